//! The hall of fame.

use std::cmp::Reverse;
use std::collections::HashMap;

use dungeon_engine::crawl::Solo;
use leptos::prelude::*;

use crate::crawl::{HouseRule, class_name};
use crate::memory::fame::{self, Outing};
use crate::memory::solos::{self, Best, Challenge};
use crate::play::score_in_words;
use crate::route::Kind;
use crate::text::{self, list, t};
use crate::widgets::{Art, Sheet, game_title, icon};

/// The results of a player, or of a player in one class.
struct Tally {
    label: String,
    wins: u32,
    games: u32,
}

#[component]
pub fn Fame() -> impl IntoView {
    let (mut outings, mut bests) = (fame::outings(), solos::bests());
    let halls = Kind::ALL.map(|kind| {
        let outings = outings.extract_if(.., |it| it.kind == kind).collect();
        view! { <Hall kind outings /> }
    });
    let solos = Solo::ALL.map(|solo| {
        let bests = bests.extract_if(.., |it| it.challenge.solo == solo).collect();
        view! { <Bests solo bests /> }
    });
    view! { <Sheet title=t!("fame") class="fame">{halls}{solos}</Sheet> }
}

#[component]
fn Hall(kind: Kind, outings: Vec<Outing>) -> impl IntoView {
    let by_class = |outing: &Outing| {
        let class = outing.class.parse().map_or(outing.class.clone().into(), |it| class_name(&it));
        t!("fame-player-as-class", name = &outing.name, class = class)
    };
    let tables = match outings.is_empty() {
        true => view! { <p>{t!("fame-empty")}</p> }.into_any(),
        false => view! {
            <Tallies heading=t!("fame-player") rows=tally(&outings, |it| text::name(&it.name)) />
            {(kind == Kind::Crawl).then(|| {
                view! { <Tallies heading=t!("fame-class") rows=tally(&outings, by_class) /> }
            })}
        }
        .into_any(),
    };
    view! {
        <section class="parchment">
            <h2><Art of=icon!("trophy-cup") />{game_title(kind).worded()}</h2>
            {tables}
        </section>
    }
}

/// Personal bests at one way of playing alone, once anyone has tried it.
#[component]
fn Bests(solo: Solo, bests: Vec<Best>) -> impl IntoView {
    let (mut bests, unwon): (Vec<_>, Vec<_>) = bests.into_iter().partition(|it| it.score.is_some());
    bests.extend(unwon);
    let row = move |Best { name, challenge, score, wins, games }| {
        let who = t!("fame-player-as-class", name = &name, class = class_name(&challenge.class));
        view! {
            <tr>
                <th scope="row">{who} " " <small>{terms(&challenge)}</small></th>
                <td>{score.map_or(t!("fame-no-best"), |score| score_in_words(solo, score))}</td>
                <td>{t!("fame-wins-of", wins = wins, games = games)}</td>
            </tr>
        }
    };
    let (rule, rows) = (HouseRule::of_solo(solo).rule(), (!bests.is_empty()).then_some(bests)?);
    Some(view! {
        <section class="parchment bests">
            <h2><Art of=rule.icon />{rule.title.worded()}</h2>
            <table>
                <thead><tr><th>{t!("fame-class")}</th><th>{t!("fame-best")}</th><th>{t!("fame-wins")}</th></tr></thead>
                <tbody>{rows.into_iter().map(row).collect_view()}</tbody>
            </table>
        </section>
    })
}

/// What sets a challenge apart from others of its class.
fn terms(challenge: &Challenge) -> String {
    let gold = challenge.class.target.map(|gold| t!("card-gold", gold = gold));
    let rules = [
        (challenge.is_quick, "fame-terms.quick"),
        (challenge.move_by_die, "fame-terms.die"),
        (challenge.no_race_home, "fame-terms.home"),
        (challenge.class.traits.has_safe_hold() && !challenge.has_safe_hold, "fame-terms.hold"),
    ];
    let rules = rules.into_iter().filter(|(holds, _)| *holds).map(|(_, id)| t!(id));
    list(&gold.into_iter().chain(rules).collect::<Vec<_>>())
}

/// Totals for each distinct label, whatever its capitals, from the most wins down.
fn tally(outings: &[Outing], label: fn(&Outing) -> String) -> Vec<Tally> {
    let mut rows: Vec<Tally> = Vec::new();
    // A label is slow to word, so each name and class is given its row only once.
    let (mut by_outing, mut by_label) = (HashMap::new(), HashMap::new());
    for outing in outings {
        let place = *by_outing.entry((outing.name.as_str(), &outing.class)).or_insert_with(|| {
            let label = label(outing);
            *by_label.entry(label.to_lowercase()).or_insert_with(|| {
                rows.push(Tally { label, wins: 0, games: 0 });
                rows.len() - 1
            })
        });
        rows[place].wins += u32::from(outing.won);
        rows[place].games += 1;
    }
    rows.sort_by_key(|row| Reverse(row.wins));
    rows
}

#[component]
fn Tallies(heading: String, rows: Vec<Tally>) -> impl IntoView {
    let row = |Tally { label, wins, games }| {
        view! {
            <tr>
                <th scope="row">{label}</th>
                <td>{t!("number", number = wins)}</td>
                <td>{t!("number", number = games)}</td>
            </tr>
        }
    };
    view! {
        <table>
            <thead><tr><th>{heading}</th><th>{t!("fame-wins")}</th><th>{t!("fame-games")}</th></tr></thead>
            <tbody>{rows.into_iter().map(row).collect_view()}</tbody>
        </table>
    }
}
