//! Asking now and then whether a solve may go on.

use core::ops::{Add, Sub};

/// The work that a solver has done.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Effort {
    /// Boards reached by a move on the way to the end.
    pub nodes: u64,
    /// Boards valued by the weights, to order moves or to drop them.
    pub evaluations: u64,
}

impl Effort {
    /// All of it in one unit, of which a fast core does some 30 in a microsecond.
    #[inline(always)]
    pub fn cost(self) -> u64 {
        3 * self.nodes / 2 + 8 * self.evaluations
    }
}

impl Add for Effort {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { nodes: self.nodes + other.nodes, evaluations: self.evaluations + other.evaluations }
    }
}

impl Sub for Effort {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self { nodes: self.nodes - other.nodes, evaluations: self.evaluations - other.evaluations }
    }
}

/// The watch asked for the search to end.
pub struct Stopped;

pub struct Watch<'a> {
    stop: &'a mut dyn FnMut(Effort, u32) -> bool,
    next: u64,
    /// How much of the pass is likely to be done, in 2³²ths.
    pub done: u32,
}

impl<'a> Watch<'a> {
    pub fn new(stop: &'a mut dyn FnMut(Effort, u32) -> bool) -> Self {
        Self { stop, next: 0, done: 0 }
    }

    #[inline(always)]
    pub fn check(&mut self, effort: Effort) -> Result<(), Stopped> {
        if effort.cost() >= self.next { self.check_now(effort) } else { Ok(()) }
    }

    #[inline(always)]
    pub fn check_now(&mut self, effort: Effort) -> Result<(), Stopped> {
        self.next = effort.cost() + 1_000;
        if (self.stop)(effort, self.done) { Err(Stopped) } else { Ok(()) }
    }
}
