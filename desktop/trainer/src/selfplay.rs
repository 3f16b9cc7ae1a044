//! Games against itself, and the label that each of their positions gets.

use std::cell::Cell;

use outflank_core::{
    Board, Discs, Judge, Move, Patterns, Position, Solver, Square, Turn, Verdict, Weights, training,
};
use rand::{RngExt, SeedableRng};
use rand_xorshift::XorShiftRng;

/// How much of a label comes from the next position's label, and not from its own search.
const LAMBDA: f32 = 0.7;
/// Games open with up to this many random moves.
const RANDOM_OPENING: u8 = 12;
/// The chance of a random move. A search meets many bad positions, so they must be learnt too.
const BLUNDER_CHANCE: f64 = 0.04;
/// The chance of a move that is good but perhaps not the best, and the noise that chooses it.
const WHIM_CHANCE: f64 = 0.1;
const WHIM_DISCS: f32 = 8.0;

/// How hard the games are played.
#[derive(Clone, Copy)]
pub struct Effort {
    pub plies: u8,
    pub solved_empties: u8,
}

#[derive(Clone, Copy)]
pub struct Sample {
    pub board: Board,
    /// The final margin that the mover can expect.
    pub discs: f32,
}

struct Step {
    sample: Sample,
    /// Whether the next position says more about this one's value than its own search did.
    leads_on: bool,
}

/// Plays a game for each seed. They advance together, so that one phase's weights stay in the
/// cache.
pub fn play(weights: Weights<'_>, effort: Effort, seeds: &[u64]) -> Vec<Vec<Sample>> {
    let judge = training::judge(weights, effort.plies - 1);
    let table = vec![Cell::new([0; 2]); 1 << 13];
    let mut player = Player { judge, solver: Solver::new(&table, weights), effort };
    let mut games: Vec<_> = seeds.iter().copied().map(Game::new).collect();
    for _ in 0..60 {
        games.iter_mut().for_each(|game| player.advance(game));
    }
    games.iter().map(|game| label(&game.steps)).collect()
}

struct Game {
    board: Board,
    steps: Vec<Step>,
    /// Moves are random while there are more empty squares than this.
    opening_ends: u8,
    rng: XorShiftRng,
}

impl Game {
    fn new(seed: u64) -> Self {
        let mut rng = XorShiftRng::seed_from_u64(seed);
        let opening_ends = 60 - rng.random_range(0..=RANDOM_OPENING);
        Self { board: Position::START.board(), steps: Vec::new(), opening_ends, rng }
    }
}

struct Player<'a> {
    judge: Patterns<'a>,
    solver: Solver<'a, Cell<[u64; 2]>>,
    effort: Effort,
}

impl Player<'_> {
    /// Places one disc, unless the game is over.
    fn advance(&mut self, game: &mut Game) {
        let (board, rng) = (game.board, &mut game.rng);
        let moves = match board.turn() {
            Turn::Choose(moves) => moves,
            Turn::MustPass => {
                let discs = -discs(self.judge.judge(board.swapped(), rng));
                game.steps.push(Step { sample: Sample { board, discs }, leads_on: true });
                game.board = board.swapped();
                return self.advance(game);
            }
            Turn::Over(_) => return,
        };
        let empties = board.empties().len();
        let random = moves.iter().nth(rng.random_range(0..moves.len()).into());
        let blunder =
            random.filter(|_| empties > game.opening_ends || rng.random_bool(BLUNDER_CHANCE));
        let (discs, square, leads_on) = if empties <= self.effort.solved_empties {
            let solution = self.solver.solve(board, |_| false).expect("nothing stops it");
            (solution.margin.get().into(), blunder.or(solution.best.and_then(Move::square)), false)
        } else {
            let mut verdicts = vec![Verdict::Estimate(Discs::default()); moves.len().into()];
            self.judge.judge_moves(board, &mut verdicts, rng);
            let values = || moves.iter().zip(verdicts.iter().copied().map(discs));
            let (best, value) = highest(values());
            let noise = if rng.random_bool(WHIM_CHANCE) { WHIM_DISCS } else { 0.0 };
            let whim =
                highest(values().map(|(at, value)| (at, value + noise * rng.random::<f32>()))).0;
            (value, blunder.or(Some(whim)), blunder.unwrap_or(whim) == best)
        };
        game.steps.push(Step { sample: Sample { board, discs }, leads_on });
        game.board = square.and_then(|square| board.place(square)).expect("the move is legal");
    }
}

fn discs(verdict: Verdict) -> f32 {
    verdict.discs().to_f64() as f32
}

fn highest(values: impl Iterator<Item = (Square, f32)>) -> (Square, f32) {
    values.max_by(|a, b| a.1.total_cmp(&b.1)).expect("there is a move")
}

/// Blends each search's value with those after it, back from the solved ending: TD(λ).
fn label(steps: &[Step]) -> Vec<Sample> {
    let blend = |next: &mut Option<f32>, step: &Step| {
        let own = step.sample.discs;
        let later = next.filter(|_| step.leads_on).map_or(own, |next| -next);
        Some(Sample { discs: *next.insert(own + LAMBDA * (later - own)), ..step.sample })
    };
    steps.iter().rev().scan(None, blend).collect()
}
