use outflank_core::{Color, Game};
use outflank_tests::*;

use crate::{outflank, stdout};

fn replies(flags: &[&str], commands: &str) -> Vec<String> {
    let run = outflank(&[&["gtp"], flags].concat(), commands).success();
    stdout(&run).split_terminator("\n\n").map(|reply| reply.trim_end().into()).collect()
}

/// The commands that play `game`, with its passes left out.
fn plays(game: &Game) -> String {
    let placed = game.plies().filter(|ply| ply.mv.square().is_some());
    placed.map(|ply| format!("play {} {}\n", ply.position.mover(), ply.mv)).collect()
}

#[test]
fn ids_comments_and_failures_follow_the_protocol() {
    let commands =
        "7 name # who?\r\n\n# nothing\nboardsize 9\nplay b a1\nplay b\n8 fly\nundo\nquit\nname\n";
    let expected = [
        "=7 Outflank",
        "? unacceptable size",
        "? illegal move",
        "? syntax error",
        "?8 unknown command",
        "? cannot undo",
        "=",
    ];
    assert_eq!(replies(&[], commands), expected);
}

#[test]
fn passes_may_be_left_out() {
    let commands = plays(&game(MANY_PASSES)) + "genmove b\nundo\nfinal_score\n";
    let replies = replies(&[], &commands);
    assert!(replies[..59].iter().all(|reply| reply == "="));
    assert_eq!(replies[59..], ["= pass", "=", "= W+64"]);
}

#[test]
fn an_endless_line_is_refused_and_the_session_goes_on() {
    let commands = "x".repeat(1 << 20) + "\nprotocol_version\n";
    assert_eq!(replies(&[], &commands), ["? line too long", "= 2"]);
}

#[test]
fn the_engine_plays_the_reference_game() {
    let reference = reference_game();
    let (commands, expected): (String, Vec<_>) = (reference.plies())
        .map(|ply| match ply.position.mover() {
            Color::Black => (format!("play b {}\n", ply.mv), "=".into()),
            Color::White => ("genmove w\n".into(), format!("= {}", ply.mv)),
        })
        .unzip::<_, String, _, _>();
    let level = REFERENCE_LEVEL.to_string();
    let seed = REFERENCE_SEED.to_string();
    assert_eq!(replies(&["--level", &level, "--seed", &seed], &commands), expected);
}
