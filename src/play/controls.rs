//! The sentence that says what to do, and the buttons under it.

use crate::prelude::*;
use dungeon_art::dice::Face;
use dungeon_engine::{Actor, Occasion, Record};

use super::dice::Dice;
use super::stage::State;
use super::{Offer, Presenter, Prompt, Stage};
use crate::browser::focus;
use crate::widgets::Art;

/// The action that rolls a die. The engine knows only the face that comes up.
pub const ROLL: &str = "roll";
pub const MAIN_BUTTON: &str = ".main-button:not([hidden]), .faces button";

/// What a person is asked, and the steps that they choose from unless it is a die.
pub fn question<G: Presenter>(record: &Record<G>) -> (Prompt, Vec<G::Step>) {
    let mut prompt = record.game().prompt(record.position(), record.party());
    let mut steps = Vec::new();
    record.game().legal_steps(record.position(), &mut steps);
    if matches!(record.actor(), Actor::Die(_)) {
        prompt.offers = if record.party().own_dice {
            prompt.sentence.push_str(" Tap what your die shows.");
            let offer = |step| G::face(step).map(|face| Offer::new(step, &face_name(face), face));
            steps.iter().copied().filter_map(offer).collect()
        } else {
            vec![Offer::new(ROLL, "Roll", icon!("rolling-dices"))]
        };
        steps.clear();
        prompt.asks_for_face = record.party().own_dice;
    }
    (prompt, steps)
}

pub fn face_name(face: Face) -> String {
    match face {
        Face::Pips(pips) => pips.to_string(),
        Face::Stone => "Stone".to_owned(),
        Face::Pit => "Pit".to_owned(),
        Face::Closed => "Closed".to_owned(),
        Face::Open => "Open".to_owned(),
    }
}

#[component]
pub fn Controls(stage: Stage) -> AnyView {
    let state = Memo::new(move |_| stage.status.get().state);
    let is_lesson = stage.occasion() == Occasion::Lesson;
    let asks_for_face = move || stage.prompt.with(|prompt| prompt.asks_for_face);
    let sentence = move || {
        let status = stage.status.get();
        match (status.state, status.winner) {
            (State::Waiting, _) => stage.prompt.with(|prompt| prompt.sentence.clone()),
            (_, Some(_)) => super::ending::verdict(stage),
            _ => format!("{} is playing…", stage.name(status.turn)),
        }
    };
    // The main button is never replaced, so it keeps the keyboard's focus from turn to turn.
    let main = Memo::new(move |_| match state.get() {
        State::Busy => Offer::new("", "Skip ahead", icon!("fast-forward-button")),
        State::Over if is_lesson => Offer::new("", "Play a real game", icon!("play-button")),
        State::Over => Offer::new("", "Rematch", icon!("cycle")),
        State::Waiting if asks_for_face() => Offer::default(),
        State::Waiting => stage.prompt.with(|p| p.offers.first().cloned().unwrap_or_default()),
    });
    let press_main = move |click: web_sys::MouseEvent| match state.get_untracked() {
        State::Busy => stage.request(|game| game.hurry()),
        // The second half of a double click on the last roll must not leave the winner's screen.
        State::Over if click.detail() > 1 => {}
        State::Over => stage.request(|game| game.rematch()),
        State::Waiting => stage.press(&main.get_untracked().action, &click),
    };
    let others = move || {
        let offers = stage.prompt.with(|prompt| prompt.offers.clone());
        let others = offers.into_iter().skip(usize::from(!asks_for_face()));
        others.map(|offer| view! { <OfferButton stage offer /> }).collect::<Vec<_>>()
    };
    effect(move || {
        stage.prompt.track();
        focus::rescue(MAIN_BUTTON);
    });

    view! {
        <section class="controls" aria-label="Your move">
            <div class="say">
                <Dice stage />
                // The log speaks for busy turns, so only questions and the result are announced.
                <p aria-hidden="true">{sentence}</p>
                <p class="spoken" role="status">
                    {move || (state.get() != State::Busy).then(sentence)}
                </p>
            </div>
            <div class="offers" class:faces=asks_for_face>{others}</div>
            <button
                class="main-button"
                class:primary=move || state.get() != State::Busy
                class:hinted=move || is_hinted(stage, &main.get().action)
                hidden=move || main.get().label.is_empty()
                data-action=move || Some(main.get().action).filter(|action| !action.is_empty() && !main.get().is_shortcut)
                on:click=press_main
            >
                {move || face_of(main.get())}
            </button>
        </section>
    }
}

/// A button that takes one step.
#[component]
pub fn OfferButton(stage: Stage, offer: Offer) -> AnyView {
    let action = StoredValue::new(offer.action.clone());
    view! {
        <button
            data-action=action.get_value()
            class:hinted=move || is_hinted(stage, &action.get_value())
            on:click=move |click| stage.press(&action.get_value(), &click)
        >
            {face_of(offer)}
        </button>
    }
}

fn is_hinted(stage: Stage, action: &str) -> bool {
    stage.hinted.with(|hinted| !hinted.is_empty() && hinted == action)
}

fn face_of(offer: Offer) -> AnyView {
    view! {
        <Art of=offer.picture />
        <span>{offer.label} " " <small>{offer.detail}</small></span>
    }
}
