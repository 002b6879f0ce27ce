//! The buttons and keys that move the view.

use dungeon_engine::crawl::{Crawl, Step};
use leptos::prelude::*;

use super::camera::{Camera, Point};
use super::overview::Overview;
use super::pawns;
use super::viewport::{Motion, Viewport};
use crate::browser::on_resize;
use crate::play::{Shown, on_key};
use crate::text::t;
use crate::widgets::{IconButton, icon};

/// How many pixels an arrow key pans.
const NUDGE: f64 = 140.0;
const ZOOM_STEP: f64 = 1.4;

#[component]
pub fn Tools(shown: Shown<Crawl>, viewport: Viewport) -> impl IntoView {
    let list = move || shown.table.is_listing.set(true);
    let pan = move |by| viewport.steer(Motion::Glide, |camera| camera.pan(by));
    let zoom = move |by| viewport.steer(Motion::Jump, |camera| camera.zoom_by(by, (0.0, 0.0)));
    let find_pawn = move || {
        let pawn = untrack(|| pawns::in_play(shown));
        viewport.steer(Motion::Jump, |camera| camera.close_in(pawn));
    };
    let toggle = move || match viewport.camera.get_untracked().shows_all() {
        true => find_pawn(),
        false => viewport.steer(Motion::Jump, Camera::show_all),
    };
    let is_idle = Memo::new(move |_| {
        let choices = shown.choices.read();
        !choices.is_empty() && !choices.iter().any(|step| matches!(step, Step::Go(_)))
    });
    let corner = NodeRef::new();
    // The overview shrinks on a view of the whole map. Framing again for that could undo it.
    let measure = move |taken: Point| {
        let is_whole = viewport.camera.get_untracked().shows_all();
        let least = if is_whole { viewport.tools.get_untracked() } else { Point::default() };
        viewport.tools.set((taken.0.max(least.0), taken.1.max(least.1)));
    };
    on_resize(corner, Callback::new(measure));
    on_key(move |key| match key {
        "arrowleft" => pan((-NUDGE, 0.0)),
        "arrowright" => pan((NUDGE, 0.0)),
        "arrowup" => pan((0.0, -NUDGE)),
        "arrowdown" => pan((0.0, NUDGE)),
        "+" | "=" => zoom(ZOOM_STEP),
        "-" => zoom(1.0 / ZOOM_STEP),
        "c" => find_pawn(),
        "w" => toggle(),
        "d" => list(),
        _ => {}
    });
    let zoom_button = move |label: String, shape: &'static str, by: f64| {
        view! {
            <button class="round zoom" aria-label=label.clone() title=label on:click=move |_| zoom(by)>
                <svg class="art" viewBox="0 0 10 10" aria-hidden="true"><path d=shape></path></svg>
            </button>
        }
    };
    view! {
        <div class="map-tools" class:idle=move || is_idle.get() node_ref=corner>
            <IconButton icon=icon!("direction-signs") label=t!("map-destinations") press=list attr:data-key="d" />
            <IconButton icon=icon!("position-marker") label=t!("map-find-pawn") press=find_pawn attr:data-key="c" />
            {zoom_button(t!("map-zoom-in"), "M1 4h3V1h2v3h3v2H6v3H4V6H1z", ZOOM_STEP)}
            {zoom_button(t!("map-zoom-out"), "M1 4h8v2H1z", 1.0 / ZOOM_STEP)}
            <Overview shown viewport toggle />
        </div>
    }
}
