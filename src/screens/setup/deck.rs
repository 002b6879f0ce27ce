//! Choosing the Crawl's cards.

use dungeon_engine::crawl::Deck;
use leptos::prelude::*;

use crate::crawl::{changed_cards, out_of_reach};
use crate::memory::shelf::Shelf;
use crate::plan::{Draft, Plan};
use crate::route::{Param, Route};
use crate::text::t;
use crate::widgets::{Art, icon};

#[component]
pub fn DeckPicker(plan: RwSignal<Plan>) -> impl IntoView {
    let deck = Memo::new(move |_| plan.read().crawl.deck.clone());
    let offered = on_offer(deck.get_untracked());
    let first = offered.iter().position(|(_, it)| *it == *deck.read_untracked());
    let option = |(place, (name, _)): (usize, &(String, Deck))| {
        view! { <option value=place.to_string() selected=first == Some(place)>{name.clone()}</option> }
    };
    let options = offered.iter().enumerate().map(option).collect_view();
    let choose = move |event| {
        let place = event_target_value(&event).parse::<usize>().ok();
        if let Some((_, chosen)) = place.and_then(|place| offered.get(place)) {
            plan.write().crawl.deck = chosen.clone();
        }
    };
    // The standard cards ask for nothing, so the bestiary opens on what was left there.
    let bestiary = move || {
        let amended = Some(deck.get()).filter(|it| !it.is_standard());
        Route::Bestiary(Param::from(amended), true).to_string()
    };
    view! {
        <section class="parchment deck-picker">
            <div class="buttons">
                <label class="field">{t!("setup-deck")} <select on:change=choose>{options}</select></label>
                <a class="button" href=bestiary on:click=move |_| Draft::keep(&plan.read_untracked())>
                    <Art of=icon!("dragon-head") />
                    {t!("setup-deck.amend")}
                </a>
            </div>
            <div role="status"><DeckNote plan=Signal::from(plan) /></div>
        </section>
    }
}

/// Which cards are amended, and whom they leave no way to win. Nothing for the standard deck.
#[component]
pub fn DeckNote(plan: Signal<Plan>) -> impl IntoView {
    let lines = Memo::new(move |_| {
        let plan = plan.read();
        let deck = &plan.crawl.deck;
        let hopeless = out_of_reach(plan.hopeless_classes().into_iter());
        ((!deck.is_standard()).then(|| changed_cards(deck)), hopeless)
    });
    view! {
        <div class="deck-note">
            <small>{move || lines.get().0}</small>
            " "
            <span class="warning">{move || lines.get().1}</span>
        </div>
    }
}

/// The standard deck, the shelf, and the deck that the address brought if it is neither.
fn on_offer(brought: Deck) -> Vec<(String, Deck)> {
    let shelved = Shelf::DECKS.all().into_iter();
    let mut decks = vec![(t!("setup-deck.standard"), Deck::default())];
    decks.extend(shelved.filter_map(|it| Some((it.name, it.text.parse().ok()?))));
    if decks.iter().all(|(_, deck)| *deck != brought) {
        decks.push((t!("setup-deck.brought"), brought));
    }
    decks
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_deck_from_an_address_is_offered_beside_the_shelf_unless_it_is_there() {
        Shelf::DECKS.put("Magazine", "ogre.hero-5");
        Shelf::DECKS.put("Broken", "ogre.hero-99");
        let names = |deck: &str| -> Vec<_> {
            on_offer(deck.parse().unwrap()).into_iter().map(|(name, _)| name).collect()
        };
        assert_eq!(names("ogre.hero-5"), ["Standard cards", "Magazine"]);
        assert_eq!(names("troll.elf-2"), ["Standard cards", "Magazine", "From the link"]);
    }
}
