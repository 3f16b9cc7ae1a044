use std::fs;
use std::path::Path;

use outflank_tests::game;

use crate::{json_lines, launch, outflank, stderr, stdout};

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

#[test]
fn a_file_of_weights_is_used_in_matches_and_in_both_protocols() {
    let file = concat!(env!("CARGO_MANIFEST_DIR"), "/../../core/weights/handheld.bin");
    let [from_file, same, other] = [file, "handheld", "desktop"].map(|weights| {
        let flags = [
            "--level",
            "5",
            "--seed",
            "1",
            "--threads",
            "1",
            "--book",
            "none",
            "--weights",
            weights,
        ];
        let run =
            |command, input: &str| stdout(&outflank(&[&[command], &flags[..]].concat(), input));
        let report = run("nboard", "move F5\nhint 1\n");
        let hint = report.lines().rfind(|line| line.starts_with("search")).unwrap().to_owned();
        let mut review: Vec<_> =
            run("nboard", "move F5\nanalyze\n").lines().map(String::from).collect();
        review.sort();
        let player = shlex::try_join(flags).unwrap();
        let contest = ["match", &player, "random", "--games", "2", "--seed", "1", "--json"];
        let margin = json_lines(&outflank(&contest, ""))[0]["mean_margin"].to_string();
        [run("gtp", &"genmove b\ngenmove w\n".repeat(15)), hint, review.concat(), margin]
    });
    assert_eq!(from_file, same);
    assert!(same.iter().zip(&other).all(|(a, b)| a != b), "{same:?}");
}

/// The names in a folder, in order.
fn listing(folder: &Path) -> Vec<String> {
    let name = |entry: std::io::Result<fs::DirEntry>| entry.unwrap().file_name().into_string();
    let mut names: Vec<_> = fs::read_dir(folder).unwrap().flat_map(name).collect();
    names.sort();
    names
}

#[test]
fn no_file_is_touched_unless_all_can_be_written() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name).to_str().unwrap().to_owned();
    for name in ["keep", "locked"] {
        fs::write(path(name), "old").unwrap();
    }
    let mut permissions = fs::metadata(path("locked")).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(path("locked"), permissions).unwrap();
    fs::hard_link(path("keep"), path("twin")).unwrap();
    fs::create_dir(path("folder")).unwrap();
    for (csv, transcripts, status) in [
        ("keep", "absent/x", 1),
        ("new", "absent/x", 1),
        ("keep", "folder", 1),
        ("locked", "keep", 1),
        ("keep", "twin", 2),
        ("new", "folder/../new", 2),
    ] {
        let files = ["--csv", &path(csv), "--transcripts", &path(transcripts)];
        outflank(&[&["match", "random", "random"], &files[..]].concat(), "")
            .code(status)
            .stdout("");
        assert_eq!(listing(folder.path()), ["folder", "keep", "locked", "twin"]);
        assert!(["keep", "locked"].iter().all(|name| fs::read(path(name)).unwrap() == b"old"));
    }
}

#[cfg(unix)]
mod stopping {
    use std::io::{BufRead, BufReader};
    use std::os::unix::process::{CommandExt, ExitStatusExt};
    use std::process::{Child, Command, Output, Stdio};

    use super::*;

    /// The first copy to be asked for a move says so and hangs. Any other resigns.
    const BOT: &str = "sh -c 'while read command rest; do case $command in \
        genmove) if mkdir hung 2>&-; then echo hanging >&2; read next; else echo = resign; fi;; \
        *) echo =;; esac; done'";

    /// Signals a match as a terminal does, once only the hung game is left.
    fn stopped_match(folder: &Path, jobs: &str, finished: usize, signal: &str) -> Output {
        fs::write(folder.join("games.csv"), "old").unwrap();
        let mut command = launch(env!("CARGO_BIN_EXE_outflank"));
        command.args(["match", "random", BOT, "--games", "6", "--jobs", jobs, "--json"]);
        command.args(["--csv", "games.csv"]).current_dir(folder).process_group(0);
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let notes = BufReader::new(child.stderr.take().unwrap());
        assert_eq!(notes.lines().take(1 + finished).count(), 1 + finished);
        send(signal, &child);
        child.wait_with_output().unwrap()
    }

