//! Bringing a device's own record of a game level with the table's copy.

use dungeon_engine::{Actor, Game, Kinship, Player, ReadError, Record};

use crate::{Round, Unreadable};

/// What following the table did to a record.
pub struct Followed<G: Game> {
    /// If the record changed, the step of its known history from which all is new.
    pub new_from: Option<usize>,
    /// If the two copies went different ways, the count of steps that they share.
    pub parted_at: Option<usize>,
    /// The record as it was, if people had taken steps in it that the table's game lacks.
    pub set_aside: Option<Record<G>>,
}

impl<G: Game> Default for Followed<G> {
    fn default() -> Self {
        Self { new_from: None, parted_at: None, set_aside: None }
    }
}

/// The [`Check`](crate::Check) for one kind of game.
pub fn check<G: Game>(round: &Round, game_id: u64) -> Result<(), Unreadable> {
    let record = Record::<G>::from_link(&round.link).map_err(|error| match error {
        ReadError::Newer(_) | ReadError::NewerRule => Unreadable::Newer,
        ReadError::Empty
        | ReadError::TooLarge
        | ReadError::BackupTooLarge
        | ReadError::TooLong
        | ReadError::NotText
        | ReadError::CutShort
        | ReadError::NotAGame
        | ReadError::Garbled { .. }
        | ReadError::Damaged { .. }
        | ReadError::Impossible(_) => Unreadable::Damaged,
    })?;
    let claimed = (game_id, round.steps as usize, round.next);
    Unreadable::unless((record.id(), record.step_count(), record.actor().seat()) == claimed)
}

pub(crate) fn follow<G: Game>(ours: &mut Record<G>, theirs: Record<G>) -> Followed<G> {
    let (our_end, their_end) = (ours.step_count(), theirs.step_count());
    let parted_at = parting(ours, &theirs);
    if ours.party().players.len() != theirs.party().players.len() {
        // Two devices began at once with different players, and the table has the other's seats.
        let set_aside = has_person_played(ours, 0).then(|| ours.clone());
        *ours = theirs;
        ours.note_handover();
        return Followed { new_from: Some(0), parted_at: Some(0), set_aside };
    }
    if our_end > their_end || (our_end == their_end && parted_at.is_none()) {
        return Followed { parted_at, ..Followed::default() };
    }
    let shared = parted_at.unwrap_or(our_end);
    let set_aside = has_person_played(ours, shared).then(|| ours.clone());
    if ours.kinship(&theirs) == Kinship::Newer {
        ours.catch_up(&theirs);
    } else {
        graft(ours, theirs, shared);
    }
    ours.note_handover();
    Followed { new_from: Some(shared.saturating_sub(first_known(ours))), parted_at, set_aside }
}

/// The count of steps before the known history.
fn first_known<G: Game>(record: &Record<G>) -> usize {
    record.step_count() - record.steps().len()
}

fn has_person_played<G: Game>(record: &Record<G>, since: usize) -> bool {
    (since.saturating_sub(first_known(record))..record.steps().len()).any(|count| {
        let seat = record.game_at(count).actor(&record.position_after(count)).seat();
        seat.is_some_and(|seat| record.party_at(count).is_person(seat))
    })
}

/// How many steps two copies share, if they can be seen to differ. Who sat where is left out,
/// since each device notes a change of seat at the step where it hears of it.
fn parting<G: Game>(ours: &Record<G>, theirs: &Record<G>) -> Option<usize> {
    let (our_first, their_first) = (first_known(ours), first_known(theirs));
    let (first, end) = (our_first.max(their_first), ours.step_count().min(theirs.step_count()));
    if first > end {
        return None;
    }
    let (our_start, their_start) = (first - our_first, first - their_first);
    if ours.game().setup() != theirs.game().setup()
        || ours.position_after(our_start) != theirs.position_after(their_start)
    {
        return Some(first.saturating_sub(1));
    }
    let mut pairs = ours.steps()[our_start..].iter().zip(&theirs.steps()[their_start..]);
    pairs.position(|(our, their)| our != their).map(|count| first + count)
}

/// Makes `ours` into `theirs`, keeping the early history that a link no longer holds if it joins up.
fn graft<G: Game>(ours: &mut Record<G>, mut theirs: Record<G>, shared: usize) {
    let first = first_known(ours);
    let before_changes =
        ours.seat_changes().iter().rev().map(|change| (change.step as usize).saturating_sub(1));
    let stock = std::iter::once(shared)
        .chain(before_changes.filter(|&count| count < shared))
        .filter_map(|count| Some(ours.rewound(count.checked_sub(first)?)))
        .find(|stock| stock.kinship(&theirs) == Kinship::Newer);
    if let Some(stock) = stock {
        *ours = stock;
        ours.catch_up(&theirs);
    } else {
        theirs.set_speed(ours.party().speed);
        std::mem::swap(theirs.local_notes_mut(), ours.local_notes_mut());
        *ours = theirs;
    }
}

/// Gives a record the table's players.
pub(crate) fn seat<G: Game>(record: &mut Record<G>, players: Vec<Player>) {
    if record.actor() == Actor::Nobody {
        return;
    }
    for (seat, mut player) in record.game().seats().zip(players) {
        let (party, seated) = (record.party(), record.party().player(seat));
        player.token = seated.token;
        // A name that is still another seat's would be numbered, and so never match.
        if party.is_taken(&player.name, seat) {
            player.name.clone_from(&seated.name);
        }
        if player != *seated {
            // A record that has no room for more changes keeps the players that it has.
            let _ = record.change_seat(seat, player);
        }
    }
}
