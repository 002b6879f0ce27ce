//! What a page knows of the others that it has heard from.

use super::signals::{Greeting, OfferId, Page, Signal};
use crate::{Device, Millis};

/// The oldest of more are forgotten.
const MOST_PAGES: usize = 64;
const MOST_SPENT_OFFERS: usize = 256;
/// A page that hails and has no link after this long follows by the relays. Nobody says when they stop
/// watching, so it is taken to stay for an hour.
const LINKING: Millis = 5_000;
const STAY: Millis = 3_600_000;

pub(super) struct Other {
    pub page: Page,
    pub greeting: Option<Greeting>,
    /// When it hailed, unless it has been reached since.
    pub hailed_at: Option<Millis>,
    pub is_answered: bool,
    was_reached: bool,
    /// How often it has been sent an offer through a peer, and when it may be again.
    pub introductions: usize,
    pub introduce_at: Millis,
}

#[derive(Default)]
pub(super) struct Others {
    pub all: Vec<Other>,
    /// The first answer to reach an offer spoils it for any other.
    spent: Vec<OfferId>,
}

impl Others {
    pub fn entry(&mut self, page: Page) -> &mut Other {
        let index = self.all.iter().position(|other| other.page == page).unwrap_or_else(|| {
            if self.all.len() == MOST_PAGES {
                self.all.remove(0);
            }
            self.all.push(Other {
                page,
                greeting: None,
                hailed_at: None,
                is_answered: false,
                was_reached: false,
                introductions: 0,
                introduce_at: 0,
            });
            self.all.len() - 1
        });
        &mut self.all[index]
    }

    /// `heard_at` is given if it has only just been posted.
    pub fn note_greeting(&mut self, greeting: Greeting, heard_at: Option<Millis>) {
        greeting.signals.iter().filter(|it| !it.is_offer()).for_each(|it| self.spend(it.offer));
        let other = self.entry(greeting.from);
        let (edition, hail) = other.greeting.as_ref().map_or((0, 0), |it| (it.edition, it.hail));
        if greeting.hail > hail && heard_at.is_some() {
            (other.hailed_at, other.is_answered) = (heard_at, false);
        }
        if greeting.edition >= edition {
            other.greeting = Some(greeting);
        }
    }

    pub fn note_reached(&mut self, page: Page) {
        let other = self.entry(page);
        (other.was_reached, other.hailed_at) = (true, None);
    }

    pub fn was_reached(&self, device: Device) -> bool {
        self.all.iter().any(|other| other.page.device == device && other.was_reached)
    }

    /// The devices whose hails have led to no link.
    pub fn outsiders(&self, now: Millis) -> impl Iterator<Item = Device> {
        let is_outside = move |at: Millis| (at + LINKING..at + STAY).contains(&now);
        let hailers = self.all.iter().filter(move |other| other.hailed_at.is_some_and(is_outside));
        hailers.map(|other| other.page.device)
    }

    /// The pages whose offers may still stand, each with its greeting's date.
    pub fn offerers(&self) -> impl Iterator<Item = (u64, Page)> {
        let greetings = self.all.iter().filter_map(|other| other.greeting.as_ref());
        let offering = greetings.filter(|greeting| self.offers(greeting).next().is_some());
        offering.map(|greeting| (greeting.date, greeting.from))
    }

    pub fn is_any_linked(&self) -> bool {
        self.all.iter().any(|other| other.greeting.as_ref().is_some_and(|it| it.is_linked))
    }

    /// Spends one of a page's offers. Pages that answer at once should differ in `choice`.
    pub fn take_offer(&mut self, page: Page, choice: u64) -> Option<Signal> {
        let greeting = self.all.iter().find(|other| other.page == page)?.greeting.as_ref()?;
        let place = choice.checked_rem(self.offers(greeting).count() as u64)?;
        let signal = self.offers(greeting).nth(place as usize)?.clone();
        self.spend(signal.offer);
        Some(signal)
    }

    fn offers<'a>(&'a self, greeting: &'a Greeting) -> impl Iterator<Item = &'a Signal> {
        greeting.signals.iter().filter(|it| it.is_offer() && !self.spent.contains(&it.offer))
    }

    fn spend(&mut self, offer: OfferId) {
        if !self.spent.contains(&offer) {
            self.spent.drain(..self.spent.len().saturating_sub(MOST_SPENT_OFFERS));
            self.spent.push(offer);
        }
    }
}
