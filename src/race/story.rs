//! The Race's events, as beats.

use dungeon_art::dice::Face;
use dungeon_engine::Seat;
use dungeon_engine::race::{Board, Event, Kind};

use super::guide::Topic;
use crate::browser::sound::Sound;
use crate::play::{Gait, Script, Show, Tone};
use crate::widgets::list;

pub fn narrate(board: &Board, event: Event, script: &mut Script) {
    let about = |kind| Topic::Space(kind).note();
    let way = |from, to| if to > from { "up" } else { "down" };
    match event {
        Event::OpeningRoll { seat, pips } => {
            let beat = script.beat(seat).show(Show::Die(Face::Pips(pips)));
            beat.does(&format!("rolls {pips} for the first turn")).note(Topic::FirstTurn.note());
            script.beat(seat).show(Show::Pause);
            script.beat(seat).show(Show::NewTurn);
        }
        Event::Tie { seats, pips } => {
            let tied: Vec<Seat> =
                (0..).map(Seat).zip(seats).filter(|tie| tie.1).map(|tie| tie.0).collect();
            let names: Vec<String> =
                tied.iter().map(|&seat| script.name(seat).to_owned()).collect();
            let sentence = format!("{} tie on {pips}, and roll again.", list(&names, "and"));
            script.beat(tied[0]).say(&sentence).moment(
                icon!("rolling-dices"),
                "A tie!",
                Tone::Plain,
            );
        }
        Event::GoesFirst { seat } => {
            let news = format!("{} goes first", script.name(seat));
            script.beat(seat).say(&format!("{news}.")).moment(icon!("torch"), &news, Tone::Plain);
        }
        Event::TurnBegan { seat } => _ = script.beat(seat).show(Show::NewTurn).tally("Turns", 1),
        Event::Rolled { seat, face } => {
            let Some(face) = Face::of(face) else { return };
            let beat = script.beat(seat).show(Show::Die(face));
            match face {
                Face::Pips(pips) => {
                    _ = beat.does(&format!("rolls {pips}")).note(Topic::Moving.note())
                }
                Face::Stone => _ = beat.does("rolls stone"),
                Face::Pit => _ = beat.does("rolls a pit"),
                Face::Closed | Face::Open => {}
            }
        }
        Event::Walked { seat, from, to } => {
            walk(script, seat, from, to);
            if to < board.exit() && matches!(board.kind(to), Kind::Floor | Kind::Steps) {
                script.beat(seat).does(&format!("walks to space {to}"));
            } else if to == board.exit() {
                script.beat(seat).does("reaches the Exit").note(about(Kind::Exit));
            }
        }
        Event::Waded { seat, from, to } => {
            walk(script, seat, from, to);
            script.beat(seat).does("wades one space out of the slime");
        }
        Event::PushedOn { seat, from, to } => {
            walk(script, seat, from, to);
            let goal = if to > board.exit() { "the door".into() } else { format!("space {to}") };
            script.beat(seat).does(&format!("is bumped on to {goal}")).note(Topic::Sharing.note());
        }
        Event::Chest { seat, .. } => {
            let beat = script.beat(seat).does("finds a chest").sound(Sound::Treasure);
            beat.show(Show::Pause).note(about(Kind::Chest)).tally("Chests", 1);
            script.beat(seat).does("goes again").moment(
                icon!("open-treasure-chest"),
                "Go again!",
                Tone::Good,
            );
        }
        Event::Slimed { seat, .. } => {
            script.beat(seat).does("lands on slime").note(about(Kind::Slime)).tally("Slimed", 1);
            script.beat(seat).does("is stuck").sound(Sound::Squelch).moment(
                icon!("dripping-goo"),
                "Stuck!",
                Tone::Bad,
            );
        }
        Event::AtPit { seat, .. } => {
            _ = script.beat(seat).does("steps on a pit").note(about(Kind::Pit))
        }
        Event::Stone { seat, from, to } => {
            walk(script, seat, from, to);
            script.beat(seat).does("crosses safely").note(about(Kind::Pit));
        }
        Event::Fell { seat, to, .. } => {
            let beat = script.beat(seat).show(Show::Pawn(to.into(), Gait::Fall)).tally("Falls", 1);
            beat.does(&format!("slides down to level {}", board.level(to))).note(about(Kind::Pit));
            script.beat(seat).moment(icon!("falling"), "Down a level!", Tone::Bad);
        }
        Event::AtDoor { seat, from, to } => {
            script
                .beat(seat)
                .does(&format!("stops at a door that leads {}", way(from, to)))
                .note(about(Kind::Door));
        }
        Event::DoorTried { seat, .. } => {
            _ = script.beat(seat).does("tries the door").note(about(Kind::Door))
        }
        Event::DoorLeft { seat, .. } => {
            _ = script.beat(seat).does("leaves the door alone").note(about(Kind::Door))
        }
        Event::DoorClosed { seat, .. } => {
            script
                .beat(seat)
                .does("finds it closed")
                .sound(Sound::Thud)
                .show(Show::Pause)
                .note(about(Kind::Door));
        }
        Event::DoorOpened { seat, from, to } => {
            script
                .beat(seat)
                .does("opens it")
                .sound(Sound::Door)
                .show(Show::Pause)
                .tally("Doors", 1);
            let beat =
                script.beat(seat).show(Show::Pawn(to.into(), Gait::Leap)).note(about(Kind::Door));
            beat.does(&format!("goes {} to level {}", way(from, to), board.level(to)));
        }
        Event::Won { seat } => {
            script
                .beat(seat)
                .does("escapes to win the race")
                .sound(Sound::Victory)
                .show(Show::Pause);
        }
    }
}

fn walk(script: &mut Script, seat: Seat, from: u8, to: u8) {
    for space in from + 1..=to {
        script.beat(seat).show(Show::Pawn(space.into(), Gait::Walk));
    }
}
