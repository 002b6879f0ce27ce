//! The fight in hand: the foe's card, the number to beat, and the losing table.

use std::fmt::Write;

use dungeon_engine::crawl::{
    Attack, Card, Crawl, Event, Foe, LosingTable, Position, Prompt, Roll, Row, Step, Weapon,
};

use super::{guide, pictures, words};

/// The fight as markup, or nothing. A bot's is shown in brief.
pub fn markup(game: &Crawl, position: &Position, event: Option<Event>, is_bot: bool) -> String {
    let (seat, prompt) = (position.acting_seat(), position.prompt());
    let attack = game.attack_in_hand(position).or_else(|| attack_on_offer(game, position));
    let mut inside = attack.map_or_else(String::new, |attack| foe(position, &attack, event));
    let is_losing = prompt == Prompt::Roll(Roll::Losing);
    let is_at_risk = |attack: Attack| !attack.weapon.is_ranged() && position.duel().is_none();
    if is_losing || !is_bot && prompt != Prompt::Drop && attack.is_some_and(is_at_risk) {
        let rolled = match event {
            Some(Event::Lost { loss, .. }) => Some(loss.row),
            _ => None,
        };
        inside += if is_losing {
            "<h2>Losing table</h2>"
        } else {
            "<h2>If you miss, roll on this table</h2>"
        };
        inside += &losing_table(game.losing_table(position, seat), rolled);
    }
    if inside.is_empty() {
        return inside;
    }
    let class = match (is_bot, prompt) {
        (true, _) => "watched",
        (_, Prompt::Move | Prompt::Drop) => "brief",
        _ => "",
    };
    format!("<section class='encounter parchment {class}' aria-label=Encounter>{inside}</section>")
}

/// The plain blow that the acting seat could strike at a foe that the whole table can see.
fn attack_on_offer(game: &Crawl, position: &Position) -> Option<Attack> {
    let here = position.player(position.acting_seat()).at();
    let is_asked = matches!(position.prompt(), Prompt::Move | Prompt::Engage | Prompt::Weapon);
    let is_seen = position.duel().is_some() || position.sight(here, None).monster.is_some();
    game.attack(position, Step::Attack(Weapon::Hand)).filter(|_| is_asked && is_seen)
}

fn foe(position: &Position, attack: &Attack, event: Option<Event>) -> String {
    let (icon, name, numbers) = match attack.foe {
        Foe::Monster(monster) => (
            pictures::card(Card::Monster(monster)),
            monster.name(),
            guide::numbers(monster, Some(attack.column)),
        ),
        Foe::Rival(rival) => {
            let class = position.player(rival).class();
            (pictures::class(class), class.name(), String::new())
        }
    };
    let striker = position.duel().map_or(position.acting_seat(), |(striker, _)| striker);
    let verdict = match event {
        Some(Event::Struck { dice: [one, other], hit, .. }) => {
            format!("{one} and {other}: {}", if hit { "a hit!" } else { "a miss" })
        }
        Some(Event::Killed { .. }) => "Slain!".to_owned(),
        _ if is_paying_for_it(position) => {
            if position.duel().is_some() { "Hit!" } else { "Missed" }.to_owned()
        }
        _ => words::capital(words::odds(attack)),
    };
    format!(
        "<button class=foe data-foe>{}<span><strong>{name}</strong> <b>{verdict}</b> <small>{}</small></span></button>{numbers}",
        pictures::art(icon),
        words::why(attack, position.player(striker).class())
    )
}

/// Whether the blow has fallen, and its loser is at the losing table.
fn is_paying_for_it(position: &Position) -> bool {
    matches!(position.prompt(), Prompt::Roll(Roll::Losing) | Prompt::Drop)
}

/// Each row that can come up, with its totals and its chance.
pub fn losing_table(table: LosingTable, rolled: Option<Row>) -> String {
    let mut markup = String::from("<ul class=losing>");
    for row in Row::ALL {
        let (mut totals, mut effect) = (String::new(), String::new());
        for total in 2..13 {
            let loss = table.loss(total);
            if loss.row == row {
                let _ = write!(totals, "{}{total}", if totals.is_empty() { "" } else { ", " });
                effect = words::loss(loss);
            }
        }
        if !totals.is_empty() {
            let mark = if rolled == Some(row) { " class=marked" } else { "" };
            let percent = (table.ways(|loss| loss.row == row) * 100 + 18) / 36;
            let _ =
                write!(markup, "<li{mark}><b>{totals}</b> <span>{effect}</span> <i>{percent}%</i>");
        }
    }
    markup + "</ul>"
}
