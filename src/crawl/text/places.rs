//! Spaces: what they are called, which way they lie, and what is in them.

use dungeon_engine::crawl::map::{Map, Space, SpaceKind};
use dungeon_engine::crawl::{Crawl, Position, Weapon};

use super::names;
use crate::text::{Phrase, list, phrase, t};

/// "the Guard Hall", "the Boot Room", "a level 2 corridor".
pub fn place(map: &Map, space: Space) -> Phrase {
    let level = map.level(space);
    if let Some(name) = map.name(space) {
        return names::named("chamber", name);
    }
    match (map.room_name(space), map.kind(space)) {
        (Some(number), _) => {
            phrase!("place-room", name = phrase!(format!("room-{level}-{number}")))
        }
        (_, SpaceKind::Start) => phrase!("place-start"),
        (_, SpaceKind::Stairs) => phrase!("place-stairs", level = level),
        _ => phrase!("place-corridor", level = level),
    }
}

/// "the Boot Room (level 1)". It stands in any sentence that takes a [`place`].
pub fn with_level(map: &Map, space: Space) -> Phrase {
    let place = place(map, space);
    match hidden_level(map, space) {
        Some(level) => phrase!("place-on-level", place = place, level = level),
        None => place,
    }
}

/// The level of a place whose name does not give it.
fn hidden_level(map: &Map, space: Space) -> Option<u8> {
    matches!(map.kind(space), SpaceKind::Room | SpaceKind::Chamber).then(|| map.level(space))
}

/// The bare name of any space, for the map or a card: "Boot Room", "Start", "Corridor".
pub fn banner(map: &Map, space: Space) -> String {
    place(map, space).part("banner").worded()
}

/// Which way one space lies from another, on the compass.
pub fn bearing(map: &Map, from: Space, to: Space) -> Phrase {
    #[rustfmt::skip]
    const POINTS: [&str; 9] = [
        "bearing-north-west", "bearing-north", "bearing-north-east",
        "bearing-west", "bearing-here", "bearing-east",
        "bearing-south-west", "bearing-south", "bearing-south-east",
    ];
    let [from, to] = [from, to].map(|space| dungeon_art::crawl::centre(map, space));
    let (east, south) = (to.0 - from.0, to.1 - from.1);
    let lean = |along: i32, across: i32| along.signum() * i32::from(2 * along.abs() > across.abs());
    phrase!(POINTS[(4 + 3 * lean(south, east) + lean(east, south)) as usize])
}

/// What the whole table can see in a space, or nothing for bare floor.
pub fn contents(game: &Crawl, position: &Position, space: Space) -> Option<String> {
    let sight = position.sight(space, None);
    let mut seen = Vec::new();
    if let Some(monster) = sight.monster {
        seen.push(t!("seen-monster", monster = names::monster(game.deck(), monster)));
    }
    let face_down = sight.cards - u8::from(sight.monster.is_some());
    if face_down > 0 {
        seen.push(t!("seen-cards", count = face_down));
    }
    seen.extend(position.lying_at(space).map(|prize| names::worth(game.deck(), prize).worded()));
    if seen.is_empty() && matches!(game.map().kind(space), SpaceKind::Room | SpaceKind::Chamber) {
        seen.push(if sight.face_down_prize { t!("seen-prize") } else { t!("seen-nothing") });
    }
    if game.ways(space).any(|(_, door)| door.is_some()) {
        seen.push(t!("seen-door"));
    }
    (!seen.is_empty()).then(|| list(&seen))
}

/// A space's level, which way it lies from the acting seat, and what is in it.
pub fn prospect(game: &Crawl, position: &Position, space: Space) -> String {
    let mut bearing = bearing(game.map(), position.player(position.acting_seat()).at(), space);
    if let Some(level) = hidden_level(game.map(), space) {
        bearing = phrase!("prospect-level", level = level, bearing = bearing);
    }
    match contents(game, position, space) {
        None => bearing.worded(),
        Some(contents) if position.sight(space, None).monster.is_some() => {
            let percent = game.chance_to_hit(position, Weapon::Hand, space, None).unwrap_or(0);
            t!("prospect-monster", bearing = bearing, contents = contents, percent = percent)
        }
        Some(contents) => t!("prospect-contents", bearing = bearing, contents = contents),
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use dungeon_engine::crawl::map::Size;

    use super::*;
    use crate::text::in_every_language;

    fn named(map: &Map) -> Vec<String> {
        map.chambers().chain(map.rooms()).map(|space| banner(map, space)).collect()
    }

    #[test]
    fn no_two_places_on_a_map_share_a_name_and_each_fits_two_lines_of_a_card() {
        let mut maps: Vec<_> = (0..40).map(|seed| Map::generate(Size::Standard, seed)).collect();
        maps.push(Map::generate(Size::Quick, 1));
        let mut chambers = BTreeSet::new();
        for (map, chamber) in maps.iter().flat_map(|map| map.chambers().map(move |it| (map, it))) {
            let name = map.name(chamber).unwrap();
            assert_eq!(banner(map, chamber), name);
            assert_eq!(place(map, chamber).worded(), format!("the {name}"));
            chambers.insert(name);
        }
        assert_eq!(chambers.len(), 41);
        let fits = |line: &str| line.chars().count() <= 13;
        in_every_language(|language| {
            for names in maps.iter().map(named) {
                assert_eq!(BTreeSet::from_iter(&names).len(), names.len(), "{language}");
                for name in names {
                    let mut breaks = name.match_indices(' ').map(|(at, _)| at);
                    let wraps = breaks.any(|at| fits(&name[..at]) && fits(&name[at + 1..]));
                    assert!(fits(&name) || wraps, "{name}");
                }
            }
        });
    }

    #[test]
    fn a_stored_map_keeps_its_names_and_another_has_its_own() {
        let [one, other] = [1, 2].map(|seed| Map::generate(Size::Quick, seed));
        assert_eq!(named(&Map::from_bytes(one.as_bytes()).unwrap()), named(&one));
        assert_ne!(named(&one)[6..], named(&other)[6..]);
    }

    #[test]
    fn a_room_takes_the_article_and_case_that_its_sentence_needs() {
        let map = Map::standard();
        in_every_language(|language| {
            let told = [(1, 4), (1, 5), (1, 8)].map(|(level, number)| {
                let is_it =
                    |&it: &Space| (map.level(it), map.room_name(it)) == (level, Some(number));
                let place = with_level(&map, map.rooms().find(is_it).unwrap());
                t!("does-slide", place = place)
            });
            let expected = match language {
                "de" => ["in die Spülküche (Ebene 1)", "in den Kohlenkeller", "in das Waschhaus"],
                "es" => ["la Trascocina (nivel 1)", "la Carbonera", "el Lavadero"],
                "fr" => ["’à l’Office (niveau 1)", "’à la Cave à charbon", "’à la Buanderie"],
                _ => ["to the Scullery (level 1)", "to the Coal Hole", "to the Wash House"],
            };
            assert!(told.iter().zip(expected).all(|(told, it)| told.contains(it)), "{told:?}");
        });
    }

    #[test]
    fn the_way_back_is_the_opposite_bearing() {
        let map = Map::standard();
        let told = |from, to| bearing(&map, from, to).worded();
        assert_eq!(told(Space::START, Space::GALLERY), "south");
        assert_eq!(told(Space::GALLERY, Space::START), "north");
        assert_eq!(told(Space::START, Space::START), "here");
    }
}
