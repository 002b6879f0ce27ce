//! The review: it tells luck from choices, and blames only what it is sure of.

use dungeon_engine::crawl::map::{Map, Size};
use dungeon_engine::crawl::{self, Class, Crawl, HouseRules, Options, Solo};
use dungeon_engine::race::{self, Board, Race};
use dungeon_engine::review::{Account, Judge, MomentKind, Review, Reviewer, Verdict};
use dungeon_engine::{Actor, Advisor, Game, Party, Player, Random, Record, Seat, Skill};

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

/// Reviews a game, and checks all that must hold of any review.
fn review<G: Judge>(record: &Record<G>) -> Review<G::Step> {
    let (game, review) = (record.game(), Reviewer::new(record.clone()).finish());
    let opening = record.game_at(0).prospects(&record.position_after(0));
    for (seat, account) in game.seats().zip(&review.seats) {
        let result = f32::from(game.winner(record.position()) == Some(seat));
        assert_eq!(account.start, opening.get(seat.index()).copied().unwrap_or(0.));
        assert_eq!(review.chart.last().unwrap().chances[seat.index()], result);
        assert!(account.choices <= 0. && account.rivals >= 0., "{account:?}");
    }
    if game.seat_count() > 1 {
        let given_and_gained: f32 = review.seats.iter().map(|it| it.choices + it.rivals).sum();
        assert!(given_and_gained.abs() < 1e-3, "{:?}", review.seats);
        for point in &review.chart {
            assert!((point.chances.iter().sum::<f32>() - 1.).abs() < 1e-3, "{point:?}");
        }
    }
    let ends = [review.chart.first(), review.chart.last()].map(|point| point.unwrap().steps);
    assert_eq!(ends, [0, record.steps().len()]);
    assert!(review.moments.len() <= 7 && review.moments.is_sorted_by_key(|moment| moment.to));
    for moment in &review.moments {
        let position = record.position_after(moment.from);
        assert_eq!(
            moment.better.is_some(),
            matches!(moment.kind, MomentKind::Mistake | MomentKind::Doubtful)
        );
        assert_eq!(moment.change > 0., moment.kind == MomentKind::Lucky, "{moment:?}");
        if let Some(better) = moment.better {
            let verdict = game.weigh(&position, record.steps()[moment.from]).unwrap();
            assert_eq!(verdict.better, better);
            let is_sure = verdict.loss > verdict.error && moment.before > 0.;
            assert_eq!(moment.kind == MomentKind::Mistake, is_sure, "{moment:?}: {verdict:?}");
            assert_eq!(game.actor(&position), Actor::Seat(moment.seat));
            game.apply(&mut position.clone(), better, &mut ()).unwrap();
        }
    }
    review
}

/// What the dice alone did to each seat's chance in a Race, roll by roll. The review never adds
/// this up: its luck is what the choices leave over.
fn swings_of_the_dice(record: &Record<Race>) -> Vec<f32> {
    let (race, mut position) = (record.game(), record.position_after(0));
    let mut swings = vec![0.; race.seat_count().into()];
    for index in 0..record.steps().len() {
        let (actor, before) = (race.actor(&position), race.win_chances(&position));
        record.replay_step(index, &mut position, &mut ());
        if let Actor::Die(_) = actor {
            for (seat, after) in race.win_chances(&position).into_iter().enumerate() {
                swings[seat] += after - before[seat];
            }
        }
    }
    swings
}

/// The judge's verdict on each of a seat's choices that had a better step, with that step's index.
fn verdicts<G: Judge>(record: &Record<G>, seat: Seat) -> Vec<(usize, Verdict<G::Step>)> {
    let (game, mut position, mut verdicts) = (record.game(), record.position_after(0), Vec::new());
    for (index, &step) in record.steps().iter().enumerate() {
        if game.actor(&position) == Actor::Seat(seat) {
            verdicts.extend(game.weigh(&position, step).map(|verdict| (index, verdict)));
        }
        record.replay_step(index, &mut position, &mut ());
    }
    verdicts
}

/// Holds a seat's account to the judge's verdicts, and gives what its choices cost before any was
/// forgiven. A third of the judge's error is, and so is more than the seat had as its turn began.
#[track_caller]
fn assert_charged<G: Judge>(record: &Record<G>, review: &Review<G::Step>, seat: Seat) -> f32 {
    let (mut lost, mut charged, mut mistakes) = (0., 0., 0);
    for (index, Verdict { loss, error, .. }) in verdicts(record, seat) {
        let had = review.chart.iter().rfind(|it| it.steps <= index).unwrap().chances[seat.index()];
        lost += loss;
        charged += (loss.min(had + error) - error / 3.).max(0.);
        mistakes += u32::from(loss > error && had > 0.);
    }
    let account = review.seats[seat.index()];
    assert!((account.choices + charged).abs() < 1e-5, "{charged} was lost: {account:?}");
    assert_eq!(account.mistakes, mistakes);
    lost
}

