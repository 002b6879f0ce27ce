//! Files on their way in, from the picker or dropped on any screen.

use std::collections::BTreeMap;

use dungeon_engine::{Backup, Game, ReadError, Record};
use leptos::ev;
use leptos::prelude::*;
use leptos::task::spawn_local;
use web_sys::{File, FileList};

use super::arrival::open_file;
use super::listing::kind_of_save;
use super::opening::{Screen, pass_on_to};
use crate::browser::{self, address_bar, files, on_window};
use crate::memory::backup::{self, Intake};
use crate::memory::{Settings, saves};
use crate::route::{Kind, Route, with_game};
use crate::text::{Clause, Phrase, excerpt, phrase, t};
use crate::widgets::Alerts;

/// How many refusals are told one by one.
const MOST_REFUSALS: usize = 3;

enum Contents {
    /// A game that opens, as a save under its key.
    Game {
        kind: Kind,
        key: String,
        save: String,
    },
    Backup(Backup),
}

/// Holds what files brought while the address changes to the screen that opens them.
#[derive(Clone, Copy)]
pub struct Inbox {
    opened: StoredValue<Vec<Contents>>,
    refusals: StoredValue<Vec<String>>,
    /// What the last merge added, for the home screen to say.
    report: StoredValue<Option<String>>,
    alerts: Alerts,
}

impl Inbox {
    pub fn provide() {
        let inbox = Self {
            opened: StoredValue::default(),
            refusals: StoredValue::default(),
            report: StoredValue::default(),
            alerts: Alerts::get(),
        };
        provide_context(inbox);
        on_window(ev::dragover, |drag| drag.prevent_default());
        on_window(ev::drop, move |drop| {
            drop.prevent_default();
            inbox.receive(drop.data_transfer().and_then(|data| data.files()));
        });
    }

    pub fn get() -> Self {
        expect_context()
    }

    pub fn receive(self, files: Option<FileList>) {
        let Some(files) = files else { return };
        let files: Vec<File> = (0..files.length()).filter_map(|index| files.get(index)).collect();
        spawn_local(async move {
            for file in files {
                match read(&file).await {
                    Ok(contents) => self.opened.write_value().push(contents),
                    Err(cause) => {
                        let refusal =
                            t!("file-unreadable", name = excerpt(&file.name()), cause = cause);
                        self.refusals.write_value().push(refusal);
                    }
                }
            }
            // If nothing opened, a game in hand plays on.
            if self.opened.read_value().is_empty() {
                return self.tell_of_refusals();
            }
            if Route::parse(&address_bar::fragment()) == Some(Route::Import) {
                // Going to the address that is already there would open nothing.
                address_bar::relabel(&Route::Home);
            }
            address_bar::go(&Route::Import);
        });
    }

    pub fn take_report(self) -> Option<String> {
        self.report.write_value().take()
    }

    fn tell_of_refusals(self) {
        let mut refusals = std::mem::take(&mut *self.refusals.write_value());
        if refusals.len() > MOST_REFUSALS {
            let others = refusals.split_off(MOST_REFUSALS).len();
            refusals.push(t!("file-more-unreadable", count = others));
        }
        if !refusals.is_empty() {
            self.alerts.warn(refusals.join(" "));
        }
    }
}

async fn read(file: &File) -> Result<Contents, Phrase> {
    if file.size() > Backup::MAX_BYTES as f64 {
        return Err(ReadError::BackupTooLarge.clause());
    }
    let bytes = files::read(file).await;
    contents(&bytes.ok_or_else(|| phrase!("file-not-read"))?).map_err(|cause| cause.clause())
}

fn contents(bytes: &[u8]) -> Result<Contents, ReadError> {
    fn game<G: Game>(bytes: &[u8]) -> Result<Contents, ReadError> {
        let record = Record::<G>::from_json(bytes)?.without_seats();
        Ok(Contents::Game {
            kind: Kind::of::<G>(),
            key: saves::key(record.id()),
            save: record.to_json(),
        })
    }
    match Backup::from_json(bytes) {
        Err(ReadError::NotAGame) => with_game!(kind_of_save(bytes)?, G => game::<G>(bytes)),
        backup => backup.map(Contents::Backup),
    }
}

/// One game is played at once. Anything more is merged with what is stored, and `home` says how.
pub fn open_inbox(home: fn() -> AnyView) -> Screen {
    let inbox = Inbox::get();
    let opened = std::mem::take(&mut *inbox.opened.write_value());
    inbox.tell_of_refusals();
    let screen = match &opened[..] {
        [] => return Ok(pass_on_to(&Route::Home)),
        [Contents::Game { kind, save, .. }] => open_file(*kind, save.as_bytes()),
        _ => {
            inbox.report.set_value(Some(merge(opened)));
            address_bar::relabel(&Route::Home);
            Ok(home())
        }
    };
    screen.map_err(|cause| t!("game-unreadable", cause = cause.clause()))
}

fn merge(opened: Vec<Contents>) -> String {
    // A hundred games are merged in one pass, as long as no two have the same key.
    let mut batches: Vec<BTreeMap<String, String>> = Vec::new();
    for contents in opened {
        match contents {
            Contents::Game { key, save, .. } => {
                let open = batches.pop_if(|batch| !batch.contains_key(&key));
                let mut batch = open.unwrap_or_default();
                batch.insert(key, save);
                batches.push(batch);
            }
            Contents::Backup(backup) => batches.push(backup.entries),
        }
    }
    let intake = backup::take_in(batches);
    Settings::get().reload();
    browser::ask_to_keep_storage();
    match intake {
        Intake::NothingNew => t!("files-nothing-new"),
        Intake::Held => t!("files-held"),
        Intake::Stored { games, games_left_out: 0, others_left_out: 0 } => {
            t!("files-merged", games = games)
        }
        Intake::Stored { games, games_left_out, others_left_out } => {
            t!(
                "files-part-merged",
                games = games,
                left = games_left_out,
                others = others_left_out > 0
            )
        }
    }
}
