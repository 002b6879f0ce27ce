//! What a tap on a space, a card or a private look says.

use dungeon_engine::Seat;
use dungeon_engine::crawl::map::{Map, Space, SpaceKind};
use dungeon_engine::crawl::{Card, Column, Crawl, Position, Weapon};

use super::topics::{Rule, Topic};
use super::{guide, pictures, words};
use crate::play::Note;

/// The rule that matters most on a space.
pub fn topic(map: &Map, space: Space) -> Topic {
    match map.kind(space) {
        SpaceKind::Start => Topic::Goal,
        SpaceKind::Chamber => Topic::Chambers,
        SpaceKind::Room => Topic::Rooms,
        _ => Topic::Moving,
    }
}

/// A space and what is in it, with a seat's chances against a monster that is face up there.
pub fn space(game: &Crawl, position: &Position, seat: Seat, space: Space) -> Note {
    let map = game.map();
    let is_at_door = game.ways(space).any(|(_, door)| door.is_some());
    let mut note = match map.kind(space) {
        SpaceKind::Gallery => Topic::Chambers,
        kind if kind.is_slab() && is_at_door => Topic::Doors,
        _ => topic(map, space),
    }
    .note();
    if let Some(monster) = position.sight(space, None).monster {
        let card = Card::Monster(monster);
        note = Note::new(pictures::card(card), "", &card_text(position, seat, space, card));
    }
    note.title = words::capital(words::place(map, space));
    let contents = words::contents(game, position, space);
    if !contents.is_empty() {
        note.text = format!("{}.\n{}", words::capital(contents), note.text);
    }
    note
}

/// The spaces whose face-down cards a seat has looked at.
pub fn looks(game: &Crawl, position: &Position, seat: Seat) -> Vec<Space> {
    let mut looks = Vec::new();
    for space in game.map().chambers().chain(game.map().rooms()) {
        let sight = position.sight(space, Some(seat));
        if sight.private_card.is_some() || sight.private_prize.is_some() {
            looks.insert(if position.focus() == Some(space) { 0 } else { looks.len() }, space);
        }
    }
    looks
}

/// All that a seat has seen in private. Only its owner's tap may show it.
pub fn private(game: &Crawl, position: &Position, seat: Seat) -> Note {
    let (mut icon, mut text) = (None, String::new());
    for space in looks(game, position, seat) {
        let sight = position.sight(space, Some(seat));
        let bearing = words::bearing(game.map(), position.player(seat).at(), space);
        text += &format!("{}, {bearing}:", words::capital(words::place(game.map(), space)));
        if let Some(prize) = sight.private_prize {
            text += &format!(" {}.", words::prize(prize));
        }
        if let Some(card) = sight.card() {
            icon = icon.or(Some(pictures::card(card)));
            text += &format!(" {}. {}", card.name(), card_text(position, seat, space, card));
        }
        text.push('\n');
    }
    Note::new(icon.unwrap_or(pictures::CRYSTAL_BALL), "For your eyes only", &text)
}

fn card_text(position: &Position, seat: Seat, at: Space, card: Card) -> String {
    let monster = match card {
        Card::Monster(monster) => monster,
        Card::Trap(trap) => return Rule::of_trap(trap).note().text,
    };
    let (player, mut text) = (position.player(seat), String::new());
    for weapon in Weapon::ALL {
        if player.can_use(weapon) {
            let odds = words::odds(&player.attack(monster, at, weapon));
            text += &format!("{}, {odds}. ", words::weapon(weapon));
        }
    }
    text += "\nIts card:";
    for column in Column::ALL {
        text += &format!(" {} {},", column.name(), words::need(monster.need(column)));
    }
    text.pop();
    text + "." + &guide::whereabouts(card)
}
