//! Screens and their addresses, as plain data. They live in the fragment, so any static host can
//! reload them.

mod query;

use std::fmt::{self, Display};

use dungeon_engine::crawl::{Crawl, Deck, MAX_SEATS, MadeClass};
use dungeon_engine::race::{Board, Race};
use dungeon_engine::{Day, Game, Name};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
pub use query::{Param, Query};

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

/// Evaluates an expression with `G` as the game of a kind. Nowhere else is a kind turned into one.
macro_rules! with_game {
    ($kind:expr, $G:ident => $body:expr) => {
        match $kind {
            $crate::route::Kind::Race => {
                type $G = dungeon_engine::race::Race;
                $body
            }
            $crate::route::Kind::Crawl => {
                type $G = dungeon_engine::crawl::Crawl;
                $body
            }
        }
    };
}
pub(crate) use with_game;

/// A screen. Its text is its address.
#[derive(Clone, Debug, PartialEq)]
pub enum Route {
    Home,
    Fame,
    Credits,
    /// Opens the file that was just picked or dropped.
    Import,
    /// Its parameters depend on each other, so `plan::address` reads them together, as a plan.
    Setup(Kind, Query),
    /// Begins a game against three bots. Only the Crawl heeds the class.
    QuickStart(Kind, Param<MadeClass>),
    GameNight(Kind),
    Rules(Kind),
    Daily(Kind, Param<Day>),
    /// A friend's result in a daily, with the whole of the link's text.
    Scorecard(Kind, String),
    /// It opens on this person, or else on whoever last played a daily.
    Calendar(Kind, Option<Name>),
    Play(Kind, u64),
    Replay(Kind, u64, Bookmark),
    Review(Kind, u64),
    /// A game sent as a link, with the whole of the link's text.
    Link(Kind, String),
    /// A live game's invitation, with its data.
    Live(Kind, String),
    Lesson,
    /// With the seat in setup that awaits the class.
    Forge(Param<MadeClass>, Option<usize>),
    /// With whether a table in setup awaits the deck.
    Bestiary(Param<Deck>, bool),
    Workshop(Param<Board>),
    Print(Param<Board>),
    /// With setup's parameters.
    CrawlPrint(Query),
}

/// Where a replay opens.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Bookmark {
    pub step: Option<usize>,
    /// Which of the review's moments to show at that step, from 1.
    pub moment: Option<usize>,
}

impl Route {
    /// The daily dungeon of a day, or of whatever day it is opened on.
    pub fn daily(kind: Kind, day: Option<Day>) -> Self {
        Self::Daily(kind, day.into())
    }

    /// Setup for one person and three bots.
    pub fn setup_from_home(kind: Kind) -> Self {
        Self::varied_setup(kind, &["human", "bot", "bot", "bot"])
    }

    /// Setup for a live game.
    pub fn setup_for_friends(kind: Kind) -> Self {
        Self::varied_setup(kind, &["human", "friend", "friend"])
    }

    /// The published targets favour some classes, so a table chosen from Home has even ones.
    fn varied_setup(kind: Kind, occupants: &[&str]) -> Self {
        let classes = ["hero", "thief", "bard", "wizard"].iter().zip(occupants);
        let seats: Vec<_> = classes.map(|(class, it)| format!("{class}:{it}")).collect();
        let query = match kind {
            Kind::Race => format!("seats={}", occupants.join(",")),
            Kind::Crawl => format!("seats={}&length=fit&even=on&suggest=plans", seats.join(",")),
        };
        Self::Setup(kind, Query::parse(&query))
    }

    /// The Crawl to print, with the even targets that a table chosen from Home has.
    pub fn crawl_print(deck: &Deck) -> Self {
        let deck = Some(deck).filter(|deck| !deck.is_standard()).map(deck_text);
        Self::CrawlPrint(Query::default().with("even", Some("on")).with("deck", deck))
    }

    /// Setup for the Race on a board from the workshop.
    pub fn setup_on(board: &Board) -> Self {
        Self::Setup(Kind::Race, Query::default().with("layout", Some(board)))
    }

