//! From a full lobby, a draft or a finished game to the table's next game.

use dungeon_engine::crawl::{Crawl, MadeClass};
use dungeon_engine::{Actor, Cause, Game, Record, Seat, Terms};
use dungeon_live::{Entrant, Session};

use super::handle::Live;
use super::lobby::{cannot_start, current_plan};
use crate::memory::saves;
use crate::plan::{self, DraftCard, Plan, Planned, Relaid};
use crate::route::{Kind, Route, with_game};

/// The classes that the next game is drafted from. The Race has none.
pub fn draft_cards(live: Live) -> Vec<DraftCard> {
    let cards = || match last_game::<Crawl>(live) {
        Some(last) => Some(last.game().draft_cards(last.notes())),
        None => Some(Crawl::planned(&current_plan(live)?).ok()?.draft_cards(&Terms::default())),
    };
    (live.kind == Kind::Crawl).then(cards).flatten().unwrap_or_default()
}

/// Calls the first game of an open lobby.
pub fn call_first(live: Live) {
    let cards = plan::spread(&draft_cards(live));
    live.update(|session| session.call(cards, &[]));
}

/// The screen that follows a finished game: the next one, which is begun unless a friend has done
/// so, or else the lobby in which it gathers.
pub fn rematch<G: Planned>(live: Live, finished: &Record<G>) -> Result<Option<Route>, Cause> {
    if !has_rematch(live, finished.id()) {
        let mut order = newcomers(&live.read(Session::lineup).unwrap_or_default());
        let drafts = live.kind == Kind::Crawl
            && (finished.series().is_some() || !order.is_empty() || live.is(Session::has_drafted));
        if drafts || live.has_screen() {
            order.extend(finished.draft_order());
            let cards = plan::spread(&if drafts { draft_cards(live) } else { Vec::new() });
            live.update(|session| session.call(cards, &order));
        } else {
            let next = plan::rematch(finished, next_id(live), None)?;
            live.update(|session| session.begin(&next));
        }
    }
    Ok(if live.is(Session::is_called) { live.route() } else { latest_game(live) })
}

/// Whether a later game has begun, or been called.
pub fn has_rematch(live: Live, game_id: u64) -> bool {
    live.is(|session| session.is_called() || session.next_game_id() != game_id.wrapping_add(1))
}

/// Begins the game that was called, or that of a full lobby.
pub fn begin(live: Live) -> Result<(), String> {
    with_game!(live.kind, G => begin_as::<G>(live)).map_err(cannot_start)
}

fn begin_as<G: Planned>(live: Live) -> Result<(), Cause> {
    let classes = drafted_classes(live);
    let next = if let Some(last) = last_game::<G>(live) {
        let lineup = live.read(Session::lineup).unwrap_or_default();
        let players = lineup.iter().map(|entrant| entrant.player.clone()).collect();
        plan::next_game(&last, next_id(live), players, &newcomers(&lineup), classes)?
    } else if let Some(plan) = current_plan(live) {
        first_game(plan, next_id(live), classes)?
    } else {
        return Ok(());
    };
    live.update(|session| session.begin(&next));
    Ok(())
}

fn first_game<G: Planned>(
    mut plan: Plan,
    id: u64,
    classes: Option<Vec<MadeClass>>,
) -> Result<Record<G>, Cause> {
    for (seat, class) in plan.seats.iter_mut().zip(classes.unwrap_or_default()) {
        seat.class = class;
    }
    let mut first = Record::new(id, G::planned(&plan)?, plan.party(), None)?;
    plan::note_choices(&plan, &mut first);
    Ok(first)
}

fn drafted_classes(live: Live) -> Option<Vec<MadeClass>> {
    let (picks, cards) = (live.read(Session::draft)??.picks, draft_cards(live));
    picks.into_iter().map(|pick| Some(cards.get(usize::from(pick?))?.class.clone())).collect()
}

/// The seats of those who had none in the last game.
pub fn newcomers(lineup: &[Entrant]) -> Vec<Seat> {
    (0..).map(Seat).zip(lineup).filter(|(_, it)| it.is_new).map(|(seat, _)| seat).collect()
}

fn next_id(live: Live) -> u64 {
    live.read(Session::next_game_id).unwrap_or_default()
}

/// The table's latest game. A finished copy that is saved here remembers more than a message does.
fn last_game<G: Game>(live: Live) -> Option<Record<G>> {
    let sent = live.read(Session::latest_game::<G>)??;
    let is_same = |it: &Record<G>| it.actor() == Actor::Nobody && it.position() == sent.position();
    let saved = saves::find::<G>(sent.id()).and_then(Result::ok).filter(is_same);
    Some(saved.unwrap_or(sent))
}

/// The screen of the table's latest game, which is saved here first if it never was.
pub fn latest_game(live: Live) -> Option<Route> {
    with_game!(live.kind, G => {
        let mut record = live.read(Session::latest_game::<G>)??;
        if saves::find::<G>(record.id()).is_none() {
            saves::store(&mut record);
        }
        Some(Route::Play(live.kind, record.id()))
    })
}
