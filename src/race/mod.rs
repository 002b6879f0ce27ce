//! The Race on screen.

mod board;
mod guide;
mod print;
mod shelf;
mod story;
mod workshop;

use crate::prelude::*;
use dungeon_art::dice::Face;
use dungeon_art::race as art;
use dungeon_engine::race::{self, Board, Event, Position, Race, Reason, Setup, Size, Step};
use dungeon_engine::{Advice, Game, Invalid, Party, Seat};

use crate::catalogue::Page;
use crate::play::{Note, Offer, Presenter, Prompt, Scene, Script, Standing};
use crate::setup::{BoardPlan, Plan, Preview, Spec};
use crate::widgets::{count, ordinal, tenths};

impl Presenter for Race {
    const SPEC: &'static Spec = &Spec {
        title: "The Race",
        blurb: "Roll and run from the Wizard’s Room to the Exit, past pits, slime and secret \
                doors. Two to four players, about ten minutes.",
        seats: race::MIN_SEATS as usize..=race::MAX_SEATS as usize,
        classes: None,
        sizes: &[("short", "Short"), ("standard", "Standard"), ("long", "Long")],
        standard_size: 1,
        daily_size: 1,
        rules: &[],
        has_skills: false,
        has_undo: false,
        rolls_pairs: false,
        guide: guide::guide,
        keys: &[("N", "Describe the next six spaces")],
        pages: &[
            Page {
                name: "workshop",
                link: Some((icon!("anvil"), "Workshop")),
                show: workshop::page,
            },
            Page {
                name: "print",
                link: Some((icon!("scissors"), "Print and play")),
                show: print::page,
            },
        ],
    };

    fn from_plan(plan: &Plan) -> Result<Self, Invalid> {
        let board = match &plan.board {
            BoardPlan::Standard => Board::standard(),
            BoardPlan::Generated(number) => Board::generate(Size::ALL[plan.size], *number),
            BoardPlan::Layout(text) => text.parse()?,
        };
        Self::new(Setup { board, seats: plan.seats.len() as u8 })
    }

    fn preview(&self) -> Preview {
        let board = self.board();
        Preview {
            view_box: art::view_box(board),
            markup: art::picture(board),
            links: vec![
                ("Edit in the workshop", board::address("workshop", board)),
                ("Print and play", board::address("print", board)),
            ],
        }
    }

    fn board(scene: Scene<Self>) -> AnyView {
        board::in_play(scene)
    }

    fn panel(_: Scene<Self>) -> AnyView {
        view! {}
    }

    fn space_of(&self, position: &Position, seat: Seat) -> u16 {
        position.space(seat).into()
    }

    fn standing(&self, position: &Position, seat: Seat) -> Standing {
        let (space, exit) = (position.space(seat), self.board().exit());
        let score = match space {
            0 => "At the start".to_owned(),
            _ if space > exit => "Escaped".to_owned(),
            _ => format!("{space} of {exit}"),
        };
        let slime = (icon!("dripping-goo"), String::new(), "Stuck in slime".to_owned());
        let chips = self.is_slimed(position, seat).then_some(slime).into_iter().collect();
        Standing { score, chips, ..Standing::default() }
    }

    fn describe(&self, position: &Position, seat: Seat, name: &str) -> Note {
        let (board, space) = (self.board(), position.space(seat));
        let text = if space > board.exit() {
            format!("{name} has escaped.")
        } else {
            format!(
                "{name} is {}, on {}, with {} to go.",
                ordinal(self.place(position, seat)),
                guide::space_name(board, space),
                count((board.exit() + 1 - space).into(), "space")
            )
        };
        Note::new(guide::picture(board.kind(space)), "", &text)
    }

    fn prompt(&self, position: &Position, party: &Party) -> Prompt {
        let name = &party.player(position.turn()).name;
        let plain = |what| Prompt::new(format!("{name}, {what}."), Vec::new());
        match position.prompt() {
            race::Prompt::OpeningRoll => plain("roll to see who goes first"),
            race::Prompt::MoveRoll | race::Prompt::Over => plain("roll to move"),
            race::Prompt::PitDie => plain("roll the Pit Dice. Stone is safe"),
            race::Prompt::DoorDie => plain("roll the Door Dice"),
            race::Prompt::Slimed => Prompt::new(
                format!("{name}, you are stuck in slime. Move one space."),
                vec![Offer::new(Step::Wade, "Step out", icon!("footprint"))],
            ),
            race::Prompt::DoorChoice => door_prompt(self, position, name),
        }
    }

    fn waits_for_roll(&self, position: &Position) -> bool {
        position.prompt() != race::Prompt::DoorDie
    }

    fn face(step: Step) -> Option<Face> {
        Face::of(step)
    }

    fn narrate(&self, event: Event, _: &Position, script: &mut Script) {
        story::narrate(self.board(), event, script);
    }

    fn explain(&self, _: &Position, _: &Party, advice: Advice<Step, Reason>) -> String {
        let Reason::Door { turns_from_here, turns_from_there, .. } = advice.reason else {
            return "Step out: in slime it is the only move.".to_owned();
        };
        format!(
            "{} the door: on average the way out takes {} turns from the other side, and {} from here.",
            if advice.step == Step::TryDoor { "Try" } else { "Leave" },
            tenths(turns_from_there),
            tenths(turns_from_here)
        )
    }
}

/// The main button is the answer that leads up the board, so that a child who always presses
/// it never goes down by mistake.
fn door_prompt(race: &Race, position: &Position, name: &str) -> Prompt {
    let here = position.space(position.turn());
    let there = race.leads_to(position).unwrap_or(here);
    let (way, effect) = if there > here { ("up", "ahead") } else { ("down", "back") };
    let (level, gap) = (race.board().level(there), count(there.abs_diff(here).into(), "space"));
    let mut offers = vec![
        Offer::new(Step::TryDoor, "Try the door", icon!("wooden-door")),
        Offer::new(Step::LeaveDoor, "Leave it", icon!("footprint")),
    ];
    offers.rotate_left(usize::from(there < here));
    Prompt::new(
        format!("{name}, this door leads {way} to level {level}, {gap} {effect}. Try it?"),
        offers,
    )
}
