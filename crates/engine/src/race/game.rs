//! How a table of the Race answers the [`Game`] trait.

use super::opening::Opening;
use super::solo::WaysOut;
use super::space::SpaceRule;
use super::{
    Event, HouseRules, MAX_SEATS, MIN_SEATS, Position, Prompt, Race, Setup, Snapshot, Step,
};
use crate::{Actor, Cause, Events, Game, Random, Refusal, Seat, Terms, WithTerms};

/// Six faces, of which the last `count` show `special`.
fn die(usual: Step, special: Step, count: u8) -> [Step; 6] {
    let mut faces = [special; 6];
    faces[..usize::from(6 - count)].fill(usual);
    faces
}

impl From<Setup> for WithTerms<Setup> {
    fn from(setup: Setup) -> Self {
        Self::bare(setup)
    }
}

impl Game for Race {
    const KIND: &'static str = "race";

    type Setup = Setup;
    type Snapshot = Snapshot;
    type Position = Position;
    type Step = Step;
    type Event = Event;

    fn new(setup: impl Into<WithTerms<Setup>>) -> Result<Self, Cause> {
        let WithTerms { fixed, mut terms } = setup.into();
        let (Setup { board, seats }, rules) = (fixed, HouseRules::from_terms(&mut terms)?);
        // No reading of the Race has changed.
        terms.remove(Terms::FIRST_READINGS);
        terms.finish()?;
        Cause::RaceSeats.unless((MIN_SEATS..=MAX_SEATS).contains(&seats))?;
        let numbered = [1, 2, 3, 4, 5, 6].map(Step::Die);
        let mut faces = [numbered; 6];
        faces[Prompt::Slimed as usize] = [Step::Wade; 6];
        faces[Prompt::PitDie as usize] = die(Step::Stone, Step::Pit, board.pit_faces());
        faces[Prompt::DoorChoice as usize] = die(Step::TryDoor, Step::LeaveDoor, 3);
        faces[Prompt::DoorDie as usize] = die(Step::Closed, Step::Open, board.open_faces());
        let mut offers = [0; 7];
        for (offer, steps) in offers.iter_mut().zip(&faces) {
            *offer = steps.iter().fold(0, |bits, step| bits | step.bit());
        }
        let race = Self {
            seats,
            spaces: std::array::from_fn(|space| SpaceRule::of(&board, space as u8)),
            faces,
            offers,
            solo: WaysOut::solve(&board)?,
            board,
            house_rules: HouseRules::default(),
            is_as_published: true,
            starts: [0; MAX_SEATS as usize],
        };
        race.with_house_rules(rules)
    }

    fn setup(&self) -> WithTerms<Setup> {
        let fixed = Setup { board: self.board.clone(), seats: self.seats };
        WithTerms { fixed, terms: self.house_rules.to_terms() }
    }

    #[inline]
    fn seat_count(&self) -> u8 {
        self.seats
    }

    #[inline]
    fn start(&self) -> Position {
        Position {
            tokens: u32::from_le_bytes(self.starts),
            turn: Seat(0),
            prompt: Prompt::OpeningRoll,
            opening: Opening::among([0, 1, 2, 3].map(|seat| seat < self.seats)),
            unmoved: self.starts.iter().rfold(0, |bits, &space| bits << 1 | u8::from(space > 0)),
            finishes: 0,
        }
    }

    #[inline]
    fn actor(&self, position: &Position) -> Actor {
        match position.prompt {
            Prompt::Slimed | Prompt::DoorChoice => Actor::Seat(position.turn),
            Prompt::Over => Actor::Nobody,
            _ => Actor::Die(position.turn),
        }
    }

    fn legal_steps(&self, position: &Position, steps: &mut Vec<Step>) {
        steps.clear();
        for step in self.faces.get(position.prompt as usize).into_iter().flatten() {
            if steps.last() != Some(step) {
                steps.push(*step);
            }
        }
    }

    #[inline]
    fn random_step(&self, position: &Position, random: &mut Random) -> Option<Step> {
        random.pick(self.faces.get(position.prompt as usize)?)
    }

    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn apply(
        &self,
        position: &mut Position,
        step: Step,
        events: &mut impl Events<Event>,
    ) -> Result<(), Refusal> {
        self.play(position, step, events)
    }

    fn can_take_back(&self, position: &Position, _: Step) -> bool {
        position.prompt == Prompt::DoorChoice
    }

    fn hides_nothing(&self) -> bool {
        true
    }

    fn place(&self, position: &Position, seat: Seat) -> u8 {
        let ahead = position.spaces().into_iter().filter(|&space| space > position.space(seat));
        1 + ahead.count() as u8 + position.finish(seat)
    }

    fn progress(&self, position: &Position, seat: Seat) -> u32 {
        1000 * u32::from(position.space(seat)) / u32::from(self.board.exit() + 1)
    }

    fn snapshot(&self, position: &Position) -> WithTerms<Snapshot> {
        let terms = Snapshot::terms_of(self, position);
        WithTerms { fixed: Snapshot::of(position, self.seats), terms }
    }

    fn restore(&self, snapshot: WithTerms<Snapshot>) -> Result<Position, Cause> {
        snapshot.fixed.check(self, snapshot.terms)
    }

    fn with_seats(&self, seats: u8) -> Option<Self> {
        let fits = (MIN_SEATS..=MAX_SEATS).contains(&seats) && self.house_rules.suit(seats);
        fits.then(|| Self { seats, ..self.clone() })
    }
}
