//! Dungeon Race in the browser. The rules live in `dungeon-engine`; this crate shows them.

mod app;
mod browser;
mod crawl;
mod live;
mod memory;
mod plan;
mod play;
mod race;
mod route;
mod screens;
mod text;
mod widgets;
mod workbench;

use browser::words::{FIRST_LANGUAGE, FIRST_SOURCE};
use leptos::prelude::*;

fn main() {
    if browser::jobs::is_worker() {
        browser::jobs::serve::<crawl::FairJob>();
        browser::jobs::serve::<crawl::TuningJob>();
        browser::jobs::serve::<play::ReviewJob>();
        return;
    }
    text::install(&FIRST_LANGUAGE.with(String::clone), FIRST_SOURCE.with(String::clone));
    screens::report_panics();
    if let Some(splash) = document().get_element_by_id("splash") {
        splash.remove();
    }
    mount_to_body(app::App);
}
