//! Which card is on the table, and how the roll against it stands.

use dungeon_engine::Seat;
use dungeon_engine::crawl::map::Space;
use dungeon_engine::crawl::{
    Attack, Card, Crawl, Event, Foe, Loss, Losses, Position, Prize, Prompt, Roll, Step, Trap,
    Weapon,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Exhibit {
    Card(Card),
    Rival(Seat),
    Prize(Prize),
    Pursuer,
}

impl From<Foe> for Exhibit {
    fn from(foe: Foe) -> Self {
        match foe {
            Foe::Monster(monster) => Self::Card(Card::Monster(monster)),
            Foe::Rival(rival) => Self::Rival(rival),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Act {
    /// The card has been turned, and no roll is asked for yet.
    Turned,
    /// The dice are awaited, or are falling.
    Rolling,
    Struck {
        dice: [u8; 2],
        hit: bool,
    },
    Slain,
    Robbed,
    /// A roll on the losing table is due.
    Losing,
    Lost(Loss),
    /// The loser is choosing a prize to give up.
    Beaten,
    /// The prize is on its way to the seat.
    Taken,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Scene {
    pub subject: Exhibit,
    /// The level of the deck that a monster or a trap came from.
    pub level: Option<u8>,
    /// Who the words beside the card are about.
    pub seat: Seat,
    pub act: Act,
    pub attack: Option<Attack>,
    /// The losing table that a miss would lead to, or has.
    pub risk: Option<Losses>,
    /// The dice on the table belong to this scene.
    pub has_dice: bool,
}

impl Scene {
    /// While an event is animated, `position` is the one before its step.
    pub fn of(game: &Crawl, position: &Position, event: Option<Event>) -> Option<Self> {
        let alone = |subject, at: Option<Space>, seat, act| {
            let level = at.map(|at| game.map().level(at));
            Some(Self { subject, level, seat, act, attack: None, risk: None, has_dice: false })
        };
        let Some(event) = event else { return Self::at_rest(game, position) };
        let act = match event {
            Event::Met { seat, at, monster, .. } => {
                return alone(Foe::Monster(monster).into(), Some(at), seat, Act::Turned);
            }
            Event::Trapped { seat, at, trap, .. } => {
                return alone(Exhibit::Card(Card::Trap(trap)), Some(at), seat, Act::Turned);
            }
            Event::Found { seat, prize, .. } => {
                return alone(Exhibit::Prize(prize), None, seat, Act::Turned);
            }
            Event::Took { seat, prize, .. } | Event::Seized { seat, prize, .. } => {
                return alone(Exhibit::Prize(prize), None, seat, Act::Taken);
            }
            Event::Spent { .. } | Event::Dropped { .. } => return Self::at_rest(game, position),
            Event::Die { .. }
            | Event::SwordTested { .. }
            | Event::Caged { .. }
            | Event::WardRolled { .. } => None,
            Event::Struck { dice, hit, .. } => Some(Act::Struck { dice, hit }),
            Event::Killed { .. } => Some(Act::Slain),
            Event::Stole { .. } => Some(Act::Robbed),
            Event::Lost { loss, .. } => Some(Act::Lost(loss)),
            Event::OpeningRoll { .. }
            | Event::OpeningTied { .. }
            | Event::GoesFirst { .. }
            | Event::TurnBegan { .. }
            | Event::TurnLost { .. }
            | Event::SpellLimit { .. }
            | Event::Equipped { .. }
            | Event::MoveRolled { .. }
            | Event::Walked { .. }
            | Event::Stayed { .. }
            | Event::TriedDoor { .. }
            | Event::Regained { .. }
            | Event::Teleported { .. }
            | Event::Looked { .. }
            | Event::Slid { .. }
            | Event::Drained { .. }
            | Event::Dispelled { .. }
            | Event::Ambushed { .. }
            | Event::Entranced { .. }
            | Event::Retreated { .. }
            | Event::SentHome { .. }
            | Event::Left { .. }
            | Event::DeckReplaced { .. }
            | Event::PursuerWalked { .. }
            | Event::PursuerRested { .. }
            | Event::Caught { .. }
            | Event::Over(_) => return None,
        };
        let scene = Self::at_rest(game, position)?;
        Some(Self { act: act.unwrap_or(scene.act), has_dice: true, ..scene })
    }

    /// The face-up monster that the seat in play is choosing how to meet.
    pub fn engaged(game: &Crawl, position: &Position) -> Option<Self> {
        let (seat, is_due) = (position.acting_seat(), position.prompt() == Prompt::Engage);
        let attack = game.attack(position, Step::Attack(Weapon::Hand)).filter(|_| is_due)?;
        Some(Self {
            subject: attack.foe.into(),
            level: Some(game.map().level(position.player(seat).at())),
            seat,
            act: Act::Rolling,
            attack: Some(attack),
            risk: None,
            has_dice: false,
        })
    }

    fn at_rest(game: &Crawl, position: &Position) -> Option<Self> {
        let (seat, prompt) = (position.acting_seat(), position.prompt());
        let attack = match prompt {
            Prompt::Weapon => game.attack(position, Step::Attack(Weapon::Hand)),
            _ => game.attack_in_hand(position),
        };
        let trap = |trap| Exhibit::Card(Card::Trap(trap));
        let subject = match (attack, prompt) {
            (Some(attack), _) => attack.foe.into(),
            _ if game.pursuer(position).is_some_and(|it| it.striking) => Exhibit::Pursuer,
            (_, Prompt::Roll(Roll::Cage)) => trap(Trap::Cage),
            (_, Prompt::Roll(Roll::Losing | Roll::Ward)) => trap(Trap::Fireball),
            (_, Prompt::Roll(Roll::Sword)) => {
                let mut lying = position.lying_at(position.player(seat).at());
                Exhibit::Prize(lying.find(|prize| prize.sword_bonus() > 0)?)
            }
            _ => return None,
        };
        let act = match prompt {
            Prompt::Roll(Roll::Losing) => Act::Losing,
            Prompt::Drop => Act::Beaten,
            _ => Act::Rolling,
        };
        let is_at_risk = match act {
            Act::Rolling => attack.is_some_and(|it| it.is_risky),
            _ => act == Act::Losing,
        };
        let lair = match subject {
            Exhibit::Card(Card::Monster(_)) => position.focus(),
            Exhibit::Card(Card::Trap(_)) => Some(position.player(seat).at()),
            Exhibit::Rival(_) | Exhibit::Prize(_) | Exhibit::Pursuer => None,
        };
        Some(Self {
            subject,
            level: lair.map(|lair| game.map().level(lair)),
            // The victim may be asked for a song, but the blow that is weighed is the striker's.
            seat: position.duel().filter(|_| act == Act::Rolling).map_or(seat, |duel| duel.0),
            act,
            attack,
            risk: is_at_risk.then(|| game.losses(position, seat)),
            has_dice: position.first_die().is_some() || act != Act::Rolling && attack.is_some(),
        })
    }
}

#[cfg(test)]
mod tests {
    use dungeon_engine::crawl::{Class, HouseRules, Solo};
    use dungeon_engine::{Game, Random};

    use super::*;
    use crate::crawl::staged;

    /// Each event of a random game, with the position before its step.
    fn moments(game: &Crawl) -> Vec<(Position, Event)> {
        let (mut position, mut random, mut moments) = (game.start(), Random::new(5), Vec::new());
        while let Some(step) = game.random_step(&position, &mut random) {
            let (before, mut events) = (position, Vec::new());
            game.apply(&mut position, step, &mut events).unwrap();
            moments.extend(events.into_iter().map(|event| (before, event)));
        }
        moments
    }

    #[test]
    fn a_player_who_is_caught_faces_the_pursuers_card() {
        let rules = HouseRules { solo: Some(Solo::Chase), ..HouseRules::default() };
        let game = staged::table(&[Class::Dwarf]).with_house_rules(rules).unwrap();
        let mut caught = moments(&game);
        caught.retain(|(position, _)| game.pursuer(position).unwrap().striking);
        assert!(!caught.is_empty());
        for (position, _) in caught {
            assert_eq!(Scene::of(&game, &position, None).unwrap().subject, Exhibit::Pursuer);
        }
    }

    #[test]
    fn in_an_ambush_the_odds_are_the_strikers_and_the_loss_is_the_victims() {
        let (game, mut asked) = (staged::table(&[Class::Bard; 8]), Vec::new());
        for (position, _) in moments(&game) {
            let scene = Scene::of(&game, &position, None);
            let Some((scene, (striker, victim))) = scene.zip(position.duel()) else { continue };
            assert_eq!(scene.seat, if scene.act == Act::Rolling { striker } else { victim });
            asked.push(position.prompt());
        }
        assert!(asked.contains(&Prompt::Defend) && asked.contains(&Prompt::Roll(Roll::Losing)));
    }

    #[test]
    fn a_card_is_always_shown_with_a_level_whose_deck_holds_it() {
        let (game, mut levels) = (staged::table(&Class::ALL), [0; 6]);
        for (position, event) in moments(&game) {
            for scene in [None, Some(event)].map(|event| Scene::of(&game, &position, event)) {
                if let Some(Scene { subject: Exhibit::Card(card), level, .. }) = scene {
                    assert!(game.deck().copies(card, level.unwrap()) > 0, "{card:?} on {level:?}");
                    levels[usize::from(level.unwrap() - 1)] += 1;
                }
            }
        }
        assert!(levels.iter().filter(|&&shown| shown > 0).count() > 3, "{levels:?}");
    }

    #[test]
    fn every_blow_is_rolled_beside_its_foe_and_no_walk_or_private_look_shows_a_card() {
        let (game, mut kills) = (staged::table(&Class::ALL), 0);
        for (position, event) in moments(&game) {
            let scene = Scene::of(&game, &position, Some(event));
            let shown = scene.map(|it| (it.subject, it.has_dice));
            match event {
                Event::Struck { attack, .. } => assert_eq!(shown, Some((attack.foe.into(), true))),
                Event::Killed { monster, .. } => {
                    assert_eq!(shown, Some((Foe::Monster(monster).into(), true)));
                    kills += 1;
                }
                Event::Lost { dice: [one, other], loss, .. } => {
                    assert_eq!(scene.unwrap().risk.unwrap().loss(one + other), loss);
                }
                Event::Walked { .. } | Event::Retreated { .. } | Event::Looked { .. } => {
                    assert_eq!(scene, None);
                }
                _ => {}
            }
            if matches!(position.prompt(), Prompt::Move | Prompt::Looked | Prompt::Slide) {
                assert_eq!(Scene::of(&game, &position, None), None, "the map is needed");
            }
        }
        assert!(kills > 20);
    }
}
