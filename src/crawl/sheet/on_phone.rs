//! What lies in the place of the map on a phone that is a hand.

use dungeon_engine::crawl::Crawl;
use leptos::prelude::*;

use super::hand::{self, Hand};
use super::next_goal::NextGoal;
use crate::play::Shown;
use crate::text::t;

#[component]
pub fn OnPhone(shown: Shown<Crawl>) -> impl IntoView {
    let table = shown.table;
    move || {
        table.hand.is_up.get().then(|| {
            let held = Memo::new(move |_| {
                hand::holdings(shown.game().deck(), &shown.position.read(), table.viewer.get())
            });
            view! {
                <section class="on-phone" tabindex="0" aria-label=t!("hand-show", game = "crawl")>
                    <NextGoal shown />
                    {move || view! { <Hand holdings=held.get() /> }}
                </section>
            }
            .into_any()
        })
    }
}
