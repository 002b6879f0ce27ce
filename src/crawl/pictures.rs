//! The picture of each class, card and supply.

use dungeon_engine::crawl::{
    Ability, Card, Class, Column, EMBLEMS, MadeClass, Prize, Supply, Weapon,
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
const SWORD: Icon = icon!("broadsword");

/// In the order of [`Class::ALL`].
#[rustfmt::skip]
static CLASSES: [Icon; 10] = [
    icon!("woman-elf-face"), icon!("visored-helm"), icon!("barbarian"), icon!("wizard-face"),
    icon!("dwarf-face"), icon!("holy-symbol"), icon!("hobbit-door"), icon!("hood"),
    icon!("monk-face"), icon!("lyre"),
];

/// What a made class may wear. Saves hold a place in this list, so its order never changes.
#[rustfmt::skip]
pub static MADE_EMBLEMS: [Icon; EMBLEMS as usize] = [
    icon!("bowman"), icon!("ninja-head"), icon!("viking-helmet"), icon!("pirate-hat"),
    icon!("crown"), icon!("jester-hat"), icon!("pointy-hat"), icon!("battle-axe"),
    icon!("wolf-head"), icon!("fox-head"), icon!("owl"), icon!("unicorn"),
    icon!("cat"), icon!("oak-leaf"), icon!("round-potion"), icon!("fairy"),
];

/// In the order of [`Card::all`].
#[rustfmt::skip]
static CARDS: [Icon; 44] = [
    icon!("rat"), icon!("goblin"), icon!("goblin-head"), icon!("skeleton"),
    icon!("gecko"), icon!("fanged-skull"), icon!("spider-alt"), icon!("black-knight-helm"),
    icon!("gargoyle"), icon!("ogre"), icon!("snake"), icon!("werewolf"),
    icon!("warlord-helmet"), icon!("mummy-head"), icon!("troll"), icon!("giant"),
    icon!("slime"), icon!("witch-face"), icon!("vampire-dracula"), icon!("leeching-worm"),
    icon!("gooey-daemon"), icon!("warlock-hood"), icon!("sea-dragon"), icon!("spiked-dragon-head"),
    icon!("orc-head"), icon!("shambling-zombie"), icon!("hyena-head"), icon!("harpy"),
    icon!("crowned-skull"), icon!("bear-head"), icon!("sun-priest"), icon!("haunting"),
    icon!("lion"), icon!("wyvern"), icon!("spectre"), icon!("horned-reptile"),
    icon!("rock-golem"), icon!("ifrit"), icon!("dragon-head"), icon!("devil-mask"),
    icon!("bird-cage"), icon!("falling"), icon!("fire-ring"), icon!("magic-swirl"),
];

/// In the order of [`Prize::all`].
#[rustfmt::skip]
static PRIZES: [Icon; 26] = [
    GOLD, GOLD, GOLD, GOLD,
    icon!("jeweled-chalice"), icon!("ring"), icon!("jeweled-chalice"), icon!("diamond-ring"),
    icon!("locked-chest"), icon!("emerald"), icon!("moai"), icon!("rupee"),
    icon!("gem-necklace"), icon!("rupee"), icon!("gem-necklace"), icon!("cut-diamond"),
    DOOR, SWORD, SWORD, SWORD, MEDALLION, MEDALLION, CRYSTAL_BALL, CRYSTAL_BALL,
    icon!("wingfoot"), icon!("chest-armor"),
];

/// In the order of [`Supply::ALL`].
#[rustfmt::skip]
static SUPPLIES: [Icon; 8] = [
    icon!("fireball"), icon!("power-lightning"), icon!("teleport"), icon!("magic-palm"),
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
        Ability::Ignores(trap) => card(Card::Trap(trap)),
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

pub fn card(card: Card) -> Icon {
    CARDS[usize::from(card.number())]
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
