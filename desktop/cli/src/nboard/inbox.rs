//! Commands, read ahead on a thread of their own so that one can end a search.

use std::io::{self, BufRead};
use std::sync::Arc;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc::{self, Receiver};
use std::thread;

use crate::lines::{Line, read_line};

/// Lines that are read ahead during a search.
const BACKLOG: usize = 256;

/// Gives each line, with single spaces between its words.
pub struct Inbox {
    lines: Receiver<String>,
    interruptions: Interruptions,
}

/// Counts the lines waiting in an inbox that end a search.
#[derive(Clone, Default)]
pub struct Interruptions(Arc<AtomicUsize>);

impl Interruptions {
    pub fn any(&self) -> bool {
        self.0.load(Relaxed) > 0
    }
}

fn interrupts(line: &str) -> bool {
    line == "quit" || line.split(' ').next() == Some("ping")
}

impl Inbox {
    pub fn open(mut input: impl BufRead + Send + 'static) -> io::Result<Self> {
        let (sender, lines) = mpsc::sync_channel(BACKLOG);
        let inbox = Self { lines, interruptions: Interruptions::default() };
        let waiting = inbox.interruptions();
        thread::Builder::new().spawn(move || {
            while let Ok(Some(line)) = read_line(&mut input) {
                let words: Vec<_> = match &line {
                    Line::Text(text) => text.split_whitespace().collect(),
                    // Without its game, an overlong `set game` still puts an end to the last one.
                    Line::TooLong(start) => start.split_whitespace().take(2).collect(),
                };
                let line = words.join(" ");
                waiting.0.fetch_add(interrupts(&line).into(), Relaxed);
                if sender.send(line).is_err() {
                    return;
                }
            }
        })?;
        Ok(inbox)
    }

    pub fn interruptions(&self) -> Interruptions {
        self.interruptions.clone()
    }
}

impl Iterator for Inbox {
    type Item = String;

    fn next(&mut self) -> Option<String> {
        let line = self.lines.recv().ok()?;
        self.interruptions.0.fetch_sub(interrupts(&line).into(), Relaxed);
        Some(line)
    }
}