/// The worse way at a door, if the seat is at one.
fn folly(record: &Record<Race>, seat: Seat) -> Option<race::Step> {
    let is_worse = |&step: &race::Step| record.game().weigh(record.position(), step).is_some();
    let is_asked = record.actor() == Actor::Seat(seat);
    [race::Step::TryDoor, race::Step::LeaveDoor].into_iter().filter(|_| is_asked).find(is_worse)
}

#[test]
fn luck_is_what_the_dice_did_and_choices_are_what_the_doors_cost() {
    let mut most_lost = 0_f32;
    for seed in 0..12 {
        let record = finish(begun(race(2), &[Skill::Normal; 2], seed), |it| folly(it, Seat(0)));
        let review = review(&record);
        let lost = assert_charged(&record, &review, Seat(0));
        let ([fool, rival], dice) =
            ([review.seats[0], review.seats[1]], swings_of_the_dice(&record));
        // What is forgiven counts as luck.
        let forgiven = lost + fool.choices;
        let gaps = [fool.luck - (dice[0] - forgiven), rival.luck - (dice[1] + forgiven)];
        assert!(gaps.iter().all(|gap| gap.abs() < 0.005), "seed {seed}: {gaps:?}");
        most_lost = most_lost.max(lost);
    }
    assert!(most_lost > 0.25, "the doors must cost far more than the margin: {most_lost}");
}

#[test]
fn easy_bots_choose_worse_than_normal_ones_and_hard_ones_give_nothing_away() {
    let skills = [Skill::Easy, Skill::Normal, Skill::Hard];
    let (mut cost, mut mistakes) = ([0.; 3], [0; 3]);
    for (seed, class) in (0..).zip(Class::ALL) {
        let game = crawl(Map::standard(), &[class; 3], Options::default());
        let review = review(&finish(begun(game, &skills, seed), |_| None));
        for (seat, account) in review.seats.iter().enumerate() {
            assert!((account.start - 1. / 3.).abs() < 0.01, "{account:?}");
            cost[seat] -= account.choices;
        }
        for moment in review.moments.iter().filter(|moment| moment.kind == MomentKind::Mistake) {
            mistakes[moment.seat.index()] += 1;
        }
    }
    assert!(cost[0] > cost[1] && cost[1] > 0. && cost[2] == 0., "{cost:?}");
    assert!(mistakes[0] > mistakes[1] && mistakes[2] == 0, "{mistakes:?}");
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
    assert!(shares[0] > 0.999 && (shares[1] - 0.894).abs() < 0.002, "{shares:?}");
}

#[test]
fn leaving_a_door_that_is_a_short_cut_is_a_mistake_and_trying_it_is_the_better_move() {
    let never_tries = |record: &Record<Race>| {
        let is_asked = record.position().prompt() == race::Prompt::DoorChoice;
        is_asked.then_some(race::Step::LeaveDoor)
    };
    let mut better = Vec::new();
    for seed in 0..5 {
        let review = review(&finish(begun(race(2), &[Skill::Normal; 2], seed), never_tries));
        better.extend(review.moments.iter().filter_map(|moment| moment.better));
    }
    assert!(!better.is_empty() && better.iter().all(|&step| step == race::Step::TryDoor));
}

#[test]
fn passing_when_one_could_step_home_and_win_is_a_mistake() {
    let game = crawl(Map::generate(Size::Quick, 1), &[Class::Hero; 4], Options::default());
    let mut passed = 0;
    let record = finish(begun(game, &[Skill::Normal; 4], 3), |record| {
        let mut after = *record.position();
        record.game().apply(&mut after, record.automatic_step(0)?, &mut ()).unwrap();
        let dawdles = record.game().winner(&after).is_some() && passed < 12;
        passed += usize::from(dawdles);
        dawdles.then_some(crawl::Step::Stay)
    });
    let home = Some(crawl::Step::Go(crawl::map::Space::START));
    assert!(review(&record).moments.iter().any(|moment| moment.better == home));
}

#[test]
fn a_loss_within_the_error_is_shown_as_doubtful_and_is_not_counted_as_a_mistake() {
    let game = crawl(Map::standard(), &[Class::Hero; 4], Options::default());
    let games = (0..8).map(|seed| finish(begun(game.clone(), &[Skill::Easy; 4], seed), |_| None));
    let mut doubts = 0;
    for record in games {
        let review = review(&record);
        let count = |kind| review.moments.iter().filter(|moment| moment.kind == kind).count();
        doubts += count(MomentKind::Doubtful);
        for seat in game.seats() {
            assert_charged(&record, &review, seat);
        }
    }
    assert!(doubts > 0);
}

