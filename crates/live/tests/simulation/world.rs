//! A table of devices on a network, from the invitation to the last step.

use dungeon_engine::{Game, Player, Random, Record, Seat, Skill};
use dungeon_live::{Chair, Invitation, Membership, Millis, RelaySource, SharedTable};

use crate::device::Device;
use crate::network::{Network, address};
use crate::relay::EPOCH;
use crate::room::Room;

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
    /// Without one, no browser has WebRTC.
    pub room: Option<Room>,
    pub devices: Vec<Device<G>>,
    pub habits: Habits,
    pub random: Random,
    new_game: Box<dyn Fn() -> G>,
}

/// A host's place at a new table. `seats` has `h` for each of the host's seats, `f` for a friend's
/// and `b` for a bot's.
pub fn lobby(seats: &str, relays: usize, source: RelaySource, random: &mut Random) -> Membership {
    let addresses = (0..relays).map(address).collect();
    let invitation = Invitation::new([(); 3].map(|()| random.seed()), addresses, source);
    let host = random.seed();
    let chair = |(token, kind)| {
        let bot = (kind == 'b').then_some(Skill::Normal);
        let player = Player { name: format!("Seat {token}").into(), bot, token };
        Chair::new(player, String::new(), (kind == 'h').then_some(host))
    };
    let chairs = (0..).zip(seats.chars()).map(chair).collect();
    Membership::host(invitation, host, SharedTable::new(String::new(), None, chairs))
}

impl<G: Game> World<G> {
    /// `seats` is as for [`lobby`]. Devices that find no seat watch.
    pub fn new(
        seed: u64,
        seats: &str,
        devices: usize,
        relays: usize,
        new_game: impl Fn() -> G + 'static,
    ) -> Self {
        let mut world = Self::hosting(seed, seats, relays, RelaySource::Given, new_game);
        world.invite(devices - 1);
        world
    }

    /// The host alone, before any relay has been tried. The site's list has every relay.
    pub fn hosting(
        seed: u64,
        seats: &str,
        relays: usize,
        source: RelaySource,
        new_game: impl Fn() -> G + 'static,
    ) -> Self {
        let mut random = Random::new(seed);
        Self {
            devices: vec![Device::new(lobby(seats, relays, source, &mut random))],
            network: Network::new(relays, random.seed()),
            room: None,
            habits: Habits::default(),
            random,
            new_game: Box::new(new_game),
        }
    }

    /// Waits for the invitation, and sends it to this many more devices.
    pub fn invite(&mut self, guests: usize) {
        self.run_until(|world| world.devices[0].session.membership().can_invite());
        for _ in 0..guests {
            let invitation = self.devices[0].session.membership().invitation().clone();
            self.devices.push(Device::new(Membership::guest(invitation, self.random.seed())));
        }
    }

    pub fn tick(&mut self) {
        let now = self.network.now + TICK;
        self.network.advance(TICK, &mut |(index, socket), report| {
            if now >= self.devices[index].away_until {
                let (pool, mut sessions) = self.devices[index].pool_and_sessions();
                pool.hear(&mut sessions, socket, report, now);
            }
        });
        if let Some(room) = &mut self.room {
            for (index, device) in self.devices.iter_mut().enumerate() {
                if std::mem::take(&mut device.has_reloaded) {
                    room.leave(index);
                }
                device.session.allow_links(room.random.seed(), true);
            }
            room.advance(&mut |index, link, report| {
                let device = &mut self.devices[index];
                (now >= device.away_until)
                    .then(|| device.session.hear_direct(link, report, now))
                    .is_some()
            });
        }
        for index in 0..self.devices.len() {
            if now >= self.devices[index].away_until {
                self.act(index);
                self.poll(index);
                self.come_and_go(index);
            }
        }
    }

    fn poll(&mut self, index: usize) {
        let (now, device) = (self.network.now, &mut self.devices[index]);
        // Clocks differ by minutes, and nothing may depend on them.
        let date = EPOCH + now / 1000 + index as u64 * 61 + device.clock_ahead;
        let (pool, mut sessions) = device.pool_and_sessions();
        if pool.asks_for_site_list(&sessions, now) {
            pool.learn_site_list(self.network.addresses.clone());
        }
        for (socket, order) in pool.poll(&mut sessions, now, date) {
            self.network.obey((index, socket), order, &sessions);
        }
        for (link, order) in device.session.take_direct_orders() {
            self.room.as_mut().unwrap().obey(index, link, order);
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
