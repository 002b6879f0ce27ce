//! A game that arrives by link or file, and may already be saved here.

use crate::prelude::*;
use dungeon_engine::{Kinship, ReadError, Record};

use super::saved_games::GameSummary;
use crate::alerts::Alerts;
use crate::browser;
use crate::catalogue::Screen;
use crate::memory::saves::{self, Summary};
use crate::play::{Presenter, watch_game};
use crate::route;
use crate::widgets::Sheet;

#[derive(Clone, Copy, PartialEq)]
enum Source {
    Link,
    File,
}

pub fn open_link<G: Presenter>(link: &str) -> Screen {
    let record = Record::<G>::from_link(link).map_err(|cause| {
        format!(
            "That link cannot be opened: {cause}. Ask for it again. Your saved games are untouched."
        )
    })?;
    Ok(admit(record, Source::Link))
}

pub fn open_file<G: Presenter>(bytes: &[u8]) -> Result<AnyView, ReadError> {
    Ok(admit(Record::<G>::from_json(bytes)?, Source::File))
}

fn admit<G: Presenter>(mut theirs: Record<G>, source: Source) -> AnyView {
    let mut unseen = theirs.steps().len() - theirs.steps_seen();
    let mut record = match saves::find::<G>(theirs.id()) {
        None => theirs,
        // A stored copy that cannot be read is kept for the player to download.
        Some(Err(_)) => {
            theirs.set_id(saves::fresh_id());
            theirs
        }
        Some(Ok(mut mine)) => match mine.kinship(&theirs) {
            kinship @ (Kinship::Same | Kinship::Newer) => {
                unseen = unseen.min(theirs.step_count() - mine.step_count());
                if kinship == Kinship::Newer {
                    mine.catch_up(&theirs);
                }
                mine
            }
            kinship => return ask(mine, theirs, kinship, source),
        },
    };
    if source == Source::Link {
        record.note_handover();
    } else {
        unseen = 0;
    }
    saves::store(&mut record, Alerts::get());
    browser::ask_to_keep_storage();
    route::relabel(&route::game_address(G::KIND, record.id()));
    let seen = record.steps().len().saturating_sub(unseen);
    watch_game(record, seen)
}

/// Asks which of two copies to play. Whichever is chosen, no move in either is lost.
fn ask<G: Presenter>(
    mine: Record<G>,
    theirs: Record<G>,
    kinship: Kinship,
    source: Source,
) -> AnyView {
    let (alerts, id) = (Alerts::get(), mine.id());
    let summaries = [Summary::of(&mine), Summary::of(&theirs)];
    let undecided = StoredValue::new(Some(theirs));
    let choose = Callback::new(move |wants_theirs: bool| {
        let Some(mut theirs) = undecided.try_update_value(Option::take).flatten() else { return };
        let mut chosen = id;
        if wants_theirs || kinship == Kinship::Diverged {
            theirs.note_handover();
            // Later links follow the id, so it goes to the line of play that was chosen.
            if !(wants_theirs && kinship == Kinship::Diverged && set_aside::<G>(id, alerts)) {
                theirs.set_id(saves::fresh_id());
            }
            saves::store(&mut theirs, alerts);
            chosen = if wants_theirs { theirs.id() } else { id };
        }
        route::redirect(&route::game_address(G::KIND, chosen));
    });
    question(summaries, kinship, source, choose)
}

/// Stores the saved game again under a new id, and says whether that worked.
fn set_aside<G: Presenter>(id: u64, alerts: Alerts) -> bool {
    let Some(Ok(mut mine)) = saves::find::<G>(id) else { return false };
    mine.set_id(saves::fresh_id());
    saves::store(&mut mine, alerts).is_some()
}

fn question(
    [mine, theirs]: [Summary; 2],
    kinship: Kinship,
    source: Source,
    choose: Callback<bool>,
) -> AnyView {
    let noun = if source == Source::Link { "link" } else { "file" };
    let problem = if kinship == Kinship::Older {
        format!(
            "This {noun} is older than your saved copy of the game, which has all of its moves and more."
        )
    } else {
        format!(
            "This {noun} does not follow on from your saved copy of the game. Whichever you play, both are kept."
        )
    };
    view! {
        <Sheet title="Which game?" class="arrival">
            <p class="parchment" role="alert">{problem}</p>
            <section class="parchment">
                <h2>"Your saved copy"</h2>
                <p><GameSummary summary=mine /></p>
                <button class="primary" data-keep="mine" on:click=move |_| choose.run(false)>
                    "Keep playing my copy"
                </button>
            </section>
            <section class="parchment">
                <h2>"The " {noun}</h2>
                <p><GameSummary summary=theirs /></p>
                <button data-keep="theirs" on:click=move |_| choose.run(true)>"Open it as a separate game"</button>
            </section>
        </Sheet>
    }
}
