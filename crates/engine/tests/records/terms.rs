//! Terms and notes: what a later release can add without a new format.

use dungeon_engine::{Events, Refusal, WithTerms};

use crate::prelude::*;

for_both_games!(
    an_unknown_term_is_from_a_newer_release,
    notes_travel_in_links_and_local_notes_stay,
    overlong_notes_never_spoil_a_link,
);

/// A later release's Race, which has an option and counts its steps.
struct Later {
    race: Race,
    stride: u32,
    first_readings: bool,
}

impl Game for Later {
    const KIND: &'static str = Race::KIND;

    type Setup = race::Setup;
    type Snapshot = race::Snapshot;
    type Position = (race::Position, u32);
    type Step = race::Step;
    type Event = race::Event;

    fn new(setup: impl Into<WithTerms<race::Setup>>) -> Result<Self, Cause> {
        let mut setup = setup.into();
        let first_readings = setup.terms.remove(Terms::FIRST_READINGS).is_some();
        let stride = setup.terms.take("stride")?.unwrap_or(0);
        Ok(Self { race: Race::new(setup)?, stride, first_readings })
    }

    fn setup(&self) -> WithTerms<race::Setup> {
        let mut setup = self.race.setup();
        setup.terms.set("stride", self.stride);
        if self.first_readings {
            setup.terms.set(Terms::FIRST_READINGS, "");
        }
        setup
    }

    fn snapshot(&self, position: &Self::Position) -> WithTerms<race::Snapshot> {
        let mut snapshot = self.race.snapshot(&position.0);
        snapshot.terms.set("count", position.1);
        snapshot
    }

    fn restore(&self, mut snapshot: WithTerms<race::Snapshot>) -> Result<Self::Position, Cause> {
        let count = snapshot.terms.take("count")?.unwrap_or(0);
        Ok((self.race.restore(snapshot)?, count))
    }

    fn apply(
        &self,
        position: &mut Self::Position,
        step: race::Step,
        events: &mut impl Events<race::Event>,
    ) -> Result<(), Refusal> {
        self.race.apply(&mut position.0, step, events).map(|()| position.1 += self.stride)
    }

    fn seat_count(&self) -> u8 {
        self.race.seat_count()
    }

    fn start(&self) -> Self::Position {
        (self.race.start(), 0)
    }

    fn actor(&self, position: &Self::Position) -> Actor {
        self.race.actor(&position.0)
    }

    fn legal_steps(&self, position: &Self::Position, steps: &mut Vec<race::Step>) {
        self.race.legal_steps(&position.0, steps);
    }

    fn random_step(&self, position: &Self::Position, random: &mut Random) -> Option<race::Step> {
        self.race.random_step(&position.0, random)
    }

    fn place(&self, position: &Self::Position, seat: Seat) -> u8 {
        self.race.place(&position.0, seat)
    }

    fn progress(&self, position: &Self::Position, seat: Seat) -> u32 {
        self.race.progress(&position.0, seat)
    }
}

fn later_game(stride: u32) -> Record<Later> {
    let mut record = begin(Later { race: Race::seating(3), stride, first_readings: false });
    for &step in under_way::<Race>().steps() {
        record.play(step, &mut ()).unwrap();
    }
    record
}

#[test]
fn the_terms_of_a_table_and_a_position_last_through_saves_and_links() {
    let record = later_game(2);
    let linked = Record::<Later>::from_link(&record.to_link(0)).unwrap();
    for opened in [reloaded(&record), reloaded(&linked), linked] {
        assert_eq!((opened.game().stride, opened.position().1), (2, 80));
        assert!(!opened.has_unplayable_history() && !opened.game().first_readings);
        assert_eq!(opened.kinship(&record), Kinship::Same);
    }
    assert!(!later_game(3).has_same_table(&record));
    let unreadable = edited(&record, "/terms/stride", json!("long")).err();
    assert_eq!(unreadable, impossible(Cause::UnreadableTerm));
}

#[test]
fn an_earlier_release_refuses_those_terms_as_newer() {
    let (record, newer) = (later_game(2), Some(ReadError::NewerRule));
    assert_eq!(Record::<Race>::from_json(record.to_json().as_bytes()).err(), newer);
    assert_eq!(Record::<Race>::from_link(&record.to_link(LINK_CHARS)).err(), newer);
}

#[test]
fn a_game_from_format_1_keeps_its_readings_through_saves_and_links() {
    let save = include_bytes!("../fixtures/format-1/race-early.json");
    let link = include_str!("../fixtures/format-1/race-early.link");
    for record in [Record::<Later>::from_json(save).unwrap(), Record::from_link(link).unwrap()] {
        let passed_on = Record::<Later>::from_link(&reloaded(&record).to_link(0)).unwrap();
        assert!(reloaded(&passed_on).game().first_readings);
    }
}

fn an_unknown_term_is_from_a_newer_release<G: Example>() {
    for key in ["terms", "position_terms"] {
        let mut save = save_of(&under_way::<G>());
        save[key]["dragons"] = json!("9");
        let refusal = Record::<G>::from_json(save.to_string().as_bytes()).err().unwrap();
        assert_eq!(refusal, ReadError::NewerRule);
    }
}

fn notes_travel_in_links_and_local_notes_stay<G: Example>() {
    let (mut mine, mut theirs) = (under_way::<G>(), under_way::<G>());
    mine.local_notes_mut().set_list("elsewhere", [1, 2]);
    theirs.notes_mut().set("hints", 3);
    theirs.local_notes_mut().set("practice", true);
    play_steps(&mut theirs, 2, 1);
    let linked = Record::<G>::from_link(&theirs.to_link(0)).unwrap();
    assert!(linked.local_notes().is_empty());

    mine.catch_up(&linked);
    let mut mine = reloaded(&mine);
    assert_eq!(mine.notes().get("hints"), Some(3));
    assert_eq!(mine.local_notes_mut().take_list("elsewhere"), Ok(vec![1, 2]));
}

fn overlong_notes_never_spoil_a_link<G: Example>() {
    let mut record = under_way::<G>();
    record.notes_mut().set("essay", "x".repeat(10_000));
    assert!(reloaded(&record).notes().has("essay"));
    assert_eq!(Record::<G>::from_link(&record.to_link(LINK_CHARS)).unwrap().steps().len(), 40);
}
