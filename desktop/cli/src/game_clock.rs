//! Sharing out a game clock, so that it never runs down.

use std::time::Duration;

use outflank_core::Position;

/// Kept back for what the engine cannot see: pipes, scheduling and the controller's rounding.
const RESERVE: Duration = Duration::from_millis(150);

/// One side's clock under Canadian byo-yomi: main time, then periods of so many moves each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameClock {
    left: Duration,
    /// Moves still to make in this period, or 0 during main time.
    moves_left: u32,
    period: Duration,
    period_moves: u32,
}

impl GameClock {
    /// The clock of `time_settings`, or `None` for the settings that mean no limit.
    pub fn new(main: Duration, period: Duration, period_moves: u32) -> Option<Self> {
        let is_unlimited = period_moves == 0 && (main.is_zero() || !period.is_zero());
        let mut clock = Self { left: main, moves_left: 0, period, period_moves };
        clock.charge_main_time(Duration::ZERO);
        (!is_unlimited).then_some(clock)
    }

    /// The clock after `time_left`, which may come without `time_settings`.
    pub fn corrected(clock: Option<Self>, left: Duration, moves_left: u32) -> Self {
        let (period, period_moves) =
            clock.map_or_else(Default::default, |c| (c.period, c.period_moves));
        Self { left, moves_left, period, period_moves }
    }

    /// How long the mover of `position` may think.
    pub fn allowance(&self, position: Position) -> Duration {
        let share = |time: Duration, moves: u32| time.saturating_sub(RESERVE) / moves.max(1);
        // Passes can give one side more than half of the empty squares, so a little is held back.
        let moves_to_end = u32::from(position.board().empties().len()) / 2 + 2;
        let allowance = match (self.moves_left, self.period_moves) {
            (0, 0) => share(self.left, moves_to_end),
            (0, moves) => share(self.left, moves_to_end).max(share(self.period, moves)),
            (moves, _) => share(self.left, moves.min(moves_to_end)),
        };
        allowance * 9 / 10
    }

    pub fn charge(&mut self, spent: Duration) {
        match self.moves_left {
            0 => self.charge_main_time(spent),
            1 => self.begin_period(),
            _ => {
                self.left = self.left.saturating_sub(spent);
                self.moves_left -= 1;
            }
        }
    }

    fn begin_period(&mut self) {
        self.left = self.period;
        self.moves_left = self.period_moves;
    }

    fn charge_main_time(&mut self, spent: Duration) {
        let overtime = spent.saturating_sub(self.left);
        self.left = self.left.saturating_sub(spent);
        if self.left.is_zero() && self.period_moves > 0 {
            self.begin_period();
            if !overtime.is_zero() {
                self.charge(overtime);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use outflank_core::Game;

    use super::*;

    const SECOND: Duration = Duration::from_secs(1);

    #[test]
    fn a_side_that_makes_every_move_still_has_time_left() {
        let game: Game = "f5d6c3d3c4f4c5b3c2e3g3b5b4c6e2a3a4a5d7c1d2e6e7d1c7a2b2e1a6a7f1f2a1b1g2g1\
                          h4g4h1h2f6f7f3b6h3h5b7g5g6g8g7h8h7h6b8c8d8e8f8"
            .parse()
            .unwrap();
        for (main, period, moves) in [(1, 0, 0), (300, 0, 0), (0, 1, 1), (5, 10, 5)] {
            let mut clock = GameClock::new(main * SECOND, period * SECOND, moves).unwrap();
            for ply in game.plies() {
                let allowance = clock.allowance(ply.position);
                let overtime = if clock.moves_left == 0 { clock.period } else { Duration::ZERO };
                assert!(allowance < clock.left + overtime, "{clock:?}");
                clock.charge(allowance);
            }
        }
    }

    #[test]
    fn the_first_move_gets_a_fair_share() {
        let clock = GameClock::new(320 * SECOND, Duration::ZERO, 0).unwrap();
        assert_eq!(clock.allowance(Position::START).as_secs(), 8);
    }

    #[test]
    fn a_period_without_moves_means_no_limit() {
        assert_eq!(GameClock::new(Duration::ZERO, SECOND, 0), None);
    }
}
