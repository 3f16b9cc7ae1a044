//! What a web page shows besides the [`View`].

mod board;
mod conditions;
mod narrator;

use serde::Serialize;

pub use self::board::{BoardView, Cell};
pub use self::conditions::{Conditions, Download, StorageTrouble};
pub use self::narrator::Narrator;
use super::{KeyList, Screen, View};
use crate::action::{self, Action, Tab};
use crate::model::window::Application;
use crate::words::{Language, browser};

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct BrowserView {
    pub board: Option<BoardView>,
    /// What the back button means. With none, it leaves the page.
    pub back: Option<Action>,
    pub download: Option<String>,
    /// What cannot be kept.
    pub trouble: Option<String>,
    /// For My games, while the browser is free to clear them.
    pub caution: Option<String>,
    /// For the help, in place of the desktop's keys.
    pub keys: KeyList,
    pub words: PageWords,
}

/// For the page's own parts. It has them all the time, since it needs some when nothing answers.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct PageWords {
    pub screens: String,
    pub more: String,
    pub symbols: String,
    pub done: String,
    pub moves: String,
    pub graph: String,
    pub right: String,
    pub wrong: String,
    pub progress: String,
    pub black: String,
    pub white: String,
    pub paste_here: String,
    pub copy_this: String,
    pub update_ready: String,
    pub update: String,
    pub displaced: Halt,
    pub crashed: Halt,
}

/// Why the page has stopped, and the label of the button that loads it again.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Halt {
    pub title: String,
    pub about: String,
    pub reload: String,
}

impl Application {
    /// What a web page shows with `view`.
    pub fn browser_view(&self, view: &View, conditions: Conditions) -> BrowserView {
        let (say, animation) = (self.language(), self.preferences.animation);
        BrowserView {
            board: view.screen.board().map(|scene| BoardView::of(scene, animation, say)),
            back: Self::way_back(view),
            download: conditions.download.map(|download| download.in_words(say)),
            trouble: conditions.trouble.map(|trouble| trouble.in_words(say)),
            caution: (!conditions.is_persistent).then(|| say.may_be_cleared()),
            keys: KeyList::new(say.keys_label(), browser::KEYS, say),
            words: PageWords::new(say),
        }
    }

    /// Out of whatever was last gone into, and in the end to the game.
    fn way_back(view: &View) -> Option<Action> {
        Some(match &view.screen {
            _ if view.dialog.is_some() => action::Dialog::Dismiss.into(),
            _ if view.result.is_some() => action::Play::Dismiss.into(),
            Screen::Play(_) => return None,
            Screen::Study(study) if study.editor.is_some() => action::Study::Leave.into(),
            Screen::Summary(_) => action::Study::Leave.into(),
            Screen::Course(_) | Screen::Problems(_) | Screen::Puzzle(_) | Screen::Results(_) => {
                action::Practice::Leave.into()
            }
            Screen::Drill(_) => action::Openings::LeaveDrill.into(),
            Screen::Lesson(_) => action::Lesson::Leave.into(),
            _ => Action::Show(Tab::Play),
        })
    }
}

impl PageWords {
    fn new(say: Language) -> Self {
        Self {
            screens: say.screens_label(),
            more: say.more_actions(),
            symbols: say.symbols_label(),
            done: say.done(),
            moves: say.moves(),
            right: say.was_solved(),
            wrong: say.was_missed(),
            graph: say.lead_by_move(),
            progress: say.progress_label(),
            black: say.black(),
            white: say.white(),
            paste_here: say.paste_here(),
            copy_this: say.copy_this(),
            update_ready: say.update_ready(),
            update: say.update_now(),
            displaced: Halt {
                title: say.displaced_title(),
                about: say.about_displaced(),
                reload: say.use_here(),
            },
            crashed: Halt {
                title: say.crashed_title(),
                about: say.about_crashed(),
                reload: say.open_again(),
            },
        }
    }
}
