//! A shape to tap on each space.

use dungeon_art::race as art;
use dungeon_engine::race::Board;
use leptos::prelude::*;

/// All that is drawn of a space. It is its own key, so an edit redraws only what it changed.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Shape {
    space: u8,
    kind: &'static str,
    level: u8,
    to: Option<u8>,
    outline: String,
}

fn shapes(board: &Board) -> Vec<Shape> {
    let shape = |space| Shape {
        space,
        kind: board.kind(space).into(),
        level: board.level(space),
        to: board.leads_to(space),
        outline: art::outline(board, space),
    };
    board.spaces().map(shape).collect()
}

#[component]
pub fn Spaces(
    #[prop(into)] board: Signal<Board>,
    #[prop(into)] tap: Callback<(u8,)>,
    /// How strongly each space is tinted, in per cent.
    #[prop(optional, into)]
    heat: Option<Signal<Vec<u8>>>,
) -> impl IntoView {
    let draw = move |Shape { space, kind, level, to, outline }| {
        let tint = move || Some(format!("{}%", heat?.read().get(usize::from(space))?));
        view! {
            <path
                data-space=space
                data-kind=kind
                data-level=level
                data-to=to
                d=outline
                fill-opacity=tint
                on:click=move |_| tap.run((space,))
            ></path>
        }
    };
    view! {
        <g class="spaces" class:heat=heat.is_some()>
            <For each=move || shapes(&board.read()) key=Shape::clone children=draw />
        </g>
    }
}
