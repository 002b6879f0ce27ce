//! Choosing a board, with its picture.

use crate::prelude::*;

use super::{BoardPlan, Plan};
use crate::browser::entropy;
use crate::catalogue::Entry;
use crate::widgets::{Art, Choice};

/// Board numbers that are picked for the player stay short enough to tell a friend.
const SHORT_NUMBERS: u64 = 100_000;

/// The picture of an empty board.
#[derive(Clone, Default, PartialEq)]
pub struct Preview {
    pub view_box: String,
    pub markup: String,
    /// Links to other things to do with the board, each a label and an address.
    pub links: Vec<(&'static str, String)>,
}

#[component]
pub fn PreviewPicture(preview: Preview, label: &'static str) -> AnyView {
    view! {
        <svg class="preview" role="img" aria-label=label viewBox=preview.view_box>
            <g aria-hidden="true" inner_html=preview.markup></g>
        </svg>
    }
}

#[component]
pub fn BoardPicker(entry: &'static Entry, plan: RwSignal<Plan>) -> AnyView {
    let spec = entry.spec;
    let board = Memo::new(move |_| plan.with(|plan| (plan.board.clone(), plan.size)));
    let picture = move || {
        board.track();
        let mut preview = plan.with_untracked(entry.preview).unwrap_or_default();
        let link = |(label, address): (&'static str, String)| view! { <a class="button" href=address>{label}</a> };
        let links = std::mem::take(&mut preview.links).into_iter().map(link).collect::<Vec<_>>();
        view! { <div class="frame"><PreviewPicture preview label="The board" /></div> <p class="buttons">{links}</p> }
    };
    let name = move || match board.get().0 {
        BoardPlan::Standard => "The standard board".to_owned(),
        BoardPlan::Generated(number) => format!("Board number {number}"),
        BoardPlan::Layout(_) => "A board from the workshop".to_owned(),
    };
    let fresh = || BoardPlan::Generated(entropy() % SHORT_NUMBERS);
    let choose_size = move |size: usize| {
        plan.update(|plan| {
            plan.size = size;
            if !matches!(plan.board, BoardPlan::Generated(_)) {
                plan.board = if size == spec.standard_size { BoardPlan::Standard } else { fresh() };
            }
        });
    };
    let standard = move |_| {
        plan.update(|plan| (plan.board, plan.size) = (BoardPlan::Standard, spec.standard_size));
    };
    view! {
        <section class="parchment board-picker">
            <h2 aria-live="polite">{name}</h2>
            <p class="buttons">
                <button data-another-board="" on:click=move |_| plan.update(|plan| plan.board = fresh())>
                    <Art of=icon!("cycle") />
                    "Another one"
                </button>
                <button on:click=standard>"Standard board"</button>
            </p>
            <Choice
                label="Size"
                options=spec.sizes.iter().map(|(_, label)| *label).collect()
                chosen=Signal::derive(move || board.get().1)
                choose=choose_size
            />
            {picture}
        </section>
    }
}
