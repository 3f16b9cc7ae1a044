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
    let commands = format!("7 quit {0}\n# {0}\nprotocol_version #{0}\n", "x".repeat(1 << 20));
    assert_eq!(replies(&[], &commands), ["?7 line too long", "= 2"]);
}

#[test]
fn a_file_is_loaded_up_to_a_move_and_a_failure_changes_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("Game.sgf");
    std::fs::write(&path, "(;GM[2];B[fe];W[df];B[cc])").unwrap();
    let commands = format!(
        "loadsgf {0} 3\nloadsgf {0}.absent\nplay B C3\nloadsgf {0}\nundo\nundo\nundo\nundo\n",
        path.display()
    );
    let expected = ["=", "? cannot load file", "=", "=", "=", "=", "=", "? cannot undo"];
    assert_eq!(replies(&[], &commands), expected);
}

#[test]
fn time_left_does_not_hurry_a_game_without_a_limit() {
    let moves = |clock: &str| {
        let flags = ["--engine", "classic", "--level", "6", "--seed", "1"];
        let replies = replies(&flags, &(clock.to_owned() + &"genmove b\ngenmove w\n".repeat(4)));
        replies[clock.lines().count()..].to_vec()
    };
    assert_eq!(moves("time_settings 0 1 0\ntime_left b 0 0\n"), moves(""));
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

#[cfg(unix)]
#[test]
fn closed_pipes_end_an_endless_search() {
    use std::io::{Read, Write};
    use std::process::Stdio;

    let mut command = crate::launch(env!("CARGO_BIN_EXE_outflank"));
    command.args(["gtp", "--iterations", "10000000000"]);
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(b"name\ngenmove b\n").unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; b"= Outflank\n\n".len()]).unwrap();
    assert!(child.wait().unwrap().success());
}
