//! The review: it tells luck from choices, and blames only what it is sure of.

use dungeon_engine::crawl::map::{Map, Size};
use dungeon_engine::crawl::{self, Class, Crawl, HouseRules, Options, Solo};
use dungeon_engine::race::{self, Board, Race};
use dungeon_engine::review::{
    Account, Doubt, Hearing, Judge, Luck, MomentKind, Reader, Review, Reviewer,
};
use dungeon_engine::{Actor, Advisor, Game, Party, Player, Random, Record, Seat, Skill, WithTerms};

fn bot(token: u8, skill: Skill) -> Player {
    Player { name: format!("Bot {token}").into(), bot: Some(skill), token }
}

fn begun<G: Game>(game: G, skills: &[Skill], seed: u64) -> Record<G> {
    let party = Party::of((0..).zip(skills).map(|(token, &skill)| bot(token, skill)));
    Record::new(seed, game, party, Some(seed)).unwrap()
}

/// `meddle` may take a step in place of a bot's.
fn finish<G: Advisor>(
    mut record: Record<G>,
    mut meddle: impl FnMut(&Record<G>) -> Option<G::Step>,
) -> Record<G> {
    while let Some(step) = meddle(&record).or_else(|| record.automatic_step(0)) {
        record.play(step, &mut ()).unwrap();
    }
    record
}

fn race(seats: u8) -> Race {
    Race::new(race::Setup { board: Board::standard(), seats }).unwrap()
}

fn crawl(map: Map, classes: &[Class], options: Options) -> Crawl {
    Crawl::new(crawl::Setup::new(map, classes.to_vec(), options)).unwrap()
}

/// Puts a person in a seat. Tests go on choosing for them.
fn seat_person<G: Game>(record: &mut Record<G>, seat: u8) {
    let person = Player { name: format!("Person {seat}").into(), bot: None, token: seat };
    record.change_seat(Seat(seat), person).unwrap();
}

/// Plays to the end, with a bot of this skill choosing for the people.
fn finish_as<G: Advisor>(record: Record<G>, skill: Skill) -> Record<G> {
    finish(record, |it| {
        let Actor::Seat(seat) = it.actor() else { return None };
        it.party().is_person(seat).then(|| it.game().advise(it.position(), skill, 0).step)
    })
}

/// Reviews every seat of a game, and checks all that must hold of any review.
fn review<G: Judge>(record: &Record<G>) -> Review<G::Step> {
    let (game, review) = (record.game(), Reviewer::new(record.clone()).finish());
    let opening = record.game_at(0).win_chances(&record.position_after(0));
    for (seat, account) in game.seats().zip(&review.seats) {
        let result = f32::from(game.winner(record.position()) == Some(seat));
        assert_eq!(account.start, opening.get(seat.index()).copied().unwrap_or(0.));
        assert_eq!(review.chart.last().unwrap().chances[seat.index()], result);
        assert!(account.choices <= -0.03 * account.mistakes as f32 && account.rivals >= 0.);
        assert_eq!(account.choices < 0., account.mistakes > 0, "{account:?}");
    }
    if game.seat_count() > 1 {
        let sum = |part: fn(&Account) -> f32| review.seats.iter().map(part).sum::<f32>().abs();
        assert!(sum(|it| it.choices + it.rivals) < 1e-3 && sum(|it| it.luck) < 1e-2, "{review:?}");
        for point in &review.chart {
            assert!((point.chances.iter().sum::<f32>() - 1.).abs() < 1e-3, "{point:?}");
        }
    }
    let ends = [review.chart.first(), review.chart.last()].map(|point| point.unwrap().steps);
    assert_eq!(ends, [0, record.steps().len()]);
    assert!(review.moments.is_sorted_by_key(|moment| moment.to));
    for moment in &review.moments {
        let position = record.position_after(moment.from);
        assert_eq!(moment.better.is_some(), moment.kind == MomentKind::Mistake);
        let is_good = matches!(moment.kind, MomentKind::Lucky | MomentKind::FinePrize);
        assert_eq!(moment.change > 0., is_good, "{moment:?}");
        assert_eq!(game.actor(&position).seat(), Some(moment.seat));
        if let Some(better) = moment.better {
            game.apply(&mut position.clone(), better, &mut ()).unwrap();
        }
    }
    review
}

