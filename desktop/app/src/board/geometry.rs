//! Where the squares lie on the canvas.

use iced::{Point, Rectangle, Size, Vector};
use outflank_core::{Square, Symmetry};

/// The frame that carries the coordinates, in squares.
const FRAME: f32 = 0.42;

/// The largest board that fits a canvas, centred, with its lines on whole pixels.
#[derive(Clone, Copy)]
pub struct Layout {
    corner: Point,
    pub cell: f32,
    symmetry: Symmetry,
}

impl Layout {
    pub fn new(canvas: Size) -> Self {
        let cell = (canvas.width.min(canvas.height) / (8.0 + 2.0 * FRAME)).floor().max(1.0);
        let inset = |length: f32| (length / 2.0 - 4.0 * cell).round();
        let corner = Point::new(inset(canvas.width), inset(canvas.height));
        Self { corner, cell, symmetry: Symmetry::ALL[0] }
    }

    pub fn turned(self, symmetry: Symmetry) -> Self {
        Self { symmetry, ..self }
    }

    /// The point that many squares from the top left corner.
    pub fn point(self, columns: f32, rows: f32) -> Point {
        self.corner + Vector::new(columns, rows) * self.cell
    }

    pub fn centre(self, square: Square) -> Point {
        let square = self.symmetry.square(square);
        self.point(f32::from(square.column()) + 0.5, f32::from(square.row()) + 0.5)
    }

    pub fn square(self, square: Square) -> Rectangle {
        Rectangle::new(self.centre(square), Size::ZERO).expand(self.cell / 2.0)
    }

    pub fn felt(self) -> Rectangle {
        Rectangle::new(self.corner, Size::new(8.0 * self.cell, 8.0 * self.cell))
    }

    pub fn frame(self) -> Rectangle {
        self.felt().expand((FRAME * self.cell).floor())
    }

    pub fn square_at(self, point: Point) -> Option<Square> {
        let offset = (point - self.corner) * self.cell.recip();
        let shown = Square::at(offset.x as u8, offset.y as u8)?;
        self.felt().contains(point).then(|| self.symmetry.inverse().square(shown))
    }
}
