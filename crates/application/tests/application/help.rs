//! Match me, and what makes a game stop counting.

use outflank_application::action::{Action, Play, Study, Tab};
use outflank_core::Color;
use outflank_library::Opponent;
use outflank_records::GameResult;

use crate::driver::Driver;

/// After one move each, on a clock.
fn matched_at(level: &str) -> Driver {
    let match_me = format!(r#"{{"version":1,"level":"{level}","step_tenths":5,"streak":0}}"#);
    let settings = "version = 1\n[new-game]\nmatch-me = true\nlevel = 7\nmove-limit = true";
    let mut ui =
        Driver::with_documents(&[("settings.toml", settings), ("match-me.json", &match_me)]);
    assert!(!ui.shows("Resign"));
    ui.place("f5");
    ui.await_turn();
    ui
}

fn helps() -> [Vec<Action>; 8] {
    let in_study = |action| vec![Action::Show(Tab::Study), action];
    [
        vec![Play::Hint.into()],
        vec![Play::Undo.into()],
        vec![Play::Analyse.into()],
        vec![Action::ReviewMyGame],
        vec![Action::Show(Tab::Search)],
        in_study(Study::Analyse.into()),
        in_study(Study::Review.into()),
        in_study(Action::PlayOn),
    ]
}

#[test]
fn a_new_user_is_matched_from_the_bottom_and_an_old_one_keeps_their_level() {
    let [mut new, mut old] = [Driver::with_documents(&[]), Driver::with_setup("level = 6")];
    new.place("f5");
    old.place("f5");
    assert_eq!(new.kept()[0].opponent(), Opponent::Matched("1".parse().unwrap()));
    assert_eq!(old.kept()[0].opponent(), Opponent::Strong("6".parse().unwrap()));
}

#[test]
fn match_me_moves_once_after_a_game_and_never_within_it() {
    let mut ui = matched_at("3");
    ui.wait(61);
    ui.expect(&["Outflank, level 3", "next game is at level 2.7"]);
    let mut ui = ui.relaunch();
    ui.wait(1);
    ui.click(&["Play again"]);
    ui.expect(&["Outflank, level 2.7"]);
    ui.show(Tab::Games);
    ui.expect(&["Lost"]);
    ui.click(&["Progress"]);
    ui.expect(&["My strength", "Opponent's level"]);
}

#[test]
fn resigning_is_a_loss_that_counts_outlasts_a_kill_and_is_reviewed_unasked() {
    let mut ui = matched_at("3");
    ui.click(&["Resign"]);
    ui.expect(&["Resign this game?", "next opponent may be easier"]);
    ui.click(&["Keep playing"]);
    assert!(ui.shows("Your move") && !ui.kept()[0].is_over());
    ui.click(&["Resign", "Resign"]);
    ui.wait(1);
    ui.expect(&["Black resigned.", "next game is at level 2.7"]);
    ui.finish_work();
    let mut ui = ui.relaunch();
    ui.wait(1);
    ui.expect(&["Black resigned."]);
    let [kept] = &ui.kept()[..] else { panic!() };
    assert_eq!(kept.record().result, Some(GameResult::WonByResignation(Color::White)));
    assert!(kept.counts() && kept.review().moves().len() == 2);
}

#[test]
fn nothing_gives_help_until_the_player_has_agreed() {
    for help in helps() {
        let mut ui = matched_at("2");
        help.iter().for_each(|action| ui.send(action.clone()));
        assert!(ui.tasks.is_empty(), "{help:?}");
        ui.click(&["Keep it counting"]);
        assert!(ui.tasks.is_empty() && ui.board().labels.is_empty(), "{help:?}");
        ui.show(Tab::Play);
        ui.wait(61);
        ui.expect(&["next game is at level 1.7"]);
    }
}

#[test]
fn a_game_with_help_says_that_it_does_not_count_even_after_a_kill() {
    for help in helps() {
        let mut ui = matched_at("2");
        help.iter().for_each(|action| ui.send(action.clone()));
        ui.click(&["Take the help"]);
        ui.show(Tab::Play);
        ui.expect(&["This game does not count"]);
        let mut ui = ui.relaunch();
        ui.expect(&["This game does not count"]);
        assert!(!ui.kept()[0].counts());
        ui.wait(61);
        assert_eq!(ui.computer.library.matched_level().unwrap().to_string(), "2");
    }
}

#[test]
fn a_game_in_the_list_or_a_pasted_copy_is_at_stake_too_and_stays_in_the_study() {
    for is_pasted in [false, true] {
        let mut ui = matched_at("2");
        if is_pasted {
            ui.send(Action::Pasted(ui.moves()));
        } else {
            ui.click(&["Restart"]);
            ui.show(Tab::Games);
            ui.send(outflank_application::action::Games::Open);
        }
        ui.finish_work();
        assert!(ui.board().labels.is_empty() && ui.board().placed.len() == 2);
        for tab in ["Monte Carlo", "Openings"] {
            ui.click(&[tab]);
            assert_eq!(ui.moves(), "");
            ui.click(&["Study"]);
        }
        ui.click(&["Review"]);
        assert!(ui.kept()[0].counts());
        ui.click(&["Take the help"]);
        assert!(!ui.kept()[0].counts());
    }
}

#[test]
fn a_damaged_match_me_is_named() {
    let ui = Driver::with_documents(&[("match-me.json", "{")]);
    ui.expect(&["match-me.damaged-1"]);
}
