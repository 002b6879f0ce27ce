//! What a daily dungeon adds to a game: a try, a scorecard, and par to hold them against.

use dungeon_engine::daily::{Daily, DailyGame, SEAT, Score, Scorecard};
use dungeon_engine::{Actor, Record};
use leptos::prelude::*;
use leptos::task::spawn_local;

use super::presenter::Presenter;
use super::unaided;
use crate::browser::clock;
use crate::memory::dailies::{self, Dailies, Try};
use crate::memory::{saves, scorecards};
use crate::route::{Kind, with_game};

/// The try that a game is, if it is a daily that has been played as it was set.
fn try_in<G: Presenter>(record: &Record<G>) -> Option<Try> {
    let daily = Daily::of(record)?;
    let is_as_set = record.seat_changes().iter().all(|it| daily.is_as_set(it.seat, &it.player));
    (is_as_set && record.step_count() > 0).then(|| Try {
        game: saves::first_id(record),
        kind: Kind::of::<G>(),
        date: daily.day,
        draw: daily.draw,
        // A try is noted as its first step is saved, or else when an older release's save is opened.
        begun: clock::day_at(record.played_at()),
        name: record.party().player(SEAT).name.clone(),
        score: (record.actor() == Actor::Nobody).then(|| daily.score(record)),
    })
}

/// Notes a try at a daily, and its scorecard if it is over and counts.
pub fn keep<G: Presenter>(record: &Record<G>) {
    let Some(now) = try_in(record) else { return };
    dailies::enter(&now);
    if let Some(counted) = now.score.and_then(|_| counted(record))
        && let Some(card) = scorecard(record).filter(|card| Some(card.score) == counted.score)
    {
        scorecards::enter(now.kind, &Scorecard { is_late: counted.is_late(), ..card });
    }
}

/// The try that a game is, if it is its player's first.
pub fn counted<G: Presenter>(record: &Record<G>) -> Option<Try> {
    Dailies::stored().of_game(try_in(record)?.game).cloned()
}

/// Of a finished daily, whether or not it counts.
pub fn scorecard<G: Presenter>(record: &Record<G>) -> Option<Scorecard> {
    let (game, hints) = (saves::first_id(record), unaided::hints(record).unwrap_or(0));
    Some(Scorecard { game, hints, ..Daily::of(record)?.scorecard(record) })
}

/// A day's par. Where that is not on record, it comes once bots have played the day.
pub fn par(kind: Kind, daily: Daily, at_table: Option<Score>) -> Signal<Option<Score>> {
    let par = RwSignal::new(at_table.or(with_game!(kind, G => daily.par::<G>(None))));
    if par.get_untracked().is_none() {
        spawn_local(async move { _ = with_game!(kind, G => play_for_par::<G>(daily, par).await) });
    }
    par.into()
}

async fn play_for_par<G: DailyGame>(daily: Daily, par: RwSignal<Option<Score>>) -> Option<()> {
    clock::painted().await;
    let (mut record, slice) = (daily.begin_for_par::<G>().ok()?, clock::Slice::begin());
    while let Some(step) = record.automatic_step(0) {
        record.play(step, &mut ()).ok()?;
        if slice.is_spent() {
            clock::sleep(0).await;
            // Its screen may have gone.
            par.try_get_untracked()?;
            slice.renew();
        }
    }
    par.try_update(|par| *par = Some(daily.score(&record)))
}
