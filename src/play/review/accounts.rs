//! Each result, split into luck and choices.

use dungeon_engine::review::Account;
use dungeon_engine::{Party, Seat};
use leptos::prelude::*;

use crate::text::{self, t};
use crate::widgets::{Art, Picture};

/// An account in whole points. Luck takes up the rounding, so that they still add up.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Points {
    start: i32,
    luck: i32,
    choices: i32,
    rivals: i32,
    result: i32,
}

impl Points {
    fn new(figures: [f32; 3], won: bool) -> Self {
        let [start, choices, rivals] = figures.map(|chance| (100.0 * chance).round() as i32);
        let result = if won { 100 } else { 0 };
        Self { start, luck: result - start - choices - rivals, choices, rivals, result }
    }
}

fn signed(points: i32) -> String {
    match points {
        ..0 => t!("review-minus", points = points.unsigned_abs()),
        0 => t!("number", number = 0u32),
        _ => t!("review-plus", points = points.unsigned_abs()),
    }
}

fn summary(name: &str, points: Points) -> String {
    let (luck, cost) = (points.luck.unsigned_abs(), points.choices.unsigned_abs());
    let start = t!("percent", number = points.start.unsigned_abs());
    let luck = match points.luck {
        ..0 => t!("review-luck-took", points = luck),
        _ => t!("review-luck-gave", points = luck),
    };
    let outcome = t!("review-outcome", name = name, won = points.result > 0, start = start);
    let mut sentences = vec![outcome, luck, t!("review-choices-cost", points = cost)];
    if points.rivals > 0 {
        sentences.push(t!("review-rivals-gave", points = points.rivals.unsigned_abs()));
    }
    sentences.join(" ")
}

#[component]
pub fn Accounts(
    party: Party,
    accounts: Vec<Account>,
    winner: Option<Seat>,
    is_partial: bool,
) -> impl IntoView {
    let has_people = party.people() > 0;
    let is_sure = accounts.len() == 1 && accounts[0].start == 1.0 && winner.is_some();
    let (mut summaries, mut rows) = (Vec::new(), Vec::new());
    for ((seat, player), account) in (0..).map(Seat).zip(party.players).zip(accounts) {
        let won = winner == Some(seat);
        let points = Points::new([account.start, account.choices, account.rivals], won);
        if is_sure {
            summaries.push(t!("review-no-stakes"));
        } else if player.bot.is_none() || (!has_people && (won || winner.is_none())) {
            summaries.push(summary(&text::name(&player.name), points));
        }
        let percent = |points: i32| t!("percent", number = points.unsigned_abs());
        let change = |points: i32| {
            view! { <td class:gain={points > 0} class:loss={points < 0}>{signed(points)}</td> }
        };
        let Account { mistakes, decisions, .. } = account;
        let record = t!("review-record", mistakes = mistakes, choices = decisions);
        rows.push(view! {
            <tr>
                <th scope="row">
                    <Art of=Picture::Token(player.token, None) /> <bdi>{text::name(&player.name)}</bdi> " "
                    <small>{record}</small>
                </th>
                <td>{percent(points.start)}</td>
                {[points.luck, points.choices, points.rivals].map(change)}
                <td>{percent(points.result)}</td>
            </tr>
        });
    }
    let headings = [
        t!("review-player"),
        t!("review-start"),
        t!("review-luck"),
        t!("review-choices"),
        t!("review-rivals"),
        t!("review-result"),
    ];
    view! {
        <section class="parchment accounts">
            <h2>{t!("review-accounts")}</h2>
            {summaries.into_iter().map(|it| view! { <p>{it}</p> }).collect_view()}
            <table>
                <thead><tr>{headings.map(|it| view! { <th scope="col">{it}</th> })}</tr></thead>
                <tbody>{rows}</tbody>
            </table>
            <p><small>{t!("review-accounts-help")}</small></p>
            {is_partial.then(|| view! { <p><small>{t!("review-partial")}</small></p> })}
        </section>
    }
    .into_any()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_summary_names_every_part_of_the_sum() {
        assert_eq!(
            summary("Mia", Points::new([0.22, -0.02, 0.04], false)),
            "Mia began with a chance of 22%, and lost. Luck took away 24 points. \
             Choices cost 2 points. Rivals’ choices added 4 points."
        );
    }

    #[test]
    fn rounded_points_still_add_up_to_the_result() {
        let points = Points::new([0.254, -0.126, 0.044], true);
        assert_eq!(points, Points { start: 25, luck: 84, choices: -13, rivals: 4, result: 100 });
        assert_eq!(Points::new([0.254, -0.126, 0.044], false).luck, -16);
    }
}
