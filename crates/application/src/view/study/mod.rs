//! The study's screen.

mod editing;
mod moves;
mod summary;

use std::ops::Range;

use outflank_core::{ByColor, Color, Move, Squares, Turn};
use outflank_engine::{Appraisal, ReviewedMove};
use outflank_library::StoredGame;
use serde::Serialize;

pub use self::editing::{EditingView, EditorView};
pub use self::moves::MoveRow;
pub use self::summary::{Highlight, SummaryView};
use super::analysis::AnalysisView;
use super::icon::Icon;
use super::parts::{Badge, Button, Empty, Rows, Side, occasion};
use super::teaching::{Teaching, line_on_show};
use crate::action::{self, Action, Edit, Tool};
use crate::board::{Label, Scene, Tone};
use crate::coach::{Grade, accuracy, changes_winner};
use crate::model::study::Study;
use crate::model::study::mode::{Mistake, Mode};
use crate::model::window::Application;
use crate::words::Language;
use crate::words::values::{loss_of, margin_of, percent_of};

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct StudyView {
    pub tools: Vec<Button>,
    pub board: Scene,
    pub viewpoints: [Button; 3],
    pub graph: Option<Graph>,
    /// While there is one, it takes the place of everything below.
    pub editor: Option<EditorView>,
    pub sides: [Side; 2],
    pub discs: ByColor<u8>,
    pub details: Button,
    /// The opening, the result and the occasion.
    pub about: Vec<String>,
    pub contradiction: Option<String>,
    /// Remarks on the game that lead somewhere.
    pub asides: Vec<Button>,
    pub focus: Focus,
    pub review_percent: Option<u8>,
    /// What the signs and figures in the list mean, once it has any.
    pub legend: Option<String>,
    pub moves: Result<Rows<MoveRow>, Empty>,
    pub editing: EditingView,
    pub steps: [Button; 4],
    /// To the one before and the next, once there is a review.
    pub mistakes: Option<(String, [Button; 2])>,
    pub analyse: Button,
    pub play_on: Button,
    /// Reviews the game, stops that, or goes to the summary.
    pub review: Button,
}

/// What there is to say about the position on show.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub enum Focus {
    Position { remark: String, way_back: Option<Button>, analysis: Option<AnalysisView> },
    Mistake(MistakeView),
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct MistakeView {
    pub badges: Vec<Badge>,
    pub certainty: String,
    pub loss: String,
    pub reason: String,
    pub teaching: Teaching,
}

/// Who led after each move.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Graph {
    pub plies: usize,
    /// How many of them lead to the position on show.
    pub shown_plies: usize,
    pub bars: Vec<Bar>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Bar {
    pub ply: usize,
    /// Two if a pass follows, which changes nothing.
    pub plies: u8,
    pub black_lead: f32,
    pub is_exact: bool,
    pub grade: Grade,
    pub changes_winner: bool,
}

impl StudyView {
    pub(crate) fn of(app: &Application, rows: Range<usize>) -> Self {
        let (study, say, review_percent) = (&app.study, app.language(), app.review_percent());
        let tools = [
            Some(Button::new(say.open(), Action::Open)),
            app.file_list.as_ref().map(|_| Button::new(say.file_list(), Action::ListFile)),
            Some(Button::new(say.paste(), Action::Paste)),
            Some(Button::new(say.copy(), Action::Copy)),
            Some(Button::new(say.save(), Action::Save)),
            Some(Button::new(say.save_picture(), Action::SavePicture)),
            Some(Button::new(say.set_up(), action::Study::SetUp)),
            Some(Button::new(say.my_game(), Action::StudyMyGame)),
        ];
        let result = Some(say.result_of(&study.record)).filter(|result| !result.is_empty());
        let standing =
            say.opening_of(&study.shown).into_iter().chain(result.map(|own| say.result_is(own)));
        let mut about = vec![Vec::from_iter(standing).join("   "), occasion(&study.record)];
        about.retain(|line| !line.is_empty());
        let review = match review_percent {
            Some(_) => Button::new(say.stop_review(), action::Study::StopReview),
            None if study.is_reviewed() => Button::main(say.summary(), action::Study::ShowSummary),
            None if !study.review.moves().is_empty() => {
                Button::main(say.resume_review(), action::Study::Review)
            }
            None => Button::main(say.review(), action::Study::Review)
                .enabled(study.moves_to_review() > 0),
        };
        let has_graph = review_percent.is_some() || !study.review.moves().is_empty();
        let board = Scene { viewpoint: app.viewpoint, ..scene(app) };
        Self {
            tools: tools.into_iter().flatten().collect(),
            discs: board.position.counts(),
            board,
            viewpoints: Button::viewpoints(app.viewpoint, say),
            graph: (has_graph && !study.is_setting_up()).then(|| Graph::of(study)),
            editor: EditorView::of(&study.mode, say),
            sides: sides(study, say),
            details: Button::new(say.edit_details(), Edit::ShowDetails),
            about,
            contradiction: say.contradiction(&study.record),
            asides: asides(app),
            focus: Focus::of(app),
            review_percent,
            legend: has_graph.then(|| say.figures_legend()),
            moves: match study.listing.rows.is_empty() {
                true => Err(Empty {
                    icon: Icon::Study,
                    title: say.nothing_to_study(),
                    advice: say.how_to_study(),
                    button: Some(Button::new(say.open(), Action::Open)),
                }),
                false => Ok(MoveRow::all(study, rows, say)),
            },
            editing: EditingView::of(study, say),
            steps: steps(study, say),
            mistakes: has_graph.then(|| (say.mistakes_label(), mistakes(study, say))),
            analyse: Button::toggle(say.analyse(), study.is_analysed(), action::Study::Analyse),
            play_on: Button::new(say.play_on(), Action::PlayOn).enabled(study.can_play_on()),
            review,
        }
    }
}

