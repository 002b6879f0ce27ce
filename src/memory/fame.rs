//! The hall of fame: a line of a journal for each outing.

use std::collections::BTreeSet;

use dungeon_engine::Name;

use super::journal::Journal;
use super::stable_id;

const HALL: Journal = Journal("fame");
/// How many names a choice of person offers.
const MOST_PEOPLE: usize = 8;

/// How one person did in one finished game. A name never holds a tab or a line break.
#[derive(Clone, Debug, PartialEq)]
pub struct Outing {
    pub kind: String,
    pub name: Name,
    /// The id of the class, or nothing in a game without classes.
    pub class: String,
    pub won: bool,
    /// The date of a daily game.
    pub daily: Option<u32>,
}

/// The first few different people among these names.
pub fn distinct(names: impl Iterator<Item = Name>) -> Vec<Name> {
    let mut seen = BTreeSet::new();
    names.filter(|name| !name.is_blank() && seen.insert(name.person())).take(MOST_PEOPLE).collect()
}

/// The outings that count, from the earliest.
pub fn outings() -> Vec<Outing> {
    counted(&HALL.text())
}

/// Adds the people of one finished game, unless that game is already counted.
pub fn enter(game: u64, finishers: Vec<Outing>) {
    if let Some(lines) = new_lines(&HALL.text(), game, finishers) {
        HALL.add(&lines);
    }
}

/// Of a person's tries at one daily, here or in a backup, only the first counts.
fn counted(hall: &str) -> Vec<Outing> {
    let read = |line: &str| {
        let mut fields = line.split('\t').skip(1).map(str::to_owned);
        let mut field = || fields.next();
        let (kind, name, class, won) = (field()?, field()?.into(), field()?, field()? == "won");
        // Only a made class's spelling has a dot.
        let class = if class.contains('.') { class } else { stable_id(&class) };
        Some(Outing { kind, name, class, won, daily: field().and_then(|date| date.parse().ok()) })
    };
    let mut tried = BTreeSet::new();
    let counts = |Outing { kind, name, daily, .. }: &Outing| {
        daily.is_none_or(|date| tried.insert((date, kind.clone(), name.person())))
    };
    hall.split('\n').filter_map(read).filter(counts).collect()
}

fn new_lines(hall: &str, game: u64, finishers: Vec<Outing>) -> Option<String> {
    let game = format!("{game:016x}");
    if finishers.is_empty() || hall.split('\n').any(|line| line.starts_with(&game)) {
        return None;
    }
    let line = |Outing { kind, name, class, won, daily }: Outing| {
        let result = if won { "won" } else { "lost" };
        let date = daily.map(|date| format!("\t{date}")).unwrap_or_default();
        format!("{game}\t{kind}\t{}\t{class}\t{result}{date}", name.as_str())
    };
    Some(finishers.into_iter().map(line).collect::<Vec<_>>().join("\n"))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn outing(name: &str, won: bool, daily: Option<u32>) -> Outing {
        Outing { kind: "race".into(), name: name.into(), class: String::new(), won, daily }
    }

    #[test]
    fn a_line_from_the_first_release_still_counts_and_its_game_only_once() {
        let hall = "\n0000000000000001\trace\tMia\t\twon";
        assert_eq!(counted(hall), [outing("Mia", true, None)]);
        assert_eq!(new_lines(hall, 1, vec![outing("Mia", true, None)]), None);
    }

    #[test]
    fn a_made_class_keeps_its_spelling() {
        let made = Outing { class: "elf.moves-7.name-Sir_Kay".into(), ..outing("Mia", true, None) };
        assert_eq!(counted(&new_lines("", 1, vec![made.clone()]).unwrap()), [made]);
    }

    #[test]
    fn each_person_is_offered_once_however_their_name_was_typed() {
        let names = ["Mia", "", "mia ", "Ben", "MIA"].map(Name::new);
        assert_eq!(distinct(names.into_iter()), ["Mia", "Ben"].map(Name::new));
    }

    #[test]
    fn a_daily_counts_once_for_each_person_and_date() {
        let tries = [
            outing("Zoë", false, Some(1)),
            outing("ZOË", true, Some(1)),
            outing("Ben", true, Some(1)),
            outing("Zoë", true, Some(2)),
        ];
        let line = |(game, outing)| new_lines("", game, vec![outing]).unwrap() + "\n";
        let hall: String = (1..).zip(tries.clone()).map(line).collect();
        assert_eq!(counted(&hall), [0, 2, 3].map(|index| tries[index].clone()));
    }
}
