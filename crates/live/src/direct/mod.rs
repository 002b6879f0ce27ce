//! Direct links between the pages that are at one table together. Each links with every other, so
//! none is needed by the rest. Only a page's first link costs a post: see `hailing`.

mod hailing;
mod introducing;
mod link;
mod others;
mod signals;
mod wire;

pub use wire::{DirectOrder, DirectReport};

use crate::{Device, Millis};
use link::{Link, Outgoing, Route, Stage, Talk};
use others::Others;
use signals::{DESCRIPTION_BYTES, Header, OfferId, Page, Signal};

/// Enough for ten players, a screen and their watchers, with the links that are being made.
const MOST_LINKS: usize = 32;

/// One page's links at one table.
pub(crate) struct Mesh {
    page: Page,
    /// The browser has WebRTC.
    pub can_link: bool,
    now: Millis,
    links: Vec<Link>,
    links_made: u32,
    pub orders: Vec<(u32, DirectOrder)>,
    own: Outgoing,
    others: Others,
    hails: hailing::Hails,
}

impl Mesh {
    pub fn new(device: Device, visit: u64, can_link: bool) -> Self {
        Self {
            page: Page { device, visit },
            can_link,
            now: 0,
            links: Vec::new(),
            links_made: 0,
            orders: Vec::new(),
            own: Outgoing::default(),
            others: Others::default(),
            hails: hailing::Hails::default(),
        }
    }

    /// How many other devices it is linked with.
    pub fn count(&self) -> usize {
        let peers = self.peers();
        let is_first =
            |&index: &usize| peers[..index].iter().all(|it| it.device != peers[index].device);
        (0..peers.len()).filter(is_first).count()
    }

    pub fn is_linked(&self) -> bool {
        self.working().next().is_some()
    }

    /// Whether what is sent gets to a device, by its own link or by a peer's.
    pub fn reaches(&self, device: Device) -> bool {
        self.reached().any(|page| page.device == device)
    }

    /// Whether every peer has had this revision of the table, or a later one.
    pub fn has_delivered(&self, revision: u64) -> bool {
        self.is_linked() && self.working().all(|(.., talk)| talk.level_at >= Some(revision))
    }

    /// Its place among its peers, by which they take turns at what one alone need do.
    pub fn rank(&self) -> u64 {
        self.working().filter(|&(_, peer, _)| peer < self.page).count() as u64
    }

    pub fn was_linked_with(&self, device: Device) -> bool {
        self.others.was_reached(device)
    }

    /// Whether a device has asked for a link after this time, and still has none.
    pub fn has_hailed_since(&self, device: Device, time: Millis) -> bool {
        self.others.all.iter().any(|it| it.page.device == device && it.hailed_at >= Some(time))
    }

    /// Whether some page has asked for a link and has none, so that it follows by the relays.
    pub fn has_outsider(&self) -> bool {
        self.others.outsiders(self.now).any(|device| !self.reaches(device))
    }

    /// Makes and closes links. `posted` is the latest greeting that a relay has taken, and
    /// `has_relay` whether any works.
    pub fn tend(&mut self, now: Millis, date: u64, posted: u32, has_relay: bool) {
        self.now = now;
        while let Some(index) = self.links.iter().position(|it| self.is_needless(it)) {
            self.close(index);
        }
        for page in self.reached().collect::<Vec<_>>() {
            self.others.note_reached(page);
        }
        self.seek_links(date, posted, has_relay);
        self.meet_peers_of_peers();
    }

    /// Keeps every peer level with the table, whose message is asked for only if it is needed.
    pub fn speak(&mut self, revision: u64, is_own: bool, message: &dyn Fn() -> String) {
        if self.own.revision != Some(revision) && self.links.iter().any(Link::is_open) {
            let message = message();
            let digest = signals::digest(&message);
            self.own = Outgoing { revision: Some(revision), message, digest, is_own };
        }
        let peers = self.peers();
        for link in &mut self.links {
            let text = link.speak(&self.own, &peers, self.now);
            self.orders.extend(text.map(|text| (link.number, DirectOrder::Send(text))));
        }
    }

