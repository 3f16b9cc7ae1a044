//! Sets of squares that the solver and the network reason with.

use crate::{Board, Square};

pub const LEFT_COLUMN: u64 = 0x0101_0101_0101_0101;
const SIDE_COLUMNS: u64 = LEFT_COLUMN | LEFT_COLUMN << 7;
const END_ROWS: u64 = 0xff00_0000_0000_00ff;

/// The quarters of the board at a1, h1, a8 and h8.
pub const QUADRANTS: [u64; 4] = [0x0f0f_0f0f, 0xf0f0_f0f0, 0x0f0f_0f0f << 32, 0xf0f0_f0f0 << 32];

/// The part of `squares` in row 1, row 8, column a and column h, each as a byte whose lowest bit
/// is the square nearest a1.
#[inline(always)]
pub fn edges(squares: u64) -> [u8; 4] {
    [squares as u8, (squares >> 56) as u8, column(squares, 0), column(squares, 7)]
}

/// The part of `squares` in one column, with row 1 as the lowest bit.
#[inline(always)]
pub fn column(squares: u64, at: usize) -> u8 {
    ((squares >> at & LEFT_COLUMN).wrapping_mul(0x0102_0408_1020_4080) >> 56) as u8
}

/// `squares` and all that touch them.
#[inline(always)]
pub const fn grown(squares: u64) -> u64 {
    let wide = squares | (squares & !LEFT_COLUMN) >> 1 | (squares << 1) & !LEFT_COLUMN;
    wide | wide << 8 | wide >> 8
}

#[inline(always)]
pub fn neighbours(square: Square) -> u64 {
    static TABLE: [u64; 64] = {
        let (mut table, mut index) = ([0; 64], 0);
        while index < 64 {
            table[index] = grown(1 << index) ^ 1 << index;
            index += 1;
        }
        table
    };
    TABLE[square.index()]
}

/// Those of `squares` that touch no other.
#[inline(always)]
pub fn lone(squares: u64) -> u64 {
    let beside = (squares & !LEFT_COLUMN) >> 1 | (squares << 1) & !LEFT_COLUMN;
    squares & !(beside | (beside | squares) << 8 | (beside | squares) >> 8)
}

/// How many of `discs` lie in an unbroken run along an edge from a corner. A corner counts for both
/// of its edges.
#[inline(always)]
pub fn count_anchored(discs: u64) -> u32 {
    static TABLE: [u8; 256] = {
        let (mut table, mut edge) = ([8; 256], 0_u8);
        while edge < u8::MAX {
            table[edge as usize] = (edge.leading_ones() + edge.trailing_ones()) as u8;
            edge += 1;
        }
        table
    };
    edges(discs).into_iter().map(|edge| u32::from(TABLE[usize::from(edge)])).sum()
}

/// Discs of the opponent that can never be turned: those that are safe along all four lines,
/// because the line is full or they lean on the edge or on another such disc.
#[inline(always)]
pub fn stable_opponents(board: Board) -> u64 {
    let empties = board.empties().bits();
    let rim = SIDE_COLUMNS | END_ROWS;
    let row = SIDE_COLUMNS | !spread(empties, 1, !LEFT_COLUMN);
    let column = END_ROWS | !spread(empties, 8, u64::MAX);
    let rising = rim | !spread(empties, 7, !(LEFT_COLUMN << 7));
    let falling = rim | !spread(empties, 9, !LEFT_COLUMN);
    let mut stable = 0;
    loop {
        let safe = |line: u64, step: u32| line | stable << step | stable >> step;
        let more =
            board.opponent & safe(row, 1) & safe(column, 8) & safe(rising, 7) & safe(falling, 9);
        if more == stable {
            return stable;
        }
        stable = more;
    }
}

/// The whole lines through `squares`. A step toward higher bits may land only on `landings`.
#[inline(always)]
fn spread(mut squares: u64, step: u32, mut landings: u64) -> u64 {
    for step in [step, 2 * step, 4 * step] {
        squares |= (squares << step & landings) | (squares & landings) >> step;
        landings &= landings << step;
    }
    squares
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::arbitrary_boards;

    fn ever_turned(board: Board) -> u64 {
        let below = |mv| {
            let next = board.after(mv);
            (board.opponent & next.opponent) | ever_turned(next)
        };
        board.turn().moves().map(below).fold(0, |all, turned| all | turned)
    }

    #[test]
    fn lone_squares_have_no_neighbour_in_their_set() {
        for empties in arbitrary_boards(500).map(Board::empties) {
            let is_lone = |&at: &Square| neighbours(at) & empties.bits() == 0;
            assert_eq!(lone(empties.bits()), empties.iter().filter(is_lone).map(Square::bit).sum());
        }
    }

    #[test]
    fn anchored_discs_are_counted_from_each_corner_along_both_its_edges() {
        let count = |names: &str| {
            count_anchored(names.split(' ').map(|name| name.parse::<Square>().unwrap().bit()).sum())
        };
        assert_eq!(["b1 c1 b2", "a1 b1 d1 a2", "h8 h7 a8"].map(count), [0, 4, 5]);
        assert_eq!(count_anchored(u64::MAX), 32);
    }

    #[test]
    fn no_line_of_play_turns_a_stable_disc() {
        let mut found = 0;
        for board in arbitrary_boards(4_000).filter(|board| board.empties().len() <= 6) {
            assert_eq!(stable_opponents(board) & ever_turned(board), 0, "{board:x?}");
            found += stable_opponents(board).count_ones();
        }
        assert!(found > 1_000);
    }
}
