//! The Race's events, as beats.

use dungeon_art::dice::Face;
use dungeon_engine::Seat;
use dungeon_engine::race::{Board, Event, Position, Race, SpaceKind, Step};

use super::rules::Rule;
use crate::browser::sound::Sound;
use crate::play::{Beat, Cue, Gait, Narration, Narrator, Tone};
use crate::text::{self, Phrase, list, ordinal, phrase};
use crate::widgets::icon;

impl Narrator for Race {
    fn narrate(&self, event: Event, _: &Position, narration: &mut Narration) {
        let board = self.board();
        let about = |narration, seat| Teller { narration, board, seat };
        match event {
            Event::OpeningRoll { seat, pips } => about(narration, seat).rolls_for_first(pips),
            Event::Tie { seats, pips } => tie(narration, &seats, pips),
            Event::GoesFirst { seat } => about(narration, seat).goes_first(),
            Event::TurnBegan { seat } => about(narration, seat).begins_turn(),
            Event::Rolled { seat, face } => about(narration, seat).rolls(face),
            Event::Walked { seat, from, to } => about(narration, seat).walks(from, to),
            Event::Waded { seat, from, to } => about(narration, seat).wades(from, to),
            Event::PushedOn { seat, from, to } => about(narration, seat).is_bumped(from, to),
            Event::Chest { seat, .. } => about(narration, seat).finds_chest(),
            Event::Slimed { seat, .. } => about(narration, seat).is_slimed(),
            Event::AtPit { seat, .. } => about(narration, seat).steps_on_pit(),
            Event::Stone { seat, from, to } => about(narration, seat).crosses_pit(from, to),
            Event::Fell { seat, to, .. } => about(narration, seat).falls(to),
            Event::AtDoor { seat, from, to } => about(narration, seat).stops_at_door(to > from),
            Event::DoorTried { seat, .. } => about(narration, seat).tries_door(),
            Event::DoorLeft { seat, .. } => about(narration, seat).leaves_door(),
            Event::DoorClosed { seat, .. } => about(narration, seat).finds_door_closed(),
            Event::DoorOpened { seat, from, to } => about(narration, seat).opens_door(from, to),
            Event::Escaped { seat, place } if self.house_rules().until_all_out => {
                about(narration, seat).gets_out(place);
            }
            Event::Escaped { seat, .. } => about(narration, seat).wins(),
        }
    }
}

fn tie(narration: &mut Narration, is_tied: &[bool], pips: u8) {
    let tied: Vec<Seat> = (0..).zip(is_tied).filter(|tie| *tie.1).map(|tie| Seat(tie.0)).collect();
    let names: Vec<String> = tied.iter().map(|&seat| text::name(narration.name(seat))).collect();
    let beat = narration.beat(tied[0]).say(phrase!("race-tie", names = list(&names), pips = pips));
    beat.banner(icon!("rolling-dices"), phrase!("race-banner-tie"), Tone::Plain);
}

/// Tells what one seat does.
struct Teller<'a, 'party> {
    narration: &'a mut Narration<'party>,
    board: &'a Board,
    seat: Seat,
}

impl Teller<'_, '_> {
    fn beat(&mut self) -> &mut Beat {
        self.narration.beat(self.seat)
    }

    /// A beat with a clause, and the rule behind it.
    fn does(&mut self, clause: Phrase, rule: Rule) -> &mut Beat {
        self.beat().does(clause).note(rule.note())
    }

    fn pace_out(&mut self, from: u8, to: u8) {
        for space in from + 1..=to {
            self.beat().show(Cue::Pawn(space.into(), Gait::Hop(None)));
        }
    }

    fn rolls_for_first(&mut self, pips: u8) {
        self.does(phrase!("race-rolls-for-first", pips = pips), Rule::FirstTurn)
            .show(Cue::Die(Face::Pips(pips)));
        self.beat().show(Cue::Pause);
        self.beat().show(Cue::NewTurn);
    }

    fn goes_first(&mut self) {
        let name = self.narration.name(self.seat);
        let beat = self.beat().say(phrase!("race-goes-first", name = name));
        beat.banner(icon!("torch"), phrase!("race-banner-first", name = name), Tone::Plain);
    }

    fn begins_turn(&mut self) {
        self.beat().show(Cue::NewTurn).tally("figure-turns", 1);
    }

