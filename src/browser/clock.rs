//! Time, dates and waiting.

use std::cell::Cell;
use std::time::Duration;

use dungeon_engine::Day;
use js_sys::{Date, Promise};
use leptos::prelude::*;

/// Long work gives the page a turn this often, in milliseconds.
const SLICE: f64 = 10.0;

/// A stretch of work since the page last had a turn.
pub struct Slice {
    began: Cell<f64>,
}

impl Slice {
    pub fn begin() -> Self {
        Self { began: Cell::new(millis()) }
    }

    pub fn renew(&self) {
        self.began.set(millis());
    }

    pub fn is_spent(&self) -> bool {
        millis() - self.began.get() > SLICE
    }
}

/// Milliseconds on a clock that only runs forward.
pub fn millis() -> f64 {
    window().performance().map_or(0.0, |performance| performance.now())
}

/// Seconds since 1970.
pub fn seconds() -> u64 {
    (Date::now() / 1000.0) as u64
}

/// The player's own date.
pub fn today() -> Day {
    day_at(seconds())
}

/// The same for any time, in seconds since 1970.
pub fn day_at(seconds: u64) -> Day {
    let time = Date::new(&(seconds as f64 * 1000.0).into());
    Day::new(time.get_full_year(), time.get_month() + 1, time.get_date()).unwrap_or(Day::EPOCH)
}

/// [`today`], for a screen that may be left open overnight.
pub fn follow_today() -> Memo<Day> {
    // One timer set for midnight would stand still while the device sleeps.
    let tick = Trigger::new();
    if let Ok(timer) = set_interval_with_handle(move || tick.notify(), Duration::from_secs(1)) {
        on_cleanup(move || timer.clear());
    }
    Memo::new(move |_| {
        tick.track();
        today()
    })
}

pub async fn sleep(millis: u32) {
    let timer = Promise::new(&mut |wake, _| {
        let _ =
            window().set_timeout_with_callback_and_timeout_and_arguments_0(&wake, millis as i32);
    });
    let _ = timer.await;
}

/// Waits until the page has next been drawn, or a moment if it is hidden and never will be.
pub async fn painted() {
    let frame = Promise::new(&mut |wake, _| {
        let _ = window().request_animation_frame(&wake);
        let _ = window().set_timeout_with_callback_and_timeout_and_arguments_0(&wake, 100);
    });
    let _ = frame.await;
    sleep(0).await;
}
