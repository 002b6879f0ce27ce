//! What a solo game is scored on.

use dungeon_engine::crawl::map::Size;
use dungeon_engine::crawl::{Deck, HouseRules, MadeClass, Readings};

use crate::memory::decks::OtherCards;
use crate::memory::solos::Challenge;

/// `None` unless the rules have the clock or the chase.
pub fn challenge(
    class: &MadeClass,
    target: u32,
    size: Size,
    rules: HouseRules,
    readings: Readings,
    deck: &Deck,
) -> Option<Challenge> {
    let mut class = class.clone();
    (class.target, class.levels) = (Some(target), None);
    Some(Challenge {
        solo: rules.solo?,
        has_safe_hold: class.traits.in_play(readings).has_safe_hold(),
        class,
        cards: OtherCards::of(deck),
        is_quick: size == Size::Quick,
        move_by_die: rules.move_by_die,
        no_race_home: rules.no_race_home,
    })
}
