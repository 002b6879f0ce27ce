//! Print and play: a board on one page, and its rules, tokens and dice on a second.

use dungeon_art::race::print::{self, Caption, Captioned};
use dungeon_art::{Ink, token};
use dungeon_engine::race::Board;
use leptos::prelude::*;

use super::layout::board_in;
use super::text::rules::Rule;
use crate::route::Param;
use crate::text::t;
use crate::widgets::{PrintControls, Sheet};

#[component]
pub fn PrintAndPlay(layout: Param<Board>) -> impl IntoView {
    let board = StoredValue::new(board_in(layout).unwrap_or_else(Board::standard));
    let ink = RwSignal::new(Ink::Colour);
    let picture = move |draw: fn(&Board, Ink) -> print::Sheet, label: String| move || view! { <Printed sheet=draw(&board.read_value(), ink.get()) label=label.clone() /> };
    let line = |rule: Rule| {
        let title = t!("print-rule-title", title = rule.title());
        view! { <li><b>{title}</b> " " {rule.text().worded()} " " <i>{rule.ruling()}</i></li> }
    };
    view! {
        <Sheet title=t!("print-title") class="print">
            <section class="parchment">
                <p>{t!("print-intro")}</p>
                <PrintControls ink />
            </section>
            <div class="paper">{picture(print::board_sheet, t!("race-board"))}</div>
            <div class="paper">
                <h2>{t!("race-guide-title")}</h2>
                <ol>{Rule::IN_ORDER.into_iter().map(line).collect_view()}</ol>
                <p>{t!("print-credit")}</p>
                {picture(print::cut_outs, t!("print-cut-outs"))}
                <p class="assembly">{t!("print-assembly")}</p>
            </div>
        </Sheet>
    }
}

/// One of the art crate's sheets, with its captions worded.
#[component]
fn Printed(sheet: print::Sheet, label: String) -> impl IntoView {
    let caption = |Caption { subject, transform, size }| {
        view! { <text transform=transform font-size=size>{words_for(subject)}</text> }
    };
    view! {
        <svg role="img" aria-label=label viewBox=sheet.view_box>
            <g inner_html=sheet.markup></g>
            {sheet.captions.into_iter().map(caption).collect_view()}
        </svg>
    }
}

fn words_for(subject: Captioned) -> String {
    match subject {
        Captioned::Game => t!("site-name"),
        Captioned::NumberedDie => t!("race-die-numbered"),
        Captioned::PitDie => t!("race-die-pit"),
        Captioned::DoorDie => t!("race-die-door"),
        Captioned::Token(token) => t!(format!("colour-{}", token::colour_name(token))),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_die_and_token_is_named() {
        let captions = print::cut_outs(&Board::standard(), Ink::Colour).captions;
        let mut words: Vec<_> = captions.iter().map(|caption| words_for(caption.subject)).collect();
        words.dedup();
        assert_eq!(
            words,
            ["Numbered die", "Pit Dice", "Door Dice", "red", "green", "blue", "yellow"]
        );
    }
}
