//! The file that holds everything stored.

use dungeon_engine::{Backup, FORMAT, MAX_SAVE_BYTES};

use crate::prelude::*;

fn backup_of(entries: &[(&str, &str)]) -> Backup {
    Backup::of(entries.iter().map(|&(key, text)| (key.into(), text.into())).collect())
}

#[test]
fn a_backup_gives_back_every_text_as_it_was_and_may_be_larger_than_a_save() {
    let (save, long) = (under_way::<Race>().to_json(), "x".repeat(MAX_SAVE_BYTES));
    let backup =
        backup_of(&[("game:1", &save), ("game:2", "{\"cut"), ("board:李", "\n\t"), ("new", &long)]);
    assert_eq!(Backup::from_json(backup.to_json().as_bytes()), Ok(backup));
}

#[test]
fn a_backup_is_refused_with_its_cause() {
    let file = backup_of(&[("sound", "off")]).to_json();
    let refusal = |text: &str| Backup::from_json(text.as_bytes()).unwrap_err();
    assert_eq!(refusal(&file[..file.len() - 1]), ReadError::CutShort);
    assert_eq!(refusal(&under_way::<Race>().to_json()), ReadError::NotAGame);
    assert_eq!(refusal(&file.replacen(&FORMAT.to_string(), "9", 1)), ReadError::Newer(9));
    let damaged = damaged("/entries/sound", Cause::ValueWrong);
    assert_eq!(refusal(&file.replace("\"off\"", "0")), damaged);
    assert_eq!(refusal(&(file + &" ".repeat(Backup::MAX_BYTES))), ReadError::BackupTooLarge);
}
