//! Which of a device's voices reads the game.

pub struct Voice {
    pub name: String,
    /// Its language and region.
    pub tag: String,
    pub is_local: bool,
    pub is_default: bool,
}

/// Apple's joke and robot voices, some of which come first in its list. No property marks them.
const NOVELTIES: &str = "Albert,Bad News,Bahh,Bells,Boing,Bubbles,Cellos,Deranged,Eddy,Flo,Fred,\
    Good News,Grandma,Grandpa,Hysterical,Jacques,Jester,Junior,Kathy,Organ,Pipe Organ,Princess,Ralph,\
    Reed,Rocko,Sandy,Shelley,Superstar,Trinoids,Whisper,Wobble,Zarvox";
/// Its usual voices. A system in another language translates the jokes' names, but not these.
const USUAL: &str =
    "Samantha,Daniel,Karen,Moira,Rishi,Tessa,Anna,Mónica,Monica,Paulina,Thomas,Amélie,Amelie";

impl Voice {
    /// A name may go on, as in "Eddy (English (UK))".
    fn is_among(&self, names: &str) -> bool {
        names.split(',').any(|name| self.name.split(" (").next() == Some(name))
    }
}

fn language(tag: &str) -> Option<&str> {
    tag.split(['-', '_']).next()
}

fn region(tag: &str) -> Option<&str> {
    tag.split(['-', '_']).nth(1)
}

/// The place of the best local voice for `locale`. `wishes` are the browser's languages.
pub fn best(voices: &[Voice], locale: &str, wishes: &[String]) -> Option<usize> {
    // The last is the language's own country, as in `fr-FR`.
    let wishes = wishes.iter().map(|wish| region(wish));
    let regions: Vec<_> =
        [region(locale)].into_iter().chain(wishes).chain([language(locale)]).flatten().collect();
    let rank = |voice: &Voice| {
        let own = region(&voice.tag).unwrap_or_default();
        let distance = regions.iter().take_while(|it| !it.eq_ignore_ascii_case(own)).count();
        (voice.is_among(NOVELTIES), distance, !voice.is_default, !voice.is_among(USUAL))
    };
    let is_suitable = |voice: &Voice| voice.is_local && language(&voice.tag) == language(locale);
    (0..voices.len()).filter(|&at| is_suitable(&voices[at])).min_by_key(|&at| rank(&voices[at]))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each voice is its tag, then its name. `*` marks the default, and `@` a server's.
    fn chosen(listed: &[&str], locale: &str, wishes: &[&str]) -> Option<String> {
        let voice = |text: &&str| {
            let (tag, name) = text.trim_start_matches(['*', '@']).split_once(' ').unwrap();
            let (is_local, is_default) = (!text.contains('@'), text.contains('*'));
            Voice { name: name.into(), tag: tag.into(), is_local, is_default }
        };
        let voices: Vec<_> = listed.iter().map(voice).collect();
        let wishes: Vec<_> = wishes.iter().map(|&wish| wish.to_owned()).collect();
        best(&voices, locale, &wishes).map(|at| voices[at].name.clone())
    }

    #[test]
    fn a_servers_voice_is_never_chosen_nor_one_of_another_language() {
        let listed = ["*@de-DE Google Deutsch", "en-US David"];
        assert_eq!(chosen(&listed, "de-DE", &["de-DE"]), None);
        assert_eq!(chosen(&listed, "en-GB", &["de-DE"]).unwrap(), "David");
    }

    #[test]
    fn an_ordinary_voice_of_the_players_region_comes_before_the_jokes() {
        let mac = [
            "*de-DE Anna",
            "en-US Albert",
            "en-US Schlechte Neuigkeiten",
            "en-GB Eddy (Englisch (UK))",
            "en-GB Daniel",
            "en-AU Karen",
            "en-US Samantha",
        ];
        for (locale, name) in [("en-US", "Samantha"), ("en-AU", "Karen"), ("en-GB", "Daniel")] {
            assert_eq!(chosen(&mac, locale, &["de-DE"]).unwrap(), name);
        }
        assert_eq!(chosen(&["en-US Albert", "en-IN Aman"], "en-US", &[]).unwrap(), "Aman");
    }

    #[test]
    fn the_region_may_come_from_another_language_and_the_players_default_is_kept() {
        let android = ["fr_BE Belgique", "fr_CA Canada", "fr_FR France"];
        assert_eq!(chosen(&android, "fr", &["en-CA"]).unwrap(), "Canada");
        assert_eq!(chosen(&android, "fr", &["de"]).unwrap(), "France");
        assert_eq!(chosen(&["en-US Samantha", "*en-US Ava"], "en-US", &[]).unwrap(), "Ava");
    }
}
