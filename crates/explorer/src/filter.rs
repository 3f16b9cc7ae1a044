//! Which games count.

use std::str::FromStr;

use outflank_core::Color;

/// Which games of an archive count. By default all do.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Filter {
    /// Parts of a player's name, in any order, whatever their case and accents, or a whole name in
    /// quotation marks. Blank for anyone.
    pub player: String,
    /// The side that this player had or, if none is named, the side that the owner of the games had.
    pub color: Option<Color>,
    /// When it was played. A game without a date is in no year.
    pub years: Option<Years>,
}

/// A year or a span of years: `2024`, `1990-1999`, `2020-` or `-1989`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Years {
    first: u16,
    last: u16,
}

/// The text was neither a year nor a span of years.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("years are written 2024, 1990-1999, 2020- or -1989")]
pub struct NotYears;

impl Years {
    pub(crate) fn contains(self, year: u16) -> bool {
        (self.first..=self.last).contains(&year)
    }
}

impl FromStr for Years {
    type Err = NotYears;

    fn from_str(text: &str) -> Result<Self, NotYears> {
        // Chinese keyboards type wide digits and dashes.
        let text = outflank_records::plain_characters(text).replace("..", "-");
        let (first, last) = text.split_once(['-', '–', '—', '~']).unwrap_or((&text, &text));
        let year = |text: &str| match text.trim() {
            "" => Ok(None),
            digits => as_year(digits).map(Some).ok_or(NotYears),
        };
        let [one, other] = match (year(first)?, year(last)?) {
            (None, None) => return Err(NotYears),
            (first, last) => [first.unwrap_or(u16::MIN), last.unwrap_or(u16::MAX)],
        };
        Ok(Self { first: one.min(other), last: one.max(other) })
    }
}

/// The year of a date in any spelling.
pub(crate) fn year_in(date: &str) -> Option<u16> {
    date.split(|c: char| !c.is_ascii_digit()).find_map(as_year)
}

fn as_year(digits: &str) -> Option<u16> {
    digits.parse().ok().filter(|year| (1_000..=9_999).contains(year))
}
