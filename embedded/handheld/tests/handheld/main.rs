//! The handheld, played through its buttons on hardware in memory.

mod bench;
mod play;
mod saving;
