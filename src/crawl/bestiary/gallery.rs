//! One level's cards, as they look in play.

use dungeon_engine::crawl::{Card, Column, Deck, Monster, Prize, Source};
use leptos::prelude::*;

use super::entry::place;
use super::fields::{Desk, SourceMark};
use crate::browser::focus;
use crate::crawl::cards::{CardFace, Numbers, PlayingCard};
use crate::crawl::text::names;
use crate::text::t;
use crate::widgets::{Art, Choice, icon};

pub const LEVELS: [u8; 6] = [1, 2, 3, 4, 5, 6];

/// A card that can be changed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Subject {
    Monster(Monster),
    Prize(Prize),
}

/// A card as the bestiary lays it out.
#[derive(Clone, PartialEq)]
pub struct Specimen {
    face: CardFace,
    needs: Option<[u8; 6]>,
    copies: u8,
    /// Traps and magic prizes cannot be changed. The rest have a name and a source.
    changeable: Option<(Subject, String, Source)>,
}

impl Specimen {
    pub fn of_card(deck: &Deck, card: Card, level: u8) -> Self {
        let changeable = |monster| {
            let source = match deck.is_amended(monster) {
                true => Source::Yours,
                false => deck.source(monster, Column::Hero),
            };
            (Subject::Monster(monster), names::monster(deck, monster).worded(), source)
        };
        Self {
            face: CardFace::of_card(deck, card, level),
            needs: card.monster().map(|it| deck.card(it).needs),
            copies: deck.copies(card, level),
            changeable: card.monster().map(changeable),
        }
    }

    pub fn of_prize(deck: &Deck, prize: Prize, level: u8) -> Self {
        let is_amended = deck.gold(prize) != Deck::standard().gold(prize);
        let source = if is_amended { Source::Yours } else { Source::Published };
        let changeable = (Subject::Prize(prize), names::worth(deck, prize).worded(), source);
        Self {
            face: CardFace::of_prize(deck, prize),
            needs: None,
            copies: prize.copies(level),
            changeable: prize.magic().is_none().then_some(changeable),
        }
    }

    pub fn card(&self) -> AnyView {
        let numbers = self.needs.map(|needs| view! { <Numbers needs used=None /> });
        view! { <PlayingCard face=self.face.clone()>{numbers}</PlayingCard> }.into_any()
    }
}

fn monsters_and_traps(deck: &Deck, level: u8) -> Vec<Specimen> {
    let there = deck.cards().filter(|&card| deck.copies(card, level) > 0);
    there.map(|card| Specimen::of_card(deck, card, level)).collect()
}

fn prizes(deck: &Deck, level: u8) -> Vec<Specimen> {
    let there = Prize::all().filter(|prize| prize.copies(level) > 0);
    there.map(|prize| Specimen::of_prize(deck, prize, level)).collect()
}

/// Monsters that lie on no level, and so would be out of reach.
fn left_out(deck: &Deck, level: u8) -> Vec<Specimen> {
    let out = deck.monsters().filter(|&it| deck.card(it).copies == [0; 6]);
    out.map(|it| Specimen::of_card(deck, Card::Monster(it), level)).collect()
}

/// The level to show a card on: this one, unless its copies are all on others.
pub fn level_with(copies: [u8; 6], level: u8) -> u8 {
    [level].into_iter().chain(LEVELS).find(|&it| copies[place(it)] > 0).unwrap_or(level)
}

/// Turns to a monster's card, if the deck still has it, and gives it the focus.
pub fn reveal(deck: &Deck, monster: Monster, level: RwSignal<u8>) {
    if let Some(card) = deck.monster_cards().get(monster.index()) {
        level.set(level_with(card.copies, level.get_untracked()));
        focus::reveal(&format!(".specimens [data-monster='{}']", monster.index()));
    }
}

#[component]
pub fn Gallery(
    desk: Desk,
    level: RwSignal<u8>,
    open: Callback<(Subject,)>,
    #[prop(into)] add: Callback<()>,
) -> impl IntoView {
    let row = |title: String,
               class: &'static str,
               of: fn(&Deck, u8) -> Vec<Specimen>,
               tool: Option<AnyView>| {
        let specimens = Memo::new(move |_| of(&desk.deck.read(), level.get()));
        view! {
            <section class=class hidden=move || specimens.read().is_empty()>
                <div class="heading"><h2>{title}</h2>{tool}</div>
                <ul>
                    <For each=move || 0..specimens.read().len() key=|index| *index let:index>
                        <Slot specimen=Memo::new(move |_| specimens.read().get(index).cloned()) open />
                    </For>
                </ul>
            </section>
        }
    };
    let add = view! {
        <button class="add" aria-haspopup="dialog" on:click=move |_| add.run(())>
            <Art of=icon!("card-random") />
            {t!("bestiary-add")}
        </button>
    };
    view! {
        <Choice
            label=t!("bestiary-level")
            options=LEVELS.map(|it| (it, it.to_string())).to_vec()
            chosen=level
            choose=move |chosen: u8| level.set(chosen)
        />
        {row(t!("bestiary-monsters"), "specimens", monsters_and_traps, Some(add.into_any()))}
        {row(t!("topic-prizes"), "specimens small", prizes, None)}
        {row(t!("bestiary-left-out"), "specimens", left_out, None)}
    }
}

/// Its button outlasts a change to the card, so that focus can come back to it.
#[component]
fn Slot(specimen: Memo<Option<Specimen>>, open: Callback<(Subject,)>) -> impl IntoView {
    let changeable = move || specimen.read().as_ref()?.changeable.clone();
    let shown = move || {
        let specimen = specimen.get()?;
        let source = changeable().map(|(_, _, source)| view! { <SourceMark source /> });
        let copies = t!("card-copies", count = specimen.copies);
        Some(view! { {specimen.card()} <p>{source} " " <b>{copies}</b></p> })
    };
    view! {
        <li>
            {shown}
            <button
                hidden=move || changeable().is_none()
                data-monster=move || match changeable()?.0 {
                    Subject::Monster(monster) => Some(monster.index().to_string()),
                    Subject::Prize(_) => None,
                }
                aria-haspopup="dialog"
                aria-label=move || changeable().map(|(_, name, _)| t!("bestiary-change", card = name))
                on:click=move |_| changeable().into_iter().for_each(|(it, ..)| open.run((it,)))
            ></button>
        </li>
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn marks(specimens: Vec<Specimen>) -> Vec<(String, Source)> {
        specimens.into_iter().filter_map(|it| it.changeable).map(|it| (it.1, it.2)).collect()
    }

    #[test]
    fn each_card_says_whether_it_is_published_ours_or_amended() {
        let marks = marks(monsters_and_traps(&"goblins.elf-9".parse().unwrap(), 1));
        for (name, source) in
            [("Giant Rats", Source::Published), ("Goblins", Source::Yours), ("Orc", Source::Ours)]
        {
            assert!(marks.contains(&(name.to_owned(), source)), "{name}");
        }
    }

    #[test]
    fn a_monster_that_is_on_no_level_can_still_be_reached() {
        let deck = "giant-rats.level1-0".parse().unwrap();
        assert_eq!(marks(left_out(&deck, 4)), [("Giant Rats".to_owned(), Source::Yours)]);
        assert!(marks(monsters_and_traps(&deck, 1)).iter().all(|it| it.0 != "Giant Rats"));
    }
}
