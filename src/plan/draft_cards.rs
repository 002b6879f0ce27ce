//! The classes that a draft offers.

use dungeon_engine::crawl::{Class, Crawl, MAX_SEATS, MadeClass};
use dungeon_engine::{Game, Terms};
use dungeon_live::Spread;

/// A class as a draft offers it.
#[derive(Clone, PartialEq)]
pub struct DraftCard {
    pub class: MadeClass,
    pub target: u32,
    /// The table's deck leaves it no way to win.
    pub is_hopeless: bool,
}

/// Those of a table's classes, seated or spare, that are not among the ten.
pub(super) fn made_classes(seated: Vec<MadeClass>, notes: &Terms) -> Vec<MadeClass> {
    let spare = notes.get::<String>(Terms::SPARE_CLASSES).unwrap_or_default();
    let mut made = Vec::new();
    for class in seated.into_iter().chain(spare.split(',').filter_map(|it| it.parse().ok())) {
        if class != class.base.into() && !made.contains(&class) && made.len() < MAX_SEATS {
            made.push(class);
        }
    }
    made
}

/// The ten classes, and then the table's made ones.
pub(super) fn draft_cards(game: &Crawl, notes: &Terms) -> Vec<DraftCard> {
    let mut classes = Class::ALL.map(MadeClass::from).to_vec();
    classes
        .extend(made_classes(game.seats().map(|seat| game.class(seat).clone()).collect(), notes));
    let (deck, size, options) = (game.deck(), game.map().size(), game.options());
    let card = |class: MadeClass| DraftCard {
        target: deck.target_of(&class, size, options.even_targets),
        is_hopeless: !deck.is_standard() && deck.is_hopeless(&class, size, options),
        class,
    };
    classes.into_iter().map(card).collect()
}

/// What the rule of a draft needs to know of its cards.
pub fn spread(cards: &[DraftCard]) -> Spread {
    Spread::of(cards.iter().map(|card| card.is_hopeless))
}
