//! The local network, on which devices link directly.

use std::collections::BTreeMap;

use dungeon_engine::Random;
use dungeon_live::{DirectOrder, DirectReport};

/// What a data channel takes, unless it says otherwise.
const LONGEST_MESSAGE: usize = 65_536;

enum News {
    Described(String),
    Opened,
    Message(String),
    Closed,
}

/// A device's peer connection. Its description is its key, at the length of a real one.
struct End {
    device: usize,
    number: u32,
    /// An offer belongs to the first answer that reaches it, whichever is then accepted.
    other: Option<usize>,
    is_open: bool,
}

pub struct Room {
    /// The devices that are on another network.
    pub apart: Vec<usize>,
    /// Pairs of devices that cannot reach each other, though both are here.
    pub walls: Vec<(usize, usize)>,
    /// In thousandths, for each link at each tick. Half of those that break say nothing.
    pub breakage: u32,
    pub random: Random,
    ends: BTreeMap<usize, End>,
    ends_made: usize,
    news: Vec<(usize, News)>,
}

impl Room {
    pub fn new(seed: u64) -> Self {
        Self {
            apart: Vec::new(),
            walls: Vec::new(),
            breakage: 0,
            random: Random::new(seed),
            ends: BTreeMap::new(),
            ends_made: 0,
            news: Vec::new(),
        }
    }

    pub fn obey(&mut self, device: usize, number: u32, order: DirectOrder) {
        let found = self.ends.iter().find(|(_, end)| (end.device, end.number) == (device, number));
        match (order, found.map(|(&key, _)| key)) {
            (DirectOrder::Offer, None) => _ = self.make(device, number, None),
            (DirectOrder::Answer(offer), None) => {
                let offer = offer.parse().unwrap();
                let key = self.make(device, number, Some(offer));
                if self.reaches_other(key) {
                    self.ends.get_mut(&offer).unwrap().other.get_or_insert(key);
                }
            }
            (DirectOrder::Accept(answer), Some(key)) => {
                let answer = answer.parse().unwrap();
                if self.ends[&key].other == Some(answer) && self.reaches_other(key) {
                    for key in [key, answer] {
                        self.ends.get_mut(&key).unwrap().is_open = true;
                        self.news.push((key, News::Opened));
                    }
                }
            }
            (DirectOrder::Send(text), Some(key)) => {
                assert!(text.len() <= LONGEST_MESSAGE);
                let works = self.ends[&key].is_open && self.reaches_other(key);
                let end = self.ends.get_mut(&key).unwrap();
                // Nothing may arrive after a message that did not.
                end.is_open = works;
                self.news.extend(end.other.filter(|_| works).map(|to| (to, News::Message(text))));
            }
            (DirectOrder::Close, Some(key)) => self.close(key),
            (order, _) => panic!("device {device} has misnumbered {order:?}"),
        }
    }

    /// A device's page has gone.
    pub fn leave(&mut self, device: usize) {
        let own = self.ends.iter().filter(|(_, end)| end.device == device);
        own.map(|(&key, _)| key).collect::<Vec<_>>().into_iter().for_each(|key| self.close(key));
    }

    /// Offers each report to its device. One that is asleep says no, and is offered it again.
    pub fn advance(&mut self, hear: &mut dyn FnMut(usize, u32, DirectReport) -> bool) {
        for (&key, end) in self.ends.iter_mut().filter(|(_, end)| end.is_open) {
            if self.random.below(1000) < self.breakage {
                end.is_open = false;
                self.news.extend((self.random.below(2) == 0).then_some((key, News::Closed)));
            }
        }
        self.news.retain(|(key, news)| {
            let report = match news {
                News::Described(text) => DirectReport::Described(text),
                News::Opened => DirectReport::Opened,
                News::Message(text) => DirectReport::Message(text),
                News::Closed => DirectReport::Closed,
            };
            self.ends.get(key).is_some_and(|end| !hear(end.device, end.number, report))
        });
    }

    fn make(&mut self, device: usize, number: u32, other: Option<usize>) -> usize {
        self.ends_made += 1;
        let key = self.ends_made;
        self.ends.insert(key, End { device, number, other, is_open: false });
        self.news.push((key, News::Described(format!("{key:0600}"))));
        key
    }

    fn reaches_other(&self, key: usize) -> bool {
        let end = &self.ends[&key];
        end.other.and_then(|other| self.ends.get(&other)).is_some_and(|other| {
            [(end.device, other.device), (other.device, end.device)]
                .iter()
                .all(|pair| !self.apart.contains(&pair.0) && !self.walls.contains(pair))
        })
    }

    fn close(&mut self, key: usize) {
        let is_heard = self.ends[&key].is_open && self.reaches_other(key);
        let other = self.ends.remove(&key).and_then(|end| end.other);
        self.news.extend(other.filter(|_| is_heard).map(|other| (other, News::Closed)));
    }
}
