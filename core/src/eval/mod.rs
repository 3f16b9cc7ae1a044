//! The strong engine's judge: pattern weights, a short lookahead, and exact endings.

mod indices;
mod lookahead;
mod patterns;
mod shapes;
pub mod training;
mod weights;

pub(crate) use self::indices::Indexed;
pub(crate) use self::lookahead::{INFINITY, Lookahead};
pub use self::patterns::Patterns;
pub use self::weights::{Weights, WeightsError};
