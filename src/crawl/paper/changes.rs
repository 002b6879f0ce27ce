//! How one deck differs from another, card by card.

use dungeon_engine::crawl::{Card, Column, Deck, Monster, Prize};

use crate::crawl::pictures;
use crate::crawl::text::{names, rules};
use crate::text::t;
use crate::widgets::Icon;

/// A card as it would become.
#[derive(Clone, Debug, PartialEq)]
pub struct Change {
    pub icon: Icon,
    pub name: String,
    /// Whatever else changes, and what its numbers were.
    pub facts: String,
    pub needs: Option<[u8; 6]>,
}

/// `after` has every monster of `before`, in the same places.
pub fn changes(before: &Deck, after: &Deck) -> Vec<Change> {
    let monsters = after.monsters().filter_map(|monster| of_monster(before, after, monster));
    let prizes = Prize::plain().filter(|&prize| before.gold(prize) != after.gold(prize));
    let prizes = prizes.map(|prize| Change {
        icon: pictures::prize(prize),
        name: names::prize(prize).worded(),
        facts: t!("change-gold", gold = after.gold(prize), was = before.gold(prize)),
        needs: None,
    });
    let targets = (before.targets() != after.targets()).then(|| Change {
        icon: pictures::GOLD,
        name: t!("change-targets"),
        facts: t!("change-targets.text", kept = after.targets().is_some()),
        needs: None,
    });
    monsters.chain(prizes).chain(targets).collect()
}

fn of_monster(before: &Deck, after: &Deck, monster: Monster) -> Option<Change> {
    let (old, new) = (before.monster_cards().get(monster.index()), after.card(monster));
    let copies = || t!("change-copies", copies = new.copies.map(|it| it.to_string()).join(", "));
    let mut facts = Vec::new();
    match old {
        Some(old) if old == new => return None,
        Some(old) => {
            if old.name != new.name {
                facts.push(t!("change-name", was = names::monster(before, monster)));
            }
            for column in Column::ALL.into_iter().filter(|&it| old.need(it) != new.need(it)) {
                let [was, need] = [old, new].map(|card| names::need(card.need(column)));
                facts.push(t!(
                    "change-need",
                    column = names::column(column),
                    was = was,
                    need = need
                ));
            }
            facts
                .extend((old.unholy != new.unholy).then(|| t!("change-mark", unholy = new.unholy)));
            facts.extend((old.copies != new.copies).then(copies));
            facts.extend((old.picture != new.picture).then(|| t!("change-picture")));
        }
        None => {
            facts.extend([t!("change-added"), rules::card_facts(after, Card::Monster(monster))])
        }
    }
    Some(Change {
        icon: pictures::card(after, Card::Monster(monster)),
        name: names::monster(after, monster).worded(),
        facts: facts.join(" "),
        needs: Some(new.needs),
    })
}

#[cfg(test)]
mod tests {
    use dungeon_engine::crawl::rows::{self, Glossary};

    use super::*;

    #[test]
    fn a_preview_tells_only_what_changes() {
        let rows = "Name,L,F,W,S,H,E,Gold\nOrc,3,3,5,3,5,4\nOgre,5,4,8,6,5,-\nImp,7,2,6,3,4,5\nGold Cup,,,,,,,750";
        let after =
            rows::read(rows.as_bytes(), Deck::standard(), &Glossary::default()).unwrap().deck;
        let told = changes(Deck::standard(), &after)
            .into_iter()
            .map(|it| format!("{} {}", it.name, it.facts));
        assert_eq!(
            told.collect::<Vec<_>>(),
            [
                "Ogre Elf: 8 → –. Hero: 9 → 5.",
                "Imp A new monster. On level 1.",
                "Gold Cup Gold: 2,500 → 750."
            ]
        );
    }
}
