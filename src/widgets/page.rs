//! The frame of every screen that is not a game.

use crate::prelude::*;

use super::Art;
use crate::browser::focus;
use crate::route;

/// Names the tab, and starts a screen reader at the top of the new screen.
pub fn name_screen(title: &str) {
    document().set_title(&format!("{title} · Dungeon Race"));
    focus::rescue("h1");
}

#[component]
pub fn HomeLink() -> AnyView {
    view! {
        <a class="button round" href=route::HOME aria-label="Home" title="Home">
            <Art of=icon!("dungeon-gate") />
        </a>
    }
}

#[component]
pub fn Sheet(
    #[prop(into)] title: String,
    #[prop(optional)] class: &'static str,
    children: AnyView,
) -> AnyView {
    name_screen(&title);
    view! {
        <main class=format!("sheet {class}")>
            <header class="bar">
                <HomeLink />
                <h1 tabindex="-1">{title}</h1>
            </header>
            {children}
        </main>
    }
}
