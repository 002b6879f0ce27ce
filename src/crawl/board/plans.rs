//! Each plan on the map, in the colour and shape of its card.

use dungeon_art::crawl as art;
use dungeon_engine::crawl::map::Space;
use dungeon_engine::crawl::{Crawl, Venture};
use leptos::prelude::*;

use super::route;
use crate::crawl::pictures;
use crate::play::{Action, Aid, Note, Shown};
use crate::text::phrase;
use crate::widgets::{IconShape, icon};

#[component]
pub fn PlanMarks(shown: Shown<Crawl>) -> impl IntoView {
    let table = shown.table;
    let plans = Memo::new(move |_| {
        let (question, journeys) = (table.question.read(), shown.intents.read());
        let plan = |action| match action {
            Action::Aid(Aid::Plan(place)) => journeys.plan(place).cloned(),
            _ => None,
        };
        question.plans.iter().filter_map(|card| plan(card.offer.action)).collect::<Vec<_>>()
    });
    // It follows at once on any other note, since the first choice is when it is needed.
    Effect::new(move || {
        if plans.read().len() > 1 && table.note.read().is_none() {
            let note = Note::new(icon!("direction-signs"), phrase!("plans"), phrase!("plans.text"));
            let legend = table.question.read_untracked().legend();
            untrack(|| table.tip(&Note { legend, ..note.with_tip("plans") }));
        }
    });
    let draw = move |(place, plan): (usize, Venture)| {
        let (game, position) = (shown.game(), shown.position.get_untracked());
        let (map, goal) = (game.map(), plan.heading.goal);
        let line = route::line(map, position.player(position.acting_seat()).at(), &plan.way);
        // Ways that share a corridor lie side by side.
        let aside = 7 * (place as i32 - 1);
        let shape = |class: &'static str, space: Space, (across, down): (i32, i32)| {
            let (x, y) = art::centre(map, space);
            view! {
                <g transform=format!("translate({} {})", x + across, y + down)>
                    <g class=class><IconShape icon=pictures::SUITS[place] size=38 /></g>
                </g>
            }
        };
        let first_stop = plan.way.stops.first().filter(|&&stop| stop != goal);
        view! {
            <g class="plan-mark" data-mark=place.to_string()>
                <g transform=format!("translate({aside} {aside})")>
                    <path class="casing" d=line.clone()></path>
                    <path class="line" d=line></path>
                </g>
                <path class="goal" d=art::outline(map, goal)></path>
                {first_stop.map(|&stop| shape("shape small", stop, (2 * aside, 2 * aside)))}
                {shape("shape", goal, (24 + aside, -26))}
            </g>
        }
    };
    move || plans.get().into_iter().enumerate().map(draw).collect_view()
}
