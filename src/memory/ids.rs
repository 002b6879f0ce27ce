//! Ids that do not change with the language. What format 1 stored cannot be read without them.

/// The id that a stored word stands for. Format 1 stored tips and classes by their English titles,
/// so each of their ids is that title in lower case, with hyphens between its words.
pub fn stable_id(stored: &str) -> String {
    let words = stored.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join("-").to_ascii_lowercase()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_title_from_format_1_is_its_id() {
        assert_eq!(stable_id("The Wizard’s Room"), "the-wizard-s-room");
        assert_eq!(stable_id("Spells, missiles and songs"), "spells-missiles-and-songs");
        assert_eq!(stable_id("Superhero"), "superhero");
    }

    #[test]
    fn an_id_is_itself() {
        assert_eq!(stable_id("anti-magic"), "anti-magic");
    }
}
