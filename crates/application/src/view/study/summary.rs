//! The page that a review opens on. It speaks in words and colours, and leaves the figures to the study.

use outflank_core::{Color, Game, Position, Square};
use outflank_engine::ReviewedMove;
use outflank_library::PlayerResult;
use outflank_records::GameResult;
use serde::Serialize;

use crate::action::{self, Action};
use crate::coach::{Grade, longest_run};
use crate::model::study::Study;
use crate::model::window::Application;
use crate::view::chart::{Axis, Chart, Ink, Series};
use crate::view::icon::Icon;
use crate::view::parts::{Badge, Button, Side};
use crate::view::progress::Figure;
use crate::words::Language;

/// The graph reaches at least so many discs each way, so that a close game looks close.
const LEAST_REACH: f32 = 16.0;
/// With less, a game is level.
const CLEAR_LEAD: f64 = 1.0;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct SummaryView {
    pub title: String,
    pub sides: [Side; 2],
    pub figure: Figure,
    /// How far the review has come, while it is under way.
    pub percent: Option<u8>,
    pub praise_title: String,
    pub praise: Option<Highlight>,
    pub moments_title: String,
    /// The moments, or else why there are none.
    pub moments: Result<Vec<Highlight>, String>,
    pub buttons: [Button; 2],
}

/// One move that is picked out.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Highlight {
    /// It bears the title, and leads to the move.
    pub button: Button,
    /// The board before the move.
    pub position: Position,
    pub square: Square,
    pub badge: Option<Badge>,
    pub text: String,
}

impl SummaryView {
    pub(crate) fn of(app: &Application) -> Self {
        let (study, say, percent) = (&app.study, app.language(), app.review_percent());
        let is_whole = percent.is_none() && study.is_reviewed();
        let mistakes = study.moments().into_iter().filter_map(|puzzle| puzzle.mistake);
        let mistakes: Vec<_> = mistakes.filter(|_| is_whole).collect();
        let moment = |(index, mv)| Highlight::of_moment(index, mv, study, say);
        let (moments, onward) = match percent {
            Some(_) => {
                (Err(say.reviewing()), Button::new(say.stop_review(), action::Study::StopReview))
            }
            None if !is_whole => {
                let cause = study.failure.as_ref().map(|cause| cause.text(say));
                let resume = Button::main(say.resume_review(), action::Study::Review);
                (Err(cause.unwrap_or_else(|| say.review_is_partial())), resume)
            }
            None if mistakes.is_empty() => (
                Err(say.no_moments()),
                Button::main(say.solve_puzzles(), Action::SolvePuzzles(None)),
            ),
            None => (
                Ok(mistakes.iter().enumerate().map(moment).collect()),
                Button::main(say.go_through_moments(), action::Study::GoThrough(0)).icon(Icon::Run),
            ),
        };
        Self {
            title: outcome(study, say),
            sides: super::sides(study, say),
            figure: figure(study, &mistakes, say),
            percent,
            praise_title: say.well_done(),
            praise: Highlight::of_praise(study, say).filter(|_| is_whole),
            moments_title: say.moments_title(),
            moments,
            buttons: [Button::new(say.all_moves(), action::Study::Leave).icon(Icon::List), onward],
        }
    }
}

impl Highlight {
    fn new(button: Button, mv: &ReviewedMove, game: &Game, text: String) -> Self {
        let position = game.plies().nth(mv.ply).map(|ply| ply.position).unwrap_or_default();
        Self { button, position, square: mv.played, badge: None, text }
    }

    fn of_moment(index: usize, mv: &ReviewedMove, study: &Study, say: Language) -> Self {
        let (side, grade) = (say.side_for(mv.color, study.mine()), Grade::of(mv));
        let text = match (mv.best_value.discs, mv.value.discs) {
            (_, CLEAR_LEAD..) => say.narrowed_lead(side),
            (CLEAR_LEAD.., _) => say.lost_the_lead(side),
            (before, _) if before > -CLEAR_LEAD => say.fell_behind(side),
            _ => say.lost_ground(side),
        };
        let title = format!("{} · {}", index + 1, say.move_at(mv.number, mv.played));
        let button = Button::new(title, action::Study::GoThrough(index));
        let badge = Badge { text: say.grade(grade).into(), grade, is_filled: true };
        Self { badge: Some(badge), ..Self::new(button, mv, &study.record.game, text) }
    }

