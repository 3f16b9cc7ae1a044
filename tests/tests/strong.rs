//! The strong engine, the solver and the review.

use std::cell::Cell;
use std::num::NonZeroUsize;

use outflank_core::{
    Budget, Color, Level, Margin, Move, Plan, Position, Solver, Weights, WeightsError,
};
use outflank_engine::{Background, Endgame, Engine, Goal, Review, Settings};
use outflank_tests::*;
use rand_core::Rng;

fn strong(level: u8) -> Settings {
    let mut settings = Settings::new(Plan::strong(Level::new(level).unwrap()));
    settings.seed = 1;
    settings
}

/// Plain alpha-beta: the twin of the solver that is quick enough for a dozen empty squares.
fn alpha_beta(position: Position, mut alpha: i8, beta: i8) -> i8 {
    if position.is_over() {
        return position.board().margin().get();
    }
    for mv in position.turn().moves() {
        if alpha < beta {
            alpha = alpha.max(-alpha_beta(position.play(mv).unwrap(), -beta, -alpha));
        }
    }
    alpha
}

fn margin_of(position: Position, mv: Move) -> i8 {
    -alpha_beta(position.play(mv).unwrap(), -64, 64)
}

#[test]
fn the_solver_agrees_with_alpha_beta_on_every_kernel_and_with_any_table() {
    let tables = [0, 2, 4_096].map(|slots| vec![Cell::new([0; 2]); slots]);
    for seed in 0..130 {
        let ending = random_game(seed, seed as u8 % 13).position();
        let expected = alpha_beta(ending, -64, 64);
        for (table, kernel) in
            tables.iter().flat_map(|table| kernels().map(move |kernel| (table, kernel)))
        {
            let mut solver = Solver::new(table, Weights::handheld());
            solver.set_kernel(kernel);
            let solution = solver.solve(ending.board(), |_| false).unwrap();
            assert_eq!(solution.margin.get(), expected, "{kernel} {ending}");
            assert!(
                solution
                    .best
                    .is_none_or(|best| seed % 4 > 0 || margin_of(ending, best) == expected)
            );
        }
    }
}

#[test]
fn a_stopped_solve_gives_nothing_and_leaves_the_table_true() {
    let ending = random_game(3, 17).position();
    let table = vec![Cell::new([0; 2]); 4_096];
    let mut solver = Solver::new(&table, Weights::desktop());
    assert_eq!(solver.solve(ending.board(), |nodes| nodes > 3_000), None);
    let cold = Solver::<Cell<_>>::new(&[], Weights::desktop()).solve(ending.board(), |_| false);
    assert_eq!(solver.solve(ending.board(), |_| false), cold);
}

#[test]
fn threads_that_share_a_table_find_the_same_margins() {
    let [mut alone, mut together] = [1, 4].map(|threads| {
        let mut settings = strong(10);
        settings.threads = NonZeroUsize::new(threads).unwrap();
        Endgame::new(settings).unwrap()
    });
    for seed in 0..6 {
        let ending = random_game(seed, 17).position();
        assert_eq!(together.solve_moves(ending, |_| false), alone.solve_moves(ending, |_| false));
    }
}

#[test]
fn what_is_called_exact_is_exact_at_every_level_and_in_any_pool() {
    let mut proven = 0;
    for (level, memory) in [(1, 1 << 20), (7, 1 << 20), (7, 2 << 10), (8, 4 << 10), (8, 1 << 20)] {
        let mut settings = strong(level);
        settings.memory = memory;
        let mut engine = Engine::new(settings).unwrap();
        for seed in 0..24 {
            let ending = random_game(seed, 5 + seed as u8 % 6).position();
            for entry in engine.think(ending, Goal::Analysis).moves {
                assert!(
                    entry.exact.is_none_or(|exact| exact.get() == margin_of(ending, entry.mv)),
                    "{ending}"
                );
                proven += usize::from(entry.exact.is_some());
            }
        }
    }
    assert!(proven > 250, "{proven}");
}

#[test]
fn the_engine_hands_over_and_plays_for_the_best_margin() {
    let mut engine = Engine::new(strong(8)).unwrap();
    for seed in 0..20 {
        let ending = random_game(seed, 11).position();
        let report = engine.think(ending, Goal::Value);
        let best = alpha_beta(ending, -64, 64);
        assert_eq!(report.margin.map(Margin::get), Some(best));
        assert_eq!(margin_of(ending, engine.think(ending, Goal::Move).best.unwrap()), best);
    }
}

