//! Choosing a seat's class in the Crawl.

use dungeon_engine::crawl::map::Size;
use dungeon_engine::crawl::{Class, MadeClass};
use leptos::prelude::*;

use crate::crawl::{ClassCard, class_emblem, class_name};
use crate::memory::shelf::Shelf;
use crate::plan::{Draft, Plan, SeatPlan};
use crate::route::{Param, Route};
use crate::text::t;
use crate::widgets::{Art, Dialog, icon};

/// The dialog of classes, and the seat that it was opened for.
#[derive(Clone, Copy, Default)]
pub struct Picking {
    is_open: RwSignal<bool>,
    seat: RwSignal<usize>,
}

impl Picking {
    /// Goes on for another seat, if the one that it was opened for has been taken.
    pub fn follow(self, from: usize, to: usize) {
        if self.seat.get_untracked() == from {
            self.seat.set(to);
        }
    }
}

#[component]
pub fn ClassButton(
    class: Memo<MadeClass>,
    #[prop(into)] index: Signal<usize>,
    picking: Picking,
) -> impl IntoView {
    let open = move |_| {
        picking.seat.set(index.get_untracked());
        picking.is_open.set(true);
    };
    view! {
        <button class="class" aria-haspopup="dialog" on:click=open>
            {move || view! { <Art of=class_emblem(&class.read()) /> }}
            <bdi>{move || class_name(&class.read()).worded()}</bdi>
        </button>
    }
}

#[component]
pub fn ClassPicker(
    plan: RwSignal<Plan>,
    picking: Picking,
    /// The forge leads back to setup, so a lobby does not offer it.
    #[prop(optional)]
    offers_forge: bool,
) -> impl IntoView {
    let shared = Memo::new(move |_| shared_class(&plan.read().seats));
    let warning =
        move || shared.get().map(|class| t!("setup-shared-class", class = class_name(&class)));
    view! {
        <p class="warning" role="status">{warning}</p>
        <Dialog title=t!("setup-choose-class") open=picking.is_open>
            <Show when=move || picking.is_open.get()>
                <ClassCards plan picking offers_forge />
            </Show>
        </Dialog>
    }
}

#[component]
fn ClassCards(plan: RwSignal<Plan>, picking: Picking, offers_forge: bool) -> impl IntoView {
    let (now, index) = (plan.get_untracked(), picking.seat.get_untracked());
    let card = |class: MadeClass| {
        let fitted = now.fitted(&class);
        let is_chosen = fitted == now.seats[index].class;
        let choose = move || {
            plan.write().seat_class(picking.seat.get_untracked(), &class);
            picking.is_open.set(false);
        };
        let target = t!("figures-target", gold = now.target_of(&fitted));
        // Even targets give every class the same record, and other cards give it another.
        let is_uneven = !now.crawl.options.even_targets
            && fitted == fitted.base.into()
            && now.crawl.deck.plays_as_standard()
            && now.crawl.deck.targets().is_none();
        let record = is_uneven.then(|| {
            let quick = now.crawl.size == Size::Quick;
            t!("figures-record", percent = fitted.base.win_percent(), quick = quick)
        });
        view! { <ClassCard class=fitted is_chosen choose>{target} " " <small>{record}</small></ClassCard> }
    };
    let cards = on_offer(&now, Shelf::CLASSES.readable()).into_iter().map(card).collect_view();
    let forge = offers_forge.then(|| {
        let address =
            Route::Forge(Param::Valid(now.class_to_forge(index)), Some(index)).to_string();
        let keep_table = move |_| Draft::keep(&plan.read_untracked());
        view! {
            <a class="button beside-cards" href=address on:click=keep_table>
                <Art of=icon!("anvil") />
                <span>{t!("setup-forge")} " " <small>{t!("setup-forge.detail")}</small></span>
            </a>
        }
    });
    view! { <div class="class-cards">{cards}{forge}</div> }
}

/// The shelf, then any other made classes at the table, then the ten.
fn on_offer(plan: &Plan, shelf: Vec<MadeClass>) -> Vec<MadeClass> {
    let seated = (0..plan.seats.len()).map(|index| plan.class_to_forge(index));
    let is_changed = |class: &MadeClass| *class != class.base.into();
    let made = shelf.into_iter().chain(seated).filter(is_changed);
    let mut classes: Vec<MadeClass> = Vec::new();
    for class in made.chain(Class::ALL.map(MadeClass::from)) {
        if classes.iter().all(|other| plan.fitted(other) != plan.fitted(&class)) {
            classes.push(class);
        }
    }
    classes
}

/// The first class that plays just as another seat's does.
fn shared_class(seats: &[SeatPlan]) -> Option<MadeClass> {
    let players =
        |class: &MadeClass| seats.iter().filter(|it| it.class.traits == class.traits).count();
    seats.iter().map(|seat| &seat.class).find(|class| players(class) > 1).cloned()
}
