//! The choices that begin a game.

use std::time::Duration;

use outflank_core::{ByColor, Color, Level, Plan, Seat};
use outflank_engine::Settings;
use serde::{Deserialize, Serialize};

pub const MOVE_LIMIT: Duration = Duration::from_secs(60);
/// Keeps the engine well inside [`MOVE_LIMIT`], however slow the machine.
const LONGEST_THOUGHT: Duration = Duration::from_secs(50);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub struct Setup {
    pub players: Players,
    pub engine: Opponent,
    pub level: StoredLevel,
    pub move_limit: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Players {
    #[default]
    HumanBlack,
    HumanWhite,
    TwoHumans,
    TwoEngines,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Opponent {
    #[default]
    Classic,
    Textbook100,
    Textbook1000,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct StoredLevel(pub Level);

impl Setup {
    pub fn seats(self) -> ByColor<Seat> {
        ByColor::from_fn(|color| match (self.players, color) {
            (Players::HumanBlack, Color::Black)
            | (Players::HumanWhite, Color::White)
            | (Players::TwoHumans, _) => Seat::Human,
            _ => Seat::Engine,
        })
    }

    pub fn limit(self) -> Option<Duration> {
        self.move_limit.then_some(MOVE_LIMIT)
    }

    pub fn has_level(self) -> bool {
        self.engine == Opponent::Classic
    }

    pub fn settings(self, seed: u64) -> Settings {
        let mut settings = Settings::new(match self.engine {
            Opponent::Classic => Plan::classic(self.level.0),
            Opponent::Textbook100 => Plan::TEXTBOOK_100,
            Opponent::Textbook1000 => Plan::TEXTBOOK_1000,
        });
        settings.plan.budget = settings.plan.budget.capped(LONGEST_THOUGHT);
        settings.seed = seed;
        settings
    }
}

impl Default for StoredLevel {
    fn default() -> Self {
        Self(Level::DEFAULT)
    }
}

impl TryFrom<u8> for StoredLevel {
    type Error = &'static str;

    fn try_from(number: u8) -> Result<Self, Self::Error> {
        Level::new(number).map(Self).ok_or("a level is from 1 to 10")
    }
}

impl From<StoredLevel> for u8 {
    fn from(level: StoredLevel) -> Self {
        level.0.number()
    }
}
