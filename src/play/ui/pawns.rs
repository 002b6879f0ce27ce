//! The playing pieces on a board.

use dungeon_engine::Seat;
use leptos::prelude::*;

use crate::play::narration::Gait;
use crate::play::phase::State;
use crate::play::table::Table;
use crate::widgets::TokenShape;

/// Where a seat's pawn stands on a space, in the board's units. It may read the table's signals.
type Locate = Callback<(Seat, u16), (i32, i32)>;

/// Every seat's pawn, for use inside an `<svg>`.
#[component]
pub fn Pawns(table: Table, #[prop(into)] locate: Locate) -> impl IntoView {
    view! {
        <g>
            <For each=move || table.seats() key=|seat| seat.0 let:seat>
                <Pawn table seat locate />
            </For>
        </g>
    }
}

#[component]
fn Pawn(table: Table, seat: Seat, locate: Locate) -> impl IntoView {
    let Table { pawns, turn, state, .. } = table;
    let placing = Memo::new(move |_| pawns.read().get(seat.index()).copied().unwrap_or_default());
    let piece = Memo::new(move |_| (table.token(seat), table.emblem(seat)));
    let class = move || {
        let gait = match placing.get().gait {
            Gait::Still => "",
            Gait::Walk => "walking",
            // An animation starts again only if its name changes.
            Gait::Hop(_) if placing.get().space % 2 == 0 => "hopping",
            Gait::Hop(_) => "hopping again",
            Gait::Fall => "falling",
            Gait::Leap => "leaping",
        };
        let turn = match turn.get() == seat {
            true if state.get() == State::Waiting => "in-play called",
            true => "in-play",
            false if table.inspected.get() == Some(seat) => "sought",
            false => "",
        };
        format!("pawn {gait} {turn}")
    };
    let point = Memo::new(move |_| locate.run((seat, placing.get().space)));
    let transform = move || {
        let (x, y) = point.get();
        format!("translate({x}px,{y}px)")
    };
    let count = move || match placing.get().gait {
        Gait::Hop(count) => {
            count.map(|count| view! { <text class="hop-count" y="-52">{count}</text> })
        }
        Gait::Still | Gait::Walk | Gait::Fall | Gait::Leap => None,
    };
    view! {
        <g
            class=class
            data-pawn=seat.0.to_string()
            data-at=move || placing.get().space.to_string()
            style:transform=transform
        >
            <g class="piece">
                <circle class="halo" r="46"></circle>
                {move || view! { <TokenShape token=piece.get().0 emblem=piece.get().1 /> }}
                {count}
            </g>
        </g>
    }
}
