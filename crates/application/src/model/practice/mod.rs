//! Practice: the choice of puzzles, and the way into and out of them.

pub mod attempt;
mod resuming;
pub mod session;
pub mod source;

use std::collections::HashMap;
use std::sync::Arc;

use outflank_core::{Game, Square};
use outflank_library::{Course, GameId, PuzzleRecord};

use self::session::Session;
use self::source::Source;
use super::context::Context;
use super::lesson::{self, steps::STEPS};
use crate::action::{self, Exercise};
use crate::coach::{Idea, Puzzle};
use crate::effect::{Effect, Pick};
use crate::jobs::{Answer, Job, Lane, Mistakes};
use crate::words::Phrase;

/// Where the window has to go.
pub enum Event {
    /// From this step.
    Lesson(usize),
    Drills,
    Study(Box<Game>),
    /// To the move of a kept game that follows so many plies.
    Revisit(GameId, usize),
}

/// The problems of a file.
#[derive(Debug)]
pub struct Problems {
    pub name: Phrase,
    pub puzzles: Arc<[Puzzle]>,
    pub selected: usize,
    /// Whether each that has been tried was solved without a slip.
    pub results: HashMap<usize, bool>,
}

#[derive(Debug, Default)]
pub struct Practice {
    pub selected: Exercise,
    /// `None` until the games have been read.
    pub mistakes: Option<Mistakes>,
    pub course: Course,
    /// The one that is selected, while the course is on show.
    pub chapter: Option<usize>,
    pub record: PuzzleRecord,
    pub theme: Option<Idea>,
    chosen_empties: Option<u8>,
    /// The last problem file that was opened.
    pub problems: Option<Problems>,
    pub shows_problems: bool,
    pub session: Option<Session>,
    /// How many runs of endgames there have been.
    runs: u64,
}

impl Practice {
    /// Reads how far the player has come, and looks through the games for the mistakes that are due.
    pub fn refresh(&mut self, cx: &mut Context) {
        self.course = cx.stored(cx.library.course()).unwrap_or_default();
        self.record = cx.stored(cx.library.puzzle_record()).unwrap_or_default();
        cx.jobs.start(Lane::Mistakes, Job::GatherMistakes(cx.now.time));
    }

    pub fn open_problems(&mut self, name: Phrase, puzzles: Vec<Puzzle>, cx: &mut Context) {
        let (puzzles, results) = (puzzles.into(), HashMap::new());
        self.problems = Some(Problems { name, puzzles, selected: 0, results });
        (self.shows_problems, self.chapter, self.session) = (true, None, None);
        cx.jobs.cancel(Lane::Puzzle);
    }

    pub fn begin(&mut self, source: Source, index: usize, cx: &mut Context) {
        self.session = Session::at(source, index, cx);
    }

    /// Goes on with a chapter from its first position that has not been finished.
    pub fn take_chapter(&mut self, idea: Idea, cx: &mut Context) {
        let source = Source::Chapter(idea);
        let first = (0..source.len()).find(|&step| !self.course.has_finished(idea.key(), step));
        self.chapter = Some(1 + idea as usize);
        self.begin(source, first.unwrap_or(0), cx);
    }

    /// The empty squares of an endgame.
    pub fn empties(&self) -> u8 {
        self.chosen_empties.unwrap_or(6)
    }

    /// The puzzle on show, and the moves that have been made in it.
    pub fn game(&self) -> Option<&Game> {
        self.session.as_ref()?.game()
    }

    pub fn place(&mut self, square: Square, cx: &mut Context) {
        self.session.iter_mut().for_each(|session| session.place(square, cx));
    }

    pub fn hear(&mut self, answer: Result<Answer, Phrase>, cx: &mut Context) {
        if let Some(session) = &mut self.session {
            session.hear(answer, cx);
        }
        self.note_problems();
    }

