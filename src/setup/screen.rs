//! The setup screen.

use crate::prelude::*;

use super::board::BoardPicker;
use super::seats::Seats;
use super::{BoardPlan, Plan, SpeedChoice, address};
use crate::alerts::Alerts;
use crate::catalogue::Entry;
use crate::route;
use crate::widgets::{Art, SendButtons, Sheet, Toggle};

/// Creates the game that a plan describes and goes to it, or says why not.
pub fn start(entry: &Entry, plan: &Plan, alerts: Alerts, go: fn(&str)) {
    match (entry.begin)(plan, alerts) {
        Ok(address) => go(&address),
        Err(cause) => alerts.warn(format!("That game cannot start: {cause}.")),
    }
}

#[component]
pub fn SetupScreen(entry: &'static Entry, query: String) -> AnyView {
    let (spec, alerts) = (entry.spec, Alerts::get());
    let (mut plan, mut problems) = address::read(spec, &query);
    if let BoardPlan::Layout(_) = plan.board
        && let Err(cause) = (entry.preview)(&plan)
    {
        problems.push(format!("Its layout cannot be used: {cause}."));
        (plan.board, plan.size) = (BoardPlan::Standard, spec.standard_size);
    }
    if !problems.is_empty() {
        problems.truncate(5);
        let problems = problems.join(" ");
        alerts.warn(format!("Part of this address is wrong, and was left out. {problems}"));
    }
    let plan = RwSignal::new(plan);
    let here = Signal::derive(move || {
        plan.with(|plan| format!("#/{}/new?{}", entry.kind, address::write(spec, plan)))
    });
    // The address follows the table, so a reload keeps it.
    let mut has_run = false;
    effect(move || {
        let here = here.get();
        if std::mem::replace(&mut has_run, true) {
            route::relabel(&here);
        }
    });
    let rule = |(index, rule): (usize, &'static super::Rule)| {
        view! {
            <Toggle
                label=rule.label
                detail=rule.detail
                on=Signal::derive(move || plan.with(|plan| plan.rules[index]))
                set=move |on| plan.update(|plan| plan.rules[index] = on)
            />
        }
    };
    let rules = spec.rules.iter().enumerate().map(rule).collect::<Vec<_>>();
    let has_started = StoredValue::new(false);
    let begin = move |_| {
        // A double click must not make two games.
        if !has_started.get_value() {
            has_started.set_value(true);
            plan.with_untracked(|plan| {
                plan.remember();
                start(entry, plan, alerts, route::go);
            });
        }
    };
    view! {
        <Sheet title=spec.title class="setup">
            <Seats spec plan />
            <BoardPicker entry plan />
            <section class="parchment options">
                <h2>"How to play it"</h2>
                <SpeedChoice
                    speed=Signal::derive(move || plan.with(|plan| plan.speed))
                    set=move |speed| plan.update(|plan| plan.speed = speed)
                />
                <Toggle
                    label="Own dice"
                    detail="Roll real dice and tap what they show"
                    on=Signal::derive(move || plan.with(|plan| plan.own_dice))
                    set=move |on| plan.update(|plan| plan.own_dice = on)
                />
                {rules}
                <h3>"Share these settings"</h3>
                <p class="buttons">
                    <SendButtons words="" link=Signal::derive(move || route::absolute(&here.get())) />
                </p>
            </section>
            <div class="launch">
                <button class="main-button primary" data-start="" on:click=begin>
                    <Art of=icon!("torch") />
                    "Start the game"
                </button>
            </div>
        </Sheet>
    }
}
