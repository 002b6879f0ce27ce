//! The picture of each class, card and supply.

use dungeon_engine::crawl::{
    Ability, Card, Class, Column, Deck, EMBLEMS, MadeClass, Monster, PICTURES, Prize, Supply, Trap,
    Weapon,
};

use crate::widgets::{Icon, icon};

pub const FIGHT: Icon = icon!("crossed-swords");
pub const WALK: Icon = icon!("footprint");
pub const DOOR: Icon = icon!("skeleton-key");
pub const HOME: Icon = icon!("dungeon-gate");
pub const GOLD: Icon = icon!("swap-bag");
pub const WAIT: Icon = icon!("hourglass");
pub const RETREAT: Icon = icon!("run");
pub const AMBUSH: Icon = icon!("cloak-dagger");
pub const MEDALLION: Icon = icon!("gem-pendant");
pub const CRYSTAL_BALL: Icon = icon!("crystal-ball");
pub const FACE_DOWN: Icon = icon!("card-random");
pub const STAIRS: Icon = icon!("3d-stairs");
pub const CLOCK: Icon = icon!("sands-of-time");
pub const PURSUER: Icon = icon!("grim-reaper");
pub const GOAL: Icon = icon!("flying-flag");
pub const REST: Icon = icon!("campfire");
pub const SKULL: Icon = icon!(later "own-skull");
const SACK: Icon = icon!(later "cash");
/// What marks each plan, on its card and on the map.
pub const SUITS: [Icon; 3] = [icon!("diamonds"), icon!("clubs"), icon!("spades")];
const SWORD: Icon = icon!("broadsword");

/// In the order of [`Class::ALL`].
#[rustfmt::skip]
static CLASSES: [Icon; 10] = [
    icon!("woman-elf-face"), icon!("visored-helm"), icon!("barbarian"), icon!("wizard-face"),
    icon!("dwarf-face"), icon!("monk-face"), icon!("own-hobbit"), icon!("hood"),
    icon!("high-kick"), icon!("lyre"),
];

/// What a made class may wear. Saves hold a place in this list, so its order never changes.
#[rustfmt::skip]
pub static MADE_EMBLEMS: [Icon; EMBLEMS as usize] = [
    icon!(later "bowman"), icon!(later "ninja-head"), icon!(later "viking-helmet"),
    icon!(later "pirate-hat"), icon!(later "crown"), icon!(later "jester-hat"),
    icon!(later "pointy-hat"), icon!(later "battle-axe"), icon!(later "wolf-head"),
    icon!(later "fox-head"), icon!(later "owl"), icon!(later "unicorn"), icon!(later "cat"),
    icon!(later "oak-leaf"), icon!(later "round-potion"), icon!(later "fairy"),
];

/// In the order of [`Monster::all`].
#[rustfmt::skip]
static MONSTERS: [Icon; Monster::COUNT as usize] = [
    icon!(later "rat"), icon!(later "goblin"), icon!(later "goblin-head"), icon!(later "skeleton"),
    icon!(later "gecko"), icon!(later "fanged-skull"), icon!(later "spider-alt"),
    icon!(later "black-knight-helm"), icon!(later "gargoyle"), icon!(later "bully-minion"),
    icon!(later "snake"), icon!(later "werewolf"), icon!(later "warlord-helmet"),
    icon!(later "mummy-head"), icon!(later "troll"), icon!(later "giant"), icon!(later "slime"),
    icon!(later "witch-face"), icon!(later "vampire-dracula"), icon!(later "leeching-worm"),
    icon!(later "gooey-daemon"), icon!(later "cowled"), icon!(later "sea-serpent"),
    icon!(later "spiked-dragon-head"), icon!(later "orc-head"), icon!(later "shambling-zombie"),
    icon!(later "hyena-head"), icon!(later "harpy"), icon!(later "crowned-skull"),
    icon!(later "bear-head"), icon!(later "sun-priest"), icon!(later "haunting"),
    icon!(later "lion"), icon!(later "wyvern"), icon!(later "spectre"),
    icon!(later "horned-reptile"), icon!(later "rock-golem"), icon!(later "fire-silhouette"),
    icon!(later "dragon-head"), icon!(later "devil-mask"),
];

