//! The screen of a game in progress, and its result.

use outflank_core::{ByColor, Color, Ending, Move, Outcome, Status};
use serde::Serialize;

use super::analysis::AnalysisView;
use super::icon::Icon;
use super::parts::{Button, Empty, ListedMove};
use crate::action::{self, Action, Tab};
use crate::board::Scene;
use crate::jobs::Lane;
use crate::model::current::CurrentGame;
use crate::model::play::{Notice, Play};
use crate::model::window::Application;
use crate::settings::TimeControl;
use crate::words::Language;
use crate::words::values::{clock_face, countdown};

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct PlayView {
    pub board: Scene,
    /// Lies over the board while a side must pass.
    pub banner: Option<String>,
    pub players: [PlayerView; 2],
    pub turn: String,
    pub opening: Option<String>,
    pub notice: String,
    pub is_warning: bool,
    /// Says so, if help has made the game stop counting.
    pub standing: Option<String>,
    /// How far the engine has come, while it thinks.
    pub percent: Option<u8>,
    /// Whether there is to be room for analysis, which rests while the engine thinks.
    pub is_analysed: bool,
    pub analysis: Option<AnalysisView>,
    pub moves: Vec<ListedMove>,
    /// Stands in for an empty list of moves.
    pub no_moves: Empty,
    /// The ways to look at the board, and to take the game elsewhere.
    pub tools: Vec<Button>,
    /// Undo and redo.
    pub steps: [Button; 2],
    pub move_buttons: [Button; 2],
    /// Resigning, while that is possible, and restarting.
    pub endings: Vec<Button>,
    /// The review, once the game is over, and a new game.
    pub game_buttons: Vec<Button>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct PlayerView {
    pub color: Color,
    pub name: String,
    pub discs: u8,
    pub times: String,
    pub is_to_move: bool,
    pub clock: Option<ClockView>,
}

/// What is left of a limit, or else how long the current move has taken.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct ClockView {
    pub face: String,
    pub is_limit: bool,
    pub is_urgent: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct ResultView {
    pub icon: Icon,
    pub title: String,
    /// How far the confetti has fallen, from 0 to 1, if a person has won.
    pub celebration: Option<f32>,
    pub discs: ByColor<u8>,
    /// Why the score is not the discs, if it is not.
    pub remark: Option<String>,
    /// What the game has done to Match me.
    pub matching: Option<String>,
    pub buttons: [Button; 3],
}

impl PlayView {
    pub(crate) fn of(app: &Application) -> Self {
        let (play, say, now) = (&app.play, app.language(), app.cx.now.uptime);
        let (current, referee) = (&play.current, &play.current.referee);
        let (game, status) = (current.game(), referee.status());
        let mut board = Scene {
            playable: referee.playable(),
            turning: play.change.turning(game.position(), now),
            labels: AnalysisView::labels(app),
            viewpoint: app.viewpoint,
            ..Scene::of(game)
        };
        let mover = say.color(game.position().mover());
        let turn = match status {
            Status::Over(outcome) => winner(current, outcome, say),
            _ if play.is_paused || play.is_stalled => say.paused(),
            Status::Human(_) if current.setup.human().is_some() => say.your_move(&mover),
            Status::Engine(_) => say.thinking(&mover),
            Status::Human(_) => say.to_move(&mover),
            Status::Passing(_) => say.is_passing(&mover),
        };
        let was_to_count =
            current.entry.opponent().strong_level().and(current.entry.mine()).is_some();
        let notice = match play.notice {
            _ if app.cx.jobs.is_running(Lane::Hint) => say.finding_hint(),
            Some(Notice::Refused(refused, square)) => {
                board.refused = square;
                say.refusal(refused)
            }
            Some(Notice::Hint(square)) => {
                board.hint = Some(square);
                say.hinted(square)
            }
            Some(Notice::Passed(color)) => say.passed(say.color(color)),
            Some(Notice::Failed(ref cause)) => cause.text(say),
            Some(Notice::LastGameKept) => say.last_game_kept(),
            None => ending(current, say).unwrap_or_default(),
        };
        let standing = (was_to_count && !current.entry.counts()).then(|| say.no_longer_counts());
        let is_over = current.is_over();
        let sharing =
            [Button::new(say.copy(), Action::Copy), Button::new(say.save(), Action::Save)];
        let resign = Button::new(say.resign(), action::Play::Resign).enabled(play.can_resign());
        let endings = [
            play.offers_resigning().then_some(resign),
            Some(Button::new(say.restart(), Action::Restart)),
        ];
        // While the game goes on, the main thing to do is on the board.
        let game_buttons = [
            Some(Button::new(say.new_game(), Action::NewGame)),
            is_over.then(|| Button::main(say.review(), Action::ReviewMyGame)),
        ];
        Self {
            board,
            banner: matches!(status, Status::Passing(_)).then(|| say.must_pass(&mover)),
            players: Color::BOTH.map(|color| PlayerView::of(app, color)),
            turn,
            opening: say.opening_of(game),
            notice,
            standing,
            is_warning: matches!(play.notice, Some(Notice::Refused(..) | Notice::Failed(_))),
            percent: app.cx.jobs.percent(Lane::Hint).or(app.cx.jobs.percent(Lane::Move)),
            is_analysed: play.is_analysed,
            analysis: AnalysisView::of(app),
            moves: timed_moves(current, say),
            no_moves: no_moves(app),
            tools: Button::viewpoints(app.viewpoint, say).into_iter().chain(sharing).collect(),
            steps: [
                Button::new(say.undo(), action::Play::Undo).enabled(referee.can_undo()),
                Button::new(say.redo(), action::Play::Redo).enabled(referee.can_redo()),
            ],
            move_buttons: [
                Button::new(say.hint(), action::Play::Hint).enabled(current.can_hint()),
                analyse_or_pause(play, say),
            ],
            endings: endings.into_iter().flatten().collect(),
            game_buttons: game_buttons.into_iter().flatten().collect(),
        }
    }
}

fn analyse_or_pause(play: &Play, say: Language) -> Button {
    let is_over = play.current.is_over();
    let button = match play.current.has_human() {
        true => Button::toggle(say.analyse(), play.is_analysed, action::Play::Analyse),
        false if play.is_paused => {
            Button::new(say.resume(), action::Play::Pause).icon(Icon::Run).main_if(!is_over)
        }
        false => Button::new(say.pause(), action::Play::Pause).icon(Icon::Pause),
    };
    button.enabled(!is_over)
}

/// Passes, and the moves that a game was given to begin with, have no time.
fn timed_moves(current: &CurrentGame, say: Language) -> Vec<ListedMove> {
    let mut moves = ListedMove::all(current.game().plies(), say);
    let times = current.game().moves().iter().zip(current.referee.ply_times());
    for (listed, (&mv, time)) in moves.iter_mut().zip(times).skip(current.entry.given_plies()) {
        listed.time = (mv != Move::Pass).then(|| say.move_time(Some(time)));
    }
    moves
}

fn no_moves(app: &Application) -> Empty {
    let (play, say) = (&app.play, app.language());
    let advice = match play.current.referee.status() {
        Status::Engine(_) => say.engine_begins(),
        _ if app.preferences.dots => say.play_on_a_dot(),
        _ => say.play_anywhere_legal(),
    };
    let lesson = || Button::main(say.lesson_offer(), Action::Show(Tab::Lesson));
    Empty {
        icon: Icon::Moves,
        title: say.no_moves_yet(),
        advice,
        button: play.offers_lesson.then(lesson),
    }
}

impl PlayerView {
    fn of(app: &Application, color: Color) -> Self {
        let (current, say, now) = (&app.play.current, app.language(), app.cx.now.uptime);
        let used = current.referee.time_used(color, now);
        let thought = used.current.filter(|_| !current.is_over());
        let left = current.time_left(color, now);
        let is_urgent = thought.and(app.play.time_to_hurry(now)).is_some();
        let face = left.map(countdown).or(thought.map(clock_face));
        Self {
            color,
            name: current.name(color, say),
            discs: current.game().position().counts()[color],
            times: say.times(say.move_time(used.last), say.time(used.total)),
            is_to_move: thought.is_some(),
            clock: face.map(|face| ClockView { face, is_limit: left.is_some(), is_urgent }),
        }
    }
}

impl ResultView {
    pub(crate) fn of(app: &Application) -> Option<Self> {
        let (current, say) = (&app.play.current, app.language());
        let Status::Over(outcome) = current.referee.status() else { return None };
        let icon = match outcome.winner {
            None => Icon::Draw,
            Some(_) if current.has_person_won() || !current.has_human() => Icon::Win,
            Some(_) => Icon::Resign,
        };
        let matching = match current.next_level {
            Some(level) => Some(say.next_level(level)),
            None => (current.setup.is_matched() && !current.entry.counts())
                .then(|| say.does_not_count()),
        };
        // One Enter too many at the end of a game must not wipe it away, so the review stands out.
        let buttons = [
            Button::new(say.see_board(), action::Play::Dismiss),
            Button::new(say.play_again(), Action::Restart),
            Button::main(say.review(), Action::ReviewMyGame),
        ];
        Some(Self {
            icon,
            celebration: app.play.celebration(app.cx.now.uptime),
            title: winner(current, outcome, say),
            discs: outcome.discs,
            remark: ending(current, say),
            matching,
            buttons,
        })
    }
}

/// How the game ended, unless the discs say it all.
fn ending(current: &CurrentGame, say: Language) -> Option<String> {
    let Status::Over(outcome) = current.referee.status() else { return None };
    let loser = say.color(current.game().position().mover());
    match outcome.ending {
        Ending::OutOfTime if current.setup.clock == TimeControl::PerMove => {
            Some(say.lost_on_time(loser))
        }
        Ending::OutOfTime => Some(say.flag_fell(loser)),
        Ending::Resigned => Some(say.resigned(loser)),
        Ending::PlayedOut => (outcome.score != outcome.discs).then(|| say.scored(outcome.score)),
    }
}

/// Who won, in the words that suit the players.
fn winner(current: &CurrentGame, outcome: Outcome, say: Language) -> String {
    match outcome.winner {
        None => say.draw(),
        winner if winner == current.setup.human() => say.you_win(),
        Some(color) => say.wins(say.color(color)),
    }
}
