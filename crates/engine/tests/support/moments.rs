//! Real saves and links, from as many kinds of moment as play comes to.

use std::collections::HashSet;

use dungeon_engine::crawl::map::{Map, Size};
use dungeon_engine::crawl::{Class, Options};
use dungeon_engine::race::{self, Board};
use dungeon_engine::{Actor, Random, Record};

use crate::subject::Subject;
use crate::tables;

/// A save and a link at each moment.
pub type Moments = Vec<[String; 2]>;

pub fn of_a_race(seed: u64) -> Moments {
    let board = Board::generate(race::Size::ALL[seed as usize % 3], seed);
    moments(tables::race(board, 4 - (seed / 3 % 3) as u8), seed)
}

pub fn of_a_crawl(seed: u64) -> Moments {
    let map = if seed % 3 == 2 { Map::generate(Size::Quick, seed) } else { Map::standard() };
    let mut classes = Class::ALL;
    Random::new(seed).shuffle(&mut classes);
    let options = Options { ambush: true, ..Options::default() };
    moments(tables::crawl(map, &classes[seed as usize % 10..], options), seed)
}

/// A kind of moment is a kind of choice, the dice and cards since, and the kind of step to come.
fn moments<G: Subject>(game: G, seed: u64) -> Moments {
    let (mut record, mut random) = (tables::begin(game), Random::new(seed));
    let (mut moments, mut met) = (Moments::new(), HashSet::new());
    let (mut choice, mut since) = (String::new(), 0);
    loop {
        let step = record.game().wander(record.position(), &mut random);
        let kind =
            step.map_or(String::new(), |step| step.to_string().replace(char::is_numeric, ""));
        if met.insert((choice.clone(), since, kind.clone())) {
            // Steps after a changed position are mostly refused, so half of the links have none.
            let link = record.to_link(0);
            let recent = record.to_link(link.len() + 20);
            let save = Record::<G>::from_link(&recent).unwrap().to_json();
            moments.push([save, if random.below(2) == 0 { link } else { recent }]);
        }
        let Some(step) = step else { return moments };
        since = 6.min(since + 1);
        if let Actor::Seat(_) = record.actor() {
            (choice, since) = (kind, 0);
        }
        record.play(step, &mut ()).unwrap();
    }
}
