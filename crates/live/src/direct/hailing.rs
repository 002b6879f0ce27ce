//! A page's first link, made through the relays. Every post carries a few standing offers, so a
//! newcomer needs one post, its hail, which answers some. If that fails, one of its own is answered.

use super::Mesh;
use super::link::{Link, Route, Stage};
use super::signals::{DESCRIPTION_BYTES, Greeting, Page};
use crate::Millis;
use crate::relays::nth_wait;

const STANDING_OFFERS: usize = 3;
/// A hail answers the offers of so many pages, since any one may have gone.
const ANSWERS_IN_A_HAIL: usize = 2;
/// An offer that was posted more seconds ago than this is not worth an answer.
const STALE: u64 = 6 * 60 * 60;
/// A stored hail from fewer seconds ago than this may still be waiting.
const RECENT: u64 = 120;
/// A post waits this long for descriptions, which usually take a few milliseconds.
const DESCRIBING: Millis = 3_000;
/// The wait for new offers, after the browser has failed one.
const RESTOCKING: Millis = 10_000;
/// The waits before each hail of a page that has lost its links. One that has none where others
/// do begins with the second, since it may yet be answered.
const HAILS_AGAIN: [Millis; 4] = [4_000, 20_000, 90_000, 300_000];
/// A hail's own answers have this long to open a link, before it is answered in turn.
const OPENING: Millis = 3_000;
/// Two of a linked room stand ready to answer, this far apart. Pages with no link come after them.
const TURN: Millis = 4_000;
/// The rests after answers that opened nothing, as when friends are far apart.
const FRUITLESS: [Millis; 4] = [10_000, 60_000, 300_000, 900_000];

#[derive(Default)]
pub(super) struct Hails {
    date: u64,
    edition: u32,
    /// The edition of the latest hail, and the latest that a relay has taken.
    hail: u32,
    posted: u32,
    /// How many hails have followed the first, or the loss of the last link.
    repeats: usize,
    alone_since: Option<Millis>,
    was_linked: bool,
    /// The relays have been lost since the latest hail, so this may be another network.
    may_have_moved: bool,
    fruitless_answers: usize,
    answer_at: Millis,
    /// Another page was to answer before this one, when it last did.
    is_understudy: bool,
    restock_at: Millis,
}

impl Hails {
    pub fn next_edition(&mut self) -> u32 {
        self.edition += 1;
        self.edition
    }

    pub fn note_success(&mut self) {
        (self.was_linked, self.repeats, self.fruitless_answers, self.answer_at) = (true, 0, 0, 0);
    }

    pub fn note_lost_offer(&mut self, now: Millis) {
        self.restock_at = now + RESTOCKING;
    }

    fn is_due(&mut self, is_any_linked: bool, now: Millis) -> bool {
        if self.hail > self.posted && !(self.was_linked && self.repeats == 0) {
            self.alone_since = None;
            return false;
        }
        let can_work = self.was_linked || is_any_linked;
        let has_hope = self.may_have_moved || (can_work && self.repeats < HAILS_AGAIN.len());
        let wait = nth_wait(&HAILS_AGAIN, self.repeats + usize::from(!self.was_linked));
        self.hail == 0 || (now >= *self.alone_since.get_or_insert(now) + wait && has_hope)
    }
}

impl Mesh {
    /// The line to add to a post, if there is anything to say, and its edition.
    pub fn greeting(&self) -> Option<(String, u32)> {
        let (mut signals, mut room) = (Vec::new(), DESCRIPTION_BYTES);
        let answers = self.links.iter().rev().filter(|link| link.peer.is_some());
        for link in answers.chain(self.standing_offers().rev().take(STANDING_OFFERS)) {
            if let Some(signal) = link.signal(self.page).filter(|it| it.description.len() <= room) {
                room -= signal.description.len();
                signals.push(signal);
            }
        }
        let Hails { edition, hail, date, .. } = self.hails;
        let greeting =
            Greeting { from: self.page, edition, hail, is_linked: self.is_linked(), date, signals };
        (edition > 0).then(|| (greeting.to_text(), edition))
    }

    /// Whether a post would soon have more to carry.
    pub fn is_describing(&self) -> bool {
        self.links.iter().any(|link| {
            let is_prompt = link.waits_since.is_some_and(|since| self.now < since + DESCRIBING);
            matches!(link.stage, Stage::Describing) && link.route == Route::Relays && is_prompt
        })
    }

    /// Whether the greeting is worth a post of its own, when this edition is already on its way.
    pub fn wants_post(&self, sent: u32) -> bool {
        let is_needed = |link: &Link| {
            link.is_answer_after(sent) && !self.reached().any(|page| Some(page) == link.peer)
        };
        let is_hailing = self.hails.hail > sent && !self.is_linked();
        (is_hailing || self.links.iter().any(is_needed)) && !self.is_describing()
    }

