//! A game that arrives by link or file, and may already be saved here.

use dungeon_engine::{Kinship, ReadError, Record};
use leptos::prelude::*;

use super::listing::Listing;
use super::opening::Screen;
use super::saved_game::GameSummary;
use crate::browser::{self, address_bar};
use crate::memory::saves;
use crate::play::{GameScreen, Presenter, hold, note_arrival};
use crate::route::{Kind, Route, with_game};
use crate::text::{Clause, phrase, t};
use crate::widgets::Sheet;

#[derive(Clone, Copy, PartialEq)]
enum Carrier {
    Link,
    File,
}

pub fn open_link(kind: Kind, link: &str) -> Screen {
    let opened =
        with_game!(kind, G => Record::<G>::from_link(link).map(|it| admit(it, Carrier::Link)));
    opened.map_err(|cause| t!("link-unreadable", cause = cause.clause()))
}

pub fn open_file(kind: Kind, bytes: &[u8]) -> Result<AnyView, ReadError> {
    with_game!(kind, G => Record::<G>::from_json(bytes).map(|it| admit(it, Carrier::File)))
}

fn admit<G: Presenter>(mut theirs: Record<G>, source: Carrier) -> AnyView {
    let mut unseen = theirs.steps().len() - theirs.steps_seen();
    let mut record = match saves::find::<G>(theirs.id()) {
        None => theirs,
        // A stored copy that cannot be read is kept for the player to download.
        Some(Err(_)) => {
            saves::set_apart(&mut theirs, saves::fresh_id());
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
    if source == Carrier::Link {
        record.note_handover();
    } else {
        unseen = 0;
    }
    let seen = record.steps().len().saturating_sub(unseen);
    if unseen > 0 {
        note_arrival(&mut record, seen);
    }
    saves::store(&mut record);
    browser::ask_to_keep_storage();
    address_bar::relabel(&Route::Play(Kind::of::<G>(), record.id()));
    view! { <GameScreen game=hold(record) seen /> }.into_any()
}

/// Asks which of two copies to play. Whichever is chosen, no move in either is lost.
fn ask<G: Presenter>(
    mine: Record<G>,
    theirs: Record<G>,
    kinship: Kinship,
    source: Carrier,
) -> AnyView {
    let id = mine.id();
    let listings = [Listing::of(&mine), Listing::of(&theirs)];
    let undecided = StoredValue::new(Some(theirs));
    let choose = Callback::new(move |wants_theirs: bool| {
        let Some(mut theirs) = undecided.write_value().take() else { return };
        let mut chosen = id;
        if wants_theirs || kinship == Kinship::Diverged {
            if source == Carrier::Link {
                let seen = theirs.steps_seen();
                note_arrival(&mut theirs, seen);
            }
            theirs.note_handover();
            // Later links follow the id, so it goes to the line of play that was chosen.
            if !(wants_theirs && kinship == Kinship::Diverged && set_aside::<G>(id)) {
                saves::set_apart(&mut theirs, saves::fresh_id());
            }
            saves::store(&mut theirs);
            chosen = if wants_theirs { theirs.id() } else { id };
        }
        address_bar::redirect(&Route::Play(Kind::of::<G>(), chosen));
    });
    view! { <WhichGame listings kinship source choose /> }.into_any()
}

/// Stores the saved game again under a new id, and says whether that worked.
fn set_aside<G: Presenter>(id: u64) -> bool {
    let Some(Ok(mut mine)) = saves::find::<G>(id) else { return false };
    saves::set_apart(&mut mine, saves::fresh_id());
    saves::store(&mut mine).is_some()
}

#[component]
fn WhichGame(
    listings: [Listing; 2],
    kinship: Kinship,
    source: Carrier,
    choose: Callback<bool>,
) -> impl IntoView {
    let [mine, theirs] = listings;
    let arrived = match source {
        Carrier::Link => phrase!("arrival-link"),
        Carrier::File => phrase!("arrival-file"),
    };
    let problem = arrived.part(if kinship == Kinship::Older { "older" } else { "diverged" });
    view! {
        <Sheet title=t!("arrival") class="arrival">
            <p class="parchment" role="alert">{problem.worded()}</p>
            <section class="parchment">
                <h2>{t!("arrival-mine")}</h2>
                <p><GameSummary listing=mine /></p>
                <button class="primary" data-keep="mine" on:click=move |_| choose.run(false)>
                    {t!("arrival-keep-mine")}
                </button>
            </section>
            <section class="parchment">
                <h2>{arrived.worded()}</h2>
                <p><GameSummary listing=theirs /></p>
                <button data-keep="theirs" on:click=move |_| choose.run(true)>
                    {t!("arrival-keep-theirs")}
                </button>
            </section>
        </Sheet>
    }
}

#[cfg(test)]
mod tests {
    use dungeon_engine::MAX_LINK_CHARS;

    use super::*;
    use crate::plan::{Plan, Planned};

    fn a_damaged_address_is_named<G: Planned>(plan: &Plan) {
        let game = G::planned(plan).unwrap();
        let link = Record::new(1, game, plan.party(), Some(2)).unwrap().to_link(1_000);
        let start = link.find("/link/").unwrap() + 5;
        let cuts = [start, start + 2, start + 40, link.len() - 9, link.len() - 1];
        let cut = cuts.map(|end| (link[..end].to_owned(), "cut short"));
        let gap = ([&link[..start + 20], &link[start + 24..]].concat(), "missing or changed");
        let long = (link.clone() + &"A".repeat(MAX_LINK_CHARS), "longer than any link");
        for (text, named) in cut.into_iter().chain([gap, long]) {
            let Some(Route::Link(_, link)) = Route::parse(&format!("#/{text}")) else {
                panic!("{text} is not taken for a link")
            };
            let said = Record::<G>::from_link(&link).err().unwrap().clause();
            let said = t!("link-unreadable", cause = said);
            assert!(said.contains(named), "{said}");
        }
    }

    #[test]
    fn a_link_that_is_cut_short_changed_or_too_long_says_which() {
        for kind in Kind::ALL {
            with_game!(kind, G => a_damaged_address_is_named::<G>(&Plan::new(kind, Vec::new())));
        }
    }
}