    /// Takes in a report, and gives the table's message if it brought one.
    pub fn hear<'a>(
        &mut self,
        number: u32,
        report: DirectReport<'a>,
        now: Millis,
    ) -> Option<&'a str> {
        self.now = now;
        let index = self.links.iter().position(|link| link.number == number)?;
        match report {
            DirectReport::Described(text) if text.len() <= DESCRIPTION_BYTES => {
                self.described(index, text.to_owned());
            }
            DirectReport::Described(_) | DirectReport::Closed => self.close(index),
            DirectReport::Opened => self.opened(index),
            DirectReport::Message(text) => {
                let (header, message) = Header::split_from(text)?;
                self.opened(index);
                self.links[index].hear(&header, now);
                if let Some((to, signal)) = header.signal {
                    self.hear_signal(self.links[index].peer?, to, signal);
                }
                return Some(message).filter(|message| !message.is_empty());
            }
        }
        None
    }

    fn working(&self) -> impl Iterator<Item = (&Link, Page, &Talk)> {
        self.links.iter().filter_map(|link| Some((link, link.peer?, link.working(self.now)?)))
    }

    fn peers(&self) -> Vec<Page> {
        self.working().map(|(_, peer, _)| peer).collect()
    }

    fn reached(&self) -> impl Iterator<Item = Page> {
        self.working().flat_map(|(_, peer, talk)| talk.their_peers.iter().copied().chain([peer]))
    }

    /// Two pages may answer each other at once. Both then keep the same one of their links.
    fn is_needless(&self, link: &Link) -> bool {
        let is_better = |(other, peer, _): (&Link, Page, _)| {
            Some(peer) == link.peer && link.is_open() && other.offer < link.offer
        };
        link.has_expired(self.now) || self.working().any(is_better)
    }

    fn offer(&mut self, peer: Option<Page>, route: Route) {
        let offer = OfferId { page: self.page, number: self.links_made };
        self.make(offer, peer, route, DirectOrder::Offer);
    }

    fn answer(&mut self, Signal { offer, description, .. }: Signal, route: Route) {
        self.make(offer, Some(offer.page), route, DirectOrder::Answer(description));
    }

    fn make(&mut self, offer: OfferId, peer: Option<Page>, route: Route, order: DirectOrder) {
        if self.can_link && self.links.len() < MOST_LINKS {
            let (number, waits_since) = (self.links_made, Some(self.now));
            self.links.push(Link {
                number,
                offer,
                peer,
                route,
                stage: Stage::Describing,
                waits_since,
            });
            self.orders.push((number, order));
            self.links_made += 1;
        }
    }

    /// Takes an answer, if it is to an offer of this page's that still stands.
    fn accept(&mut self, Signal { from, offer, description }: &Signal) {
        let stands = |link: &&mut Link| {
            link.offer == *offer
                && link.peer.is_none_or(|peer| peer == *from)
                && matches!(link.stage, Stage::Described { .. })
        };
        if let Some(link) = self.links.iter_mut().find(stands).filter(|_| offer.page == self.page) {
            (link.peer, link.stage, link.waits_since) =
                (Some(*from), Stage::Opening, Some(self.now));
            self.orders.push((link.number, DirectOrder::Accept(description.clone())));
        }
    }

    fn described(&mut self, index: usize, description: String) {
        let link = &mut self.links[index];
        if !matches!(link.stage, Stage::Describing) {
            return;
        }
        let signal =
            Signal { from: self.page, offer: link.offer, description: description.clone() };
        link.stage = Stage::Described { description, edition: self.hails.next_edition() };
        match (link.route, link.peer) {
            (Route::Peers, Some(peer)) => self.send_signal(peer, signal),
            _ => link.waits_since = None,
        }
    }

    fn opened(&mut self, index: usize) {
        if !self.links[index].is_open() {
            self.links[index].open(self.now);
            self.hails.note_success();
        }
    }

    fn close(&mut self, index: usize) {
        let link = self.links.remove(index);
        if link.peer.is_none() {
            self.hails.note_lost_offer(self.now);
        }
        self.orders.push((link.number, DirectOrder::Close));
    }
}
