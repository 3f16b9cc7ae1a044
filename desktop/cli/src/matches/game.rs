//! One game of a match.

use std::time::{Duration, Instant};

use outflank_core::{ByColor, Color, Command, Ending, Game, Referee, Seat, Status};

use super::player::{Fault, Player};

#[derive(Clone, Copy)]
pub struct Fixture {
    /// Counted from 0. Each even game shares its opening with the next.
    pub index: usize,
    pub a_color: Color,
    pub seed: u64,
    pub move_limit: Duration,
}

pub struct Played {
    pub fixture: Fixture,
    pub game: Game,
    pub forfeit: Option<(Color, Fault)>,
    /// How long each side took over each of its moves.
    pub times: ByColor<Vec<Duration>>,
}

impl Fixture {
    pub fn play(self, opening: &Game, [a, b]: &mut [Box<dyn Player>; 2]) -> Played {
        let (black, white) = if self.a_color == Color::Black { (a, b) } else { (b, a) };
        let mut played = Played {
            fixture: self,
            game: opening.clone(),
            forfeit: None,
            times: ByColor::default(),
        };
        played.forfeit = played.run(&mut ByColor { black, white }).err();
        played
    }
}

impl Played {
    fn run(&mut self, players: &mut ByColor<&mut Box<dyn Player>>) -> Result<(), (Color, Fault)> {
        let Fixture { seed, move_limit, .. } = self.fixture;
        for color in Color::BOTH {
            let (player, blame) = (&mut players[color], |fault| (color, fault));
            player.begin(seed << 1 | color as u64, move_limit).map_err(blame)?;
            for ply in self.game.plies() {
                ply.mv
                    .square()
                    .map_or(Ok(()), |at| player.observe(ply.position.mover(), at))
                    .map_err(blame)?;
            }
        }
        // The referee's clock runs only while a player thinks.
        let mut now = Duration::ZERO;
        let seats = ByColor::from_fn(|_| Seat::Engine);
        let mut referee = Referee::new(self.game.clone(), seats, Some(move_limit), now);
        while let status @ (Status::Engine(_) | Status::Passing(_)) = referee.status() {
            let Status::Engine(request) = status else {
                referee.apply(Command::Pass, now).expect("the pass is forced");
                continue;
            };
            let (mover, started) = (request.position.mover(), Instant::now());
            let square = players[mover].choose(request.position).map_err(|fault| (mover, fault))?;
            now += *self.times[mover].push_mut(started.elapsed());
            referee.apply(Command::Answer(request.ticket, square), now).map_err(|refused| {
                (
                    mover,
                    match referee.status() {
                        Status::Over(outcome) if outcome.ending == Ending::OutOfTime => {
                            format!("took longer than {}", humantime::format_duration(move_limit))
                        }
                        _ => format!("played {square}, which is illegal: {refused}"),
                    },
                )
            })?;
            self.game.clone_from(referee.game());
            if !self.game.position().is_over() {
                players[!mover].observe(mover, square).map_err(|fault| (!mover, fault))?;
            }
        }
        Ok(())
    }

    /// A's final margin. A forfeit counts as losing every disc.
    pub fn margin(&self) -> i32 {
        let a = self.fixture.a_color;
        match self.forfeit {
            Some((loser, _)) if loser == a => -64,
            Some(_) => 64,
            None => 2 * i32::from(self.game.position().score()[a]) - 64,
        }
    }
}
