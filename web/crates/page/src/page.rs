//! The application, for the page's thread.

use std::num::NonZeroUsize;

use outflank_application::action::List;
use outflank_application::view::View;
use outflank_application::view::browser::{BrowserView, Conditions, Narrator};
use outflank_application::{Action, Application, Effect, Environment, Language, Now};
use outflank_engine::SharedBook;
use outflank_library::Library;
use outflank_web::{Change, Mirror, Order, clock};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// Each worker has its own copy of the network.
const MOST_CORES: NonZeroUsize = NonZeroUsize::new(3).unwrap();

/// What the application starts from.
#[derive(Debug, Deserialize, Tsify)]
pub struct Surroundings {
    documents: Vec<(String, String)>,
    locale: String,
    cores: usize,
    seed: u32,
}

/// What a step leaves for the page to do: changes to store, and orders to carry out.
#[derive(Debug, Serialize, Tsify)]
pub struct Outcome {
    changes: Vec<Change>,
    orders: Vec<Order>,
}

/// What the page wants a frame for.
#[derive(Debug, Deserialize, Tsify)]
pub struct Wishes {
    conditions: Conditions,
    /// How many rows of each long list, from its first.
    rows: Vec<(List, usize)>,
}

/// All that there is to draw.
#[derive(Debug, Serialize, Tsify)]
pub struct Frame {
    view: View,
    browser: BrowserView,
    /// What has happened on the board since the last frame.
    announcement: Option<String>,
}

/// The application and its library.
#[wasm_bindgen]
#[derive(Debug)]
pub struct Page {
    application: Application,
    mirror: Mirror,
    narrator: Narrator,
}

#[wasm_bindgen]
impl Page {
    /// Opens where it was left. Send it a tick to set it going.
    #[wasm_bindgen(constructor)]
    pub fn new(surroundings: Ts<Surroundings>) -> Result<Self, JsError> {
        let Surroundings { documents, locale, cores, seed } = surroundings.to_rust()?;
        let mirror = Mirror::new(documents);
        let environment = Environment {
            library: Library::new(mirror.clone()).in_zone(clock::local_offset),
            language: Language::of_locale(&locale),
            cores: NonZeroUsize::new(cores).unwrap_or(NonZeroUsize::MIN).min(MOST_CORES),
            seed: seed.into(),
            engine: Default::default(),
        };
        // A tab that opens takes the storage over, so it is always the only window.
        let application = Application::new(environment, None, Ok(true), clock::now());
        Ok(Self { application, mirror, narrator: Narrator::default() })
    }

    /// Does what the user asks.
    pub fn act(&mut self, action: Ts<Action>) -> Result<Ts<Outcome>, JsError> {
        let action = action.to_rust()?;
        self.step(|application, now| application.update(action, now))
    }

    /// Takes in a worker's reply.
    pub fn hear(&mut self, reply: &str) -> Result<Ts<Outcome>, JsError> {
        let reply = serde_json::from_str(reply)?;
        self.step(|application, now| application.hear(reply, now))
    }

    /// Takes in the book, once it has arrived.
    #[wasm_bindgen(js_name = takeBook)]
    pub fn take_book(&mut self, bytes: Vec<u8>) -> Result<Ts<Outcome>, JsError> {
        let book = SharedBook::new(bytes)?;
        self.step(|application, now| application.take_book(book, now))
    }

    /// For when the page is hidden, after which it may be ended without warning.
    #[wasm_bindgen(js_name = storeNow)]
    pub fn store_now(&mut self) -> Result<Ts<Outcome>, JsError> {
        self.step(Application::store_now)
    }

    /// What there is to draw.
    pub fn frame(&mut self, wishes: Ts<Wishes>) -> Result<Ts<Frame>, JsError> {
        let Wishes { conditions, rows } = wishes.to_rust()?;
        let wanted = |list| 0..rows.iter().find(|own| own.0 == list).map_or(0, |own| own.1);
        let view = self.application.view(wanted);
        let browser = self.application.browser_view(&view, conditions);
        Ok(Frame { announcement: self.narrator.follow(&view), view, browser }.into_ts()?)
    }

    /// The library as text, for `Runner::start`.
    pub fn library(&self) -> Result<String, JsError> {
        Ok(serde_json::to_string(&self.mirror.documents())?)
    }

    /// The files that it will read again, unless that cannot be known.
    #[wasm_bindgen(js_name = rememberedFiles)]
    pub fn remembered_files(&self) -> Option<Vec<String>> {
        let paths = Application::remembered_files(&Library::new(self.mirror.clone())).ok()?;
        Some(paths.iter().map(|path| path.to_string_lossy().into()).collect())
    }

    fn step(
        &mut self,
        work: impl FnOnce(&mut Application, Now) -> Vec<Effect>,
    ) -> Result<Ts<Outcome>, JsError> {
        let now = clock::now();
        let effects = work(&mut self.application, now).into_iter();
        let orders = effects.filter_map(|effect| Order::of(effect, now.uptime)).collect();
        Ok(Outcome { changes: self.mirror.take_changes(), orders }.into_ts()?)
    }
}
