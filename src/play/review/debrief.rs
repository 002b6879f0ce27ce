//! One sentence on why a seat won or lost, and one on how it was played.

use dungeon_engine::Record;
use dungeon_engine::review::{Account, Moment, Reader, Review};

use crate::play::presenter::Presenter;
use crate::text::{self, Phrase, percent, phrase, t};

/// Play is not called good if more than one choice in so many looked weak.
const CHOICES_TO_A_DOUBT: u32 = 8;
/// A winner who began with more than this owes most to the start, as does a loser who began with
/// less than this part of an even share.
const FAVOURITE: f32 = 0.6;
const OUTSIDER: f32 = 0.4;

#[derive(Clone)]
pub struct Debrief {
    pub token: u8,
    pub name: String,
    pub why: String,
    /// None where there was nothing to lose.
    pub play: Option<String>,
    pub points: Points,
}

/// An account in whole points. Rivals' mistakes and the rounding go with the unexplained.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Points {
    pub start: i32,
    pub luck: i32,
    pub mistakes: i32,
    pub rest: i32,
    pub result: i32,
}

impl Points {
    fn new(account: &Account, won: bool) -> Self {
        let [start, luck, mistakes] =
            [account.start, account.luck, account.choices].map(|it| (100.0 * it).round() as i32);
        let result = if won { 100 } else { 0 };
        Self { start, luck, mistakes, rest: result - start - luck - mistakes, result }
    }
}

impl Debrief {
    /// One for each reader or, if there is none, for the winner.
    pub fn all<G: Presenter>(record: &Record<G>, review: &Review<G::Step>) -> Vec<Self> {
        let (game, end, mut readers) = (record.game(), record.position(), Reader::all(record));
        let (is_watched, seats) = (readers.is_empty(), game.seat_count());
        let is_partial = record.steps().len() < record.step_count();
        if is_watched {
            let seat = game.winner(end).unwrap_or_default();
            let player = record.party().player(seat).clone();
            readers.push(Reader { seat, player, is_shared: false });
        }
        let debrief = |Reader { seat, player, is_shared }| {
            let (account, won) = (&review.seats[seat.index()], game.place(end, seat) == 1);
            let (points, mut name) = (Points::new(account, won), text::name(&player.name));
            if is_shared {
                name = t!("review-seat-of", name = name);
            }
            let moments = review.moments.iter().filter(|moment| moment.seat == seat);
            let (why, play) = if seats == 1 && G::spoils(record).challenge.is_none() {
                (t!("review-no-stakes"), None)
            } else {
                let play = if is_watched { t!("review-watched") } else { play(account) };
                (why(&name, account, points, seats.into(), is_partial, moments), Some(play))
            };
            Self { token: player.token, name, why, play, points }
        };
        readers.into_iter().map(debrief).collect()
    }
}

fn is_careless(account: &Account) -> bool {
    account.doubts * CHOICES_TO_A_DOUBT > account.decisions
}

/// Names the part of the account that did most for the result, and the turn in which it did most.
fn why<'a, Step: 'a>(
    name: &str,
    account: &Account,
    points: Points,
    seats: f32,
    is_partial: bool,
    moments: impl Iterator<Item = &'a Moment<Step>>,
) -> String {
    let won = points.result > 0;
    let toward = if won { 1 } else { -1 };
    let [luck, mistakes, rest] = [points.luck, points.mistakes, points.rest].map(|it| toward * it);
    let is_own = toward as f32 * (2.0 * account.own_luck - account.luck) >= 0.0;
    // A newcomer has no chance at the start only because they are not there.
    let is_outsider = (is_partial || account.start > 0.0) && account.start < OUTSIDER / seats;
    let was_likely = if won { account.start > FAVOURITE } else { is_outsider };
    // The moments that bear it out: mistakes, or else luck.
    let mut by_mistakes = None;
    let why: Phrase = if mistakes > 0 && mistakes >= luck.max(rest) {
        by_mistakes = Some(true);
        phrase!("review-lost-by-mistakes", name = name, alone = account.mistakes == 1)
    } else if was_likely && is_partial {
        phrase!("review-by-earlier-play", name = name, won = won, chance = percent(account.start))
    } else if was_likely {
        phrase!("review-by-start", name = name, won = won, chance = percent(account.start))
    } else if luck > 0 && luck >= rest && is_own {
        by_mistakes = Some(false);
        phrase!("review-by-own-luck", name = name, won = won)
    } else if luck > 0 && luck >= rest {
        phrase!("review-by-rivals-luck", name = name, won = won)
    } else if !won && is_careless(account) {
        phrase!("review-lost-by-slips", name = name)
    } else {
        phrase!("review-by-no-one-thing", name = name, won = won)
    };
    let telling =
        moments.filter(|it| by_mistakes == Some(it.better.is_some()) && (it.change > 0.0) == won);
    match telling.max_by_key(|moment| moment.change.abs().to_bits()) {
        Some(moment) => {
            let alone = moment.better.is_some() && account.mistakes == 1;
            t!("review-why-and-when", why = why, alone = alone, turn = moment.turn)
        }
        None => t!("review-why", why = why),
    }
}

fn play(account: &Account) -> String {
    let Account { decisions, mistakes, doubts, .. } = *account;
    if decisions == 0 {
        t!("review-play-no-choices")
    } else if mistakes > 0 {
        t!("review-play-mistakes", count = mistakes, all = decisions)
    } else if is_careless(account) {
        t!("review-play-loose", count = doubts, all = decisions)
    } else {
        t!("review-play-well")
    }
}

#[cfg(test)]
mod tests {
    use dungeon_engine::crawl::map::{Map, Size};
    use dungeon_engine::crawl::{Class, Crawl, HouseRules, Options, Setup, Solo};
    use dungeon_engine::review::MomentKind;
    use dungeon_engine::{Game, Party, Player, Seat, Skill};

