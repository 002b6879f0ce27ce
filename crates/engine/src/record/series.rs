//! A series of games, whose score each game's notes hand on to the next.
//!
//! The notes hold only what came before their game. Its own result is read from its position, so
//! an ending that is undone leaves nothing behind, and no game needs an earlier one to be kept.

use std::fmt::{self, Display};
use std::ops::RangeInclusive;

use strum::{IntoStaticStr, VariantArray};

use super::Record;
use super::mark::{checksum, pack};
use crate::{Actor, Cause, Game, Name, Random, Seat, TOKENS, Terms, sort_by_key};

/// The note of the goal, the game's number, and each seat's wins before it.
const SERIES: &str = "series";

/// How a series stands. Wins belong to seats, whoever sits there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Series {
    goal: u8,
    game: u8,
    seats: u8,
    wins: [u8; TOKENS as usize],
    /// The wins include those of this game.
    is_counted: bool,
}

impl Series {
    /// How many wins may take a series.
    pub const GOALS: RangeInclusive<u8> = 2..=5;

    /// How many wins take it.
    pub const fn goal(self) -> u8 {
        self.goal
    }

    /// Which of its games this is, from 1.
    pub const fn game(self) -> u8 {
        self.game
    }

    /// A game that is tied is a win for each of those who tie.
    pub const fn wins(self, seat: Seat) -> u8 {
        self.wins[seat.index()]
    }

    /// The seats with the most wins.
    pub fn leaders(self) -> Vec<Seat> {
        let most = self.wins.into_iter().max();
        (0..self.seats).map(Seat).filter(|&seat| Some(self.wins(seat)) == most).collect()
    }

    /// Whoever ends a game alone in the lead, with enough wins. While several are level, play goes on.
    pub fn champion(self) -> Option<Seat> {
        let [leader] = self.leaders()[..] else { return None };
        (self.is_counted && self.wins(leader) >= self.goal).then_some(leader)
    }

    /// The score that goes on to a game in which newcomers have these seats.
    #[must_use]
    pub fn without(mut self, newcomers: &[Seat]) -> Self {
        newcomers.iter().for_each(|seat| self.wins[seat.index()] = 0);
        self
    }

    fn first(goal: u8, seats: u8) -> Self {
        Self { goal, game: 1, seats, wins: [0; TOKENS as usize], is_counted: false }
    }

    fn read(notes: &Terms, seats: u8) -> Result<Option<Self>, Cause> {
        let Some(text) = notes.get::<String>(SERIES) else { return Ok(None) };
        let figures: Option<Vec<u8>> = text.split(',').map(|it| it.parse().ok()).collect();
        let Some([goal, game, wins @ ..]) = figures.as_deref() else {
            return Err(Cause::ImpossibleSeries);
        };
        // A newcomer in mid-game is not listed.
        Cause::ImpossibleSeries.unless(
            Self::GOALS.contains(goal)
                && (2..=seats.into()).contains(&wins.len())
                && wins.iter().all(|won| won < game),
        )?;
        let mut series = Self { game: *game, ..Self::first(*goal, seats) };
        series.wins[..wins.len()].copy_from_slice(wins);
        Ok(Some(series))
    }

    fn note(self, notes: &mut Terms) {
        notes.set(SERIES, format_args!("{},{},{self}", self.goal, self.game));
    }
}

/// Each seat's wins, as in `2,0,1`.
impl Display for Series {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let wins: Vec<_> = self.wins[..self.seats.into()].iter().map(u8::to_string).collect();
        f.write_str(&wins.join(","))
    }
}

/// Something worth telling at the end of an evening. Each has a note of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case", prefix = "best-")]
pub enum Exploit {
    /// A win from behind. Its size is the gap to the leader, in hundredths of the way.
    Comeback,
    /// A hit on a monster. Its size is the lowest roll that would do.
    LongShot,
    /// Gold or spaces gained in one turn.
    Surge,
    /// Gold or spaces lost in one turn.
    Setback,
}

/// The greatest exploit of its kind.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Highlight {
    pub exploit: Exploit,
    pub size: u32,
    /// Which game of the series, from 1.
    pub game: u8,
    /// Its player's token and name at the time. Their seat may since have passed to another.
    pub token: u8,
    pub name: Name,
    /// The index of a long shot's monster.
    pub foe: u8,
}

