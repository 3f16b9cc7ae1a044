#![doc = include_str!("../README.md")]
#![no_std]

#[cfg(any(feature = "std", test))]
extern crate std;

mod board;
mod budget;
mod color;
mod eval;
mod excerpt;
mod fixed;
mod game;
mod judge;
mod kernel;
mod level;
mod margin;
mod notation;
mod perft;
mod plan;
mod playouts;
mod position;
mod ranking;
mod referee;
mod search;
mod solve;
mod square;
mod squares;
mod symmetry;
#[cfg(test)]
mod testing;
mod transcript;

pub use board::Board;
pub use budget::Budget;
pub use color::{ByColor, Color};
#[doc(hidden)]
pub use eval::training;
pub use eval::{Patterns, Weights, WeightsError};
pub use excerpt::Excerpt;
pub use fixed::Fixed;
pub use game::{Game, Ply};
pub use judge::{Judge, Verdict};
pub use kernel::Kernel;
pub use level::Level;
pub use margin::{Discs, Margin};
pub use notation::PositionError;
pub use perft::perft;
pub use plan::Plan;
pub use playouts::{Playouts, RandomGame};
pub use position::{IllegalMove, Move, Position, Turn};
/// The version of `rand_core` whose `Rng` this crate takes.
pub use rand_core;
pub use referee::{
    Command, Ending, Outcome, Referee, Refused, Request, Seat, Status, Ticket, TimeUsed,
};
pub use search::{
    Batch, Candidate, Classic, FinalMove, Node, Policy, PoolTooSmall, Reward, Search, Strong,
};
pub use solve::{Slot, Solution, Solver};
pub use square::{NotASquare, Square};
pub use squares::{Squares, SquaresIter};
pub use symmetry::Symmetry;
pub use transcript::TranscriptError;
