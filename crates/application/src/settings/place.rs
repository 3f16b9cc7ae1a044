//! The document `window.json`: where the user was, so that the window opens there again.

use std::collections::BTreeMap;

use outflank_core::{Color, Game, Position, Symmetry};
use outflank_library::Document;
use serde::{Deserialize, Serialize};

use crate::action::{OpeningsPage, Tab};
use crate::coach::Idea;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Place {
    pub tab: Tab,
    /// The window's width and height.
    pub size: Option<[u16; 2]>,
    pub symmetry: Option<Symmetry>,
    pub shows_numbers: bool,
    /// Whether the study goes without the engine's values.
    pub is_analysis_off: bool,
    /// The moves that lead to the position on show in the study, and in the explorer.
    pub study: Line,
    pub explorer: Line,
    pub explorer_page: OpeningsPage,
    /// The side that openings are learnt for.
    pub side: Option<Color>,
    pub problems: Option<ProblemFile>,
    pub puzzles: Option<SetInHand>,
    /// The line that starts the user's bot.
    pub bot: String,
}

impl Document for Place {}

/// A file of problems, and how far the user has got in it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct ProblemFile {
    pub path: String,
    pub is_on_show: bool,
    pub selected: usize,
    /// Whether each that has been tried was solved without a slip.
    pub results: BTreeMap<usize, bool>,
}

/// A set of puzzles that is under way.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SetInHand {
    pub kind: SetKind,
    pub index: usize,
    /// Where the puzzle on show begins, unless it is still being made.
    pub position: Option<Position>,
    /// Whether each that has been tried was solved without a slip.
    pub results: BTreeMap<usize, bool>,
    pub first_rating: u16,
}

/// The sets that nothing else remembers.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum SetKind {
    Linked,
    Chapter(Idea),
    Rated(Option<Idea>),
    Endgames { empties: u8, seed: u64 },
}

/// The moves that a game has played, as a transcript.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Line(String);

impl Line {
    pub fn of(game: &Game) -> Self {
        Self(game.to_string())
    }

    pub fn game(&self) -> Option<Game> {
        self.0.parse().ok()
    }
}
