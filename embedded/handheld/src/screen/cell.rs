//! One square of the board.

use embedded_graphics_core::draw_target::DrawTarget;
use embedded_graphics_core::pixelcolor::Rgb565;
use embedded_graphics_core::primitives::Rectangle;
use outflank_core::Color;

use super::colors::{BLACK, FELT, GOLD, GRID, OPAQUE, RED, WHITE, mix};

/// A square's side, with the grid line on its right and at its foot.
pub const CELL: usize = 26;
const INNER: usize = CELL - 1;

type Mask = [[u8; CELL]; CELL];

static NOTHING: Mask = [[0; CELL]; CELL];
static DISC: Mask = circle(44);
static DOT: Mask = circle(14);

/// How much of each pixel lies within `radius` quarter-pixels of the centre.
const fn circle(radius: usize) -> Mask {
    let (mut mask, mut sample) = ([[0; CELL]; CELL], 0);
    while sample < 16 * INNER * INNER {
        let (x, y) = (sample % (4 * INNER), sample / (4 * INNER));
        let dx = (2 * x + 1).abs_diff(4 * INNER);
        let dy = (2 * y + 1).abs_diff(4 * INNER);
        if dx * dx + dy * dy <= 4 * radius * radius && mask[y / 4][x / 4] < OPAQUE {
            mask[y / 4][x / 4] += 1;
        }
        sample += 1;
    }
    mask
}

#[derive(Clone, Copy, PartialEq)]
pub enum Cell {
    Empty,
    Playable,
    /// A playable square under the cursor, which shows the mover's colour.
    Cursor(Color),
    Disc(Color),
    LastMove(Color),
}

pub fn face(color: Color) -> Rgb565 {
    if color == Color::Black { BLACK } else { WHITE }
}

impl Cell {
    pub fn draw<D: DrawTarget<Color = Rgb565>>(
        self,
        area: Rectangle,
        display: &mut D,
    ) -> Result<(), D::Error> {
        let (ground, (disc, disc_color), (dot, dot_color)) = match self {
            Self::Empty => (FELT, (&NOTHING, FELT), (&NOTHING, FELT)),
            Self::Playable => (FELT, (&NOTHING, FELT), (&DOT, GOLD)),
            Self::Cursor(color) => (GOLD, (&NOTHING, FELT), (&DOT, face(color))),
            Self::Disc(color) => (FELT, (&DISC, face(color)), (&NOTHING, FELT)),
            Self::LastMove(color) => (FELT, (&DISC, face(color)), (&DOT, RED)),
        };
        let pixel = |x: usize, y: usize| {
            if x == INNER || y == INNER {
                GRID
            } else {
                mix(mix(ground, disc_color, disc[y][x]), dot_color, dot[y][x])
            }
        };
        display.fill_contiguous(&area, (0..CELL).flat_map(|y| (0..CELL).map(move |x| pixel(x, y))))
    }
}
