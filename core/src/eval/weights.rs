//! A checked view of a file of weights.
//!
//! Version 1 is [`MAGIC`], a version byte, the phase for each number of empty squares from 0 to
//! 63, the phases as signed bytes in eighths of a disc, and [`PADDING`] zeros.

use core::fmt;

use super::indices::Sums;
use super::shapes::{COUNTS, PHASE_LEN, PLACES, STARTS};
use crate::kernel::Backend;
use crate::{Board, Discs};

/// How a file of weights begins.
pub const MAGIC: &[u8; 7] = b"OUTFLNK";
/// The format's version.
pub const VERSION: u8 = 1;
/// Steps of a weight to a disc.
pub const STEPS_PER_DISC: i32 = 8;
/// Lets any 16-bit index be read without a bounds check.
pub const PADDING: usize = REACH - PHASE_LEN;
const REACH: usize = STARTS[PLACES - 1] + (1 << 16);

/// The weights of the pattern evaluation. A set is linked only into programs that name it.
#[derive(Clone, Copy)]
pub struct Weights<'a> {
    phase_by_empties: &'a [u8; COUNTS],
    phases: &'a [u8],
}

/// Why bytes are not a set of weights.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum WeightsError {
    /// They are some other kind of file.
    #[error("this is not a file of Outflank weights")]
    NotWeights,
    /// They were written by a later release.
    #[error("the weights have version {0}, which this release cannot read")]
    Version(u8),
    /// They are shorter or longer than their header says.
    #[error("the file of weights has the wrong length")]
    Length,
}

impl Weights<'static> {
    /// The full set.
    pub fn desktop() -> Self {
        static BYTES: &[u8] = include_bytes!("../../weights/desktop.bin");
        Self::new(BYTES).expect("the built-in weights are valid")
    }

    /// A set of under 1 MB, for microcontrollers.
    pub fn handheld() -> Self {
        static BYTES: &[u8] = include_bytes!("../../weights/handheld.bin");
        Self::new(BYTES).expect("the built-in weights are valid")
    }
}

impl<'a> Weights<'a> {
    /// Checks the bytes of a file that the trainer wrote.
    pub fn new(bytes: &'a [u8]) -> Result<Self, WeightsError> {
        let rest = match bytes.strip_prefix(MAGIC) {
            Some([VERSION, rest @ ..]) => rest,
            Some([version, ..]) => return Err(WeightsError::Version(*version)),
            _ => return Err(WeightsError::NotWeights),
        };
        let (phase_by_empties, phases) = rest.split_first_chunk().ok_or(WeightsError::Length)?;
        let last_phase = phase_by_empties.iter().copied().max().unwrap_or(0);
        let is_whole = phases.len() == usize::from(last_phase) * PHASE_LEN + REACH;
        is_whole.then_some(Self { phase_by_empties, phases }).ok_or(WeightsError::Length)
    }

    /// The value of `board`, whose indices are `own`, for its mover in [`Discs`] steps.
    #[inline(always)]
    pub(super) fn evaluate(&self, backend: impl Backend, board: Board, own: &Sums) -> i32 {
        let moves = backend.moves(board);
        let replies = backend.moves(board.swapped());
        if moves | replies == 0 {
            return Discs::from(board.margin()).steps();
        }
        let empties = usize::from(board.empties().len()) % COUNTS;
        let start = usize::from(self.phase_by_empties[empties]) * PHASE_LEN;
        let phase: &[u8; REACH] = self.phases[start..].first_chunk().expect("checked by `new`");
        let weight = |feature: usize| i32::from(phase[feature] as i8);
        let [mobility, pressure, tempo] = count_features(board, moves, replies);
        let mut sum = weight(mobility) + weight(pressure) + weight(tempo);
        // Loading each index from memory is quicker than taking it out of a vector register.
        let own = core::hint::black_box(own);
        sum += look_up::<0, 12>(phase, own) + look_up::<12, 24>(phase, own);
        sum += look_up::<24, 36>(phase, own) + look_up::<36, PLACES>(phase, own);
        Discs::from_steps(sum * (Discs::SCALE / STEPS_PER_DISC)).steps()
    }
}

/// Adds up a run of look-ups, short enough for the compiler to unroll without bounds checks.
#[inline(always)]
fn look_up<const FROM: usize, const TO: usize>(phase: &[u8; REACH], indices: &Sums) -> i32 {
    let mut sum = 0;
    for place in FROM..TO {
        sum += i32::from(phase[STARTS[place] + usize::from(indices.0[place])] as i8);
    }
    sum
}

#[inline(always)]
pub fn count_features(board: Board, moves: u64, replies: u64) -> [usize; 3] {
    let count = |squares: u64| squares.count_ones() as usize % COUNTS;
    [count(moves), COUNTS + count(replies), 2 * COUNTS + count(board.empties().bits())]
}

impl fmt::Debug for Weights<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Weights").field("phases", &(self.phases.len() / PHASE_LEN)).finish()
    }
}

/// Two views are equal if they are of the same bytes in memory.
impl PartialEq for Weights<'_> {
    fn eq(&self, other: &Self) -> bool {
        core::ptr::eq(self.phases, other.phases)
    }
}

impl Eq for Weights<'_> {}
