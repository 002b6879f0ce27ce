//! In a game played by link, the people who are at another device. Each copy keeps its own list.

use dungeon_engine::{Game, Record, Seat};

const NOTE: &str = "elsewhere";

pub fn seats<G: Game>(record: &Record<G>) -> Vec<Seat> {
    let listed = record.local_notes().get::<String>(NOTE).unwrap_or_default();
    listed.split(',').filter_map(|seat| seat.parse().ok()).map(Seat).collect()
}

/// The seats that are not elsewhere.
pub fn seats_here<G: Game>(record: &Record<G>) -> Vec<Seat> {
    let away = seats(record);
    record.game().seats().filter(|seat| !away.contains(seat)).collect()
}

pub fn set<G: Game>(record: &mut Record<G>, seat: Seat, is_elsewhere: bool) {
    let mut listed = seats(record);
    listed.retain(|&other| other != seat);
    listed.extend(is_elsewhere.then_some(seat));
    match listed.is_empty() {
        true => _ = record.local_notes_mut().remove(NOTE),
        false => record.local_notes_mut().set_list(NOTE, listed.iter().map(|seat| seat.0)),
    }
}

/// Notes what a link shows: whoever must act now is here, and whoever took the steps after the
/// first `seen` is elsewhere.
pub fn note_arrival<G: Game>(record: &mut Record<G>, seen: usize) {
    let mut position = record.position_after(seen);
    for index in seen..record.steps().len() {
        let actor = record.game_at(index).actor(&position).seat();
        record.replay_step(index, &mut position, &mut ());
        if let Some(seat) = actor.filter(|&seat| record.party().is_person(seat)) {
            set(record, seat, true);
        }
    }
    if let Some(seat) = record.actor().seat() {
        set(record, seat, false);
    }
}

#[cfg(test)]
mod tests {
    use dungeon_engine::race::{Board, Race, Setup};
    use dungeon_engine::{Party, Player, Skill};

    use super::*;

    #[test]
    fn those_who_played_before_a_link_are_elsewhere_but_not_bots_or_the_next_person() {
        let bots = [None, Some(Skill::Normal), None];
        let players =
            (0..).zip(bots).map(|(token, bot)| Player { name: Default::default(), bot, token });
        let game = Race::new(Setup { board: Board::standard(), seats: 3 }).unwrap();
        let mut record = Record::new(1, game, Party::of(players), None).unwrap();
        for die in ["die-1", "die-2", "die-6"] {
            record.play(die.parse().unwrap(), &mut ()).unwrap();
        }
        note_arrival(&mut record, 0);
        assert_eq!((record.actor().seat(), seats(&record)), (Some(Seat(2)), vec![Seat(0)]));
    }
}
