//! `outflank games`: the games that are kept.

use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use anyhow::{Context, bail, ensure};
use clap::{Subcommand, ValueEnum};
use outflank_application::coach::accuracy;
use outflank_core::{Color, Opening};
use outflank_library::{Cause, Error, GameId, Library, Opponent, PlayerResult, Query, StoredGame};
use outflank_records::{GameResult, printable, printable_json};
use outflank_system::Folder;
use serde_json::{Value, json};

use crate::input::Input;
use crate::{kept, output};

/// Lists your games, newest first
///
/// Every game that you play is kept in your data folder, or under OUTFLANK_HOME. Continue one with
/// `play --kept`, review it with `review --kept`, and export its file with `convert`.
#[derive(clap::Args)]
#[command(args_conflicts_with_subcommands = true)]
pub struct Args {
    #[command(subcommand)]
    change: Option<Change>,
    /// Only the games with these words in their names, event, date or opening, or with these first moves
    #[arg(long, value_name = "TEXT", default_value = "", hide_default_value = true)]
    search: String,
    /// Prints one JSON object for each game
    #[arg(long)]
    json: bool,
}

#[derive(Subcommand)]
enum Change {
    /// Keeps the games in the input, and prints their ids. An exported library is taken in whole
    #[command(mut_arg("words", |input| input.required(true)))]
    Add {
        #[command(flatten)]
        input: Input,
        /// The side that was yours
        #[arg(long, ignore_case = true)]
        mine: Option<Side>,
    },
    /// Writes your games, level, practice and repertoires to one file, for `add` or the web app
    Export {
        /// The file to write, such as library.json
        file: PathBuf,
    },
    /// Takes a game out of the list
    Delete {
        /// Its id, or its number in the list
        game: String,
    },
    /// Brings back a game that was deleted in the last 30 days
    Restore {
        /// Its id
        id: GameId,
    },
}

#[derive(Clone, Copy, Debug, ValueEnum)]
pub enum Side {
    Black,
    White,
}

impl From<Side> for Color {
    fn from(side: Side) -> Self {
        Self::BOTH[side as usize]
    }
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let library = outflank_system::library();
    match &args.change {
        None => list(&library, args),
        Some(Change::Add { input, mine }) => add(&library, input, mine.map(Color::from)),
        Some(Change::Export { file }) => export(&library, file),
        Some(Change::Delete { game }) => {
            let game = kept::find(&library, game)?;
            library.delete(game.id(), SystemTime::now())?;
            let undo = format!("outflank games restore {}", game.id());
            Ok(writeln!(io::stdout(), "Deleted. To undo: {}", printable(&undo))?)
        }
        Some(Change::Restore { id }) => match library.restore(id, SystemTime::now()) {
            Err(Error { cause: Cause::NotFound, .. }) => bail!("no deleted game has the id {id}"),
            Ok(new) if new != *id => Ok(writeln!(io::stdout(), "Restored as {new}")?),
            restored => Ok(restored.map(drop)?),
        },
    }
}

/// A game that is there already is not added again, but takes the side if it can.
fn add(library: &Library, input: &Input, mine: Option<Color>) -> anyhow::Result<()> {
    if let Some(backup) = input.backup()? {
        let count = library.import(backup, SystemTime::now())?;
        output::note(format_args!("the library has been taken in; new games: {count}"));
        return Ok(());
    }
    let mut records = Vec::new();
    let read = input.with_paths(Folder::games_of).for_each_game(|number, record| {
        match record.game.moves() {
            [] => output::note(format_args!("game {number} has no moves, and is not kept")),
            _ => records.push(record),
        }
        Ok(())
    });
    let take_side = |game: &mut StoredGame| {
        game.change_side(mine.or(game.mine()));
        if mine.is_some_and(|mine| game.mine() != Some(mine)) {
            output::note(format_args!("{} was played here, so it keeps its side", game.id()));
        }
    };
    if !records.is_empty() {
        let ids = library.add(records, SystemTime::now(), take_side)?;
        // A reader who has gone is no failure: the games are kept.
        drop(
            ids.iter().try_for_each(|id| writeln!(io::stdout(), "{}", printable(&id.to_string()))),
        );
    }
    read
}

