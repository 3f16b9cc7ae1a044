//! The weights while they are being learnt.
//!
//! The handheld's set has four broad phases. The desktop's set is that plus a correction for each
//! of its narrow phases, so an arrangement that is rare in a narrow phase still has a fair weight.

use bytemuck::{Pod, Zeroable};
use outflank_core::training::{COUNTS, MAGIC, PADDING, PHASE_LEN, STEPS_PER_DISC, VERSION};
use rayon::prelude::*;

use crate::folding::{TWINS, features};
use crate::selfplay::Sample;

pub const BROAD_PHASES: usize = 4;
/// Narrow phases to a broad one. Odd and even numbers of empty squares are kept apart, since they
/// decide who can expect the last move.
const NARROW: usize = 6;
/// Where each pair of narrow phases ends, in empty squares.
pub const STAGE_ENDS: [u8; BROAD_PHASES * NARROW / 2] =
    [7, 11, 15, 19, 23, 27, 31, 35, 39, 43, 49, 63];
/// How many samples a weight of zero is worth to begin with.
const BROAD_CAUTION: f32 = 80.0;
const NARROW_CAUTION: f32 = 400.0;
const LIMIT: f32 = i8::MAX as f32 / STEPS_PER_DISC as f32;

pub fn stage(empties: u8) -> usize {
    STAGE_ENDS.partition_point(|&end| end < empties)
}

fn narrow_phase(empties: u8) -> usize {
    2 * stage(empties) + usize::from(empties % 2)
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Weight {
    discs: f32,
    /// How many samples stand behind it. The more there are, the less the next one moves it.
    evidence: f32,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Set {
    Desktop,
    Handheld,
}

/// Each broad phase, followed by its narrow ones.
pub struct Model(Vec<Weight>);

impl Model {
    const GROUP_LEN: usize = (1 + NARROW) * PHASE_LEN;

    pub fn new() -> Self {
        Self(vec![Weight::zeroed(); BROAD_PHASES * Self::GROUP_LEN])
    }

    pub fn bytes_mut(&mut self) -> &mut [u8] {
        bytemuck::cast_slice_mut(&mut self.0)
    }

    /// Lets older samples count for less, as their labels came from weaker play.
    pub fn forget(&mut self, kept: f32) {
        self.0.iter_mut().for_each(|weight| weight.evidence *= kept);
    }

    /// One pass of stochastic gradient descent. Broad phases share nothing, so the result does
    /// not depend on the number of threads.
    pub fn fit(&mut self, samples: &[Sample], least_rate: f32) {
        self.0.par_chunks_mut(Self::GROUP_LEN).enumerate().for_each(|(group, weights)| {
            let (broad, narrow) = weights.split_at_mut(PHASE_LEN);
            for sample in samples {
                let phase = narrow_phase(sample.board.empties().len());
                if phase / NARROW == group {
                    let features = features(sample.board);
                    let narrow = &mut narrow[phase % NARROW * PHASE_LEN..];
                    let rest = descend(broad, &features, sample.discs, least_rate, BROAD_CAUTION);
                    descend(narrow, &features, rest, least_rate, NARROW_CAUTION);
                }
            }
        });
    }

    /// The set as a file of weights.
    pub fn encode(&self, set: Set) -> Vec<u8> {
        let merged = if set == Set::Desktop { 1 } else { NARROW };
        let mut bytes = [MAGIC.as_slice(), &[VERSION]].concat();
        bytes.extend((0..COUNTS as u8).map(|empties| (narrow_phase(empties) / merged) as u8));
        for group in self.0.chunks(Self::GROUP_LEN) {
            let (broad, narrow) = group.split_at(PHASE_LEN);
            for narrow in narrow.chunks(PHASE_LEN).step_by(merged) {
                bytes.extend(TWINS.iter().map(|&twin| {
                    let correction =
                        if set == Set::Desktop { narrow[twin as usize].discs } else { 0.0 };
                    let discs = broad[twin as usize].discs + correction;
                    (discs * STEPS_PER_DISC as f32).round() as i8 as u8
                }));
            }
        }
        bytes.resize(bytes.len() + PADDING, 0);
        bytes
    }
}

/// Moves the weights toward `target`, and returns the error that they had.
fn descend(
    weights: &mut [Weight],
    features: &[usize],
    target: f32,
    least_rate: f32,
    caution: f32,
) -> f32 {
    let error = target - features.iter().map(|&feature| weights[feature].discs).sum::<f32>();
    for &feature in features {
        let weight = &mut weights[feature];
        let rate = least_rate + (caution + weight.evidence).recip();
        weight.discs = (weight.discs + rate * error).clamp(-LIMIT, LIMIT);
        weight.evidence += 1.0;
    }
    error
}
