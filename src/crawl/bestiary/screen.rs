//! The bestiary's screen: the cards, the ways to change them, and the deck's targets.

use dungeon_engine::crawl::map::Size;
use dungeon_engine::crawl::{Deck, MadeClass, Options};
use leptos::prelude::*;

use super::bench::DeckBench;
use super::editor::{MonsterEditor, PrizeEditor, PutBack};
use super::fields::Desk;
use super::gallery::{Gallery, Subject, reveal};
use super::shelf::{SavedDecks, set_aside};
use super::summary::{changed_cards, out_of_reach};
use super::table::NumberTable;
use super::tuning::{TargetsFound, TuningJob, stop, trial_of};
use crate::browser::{self, address_bar, focus};
use crate::crawl::paper::PaperTools;
use crate::crawl::text::decks;
use crate::plan::Draft;
use crate::route::{Param, Route};
use crate::text::{phrase, t};
use crate::widgets::{Alerts, Art, Dialog, ShareLink, Sheet, icon};
use crate::workbench::{LatestRemark, SaveButton, TrialButton, TrialStage, UndoButton, is_stored};

#[component]
pub fn Bestiary(deck: Param<Deck>, is_for_setup: bool) -> impl IntoView {
    let sent = deck.value().unwrap_or_else(|flaw| {
        Alerts::get().warn(t!("bestiary-unreadable", reason = decks::flaw(&flaw)));
        None
    });
    let bench = RwSignal::new(DeckBench::open(sent, Deck::default()));
    let deck = Memo::new(move |_| bench.read().work().clone());
    let desk = Desk { bench, deck };
    // The address follows the deck, so a reload keeps it.
    let here = move || Route::Bestiary(Param::Valid(deck.get()), is_for_setup);
    Effect::watch(here, |here, _, _| address_bar::relabel(here), false);
    let link = Signal::derive(move || {
        address_bar::absolute(&Route::Bestiary(Param::Valid(deck.get()), false))
    });

    // The name follows the deck's place, so that Save replaces the deck that it names.
    let name = RwSignal::new(String::new());
    let place = Memo::new(move |_| bench.read().origin().map(|own| own.name.clone()));
    Effect::new(move || name.set(place.get().unwrap_or_default()));
    let save = Callback::new(move |()| match deck.read_untracked().is_standard() {
        true => bench.write().refuse(phrase!("bestiary-shelf.nothing")),
        false => {
            bench.write().save_as(&name.read_untracked(), phrase!("bestiary-shelf.not-saved"));
            browser::ask_to_keep_storage();
        }
    });

    let (level, subject) = (RwSignal::new(1), RwSignal::new(None));
    let added = StoredValue::new(None);
    let [adds_card, edits_card, edits_table] = [false; 3].map(RwSignal::new);
    let is_covered = Memo::new(move |_| adds_card.get() || edits_card.get() || edits_table.get());
    Effect::watch(
        move || is_covered.get(),
        move |&is_covered, _, _| {
            if is_covered {
                return bench.write().forget_news();
            }
            if let Some(monster) = added.write_value().take() {
                reveal(&deck.read_untracked(), monster, level);
            }
            focus::rescue(".specimens .add");
        },
        false,
    );
    let open = Callback::new(move |(chosen,): (Subject,)| {
        subject.set(Some(chosen));
        edits_card.set(true);
    });
    let add = move || {
        let monster = bench.write().add_monster(level.get_untracked());
        added.set_value(monster);
        subject.set(monster.map(Subject::Monster));
        adds_card.set(monster.is_some());
    };
    let editor = move |is_open: RwSignal<bool>| {
        move || {
            let level = level.get_untracked();
            Some(match is_open.get().then(|| subject.get_untracked())?? {
                Subject::Monster(monster) => {
                    view! { <MonsterEditor desk monster level is_open /> }.into_any()
                }
                Subject::Prize(prize) => view! { <PrizeEditor desk prize is_open /> }.into_any(),
            })
        }
    };
    view! {
        <Sheet title=t!("bestiary-title") class="bestiary">
            <UndoButton
                can_undo=Signal::derive(move || bench.read().can_undo())
                undo=move || bench.write().undo()
            />
            <div class="choices">
                <div class="gallery">
                    <Tools desk edits_table />
                    <Gallery desk level open add />
                </div>
                <div class="aside">
                    <WholeDeck desk />
                    <SavedDecks bench name save />
                    <section class="parchment">
                        <h2>{t!("bestiary-share")}</h2>
                        <ShareLink link />
                    </section>
                </div>
            </div>
            <Deeds desk name save is_covered is_for_setup />
        </Sheet>
        <Dialog title=t!("bestiary-add") open=adds_card>{editor(adds_card)}</Dialog>
        <Dialog title=t!("bestiary-editor") open=edits_card>{editor(edits_card)}</Dialog>
        <Dialog title=t!("bestiary-table") open=edits_table>
            <Show when=move || edits_table.get()><NumberTable desk is_open=edits_table /></Show>
        </Dialog>
    }
}

