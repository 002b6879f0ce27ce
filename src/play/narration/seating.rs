//! Telling of seats that change hands.

use dungeon_engine::{Game, Player, Record};

use super::narrator::Narration;
use crate::text::{Phrase, phrase};

/// Adds a line for each seat that changed just before the known step at `index`.
pub fn tell_of_changes<G: Game>(record: &Record<G>, index: usize, narration: &mut Narration) {
    let number = record.step_count() - record.steps().len() + index;
    let changes = record.seat_changes();
    // Who sat there before the first known step is not known.
    if index == 0 || changes.iter().all(|change| change.step as usize != number) {
        return;
    }
    let (before, party) = (record.party_at(index - 1), narration.party);
    for (seat, now) in record.game_at(index).seats().zip(&party.players) {
        if let Some(news) = news(before.players.get(seat.index()), now) {
            narration.beat(seat).say(news);
        }
    }
}

fn news(before: Option<&Player>, now: &Player) -> Option<Phrase> {
    let name = &now.name;
    let Some(before) = before else { return Some(phrase!("seats-told-joins", name = name)) };
    let (old, is_renamed) = (&before.name, before.name != now.name);
    Some(match (before.bot.is_some(), now.bot.is_some()) {
        (false, true) => phrase!("seats-told-bot", name = old),
        (true, false) if is_renamed => phrase!("seats-told-takes-over", name = name, old = old),
        (true, false) => phrase!("seats-told-person", name = name),
        _ if is_renamed => phrase!("seats-told-renamed", name = name, old = old),
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use dungeon_engine::Skill;

    use super::*;

    #[test]
    fn a_change_is_told_by_what_came_of_it() {
        let player = |name: &str, is_bot: bool| Player {
            name: name.into(),
            bot: is_bot.then_some(Skill::Normal),
            token: 0,
        };
        let (mia, wick) = (player("Mia", false), player("Wick", true));
        for (before, now, line) in [
            (None, &mia, Some("Mia joins the game.")),
            (Some(&mia), &player("Mia", true), Some("A bot takes over from Mia.")),
            (Some(&wick), &mia, Some("Mia takes over from Wick.")),
            (Some(&wick), &player("Wick", false), Some("A person now plays as Wick.")),
            (Some(&mia), &player("Mo", false), Some("Mia is now called Mo.")),
            (Some(&mia), &mia, None),
        ] {
            assert_eq!(news(before, now).map(Phrase::worded).as_deref(), line);
        }
    }
}
