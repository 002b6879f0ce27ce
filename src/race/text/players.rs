//! How each player is doing.

use dungeon_engine::race::{Position, Race};
use dungeon_engine::{Game, Seat};

use super::names::space_name;
use crate::play::{Chip, Note, Standing};
use crate::text::{Phrase, ordinal, phrase, t};
use crate::widgets::{Picture, icon};

pub fn standing(race: &Race, position: &Position, seat: Seat) -> Standing {
    let (space, exit) = (position.space(seat), race.board().exit());
    let score = match space {
        0 => phrase!("race-score-start"),
        _ if space > exit => phrase!("race-score-out"),
        _ => phrase!("race-score", number = space, exit = exit),
    };
    let stuck = || Chip { icon: icon!("dripping-goo"), count: None, meaning: t!("race-stuck") };
    let rolled = position.opening_roll(seat).map(|pips| Chip {
        icon: icon!("rolling-dices"),
        count: Some(pips.into()),
        meaning: t!("race-rolled-for-first", pips = pips),
    });
    let chips = race.is_slimed(position, seat).then(stuck).or(rolled).into_iter().collect();
    Standing { space: space.into(), score, chips, ..Standing::default() }
}

pub fn describe(race: &Race, position: &Position, seat: Seat, name: &str) -> Note {
    let (board, space) = (race.board(), position.space(seat));
    let text = if space > board.exit() {
        phrase!("race-player-out", name = name)
    } else {
        phrase!(
            "race-player",
            name = name,
            place = ordinal(race.place(position, seat)),
            space = space_name(board, space),
            left = board.exit() + 1 - space,
        )
    };
    Note::new(Picture::Tile(board.kind(space)), Phrase::default(), text)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::race::text::staged::after;

    #[test]
    fn a_player_in_slime_is_placed_and_marked() {
        let record = after("die-2 die-6");
        let (race, position) = (record.game(), record.position());
        let [mia, ben] = [0, 1].map(|seat| standing(race, position, Seat(seat)));
        assert_eq!([mia.score.worded(), ben.score.worded()], ["8 of 93", "At the start"]);
        assert_eq!([mia.chips.len(), ben.chips.len()], [1, 0]);
        assert_eq!(
            describe(race, position, Seat(0), "Mia").text.worded(),
            "Mia is 1st, on space 8, slime on level 1, with 86 spaces to go."
        );
    }
}
