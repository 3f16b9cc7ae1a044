//! What the last descent chose at each depth, and by how wide a margin. No mean changes while a
//! batch is selected, so most of the next descent can be checked without scoring any sibling.

use heapless::Vec;

use crate::Board;

/// A microcontroller selects one leaf at a time, and has no stack to spare.
const DEPTH: usize = if cfg!(target_os = "none") { 0 } else { 24 };

/// The steps from the root. It holds only until a leaf is backed up or a node moves.
pub type Trail = Vec<Step, DEPTH>;

/// A choice among children that had all been tried.
#[derive(Clone, Copy)]
pub struct Step {
    /// The child's place in the pool, and its board.
    pub node: usize,
    pub board: Board,
    pub lead: Lead,
}

/// Why a child was chosen over its siblings.
#[derive(Clone, Copy)]
pub struct Lead {
    /// Its place among them.
    pub index: usize,
    /// The scale of their exploration terms, which lasts until the child has more tries than this.
    pub scale: u64,
    pub most_tries: u32,
    /// The best score of the others.
    pub runner_up: i64,
}
