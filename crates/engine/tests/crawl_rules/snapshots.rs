//! Stored positions that are wrong: refused with a cause, or else safe to play on.

use serde_json::{Value, json};

use crate::prelude::*;
use crate::whole_games::{any_table, explore};

fn restore(game: &Crawl, json: &Value) -> Result<Position, Cause> {
    game.restore(WithTerms::bare(serde_json::from_value(json.clone()).unwrap()))
}

#[test]
fn each_impossible_position_is_refused_with_its_cause() {
    let Hall { inside, away } = room(3);
    let stage = table(&[Wizard, Monk], Options::default()).at(away[2]).place(RIVAL, away[3]);
    let (game, sound) = stage.holding(&["Huge Diamond"]).snapshot();
    assert_eq!(sound["players"][0]["at"], away[2].0);
    assert!(restore(&game, &sound).is_ok());
    let diamond =
        sound["prizes"].as_array().unwrap().iter().position(|place| place == 100).unwrap();
    let (diamond, pile) = (format!("/prizes/{diamond}"), format!("/piles/{}", inside.0));
    for (pointer, value, cause) in [
        ("/round", json!(0), Cause::RoundRange),
        ("/round", json!(301), Cause::RoundRange),
        ("/turn", json!(2), Cause::TurnOfAbsentSeat),
        ("/players", json!([]), Cause::PlayerCount),
        ("/players/0/at", json!(600), Cause::PawnOffMap),
        ("/players/0/at", json!(away[3].0), Cause::PawnsShareSpace),
        ("/players/0/at", json!(inside.0), Cause::PawnPastMonster),
        ("/players/0/trail", json!(u64::MAX), Cause::PawnTrail),
        ("/players/0/doors", json!(1u32 << 31), Cause::UnknownSecretDoor),
        ("/players/0/limit", json!(13), Cause::SupplyLimit),
        ("/players/0/supplies", json!([255, 255, 2]), Cause::SupplySurplus),
        ("/players/1/supplies", json!([1, 0, 0]), Cause::SupplySurplus),
        ("/players/0/lost", json!(1), Cause::LostTurnTaken),
        ("/players/1/lost", json!(7), Cause::TooManyLostTurns),
        ("/players/1/caged", json!(true), Cause::ImpossibleCage),
        ("/players/1/safe", json!(1), Cause::SafeTooLong),
        ("/players/1/mark", json!(inside.0), Cause::ThiefMark),
        ("/players/1/looks", json!([1]), Cause::LookAtNothing),
        ("/piles/1", json!(1), Cause::MonsterNeverDealt),
        (&pile, json!(0), Cause::PrizeDeckMismatch),
        (&pile, json!(1), Cause::PrizeTakenEarly),
        (&pile, json!(11), Cause::LooksMismatch),
        (&pile, json!(7), Cause::FaceUpNotMonster),
        (&pile, json!(803), Cause::MonsterNeverDealt),
        ("/decks/0", json!(1), Cause::MonsterDeckMismatch),
        ("/decks", json!([]), Cause::DeckCount),
        ("/prizes", json!([]), Cause::PrizeCount),
        ("/prizes/0", json!(100), Cause::PrizeDeckMismatch),
        ("/prizes/0", json!(123), Cause::ForeignPrizes),
        (&diamond, json!(102), Cause::PrizeNowhere),
        (&diamond, json!(101), Cause::PrizeMisplaced),
        (&diamond, json!(122), Cause::PrizeMisplaced),
        (&diamond, json!(0), Cause::PrizeMisplaced),
        ("/swords", json!(1), Cause::SwordKeenEarly),
        ("/prompt", json!(23), Cause::TurnUnreadable),
        ("/prompt", json!(20), Cause::OverWithoutEnding),
        ("/prompt", json!(5), Cause::PromptMismatch),
        ("/prompt", json!(11), Cause::OpeningMismatch),
        ("/pending/1", json!(6), Cause::PromptMismatch),
        ("/pending/4", json!(3), Cause::StrayDie),
    ] {
        let mut json = sound.clone();
        *json.pointer_mut(pointer).unwrap() = value;
        assert_eq!(restore(&game, &json).err(), Some(cause), "{pointer}");
    }
}

#[test]
fn a_winner_on_start_of_a_game_that_goes_on_is_refused() {
    let (game, json) = a(Hero).holding(&["Huge Diamond"]).snapshot();
    assert_eq!(restore(&game, &json).unwrap_err(), Cause::WonWithoutEnding);
}

/// Changes a few bytes, most often among the first, which hold the turn and the players.
fn mutate(bytes: &[u8], random: &mut Random) -> Vec<u8> {
    let mut bytes = bytes.to_vec();
    for _ in 0..=random.below(3) {
        let reach = random.pick(&[18, 18, 60, bytes.len() as u32]).unwrap();
        let (at, other) = (random.below(reach) as usize, random.below(bytes.len() as u32) as usize);
        match random.below(5) {
            0 => bytes[at] ^= 1 << random.below(8),
            1 => bytes[at] = random.below(22) as u8,
            2 => bytes[at] = random.below(7) as u8,
            3 => bytes[at] = bytes[other],
            _ => bytes.swap(at, other),
        }
    }
    bytes
}

fn play_on(game: &Crawl, mut position: Position, random: &mut Random) {
    let (began, gold) = (position, game.gold(&position).total());
    for _ in 0..8 {
        let Some(step) = game.random_step(&position, random) else {
            return assert_eq!(game.actor(&position), Actor::Nobody, "stuck from {began:?}");
        };
        game.apply(&mut position, step, &mut ()).unwrap();
        assert_eq!(game.gold(&position).total(), gold);
        let restored = game.restore(game.snapshot(&position));
        assert!(
            restored == Ok(position),
            "{:?} at {:?} after {step}, from {:?}",
            restored.err(),
            position.prompt(),
            game.snapshot(&began)
        );
    }
}

#[test]
fn whatever_is_accepted_of_a_damaged_snapshot_plays_on_and_can_be_stored_again() {
    let (mut accepted, mut refused) = (0, 0);
    for seed in 11..17 {
        let (game, mut random) = (any_table(seed), Random::new(seed));
        explore(&game, seed, |position, _| {
            let bytes = postcard::to_allocvec(&game.snapshot(position).fixed).unwrap();
            let Ok(snapshot) = postcard::from_bytes(&mutate(&bytes, &mut random)) else { return };
            match game.restore(WithTerms::bare(snapshot)) {
                Ok(damaged) if damaged != *position => {
                    accepted += 1;
                    play_on(&game, damaged, &mut random);
                }
                Ok(_) => {}
                Err(_) => refused += 1,
            }
        });
    }
    assert!(accepted > 1_000 && refused > 1_000, "{accepted} accepted, {refused} refused");
}
