//! Blows and losses.

use dungeon_engine::crawl::map::Space;
use dungeon_engine::crawl::{
    Adventurer, Attack, Blow, Bonus, Crawl, Loss, MadeClass, Position, Row, Weapon, Why,
};

use super::names;
use crate::text::{Phrase, phrase, t};

/// "7 or more", unless no roll can win.
pub fn dice_need(attack: &Attack) -> Option<Phrase> {
    match attack.lowest_roll() {
        13.. => None,
        roll if attack.blows > 1 => Some(phrase!("dice-need-twice", roll = roll)),
        roll => Some(phrase!("dice-need", roll = roll)),
    }
}

/// "Missile, 72% to hit".
pub fn blow((weapon, percent): Blow) -> Phrase {
    phrase!("blow", weapon = names::weapon(weapon), percent = percent)
}

/// The acting seat's blow by hand at a space, and its likeliest if that is another, by what the
/// whole table knows.
pub fn plain_and_best(game: &Crawl, position: &Position, at: Space) -> Vec<Blow> {
    let player = position.player(position.acting_seat());
    let blow = |weapon| Some((weapon, game.chance_to_hit(position, weapon, at, None)?));
    let usable = Weapon::ALL.into_iter().rev().filter(|&weapon| player.can_use(weapon));
    let best = usable.filter_map(blow).max_by_key(|blow| blow.1);
    blow(Weapon::Hand).into_iter().chain(best.filter(|best| best.0 != Weapon::Hand)).collect()
}

/// The chance in a hundred that one try opens a secret door.
pub fn of_door(player: &Adventurer) -> u32 {
    (u32::from(player.traits().door_roll) * 100 + 3) / 6
}

/// "7 or more: 58% to hit".
pub fn odds(attack: &Attack) -> String {
    match dice_need(attack) {
        Some(need) => t!("odds", need = need, percent = attack.percent()),
        None => t!("odds-hopeless"),
    }
}

/// Where a blow's number comes from: "Superhero’s number: undead or evil (8), +2 for Hold".
pub fn why(attack: &Attack, class: &MadeClass) -> String {
    let source = match attack.why {
        Why::Class | Why::Spell => "why-column",
        Why::Unholy => "why-unholy",
        Why::Harder => "why-harder",
        Why::Song => "why-song",
        Why::Ambush => "why-ambush",
    };
    let mut parts = vec![t!(source, column = names::column(attack.column), need = attack.need)];
    let is_by_class = matches!(attack.why, Why::Class | Why::Ambush) && !attack.weapon.is_ranged();
    let is_its_own = class.is_standard() && attack.column.name() == class.base.name();
    if is_by_class && !is_its_own {
        parts.push(t!("why-borrowed", class = names::made(class)));
    }
    parts.extend(bonuses(attack));
    parts.join(", ")
}

/// Each thing that is added to the dice: "+2 for Hold".
pub fn bonuses(attack: &Attack) -> impl Iterator<Item = String> {
    attack.bonuses().map(|(bonus, amount)| {
        let source = match bonus {
            Bonus::Sword => "why-sword",
            Bonus::Hold => "why-hold",
            Bonus::Missile => "why-missile",
            Bonus::Stealth => "why-stealth",
            Bonus::Surprise => "why-surprise",
        };
        t!(source, bonus = amount)
    })
}

/// What a row of the losing table does.
pub fn loss(loss: Loss) -> String {
    match loss.row {
        Row::Killed => t!("loss-killed"),
        Row::NoEffect => t!("loss-none"),
        Row::SeriouslyWounded if loss.goes_home => t!("loss-wounded"),
        Row::SeriouslyWounded | Row::RetreatTwo | Row::RetreatOne => {
            t!("loss-retreat", count = loss.retreat, misses = loss.misses_turn)
        }
    }
}

#[cfg(test)]
mod tests {
    use dungeon_engine::crawl::{Class, Deck, Monster, Weapon};

    use super::*;

    fn blow(class: Class, name: &str, weapon: Weapon) -> Attack {
        let monster = Monster::all().find(|monster| monster.name() == name).unwrap();
        Attack::by(Deck::standard(), class.traits(), monster, weapon, 0, false)
    }

    #[test]
    fn odds_give_the_roll_and_its_chance() {
        let told = |name| odds(&blow(Class::Hero, name, Weapon::Hand));
        assert_eq!(told("Evil Hero"), "7 or more: 58% to hit");
        assert_eq!(told("Demon"), "12: 3% to hit");
        assert_eq!(told("Red Dragon"), "no roll can win");
    }

    #[test]
    fn a_blow_says_whose_number_it_uses_and_what_is_added() {
        let held = blow(Class::Cleric, "Mummy", Weapon::Hold);
        assert_eq!(
            why(&held, &Class::Cleric.into()),
            "Superhero’s number: undead or evil (8), +2 for Hold"
        );
        let plain = blow(Class::Cleric, "Ogre", Weapon::Hand);
        assert_eq!(why(&plain, &Class::Cleric.into()), "Hero’s number (9), used by the Cleric");
        let scout = "elf.column-hero.name-Scout".parse().unwrap();
        assert_eq!(why(&plain, &scout), "Hero’s number (9), used by the Scout");
    }
}
