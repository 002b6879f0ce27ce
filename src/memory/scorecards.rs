//! The results of dailies as their links have them: this device's own, and those that friends sent.
//! Streaks, bests and fame never read these.

use dungeon_engine::daily::{Daily, Score, Scorecard};
use dungeon_engine::{Day, Name, ReadError};

use super::dailies::Dailies;
use super::journal::{Journal, JournalEntry};
use crate::route::{Kind, with_game};

/// How many friends' results one day's table takes.
pub const MOST_FRIENDS: usize = 30;
/// Clocks round the world are up to 26 hours apart.
const MOST_DAYS_AHEAD: u32 = 2;

pub(super) struct FiledCard(Kind, Scorecard);

impl JournalEntry for FiledCard {
    const KEY: &str = "scorecards";

    fn game(&self) -> u64 {
        self.1.game
    }

    fn fields(&self) -> Vec<String> {
        vec![self.1.to_link(self.0.word())]
    }

    fn read(_: u64, fields: &[&str]) -> Option<Self> {
        let (word, _) = fields.first()?.split_once('/')?;
        Some(Self(Kind::named(word)?, Scorecard::from_link(word, fields[0]).ok()?))
    }
}

/// Keeps a result, unless its game has one.
pub fn enter(kind: Kind, card: &Scorecard) {
    Journal::update(|journal, now| journal.add_once(&[FiledCard(kind, card.clone())], now));
}

/// Why a friend's link is refused.
#[derive(Debug, PartialEq)]
pub enum Unwelcome {
    Unreadable(ReadError),
    /// Its day has not begun anywhere.
    TooEarly,
    /// Its day was another game for its sender, who had another release.
    OtherGame,
    TableFull,
}

/// A line of a day's table.
#[derive(Clone, Debug, PartialEq)]
pub struct Finisher {
    pub game: u64,
    pub name: Name,
    pub score: Score,
    /// They played on this device.
    pub is_here: bool,
    /// A result from before there were scorecards has none.
    pub card: Option<Scorecard>,
}

impl Finisher {
    pub fn of(card: Scorecard, is_here: bool) -> Self {
        let Scorecard { game, score, .. } = card;
        Self { game, name: card.name.clone(), score, is_here, card: Some(card) }
    }
}

/// All that this device knows of one kind of daily.
pub struct Results {
    kind: Kind,
    pub dailies: Dailies,
    cards: Vec<Scorecard>,
}

impl Results {
    pub fn stored(kind: Kind) -> Self {
        Self::of(kind, Dailies::stored(), &Journal::stored())
    }

    pub(super) fn of(kind: Kind, dailies: Dailies, journal: &Journal<FiledCard>) -> Self {
        let cards = journal.first_entries().into_iter().filter(|it| it.0 == kind);
        Self { kind, dailies, cards: cards.map(|it| it.1).collect() }
    }

    /// A day's game: the one that anyone here has begun or a friend has sent, or else the usual one.
    pub fn daily(&self, day: Day, today: Day) -> Daily {
        let usual = || with_game!(self.kind, G => Daily::usual::<G>(day, today));
        self.settled(day).unwrap_or_else(usual)
    }

    fn settled(&self, day: Day) -> Option<Daily> {
        let tried = self.dailies.on(self.kind, day).map(|it| it.daily());
        tried.chain(self.cards.iter().map(|card| card.daily)).find(|daily| daily.day == day)
    }

    /// Reads a link, if its result may join this device's table for its day.
    pub fn admit(&self, link: &str, today: Day) -> Result<Scorecard, Unwelcome> {
        let card = Scorecard::from_link(self.kind.word(), link).map_err(Unwelcome::Unreadable)?;
        let daily = card.daily;
        let is_known = || with_game!(self.kind, G => daily.is_known::<G>());
        let others =
            self.finishers(daily).into_iter().filter(|it| !it.is_here && it.game != card.game);
        if self.dailies.has(card.game) {
            Ok(card)
        } else if daily.day.days_since(today) > Some(MOST_DAYS_AHEAD) {
            Err(Unwelcome::TooEarly)
        } else if !self.settled(daily.day).map_or_else(is_known, |here| here == daily) {
            Err(Unwelcome::OtherGame)
        } else if others.count() >= MOST_FRIENDS {
            Err(Unwelcome::TableFull)
        } else {
            Ok(card)
        }
    }

    /// Everyone whose first try at a daily is over: those here, and then friends as they came.
    pub fn finishers(&self, daily: Daily) -> Vec<Finisher> {
        let cards = || self.cards.iter().filter(|card| card.daily == daily).cloned();
        let tries = self.dailies.on(self.kind, daily.day).filter(|it| it.daily() == daily);
        let here = tries.filter_map(|it| {
            let card = cards().find(|card| card.game == it.game && Some(card.score) == it.score);
            Some(Finisher {
                game: it.game,
                name: it.name.clone(),
                score: it.score?,
                is_here: true,
                card,
            })
        });
        let friends = cards().filter(|card| !self.dailies.has(card.game));
        here.chain(friends.map(|card| Finisher::of(card, false))).collect()
    }
}

#[cfg(test)]
mod tests {
    use dungeon_engine::crawl::Crawl;
    use dungeon_engine::daily::{Draw, Square};

    use super::super::dailies::{self, Try};
    use super::super::merge::{Entries, merge};
    use super::*;

    fn day(text: &str) -> Day {
        text.parse().unwrap()
    }

