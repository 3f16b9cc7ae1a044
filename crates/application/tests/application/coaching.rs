//! From a review to its moments, the course, rated puzzles and advice.

use outflank_application::Lane;
use outflank_application::action::{Action, Exercise, Games, Practice, Study, Tab};
use outflank_application::coach::{Idea, RatedPuzzle};
use outflank_application::view::Screen;
use outflank_core::Square;
use outflank_tests::*;

use crate::driver::Driver;

impl Driver {
    /// Adds a game as Black's, and reviews it.
    fn review_as_black(&mut self, moves: &str) {
        self.show(Tab::Study);
        self.drop_file(moves);
        self.send(Study::AddToMyGames);
        self.click(&["Black", "Keep the game"]);
        self.send(Study::Review);
        self.finish_work();
    }

    fn rated(&self) -> RatedPuzzle {
        RatedPuzzle::at(self.board().position).unwrap()
    }

    fn wrong_move(&self) -> Square {
        self.board().playable.iter().find(|&square| square != self.rated().answer).unwrap()
    }

    /// Plays the answer, and the rest of an ending that is played out.
    fn solve(&mut self) {
        self.attempt(self.rated().answer);
        while !self.board().playable.is_empty() {
            self.attempt(crate::learning::best_first(self.board().position)[0]);
        }
    }

    fn next(&mut self) {
        self.send(Practice::NextPuzzle);
    }
}

#[test]
fn a_review_opens_on_a_summary_and_one_button_leads_through_its_moments() {
    let mut ui = Driver::with_setup("");
    ui.review_as_black(&random_game(3, 0).to_string());
    let Screen::Summary(summary) = ui.view().screen else { panic!() };
    assert!(summary.title.starts_with("You ") && summary.praise.is_some());
    assert_eq!(summary.moments.unwrap().len(), 3);
    ui.expect(&["Your lead with best play, in discs", "Move"]);
    assert!(!ui.shows("≈"));

    ui.click(&["Go through them"]);
    for onward in ["Next", "Next", "Done"] {
        ui.expect(&["Find a better move for Black"]);
        assert!(ui.board().labels.len() == 1 && !ui.shows("Better was"));
        ui.click(&["Show the answer"]);
        ui.finish_work();
        assert!(ui.board().labels.len() == 2 && ui.shows("Better was") && !ui.shows("≈"));
        ui.click(&[onward]);
    }
    ui.expect(&["You found 0 of 3"]);
    ui.click(&["Solve puzzles"]);
    ui.expect(&["1 of 8"]);
}

#[test]
fn an_only_move_is_praised_and_a_term_leads_to_its_lesson() {
    let mut ui = Driver::with_setup("");
    ui.review_as_black(&format!("{ENDING} g8"));
    ui.expect(&["It was the only good move, and you found it.", "No move was clearly wrong"]);
    ui.click(&["Move 1: g8"]);
    ui.expect(&["Well found!", "≈ estimate"]);

    ui.review_as_black(&format!("{X_SQUARE_TRAP} g2"));
    ui.click(&["1 · Move 1: g2"]);
    ui.attempt("g2");
    ui.click(&["▶ What follows"]);
    (0..2).for_each(|_| ui.wait(1));
    assert!(ui.moves().starts_with("g2h1"));
    ui.click(&["Go to the game"]);
    ui.finish_work();
    assert_eq!(ui.board().sketch.arrows[0].to.to_string(), "h1");
    ui.click(&["Lesson: Corners"]);
    ui.expect(&["A corner can never be turned"]);
    ui.click(&["Take the chapter"]);
    ui.expect(&["Corners: 1 of 6"]);
}

#[test]
fn every_position_of_the_course_is_solved_and_explained_and_progress_is_kept() {
    let mut ui = Driver::with_setup("");
    ui.send(Action::TakeChapter(Idea::Corners));
    ui.solve();
    let mut ui = ui.relaunch();
    ui.show(Tab::Practice);
    ui.click(&["Close"]);
    ui.expect(&["The course", "1 of 6"]);
    ui.click(&["2. Corners"]);
    ui.expect(&["Corners: 2 of 6"]);
    for idea in Idea::ALL {
        while let Screen::Puzzle(_) = ui.view().screen {
            assert_eq!(ui.rated().theme, idea);
            ui.solve();
            let Screen::Puzzle(view) = ui.view().screen else { panic!() };
            let feedback = view.feedback.unwrap();
            assert!(
                feedback.is_right
                    && !feedback.text.ends_with("is right.")
                    && feedback.text.len() > 24,
                "{}",
                feedback.text
            );
            ui.next();
        }
        ui.click(&[if idea == Idea::Counting { "Done" } else { "Next chapter" }]);
    }
    ui.click(&["Back"]);
    ui.expect(&["Chapters done: 9 of 10"]);
}

