//! A practice game meets the monsters that its original met, each in its own room.

use dungeon_engine::crawl::map::Space;
use dungeon_engine::crawl::{Card, Crawl, Event, Prompt, Step};
use dungeon_engine::{Random, Record};

/// The local note of those cards. Each is spelt `SPACE.HEIGHT.STEP`.
const KEPT: &str = "monsters";

struct KeptCard {
    at: Space,
    /// How many cards its pile has while it is on top.
    height: u8,
    card: Card,
}

impl KeptCard {
    fn read(text: &str) -> Option<Self> {
        let mut parts = text.split('.');
        let (at, height) = (Space(parts.next()?.parse().ok()?), parts.next()?.parse().ok()?);
        let Step::Monster(card) = parts.next()?.parse().ok()? else { return None };
        Some(Self { at, height, card })
    }
}

/// Notes each card that was turned up after the fork. One that was only seen in private is not kept.
pub fn keep_monsters(finished: &Record<Crawl>, practice: &mut Record<Crawl>) {
    let (mut position, mut kept) = (*practice.position(), Vec::new());
    for index in practice.steps().len()..finished.steps().len() {
        let (before, mut events) = (position, Vec::new());
        finished.replay_step(index, &mut position, &mut events);
        for event in events {
            let (at, card) = match event {
                Event::Met { at, monster, turned: true, .. } => (at, Card::Monster(monster)),
                Event::Trapped { at, trap, .. } => (at, Card::Trap(trap)),
                _ => continue,
            };
            kept.push(format!("{}.{}.{}", at.0, before.sight(at, None).cards, Step::Monster(card)));
        }
    }
    practice.local_notes_mut().set_list(KEPT, kept);
}

/// The card that is kept for the room in hand. Any other room draws one that is not spoken for.
pub fn monster(record: &Record<Crawl>, entropy: u64) -> Option<Step> {
    let (game, position) = (record.game(), record.position());
    let room = position.focus().filter(|_| position.prompt() == Prompt::DrawMonster)?;
    let (list, level) = (record.local_notes().get::<String>(KEPT)?, game.map().level(room));
    let mut free: Vec<_> = game.monsters_left(position, level).collect();
    let kept = || list.split(',').filter_map(KeptCard::read);
    let is_due = |it: &KeptCard| it.at == room && it.height == position.sight(room, None).cards;
    if let Some(own) = kept().find(|it| is_due(it) && free.contains(&it.card)) {
        return Some(Step::Monster(own.card));
    }
    for KeptCard { at, height, card } in kept() {
        let sight = position.sight(at, None);
        let Some(copy) = free.iter().position(|&it| it == card) else { continue };
        let is_to_come = (1..=sight.cards - u8::from(sight.monster.is_some())).contains(&height);
        if is_to_come && game.map().level(at) == level {
            free.swap_remove(copy);
        }
    }
    Random::new(entropy).pick(&free).map(Step::Monster)
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use dungeon_engine::crawl::Class;
    use dungeon_engine::{Actor, Advisor, Skill};

    use super::*;
    use crate::crawl::staged;

    /// Has bots play to the end, and gives each card that was drawn, by its space and height.
    fn play_on(record: &mut Record<Crawl>, skill: Skill, seed: u64) -> BTreeMap<(u16, u8), Step> {
        let (mut random, mut drawn) = (Random::new(seed), BTreeMap::new());
        while record.actor() != Actor::Nobody {
            let (position, entropy) = (*record.position(), random.seed());
            let step = monster(record, entropy).or_else(|| record.chance(entropy));
            let step = step.unwrap_or_else(|| record.game().advise(&position, skill, 0).step);
            if let (Step::Monster(_), Some(at)) = (step, position.focus()) {
                drawn.insert((at.0, position.sight(at, None).cards), step);
            }
            record.play(step, &mut ()).unwrap();
        }
        drawn
    }

    #[test]
    fn each_room_holds_the_monster_that_was_met_in_it_whatever_the_route() {
        let mut finished = staged::record(&[Class::Hero, Class::Elf]);
        let met = play_on(&mut finished, Skill::Normal, 1);
        let mut practice = finished.fork(0, 2);
        keep_monsters(&finished, &mut practice);
        let mut practice = Record::from_json(practice.to_json().as_bytes()).unwrap();
        let again = play_on(&mut practice, Skill::Easy, 2);
        let both: Vec<_> = again.iter().filter(|(room, _)| met.contains_key(room)).collect();
        assert!(both.len() > 5 && practice.steps() != finished.steps(), "{both:?}");
        both.into_iter().for_each(|(room, card)| assert_eq!(card, &met[room], "{room:?}"));
    }

    /// Another room may have drawn its copy in private, or have had one from an earlier deck.
    #[test]
    fn a_room_gets_its_own_monster_though_other_rooms_claim_every_copy() {
        let mut finished = staged::record(&[Class::Hero]);
        play_on(&mut finished, Skill::Normal, 1);
        let draw = finished.steps().iter().position(|step| matches!(step, Step::Monster(_)));
        let (mut practice, met) =
            (finished.fork(draw.unwrap(), 2), finished.steps()[draw.unwrap()]);
        let (map, position) = (finished.game().map(), *practice.position());
        let room = position.focus().unwrap();
        let other = map.rooms().find(|&it| it != room && map.level(it) == map.level(room)).unwrap();
        let note = |at: Space| format!("{}.{}.{met}", at.0, position.sight(at, None).cards);
        practice.local_notes_mut().set_list(KEPT, [other; 30].into_iter().chain([room]).map(note));
        assert_eq!(monster(&practice, 1), Some(met));
    }

    #[test]
    fn a_damaged_note_leaves_the_cards_to_chance() {
        let mut record = staged::record(&[Class::Hero]);
        record.local_notes_mut().set(KEPT, "x,,5.255.monster-0,60000.1.monster-0,7.1.die-3");
        assert!(play_on(&mut record, Skill::Normal, 1).len() > 3);
    }
}
