//! The engine's errors, in words.

use dungeon_engine::crawl::Flaw;
use dungeon_engine::{Detail, Explain, Explanation};

use super::phrase::Phrase;

/// Something that went wrong, which a message can give as its `$cause`.
pub trait Clause {
    fn clause(&self) -> Phrase;
}

impl<E: Explain> Clause for E {
    fn clause(&self) -> Phrase {
        phrase_of(self.explain())
    }
}

/// Why a made class is refused, as a sentence.
pub fn flaw(flaw: &Flaw) -> String {
    flaw.clause().worded()
}

fn phrase_of(Explanation { id, details }: Explanation) -> Phrase {
    details.into_iter().fold(Phrase::of(id), |phrase, (name, detail)| match detail {
        Detail::Number(number) => phrase.with(name, number),
        Detail::Text(text) => phrase.with(name, text),
        Detail::Cause(cause) => phrase.with(name, cause.clause()),
    })
}

#[cfg(test)]
mod tests {
    use dungeon_engine::crawl::MadeClass;
    use dungeon_engine::race::Race;
    use dungeon_engine::{Cause, ReadError, Record};
    use strum::VariantArray;

    use super::*;

    #[test]
    fn every_cause_has_words_of_its_own() {
        let words = Cause::VARIANTS.iter().map(|cause| cause.clause().worded());
        assert_eq!(words.collect::<std::collections::BTreeSet<_>>().len(), Cause::VARIANTS.len());
    }

    #[test]
    fn a_refused_save_is_explained_with_its_place_and_its_figures() {
        for (save, words) in [
            ("{,}", "it is damaged (the text breaks off or is garbled at line 1, column 2)"),
            (r#"{"format":1,"game":"race"}"#, "it is damaged (id: missing)"),
            (
                r#"{"format":1,"game":"race","party":{"players":[7]}}"#,
                "it is damaged (party.players.0: not a value that belongs there)",
            ),
            (
                r#"{"format":99}"#,
                "it comes from a newer release of Dungeon Race (format 99; this release reads format 2)",
            ),
        ] {
            let refusal = Record::<Race>::from_json(save.as_bytes()).err().unwrap();
            assert_eq!(refusal.clause().worded(), words);
        }
    }

    #[test]
    fn a_save_and_a_backup_are_each_refused_with_their_own_limit() {
        assert_eq!(
            [ReadError::TooLarge, ReadError::BackupTooLarge].map(|it| it.clause().worded()),
            [
                "it is over 4 MB, larger than any saved game",
                "it is over 32 MB, larger than any backup"
            ]
        );
    }

    #[test]
    fn a_flaw_gives_the_word_or_the_range() {
        let reason = |text: &str| flaw(&text.parse::<MadeClass>().unwrap_err());
        assert_eq!(reason("hero.moves-9"), "A class moves 3 to 8 spaces.");
        assert_eq!(reason("hero.wings-on"), "No class has a trait called “wings”.");
    }
}
