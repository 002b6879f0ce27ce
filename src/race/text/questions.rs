//! What a person is asked, and the hint that answers it.

use std::ops::RangeInclusive;

use dungeon_art::dice::Face;
use dungeon_art::race::DoorAnswer;
use dungeon_engine::race::{Board, Position, Prompt, Race, Reason, Step};
use dungeon_engine::{Advice, Game, Party};

use crate::play::{Action, Offer, Question};
use crate::text::{self, t, tenths};
use crate::widgets::{Picture, icon};

pub fn ask(race: &Race, position: &Position, party: &Party) -> Question {
    let name = &*text::name(&party.player(position.turn()).name);
    let roll = |sentence| {
        let mut faces = Vec::new();
        race.legal_steps(position, &mut faces);
        let offer =
            |step| Some(Offer::of_face(step, Face::of(step)?, numbers_for(race.board(), step)));
        Question::for_die(sentence, party, faces.into_iter().filter_map(offer))
    };
    match position.prompt() {
        Prompt::OpeningRoll => {
            let mut question = roll(t!("race-ask-opening", name = name));
            if party.people() > 1 && !party.own_dice {
                let for_all =
                    Offer::new(Action::RollForAll, t!("roll-for-all"), icon!("three-friends"));
                question.others.push(Offer { is_shortcut: true, ..for_all });
            }
            question
        }
        Prompt::MoveRoll | Prompt::Over => roll(t!("race-ask-move", name = name)),
        Prompt::PitDie => roll(t!("race-ask-pit-die", name = name)),
        Prompt::DoorDie => roll(t!("race-ask-door-die", name = name)),
        Prompt::Slimed => Question::new(
            t!("race-ask-wade", name = name),
            [Offer::new(Step::Wade, t!("race-wade"), icon!("footprint"))],
        ),
        Prompt::DoorChoice => at_a_door(race, position, name),
    }
}

/// The main button is the answer that leads up the board, so that a child who always presses
/// it never goes down by mistake.
fn at_a_door(race: &Race, position: &Position, name: &str) -> Question {
    let here = position.space(position.turn());
    let there = race.leads_to(position).unwrap_or(here);
    let (level, gap) = (race.board().level(there), there.abs_diff(here));
    let way = if there > here { DoorAnswer::Up } else { DoorAnswer::Down };
    let try_it = Offer::new(Step::TryDoor, t!("race-try-door"), Picture::Door(way));
    let leave_it =
        Offer::new(Step::LeaveDoor, t!("race-leave-door"), Picture::Door(DoorAnswer::Leave));
    if there > here {
        let sentence = t!("race-ask-door-up", name = name, level = level, gap = gap);
        Question::new(sentence, [try_it, leave_it])
    } else {
        let sentence = t!("race-ask-door-down", name = name, level = level, gap = gap);
        Question::new(sentence, [leave_it, try_it])
    }
}

/// The numbers of an ordinary die that stand for a special face. Low ones change least.
fn numbers_for(board: &Board, face: Step) -> Option<RangeInclusive<u8>> {
    let (stones, shut) = (6 - board.pit_faces(), 6 - board.open_faces());
    match face {
        Step::Stone => Some(1..=stones),
        Step::Pit => Some(stones + 1..=6),
        Step::Closed => Some(1..=shut),
        Step::Open => Some(shut + 1..=6),
        Step::Die(_) | Step::Wade | Step::TryDoor | Step::LeaveDoor => None,
    }
}

pub fn hint(advice: Advice<Step, Reason>) -> String {
    let Reason::Door { turns_from_here, turns_from_there, .. } = advice.reason else {
        return t!("race-hint-wade");
    };
    let (here, there) = (tenths(turns_from_here), tenths(turns_from_there));
    match advice.step {
        Step::TryDoor => t!("race-hint-try", here = here, there = there),
        _ => t!("race-hint-leave", here = here, there = there),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::race::text::staged::after;

    fn asked(steps: &str) -> (String, Option<Action>) {
        let record = after(steps);
        let question = ask(record.game(), record.position(), record.party());
        (question.sentence, question.main.map(|offer| offer.action))
    }

    #[test]
    fn the_main_button_tries_a_door_up() {
        let sentence = "Mia, this door leads up to level 2, 14 spaces ahead. Try it?";
        assert_eq!(asked("die-4"), (sentence.to_owned(), Some(Step::TryDoor.into())));
    }

    #[test]
    fn the_main_button_leaves_a_door_down() {
        let sentence = "Mia, this door leads down to level 1, 14 spaces back. Try it?";
        let asked = asked("die-6 die-1 die-6 die-2 die-6");
        assert_eq!(asked, (sentence.to_owned(), Some(Step::LeaveDoor.into())));
    }

    #[test]
    fn an_ordinary_die_gives_each_face_its_true_odds() {
        let board = "4--pit1-open4".parse().unwrap();
        let numbers =
            [Step::Stone, Step::Pit, Step::Closed, Step::Open].map(|it| numbers_for(&board, it));
        assert_eq!(numbers, [1..=5, 6..=6, 1..=2, 3..=6].map(Some));
    }

    #[test]
    fn a_hint_compares_the_two_sides_of_a_door() {
        let reason = Reason::Door { to: 18, turns_from_here: 27.26, turns_from_there: 24.0 };
        assert_eq!(
            hint(Advice { step: Step::TryDoor, reason }),
            "Try the door: on average the way out takes 24.0 turns from the other side, and 27.3 from here."
        );
    }
}
