//! The Crawl's rules, for the guide, the tips and a tap on a card.

use dungeon_engine::crawl::{
    self, Ability, Adventurer, Card, Class, Deck, MadeClass, Magic, Prize, Readings, Supply, Trap,
    Weapon,
};
use strum::VariantArray;

use super::{classes, names};
use crate::crawl::pictures;
use crate::play::Note;
use crate::text::{Phrase, list, phrase, t};
use crate::widgets::{Icon, icon};

#[rustfmt::skip]
const MAGIC_TIPS: [&str; 6] = [
    "magic-sword", "secret-door-card", "esp-medallion", "crystal-ball", "boots-of-speed",
    "magic-armor",
];

/// In the order that the guide gives them.
#[derive(Clone, Copy, VariantArray)]
pub enum Topic {
    Goal,
    Moving,
    Rooms,
    Chambers,
    Fighting,
    Losing,
    Doors,
    Prizes,
    Supplies,
    Ambush,
}

impl Topic {
    pub const ALL: [Self; Self::VARIANTS.len()] = *Self::VARIANTS.first_chunk().unwrap();

    pub fn rule(self) -> Rule {
        use pictures::{AMBUSH, DOOR, FACE_DOWN, FIGHT, GOLD, HOME, RETREAT, STAIRS, WALK};
        let rule = |icon, title: &'static str, tip| Rule::new(icon, phrase!(title), tip);
        match self {
            Self::Goal => rule(HOME, "topic-goal", "the-goal").with("round", crawl::LAST_ROUND),
            Self::Moving => rule(WALK, "topic-moving", "getting-about"),
            Self::Rooms => rule(FACE_DOWN, "topic-rooms", "rooms"),
            Self::Chambers => rule(STAIRS, "topic-chambers", "chambers"),
            Self::Fighting => rule(FIGHT, "topic-fighting", "fighting").with("dash", crawl::DASH),
            Self::Losing => rule(RETREAT, "topic-losing", "losing-a-fight"),
            Self::Doors => rule(DOOR, "topic-doors", "secret-doors"),
            Self::Prizes => rule(GOLD, "topic-prizes", "prizes"),
            Self::Supplies => {
                rule(icon!("fireball"), "topic-supplies", "spells-missiles-and-songs")
            }
            Self::Ambush => {
                rule(AMBUSH, "topic-ambush", "ambushes").with("turns", crawl::SAFE_TURNS)
            }
        }
    }

    pub fn note(self) -> Note {
        self.rule().note()
    }
}

/// A rule under a picture and a title. Its figures are the engine's.
#[derive(Clone)]
pub struct Rule {
    pub icon: Icon,
    pub title: Phrase,
    pub text: Phrase,
    /// What is stored once it has been shown as a tip.
    tip: &'static str,
}

impl Rule {
    /// The rule of `trap-cage` is `rule-trap-cage`.
    pub(super) fn new(icon: Icon, title: Phrase, tip: &'static str) -> Self {
        let text = phrase!(format!("rule-{}", title.id().unwrap_or_default()));
        Self { icon, title, text, tip }
    }

    pub(super) fn with(self, name: &'static str, figure: impl Into<u32>) -> Self {
        Self { text: self.text.with(name, figure.into()), ..self }
    }

    pub fn of_trap(trap: Trap) -> Self {
        Self::new(pictures::trap(trap), names::trap(trap), trap.into())
    }

    pub fn of_supply(supply: Supply, readings: Readings) -> Self {
        let rule = Self::new(pictures::supply(supply), names::supply(supply), supply.into());
        match supply {
            Supply::Hold => {
                let text = rule.text.with("earlier", readings != Readings::Latest);
                Self { text, ..rule }.with("bonus", bonus(Class::Cleric, Weapon::Hold))
            }
            Supply::Missile => rule.with("bonus", bonus(Class::Hobbit, Weapon::Missile)),
            Supply::FireBall | Supply::Lightning | Supply::Teleport | Supply::Transference => rule,
            Supply::CombatSong | Supply::Entrancement => rule,
        }
    }

    pub fn of_prize(prize: Prize) -> Self {
        let Some(magic) = prize.magic() else { return Topic::Prizes.rule() };
        let rule =
            Self::new(pictures::prize(prize), names::prize(prize), MAGIC_TIPS[magic as usize]);
        match magic {
            Magic::Sword => [("first", 1), ("second", 2), ("fourth", 4), ("sixth", 6)]
                .into_iter()
                .fold(rule, |rule, (name, level)| rule.with(name, Prize::keen_sword_need(level))),
            Magic::Boots => rule.with("moves", crawl::BOOTS_MOVES),
            Magic::SecretDoorCard | Magic::Medallion | Magic::CrystalBall | Magic::Armor => rule,
        }
    }

