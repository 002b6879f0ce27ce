//! The playing pieces on a board.

use crate::prelude::*;
use dungeon_engine::Seat;

use super::stage::State;
use super::{Gait, Stage};
use crate::widgets::token_markup;

/// Every seat's pawn, for use inside an `<svg>`.
#[component]
pub fn Pawns(
    stage: Stage,
    /// Where a seat's pawn stands on a space, in the board's units. It may read `stage.pawns`.
    #[prop(into)]
    locate: Callback<(Seat, u16), (i32, i32)>,
) -> AnyView {
    let pawn = move |seat: Seat| {
        let placing = move || stage.pawns.with(|pawns| pawns[seat.index()]);
        let emblem = stage.standings.with_untracked(|all| all[seat.index()].emblem());
        let class = move || {
            let status = stage.status.get();
            let gait = match placing().1 {
                Gait::Still => "",
                Gait::Walk => "walking",
                Gait::Fall => "falling",
                Gait::Leap => "leaping",
            };
            let turn = match status.state {
                _ if status.turn != seat => "",
                State::Waiting => "in-play called",
                _ => "in-play",
            };
            format!("pawn {gait} {turn}")
        };
        let transform = move || {
            let (x, y) = locate.run((seat, placing().0));
            format!("translate({x}px,{y}px)")
        };
        let markup = format!(
            "<g class='piece'><circle class='halo' r='46'/>{}</g>",
            token_markup(stage.token(seat), emblem)
        );
        view! {
            <g
                class=class
                data-pawn=seat.0.to_string()
                data-at=move || placing().0.to_string()
                style:transform=transform
                inner_html=markup
            ></g>
        }
    };
    view! { <g>{stage.seats().map(pawn).collect::<Vec<_>>()}</g> }
}
