//! Opening where the user left off.

use std::time::Duration;

use outflank_library::Library;

use super::Application;
use super::documents::PLACE;
use crate::action::Tab;
use crate::jobs::{Job, Lane, Opened, Origin};
use crate::model::openings::learning::Learning;
use crate::model::practice::Problems;
use crate::settings::place::{Line, Place, ProblemFile};

/// Steps through a game come too quickly to write each, and nothing is lost with the last few.
const DELAY: Duration = Duration::from_secs(1);

#[derive(Debug, Default)]
pub struct Bookmark {
    /// As it was last read or written.
    stored: Place,
    /// When to write it, if the user has moved since.
    pub due: Option<Duration>,
    pub size: Option<[u16; 2]>,
    /// The file of the problems that are open, unless they were pasted.
    pub problem_file: Option<String>,
}

impl Application {
    /// The width and height that the window last had. A frontend needs them before it has a window.
    pub fn last_size(library: &Library) -> Option<[u16; 2]> {
        library.read::<Place>(PLACE).ok()??.size
    }

    pub(super) fn resume(&mut self) {
        let Some(place) = self.documents.load::<Place>(PLACE, &self.cx.library) else {
            return self.bookmark.stored = self.place_now();
        };
        self.viewpoint.symmetry = place.symmetry.unwrap_or(self.viewpoint.symmetry);
        self.viewpoint.shows_numbers = place.shows_numbers;
        self.study.is_analysis_off = place.is_analysis_off;
        self.openings.line = place.explorer.game().unwrap_or_default();
        self.cx.bot.clone_from(&place.bot);
        self.openings.page = place.explorer_page;
        self.openings.learning = place.side.map(Learning::new).unwrap_or_default();
        if let Some(ProblemFile { path, .. }) = &place.problems {
            self.cx.jobs.start(Lane::Problems, Job::Read(Origin::File(path.into())));
        }
        if let Some(set) = &place.puzzles {
            self.practice.take_up(set, &mut self.cx);
        }
        self.tab = place.tab;
        self.show(place.tab);
        let studied = place.study.game().filter(|at| at.start() == self.study.record.game.start());
        studied.into_iter().for_each(|at| self.study.stand_near(at));
        self.bookmark = Bookmark { size: place.size, stored: place, ..Bookmark::default() };
    }

    /// The problem file has been read again. It gives way to any that was opened meanwhile.
    pub(super) fn resume_problems(&mut self, Opened { name, problems: puzzles, .. }: Opened) {
        let Some(file) = self.bookmark.stored.problems.clone() else { return };
        let practice = &mut self.practice;
        if practice.problems.is_none() && !puzzles.is_empty() {
            let selected = file.selected.min(puzzles.len() - 1);
            let (puzzles, results) = (puzzles.into(), file.results.into_iter().collect());
            practice.problems = Some(Problems { name, puzzles, selected, results });
            practice.shows_problems = file.is_on_show && practice.session.is_none();
            self.bookmark.problem_file = Some(file.path);
        }
    }

    /// Writes the place a moment after it has changed, or else `at_once`, changed or not, in case the
    /// last write failed.
    pub(super) fn keep_place(&mut self, at_once: bool) {
        let (place, now) = (self.place_now(), self.cx.now.uptime);
        let due = self.bookmark.due.take().unwrap_or(now + DELAY);
        if !at_once && place == self.bookmark.stored {
            return;
        }
        // A puzzle that has been rated must not come back untried.
        if at_once || now >= due || place.puzzles != self.bookmark.stored.puzzles {
            self.documents.save(PLACE, &place, &self.cx.library);
            self.bookmark.stored = place;
        } else {
            self.bookmark.due = Some(due);
        }
    }

    fn place_now(&self) -> Place {
        let open = self.practice.problems.as_ref().zip(self.bookmark.problem_file.clone());
        let open = open.map(|(problems, path)| ProblemFile {
            path,
            is_on_show: self.practice.shows_problems,
            selected: problems.selected,
            results: problems.results.iter().map(|(&index, &is_right)| (index, is_right)).collect(),
        });
        let awaited = || {
            self.bookmark
                .stored
                .problems
                .clone()
                .filter(|_| self.cx.jobs.is_running(Lane::Problems))
        };
        Place {
            tab: if self.tab == Tab::Lesson { self.before_lesson } else { self.tab },
            size: self.bookmark.size,
            symmetry: Some(self.viewpoint.symmetry),
            shows_numbers: self.viewpoint.shows_numbers,
            is_analysis_off: self.study.is_analysis_off,
            study: Line::of(&self.study.shown),
            explorer: Line::of(&self.openings.line),
            explorer_page: self.openings.page,
            side: Some(self.openings.learning.side()),
            problems: open.or_else(awaited),
            puzzles: self.practice.set_in_hand(),
            bot: self.cx.bot.clone(),
        }
    }
}
