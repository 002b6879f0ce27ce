//! The faulty network between the devices and the relays.

use std::collections::BTreeMap;

use dungeon_engine::Random;
use dungeon_live::{Channel, EventKind, Millis, RelayOrder, RelayReport, Session};

use crate::relay::{Event, Limit, Relay, Temper};

/// Chances are in thousandths.
#[derive(Clone, Copy, Default)]
pub struct Weather {
    /// For each packet. Delays differ, so packets also overtake each other.
    pub drop: u32,
    pub repeat: u32,
    pub longest_delay: u32,
    /// For each relay at each tick: it closes every socket and forgets every message.
    pub restart: u32,
    /// For each post: it is refused, it is accepted and lost, or a spoilt copy is sent to everyone first.
    pub refuse: u32,
    pub swallow: u32,
    pub spoil: u32,
    pub limit: Option<Limit>,
}

/// A reading or a post has a number, by which its answers are known.
#[derive(Clone)]
enum Packet {
    Ask(u64, Vec<(Channel, u64)>),
    Post(u64, Channel, Event),
    Opened,
    Closed,
    Event(u64, Channel, Event),
    AllRead(u64, EventKind),
    AskRefused(u64, EventKind, &'static str),
    Answer(u64, Channel, Option<&'static str>),
}

#[derive(Default)]
struct Socket {
    relay: usize,
    /// Packets of an earlier connection never arrive.
    number: u64,
    latest_ask: u64,
    latest_posts: Vec<(Channel, u64)>,
    /// The reading that the relay serves, and its channels, each with its table's id.
    subscription: (u64, Vec<(Channel, u64)>),
}

/// A device, and its number for a socket.
type Line = (usize, usize);

pub struct Network {
    pub weather: Weather,
    pub now: Millis,
    pub posts: usize,
    pub relays: Vec<Relay>,
    pub addresses: Vec<String>,
    /// Each is a device, and a relay that it cannot reach.
    pub cuts: Vec<(usize, usize)>,
    random: Random,
    sockets: BTreeMap<Line, Socket>,
    in_flight: BTreeMap<(Millis, u64), (Line, u64, Packet)>,
    serial: u64,
}

pub fn address(relay: usize) -> String {
    format!("wss://{relay}.example")
}

impl Network {
    pub fn new(relays: usize, seed: u64) -> Self {
        Self {
            weather: Weather::default(),
            now: 0,
            posts: 0,
            relays: (0..relays).map(|_| Relay::default()).collect(),
            addresses: (0..relays).map(address).collect(),
            cuts: Vec::new(),
            random: Random::new(seed),
            sockets: BTreeMap::new(),
            in_flight: BTreeMap::new(),
            serial: 0,
        }
    }

    /// The relay of each socket that a device has open.
    pub fn sockets_of(&self, device: usize) -> Vec<usize> {
        self.sockets.iter().filter(|(line, _)| line.0 == device).map(|(_, it)| it.relay).collect()
    }

    fn happens(&mut self, thousandths: u32) -> bool {
        self.random.below(1000) < thousandths
    }

    fn next_number(&mut self) -> u64 {
        self.serial += 1;
        self.serial
    }

    fn send(&mut self, line: Line, packet: Packet) {
        let Socket { relay, number, .. } = self.sockets[&line];
        let is_cut = self.cuts.contains(&(line.0, relay));
        if is_cut || self.relays[relay].temper == Temper::Silent || self.happens(self.weather.drop)
        {
            return;
        }
        for _ in 0..=u32::from(self.happens(self.weather.repeat)) {
            let delay = Millis::from(self.random.below(self.weather.longest_delay + 1));
            let key = (self.now + delay, self.next_number());
            self.in_flight.insert(key, (line, number, packet.clone()));
        }
    }

    fn connect(&mut self, line: Line, relay: usize, news: Packet) {
        let number = self.next_number();
        self.sockets.insert(line, Socket { relay, number, ..Socket::default() });
        self.send(line, news);
    }

    /// A device's sockets die without a word, as when a phone sleeps.
    pub fn unplug(&mut self, device: usize) {
        self.sockets.retain(|line, _| line.0 != device);
    }

    /// Closes every socket to a relay, and tells their devices.
    pub fn hang_up(&mut self, relay: usize) {
        self.tell_all(relay, &Packet::Closed);
    }

    /// A relay that was slow at last opens the sockets that wait for it.
    pub fn greet_late(&mut self, relay: usize) {
        self.tell_all(relay, &Packet::Opened);
    }

    fn tell_all(&mut self, relay: usize, news: &Packet) {
        let lines = self.sockets.iter().filter(|(_, socket)| socket.relay == relay);
        for line in lines.map(|(&line, _)| line).collect::<Vec<_>>() {
            self.connect(line, relay, news.clone());
        }
    }

    pub fn obey(&mut self, line: Line, order: RelayOrder, sessions: &[&mut Session]) {
        let table_of = |channel: Channel| {
            let mut members = sessions.iter().map(|session| session.membership());
            members.find(|it| it.device() == channel.device).unwrap().invitation().id()
        };
        let number = self.next_number();
        match (order, self.sockets.get_mut(&line)) {
            (RelayOrder::Connect(to), _) => {
                let relay = self.addresses.iter().position(|address| *address == to).unwrap();
                self.relays[relay].connections.push(self.now);
                let is_dead = self.relays[relay].temper == Temper::Dead;
                self.connect(line, relay, if is_dead { Packet::Closed } else { Packet::Opened });
            }
            (RelayOrder::Close, _) | (_, None) => _ = self.sockets.remove(&line),
            (RelayOrder::Ask(channels), Some(socket)) => {
                socket.latest_ask = number;
                let channels = channels.into_iter().map(|it| (it, table_of(it))).collect();
                self.send(line, Packet::Ask(number, channels));
            }
            (RelayOrder::Post { channel, text, stamp }, Some(socket)) => {
                self.posts += 1;
                self.relays[socket.relay].posts.push(self.now);
                socket.latest_posts.retain(|post| post.0 != channel);
                socket.latest_posts.push((channel, number));
                let Channel { device: author, kind } = channel;
                let event =
                    Event { table: table_of(channel), kind, author, stamp, text: text.into() };
                self.send(line, Packet::Post(number, channel, event));
            }
        }
    }

    /// Moves the clock on, and has each device hear what is due, with its number for the socket.
    pub fn advance(&mut self, by: Millis, hear: &mut dyn FnMut(Line, RelayReport)) {
        self.now += by;
        for relay in 0..self.relays.len() {
            if self.happens(self.weather.restart) {
                self.relays[relay].events.clear();
                self.hang_up(relay);
            }
        }
        while let Some(entry) =
            self.in_flight.first_entry().filter(|entry| entry.key().0 <= self.now)
        {
            let (line, number, packet) = entry.remove();
            if self.sockets.get(&line).is_some_and(|socket| socket.number == number)
                && let Some(report) = self.arrive(line, &packet)
            {
                hear(line, report);
            }
        }
    }

    fn arrive<'a>(&mut self, line: Line, packet: &'a Packet) -> Option<RelayReport<'a>> {
        let socket = &self.sockets[&line];
        let is_latest = |ask| ask == socket.latest_ask;
        match *packet {
            Packet::Ask(ask, ref channels) => {
                self.serve(line, ask, channels);
                None
            }
            Packet::Post(post, channel, ref event) => {
                let refusal = self.store(socket.relay, event).err();
                self.send(line, Packet::Answer(post, channel, refusal));
                None
            }
            Packet::Opened => Some(RelayReport::Opened),
            Packet::Closed => self.sockets.remove(&line).map(|_| RelayReport::Closed),
            Packet::AllRead(ask, kind) => is_latest(ask).then_some(RelayReport::AllRead(kind)),
            Packet::AskRefused(ask, kind, reason) => {
                is_latest(ask).then_some(RelayReport::AskRefused(kind, reason))
            }
            Packet::Event(ask, channel, Event { author, stamp, ref text, .. }) => {
                let own_stamp = (author == channel.device).then_some(stamp);
                let message = RelayReport::Message { channel, text, own_stamp };
                (is_latest(ask) || own_stamp.is_none()).then_some(message)
            }
            Packet::Answer(post, channel, refusal) => {
                socket.latest_posts.contains(&(channel, post)).then_some(match refusal {
                    Some(reason) => RelayReport::PostRefused(channel, reason),
                    None => RelayReport::Accepted(channel),
                })
            }
        }
    }

