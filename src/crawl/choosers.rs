//! Choices with too many answers for a row of buttons: a mix, a prize, a far target.

use std::fmt::Write;

use dungeon_engine::crawl::{Crawl, Step, Supply};

use super::topics::Rule;
use super::{offers, pictures};
use crate::play::Scene;
use crate::prelude::*;

pub fn markup(scene: Scene<Crawl>) -> String {
    let (game, position) = (scene.game(), scene.position.get_untracked());
    let (choices, hinted) = (scene.choices.get(), scene.stage.hinted.get());
    let [mut mixes, mut prizes, mut chambers, mut rooms] = <[String; 4]>::default();
    scene.stage.prompt.track();
    let chosen = chosen_mix(scene);
    for step in choices {
        let list = match step {
            Step::Equip(mix) if mix != chosen => &mut mixes,
            Step::Drop(_) => &mut prizes,
            Step::Teleport(_) => &mut chambers,
            Step::Gaze(_) => &mut rooms,
            _ => continue,
        };
        // These offers name no player, so they are safe as markup.
        let offer =
            scene.stage.party.with_value(|party| offers::offer(&game, &position, party, step));
        let art = match step {
            Step::Drop(prize) => pictures::art(pictures::prize(prize)),
            _ => String::new(),
        };
        let _ = write!(
            list,
            "<li><button data-action={} class='{}'>{art}<span>{} <small>{}</small></span></button>",
            offer.action,
            if offer.action == hinted { "hinted" } else { "" },
            offer.label,
            offer.detail
        );
    }
    let mut markup = String::new();
    if !prizes.is_empty() {
        markup = format!("<ul class=picks>{prizes}</ul>");
    }
    let folded = [
        ("", pictures::GOLD, "Every mix…", mixes),
        ("aiming teleport", icon!("teleport"), "Jump to…", chambers),
        ("aiming gaze", pictures::CRYSTAL_BALL, "Gaze into…", rooms),
    ];
    for (class, icon, title, list) in folded.iter().filter(|fold| !fold.3.is_empty()) {
        let art = pictures::art(*icon);
        let _ = write!(
            markup,
            "<details class='{class}'><summary class=button>{art}{title}</summary><ul class=picks>{list}</ul></details>"
        );
    }
    markup
}

fn kinds(scene: Scene<Crawl>) -> &'static [Supply] {
    scene.position.with_untracked(|now| now.player(now.acting_seat()).class().traits().supplies)
}

/// The mix that the main button would take.
fn chosen_mix(scene: Scene<Crawl>) -> [u8; 3] {
    let main =
        scene.stage.prompt.with_untracked(|prompt| prompt.offers.first()?.action.parse().ok());
    if let Some(Step::Equip(mix)) = main { mix } else { [0; 3] }
}

/// A row for each kind of supply, while a mix is being chosen.
pub fn steppers(scene: Scene<Crawl>) -> String {
    if !scene.choices.with(|choices| matches!(choices.first(), Some(Step::Equip(_)))) {
        return String::new();
    }
    let mut markup = String::from("<ul class='mix parchment'>");
    for (slot, (&supply, number)) in kinds(scene).iter().zip(chosen_mix(scene)).enumerate() {
        let rule = Rule::of_supply(supply);
        let _ = write!(
            markup,
            "<li>{}<span><b>{name}</b> <small>{}</small></span>\
             <button class=round data-mix=-{slot} aria-label='Less {name}'>−</button>\
             <output id=mix{slot} aria-label='{name}'>{number}</output>\
             <button class=round data-mix=+{slot} aria-label='More {name}'>+</button>",
            pictures::art(rule.icon),
            rule.text()[0],
            name = rule.title
        );
    }
    markup + "</ul>"
}

/// Obeys a stepper such as `+1`. More of one kind is less of the most plentiful other, and less
/// of it is more of the next.
pub fn adjust_mix(scene: Scene<Crawl>, button: &str) -> [u8; 3] {
    let (mut mix, kinds) = (chosen_mix(scene), kinds(scene).len());
    let slot = usize::from(button.as_bytes()[1] - b'0');
    let (next, previous) = ((slot + 1) % kinds, (slot + kinds - 1) % kinds);
    let (from, to) = match button.starts_with('+') {
        true => (if mix[next] > mix[previous] { next } else { previous }, slot),
        false => (slot, next),
    };
    if mix[from] > 0 {
        mix[from] -= 1;
        mix[to] += 1;
    }
    // Changed in place, so that the button keeps the keyboard's focus.
    for slot in [from, to] {
        if let Some(output) = document().get_element_by_id(&format!("mix{slot}")) {
            output.set_text_content(Some(&mix[slot].to_string()));
        }
    }
    mix
}