    /// The screen that an address's fragment names.
    pub fn parse(fragment: &str) -> Option<Self> {
        let address = without_punctuation(fragment).trim_start_matches(['#', '/']);
        let (path, query) = address.split_once('?').unwrap_or((address, ""));
        let query = Query::parse(query);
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
        let number = |name| query.get(name)?.parse::<usize>().ok();
        Some(match (kind, part()) {
            (_, "new") => Self::Setup(kind, query),
            (_, "start") => Self::QuickStart(kind, query.read("class")),
            (_, "night") => Self::GameNight(kind),
            (_, "rules") => Self::Rules(kind),
            (_, "daily") if part().is_empty() => Self::Daily(kind, query.read("date")),
            (_, "daily") => Self::Scorecard(kind, path.to_owned()),
            (_, "calendar") => Self::Calendar(kind, query.get("player").map(Name::new)),
            (_, "game") => Self::Play(kind, id(part())?),
            (_, "replay") => {
                let bookmark = Bookmark { step: number("step"), moment: number("moment") };
                Self::Replay(kind, id(part())?, bookmark)
            }
            (_, "review") => Self::Review(kind, id(part())?),
            (_, "link") => Self::Link(kind, path.to_owned()),
            (_, "live") => Self::Live(kind, path.splitn(3, '/').nth(2).unwrap_or_default().into()),
            (Kind::Crawl, "lesson") => Self::Lesson,
            (Kind::Crawl, "forge") => {
                Self::Forge(query.read("class"), number("seat").filter(|&seat| seat < MAX_SEATS))
            }
            (Kind::Crawl, "bestiary") => {
                Self::Bestiary(query.read("deck"), query.get("for") == Some("setup"))
            }
            (Kind::Race, "workshop") => Self::Workshop(query.read("layout")),
            (Kind::Race, "print") => Self::Print(query.read("layout")),
            (Kind::Crawl, "print") => Self::CrawlPrint(query),
            _ => return None,
        })
    }

    fn path(&self) -> String {
        let page = |kind: &Kind, name: &str| format!("{}/{name}", kind.word());
        match self {
            Self::Home => String::new(),
            Self::Fame => "fame".to_owned(),
            Self::Credits => "credits".to_owned(),
            Self::Import => "import".to_owned(),
            Self::Setup(kind, _) => page(kind, "new"),
            Self::QuickStart(kind, _) => page(kind, "start"),
            Self::GameNight(kind) => page(kind, "night"),
            Self::Rules(kind) => page(kind, "rules"),
            Self::Daily(kind, _) => page(kind, "daily"),
            Self::Calendar(kind, _) => page(kind, "calendar"),
            Self::Play(kind, id) => page(kind, &format!("game/{id:016x}")),
            Self::Replay(kind, id, _) => page(kind, &format!("replay/{id:016x}")),
            Self::Review(kind, id) => page(kind, &format!("review/{id:016x}")),
            Self::Link(_, link) | Self::Scorecard(_, link) => link.clone(),
            Self::Live(kind, data) => page(kind, &format!("live/{data}")),
            Self::Lesson => page(&Kind::Crawl, "lesson"),
            Self::Forge(..) => page(&Kind::Crawl, "forge"),
            Self::Bestiary(..) => page(&Kind::Crawl, "bestiary"),
            Self::Workshop(_) => page(&Kind::Race, "workshop"),
            Self::Print(_) => page(&Kind::Race, "print"),
            Self::CrawlPrint(_) => page(&Kind::Crawl, "print"),
        }
    }

    fn query(&self) -> Query {
        let none = Query::default();
        match self {
            Self::Setup(_, query) | Self::CrawlPrint(query) => query.clone(),
            Self::Calendar(_, player) => none.with("player", player.as_ref().map(Name::as_str)),
            Self::Daily(_, date) => none.with("date", date.text()),
            Self::Replay(_, _, at) => none.with("step", at.step).with("moment", at.moment),
            Self::QuickStart(_, class) => none.with("class", class.text()),
            Self::Forge(class, seat) => none.with("class", class.text()).with("seat", *seat),
            Self::Bestiary(deck, is_for_setup) => {
                let text =
                    if let Param::Valid(deck) = deck { Some(deck_text(deck)) } else { deck.text() };
                none.with("deck", text).with("for", is_for_setup.then_some("setup"))
            }
            Self::Workshop(board) | Self::Print(board) => none.with("layout", board.text()),
            Self::Home
            | Self::Fame
            | Self::Credits
            | Self::Import
            | Self::GameNight(_)
            | Self::Rules(_)
            | Self::Play(..)
            | Self::Review(..)
            | Self::Link(..)
            | Self::Scorecard(..)
            | Self::Live(..)
            | Self::Lesson => none,
        }
    }
}