    pub fn of_magic(magic: Magic) -> Self {
        let prize = Prize::all().find(|prize| prize.magic() == Some(magic));
        prize.map_or_else(|| Topic::Prizes.rule(), Self::of_prize)
    }

    /// What a class can do that its figures do not say.
    pub fn of_class(class: Class) -> Self {
        let rule = Self::new(pictures::class(class), names::class(class), class.word());
        match class {
            Class::Thief => rule
                .with("bonus", bonus(class, Weapon::Hand))
                .with("moves", crawl::THIEF_BONUS_MOVES),
            Class::Monk => {
                rule.with("moves", crawl::MONK_BONUS_MOVES).with("gold", crawl::ASCETIC_GOLD_LIMIT)
            }
            Class::Elf | Class::Hero | Class::Superhero | Class::Wizard => rule,
            Class::Dwarf | Class::Cleric | Class::Hobbit | Class::Bard => rule,
        }
    }

    /// The same for any class, made or standard, by the readings that its player keeps.
    pub fn of_made(class: &MadeClass, player: Option<&Adventurer>) -> Self {
        let (base, traits) =
            (Self::of_class(class.base), player.map_or(class.traits, Adventurer::traits));
        let is_reread =
            [Ability::Hardy, Ability::Thieving, Ability::Warded].map(|it| traits.has(it));
        if class.is_standard()
            && !(traits.readings() == Readings::First && is_reread.contains(&true))
        {
            return base;
        }
        let (icon, title) = (pictures::made(class), names::made(class));
        let tip = if class.is_standard() { base.tip } else { "made-class" };
        Self { icon, title, text: classes::abilities(traits).into(), tip }
    }

    /// What we have ruled where the published game is silent.
    pub fn ruling(&self) -> Option<String> {
        self.text.id()?;
        Some(self.text.part("ruling")).filter(Phrase::exists).map(Phrase::worded)
    }

    pub fn note(self) -> Note {
        Note::new(self.icon, self.title, self.text).with_tip(self.tip)
    }
}

/// What a class adds to its dice with a weapon, and no sword.
fn bonus(class: Class, weapon: Weapon) -> u8 {
    Deck::standard().monster_cards()[0].first_attack(class.traits(), weapon).bonus()
}

/// Where a card is met, and whether a Cleric has the better of it.
pub fn card_facts(deck: &Deck, card: Card) -> String {
    let facts = whereabouts(&|level| deck.copies(card, level), card.is_new());
    match card.monster() {
        Some(monster) if deck.card(monster).unholy => [facts, t!("card-is-unholy")].join(" "),
        _ => facts,
    }
}

/// What a prize is worth, and where it is found.
pub fn prize_facts(deck: &Deck, prize: Prize) -> String {
    let found = whereabouts(&|level| prize.copies(level), prize.is_new());
    [t!("crawl-guide-worth", gold = deck.gold(prize)), found].join(" ")
}

fn whereabouts(copies: &dyn Fn(u8) -> u8, is_new: bool) -> String {
    let levels: Vec<_> = (1..=6).filter(|&it| copies(it) > 0).map(|it| it.to_string()).collect();
    let found = t!("card-levels", levels = list(&levels), count = levels.len());
    if is_new { [found, t!("card-is-new")].join(" ") } else { found }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_rule_has_its_words_its_figures_and_the_id_that_format_1_stored() {
        let rules = (Topic::ALL.map(Topic::rule).into_iter())
            .chain(Trap::ALL.map(Rule::of_trap))
            .chain(Supply::ALL.map(|supply| Rule::of_supply(supply, Readings::Latest)))
            .chain(Class::ALL.map(Rule::of_class))
            .chain(Prize::all().map(Rule::of_prize));
        for rule in rules {
            assert!(rule.ruling().is_none_or(|ruling| ruling.ends_with('.')));
            assert_eq!(rule.tip, crate::memory::stable_id(&rule.title.worded()));
            assert!(rule.text.worded().ends_with('.'));
        }
    }

    #[test]
    fn hold_is_told_as_the_table_reads_it() {
        let told = |readings| Rule::of_supply(Supply::Hold, readings).text.worded();
        assert!(told(Readings::Latest).ends_with("you stay, and skip the losing table."));
        assert!(told(Readings::Second).ends_with("a miss still means the losing table."));
    }

    #[test]
    fn a_monster_with_no_copies_is_said_to_be_on_no_level() {
        let deck: Deck = "ogre.level3-0".parse().unwrap();
        assert_eq!(card_facts(&deck, Card::Monster(deck.named("Ogre").unwrap())), "On no level.");
    }

    #[test]
    fn figures_are_the_engines() {
        assert!(Rule::of_class(Class::Monk).text.worded().ends_with("a prize above 3,000."));
        assert!(
            Rule::of_magic(Magic::Sword)
                .text
                .worded()
                .contains("12 on level 1, 10 on level 2, 9 on level 4, 7 on")
        );
    }
}
