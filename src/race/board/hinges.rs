//! Doors and chests' lids, which swing open as tokens use them.

use dungeon_art::race::{self as art, Hinge, Hinged};
use dungeon_engine::race::{Board, Event, Race};
use leptos::prelude::*;

use crate::play::Shown;

#[component]
pub fn Hinges(shown: Shown<Race>) -> impl IntoView {
    let open = Memo::new(move |_| {
        let furthest = shown.table.pawns.read().iter().map(|pawn| pawn.space).max();
        open_now(shown.game().board(), shown.event.get(), furthest.unwrap_or(0))
    });
    let part = move |Hinge { opens, transform, markup }| {
        let (door, chest) = match opens {
            Hinged::Door(space) => (Some(space), None),
            Hinged::Chest(space) => (None, Some(space)),
        };
        view! {
            <g transform=transform>
                <g
                    class=if door.is_some() { "door-leaf" } else { "chest-lid" }
                    class:is-open=move || open.read().contains(&opens)
                    data-door=door
                    data-chest=chest
                    inner_html=markup
                ></g>
            </g>
        }
    };
    art::hinges(shown.game().board()).into_iter().map(part).collect_view()
}

/// What stands open, given the event being shown and the space of the furthest pawn.
fn open_now(board: &Board, event: Option<Event>, furthest: u16) -> Vec<Hinged> {
    let in_use = match event {
        Some(Event::DoorOpened { from, to, .. }) => Some(Hinged::Door(from.min(to))),
        Some(Event::Chest { space, .. }) => Some(Hinged::Chest(space)),
        _ => None,
    };
    let exit = (furthest > board.exit().into()).then_some(Hinged::Door(board.exit()));
    in_use.into_iter().chain(exit).collect()
}

#[cfg(test)]
mod tests {
    use dungeon_engine::Seat;

    use super::*;

    #[test]
    fn a_door_is_the_same_door_from_either_side() {
        for (from, to) in [(4, 18), (18, 4)] {
            let event = Event::DoorOpened { seat: Seat(0), from, to };
            assert_eq!(open_now(&Board::standard(), Some(event), 18), [Hinged::Door(4)]);
        }
    }

    #[test]
    fn the_exit_door_opens_only_once_a_pawn_is_through() {
        let open = [93, 94].map(|furthest| open_now(&Board::standard(), None, furthest));
        assert_eq!(open, [vec![], vec![Hinged::Door(93)]]);
    }
}