#[test]
fn a_wrong_try_is_refuted_without_the_answer() {
    let mut ui = Driver::with_setup("");
    for puzzle in Idea::ALL.into_iter().flat_map(|idea| RatedPuzzle::chapter(idea).take(3)) {
        let RatedPuzzle { position, answer, .. } = puzzle;
        ui.send(Action::OpenLink(format!("#puzzle=&position={position}")));
        for wrong in position.board().moves().iter().filter(|&square| square != answer) {
            ui.attempt(wrong);
            let Screen::Puzzle(view) = ui.view().screen else { panic!() };
            let text = view.feedback.filter(|feedback| !feedback.is_right).unwrap().text;
            assert!(!text.contains(&answer.to_string()), "{puzzle}: {text}");
            assert!(view.board.sketch.arrows.iter().all(|arrow| arrow.to != answer), "{puzzle}");
            ui.click(&["Try again"]);
        }
    }
}

#[test]
fn a_look_in_the_study_counts_as_a_slip() {
    let mut ui = Driver::with_setup("");
    ui.send(Action::SolvePuzzles(None));
    ui.send(Practice::StudyPuzzle);
    ui.show(Tab::Practice);
    ui.solve();
    let record = ui.computer.library.puzzle_record().unwrap();
    assert!(record.rating() < 800 && record.streak() == 0);
}

#[test]
fn the_first_chapter_goes_on_where_it_was_left() {
    let mut ui = Driver::with_setup("");
    ui.show(Tab::Lesson);
    ui.attempt("d3");
    let mut ui = ui.relaunch();
    ui.show(Tab::Practice);
    ui.click(&["The course", "1. The rules"]);
    ui.expect(&["Lesson: 2 of 6"]);
}

#[test]
fn puzzles_follow_the_rating_which_counts_each_once_and_a_set_ends_with_a_summary() {
    let mut ui = Driver::with_setup("");
    let record = |ui: &Driver| ui.computer.library.puzzle_record().unwrap();
    ui.show(Tab::Practice);
    ui.send(Practice::Begin(Exercise::Puzzles));
    let mut met = Vec::new();
    for streak in 1..8 {
        let (puzzle, before) = (ui.rated(), record(&ui).rating());
        assert!(puzzle.rating.abs_diff(before) < 200 && !met.contains(&puzzle));
        met.push(puzzle);
        ui.solve();
        assert!(record(&ui).rating() > before && record(&ui).streak() == streak);
        ui.next();
    }
    let best = record(&ui).rating();
    ui.attempt(ui.wrong_move());
    let after_slip = record(&ui);
    ui.click(&["Try again"]);
    ui.solve();
    assert!(after_slip.rating() < best && after_slip.streak() == 0 && record(&ui) == after_slip);
    ui.next();
    ui.expect(&["You found 7 of 8", "went from 800 to", "longest streak is 7"]);
}

#[test]
fn a_mistake_of_mine_leads_back_to_its_game() {
    let mut ui = Driver::with_setup("");
    ui.review_as_black(&format!("{X_SQUARE_TRAP} g2"));
    ui.drop_file("f5");
    ui.show(Tab::Practice);
    ui.click(&["My mistakes", "Go to the game"]);
    ui.finish(Lane::Explanation);
    assert!(matches!(ui.view().screen, Screen::Study(_)) && ui.shows("take the corner h1"));
}

#[test]
fn progress_names_my_costliest_mistake_and_the_opening_that_i_lose_and_practises_both() {
    let mut ui = Driver::with_setup("");
    for day in 1..=2 {
        ui.review_as_black(&format!(
            "[Date \"2026.01.0{day}\"]\n[Result \"20-44\"]\n1. F5 D6 2. C3 D3 3. C4"
        ));
    }
    ui.review_as_black(&format!("{X_SQUARE_TRAP} g2"));
    let advice = |ui: &mut Driver| {
        ui.show(Tab::Games);
        ui.send(Games::ShowProgress);
        ui.finish_work();
    };
    advice(&mut ui);
    ui.expect(&["Corners", "Tiger, as Black", "You lost 2 of 2 games"]);
    ui.click(&["Practise"]);
    assert_eq!(ui.rated().theme, Idea::Corners);
    advice(&mut ui);
    ui.send(Games::Drill(0));
    assert!(matches!(ui.view().screen, Screen::Drill(_)) && ui.shows("Tiger"));
}
