//! What lies between the map and the log: the coach, a lurking monster, and the longer choices.

mod choosers;
mod looks;
mod lurking;
mod preview;
mod steppers;

use dungeon_engine::Occasion;
use dungeon_engine::crawl::Crawl;
use leptos::prelude::*;

pub use choosers::OpenFold;

use super::lesson::Chapter;
use crate::play::Shown;
use crate::widgets::{Art, icon};
use choosers::Choosers;
use looks::PrivateLooks;
use lurking::Lurking;
use preview::RoutePreview;
use steppers::Steppers;

#[component]
pub fn Panel(shown: Shown<Crawl>, fold: OpenFold) -> impl IntoView {
    let is_lesson = shown.table.occasion() == Occasion::Lesson;
    view! {
        <div class="crawl-panel">
            <div role="status">{is_lesson.then(|| view! { <Coach shown /> })}</div>
            <Lurking shown />
            <RoutePreview shown />
            <Steppers shown />
            <div class="extras">
                <div><PrivateLooks shown /></div>
                <div><Choosers shown fold /></div>
            </div>
        </div>
    }
}

#[component]
fn Coach(shown: Shown<Crawl>) -> impl IntoView {
    let coaching =
        Memo::new(move |_| Chapter::of(&shown.game(), &shown.position.read()).coaching());
    view! {
        <p class="coach parchment">
            <Art of=icon!("graduate-cap") />
            <span>
                <b>{move || coaching.read().part("title").worded()}</b> " "
                {move || coaching.get().worded()}
            </span>
        </p>
    }
}
