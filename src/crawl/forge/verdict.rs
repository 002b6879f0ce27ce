//! How a trial is going, and what it has found.

use dungeon_engine::crawl::{FairSearch, Fairness};
use leptos::prelude::*;

use super::trial::ClassTrial;
use crate::crawl::text::classes;
use crate::text::{percent, t, tenths};
use crate::workbench::TrialStage;

/// `is_amended` is whether its games are played with other cards than the standard ones.
#[component]
pub fn Verdict(trial: ClassTrial, is_amended: bool) -> impl IntoView {
    let stage = trial.stage;
    let finding = Memo::new(move |_| trial.finding());
    let lines = Memo::new(move |_| match (finding.get(), stage.get()) {
        (_, TrialStage::Failed) => (t!("forge-failed"), t!("forge-failed.detail")),
        (Some(found), _) => told(found, is_amended),
        (None, TrialStage::Playing) => (t!("forge-playing"), t!("forge-idle.detail")),
        (None, _) => (t!("forge-idle"), t!("forge-idle.detail")),
    });
    let fair =
        move || Some(finding.get().filter(|it| it.unfair_share.is_none())?.target.to_string());
    // The figure changes many times a second, so only the last is spoken.
    let spoken = move || match stage.get() {
        TrialStage::Idle => None,
        TrialStage::Playing => Some(t!("forge-playing")),
        TrialStage::Ended | TrialStage::Failed => {
            Some(lines.with(|(head, rest)| format!("{head} {rest}")))
        }
    };
    view! {
        <p hidden=!is_amended><small>{t!("forge-with-deck")}</small></p>
        <div class="finding" data-trial=move || stage.get().to_string() data-fair=fair>
            <p><b>{move || lines.get().0}</b> " " <small>{move || lines.get().1}</small></p>
            <progress
                hidden=move || stage.get() != TrialStage::Playing
                aria-label=t!("forge-playing")
                max=FairSearch::ENOUGH
                value=move || trial.games()
            ></progress>
        </div>
        <p class="spoken" role="status">{spoken}</p>
    }
}

/// A finding in a few words, and then its grounds.
fn told(found: Fairness, is_amended: bool) -> (String, String) {
    let Fairness { games, target, gold_margin, share_margin, levels, .. } = found;
    match found.unfair_share {
        Some(share) => (
            t!("forge-unfair"),
            t!("forge-unfair.detail", gold = target, share = percent(share), games = games),
        ),
        None => {
            let points = tenths(100.0 * share_margin);
            let grounds = t!("forge-fair.detail", points = points, games = games);
            let head = t!("forge-fair", gold = target, margin = gold_margin);
            // With other cards the class does not take these levels, and its card has its own.
            (head, if is_amended { grounds } else { [grounds, classes::levels(levels)].join(" ") })
        }
    }
}
