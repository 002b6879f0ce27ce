//! The size of saves and links, and the time that they take.

use dungeon_engine::crawl::{Class, Crawl, Position, Step};
use dungeon_engine::{Game, Random, Record, Skill};

use super::{BOXED_CLASSES, Figure, milliseconds};
use crate::commands::play::play_on;
use crate::games::{Simulated, bots};
use crate::report::Fallible;
use crate::tables::Dungeon;

/// What the app allows a link, before the address of the page is taken from it.
const LINK_CHARS: usize = 1_940;
const REPEATS: u32 = 20;
/// A save follows every step, and a resume comes once: a quarter of a frame, and three frames.
const SAVE_MS: f64 = 4.;
const RESUME_MS: f64 = 50.;

/// A new game whose players have the longest names allowed.
fn begin(dungeon: &Dungeon, classes: &[Class], seed: u64) -> Fallible<Record<Crawl>> {
    let party = bots(classes.iter().map(|_| ("李".repeat(20), Skill::Normal)));
    Ok(Record::new(seed, dungeon.seat(classes)?, party, Some(seed))?)
}

/// A hopeless attack if there is one, since a lost fight takes more steps than any other turn.
fn reckless_step(game: &Crawl, position: &Position, random: &mut Random) -> Option<Step> {
    let mut steps = Vec::new();
    game.legal_steps(position, &mut steps);
    steps.retain(|&step| game.attack(position, step).is_some_and(|attack| attack.percent() < 20));
    random.pick(&steps).or_else(|| game.random_step(position, random))
}

/// Ten seats play recklessly, so that the game is long and its turns are too.
fn wander(
    dungeon: &Dungeon,
    seed: u64,
    steps: usize,
    mut watch: impl FnMut(&Record<Crawl>),
) -> Fallible<Record<Crawl>> {
    let (mut record, mut random) = (begin(dungeon, &Class::ALL, seed)?, Random::new(seed));
    while record.step_count() < steps
        && let Some(step) = reckless_step(record.game(), record.position(), &mut random)
    {
        record.play(step, &mut ())?;
        watch(&record);
    }
    Ok(record)
}

fn timings(history: &str, record: &Record<Crawl>) -> Fallible<[Figure; 2]> {
    let (save, steps) = (record.to_json(), record.step_count());
    let (mut saving, mut resuming) = (0., 0.);
    for _ in 0..REPEATS {
        saving += milliseconds(|| record.to_json()).1 / f64::from(REPEATS);
        let (resumed, spent) = milliseconds(|| Record::<Crawl>::from_json(save.as_bytes()));
        resumed?;
        resuming += spent / f64::from(REPEATS);
    }
    Ok([
        Figure::new(format!("Save, {history} ({steps} steps)"), saving, "ms").at_most(SAVE_MS),
        Figure::new(format!("Resume, {history} ({steps} steps)"), resuming, "ms")
            .at_most(RESUME_MS),
    ])
}

pub fn figures(dungeon: &Dungeon) -> Fallible<Vec<Figure>> {
    let mut usual = Vec::new();
    for seed in 0..15 {
        let mut record = begin(dungeon, &BOXED_CLASSES, seed)?;
        play_on(&mut record, usize::MAX)?;
        usual.push(record);
    }
    usual.sort_by_key(Record::step_count);
    let usual = &usual[usual.len() / 2];

    let (mut link, mut bare_link, mut longest) = (0, 0, None);
    let mut measure_links = |record: &Record<Crawl>| {
        link = link.max(record.to_link(LINK_CHARS).len());
        bare_link = bare_link.max(record.to_link(0).len());
    };
    for seed in 0..5 {
        let record = wander(dungeon, seed, usize::MAX, |record| {
            if record.step_count() % 1_000 == 0 {
                measure_links(record);
            }
        })?;
        if record.game().hit_limit(record.position()) {
            longest = longest.max(Some((record.to_json().len(), seed)));
        }
        let mut by_bots = begin(dungeon, &Class::ALL, seed)?;
        play_on(&mut by_bots, usize::MAX)?;
        measure_links(&by_bots);
    }
    let (bytes, seed) = longest.ok_or("no random game of ten seats reached the round limit")?;

    let mut figures = vec![
        Figure::new("Save of a ten-seat Crawl at the round limit", bytes as f64 / 1000., "KB")
            .at_most(200.),
        Figure::new("Longest link of a ten-seat Crawl", link as f64, "chars").at_most(2_000.),
        Figure::new("Longest such link without its history", bare_link as f64, "chars")
            .at_most(LINK_CHARS as f64),
    ];
    figures.extend(timings("usual history", usual)?);
    figures.extend(timings(
        "ten times that",
        &wander(dungeon, seed, 10 * usual.step_count(), |_| {})?,
    )?);
    Ok(figures)
}