    /// Whether that post may well be needless, since another page's answers should come first.
    pub fn can_give_way(&self, sent: u32) -> bool {
        match self.hails.hail > sent && !self.is_linked() {
            true => self.hails.repeats > 0 && !self.hails.was_linked,
            false => self.hails.is_understudy,
        }
    }

    /// Takes in the line that followed a table's message on a relay. It is `fresh` if that relay
    /// had already been read.
    pub fn hear_greeting(&mut self, text: &str, is_fresh: bool, now: Millis) {
        let greeting = Greeting::from_text(text).filter(|it| it.from.device != self.page.device);
        let Some(greeting) = greeting else { return };
        self.now = now;
        greeting.signals.iter().filter(|it| !it.is_offer()).for_each(|it| self.accept(it));
        let is_recent = is_fresh || greeting.date.abs_diff(self.hails.date) < RECENT;
        // Whoever was there before this page's first hail answers that, if need be.
        self.others.note_greeting(greeting, (is_recent && self.hails.hail > 0).then_some(now));
    }

    pub(super) fn seek_links(&mut self, date: u64, posted: u32, has_relay: bool) {
        (self.hails.date, self.hails.posted) = (date, posted);
        for link in &mut self.links {
            if link.peer.is_some() && !link.is_answer_after(posted) {
                link.waits_since.get_or_insert(self.now);
            }
        }
        if self.now >= self.hails.restock_at {
            (self.standing_offers().count()..STANDING_OFFERS)
                .for_each(|_| self.offer(None, Route::Relays));
        }
        let is_known = self.others.all.iter().any(|other| other.greeting.is_some());
        self.hails.may_have_moved |= !has_relay && is_known && self.can_link;
        if self.is_linked() {
            (self.hails.alone_since, self.hails.repeats, self.hails.may_have_moved) =
                (None, 0, false);
        } else if has_relay
            && (self.can_link || is_known)
            && self.hails.is_due(self.can_link && self.others.is_any_linked(), self.now)
        {
            // Even one that cannot link hails, so that a linked room keeps the relays up to date.
            self.hail();
        }
        if has_relay && self.can_link && self.now >= self.hails.answer_at {
            self.answer_hails();
        }
    }

    fn standing_offers(&self) -> impl DoubleEndedIterator<Item = &Link> {
        self.links.iter().filter(|link| link.peer.is_none())
    }

    fn hail(&mut self) {
        if self.hails.hail > 0 {
            self.hails.repeats += 1;
            self.renew_offers();
        }
        self.hails.hail = self.hails.next_edition();
        (self.hails.alone_since, self.hails.may_have_moved) = (None, false);
        let mut tried = Vec::new();
        for _ in 0..ANSWERS_IN_A_HAIL {
            let hopeful = self.others.offerers().filter(|&(date, page)| {
                date.abs_diff(self.hails.date) < STALE && !tried.contains(&page.device)
            });
            let Some((_, page)) = hopeful.max() else { break };
            tried.push(page.device);
            self.answer_offer_of(page, self.page.visit);
        }
    }

    /// The old offers may be of another network. Those last posted stand, but are not told again.
    fn renew_offers(&mut self) {
        while self.standing_offers().count() > STANDING_OFFERS
            && let Some(oldest) = self.links.iter().position(|link| link.peer.is_none())
        {
            self.close(oldest);
        }
        (0..STANDING_OFFERS).for_each(|_| self.offer(None, Route::Relays));
    }

    /// Answers every page that is still waiting, in one post, once it is this page's turn.
    fn answer_hails(&mut self) {
        // Each takes an offer of its own, so that none spoils that of a page before it.
        let (wait, place) = match self.rank() {
            _ if !self.is_linked() => (OPENING + TURN / 2 + self.page.visit % (2 * TURN), 2),
            rank @ (0 | 1) => (OPENING + rank * TURN, rank),
            _ => return,
        };
        let unanswered = self.others.all.iter().filter(|other| !other.is_answered);
        let mut hailers: Vec<_> =
            unanswered.filter_map(|it| Some((it.hailed_at?, it.page))).collect();
        hailers.retain(|&(_, page)| !self.is_opening_to(page));
        if hailers.iter().any(|&(hailed_at, _)| self.now >= hailed_at + wait) {
            for (_, page) in hailers {
                self.others.entry(page).is_answered = true;
                self.answer_offer_of(page, place);
            }
            self.hails.is_understudy = place > 0;
            self.hails.answer_at = self.now + nth_wait(&FRUITLESS, self.hails.fruitless_answers);
            self.hails.fruitless_answers += 1;
        }
    }

    fn answer_offer_of(&mut self, page: Page, choice: u64) {
        if let Some(signal) = self.others.take_offer(page, choice) {
            self.answer(signal, Route::Relays);
        }
    }

    fn is_opening_to(&self, page: Page) -> bool {
        self.links
            .iter()
            .filter(|link| link.peer == Some(page) && !link.is_open())
            .any(|link| link.waits_since.is_none_or(|since| self.now < since + OPENING))
    }
}