fn sides(study: &Study, say: Language) -> [Side; 2] {
    Color::BOTH.map(|color| {
        let percent =
            accuracy(&study.record.game, &study.review, color).filter(|_| study.is_reviewed());
        let side = Side::new(color, study.name(color, say), say);
        Side { accuracy: percent.map(|percent| say.accuracy(percent)), ..side }
    })
}

fn scene(app: &Application) -> Scene {
    let study = &app.study;
    let plain = Scene::of(&study.shown);
    let before = Scene {
        playable: if study.tool.is_some() { Squares::NONE } else { plain.playable },
        refused: study.refusal.map(|(_, square)| square),
        hint: study.arrow_from,
        drawings: study.record.note(&study.shown).drawings.iter().copied().collect(),
        ..plain
    };
    let Mistake { mv, comparison } = match &study.mode {
        Mode::Browse | Mode::Details(_) | Mode::Summary | Mode::Moments(_) => {
            return Scene { labels: AnalysisView::labels(app), ..before };
        }
        Mode::SetUp(editor) => {
            return Scene {
                position: editor.position,
                playable: Squares::NONE,
                ..Scene::default()
            };
        }
        Mode::Mistake(mistake) => &**mistake,
    };
    let label = |square, value: Appraisal, tone| Label {
        note: percent_of(value),
        ..Label::new(square, margin_of(value), tone, true)
    };
    let comparison = comparison.as_ref().and_then(|own| own.as_ref().ok());
    comparison.and_then(line_on_show).unwrap_or_else(|| Scene {
        labels: vec![
            label(mv.played, mv.value, Tone::Faulty),
            label(mv.best, mv.best_value, Tone::Better),
        ],
        sketch: comparison.map(|own| own.explanation.sketch.clone()).unwrap_or_default(),
        hides_dots: true,
        last_move: None,
        ..before
    })
}

fn asides(app: &Application) -> Vec<Button> {
    let (study, say) = (&app.study, app.language());
    let mut asides = Vec::new();
    if study.is_reviewed() {
        if study.entry.as_ref().is_some_and(StoredGame::has_old_review) {
            asides.push(Button::new(say.review_again(), action::Study::ReviewAgain));
        }
        if let Some(left) = app.openings.archives.explorer(false).departure(&study.record.game)
            && left.ply >= study.given_plies()
        {
            let remark = say.left_known_play(say.color(left.color), left.number, left.played);
            asides.push(Button::new(remark, action::Study::GoToInGame(left.ply + 1)));
        }
        if let Some(ReviewedMove { ply, number, color, played, best, .. }) =
            study.review.losing_move()
        {
            let remark = match study.record.loser() == Some(color) {
                true => say.lost_at(say.color(color), number, played, best),
                false => say.behind_at(say.color(color), number, played, best),
            };
            asides.push(Button::new(remark, action::Study::GoToInGame(ply + 1)));
        }
    }
    let add = || Button::new(say.add_to_my_games(), action::Study::AddToMyGames);
    asides.extend(study.can_be_added().then(add));
    asides
}

