//! Reading a game aloud, for players who cannot read it.

use leptos::prelude::*;

use super::daily::GREETING;
use super::ending::verdict;
use crate::browser::speech;
use crate::play::note::Note;
use crate::play::phase::State;
use crate::play::table::Table;
use crate::text::t;

/// When many lines come at once, as after a skip, only so many of the latest are read.
const MOST_LINES: usize = 12;

/// Speaks each new line of the log, then the question or the result, until the screen closes.
pub fn read_aloud(table: Table) {
    let is_on = table.settings.read_aloud.signal();
    let latest = move || table.log.read().back().map_or(0, |entry| entry.number);
    let heard = StoredValue::new(untrack(latest));
    // The one tip that is read: it comes before the first question, and says what the game is.
    let greeting = table.note.get_untracked().filter(|note| note.tip == Some(GREETING));
    Effect::new(move || greeting.iter().filter(|_| is_on.get_untracked()).for_each(say_note));
    // One effect, so that the lines always come before the question that follows them.
    Effect::new(move || {
        let since = heard.get_value();
        heard.set_value(since.max(latest()));
        if !is_on.get() {
            return;
        }
        let log = table.log.read();
        let recent = log.iter().skip(log.len().saturating_sub(MOST_LINES));
        recent.filter(|entry| entry.number > since).for_each(|entry| speech::say(&entry.line.text));
        match table.state.get() {
            State::Busy => {}
            State::Waiting => speech::say(&table.question.read().sentence),
            State::Over => untrack(|| say_the_result(table)),
        }
    });
    // A note that was asked for is read at once. A tip would talk over the game.
    Effect::new(move || {
        let note = table.note.get().filter(|note| note.tip.is_none() && is_on.get_untracked());
        let has_company = || untrack(|| table.is_shared());
        if let Some(note) = note.filter(|note| !(note.is_secret && has_company())) {
            speech::hush();
            say_note(&note);
        }
    });
    on_cleanup(move || {
        if table.settings.read_aloud.is_on() {
            speech::hush();
        }
    });
}

fn say_note(note: &Note) {
    let parts = [note.title.clone().worded(), note.text.clone().worded()];
    parts.iter().filter(|part| !part.is_empty()).for_each(|part| speech::say(part));
}

fn say_the_result(table: Table) {
    speech::say(&verdict(table));
    let awards = table.ending.get().map(|it| it.spoils.awards.clone()).unwrap_or_default();
    for (seat, award) in table.seats().into_iter().zip(awards) {
        let name = table.name(seat);
        speech::say(&t!("award-spoken", name = name, title = award.title, detail = award.detail));
    }
}