/// A Race with these tokens and no features near its Exit, which is 58. The first seat is to act.
fn race_at(tokens: [u8; 2], prompt: race::Prompt) -> (Race, race::Position) {
    let board = "3-d18-pit3-open3".parse().unwrap();
    let race = Race::new(race::Setup { board, seats: 2 }).unwrap();
    let (tokens, opening_seats, opening_rolls) = (tokens.to_vec(), vec![], vec![]);
    let snapshot = race::Snapshot { tokens, turn: 0, prompt, opening_seats, opening_rolls };
    let position = race.restore(WithTerms::bare(snapshot)).unwrap();
    (race, position)
}

/// The worse way at a door, if the seat is at one.
fn folly(record: &Record<Race>, seat: Seat) -> Option<race::Step> {
    let is_worse = |&step: &race::Step| record.game().weigh(record.position(), step).is_some();
    let is_asked = record.actor() == Actor::Seat(seat);
    [race::Step::TryDoor, race::Step::LeaveDoor].into_iter().filter(|_| is_asked).find(is_worse)
}

#[test]
fn a_roll_is_set_against_the_average_of_its_six_faces() {
    // The rival is on Exit and wins with any roll. A 6 gets out, and a 5 is pushed on past them.
    let (race, position) = race_at([53, 58], race::Prompt::MoveRoll);
    for (face, gain) in (1..).zip([-1., -1., -1., -1., 2., 2.].map(|thirds: f32| thirds / 3.)) {
        let Luck { expected, gains } =
            Luck::of(&race, &position, &[race::Step::Die(face)]).unwrap();
        let gaps = [expected[0] - 1. / 3., gains[0] - gain, gains[1] + gain];
        assert!(gaps.iter().all(|gap| gap.abs() < 1e-5), "{face}: {gains:?}");
    }
}

#[test]
fn a_races_luck_and_mistakes_are_measured_apart_and_yet_explain_its_result() {
    let mut costliest = 0_f32;
    for seed in 0..8 {
        let record = finish(begun(race(2), &[Skill::Normal; 2], seed), |it| folly(it, Seat(0)));
        let [fool, rival] = review(&record).seats[..] else { panic!("two seats played") };
        // A door that costs under 3 points is not charged, and each that is may be 2 out.
        let slack = 0.01 + 0.03 * fool.decisions as f32;
        assert!(fool.unexplained.abs() < slack && rival.mistakes == 0, "seed {seed}: {fool:?}");
        costliest = costliest.max(-fool.choices - slack);
    }
    assert!(costliest > 0.1, "the doors must cost far more than the slack: {costliest}");
}

#[test]
fn nearly_all_of_a_race_is_luck_and_most_even_when_one_seat_picks_doors_at_random() {
    let share_of_luck = |careless: Option<Seat>| {
        let (mut luck, mut chosen, mut random) = (0., 0., Random::new(1));
        for seed in 0..10 {
            let record = finish(begun(race(4), &[Skill::Normal; 4], seed), |record| {
                let is_careless = careless.is_some_and(|seat| record.actor() == Actor::Seat(seat));
                record.game().random_step(record.position(), &mut random).filter(|_| is_careless)
            });
            for account in review(&record).seats {
                luck += account.luck.abs();
                chosen += account.choices.abs() + account.rivals.abs();
            }
        }
        luck / (luck + chosen)
    };
    let shares = [None, Some(Seat(0))].map(share_of_luck);
    assert!(shares[0] > 0.999 && (shares[1] - 0.911).abs() < 0.002, "{shares:?}");
}

#[test]
fn easy_bots_choose_worse_than_normal_ones_and_hard_ones_give_nothing_away() {
    let skills = [Skill::Easy, Skill::Normal, Skill::Hard];
    let (mut cost, mut doubts) = ([0.; 3], [0; 3]);
    for (seed, class) in (0..).zip(Class::ALL) {
        let game = crawl(Map::standard(), &[class; 3], Options::default());
        let review = review(&finish(begun(game, &skills, seed), |_| None));
        for (seat, account) in review.seats.iter().enumerate() {
            assert!((account.start - 1. / 3.).abs() < 0.01, "{account:?}");
            cost[seat] -= account.choices;
            doubts[seat] += account.doubts;
        }
    }
    assert!(cost[0] > cost[1] && cost[2] == 0., "{cost:?}");
    assert!(doubts[0] > doubts[1] && doubts[1] > 0 && doubts[2] == 0, "{doubts:?}");
}

