//! The review of a game.

use std::time::Duration;

use outflank_core::{Budget, Color, Move};
use outflank_engine::Review;
use outflank_tests::*;

#[test]
fn exact_losses_add_up_to_the_change_in_the_result() {
    let whole = random_game(11, 0);
    let start =
        whole.plies().find(|ply| ply.position.board().empties().len() == 11).unwrap().position;
    let mut ending = outflank_core::Game::new(start);
    whole.placed().skip(49).for_each(|square| ending.place(square).unwrap());
    let review = Review::run(&ending, Review::default_settings(), || false, |_| {}).unwrap();
    assert!(
        review.moves().len() == 11
            && review.moves().iter().all(|mv| mv.is_exact() && mv.loss() >= 0.0)
    );
    let result = 2.0 * f64::from(ending.position().score()[start.mover()]) - 64.0;
    let swing = review.total_loss(!start.mover()) - review.total_loss(start.mover());
    assert_eq!(f64::from(alpha_beta(start, -64, 64)) + swing, result);
}

#[test]
fn a_review_blames_the_move_before_a_wipe_out_and_can_be_stopped() {
    let mut settings = Review::default_settings();
    settings.plan.budget = Budget::iterations(200);
    let review = Review::run(&game(WIPE_OUT), settings, || false, |_| {}).unwrap();
    assert_eq!(review.mistakes(Color::White)[0].number, 8);
    assert_eq!(review.losing_move().unwrap().color, Color::White);
    assert!(!review.moves()[0].is_exact());
    assert_eq!(
        Review::run(&game(WIDE), Review::default_settings(), || true, |_| {}).unwrap().moves(),
        []
    );
}

#[test]
fn a_missed_wipe_out_does_not_send_the_review_solving_the_opening() {
    let mut settings = Review::default_settings();
    settings.plan.budget = Budget::iterations(50);
    let review = Review::run(&game("d3c3b3d2e1d6d7e3f3"), settings, || false, |_| {}).unwrap();
    let missed = review.moves()[8];
    assert_eq!((missed.best.to_string(), missed.best_value.discs), ("f4".into(), 64.0));
    assert!(!missed.is_exact());
}

#[test]
fn an_empty_budget_still_reviews_every_disc_and_each_only_once() {
    let mut opening = game(BLACK_BLOCKED);
    opening.play(Move::Pass).unwrap();
    opening.play(random_move(opening.position(), &mut rng(1)).unwrap()).unwrap();
    for budget in [Budget::iterations(0), Budget::time(Duration::ZERO)] {
        let mut settings = Review::default_settings();
        settings.plan.budget = budget;
        let mut review = Review::run(&opening, settings, || false, |_| {}).unwrap();
        assert_eq!(review.moves().len(), opening.placed().count());
        review.add(review.moves()[3]);
        assert_eq!(review.moves().len(), opening.placed().count());
    }
}
