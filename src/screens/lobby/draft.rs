//! The draft at a live table. Each picks on their own device, and all see it.

use dungeon_live::Session;
use leptos::prelude::*;

use crate::browser::sound::Sound;
use crate::browser::{focus, vibrate};
use crate::crawl::DraftBoard;
use crate::live::{Live, next_game};
use crate::memory::Settings;
use crate::text::{self, t};
use crate::widgets::{Art, VanishingButton, icon};

#[component]
pub fn LiveDraft(live: Live) -> impl IntoView {
    let draft = Memo::new(move |_| live.read(Session::draft).flatten().unwrap_or_default());
    let players = Memo::new(move |_| {
        let lineup = live.read(Session::lineup).unwrap_or_default();
        lineup.into_iter().map(|entrant| entrant.player).collect::<Vec<_>>()
    });
    // The dungeon, and so each target, may change with who plays.
    let cards = Memo::new(move |_| {
        players.track();
        untrack(|| next_game::draft_cards(live))
    });
    let is_own = Memo::new(move |_| live.is(Session::is_own_pick));
    let (turn, sound) = (Memo::new(move |_| draft.read().turn), Settings::get().sound);
    Effect::new(move || {
        turn.track();
        if is_own.get() {
            vibrate();
        }
        if sound.is_on() && (is_own.get() || live.is_screen()) {
            Sound::Turn.play();
        }
    });
    let pick = move |card: u8| _ = live.update(|session| session.pick(Some(card)));
    let deal = move || {
        live.update(|session| session.pick(None));
        focus::rescue("h1");
    };
    let deal_label = move || {
        let name = text::name(&players.read().get(turn.get()?.index())?.name);
        Some(if is_own.get() { t!("draft-deal-own") } else { t!("draft-deal", name = name) })
    };
    window().scroll_to_with_x_and_y(0.0, 0.0);
    view! {
        <DraftBoard players cards draft may_pick=is_own pick />
        <Show when=move || live.is(Session::may_deal) && !live.is_screen()>
            <VanishingButton attr:class="deal-class" press=deal>
                <Art of=icon!("rolling-dices") />{deal_label}
            </VanishingButton>
        </Show>
    }
}
