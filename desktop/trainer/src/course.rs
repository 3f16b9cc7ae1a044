//! The rounds of play and fitting, from random moves to the shipped weights.

use outflank_core::{Judge, Patterns, Weights};
use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_xorshift::XorShiftRng;
use rayon::prelude::*;

use crate::model::{Model, STAGE_ENDS, Set, stage};
use crate::selfplay::{self, Effort, Sample};

/// One game in this many is measured on and never fitted.
const HELD_OUT: usize = 50;
const GAMES_TOGETHER: usize = 1_000;
/// The share of its evidence that a weight keeps from one round to the next.
const MEMORY: f32 = 0.97;

#[derive(Clone, Copy)]
pub struct Round {
    pub effort: Effort,
    least_rate: f32,
}

/// Cheap games first, since early labels are poor however deep the search.
pub fn rounds() -> impl Iterator<Item = Round> {
    let terms = [(30, 1, 8, 1.5e-3), (100, 2, 10, 6e-4), (80, 4, 12, 3e-4), (20, 5, 13, 1e-4)];
    terms.into_iter().flat_map(|(count, plies, solved_empties, least_rate)| {
        std::iter::repeat_n(Round { effort: Effort { plies, solved_empties }, least_rate }, count)
    })
}

impl Round {
    /// Plays `games` games and learns from them. Returns the samples that were held out.
    pub fn run(self, model: &mut Model, games: usize, seed: u64) -> Vec<Sample> {
        let bytes = model.encode(Set::Desktop);
        let weights = Weights::new(&bytes).expect("the model writes valid weights");
        let seeds: Vec<u64> = (seed..).take(games).collect();
        let play = |seeds| selfplay::play(weights, self.effort, seeds);
        let played: Vec<_> = seeds.par_chunks(GAMES_TOGETHER).flat_map_iter(play).collect();
        let (held_out, fitted) = played.split_at(games.div_ceil(HELD_OUT));
        let mut samples = fitted.concat();
        samples.shuffle(&mut XorShiftRng::seed_from_u64(seed));
        model.forget(MEMORY);
        model.fit(&samples, self.least_rate);
        held_out.concat()
    }
}

/// The mean absolute error in discs for each stage, as the engine would read the set. Boards that
/// the judge solves outright are left out.
pub fn errors(model: &Model, set: Set, samples: &[Sample]) -> [f32; STAGE_ENDS.len()] {
    let bytes = model.encode(set);
    let mut judge = Patterns::new(Weights::new(&bytes).expect("the model writes valid weights"));
    let mut totals = [(0.0, 0.0_f32); STAGE_ENDS.len()];
    let mut rng = XorShiftRng::seed_from_u64(0);
    for sample in samples {
        if let outflank_core::Verdict::Estimate(value) = judge.judge(sample.board, &mut rng) {
            let (sum, count) = &mut totals[stage(sample.board.empties().len())];
            *sum += (value.to_f64() as f32 - sample.discs).abs();
            *count += 1.0;
        }
    }
    totals.map(|(sum, count)| sum / count.max(1.0))
}

#[cfg(test)]
mod tests {
    use outflank_core::{Discs, Symmetry, training};

    use super::*;

    fn trained() -> (Model, Vec<Sample>) {
        let mut model = Model::new();
        let held_out =
            rounds().take(2).zip(0..).map(|(round, n)| round.run(&mut model, 1_500, n << 32));
        let held_out = held_out.last().unwrap();
        (model, held_out)
    }

    #[test]
    fn a_tiny_course_cuts_the_error_on_solved_endings() {
        let (model, held_out) = trained();
        for set in [Set::Desktop, Set::Handheld] {
            let [before, after] =
                [&Model::new(), &model].map(|model| errors(model, set, &held_out)[0]);
            assert!(after < 0.7 * before, "{before} to {after}");
        }
    }

    #[test]
    fn the_engine_reads_the_sum_of_the_features_in_every_orientation() {
        let (model, held_out) = trained();
        let bytes = model.encode(Set::Handheld);
        let header = training::MAGIC.len() + 1;
        let mut rng = XorShiftRng::seed_from_u64(0);
        let mut judge = Patterns::new(Weights::new(&bytes).unwrap());
        for Sample { board, .. } in held_out.into_iter().filter(|at| at.board.empties().len() > 5) {
            let phase = usize::from(bytes[header + usize::from(board.empties().len())]);
            let weights = &bytes[header + training::COUNTS + phase * training::PHASE_LEN..];
            let sum: i32 =
                training::features(board).iter().map(|&at| i32::from(weights[at] as i8)).sum();
            for symmetry in Symmetry::ALL {
                let value = judge.judge(symmetry.board(board), &mut rng).discs();
                assert_eq!(value, Discs::from_steps(sum * Discs::SCALE / training::STEPS_PER_DISC));
            }
        }
    }

    #[test]
    fn the_number_of_threads_changes_nothing() {
        let pool = |threads| rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        let [one, three] =
            [1, 3].map(|threads| pool(threads).install(trained).0.encode(Set::Desktop));
        assert!(one == three);
    }
}
