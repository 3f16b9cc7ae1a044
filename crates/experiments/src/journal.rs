//! The file that keeps the games of one run, for it to go on after Ctrl-C or a crash.
//!
//! It has a line of JSON for its header, and one for each game. It is only ever added to.

use std::collections::BTreeMap;
use std::fs::{self, File, TryLockError};
use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use outflank_arena::{Fixture, Forfeit, Played};
use outflank_core::{ByColor, Color, Game, Move};
use serde::{Deserialize, Serialize};

use crate::fingerprint::Fingerprint;

const VERSION: u32 = 2;
const MAX_HEADER_BYTES: u64 = 1 << 10;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Header {
    version: u32,
    pub seed: u64,
    /// Version 1 has none.
    pub fingerprint: Option<Fingerprint>,
}

impl Header {
    pub fn new(seed: u64, fingerprint: Fingerprint) -> Self {
        Self { version: VERSION, seed, fingerprint: Some(fingerprint) }
    }
}

#[derive(Debug, Serialize, Deserialize)]
pub struct GameLine {
    pub pairing: usize,
    pub index: usize,
    /// From the start, passes included.
    moves: Vec<Move>,
    /// Whether it was Black who forfeited, and why.
    forfeit: Option<(bool, String)>,
    /// Of Black's moves and of White's.
    microseconds: [Vec<u64>; 2],
}

impl GameLine {
    fn of(pairing: usize, Played { fixture, game, forfeit, times }: &Played) -> Self {
        let micros = |color| times[color].iter().map(|time| time.as_micros() as u64).collect();
        Self {
            pairing,
            index: fixture.index,
            moves: game.moves().to_vec(),
            forfeit: forfeit.as_ref().map(|(by, why)| (*by == Color::Black, why.to_string())),
            microseconds: Color::BOTH.map(micros),
        }
    }

    /// The game, unless it is not a whole one from the fixture's opening.
    pub fn replay(self, fixture: &Fixture) -> Option<Played> {
        let mut game = Game::new(fixture.opening.start());
        self.moves.iter().try_for_each(|&mv| game.play(mv)).ok()?;
        let is_sound = game.moves().starts_with(fixture.opening.moves())
            && (self.forfeit.is_some() || game.position().is_over());
        let forfeit = (self.forfeit)
            .map(|(is_black, why)| (Color::BOTH[usize::from(!is_black)], Forfeit::Broken(why)));
        let times = ByColor::from_fn(|color| {
            self.microseconds[color as usize].iter().copied().map(Duration::from_micros).collect()
        });
        is_sound.then(|| Played { fixture: fixture.clone(), game, forfeit, times })
    }
}

/// It is locked while it is open, so that no two runs share it.
#[derive(Debug)]
pub struct Journal {
    pub path: PathBuf,
    pub header: Header,
    file: File,
}

impl Journal {
    pub fn create(path: PathBuf, header: Header) -> io::Result<Self> {
        let mut file = File::create_new(&path)?;
        let text = serde_json::to_vec(&header)?;
        match file.try_lock().map_err(io::Error::from).and_then(|()| file.write_all(&text)) {
            Ok(()) => Ok(Self { path, header, file }),
            Err(error) => fs::remove_file(path).and(Err(error)),
        }
    }

    /// With its games, each once and in order. A line that was cut short or damaged is left out.
    pub fn open(path: &Path) -> io::Result<(Self, Vec<GameLine>)> {
        let file = File::options().read(true).append(true).open(path)?;
        file.try_lock().map_err(|error| match error {
            TryLockError::WouldBlock => io::Error::new(io::ErrorKind::WouldBlock, "it is running"),
            TryLockError::Error(error) => error,
        })?;
        let (mut reader, mut first) = (BufReader::new(&file), Vec::new());
        reader.by_ref().take(MAX_HEADER_BYTES).read_until(b'\n', &mut first)?;
        let header = match serde_json::from_slice(&first) {
            Ok(header @ Header { version: 1..=VERSION, .. }) => header,
            Ok(_) => return Err(io::Error::other("it is from a newer Outflank")),
            Err(_) => return Err(io::Error::other("it is not the journal of an experiment")),
        };
        let mut games = BTreeMap::new();
        for line in reader.split(b'\n') {
            let game = serde_json::from_slice::<GameLine>(&line?).ok();
            games.extend(game.map(|game| ((game.pairing, game.index), game)));
        }
        Ok((Self { path: path.into(), header, file }, games.into_values().collect()))
    }

    pub fn add(&mut self, pairing: usize, played: &Played) -> io::Result<()> {
        // Each line begins with its break, so that one which was cut short costs only itself.
        let line = serde_json::to_string(&GameLine::of(pairing, played))?;
        self.file.write_all(format!("\n{line}").as_bytes())
    }

    /// Some file systems do not say that they are full until this is done.
    pub fn sync(&self) -> io::Result<()> {
        self.file.sync_data()
    }

    pub fn delete(self) -> io::Result<()> {
        fs::remove_file(self.path)
    }
}
