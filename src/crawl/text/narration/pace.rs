//! How much of a bot's turn is shown.

use dungeon_engine::Party;
use dungeon_engine::crawl::{Event, Foe, Position};

use crate::play::{Beat, Cue};

/// Times the beats of one event of a bot's. The more bots there are, the quicker each goes.
pub fn hasten(beats: &mut [Beat], event: Event, after: &Position, party: &Party) {
    let bots = (party.players.len() - party.people()) as u32;
    let is_persons_affair = concerns_a_person(event, after, party);
    let is_great = is_persons_affair || matches!(event, Event::SentHome { .. });
    let last_move = beats.iter().rposition(|beat| matches!(beat.cue, Cue::Pawn(..)));
    for (index, beat) in beats.iter_mut().enumerate() {
        if party.is_person(beat.seat) {
            continue;
        }
        if is_persons_affair {
            beat.brief = Some(beat.duration());
            continue;
        }
        beat.cut = beat.cut.max(25 + 5 * bots);
        let millis = match (event, &beat.cue) {
            (Event::SentHome { .. }, Cue::Banner(_)) => 850,
            (Event::Killed { .. } | Event::Stole { .. }, Cue::Card) => 520,
            (Event::Trapped { ignored: false, .. }, Cue::Card) => 450,
            (Event::Took { .. }, Cue::Pause) => 300,
            // The pawn glides straight to the end of its walk.
            (Event::Walked { .. } | Event::Teleported { .. }, _) if last_move == Some(index) => 150,
            _ => 0,
        };
        beat.brief = Some(millis * (100 - 6 * bots.saturating_sub(3)) / 100);
        if !is_great && matches!(beat.cue, Cue::Banner(_)) {
            beat.cue = Cue::Pause;
        }
    }
}

/// Whether an event is the end of the game, or part of an ambush that a person is in.
fn concerns_a_person(event: Event, after: &Position, party: &Party) -> bool {
    let is_person = |seat| party.is_person(seat);
    match event {
        Event::Over(_) => true,
        Event::Seized { from, .. } => is_person(from),
        Event::Struck { attack, .. } => matches!(attack.foe, Foe::Rival(it) if is_person(it)),
        _ => after.duel().is_some_and(|(one, other)| is_person(one) || is_person(other)),
    }
}
