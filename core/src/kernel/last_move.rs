//! How many discs the move on the last empty square turns. The board is full, so each line is one
//! byte of the mover's discs, and a table has the answer.

use super::rays;
use super::regions::{LEFT_COLUMN, column};
use crate::Square;

/// For each place in a line and each set of the mover's discs there, the discs turned.
static TURNED: [[u8; 256]; 8] = {
    let mut table = [[0; 256]; 8];
    let mut entry = 0;
    while entry < 8 * 256 {
        let (place, line) = (entry / 256, entry as u8);
        let above = line.unbounded_shr(place as u32 + 1).trailing_zeros();
        let below = line.unbounded_shl(8 - place as u32).leading_zeros();
        // A side without a disc of the mover's counts 8, and turns none.
        table[place][line as usize] = (above % 8 + below % 8) as u8;
        entry += 1;
    }
    table
};

/// Both diagonals through each square.
static DIAGONALS: [[u64; 2]; 64] = {
    let (mut table, mut index) = ([[0; 2]; 64], 0);
    while index < 64 {
        let (up, down) = (rays::UP[index], rays::DOWN[index]);
        table[index] = [up[2] | down[2], up[3] | down[3]];
        index += 1;
    }
    table
};

/// Every square but `square` that is not the `mover`'s is the opponent's.
#[inline(always)]
pub fn count_turned(mover: u64, square: Square) -> u32 {
    let (across, down) = (square.index() % 8, square.index() / 8);
    let turned = |place: usize, line: u8| u32::from(TURNED[place][usize::from(line)]);
    // The product gathers a diagonal in the top byte, each disc in its column.
    let [rising, falling] = DIAGONALS[square.index()]
        .map(|line| ((mover & line).wrapping_mul(LEFT_COLUMN) >> 56) as u8);
    turned(across, (mover >> (8 * down)) as u8)
        + turned(down, column(mover, across))
        + turned(across, rising)
        + turned(across, falling)
}
