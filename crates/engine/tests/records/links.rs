//! One link: what it holds, how long it is, and how it is refused.

use dungeon_engine::{FORMAT, MAX_LINK_CHARS};

use crate::mutate::{seal, unseal};
use crate::prelude::*;

for_both_games!(
    a_link_holds_the_game_in_characters_that_an_address_keeps,
    a_shorter_link_gives_up_the_oldest_steps,
    every_prefix_is_refused_as_cut_short,
    punctuation_after_a_link_is_ignored,
    a_changed_or_missing_character_is_refused,
    other_links_are_refused_with_their_cause,
    a_link_with_a_true_checksum_is_still_checked,
    a_daily_game_goes_on_as_an_ordinary_one,
);

fn refusal<G: Game>(link: &str) -> Option<ReadError> {
    Record::<G>::from_link(link).err()
}

fn a_link_holds_the_game_in_characters_that_an_address_keeps<G: Example>() {
    let record = under_way::<G>();
    let link = record.to_link(LINK_CHARS);
    assert!(link.starts_with(&format!("{}/link/2/", G::KIND)));
    assert!(link.chars().all(|c| c.is_ascii_alphanumeric() || "/-_".contains(c)), "{link}");
    assert_eq!(Record::<G>::from_link(&link).unwrap().to_json(), record.to_json());
}

fn a_shorter_link_gives_up_the_oldest_steps<G: Example>() {
    let record = under_way::<G>();
    let (shortest, longest) = (record.to_link(0).len(), record.to_link(LINK_CHARS).len());
    for room in (shortest..longest).step_by(7) {
        let link = record.to_link(room);
        let opened = Record::<G>::from_link(&link).unwrap();
        assert!((room - 12..=room).contains(&link.len()), "{} of {room}", link.len());
        assert!(opened.steps().len() < 40 && record.steps().ends_with(opened.steps()));
        assert_eq!((opened.position(), opened.step_count()), (record.position(), 40));
    }
}

fn every_prefix_is_refused_as_cut_short<G: Example>() {
    let link = under_way::<G>().to_link(LINK_CHARS);
    for length in 0..link.len() {
        assert_eq!(refusal::<G>(&link[..length]), Some(ReadError::CutShort), "{length} characters");
    }
    for ellipsis in ["...", "…", "%E2%80%A6"] {
        assert_eq!(refusal::<G>(&[&link[..90], ellipsis].concat()), Some(ReadError::CutShort));
    }
}

fn punctuation_after_a_link_is_ignored<G: Example>() {
    let link = under_way::<G>().to_link(LINK_CHARS);
    for punctuation in [".", ")!", "/", "”", "%20Your%20turn"] {
        assert_eq!(refusal::<G>(&[&link, punctuation].concat()), None);
    }
}

fn a_changed_or_missing_character_is_refused<G: Example>() {
    let link = under_way::<G>().to_link(LINK_CHARS);
    let damaged = Some(damaged("", Cause::LinkAltered));
    for at in G::KIND.len() + "/link/2/".len()..link.rfind('/').unwrap() {
        for other in ["", "é", if &link[at..=at] == "A" { "B" } else { "A" }] {
            assert_eq!(refusal::<G>(&[&link[..at], other, &link[at + 1..]].concat()), damaged);
        }
    }
}

fn other_links_are_refused_with_their_cause<G: Example>() {
    let link = under_way::<G>().to_link(LINK_CHARS);
    for (from, to, cause) in [
        (G::KIND, "chess", ReadError::NotAGame),
        ("/link/", "/li/", ReadError::NotAGame),
        ("/2/", "/one/", ReadError::NotAGame),
        ("/2/", &format!("/{}/", FORMAT + 1), ReadError::Newer(FORMAT + 1)),
    ] {
        assert_eq!(refusal::<G>(&link.replacen(from, to, 1)), Some(cause));
    }
    assert_eq!(refusal::<G>(&format!("{link:.<MAX_LINK_CHARS$}")), None);
    assert_eq!(refusal::<G>(&format!("{link:.<MAX_LINK_CHARS$}.")), Some(ReadError::TooLong));
}

