use outflank_tests::*;

use crate::{outflank, stdout};

fn replies(flags: &[&str], commands: &str) -> Vec<String> {
    let run = outflank(&[&["nboard"], flags].concat(), commands).success();
    let is_chatter =
        |line: &&str| ["status", "status Thinking"].contains(line) || line.starts_with("nodestats");
    stdout(&run).lines().filter(|line| !is_chatter(line)).map(String::from).collect()
}

fn set_ending() -> String {
    format!("set game (;GM[Othello]TI[5:00]BO[8 {}];)\r\n", ENDING.replace('X', "*"))
}

#[test]
fn go_names_a_move_without_playing_it() {
    let commands = format!(
        "nboard 2\nset depth 12\nset contempt 0\n{}go\ngo\nmove G8/24/0.1\ngo\nlearn\n",
        set_ending()
    );
    let replies = replies(&[], &commands);
    let starts = ["set myname Outflank", "=== G8/24.00/", "=== G8/24.00/", "=== PA", "learned"];
    assert!(
        replies.len() == 5
            && replies.iter().zip(starts).all(|(line, start)| line.starts_with(start)),
        "{replies:?}"
    );
}

#[test]
fn hints_mark_exact_values_and_no_others() {
    assert_eq!(
        replies(&[], &(set_ending() + "hint 2\n")),
        ["search G8 24 0 100%", "search B2 -10 0 100%"]
    );
    let estimates = replies(&[], "set depth 7\nhint 9\n");
    assert!(
        estimates.len() >= 4
            && estimates.iter().all(|line| line.starts_with("search") && !line.contains('%'))
    );
}

#[test]
fn ping_ends_an_endless_search() {
    let replies = replies(&["--time", "1000h"], "hint 1\nping 7\n");
    assert_eq!(replies.last().unwrap(), "pong 7");
}

#[test]
fn a_bad_move_changes_nothing_and_a_bad_game_gets_no_answer() {
    let replies =
        replies(&[], &(set_ending() + "move A1\ngo\nset game (;GM[Othello]B[A1];)\ngo\n"));
    assert!(
        replies[0].starts_with("status move 1 (a1) is illegal")
            && replies[1].starts_with("=== G8")
            && replies[3] == "status no game is set"
    );
}
