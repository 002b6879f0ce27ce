//! A page's further links, whose offers and answers a common peer passes on.

use super::link::Route;
use super::signals::{Header, Page, Signal};
use super::{DirectOrder, Mesh};
use crate::Millis;
use crate::relays::nth_wait;

/// Two pages may both reach a third and not each other. It then passes on their tables.
const INTRODUCTIONS: [Millis; 3] = [16_000, 60_000, 300_000];

impl Mesh {
    /// Of two pages that share a peer, the lower makes the offer.
    pub(super) fn meet_peers_of_peers(&mut self) {
        let (peers, own, now) = (self.peers(), self.page, self.now);
        for page in self.reached().collect::<Vec<_>>() {
            let other = self.others.entry(page);
            if peers.contains(&page) {
                (other.introductions, other.introduce_at) = (0, 0);
            } else if own.device < page.device && now >= other.introduce_at {
                other.introduce_at = now + nth_wait(&INTRODUCTIONS, other.introductions);
                other.introductions += 1;
                self.offer(Some(page), Route::Peers);
            }
        }
    }

    pub(super) fn hear_signal(&mut self, sender: Page, to: Page, signal: Signal) {
        match signal.is_offer() {
            true if to == self.page => self.answer(signal, Route::Peers),
            false if to == self.page => self.accept(&signal),
            // It is passed on once at most, so it cannot go round in a circle.
            _ if sender == signal.from => self.send_signal(to, signal),
            _ => {}
        }
    }

    pub(super) fn send_signal(&mut self, to: Page, signal: Signal) {
        let own = self.working().find(|&(_, peer, _)| peer == to);
        let way = own.or_else(|| self.working().find(|(.., talk)| talk.their_peers.contains(&to)));
        if let Some(number) = way.map(|(link, ..)| link.number) {
            let (digest, peers) = (self.own.digest, self.peers());
            let header = Header { digest, peers, signal: Some((to, signal)) };
            self.orders.push((number, DirectOrder::Send(header.before(""))));
        }
    }
}
