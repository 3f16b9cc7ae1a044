//! The rules of a game that is played, perhaps by two programs at once.

use outflank_records::GameResult;
use outflank_tests::{BLACK_BLOCKED, WIPE_OUT};

use crate::*;

fn level_2() -> Opponent {
    Opponent::Strong("2".parse().unwrap())
}

#[test]
fn following_a_referee_notices_undo_and_spares_a_finished_game() {
    let (library, seats) = (Library::in_memory(), ByColor::from_fn(|_| Seat::Human));
    let mut referee = Referee::new(game(WIPE_OUT), seats, Some(HOUR), Duration::ZERO);
    let mut stored = saved(&library, as_black(Opponent::Person, "", 0));
    assert_eq!(transcripts(&library), [""; 0]);
    let last = referee.game().plies().last().unwrap();
    let is_other = |&square: &_| Some(square) != last.mv.square();
    let other = last.position.board().moves().iter().find(is_other).unwrap();
    let mut apply = |command, now| {
        referee.apply(command, now).unwrap();
        stored.follow(&referee);
        library.save(&mut stored).unwrap();
        (stored.is_helped(), stored.record().result, transcripts(&library).len())
    };
    assert_eq!(apply(Command::Tick, Duration::ZERO), (false, None, 1));
    assert_eq!(apply(Command::Undo, Duration::ZERO), (false, None, 1));
    assert_eq!(apply(Command::Place(other), Duration::ZERO), (true, None, 2));
    assert_eq!(
        apply(Command::Tick, 2 * HOUR),
        (true, Some(GameResult::WonOnTime(Color::Black)), 2)
    );
}

#[test]
fn a_pass_is_no_help_and_undoing_it_is() {
    let (mut referee, mut stored) = (referee(BLACK_BLOCKED), as_black(level_2(), BLACK_BLOCKED, 0));
    for (command, counts) in [(Command::Pass, true), (Command::Undo, false)] {
        referee.apply(command, Duration::ZERO).unwrap();
        stored.follow(&referee);
        assert_eq!(stored.counts(), counts);
    }
}

#[test]
fn a_review_is_help_before_the_end_and_not_after_it() {
    for (moves, counts) in [("f5d6", false), (WIPE_OUT, true)] {
        let mut stored = as_black(level_2(), moves, 0);
        assert_eq!(stored.is_at_stake(), !counts);
        review(&mut stored, |_| Some(0.0));
        assert_eq!((stored.counts(), stored.is_at_stake()), (counts, false));
    }
}

#[test]
fn the_moves_of_a_given_start_are_nobody_s() {
    let library = Library::in_memory();
    let stored = StoredGame::begin(game("f5d6c3"), level_2(), Some(Color::White), hour(0));
    let mut stored = saved(&library, stored);
    assert!(transcripts(&library).is_empty() && !stored.counts());
    stored.follow(&referee("f5d6c3d3c4"));
    review(&mut stored, |_| Some(2.0));
    let mut stored = load(&library, saved(&library, stored).id());
    assert_eq!((reviewed_numbers(&stored), stored.chosen_moves().moves().len()), (vec![4, 5], 2));
    stored.follow(&referee("f5d6c5"));
    assert_eq!((stored.given_plies(), reviewed_numbers(&stored)), (2, vec![]));
}

#[test]
fn another_opponent_midway_is_no_level() {
    let stored = as_black(Opponent::Matched("2".parse().unwrap()), "f5d6", 0);
    assert!(stored.clone().continued(level_2(), hour(1)).counts());
    let changed = stored.continued(Opponent::Strong("1".parse().unwrap()), hour(1));
    assert_eq!(changed.opponent(), Opponent::Custom);
    assert_eq!(changed.record().players.white.as_deref(), Some("Outflank"));
}

#[test]
fn two_ways_of_continuing_a_game_are_both_kept_and_the_first_counts() {
    let library = Library::in_memory();
    let first = saved(&library, as_black(level_2(), "f5", 0));
    for moves in ["f5d6", "f5f6", "f5d6"] {
        let mut copy = first.clone();
        copy.follow(&referee(moves));
        saved(&library, copy);
    }
    saved(&library, first);
    assert_eq!(transcripts(&library), ["f5d6", "f5f6"]);
    assert_eq!(library.list().unwrap().games.iter().filter(|game| game.counts()).count(), 1);
}

#[test]
fn a_review_in_another_program_is_taken_in_with_the_help_that_it_was() {
    let library = Library::in_memory();
    let mut playing = saved(&library, as_black(level_2(), "f5d6", 0));
    review_stored(&library, playing.id());
    playing.follow(&referee("f5d6c3"));
    let playing = saved(&library, playing);
    assert_eq!(transcripts(&library), ["f5d6c3"]);
    assert_eq!(
        (reviewed_numbers(&load(&library, playing.id())), playing.counts()),
        (vec![1, 2], false)
    );
}

#[test]
fn a_game_is_dated_in_the_library_s_zone() {
    let library = Library::in_memory().in_zone(|_| jiff::tz::offset(8));
    let stored = saved(&library, as_black(level_2(), "f5", 0));
    assert_eq!(library.local_time(&stored), ["2026-08-01", "03:05"]);
    assert_eq!(stored.record().date.as_deref(), Some("2026-08-01"));
}
