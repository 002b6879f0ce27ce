//! Saves and files: what they keep, what they put up with, and how they are refused.

use dungeon_engine::{FORMAT, MAX_SAVE_BYTES, Summary, save_kind};

use crate::prelude::*;

for_both_games!(
    a_save_keeps_everything,
    a_summary_says_what_the_game_would,
    a_file_opens_after_an_editor_has_had_it,
    every_cut_is_refused_as_cut_short,
    other_files_are_refused_with_their_cause,
    a_save_of_the_wrong_shape_says_where,
    an_impossible_save_says_why,
    a_newer_save_is_refused_whatever_else_it_holds,
    a_save_opens_up_to_the_size_limit_and_no_further,
    a_history_that_no_longer_replays_is_kept_and_play_goes_on,
    a_history_is_set_aside_if_it_leads_elsewhere,
    an_origin_that_is_no_longer_possible_loses_only_the_replay,
);

fn refusal<G: Game>(bytes: impl AsRef<[u8]>) -> Option<ReadError> {
    Record::<G>::from_json(bytes.as_ref()).err()
}

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

fn a_save_keeps_everything<G: Example>() {
    let mut party = Party {
        own_dice: true,
        occasion: Occasion::Daily("2024-02-29".parse().unwrap()),
        ..people(4)
    };
    party.players[2].bot = Some(Skill::Hard);
    let mut record = Record::new(u64::MAX - 1, G::seating(4), party, Some(u64::MAX - 2)).unwrap();
    record.set_speed(Speed::Fast);
    record.set_played_at(1_700_000_000);
    play_steps(&mut record, 1, 40);

    let opened = reloaded(&record);
    assert_eq!((opened.id(), opened.seed()), (u64::MAX - 1, Some(u64::MAX - 2)));
    assert_eq!((opened.party(), opened.played_at()), (record.party(), 1_700_000_000));
    assert_eq!((opened.position(), opened.steps()), (record.position(), record.steps()));
    assert!(opened.has_same_table(&record) && !opened.has_unplayable_history());
    assert_eq!(save_kind(record.to_json().as_bytes()).unwrap(), G::KIND);
    assert_eq!(save_of(&record)["format"], 2);
}

fn a_summary_says_what_the_game_would<G: Example>() {
    let mut record = Record::<G>::from_link(&under_way::<G>().to_link(0)).unwrap();
    play_steps(&mut record, 2, 5);
    record.set_played_at(77);
    record.local_notes_mut().set("late", true);
    let summary = Summary::read(record.to_json().as_bytes()).unwrap();
    assert_eq!((summary.id, summary.played_at), (record.id(), 77));
    assert_eq!((&summary.party, summary.step_count), (record.party(), 45));
    assert_eq!(&summary.local_notes, record.local_notes());
}

