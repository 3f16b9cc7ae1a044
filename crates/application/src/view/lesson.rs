//! The screen of the lesson.

use outflank_core::Squares;
use serde::Serialize;

use super::parts::{Button, Feedback};
use crate::action::{self, Action};
use crate::board::Scene;
use crate::coach::Idea;
use crate::model::lesson::steps::STEPS;
use crate::model::lesson::{Lesson, Stage};
use crate::words::Language;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct LessonView {
    pub board: Scene,
    pub place: String,
    pub percent: u8,
    pub title: String,
    pub task: String,
    pub feedback: Option<Feedback>,
    pub buttons: [Button; 2],
}

impl LessonView {
    pub(crate) fn of(lesson: &Lesson, say: Language) -> Self {
        let [title, task, right, wrong] = (STEPS[lesson.index].words)(say);
        let feedback = match (lesson.stage, lesson.refusal) {
            (Stage::Right, _) => Some(right),
            (Stage::Wrong, _) => Some(wrong),
            (_, Some((refused, _))) => Some(say.refusal(refused)),
            _ => (!lesson.board.game().moves().is_empty()).then(|| say.move_again()),
        };
        let onward = match lesson.stage {
            Stage::Wrong => say.try_again(),
            _ if lesson.is_last() => say.play_a_game(),
            _ => say.next(),
        };
        let (is_asking, scene) = (lesson.stage == Stage::Asking, lesson.board.scene());
        let playable = if is_asking { scene.playable } else { Squares::NONE };
        Self {
            board: Scene { playable, refused: lesson.refusal.map(|(_, square)| square), ..scene },
            place: say.step_of(lesson.index + 1, STEPS.len()),
            percent: (100 * (lesson.index + 1) / STEPS.len()) as u8,
            title,
            task,
            feedback: feedback
                .map(|text| Feedback { text, is_right: lesson.stage == Stage::Right }),
            buttons: [
                match lesson.is_last() && lesson.stage == Stage::Right {
                    true => Button::new(say.next_chapter(), Action::TakeChapter(Idea::Corners)),
                    false => Button::new(say.close(), action::Lesson::Leave),
                },
                Button::main(onward, action::Lesson::GoOn).enabled(!is_asking),
            ],
        }
    }
}
