//! What a tap on a space, a card or a private look says.

use dungeon_engine::crawl::map::{Map, Space, SpaceKind};
use dungeon_engine::crawl::{Card, Column, Crawl, Deck, Position, Weapon};
use dungeon_engine::{Advisor, Game, Party, Seat, Skill};

use leptos::prelude::GetUntracked;

use super::offers::{self, Offers};
use super::rules::{self, Rule, Topic};
use super::{capital, hints, names, odds, places};
use crate::crawl::{pictures, privacy};
use crate::play::{Note, Shown};
use crate::text::{Phrase, phrase, t};

/// The rule that matters most on a space.
pub fn topic(map: &Map, space: Space) -> Topic {
    match map.kind(space) {
        SpaceKind::Start => Topic::Goal,
        SpaceKind::Chamber => Topic::Chambers,
        SpaceKind::Room => Topic::Rooms,
        SpaceKind::Gallery | SpaceKind::Corridor | SpaceKind::Stairs => Topic::Moving,
    }
}

/// The note on a space, in the position that is on the screen.
pub fn in_view(shown: Shown<Crawl>, at: Space) -> Note {
    let viewer = shown.table.viewer.get_untracked();
    offers::in_view(shown, |it| space(it.game, it.position, it.party, viewer, at))
}

/// A space and what is in it, with the viewer's chances against a monster that is face up there.
pub fn space(game: &Crawl, position: &Position, party: &Party, viewer: Seat, space: Space) -> Note {
    let map = game.map();
    let (icon, mut text) = match position.sight(space, None).monster.map(Card::Monster) {
        Some(card) => (
            pictures::card(game.deck(), card),
            card_text(game.deck(), position, viewer, space, card),
        ),
        None => {
            let is_at_door = game.ways(space).any(|(_, door)| door.is_some());
            let topic = match map.kind(space) {
                SpaceKind::Gallery => Topic::Chambers,
                kind if kind.is_slab() && is_at_door => Topic::Doors,
                _ => topic(map, space),
            };
            let rule = topic.rule();
            (rule.icon, rule.text.worded())
        }
    };
    if let Some(contents) = places::contents(game, position, space) {
        text = [capital(t!("space-contents", contents = contents)), text].join("\n");
    }
    for seat in game.seats().filter(|&seat| position.player(seat).at() == space) {
        text = [text, t!("space-pawn", name = &party.player(seat).name)].join(" ");
    }
    if game.pursuer(position).is_some_and(|pursuer| pursuer.at == space) {
        text = [text, t!("space-pursuer")].join(" ");
    }
    Note::new(icon, capital(places::with_level(map, space)), text)
}

/// All that a seat has seen in private, and perhaps what a bot would make of it. Only its
/// owner's tap may show it.
pub fn private(offers: Offers, seat: Seat, advises: bool) -> Note {
    let Offers { game, position, .. } = offers;
    let (map, mut icon, mut lines) = (game.map(), None, Vec::new());
    for space in privacy::looks(game, position, seat) {
        let sight = position.sight(space, Some(seat));
        let bearing = places::bearing(map, position.player(seat).at(), space);
        let place = t!("look-place", place = places::with_level(map, space), bearing = bearing);
        let mut sentences = vec![capital(place)];
        sentences.extend(
            sight.private_prize.map(|it| t!("look-card", card = names::worth(game.deck(), it))),
        );
        if let Some(card) = sight.card() {
            icon = icon.or(Some(pictures::card(game.deck(), card)));
            sentences.push(t!("look-card", card = names::card(game.deck(), card)));
            sentences.push(card_text(game.deck(), position, seat, space, card));
        }
        lines.push(sentences.join(" "));
    }
    if advises {
        let advice = game.advise(position, Skill::Hard, 0);
        let hint = hints::sentence(offers, advice.step, advice.reason);
        lines.push(t!("look-advice", hint = hint));
    }
    let icon = icon.unwrap_or(pictures::CRYSTAL_BALL);
    Note { is_secret: true, ..Note::new(icon, phrase!("look-title"), lines.join("\n")) }
}

/// The same with only the names of the cards, and a line for each space.
pub fn private_in_brief(game: &Crawl, position: &Position, seat: Seat) -> String {
    let line = |space| {
        let sight = position.sight(space, Some(seat));
        let card = sight.card().map(|card| names::card(game.deck(), card));
        let prize = sight.private_prize.map(|prize| names::worth(game.deck(), prize));
        let cards: Vec<_> = card.into_iter().chain(prize).map(Phrase::worded).collect();
        t!("hand-seen", place = places::banner(game.map(), space), cards = cards.join(", "))
    };
    privacy::looks(game, position, seat).into_iter().map(line).collect::<Vec<_>>().join("\n")
}

fn card_text(deck: &Deck, position: &Position, seat: Seat, at: Space, card: Card) -> String {
    let monster = match card {
        Card::Monster(monster) => monster,
        Card::Trap(trap) => return Rule::of_trap(trap).text.worded(),
    };
    let player = position.player(seat);
    let blows = Weapon::ALL.into_iter().filter(|&weapon| player.can_use(weapon)).map(|weapon| {
        let odds = odds::odds(&player.attack(deck, monster, at, weapon));
        t!("space-odds", weapon = names::weapon(weapon), odds = odds)
    });
    let numbers = Column::ALL.map(|column| {
        t!(
            "space-number",
            column = names::column(column),
            need = names::need(deck.card(monster).need(column))
        )
    });
    let facts = [t!("space-numbers", numbers = numbers.join(", ")), rules::card_facts(deck, card)];
    [blows.collect::<Vec<_>>().join(" "), facts.join(" ")].join("\n")
}
