//! Setup addresses, which let one player send another a table.

use dungeon_engine::Skill;

use super::{BoardPlan, Plan, Spec, speed};
use crate::catalogue::GAMES;
use crate::route::{self, excerpt};
use crate::widgets::list;

/// Who may sit in a seat. A game whose bots are all alike has only the first two.
pub const OCCUPANTS: [(&str, Option<Skill>); 5] = [
    ("human", None),
    ("bot", Some(Skill::Normal)),
    ("easy", Some(Skill::Easy)),
    ("normal", Some(Skill::Normal)),
    ("hard", Some(Skill::Hard)),
];

/// The plan that a query describes, and a sentence for each part that had to be left as usual.
pub fn read(spec: &Spec, query: &str) -> (Plan, Vec<String>) {
    let mut plan = Plan::usual(spec);
    let parameters = route::parameters(query);
    let problems =
        parameters.iter().filter_map(|(name, value)| apply(spec, &mut plan, name, value).err());
    let problems = problems.collect();
    if plan.board == BoardPlan::Standard && plan.size != spec.standard_size {
        plan.board = BoardPlan::Generated(1);
    }
    (plan, problems)
}

fn apply(spec: &Spec, plan: &mut Plan, name: &str, value: &str) -> Result<(), String> {
    let unknown = |words: &[&str]| expected(name, value, words);
    match name {
        "seats" => *plan = seated(spec, plan, value)?,
        "dice" if value == "own" => plan.own_dice = true,
        "dice" => return Err(unknown(&["own"])),
        "speed" => plan.speed = speed::named(value).ok_or_else(|| unknown(&speed::WORDS))?,
        "seed" => plan.seed = Some(value.parse().map_err(|_| unknown(&[WHOLE_NUMBER]))?),
        "board" if value == "standard" => plan.board = BoardPlan::Standard,
        "board" => {
            let number = value.parse().map_err(|_| unknown(&["standard", WHOLE_NUMBER]))?;
            plan.board = BoardPlan::Generated(number);
        }
        "layout" => plan.board = BoardPlan::Layout(value.to_owned()),
        "size" => {
            let words: Vec<&str> = spec.sizes.iter().map(|(word, _)| *word).collect();
            plan.size =
                words.iter().position(|word| *word == value).ok_or_else(|| unknown(&words))?;
        }
        // The other game's rules are accepted and have no effect.
        _ if GAMES.iter().flat_map(|game| game.spec.rules).any(|rule| rule.word == name) => {
            if value != "on" && value != "off" {
                return Err(unknown(&["on", "off"]));
            }
            if let Some(index) = spec.rules.iter().position(|rule| rule.word == name) {
                plan.rules[index] = value == "on";
            }
        }
        _ => return Err(format!("There is no setting called “{}”.", excerpt(name))),
    }
    Ok(())
}

const WHOLE_NUMBER: &str = "a whole number of up to 19 digits";

fn expected(what: &str, found: &str, words: &[&str]) -> String {
    let words: Vec<String> = words.iter().map(|word| word.to_ascii_lowercase()).collect();
    format!("For {what}, “{}” should be {}.", excerpt(found), list(&words, "or"))
}

fn seated(spec: &Spec, plan: &Plan, value: &str) -> Result<Plan, String> {
    let count = if value.is_empty() { 0 } else { value.split(',').count() };
    if !spec.seats.contains(&count) {
        let (title, fewest, most) = (spec.title, spec.seats.start(), spec.seats.end());
        return Err(format!(
            "{title} has {fewest} to {most} seats, and the address asks for {count}."
        ));
    }
    let occupants = &OCCUPANTS[..if spec.has_skills { 5 } else { 2 }];
    let mut plan = Plan { seats: Vec::new(), ..plan.clone() };
    for (index, seat) in value.split(',').enumerate() {
        let (class, occupant) = match &spec.classes {
            None => (0, seat),
            Some(_) => class_and_occupant(spec, seat)?,
        };
        let Some(&(_, bot)) = occupants.iter().find(|(word, _)| *word == occupant) else {
            let words: Vec<&str> = occupants.iter().map(|(word, _)| *word).collect();
            return Err(expected("seats", occupant, &words));
        };
        plan.add_seat(bot);
        plan.seats[index].class = class;
    }
    Ok(plan)
}

fn class_and_occupant<'a>(spec: &Spec, seat: &'a str) -> Result<(usize, &'a str), String> {
    let (class, occupant) = seat.split_once(':').ok_or_else(|| {
        expected("seats", seat, &["a class, a colon and a player, as in elf:human"])
    })?;
    let names = class_names(spec);
    let index = names.iter().position(|name| name.eq_ignore_ascii_case(class));
    Ok((index.ok_or_else(|| expected("seats", class, &names))?, occupant))
}

fn class_names(spec: &Spec) -> Vec<&'static str> {
    let Some(classes) = &spec.classes else { return Vec::new() };
    (0..classes.count).map(|class| (classes.name_and_emblem)(class).0).collect()
}

/// The query that [`read`] turns back into this plan, but for its names and tokens.
pub fn write(spec: &Spec, plan: &Plan) -> String {
    let names = class_names(spec);
    let seats: Vec<String> = plan
        .seats
        .iter()
        .map(|seat| {
            let occupant =
                OCCUPANTS.iter().find(|(_, bot)| *bot == seat.bot).map_or("bot", |o| o.0);
            match names.get(seat.class) {
                Some(class) => format!("{}:{occupant}", class.to_ascii_lowercase()),
                None => occupant.to_owned(),
            }
        })
        .collect();
    let mut query = format!("seats={}&speed={}", seats.join(","), speed::speed_name(plan.speed));
    if plan.own_dice {
        query += "&dice=own";
    }
    if let Some(seed) = plan.seed {
        query += &format!("&seed={seed}");
    }
    match &plan.board {
        BoardPlan::Standard => {}
        BoardPlan::Generated(number) => {
            query += &format!("&board={number}&size={}", spec.sizes[plan.size].0)
        }
        BoardPlan::Layout(layout) => query += &format!("&layout={layout}"),
    }
    for (rule, &on) in spec.rules.iter().zip(&plan.rules).filter(|(rule, on)| rule.default != **on)
    {
        query += &format!("&{}={}", rule.word, if on { "on" } else { "off" });
    }
    query
}