    fn send(signal: &str, group: &Child) {
        let kill = format!("kill -{signal} -{}", group.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    }

    /// A match of `script` against `random`, once the script has written a line of its own.
    fn under_way(folder: &Path, script: &str, flags: &[&str]) -> (Child, impl BufRead + use<>) {
        let mut command = launch(env!("CARGO_BIN_EXE_outflank"));
        command.args(["match", &format!("sh -c '{script}'"), "random", "--jobs", "1"]).args(flags);
        command.current_dir(folder).process_group(0);
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let mut notes = BufReader::new(child.stderr.take().unwrap());
        notes.read_line(&mut String::new()).unwrap();
        (child, notes)
    }

    #[test]
    fn a_bot_and_its_children_end_however_the_match_is_ended() {
        let folder = tempfile::tempdir().unwrap();
        let script = "while read c r; do case $c in \
            genmove) echo hanging >&2; sleep 3600;; *) echo =;; esac; done";
        // A child inherits a signal that is ignored, as under nohup, but not one that is caught.
        signal_hook::flag::register(signal_hook::consts::SIGHUP, std::sync::Arc::default())
            .unwrap();
        for signal in ["INT", "TERM", "HUP", "KILL"] {
            let (mut child, notes) = under_way(folder.path(), script, &[]);
            send(signal, &child);
            // The notes end only when all who could write them have.
            assert!(notes.lines().all(|line| !line.unwrap().contains("forfeits")));
            assert!(child.wait().unwrap().signal().is_some());
        }
    }

    #[test]
    fn ctrl_c_is_heard_while_a_bot_starts() {
        let folder = tempfile::tempdir().unwrap();
        let (mut child, _notes) =
            under_way(folder.path(), "echo loading >&2; sleep 3600", &["--move-limit", "1h"]);
        send("INT", &child);
        assert_eq!(child.wait().unwrap().signal(), Some(2));
    }

    #[test]
    fn a_pause_is_not_counted_as_thinking() {
        let folder = tempfile::tempdir().unwrap();
        let script = "while read c r; do case $c in genmove) echo thinking >&2; \
            until [ -e go ]; do sleep 0.1; done; echo = resign;; *) echo =;; esac; done";
        let flags = ["--games", "2", "--move-limit", "3s", "--json"];
        let (child, notes) = under_way(folder.path(), script, &flags);
        send("STOP", &child);
        std::thread::sleep(std::time::Duration::from_millis(3200));
        send("CONT", &child);
        fs::write(folder.path().join("go"), "").unwrap();
        assert_eq!(
            notes.lines().map(Result::unwrap).filter(|line| line.contains("A resigned")).count(),
            2
        );
        let result: serde_json::Value =
            serde_json::from_slice(&child.wait_with_output().unwrap().stdout).unwrap();
        assert!(result["players"][0]["longest_seconds"].as_f64() < Some(3.0), "{result}");
    }

    #[test]
    fn ctrl_c_saves_and_scores_the_games_that_overtook_a_slow_one() {
        let folder = tempfile::tempdir().unwrap();
        let run = stopped_match(folder.path(), "2", 5, "INT");
        let result: serde_json::Value = serde_json::from_slice(&run.stdout).unwrap();
        assert_eq!([&result["wins"], &result["games"], &result["games_planned"]], [5, 5, 6]);
        assert_eq!(run.status.signal(), Some(2));
        let csv = fs::read_to_string(folder.path().join("games.csv")).unwrap();
        assert!(csv.matches("B resigned").count() == 5 && csv.lines().skip(1).is_sorted(), "{csv}");
        assert_eq!(listing(folder.path()), ["games.csv", "hung"]);
    }

    #[test]
    fn ctrl_c_before_any_result_leaves_the_old_file() {
        let folder = tempfile::tempdir().unwrap();
        assert_eq!(stopped_match(folder.path(), "1", 0, "INT").stdout, b"");
        assert_eq!(fs::read(folder.path().join("games.csv")).unwrap(), b"old");
        assert_eq!(listing(folder.path()), ["games.csv", "hung"]);
    }

    #[test]
    fn a_killed_match_leaves_the_old_file_and_its_games_beside_it() {
        let folder = tempfile::tempdir().unwrap();
        stopped_match(folder.path(), "2", 5, "KILL");
        let read = |name: &String| fs::read_to_string(folder.path().join(name)).unwrap();
        let names = listing(folder.path());
        assert_eq!((read(&names[0]), read(&names[1]).lines().count()), ("old".into(), 6));
    }
}

#[cfg(unix)]
#[test]
fn a_sweep_fills_in_a_bot_s_command() {
    // It plays the move whose number it is given, or else the last.
    let bot = "codingame:sh -c 'read x; read x; while read x; do for row in 2 3 4 5 6 7 8; do read x; done
        read n; for i in $(seq $n); do read x; [ $i -gt $0 ] || move=$x; done; echo $move; done' {nth}";
    let sweep = |vary| {
        let rest =
            ["--against", "greedy", "--games", "2", "--seed", "1", "--clock", "10m+1s", "--json"];
        outflank(&[&["sweep", bot, "--vary", vary], &rest[..]].concat(), "")
    };
    let matches = json_lines(&sweep("nth=1,9").success()).remove(0)["matches"].take();
    assert_ne!(matches[0]["mean_margin"], matches[1]["mean_margin"]);
    assert!((0..2).all(|row| matches[row]["players"][0]["forfeits"] == 0));
    assert!(stderr(&sweep("depth=1").code(2)).contains("write {depth} in the bot's command"));
}

#[cfg(windows)]
mod on_windows {
    use std::io::{BufRead, BufReader};
    use std::process::Stdio;