fn a_file_opens_after_an_editor_has_had_it<G: Example>() {
    let record = under_way::<G>();
    let (save, sorted) = (record.to_json(), save_of(&record).to_string());
    assert!(sorted.starts_with(r#"{"format":2,"game":"#) && sorted != save);
    let keys = save_of(&record).as_object().unwrap().clone().into_iter().rev();
    let reversed: Vec<_> = keys.map(|(key, value)| format!("{key:?}:{value}")).collect();
    let indented = format!("\n{:#}\n", save_of(&record));
    let windows = format!("\u{feff}{}", indented.replace('\n', "\r\n"));
    let files = [
        sorted.into_bytes(),
        format!("{{{}}}", reversed.join(",")).into_bytes(),
        format!("\u{feff}{save}").into_bytes(),
        indented.replace("  ", "\t").into_bytes(),
        save.replace('李', "\\u674e").into_bytes(),
        save.replace(' ', "\u{a0}").into_bytes(),
        save.replacen('{', r#"{"note":["to Gran"],"#, 1).into_bytes(),
        utf16(&windows, u16::to_le_bytes),
        utf16(&windows, u16::to_be_bytes),
        windows.into_bytes(),
    ];
    for (number, file) in files.iter().enumerate() {
        let opened = Record::<G>::from_json(file).map(|record| record.to_json());
        assert_eq!(opened.as_ref(), Ok(&save), "file {number}");
    }
}

fn every_cut_is_refused_as_cut_short<G: Example>() {
    let save = under_way::<G>().to_json();
    let marked = utf16(&format!("\u{feff}{save}"), u16::to_le_bytes);
    for (file, first) in [(marked, 3), (save.into_bytes(), 1)] {
        for length in first..file.len() {
            assert_eq!(refusal::<G>(&file[..length]), Some(ReadError::CutShort), "{length} bytes");
        }
    }
}

fn other_files_are_refused_with_their_cause<G: Example>() {
    for empty in ["", " \r\n", "\u{feff}"] {
        assert_eq!(refusal::<G>(empty), Some(ReadError::Empty));
    }
    let other_game = under_way::<G>().to_json().replacen(G::KIND, "chess", 1);
    for text in ["null", "[1]", "<html>", "{}", r#"{"format":1}"#, r#"{"format":0}"#, &other_game] {
        assert_eq!(refusal::<G>(text), Some(ReadError::NotAGame), "{text}");
    }
    for binary in [&b"\x89PNG\r\n"[..], b"\xff\xd8\xff\xe0\0\x10JFIF", b"GIF89a\xf7"] {
        assert_eq!(refusal::<G>(binary), Some(ReadError::NotAGame), "{binary:?}");
        let large = binary.repeat(MAX_SAVE_BYTES / 4);
        assert_eq!(refusal::<G>(large), Some(ReadError::NotAGame), "{binary:?}");
    }
    assert_eq!(refusal::<G>(b"{\"name\":\"Zo\xeb\"}"), Some(ReadError::NotText));
    assert_eq!(refusal::<G>(utf16("{}", u16::to_le_bytes)), Some(ReadError::NotText));
    assert_eq!(refusal::<G>(b"\xff\xfe\x00\xdc"), Some(ReadError::NotAGame));
}

fn a_save_of_the_wrong_shape_says_where<G: Example>() {
    let record = under_way::<G>();
    for key in ["id", "party", "setup", "position", "history"] {
        let mut save = save_of(&record);
        save.as_object_mut().unwrap().remove(key);
        assert_eq!(
            refusal::<G>(save.to_string()),
            Some(damaged(&format!("/{key}"), Cause::ValueMissing))
        );
    }
    for (at, value) in [
        ("/party", json!("\n".repeat(9_999))),
        ("/party/players/1/token", json!(-1)),
        ("/party/players/1/token", json!(256)),
        ("/party/speed", json!("brisk")),
        ("/party/speed", json!(7)),
        ("/party/own_dice", json!(1)),
        ("/party/players", json!({})),
        ("/history", json!(7)),
        ("/position/turn", json!(null)),
        (if G::KIND == Race::KIND { "/setup/board" } else { "/setup/map" }, json!("4-x")),
        ("/origin", json!([{"steps": 1, "hash": 1}])),
        ("/origin", json!([{"steps": 1, "hash": 1}, 2, 3])),
    ] {
        assert_eq!(edited(&record, at, value).err(), Some(damaged(at, Cause::ValueWrong)));
    }
    let nameless = edited(&record, "/party/players/2", json!({"token": 2})).err();
    assert_eq!(nameless, Some(damaged("/party/players/2/name", Cause::ValueMissing)));
    let with =
        |entry: &str| refusal::<G>(record.to_json().replacen('{', &format!("{{{entry},"), 1));
    assert_eq!(with(r#""history":"""#), Some(damaged("/history", Cause::ValueRepeated)));
    assert_eq!(
        with(r#""notes":{"a stranger's\nkey":1}"#),
        Some(damaged("/notes", Cause::ValueWrong))
    );
    assert_eq!(with("\n  format: 2"), Some(ReadError::Garbled { line: 2, column: 3 }));
}

fn an_impossible_save_says_why<G: Example>() {
    let record = under_way::<G>();
    let (space, cause) =
        if G::KIND == Race::KIND { (200, Cause::TokenOffBoard) } else { (600, Cause::PawnOffMap) };
    assert_eq!(edited(&record, G::FIRST_TOKEN, json!(space)).err(), impossible(cause));

    let mark = json!({"steps": 1, "hash": 1});
    let too_late = json!([{"steps": 10_000_001, "hash": 1}, save_of(&record)["position"]]);
    for (at, value, cause) in [
        ("/id", json!("Mia's"), Cause::UnreadableId),
        ("/seed", json!("-1"), Cause::UnreadableSeed),
        ("/party/players", json!([]), Cause::PartyMismatch),
        ("/party/players/0/token", json!(1), Cause::BadToken),
        ("/party/players/0/token", json!(10), Cause::BadToken),
        ("/party/players/0/name", json!("Zoë"), Cause::BadName),
        ("/party/players/0/name", json!("x".repeat(200)), Cause::UntidyName),
        ("/party/players/0/name", json!("a\tb"), Cause::UntidyName),
        ("/handovers", json!(vec![mark; 11]), Cause::TooManyHandovers),
        ("/origin", too_late, Cause::TooManySteps),
    ] {
        assert_eq!(edited(&record, at, value).err(), impossible(cause));
    }
}

fn a_newer_save_is_refused_whatever_else_it_holds<G: Example>() {
    let newer = ReadError::Newer(FORMAT + 1);
    assert_eq!(edited(&under_way::<G>(), "/format", json!(FORMAT + 1)).err(), Some(newer.clone()));
    let unknown = json!({"format": FORMAT + 1, "game": "chess", "party": 7}).to_string();
    assert_eq!(save_kind(unknown.as_bytes()), Err(newer));
}

fn a_save_opens_up_to_the_size_limit_and_no_further<G: Example>() {
    let mut file = under_way::<G>().to_json().into_bytes();
    file.resize(MAX_SAVE_BYTES, b' ');
    assert_eq!(refusal::<G>(&file), None);
    file.push(b' ');
    assert_eq!(refusal::<G>(&file), Some(ReadError::TooLarge));
    let nested = format!(r#"{{"format":1,"game":"{}","setup":{}"#, G::KIND, "[".repeat(500_000));
    assert_eq!(refusal::<G>(&nested), Some(ReadError::CutShort));
    let closed = nested + &"]".repeat(500_000) + "}";
    assert_eq!(refusal::<G>(closed), Some(damaged("/id", Cause::ValueMissing)));
}

/// The game's history, as if its fifth step had since been ruled out.
fn outlawed<G: Game>(record: &Record<G>) -> String {
    let mut words: Vec<_> = record.steps().iter().map(ToString::to_string).collect();
    words[4] = "cartwheel".into();
    words.join(" ")
}

fn a_history_that_no_longer_replays_is_kept_and_play_goes_on<G: Example>() {
    let record = under_way::<G>();
    let first = outlawed(&record);
    let mut resumed = edited(&record, "/history", json!(first)).unwrap();
    assert_eq!((resumed.position(), resumed.step_count()), (record.position(), 40));
    assert!(resumed.has_unplayable_history() && resumed.steps().is_empty() && !resumed.can_undo());

    play_steps(&mut resumed, 2, 10);
    let again = reloaded(&resumed);
    assert_eq!((again.position(), again.steps()), (resumed.position(), resumed.steps()));
    assert_eq!(again.position_after(0), *record.position());
    assert_eq!((again.step_count(), &save_of(&again)["unplayable"]), (50, &json!(first)));

    let second = outlawed(&again);
    let mut twice = reloaded(&edited(&again, "/history", json!(second)).unwrap());
    assert_eq!((twice.position(), twice.step_count()), (resumed.position(), 50));
    play_until(&mut twice, 3, |_| false);
    assert_eq!(save_of(&reloaded(&twice))["unplayable"], format!("{first} {second}"));
}

fn a_history_is_set_aside_if_it_leads_elsewhere<G: Example>() {
    let (record, mut other) = (under_way::<G>(), begin(G::seating(3)));
    play_steps(&mut other, 2, 40);
    for history in [save_of(&other)["history"].take(), json!("")] {
        let resumed = reloaded(&edited(&record, "/history", history.clone()).unwrap());
        assert_eq!((resumed.position(), resumed.steps()), (record.position(), &[][..]));
        assert_eq!(save_of(&resumed)["unplayable"], history);
    }
}

fn an_origin_that_is_no_longer_possible_loses_only_the_replay<G: Example>() {
    let mut record = Record::<G>::from_link(&under_way::<G>().to_link(0)).unwrap();
    play_steps(&mut record, 2, 10);
    let resumed = edited(&record, "/origin/1/turn", json!(9)).unwrap();
    assert_eq!((resumed.position(), resumed.step_count()), (record.position(), 50));
    assert!(resumed.has_unplayable_history());
    assert_eq!(resumed.kinship(&record), Kinship::Same);
}

#[test]
fn a_save_of_one_game_is_not_read_as_the_other() {
    assert_eq!(refusal::<Crawl>(under_way::<Race>().to_json()), Some(ReadError::NotAGame));
    assert_eq!(refusal::<Race>(under_way::<Crawl>().to_json()), Some(ReadError::NotAGame));
}

#[test]
fn a_ten_seat_crawl_at_its_round_limit_saves_in_under_200_kb() {
    let mut record = longest_crawl(Map::generate(Size::Standard, 1), people(10));
    play_until(&mut record, 1, |_| false);
    assert_eq!(record.game().ending(record.position()), Some(crawl::Ending::LastRound));
    let bytes = record.to_json().len();
    println!("{} steps in {bytes} bytes", record.step_count());
    assert!(bytes < 200_000);
    assert_eq!(reloaded(&record).steps(), record.steps());
}
