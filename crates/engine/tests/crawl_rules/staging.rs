//! Sets up a position by writing its snapshot, so that each one is known to be possible.

use dungeon_engine::Terms;
use serde_json::{Value, json};

use crate::prelude::*;

pub const ME: Seat = Seat(0);
pub const RIVAL: Seat = Seat(1);

// The snapshot's codes.
const HELD: u8 = 100;
const IN_CORRIDOR: u8 = 120;
const IN_DECK: u8 = 121;
const MOVE_PROMPT: u8 = 1;
const FULL_AND_FACE_UP: u16 = 7;

/// A monster or a trap, by name.
pub fn card(name: &str) -> Card {
    Card::all().find(|card| card.name() == name).expect("a card's name")
}

pub fn monster(name: &str) -> Monster {
    card(name).monster().expect("a monster's name")
}

/// A prize by name, with its gold if several share the name: `Sack of Gold 500`.
pub fn prize(name: &str) -> Prize {
    let is_it = |prize: &Prize| {
        [prize.name(), &format!("{} {}", prize.name(), Deck::standard().gold(*prize))]
            .contains(&name)
    };
    Prize::all().find(is_it).expect("a prize's name")
}

/// What a standard prize is worth, by name.
pub fn gold(name: &str) -> u32 {
    Deck::standard().gold(prize(name))
}

/// Each prize card's level and kind, in the order of a snapshot.
fn prize_cards() -> Vec<(u8, Prize)> {
    let kinds = (1..=6).flat_map(|level| Prize::all().map(move |prize| (level, prize)));
    kinds.flat_map(|(level, prize)| vec![(level, prize); prize.copies(level).into()]).collect()
}

/// A table in its first round, with the first seat to move and everyone else waiting on Start.
pub struct Stage {
    pub game: Crawl,
    pub json: Value,
    terms: Terms,
    strays: Vec<(usize, Space)>,
    /// The rooms and chambers that the test has arranged or stands near.
    reserved: Vec<Space>,
    /// For each level, prizes taken from its deck less rooms opened.
    owed: [i32; 7],
}

/// One adventurer, and a Hero who looks on.
pub fn a(class: Class) -> Stage {
    table(&[class, Hero], Options::default())
}

pub fn class(text: &str) -> MadeClass {
    text.parse().unwrap()
}

/// One adventurer of a made class, and a Hero who looks on.
pub fn made(text: &str) -> Stage {
    let classes = vec![class(text), Hero.into()];
    Stage::at_table(Crawl::custom(MAP.clone(), classes, Options::default()).unwrap())
}

/// A table of these classes under house rules.
pub fn under(classes: &[&str], choose: impl FnOnce(&mut HouseRules)) -> Crawl {
    let (classes, mut rules) =
        (classes.iter().copied().map(class).collect(), HouseRules::default());
    choose(&mut rules);
    Crawl::custom(MAP.clone(), classes, Options::default())
        .unwrap()
        .with_house_rules(rules)
        .unwrap()
}

pub fn table(classes: &[Class], options: Options) -> Stage {
    Stage::of(Setup::new(MAP.clone(), classes.to_vec(), options))
}

impl Stage {
    pub fn of(setup: Setup) -> Self {
        Self::at_table(Crawl::new(setup).unwrap())
    }

    pub fn at_table(game: Crawl) -> Self {
        let WithTerms { fixed, terms } = game.snapshot(&game.start());
        let mut json = serde_json::to_value(fixed).unwrap();
        json["prompt"] = json!(MOVE_PROMPT);
        json["pending"] = json!(vec![0; 12]);
        for (seat, player) in game.start().players().iter().enumerate() {
            let traits = player.traits();
            json["players"][seat]["limit"] =
                json!(traits.supply_limit + 3 * u8::from(traits.has(Ability::RollsLimit)));
            json["players"][seat]["supplies"] = json!([0, 0, 0]);
        }
        Self { terms, game, json, strays: Vec::new(), reserved: Vec::new(), owed: [0; 7] }
    }

    pub fn set(mut self, seat: Seat, field: &str, value: impl Into<Value>) -> Self {
        self.json["players"][seat.index()][field] = value.into();
        self
    }

    pub fn round(mut self, round: u16) -> Self {
        self.json["round"] = json!(round);
        self
    }

    /// Its space, its rest, whether it is striking, and the player's deaths.
    pub fn pursuer(mut self, figures: [u16; 4]) -> Self {
        self.terms.set_list("pursuer", figures);
        self
    }

    pub fn place(mut self, seat: Seat, space: Space) -> Self {
        self.reserved.extend(MAP.neighbours(space));
        self.set(seat, "at", space.0)
    }

    pub fn at(self, space: Space) -> Self {
        self.place(ME, space)
    }

    /// Spells, missiles or songs. Without this there are none; a Wizard's limit is nine.
    pub fn with(self, mix: [u8; 3]) -> Self {
        self.set(ME, "supplies", mix.to_vec())
    }

    pub fn holding(self, names: &[&str]) -> Self {
        self.give(ME, names)
    }

    pub fn give(mut self, seat: Seat, names: &[&str]) -> Self {
        for name in names {
            self.take_prize(name, HELD + seat.0);
        }
        self
    }