    use super::*;

    /// A seat that began with a quarter, and made 40 choices.
    fn account([own_luck, luck, choices]: [f32; 3], mistakes: u32, doubts: u32) -> Account {
        let (start, decisions) = (0.25, 40);
        Account {
            start,
            own_luck,
            luck,
            choices,
            decisions,
            mistakes,
            doubts,
            ..Account::default()
        }
    }

    fn told(account: Account, won: bool) -> String {
        let moment = |kind, turn, change, better| Moment {
            kind,
            seat: Seat(0),
            turn,
            from: 0,
            to: 1,
            before: 0.5,
            change,
            better,
        };
        let moments = [
            moment(MomentKind::Lucky, 3, 0.3, None),
            moment(MomentKind::Cruel, 7, -0.2, None),
            moment(MomentKind::Mistake, 9, -0.1, Some(())),
        ];
        why("Mia", &account, Points::new(&account, won), 4.0, false, moments.iter())
    }

    #[test]
    fn a_loss_is_put_down_to_the_part_that_took_most() {
        let lost = |parts, mistakes, doubts| told(account(parts, mistakes, doubts), false);
        assert_eq!(
            lost([-0.3, -0.2, -0.1], 1, 1),
            "Mia lost mainly to bad luck, above all on turn 7."
        );
        assert_eq!(
            lost([0.1, -0.2, 0.0], 0, 0),
            "Mia lost mainly because luck favoured the others."
        );
        assert_eq!(
            lost([0.0, -0.05, -0.2], 1, 1),
            "Mia lost mainly through one mistake, on turn 9."
        );
        assert_eq!(
            lost([0.0, 0.1, -0.3], 3, 3),
            "Mia lost mainly through mistakes, above all on turn 9."
        );
    }

    #[test]
    fn what_is_unexplained_is_never_called_luck() {
        let small = [-0.05, -0.05, 0.0];
        assert_eq!(
            told(account(small, 0, 0), false),
            "Mia lost, and neither luck nor any one choice explains it."
        );
        assert_eq!(
            told(account(small, 0, 12), false),
            "Mia lost ground little by little, more through weak choices than through luck."
        );
        assert_eq!(
            told(account([0.2, 0.2, 0.0], 0, 0), true),
            "Mia won, and luck was not the main reason."
        );
    }

    #[test]
    fn a_win_is_put_down_to_luck_only_if_luck_gave_most_of_it() {
        let lucky = account([0.6, 0.7, 0.0], 0, 0);
        assert_eq!(told(lucky, true), "Mia won mainly through good luck, above all on turn 3.");
        let favourite = Account { start: 0.9, ..account([0.1, 0.1, 0.0], 0, 0) };
        assert_eq!(told(favourite, true), "Mia had a chance of 90% from the start, and won.");
    }

    #[test]
    fn an_outsiders_loss_is_not_blamed_on_luck() {
        let outsider = Account { start: 0.09, ..account([0.0, -0.09, 0.0], 0, 0) };
        assert_eq!(told(outsider, false), "Mia had a chance of only 9% from the start, and lost.");
    }

    #[test]
    fn a_newcomer_is_not_told_that_they_never_had_a_chance() {
        let newcomer = Account { start: 0.0, ..account([-0.2, -0.2, 0.0], 0, 0) };
        assert_eq!(told(newcomer, false), "Mia lost mainly to bad luck, above all on turn 7.");
    }

    #[test]
    fn a_review_that_begins_in_mid_game_does_not_call_that_the_start() {
        let leader = Account { start: 0.9, ..account([0.1, 0.1, 0.0], 0, 0) };
        assert_eq!(
            why::<()>("Mia", &leader, Points::new(&leader, true), 4.0, true, [].iter()),
            "Where this review begins, Mia already had a chance of 90%, and won."
        );
    }

    #[test]
    fn only_the_rules_decide_whether_a_lone_player_had_anything_to_lose() {
        for (solo, start) in [(None, 0.999), (Some(Solo::Chase), 1.0)] {
            let setup =
                Setup::new(Map::generate(Size::Quick, 1), vec![Class::Hero], Options::default());
            let rules = HouseRules { solo, ..HouseRules::default() };
            let game = Crawl::new(setup).unwrap().with_house_rules(rules).unwrap();
            let party =
                Party::of([Player { name: "Mia".into(), bot: Some(Skill::Normal), token: 0 }]);
            let mut record = Record::new(1, game, party, Some(1)).unwrap();
            while let Some(step) = record.automatic_step(0) {
                record.play(step, &mut ()).unwrap();
            }
            let seats = vec![Account { start, ..Account::default() }];
            let review = Review { seats, moments: Vec::new(), chart: Vec::new() };
            let why = &Debrief::all(&record, &review)[0].why;
            assert_eq!(why.contains("no way to lose"), solo.is_none(), "{why}");
        }
    }

    #[test]
    fn play_is_praised_only_with_no_mistake_and_few_doubts() {
        let said =
            [(0, 5), (0, 6), (2, 2)].map(|(it, doubts)| play(&account([0.0; 3], it, doubts)));
        assert_eq!(
            said,
            [
                "Well played: no choice proved to be a mistake.",
                "No choice proved to be a mistake, but 6 of 40 looked weak.",
                "2 choices of 40 proved to be mistakes.",
            ]
        );
    }

    #[test]
    fn rounding_goes_with_the_rest_and_leaves_luck_as_it_was_measured() {
        let points = Points::new(&account([0.0, 0.704, -0.126], 1, 1), true);
        assert_eq!(points, Points { start: 25, luck: 70, mistakes: -13, rest: 18, result: 100 });
    }
}