fn a_link_with_a_true_checksum_is_still_checked<G: Example>() {
    let link = begin(G::seating(3)).to_link(LINK_CHARS);
    let (opening, mut data) = unseal(link.as_bytes()).unwrap();
    assert_eq!(seal(opening, &data), link);
    assert_eq!(data.pop(), Some(0), "it ends with an empty list of steps");
    let misshapen = damaged("", Cause::LinkMisshapen);
    assert_eq!(refusal::<G>(&seal(opening, &data)), Some(misshapen));

    let not_a_die = G::seating(3).vocabulary()[..]
        .iter()
        .copied()
        .find(|step| !step.to_string().starts_with("die"));
    data.extend(postcard::to_allocvec(&vec![not_a_die.unwrap()]).unwrap());
    assert_eq!(refusal::<G>(&seal(opening, &data)), impossible(Cause::IllegalStep));
}

fn a_daily_game_goes_on_as_an_ordinary_one<G: Example>() {
    let party = Party { occasion: Occasion::Daily("2024-02-29".parse().unwrap()), ..people(2) };
    let daily = Record::new(1, G::seating(2), party, Some(7)).unwrap();
    let opened = Record::<G>::from_link(&daily.to_link(LINK_CHARS)).unwrap();
    assert_eq!(opened.party().occasion, Occasion::Casual);
    assert_eq!(daily.kinship(&opened), Kinship::Same);
}

#[test]
fn the_longest_names_cost_a_link_none_of_its_history() {
    let steps_held = |letters| {
        let player = |token| Player { name: "李".repeat(letters).into(), bot: None, token };
        let mut record = longest_crawl(Map::standard(), Party::of((0..10).map(player)));
        play_steps(&mut record, 1, 600);
        let opened = Record::<Crawl>::from_link(&record.to_link(LINK_CHARS)).unwrap();
        assert_eq!(opened.party().players, record.party().players);
        opened.steps().len()
    };
    let (usual, longest) = (steps_held(10), steps_held(40));
    assert!(usual > 100 && usual.abs_diff(longest) < 10, "{usual} and {longest} steps");
}

#[test]
fn a_link_fits_all_through_the_largest_crawl_and_holds_a_round() {
    let widest = |token: u8| {
        let name = char::from_u32(0x674e + u32::from(token)).unwrap().to_string().repeat(10);
        Player { name: name.into(), bot: None, token }
    };
    let party = Party::of((0..10).map(widest));
    assert!(party.players.iter().all(|player| player.name.as_str().len() == 30));
    let maps = (0..12).map(|seed| Map::generate(Size::Standard, seed));
    let mut record = longest_crawl(maps.max_by_key(|map| map.as_bytes().len()).unwrap(), party);

    let (mut fewest_steps, mut longest_bare) = (usize::MAX, 0);
    for round in (15..=crawl::LAST_ROUND).step_by(15) {
        assert!(play_until(&mut record, round.into(), |record| record.position().round() >= round));
        record.note_handover();
        let link = record.to_link(LINK_CHARS);
        assert!(link.len() <= LINK_CHARS, "{} characters in round {round}", link.len());
        let opened = Record::<Crawl>::from_link(&link).unwrap();
        assert_eq!(opened.position(), record.position());
        assert!(opened.position_after(0).round() < round - 1, "round {round}");
        fewest_steps = fewest_steps.min(opened.steps().len());
        longest_bare = longest_bare.max(record.to_link(0).len());
    }
    println!("at least {fewest_steps} steps; with none, at most {longest_bare} characters");
}

#[test]
fn a_link_leaves_out_the_standard_map_and_a_save_does_not() {
    let on = |map| begin(tables::crawl(map, &Class::ALL[..4], Options::default()));
    let (standard, generated) = (on(Map::standard()), on(Map::generate(Size::Standard, 1)));
    assert!(standard.to_link(0).len() + 300 < generated.to_link(0).len());
    assert_eq!(save_of(&standard)["setup"]["map"], json!(Map::standard()));
    for record in [standard, generated] {
        assert!(Record::from_link(&record.to_link(0)).unwrap().has_same_table(&record));
    }
}

#[test]
fn every_step_of_the_crawl_has_a_code_of_its_own_in_a_link() {
    for step in Crawl::seating(1).vocabulary() {
        assert_eq!(postcard::from_bytes(&postcard::to_allocvec(&step).unwrap()), Ok(step));
    }
    // A 17th kind, a `stay` with a detail, and a walk to a space past any number.
    for code in [17, 25, 4 + 20 * 65_536_u32] {
        assert!(
            postcard::from_bytes::<crawl::Step>(&postcard::to_allocvec(&code).unwrap()).is_err()
        );
    }
}
