//! The rules, and games and boards as text.

use std::collections::HashSet;

use outflank_core::{
    Color, Game, IllegalMove, Move, Position, Square, Squares, TranscriptError, Turn, perft,
};
use outflank_tests::*;
use rand_core::Rng;

fn squares(names: &str) -> Squares {
    names.split(' ').map(|name| name.parse().unwrap()).collect()
}

fn passes(game: &Game) -> usize {
    game.moves().len() - game.placed().count()
}

#[test]
fn black_starts_on_e4_and_d5_and_moves_first() {
    assert_eq!(Position::START.discs().black, squares("e4 d5"));
    assert_eq!(Position::START.discs().white, squares("d4 e5"));
    assert_eq!(Position::START.mover(), Color::Black);
    assert_eq!(Position::START.turn(), Turn::Choose(squares("d3 c4 f5 e6")));
    assert_eq!(Position::START.board().moves(), squares("d3 c4 f5 e6"));
}

#[test]
fn empty_squares_go_to_the_winner_and_a_draw_shares_them() {
    let draw = "f5d6c3d3c4f4f6f3e6e7d7g6f8f7g5h6h4g4h3h5h7c5b4e8d8c6g8b5a5a3c7b6a6c8b8a4b3a7c2a2e3\
                f2d2e2e1f1g3d1c1b1b7g2h2g1b2a1g7h1";
    for (moves, discs, score) in [
        (WIPE_OUT, "13-0", "64-0"),
        ("f5f6e6f4g5h4h5h6g6d6d3c2", "0-16", "0-64"),
        ("e6f6f5f4g5e7f7g6g4f8h6h4h5h7d8d6g7g8", "1-21", "1-63"),
        (draw, "31-31", "32-32"),
    ] {
        let end = position(moves);
        assert!(end.is_over(), "{moves}");
        assert_eq!([end.counts().to_string(), end.score().to_string()], [discs, score]);
    }
}

#[test]
fn a_pass_is_not_the_end() {
    let blocked = position(BLACK_BLOCKED);
    assert_eq!(blocked.counts().to_string(), "17-3");
    assert_eq!((blocked.mover(), blocked.turn()), (Color::Black, Turn::MustPass));
    assert_eq!(blocked.play(Move::Pass).unwrap().turn(), Turn::Choose(squares("c3 g3 b4")));
}

#[test]
fn the_history_holds_a_game_of_many_passes() {
    let game = game(MANY_PASSES);
    assert_eq!((game.placed().count(), passes(&game)), (59, 17));
    assert_eq!(game.position().counts().to_string(), "0-63");
}

#[test]
fn a_board_may_have_more_than_32_moves() {
    let pasted = "---------OOXOOO--OX--XX--X-XO-O--O-OXX---OX-XOO--OXO-O---------- X";
    assert_eq!(position(WIDE).turn().moves().count(), 33);
    assert_eq!(position(pasted).turn().moves().count(), 34);
}

#[test]
fn a_set_up_board_may_begin_with_a_pass() {
    let start = position("OOOXXXXOOOOOOOOOOOOOOXOXOOOOXOXXOOOOXX-XOOOOOXX-OOXXXOXXOOOOOOOO X");
    assert_eq!((start.turn(), start.counts().to_string()), (Turn::MustPass, "19-43".into()));
    let white = start.play(Move::Pass).unwrap();
    let margins =
        white.turn().moves().map(|mv| (mv.to_string(), -minimax(white.play(mv).unwrap())));
    assert_eq!(margins.collect::<Vec<_>>(), [("g5".into(), 48), ("h6".into(), 36)]);
}

#[test]
fn a_move_turns_only_what_it_outflanks() {
    let mut game = game("d3c5b6e3f2c2f6b5a5e2f3e6d2c4f4g1b4g7h8g2");
    assert_eq!(game.position().counts().to_string(), "15-9");
    game.undo();
    assert_eq!(game.position().board().flips("g2".parse().unwrap()), squares("f3 e4"));
}

#[test]
fn lines_do_not_wrap_round_the_edge() {
    let board = position(&format!("-------XO{} X", "-".repeat(55)));
    for kernel in kernels() {
        assert_eq!(perft(board, 3, kernel), 1, "{kernel}");
    }
    assert!(board.is_over());
}

#[test]
fn an_illegal_move_is_refused_with_its_number_and_cause() {
    for (text, at, why) in [
        ("f4", 1, IllegalMove::TurnsNothing),
        ("f5a1", 2, IllegalMove::TurnsNothing),
        ("f5d6c3d3c3", 5, IllegalMove::Occupied),
        ("f5pad6", 2, IllegalMove::PassNotForced),
        (&format!("{WIPE_OUT}a1"), 10, IllegalMove::GameOver),
    ] {
        let Err(TranscriptError::Illegal { number, cause, .. }) = text.parse::<Game>() else {
            panic!("{text} was not refused as illegal");
        };
        assert_eq!((number, cause), (at, why), "{text}");
    }
}

#[test]
fn a_game_with_a_late_implied_pass_is_legal() {
    let game = game(
        "D3C5F6F5F4C3C4D2E2B4D1F3B5E3F2F1A4D6E6E7F7B6E8C6B3A5D7A3E1A6G1A2C2C7B8D8C8G8G6H6G5H5G4H4\
         H3G7H8F8H7A8A7B7A1B2G3G2H2H1C1B1",
    );
    assert_eq!((game.moves()[58], passes(&game)), (Move::Pass, 1));
    assert_eq!(game.position().counts().to_string(), "32-32");
}

