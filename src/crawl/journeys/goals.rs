//! Where each seat is heading. The goals of the game last played outlast a reload.

use dungeon_engine::crawl::map::{Map, Space};
use dungeon_engine::crawl::{Heading, MAX_SEATS, Means};

use super::Journey;
use crate::memory::storage;

const KEY: &str = "goals";
/// Follows a goal that is reached by any means.
const ANY_MEANS: &str = "*";
/// Stands between a goal that was picked ahead and the steps that had been shown then.
const PICKED_AT: char = '@';

/// By seat.
pub type Goals = [Journey; MAX_SEATS];

pub fn recall(game_id: u64, map: &Map) -> Goals {
    read(&storage::get(KEY).unwrap_or_default(), game_id, map)
}

pub fn remember(game_id: u64, goals: &Goals) {
    storage::remember(KEY, &written(game_id, goals));
}

fn written(game_id: u64, goals: &Goals) -> String {
    let word = |Heading { goal, means }| match means {
        Means::Foot => goal.0.to_string(),
        Means::Any => goal.0.to_string() + ANY_MEANS,
    };
    let goals = goals.map(|journey| match journey {
        Journey::Picked(heading, steps) => format!("{}{PICKED_AT}{steps}", word(heading)),
        _ => journey.heading().map(word).unwrap_or_default(),
    });
    format!("{game_id:x}:{}", goals.join(","))
}

fn read(text: &str, game_id: u64, map: &Map) -> Goals {
    let mut listed = text.strip_prefix(&format!("{game_id:x}:")).unwrap_or_default().split(',');
    let journey = |entry: &str| {
        let (word, steps) = entry.split_once(PICKED_AT).unwrap_or((entry, ""));
        let means = if word.ends_with(ANY_MEANS) { Means::Any } else { Means::Foot };
        let goal = Space(word.trim_end_matches(ANY_MEANS).parse().ok()?);
        let heading = (goal.index() < map.space_count()).then_some(Heading { goal, means })?;
        Some(steps.parse().map_or(Journey::Goal(heading), |steps| Journey::Picked(heading, steps)))
    };
    std::array::from_fn(|_| listed.next().and_then(journey).unwrap_or_default())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn goals_come_back_only_to_their_own_game_and_only_if_they_are_on_its_map() {
        let (map, mut goals) = (Map::standard(), Goals::default());
        goals[1] = Journey::Goal(Heading { goal: Space(40), means: Means::Foot });
        goals[3] = Journey::Goal(Heading { goal: Space(9), means: Means::Any });
        assert_eq!(read(&written(7, &goals), 7, &map), goals);
        assert_eq!(read(&written(7, &goals), 8, &map), Goals::default());
        assert_eq!(read("7:9999,40,x,9*", 7, &map), goals);
        goals[0] = Journey::Picked(Heading { goal: Space(12), means: Means::Any }, 31);
        assert_eq!(read(&written(7, &goals), 7, &map), goals);
    }
}