    /// Makes the swords +2 whose bits are set: the lowest is level 1's.
    pub fn keen_swords(mut self, bits: u8) -> Self {
        self.json["swords"] = json!(bits);
        self
    }

    pub fn lying(mut self, space: Space, name: &str) -> Self {
        let card = self.take_prize(name, if space.0 < 96 { space.0 as u8 } else { IN_CORRIDOR });
        if space.0 >= 96 {
            self.strays.push((card, space));
        }
        self
    }

    /// Puts a monster face up on a full room or chamber.
    pub fn met(mut self, site: Space, name: &str) -> Self {
        self.take_monster(MAP.level(site), card(name));
        let top = u16::from(card(name).number()) + 1;
        self.json["piles"][site.index()] = json!(FULL_AND_FACE_UP + 8 * top);
        self.reserved.push(site);
        self
    }

    pub fn emptied(mut self, site: Space) -> Self {
        let level = MAP.level(site);
        let is_room = MAP.kind(site) == SpaceKind::Room;
        for _ in 0..if is_room { 1 } else { 3 } {
            self.take_spare_monster(level);
        }
        self.json["piles"][site.index()] = json!(0);
        self.owed[usize::from(level)] -= i32::from(is_room);
        self.reserved.push(site);
        self
    }

    /// Empties every room but one, and gives the prizes to these seats in turn.
    pub fn plundered_by(mut self, seats: &[Seat], last_room: Space) -> Self {
        let mut seats = seats.iter().cycle();
        for room in MAP.rooms().filter(|&room| room != last_room) {
            self = self.emptied(room);
            self.take_any_prize(MAP.level(room), HELD + seats.next().unwrap().0);
        }
        self
    }

    fn take_prize(&mut self, name: &str, code: u8) -> usize {
        self.take_first(code, |_, kind| kind == prize(name))
    }

    fn take_any_prize(&mut self, level: u8, code: u8) {
        self.take_first(code, |card_level, _| card_level == level);
    }

    fn take_first(&mut self, code: u8, wanted: impl Fn(u8, Prize) -> bool) -> usize {
        let mut cards = prize_cards().into_iter().enumerate();
        let (card, (level, _)) = cards
            .find(|&(card, (level, kind))| {
                wanted(level, kind) && self.json["prizes"][card] == IN_DECK
            })
            .expect("a copy left in a deck");
        self.json["prizes"][card] = json!(code);
        self.owed[usize::from(level)] += 1;
        card
    }

    fn deck(&self, level: u8) -> Vec<(usize, Card)> {
        let bits = self.json["decks"][usize::from(level - 1)].as_u64().unwrap();
        let cards = self.game.monster_deck(level).iter().copied().enumerate();
        cards.filter(|(bit, _)| bits >> bit & 1 != 0).collect()
    }

    fn take_monster(&mut self, level: u8, card: Card) {
        let (bit, _) = self
            .deck(level)
            .into_iter()
            .find(|&(_, other)| other == card)
            .expect("a card of that level");
        let full = (1 << self.game.monster_deck(level).len()) - 1;
        let deck = &mut self.json["decks"][usize::from(level - 1)];
        let left = deck.as_u64().unwrap() ^ 1 << bit;
        *deck = json!(if left == 0 { full } else { left });
    }

    /// Discards a card that tests are unlikely to want: a second copy, else a new monster.
    fn take_spare_monster(&mut self, level: u8) {
        let deck: Vec<Card> = self.deck(level).into_iter().map(|(_, card)| card).collect();
        let copy = deck.windows(2).find(|pair| pair[0] == pair[1]).map(|pair| pair[0]);
        let last_monster = deck.iter().copied().rfind(|card| card.monster().is_some());
        self.take_monster(level, copy.or(last_monster).unwrap_or(deck[0]));
    }

    /// Accounts for every prize, by emptying spare rooms or by leaving prizes in a far corridor.
    pub fn snapshot(mut self) -> (Crawl, Value) {
        for level in 1..=6 {
            while self.owed[usize::from(level)] > 0 {
                let spare = MAP
                    .rooms()
                    .filter(|&site| {
                        MAP.level(site) == level
                            && site != room(level).inside
                            && !self.reserved.contains(&site)
                    })
                    .last();
                self = self.emptied(spare.expect("a spare room"));
            }
            while self.owed[usize::from(level)] < 0 {
                let card = self.take_first(IN_CORRIDOR, |card_level, _| card_level == level);
                self.strays.push((card, room(6).away[7]));
            }
        }
        self.strays.sort();
        self.json["strays"] = self.strays.iter().map(|(_, space)| space.0).collect();
        (self.game, self.json)
    }

    pub fn play(self) -> Scene {
        let terms = self.terms.clone();
        let (game, mut json) = self.snapshot();
        let restore = |json: &Value| {
            let fixed = serde_json::from_value(json.clone()).unwrap();
            game.restore(WithTerms { fixed, terms: terms.clone() }).unwrap()
        };
        json["pending"][1] = json!(restore(&json).player(ME).allowance());
        Scene { position: restore(&json), game, events: Vec::new() }
    }
}
