//! Opening where the window was left.

use outflank_application::action::{Action, Exercise, Openings, Practice, Study, Tab};
use outflank_application::view::Screen;
use outflank_application::{Application, Lane};
use outflank_tests::ENDING;

use crate::driver::Driver;

#[test]
fn the_tab_the_size_the_turn_of_the_board_and_both_positions_come_back() {
    for ending in [Action::Quit, Action::Tick] {
        let mut ui = Driver::with_setup("");
        ui.show(Tab::Openings);
        ui.place("f5f6");
        ui.show(Tab::Play);
        ui.drop_file("f5d6c3d3");
        [Study::Back.into(), Action::TurnBoard, Action::Resized([900, 700])]
            .into_iter()
            .for_each(|action: Action| ui.send(action));
        let board = ui.board();
        ui.wait(u64::from(ending == Action::Tick));
        ui.send(ending);

        let mut ui = ui.relaunch();
        assert!(matches!(ui.view().screen, Screen::Study(_)) && ui.board() == board);
        assert_eq!(Application::last_size(&ui.computer.library), Some([900, 700]));
        ui.show(Tab::Play);
        ui.show(Tab::Openings);
        assert_eq!(ui.moves(), "f5f6");
    }
}

#[test]
fn analysis_that_was_switched_off_in_the_study_stays_off() {
    let mut ui = Driver::with_setup("");
    ui.drop_file("f5d6c3d3");
    for is_on in [false, true] {
        ui.click(&["Analyse"]);
        ui.send(Action::Quit);
        ui = ui.relaunch();
        assert_eq!(ui.tasks.contains_key(&Lane::Analysis), is_on);
    }
}

#[test]
fn a_problem_file_comes_back_at_its_problem_and_one_that_has_gone_is_named_once() {
    let mut ui = Driver::with_setup("");
    ui.open("problems.obf", &format!("{ENDING};\n").repeat(3));
    ui.send(Practice::SelectProblem(2));
    ui.send(Action::Quit);
    let mut ui = ui.relaunch();
    ui.send(Action::Quit);
    let mut ui = ui.relaunch();
    ui.finish(Lane::Problems);
    assert!(matches!(ui.view().screen, Screen::Problems(own) if own.selected == 2));

    ui.computer.files.clear();
    let mut ui = ui.relaunch();
    ui.finish(Lane::Problems);
    ui.expect(&["Cannot open problems.obf"]);
    ui.send(Action::Quit);
    assert!(!ui.relaunch().tasks.contains_key(&Lane::Problems));
}

#[test]
fn a_set_of_puzzles_comes_back_at_its_puzzle_and_a_slip_counts_once() {
    for exercise in [Exercise::Puzzles, Exercise::Endgames] {
        let mut ui = Driver::with_setup("");
        ui.show(Tab::Practice);
        ui.send(Practice::Begin(exercise));
        ui.send(Practice::NextPuzzle);
        ui.finish_work();
        let position = ui.board().position;
        let mut ratings = Vec::new();
        for _ in 0..2 {
            ui.send(Practice::ShowAnswer);
            ratings.push(ui.computer.library.puzzle_record().unwrap().rating());
            ui = ui.relaunch();
            ui.finish_work();
            assert!(ui.board().position == position && ui.shows("2 of 8"));
        }
        assert_eq!(ratings[0], ratings[1]);
    }
}

#[test]
fn version_1_opens_whole() {
    let window = include_str!("../../samples/window-1.json");
    let study = include_str!("../../../library/samples/study-1.json");
    let mut ui = Driver::with_documents(&[("window.json", window), ("study.json", study)]);
    let viewpoint = ui.board().viewpoint;
    assert!(
        ui.moves() == "f5d6c3d3c4" && viewpoint.shows_numbers && viewpoint.symmetry.index() == 3
    );
    ui.expect(&["I play White", "No lines yet"]);
    assert!(ui.tasks.contains_key(&Lane::Problems));
    ui.send(Openings::Back);
    ui.send(Action::Show(Tab::Study));
    assert!(ui.moves() == "f5f6" && ui.shows("The usual reply."));
}

#[test]
fn a_tab_that_could_not_be_stored_at_first_is_stored_on_quitting() {
    let mut ui = Driver::with_setup("");
    ui.computer.refuse(Some(""));
    ui.show(Tab::Openings);
    ui.wait(2);
    ui.computer.refuse(None);
    ui.send(Action::Quit);
    assert!(matches!(ui.relaunch().view().screen, Screen::Openings(_)));
}
