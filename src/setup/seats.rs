//! Choosing who plays.

use crate::prelude::*;
use dungeon_engine::{NAME_CHARS, Skill};

use super::plan::SeatPlan;
use super::{Classes, Plan, Spec};
use crate::browser::focus;
use crate::widgets::{Art, Choice, Dialog, IconButton, Picture};

#[component]
pub fn Seats(spec: &'static Spec, plan: RwSignal<Plan>) -> AnyView {
    let count = Memo::new(move |_| plan.with(|plan| plan.seats.len()));
    let picking = RwSignal::new(0);
    let picker = RwSignal::new(false);
    let pick_class = Callback::new(move |index| {
        picking.set(index);
        picker.set(true);
    });
    let add = move |bot| {
        plan.update(|plan| plan.add_seat(bot));
        focus::rescue(".seat:last-child input");
    };
    let seat_row = move |index| view! { <SeatRow spec plan index pick_class /> };
    let is_full = move || count.get() >= *spec.seats.end();
    let classes = spec.classes.as_ref().map(|classes| {
        view! {
            <p class="warning" role="status">{move || plan.with(|plan| shared_class(classes, plan))}</p>
            <Dialog title="Choose a class" open=picker>
                {move || picker.get().then(|| class_cards(classes, plan, picking.get(), picker))}
            </Dialog>
        }
    });
    view! {
        <section class="parchment seats">
            <h2>"Who plays?"</h2>
            <ol use:element=rows(move || 0..count.get(), seat_row)></ol>
            <p class="buttons">
                <button hidden=is_full on:click=move |_| add(None)>"Add a person"</button>
                <button hidden=is_full on:click=move |_| add(Some(Skill::Normal))>"Add a bot"</button>
            </p>
            {classes}
        </section>
    }
}

#[component]
fn SeatRow(
    spec: &'static Spec,
    plan: RwSignal<Plan>,
    index: usize,
    pick_class: Callback<usize>,
) -> AnyView {
    // A removed row may be read once more before it goes.
    let seat =
        Memo::new(move |_| plan.with(|plan| plan.seats[index.min(plan.seats.len() - 1)].clone()));
    let edit =
        move |change: &dyn Fn(&mut SeatPlan)| plan.update(|plan| change(&mut plan.seats[index]));
    let number = index + 1;
    let (labels, occupants): (_, &[_]) = if spec.has_skills {
        (
            vec!["Person", "Easy", "Normal", "Hard"],
            &[None, Some(Skill::Easy), Some(Skill::Normal), Some(Skill::Hard)],
        )
    } else {
        (vec!["Person", "Bot"], &[None, Some(Skill::Normal)])
    };
    let class =
        move || spec.classes.as_ref().map(|classes| (classes.name_and_emblem)(seat.get().class));
    let class_button = spec.classes.is_some().then(|| {
        view! {
            <button class="class" aria-haspopup="dialog" on:click=move |_| pick_class.run(index)>
                {move || class().map(|(name, emblem)| view! { <Art of=emblem />{name} })}
            </button>
        }
    });
    let colour = move || {
        let colour = dungeon_art::token::colour_name(seat.get().token);
        format!("Seat {number} is {colour}. Change colour")
    };
    let remove = move || {
        plan.update(|plan| drop(plan.seats.remove(index)));
        focus::rescue(".seat:last-child input");
    };
    let can_remove = move || plan.with(|plan| plan.seats.len() > *spec.seats.start());
    view! {
        <li class="seat" class:fixed=move || !can_remove()>
            <button
                class="token"
                aria-label=colour
                title="Change colour"
                on:click=move |_| plan.update(|plan| next_token(plan, index, *spec.seats.end() as u8))
            >
                {move || view! { <Art of=Picture::token(seat.get().token, None) /> }}
            </button>
            <input
                type="text"
                aria-label=format!("Name for seat {number}")
                maxlength=NAME_CHARS.to_string()
                autocomplete="off"
                placeholder=move || seat.get().default_name()
                prop:value=move || seat.get().name
                on:input=move |event| edit(&|seat| seat.name = event_target_value(&event))
            />
            {class_button}
            <Choice
                label=format!("Seat {number} is played by")
                options=labels
                chosen=Signal::derive(move || occupants.iter().position(|bot| *bot == seat.get().bot).unwrap_or(0))
                choose=move |choice: usize| edit(&|seat| seat.bot = occupants[choice])
            />
            <IconButton icon=icon!("cancel") label=format!("Remove seat {number}") press=remove />
        </li>
    }
}

/// Gives a seat the next token, swapping with whoever has it.
fn next_token(plan: &mut Plan, index: usize, tokens: u8) {
    let old = plan.seats[index].token;
    let new = (old + 1) % tokens;
    if let Some(holder) = plan.seats.iter_mut().find(|seat| seat.token == new) {
        holder.token = old;
    }
    plan.seats[index].token = new;
}

fn shared_class(classes: &Classes, plan: &Plan) -> Option<String> {
    let players = |class| plan.seats.iter().filter(|seat| seat.class == class).count();
    let class = (0..classes.count).find(|&class| players(class) > 1)?;
    let (name, _) = (classes.name_and_emblem)(class);
    Some(format!(
        "More than one seat plays the {name}. That is allowed, but players of the same class \
         compete for the same rooms."
    ))
}

fn class_cards(
    classes: &'static Classes,
    plan: RwSignal<Plan>,
    index: usize,
    open: RwSignal<bool>,
) -> AnyView {
    let now = plan.get_untracked();
    let card = |class: usize| {
        let (name, emblem) = (classes.name_and_emblem)(class);
        let choose = move |_| {
            plan.update(|plan| plan.seats[index].class = class);
            open.set(false);
        };
        view! {
            <button class="class-card" aria-pressed=(now.seats[index].class == class).to_string() on:click=choose>
                <Art of=emblem />
                <b>{name}</b>
                " "
                {(classes.card)(class, &now)}
            </button>
        }
    };
    view! { <div class="class-cards">{(0..classes.count).map(card).collect::<Vec<_>>()}</div> }
}
