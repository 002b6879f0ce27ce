//! Games that are ready to begin.

use dungeon_engine::crawl::map::Map;
use dungeon_engine::crawl::{self, Class, Crawl, Options};
use dungeon_engine::race::{self, Board, Race};
use dungeon_engine::{Game, Party, Player, Record};

const NAMES: [&str; 10] = ["Mia", "Zoë", "李", "<b>Jo</b>", "Al", "Bo", "Cy", "Di", "Ed", "Flo"];

pub fn race(board: Board, seats: u8) -> Race {
    Race::new(race::Setup { board, seats }).unwrap()
}

pub fn crawl(map: Map, classes: &[Class], options: Options) -> Crawl {
    Crawl::new(crawl::Setup::new(map, classes.to_vec(), options)).unwrap()
}

pub fn people(count: u8) -> Party {
    let person = |(token, name): (u8, &str)| Player { name: name.into(), bot: None, token };
    Party::of((0..count).zip(NAMES).map(person))
}

/// A game between people, with no seed.
pub fn begin<G: Game>(game: G) -> Record<G> {
    let party = people(game.seat_count());
    Record::new(0xfedc_ba98_7654_3210, game, party, None).unwrap()
}
