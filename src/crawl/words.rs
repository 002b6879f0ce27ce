//! Gold, places, blows and losses in English. None of it holds a player's own text.

use dungeon_engine::crawl::map::{Map, Space, SpaceKind};
use dungeon_engine::crawl::{
    Attack, Class, Crawl, DASH, Loss, Position, Prize, Row, Supply, Weapon, Why,
};

pub use crate::widgets::Thousands as Gold;
use crate::widgets::{count, list};

pub fn capital(mut text: String) -> String {
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}

pub fn spaces(distance: usize) -> String {
    count(distance as u32, "space")
}

/// "Magic Sword +2 (500)".
pub fn prize(prize: Prize) -> String {
    let bonus = ["", " +1", " +2"][usize::from(prize.sword_bonus())];
    format!("{}{bonus} ({})", prize.name(), Gold(prize.gold()))
}

/// "4 × Fire Ball and 1 × Teleport".
pub fn mix(kinds: &[Supply], mix: [u8; 3]) -> String {
    let mut held = Vec::new();
    for (kind, number) in kinds.iter().zip(mix) {
        if number > 0 {
            held.push(format!("{number} × {}", kind.name()));
        }
    }
    list(&held, "and")
}

/// A number on a monster's card.
pub fn need(need: u8) -> String {
    if need == DASH { "–".to_owned() } else { need.to_string() }
}

/// "the Guard Hall", "a level 2 room".
pub fn place(map: &Map, space: Space) -> String {
    let level = map.level(space);
    match (map.name(space), map.kind(space)) {
        (Some(name), _) => format!("the {name}"),
        (_, SpaceKind::Start) => "Start".to_owned(),
        (_, SpaceKind::Stairs) => format!("the level {level} stairs"),
        (_, kind) => format!("a level {level} {}", kind_word(kind)),
    }
}

/// A space's `data-kind`.
pub fn kind_word(kind: SpaceKind) -> &'static str {
    ["start", "gallery", "chamber", "room", "corridor", "stairs"][kind as usize]
}

/// Which way one space lies from another, on the compass.
pub fn bearing(map: &Map, from: Space, to: Space) -> &'static str {
    #[rustfmt::skip]
    const POINTS: [&str; 9] = [
        "north-west", "north", "north-east", "west", "here", "east", "south-west", "south", "south-east",
    ];
    let [from, to] = [from, to].map(|space| dungeon_art::crawl::centre(map, space));
    let (east, south) = (to.0 - from.0, to.1 - from.1);
    let lean = |along: i32, across: i32| along.signum() * i32::from(2 * along.abs() > across.abs());
    POINTS[(4 + 3 * lean(south, east) + lean(east, south)) as usize]
}

/// What the whole table can see in a space, or nothing for bare floor.
pub fn contents(game: &Crawl, position: &Position, space: Space) -> String {
    let sight = position.sight(space, None);
    let mut seen = Vec::new();
    if let Some(monster) = sight.monster {
        seen.push(format!("the {}", monster.name()));
    }
    let face_down = sight.cards - u8::from(sight.monster.is_some());
    if face_down > 0 {
        seen.push(count(face_down.into(), "face-down card"));
    }
    for lying in position.lying_at(space) {
        seen.push(prize(lying));
    }
    if seen.is_empty() && matches!(game.map().kind(space), SpaceKind::Room | SpaceKind::Chamber) {
        seen.push(if sight.face_down_prize { "a prize" } else { "an empty floor" }.to_owned());
    }
    if game.ways(space).any(|(_, door)| door.is_some()) {
        seen.push("a secret door".to_owned());
    }
    list(&seen, "and")
}

/// "7 or more: 58%".
pub fn odds(attack: &Attack) -> String {
    let twice = if attack.blows > 1 { ", two tries" } else { "" };
    match attack.lowest_roll() {
        13.. => "no roll can win".to_owned(),
        12 => format!("12{twice}: {}%", attack.percent()),
        roll => format!("{roll} or more{twice}: {}%", attack.percent()),
    }
}

/// Where a blow's number comes from: "Superhero’s number: undead or evil. 8, with +2 Hold."
pub fn why(attack: &Attack, class: Class) -> String {
    const REASONS: [&str; 6] =
        ["", ": undead or evil", ": the harder of two", ": Combat Song", "", " in an ambush"];
    const BONUSES: [&str; 5] = ["sword", "Hold", "missile", "stealth", "surprise"];
    let (column, reason) = (attack.column.name(), REASONS[attack.why as usize]);
    let mut text = format!("{column}’s number{reason} ({})", attack.need);
    if matches!(attack.why, Why::Class | Why::Ambush)
        && !attack.weapon.is_ranged()
        && column != class.name()
    {
        text += &format!(", used by the {}", class.name());
    }
    for (bonus, amount) in attack.bonuses() {
        text += &format!(", +{amount} for {}", BONUSES[bonus as usize]);
    }
    text
}

/// What a row of the losing table does.
pub fn loss(loss: Loss) -> String {
    match loss.row {
        Row::Killed => "Killed: start again".to_owned(),
        Row::NoEffect => "No effect".to_owned(),
        _ if loss.goes_home => "Drop all, to Start, miss a turn".to_owned(),
        _ => {
            let turn = if loss.misses_turn { ", miss a turn" } else { "" };
            format!("Back {}, drop a prize{turn}", loss.retreat)
        }
    }
}

pub fn weapon(weapon: Weapon) -> &'static str {
    match weapon.supply() {
        Some(supply) => supply.name(),
        None if weapon == Weapon::Unarmed => "Bare hands",
        None => "By hand",
    }
}
