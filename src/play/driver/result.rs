//! What is kept of a game beside its save, and what is shown of it at the end.

use dungeon_engine::{Actor, Occasion, Record};
use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::memory::dailies::{self, Dailies};
use crate::memory::fame::{self, Outing};
use crate::memory::saves;
use crate::memory::solos::{self, Attempt};
use crate::play::narration::Figures;
use crate::play::practice::is_practice;
use crate::play::presenter::Presenter;
use crate::play::solo::Scored;
use crate::play::table::Table;
use crate::play::{daily, unaided};
use crate::route::Kind;
use crate::text;

/// Notes a try at a daily, and enters a finished game in the hall of fame, if it counts.
pub fn keep<G: Presenter>(record: &Record<G>) {
    if record.party().occasion == Occasion::Lesson || is_practice(record) {
        return;
    }
    let daily = daily::try_in(record);
    daily.iter().for_each(dailies::enter);
    let counts = || match record.party().occasion {
        Occasion::Daily(_) => daily.is_some_and(|it| Dailies::stored().of_game(it.game).is_some()),
        _ => true,
    };
    match (record.actor(), record.game().seat_count()) {
        (Actor::Nobody, 1) => attempt(record).iter().for_each(solos::enter),
        (Actor::Nobody, _) if counts() => fame::enter(&outings(record)),
        _ => {}
    }
}

fn outings<G: Presenter>(record: &Record<G>) -> Vec<Outing> {
    let party = record.party();
    let standings = record.game().standings(record.position());
    let people = fame::credited(record).into_iter().zip(standings);
    let outings =
        people.filter_map(|(name, standing)| Some((name?, standing))).map(|(name, standing)| {
            Outing {
                game: saves::first_id(record),
                kind: Kind::of::<G>(),
                name,
                class: standing.role.map(|role| role.id).unwrap_or_default(),
                won: standing.place == 1,
                daily: match party.occasion {
                    Occasion::Daily(date) => Some(date),
                    _ => None,
                },
            }
        });
    outings.collect()
}

/// What is kept of a finished solo game, if a person played all of it for a score.
fn attempt<G: Presenter>(record: &Record<G>) -> Option<Attempt> {
    let (challenge, score) = record.game().challenge(record.position())?;
    let had_bot = record.party_at(0).people() == 0
        || record.seat_changes().iter().any(|change| change.player.bot.is_some());
    let player = record.party().players.first().filter(|_| !had_bot)?;
    Some(Attempt { game: saves::first_id(record), name: player.name.clone(), challenge, score })
}

fn scored<G: Presenter>(record: &Record<G>) -> Option<Scored> {
    let (challenge, score) = record.game().challenge(record.position())?;
    let (solo, attempt) = (challenge.solo, attempt(record));
    let best = attempt.as_ref().and_then(|it| solos::best(&it.name, &challenge, Some(it.game)));
    let is_better = score.is_some_and(|new| best.is_none_or(|old| solo.beats(new, old)));
    let is_new_best = is_better && attempt.is_some() && !is_practice(record);
    Some(Scored { solo, score, best, is_new_best })
}

/// Puts on the table all that the winner's screen shows.
pub fn show<G: Presenter>(record: &Record<G>, table: Table) {
    let (game, position, figures) = (record.game(), record.position(), Figures::of(record));
    table.haul.set(game.winner(position).map(|it| game.haul(position, it)).unwrap_or_default());
    table.defeat.set(game.defeat(position, &text::name(&record.party().players[0].name)));
    table.scored.set(scored(record));
    table.awards.set(G::awards(record));
    table.hints.set(unaided::hints(record));
    if let Occasion::Daily(_) = record.party().occasion {
        table.score.set(Some(daily::score(record, &figures)));
        if let Some(bots) = record.for_par(daily::SEAT) {
            spawn_local(async move { _ = table.par.try_set(daily::par(bots).await) });
        }
    }
    table.figures.set(figures);
}
