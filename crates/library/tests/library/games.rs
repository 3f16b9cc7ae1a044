//! A game's document, and listing, finding and deleting games.

use outflank_engine::Certainty::{Exact, Likely};
use outflank_library::{Cause, PlayerResult, Query};
use outflank_tests::MANY_PASSES;

use crate::*;

const SAMPLE_2: &str = include_str!("../../samples/game-2.json");

#[test]
fn version_1_opens_whole_and_is_written_as_version_2() {
    let library = Library::in_memory();
    let id = put(&library, "old", SAMPLE.replace(",\"", ",\r\n\""));
    let stored = load(&library, &id);
    let read = outflank_records::read(SAMPLE.as_bytes()).unwrap().games.remove(0).unwrap();
    assert_eq!(*stored.record(), outflank_records::Record { library: None, ..read });
    assert_eq!(stored.opponent(), Opponent::Matched("3.5".parse().unwrap()));
    assert_eq!((stored.result(), stored.seed), (Some(PlayerResult::Lost), Some(77)));
    assert_eq!(stored.utc_time(), "2026-07-31T19:05:00Z");
    let review = stored.review();
    let [first, third, fourth] = review.moves() else { panic!("{review:?}") };
    assert_eq!([first.loss(), third.loss(), fourth.loss()], [0.0, 5.5, 6.0]);
    assert_eq!([third.is_exact(), fourth.is_exact()], [false, true]);
    for _ in 0..2 {
        assert_eq!(library.change_game(&id, |_| ()).unwrap().unwrap().review(), review);
        assert_eq!(text_of(&library, &id), SAMPLE_2);
    }
}

