//! Every monster's numbers in one table, to be copied in from the magazine or the box.

use dungeon_engine::crawl::{Card, Column, Monster};
use leptos::prelude::*;

use super::editor::DialogFoot;
use super::fields::{ColumnHeads, Desk, Legend, NeedField};
use crate::crawl::pictures;
use crate::crawl::text::names;
use crate::text::t;
use crate::widgets::Art;

#[component]
pub fn NumberTable(desk: Desk, is_open: RwSignal<bool>) -> impl IntoView {
    let deck = desk.deck.get_untracked();
    // The article lists the numbers from the last of a card's to the first.
    let mut columns = Column::ALL;
    columns.reverse();
    let row = |monster: Monster| {
        let name = names::monster(&deck, monster).worded();
        let need = |column| {
            let label = t!("bestiary-cell", card = name.clone(), column = names::column(column));
            view! { <NeedField desk monster column label /> }
        };
        let needs = Vec::from(columns.map(need));
        view! {
            <li>
                <b><Art of=pictures::card(&deck, Card::Monster(monster)) /><bdi>{name}</bdi></b>
                <div class="six">{needs}</div>
            </li>
        }
    };
    let group = |title: String, belongs: fn(Monster) -> bool| {
        let rows: Vec<_> = deck.monsters().filter(|&it| belongs(it)).map(row).collect();
        (!rows.is_empty()).then(|| view! { <h3>{title}</h3><ul>{rows}</ul> })
    };
    let groups = vec![
        group(t!("bestiary-table.magazines"), |it| !it.is_added() && Card::Monster(it).is_new()),
        group(t!("bestiary-table.box"), |it| !it.is_added() && !Card::Monster(it).is_new()),
        group(t!("bestiary-table.added"), |it| it.is_added()),
    ];
    view! {
        <div class="number-table">
            <p>{t!("bestiary-intro")}</p>
            <p>{t!("bestiary-table.detail")} " " {t!("bestiary-needs.detail")}</p>
            <Legend />
            <ColumnHeads columns />
            {groups}
        </div>
        <DialogFoot desk is_open />
    }
}
