//! The tree as a picture. Each move gets a share of its parent's width in proportion to its visits.

use iced::widget::canvas::{self, Frame, Geometry, Path, Stroke, Text};
use iced::{Point, Rectangle, Renderer, Theme, alignment, mouse};
use outflank_core::{Candidate, Color, Move};

use super::experiment::Experiment;
use crate::board::face;
use crate::look::{self, GOLD};

/// Rows below the root. A longer path adds its own.
const DEPTH: usize = 5;
/// In pixels. A narrower subtree is left out unless the iteration passes through it.
const NARROWEST: f32 = 2.5;
const NAMED_RADIUS: f32 = 9.0;

pub struct Tree<'a>(pub &'a Experiment);

#[derive(Clone, Copy)]
struct Place<'a> {
    left: f32,
    width: f32,
    depth: usize,
    /// The side that moves next.
    mover: Color,
    /// The rest of the iteration's path, if it passes through here.
    path: Option<&'a [Move]>,
}

struct Painter {
    frame: Frame,
    rows: usize,
}

impl<M> canvas::Program<M> for Tree<'_> {
    type State = ();

    fn draw(
        &self,
        (): &(),
        renderer: &Renderer,
        theme: &Theme,
        bounds: Rectangle,
        _: mouse::Cursor,
    ) -> Vec<Geometry> {
        let (search, path) = (&self.0.search, self.0.path_shown());
        let mut painter =
            Painter { frame: Frame::new(renderer, bounds.size()), rows: DEPTH.max(path.len()) + 1 };
        let ground = Path::rounded_rectangle(Point::ORIGIN, bounds.size(), 8.0.into());
        painter.frame.fill(&ground, look::colors(theme).felt);
        let root = Place {
            left: 6.0,
            width: bounds.width - 12.0,
            depth: 0,
            mover: search.root().mover(),
            path: self.0.phase.map(|_| path),
        };
        painter.branches(root, search.candidates());
        painter.node(root, None);
        vec![painter.frame.into_geometry()]
    }
}

impl Painter {
    fn row_height(&self) -> f32 {
        self.frame.height() / self.rows as f32
    }

    fn centre(&self, place: Place<'_>) -> Point {
        Point::new(place.left + place.width / 2.0, (place.depth as f32 + 0.5) * self.row_height())
    }

    fn branches<'a>(
        &mut self,
        parent: Place<'_>,
        moves: impl Iterator<Item = Candidate<'a>> + Clone,
    ) {
        let path_through = |node: &Candidate<'_>| parent.path?.strip_prefix(&[node.mv()]);
        let weight =
            |node: &Candidate<'_>| node.visits().max(path_through(node).is_some().into()) as f32;
        let total = moves.clone().map(|node| weight(&node)).sum::<f32>().max(1.0);
        let mut left = parent.left;
        for node in moves {
            let width = parent.width * weight(&node) / total;
            let path = path_through(&node);
            let place = Place { left, width, depth: parent.depth + 1, mover: !parent.mover, path };
            left += width;
            if path.is_some() || width >= NARROWEST && place.depth <= DEPTH {
                let (thickness, paint) = if path.is_some() {
                    (2.5, GOLD)
                } else {
                    (1.0, iced::Color::WHITE.scale_alpha(0.4))
                };
                let line = Path::line(self.centre(parent), self.centre(place));
                self.frame.stroke(&line, Stroke::default().with_width(thickness).with_color(paint));
                self.branches(place, node.replies());
                self.node(place, Some(node.mv()));
            }
        }
    }

    fn node(&mut self, place: Place<'_>, mv: Option<Move>) {
        let position = self.centre(place);
        let room = (0.42 * self.row_height()).min(12.0);
        let radius = if place.path.is_some() {
            room
        } else {
            (0.45 * place.width).clamp(1.2, room.max(1.2))
        };
        if place.path.is_some() {
            self.frame.fill(&Path::circle(position, radius + 2.0), GOLD);
        }
        let paint = if mv.is_some() { face(!place.mover) } else { iced::color!(0x8fd0b0) };
        self.frame.fill(&Path::circle(position, radius), paint);
        if let Some(mv) = mv.filter(|_| radius >= NAMED_RADIUS) {
            self.frame.fill_text(Text {
                content: mv.square().map_or("–".into(), |square| square.to_string()),
                position,
                color: face(place.mover),
                size: (radius + 1.0).into(),
                font: look::BOLD,
                align_x: alignment::Horizontal::Center.into(),
                align_y: alignment::Vertical::Center,
                ..Text::default()
            });
        }
    }
}
