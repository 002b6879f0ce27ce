//! The printed tables.

use dungeon_engine::crawl::{Column, Losses, Row};
use leptos::prelude::*;

use crate::crawl::pictures;
use crate::crawl::text::{names, odds};
use crate::text::{percent, t};
use crate::widgets::Art;

/// A monster's six numbers, with the one in use marked.
#[component]
pub fn Numbers(needs: [u8; 6], used: Option<Column>) -> impl IntoView {
    let number = |column: Column| {
        view! {
            <div class:marked=used == Some(column)>
                <dt><Art of=pictures::column(column) /><span>{names::column(column).worded()}</span></dt>
                <dd>{names::need(needs[column as usize])}</dd>
            </div>
        }
    };
    view! { <dl class="numbers">{Column::ALL.into_iter().map(number).collect_view()}</dl> }
}

/// Each row of a losing table that can come up, with its totals and its chance.
#[component]
pub fn LosingRows(table: Losses, rolled: Option<Row>) -> impl IntoView {
    let row = |row| {
        let totals: Vec<u8> = (2..=12).filter(|&total| table.loss(total).row == row).collect();
        let effect = odds::loss(table.loss(*totals.last()?));
        let totals: Vec<_> = totals.iter().map(u8::to_string).collect();
        let chance = table.ways(|loss| loss.row == row) as f32 / 36.0;
        Some(view! {
            <li class:marked=rolled == Some(row)>
                <b>{totals.join(", ")}</b> " " <span>{effect}</span> " " <i>{percent(chance)}</i>
            </li>
        })
    };
    view! { <ul class="losing">{Row::ALL.into_iter().filter_map(row).collect_view()}</ul> }
}

/// What each striker needs against each rival.
#[component]
pub fn AmbushTable() -> impl IntoView {
    let rivals = [Column::Elf, Column::Hero, Column::Superhero, Column::Wizard];
    let name = |column| names::column(column).worded();
    let row = move |striker: Column| {
        let need = |rival| view! { <td>{striker.ambush_need(rival).to_string()}</td> };
        view! { <tr><th scope="row">{name(striker)}</th>{Vec::from(rivals.map(need))}</tr> }
    };
    let heading = |rival| view! { <th scope="col">{name(rival)}</th> };
    view! {
        <table class="ambushes">
            <tr><th scope="col">{t!("crawl-guide-ambush.striker")}</th>{Vec::from(rivals.map(heading))}</tr>
            {Column::ALL.into_iter().map(row).collect_view()}
        </table>
    }
}
