#![doc = include_str!("../README.md")]
#![no_std]

#[cfg(any(feature = "std", test))]
extern crate std;

mod board;
mod clock;
mod color;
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
mod referee;
mod search;
mod square;
mod squares;
#[cfg(test)]
mod testing;
mod transcript;

pub use board::Board;
pub use clock::TimeUsed;
pub use color::{ByColor, Color};
pub use fixed::Fixed;
pub use game::{Game, Ply};
pub use judge::{Judge, Verdict};
pub use kernel::Kernel;
pub use level::Level;
pub use margin::{Discs, Margin};
pub use notation::PositionError;
pub use perft::perft;
pub use plan::{Budget, Plan};
pub use playouts::{Playouts, RandomGame};
pub use position::{IllegalMove, Move, Position, Turn};
pub use referee::{Command, Ending, Outcome, Referee, Refused, Request, Seat, Status, Ticket};
pub use search::{
    Batch, Candidate, Classic, FinalMove, Node, Policy, PoolTooSmall, Reward, Search,
};
pub use square::{NotASquare, Square};
pub use squares::Squares;
pub use transcript::TranscriptError;
