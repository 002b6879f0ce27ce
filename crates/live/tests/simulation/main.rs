//! Seeded games between up to ten devices, on a network that drops, repeats, delays and reorders.

mod delivery;
mod device;
mod direct;
mod former_kind;
mod gathering;
mod network;
mod relay;
mod room;
mod scenes;
mod seats;
mod showing;
mod world;

use std::ops::Range;

use dungeon_engine::crawl::map::Map;
use dungeon_engine::crawl::{self, Class, Crawl, Options};
use dungeon_engine::race::{self, Board, Race};
use dungeon_engine::{Game, Random, Record};
use dungeon_live::Notice;
use network::Weather;
use relay::Limit;
use room::Room;
use world::{Habits, World};

const STORM: Weather = Weather {
    drop: 60,
    repeat: 100,
    longest_delay: 2_500,
    restart: 5,
    refuse: 30,
    swallow: 30,
    spoil: 100,
    limit: None,
};

/// A short board without pits is quick to check, as every message's is.
fn race(seats: usize) -> impl Fn() -> Race {
    let board: Board = "3-c2-pit3-open3".parse().unwrap();
    let race = Race::new(race::Setup { board, seats: seats as u8 }).unwrap();
    move || race.clone()
}

fn crawl(seats: usize) -> impl Fn() -> Crawl {
    move || {
        let options = Options { ambush: true, ..Options::default() };
        let setup = crawl::Setup::new(Map::standard(), Class::ALL[..seats].to_vec(), options);
        Crawl::new(setup).unwrap()
    }
}

/// Whether a game went through every step of an earlier copy, as far as both remember.
fn passes_through<G: Game>(game: &Record<G>, earlier: &Record<G>) -> bool {
    let forgotten = game.step_count() - game.steps().len();
    let Some(count) = earlier.step_count().checked_sub(forgotten) else { return true };
    let mut backwards = game.steps().iter().take(count).rev().zip(earlier.steps().iter().rev());
    count <= game.steps().len()
        && backwards.all(|(a, b)| a == b)
        && game.position_after(count) == *earlier.position()
}

#[derive(Debug, Default)]
struct Tally {
    rival_claims: usize,
    set_aside: usize,
}

/// Plays each seed's table through a storm and then to its end, and checks what became of each
/// step that a person took. Every ninth table has direct links, which come and go.
fn storms<G: Game, New: Fn() -> G + 'static>(
    seeds: Range<u64>,
    most_seats: u32,
    meddle: u32,
    game: fn(usize) -> New,
) -> Tally {
    let mut tally = Tally::default();
    for seed in seeds {
        let mut random = Random::stream(seed, 1);
        let mut seats = vec!['h', 'f'];
        seats.extend(
            (0..random.below(most_seats - 1))
                .filter_map(|_| random.pick(&['h', 'f', 'f', 'f', 'b', 'b'])),
        );
        random.shuffle(&mut seats);
        let needed = 1 + seats.iter().filter(|&&seat| seat == 'f').count();
        let devices = if seed % 8 == 0 { 10 } else { 10.min(needed + random.below(2) as usize) };
        let relays = 1 + random.below(4) as usize;
        let mut world =
            World::new(seed, &String::from_iter(&seats), devices, relays, game(seats.len()));

        world.network.weather =
            Weather { limit: (seed % 5 == 0).then_some(Limit::PerMinute(8)), ..STORM };
        world.habits = Habits { sleep: 4, reload: 4, meddle };
        if seed % 9 == 0 {
            let room = world.room.insert(Room::new(seed));
            room.breakage = 10;
            room.apart.extend((0..devices).filter(|_| random.below(5) == 0));
        }
        let end = world.network.now + 180_000;
        world.run_until(|world| {
            world.network.now >= end || world.devices.iter().all(|device| device.has_finished())
        });
        (world.network.weather, world.habits) = Default::default();
        let result = world.finish();

        let was_contested =
            meddle > 0 || world.devices.iter().any(|device| device.lost_seat_in_play);
        for device in &world.devices {
            for played in device.played.iter().filter(|played| !passes_through(&result, played)) {
                assert!(was_contested, "seed {seed}: a step was lost though no seat changed hands");
                let is_kept = device.set_aside.iter().any(|kept| passes_through(kept, played));
                assert!(is_kept, "seed {seed}: a step was lost without a copy");
                assert!(device.notices.contains(&Notice::Clash), "seed {seed}: nobody said so");
            }
            tally.set_aside += device.set_aside.len();
            tally.rival_claims += device
                .notices
                .iter()
                .filter(|notice| matches!(notice, Notice::SeatTaken { .. }))
                .count();
        }
    }
    println!("{tally:?}");
    tally
}

#[test]
fn no_step_of_a_race_is_ever_lost_while_each_keeps_their_seat() {
    let tally = storms(0..1_000, 4, 0, race);
    assert!(tally.rival_claims > 100, "friends should often want one seat: {tally:?}");
}

#[test]
fn races_whose_seats_are_fought_over_end_alike_and_keep_what_gave_way() {
    let tally = storms(1_000..2_000, 4, 12, race);
    assert!(tally.set_aside > 100, "devices should often go different ways: {tally:?}");
}

#[test]
fn no_step_of_a_crawl_is_ever_lost_while_each_keeps_their_seat() {
    storms(0..2, 10, 0, crawl);
}

#[test]
fn crawls_whose_seats_are_fought_over_end_alike_and_keep_what_gave_way() {
    assert!(storms(2..5, 10, 60, crawl).set_aside > 0);
}