/// What a monster may wear beside the standard monsters' pictures. Decks hold a place in this
/// list, so its order never changes.
#[rustfmt::skip]
static MORE_MONSTERS: [Icon; (PICTURES - Monster::COUNT) as usize] = [
    icon!(later "minotaur"), icon!(later "hydra"), icon!(later "medusa-head"),
    icon!(later "cyclops"), icon!(later "centaur"), icon!(later "griffin-symbol"),
    icon!(later "mimic-chest"), icon!(later "ghost"), icon!(later "imp-laugh"),
    icon!(later "bad-gnome"), icon!(later "sasquatch"), icon!(later "ice-golem"),
    icon!(later "evil-tree"), icon!(later "carnivorous-plant"), icon!(later "evil-bat"),
    icon!(later "scorpion"), icon!(later "spiked-snail"), icon!(later "giant-squid"),
    icon!(later "sad-crab"), icon!(later "shark-jaws"), icon!(later "fish-monster"),
    icon!(later "dinosaur-rex"), icon!(later "triceratops-head"), icon!(later "boar"),
    icon!(later "gorilla"), icon!(later "tiger-head"), icon!(later "chicken"),
    icon!(later "eyestalk"), icon!(later "ogre"), icon!(later "toad-teeth"),
    icon!(later "wasp-sting"), icon!(later "robot-golem"),
];

/// In the order of [`Trap::ALL`].
#[rustfmt::skip]
static TRAPS: [Icon; 4] = [
    icon!(later "cage"), icon!(later "floor-hatch"), icon!(later "flaming-sheet"),
    icon!(later "magic-swirl"),
];

/// In the order of [`Prize::all`].
#[rustfmt::skip]
static PRIZES: [Icon; 26] = [
    SACK, SACK, SACK, SACK, icon!(later "jeweled-chalice"), icon!(later "power-ring"),
    icon!(later "holy-grail"), icon!(later "diamond-ring"), icon!(later "locked-chest"),
    icon!(later "emerald"), icon!(later "moai"), icon!(later "rupee"),
    icon!(later "pearl-necklace"), icon!(later "fire-gem"), icon!(later "gem-necklace"),
    icon!(later "cut-diamond"), DOOR, SWORD, SWORD, SWORD, MEDALLION, MEDALLION, CRYSTAL_BALL,
    CRYSTAL_BALL, icon!(later "leather-boot"), icon!(later "chest-armor"),
];

/// In the order of [`Supply::ALL`].
#[rustfmt::skip]
static SUPPLIES: [Icon; 8] = [
    icon!("burning-meteor"), icon!("power-lightning"), icon!("teleport"), icon!("magic-palm"),
    icon!("teleport"), icon!("slingshot"), icon!("musical-notes"), icon!("music-spell"),
];

pub fn class(class: Class) -> Icon {
    CLASSES[class.index()]
}

pub fn made(made: &MadeClass) -> Icon {
    made.emblem.map_or(class(made.base), |emblem| MADE_EMBLEMS[usize::from(emblem)])
}

pub fn ability(ability: Ability) -> Icon {
    match ability {
        Ability::Carries(kind) => supply(kind),
        Ability::Ignores(kind) => trap(kind),
        Ability::RollsLimit => icon!("rolling-dices"),
        Ability::RestsAnywhere => REST,
        Ability::Ambushes => AMBUSH,
        Ability::UsesSwords => SWORD,
        Ability::Holy => class(Class::Cleric),
        Ability::Hardy => icon!("hearts"),
        Ability::Thieving => class(Class::Thief),
        Ability::StrikesTwice => icon!("fist"),
        Ability::Warded => icon!("shield-reflect"),
        Ability::ResistsHold => RETREAT,
        Ability::Small => class(Class::Hobbit),
        Ability::Frail => icon!("arm-sling"),
        Ability::Ascetic => class(Class::Monk),
    }
}

pub fn column(column: Column) -> Icon {
    match column {
        Column::Elf => class(Class::Elf),
        Column::Hero => class(Class::Hero),
        Column::Superhero => class(Class::Superhero),
        Column::Wizard => class(Class::Wizard),
        Column::FireBall => supply(Supply::FireBall),
        Column::Lightning => supply(Supply::Lightning),
    }
}

/// One of the [`PICTURES`] that a monster's card may have.
pub fn monster(picture: u8) -> Icon {
    match picture.checked_sub(Monster::COUNT) {
        Some(more) => MORE_MONSTERS[usize::from(more)],
        None => MONSTERS[usize::from(picture)],
    }
}

pub fn trap(trap: Trap) -> Icon {
    TRAPS[trap as usize]
}

pub fn card(deck: &Deck, card: Card) -> Icon {
    match card {
        Card::Monster(it) => monster(deck.card(it).picture),
        Card::Trap(it) => trap(it),
    }
}

pub fn prize(prize: Prize) -> Icon {
    PRIZES[prize.index()]
}

pub fn supply(supply: Supply) -> Icon {
    SUPPLIES[supply as usize]
}

pub fn weapon(weapon: Weapon) -> Icon {
    match weapon.supply() {
        Some(spent) => supply(spent),
        None if weapon == Weapon::Unarmed => icon!("fist"),
        None => FIGHT,
    }
}
