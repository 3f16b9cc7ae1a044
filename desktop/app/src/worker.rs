//! Work on other threads, as iced tasks.

use std::sync::Arc;
use std::thread;

use iced::Task;
use iced::futures::channel::mpsc;
use outflank_core::Position;
use outflank_engine::{Background, Event, Goal, Report, Settings, Thinking};

/// News from a search. Some may already be queued when the search is cancelled.
#[derive(Clone, Debug)]
pub enum News {
    Progress(Report),
    Finished(Report),
    Failed(String),
}

/// A search under way, which ends when this is dropped.
#[derive(Debug)]
pub struct Job {
    _thinking: Option<Thinking>,
    pub percent: u8,
}

impl Job {
    pub fn start(
        engine: &Background,
        settings: Settings,
        position: Position,
        goal: Goal,
    ) -> (Self, Task<News>) {
        let (sender, receiver) = mpsc::unbounded();
        let notify = move |event| {
            drop(sender.unbounded_send(match event {
                Event::Progress(report) => News::Progress(report),
                Event::Finished(report) => News::Finished(report),
                Event::Failed(error) => News::Failed(error.to_string()),
                _ => return,
            }));
        };
        let (thinking, task) = match engine.think(settings, position, goal, notify) {
            Ok(thinking) => (Some(thinking), Task::stream(receiver)),
            Err(error) => (None, Task::done(News::Failed(error.to_string()))),
        };
        (Self { _thinking: thinking, percent: 0 }, task)
    }
}

/// Asks the work of [`stream`] to end when this is dropped.
pub struct Cancel {
    _alive: Arc<()>,
}

/// Runs `work`, which is given a way to ask whether it is cancelled and a way to send news.
pub fn stream<T: Send + 'static>(
    work: impl FnOnce(&(dyn Fn() -> bool + Sync), &dyn Fn(T)) + Send + 'static,
) -> (Cancel, Task<T>) {
    let (alive, (sender, receiver)) = (Arc::new(()), mpsc::unbounded());
    let watched = Arc::downgrade(&alive);
    thread::spawn(move || {
        work(&|| watched.strong_count() == 0, &|news| drop(sender.unbounded_send(news)))
    });
    (Cancel { _alive: alive }, Task::stream(receiver))
}

/// Runs `work`, which cannot be cancelled.
pub fn run<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> Task<T> {
    stream(|_, send| send(work())).1
}
