//! How sure a solve is, and what that lets it skip.

use crate::Discs;

/// How sure the solver is of each line that it drops. Short of a proof, it drops a line if a short
/// search puts it further from the question than that search errs with this chance.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Confidence(pub(super) u8);

/// The chance that a normal error is within so many tenths of its standard deviation.
const STEPS: [(u8, i32); 5] = [(38, 5), (58, 8), (73, 11), (87, 15), (96, 21)];

impl Confidence {
    pub(crate) const LOWEST: Self = Self(0);
    /// Nothing was dropped.
    pub const PROVEN: Self = Self(STEPS.len() as u8);

    /// In per cent, which is 100 only for a proof.
    pub fn percent(self) -> u8 {
        STEPS.get(usize::from(self.0)).map_or(100, |step| step.0)
    }

    pub(crate) fn higher(self) -> Option<Self> {
        (self < Self::PROVEN).then_some(Self(self.0 + 1))
    }

    /// How far, in [`Discs`] steps, the margin may be from the value of a search `depth` plies
    /// deep. `None` if there is no limit.
    #[inline(always)]
    pub(super) fn doubt(self, depth: u8) -> Option<i32> {
        let (_, tenths) = STEPS.get(usize::from(self.0))?;
        Some(tenths * deviation(depth) / 10)
    }
}

/// The standard deviation of the margin about the desktop weights' value, as measured on level
/// positions with 12 to 18 empty squares from the trainer's held-out games.
#[inline(always)]
fn deviation(depth: u8) -> i32 {
    const BY_SIGHT: i32 = 32 * Discs::SCALE / 5;
    const GAIN_PER_PLY: i32 = Discs::SCALE / 3;
    BY_SIGHT - GAIN_PER_PLY * i32::from(depth)
}
