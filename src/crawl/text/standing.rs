//! How an adventurer is doing.

use dungeon_engine::Seat;
use dungeon_engine::crawl::map::Space;
use dungeon_engine::crawl::{Crawl, MadeClass, Position, Through};

use super::{house, names, places};
use crate::crawl::pictures;
use crate::play::{Chip, Gear, Note, Role, Standing};
use crate::text::{list, phrase, t};

pub fn role(game: &Crawl, seat: Seat) -> Role {
    let class = game.class(seat);
    Role { id: class_id(class), name: names::made(class).worded(), emblem: pictures::made(class) }
}

pub fn standing(game: &Crawl, position: &Position, seat: Seat) -> Standing {
    let player = position.player(seat);
    let (lost, mut chips) = (player.lost_turns(), house::solo_chips(game, position));
    if game.has_target(position, seat) {
        chips.push(Chip {
            icon: pictures::HOME,
            count: None,
            meaning: t!("standing-heading-home"),
        });
    }
    if lost > 0 {
        let meaning = t!("standing-lost-turns", count = lost);
        chips.push(Chip { icon: pictures::WAIT, count: Some(lost.into()), meaning });
    }
    let score = phrase!("standing-gold", gold = player.gold(), target = game.target(seat));
    let (short_score, kit) = (score.part("short"), kit(game, position, seat));
    let (space, role) = (player.at().0, Some(role(game, seat)));
    Standing { space, role, score, short_score, kit, chips, ..Standing::default() }
}

/// Each kind of supply that the class carries, even if none is left, and then the magic items.
fn kit(game: &Crawl, position: &Position, seat: Seat) -> Vec<Gear> {
    let supplies = position.player(seat).supplies().map(|(supply, count)| Gear {
        icon: pictures::supply(supply),
        name: phrase!("supplies-held", count = count, supply = names::supply(supply)),
        supply: Some((supply.into(), count)),
        bonus: 0,
    });
    let magic = position.prizes(seat).filter(|prize| prize.magic().is_some()).map(|prize| Gear {
        icon: pictures::prize(prize),
        name: names::worth(game.deck(), prize),
        supply: None,
        bonus: prize.sword_bonus(),
    });
    supplies.chain(magic).collect()
}

/// How far Start is, unless the seat is on it.
pub fn way_home(game: &Crawl, position: &Position, seat: Seat) -> Option<String> {
    let from = position.player(seat).at();
    let spaces = game.distances(position, seat, from, Through::Anything)[Space::START.index()];
    (spaces > 0).then(|| t!("adventurer-from-start", count = spaces))
}

/// Each magic prize, then the plain ones together, then the supplies.
fn holdings(game: &Crawl, position: &Position, seat: Seat) -> Vec<String> {
    let (magic, plain): (Vec<_>, Vec<_>) =
        position.prizes(seat).partition(|prize| prize.magic().is_some());
    let mut held: Vec<_> =
        magic.into_iter().map(|it| names::worth(game.deck(), it).worded()).collect();
    if !plain.is_empty() {
        held.push(t!("standing-prizes", count = plain.len()));
    }
    let supplies = position.player(seat).supplies().filter(|&(_, count)| count > 0);
    held.extend(supplies.map(|(supply, count)| names::held(supply, count)));
    held
}

/// A class as it is spelt, less what changes from one game to the next.
pub fn class_id(class: &MadeClass) -> String {
    let mut class = class.clone();
    (class.target, class.levels) = (None, None);
    class.to_string()
}

pub fn describe(game: &Crawl, position: &Position, seat: Seat, name: &str) -> Note {
    let (player, role) = (position.player(seat), role(game, seat));
    let mut facts = vec![t!(
        "adventurer",
        name = name,
        class = names::made(game.class(seat)),
        place = places::with_level(game.map(), player.at()),
        gold = player.gold(),
        target = game.target(seat),
    )];
    let held = holdings(game, position, seat);
    if !held.is_empty() {
        facts.push(t!("adventurer-holds", holdings = list(&held)));
    }
    facts.extend(way_home(game, position, seat));
    if player.lost_turns() > 0 {
        facts.push(t!("adventurer-misses", count = player.lost_turns()));
    }
    Note::new(role.emblem, role.name, facts.join(" "))
}