#[test]
fn playing_out_confirms_a_real_loss_and_refutes_a_false_one() {
    let (race, position) = race_at([4, 10], race::Prompt::DoorChoice);
    let doubt = race.weigh(&position, race::Step::LeaveDoor).unwrap();
    let verdict = |doubt| {
        let mut hearing = Hearing::new(doubt, 1);
        while hearing.goes_on(&race) {}
        hearing.verdict()
    };
    // The Race's forecast is nearly exact, and the playouts never consult it.
    let found = verdict(doubt).unwrap();
    assert!(doubt.loss > 0.1 && (found.loss - doubt.loss).abs() < 0.025, "{found:?}, {doubt:?}");
    assert_eq!(verdict(Doubt { played: doubt.better, better: doubt.played, ..doubt }), None);
    assert_eq!(verdict(Doubt { played: doubt.better, ..doubt }), None);
}

#[test]
fn a_fight_that_was_won_is_never_a_cruel_roll_and_a_poor_prize_is_below_its_decks_average() {
    use crawl::Event::{Found, Killed, Stole, TriedDoor};
    let (mut random, mut cruel, mut poor) = (Random::new(5), 0, 0);
    for seed in 0..20 {
        let mut classes = Class::ALL;
        random.shuffle(&mut classes);
        let options = Options { ambush: seed % 2 == 0, ..Options::default() };
        let game = crawl(Map::generate(Size::Quick, seed), &classes[..4], options);
        let record = finish(begun(game.clone(), &[Skill::Hard; 4], seed), |_| None);
        let review = review(&record);
        assert!(review.seats.iter().all(|it| it.decisions > 0 && it.doubts + it.mistakes == 0));
        for moment in review.moments {
            let (before, mut events) = (record.position_after(moment.from), Vec::new());
            let mut position = before;
            (moment.from..moment.to)
                .for_each(|at| record.replay_step(at, &mut position, &mut events));
            let is_success = |it: &_| {
                matches!(it, Killed { .. } | Stole { .. } | TriedDoor { opened: true, .. })
            };
            if moment.kind == MomentKind::Cruel {
                cruel += 1;
                assert!(!events.iter().any(is_success), "seed {seed}: {events:?}");
            } else if let (MomentKind::PoorPrize, Found { at, prize, .. }) =
                (moment.kind, events[0])
            {
                poor += 1;
                assert!(
                    game.deck().gold(prize) <= game.average_prize(&before, at)
                        || prize.magic().is_some()
                );
            }
        }
    }
    assert!(cruel >= 40 && poor >= 5, "{cruel} cruel rolls and {poor} poor prizes");
}

#[test]
fn passing_when_one_could_step_home_and_win_is_charged_from_certainty() {
    let game = crawl(Map::generate(Size::Quick, 1), &[Class::Hero; 4], Options::default());
    // The first who could win passes instead, until a rival is home.
    let mut dawdler = None;
    let record = finish(begun(game, &[Skill::Hard; 4], 3), |record| {
        let mut after = *record.position();
        record.game().apply(&mut after, record.automatic_step(0)?, &mut ()).unwrap();
        let winner = record.game().winner(&after)?;
        (*dawdler.get_or_insert(winner) == winner).then_some(crawl::Step::Stay)
    });
    let home = Some(crawl::Step::Go(crawl::map::Space::START));
    let mistakes: Vec<_> =
        review(&record).moments.into_iter().filter(|it| it.better == home).collect();
    assert!(mistakes.iter().any(|it| it.change < -0.2), "{mistakes:?}");
    assert!(mistakes.iter().all(|it| it.before > 0.95), "{mistakes:?}");
}

#[test]
fn any_legal_play_can_be_reviewed() {
    let (mut random, ambushes) = (Random::new(2), Options { ambush: true, ..Options::default() });
    for (seed, classes) in (0..).zip(Class::ALL.chunks(3)) {
        let game = crawl(Map::generate(Size::Quick, seed), classes, ambushes);
        let record = finish(begun(game, &[Skill::Normal; 3][..classes.len()], seed), |record| {
            let is_whim = matches!(record.actor(), Actor::Seat(_)) && random.below(3) == 0;
            record.game().random_step(record.position(), &mut random).filter(|_| is_whim)
        });
        review(&record);
    }
}

