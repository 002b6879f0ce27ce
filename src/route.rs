//! Screens and their addresses, as plain data. They live in the fragment, so any static host can
//! reload them.

use std::fmt::{self, Display};

use dungeon_engine::crawl::Crawl;
use dungeon_engine::race::Race;
use dungeon_engine::{Day, Game};
use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

/// Which of the two games.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Race,
    Crawl,
}

impl Kind {
    pub const ALL: [Self; 2] = [Self::Race, Self::Crawl];

    /// Its name in addresses and saves.
    pub fn word(self) -> &'static str {
        match self {
            Self::Race => Race::KIND,
            Self::Crawl => Crawl::KIND,
        }
    }

    pub fn named(word: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|kind| kind.word() == word)
    }

    pub fn of<G: Game>() -> Self {
        if G::KIND == Race::KIND { Self::Race } else { Self::Crawl }
    }
}

/// A screen. Its text is its address, and a `String` in it is a query unless it says otherwise.
#[derive(Clone, Debug, PartialEq)]
pub enum Route {
    Home,
    Fame,
    Credits,
    /// Opens the file that was just picked or dropped.
    Import,
    Setup(Kind, String),
    Rules(Kind),
    Daily(Kind, String),
    Calendar(Kind),
    Play(Kind, u64),
    Replay(Kind, u64),
    /// The replay, opened at a step.
    Moment(Kind, u64, String),
    Review(Kind, u64),
    /// A game sent as a link, with the whole of the link's text.
    Link(Kind, String),
    /// A live game's invitation, with its data.
    Live(Kind, String),
    Lesson,
    Forge(String),
    Workshop(String),
    Print(String),
}

impl Route {
    /// The daily dungeon of a day, or of whatever day it is opened on.
    pub fn daily(kind: Kind, day: Option<Day>) -> Self {
        Self::Daily(kind, day.map(|day| format!("date={day}")).unwrap_or_default())
    }

    /// The published targets favour some classes, so a table chosen from Home has even ones.
    pub fn setup_from_home(kind: Kind) -> Self {
        Self::Setup(kind, if kind == Kind::Crawl { "even=on" } else { "" }.to_owned())
    }

    /// The screen that an address's fragment names.
    pub fn parse(fragment: &str) -> Option<Self> {
        let address = without_punctuation(fragment).trim_start_matches(['#', '/']);
        let (path, query) = address.split_once('?').unwrap_or((address, ""));
        let mut parts = path.split('/');
        let mut part = || parts.next().unwrap_or_default();
        let kind = match part() {
            "" => return Some(Self::Home),
            "fame" => return Some(Self::Fame),
            "credits" => return Some(Self::Credits),
            "import" => return Some(Self::Import),
            word => Kind::named(word)?,
        };
        let id = |text| u64::from_str_radix(text, 16).ok();
        Some(match (kind, part()) {
            (_, "new") => Self::Setup(kind, query.to_owned()),
            (_, "rules") => Self::Rules(kind),
            (_, "daily") => Self::Daily(kind, query.to_owned()),
            (_, "calendar") => Self::Calendar(kind),
            (_, "game") => Self::Play(kind, id(part())?),
            (_, "replay") if query.is_empty() => Self::Replay(kind, id(part())?),
            (_, "replay") => Self::Moment(kind, id(part())?, query.to_owned()),
            (_, "review") => Self::Review(kind, id(part())?),
            (_, "link") => Self::Link(kind, path.to_owned()),
            (_, "live") => Self::Live(kind, path.splitn(3, '/').nth(2).unwrap_or_default().into()),
            (Kind::Crawl, "lesson") => Self::Lesson,
            (Kind::Crawl, "forge") => Self::Forge(query.to_owned()),
            (Kind::Race, "workshop") => Self::Workshop(query.to_owned()),
            (Kind::Race, "print") => Self::Print(query.to_owned()),
            _ => return None,
        })
    }
}

impl Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut page = |kind: Kind, name: &str, query: &str| {
            let mark = if query.is_empty() { "" } else { "?" };
            write!(f, "#/{}/{name}{mark}{query}", kind.word())
        };
        match self {
            Self::Home => f.write_str("#/"),
            Self::Fame => f.write_str("#/fame"),
            Self::Credits => f.write_str("#/credits"),
            Self::Import => f.write_str("#/import"),
            Self::Setup(kind, query) => page(*kind, "new", query),
            Self::Rules(kind) => page(*kind, "rules", ""),
            Self::Daily(kind, query) => page(*kind, "daily", query),
            Self::Calendar(kind) => page(*kind, "calendar", ""),
            Self::Play(kind, id) => page(*kind, &format!("game/{id:016x}"), ""),
            Self::Replay(kind, id) => page(*kind, &format!("replay/{id:016x}"), ""),
            Self::Moment(kind, id, query) => page(*kind, &format!("replay/{id:016x}"), query),
            Self::Review(kind, id) => page(*kind, &format!("review/{id:016x}"), ""),
            Self::Link(_, link) => write!(f, "#/{link}"),
            Self::Live(kind, data) => page(*kind, &format!("live/{data}"), ""),
            Self::Lesson => page(Kind::Crawl, "lesson", ""),
            Self::Forge(query) => page(Kind::Crawl, "forge", query),
            Self::Workshop(query) => page(Kind::Race, "workshop", query),
            Self::Print(query) => page(Kind::Race, "print", query),
        }
    }
}

