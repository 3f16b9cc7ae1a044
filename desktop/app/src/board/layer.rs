//! A part of the board that is painted again only when it changes.

use std::cell::RefCell;

use iced::widget::canvas::{Cache, Frame, Geometry};
use iced::{Rectangle, Renderer};

/// `T` is all that decides how it looks, apart from its bounds.
pub struct Layer<T> {
    painted: RefCell<Option<T>>,
    cache: Cache,
}

impl<T: PartialEq> Layer<T> {
    pub fn draw(
        &self,
        renderer: &Renderer,
        bounds: Rectangle,
        wanted: T,
        paint: impl FnOnce(&mut Frame, &T),
    ) -> Geometry {
        let mut painted = self.painted.borrow_mut();
        if painted.as_ref() != Some(&wanted) {
            self.cache.clear();
        }
        let wanted = painted.insert(wanted);
        self.cache.draw_with_bounds(renderer, bounds, |frame| paint(frame, wanted))
    }
}

impl<T> Default for Layer<T> {
    fn default() -> Self {
        Self { painted: RefCell::default(), cache: Cache::default() }
    }
}