    fn rolls(&mut self, step: Step) {
        let Some(face) = Face::of(step) else { return };
        let beat = match face {
            Face::Pips(pips) => self.does(phrase!("race-rolls", pips = pips), Rule::Moving),
            Face::Stone => self.beat().does(phrase!("race-rolls-stone")),
            Face::Pit => self.beat().does(phrase!("race-rolls-pit")),
            Face::Closed | Face::Open => self.beat(),
        };
        beat.show(Cue::Die(face));
    }

    /// A space that does something tells of itself, in an event of its own.
    fn walks(&mut self, from: u8, to: u8) {
        for count in 1..=to - from {
            self.beat().show(Cue::Pawn((from + count).into(), Gait::Hop(Some(count))));
        }
        if to == self.board.exit() {
            self.does(phrase!("race-reaches-exit"), Rule::Exit);
        } else if matches!(self.board.kind(to), SpaceKind::Floor | SpaceKind::Steps) {
            self.beat().does(phrase!("race-walks", number = to));
        }
    }

    fn wades(&mut self, from: u8, to: u8) {
        self.pace_out(from, to);
        self.beat().does(phrase!("race-wades"));
    }

    fn is_bumped(&mut self, from: u8, to: u8) {
        self.pace_out(from, to);
        let clause = if to > self.board.exit() {
            phrase!("race-bumped-out")
        } else {
            phrase!("race-bumped", number = to)
        };
        self.does(clause, Rule::Sharing);
    }

    fn finds_chest(&mut self) {
        let beat = self.does(phrase!("race-finds-chest"), Rule::Chest).sound(Sound::Treasure);
        beat.show(Cue::Pause).tally("race-figure-chests", 1);
        let beat = self.beat().does(phrase!("race-goes-again"));
        beat.banner(icon!("open-treasure-chest"), phrase!("race-banner-again"), Tone::Good);
    }

    fn is_slimed(&mut self) {
        self.does(phrase!("race-lands-on-slime"), Rule::Slime).tally("race-figure-slimed", 1);
        let beat = self.beat().does(phrase!("race-is-stuck")).sound(Sound::Squelch);
        beat.banner(icon!("dripping-goo"), phrase!("race-banner-stuck"), Tone::Bad);
    }

    fn steps_on_pit(&mut self) {
        self.does(phrase!("race-steps-on-pit"), Rule::Pit);
    }

    fn crosses_pit(&mut self, from: u8, to: u8) {
        self.pace_out(from, to);
        self.does(phrase!("race-crosses"), Rule::Pit);
    }

    fn falls(&mut self, to: u8) {
        let beat = self.does(phrase!("race-slides", level = self.board.level(to)), Rule::Pit);
        beat.show(Cue::Pawn(to.into(), Gait::Fall)).tally("race-figure-falls", 1);
        self.beat().banner(icon!("falling"), phrase!("race-banner-fall"), Tone::Bad);
    }

    fn stops_at_door(&mut self, leads_up: bool) {
        let clause = if leads_up {
            phrase!("race-stops-at-door-up")
        } else {
            phrase!("race-stops-at-door-down")
        };
        self.does(clause, Rule::Door);
    }

    fn tries_door(&mut self) {
        self.does(phrase!("race-tries-door"), Rule::Door);
    }

    fn leaves_door(&mut self) {
        self.does(phrase!("race-leaves-door"), Rule::Door);
    }

    fn finds_door_closed(&mut self) {
        self.does(phrase!("race-finds-door-closed"), Rule::Door)
            .sound(Sound::Thud)
            .show(Cue::Pause);
    }

    fn opens_door(&mut self, from: u8, to: u8) {
        let beat = self.beat().does(phrase!("race-opens-door")).sound(Sound::Door);
        beat.show(Cue::Pause).tally("race-figure-doors", 1);
        let level = self.board.level(to);
        let clause = if to > from {
            phrase!("race-goes-up", level = level)
        } else {
            phrase!("race-goes-down", level = level)
        };
        self.does(clause, Rule::Door).show(Cue::Pawn(to.into(), Gait::Leap));
    }

    /// At a table that plays on, everyone's escape is cheered.
    fn gets_out(&mut self, place: u8) {
        let name = self.narration.name(self.seat);
        let clause = if place == 1 {
            phrase!("race-wins")
        } else {
            phrase!("race-escapes", place = ordinal(place))
        };
        let beat = self.does(clause, Rule::PlayOn).sound(Sound::Victory);
        beat.banner(icon!("sunrise"), phrase!("race-banner-out", name = name), Tone::Good);
    }

    fn wins(&mut self) {
        self.beat().does(phrase!("race-wins")).sound(Sound::Victory).show(Cue::Pause);
    }
}

#[cfg(test)]
mod tests;
