//! The pursuer's pawn, in a chase.

use dungeon_art::crawl as art;
use dungeon_engine::crawl::map::Space;
use dungeon_engine::crawl::{Crawl, Event, PURSUER_MOVES};
use leptos::prelude::*;

use crate::crawl::pictures;
use crate::play::Shown;
use crate::widgets::IconShape;

#[component]
pub fn Pursuer(shown: Shown<Crawl>) -> impl IntoView {
    let pursuer =
        Memo::new(move |_| shown.game().pursuer(&shown.position.read()).unwrap_or_default());
    // The spaces of the walk that is being shown, which stands until its step has been shown whole.
    let walk = Memo::new(move |last: Option<&Vec<Space>>| match (shown.event.get(), last) {
        (Some(Event::PursuerWalked { from, path }), _) => {
            [from].into_iter().chain(path.iter().copied()).collect()
        }
        (Some(_), Some(last)) => last.clone(),
        _ => vec![pursuer.get().at],
    });
    // `solo.css` takes it through one stop for each of its moves. Spare ones are at the walk's end.
    let stops = move || {
        let (walk, game) = (walk.read(), shown.game());
        let stop = |index: usize| {
            let (x, y) = art::centre(game.map(), walk[index.min(walk.len() - 1)]);
            format!("--stop-{index}:translate({x}px,{y}px);")
        };
        (0..=usize::from(PURSUER_MOVES)).map(stop).collect::<String>()
    };
    let at = Memo::new(move |_| walk.read().last().copied().unwrap_or_default());
    let is_crowded = move || {
        shown.position.read().has_monster(at.get())
            || shown.table.pawns.read().iter().any(|pawn| pawn.space == at.get().0)
    };
    let element = NodeRef::<leptos::svg::G>::new();
    // Through the style object, since the page's policy allows no style attribute.
    Effect::new(move || {
        if let Some(pawn) = element.get() {
            web_sys::SvgElement::style(&pawn).set_css_text(&stops());
        }
    });
    view! {
        <g
            node_ref=element
            class="pursuer"
            class:walking={move || walk.read().len() > 1}
            class:resting={move || pursuer.get().rest > 0 && !pursuer.get().striking}
            class:crowded=is_crowded
            data-pursuer=move || at.get().0.to_string()
        >
            <g><circle r="21"></circle><IconShape icon=pictures::PURSUER size=32 /></g>
        </g>
    }
}
