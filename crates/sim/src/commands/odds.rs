//! `odds`: the engine's exact chances for every class and monster.

use dungeon_engine::crawl::{Class, Deck};
use serde_json::json;

use crate::report::{Report, percent, table};

pub fn run(deck: &Deck) -> Report {
    let (mut rows, mut list) = (Vec::new(), Vec::new());
    for class in Class::ALL {
        for monster in deck.monsters() {
            let (name, odds) = (&deck.card(monster).name, deck.odds(class.traits(), monster));
            let [win, killed, drop, miss_turn] =
                [odds.win, odds.killed, odds.drop, odds.miss_turn].map(percent);
            rows.push([class.name().into(), name.clone(), win, killed, drop, miss_turn]);
            list.push(json!({
                "class": class.name(),
                "monster": name,
                "win": odds.win,
                "killed": odds.killed,
                "drop": odds.drop,
                "miss_turn": odds.miss_turn,
            }));
        }
    }
    let headings = ["Class", "Monster", "Win", "Killed", "Drop", "Miss a turn"];
    Report { text: table(headings, 2, rows), json: list.into() }
}
