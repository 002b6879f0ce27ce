//! Real saves and links of each released format. Players hold their like, so none is ever remade.

use std::fs;
use std::path::PathBuf;

use dungeon_engine::FORMAT;

use crate::hostile;
use crate::prelude::*;

const STAGES: [&str; 4] = ["early", "mid-prompt", "finished", "arrived"];

for_both_games!(each_released_save_and_link_opens_whole_and_plays_on);

fn path<G: Game>(format: u32, stage: &str, extension: &str) -> PathBuf {
    let root = env!("CARGO_MANIFEST_DIR");
    format!("{root}/tests/fixtures/format-{format}/{}-{stage}.{extension}", G::KIND).into()
}

fn each_released_save_and_link_opens_whole_and_plays_on<G: Example>() {
    for (format, stage) in (1..=FORMAT).flat_map(|format| STAGES.map(|stage| (format, stage))) {
        let read = |extension| fs::read_to_string(path::<G>(format, stage, extension)).unwrap();
        let (save, link) = (read("json"), read("link"));
        let saved = Record::<G>::from_json(save.as_bytes()).unwrap();
        assert!(!saved.has_unplayable_history(), "{stage}: its history no longer replays");
        let mut expected: Value = serde_json::from_str(&save).unwrap();
        expected["format"] = FORMAT.into();
        if format == 1 && !saved.game().setup().terms.is_empty() {
            expected["terms"] = json!({Terms::FIRST_READINGS: ""});
        }
        assert_eq!(save_of(&saved), expected, "{stage}");
        assert_eq!(saved.actor() == Actor::Nobody, stage == "finished");
        assert_eq!(saved.steps().len() < saved.step_count(), stage == "arrived");

        let linked = Record::<G>::from_link(&link).unwrap();
        assert_eq!((saved.kinship(&linked), saved.id()), (Kinship::Same, linked.id()), "{stage}");
        assert!(!linked.steps().is_empty() && saved.steps().ends_with(linked.steps()));
        assert!(hostile::open(save.as_bytes()) && hostile::open(link.as_bytes()));
    }
}

/// Four bots with Hold, one of a made class, saved as a missed Hold was about to be paid for.
#[test]
fn a_game_begun_when_a_missed_hold_brought_the_losing_table_goes_on_so() {
    let save = include_str!("../fixtures/format-2/crawl-missed-hold.json");
    let saved = Record::<Crawl>::from_json(save.as_bytes()).unwrap();
    let linked = Record::from_link(include_str!("../fixtures/format-2/crawl-missed-hold.link"));
    let stored: Value = serde_json::from_str(save).unwrap();
    for key in ["setup", "terms", "history", "position"] {
        assert_eq!(save_of(&saved)[key], stored[key]);
    }
    for record in [&saved, &linked.unwrap()] {
        let (game, position) = (record.game(), record.position());
        assert!(!record.has_unplayable_history() && record.steps() == saved.steps());
        assert_eq!(position.prompt(), crawl::Prompt::Roll(crawl::Roll::Losing));
        assert_eq!(game.attack_in_hand(position).unwrap().weapon, crawl::Weapon::Hold);
    }

    // Its dice still fall, and its easy and normal bots still choose, as they did.
    let mut again = saved.rewound(0);
    for &step in saved.steps() {
        let is_hard = |seat| again.party().player(seat).bot == Some(Skill::Hard);
        if !matches!(again.actor(), Actor::Seat(seat) if is_hard(seat)) {
            assert_eq!(again.automatic_step(0), Some(step));
        }
        again.play(step, &mut ()).unwrap();
    }
}

/// Plays as the game's own bots would, with the record's dice.
fn play_well<G: Example>(record: &mut Record<G>, is_done: impl Fn(&Record<G>) -> bool) {
    while !is_done(record) {
        let choice = || record.game().advise(record.position(), Skill::Normal, 1).step;
        let step = record.chance(record.step_count() as u64).unwrap_or_else(choice);
        record.play(step, &mut ()).unwrap();
    }
}

/// `games` has a table for each of the [`STAGES`].
fn write<G: Example>(games: [G; 4], is_mid_prompt: fn(&G::Position) -> bool) {
    for (number, (stage, game)) in (0..).zip(STAGES.into_iter().zip(games)) {
        let mut party = people(game.seat_count());
        party.players[1].bot =
            [Some(Skill::Normal), Some(Skill::Easy), Some(Skill::Hard), None][number];
        party.own_dice = stage == "mid-prompt";
        party.occasion = if stage == "finished" {
            Occasion::Daily("2026-12-25".parse().unwrap())
        } else {
            Occasion::Casual
        };
        let id = Random::new((G::KIND.len() * 4 + number) as u64).seed();
        let mut record = Record::new(id, game, party, (stage != "early").then_some(7)).unwrap();
        if stage == "mid-prompt" {
            record.notes_mut().set("unaided", "");
            play_well(&mut record, |record| record.step_count() == 10);
            let late = Player { name: "Late".into(), ..record.party().players[0].clone() };
            record.change_seat(Seat(1), Player { token: 1, ..late }).unwrap();
        }
        play_well(&mut record, |record| match stage {
            "early" => record.step_count() == 12,
            "mid-prompt" => record.step_count() > 30 && is_mid_prompt(record.position()),
            "finished" => record.actor() == Actor::Nobody,
            _ => record.step_count() == 20 * usize::from(record.game().seat_count()),
        });
        if stage == "arrived" {
            record = Record::from_link(&record.to_link(record.to_link(0).len() + 30)).unwrap();
            record.note_handover();
            let arrival = record.step_count();
            play_well(&mut record, |record| record.step_count() == arrival + 5);
        }
        record.set_played_at(1_798_160_400);
        for (extension, text) in [("json", record.to_json()), ("link", record.to_link(LINK_CHARS))]
        {
            let path = path::<G>(FORMAT, stage, extension);
            if !path.exists() {
                fs::create_dir_all(path.parent().unwrap()).unwrap();
                fs::write(path, text).unwrap();
            }
        }
    }
}

#[test]
#[ignore = "writes the fixtures that the present format lacks"]
fn write_fixtures() {
    let generated = |size, seats| tables::race(Board::generate(size, 5), seats);
    let for_a_child = race::HouseRules { ahead: [8, 0, 0, 0], until_all_out: true };
    write(
        [
            Race::seating(2),
            Race::seating(4),
            generated(race::Size::Short, 3).with_house_rules(for_a_child).unwrap(),
            generated(race::Size::Long, 2),
        ],
        |position| position.prompt() == race::Prompt::DoorChoice,
    );
    let every_option = Options { ambush: true, new_cards: true, even_targets: true };
    let no_option = Options { new_cards: false, ..Options::default() };
    let casters = [Class::Wizard, Class::Cleric, Class::Bard, Class::Thief];
    let made = ["hero.moves-7.doors-4.target-15000", "wizard.hardy-on", "bard"];
    let made = made.map(|spelling| spelling.parse().unwrap()).into();
    let by_die = crawl::HouseRules { move_by_die: true, ..Default::default() };
    let custom = Crawl::custom(Map::generate(Size::Standard, 5), made, Options::default());
    write(
        [
            tables::crawl(Map::standard(), &Class::ALL[..2], no_option),
            tables::crawl(Map::standard(), &Class::ALL, every_option),
            tables::crawl(Map::generate(Size::Quick, 5), &casters, every_option),
            custom.unwrap().with_house_rules(by_die).unwrap(),
        ],
        |position| position.round() > 8 && position.first_die().is_some(),
    );
}
