use std::fs::{self, File};
use std::process::{Command, Stdio};

use serde_json::{Value, json};

use crate::{json_lines, outflank, stderr, stdout};

#[test]
fn good_games_are_written_and_each_bad_one_is_reported() {
    let run = outflank(&["convert", "-", "--to", "json"], "f5d6\nf5a1\nd3c3\n").code(1);
    let games = json_lines(&run);
    assert_eq!(
        json!([games[0]["moves"], games[1]["moves"], games[1]["finished"]]),
        json!(["f5d6", "d3c3", false])
    );
    assert!(stderr(&run).contains("standard input: game 2: move 2 (a1) is illegal"));
}

#[test]
fn a_failed_conversion_leaves_the_output_alone_and_a_good_one_feeds_other_commands() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("games.sgf");
    let path = path.to_str().unwrap();
    outflank(&["convert", "-", "--output", path], "f5d6\nf5f6e6f4\n").success();
    let written = fs::read_to_string(path).unwrap();
    outflank(&["convert", "f4", "--output", path], "").code(1);
    assert_eq!(fs::read_to_string(path).unwrap(), written);
    outflank(&["perft", "1", path, "--game", "2"], "").success().stdout("9\n");
    assert!(
        stderr(&outflank(&["perft", "1", path, "--game", "3"], "").code(1)).contains("no game 3")
    );
}

#[test]
fn converting_a_file_onto_itself_never_loses_a_game() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("games.txt");
    fs::write(&path, "f5d6\nf5a1\n").unwrap();
    outflank(&["convert", path.to_str().unwrap(), "--output", path.to_str().unwrap()], "").code(1);
    let [input, output] = [path.clone(), folder.path().join("./games.txt")];
    let convert = || {
        let mut command = Command::new(env!("CARGO_BIN_EXE_outflank"));
        command.args(["convert", "--output"]).arg(&output).stderr(Stdio::null());
        command
    };
    assert_eq!(convert().arg(&input).args(["--game", "1"]).status().unwrap().code(), Some(2));
    assert_eq!(
        convert().arg("-").stdin(File::open(&input).unwrap()).status().unwrap().code(),
        Some(1)
    );
    assert_eq!(fs::read_to_string(path).unwrap(), "f5d6\nf5a1\n");
}

#[test]
fn no_output_is_written_over_the_input_or_another_output() {
    let folder = tempfile::tempdir().unwrap();
    let paths = ["games.txt", "./games.txt"].map(|name| folder.path().join(name));
    let [path, alias] = paths.each_ref().map(|path| path.to_str().unwrap());
    let both = ["match", "random", "random", "--csv", path, "--transcripts", alias];
    outflank(&both, "").code(2);
    fs::write(path, "f5d6\n").unwrap();
    outflank(&both, "").code(2);
    outflank(&["analyze", path, "--tree", alias], "").code(2);
    assert_eq!(fs::read_to_string(path).unwrap(), "f5d6\n");
}

#[test]
fn what_is_dropped_is_said() {
    let run =
        outflank(&["convert", "(;GM[2]PB[Ada];B[fe](;W[df])(;W[ff]))", "--to", "transcript"], "")
            .success();
    assert_eq!(stdout(&run), "f5d6\n");
    assert!(stderr(&run).contains("variations were left out") && stderr(&run).contains("names"));
}

#[test]
fn the_exported_tree_is_the_search_s_own() {
    let folder = tempfile::tempdir().unwrap();
    let export = |name: &str| {
        let path = folder.path().join(name);
        let flags =
            ["--textbook", "1000", "--seed", "1", "--json", "--tree-min-visits", "1", "--tree"];
        let run = outflank(&[&["analyze"], &flags[..], &[path.to_str().unwrap()]].concat(), "");
        (json_lines(&run.success()).remove(0), fs::read_to_string(path).unwrap())
    };
    let (report, tree) = export("tree.json");
    let tree: Value = serde_json::from_str(&tree).unwrap();
    let best = tree["moves"]
        .as_array()
        .unwrap()
        .iter()
        .find(|node| node["move"] == report["best"])
        .unwrap();
    assert_eq!(
        [&best["visits"], &best["moves"][0]["color"]],
        [&report["moves"][0]["visits"], &json!("white")]
    );
    // Each iteration adds one node.
    assert_eq!(export("tree.dot").1.matches(" -> ").count(), 1_000);
}
