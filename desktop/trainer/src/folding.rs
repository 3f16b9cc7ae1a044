//! Arrangements that are mirror images of each other share one weight.

use std::sync::LazyLock;

use outflank_core::training::{self, FEATURES, PHASE_LEN, SHAPES, shape_start, square_of};
use outflank_core::{Board, Symmetry};

/// For each weight of a phase, the lowest one that must equal it.
pub static TWINS: LazyLock<Vec<u32>> = LazyLock::new(|| {
    let mut twins: Vec<u32> = (0..PHASE_LEN as u32).collect();
    for (shape, names) in SHAPES.iter().enumerate() {
        let squares: Vec<_> = (0..names.len() / 2).map(|digit| square_of(shape, digit)).collect();
        let digit_of = |square| squares.iter().position(|&own| own == square);
        let onto_itself = Symmetry::ALL.iter().filter_map(|symmetry| {
            squares.iter().map(|&at| digit_of(symmetry.square(at))).collect::<Option<Vec<_>>>()
        });
        let start = shape_start(shape);
        for order in onto_itself {
            for (index, twin) in (0..).zip(&mut twins[start..shape_start(shape + 1)]) {
                let digit = |at: usize| index / 3_u32.pow(at as u32) % 3;
                let mirrored = order.iter().rev().fold(0, |sum, &at| 3 * sum + digit(at));
                *twin = (start as u32 + mirrored).min(*twin);
            }
        }
    }
    twins
});

pub fn features(board: Board) -> [usize; FEATURES] {
    let twins = TWINS.as_slice();
    training::features(board).map(|feature| twins[feature] as usize)
}
