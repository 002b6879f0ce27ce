//! The draft between two games of a series, round one device.

use dungeon_engine::crawl::Crawl;
use dungeon_engine::{Player, Seat};
use dungeon_live::{ClassDraft, Wish};
use leptos::prelude::*;

use super::draft_board::DraftBoard;
use crate::plan::{draft_cards, spread};
use crate::play::{Command, Shown};
use crate::text::t;
use crate::widgets::Dialog;

/// Closing it puts the cards back, which mends a slip. The last pick begins the next game.
#[component]
pub fn DraftDialog(shown: Shown<Crawl>) -> impl IntoView {
    let (table, open) = (shown.table, shown.table.is_drafting);
    let picks = move || {
        // Another tab may have begun the next game, or taken back the end of this one.
        let Some(order) = open.get().then(|| table.draft_order())? else {
            open.set(false);
            return None;
        };
        Some(untrack(|| view! { <Picks shown order /> }.into_any()))
    };
    view! { <Dialog title=t!("series-draft") open>{picks}</Dialog> }
}

#[component]
fn Picks(shown: Shown<Crawl>, order: Vec<Seat>) -> impl IntoView {
    let table = shown.table;
    let (players, cards) = (table.party.get().players, draft_cards(&shown.game()));
    let wish = |player: &Player| if player.bot.is_some() { Wish::Dealt } else { Wish::Undecided };
    let wishes = RwSignal::new(players.iter().map(wish).collect::<Vec<_>>());
    let (spread, seed, cards) = (spread(&cards), table.id.get(), Signal::stored(cards));
    let draft = Memo::new(move |_| ClassDraft::new(spread, &wishes.read(), &order, seed));
    let pick = move |card: u8| {
        let Some(seat) = draft.get_untracked().turn else { return };
        wishes.write()[seat.index()] = Wish::Card(card);
        let class =
            |card: Option<u8>| Some(cards.read_untracked()[usize::from(card?)].class.clone());
        if let Some(classes) = draft.get_untracked().picks.into_iter().map(class).collect() {
            table.command(Command::Drafted(classes));
        }
    };
    view! { <DraftBoard players cards draft may_pick=true pick /> }
}
