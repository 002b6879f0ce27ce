//! Print and play: a board on one page, and its rules, tokens and dice on a second.

use crate::prelude::*;
use dungeon_art::race::print::{Ink, sheets};
use dungeon_engine::race::Board;

use super::board;
use super::guide::{TOPICS, Topic};
use crate::widgets::{Art, Choice, Sheet};

pub fn page(query: &str) -> AnyView {
    let board = board::from_query(query).unwrap_or_else(Board::standard);
    let ink = RwSignal::new(0);
    let pages = Memo::new(move |_| sheets(&board, [Ink::Colour, Ink::Outline][ink.get()]));
    let rule = |topic: Topic| {
        let [title, rule, ruling] = topic.words();
        view! { <li><b>{title}". "</b>{rule}" "<i>{ruling}</i></li> }
    };
    view! {
        <Sheet title="Print and play" class="print">
            <section class="parchment">
                <p>
                    "Two pages, on A4 or Letter. Cut out the tokens and dice, fold them on the \
                     dashed lines, and glue the tabs. Thick paper works best."
                </p>
                <Choice
                    label="Ink"
                    options=vec!["Colour", "Outline"]
                    chosen=ink.into()
                    choose=move |index| ink.set(index)
                />
                <button class="primary" on:click=|_| _ = window().print()>
                    <Art of=icon!("scissors") />
                    "Print"
                </button>
            </section>
            <div class="paper" inner_html=move || pages.get().board></div>
            <div class="paper">
                <h2>"How to play"</h2>
                <ol>{TOPICS.into_iter().map(rule).collect::<Vec<_>>()}</ol>
                <p>"Dungeon Race was designed by Peter Vodden. The board, and the rulings in italics, are ours."</p>
                <div inner_html=move || pages.get().cut_outs></div>
            </div>
        </Sheet>
    }
}
