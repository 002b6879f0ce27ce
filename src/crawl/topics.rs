//! The Crawl's rules in words, for the guide, the tips and a tap on a card.

use dungeon_engine::crawl::{
    self, Attack, Card, Class, Magic, Monster, Prize, Supply, Trap, Weapon,
};

use super::pictures;
use super::words::Gold;
use crate::play::Note;
use crate::widgets::Icon;

#[derive(Clone, Copy)]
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
    /// Every rule, in the order that the guide gives them.
    pub const ALL: [Self; 10] = [
        Self::Goal,
        Self::Moving,
        Self::Rooms,
        Self::Chambers,
        Self::Fighting,
        Self::Losing,
        Self::Doors,
        Self::Prizes,
        Self::Supplies,
        Self::Ambush,
    ];

    pub fn rule(self) -> Rule {
        let (icon, title, words) = TOPICS[self as usize];
        Rule { icon, title, words }
    }

    pub fn note(self) -> Note {
        self.rule().note()
    }
}

/// A rule under a picture and a title.
#[derive(Clone, Copy)]
pub struct Rule {
    pub icon: Icon,
    pub title: &'static str,
    /// The rule and, after a bar, our ruling. `$` and a letter stand for one of [`figure`]'s.
    words: &'static str,
}

impl Rule {
    /// The rule, and our ruling if there is one.
    pub fn text(self) -> [String; 2] {
        let (rule, ruling) = self.words.split_once('|').unwrap_or((self.words, ""));
        [with_figures(rule), with_figures(ruling)]
    }

    pub fn note(self) -> Note {
        Note::new(self.icon, self.title, &self.text()[0])
    }

    pub fn of_trap(trap: Trap) -> Self {
        let icon = pictures::card(Card::Trap(trap));
        Self { icon, title: trap.name(), words: TRAPS[trap as usize] }
    }

    pub fn of_supply(supply: Supply) -> Self {
        let icon = pictures::supply(supply);
        Self { icon, title: supply.name(), words: SUPPLIES[supply as usize] }
    }

    pub fn of_prize(prize: Prize) -> Self {
        let of_magic = |magic: Magic| Self {
            icon: pictures::prize(prize),
            title: prize.name(),
            words: MAGIC[magic as usize],
        };
        prize.magic().map_or(Topic::Prizes.rule(), of_magic)
    }

    /// What a class can do that its figures do not say.
    pub fn of_class(class: Class) -> Self {
        Self { icon: pictures::class(class), title: class.name(), words: CLASSES[class.index()] }
    }
}

fn with_figures(words: &str) -> String {
    let mut parts = words.split('$');
    let mut text = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        text += &Gold(figure(part.as_bytes()[0])).to_string();
        text += &part[1..];
    }
    text
}

/// The engine's figure that a letter stands for in a rule's words.
fn figure(letter: u8) -> u32 {
    let bonus = |class, weapon| {
        let attack = |monster| Attack::on_monster(class, monster, weapon, 0, true).bonus();
        Monster::all().next().map_or(0, attack)
    };
    let kept = |prize| if Class::Monk.takes(prize) { prize.gold() } else { 0 };
    u32::from(match letter {
        b'R' => return crawl::LAST_ROUND.into(),
        b'G' => return Prize::all().map(kept).fold(0, u32::max),
        b'D' => crawl::DASH,
        b'H' => bonus(Class::Cleric, Weapon::Hold),
        b'M' => bonus(Class::Hobbit, Weapon::Missile),
        b'S' => bonus(Class::Thief, Weapon::Hand),
        b'T' => crawl::THIEF_BONUS_MOVES,
        b'K' => crawl::MONK_BONUS_MOVES,
        b'A' => crawl::SAFE_TURNS,
        b'B' => crawl::BOOTS_MOVES,
        level => Prize::keen_sword_need(level - b'0'),
    })
}