    /// An only move that was found, or else the longest run of good ones.
    fn of_praise(study: &Study, say: Language) -> Option<Self> {
        let (game, mine) = (&study.record.game, study.mine());
        let run = longest_run(game, &study.review, mine);
        let find = study.finds()?.first();
        let mv = find.map(|find| &find.mv).or(run.first())?;
        let (side, title) = (say.side_for(mv.color, mine), say.move_at(mv.number, mv.played));
        let (title, text) = match (find, run.as_slice()) {
            (Some(find), _) => {
                let listener = mine.or(Some(mv.color));
                let why =
                    find.merit.map(|own| say.achievement((mv.color, mv.played), own, listener));
                (title, say.sentences([say.only_move_found(side)].into_iter().chain(why)))
            }
            (None, [first, .., last]) => {
                (say.run_of_moves(first.number, last.number), say.good_run(side, run.len()))
            }
            (None, _) => (title, say.good_choice(side)),
        };
        Some(Self::new(Button::new(title, action::Study::GoToInGame(mv.ply + 1)), mv, game, text))
    }
}

pub(super) fn outcome(study: &Study, say: Language) -> String {
    let Some(result) = study.record.final_result() else { return say.game_so_far() };
    let Some(winner) = result.winner() else { return say.draw() };
    let end = study.record.game.position();
    let is_on_board = end.is_over() && end.leader() == Some(winner);
    let first = study.mine().unwrap_or(winner);
    let score = format!("{}–{}", end.score()[first], end.score()[!first]);
    match study.mine() {
        Some(mine) if mine == winner && is_on_board => say.you_won(score),
        Some(_) if is_on_board => say.you_lost(score),
        None if is_on_board => say.side_won(say.color(winner), score),
        _ if matches!(result, GameResult::WonByResignation(_) | GameResult::WonOnTime(_)) => {
            say.result_of(&study.record)
        }
        Some(mine) if mine == winner => say.you_win(),
        _ => say.wins(say.color(winner)),
    }
}

fn figure(study: &Study, moments: &[ReviewedMove], say: Language) -> Figure {
    let side = study.mine().unwrap_or(Color::Black);
    let lead = |mv: &ReviewedMove| {
        let discs = mv.value.discs as f32;
        (mv.number as f32, if mv.color == side { discs } else { -discs })
    };
    let leads = study.review.moves().iter().map(lead);
    let (ahead, behind): (Vec<_>, Vec<_>) = leads.clone().partition(|&(_, discs)| discs > 0.0);
    let bars = |result, leads: Vec<(f32, f32)>| {
        let bars = leads.into_iter().map(|(at, discs)| (at, discs.min(0.0)..=discs.max(0.0)));
        Series::Bars(Ink::Result(result), bars.collect())
    };
    let pins = moments.iter().map(lead).zip(1..);
    let reach = leads.map(|(_, discs)| discs.abs()).fold(LEAST_REACH, f32::max);
    let reach = (reach / 8.0).ceil() * 8.0;
    let heights = [-1.0, -0.5, 0.0, 0.5, 1.0].map(|share| share * reach);
    let moves = study.record.game.placed().count();
    let numbers = (1..=moves).filter(|&number| number == 1 || number.is_multiple_of(10));
    let chart = Chart {
        across: Axis {
            range: 0.0..=moves as f32 + 1.0,
            marks: numbers.map(|number| (number as f32, number.to_string())).collect(),
        },
        up: Axis { range: -reach..=reach, marks: heights.map(|at| (at, at.to_string())).into() },
        series: vec![
            bars(PlayerResult::Won, ahead),
            bars(PlayerResult::Lost, behind),
            Series::Pins(
                pins.map(|((x, y), number): (_, u8)| (x, y, number.to_string())).collect(),
            ),
        ],
    };
    let (up, leading) = match study.mine() {
        Some(_) => (say.your_lead(), say.you_ahead()),
        None => (say.lead_of(say.color(side)), say.side_ahead(say.color(side))),
    };
    Figure {
        title: say.who_was_ahead(),
        chart: Ok(chart),
        up,
        across: say.move_axis(),
        summary: None,
        legend: vec![
            (Ink::Result(PlayerResult::Won), leading),
            (Ink::Result(PlayerResult::Lost), say.side_ahead(say.color(!side))),
        ],
    }
}
