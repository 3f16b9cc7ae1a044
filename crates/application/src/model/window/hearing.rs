//! Handing each answer to the screen that asked for it.

use super::Application;
use crate::effect::Effect;
use crate::jobs::{Answer, Lane, Reply};
use crate::model::current::best_square;
use crate::words::{Language, Phrase};

impl Application {
    pub(super) fn take_reply(&mut self, reply: Reply) {
        let Some((lane, news)) = self.cx.jobs.accept(reply) else { return };
        let (is_last, cx) = (!self.cx.jobs.is_running(lane), &mut self.cx);
        let Some(answer) = news.answer() else { return };
        match (lane, answer) {
            (Lane::Move, Ok(Answer::Searched(report))) if is_last => {
                self.play.hear_move(best_square(&report), cx)
            }
            (Lane::Move, Ok(Answer::BotMove(square))) => self.play.hear_move(Some(square), cx),
            (Lane::Hint, Ok(Answer::Searched(report))) if is_last => self.play.hear_hint(&report),
            (Lane::Move, Err(cause)) if self.play.current.is_bot_to_move() => {
                // What a bot should have done takes more words than fit beside the board.
                cx.warn_only_of(vec![cause]);
                self.play.hear_failure(lane, Phrase::of(Language::bot_stopped))
            }
            (Lane::Move | Lane::Hint, Err(cause)) => self.play.hear_failure(lane, cause),
            (Lane::Analysis, Ok(Answer::Searched(report))) => {
                self.analysis.found = Some(Ok(report))
            }
            (Lane::Analysis, Err(cause)) => self.analysis.found = Some(Err(cause)),
            (Lane::Review(lane), Ok(Answer::Reviewed(answer))) => {
                self.hear_review(lane, Ok(answer))
            }
            (Lane::Review(lane), Err(cause)) => self.hear_review(lane, Err(cause)),
            (Lane::Explanation, answer) => self.study.hear_coach(answer, cx),
            (Lane::Praise, answer) => self.study.hear_finds(answer),
            (_, Ok(Answer::Advised(advice))) => self.games.advice = Some(advice),
            (Lane::Puzzle, answer) => self.practice.hear(answer, cx),
            (_, Ok(Answer::Games(listing))) => self.games.hear(listing, &self.cx),
            (_, Ok(Answer::Progress(progress))) => self.games.progress = Some(*progress),
            (_, Ok(Answer::Mistakes(mistakes))) => self.practice.mistakes = Some(mistakes),
            (_, Ok(Answer::Indexed(archive, skipped))) => {
                self.openings.hear(lane, *archive, skipped)
            }
            (_, Ok(Answer::Lines(lines, notes))) => {
                cx.warn_only_of(notes);
                self.openings.learning.import(&lines, cx);
            }
            (_, Ok(Answer::Commented(record, format))) => {
                cx.notices.clear();
                cx.effects.push(Effect::SaveGame(record, format));
            }
            (_, Ok(Answer::Exported(text, notes))) => {
                cx.warn_only_of(notes);
                cx.effects.push(Effect::Export("outflank-library.json".into(), text));
            }
            (Lane::File, Ok(Answer::Backup(backup))) => self.take_backup(backup),
            (Lane::Problems, Ok(Answer::Opened(opened))) => self.resume_problems(*opened),
            (_, Ok(Answer::Opened(opened))) => self.take_opened(*opened),
            (_, Ok(Answer::Start(path, game, notes))) => {
                cx.warn_only_of(notes);
                self.take_start(path, *game)
            }
            (_, Ok(_)) => {}
            (_, Err(cause)) => {
                cx.warn_only_of(vec![cause]);
                // Otherwise they would seem to be read for ever.
                if lane == Lane::Games {
                    self.games.hear(Default::default(), &self.cx);
                    self.games.progress = Some(Default::default());
                } else if lane == Lane::Advice {
                    self.games.advice = Some(Default::default());
                } else if lane == Lane::Mistakes {
                    self.practice.mistakes = Some(Default::default());
                }
            }
        }
    }
}
