//! What a person is asked, and the buttons that answer.

use dungeon_engine::crawl::map::Space;
use dungeon_engine::crawl::{Crawl, Event, Position, Prompt as Asked, Reason, Roll, Step, Weapon};
use dungeon_engine::{Advisor, Game, Occasion, Party, Skill};

use super::{layers, lesson, pictures, words};
use crate::play::{Offer, Prompt};

pub fn prompt(game: &Crawl, position: &Position, party: &Party) -> Prompt {
    let name = &party.player(position.acting_seat()).name;
    let sentence = format!("{name}, {}.", question(game, position));
    let (mut prompt, mut steps) = (Prompt::new(sentence, Vec::new()), Vec::new());
    if !position.prompt().is_choice() {
        return prompt;
    }
    game.legal_steps(position, &mut steps);
    for &step in steps.iter().filter(|&&step| !is_offered_elsewhere(step)) {
        prompt.offers.push(offer(game, position, party, step));
    }
    let (step, goal) = suggestion(game, position, party, &steps);
    lead_with(&mut prompt, heading(game, position, party, step, goal));
    prompt
}

/// Makes an offer the main button.
pub fn lead_with(prompt: &mut Prompt, main: Offer) {
    prompt.offers.retain(|offer| !offer.is_shortcut && offer.action != main.action);
    prompt.offers.insert(0, main);
}

/// Whether the map or the panel has this step's element, since there may be dozens like it.
fn is_offered_elsewhere(step: Step) -> bool {
    matches!(step, Step::Go(_) | Step::Equip(_) | Step::Drop(_) | Step::Teleport(_) | Step::Gaze(_))
}

/// The step for the main button, and where it leads in the end.
fn suggestion(
    game: &Crawl,
    position: &Position,
    party: &Party,
    steps: &[Step],
) -> (Step, Option<Space>) {
    if party.occasion == Occasion::Lesson
        && let Some(staged) = lesson::suggestion(game, position, steps)
    {
        return staged;
    }

    // Whoever stops beside a door or a lair with moves to spare means to do something there.
    let mut best = (0, None);
    for &step in steps.iter().filter(|_| position.has_acted()) {
        let rank = match step {
            Step::Look(_) => 200,
            Step::Cast(weapon, at) => chance(game, position, weapon, at),
            Step::Door(_) => 1,
            _ => 0,
        };
        if rank > best.0 {
            best = (rank, Some(step));
        }
    }
    if let (_, Some(step)) = best {
        return (step, None);
    }
    // A bot would choose by the card that was just seen, and so show it to the table.
    if let (Asked::Looked, Some(&last)) = (position.prompt(), steps.last()) {
        return (last, None);
    }
    let advice = game.advise(position, Skill::Normal, 0);
    let goal = match advice.reason {
        Reason::Treasure { goal, .. } | Reason::ShortCut { goal } => Some(goal),
        Reason::Home { .. } | Reason::Refill => Some(Space::START),
        _ => None,
    };
    (advice.step, goal)
}

/// A step's offer, which names the end of the journey if it is a walk.
pub fn heading(
    game: &Crawl,
    position: &Position,
    party: &Party,
    step: Step,
    goal: Option<Space>,
) -> Offer {
    let mut offer = offer(game, position, party, step);
    if let (Step::Go(to), Some(goal)) = (step, goal)
        && to != goal
        && !position.has_monster(to)
    {
        offer.label = format!("Head for {}", words::place(game.map(), goal));
        offer.detail = prospect(game, position, goal);
    }
    offer
}

fn question(game: &Crawl, position: &Position) -> String {
    let (seat, left) = (position.acting_seat(), position.movement_left());
    let player = position.player(seat);
    let moves = words::spaces(left.into());
    let text = match position.prompt() {
        Asked::Roll(_) if position.first_die().is_some() => "now the second die",
        Asked::Roll(Roll::Opening) => "roll to see who goes first",
        Asked::Roll(Roll::SpellLimit) => "roll for your number of spells",
        Asked::Roll(Roll::Door) => "roll to open the secret door",
        Asked::Roll(Roll::Losing) => "roll on the losing table",
        Asked::Roll(Roll::Sword) if !player.class().traits().uses_swords => {
            "roll for the sword’s power, though to you it is only gold"
        }
        Asked::Roll(Roll::Sword) => "roll high for a +2 sword",
        Asked::Roll(Roll::Cage) => "roll for your turns in the cage",
        Asked::Roll(Roll::Attack) => {
            let odds = game.attack_in_hand(position).map(|attack| words::odds(&attack));
            &format!("roll to hit: {}", odds.unwrap_or_default().replace(": ", ", a chance of "))
        }
        Asked::Equip => "choose what to carry",
        Asked::Move if left == 0 => "your move is used up. End it, or use your magic",
        Asked::Move if position.has_monster(player.at()) => "fight, or tap a lit space to leave",
        Asked::Move if game.has_target(position, seat) => "you have your target! Get back to Start",
        Asked::Move if position.has_acted() => &format!("you have {moves} left"),
        Asked::Move if layers::ranged(player).is_some() => {
            &format!("move up to {moves}, or stop beside a card to aim")
        }
        Asked::Move => &format!("tap a lit space to walk up to {moves}"),
        Asked::Looked => "uncover your private look, then choose",
        Asked::Engage | Asked::Weapon if position.duel().is_some() => "choose how to strike back",
        Asked::Engage | Asked::Weapon => "choose how to fight",
        Asked::Drop => "choose a prize to drop",
        Asked::Slide => "choose where the slide comes out",
        Asked::Bonus => &format!("you have earned a free move of up to {moves}"),
        Asked::Regain => "choose what your rest brings back",
        Asked::Ambush => "you may ambush a rival",
        Asked::Defend => "you are ambushed. A song would stop it",
        Asked::DrawMonster | Asked::DrawPrize | Asked::Over => "",
    };
    text.to_owned()
}

