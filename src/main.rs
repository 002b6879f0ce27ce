//! Dungeon Race in the browser. The rules live in `dungeon-engine`; this crate shows them.

/// A picture from the icon sprite. The build puts every icon named by this macro into the sprite.
macro_rules! icon {
    ($name:literal) => {
        $crate::widgets::Icon($name)
    };
}

mod alerts;
mod app;
mod browser;
mod catalogue;
mod crawl;
mod memory;
mod play;
mod prelude;
mod race;
mod reactive;
mod route;
mod screens;
mod setup;
mod template;
mod widgets;

use crate::prelude::*;

fn main() {
    browser::crash::report_panics();
    if let Some(splash) = document().get_element_by_id("splash") {
        splash.remove();
    }
    mount_to_body(app::App);
}
