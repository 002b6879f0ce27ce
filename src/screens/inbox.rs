//! Files on their way in, from the picker or dropped on any screen.

use crate::prelude::*;
use leptos::ev;
use leptos::task::spawn_local;
use web_sys::FileList;

use crate::alerts::Alerts;
use crate::browser::files;
use crate::catalogue::{Entry, Screen};
use crate::route;

/// Holds a file's name and bytes while the address changes to the screen that opens it.
#[derive(Clone, Copy)]
pub struct Inbox {
    file: StoredValue<Option<(String, Vec<u8>)>>,
    alerts: Alerts,
}

impl Inbox {
    pub fn provide() {
        let inbox = Self { file: StoredValue::new(None), alerts: Alerts::get() };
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
        if files.length() > 1 {
            return self.alerts.warn("Open one file at a time.".to_owned());
        }
        let Some(file) = files.get(0) else { return };
        spawn_local(async move {
            // A file that is plainly no game is refused here, so that a game in hand plays on.
            match files::read(&file).await.and_then(|bytes| Entry::of_save(&bytes).map(|_| bytes)) {
                Ok(bytes) => {
                    self.file.set_value(Some((file.name(), bytes)));
                    route::go(route::IMPORT);
                }
                Err(cause) => self.alerts.warn(refusal(&file.name(), &cause)),
            }
        });
    }
}

pub fn open_inbox() -> Screen {
    route::relabel(route::HOME);
    let Some((name, bytes)) = Inbox::get().file.try_update_value(Option::take).flatten() else {
        return Ok(view! { <super::Home /> });
    };
    let opened = Entry::of_save(&bytes).and_then(|entry| (entry.open_file)(&bytes));
    opened.map_err(|cause| refusal(&name, &cause))
}

fn refusal(name: &str, cause: &dungeon_engine::ReadError) -> String {
    format!("The file “{}” cannot be opened: {cause}.", route::excerpt(name))
}
