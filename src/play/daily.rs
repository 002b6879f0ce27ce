//! What a daily dungeon adds to a game: a score, and par to hold it against.

use dungeon_engine::{Actor, Occasion, Player, Record, Seat, Skill};

use super::narration::{Figures, Progress};
use super::presenter::Presenter;
use crate::browser::clock;
use crate::memory::dailies::{Score, Try};
use crate::memory::saves;
use crate::route::Kind;

/// The person's seat in every daily.
pub const SEAT: Seat = Seat(0);
const SEATS: u8 = 4;
/// How many squares tell the shape of a run.
const SQUARES: usize = 10;

/// Whether a seat is played as the daily sets it for everyone. Names do not matter.
pub fn is_as_set(seat: Seat, player: &Player) -> bool {
    seat.0 < SEATS && player.bot == (seat != SEAT).then_some(Skill::Normal)
}

/// The try that a game is, if it is a daily that has been played as it was set.
pub fn try_in<G: Presenter>(record: &Record<G>) -> Option<Try> {
    let Occasion::Daily(date) = record.party().occasion else { return None };
    let is_as_set = record.seat_changes().iter().all(|it| is_as_set(it.seat, &it.player));
    (is_as_set && record.step_count() > 0).then(|| Try {
        game: saves::first_id(record),
        kind: Kind::of::<G>(),
        date,
        // A try is noted as its first step is saved, or else when an older release's save is opened.
        begun: clock::day_at(record.played_at()),
        name: record.party().player(SEAT).name.clone(),
        score: (record.actor() == Actor::Nobody).then(|| score(record, &Figures::of(record))),
    })
}

pub fn score<G: Presenter>(record: &Record<G>, figures: &Figures) -> Score {
    let (game, position) = (record.game(), record.position());
    let turns = figures.of_seat(SEAT).find(|(name, _)| *name == "figure-turns");
    Score {
        place: game.place(position, SEAT),
        turns: turns.map_or(0, |(_, turns)| turns),
        progress: game.progress(position, SEAT).min(1000) / 10,
    }
}

/// Plays out a game between bots, and gives the score of the person's seat.
pub async fn par<G: Presenter>(mut record: Record<G>) -> Option<Score> {
    let slice = clock::Slice::begin();
    while let Some(step) = record.automatic_step(0) {
        record.play(step, &mut ()).ok()?;
        if slice.is_spent() {
            clock::sleep(0).await;
            slice.renew();
        }
    }
    Some(score(&record, &Figures::of(&record)))
}

/// A square for each stretch of the game: green in the lead, red in last place, yellow between.
/// It names no room, card or roll.
pub fn shape(progress: &[Progress]) -> String {
    let mine = &progress[SEAT.index()].points;
    let square = |stretch: usize| {
        let point = stretch * (mine.len() - 1) / SQUARES;
        match progress.iter().filter(|seat| seat.points[point] > mine[point]).count() {
            0 => '🟩',
            ahead if ahead + 1 == progress.len() => '🟥',
            _ => '🟨',
        }
    };
    (1..=SQUARES).map(square).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_daily_stays_as_set_under_any_names_but_not_with_other_players() {
        for kind in Kind::ALL {
            let players = crate::plan::Plan::new(kind, Vec::new()).party().players;
            assert_eq!(players.len(), usize::from(SEATS));
            for (seat, player) in (0..).map(Seat).zip(players) {
                assert!(is_as_set(seat, &Player { name: "Rex".into(), ..player.clone() }));
                assert!(!is_as_set(Seat(SEATS), &player));
                assert!(!is_as_set(seat, &Player { bot: Some(Skill::Easy), ..player }));
            }
        }
    }

    #[test]
    fn the_shape_follows_the_lead() {
        let seat = |points: Vec<u32>| Progress { token: 0, points };
        let table = [seat((0..=10).collect()), seat(vec![3; 11]), seat(vec![8; 11])];
        assert_eq!(shape(&table), "🟥🟥🟨🟨🟨🟨🟨🟩🟩🟩");
    }
}