fn export(library: &Library, file: &Path) -> anyhow::Result<()> {
    let listing = library.list()?;
    let text = library.export(&listing.games, None)?;
    outflank_records::save(file, &text).with_context(|| file.display().to_string())?;
    listing.unreadable.iter().for_each(output::error);
    ensure!(listing.unreadable.is_empty(), "some games could not be read, and are left out");
    Ok(())
}

fn list(library: &Library, args: &Args) -> anyhow::Result<()> {
    let listing = library.list()?;
    let query = Query::new(&args.search);
    let mut found =
        (1..).zip(&listing.games).filter(|(_, game)| query.matches(game, library)).peekable();
    let mut out = BufWriter::new(io::stdout().lock());
    match (found.peek(), args.json) {
        (None, false) => {
            output::note(format_args!("no game was found in {}", library.store().location("games")))
        }
        (Some(_), false) => writeln!(
            out,
            "{:>5}  {:<24}  {:<16}  {:<11}  Black - White",
            "", "id", "begun", "result"
        )?,
        (_, true) => {}
    }
    for (number, game) in found {
        if args.json {
            writeln!(out, "{}", printable_json(&to_json(library, number, game).to_string()))?;
        } else {
            let [black, white] = Color::BOTH.map(|side| name(game, side));
            let (id, time, result) = (game.id(), library.local_time(game).join(" "), result(game));
            let opening = Opening::latest(&game.record().game).map(Opening::name);
            let opening = opening.map(|name| format!(" ({name})")).unwrap_or_default();
            let line =
                format!("{number:>5}  {id:<24}  {time}  {result:<11}  {black} - {white}{opening}");
            writeln!(out, "{}", printable(&line))?;
        }
    }
    out.flush()?;
    listing.unreadable.iter().for_each(output::error);
    let bad = listing.unreadable.len();
    ensure!(bad == 0, "{bad} of {} files could not be read", bad + listing.games.len());
    Ok(())
}

fn name(game: &StoredGame, side: Color) -> &str {
    let unnamed = if game.mine() == Some(side) { "me" } else { "?" };
    game.record().players[side].as_deref().unwrap_or(unnamed)
}

fn outcome(game: &StoredGame) -> Option<&'static str> {
    game.result().map(|result| match result {
        PlayerResult::Won => "won",
        PlayerResult::Drawn => "drawn",
        PlayerResult::Lost => "lost",
    })
}

fn result(game: &StoredGame) -> String {
    match (game.record().final_result().map(GameResult::to_notation), outcome(game)) {
        (Some(result), Some(outcome)) => format!("{outcome} {result}"),
        (Some(result), None) => result,
        (None, _) => "unfinished".into(),
    }
}

fn to_json(library: &Library, number: usize, game: &StoredGame) -> Value {
    let (engine, level) = match game.opponent() {
        Opponent::Person => (None, None),
        Opponent::Matched(level) | Opponent::Strong(level) => (Some("strong"), Some(level)),
        Opponent::Classic(level) => (Some("classic"), Some(level)),
        Opponent::Bot => (Some("bot"), None),
        Opponent::Custom => (Some("custom"), None),
    };
    let (record, review) = (game.record(), game.review());
    let own_accuracy = game.mine().and_then(|mine| accuracy(&record.game, &review, mine));
    json!({
        "number": number,
        "id": game.id().to_string(),
        "file": library.location(game.id()),
        "time": game.utc_time(),
        "start": record.game.start().to_string(),
        "moves": record.game.placed().map(|square| square.to_string()).collect::<String>(),
        "seconds": outflank_application::settings::kept_seconds(game),
        "black_name": record.players.black,
        "white_name": record.players.white,
        "event": record.event,
        "date": record.date,
        "result": record.final_result().map(GameResult::to_notation),
        "opening": Opening::latest(&record.game).map(Opening::name),
        "mine": game.mine().map(|color| color.to_string().to_lowercase()),
        "outcome": outcome(game),
        "engine": engine,
        "level": level.map(|level| level.to_f64()),
        "matched": matches!(game.opponent(), Opponent::Matched(_)),
        "helped": game.is_helped(),
        "reviewed": review.moves().len(),
        "accuracy": own_accuracy.map(|percent| (100.0 * percent).round() / 100.0),
    })
}
