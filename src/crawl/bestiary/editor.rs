//! The dialogs in which one card is changed.

use dungeon_engine::crawl::{Card, Column, Deck, Monster, PICTURES, Prize};
use leptos::prelude::*;

use super::chances::Chances;
use super::entry::{Entry, amended};
use super::fields::{ColumnHeads, Desk, Field, Legend, NeedField};
use super::gallery::{LEVELS, Specimen, level_with};
use crate::crawl::pictures;
use crate::crawl::text::names;
use crate::text::t;
use crate::widgets::{Art, Toggle, icon};
use crate::workbench::{LatestRemark, UndoButton};

/// `level` gives the card its frame, while it has a copy there.
#[component]
pub fn MonsterEditor(
    desk: Desk,
    monster: Monster,
    level: u8,
    is_open: RwSignal<bool>,
) -> impl IntoView {
    let Desk { bench, deck } = desk;
    // A monster that is removed is read once more before its dialog goes.
    let is_there = move |deck: &Deck| monster.index() < deck.monster_cards().len();
    let holding = Memo::new(move |last: Option<&Deck>| {
        last.filter(|_| !is_there(&deck.read())).cloned().unwrap_or_else(|| deck.get())
    });
    let card = Memo::new(move |_| holding.read().card(monster).clone());
    let preview = move || {
        let deck = holding.read();
        let level = level_with(deck.card(monster).copies, level);
        Specimen::of_card(&deck, Card::Monster(monster), level).card()
    };
    let need = |column| {
        view! { <NeedField desk monster column label=names::column(column).worded() /> }
    };
    let copies = |level: u8| {
        let label = t!("bestiary-copies.on", level = level);
        view! {
            <label>
                <small>{t!("card-depth", level = level)}</small>
                <Field desk entry=Entry::Copies(monster, level) label />
            </label>
        }
    };
    let mark = move |is_unholy: bool| {
        bench.write().try_change(|deck| amended(deck, monster, |card| card.unholy = is_unholy));
    };
    let put_back = move || {
        if bench.write().try_change(|deck| deck.with_standard(monster)) && monster.is_added() {
            is_open.set(false);
        }
    };
    view! {
        <div class="card-editor">
            <div class="preview">{preview}<Chances card /></div>
            <div>
                <label class="field">
                    {t!("bestiary-name")}
                    <Field desk entry=Entry::Name(monster) label=t!("bestiary-name") />
                </label>
                <fieldset>
                    <legend>{t!("bestiary-needs")} " " <small>{t!("bestiary-needs.detail")}</small></legend>
                    <ColumnHeads columns=Column::ALL />
                    <div class="six">{Vec::from(Column::ALL.map(need))}</div>
                    <Legend />
                </fieldset>
                <Pictures desk monster chosen=Memo::new(move |_| card.read().picture) />
                <Toggle
                    label=t!("bestiary-unholy")
                    detail=t!("bestiary-unholy.detail")
                    on=Signal::derive(move || card.read().unholy)
                    set=mark
                />
                <fieldset>
                    <legend>{t!("bestiary-copies")} " " <small>{t!("bestiary-copies.detail")}</small></legend>
                    <div class="six">{Vec::from(LEVELS.map(copies))}</div>
                </fieldset>
                <PutBack
                    label=if monster.is_added() { t!("bestiary-remove") } else { t!("bestiary-put-back") }
                    is_amended=Signal::derive(move || holding.read().is_amended(monster))
                    press=put_back
                />
            </div>
        </div>
        <DialogFoot desk is_open />
    }
}

/// Those that no standard monster wears come first.
#[component]
fn Pictures(desk: Desk, monster: Monster, chosen: Memo<u8>) -> impl IntoView {
    let standard = Deck::standard();
    let wearer = |picture: u8| standard.monsters().find(|&it| standard.card(it).picture == picture);
    let tile = |picture: u8| {
        let label = match wearer(picture) {
            Some(wearer) => names::monster(standard, wearer).worded(),
            None => t!(format!("bestiary-picture-{picture}")),
        };
        view! {
            <button
                class="picture"
                aria-label=label.clone()
                title=label
                aria-pressed=move || (chosen.get() == picture).to_string()
                on:click=move |_| desk.bench.write().choose_picture(monster, picture)
            >
                <Art of=pictures::monster(picture) />
            </button>
        }
    };
    let (worn, spare): (Vec<_>, Vec<_>) = (0..PICTURES).partition(|&it| wearer(it).is_some());
    view! {
        <details class="details">
            <summary class="button">
                {move || view! { <Art of=pictures::monster(chosen.get()) /> }}
                {t!("bestiary-choose-picture")}
            </summary>
            <p class="tiles emblems">{spare.into_iter().chain(worn).map(tile).collect_view()}</p>
        </details>
    }
}

#[component]
pub fn PrizeEditor(desk: Desk, prize: Prize, is_open: RwSignal<bool>) -> impl IntoView {
    let published = Deck::standard().gold(prize);
    view! {
        <div class="card-editor">
            <div class="preview">{move || Specimen::of_prize(&desk.deck.read(), prize, 1).card()}</div>
            <div>
                <label class="field">
                    {t!("forge-gold")}
                    <Field desk entry=Entry::Gold(prize) label=t!("forge-gold") />
                </label>
                <p>{t!("bestiary-published-gold", gold = published)}</p>
                <PutBack
                    label=t!("bestiary-put-back")
                    is_amended=Signal::derive(move || desk.deck.read().gold(prize) != published)
                    press=move || _ = desk.bench.write().try_change(|it| it.with_gold(prize, published))
                />
            </div>
        </div>
        <DialogFoot desk is_open />
    }
}

#[component]
pub fn PutBack(
    label: String,
    is_amended: Signal<bool>,
    #[prop(into)] press: Callback<()>,
) -> impl IntoView {
    view! {
        <button
            aria-disabled=move || (!is_amended.get()).to_string()
            on:click=move |_| if is_amended.get_untracked() { press.run(()) }
        >
            <Art of=icon!("cycle") />
            {label}
        </button>
    }
}

/// Undo here takes back only what was done here, and so can be seen.
#[component]
pub fn DialogFoot(desk: Desk, is_open: RwSignal<bool>) -> impl IntoView {
    let Desk { bench, .. } = desk;
    let earlier = bench.read_untracked().undo_depth();
    view! {
        <div class="dialog-foot">
            <LatestRemark bench set_aside=super::shelf::set_aside />
            <UndoButton
                can_undo={Signal::derive(move || bench.read().undo_depth() > earlier)}
                undo=move || bench.write().undo()
            />
            <button class="primary done" on:click=move |_| is_open.set(false)>{t!("bestiary-done")}</button>
        </div>
    }
}
