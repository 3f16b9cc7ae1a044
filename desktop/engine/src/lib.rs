//! Outflank's search on an operating system: a pool on the heap, a clock, threads and cancelling.
//!
//! ```
//! use outflank_core::{Level, Plan, Position};
//! use outflank_engine::{Engine, Goal, Settings};
//!
//! let mut engine = Engine::new(Settings::new(Plan::strong(Level::MIN)))?;
//! let report = engine.think(Position::START, Goal::Move);
//! assert!(Position::START.play(report.best.unwrap()).is_ok());
//! # Ok::<(), outflank_engine::MemoryError>(())
//! ```

mod assistant;
mod background;
mod endgame;
mod engine;
mod memory;
mod meter;
mod report;
mod review;
mod run;
mod settings;

pub use background::{Background, Event, Thinking};
pub use endgame::Endgame;
pub use engine::{Engine, Goal};
pub use memory::MemoryError;
pub use meter::Watcher;
pub use report::{MoveReport, Report};
pub use review::{Appraisal, Review, ReviewedMove};
pub use settings::{Settings, cores, fresh_seed};
