//! The characters that the Race's tokens wear. A token keeps its own colour and shape.

use dungeon_engine::{Party, Seat, Terms};
use leptos::prelude::*;

use super::dialog::Dialog;
use super::picture::{Art, Icon, Picture, icon};
use crate::text::t;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Character {
    /// Its name in addresses and saves.
    pub word: &'static str,
    pub icon: Icon,
}

impl Character {
    /// A token whose player has not chosen wears the one with its own number.
    pub const ALL: [Self; 8] = [
        Self { word: "cat", icon: icon!("cat") },
        Self { word: "frog", icon: icon!("frog") },
        Self { word: "unicorn", icon: icon!("unicorn") },
        Self { word: "rabbit", icon: icon!("rabbit") },
        Self { word: "dragon", icon: icon!("dragon-head") },
        Self { word: "knight", icon: icon!("visored-helm") },
        Self { word: "panda", icon: icon!("panda") },
        Self { word: "robot", icon: icon!("vintage-robot") },
    ];

    pub fn usual(token: u8) -> Self {
        Self::ALL[usize::from(token) % Self::ALL.len()]
    }

    pub fn name(self) -> String {
        t!(format!("character-{}", self.word))
    }

    /// Each seat's character, from a game's notes.
    pub fn of_party(party: &Party, notes: &Terms) -> Vec<Self> {
        let chosen = |seat| {
            let word: String = notes.get(&key(Seat(seat)))?;
            Self::ALL.into_iter().find(|character| character.word == word)
        };
        let seats = (0..).zip(&party.players);
        seats.map(|(seat, player)| chosen(seat).unwrap_or(Self::usual(player.token))).collect()
    }

    /// Writes in a game's notes that a seat has chosen this character.
    pub fn note(self, seat: Seat, notes: &mut Terms) {
        notes.set(&key(seat), self.word);
    }

    /// Gives a new game the characters of an earlier one.
    pub fn carry_over(party: &Party, earlier: &Terms, notes: &mut Terms) {
        for (seat, character) in (0..).map(Seat).zip(Self::of_party(party, earlier)) {
            if earlier.has(&key(seat)) {
                character.note(seat, notes);
            }
        }
    }
}

fn key(seat: Seat) -> String {
    format!("wears{}", seat.0)
}

/// Shows a seat's character, and opens the choice of them all.
#[component]
pub fn CharacterPicker(
    /// The seat's number, from 1.
    number: usize,
    #[prop(into)] token: Signal<u8>,
    #[prop(into)] chosen: Signal<Character>,
    #[prop(into)] choose: Callback<(Character,)>,
) -> impl IntoView {
    let open = RwSignal::new(false);
    let card = move |character: Character| {
        let pick = move |_| {
            open.set(false);
            choose.run((character,));
        };
        view! {
            <button aria-pressed=(chosen.get() == character).to_string() on:click=pick>
                <Art of=Picture::Token(token.get(), Some(character.icon)) />
                {character.name()}
            </button>
        }
    };
    let label = move || t!("character-change", number = number, character = chosen.get().name());
    view! {
        <button
            class="character"
            aria-haspopup="dialog"
            aria-label=label
            title=t!("character-choose")
            on:click=move |_| open.set(true)
        >
            {move || view! { <Art of=chosen.get().icon /> }}
        </button>
        <Dialog title=t!("character-choose") open>
            <div class="characters">
                {move || open.get().then(|| Character::ALL.into_iter().map(card).collect_view())}
            </div>
        </Dialog>
    }
}

#[cfg(test)]
mod tests {
    use dungeon_engine::Player;

    use super::*;

    #[test]
    fn a_seat_wears_its_choice_or_else_its_tokens_own() {
        let party = Party::of([3, 0, 1].map(|token| Player { name: "A".into(), bot: None, token }));
        let (mut notes, mut rematch) = (Terms::default(), Terms::default());
        Character::ALL[4].note(Seat(1), &mut notes);
        notes.set("wears2", "one of a later release");
        Character::carry_over(&party, &notes, &mut rematch);
        for notes in [notes, rematch] {
            let names: Vec<_> =
                Character::of_party(&party, &notes).into_iter().map(Character::name).collect();
            assert_eq!(names, ["Rabbit", "Dragon", "Frog"]);
        }
    }

    #[test]
    fn every_character_has_a_name() {
        assert!(Character::ALL.into_iter().all(|character| !character.name().is_empty()));
    }
}
