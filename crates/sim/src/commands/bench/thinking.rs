//! How long the Crawl's bots think. A slow phone takes about twenty times as long.

use dungeon_engine::crawl::Class;
use dungeon_engine::{Advisor, Random, Skill};

use super::{BOXED_CLASSES, Figure, milliseconds};
use crate::games::play_out;
use crate::report::Fallible;
use crate::tables::{Dungeon, SEATS};

const GAMES: u32 = 50;

pub fn figures(dungeon: &Dungeon) -> Fallible<Vec<Figure>> {
    let mut random = Random::new(3);
    let mut figures = Vec::new();
    for (name, first) in
        [("four normal bots", Skill::Normal), ("one hard bot and three normal", Skill::Hard)]
    {
        let mut skills = [Skill::Normal; SEATS];
        skills[0] = first;
        let (played, spent) = milliseconds(|| {
            (0..GAMES).try_for_each(|_| {
                play_out(&dungeon.seat(&BOXED_CLASSES)?, &skills, &mut random, |_| {}).map(drop)
            })
        });
        played?;
        figures.push(Figure::new(format!("A Crawl of {name}"), spent / f64::from(GAMES), "ms"));
    }

    // Each search has a table of its own, so that it pays for all the distances that it needs.
    let fresh = dungeon.seat(&Class::ALL)?;
    let (game, mut positions) = (fresh.clone(), Vec::new());
    play_out(&game, &[Skill::Normal; Class::ALL.len()], &mut random, |position| {
        positions.extend(position.prompt().is_choice().then_some(*position));
    })?;
    let (mut slice, mut decision) = (0f64, 0f64);
    for position in &positions {
        let table = fresh.clone();
        let (mut search, mut whole) = milliseconds(|| table.search(position, Skill::Hard, 0));
        loop {
            let (advice, spent) = milliseconds(|| table.advance(&mut search));
            (slice, whole) = (slice.max(spent), whole + spent);
            if advice.is_some() {
                break;
            }
        }
        decision = decision.max(whole);
    }
    let named = |what| format!("Hard bot at ten seats, longest {what}");
    figures.push(Figure::new(named("slice"), slice, "ms").at_most(2.));
    figures.push(Figure::new(named("decision"), decision, "ms").at_most(25.));
    let meter: f64 = positions.iter().map(|it| milliseconds(|| game.win_chances(it)).1).sum();
    let meter = meter / positions.len() as f64;
    figures.push(Figure::new("Chances of winning at ten seats", meter, "ms").at_most(1.));
    Ok(figures)
}
