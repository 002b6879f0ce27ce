//! A day of the calendar.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use time::{Date, Month};

/// A day in a year of up to four digits. Its text is `2026-12-25`, and it is stored as the number
/// 20261225.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u32", into = "u32")]
pub struct Day(Date);

/// A text or a number names no [`Day`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NoSuchDay;

impl Day {
    /// The first of January 1970.
    pub const EPOCH: Self = Self(time::OffsetDateTime::UNIX_EPOCH.date());

    /// Months and their days count from 1.
    pub fn new(year: u32, month: u32, day: u32) -> Result<Self, NoSuchDay> {
        let date = || {
            let month = Month::try_from(u8::try_from(month).ok()?).ok()?;
            Date::from_calendar_date(year.try_into().ok()?, month, day.try_into().ok()?).ok()
        };
        date().map(Self).ok_or(NoSuchDay)
    }

    /// The year.
    pub fn year(self) -> u32 {
        self.0.year().unsigned_abs()
    }

    /// From 1, for January.
    pub fn month(self) -> u8 {
        self.0.month().into()
    }

    /// Its number in its month, from 1.
    pub fn of_month(self) -> u8 {
        self.0.day()
    }

    /// From 0, for Monday.
    pub fn of_week(self) -> u8 {
        self.0.weekday().number_days_from_monday()
    }

    /// The day before, if there is one.
    pub fn previous(self) -> Option<Self> {
        self.0.previous_day().filter(|date| date.year() >= 0).map(Self)
    }

    /// The day after, if there is one.
    pub fn next(self) -> Option<Self> {
        self.0.next_day().map(Self)
    }

    /// How many days it comes after another, unless it comes before.
    pub fn days_since(self, earlier: Self) -> Option<u32> {
        (self.0.to_julian_day() - earlier.0.to_julian_day()).try_into().ok()
    }

    /// The first day of its month.
    pub fn first_of_month(self) -> Self {
        self.0.replace_day(1).map_or(self, Self)
    }

    /// Every day of its month.
    pub fn whole_month(self) -> impl Iterator<Item = Self> {
        (1..=31).map_while(move |day| self.0.replace_day(day).ok().map(Self))
    }
}

impl From<Day> for u32 {
    fn from(day: Day) -> Self {
        day.year() * 10_000 + u32::from(day.month()) * 100 + u32::from(day.of_month())
    }
}

impl TryFrom<u32> for Day {
    type Error = NoSuchDay;

    fn try_from(number: u32) -> Result<Self, NoSuchDay> {
        Self::new(number / 10_000, number / 100 % 100, number % 100)
    }
}

impl FromStr for Day {
    type Err = NoSuchDay;

    fn from_str(text: &str) -> Result<Self, NoSuchDay> {
        let day = Self::try_from(text.replace('-', "").parse::<u32>().map_err(|_| NoSuchDay)?)?;
        (day.to_string() == text).then_some(day).ok_or(NoSuchDay)
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:04}-{:02}-{:02}", self.year(), self.month(), self.of_month())
    }
}

impl fmt::Display for NoSuchDay {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("no such day")
    }
}

impl std::error::Error for NoSuchDay {}

#[cfg(test)]
mod tests {
    use super::*;

    fn day(text: &str) -> Day {
        text.parse().unwrap()
    }

    #[test]
    fn a_day_is_stored_as_a_number() {
        assert_eq!(serde_json::to_string(&day("2024-02-29")).unwrap(), "20240229");
        assert_eq!(serde_json::from_str::<Day>("20240229").unwrap(), day("2024-02-29"));
        assert!(serde_json::from_str::<Day>("20260229").is_err());
    }

    #[test]
    fn only_a_real_day_that_is_written_out_is_read() {
        for text in ["2026-02-29", "2026-3-1", "20260301", "", "next-to-go", "+026-03-01"] {
            assert_eq!(text.parse::<Day>(), Err(NoSuchDay), "{text}");
        }
    }

    #[test]
    fn days_follow_each_other_across_a_year_and_stop_at_the_ends() {
        assert_eq!(day("2026-12-31").next(), Some(day("2027-01-01")));
        assert_eq!(day("2028-03-01").previous(), Some(day("2028-02-29")));
        assert_eq!([day("0000-01-01").previous(), day("9999-12-31").next()], [None, None]);
    }

    #[test]
    fn a_month_has_its_own_number_of_days() {
        let length = |text| day(text).whole_month().count();
        assert_eq!(["2028-02-15", "2027-02-28", "2026-12-31"].map(length), [29, 28, 31]);
    }
}
