//! One browser, which uses its session as the app does, and the person who holds it.

use dungeon_engine::{Actor, Game, Party, Random, Record};
use dungeon_live::{Membership, Millis, Notice, Pool, Session, check};

/// A Crawl of random steps may never be won, so play stops here: later than a link can remember.
const LAST_STEP: usize = 750;

fn is_finished<G: Game>(record: &Record<G>) -> bool {
    record.actor() == Actor::Nobody || record.step_count() >= LAST_STEP
}

pub struct Device<G: Game> {
    pub session: Session,
    pub pool: Pool,
    /// Those that are only listed, as on the home screen.
    pub other_tables: Vec<Session>,
    /// In seconds.
    pub clock_ahead: u64,
    pub record: Option<Record<G>>,
    pub away_until: Millis,
    /// It is connected, but takes no seat and no step.
    pub is_idle: bool,
    pub notices: Vec<Notice>,
    /// The copies that were kept as games of their own.
    pub set_aside: Vec<Record<G>>,
    /// The record after each of this device's runs of steps for a person.
    pub played: Vec<Record<G>>,
    /// It had begun to play a seat that a rival's claim, long delayed, then won.
    pub lost_seat_in_play: bool,
    /// Its page has gone since the room last heard of it.
    pub has_reloaded: bool,
    followed: Option<u64>,
}

impl<G: Game> Device<G> {
    pub fn new(member: Membership) -> Self {
        Self {
            session: Session::new(member, check::<G>),
            pool: Pool::default(),
            other_tables: Vec::new(),
            clock_ahead: 0,
            record: None,
            away_until: 0,
            is_idle: false,
            notices: Vec::new(),
            set_aside: Vec::new(),
            played: Vec::new(),
            lost_seat_in_play: false,
            has_reloaded: false,
            followed: None,
        }
    }

    /// Only what was stored is left.
    pub fn reload(&mut self) {
        let stored = Membership::from_text(&self.session.membership().to_text()).unwrap();
        self.notices.append(&mut self.session.take_notices());
        (self.session, self.followed) = (Session::new(stored, check::<G>), None);
        (self.pool, self.has_reloaded) = (Pool::default(), true);
    }

    /// The table in play comes last, so that nothing is owed to its place.
    pub fn pool_and_sessions(&mut self) -> (&mut Pool, Vec<&mut Session>) {
        (&mut self.pool, self.other_tables.iter_mut().chain([&mut self.session]).collect())
    }

    /// Begins the game if it is time to, and keeps up with it.
    pub fn keep_up(&mut self, new_game: &dyn Fn() -> G) {
        if self.session.can_begin() && !self.session.is_called() {
            let party = Party::of(self.session.table().unwrap().players());
            self.session
                .begin(&Record::new(self.session.next_game_id(), new_game(), party, None).unwrap());
        }
        if self.followed.replace(self.session.revision()) != Some(self.session.revision()) {
            match &mut self.record {
                Some(record) => self.set_aside.extend(self.session.follow(record).set_aside),
                None => self.record = self.session.latest_game(),
            }
        }
        for notice in self.session.take_notices() {
            self.lost_seat_in_play |=
                matches!(notice, Notice::SeatTaken { .. }) && !self.played.is_empty();
            self.notices.push(notice);
        }
    }

    /// Takes up to this many steps, so that a turn may be left half played.
    pub fn play(&mut self, most_steps: u32, random: &mut Random) {
        let Some(record) = self.record.as_mut().filter(|_| !self.is_idle) else { return };
        let mut last_of_person = None;
        for _ in 0..(most_steps as usize).min(LAST_STEP - record.step_count()) {
            let Some(seat) = record.actor().seat().filter(|&seat| self.session.acts_for(seat))
            else {
                break;
            };
            let entropy = self.session.entropy(record.id(), seat).unwrap_or_else(|| random.seed());
            // A bot's choice, like a real one's, depends only on its entropy and the step count.
            let mut chooser = Random::stream(entropy, record.step_count() as u64);
            let step = record.game().random_step(record.position(), &mut chooser).unwrap();
            record.play(step, &mut ()).unwrap();
            if record.party().is_person(seat) {
                last_of_person = Some(record.clone());
            }
            let revision = self.session.revision();
            if record.actor().seat() != Some(seat) {
                self.session.share(record);
            } else {
                self.session.share_step(record);
            }
            if self.session.revision() != revision {
                self.followed = Some(self.session.revision());
            }
        }
        self.played.extend(last_of_person);
        if is_finished(record)
            || record.actor().seat().is_none_or(|seat| !self.session.acts_for(seat))
        {
            self.session.share(record);
        }
    }

    pub fn has_finished(&self) -> bool {
        self.record.as_ref().is_some_and(is_finished)
    }
}
