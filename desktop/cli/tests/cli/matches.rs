use std::fs;

use outflank_tests::game;

use crate::{json_lines, outflank, stderr};

#[test]
fn a_seed_repeats_a_match_whatever_the_number_of_jobs() {
    let folder = tempfile::tempdir().unwrap();
    let play = |jobs| {
        let path = folder.path().join(jobs);
        let flags = [
            "--games",
            "9",
            "--seed",
            "3",
            "--json",
            "--jobs",
            jobs,
            "--transcripts",
            path.to_str().unwrap(),
        ];
        let run = outflank(&[&["match", "--level 6", "random"], &flags[..]].concat(), "").success();
        assert_eq!(json_lines(&run)[0]["wins"], 10);
        fs::read_to_string(path).unwrap()
    };
    let transcripts = play("1");
    assert_eq!(play("3"), transcripts);
    let games: Vec<_> = transcripts.lines().collect();
    assert!(games.iter().all(|moves| game(moves).position().is_over()));
    assert!(games[0][..16] == games[1][..16] && games[1][..16] != games[2][..16]);
}

#[test]
fn a_gtp_program_plays_whole_games_and_the_csv_holds_no_formula() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("games.csv");
    let program = format!("'{}' gtp --level 6 --seed 1", env!("CARGO_BIN_EXE_outflank"));
    let run = outflank(
        &[
            "match",
            &program,
            "--level 1",
            "--games",
            "4",
            "--seed",
            "1",
            "--json",
            "--csv",
            path.to_str().unwrap(),
        ],
        "",
    );
    assert_eq!(json_lines(&run.success())[0]["wins"], 4);
    let csv = fs::read_to_string(path).unwrap();
    assert!(csv.lines().count() == 5 && csv.contains(",B: --level 1,"), "{csv}");
}

#[cfg(unix)]
#[test]
fn a_bot_that_misbehaves_loses_each_game_for_a_plain_reason() {
    for (on_genmove, reason) in [
        ("exit", "crashed or quit"),
        ("echo = d4", "played d4, which is illegal: the square is taken"),
        ("echo = d4; echo = a1; echo = a2; echo = a3; echo = a4", "played d4"),
        ("echo = pass", "passed although it had a move"),
        ("echo = resign", "resigned"),
        ("true", "did not answer `genmove"),
        ("echo d6", "did not answer `genmove"),
    ] {
        let bot = format!(
            "sh -c 'while read command rest; do case $command in genmove) {on_genmove};; *) echo =;; esac; done'"
        );
        let run = outflank(
            &[
                "match",
                "--level 1",
                &bot,
                "--games",
                "2",
                "--jobs",
                "1",
                "--move-limit",
                "1s",
                "--json",
            ],
            "",
        )
        .success();
        let bot = &json_lines(&run)[0]["players"][1];
        assert_eq!(bot["forfeits"], 2);
        assert!(bot["longest_seconds"].as_f64().unwrap() > 0.0, "{bot}");
        assert!(stderr(&run).contains(&format!("game 2: B {reason}")), "{}", stderr(&run));
    }
}

#[test]
fn a_player_that_cannot_be_seated_stops_the_match_before_it_begins() {
    assert!(
        stderr(&outflank(&["match", "no-such-bot", "random"], "").code(1)).contains("no-such-bot")
    );
    let mute = format!("'{}' perft 1", env!("CARGO_BIN_EXE_outflank"));
    assert!(
        stderr(&outflank(&["match", &mute, "random"], "").code(1)).contains("flushes each answer")
    );
    assert!(stderr(&outflank(&["match", "--level 12", "random"], "").code(2)).contains("1 to 10"));
}
