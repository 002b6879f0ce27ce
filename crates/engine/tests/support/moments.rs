//! Real saves and links, from as many kinds of moment as play comes to.

use std::collections::HashSet;

use dungeon_engine::crawl::map::{Map, Size};
use dungeon_engine::crawl::{Class, Crawl, HouseRules, Options, Solo};
use dungeon_engine::race::{self, Board};
use dungeon_engine::{Actor, Backup, Player, Random, Record, Seat, Skill};

use crate::subject::Subject;
use crate::tables;

/// A save and a link at each moment.
pub type Moments = Vec<[String; 2]>;

pub const CLASSES: [&str; 3] = [
    "monk.moves-8.ambush-on.stealth-on.missile-on.supplies-3.target-4000.name-Zo~c3~ab",
    "bard.column-wizard.fireball-on.roll-on.holy-on.emblem-3.levels-2-4",
    "hobbit.moves-3.doors-6.hardy-on.target-2500",
];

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

/// Made classes under house rules: alone against the clock, in a chase, or all together.
pub fn of_a_made_crawl(seed: u64) -> Moments {
    let mut classes = CLASSES.to_vec();
    let rules = HouseRules {
        move_by_die: seed.is_multiple_of(2),
        no_race_home: seed % 4 < 2,
        solo: Solo::ALL.get(seed as usize % 3).copied(),
    };
    classes.rotate_left(seed as usize / 3 % 3);
    classes.truncate(if rules.solo.is_some() { 1 } else { 3 });
    let classes = classes.iter().map(|text| text.parse().unwrap()).collect();
    let options = Options { ambush: true, ..Options::default() };
    let game = Crawl::custom(Map::generate(Size::Quick, 1), classes, options).unwrap();
    moments(game.with_house_rules(rules).unwrap(), seed)
}

/// A backup that holds the save of each moment, among other things.
pub fn backups(moments: &Moments) -> Vec<String> {
    let backup = |[save, _]: &[String; 2]| {
        let entries =
            [("game:00000000000000aa", &**save), ("class:Imp", CLASSES[1]), ("sound", "off")];
        Backup::of(entries.map(|(key, text)| (key.into(), text.into())).into()).to_json()
    };
    moments.iter().map(backup).collect()
}

/// Gives a seat to a bot or, where the game has room, adds one.
fn change_a_seat<G: Subject>(record: &mut Record<G>) {
    let seats = record.game().seat_count();
    let seat = if record.game().with_seats(seats + 1).is_some() { seats } else { seats - 1 };
    let name = format!("Bot {}", record.step_count()).into();
    record.change_seat(Seat(seat), Player { name, bot: Some(Skill::Easy), token: seat }).unwrap();
    record.notes_mut().set("hints", seats);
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
            let mut record = record.clone();
            if step.is_some() && moments.len() % 3 == 2 {
                change_a_seat(&mut record);
            }
            // Steps after a changed position are mostly refused, so half of the links have none.
            let link = record.to_link(0);
            let recent = record.to_link(link.len() + 40);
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
