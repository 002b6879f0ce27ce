//! The hall of fame: a line of a journal for each outing.

use std::collections::HashSet;

use dungeon_engine::{Day, Game, Name, Record};

use super::cut_names;
use super::dailies::{Dailies, read_day};
use super::decks::OtherCards;
use super::journal::{Journal, JournalEntry};
use super::stable_id;
use crate::route::Kind;

/// How many names a choice of person offers.
const MOST_PEOPLE: usize = 8;

/// How one person did in one finished game.
#[derive(Clone, Debug, PartialEq)]
pub struct Outing {
    pub game: u64,
    pub kind: Kind,
    pub name: Name,
    /// The id of the class, or of the character in the Race. Formats 1 and 2 kept no character.
    pub class: String,
    pub won: bool,
    pub daily: Option<Day>,
    pub cards: Option<OtherCards>,
}

impl JournalEntry for Outing {
    const KEY: &str = "fame";

    fn game(&self) -> u64 {
        self.game
    }

    fn fields(&self) -> Vec<String> {
        let result = if self.won { "won" } else { "lost" };
        let fields = [self.kind.word(), self.name.as_str(), &self.class, result].map(str::to_owned);
        let day = self.daily.map(|day| u32::from(day).to_string());
        fields.into_iter().chain(day).chain(self.cards.map(OtherCards::word)).collect()
    }

    fn read(game: u64, fields: &[&str]) -> Option<Self> {
        let &[kind, name, class, result, ref rest @ ..] = fields else { return None };
        Some(Self {
            game,
            kind: Kind::named(kind)?,
            name: name.into(),
            // Only a made class's spelling has a dot.
            class: if class.contains('.') { class.into() } else { stable_id(class) },
            won: result == "won",
            daily: rest.first().and_then(|field| read_day(field)),
            cards: rest.iter().find_map(|field| OtherCards::read(field)),
        })
    }
}

/// The first few different people among these names.
pub fn distinct(names: impl Iterator<Item = Name>) -> Vec<Name> {
    let mut seen = HashSet::new();
    names.filter(|name| !name.is_blank() && seen.insert(name.person())).take(MOST_PEOPLE).collect()
}

/// For each seat, the person whose result it is: whoever took its last step, by their latest name.
/// So someone who is out keeps their place, whoever has the seat while the others play on.
pub fn credited<G: Game>(record: &Record<G>) -> Vec<Option<Name>> {
    let mut players = record.party_at(0).players;
    let mut last_steps = vec![None; record.party().players.len()];
    let first_step = record.step_count() - record.steps().len();
    let mut position = record.position_after(0);
    for index in 0..record.steps().len() {
        if let Some(seat) = record.game_at(index).actor(&position).seat() {
            last_steps[seat.index()] = Some((first_step + index) as u32);
        }
        record.replay_step(index, &mut position, &mut ());
    }
    let mut has_left = vec![false; last_steps.len()];
    for change in record.seat_changes() {
        let seat = change.seat.index();
        let Some(player) = players.get_mut(seat) else {
            players.push(change.player.clone());
            continue;
        };
        let is_done = last_steps[seat].is_some_and(|step| step < change.step);
        has_left[seat] |= is_done && (player.bot.is_some() || change.player.bot.is_some());
        if !has_left[seat] {
            *player = change.player.clone();
        }
    }
    players.into_iter().map(|player| player.bot.is_none().then_some(player.name)).collect()
}

/// The outings that count, from the earliest.
pub fn outings() -> Vec<Outing> {
    counted(&Journal::stored(), &Dailies::stored())
}

/// Adds the people of one finished game, unless that game is already counted.
pub fn enter(finishers: &[Outing]) {
    Journal::update(|hall, now| hall.add_once(finishers, now));
}

pub fn has(outing: &Outing) -> bool {
    let hall = Journal::stored();
    let as_first_kept = Outing { class: String::new(), ..outing.clone() };
    hall.has(outing) || outing.kind == Kind::Race && hall.has(&as_first_kept)
}