/// A step as a button. It says only what the whole table knows.
pub fn offer(game: &Crawl, position: &Position, party: &Party, step: Step) -> Offer {
    let (map, player) = (game.map(), position.player(position.acting_seat()));
    let (here, traits) = (player.at(), player.class().traits());
    let toward = |verb: &str, space| [verb, " ", words::bearing(map, here, space)].concat();
    let to = |verb: &str, space| [verb, &words::place(map, space)].concat();
    let odds = |weapon, at| match position.sight(at, None).monster {
        None if position.duel().is_none() && !matches!(step, Step::Ambush(..)) => {
            format!("hidden card: about {}%", chance(game, position, weapon, at))
        }
        _ => game.attack(position, step).map_or_else(String::new, |attack| words::odds(&attack)),
    };
    let (icon, label, detail) = match step {
        Step::Go(space) if position.has_monster(space) => {
            (pictures::FIGHT, to("Enter ", space), prospect(game, position, space))
        }
        Step::Go(space) => (pictures::WALK, to("Walk to ", space), prospect(game, position, space)),
        Step::Teleport(space) => {
            (icon!("teleport"), to("Jump to ", space), prospect(game, position, space))
        }
        Step::Slide(space) => {
            (icon!("falling"), to("Land in ", space), prospect(game, position, space))
        }
        Step::Gaze(space) => (
            pictures::CRYSTAL_BALL,
            to("Spend the turn on a look into ", space),
            prospect(game, position, space),
        ),
        Step::Door(space) => {
            let odds = format!(
                "opens on 1 to {}: {}%",
                traits.door_roll,
                (u32::from(traits.door_roll) * 100 + 3) / 6
            );
            (pictures::DOOR, toward("Try the door", space), odds)
        }
        Step::Look(space) => (pictures::MEDALLION, toward("Look", space), String::new()),
        Step::Attack(Weapon::Hand) => {
            let label = if player.can_use(Weapon::Unarmed) { "With the sword" } else { "Fight" };
            (pictures::FIGHT, label.to_owned(), odds(Weapon::Hand, here))
        }
        Step::Attack(weapon) => {
            (pictures::weapon(weapon), words::weapon(weapon).to_owned(), odds(weapon, here))
        }
        Step::Cast(weapon, at) => {
            (pictures::weapon(weapon), toward(words::weapon(weapon), at), odds(weapon, at))
        }
        Step::Ambush(weapon, rival) => (
            pictures::weapon(weapon),
            ["Ambush ", &party.player(rival).name].concat(),
            [words::weapon(weapon), ", ", &odds(weapon, here)].concat(),
        ),
        Step::Entrance => (icon!("music-spell"), "Entrancement".to_owned(), "no fight".to_owned()),
        Step::Equip(mix) => {
            (pictures::GOLD, ["Take ", &words::mix(traits.supplies, mix)].concat(), String::new())
        }
        Step::Drop(prize) => {
            (pictures::prize(prize), ["Drop ", &words::prize(prize)].concat(), String::new())
        }
        Step::Regain(supply) => (pictures::supply(supply), supply.name().to_owned(), String::new()),
        _ => (pictures::WAIT, stay_label(game, position).to_owned(), String::new()),
    };
    // The other mixes are folded away, so the chosen one's element is the main button.
    let is_shortcut = is_offered_elsewhere(step) && !matches!(step, Step::Equip(_));
    Offer { detail, is_shortcut, ..Offer::new(step, &label, icon) }
}

fn stay_label(game: &Crawl, position: &Position) -> &'static str {
    let (mut after, mut events) = (*position, Vec::new());
    let _ = game.apply(&mut after, Step::Stay, &mut events);
    let regains = |event| matches!(event, &Event::Regained { .. });
    match position.prompt() {
        Asked::Defend => "Face the blow",
        _ if after.prompt() == Asked::Regain || events.iter().any(regains) => "Rest and refill",
        Asked::Ambush => "Keep the peace",
        _ if position.has_acted() => "Stop here",
        _ => "Pass",
    }
}

/// Which way a space lies, and what is in it.
pub fn prospect(game: &Crawl, position: &Position, space: Space) -> String {
    let player = position.player(position.acting_seat());
    let mut text = words::bearing(game.map(), player.at(), space).to_owned();
    let contents = words::contents(game, position, space);
    if !contents.is_empty() {
        text = [&text, ": ", &contents].concat();
    }
    if position.sight(space, None).monster.is_some() {
        text += &format!(", {}% by hand", chance(game, position, Weapon::Hand, space));
    }
    text
}

/// The chance in a hundred of beating a space's monster: the one that is face up, or else the
/// average of those that it could be.
fn chance(game: &Crawl, position: &Position, weapon: Weapon, at: Space) -> u32 {
    let player = position.player(position.acting_seat());
    let against = |monster| player.attack(monster, at, weapon).percent();
    if let Some(monster) = position.sight(at, None).monster {
        return against(monster);
    }
    let (view, mut sum, mut cards) = (game.view(position, None), 0, 0);
    for card in game.monsters_left(&view, game.map().level(at)) {
        if let Some(monster) = card.monster() {
            (sum, cards) = (sum + against(monster), cards + 1);
        }
    }
    sum / cards.max(1)
}
