//! The rule by which players take classes in turn, no two the same.

use dungeon_engine::crawl::Class;
use dungeon_engine::{Random, Seat};
use serde::{Deserialize, Serialize};

/// The cards that are drafted from: the ten classes, and then any made ones.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Spread {
    pub(crate) count: u8,
    /// A bit for each of the ten that has no way to win at this table.
    hopeless: u16,
}

impl Spread {
    /// From whether each card is hopeless.
    pub fn of(cards: impl IntoIterator<Item = bool>) -> Self {
        let mut spread = Self::default();
        for is_hopeless in cards {
            spread.hopeless |= u16::from(is_hopeless).unbounded_shl(spread.count.into());
            spread.count += 1;
        }
        spread
    }

    const fn is_hopeless(self, card: u8) -> bool {
        self.hopeless >> card & 1 != 0
    }
}

/// So many cards, any of which can win.
impl From<u8> for Spread {
    fn from(count: u8) -> Self {
        Self { count, hopeless: 0 }
    }
}

/// What a seat has said in a draft.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Wish {
    Undecided,
    /// Any that is left at its turn, as for a bot, but never a made class: those follow the ten.
    /// A hopeless one is dealt only when no other is left.
    Dealt,
    Card(u8),
}

/// How a draft stands. It follows from the wishes alone, so all who know those agree on it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ClassDraft {
    /// Every seat, in the order in which they pick.
    pub order: Vec<Seat>,
    /// Each seat's card, once it has one.
    pub picks: Vec<Option<u8>>,
    /// The seat that must pick, until all have.
    pub turn: Option<Seat>,
}

impl ClassDraft {
    /// There is a wish for each seat. Seats that `order` leaves out come last. Of two that wish
    /// for one card, the later must pick again.
    pub fn new(cards: impl Into<Spread>, wishes: &[Wish], order: &[Seat], seed: u64) -> Self {
        let cards: Spread = cards.into();
        let mut draft = Self { picks: vec![None; wishes.len()], ..Self::default() };
        for seat in order.iter().copied().chain((0..wishes.len() as u8).map(Seat)) {
            let Some(&wish) = wishes.get(seat.index()).filter(|_| !draft.order.contains(&seat))
            else {
                continue;
            };
            draft.order.push(seat);
            if let Wish::Card(card) = wish
                && card < cards.count
                && draft.holder(card).is_none()
            {
                draft.picks[seat.index()] = Some(card);
            }
        }
        for seat in draft.order.clone() {
            if wishes[seat.index()] == Wish::Dealt {
                // Each seat has its own order of liking, so that a later pick never changes its card.
                let mut liking: Vec<u8> = (0..cards.count.min(Class::ALL.len() as u8)).collect();
                Random::stream(seed, seat.0.into()).shuffle(&mut liking);
                let left = liking.into_iter().filter(|&it| draft.holder(it).is_none());
                draft.picks[seat.index()] = left.min_by_key(|&it| cards.is_hopeless(it));
            }
            if draft.picks[seat.index()].is_none() {
                draft.turn = Some(seat);
                break;
            }
        }
        draft
    }

    /// The seat that has a card.
    pub fn holder(&self, card: u8) -> Option<Seat> {
        self.picks.iter().position(|&pick| pick == Some(card)).map(|index| Seat(index as u8))
    }
}

#[cfg(test)]
mod tests {
    use super::Wish::*;
    use super::*;

    #[test]
    fn seats_pick_in_the_order_given_and_then_in_their_own() {
        let draft = ClassDraft::new(10, &[Undecided, Undecided, Card(4)], &[2, 7, 2].map(Seat), 1);
        assert_eq!(draft.order, [2, 0, 1].map(Seat));
        assert_eq!((draft.picks, draft.turn), (vec![None, None, Some(4)], Some(Seat(0))));
    }

    #[test]
    fn a_bot_picks_as_soon_as_its_turn_comes_and_no_sooner() {
        let draft = ClassDraft::new(10, &[Dealt, Undecided, Dealt], &[], 1);
        assert!(matches!(draft.picks[..], [Some(_), None, None]));
        assert_eq!(draft.turn, Some(Seat(1)));
    }

    #[test]
    fn a_made_class_is_never_dealt() {
        let draft = ClassDraft::new(20, &[Dealt; 10], &[], 1);
        assert!((0..10).all(|card| draft.holder(card).is_some()));
    }

    #[test]
    fn a_hopeless_class_is_dealt_only_when_no_other_is_left() {
        let cards = Spread::of((0..20).map(|card| card >= 3));
        for seed in 0..20 {
            let picks = ClassDraft::new(cards, &[Dealt; 4], &[], seed).picks;
            assert!(matches!(picks[..], [Some(0..3), Some(0..3), Some(0..3), Some(3..10)]));
        }
    }

    #[test]
    fn whoever_wishes_for_a_card_that_is_taken_or_is_none_picks_again() {
        for card in [3, 10] {
            let draft = ClassDraft::new(10, &[Card(3), Card(card), Card(5)], &[], 1);
            assert_eq!((draft.picks, draft.turn), (vec![Some(3), None, Some(5)], Some(Seat(1))));
        }
    }

    #[test]
    fn no_pick_changes_an_earlier_one_and_ten_seats_get_ten_cards() {
        for seed in 0..200 {
            let mut random = Random::new(seed);
            let mut wishes = [(); 10].map(|()| [Undecided, Dealt][random.below(2) as usize]);
            let mut order: Vec<_> = (0..10).map(Seat).collect();
            random.shuffle(&mut order);
            let mut draft = ClassDraft::new(10, &wishes, &order, seed);
            while let Some(seat) = draft.turn {
                let left: Vec<u8> = (0..10).filter(|&card| draft.holder(card).is_none()).collect();
                wishes[seat.index()] = Card(random.pick(&left).unwrap());
                let next = ClassDraft::new(10, &wishes, &order, seed);
                assert!(draft.picks.iter().zip(&next.picks).all(|(a, b)| a.is_none() || a == b));
                draft = next;
            }
            assert!((0..10).all(|card| draft.holder(card).is_some()));
        }
    }
}
