//! Where a moment of the review took place, and its card.

use dungeon_engine::Record;
use dungeon_engine::crawl::{Card, Crawl, Event, Foe, Prompt, Roll, Step};
use dungeon_engine::review::{Judge, Moment};
use leptos::prelude::*;

use super::cards::{CardFace, PlayingCard};
use super::pictures;
use super::text::{names, places, standing};
use crate::play::Setting;
use crate::text::{self, t};
use crate::widgets::Art;

/// It reads only events and what is face up, so it shows no secret.
pub fn setting(record: &Record<Crawl>, moment: &Moment<Step>) -> Setting {
    let (game, before, seat) = (record.game(), record.position_after(moment.from), moment.seat);
    let (is_choice, here) = (moment.better.is_some(), before.player(seat).at());
    let (mut position, mut events) = (before, Vec::new());
    // A choice is shown with the card that it led to, later in its turn.
    for index in moment.from..if is_choice { record.steps().len() } else { moment.to } {
        record.replay_step(index, &mut position, &mut events);
        if events.iter().any(|event| Crawl::turn_begun(event).is_some()) {
            break;
        }
    }
    let lair = |at, card, odds: Option<String>| {
        let remark =
            is_choice.then(|| t!("review-card-there", card = names::card(game.deck(), card)));
        (at, CardFace::of_card(game.deck(), card, game.map().level(at)), remark.or(odds))
    };
    let rival = |rival| {
        let name = text::name(&record.party_at(moment.from).player(rival).name);
        let role = standing::role(game, rival);
        CardFace::of_rival(name, role.name, role.emblem)
    };
    let exhibit = events.iter().find_map(|event| match *event {
        Event::Met { at, monster, .. } => Some(lair(at, Card::Monster(monster), None)),
        Event::Trapped { at, trap, .. } => Some(lair(at, Card::Trap(trap), None)),
        Event::Struck { attack, .. } => {
            let odds = (!is_choice).then(|| t!("review-odds", percent = attack.percent()));
            Some(match attack.foe {
                Foe::Monster(it) => lair(before.focus().unwrap_or(here), Card::Monster(it), odds),
                Foe::Rival(it) => (here, rival(it), odds),
            })
        }
        Event::Found { at, prize, .. } if !is_choice => {
            let usual = t!(
                "review-usual-prize",
                gold = game.average_prize(&before, at).next_multiple_of(10)
            );
            Some((at, CardFace::of_prize(game.deck(), prize), Some(usual)))
        }
        Event::Lost { .. } => match before.duel() {
            Some((striker, _)) => Some((here, rival(striker), None)),
            None => game.pursuer(&before).map(|_| (here, CardFace::of_pursuer(), None)),
        },
        _ => None,
    });
    let icon = match before.prompt() {
        Prompt::Roll(Roll::Door) => pictures::DOOR,
        _ => pictures::WALK,
    };
    let (at, card, remark) = match exhibit {
        Some((at, face, remark)) => {
            (at, (move || view! { <PlayingCard face=face.clone() /> }).into(), remark)
        }
        None => (here, (move || view! { <Art of=icon /> }).into(), None),
    };
    Setting { place: places::with_level(game.map(), at), card, remark }
}
