//! A player's documents. Other modules add what each kind of them needs.

use std::any::Any;
use std::sync::{Arc, Mutex, PoisonError};

use jiff::Timestamp;
use jiff::tz::Offset;

use crate::document::Document;
use crate::error::{Cause, Error};
use crate::game::StoredGame;
use crate::store::{Memory, Store};

/// A player's games, level, practice and settings. Clones share one store, and nothing is created
/// in it until something is saved.
#[derive(Clone, Debug)]
pub struct Library {
    store: Arc<dyn Store>,
    zone: fn(Timestamp) -> Offset,
    set_aside: Arc<Mutex<Vec<String>>>,
}

impl Library {
    /// The library in `store`.
    pub fn new(store: impl Store + 'static) -> Self {
        Self { store: Arc::new(store), zone: |_| Offset::UTC, set_aside: Arc::default() }
    }

    /// An empty one that is forgotten when the program ends.
    pub fn in_memory() -> Self {
        Self::new(Memory::default())
    }

    /// The same, with its dates not in UTC, but at the offset that `zone` gives for each.
    #[must_use]
    pub fn in_zone(self, zone: fn(Timestamp) -> Offset) -> Self {
        Self { zone, ..self }
    }

    /// The day and the time of day when `game` was begun or added, as `2026-07-31` and `19:05`.
    pub fn local_time(&self, game: &StoredGame) -> [String; 2] {
        let time = (self.zone)(game.time).to_datetime(game.time);
        [time.date().to_string(), format!("{:02}:{:02}", time.hour(), time.minute())]
    }

    /// Where its documents are.
    pub fn store(&self) -> &dyn Store {
        &*self.store
    }

    /// A document, if there is one.
    pub fn read<D: Document>(&self, name: &str) -> Result<Option<D>, Error> {
        let text = self.store.read(name).map_err(self.error(name))?;
        text.map(|text| D::decode(&text)).transpose().map_err(self.error(name))
    }

    /// [`read`](Self::read), for a document that is going to be written. A damaged one is renamed
    /// to end in `.damaged-1`, and [`take_set_aside`](Self::take_set_aside) tells of that.
    pub fn read_or_set_aside<D: Document>(&self, name: &str) -> Result<Option<D>, Error> {
        match self.read(name) {
            Err(Error { cause: Cause::Damaged(_), .. }) => self.set_aside(name).map(|()| None),
            read => read,
        }
    }

    /// Replaces a document.
    pub fn write(&self, name: &str, document: &impl Document) -> Result<(), Error> {
        document.encode().and_then(|text| self.store.write(name, &text)).map_err(self.error(name))
    }

    /// Where the damaged documents now are that were set aside since this was last asked.
    pub fn take_set_aside(&self) -> Vec<String> {
        std::mem::take(&mut self.set_aside.lock().unwrap_or_else(PoisonError::into_inner))
    }

    /// Changes a document as it is stored now, and returns it.
    pub(crate) fn change<D: Document + Default>(
        &self,
        name: &str,
        change: impl FnOnce(&mut D),
    ) -> Result<D, Error> {
        let _lock = self.lock()?;
        let mut document = self.read_or_set_aside(name)?.unwrap_or_default();
        change(&mut document);
        self.write(name, &document).map(|()| document)
    }

    pub(crate) fn lock(&self) -> Result<Box<dyn Any>, Error> {
        self.store.lock().map_err(self.error(""))
    }

    /// Gives a cause its document.
    pub(crate) fn error(&self, name: &str) -> impl FnOnce(Cause) -> Error {
        move |cause| Error { location: self.store.location(name), cause }
    }

    pub(crate) fn is_free(&self, name: &str) -> bool {
        matches!(self.store.read(name), Ok(None))
    }

    pub(crate) fn set_aside(&self, name: &str) -> Result<(), Error> {
        let stem = name.rsplit_once('.').map_or(name, |(stem, _)| stem);
        let mut names = (1..1_000).map(|number| format!("{stem}.damaged-{number}"));
        let free = names.find(|name| self.is_free(name)).ok_or(Cause::DiskFull);
        let free = free.map_err(self.error(name))?;
        self.store.rename(name, &free).map_err(self.error(name))?;
        let mut set_aside = self.set_aside.lock().unwrap_or_else(PoisonError::into_inner);
        set_aside.push(self.store.location(&free));
        Ok(())
    }
}
