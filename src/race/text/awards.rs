//! An award for everyone, each for something that they really did.

use dungeon_engine::race::{Event, Race, Step};
use dungeon_engine::{Game, Record, Seat};

use crate::play::Award;
use crate::text::{ordinal, phrase};
use crate::widgets::icon;

/// Something that a player may have done most often.
#[derive(Clone, Copy, PartialEq)]
enum Feat {
    Chests,
    Doors,
    Sixes,
    Crossings,
    Falls,
    Bumps,
    Slimings,
}

impl Feat {
    /// The proudest first.
    const ALL: [Self; 7] = [
        Self::Chests,
        Self::Doors,
        Self::Sixes,
        Self::Crossings,
        Self::Falls,
        Self::Bumps,
        Self::Slimings,
    ];

    fn of(event: Event) -> Option<(Seat, Self)> {
        Some(match event {
            Event::Chest { seat, .. } => (seat, Self::Chests),
            Event::DoorOpened { seat, .. } => (seat, Self::Doors),
            Event::Rolled { seat, face: Step::Die(6) } => (seat, Self::Sixes),
            Event::Stone { seat, .. } => (seat, Self::Crossings),
            Event::Fell { seat, .. } => (seat, Self::Falls),
            Event::PushedOn { seat, .. } => (seat, Self::Bumps),
            Event::Slimed { seat, .. } => (seat, Self::Slimings),
            _ => return None,
        })
    }

    fn award(self, count: usize, is_shared: bool) -> Award {
        let (icon, message) = match self {
            Self::Chests => (icon!("open-treasure-chest"), phrase!("award-chests")),
            Self::Doors => (icon!("wooden-door"), phrase!("award-doors")),
            Self::Sixes => (icon!("rolling-dices"), phrase!("award-sixes")),
            Self::Crossings => (icon!("wingfoot"), phrase!("award-crossings")),
            Self::Falls => (icon!("falling"), phrase!("award-falls")),
            Self::Bumps => (icon!(later "leapfrog"), phrase!("award-bumps")),
            Self::Slimings => (icon!("dripping-goo"), phrase!("award-slimings")),
        };
        Award::new(icon, message.with("count", count).with("shared", is_shared))
    }
}

/// Each seat's award for a finished game.
pub fn awards(record: &Record<Race>) -> Vec<Award> {
    let (race, done) = (record.game(), feats_done(record));
    let count = |seat, feat| done.iter().filter(|&&other| other == (seat, feat)).count();
    let leads = |seat, feat| {
        count(seat, feat) > 0 && race.seats().all(|other| count(other, feat) <= count(seat, feat))
    };
    let mut awards: Vec<Award> =
        race.seats().map(|seat| for_getting_so_far(record, seat)).collect();
    // Those who lead in fewest things choose first, so that few are left with none.
    let mut others: Vec<Seat> =
        race.seats().filter(|&seat| race.winner(record.position()) != Some(seat)).collect();
    let led = |seat| Feat::ALL.into_iter().filter(|&feat| leads(seat, feat)).count();
    let mut left = Feat::ALL.to_vec();
    while let Some(seat) = others.iter().copied().min_by_key(|&seat| led(seat)) {
        others.retain(|&other| other != seat);
        let is_shared = |feat| race.seats().any(|other| other != seat && leads(other, feat));
        let won = left.iter().copied().filter(|&feat| leads(seat, feat));
        if let Some(feat) = won.min_by_key(|&feat| is_shared(feat)) {
            awards[seat.index()] = feat.award(count(seat, feat), is_shared(feat));
            left.retain(|&other| other != feat);
        }
    }
    awards
}

/// Nobody can be said to have done anything most in a game whose early turns are not known.
fn feats_done(record: &Record<Race>) -> Vec<(Seat, Feat)> {
    let count = if record.steps().len() == record.step_count() { record.step_count() } else { 0 };
    record.events_until(count).into_iter().filter_map(Feat::of).collect()
}

fn for_getting_so_far(record: &Record<Race>, seat: Seat) -> Award {
    let (race, position) = (record.game(), record.position());
    let (place, space) = (race.place(position, seat), position.space(seat));
    if place == 1 {
        Award::new(icon!("trophy-cup"), phrase!("award-first"))
    } else if race.is_out(position, seat) {
        Award::new(icon!("sunrise"), phrase!("award-out", place = ordinal(place)))
    } else if space > 0 {
        Award::new(icon!("3d-stairs"), phrase!("award-climber", level = race.board().level(space)))
    } else {
        Award::new(icon!(later "three-friends"), phrase!("award-joined"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::race::text::staged::after;

    /// Ben's award, after Mia has run out in sixes while he took these turns and then ones.
    fn bens_award(turns: &[&str]) -> String {
        let mut steps = String::new();
        for turn in 0..15 {
            let door = if turn == 2 { "leave-door" } else { "" };
            steps += &format!("die-6 {door} {} ", turns.get(turn).unwrap_or(&"die-1"));
        }
        let awards = awards(&after(&(steps + "die-6")));
        assert_eq!(awards[0].title, "Winner");
        format!("{}. {}", awards[1].title, awards[1].detail)
    }

    #[test]
    fn the_award_is_for_what_a_player_did_most() {
        let turns = ["die-2 die-1", "die-4", "die-3 die-1", "die-3", "die-5", "die-5"];
        assert_eq!(bens_award(&turns), "Treasure hunter. Most chests: 2");
    }

    #[test]
    fn a_player_who_led_in_nothing_is_praised_for_how_far_they_got() {
        let turns = ["die-3", "die-4", "die-4", "die-3", "die-5", "die-5"];
        assert_eq!(bens_award(&turns), "Brave climber. Reached level 3");
    }

    #[test]
    fn every_feat_can_be_worded_alone_or_shared() {
        for feat in Feat::ALL {
            assert_ne!(feat.award(2, true).detail, feat.award(2, false).detail);
        }
    }
}
