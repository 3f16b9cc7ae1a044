//! The exact solver.

use std::cell::Cell;
use std::num::NonZeroUsize;

use outflank_core::{Solver, Weights};
use outflank_engine::{Endgame, Settings};
use outflank_tests::*;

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
fn far_from_the_end_a_stop_is_heard_at_the_next_node() {
    let mut solver = Solver::<Cell<_>>::new(&[], Weights::desktop());
    assert_eq!(solver.solve(random_game(3, 26).position().board(), |nodes| nodes > 0), None);
    assert_eq!(solver.nodes(), 1);
}

#[test]
fn threads_that_share_a_table_find_the_same_margins() {
    let [mut alone, mut together] = [1, 4].map(|threads| {
        let mut settings = Settings::default();
        settings.threads = NonZeroUsize::new(threads).unwrap();
        Endgame::new(settings).unwrap()
    });
    for seed in 0..6 {
        let ending = random_game(seed, 17).position();
        assert_eq!(together.solve_moves(ending, |_| false), alone.solve_moves(ending, |_| false));
    }
}