#[test]
fn case_spacing_numbers_and_written_passes_change_nothing() {
    for text in ["F5D6C3", " f5 d6\r\n\tc3\n", "1. f5 d6 2. c3", "f5,d6,c3", "f5-d6-c3"] {
        assert_eq!(game(text), game("f5d6c3"), "{text:?}");
    }
    for pass in ["pass", "PA", " ps ", "--"] {
        assert_eq!(game(&format!("{BLACK_BLOCKED}{pass}b4")), game(&format!("{BLACK_BLOCKED}b4")));
    }
    assert_eq!(position(&ENDING.to_lowercase()), position(ENDING));
}

#[test]
fn games_and_boards_survive_being_written_down() {
    for seed in 0..200 {
        let played = random_game(seed, seed as u8 % 60);
        assert_eq!(game(&played.to_string()), played);
        assert_eq!(position(&played.position().to_string()), played.position());
    }
}

#[test]
fn mangled_text_is_refused_or_is_a_legal_game() {
    let mut rng = rng(1);
    for text in [MANY_PASSES, ENDING].repeat(1_000) {
        let mut letters: Vec<char> = text.chars().collect();
        let at = rng.next_u32() as usize % letters.len();
        letters[at] = ['-', 'X', '9', 'p', ' ', '棋', '\0', 'a'][rng.next_u32() as usize % 8];
        if let Ok(read) = String::from_iter(letters).parse::<Game>() {
            assert!(read.plies().all(|ply| ply.position.play(ply.mv).is_ok()));
        }
    }
}

#[test]
fn undo_and_redo_retrace_a_game_until_another_move_is_played() {
    let whole = game(MANY_PASSES);
    let replayed = whole
        .plies()
        .try_fold(whole.start(), |at, ply| (at == ply.position).then(|| at.play(ply.mv).unwrap()));
    assert_eq!(replayed, Some(whole.position()));
    let mut game = whole.clone();
    for ply in whole.plies().collect::<Vec<_>>().into_iter().rev() {
        assert_eq!((game.undo(), game.position()), (Some(ply.mv), ply.position));
    }
    assert_eq!(game.undo(), None);
    while game.redo().is_some() {}
    assert_eq!(game, whole);
    game.seek(0);
    game.place("d3".parse().unwrap()).unwrap();
    assert_eq!(game.redo(), None);
}

#[test]
fn perft_gives_the_known_totals_on_every_kernel() {
    let totals = [4, 12, 56, 244, 1_396, 8_200, 55_092, 390_216, 3_005_288, 24_571_284];
    for kernel in kernels() {
        for (depth, total) in (1..).zip(totals) {
            assert_eq!(perft(Position::START, depth, kernel), total, "{kernel}");
        }
    }
}

#[test]
fn playing_the_next_move_of_the_line_keeps_the_rest() {
    let mut game = game("f5d6c3");
    game.seek(1);
    game.play("d6".parse().unwrap()).unwrap();
    assert_eq!((game.plies().count(), game.line_plies().count()), (2, 3));
    assert_eq!((game.redo(), game.position()), ("c3".parse().ok(), position("f5d6c3")));
}

#[test]
fn a_seed_depends_on_the_game_and_on_both_sides_discs() {
    let positions: Vec<_> = game(MANY_PASSES).plies().map(|ply| ply.position).collect();
    let seeds = (0..8).flat_map(|seed| positions.iter().map(move |at| at.seed(seed)));
    assert_eq!(seeds.collect::<HashSet<_>>().len(), 8 * positions.len());
    // A change here would keep the desktop from replaying the moves in a handheld's log.
    assert_eq!(position("f5").seed(2026), 0xcf29_0cc2_122c_d87a);
}

#[test]
fn squares_have_columns_rows_and_neighbours_and_end_at_the_edge() {
    for (index, square) in (0..).zip(Square::all()) {
        assert_eq!(
            (square.index(), square.column(), square.row()),
            (index.into(), index % 8, index / 8)
        );
        assert_eq!([Square::new(index), Square::at(index % 8, index / 8)], [Some(square); 2]);
        assert_eq!(square.to_string().to_uppercase().parse(), Ok(square));
    }
    assert_eq!([Square::new(64), Square::at(8, 0), Square::at(0, 8)], [None; 3]);
    assert!(["", "a", "i1", "a0", "a9", "a11"].iter().all(|text| text.parse::<Square>().is_err()));
    let h1: Square = "h1".parse().unwrap();
    assert_eq!(
        [h1.offset(-1, 2), h1.offset(1, 0), h1.offset(0, -1)],
        ["g3".parse().ok(), None, None]
    );
}

#[test]
fn sets_of_squares_combine_as_sets_do() {
    let (left, right) = (squares("a1 b2 h8 b2"), squares("b2 c3"));
    assert_eq!(
        [left & right, left | right, left ^ right, left & !right],
        ["b2", "a1 b2 c3 h8", "a1 c3 h8", "a1 h8"].map(squares)
    );
    assert_eq!((left.len(), left.bits()), (3, 1 | 1 << 9 | 1 << 63));
    assert_eq!(format!("{left:?}"), "{a1, b2, h8}");
    assert!(!left.is_empty() && Squares::NONE.is_empty());
}
