//! The same seed and choices give the same dice and cards.

use crate::prelude::*;

for_both_games!(
    a_seed_gives_one_game_whatever_the_entropy,
    without_a_seed_the_entropy_rolls,
    a_reload_rolls_what_was_to_come,
    a_link_holds_no_seed,
    a_seed_gives_one_game_between_bots,
    chance_never_chooses_for_a_seat,
);

fn seeded<G: Example>(seed: Option<u64>) -> Record<G> {
    Record::new(1, G::seating(3), people(3), seed).unwrap()
}

/// Takes the record's own dice and cards, and always the last choice on offer.
fn roll_on<G: Example>(mut record: Record<G>, entropy: u64, count: usize) -> Record<G> {
    let mut entropy = Random::new(entropy);
    for _ in 0..count {
        let choice = legal_steps(&**record.game(), record.position()).pop();
        record.play(record.chance(entropy.seed()).or(choice).unwrap(), &mut ()).unwrap();
    }
    record
}

fn a_seed_gives_one_game_whatever_the_entropy<G: Example>() {
    let game = |seed, entropy| roll_on(seeded::<G>(Some(seed)), entropy, 40).steps().to_vec();
    assert_eq!(game(7, 1), game(7, 2));
    assert_ne!(game(7, 1), game(8, 1));
}

fn without_a_seed_the_entropy_rolls<G: Example>() {
    let game = |entropy| roll_on(seeded::<G>(None), entropy, 40).steps().to_vec();
    assert_ne!(game(1), game(2));
}

fn a_reload_rolls_what_was_to_come<G: Example>() {
    let mut record = seeded::<G>(Some(u64::MAX));
    for entropy in 0..8 {
        record = reloaded(&roll_on(record, entropy, 5));
    }
    assert_eq!(record.seed(), Some(u64::MAX));
    assert_eq!(record.steps(), roll_on(seeded::<G>(Some(u64::MAX)), 9, 40).steps());
}

fn a_link_holds_no_seed<G: Example>() {
    let record = roll_on(seeded::<G>(Some(7)), 1, 40);
    let mut unseeded = seeded::<G>(None);
    record.steps().iter().for_each(|&step| unseeded.play(step, &mut ()).unwrap());
    assert_eq!(record.to_link(LINK_CHARS), unseeded.to_link(LINK_CHARS));
    assert_eq!(Record::<G>::from_link(&record.to_link(LINK_CHARS)).unwrap().seed(), None);
}

fn a_seed_gives_one_game_between_bots<G: Example>() {
    let game = |entropy| {
        let mut party = people(3);
        party.players.iter_mut().for_each(|player| player.bot = Some(Skill::Easy));
        let mut record = Record::new(1, G::seating(3), party, Some(7)).unwrap();
        for _ in 0..40 {
            record.play(record.automatic_step(entropy).unwrap(), &mut ()).unwrap();
        }
        record.steps().to_vec()
    };
    assert_eq!(game(1), game(2));
}

fn chance_never_chooses_for_a_seat<G: Example>() {
    let mut record = seeded::<G>(Some(7));
    assert!(play_until(&mut record, 1, |record| matches!(record.actor(), Actor::Seat(_))));
    assert_eq!((record.chance(1), record.automatic_step(1)), (None, None));
    play_until(&mut record, 1, |_| false);
    assert_eq!((record.chance(1), record.automatic_step(1)), (None, None));
}

/// The daily dungeon and every address with a seed rely on this.
#[test]
fn a_seeds_dice_never_change() {
    let save = save_of(&roll_on(seeded::<Race>(Some(7)), 1, 8));
    assert_eq!(save["history"], "die-6 die-1 die-6 die-5 die-1 die-3 die-4 leave-door");
}

#[test]
fn one_seats_choice_does_not_shift_anothers_dice() {
    let rolls_of_second_seat = |at_door: race::Step| {
        let (mut record, mut rolls) = (seeded::<Race>(Some(3)), Vec::new());
        while let Some(seat) = record.actor().seat() {
            let step = record.chance(0).unwrap_or(match record.position().prompt() {
                race::Prompt::Slimed => race::Step::Wade,
                _ if seat == Seat(1) => race::Step::LeaveDoor,
                _ => at_door,
            });
            if record.actor() == Actor::Die(Seat(1)) {
                rolls.push(step);
            }
            record.play(step, &mut ()).unwrap();
        }
        (rolls, record.steps().contains(&race::Step::TryDoor))
    };
    let (one, was_tried) = rolls_of_second_seat(race::Step::TryDoor);
    let (other, _) = rolls_of_second_seat(race::Step::LeaveDoor);
    // Rivals push a token onto other spaces, so it may be asked for another die at the same point.
    let numbered = |step: &race::Step| matches!(step, race::Step::Die(_));
    let pairs: Vec<_> =
        one.iter().zip(&other).filter(|(a, b)| numbered(a) && numbered(b)).collect();
    assert!(was_tried && pairs.len() > 12);
    assert!(pairs.iter().all(|(a, b)| a == b), "{pairs:?}");
}