/// What changes many cards at once.
#[component]
fn Tools(desk: Desk, edits_table: RwSignal<bool>) -> impl IntoView {
    let Desk { bench, deck } = desk;
    view! {
        <section class="deck-tools">
            <div class="buttons">
                <button aria-haspopup="dialog" on:click=move |_| edits_table.set(true)>
                    <Art of=icon!("quill-ink") />
                    {t!("bestiary-table")}
                </button>
                <PaperTools deck accept=move |amended: Deck| bench.write().edit(amended) />
            </div>
        </section>
    }
}

#[component]
fn WholeDeck(desk: Desk) -> impl IntoView {
    let Desk { bench, deck } = desk;
    let drop_targets = move |_| {
        bench.write().try_change(|deck| deck.with_targets(None));
        focus::rescue("[data-try]");
    };
    view! {
        <section class="parchment">
            <h2>{t!("bestiary-this-deck")}</h2>
            <p>{t!("bestiary-intro")}</p>
            <p>{move || changed_cards(&deck.read())}</p>
            <div class="buttons">
                <PutBack
                    label=t!("bestiary-start-again")
                    is_amended=Signal::derive(move || !deck.read().is_standard())
                    press=move || bench.write().start_another(Deck::default())
                />
                <button hidden=move || deck.read().targets().is_none() on:click=drop_targets>
                    {t!("bestiary-drop-targets")}
                </button>
            </div>
        </section>
    }
}

/// What stays in view: the latest news, the targets, and the ways on.
#[component]
fn Deeds(
    desk: Desk,
    name: RwSignal<String>,
    save: Callback<()>,
    is_covered: Memo<bool>,
    is_for_setup: bool,
) -> impl IntoView {
    let (Desk { bench, deck }, trial) = (desk, trial_of(desk));
    let is_saved = Memo::new(move |_| {
        let (bench, text) = (bench.read(), deck.read().to_string());
        let own = bench.origin().filter(|own| own.text == text && own.name == name.read().trim());
        own.is_some_and(|own| bench.shelved().contains(own) && is_stored::<Deck>(&own.name))
    });
    let is_ready = Memo::new(move |_| {
        let is_tuned = deck.read().plays_as_standard() || deck.read().targets().is_some();
        is_tuned && trial.stage.get() != TrialStage::Playing
    });
    let hopeless = Memo::new(move |_| {
        let options = Options { even_targets: true, ..Options::default() };
        out_of_reach(deck.read().hopeless(Size::Standard, options).into_iter().map(MadeClass::from))
    });
    let play = move |_| {
        if trial.stage.get_untracked() == TrialStage::Playing {
            stop(desk, trial);
        }
        let deck = deck.get_untracked();
        if !deck.is_standard() {
            save.run(());
        }
        address_bar::go(&Draft::with_deck(deck, is_for_setup));
    };
    view! {
        <section class="parchment trial" aria-label=t!("setup-targets")>
            <div class="news">
                // A dialog tells the news itself.
                <Show when=move || !is_covered.get()><LatestRemark bench set_aside /></Show>
                <p class="warning" role="status">{move || hopeless.get()}</p>
                <TargetsFound deck trial />
            </div>
            <div class="deeds">
                <TrialButton
                    label=t!("bestiary-retune")
                    stage=trial.stage
                    is_primary=Signal::derive(move || !is_ready.get())
                    start=move || trial.start(&TuningJob(deck.read_untracked().to_string()))
                    stop=move || stop(desk, trial)
                />
                <SaveButton is_saved save />
                <button class:primary=move || is_ready.get() on:click=play>
                    <Art of=icon!("play-button") />
                    {t!("bestiary-play")}
                </button>
            </div>
        </section>
    }
}
