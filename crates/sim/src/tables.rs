//! The options that set a table, and the tables that they make.

use std::ops::RangeInclusive;

use clap::{Args, ValueEnum};
use dungeon_engine::crawl::map::{self, Map};
use dungeon_engine::crawl::{
    Ability, Class, Crawl, DOOR_ROLLS, Deck, Flaw, HouseRules, MOST_SUPPLIES, MOVES, MadeClass,
    Options, SMALLEST_PRIZE, Solo,
};
use dungeon_engine::race::{self, Board, Race};
use dungeon_engine::{Game, Random, Skill};

use crate::report::Fallible;

/// The seats at every measured table.
pub const SEATS: usize = 4;
pub const NORMAL_BOTS: [Skill; SEATS] = [Skill::Normal; SEATS];

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Which {
    Race,
    Crawl,
}

/// The board and the optional rules.
#[derive(Args, Clone, Copy, Default)]
pub struct TableFlags {
    /// Play on the generated board of this number, in place of the standard one
    #[arg(long)]
    pub board: Option<u64>,
    /// Play in a quick dungeon, or on a short board of the Race (number 1, without --board)
    #[arg(long)]
    pub quick: bool,
    /// Use Even targets in the Crawl
    #[arg(long)]
    pub even: bool,
    /// Allow ambushes in the Crawl
    #[arg(long)]
    pub ambush: bool,
    /// Leave the New cards out of the Crawl
    #[arg(long)]
    pub old_cards: bool,
    /// Move by a die in the Crawl
    #[arg(long)]
    pub move_by_die: bool,
    /// Win the Crawl on holding the target, wherever the pawn is
    #[arg(long)]
    pub no_race_home: bool,
    /// Play a Crawl of one seat against the clock, or in the chase
    #[arg(long, value_name = "clock|chase", value_parser = solo)]
    pub solo: Option<Solo>,
}

impl TableFlags {
    /// The number of the generated board, unless the standard one is played.
    fn number(self) -> Option<u64> {
        self.board.or(self.quick.then_some(1))
    }

    fn house_rules(self) -> HouseRules {
        let Self { move_by_die, no_race_home, solo, .. } = self;
        HouseRules { move_by_die, no_race_home, solo }
    }

    pub fn dungeon(self) -> Dungeon {
        let size = if self.quick { map::Size::Quick } else { map::Size::Standard };
        Dungeon {
            map: self.number().map_or_else(Map::standard, |number| Map::generate(size, number)),
            deck: Deck::default(),
            rules: self.house_rules(),
            options: Options {
                ambush: self.ambush,
                new_cards: !self.old_cards,
                even_targets: self.even,
            },
        }
    }

    pub fn race(self, seats: usize) -> Fallible<Race> {
        if self.even || self.ambush || self.old_cards {
            return Err(
                "--even, --ambush and --old-cards are options of the Crawl, not the Race".into()
            );
        }
        if self.house_rules() != HouseRules::default() {
            return Err("house rules and --solo are options of the Crawl, not the Race".into());
        }
        let size = if self.quick { race::Size::Short } else { race::Size::Standard };
        let board =
            self.number().map_or_else(Board::standard, |number| Board::generate(size, number));
        Ok(Race::new(race::Setup { board, seats: seats.try_into().unwrap_or(u8::MAX) })?)
    }
}

/// The cards.
#[derive(Args)]
pub struct DeckFlag {
    /// Play the Crawl with amended cards, such as ogre.hero-5.elf-13,giant-rats.level1-0
    #[arg(long, value_name = "SPELLING", value_parser = deck)]
    deck: Option<Deck>,
}

impl DeckFlag {
    pub fn deck(&self) -> Deck {
        self.deck.clone().unwrap_or_default()
    }

    pub fn dungeon(&self, table: TableFlags) -> Dungeon {
        Dungeon { deck: self.deck(), ..table.dungeon() }
    }

    pub fn race(&self, table: TableFlags, seats: usize) -> Fallible<Race> {
        match self.deck {
            Some(_) => Err("--deck is an option of the Crawl, not the Race".into()),
            None => table.race(seats),
        }
    }
}

/// All of a Crawl's setup but its seats.
pub struct Dungeon {
    pub map: Map,
    pub options: Options,
    pub rules: HouseRules,
    pub deck: Deck,
}

impl Dungeon {
    pub fn seat(&self, classes: &[Class]) -> Fallible<Crawl> {
        self.lay(classes.iter().map(|&class| class.into()).collect())
    }

    pub fn lay(&self, classes: Vec<MadeClass>) -> Fallible<Crawl> {
        let game = Crawl::with_deck(self.map.clone(), classes, self.options, self.deck.clone())?;
        Ok(game.with_house_rules(self.rules)?)
    }

    /// The gold that a class needs here.
    pub fn target(&self, class: &MadeClass) -> u32 {
        self.deck.target_of(class, self.map.size(), self.options.even_targets)
    }
}

/// Different classes in a random order.
pub fn draw_classes(random: &mut Random) -> [Class; SEATS] {
    let mut classes = Class::ALL;
    random.shuffle(&mut classes);
    std::array::from_fn(|seat| classes[seat])
}

/// A class such as the forge makes, with a target that nobody has tuned.
pub fn random_class(size: map::Size, random: &mut Random) -> MadeClass {
    let mut within = |range: RangeInclusive<u8>| {
        range.start() + random.below(u32::from(range.end() - range.start()) + 1) as u8
    };
    loop {
        let mut class = MadeClass::from(Class::ALL[usize::from(within(0..=9))]);
        let traits = &mut class.traits;
        (traits.moves, traits.door_roll) = (within(MOVES), within(DOOR_ROLLS));
        traits.supply_limit = within(0..=MOST_SUPPLIES);
        traits.column = MadeClass::COLUMNS[usize::from(within(0..=3))];
        for ability in Ability::all().filter(|_| within(1..=8) == 1) {
            traits.set(ability, !traits.has(ability));
        }
        class.target = Some(size.scale_target(SMALLEST_PRIZE * u32::from(within(20..=120))));
        if class.check().is_ok() {
            return class;
        }
    }
}

/// Reads a class as an address spells it.
pub fn made_class(text: &str) -> Result<MadeClass, String> {
    text.parse().map_err(|flaw| match flaw {
        Flaw::UnknownBase(word) => {
            let words = Class::ALL.map(|class| class.word()).join(", ");
            format!("\"{word}\" is not a class; the classes are {words}")
        }
        flaw => crate::words::explained(&flaw),
    })
}

fn deck(text: &str) -> Result<Deck, String> {
    text.parse().map_err(|flaw| crate::words::explained(&flaw))
}

fn solo(word: &str) -> Result<Solo, String> {
    word.parse().map_err(|_| format!("a solo game is clock or chase, not \"{word}\""))
}

/// Reads a bot's level.
pub fn skill(word: &str) -> Result<Skill, String> {
    match word {
        "easy" => Ok(Skill::Easy),
        "normal" | "bot" => Ok(Skill::Normal),
        "hard" | "master" => Ok(Skill::Hard),
        _ => Err(format!("a bot is easy, normal or hard, not \"{word}\"")),
    }
}

pub const fn skill_name(skill: Skill) -> &'static str {
    match skill {
        Skill::Easy => "easy",
        Skill::Normal => "normal",
        Skill::Hard => "hard",
    }
}

/// What its maker calls a class, or else its base's name.
pub fn class_name(class: &MadeClass) -> String {
    if class.name.is_empty() { class.base.name().into() } else { class.name.clone() }
}