#[test]
fn opening_a_secret_door_is_never_a_cruel_roll() {
    let game = crawl(Map::standard(), &[Class::Elf; 2], Options::default());
    for seed in 0..60 {
        let record = finish(begun(game.clone(), &[Skill::Normal; 2], seed), |_| None);
        for moment in
            review(&record).moments.iter().filter(|moment| moment.kind == MomentKind::Cruel)
        {
            let (mut position, mut events) = (record.position_after(moment.from), Vec::new());
            let mut chances = 0;
            for index in moment.from..moment.to {
                chances += u32::from(!matches!(game.actor(&position), Actor::Seat(_)));
                record.replay_step(index, &mut position, &mut events);
            }
            let is_opened = |it: &&_| matches!(it, crawl::Event::TriedDoor { opened: true, .. });
            assert!(chances as usize > events.iter().filter(is_opened).count(), "seed {seed}");
        }
    }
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
fn a_newcomer_to_a_race_had_no_chance_at_its_start() {
    let mut record = begun(race(2), &[Skill::Normal; 2], 4);
    while record.step_count() < 20 {
        record.play(record.automatic_step(0).unwrap(), &mut ()).unwrap();
    }
    record.join(bot(2, Skill::Normal)).unwrap();
    assert_eq!(review(&finish(record, |_| None)).seats[2].start, 0.);
}

#[test]
fn a_lost_solo_game_ends_with_no_chance_and_some_of_the_blame_on_choices() {
    for solo in Solo::ALL {
        let rules = HouseRules { solo: Some(solo), ..HouseRules::default() };
        let mut random = Random::new(3);
        let game = crawl(Map::standard(), &[Class::Hero], Options::default());
        let record = begun(game.with_house_rules(rules).unwrap(), &[Skill::Easy], 1);
        let record = finish(record, |it| it.game().random_step(it.position(), &mut random));
        assert_eq!(record.game().winner(record.position()), None);
        let Account { start, choices, rivals, .. } = review(&record).seats[0];
        assert!(start > 0.1 && choices < 0. && rivals == 0., "{solo:?}: {start}, {choices}");
    }
}

#[test]
fn a_seat_is_charged_for_its_choices_whoever_made_them() {
    let game = crawl(Map::generate(Size::Quick, 1), &[Class::Hero; 2], Options::default());
    let (mut record, mut random) = (begun(game, &[Skill::Hard; 2], 2), Random::new(4));
    while record.position().round() < 4 {
        record.play(record.automatic_step(0).unwrap(), &mut ()).unwrap();
    }
    record.change_seat(Seat(1), Player { bot: None, ..bot(1, Skill::Easy) }).unwrap();
    let record = finish(record, |it| {
        let is_asked = it.actor().seat() == Some(Seat(1));
        it.game().random_step(it.position(), &mut random).filter(|_| is_asked)
    });
    let review = review(&record);
    let [steady, changed] = review.seats[..] else { panic!("two seats played") };
    assert!(steady.decisions > 0 && steady.mistakes == 0 && steady.choices == 0., "{steady:?}");
    assert!(changed.choices < 0., "{changed:?}");
    assert_charged(&record, &review, Seat(1));
}

#[test]
fn a_persons_mistakes_stay_with_the_seat_when_a_bot_takes_it() {
    let mut record = begun(race(2), &[Skill::Normal; 2], 0);
    record.change_seat(Seat(0), Player { bot: None, ..bot(0, Skill::Normal) }).unwrap();
    while verdicts(&record, Seat(0)).iter().filter(|(_, it)| it.loss > it.error).count() < 2 {
        let step = folly(&record, Seat(0)).or_else(|| record.automatic_step(0));
        record.play(step.unwrap(), &mut ()).unwrap();
    }
    record.change_seat(Seat(0), bot(0, Skill::Normal)).unwrap();
    let seats = review(&finish(record, |_| None)).seats;
    assert_eq!([seats[0].mistakes, seats[1].mistakes], [2, 0]);
}

#[test]
fn progress_rises_a_step_at_a_time() {
    let record = finish(begun(race(2), &[Skill::Normal; 2], 5), |_| None);
    let (mut reviewer, mut progress) = (Reviewer::new(record.clone()), vec![0.]);
    while reviewer.advance().is_none() {
        progress.push(reviewer.progress());
    }
    assert_eq!((progress.len(), progress.last()), (record.steps().len() + 1, Some(&1.)));
    assert!(progress.is_sorted());
}

#[test]
fn par_is_the_same_seeded_game_with_the_hard_bot_in_the_seat() {
    let table = || crawl(Map::generate(Size::Quick, 2), &[Class::Elf; 2], Options::default());
    let played = finish(begun(table(), &[Skill::Easy; 2], 6), |_| None);
    let expected = finish(begun(table(), &[Skill::Easy, Skill::Hard], 6), |_| None);
    assert_eq!(finish(played.for_par(Seat(1)).unwrap(), |_| None).steps(), expected.steps());
    assert!(played.fork(0, 7).for_par(Seat(1)).is_none());
}
