//! Seeded damage to real saves and links: each is refused clearly, or is a game that plays.

use crate::hostile;
use crate::mutate::mutate;
use crate::prelude::*;

for_both_games!(no_changed_save_does_harm, no_changed_link_does_harm);

const TRIES: usize = 100;

fn scramble(bytes: &mut Vec<u8>, random: &mut Random) {
    let (at, any) = (random.below(bytes.len() as u32) as usize, random.below(256) as u8);
    match (random.below(8), bytes.get_mut(at)) {
        (0, _) | (_, None) => bytes.insert(at, any),
        (1, _) => drop(bytes.remove(at)),
        (2, _) => bytes.truncate(at),
        (3, Some(byte)) => *byte = any,
        (4, Some(byte)) => *byte = byte.wrapping_add(1),
        (5, Some(byte)) => *byte = byte.wrapping_sub(1),
        (_, Some(byte)) => *byte ^= 1 << (any % 8),
    }
}

/// Changes what `write` makes of a game, at its start, as it goes on and at its end.
fn try_changes<G: Example>(write: fn(&Record<G>) -> Vec<String>) {
    let (mut random, mut opened, mut tried) = (Random::new(1), 0, 0);
    for mut record in [G::brief(3), G::seating(4)].map(begin) {
        for steps in [1, 25, 60, ENDLESS] {
            play_until(&mut record, 1, |record| record.step_count() == steps);
            let originals = write(&record);
            for original in originals.iter().cycle().take(TRIES) {
                let input = mutate(original.as_bytes(), &mut random, scramble);
                let outcome = std::panic::catch_unwind(|| hostile::open(&input));
                let Ok(was_opened) = outcome else { panic!("{}", String::from_utf8_lossy(&input)) };
                (opened, tried) = (opened + usize::from(was_opened), tried + 1);
            }
        }
    }
    assert!((tried / 20..tried * 3 / 4).contains(&opened), "{opened} of {tried} opened");
}

fn no_changed_save_does_harm<G: Example>() {
    try_changes::<G>(|record| vec![record.to_json()]);
}

fn no_changed_link_does_harm<G: Example>() {
    try_changes::<G>(|record| vec![record.to_link(0), record.to_link(LINK_CHARS)]);
}
