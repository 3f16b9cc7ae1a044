//! Going on from stopped runs.

use std::fs;
use std::num::NonZeroUsize;
use std::path::Path;

use outflank_arena::Played;
use outflank_engine::{SharedBook, SharedWeights};
use outflank_experiments::{Checkpoint, Contender, Design, Experiment, Observer, Resume};

fn experiment(player: &str) -> Experiment {
    let players = [player, "random"].map(|text| Contender::parse(text).unwrap());
    Experiment {
        jobs: Some(NonZeroUsize::MIN),
        openings: Some(vec![outflank_tests::game("f5d6")]),
        ..Experiment::new(Design::tournament(players.into()).unwrap(), Some(4))
    }
}

/// Keeps only so many games, as if the run had been killed then.
struct Keeping(Checkpoint, usize);

impl Observer for Keeping {
    fn finished(&mut self, pairing: usize, played: &Played) {
        if played.fixture.index < self.1 {
            self.0.add(pairing, played).unwrap();
        }
    }

    fn should_stop(&mut self) -> bool {
        false
    }
}

/// Leaves a journal of so many games, and gives the moves of the whole run.
fn run(folder: &Path, experiment: &Experiment, resume: Resume, kept: usize) -> Vec<String> {
    let (checkpoint, start) = Checkpoint::open(folder.into(), experiment, &resume).unwrap();
    let results = experiment.run(start, &mut Keeping(checkpoint, kept)).unwrap();
    results.games[0].iter().map(|played| played.game.to_string()).collect()
}

fn games_resumed(folder: &Path, experiment: &Experiment, resume: Resume) -> usize {
    Checkpoint::open(folder.into(), experiment, &resume).unwrap().1.games.len()
}

#[test]
fn a_resumed_run_has_the_seed_and_the_games_of_a_whole_one() {
    let (folder, greedy) = (tempfile::tempdir().unwrap(), experiment("greedy"));
    let whole = run(folder.path(), &greedy, Resume::IfUnchanged, 3);
    assert_eq!(games_resumed(folder.path(), &greedy, Resume::IfUnchanged), 3);
    assert_eq!(run(folder.path(), &greedy, Resume::IfUnchanged, 4), whole);
    assert_eq!(games_resumed(folder.path(), &greedy, Resume::IfUnchanged), 4);
}

#[test]
fn weights_and_books_are_known_by_their_contents() {
    let weights = [SharedWeights::handheld(), SharedWeights::desktop()];
    let books = [SharedBook::handheld(), SharedBook::builtin()];
    for (flag, [old, new]) in [
        ("weights", weights.each_ref().map(SharedWeights::bytes)),
        ("book", books.each_ref().map(SharedBook::bytes)),
    ] {
        let folder = tempfile::tempdir().unwrap();
        let with = |contents| {
            let file = folder.path().join("file");
            fs::write(&file, contents).unwrap();
            experiment(&format!("--level 1 --{flag} '{}'", file.display()))
        };
        run(folder.path(), &with(old), Resume::IfUnchanged, 2);
        assert_eq!(games_resumed(folder.path(), &with(new), Resume::Latest), 0);
        assert_eq!(games_resumed(folder.path(), &with(old), Resume::IfUnchanged), 2);
    }
}

#[test]
fn beginning_again_keeps_the_stopped_run_until_one_is_whole() {
    let (folder, greedy) = (tempfile::tempdir().unwrap(), experiment("greedy"));
    let open = || Checkpoint::open(folder.path().into(), &greedy, &Resume::Never).unwrap().0;
    run(folder.path(), &greedy, Resume::Never, 3);
    let first = open().left_aside.remove(0).journal;
    run(folder.path(), &greedy, Resume::Never, 1);
    assert_eq!(games_resumed(folder.path(), &greedy, Resume::From(first.clone())), 3);
    let other =
        Checkpoint::open(folder.path().into(), &experiment("squares"), &Resume::From(first));
    assert!(format!("{:#}", other.unwrap_err()).contains("other players"));
    open().discard().unwrap();
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
}

#[test]
fn a_journal_that_cannot_be_opened_is_named_but_one_that_is_running_is_not() {
    let (folder, greedy) = (tempfile::tempdir().unwrap(), experiment("greedy"));
    let open = || Checkpoint::open(folder.path().into(), &greedy, &Resume::Latest).unwrap().0;
    run(folder.path(), &greedy, Resume::Never, 3);
    let running = open();
    assert!(open().unreadable.is_empty());
    drop(running);
    let journal = fs::read_dir(folder.path()).unwrap().next().unwrap().unwrap().path();
    fs::write(&journal, r#"{"version": 99, "seed": 1}"#).unwrap();
    let (named, error) = open().unreadable.remove(0);
    assert_eq!((named, error.to_string()), (journal, "it is from a newer Outflank".into()));
}

#[test]
fn every_version_of_journal_opens_but_another_build_s_only_when_asked_for() {
    let random = experiment("random");
    for (sample, name) in [
        (include_str!("../samples/journal-1.jsonl"), "0123456789abcdef.jsonl"),
        (include_str!("../samples/journal-2.jsonl"), "d55068036c4cf235-711229ce.jsonl"),
    ] {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join(name);
        fs::write(&path, format!("{sample}{{\"pairing\":0,\"ind")).unwrap();
        assert_eq!(games_resumed(folder.path(), &random, Resume::IfUnchanged), 0);
        let is_found = name.contains('-');
        assert_eq!(games_resumed(folder.path(), &random, Resume::Latest) == 2, is_found);
        assert_eq!(games_resumed(folder.path(), &random, Resume::From(path)), 2);
    }
}

#[test]
fn a_file_that_is_no_journal_is_refused_and_left_as_it_is() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("file");
    for (text, cause) in [("f5d6", "not the journal"), (r#"{"version":3,"seed":1}"#, "newer")] {
        fs::write(&path, text).unwrap();
        let resume = Resume::From(path.clone());
        let error = Checkpoint::open(folder.path().into(), &experiment("random"), &resume);
        assert!(format!("{:#}", error.unwrap_err()).contains(cause));
        assert_eq!(fs::read_to_string(&path).unwrap(), text);
    }
}

#[test]
fn the_settings_of_a_sweep_share_one_copy_of_a_file() {
    let file = concat!(env!("CARGO_MANIFEST_DIR"), "/../../core/weights/handheld.bin");
    let [player, against] =
        [&format!("--weights '{file}'"), "random"].map(|text| Contender::parse(text).unwrap());
    let design = Design::sweep(player, vec!["iterations=1,2".parse().unwrap()], against).unwrap();
    let [first, second] = [0, 1].map(|row| design.players(row)[0].settings().unwrap());
    assert!(std::ptr::eq(first.weights.bytes(), second.weights.bytes()));
}
