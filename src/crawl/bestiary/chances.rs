//! How likely each class is to beat one monster.

use dungeon_engine::crawl::{Class, Column, MonsterCard, Weapon};
use leptos::prelude::*;

use crate::crawl::pictures;
use crate::crawl::text::names;
use crate::text::{percent, t};
use crate::widgets::Art;

/// A first blow by hand, and each spell that has a number of its own.
#[component]
pub fn Chances(card: Memo<MonsterCard>) -> impl IntoView {
    let by_hand = Class::ALL.map(|it| (pictures::class(it), names::class(it), it, Weapon::Hand));
    let spells = [(Column::FireBall, Weapon::FireBall), (Column::Lightning, Weapon::Lightning)]
        .map(|(it, spell)| (pictures::column(it), names::column(it), Class::Wizard, spell));
    let rows = by_hand.into_iter().chain(spells).map(|(icon, name, class, weapon)| {
        let chance = Memo::new(move |_| card.read().first_attack(class.traits(), weapon).chance());
        view! {
            <li style=("--chance", move || chance.get().to_string())>
                <Art of=icon />
                <span>{name.worded()}</span>
                " "
                <b>{move || percent(chance.get())}</b>
            </li>
        }
    });
    view! {
        <figure class="chances-against">
            <figcaption>{t!("bestiary-chances")}</figcaption>
            <ul>{rows.collect_view()}</ul>
        </figure>
    }
}