    fn serve(&mut self, line: Line, ask: u64, channels: &[(Channel, u64)]) {
        let socket = self.sockets.get_mut(&line).unwrap();
        if ask < socket.subscription.0 {
            return;
        }
        let relay = &self.relays[socket.relay];
        let (mut served, mut packets) = (Vec::new(), Vec::new());
        for kind in [EventKind::Former, EventKind::Current] {
            let asked = || channels.iter().filter(|(channel, _)| channel.kind == kind);
            match relay.temper {
                _ if asked().next().is_none() => {}
                Temper::RefusesAsks(refused, reason) if refused == kind => {
                    packets.push(Packet::AskRefused(ask, kind, reason));
                }
                _ => {
                    for &(channel, table) in asked() {
                        let stored = relay.events.values();
                        let found = stored.filter(|it| (it.table, it.kind) == (table, kind));
                        packets.extend(found.map(|it| Packet::Event(ask, channel, it.clone())));
                    }
                    served.extend(asked());
                    packets.push(Packet::AllRead(ask, kind));
                }
            }
        }
        socket.subscription = (ask, served);
        packets.into_iter().for_each(|packet| self.send(line, packet));
    }

    fn store(&mut self, relay: usize, event: &Event) -> Result<(), &'static str> {
        if self.happens(self.weather.refuse) {
            return Err("error: try again");
        }
        if self.happens(self.weather.swallow)
            || !self.relays[relay].take(event, self.weather.limit, self.now)?
        {
            return Ok(());
        }
        if self.happens(self.weather.spoil) {
            let end = self.random.below(event.text.len() as u32) as usize;
            self.broadcast(relay, &Event { author: 0, text: event.text[..end].into(), ..*event });
        }
        self.broadcast(relay, event);
        Ok(())
    }

    fn broadcast(&mut self, relay: usize, event: &Event) {
        let mut packets = Vec::new();
        for (&line, socket) in self.sockets.iter().filter(|(_, socket)| socket.relay == relay) {
            let (ask, channels) = &socket.subscription;
            let asked = channels.iter().filter(|it| (it.1, it.0.kind) == (event.table, event.kind));
            packets.extend(asked.map(|it| (line, Packet::Event(*ask, it.0, event.clone()))));
        }
        packets.into_iter().for_each(|(line, packet)| self.send(line, packet));
    }
}
