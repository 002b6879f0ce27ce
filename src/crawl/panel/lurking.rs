//! A monster that a person may fight or leave. It keeps off the map, which they need for leaving.

use dungeon_engine::crawl::{Attack, Card, Crawl, Position, Prompt, Step, Weapon};
use leptos::prelude::*;

use crate::crawl::pictures;
use crate::crawl::text::{capital, names, notes, odds};
use crate::play::Shown;
use crate::text::t;
use crate::widgets::Art;

#[component]
pub fn Lurking(shown: Shown<Crawl>) -> impl IntoView {
    let table = shown.table;
    let foe = Memo::new(move |_| {
        // Where there are cards, they give the odds.
        let is_asked = !shown.choices.read().is_empty() && table.question.read().plans.is_empty();
        is_asked.then(|| on_offer(&shown.game(), &shown.position.read())).flatten()
    });
    let explain = move |_| {
        let position = shown.position.get_untracked();
        table.explain(notes::in_view(shown, position.player(position.acting_seat()).at()));
    };
    move || {
        let (card, attack) = foe.get()?;
        let (game, position) = (shown.game(), shown.position.get_untracked());
        let (picture, name) = (pictures::card(game.deck(), card), names::card(game.deck(), card));
        let why = odds::why(&attack, game.class(position.acting_seat()));
        let strip = view! {
            <section class="encounter brief parchment" aria-label=t!("encounter")>
                <button class="foe" on:click=explain>
                    <Art of=picture />
                    <span>
                        <strong>{name.worded()}</strong> " "
                        <b>{capital(odds::odds(&attack))}</b> " " <small>{why}</small>
                    </span>
                </button>
            </section>
        };
        Some(strip.into_any())
    }
}

/// The face-up monster in the acting seat's space, and the plain blow at it.
fn on_offer(game: &Crawl, position: &Position) -> Option<(Card, Attack)> {
    let here = position.player(position.acting_seat()).at();
    let monster = position.sight(here, None).monster?;
    let attack = game.attack(position, Step::Attack(Weapon::Hand))?;
    let may_leave = matches!(position.prompt(), Prompt::Move | Prompt::Engage);
    may_leave.then_some((Card::Monster(monster), attack))
}