#[test]
fn version_1_is_known_to_have_been_added_or_to_have_had_a_given_start() {
    let library = Library::in_memory();
    let added = SAMPLE.replace(r#"{"matched":"3.5"}"#, "\"person\"").replace("\"5+3\"", "null");
    let added = load(&library, &put(&library, "added", added.replace("\"W+R\"", "null")));
    assert!(added.can_change_side() && !added.is_over());
    let given = put(&library, "given", SAMPLE.replace("5+3", "ply-millis = [0, 0, 900, 0]"));
    assert_eq!(reviewed_numbers(&load(&library, &given)), [3, 4]);
}

#[test]
fn old_percentages_are_put_on_the_new_scale_once() {
    let library = Library::in_memory();
    let id = put(&library, "old", SAMPLE.replace("~-3.5 c5 ~2", "~-4@96 c5 ~2@58"));
    for _ in 0..2 {
        let stored = library.change_game(&id, |_| ()).unwrap().unwrap();
        let mv = stored.review().moves()[1];
        assert_eq!(
            [mv.value, mv.best_value].map(|one| one.to_string()),
            ["~-4 (63%)", "~+2 (30%)"]
        );
        assert!(stored.has_old_review());
    }
}

#[test]
fn a_review_that_is_made_again_replaces_the_old_one_even_in_another_program() {
    let library = Library::in_memory();
    let id = put(&library, "old", SAMPLE);
    let elsewhere = load(&library, &id);
    let again = |game: &mut StoredGame| {
        game.forget_review();
        review(game, |number| (number > 2).then_some(1.0));
    };
    library.change_game(&id, again).unwrap();
    saved(&library, elsewhere);
    let stored = load(&library, &id);
    assert_eq!((reviewed_numbers(&stored), stored.has_old_review()), (vec![3, 4], false));
}

#[test]
fn a_review_survives_passes_and_a_shorter_one_does_not_replace_it() {
    let (library, mut stored) = (Library::in_memory(), as_black(Opponent::Custom, MANY_PASSES, 0));
    let whole = review(&mut stored, |number| Some(number as f64 / 4.0));
    review(&mut stored, |number| (number > 50).then_some(0.0));
    assert_eq!(load(&library, saved(&library, stored).id()).review(), whole);
}

#[test]
fn a_stored_value_is_as_sure_as_it_was() {
    let (library, mut stored) = (Library::in_memory(), as_black(Opponent::Custom, "f5d6", 0));
    let mut review = review(&mut stored, |_| Some(4.0));
    let (mut solved, mut proven) = (review.moves()[0], review.moves()[1]);
    (solved.value.certainty, solved.best_value.certainty) = (Likely(95), Exact);
    (proven.value.certainty, proven.best_value.certainty) = (Exact, Exact);
    [solved, proven].into_iter().for_each(|mv| review.add(mv));
    stored.keep_review(&game("f5d6"), &review);
    assert_eq!(load(&library, saved(&library, stored).id()).review(), review);
}

#[test]
fn a_bad_file_costs_only_itself_and_is_never_written_over() {
    let library = Library::in_memory();
    let stored = saved(&library, as_black(Opponent::Custom, "f5", 0));
    let later = SAMPLE.replace(r#"{"version":1,"time""#, r#"{"version":3,"when""#);
    put(&library, "a", &later);
    put(&library, "b", &SAMPLE[..99]);
    put(&library, "c", SAMPLE.replace("f5d6", "f5a1"));
    put(&library, "d", "[]");
    put(&library, "e", " ".repeat(16 << 20) + SAMPLE);
    put(&library, "f", SAMPLE.replace("3 c3", "3 c3 NaN; 99 a1 1; 0"));
    let listing = library.list().unwrap();
    let is_too_new = listing.unreadable.iter().map(|error| error.cause == Cause::TooNew);
    assert_eq!(is_too_new.collect::<Vec<_>>(), [true, false, false, false, false]);
    assert_eq!(
        listing.games.iter().map(reviewed_numbers).collect::<Vec<_>>(),
        [vec![1, 4], vec![]]
    );

    let id = put(&library, &stored.id().to_string(), &later);
    let stored = saved(&library, stored);
    assert_eq!(text_of(&library, &id), later);
    assert_eq!(load(&library, stored.id()).record(), stored.record());
}

#[test]
fn a_long_list_is_whole_and_newest_first() {
    let library = Library::in_memory();
    for year in 2000..2300 {
        put(
            &library,
            &(9999 - year).to_string(),
            SAMPLE.replace("2026-07-31T", &format!("{year}-07-31T")),
        );
    }
    let games = library.list().unwrap().games;
    assert!(games.len() == 300 && games.is_sorted_by(|a, b| a.utc_time() > b.utc_time()));
}

#[test]
fn deleting_is_undone_for_thirty_days() {
    let library = Library::in_memory();
    let [first, second] =
        ["f5", "e6"].map(|moves| saved(&library, as_black(Opponent::Custom, moves, 0)));
    library.delete(first.id(), hour(1)).unwrap();
    review_stored(&library, first.id());
    let first = saved(&library, first);
    assert_eq!(transcripts(&library), ["e6"]);
    library.delete(second.id(), hour(29 * 24)).unwrap();
    for game in [&first, &second] {
        assert_eq!(library.restore(game.id(), hour(29 * 24)).as_ref(), Ok(game.id()));
    }

    library.delete(first.id(), hour(30 * 24)).unwrap();
    library.delete(second.id(), hour(61 * 24)).unwrap();
    assert_eq!(library.restore(first.id(), hour(61 * 24)).unwrap_err().cause, Cause::NotFound);
    assert!("../settings".parse::<GameId>().is_err());
}

#[test]
fn a_game_that_is_deleted_twice_keeps_both_copies() {
    let library = Library::in_memory();
    let mut game = saved(&library, as_black(Opponent::Custom, "f5d6", 0));
    library.delete(game.id(), hour(1)).unwrap();
    game.follow(&referee("f5f6"));
    let game = saved(&library, game);
    library.delete(game.id(), hour(1)).unwrap();
    for restored in [&["f5f6"][..], &["f5d6", "f5f6"]] {
        library.restore(game.id(), hour(2)).unwrap();
        assert_eq!(transcripts(&library), restored);
    }
}

#[test]
fn a_clock_that_is_set_back_for_a_while_purges_nothing() {
    let library = Library::in_memory();
    let [first, second] =
        ["f5", "e6"].map(|moves| saved(&library, as_black(Opponent::Custom, moves, 0)));
    library.delete(first.id(), hour(0) - 9_000 * HOUR).unwrap();
    library.delete(second.id(), hour(1)).unwrap();
    assert_eq!(library.restore(first.id(), hour(2)).as_ref(), Ok(first.id()));
}

#[test]
fn search_goes_by_names_dates_levels_and_first_moves() {
    let library = Library::in_memory();
    let stored = load(&library, &put(&library, "old", SAMPLE));
    for query in [
        "",
        "小龙",
        "OUTFLANK 2026-07",
        "level 3.5",
        "ｏｕｔｆｌáｎｋ ３.５",
        "F5 d6",
        "1. f5 d6 2. c3",
        "f5d6 李",
        "perpend",
    ] {
        assert!(Query::new(query).matches(&stored, &library), "{query}");
    }
    for query in ["Ada", "level 2", "level 3", "f5f6", "d6", "outflank 2025", "buffalo"] {
        assert!(!Query::new(query).matches(&stored, &library), "{query}");
    }
}

#[test]
fn a_game_without_a_date_is_found_by_the_day_when_it_was_added() {
    let library = Library::in_memory();
    let added = library.add([outflank_tests::game("f5").into()], std::time::UNIX_EPOCH, |_| ());
    let stored = load(&library, &added.unwrap()[0]);
    let finds = |day| Query::new(day).matches(&stored, &library);
    assert!(finds("1970-01-01") && !finds("1970-01-02"));
}

#[test]
fn version_1_loses_a_false_win_and_a_review_before_its_end_was_help() {
    let (library, sample) =
        (Library::in_memory(), SAMPLE.replace("\"helped\":true", "\"helped\":false"));
    let turned = load(
        &library,
        &put(&library, "a", sample.replace("\"mine\":\"black\"", "\"mine\":\"white\"")),
    );
    assert_eq!((turned.result(), turned.counts()), (Some(PlayerResult::Lost), true));
    assert!(!load(&library, &put(&library, "b", sample.replace("\"W+R\"", "null"))).counts());
}
