//! Each reader's result: in words at the head of the review, and in figures at its foot.

use leptos::prelude::*;

use super::debrief::{Debrief, Points};
use crate::text::t;
use crate::widgets::{Art, Picture};

#[component]
pub fn Headlines(debriefs: Vec<Debrief>, is_partial: bool) -> impl IntoView {
    let headlines = debriefs.into_iter().map(|Debrief { token, why, play, .. }| {
        view! { <li><Art of=Picture::Token(token, None) /><p><strong>{why}</strong> " " {play}</p></li> }
    });
    view! {
        <section class="parchment headlines">
            <ul>{headlines.collect_view()}</ul>
            {is_partial.then(|| view! { <p><small>{t!("review-partial")}</small></p> })}
        </section>
    }
}

fn signed(points: i32) -> String {
    match points {
        ..0 => t!("review-minus", points = points.unsigned_abs()),
        0 => t!("number", number = 0u32),
        _ => t!("review-plus", points = points.unsigned_abs()),
    }
}

#[component]
pub fn Accounts(debriefs: Vec<Debrief>) -> impl IntoView {
    let percent = |points: i32| t!("percent", number = points.unsigned_abs());
    let change = |points: i32| {
        view! { <td class:gain={points > 0} class:loss={points < 0}>{signed(points)}</td> }
    };
    let rows = debriefs.into_iter().map(|Debrief { token, name, points, .. }| {
        let Points { start, luck, mistakes, rest, result } = points;
        view! {
            <tr>
                <th scope="row"><Art of=Picture::Token(token, None) /> <bdi>{name}</bdi></th>
                <td>{percent(start)}</td>
                {[luck, mistakes, rest].map(change)}
                <td>{percent(result)}</td>
            </tr>
        }
    });
    let headings = [
        t!("review-player"),
        t!("review-start"),
        t!("review-luck"),
        t!("review-mistakes"),
        t!("review-rest"),
        t!("review-result"),
    ];
    view! {
        <section class="parchment accounts">
            <h2>{t!("review-accounts")}</h2>
            <table>
                <thead><tr>{headings.map(|it| view! { <th scope="col">{it}</th> })}</tr></thead>
                <tbody>{rows.collect_view()}</tbody>
            </table>
            <p><small>{t!("review-accounts-help")}</small></p>
        </section>
    }
}
