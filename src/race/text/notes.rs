//! What is said of the board when a player asks.

use dungeon_engine::race::{Board, Position, Race, SpaceKind};
use dungeon_engine::{Game, Party};

use super::names::space_name;
use super::rules::Rule;
use crate::play::Note;
use crate::text::{phrase, t};
use crate::widgets::icon;

/// A kind's rule, with this space's and this board's figures.
pub fn about_space(board: &Board, space: u8) -> Note {
    let kind = board.kind(space);
    let (rule, name) = (Rule::of_space(kind), space_name(board, space));
    let faces = if kind == SpaceKind::Pit { board.pit_faces() } else { board.open_faces() };
    let text = match board.leads_to(space) {
        Some(to) => {
            phrase!("race-about-crossing", rule = rule.text(), space = name, to = to, faces = faces)
        }
        None => phrase!("race-about-space", rule = rule.text(), space = name),
    };
    Note { text, tip: None, ..rule.note() }
}

/// What each roll would reach, for the seat in play.
pub fn ahead(race: &Race, position: &Position, party: &Party) -> Note {
    let (board, mut lines) = (race.board(), Vec::new());
    for pips in 1..=6 {
        let reached = position.space(position.turn()) + pips;
        if reached > board.exit() {
            lines.push(t!("race-ahead-out", pips = pips));
            break;
        }
        let space = space_name(board, reached);
        lines.push(match race.seats().find(|&seat| position.space(seat) == reached) {
            Some(seat) => {
                t!("race-ahead-taken", pips = pips, space = space, name = &party.player(seat).name)
            }
            None => t!("race-ahead-free", pips = pips, space = space),
        });
    }
    Note::new(icon!("footprint"), phrase!("race-ahead"), lines.join("\n"))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::race::text::staged::after;

    #[test]
    fn a_pit_gives_its_rule_its_end_and_its_odds() {
        let text = about_space(&"4-p23-pit2-open3".parse().unwrap(), 23).text.worded();
        let (rule, this) = text.split_once('\n').unwrap();
        assert!(rule.starts_with("Roll the Pit Dice."));
        assert_eq!(this, "This is space 23, a pit on level 2. It leads to space 7, 2 times in 6.");
    }

    #[test]
    fn looking_ahead_names_a_token_in_the_way() {
        let record = after("die-3");
        let text = ahead(record.game(), record.position(), record.party()).text.worded();
        let lines: Vec<_> = text.lines().collect();
        assert_eq!(lines.len(), 6);
        assert_eq!(lines[2], "3: space 3, floor on level 1, where Mia stands.");
    }
}
