//! The words that rows may use in the player's language.

use dungeon_engine::crawl::rows::{Glossary, Heading, Term};
use dungeon_engine::crawl::{Column, Deck, Prize};

use crate::crawl::text::names;
use crate::text::{phrase, t};

pub fn glossary() -> Glossary {
    let (mut glossary, standard) = (Glossary::default(), Deck::standard());
    for (part, term) in [
        ("name", Term::Heading(Heading::Name)),
        ("mark", Term::Heading(Heading::Mark)),
        ("levels", Term::Heading(Heading::Levels)),
        ("picture", Term::Heading(Heading::Picture)),
        ("gold", Term::Heading(Heading::Gold)),
        ("yes", Term::Answer(true)),
        ("no", Term::Answer(false)),
    ] {
        phrase!("import-words")
            .part(part)
            .worded()
            .split(',')
            .for_each(|word| glossary.add(word, term));
    }
    for (column, level) in Column::ALL.into_iter().zip(1..) {
        glossary.add(&names::column(column).worded(), Term::Heading(Heading::Need(column)));
        glossary.add(&t!("card-depth", level = level), Term::Heading(Heading::Copies(level)));
    }
    for monster in standard.monsters() {
        glossary.add(&names::monster(standard, monster).worded(), Term::Monster(monster));
    }
    for prize in Prize::all() {
        glossary.add(&names::prize(prize).worded(), Term::Prize(prize));
    }
    glossary
}

#[cfg(test)]
mod tests {
    use dungeon_engine::crawl::rows::{self, RowsCause, RowsError};
    use strum::VariantArray;

    use super::*;
    use crate::text::{Clause, in_every_language};

    fn spelling(text: &str) -> String {
        rows::read(text.as_bytes(), Deck::standard(), &glossary()).unwrap().deck.to_string()
    }

    #[test]
    fn each_monster_and_column_is_known_in_the_players_language_and_in_english() {
        in_every_language(|language| {
            let standard = Deck::standard();
            let headings = Column::ALL.map(|it| names::column(it).worded().to_uppercase());
            let (mut own, mut english) = (format!(";{}", headings.join(";")), String::new());
            for monster in standard.monsters() {
                own += &format!("\n{};2;3;4;5;6;7", names::monster(standard, monster).worded());
                english += &format!("\n{},7,6,5,4,3,2", monster.name());
            }
            assert_eq!(spelling(&own), spelling(&english), "{language}");
        });
    }

    #[test]
    fn the_example_in_the_empty_box_can_be_read() {
        in_every_language(|_| {
            let amended =
                rows::read(t!("import.example").as_bytes(), Deck::standard(), &glossary());
            assert_eq!(amended.unwrap().deck.monsters().filter(|it| it.is_added()).count(), 1);
        });
    }

    #[test]
    fn every_refusal_has_words_that_name_its_row() {
        in_every_language(|_| {
            use RowsCause::{NoCards, NotText, TooLarge, TooManyRows};
            for &cause in RowsCause::VARIANTS {
                let words =
                    RowsError::Unread { row: 77, cause, text: "x".into() }.clause().worded();
                let is_of_file = matches!(cause, NoCards | NotText | TooLarge | TooManyRows);
                assert_eq!(words.contains("77"), !is_of_file, "{words}");
            }
        });
    }
}