#[test]
fn each_device_of_a_live_game_reviews_its_own_people_and_a_watcher_is_told_of_the_winner() {
    let game = crawl(Map::generate(Size::Quick, 1), &[Class::Hero; 3], Options::default());
    let mut record = begun(game, &[Skill::Easy; 3], 1);
    [0, 1].into_iter().for_each(|seat| seat_person(&mut record, seat));
    let record = finish_as(record, Skill::Easy);
    let (whole, winner) = (review(&record), record.game().winner(record.position()).unwrap());
    for held in [&[Seat(0)][..], &[Seat(1)], &[]] {
        let mut copy = record.clone();
        copy.hold_seats(held);
        assert_eq!(Reader::all(&copy).iter().map(|it| it.seat).collect::<Vec<_>>(), held);
        let Review { seats, moments, .. } = Reviewer::for_device(copy).finish();
        let subject = held.first().copied().unwrap_or(winner);
        assert!((1..=3).contains(&moments.len()) && moments.iter().all(|it| it.seat == subject));
        for (seat, (here, everywhere)) in (0..).map(Seat).zip(seats.iter().zip(&whole.seats)) {
            let judged = if held.contains(&seat) { *everywhere } else { Account::default() };
            assert_eq!((here.decisions, here.choices), (judged.decisions, judged.choices));
            assert_eq!(here.luck, everywhere.luck);
        }
    }
}

#[test]
fn people_at_one_device_share_three_moments() {
    let mut record = begun(race(4), &[Skill::Normal; 4], 2);
    [1, 3].into_iter().for_each(|seat| seat_person(&mut record, seat));
    let moments = Reviewer::for_device(finish_as(record, Skill::Normal)).finish().moments;
    let counts = [1, 3].map(|seat| moments.iter().filter(|it| it.seat == Seat(seat)).count());
    assert!(moments.len() == 3 && matches!(counts, [1, 2] | [2, 1]), "{moments:?}");
}

#[test]
fn a_newcomer_to_a_race_had_no_chance_at_its_start() {
    let mut record = begun(race(2), &[Skill::Normal; 2], 4);
    while record.step_count() < 20 {
        record.play(record.automatic_step(0).unwrap(), &mut ()).unwrap();
    }
    record.join(bot(2, Skill::Normal)).unwrap();
    assert_eq!(review(&finish(record, |_| None)).seats[2].start, 0.);
}

#[test]
fn a_solo_game_that_is_played_at_random_is_lost_with_many_weak_choices() {
    for solo in Solo::ALL {
        let rules = HouseRules { solo: Some(solo), ..HouseRules::default() };
        let mut random = Random::new(3);
        let game = crawl(Map::standard(), &[Class::Hero], Options::default());
        let record = begun(game.with_house_rules(rules).unwrap(), &[Skill::Easy], 1);
        let record = finish(record, |it| it.game().random_step(it.position(), &mut random));
        assert_eq!(record.game().winner(record.position()), None);
        let it = review(&record).seats[0];
        assert!(it.start > 0.1 && it.rivals == 0. && it.luck == it.own_luck, "{solo:?}: {it:?}");
        assert!(it.doubts * 4 > it.decisions, "{solo:?}: {it:?}");
    }
}

#[test]
fn a_person_answers_for_their_own_choices_and_not_for_those_of_the_bot_that_took_their_seat() {
    let mut record = begun(race(2), &[Skill::Normal; 2], 0);
    seat_person(&mut record, 0);
    let mut handed_over = None;
    while let Some(step) = folly(&record, Seat(0))
        .or_else(|| record.automatic_step(0))
        .or_else(|| (record.actor() != Actor::Nobody).then_some(race::Step::Wade))
    {
        record.play(step, &mut ()).unwrap();
        if step == race::Step::LeaveDoor && handed_over.is_none() {
            handed_over = Some(record.steps().len());
            record.change_seat(Seat(0), bot(0, Skill::Normal)).unwrap();
        }
    }
    let [Reader { player, is_shared: true, .. }] = &Reader::all(&record)[..] else { panic!() };
    assert_eq!(player.name.as_str(), "Person 0");
    let (whole, here) = (review(&record), Reviewer::for_device(record).finish());
    assert!((1..whole.seats[0].mistakes).contains(&here.seats[0].mistakes), "{whole:?}");
    assert!(here.moments.iter().all(|it| it.better.is_none() || Some(it.to) <= handed_over));
}

#[test]
fn progress_rises_through_the_steps_and_then_through_the_playouts() {
    let record = finish(begun(race(2), &[Skill::Normal; 2], 0), |it| folly(it, Seat(0)));
    let (mut reviewer, mut progress) = (Reviewer::new(record.clone()), vec![0.]);
    while reviewer.advance().is_none() {
        progress.push(reviewer.progress());
    }
    let (walked, last) = (progress[record.steps().len()], progress[progress.len() - 1]);
    assert!(progress.is_sorted() && 0. < walked && walked < last && last <= 1., "{walked}, {last}");
}