/// Of a person's tries at one daily, here or in a backup, only the first counts.
pub(super) fn counted(hall: &Journal<Outing>, dailies: &Dailies) -> Vec<Outing> {
    let mut outings = cut_names::restored(hall.first_entries(), |it| &mut it.name);
    let mut tried = HashSet::new();
    outings.retain(|Outing { game, kind, name, daily, .. }| {
        daily.is_none_or(|day| {
            !dailies.is_repeat(*game) && tried.insert((day, kind.word(), name.person()))
        })
    });
    outings
}

#[cfg(test)]
mod tests {
    use dungeon_engine::race::Step;
    use dungeon_engine::{Player, Seat, Skill};

    use super::super::examples::race;
    use super::*;

    fn outing(game: u64, name: &str, won: bool, daily: Option<u32>) -> Outing {
        let daily = daily.map(|day| Day::new(2026, 1, day).unwrap());
        Outing {
            game,
            kind: Kind::Race,
            name: name.into(),
            class: String::new(),
            won,
            daily,
            cards: None,
        }
    }

    fn hall(text: &str, outings: &[Outing]) -> Vec<Outing> {
        let mut hall = Journal::of(text);
        outings.chunks(1).for_each(|outing| hall.add_once(outing, 5));
        counted(&hall, &Dailies::of(&Journal::of("")))
    }

    #[test]
    fn a_line_from_the_first_release_still_counts_and_its_game_only_once() {
        let mia = [outing(1, "Mia", true, None)];
        assert_eq!(hall("\n0000000000000001\trace\tMia\t\twon", &mia), mia);
    }

    #[test]
    fn a_name_that_was_kept_with_its_accent_apart_is_the_same_person() {
        let kept = hall("1\trace\tZoe\u{308}\t\twon", &[]);
        assert_eq!(kept, [outing(1, "Zoë", true, None)]);
    }

    #[test]
    fn a_made_class_keeps_its_spelling() {
        let class = "elf.moves-7.name-Sir_Kay".into();
        let made = [Outing { class, ..outing(1, "Mia", true, None) }];
        assert_eq!(hall("", &made), made);
    }

    #[test]
    fn an_outing_keeps_the_cards_that_it_was_played_with() {
        let cards = OtherCards::of(&"ogre.hero-5".parse().unwrap());
        let amended = [Outing { cards, ..outing(1, "Mia", true, None) }];
        assert!(cards.is_some());
        assert_eq!(hall("", &amended), amended);
    }

    #[test]
    fn each_person_is_offered_once_however_their_name_was_typed() {
        let names = ["Mia", "", "mia ", "Ben", "MIA"].map(Name::new);
        assert_eq!(distinct(names.into_iter()), ["Mia", "Ben"].map(Name::new));
    }

    #[test]
    fn a_daily_counts_once_for_each_person_and_date() {
        let tries = [
            outing(1, "Zoë", false, Some(1)),
            outing(2, "ZOË", true, Some(1)),
            outing(3, "Ben", true, Some(1)),
            outing(4, "Zoë", true, Some(2)),
        ];
        assert_eq!(hall("", &tries), [0, 2, 3].map(|index| tries[index].clone()));
    }

    #[test]
    fn a_result_belongs_to_whoever_took_the_seats_last_step() {
        let sit = |record: &mut Record<_>, name: &str, bot| {
            record.change_seat(Seat(0), Player { name: name.into(), bot, token: 0 }).unwrap();
        };
        let first = |record: &Record<_>| credited(record).remove(0);
        let mut record = race(&[6, 1]);
        sit(&mut record, "Mia Rose", None);
        sit(&mut record, "Robot", Some(Skill::Easy));
        sit(&mut record, "Ada", None);
        assert_eq!(first(&record), Some("Mia Rose".into()));
        sit(&mut record, "Robot", Some(Skill::Easy));
        record.play(Step::Die(1), &mut ()).unwrap();
        sit(&mut record, "Ada", None);
        assert_eq!(credited(&record), [None, Some("Ben".into())]);
    }
}