impl Highlight {
    fn read(exploit: Exploit, text: &str) -> Option<Self> {
        let mut fields = text.splitn(5, ',');
        let size = fields.next()?.parse().ok()?;
        let mut byte = || fields.next()?.parse::<u8>().ok();
        let (game, token, foe) = (byte()?, byte()?, byte()?);
        let name = Some(Name::new(fields.next()?)).filter(|name| !name.is_blank())?;
        Some(Self { exploit, size, game, token, name, foe })
    }

    fn note(&self, notes: &mut Terms) {
        let Self { exploit, size, game, token, name, foe } = self;
        notes.set(exploit.into(), format_args!("{size},{game},{token},{foe},{}", name.as_str()));
    }
}

fn read_highlights(notes: &Terms, series: Series) -> Result<Vec<Highlight>, Cause> {
    let is_possible = |it: &Highlight| (1..series.game).contains(&it.game) && it.token < TOKENS;
    let read = |&exploit: &Exploit| {
        let text: String = notes.get(exploit.into())?;
        Some(Highlight::read(exploit, &text).filter(is_possible).ok_or(Cause::ImpossibleSeries))
    };
    Exploit::VARIANTS.iter().filter_map(read).collect()
}

/// Refuses a score or a highlight that no series at a table of so many seats has.
pub(super) fn check(notes: &Terms, seats: u8) -> Result<(), Cause> {
    Series::read(notes, seats)?.map_or(Ok(()), |series| read_highlights(notes, series).map(drop))
}

impl<G: Game> Record<G> {
    /// Makes this the first game of a series that `goal` wins take.
    pub fn begin_series(&mut self, goal: u8) -> Result<(), Cause> {
        let seats = self.game.seat_count();
        Cause::ImpossibleSeries.unless(Series::GOALS.contains(&goal) && seats > 1)?;
        Series::first(goal, seats).note(self.notes_mut());
        Ok(())
    }

    /// The series as it stood before this game.
    pub fn series_before(&self) -> Option<Series> {
        Series::read(self.notes(), self.game.seat_count()).ok()?
    }

    /// The series as it stands, with this game once it is over.
    pub fn series(&self) -> Option<Series> {
        let mut series = self.series_before()?;
        series.is_counted = self.actor() == Actor::Nobody;
        for seat in self.game.seats() {
            let has_won = series.is_counted && self.game.place(&self.position, seat) == 1;
            series.wins[seat.index()] += u8::from(has_won);
        }
        Some(series)
    }

    /// Who chooses when, for the next game: whoever has fewest wins, and of those, whoever did
    /// worst in this one.
    pub fn draft_order(&self) -> Vec<Seat> {
        let (series, mut seats) = (self.series(), self.game.seats().collect::<Vec<_>>());
        sort_by_key(&mut seats, |&seat| {
            (series.map_or(0, |it| it.wins(seat)), u8::MAX - self.game.place(&self.position, seat))
        });
        seats
    }

    /// An id for the game that follows this ending, the same wherever and however often it is asked for.
    pub fn sequel_id(&self) -> u64 {
        Random::stream(self.id(), checksum(&pack(&self.ledger.tip())).into()).seed()
    }

    pub(crate) fn earlier_highlights(&self) -> Vec<Highlight> {
        let read = |series| read_highlights(self.notes(), series).ok();
        self.series_before().and_then(read).unwrap_or_default()
    }

    /// Makes this new game the next of a series, or after its champion the first of another.
    pub(crate) fn note_series(
        &mut self,
        so_far: Series,
        highlights: &[Highlight],
        newcomers: &[Seat],
    ) {
        let seats = self.game.seat_count();
        let mut series = Series::first(so_far.goal, seats);
        if so_far.champion().is_none() {
            series.game = so_far.game.saturating_add(1);
            let kept = so_far.without(newcomers);
            for seat in self.game.seats() {
                series.wins[seat.index()] = kept.wins(seat).min(series.game - 1);
            }
        }
        if seats > 1 {
            series.note(self.notes_mut());
            let kept = highlights.iter().filter(|it| it.game < series.game);
            kept.for_each(|highlight| highlight.note(self.notes_mut()));
        }
    }
}
