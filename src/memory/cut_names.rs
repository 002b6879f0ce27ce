//! Results from formats 1 and 2, which cut a name at 30 bytes while its box showed it whole, and
//! kept its accents as they were typed.

use std::collections::HashMap;

use dungeon_engine::{Name, Person};

use super::settings;
use crate::text::typed_name;

const OLD_BYTES: usize = 30;
const LONGEST_CODE_POINT: usize = 4;
/// The box itself stopped here, so whoever had a name of this length saw it and chose it.
const OLD_CHARACTERS: usize = 16;

/// Gives each name that was cut its whole form, where that is in another entry or is the name that
/// someone last played under. Storage is left as it is.
pub(super) fn restored<E>(mut entries: Vec<E>, name: fn(&mut E) -> &mut Name) -> Vec<E> {
    let mut names: Vec<&mut Name> = entries.iter_mut().map(name).collect();
    names.retain(|name| name.as_str().len() + LONGEST_CODE_POINT > OLD_BYTES);
    if !names.is_empty() {
        restore(names, &settings::names());
    }
    entries.iter_mut().map(name).for_each(|name| *name = typed_name(name.as_str()));
    entries
}

/// Two people must never become one. So a name stays as it is if it ends with a whole word of the
/// longer one, if two longer ones begin with it, or if someone is remembered by it.
fn restore(names: Vec<&mut Name>, remembered: &[Name]) {
    let mut wholes: HashMap<Person, Option<Name>> = HashMap::new();
    for whole in names.iter().map(|name| &**name).chain(remembered) {
        if let Some(cut) = cut_in_a_word(whole) {
            let only = wholes.entry(cut.person()).or_insert_with(|| Some(whole.clone()));
            only.take_if(|other| other.person() != whole.person());
        }
    }
    for name in remembered {
        wholes.remove(&name.person());
    }
    for name in names {
        if let Some(Some(whole)) = wholes.get(&name.person()) {
            name.clone_from(whole);
        }
    }
}

fn cut_in_a_word(whole: &Name) -> Option<Name> {
    let (cut, rest) = (0..=OLD_BYTES).rev().find_map(|at| whole.as_str().split_at_checked(at))?;
    let is_in_a_word = !cut.ends_with(' ') && rest.starts_with(|next| next != ' ');
    (is_in_a_word && cut.chars().count() < OLD_CHARACTERS).then(|| cut.into())
}

#[cfg(test)]
mod tests {
    use super::*;

    const WHOLE: &str = "प्रियदर्शिनी";
    const CUT: &str = "प्रियदर्शि";

    #[track_caller]
    fn assert_read_as(stored: &[&str], remembered: &[&str], expected: &[&str]) {
        let names = |texts: &[&str]| texts.iter().copied().map(Name::new).collect::<Vec<_>>();
        let mut stored = names(stored);
        restore(stored.iter_mut().collect(), &names(remembered));
        assert_eq!(stored, names(expected));
    }

    #[test]
    fn a_cut_name_joins_the_whole_one_that_is_remembered_or_played_under() {
        assert_read_as(&[CUT, "Mia"], &[WHOLE], &[WHOLE, "Mia"]);
        assert_read_as(&[CUT, WHOLE], &[], &[WHOLE, WHOLE]);
    }

    #[test]
    fn names_that_may_be_two_peoples_stay_apart() {
        for (stored, remembered) in [
            (&[CUT, WHOLE, "प्रियदर्शिका"][..], &[][..]),
            (&[CUT, WHOLE], &[CUT]),
            (&[CUT, "प्रियदर्शि शर्मा"], &[]),
            (&["Christina Martin", "Christina Martinez"], &[]),
        ] {
            assert_read_as(stored, remembered, stored);
        }
    }
}