fn steps(study: &Study, say: Language) -> [Button; 4] {
    let (can_go_back, can_go_on) = (study.current() > 0, study.can_go_forward());
    [
        Button::new(say.to_start(), action::Study::GoToStart).enabled(can_go_back),
        Button::new(say.step_back(), action::Study::Back).enabled(can_go_back),
        Button::new(say.step_forward(), action::Study::Forward).enabled(can_go_on),
        Button::new(say.to_end(), action::Study::GoToEnd).enabled(can_go_on),
    ]
}

fn mistakes(study: &Study, say: Language) -> [Button; 2] {
    [
        Button::new(say.previous_mistake(), action::Study::PreviousMistake)
            .enabled(study.previous_mistake().is_some()),
        Button::new(say.next_mistake(), action::Study::NextMistake)
            .enabled(study.next_mistake().is_some()),
    ]
}

impl Focus {
    fn of(app: &Application) -> Self {
        let (study, say) = (&app.study, app.language());
        if let Mode::Mistake(mistake) = &study.mode {
            return Self::Mistake(MistakeView::of(mistake, study.mine(), say));
        }
        let position = study.shown.position();
        let last = study.shown.moves().len().checked_sub(1).and_then(|ply| study.review.at(ply));
        let way_back = study
            .branch()
            .filter(|_| study.tool.is_none())
            .map(|_| Button::new(say.back_to_game(), action::Study::Leave).icon(Icon::Leave));
        let remark = match (study.refusal, &study.failure, last) {
            _ if study.arrow_from.is_some() => say.click_arrow_end(),
            _ if study.tool == Some(Tool::Arrow) => say.click_arrow_start(),
            _ if study.tool == Some(Tool::Mark) => say.click_to_mark(),
            // The red square says that a move was refused, and leaves the way back in place.
            _ if way_back.is_some() => say.trying_a_line(),
            (Some((refused, _)), ..) => say.refusal(refused),
            (_, Some(cause), _) => cause.text(say),
            (.., Some(mv)) if study.is_find(mv) => say.was_only_move(mv.number, mv.played),
            (.., Some(mv)) if mv.best == mv.played => {
                say.hedged(say.was_best(mv.number, mv.played), mv)
            }
            (.., Some(mv)) => say.hedged(
                say.was_graded(mv.number, mv.played, say.grade(Grade::of(mv)), loss_of(mv)),
                mv,
            ),
            _ => match position.turn() {
                Turn::Over(_) => summary::outcome(study, say),
                Turn::MustPass => say.step_over_pass(say.color(position.mover())),
                Turn::Choose(_) => say.invitation(say.color(position.mover())),
            },
        };
        Self::Position { remark, way_back, analysis: AnalysisView::of(app) }
    }
}

impl MistakeView {
    fn of(mistake: &Mistake, mine: Option<Color>, say: Language) -> Self {
        let (mv, grade) = (&mistake.mv, Grade::of(&mistake.mv));
        let mut badges = vec![Badge { text: say.grade(grade).into(), grade, is_filled: true }];
        badges.extend(changes_winner(mv).then(|| Badge {
            text: say.changes_winner(),
            grade,
            is_filled: false,
        }));
        let (reason, teaching) = match &mistake.comparison {
            Some(Ok(own)) => (
                say.explanation(&own.explanation, mine).unwrap_or_default(),
                Teaching::of(own, mine, |line| action::Study::PlayOut(line).into(), say),
            ),
            Some(Err(cause)) => (cause.text(say), Teaching::default()),
            None => (say.comparing(), Teaching::default()),
        };
        let loss = say.was_worse(mv.number, mv.played, loss_of(mv));
        Self { badges, certainty: say.certainty(mv.certainty()), loss, reason, teaching }
    }
}

impl Graph {
    fn of(study: &Study) -> Self {
        let line = study.record.game.line();
        let bar = |mv: &ReviewedMove| Bar {
            ply: mv.ply,
            plies: 1 + u8::from(line.get(mv.ply + 1) == Some(&Move::Pass)),
            black_lead: mv.black_margin() as f32,
            is_exact: mv.value.is_exact(),
            grade: Grade::of(mv),
            changes_winner: changes_winner(mv),
        };
        let shown_plies = study.current().min(study.branch().unwrap_or(usize::MAX));
        Self {
            plies: line.len(),
            shown_plies,
            bars: study.review.moves().iter().map(bar).collect(),
        }
    }
}
