//! A game's rules, as a page of their own.

use leptos::prelude::*;

use crate::play::Presenter;
use crate::route::{Kind, with_game};
use crate::text::t;
use crate::widgets::{Sheet, game_title};

#[component]
pub fn RulesPage(kind: Kind) -> impl IntoView {
    let rules = with_game!(kind, G => G::guide(None));
    view! {
        <Sheet title=t!("rules-title", game = game_title(kind))>
            <div class="parchment guide">{rules}</div>
        </Sheet>
    }
}
