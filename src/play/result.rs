//! What is kept of a game beside its save, and what is shown of it at the end.

use dungeon_engine::{Actor, Occasion, Record};

use crate::memory::fame::{self, Outing};
use crate::memory::saves;
use crate::memory::solos::{self, Attempt};
use crate::play::ending::{Aftermath, Scored};
use crate::play::narration::Figures;
use crate::play::presenter::{Presenter, standings};
use crate::play::standing::Standing;
use crate::play::{daily, series, unaided};
use crate::route::Kind;
use crate::widgets::Character;

/// The note on a game that began part of the way through another, and so earns no fame.
pub const PRACTICE: &str = "practice";

pub fn is_practice<G: Presenter>(record: &Record<G>) -> bool {
    record.notes().has(PRACTICE)
}

/// Notes a try at a daily, and enters a finished game in the hall of fame, if it counts.
pub fn keep<G: Presenter>(record: &Record<G>) {
    if record.party().occasion == Occasion::Lesson
        || is_practice(record)
        || record.was_only_watched()
    {
        return;
    }
    daily::keep(record);
    match (record.actor(), record.game().seat_count()) {
        (Actor::Nobody, 1) => attempt(record).iter().for_each(solos::enter),
        (Actor::Nobody, _) if counts(record) => fame::enter(&outings(record)),
        _ => {}
    }
}

/// A daily's dice are known after the first try, so only that one earns anything.
fn counts<G: Presenter>(record: &Record<G>) -> bool {
    record.party().occasion.day().is_none() || daily::counted(record).is_some()
}

/// Whether this copy's ending is the one that was kept. Another copy may have ended otherwise.
pub fn is_kept<G: Presenter>(record: &Record<G>) -> bool {
    match (record.actor(), record.game().seat_count()) {
        (Actor::Nobody, 1) => attempt(record).iter().any(solos::has),
        (Actor::Nobody, _) => outings(record).iter().all(fame::has),
        _ => false,
    }
}

fn outings<G: Presenter>(record: &Record<G>) -> Vec<Outing> {
    let daily = record.party().occasion.day();
    let (game, kind) = (saves::first_id(record), Kind::of::<G>());
    let cards = record.game().other_cards();
    let outing = |((name, standing), character): ((Option<_>, Standing), Character)| {
        let class = standing.role.map_or(character.word.into(), |role| role.id);
        Some(Outing { game, kind, name: name?, class, won: standing.place == 1, daily, cards })
    };
    let standings = standings(&**record.game(), record.position());
    let characters = Character::of_party(record.party(), record.notes());
    fame::credited(record).into_iter().zip(standings).zip(characters).filter_map(outing).collect()
}

/// What is kept of a finished solo game, if a person played all of it for a score.
fn attempt<G: Presenter>(record: &Record<G>) -> Option<Attempt> {
    let (challenge, score) = G::spoils(record).challenge?;
    let had_bot = record.party_at(0).people() == 0
        || record.seat_changes().iter().any(|change| change.player.bot.is_some());
    let player = record.party().players.first().filter(|_| !had_bot && counts(record))?;
    Some(Attempt { game: saves::first_id(record), name: player.name.clone(), challenge, score })
}

fn scored<G: Presenter>(record: &Record<G>) -> Option<Scored> {
    let (challenge, score) = G::spoils(record).challenge?;
    let (solo, attempt) = (challenge.solo, attempt(record));
    let best = attempt.as_ref().and_then(|it| solos::best(&it.name, &challenge, Some(it.game)));
    let is_better = score.is_some_and(|new| best.is_none_or(|old| solo.beats(new, old)));
    let is_new_best = is_better && attempt.is_some() && !is_practice(record);
    Some(Scored { solo, score, best, is_new_best })
}

pub fn ending<G: Presenter>(record: &Record<G>) -> Aftermath {
    let for_score = record.clone();
    Aftermath {
        spoils: G::spoils(record),
        hints: unaided::hints(record),
        scorecard: daily::scorecard(record),
        evening: series::evening(record),
        figures: Figures::of(record),
        scored: Box::new(move || scored(&for_score)),
    }
}
