//! Every card is somewhere that it could be, and none has been made or lost.

use crate::Cause;
use crate::crawl::limits::LEVELS;
use crate::crawl::map::Space;
use crate::crawl::state::position::{Place, Position};
use crate::crawl::state::table::Crawl;
use crate::crawl::tables::{Card, PRIZE_CARDS};

impl Crawl {
    pub(super) fn validate_cards(&self, position: &Position) -> Result<(), Cause> {
        for site in self.sites() {
            self.validate_site(position, site)?;
        }
        let mut found_swords = 0;
        for (number, (card, &place)) in PRIZE_CARDS.iter().zip(&position.places).enumerate() {
            Cause::ForeignPrizes.unless((place != Place::BOX) == self.stacks.prizes[number])?;
            let prize = card.printed;
            let possible = if let Some(space) = place.space() {
                // Neither Start nor the Main Gallery sees a fight.
                space > Space::GALLERY
                    && (self.is_shared(space) || !position.pile(space).is_face_down())
            } else if let Some(seat) = place.holder() {
                position.player(seat).traits().takes(&self.deck, prize)
            } else if let Some(room) = place.room() {
                position.unopened.contains(room)
                    && self.map().level(room) == card.level
                    && position.secret_prize(room) == Some(number)
            } else {
                place != Place::GONE || (self.options().new_cards && prize.magic().is_some())
            };
            Cause::PrizeMisplaced.unless(possible)?;
            if place != Place::DECK && place != Place::BOX && place.room().is_none() {
                found_swords |= card.sword;
            }
        }
        Cause::SwordKeenEarly.unless(position.keen_swords & !found_swords == 0)?;
        (1..=LEVELS as u8).try_for_each(|level| self.validate_decks(position, level))
    }

    fn validate_site(&self, position: &Position, site: Space) -> Result<(), Cause> {
        let pile = position.pile(site);
        Cause::PrizeTakenEarly.unless(
            self.is_shared(site) || !pile.is_face_down() || position.unopened.contains(site),
        )?;
        let secret_prize = position.secret_prize(site).is_some();
        let seen_as_drawn = pile.secret().is_some() == (pile.card_seers() != 0)
            && secret_prize == (pile.prize_seers() != 0);
        let prize_before_monster = secret_prize && pile.count() > 0 && pile.top().is_none();
        Cause::LooksMismatch.unless(seen_as_drawn && !prize_before_monster)
    }

    fn validate_decks(&self, position: &Position, level: u8) -> Result<(), Cause> {
        let sites = || self.sites().filter(move |&site| self.map().level(site) == level);
        let (mut monsters_drawn, mut prizes_drawn) = (0, 0);
        for site in sites() {
            let pile = position.pile(site);
            monsters_drawn +=
                u32::from(self.cards_dealt(site) - pile.count()) + u32::from(pile.top().is_some());
            prizes_drawn += usize::from(
                !self.is_shared(site)
                    && (!position.unopened.contains(site) || pile.prize_seers() != 0),
            );
        }
        Cause::PrizeDeckMismatch.unless(
            position.prize_deck(level).count() + prizes_drawn == self.stacks.prize_count(level),
        )?;

        let (deck, full) =
            (position.monster_decks[usize::from(level - 1)], self.stacks.full(level));
        let size = full.count_ones();
        Cause::MonsterDeckMismatch
            .unless(deck & !full == 0 && deck.count_ones() == size - monsters_drawn % size)?;
        let decks_used = monsters_drawn / size + 1;
        let is_accounted_for = |card: Card| {
            let copies = self.stacks.copies(level, card);
            let on_table =
                sites().filter(|&site| position.pile(site).top() == Some(card)).count() as u32;
            on_table + (deck & copies).count_ones() <= copies.count_ones() * decks_used
        };
        Cause::MonsterSurplus
            .unless(sites().filter_map(|site| position.pile(site).top()).all(is_accounted_for))
    }
}