#[rustfmt::skip]
static TOPICS: [(Icon, &str, &str); 10] = [
    (pictures::HOME, "The goal", "Beat monsters, take their prizes, and be first back on Start with your class’s target in gold. The highest roll of two dice begins.|\
        If the dungeon is emptied first, or round $R ends, the highest share of target wins."),
    (pictures::WALK, "Getting about", "Tap a lit space to walk there, or a far one to head for it. Hold or right-click one to see what it is.|\
        Doors, spells and looks need a space that you could stop on."),
    (pictures::FACE_DOWN, "Rooms", "Each hides a monster, which ends your move, and a prize. Deeper is richer, and deadlier.|\
        Every level can be reached without a secret door. A monster deck that runs out is replaced."),
    (pictures::STAIRS, "Chambers", "Each holds three monster cards and no prize. The Main Gallery is always safe. Pawns may pass each other anywhere, but stop together only in a chamber or on Start.|\
        One card is turned in a turn, and a trap counts as one of the three."),
    (pictures::FIGHT, "Fighting", "Reach your class’s number with two dice to kill the monster and take all that it guards.|\
        A dash counts as $D. A missile or Hold can reach it, but no Fire Ball or Lightning."),
    (pictures::RETREAT, "Losing a fight", "After a miss, roll on the losing table. The monster stays face up, on whatever you drop.|\
        A retreat stops short of a pawn or a monster. The killed drop all, miss a turn and begin again on Start in the same class, with fresh spells and no known doors."),
    (pictures::DOOR, "Secret doors", "Stop beside a keyhole with movement left, and roll one die. If it opens, it is open to you for good. If not, your move ends."),
    (pictures::GOLD, "Prizes", "Every prize counts toward your target, magic ones too. End a move on one that nothing guards to pick it up.|\
        All hands lie open."),
    (icon!("fireball"), "Spells, missiles and songs", "Use one a turn, and it is spent. Each whole turn of rest on Start brings one back.|\
        They start full, in the mix that you choose. A trap wastes the one aimed at it."),
    (pictures::AMBUSH, "Ambushes", "If the table allows them: end a move beside a rival, having met no monster, and strike with surprise. A rival who is hit rolls on the losing table, and you take what is dropped. If your blow by hand does nothing, they strike back.|\
        The whole procedure is ours. Start, the Main Gallery, cages and monsters’ spaces are safe, and so is a victim for $A turns."),
];

/// In the order of [`Trap::ALL`].
static TRAPS: [&str; 4] = [
    "Roll a die and miss that many turns, then take the prize.|It holds a Cleric too.",
    "Take the prize, then drop to a chamber of your choice one level deeper, and fight what is there without a spell.",
    "Roll on the losing table.|What you drop lies unguarded with the prize.",
    "Your spells, songs and magic prizes are gone for good. Then take the prize.",
];

/// In the order of [`Supply::ALL`].
static SUPPLIES: [&str; 8] = [
    "Cast from the next space, with a move left. A miss is harmless.",
    "Like Fire Ball, but with its own number on each card.",
    "Jump from a chamber to another, up to one level away.",
    "+$H on your attack. Cast it before the card is turned.",
    "Jump from a chamber to another, up to one level away.",
    "Throw from the next space, with a move left, for +$M. A miss is harmless.|A sword adds nothing to it.",
    "Fight this once as a Superhero.|Songs are played after the monster is seen.",
    "End a fight or an ambush unharmed, with no prize.",
];

/// In the order of [`Magic`].
static MAGIC: [&str; 6] = [
    "+1 by hand, or +2 if two dice reach $1, $2, $4 or $6 when it is found on level 1, 2, 4 or 6. Only your best counts.|A Wizard carries one only as gold.",
    "Secret doors open to you without a roll.",
    "From the next space, look at a face-down monster in private. Then go in, cast or end your turn.",
    "Give up a turn to look in private at any room’s monster and prize.|Not from a space with a monster.",
    "Move up to $B spaces.",
    "On the losing table, a roll of 2 to 6 counts one higher, and an 8, 9, 10 or 12 one lower.|Your class’s rules then apply to the new number.",
];

/// In the order of [`Class::ALL`].
static CLASSES: [&str; 10] = [
    "The best at secret doors. A good first class.",
    "A sound fighter with no special rules. A good first class.",
    "The strongest fighter by hand.",
    "Weak by hand, but kills from the doorway at no risk, and teleports. Cannot use a sword.",
    "Walks through every trap unharmed.",
    "Fights the undead and the evil as a Superhero. A wound is only a retreat, and other retreats cost no turn.",
    "Throws missiles from the doorway and ignores traps, but takes the harder of the Hero’s and Elf’s numbers, and retreats on an 11.",
    "Stealth gives +$S, and only a 2 on the losing table hurts, unless you attacked that monster last turn. A roll of 12 steals the prize, with $T more spaces to run. Ignores all traps but slides.|The 12 is counted before bonuses, and the monster stays.",
    "Strikes twice without a sword, and moves $K more if the first blow kills. A wound is only a retreat. Ignores all traps but slides. Never takes Magic Armor, or a prize above $G.",
    "Sings to fight as a Superhero, or to escape a fight. Regains a song by resting anywhere.",
];
