//! One game of a match.

use std::time::{Duration, Instant};

use outflank_core::{ByColor, Color, Command, Game, Referee, Seat, Status};

use super::player::{Forfeit, Player};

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
    pub forfeit: Option<(Color, Forfeit)>,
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
        let mut players = ByColor { black, white };
        played.forfeit = played.run(&mut players).err();
        if let Some((loser, _)) = played.forfeit {
            players[loser].recover();
        }
        played
    }
}

impl Played {
    fn run(&mut self, players: &mut ByColor<&mut Box<dyn Player>>) -> Result<(), (Color, Forfeit)> {
        let Fixture { seed, move_limit, .. } = self.fixture;
        for color in Color::BOTH {
            let (player, blame) = (&mut players[color], |fault| (color, fault));
            player.begin(seed << 1 | color as u64, move_limit).map_err(blame)?;
            for ply in self.game.plies() {
                if let Some(square) = ply.mv.square() {
                    player.observe(ply.position.mover(), square).map_err(blame)?;
                }
            }
        }
        // The referee's clock runs only while a player thinks.
        let mut now = Duration::ZERO;
        let seats = ByColor::from_fn(|_| Seat::Engine);
        let mut referee = Referee::new(self.game.clone(), seats, Some(move_limit), now);
        loop {
            let request = match referee.status() {
                Status::Engine(request) => request,
                Status::Passing(_) => {
                    referee.apply(Command::Pass, now).expect("the pass is forced");
                    continue;
                }
                Status::Human(_) | Status::Over(_) => return Ok(()),
            };
            let (mover, started) = (request.position.mover(), Instant::now());
            let choice = players[mover].choose(request.position);
            let time = started.elapsed();
            self.times[mover].push(time);
            let square = choice.map_err(|why| (mover, why))?;
            now += time;
            if let Err(refused) = referee.apply(Command::Answer(request.ticket, square), now) {
                let why = if time >= move_limit {
                    format!("took longer than {}", humantime::format_duration(move_limit))
                } else {
                    format!("played {square}, which is illegal: {refused}")
                };
                return Err((mover, why));
            }
            self.game.clone_from(referee.game());
            if !self.game.position().is_over() {
                players[!mover].observe(mover, square).map_err(|why| (!mover, why))?;
            }
        }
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
