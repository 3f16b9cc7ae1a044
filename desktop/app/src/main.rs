//! Outflank's desktop app. It draws what `outflank-application` shows, and carries out its effects.

#![cfg_attr(not(test), windows_subsystem = "windows")]

mod app;
mod board;
mod chart;
mod console;
mod dialogs;
mod display;
mod focus;
mod hands;
mod keymap;
mod keys;
mod look;
mod message;
mod move_list;
mod note;
mod picker;
mod screens;
mod speaker;
#[cfg(test)]
mod tests;
mod variations;
mod widgets;

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::{Duration, Instant, SystemTime};

use clap::Parser;
use iced::futures::channel::mpsc;
use iced::widget::operation;
use iced::{Size, Task, system, window};
use outflank_application::{Action, Application, Now};
use outflank_engine::SharedBook;
use outflank_library::Library;
use outflank_records::Link;
use outflank_system::{Folder, Workers};

use crate::app::App;
use crate::message::Message;
use crate::speaker::Speaker;

const SMALLEST_WINDOW: Size = Size::new(800.0, 600.0);
/// That of the largest screens, should the remembered size have been damaged.
const LARGEST_WINDOW: Size = Size::new(7680.0, 4320.0);
const LICENSE: &str = concat!(
    "Outflank is under the MIT licence below or the Apache License 2.0, as you choose.\n\n",
    include_str!("../LICENSE-MIT"),
    "\n",
    include_str!("../assets/OFL.txt"),
    "\n",
    include_str!("../assets/LUCIDE.txt"),
);

/// Reversi (Othello) against Monte Carlo tree search.
///
/// Settings and games are kept in the folder that OUTFLANK_HOME names, or else in the system's
/// folders for settings and data.
#[derive(Parser)]
#[command(version)]
struct Args {
    /// A game file to study, or a link
    file: Option<PathBuf>,
    /// Begins a game against your bot, such as 'codingame:python3 my_bot.py'
    #[arg(long, value_name = "COMMAND", conflicts_with = "file")]
    opponent: Option<String>,
    /// Makes the engine's play in each new game repeatable
    #[arg(long, value_name = "N")]
    seed: Option<u32>,
    /// Prints the licences of the program, its fonts and its icons
    #[arg(long, alias = "licence", exclusive = true)]
    license: bool,
}

fn main() -> ExitCode {
    let args = Args::try_parse().unwrap_or_else(|usage| {
        console::join();
        usage.exit()
    });
    if args.license {
        console::join();
        // There is no one to tell if the output has been closed.
        drop(io::stdout().write_all(LICENSE.as_bytes()));
        return ExitCode::SUCCESS;
    }
    let say = outflank_system::language();
    let result = display::check(say).and_then(|()| run(args).map_err(|error| error.to_string()));
    let Err(cause) = result else { return ExitCode::SUCCESS };
    console::complain(&say.cannot_open_window(cause));
    ExitCode::FAILURE
}

fn run(args: Args) -> iced::Result {
    let boot = move || {
        let (mut app, replies) = start(Folder::usual(), args.seed, Instant::now());
        let asked =
            args.file.as_deref().map(opening).or(args.opponent.clone().map(Action::PlayBot));
        let first = Task::done(Message::Act(asked.unwrap_or(Action::Tick)));
        let theme = system::theme().map(app::of_system);
        app.speaker = Speaker::open();
        let sound = app.speaker.as_ref().map(|_| Task::done(Message::Act(Action::SpeakerFound)));
        (
            app,
            Task::batch([
                first,
                Task::done(Message::Act(Action::BotsAllowed)),
                theme,
                sound.unwrap_or_else(Task::none),
                operation::snap_to_end(move_list::ID),
                Task::stream(replies),
            ]),
        )
    };
    let window = window::Settings {
        size: last_size().unwrap_or(look::WINDOW_SIZE),
        min_size: Some(SMALLEST_WINDOW),
        icon: Some(look::icon()),
        exit_on_close_request: false,
        #[cfg(target_os = "linux")]
        platform_specific: window::settings::PlatformSpecific {
            application_id: env!("CARGO_PKG_NAME").into(),
            ..Default::default()
        },
        ..Default::default()
    };
    iced::application::timed(boot, App::update, App::subscription, App::view)
        .settings(look::settings())
        .window(window)
        .title("Outflank")
        .theme(App::theme)
        .style(App::style)
        .scale_factor(App::zoom)
        .run()
}

fn opening(file: &Path) -> Action {
    match Link::all_in(&file.to_string_lossy())[..] {
        [link] if !file.exists() => Action::OpenLink(link.into()),
        _ => Action::Dropped(outflank_system::full_path(file)),
    }
}

fn last_size() -> Option<Size> {
    let [width, height] = Application::last_size(&Library::new(Folder::usual()))?.map(f32::from);
    Some(Size::new(width, height).max(SMALLEST_WINDOW).min(LARGEST_WINDOW))
}

/// The window on the documents in `folder`, and the channel on which its workers reply.
fn start(
    mut folder: Folder,
    seed: Option<u32>,
    at: Instant,
) -> (App, mpsc::UnboundedReceiver<Message>) {
    let is_only_window = folder.claim_settings();
    let mut environment = outflank_system::environment(Library::new(folder));
    environment.engine.seed = seed.map(u64::from);
    let (sender, replies) = mpsc::unbounded();
    let reply = move |reply| drop(sender.unbounded_send(Message::Heard(Box::new(reply))));
    let workers = Workers::new(environment.library.clone(), Default::default(), reply);
    let now = Now { uptime: Duration::ZERO, time: SystemTime::now() };
    let application =
        Application::new(environment, Some(SharedBook::builtin()), is_only_window, now);
    (App::new(application, workers, at), replies)
}
