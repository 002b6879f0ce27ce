//! A player's character sheet.

mod hand;
mod in_hand;
mod next_goal;
mod on_phone;

use dungeon_engine::Seat;
use dungeon_engine::crawl::Crawl;
use leptos::prelude::*;

use super::pictures;
use super::text::rules::Rule;
use super::text::{capital, names, places, standing};
use crate::play::{Change, ProgressBar, Shown};
use crate::text::t;
use crate::widgets::{Art, Dialog, Icon, IconButton, icon};
use hand::Hand;
pub use in_hand::InHand;
pub use on_phone::OnPhone;

/// It is open while a seat is inspected, and leaves the map in view.
#[component]
pub fn CharacterSheet(shown: Shown<Crawl>) -> impl IntoView {
    let (inspected, open) = (shown.table.inspected, RwSignal::new(false));
    Effect::new(move || open.change_to(inspected.read().is_some()));
    Effect::new(move || {
        if !open.get() {
            inspected.change_to(None);
        }
    });
    let turn = move |forward: bool| {
        let seats = untrack(|| shown.table.seats()).len() as u8;
        let step = if forward { 1 } else { seats - 1 };
        inspected.update(|seat| *seat = seat.map(|it| Seat((it.0 + step) % seats)));
    };
    let page = move || {
        shown.position.track();
        let seat = inspected.get()?;
        Some(untrack(|| view! { <Page shown seat /> }.into_any()))
    };
    view! {
        <div class="character-sheet">
            <Dialog title=t!("sheet") open>
                {page}
                <p class="leaves" hidden={move || shown.table.seats().len() < 2}>
                    <IconButton icon=icon!("previous-button") label=t!("sheet-previous") press=move || turn(false) />
                    <IconButton icon=icon!("next-button") label=t!("sheet-next") press=move || turn(true) />
                </p>
            </Dialog>
        </div>
    }
}

#[component]
fn Page(shown: Shown<Crawl>, seat: Seat) -> impl IntoView {
    let (game, position, table) = (shown.game(), shown.position.get(), shown.table);
    let (player, now) = (position.player(seat), table.standings.read()[seat.index()].clone());
    let role = standing::role(&game, seat);
    let traits = player.traits();

    let mut facts = vec![(icon!("compass"), capital(places::with_level(game.map(), player.at())))];
    facts.extend(standing::way_home(&game, &position, seat).map(|it| (pictures::HOME, it)));
    facts.extend(now.chips.into_iter().map(|chip| (chip.icon, chip.meaning)));
    let fact = |(icon, words): (Icon, String)| view! { <li><Art of=icon />{words}</li> };

    let figures = [
        (pictures::WALK, t!("sheet-moves"), player.allowance().to_string()),
        (pictures::FIGHT, t!("sheet-fights-as"), names::column(traits.column).worded()),
        (pictures::DOOR, t!("sheet-doors"), t!("sheet-doors.faces", highest = traits.door_roll)),
    ];
    let figure = |(icon, label, value): (Icon, String, String)| {
        view! { <div><dt><Art of=icon />{label}</dt><dd>{value}</dd></div> }
    };
    view! {
        <div class="identity" aria-live="polite">
            <Art of=table.piece(seat) />
            <h3><bdi>{table.name(seat)}</bdi> " " <small>{role.name}</small></h3>
            <b>{t!("sheet-gold", gold = player.gold(), target = game.target(seat))}</b>
            <ProgressBar progress=now.progress />
        </div>
        <ul class="whereabouts">{facts.into_iter().map(fact).collect_view()}</ul>
        <Hand holdings=hand::holdings(game.deck(), &position, seat) />
        <dl class="figures">{figures.into_iter().map(figure).collect_view()}</dl>
        <p class="ability">{Rule::of_made(game.class(seat), Some(player)).text.worded()}</p>
    }
}
