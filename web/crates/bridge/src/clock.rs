//! The browser's clocks.

use std::time::{Duration, SystemTime};

use jiff::Timestamp;
use jiff::tz::Offset;
use js_sys::Date;
use outflank_application::Now;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    fn millis_since_start() -> f64;
}

/// The time since the page or the worker began.
pub fn uptime() -> Duration {
    duration(millis_since_start())
}

/// That, and the time of day.
pub fn now() -> Now {
    Now { uptime: uptime(), time: SystemTime::UNIX_EPOCH + duration(Date::now()) }
}

/// How far the device's clocks were from UTC at `time`.
pub fn local_offset(time: Timestamp) -> Offset {
    let minutes_west = Date::new(&(time.as_millisecond() as f64).into()).get_timezone_offset();
    Offset::from_seconds((-60.0 * minutes_west) as i32).unwrap_or(Offset::UTC)
}

fn duration(millis: f64) -> Duration {
    Duration::from_micros((millis * 1e3) as u64)
}
