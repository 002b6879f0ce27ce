//! Where each seat is heading. The goals of the game last played outlast a reload.

use dungeon_engine::crawl::map::{Map, Space};
use dungeon_engine::crawl::{Heading, MAX_SEATS, Means};

use crate::memory::storage;

const KEY: &str = "goals";
/// Follows a goal that is reached by any means.
const ANY_MEANS: &str = "*";

pub type Goals = [Option<Heading>; MAX_SEATS];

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
    let goals = goals.map(|heading| heading.map(word).unwrap_or_default());
    format!("{game_id:x}:{}", goals.join(","))
}

fn read(text: &str, game_id: u64, map: &Map) -> Goals {
    let mut listed = text.strip_prefix(&format!("{game_id:x}:")).unwrap_or_default().split(',');
    std::array::from_fn(|_| {
        let word = listed.next()?;
        let means = if word.ends_with(ANY_MEANS) { Means::Any } else { Means::Foot };
        let goal = Space(word.trim_end_matches(ANY_MEANS).parse().ok()?);
        (goal.index() < map.space_count()).then_some(Heading { goal, means })
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn goals_come_back_only_to_their_own_game_and_only_if_they_are_on_its_map() {
        let (map, mut goals) = (Map::standard(), Goals::default());
        goals[1] = Some(Heading { goal: Space(40), means: Means::Foot });
        goals[3] = Some(Heading { goal: Space(9), means: Means::Any });
        assert_eq!(read(&written(7, &goals), 7, &map), goals);
        assert_eq!(read(&written(7, &goals), 8, &map), Goals::default());
        assert_eq!(read("7:9999,40,x,9*", 7, &map), goals);
    }
}