    use super::*;

    const OUTFLANK: &str = env!("CARGO_BIN_EXE_outflank");

    /// As Explorer copies it. Under Wine, Cargo gives it with slashes.
    fn own_path() -> String {
        format!("\"{}\"", std::path::absolute(OUTFLANK).unwrap().display())
    }

    #[test]
    fn a_bot_s_path_keeps_its_backslashes() {
        let bot = format!("{} gtp --level 1", own_path());
        assert!(bot.contains('\\'));
        let run = outflank(&["match", &bot, "random", "--games", "2", "--json"], "").success();
        assert_eq!(json_lines(&run)[0]["players"][0]["forfeits"], 0);
    }

    #[test]
    fn a_bot_s_children_end_when_it_is_dismissed_and_when_the_match_is_killed() {
        let folder = tempfile::tempdir().unwrap();
        // The child counts for hours, and reads nothing that could tell it to stop.
        let script = format!("@echo started 1>&2\r\n@{} perft 20\r\n", own_path());
        fs::write(folder.path().join("bot.bat"), script).unwrap();
        for is_killed in [false, true] {
            let mut command = launch(OUTFLANK);
            command.args([
                "match",
                "cmd /c bot.bat",
                "random",
                "--jobs",
                "1",
                "--move-limit",
                "1s",
            ]);
            let mut child =
                command.current_dir(folder.path()).stderr(Stdio::piped()).spawn().unwrap();
            let mut notes = BufReader::new(child.stderr.take().unwrap()).lines();
            assert!(notes.next().unwrap().unwrap().contains("started"));
            if is_killed {
                child.kill().unwrap();
            }
            // The notes end only when all who could write them have.
            let has_given_up =
                notes.filter(|line| line.as_ref().unwrap().contains("error")).count();
            assert_eq!(
                (has_given_up, child.wait().unwrap().code()),
                (usize::from(!is_killed), Some(1))
            );
        }
    }
}
