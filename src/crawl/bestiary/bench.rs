//! The deck in the making. It can always be played: a change that would spoil it is refused.

use dungeon_engine::crawl::{Card, Deck, DeckFlaw, Monster, MonsterCard, PICTURES};

use super::entry::{Entry, amended, place};
use crate::crawl::text::decks;
use crate::memory::shelf::Shelf;
use crate::text::t;
use crate::workbench::{Handiwork, Workbench};

pub type DeckBench = Workbench<Deck>;

impl Handiwork for Deck {
    const SHELF: Shelf = Shelf::DECKS;

    fn usual_name(&self) -> String {
        t!("bestiary-shelf.usual-name")
    }

    fn is_stock(&self) -> bool {
        self.is_standard()
    }
}

impl DeckBench {
    /// Says whether the change was made.
    pub fn try_change(&mut self, change: impl FnOnce(&Deck) -> Result<Deck, DeckFlaw>) -> bool {
        let changed = change(self.work()).map_err(|flaw| self.refuse(decks::flaw(&flaw).into()));
        changed.map(|deck| self.edit(deck)).is_ok()
    }

    /// Follows a field as it is typed in, and says whether its text is right. Wrong text leaves the
    /// card as it was before the typing began.
    pub fn enter(&mut self, entry: Entry, typed: &str) -> bool {
        let mut outcome = Ok(());
        self.gather(&format!("{entry:?}"), |deck| {
            outcome = entry.apply(deck, typed).map(|changed| *deck = changed);
        });
        let is_right = outcome.is_ok();
        if let Some(why) = outcome.err().filter(|_| !entry.is_unfinished(typed)) {
            self.refuse(why.into());
        }
        is_right
    }

    /// The player has left a field, so what was unfinished is wrong.
    pub fn leave_field(&mut self, entry: Entry, typed: &str) {
        self.settle();
        if let Err(why) = entry.apply(self.work(), typed) {
            self.refuse(why.into());
        }
    }

    /// Trying one picture after another is one Undo.
    pub fn choose_picture(&mut self, monster: Monster, picture: u8) {
        self.gather(&format!("picture {}", monster.index()), |deck| {
            if let Ok(changed) = amended(deck, monster, |card| card.picture = picture) {
                *deck = changed;
            }
        });
    }

    /// Adds one copy to a level, about as hard as the others there, with a name and a picture that
    /// no other monster has.
    pub fn add_monster(&mut self, level: u8) -> Option<Monster> {
        let deck = self.work();
        let numbered = (1..).map(|number: u32| t!("bestiary-new-monster", number = number));
        let name = numbered.into_iter().find(|name| deck.named(name).is_none())?;
        let mut card = MonsterCard::new(&name, usual_needs(level));
        card.copies[place(level)] = 1;
        let is_free = |picture: &u8| deck.monster_cards().iter().all(|it| it.picture != *picture);
        card.picture = (0..PICTURES).find(is_free).unwrap_or(card.picture);
        self.try_change(|deck| deck.with_added(card)).then(|| self.work().monsters().last())?
    }
}

/// The mean numbers of a level's standard monsters.
fn usual_needs(level: u8) -> [u8; 6] {
    let deck = Deck::standard();
    let there = || deck.monsters().filter(|&it| deck.copies(Card::Monster(it), level) > 0);
    std::array::from_fn(|column| {
        let sum: usize = there().map(|it| usize::from(deck.card(it).needs[column])).sum();
        (sum / there().count()) as u8
    })
}

#[cfg(test)]
mod tests {
    use dungeon_engine::crawl::Column;

    use super::*;
    use crate::text::phrase;
    use crate::workbench::Remark;

    fn bench(deck: &str) -> DeckBench {
        Workbench::open(Some(deck.parse().unwrap()), Deck::default())
    }

    fn ogre(column: Column) -> Entry {
        Entry::Need(Deck::standard().named("Ogre").unwrap(), column)
    }

    fn is_refusing(bench: &DeckBench) -> bool {
        matches!(bench.remark, Some(Remark::Refused(_)))
    }

    #[test]
    fn each_field_is_one_undo_however_many_keys_it_took() {
        let mut bench = bench("");
        for (column, typed) in [(Column::Hero, "1"), (Column::Hero, "11"), (Column::Elf, "4")] {
            bench.enter(ogre(column), typed);
            assert!(!is_refusing(&bench));
        }
        assert_eq!(*bench.work(), "ogre.hero-11.elf-4".parse().unwrap());
        bench.undo();
        assert_eq!(bench.work().to_string(), "ogre.hero-11");
        bench.undo();
        assert!(bench.work().is_standard() && !bench.can_undo());
    }

    #[test]
    fn wrong_text_is_refused_and_its_first_digits_are_not_kept() {
        let mut bench = bench("ogre.hero-5");
        let outcomes = ["7", "77"].map(|typed| bench.enter(ogre(Column::Hero), typed));
        assert_eq!((outcomes, is_refusing(&bench)), ([true, false], true));
        assert_eq!(bench.work().to_string(), "ogre.hero-5");
    }

    #[test]
    fn unfinished_text_is_refused_once_its_field_is_left() {
        let mut bench = bench("");
        bench.enter(ogre(Column::Hero), "1");
        bench.leave_field(ogre(Column::Hero), "1");
        assert!(is_refusing(&bench) && bench.work().is_standard());
    }

    #[test]
    fn a_new_number_drops_tuned_targets_and_a_new_name_or_picture_does_not() {
        let mut bench = bench("ogre.hero-5");
        let monster = bench.work().named("Ogre").unwrap();
        bench.try_change(|deck| deck.with_targets(Some([9_000; 10])));
        bench.enter(Entry::Name(monster), "Grump");
        bench.choose_picture(monster, 50);
        assert_eq!(bench.work().targets(), Some([9_000; 10]));
        bench.enter(ogre(Column::Hero), "6");
        assert_eq!(bench.work().targets(), None);
        bench.enter(ogre(Column::Hero), "5");
        assert_eq!(bench.work().targets(), Some([9_000; 10]));
    }

    #[test]
    fn new_monsters_differ_in_name_and_picture_and_suit_their_levels() {
        let mut bench = bench("");
        let added = [1, 6].map(|level| bench.add_monster(level).unwrap());
        let [shallow, deep] = added.map(|it| bench.work().card(it));
        assert_eq!([&shallow.name, &deep.name], ["New monster", "New monster 2"]);
        assert_eq!([shallow.picture, deep.picture], [40, 41]);
        assert_eq!([shallow.copies, deep.copies], [[1, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 1]]);
        assert_eq!([shallow, deep].map(|it| it.need(Column::Hero)), [4, 11]);
    }

    #[test]
    fn a_friends_deck_takes_the_place_of_neither_saved_nor_unsaved_work() {
        let mut mine = bench("ogre.hero-5");
        mine.save_as("", phrase!("bestiary-shelf.not-saved"));
        mine.enter(ogre(Column::Hero), "6");
        bench("troll.elf-2").save_as("", phrase!("bestiary-shelf.not-saved"));
        let shelf: Vec<_> =
            Shelf::DECKS.all().iter().map(|it| format!("{}={}", it.name, it.text)).collect();
        assert_eq!(
            shelf,
            ["My deck=ogre.hero-5", "My deck 2=ogre.hero-6", "My deck 3=troll.elf-2"]
        );
    }
}
