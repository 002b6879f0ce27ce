//! What a tap on a space may place.

use dungeon_engine::race::{Board, Edit, SpaceKind};
use leptos::prelude::*;

use crate::text::t;
use crate::widgets::{Art, Picture};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tool {
    Chest,
    Pit,
    Slime,
    Door,
    Clear,
}

impl Tool {
    const ALL: [Self; 5] = [Self::Chest, Self::Pit, Self::Slime, Self::Door, Self::Clear];

    /// What it leaves on a space.
    fn kind(self) -> SpaceKind {
        match self {
            Self::Chest => SpaceKind::Chest,
            Self::Pit => SpaceKind::Pit,
            Self::Slime => SpaceKind::Slime,
            Self::Door => SpaceKind::Door,
            Self::Clear => SpaceKind::Floor,
        }
    }

    fn name(self) -> String {
        match self {
            Self::Chest => t!("workshop-tool-chest"),
            Self::Pit => t!("workshop-tool-pit"),
            Self::Slime => t!("workshop-tool-slime"),
            Self::Door => t!("workshop-tool-door"),
            Self::Clear => t!("workshop-tool-clear"),
        }
    }

    /// What a tap does. A second tap with the same tool takes the piece away.
    pub fn edit(self, board: &Board, space: u8) -> Edit {
        match self {
            _ if board.kind(space) == self.kind() => Edit::Clear(space),
            Self::Chest => Edit::Chest(space),
            Self::Pit => Edit::Pit(space),
            Self::Slime => Edit::Slime(space),
            Self::Door => Edit::Door(space),
            Self::Clear => Edit::Clear(space),
        }
    }
}

#[component]
pub fn Tools(chosen: RwSignal<Tool>) -> impl IntoView {
    let button = move |tool: Tool| {
        view! {
            <button
                aria-pressed=move || (chosen.get() == tool).to_string()
                on:click=move |_| chosen.set(tool)
            >
                <Art of=Picture::Tile(tool.kind()) />
                {tool.name()}
            </button>
        }
    };
    view! {
        <div class="tools" role="group" aria-label=t!("workshop-tools")>
            {Tool::ALL.into_iter().map(button).collect_view()}
        </div>
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tool_takes_its_own_piece_away_and_replaces_any_other() {
        let edits = [2, 8].map(|space| Tool::Chest.edit(&Board::standard(), space));
        assert_eq!(edits, [Edit::Clear(2), Edit::Chest(8)]);
    }
}