#[test]
fn every_kernel_gives_the_same_analysis() {
    let mut settings = strong(9);
    settings.plan.budget = Budget::iterations(500);
    settings.memory = 16 << 10;
    let analyse =
        |settings| Engine::new(settings).unwrap().think(position(WIDE), Goal::Analysis).moves;
    let expected = analyse(settings);
    for kernel in kernels() {
        settings.kernel = kernel;
        assert_eq!(analyse(settings), expected, "{kernel}");
    }
}

#[test]
fn threads_share_one_tree_through_compactions() {
    let mut settings = strong(8);
    settings.threads = NonZeroUsize::new(4).unwrap();
    settings.memory = 32 << 10;
    let report = Engine::new(settings).unwrap().think(position(WIDE), Goal::Analysis);
    assert_eq!(Some(report.iterations), settings.plan.budget.iterations);
    assert_eq!(
        report.moves.iter().map(|entry| u64::from(entry.visits)).sum::<u64>(),
        report.iterations - 1
    );
}

#[test]
fn a_search_that_is_stopped_at_once_has_a_legal_move() {
    let thinking =
        Background::default().think(strong(10), position(WIDE), Goal::Move, |_| {}).unwrap();
    assert!(position(WIDE).play(thinking.stop().best.unwrap()).is_ok());
}

#[test]
fn a_short_search_does_not_walk_into_a_wipe_out() {
    // After d3 b3, each of Black's eight moves loses every disc.
    let report =
        Engine::new(strong(6)).unwrap().think(position("e6f6g6e7c3e3d6c5c6c7c4h6"), Goal::Move);
    assert_ne!(report.best.unwrap().to_string(), "d3");
}

#[test]
fn games_vary_at_the_top_level() {
    let openings = (0..8).map(|seed| {
        let mut settings = strong(10);
        settings.seed = seed;
        settings.plan.budget = Budget::iterations(50);
        let mut engine = Engine::new(settings).unwrap();
        (0..6).fold(Position::START, |at, _| {
            at.play(engine.think(at, Goal::Move).best.unwrap()).unwrap()
        })
    });
    assert!(openings.collect::<std::collections::HashSet<_>>().len() > 3);
}

/// Games between random plans in pools from the smallest to 64 MiB.
fn play_quick_games(count: u64) {
    let mut rng = rng(6);
    for seed in 0..count {
        let level = Level::new(1 + rng.next_u32() as u8 % 10).unwrap();
        let mut settings = Settings::new([Plan::strong, Plan::classic][seed as usize % 2](level));
        settings.seed = seed;
        settings.memory = 1_024 << (rng.next_u32() % 17);
        settings.plan.budget = Budget::iterations(u64::from(1 + rng.next_u32() % 40));
        let mut engine = Engine::new(settings).unwrap();
        let mut now = Position::START;
        while let Some(best) = engine.think(now, Goal::Move).best {
            now = now
                .play(best)
                .unwrap_or_else(|cause| panic!("{best} in {now}: {cause}; {settings:?}"));
        }
        assert!(now.is_over());
    }
}

#[test]
fn quick_games_in_any_pool_make_no_illegal_move() {
    play_quick_games(100);
}

#[test]
#[ignore = "takes a minute"]
fn ten_thousand_quick_games_make_no_illegal_move() {
    play_quick_games(10_000);
}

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
fn damaged_weights_are_refused() {
    let bytes = include_bytes!("../../core/weights/handheld.bin");
    let with = |at: usize, byte| [&bytes[..at], &[byte], &bytes[at + 1..]].concat();
    assert!(bytes.len() <= 1_000_000 && Weights::new(bytes).is_ok());
    assert_eq!(Weights::new(&bytes[..bytes.len() - 1]), Err(WeightsError::Length));
    assert_eq!(Weights::new(&with(0, 0)), Err(WeightsError::NotWeights));
    assert_eq!(Weights::new(&with(7, 2)), Err(WeightsError::Version(2)));
    assert_eq!(Weights::new(&with(20, 9)), Err(WeightsError::Length));
}
