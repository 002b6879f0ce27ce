//! Opening a saved game as the app does.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use dungeon_engine::crawl::Crawl;
use dungeon_engine::race::Race;
use dungeon_engine::{Game, MAX_SAVE_BYTES, ReadError, Record, save_kind};

use crate::report::Fallible;
use crate::words::explained;

pub enum OpenedSave {
    Race(Box<Record<Race>>),
    Crawl(Box<Record<Crawl>>),
}

/// One byte past the limit is enough to refuse a file, however long it goes on.
pub fn read(path: &Path) -> Fallible<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(MAX_SAVE_BYTES as u64 + 1).read_to_end(&mut bytes))
        .map_err(|cause| format!("cannot read {}: {cause}", path.display()))?;
    Ok(bytes)
}

pub fn open(path: &Path) -> Fallible<OpenedSave> {
    let bytes = read(path)?;
    let save = save_kind(&bytes).and_then(|kind| match kind.as_str() {
        Race::KIND => Ok(OpenedSave::Race(Record::from_json(&bytes)?.into())),
        Crawl::KIND => Ok(OpenedSave::Crawl(Record::from_json(&bytes)?.into())),
        _ => Err(ReadError::NotAGame),
    });
    Ok(save.map_err(|cause| format!("cannot open {}: {}", path.display(), explained(&cause)))?)
}
