//! What floats over the board: notes, and the game's big moments.

use crate::prelude::*;

use super::controls::MAIN_BUTTON;
use super::{Note, Stage, Tone};
use crate::browser::focus;
use crate::widgets::{Art, IconButton};

/// A picture beside a title and its explanation.
#[component]
pub fn NoteCard(note: Note) -> AnyView {
    view! {
        <div class="note-card">
            <Art of=note.picture />
            <p><strong>{note.title}</strong> " " {note.text}</p>
        </div>
    }
}

#[component]
pub fn Notes(stage: Stage) -> AnyView {
    let close = move || {
        stage.note.set(None);
        focus::rescue(MAIN_BUTTON);
    };
    let notes = move || {
        stage.note.get().map(|note| {
            view! {
                <div class="note parchment">
                    <NoteCard note />
                    <IconButton icon=icon!("cancel") label="Close the note" press=close />
                </div>
            }
        })
    };
    let moment = move || {
        stage.moment.get().map(|moment| {
            let tone = match moment.tone {
                Tone::Good => "moment good",
                Tone::Bad => "moment bad",
                Tone::Plain => "moment",
            };
            view! { <div class=tone aria-hidden="true"><Art of=moment.icon /><b>{moment.title}</b></div> }
        })
    };
    view! { <div class="notes" role="status">{notes}</div> {moment} }
}
