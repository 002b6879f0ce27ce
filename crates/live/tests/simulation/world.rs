//! A table of devices on a network, from the invitation to the last step.

use dungeon_engine::{Game, Player, Random, Record, Seat, Skill};
use dungeon_live::{Chair, Invitation, Membership, Millis, SharedTable};

use crate::device::Device;
use crate::network::{Network, Weather};

const TICK: Millis = 500;
/// No game in calm weather takes this long, even under a rate limit.
const GIVE_UP: Millis = 4 * 3_600_000;

/// What the people do, in thousandths for each device at each tick.
#[derive(Clone, Copy, Default)]
pub struct Habits {
    pub sleep: u32,
    pub reload: u32,
    /// Moves, lends, asks for or leaves a seat, whatever its holder is doing.
    pub meddle: u32,
}

pub struct World<G: Game> {
    pub network: Network,
    pub devices: Vec<Device<G>>,
    pub habits: Habits,
    pub random: Random,
    new_game: Box<dyn Fn() -> G>,
}

impl<G: Game> World<G> {
    /// `seats` has `h` for each of the host's seats, `f` for a friend's and `b` for a bot's.
    /// Devices that find no seat watch.
    pub fn new(
        seed: u64,
        seats: &str,
        devices: usize,
        relays: usize,
        new_game: impl Fn() -> G + 'static,
    ) -> Self {
        let mut random = Random::new(seed);
        let addresses = (0..relays).map(|relay| format!("wss://{relay}.example")).collect();
        let invitation = Invitation::new([(); 3].map(|()| random.seed()), addresses);
        let host = random.seed();
        let chair = |(token, kind)| {
            let player = Player {
                name: format!("Seat {token}").into(),
                bot: (kind == 'b').then_some(Skill::Normal),
                token,
            };
            Chair::new(player, String::new(), (kind == 'h').then_some(host))
        };
        let table =
            SharedTable::new(String::new(), None, (0..).zip(seats.chars()).map(chair).collect());
        let mut members = vec![Membership::host(invitation.clone(), host, table)];
        members.extend((1..devices).map(|_| Membership::guest(invitation.clone(), random.seed())));
        let mut world = Self {
            network: Network::new(relays, Weather::default(), random.seed()),
            devices: members.into_iter().map(Device::new).collect(),
            habits: Habits::default(),
            random,
            new_game: Box::new(new_game),
        };
        // The others can come only once there is an invitation to send them.
        world.devices[1..].iter_mut().for_each(|device| device.away_until = Millis::MAX);
        world.run_until(|world| world.devices[0].session.membership().can_invite());
        world.devices.iter_mut().for_each(|device| device.away_until = 0);
        world
    }

    pub fn tick(&mut self) {
        let now = self.network.now + TICK;
        let mut sessions: Vec<_> = self
            .devices
            .iter_mut()
            .map(|device| (now >= device.away_until).then_some(&mut device.session))
            .collect();
        self.network.advance(TICK, &mut sessions);
        for index in 0..self.devices.len() {
            if now >= self.devices[index].away_until {
                self.act(index);
                // Clocks differ by minutes, and nothing may depend on them.
                let date = 1_800_000_000 + now / 1000 + index as u64 * 61;
                for (relay, order) in self.devices[index].session.poll(now, date) {
                    self.network.obey(index, relay, order);
                }
                self.come_and_go(index);
            }
        }
    }

    fn act(&mut self, index: usize) {
        if self.devices[index].record.is_some() && self.random.below(1000) < self.habits.meddle {
            self.meddle(index);
        }
        let (device, random) = (&mut self.devices[index], &mut self.random);
        let session = &mut device.session;
        let seats =
            session.table().filter(|_| !device.is_idle).into_iter().flat_map(|it| it.seats());
        let (mut free, mut abandoned) = (None, None);
        for (seat, chair) in seats {
            free = free.or(chair.is_free().then_some(seat));
            abandoned = abandoned.or(chair.is_abandoned().then_some(seat));
        }
        if let Some(seat) =
            free.filter(|_| session.own_seats().next().is_none() && random.below(2) == 0)
        {
            session.join(seat, &format!("Friend {index}"), "");
        }
        match abandoned {
            Some(seat) if session.may_arrange() => session.give_to_bot(seat, Skill::Normal),
            Some(seat) if session.may_claim(seat) => session.ask_for(seat),
            _ => {}
        }
        device.keep_up(&self.new_game);
        device.play(1 + random.below(12), random);
    }

    fn meddle(&mut self, index: usize) {
        let other = self.random.below(self.devices.len() as u32) as usize;
        let link = self.devices[other].session.seat_link();
        let session = &mut self.devices[index].session;
        let seat = Seat(self.random.below(session.table().unwrap().chairs().len() as u32) as u8);
        let request = session.requests().next();
        match (self.random.below(8), request) {
            (0..4, Some((seat, asker))) => session.allow(seat, asker),
            (4, Some((seat, asker))) => session.refuse(seat, asker),
            (0, _) => session.give_to_bot(seat, Skill::Normal),
            (1, _) => session.give_to_person(seat),
            (2 | 3, _) => session.ask_for(seat),
            (4, _) => session.react(0),
            (5, _) => {
                session.leave();
                session.come_back();
            }
            _ => link.into_iter().for_each(|link| session.open_seat_link(link)),
        }
    }

    fn come_and_go(&mut self, index: usize) {
        if self.random.below(1000) < self.habits.sleep {
            self.devices[index].away_until =
                self.network.now + Millis::from(self.random.below(60_000));
            self.network.unplug(index);
        } else if self.random.below(1000) < self.habits.reload {
            self.devices[index].reload();
            self.network.unplug(index);
        }
    }

    pub fn run_until(&mut self, is_done: impl Fn(&Self) -> bool) {
        while !is_done(self) {
            assert!(self.network.now < GIVE_UP, "the table is stuck");
            self.tick();
        }
    }

    pub fn run_for(&mut self, span: Millis) {
        let end = self.network.now + span;
        self.run_until(|world| world.network.now >= end);
    }

    /// Plays to the end, and checks that every device has the same game, step for step.
    pub fn finish(&mut self) -> Record<G> {
        self.run_until(|world| {
            let first = &world.devices[0].session;
            world
                .devices
                .iter()
                .all(|device| device.has_finished() && device.session.table() == first.table())
        });
        let records = || self.devices.iter().map(|device| device.record.as_ref().unwrap());
        let fullest = records().max_by_key(|record| record.steps().len()).unwrap();
        for record in records() {
            assert_eq!(
                (record.step_count(), record.position()),
                (fullest.step_count(), fullest.position())
            );
            assert!(fullest.steps().ends_with(record.steps()));
        }
        fullest.clone()
    }
}