    fn chosen(date: &str) -> Daily {
        Daily::chosen::<Crawl>(day(date)).unwrap()
    }

    fn card(game: u64, name: &str, daily: Daily) -> Scorecard {
        let (name, score, squares) = (name.into(), Score::won_in(9), [Square::Green; 10]);
        Scorecard {
            game,
            daily,
            name,
            score,
            hints: 0,
            is_late: false,
            squares,
            waypoints: vec![1],
        }
    }

    /// What a browser has stored.
    #[derive(Default)]
    struct Device(Entries);

    impl Device {
        fn journal<E: JournalEntry>(&self) -> Journal<E> {
            Journal::of(self.0.get(E::KEY).cloned().unwrap_or_default())
        }

        fn results(&self) -> Results {
            Results::of(Kind::Crawl, Dailies::of(&self.journal()), &self.journal())
        }

        fn open(&mut self, card: &Scorecard, today: &str) -> Result<(), Unwelcome> {
            let card = self.results().admit(&card.to_link("crawl"), day(today))?;
            let mut journal = self.journal();
            journal.add_once(&[FiledCard(Kind::Crawl, card)], 5);
            self.0.insert(FiledCard::KEY.into(), journal.text().into());
            Ok(())
        }

        fn play(&mut self, card: &Scorecard) {
            let Scorecard { game, daily: Daily { day: date, draw }, name, score, .. } =
                card.clone();
            let it =
                Try { game, kind: Kind::Crawl, date, draw, begun: date, name, score: Some(score) };
            let mut journal = self.journal();
            dailies::note(&mut journal, &it, 5);
            self.0.insert(Try::KEY.into(), journal.text().into());
        }

        /// Each name on a day's table, and whether it played here.
        fn table(&self, daily: Daily) -> Vec<(String, bool)> {
            let finishers = self.results().finishers(daily).into_iter();
            finishers.map(|it| (it.name.as_str().to_owned(), it.is_here)).collect()
        }
    }

    #[test]
    fn a_friend_is_listed_once_and_is_never_taken_for_a_namesake_here() {
        let (mut device, daily) = (Device::default(), chosen("2027-01-05"));
        for _ in 0..2 {
            device.open(&card(1, "Mia", daily), "2027-01-05").unwrap();
        }
        let mias = device.results().dailies.of_person(Kind::Crawl, &"Mia".into());
        assert_eq!((mias.on(daily.day), mias.streak(daily.day)), (None, 0));
        device.play(&card(2, "Mia", daily));
        assert_eq!(device.table(daily), [("Mia".into(), true), ("Mia".into(), false)]);
    }

    #[test]
    fn ones_own_link_adds_nobody_even_if_it_came_before_the_backup() {
        let (mut phone, mut laptop) = (Device::default(), Device::default());
        let daily = chosen("2027-01-05");
        let (mia, ben) = (card(1, "Mia", daily), card(2, "Ben", daily));
        phone.play(&mia);
        for card in [&mia, &ben] {
            phone.open(card, "2027-01-05").unwrap();
        }
        laptop.open(&mia, "2027-01-05").unwrap();
        laptop.0.extend(merge(&laptop.0, phone.0.clone()));
        for device in [phone, laptop] {
            assert_eq!(device.table(daily), [("Mia".into(), true), ("Ben".into(), false)]);
        }
    }

    #[test]
    fn a_day_that_has_begun_in_another_time_zone_is_taken_and_a_later_one_is_not() {
        let open = |date| Device::default().open(&card(1, "Mia", chosen(date)), "2027-01-05");
        let opened = ["2027-01-01", "2027-01-07", "2027-01-08"].map(open);
        assert_eq!(opened, [Ok(()), Ok(()), Err(Unwelcome::TooEarly)]);
    }

    #[test]
    fn a_full_table_refuses_a_newcomer_but_not_a_link_that_it_has() {
        let (mut device, daily) = (Device::default(), chosen("2027-01-05"));
        let mut open = |game| device.open(&card(game, "Mia", daily), "2027-01-05");
        (0..MOST_FRIENDS as u64).for_each(|game| open(game).unwrap());
        assert_eq!([open(99), open(0)], [Err(Unwelcome::TableFull), Ok(())]);
    }

    #[test]
    fn the_day_that_had_two_games_is_whichever_was_begun_here_or_sent_first() {
        const BOTH: &str = "2026-12-31";
        let (earlier, later) = (Daily::by_date(day(BOTH)), chosen(BOTH));
        let given = |device: &Device, today| device.results().daily(day(BOTH), day(today));
        let (mut begun, mut invited) = (Device::default(), Device::default());
        assert_eq!([given(&begun, BOTH), given(&begun, "2027-01-01")], [later, earlier]);

        begun.play(&card(1, "Mia", earlier));
        assert_eq!(given(&begun, BOTH), earlier);
        assert_eq!(begun.open(&card(2, "Ben", later), BOTH), Err(Unwelcome::OtherGame));
        invited.open(&card(2, "Ben", later), "2027-01-01").unwrap();
        assert_eq!(given(&invited, "2027-01-01"), later);
    }

    #[test]
    fn a_link_cannot_bring_dice_of_its_own() {
        let usual = chosen("2027-01-05");
        for draw in [None, usual.draw.map(|it| Draw { seed: it.seed + 1, ..it })] {
            let opened =
                Device::default().open(&card(1, "Mia", Daily { draw, ..usual }), "2027-01-05");
            assert_eq!(opened, Err(Unwelcome::OtherGame));
        }
    }
}