impl Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let query = self.query().to_string();
        write!(f, "#/{}{}{query}", self.path(), if query.is_empty() { "" } else { "?" })
    }
}

/// A deck as an address holds it: spelt out, or packed if a chat app or a relay might find that long.
pub fn deck_text(deck: &Deck) -> String {
    const LONGEST_SPELLING: usize = 1_500;
    Some(deck.to_string())
        .filter(|it| it.len() <= LONGEST_SPELLING)
        .unwrap_or_else(|| deck.packed())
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

#[cfg(test)]
mod tests {
    use dungeon_engine::crawl::Flaw;

    use super::*;

    #[test]
    fn every_released_address_is_read_and_written_back() {
        for address in [
            "#/",
            "#/fame",
            "#/credits",
            "#/race/new",
            "#/crawl/new?seats=elf:human&even=on",
            "#/race/start",
            "#/crawl/start?class=thief",
            "#/crawl/night",
            "#/race/rules",
            "#/crawl/daily",
            "#/crawl/calendar",
            "#/race/daily?date=2026-03-01",
            "#/race/calendar",
            "#/race/review/00000000000000ff",
            "#/crawl/replay/00000000000000ff?step=12&moment=3",
            "#/race/live/1/AAAA/join",
            "#/crawl/forge?class=elf.name-Zo~c3~ab&seat=2",
            "#/race/print?layout=3-c2-pit3-open3",
            "#/race/game/00000000000000ff",
            "#/crawl/replay/0123456789abcdef",
            "#/crawl/link/1/AAAA/00000000",
            "#/crawl/daily/2/AAAA/00000000",
            "#/crawl/lesson",
            "#/crawl/bestiary?deck=ogre.hero-5,troll.elf-13&for=setup",
            "#/crawl/forge?class=hero.moves-7",
            "#/race/workshop?layout=4-c2-pit3-open3",
            "#/race/print",
            "#/crawl/print?deck=ogre.hero-5&part=changed",
        ] {
            assert_eq!(Route::parse(address).unwrap().to_string(), address);
        }
    }

    #[test]
    fn a_wrong_value_keeps_its_cause_and_its_text() {
        let address = "#/crawl/forge?class=hero.moves-12";
        let wrong = Param::Wrong { text: "hero.moves-12".to_owned(), cause: Flaw::Moves };
        let route = Route::Forge(wrong, None);
        assert_eq!(Route::parse(&format!("{address}&seat=10")).as_ref(), Some(&route));
        assert_eq!(route.to_string(), address);
    }

    #[test]
    fn a_large_deck_is_packed_and_is_refused_if_its_link_is_cut_short() {
        let numbers = "elf-2.hero-2.superhero-2.wizard-2.fireball-2.lightning-2";
        let added: Vec<_> = (0..40).map(|number| format!("imp{number}.{numbers}")).collect();
        let route = Route::Bestiary(Param::Valid(added.join(",").parse().unwrap()), false);
        let address = route.to_string();
        assert!(address.len() < 1_500, "{address}");
        assert_eq!(Route::parse(&address), Some(route));
        let cut = Route::parse(&address[..address.len() - 40]);
        assert!(matches!(cut, Some(Route::Bestiary(Param::Wrong { .. }, _))));
    }

    #[test]
    fn any_value_is_read_as_it_was_written() {
        for value in ["A+B", "100%", "%41", "a&b=c#d?", "Zoë 李", "Jo!", "wait...", "ws://[::1]"]
        {
            let route = Route::Setup(Kind::Race, Query::default().with("name", Some(value)));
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
        let expected = Route::Setup(Kind::Race, Query::default().with("name", Some("Jo!")));
        assert_eq!(Route::parse("#/race/new?name=Jo%21."), Some(expected));
    }

    #[test]
    fn no_fragment_is_home() {
        assert_eq!(Route::parse(""), Some(Route::Home));
    }

    #[test]
    fn a_page_of_the_other_game_or_of_none_is_no_screen() {
        for address in [
            "#/race/lesson",
            "#/crawl/workshop",
            "#/chess/new",
            "#/race/nowhere",
            "#/race/game/xyz",
        ] {
            assert_eq!(Route::parse(address), None, "{address}");
        }
    }
}
