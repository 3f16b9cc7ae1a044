//! Whatever is read as a game or a board is legal, and survives being written down.

#![no_main]

use outflank_core::{Game, Position};

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(position) = text.parse::<Position>() {
        assert_eq!(position.to_string().parse(), Ok(position));
        assert_eq!(text.parse(), Ok(Game::new(position)));
    }
    match text.parse::<Game>() {
        Ok(game) => {
            assert!(game.plies().all(|ply| ply.position.play(ply.mv).is_ok()));
            let again: Game = game.to_string().parse().unwrap();
            assert!(again.start() == game.start() && again.placed().eq(game.placed()));
        }
        Err(error) => assert!(!error.to_string().contains(char::is_control)),
    }
});
