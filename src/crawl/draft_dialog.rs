//! The draft between two games of a series, round one device.

use dungeon_engine::crawl::Crawl;
use dungeon_engine::{Party, Seat};
use dungeon_live::{ClassDraft, Spread, Wish};
use leptos::prelude::*;

use super::draft_board::DraftBoard;
use crate::plan::spread;
use crate::play::{Command, Shown};
use crate::text::t;
use crate::widgets::Dialog;

/// Closing it puts the cards back, which mends a slip. The last pick begins the next game.
#[component]
pub fn DraftDialog(shown: Shown<Crawl>) -> impl IntoView {
    let (table, open) = (shown.table, shown.table.is_drafting);
    let taken = table.draft_picks();
    Effect::new(move |was_open: Option<bool>| {
        let (is_open, is_begun) = (open.get(), !taken.read().is_empty());
        if is_begun && !is_open {
            match was_open {
                Some(true) => table.command(Command::KeepPicks(Vec::new())),
                // It was begun before a reload, or in another tab.
                _ => open.set(true),
            }
        }
        open.get_untracked()
    });
    let picks = move || {
        // Another tab may have begun the next game, or taken back the end of this one.
        let Some(order) = open.get().then(|| table.draft_order())? else {
            open.set(false);
            return None;
        };
        Some(untrack(|| view! { <Picks shown order taken /> }.into_any()))
    };
    view! { <Dialog title=t!("series-draft") open>{picks}</Dialog> }
}

#[component]
fn Picks(shown: Shown<Crawl>, order: Vec<Seat>, taken: Memo<Vec<u8>>) -> impl IntoView {
    let table = shown.table;
    let (party, cards) = (table.party.get(), table.draft_cards());
    let (players, spread, cards) = (party.players.clone(), spread(&cards), Signal::stored(cards));
    let rule = StoredValue::new(Rule { party, order, spread, seed: table.id.get() });
    let draft = Memo::new(move |_| rule.read_value().draft(&taken.read()));
    let pick = move |card: u8| {
        let taken = rule.read_value().after_pick(&taken.read_untracked(), card);
        let class =
            |card: Option<u8>| Some(cards.read_untracked()[usize::from(card?)].class.clone());
        let classes: Option<_> =
            rule.read_value().draft(&taken).picks.into_iter().map(class).collect();
        table.command(classes.map_or(Command::KeepPicks(taken), Command::Drafted));
    };
    view! { <DraftBoard players cards draft may_pick=true pick /> }
}

/// What a draft follows from, beside the cards that people have taken.
struct Rule {
    party: Party,
    order: Vec<Seat>,
    spread: Spread,
    seed: u64,
}

impl Rule {
    fn people(&self) -> impl Iterator<Item = Seat> {
        self.order.iter().copied().filter(|&seat| self.party.is_person(seat))
    }

    fn draft(&self, taken: &[u8]) -> ClassDraft {
        let mut wishes = vec![Wish::Dealt; self.party.players.len()];
        for (place, seat) in self.people().enumerate() {
            wishes[seat.index()] = taken.get(place).copied().map_or(Wish::Undecided, Wish::Card);
        }
        ClassDraft::new(self.spread, &wishes, &self.order, self.seed)
    }

    /// A stored card that cannot be had is picked again, and so are those after it.
    fn after_pick(&self, taken: &[u8], card: u8) -> Vec<u8> {
        let turn = self.draft(taken).turn;
        let settled = self.people().take_while(|&seat| Some(seat) != turn).count();
        taken.iter().copied().take(settled).chain([card]).collect()
    }
}

#[cfg(test)]
mod tests {
    use dungeon_engine::{Player, Skill};

    use super::*;

    #[test]
    fn people_take_the_stored_cards_in_turn_and_one_that_cannot_be_had_is_picked_again() {
        let bots = [None, Some(Skill::Normal), None, None];
        let player = |(token, bot)| Player { name: Default::default(), bot, token };
        let (party, order) = (Party::of((0..).zip(bots).map(player)), [2, 1, 3, 0].map(Seat));
        let rule = Rule { party, order: order.into(), spread: 10.into(), seed: 1 };
        let draft = rule.draft(&[7]);
        assert!(matches!(draft.picks[..], [None, Some(_), Some(7), None]));
        assert_eq!((draft.turn, rule.after_pick(&[7], 4)), (Some(Seat(3)), vec![7, 4]));
        for damaged in [[7, 7, 1], [7, 200, 1]] {
            assert_eq!(rule.after_pick(&damaged, 4), [7, 4]);
        }
    }
}
