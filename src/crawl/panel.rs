//! What lies between the map and the log: the coach, the fight, and the longer choices.

use dungeon_engine::crawl::{Crawl, Step};
use dungeon_engine::{Occasion, Seat};
use web_sys::{Element, MouseEvent};

use super::{choosers, encounter, lesson, notes, offers, pictures};
use crate::play::Scene;
use crate::prelude::*;

pub fn panel(scene: Scene<Crawl>) -> AnyView {
    let stage = scene.stage;
    let is_lesson = stage.occasion() == Occasion::Lesson;
    let coach = move || is_lesson.then(|| lesson::coaching(&scene.game(), &scene.position.get()));
    let fight = move || {
        let position = scene.position.get();
        let is_bot = stage.party.with_value(|party| !party.is_person(position.acting_seat()));
        encounter::markup(&scene.game(), &position, scene.event.get(), is_bot)
    };
    let cover = move || {
        let art = pictures::art(pictures::CRYSTAL_BALL);
        has_looks(scene).then(|| format!("<button data-private>{art}Uncover your look</button>"))
    };
    view! {
        <div class="crawl-panel" on:click=move |click| answer(scene, &click)>
            <div role="status" inner_html=coach></div>
            <div inner_html=fight></div>
            <div inner_html=move || choosers::steppers(scene)></div>
            <div class="extras">
                <div inner_html=cover></div>
                <div inner_html=move || choosers::markup(scene)></div>
            </div>
        </div>
    }
}

/// The value of an attribute on what was clicked, or on what holds it.
pub fn data(click: &MouseEvent, name: &str) -> Option<String> {
    event_target::<Element>(click).closest(&["[", name, "]"].concat()).ok()??.get_attribute(name)
}

/// Whose doors and looks are shown: the person in play, or else the one who played last.
pub fn viewer(scene: Scene<Crawl>) -> Seat {
    let acting = scene.position.with_untracked(|position| position.acting_seat());
    scene.stage.party.with_value(|party| {
        let seats = party.players.len() as u8;
        let mut earlier = (0..seats).map(|back| Seat((acting.0 + seats - back) % seats));
        earlier.find(|&seat| party.is_person(seat)).unwrap_or(acting)
    })
}

/// Whether a person who is choosing now has looked at cards in private.
fn has_looks(scene: Scene<Crawl>) -> bool {
    let is_choosing = scene.choices.with(|choices| !choices.is_empty());
    let position = scene.position.get_untracked();
    is_choosing && !notes::looks(&scene.game(), &position, position.acting_seat()).is_empty()
}

pub fn uncover(scene: Scene<Crawl>) {
    if has_looks(scene) {
        let position = scene.position.get_untracked();
        scene.stage.explain(notes::private(&scene.game(), &position, position.acting_seat()));
    }
}

fn answer(scene: Scene<Crawl>, click: &MouseEvent) {
    let (stage, game, position) = (scene.stage, scene.game(), scene.position.get_untracked());
    if let Some(action) = data(click, "data-action") {
        stage.press(&action, click);
    } else if data(click, "data-private").is_some() {
        uncover(scene);
    } else if data(click, "data-foe").is_some() {
        stage.explain(match position.duel() {
            Some((_, victim)) => stage.describe(victim),
            None => {
                let seat = position.acting_seat();
                let lair = position.focus().filter(|&lair| position.has_monster(lair));
                notes::space(&game, &position, seat, lair.unwrap_or(position.player(seat).at()))
            }
        });
    } else if let Some(button) = data(click, "data-mix") {
        let step = Step::Equip(choosers::adjust_mix(scene, &button));
        let offer = stage.party.with_value(|party| offers::offer(&game, &position, party, step));
        stage.prompt.update(|prompt| prompt.offers = vec![offer]);
    }
}
