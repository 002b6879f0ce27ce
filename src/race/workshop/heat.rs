//! The heat map: how often tokens land on each space.

use dungeon_art::race as art;
use dungeon_engine::race::Board;
use leptos::prelude::*;

use crate::text::t;

/// The tint of the busiest space, in per cent.
const HOTTEST: f32 = 60.0;

/// Each space's tint. Squaring parts the busy spaces from the many that are about average.
pub fn tints(landings: &[f32]) -> Vec<u8> {
    let most = landings.iter().skip(1).copied().fold(0.01, f32::max);
    landings.iter().map(|count| ((count / most).min(1.0).powi(2) * HOTTEST) as u8).collect()
}

/// The games over which landings are counted, so that each count is a whole number.
const GAMES: f32 = 10.0;

/// Each space's landings, written at its foot.
#[component]
pub fn Landings(board: Memo<Board>, #[prop(into)] landings: Signal<Vec<f32>>) -> impl IntoView {
    let figures = move || {
        let board = board.get();
        let figure = |(space, count): (u8, f32)| {
            let (x, y) = art::token_centre(&board, space, 0);
            view! { <text x=x y=y + 40>{t!("number", number = (count * GAMES).round() as u32)}</text> }
        };
        board.spaces().zip(landings.get()).skip(1).map(figure).collect_view()
    };
    view! { <g class="heat" aria-hidden="true">{figures}</g> }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_wizards_room_does_not_set_the_scale() {
        assert_eq!(tints(&[9.0, 2.0, 1.0, 0.0]), [60, 60, 15, 0]);
    }
}
