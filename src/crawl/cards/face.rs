//! A playing card.

use dungeon_engine::crawl::{Card, Column, Deck, MonsterCard, Prize, Supply};
use leptos::prelude::*;

use crate::crawl::pictures;
use crate::crawl::text::names;
use crate::text::t;
use crate::widgets::{Art, Icon};

/// What gives a card its colours.
#[derive(Clone, Copy, PartialEq)]
enum Suit {
    Monster,
    Trap,
    Treasure,
    Magic,
    Supply,
}

#[derive(Clone, PartialEq)]
pub struct CardFace {
    suit: Suit,
    icon: Icon,
    title: String,
    /// The line under the picture.
    caption: Option<String>,
    /// The level whose deck it is from, which gives it a frame and a backdrop.
    level: Option<u8>,
    skulls: Option<u8>,
}

const MOST_SKULLS: u8 = 5;

/// How hard a monster is to kill by hand, over all four classes on its card.
fn skulls(monster: &MonsterCard) -> u8 {
    let by_hand = [Column::Elf, Column::Hero, Column::Superhero, Column::Wizard];
    let needs: u8 = by_hand.into_iter().map(|column| monster.need(column)).sum();
    // Each skull adds two to the mean number, from under 5½ to 11½ and over.
    (needs.saturating_sub(6) / 8).clamp(1, MOST_SKULLS)
}

impl CardFace {
    fn new(suit: Suit, icon: Icon, title: String, caption: Option<String>) -> Self {
        Self { suit, icon, title, caption, level: None, skulls: None }
    }

    pub fn of_card(deck: &Deck, card: Card, level: u8) -> Self {
        let suit = if card.monster().is_some() { Suit::Monster } else { Suit::Trap };
        let caption = (suit == Suit::Trap).then(|| t!("card-trap"));
        let plain =
            Self::new(suit, pictures::card(deck, card), names::card(deck, card).worded(), caption);
        Self { level: Some(level), skulls: card.monster().map(|it| skulls(deck.card(it))), ..plain }
    }

    pub fn of_prize(deck: &Deck, prize: Prize) -> Self {
        let suit = if prize.magic().is_some() { Suit::Magic } else { Suit::Treasure };
        let title = t!("card-prize", prize = names::prize(prize), bonus = prize.sword_bonus());
        Self::new(
            suit,
            pictures::prize(prize),
            title,
            Some(t!("card-gold", gold = deck.gold(prize))),
        )
    }

    pub fn of_supply(supply: Supply) -> Self {
        Self::new(Suit::Supply, pictures::supply(supply), names::supply(supply).worded(), None)
    }

    pub fn of_pursuer() -> Self {
        let (title, caption) = (t!("card-pursuer"), Some(t!("card-pursuer.caption")));
        Self::new(Suit::Monster, pictures::PURSUER, title, caption)
    }

    /// A player who is struck at.
    pub fn of_rival(name: String, class: String, emblem: Icon) -> Self {
        Self::new(Suit::Monster, emblem, name, Some(class))
    }
}

/// Its width is `--card`. The children go under the picture.
#[component]
pub fn PlayingCard(face: CardFace, #[prop(optional)] children: Option<Children>) -> impl IntoView {
    let CardFace { suit, icon, title, caption, level, skulls } = face;
    let class = match suit {
        Suit::Monster => "playing-card suit-monster",
        Suit::Trap => "playing-card suit-trap",
        Suit::Treasure => "playing-card suit-treasure",
        Suit::Magic => "playing-card suit-magic",
        Suit::Supply => "playing-card suit-supply",
    };
    let depth = |level: u8| {
        view! { <b class="depth" role="img" aria-label=t!("card-depth", level = level)>{level}</b> }
    };
    let danger = |count: u8| {
        let label = t!("card-danger", skulls = count, most = MOST_SKULLS);
        let row = (0..count).map(|_| view! { <Art of=pictures::SKULL /> });
        view! { <span class="danger" role="img" aria-label=label>{row.collect_view()}</span> }
    };
    view! {
        <div class=class data-deck=level>
            <strong>{title}</strong> " "
            <span class="portrait"><Art of=icon />{level.map(depth)}{skulls.map(danger)}</span>
            {caption.map(|caption| view! { <b class="caption">{caption}</b> })} " "
            {children.map(|children| children())}
        </div>
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_harder_monster_bears_more_skulls() {
        let deck = Deck::standard();
        let of = |name| skulls(deck.card(deck.named(name).unwrap()));
        assert_eq!(["Goblins", "Gargoyle", "Ogre", "Giant", "Red Dragon"].map(of), [1, 2, 3, 4, 5]);
    }
}
