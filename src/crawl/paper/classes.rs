//! A card and a pawn for each class.

use dungeon_engine::crawl::{Class, MadeClass};
use leptos::prelude::*;

use crate::crawl::pictures;
use crate::crawl::text::rules::Rule;
use crate::crawl::text::{classes, names};
use crate::memory::shelf::Shelf;
use crate::plan::Plan;
use crate::text::t;
use crate::widgets::{Art, Icon};

/// The ten, and then the made classes of the table and of the shelf.
fn roster(plan: &Plan, shelved: &[MadeClass]) -> Vec<MadeClass> {
    let seated = || plan.seats.iter().map(|seat| seat.class.clone());
    let as_seated =
        |base| seated().find(|it| it.is_standard() && it.base == base).unwrap_or(base.into());
    let mut roster = Class::ALL.map(as_seated).to_vec();
    for class in seated().chain(shelved.iter().map(|class| plan.fitted(class))) {
        if !class.is_standard() && !roster.contains(&class) {
            roster.push(class);
        }
    }
    roster
}

pub fn pages(plan: &Plan) -> AnyView {
    let roster = roster(plan, &Shelf::CLASSES.readable());
    let cards = roster.iter().map(|class| card(plan, class)).collect_view();
    view! { <div class="paper class-sheet"><p>{t!("paper-classes")}</p><ul>{cards}</ul></div> }
        .into_any()
}

fn card(plan: &Plan, class: &MadeClass) -> AnyView {
    let (traits, emblem) = (class.traits, pictures::made(class));
    let figures = [
        (pictures::WALK, t!("sheet-moves"), traits.moves.to_string()),
        (
            pictures::column(traits.column),
            t!("sheet-fights-as"),
            names::column(traits.column).worded(),
        ),
        (pictures::DOOR, t!("sheet-doors"), t!("sheet-doors.faces", highest = traits.door_roll)),
    ];
    let figure = |(icon, label, value): (Icon, String, String)| {
        view! { <div><dt>{label}</dt><dd><Art of=icon />{value}</dd></div> }
    };
    let (shallowest, deepest) = class.advised_levels(&plan.crawl.deck).into_inner();
    let mut powers = vec![Rule::of_made(class, None).text.worded()];
    powers.extend(classes::habits(traits));
    view! {
        <li>
            <div>
                <h2>
                    <Art of=emblem />
                    <bdi>{names::made(class).worded()}</bdi> " "
                    <small>{t!("figures-target", gold = plan.target_of(class))}</small>
                </h2>
                <dl>{figures.into_iter().map(figure).collect_view()}</dl>
                <p>{powers.join(" ")} " " <i>{classes::levels([shallowest, deepest])}</i></p>
            </div>
            <div class="standee"><span><Art of=emblem /></span><span><Art of=emblem /></span></div>
        </li>
    }
    .into_any()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::route::Kind;

    #[test]
    fn a_made_class_is_printed_once_and_a_seats_own_target_is_kept() {
        let class = |text: &str| text.parse::<MadeClass>().unwrap();
        let mut plan = Plan::new(Kind::Crawl, Vec::new());
        plan.seat_class(0, &class("elf.target-750"));
        plan.seat_class(1, &class("hero.moves-7"));
        let roster = roster(&plan, &[class("hero.moves-7"), class("monk.doors-5")]);
        assert_eq!(plan.target_of(&roster[0]), 750);
        assert_eq!(roster[10..], [class("hero.moves-7"), class("monk.doors-5")]);
    }
}
