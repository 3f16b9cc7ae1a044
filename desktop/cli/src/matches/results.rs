//! Writing down a match as it goes, and summing it up.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, Write};
use std::path::PathBuf;
use std::time::Duration;

use anyhow::Context;
use outflank_core::Color;
use serde_json::json;

use super::Args;
use super::game::Played;
use super::score::{Score, elo};
use crate::output::json_line;

const COLUMNS: [&str; 9] = [
    "game",
    "black_name",
    "white_name",
    "a_color",
    "black_discs",
    "white_discs",
    "a_margin",
    "forfeit",
    "moves",
];

pub struct Results<'a> {
    args: &'a Args,
    seed: u64,
    csv: Option<csv::Writer<File>>,
    transcripts: Option<File>,
    /// Games that finished before an earlier one, so that files list them in order.
    early: BTreeMap<usize, Played>,
    margins: Vec<i32>,
    /// A's, then B's.
    sides: [Side; 2],
}

#[derive(Default)]
struct Side {
    forfeits: usize,
    moves: u32,
    time: Duration,
    longest: Duration,
}

impl Side {
    fn mean_seconds(&self) -> f64 {
        self.time.as_secs_f64() / f64::from(self.moves.max(1))
    }
}

impl<'a> Results<'a> {
    pub fn create(args: &'a Args, seed: u64) -> anyhow::Result<Self> {
        let create =
            |path: &PathBuf| File::create(path).with_context(|| path.display().to_string());
        let mut csv = args.csv.as_ref().map(create).transpose()?.map(csv::Writer::from_writer);
        if let Some(csv) = &mut csv {
            csv.write_record(COLUMNS)?;
        }
        let transcripts = args.transcripts.as_ref().map(create).transpose()?;
        Ok(Self {
            args,
            seed,
            csv,
            transcripts,
            early: BTreeMap::new(),
            margins: Vec::new(),
            sides: Default::default(),
        })
    }

    pub fn add(&mut self, played: Played) -> anyhow::Result<()> {
        self.early.insert(played.fixture.index, played);
        while let Some(played) = self.early.remove(&self.margins.len()) {
            self.record(&played)?;
        }
        Ok(())
    }

    fn record(&mut self, played: &Played) -> anyhow::Result<()> {
        let number = played.fixture.index + 1;
        let a_color = played.fixture.a_color;
        let side_of = |color| usize::from(color != a_color);
        self.margins.push(played.margin());
        for color in Color::BOTH {
            let side = &mut self.sides[side_of(color)];
            for &time in &played.times[color] {
                side.moves += 1;
                side.time += time;
                side.longest = side.longest.max(time);
            }
        }
        let mut forfeit = String::new();
        if let Some((loser, fault)) = &played.forfeit {
            self.sides[side_of(*loser)].forfeits += 1;
            forfeit = format!("{} {fault}", ["A", "B"][side_of(*loser)]);
            writeln!(io::stderr(), "game {number}: {forfeit}; it forfeits the game")?;
        }
        if let Some(file) = &mut self.transcripts {
            writeln!(file, "{}", played.game).context("--transcripts")?;
        }
        if let Some(csv) = &mut self.csv {
            // The letter in front keeps a spreadsheet from taking `--level 3` for a formula.
            let names = [format!("A: {}", self.args.a.name), format!("B: {}", self.args.b.name)];
            let [black, white] = Color::BOTH.map(|color| &names[side_of(color)]);
            let discs = played.game.position().counts();
            let color = a_color.to_string().to_lowercase();
            let moves = played.game.to_string();
            csv.serialize((
                number,
                black,
                white,
                color,
                discs.black,
                discs.white,
                played.margin(),
                forfeit,
                moves,
            ))?;
            csv.flush().context("--csv")?;
        }
        Ok(())
    }

    /// A's wins, draws and losses.
    fn tally(&self) -> [usize; 3] {
        [1, 0, -1].map(|sign| self.margins.iter().filter(|margin| margin.signum() == sign).count())
    }

    pub fn standing(&self) -> String {
        let [wins, draws, losses] = self.tally();
        format!("A won {wins}, drew {draws} and lost {losses}")
    }

    pub fn print(&self) -> anyhow::Result<()> {
        let games = self.margins.len();
        let Score { share, low, high } = Score::of(&self.margins);
        let discs = f64::from(self.margins.iter().sum::<i32>()) / games as f64;
        let sides = [&self.args.a.name, &self.args.b.name].into_iter().zip(&self.sides);
        if self.args.json {
            let [wins, draws, losses] = self.tally();
            let players = sides.map(|(name, side)| {
                json!({
                    "name": name,
                    "seconds_per_move": side.mean_seconds(),
                    "longest_seconds": side.longest.as_secs_f64(),
                    "forfeits": side.forfeits,
                })
            });
            return json_line(&json!({
                "games": games, "wins": wins, "draws": draws, "losses": losses,
                "score": share, "score_low": low, "score_high": high,
                "elo": elo(share), "elo_low": elo(low), "elo_high": elo(high),
                "mean_margin": discs, "seed": self.seed, "players": players.collect::<Vec<_>>(),
            }));
        }
        let mut out = io::stdout().lock();
        for (letter, (name, side)) in ["A", "B"].into_iter().zip(sides) {
            let mean = 1e3 * side.mean_seconds();
            let longest = 1e3 * side.longest.as_secs_f64();
            writeln!(
                out,
                "{letter}: {name}  ({mean:.1} ms a move, at most {longest:.0} ms; forfeits: {})",
                side.forfeits
            )?;
        }
        writeln!(
            out,
            "{} of {games} games, with seed {}. Discs {discs:+.1} a game.",
            self.standing(),
            self.seed
        )?;
        let [elo, elo_low, elo_high] = [share, low, high].map(elo);
        let [share, low, high] = [share, low, high].map(|part| 100.0 * part);
        Ok(writeln!(
            out,
            "Score {share:.1}% ({low:.1} to {high:.1}), Elo {elo:+.0} ({elo_low:+.0} to {elo_high:+.0}), with 95% intervals."
        )?)
    }
}
