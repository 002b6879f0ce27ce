//! What a game and a replay both show.

use dungeon_engine::Occasion;
use leptos::prelude::*;

use super::keys::{self, MAIN_BUTTON};
use super::log::Log;
use super::notes::{Banners, Notes};
use super::players::Players;
use crate::browser::focus;
use crate::play::presenter::{Placed, Presenter, Shown, Views};
use crate::play::table::Table;
use crate::route::with_game;
use crate::text::t;
use crate::widgets::Dialog;

/// What the table's game draws for itself.
pub fn game_views(table: Table) -> Views {
    with_game!(table.kind, G => G::views(Shown::new(table)))
}

/// The classes of the `<main>` round a [`Frame`].
pub fn table_class(table: Table) -> String {
    let turn = if table.is_own_turn() { " own-turn" } else { "" };
    if table.hand.is_up.get() {
        return format!("table as-hand {}-hand{turn}", table.kind.word());
    }
    let lesson = if table.occasion() == Occasion::Lesson { " lesson" } else { "" };
    format!("table {} seats-{}{lesson}", table.kind.word(), table.seats().len())
}

/// The players, the board, the log and the help. The children lie over the board.
#[component]
pub fn Frame(
    table: Table,
    views: Views,
    help: RwSignal<bool>,
    #[prop(optional)] asks_name: bool,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let Views { board, panel, hand, .. } = views;
    let rules = move || with_game!(table.kind, G => G::guide(Some(&Placed::<G>::of(&table.still.get()).game)));
    keys::listen(table, help);
    Effect::new(move || {
        table.confidant.track();
        table.note.maybe_update(|note| note.take_if(|note| note.is_secret).is_some());
    });
    // Each of these can take away the control that has the focus.
    Effect::new(move || {
        table.question.track();
        table.note.track();
        table.state.track();
        table.looker.track();
        focus::rescue(MAIN_BUTTON);
    });
    view! {
        {hand}
        <Players table />
        <div class="board">
            {board}
            <Banners table />
            {children.map(|children| children())}
        </div>
        <div class="panel">{panel}</div>
        <Notes table asks_name />
        <Log table />
        <Dialog title=t!("help") open=help>
            {move || help.get().then(|| view! { <div class="guide" tabindex="0">{untrack(rules)}</div> })}
        </Dialog>
    }
}
