use outflank_core::Color;
use outflank_tests::*;

use crate::{json_lines, outflank, stdout};

#[test]
fn the_terminal_plays_the_reference_game() {
    let reference = reference_game();
    let own = reference.plies().filter(|ply| ply.position.mover() == Color::Black);
    let typed: String = own.filter_map(|ply| Some(format!("{}\n", ply.mv.square()?))).collect();
    let level = REFERENCE_LEVEL.to_string();
    let seed = REFERENCE_SEED.to_string();
    let run = outflank(&["play", "--json", "--level", &level, "--seed", &seed], typed).success();
    let last = json_lines(&run).pop().unwrap();
    assert_eq!([&last["transcript"], &last["status"]], [&reference.to_string(), "over"]);
}

#[test]
fn mistakes_are_explained_and_change_nothing() {
    let typed = "a1\nd4\nwhat\nＦ５\nundo\nundo\nredo\nquit\n";
    let text = stdout(&outflank(&["play", "--color", "both", "--lang", "en"], typed).success());
    for part in ["must turn", "is taken", "neither a square", "nothing to undo", "Transcript: f5\n"]
    {
        assert!(text.contains(part), "{part}\n{text}");
    }
}

#[test]
fn a_pass_is_announced_in_chinese_too() {
    let run = outflank(&["play", BLACK_BLOCKED, "--color", "both", "--lang", "zh"], "").success();
    assert!(stdout(&run).contains("黑方 (X) 无棋可下"));
}