    pub fn update(&mut self, action: action::Practice, cx: &mut Context) -> Option<Event> {
        let Some(session) = &mut self.session else { return self.choose(action, cx) };
        match action {
            action::Practice::StudyPuzzle => {
                session.give_up(cx);
                let puzzle = session.puzzle()?;
                return Some(match puzzle.game.clone().zip(puzzle.mistake) {
                    Some((id, mv)) => Event::Revisit(id, mv.ply),
                    None => Event::Study(session.game()?.clone().into()),
                });
            }
            action::Practice::Leave => self.leave(cx),
            action::Practice::Begin(_) if session.is_over => {
                self.leave(cx);
                return self.choose(action, cx);
            }
            _ => session.update(action, cx),
        }
        self.note_problems();
        None
    }

    fn leave(&mut self, cx: &mut Context) {
        (self.session, self.mistakes) = (None, None);
        cx.jobs.cancel(Lane::Puzzle);
        self.refresh(cx);
    }

    fn choose(&mut self, action: action::Practice, cx: &mut Context) -> Option<Event> {
        match action {
            action::Practice::Select(exercise) => self.selected = exercise,
            action::Practice::Begin(exercise) => return self.begin_exercise(exercise, cx),
            action::Practice::ChooseEmpties(empties) => {
                let (fewest, most) = Puzzle::EMPTIES.into_inner();
                self.chosen_empties = Some(empties.clamp(fewest, most));
                self.selected = Exercise::Endgames;
            }
            action::Practice::ChooseTheme(theme) => {
                (self.theme, self.selected) = (theme, Exercise::Puzzles)
            }
            action::Practice::SelectChapter(number) => {
                self.chapter = self.chapter.and(Some(number.min(Idea::ALL.len())))
            }
            action::Practice::BeginChapter(0) => {
                self.chapter = Some(0);
                let is_to_do = |&step: &usize| !self.course.has_finished(lesson::CHAPTER, step);
                return Some(Event::Lesson((0..STEPS.len()).find(is_to_do).unwrap_or(0)));
            }
            action::Practice::BeginChapter(number) => {
                self.take_chapter(*Idea::ALL.get(number - 1)?, cx)
            }
            action::Practice::SelectProblem(index) | action::Practice::BeginProblem(index) => {
                let file = self.problems.as_mut()?;
                file.selected = index.min(file.puzzles.len().checked_sub(1)?);
                if action == action::Practice::BeginProblem(file.selected) {
                    let source = Source::Problems(file.puzzles.clone());
                    self.begin(source, index, cx);
                }
            }
            action::Practice::Leave => (self.shows_problems, self.chapter) = (false, None),
            _ => {}
        }
        None
    }

    fn begin_exercise(&mut self, exercise: Exercise, cx: &mut Context) -> Option<Event> {
        self.selected = exercise;
        match exercise {
            Exercise::Course => {
                let mut chapters = chapters(&self.course);
                self.chapter = Some(chapters.position(|(done, count)| done < count).unwrap_or(0));
            }
            Exercise::Puzzles => self.begin(Source::Rated(self.theme), 0, cx),
            Exercise::Mistakes => {
                self.begin(Source::Mistakes(self.mistakes.as_ref()?.due.as_slice().into()), 0, cx)
            }
            Exercise::Endgames => {
                self.runs += 1;
                // Far beyond the seeds that the last run used, even if the seed is fixed.
                let seed = cx.seed().wrapping_add(self.runs << 32);
                self.begin(Source::Endgames { empties: self.empties(), seed }, 0, cx);
            }
            Exercise::Problems if self.problems.is_some() => self.shows_problems = true,
            Exercise::Problems => cx.effects.push(Effect::Pick(Pick::GameFile)),
            Exercise::Openings => return Some(Event::Drills),
        }
        None
    }

    fn note_problems(&mut self) {
        if let (Some(session), Some(file)) = (&self.session, &mut self.problems)
            && matches!(session.source, Source::Problems(_))
        {
            file.selected = session.index;
            file.results.extend(&session.results);
        }
    }
}

/// How many positions of each chapter have been finished, and how many it has.
pub fn chapters(course: &Course) -> impl Iterator<Item = (usize, usize)> {
    let ideas = Idea::ALL.map(|idea| (idea.key(), Source::Chapter(idea).len()));
    [(lesson::CHAPTER, STEPS.len())].into_iter().chain(ideas).map(|(key, count)| {
        ((0..count).filter(|&step| course.has_finished(key, step)).count(), count)
    })
}
