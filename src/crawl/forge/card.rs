//! The card of the class in the making.

use dungeon_engine::crawl::map::Size;
use dungeon_engine::crawl::{Ability, Deck, MadeClass, Readings};
use leptos::prelude::*;

use crate::crawl::pictures;
use crate::crawl::text::{classes, names};
use crate::text::t;
use crate::widgets::{Art, Icon};

#[component]
pub fn ForgedCard(class: MadeClass) -> impl IntoView {
    let deck = expect_context::<Deck>();
    let (traits, gold) = (class.traits, deck.target_of(&class, Size::Standard, true));
    let figures = [
        (pictures::WALK, t!("sheet-moves"), traits.moves.to_string()),
        (pictures::FIGHT, t!("sheet-fights-as"), names::column(traits.column).worded()),
        (pictures::DOOR, t!("sheet-doors"), t!("sheet-doors.faces", highest = traits.door_roll)),
        (pictures::GOLD, t!("forge-gold"), t!("number", number = gold)),
    ];
    let figure = |(icon, label, value): (Icon, String, String)| {
        view! { <div><dt><Art of=icon /><span>{label}</span></dt><dd>{value}</dd></div> }
    };
    let in_play = traits.in_play(Readings::Latest);
    let badges = Ability::all().filter(|&it| in_play.has(it));
    let badges = badges.map(|it| view! { <Art of=pictures::ability(it) /> }).collect_view();
    let (shallowest, deepest) = class.advised_levels(&deck).into_inner();
    let mut powers = vec![classes::abilities(traits)];
    powers.extend(classes::habits(traits));
    view! {
        <div class="portrait"><Art of=pictures::made(&class) /></div>
        <h2><bdi>{names::made(&class).worded()}</bdi></h2>
        <dl>{figures.into_iter().map(figure).collect_view()}</dl>
        <div class="badges">{badges}</div>
        <p class="powers">{powers.join(" ")} " " <i>{classes::levels([shallowest, deepest])}</i></p>
    }
}
