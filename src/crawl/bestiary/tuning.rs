//! Retuning the targets for a deck, in a worker, and how that is going.

use dungeon_engine::crawl::{Class, Deck, Options, Tuned, Tuning};
use leptos::prelude::*;
use serde::{Deserialize, Serialize};

use super::fields::Desk;
use crate::browser::jobs::Job;
use crate::browser::stay_awake;
use crate::crawl::pictures;
use crate::crawl::text::names;
use crate::text::{list, t};
use crate::widgets::Art;
use crate::workbench::{Trial, TrialStage};

/// The share of the search after which its targets are worth keeping.
const WORTH_KEEPING: f32 = 0.25;

/// The search for even targets for the deck that is spelt so.
#[derive(Serialize, Deserialize)]
pub struct TuningJob(pub(super) String);

impl Job for TuningJob {
    const NAME: &'static str = "tuning";
    type Report = Tuned;

    fn run(self, report: &mut dyn FnMut(Tuned)) -> Option<()> {
        let mut tuning = Tuning::new(self.0.parse().ok()?, Options::default(), 1);
        loop {
            let tuned = tuning.advance().ok()?;
            let is_done = tuned.is_done;
            report(tuned);
            if is_done {
                return Some(());
            }
        }
    }
}

/// A trial lasts only as long as the cards that it is played with.
pub fn trial_of(desk: Desk) -> Trial<Tuned> {
    let trial = Trial::<Tuned>::new();
    let cards = Memo::new(move |_| desk.deck.read().fingerprint());
    Effect::watch(move || cards.get(), move |_, _, _| trial.discard(), false);
    Effect::new(move || {
        if trial.latest().is_some_and(|it| it.is_done) {
            stop(desk, trial);
        }
    });
    trial
}

/// Ends a trial, and gives the deck its targets if it has gone far enough.
pub fn stop(desk: Desk, trial: Trial<Tuned>) {
    trial.stop();
    if let Some(tuned) = untrack(|| trial.latest()).filter(|it| it.progress >= WORTH_KEEPING) {
        desk.bench.write().try_change(|deck| deck.with_targets(Some(tuned.targets)));
    }
}

/// What is known of the targets: in a few words, its grounds, and any figures.
#[derive(Clone, Debug, PartialEq)]
struct Finding {
    head: String,
    detail: String,
    targets: Option<[u32; 10]>,
}

impl Finding {
    fn of(deck: &Deck, stage: TrialStage, latest: Option<Tuned>) -> Self {
        let (head, detail, targets) = match (stage, deck.targets(), latest) {
            (TrialStage::Failed, ..) => (t!("forge-failed"), t!("bestiary-try-again"), None),
            (TrialStage::Playing, _, latest) => {
                let games = latest.as_ref().map_or(0, |it| it.games);
                let detail = match latest.as_ref().is_some_and(|it| it.progress >= WORTH_KEEPING) {
                    true => t!("bestiary-sharpening", games = games),
                    false => t!("bestiary-rough", games = games),
                };
                (t!("forge-playing"), detail, latest.map(|it| it.targets))
            }
            (_, Some(targets), latest) => {
                let detail = match latest.filter(|it| it.targets == targets) {
                    Some(Tuned { uneven, .. }) if !uneven.is_empty() => {
                        let named = uneven.into_iter().map(|it| names::class(it).worded());
                        t!("bestiary-tuned.uneven", classes = list(&named.collect::<Vec<_>>()))
                    }
                    Some(Tuned { is_done: false, games, .. }) => {
                        t!("bestiary-tuned.early", games = games)
                    }
                    _ => t!("bestiary-tuned.detail"),
                };
                (t!("bestiary-tuned"), detail, Some(targets))
            }
            (_, None, _) if deck.plays_as_standard() => {
                (t!("bestiary-as-standard"), t!("bestiary-as-standard.detail"), None)
            }
            (_, None, _) => (t!("bestiary-untuned"), t!("bestiary-untuned.detail"), None),
        };
        Self { head, detail, targets }
    }
}

#[component]
pub fn TargetsFound(deck: Memo<Deck>, trial: Trial<Tuned>) -> impl IntoView {
    let stage = trial.stage;
    let finding = Memo::new(move |_| Finding::of(&deck.read(), stage.get(), trial.latest()));
    let targets = Memo::new(move |_| finding.read().targets);
    let is_playing = Memo::new(move |_| stage.get() == TrialStage::Playing);
    // The search takes minutes, and would halt on a phone that fell asleep.
    Effect::new(move |_| is_playing.get().then(stay_awake));
    let figure = |class: Class| {
        let name = names::class(class).worded();
        let gold = move || targets.get().map(|all| t!("number", number = all[class.index()]));
        view! {
            <li title=name.clone()>
                <Art of=pictures::class(class) />
                <span class="spoken">{name.clone()}</span>
                " "
                {gold}
            </li>
        }
    };
    view! {
        <div
            class="finding"
            class:amended=move || !deck.read().is_standard()
            data-trial=move || stage.get().to_string()
            data-fair=move || targets.get().map(|all| all.map(|it| it.to_string()).join(","))
        >
            // The figures change many times a second, so only the head is spoken.
            <p>
                <b role="status">{move || finding.read().head.clone()}</b>
                " "
                <small>{move || finding.read().detail.clone()}</small>
            </p>
            <ul class="tuned-targets" hidden=move || targets.read().is_none()>
                {Vec::from(Class::ALL.map(figure))}
            </ul>
            <progress
                hidden=move || !is_playing.get()
                aria-label=t!("forge-playing")
                value=move || trial.latest().map_or(0.0, |it| it.progress)
            ></progress>
        </div>
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn report(is_done: bool, uneven: &str) -> Option<Tuned> {
        let figures = format!(
            r#""games":48,"progress":0.1,"targets":{:?},"shares":{:?}"#,
            [500; 10], [0.25; 10]
        );
        serde_json::from_str(&format!(r#"{{{figures},"is_done":{is_done},"uneven":[{uneven}]}}"#))
            .unwrap()
    }

    #[test]
    fn figures_that_the_deck_does_not_hold_are_never_called_tuned() {
        let deck: Deck = "ogre.hero-5".parse().unwrap();
        // It was stopped early, or its targets were undone.
        for is_done in [false, true] {
            let finding = Finding::of(&deck, TrialStage::Ended, report(is_done, ""));
            assert_eq!((finding.head, finding.targets), (t!("bestiary-untuned"), None));
        }
    }

    #[test]
    fn a_class_that_no_target_suits_is_named() {
        let deck = Deck::default().with_targets(Some([500; 10])).unwrap();
        let elf = serde_json::to_string(&Class::Elf).unwrap();
        let finding = Finding::of(&deck, TrialStage::Ended, report(true, &elf));
        assert_eq!(finding.detail, "No target gives an even chance to: Elf.");
    }
}