/// Drops what a chat app took into a link from the sentence round it.
fn without_punctuation(mut address: &str) -> &str {
    const PLAIN: &str = ".,;:!?*')]}";
    // Browsers escape these, and no others: an escaped `!` is part of a value.
    const ESCAPED: &str = "\"> …»«›“”‘’。、！？）」\u{a0}\u{202f}";
    loop {
        let bare = address.trim_end_matches(|mark| PLAIN.contains(mark) || ESCAPED.contains(mark));
        let escaped =
            |mark: char| utf8_percent_encode(&mark.to_string(), NON_ALPHANUMERIC).to_string();
        match ESCAPED.chars().find_map(|mark| bare.strip_suffix(&escaped(mark))) {
            Some(shorter) => address = shorter,
            None => return bare,
        }
    }
}

/// The decoded names and values of a query.
pub fn parameters(query: &str) -> Vec<(String, String)> {
    let decode = |text| percent_decode_str(text).decode_utf8_lossy().into_owned();
    let pairs = query.split('&').filter(|pair| !pair.is_empty());
    pairs
        .map(|pair| pair.split_once('=').unwrap_or((pair, "")))
        .map(|(name, value)| (decode(name), decode(value)))
        .collect()
}

/// The value of one of a query's parameters.
pub fn parameter(query: &str, name: &str) -> Option<String> {
    parameters(query).into_iter().find(|(other, _)| other == name).map(|(_, value)| value)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_released_address_is_read_and_written_back() {
        for address in [
            "#/",
            "#/fame",
            "#/credits",
            "#/race/new",
            "#/crawl/new?seats=elf:human&even=on",
            "#/race/rules",
            "#/crawl/daily",
            "#/race/game/00000000000000ff",
            "#/crawl/replay/0123456789abcdef",
            "#/crawl/link/1/AAAA/00000000",
            "#/crawl/lesson",
            "#/crawl/forge?class=hero.moves-7",
            "#/race/workshop?layout=4-c2-pit3-open3",
            "#/race/print",
        ] {
            assert_eq!(Route::parse(address).unwrap().to_string(), address);
        }
    }

    #[test]
    fn a_review_and_its_moments_have_addresses() {
        let moment = Route::Moment(Kind::Crawl, 255, "step=12&moment=3".into());
        for route in [Route::Review(Kind::Race, 255), moment] {
            assert_eq!(Route::parse(&route.to_string()), Some(route));
        }
    }

    #[test]
    fn an_address_that_ends_a_sentence_opens_what_was_sent() {
        for address in ["#/race/daily", "#/crawl/new?seed=7", "#/race/workshop?layout=4-c2", "#/"] {
            for ending in
                [".", "!?", ").", "...", ",", "%22.", "%3E", "%E2%80%9D", "%C2%A0%C2%BB", "…"]
            {
                let sent = format!("{address}{ending}");
                assert_eq!(Route::parse(&sent), Route::parse(address), "{sent}");
            }
        }
    }

    #[test]
    fn a_mark_that_was_escaped_on_purpose_is_kept() {
        let expected = Route::Setup(Kind::Race, "name=Jo%21".to_owned());
        assert_eq!(Route::parse("#/race/new?name=Jo%21."), Some(expected));
    }

    #[test]
    fn no_fragment_is_home() {
        assert_eq!(Route::parse(""), Some(Route::Home));
    }

    #[test]
    fn a_page_of_the_other_game_or_of_none_is_no_screen() {
        for address in ["#/race/lesson", "#/crawl/workshop", "#/chess/new", "#/race/game/xyz"] {
            assert_eq!(Route::parse(address), None, "{address}");
        }
    }

    #[test]
    fn a_query_is_decoded_even_where_it_is_not_text() {
        let pair = |name: &str, value: &str| (name.to_owned(), value.to_owned());
        let expected = [pair("seats", "elf:human"), pair("bare", ""), pair("odd", "\u{fffd}")];
        assert_eq!(parameters("seats=elf%3Ahuman&&bare&odd=%ff"), expected);
    }
}
