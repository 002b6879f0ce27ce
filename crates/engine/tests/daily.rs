//! The daily dungeon: its days, their results, and the links that carry them.

use dungeon_engine::crawl::map::Size;
use dungeon_engine::crawl::{Class, Crawl, HouseRules, Solo};
use dungeon_engine::daily::{
    Audition, Daily, DailyGame, Draw, SEAT, Score, Scorecard, Square, Twist,
};
use dungeon_engine::race::{self, Race};
use dungeon_engine::{Backup, Cause, Day, Game, Name, Player, ReadError, Record, Seat, Skill};

fn day(text: &str) -> Day {
    text.parse().unwrap()
}

fn days(first: Day, count: usize) -> impl Iterator<Item = Day> {
    std::iter::successors(Some(first), |day| day.next()).take(count)
}

fn chosen<G: DailyGame>(date: &str) -> Daily {
    Daily::chosen::<G>(day(date)).unwrap()
}

fn finished<G: DailyGame>(daily: Daily, skill: Skill) -> Record<G> {
    let mut record = daily.begin_for_par::<G>().unwrap();
    record.change_seat(SEAT, Player { name: "Mia".into(), bot: Some(skill), token: 0 }).unwrap();
    while let Some(step) = record.automatic_step(0) {
        record.play(step, &mut ()).unwrap();
    }
    record
}

/// The last days of an almanac are still to come, so when a bot changes they can be chosen again.
fn hard_makes_par_and_careless_play_loses<G: DailyGame>(count: usize) {
    let length = G::ALMANAC.split_whitespace().count();
    assert_eq!(length % 7, 0);
    for day in days(Daily::first_chosen(), length).skip(length - count) {
        let daily = Daily::chosen::<G>(day).unwrap();
        let Audition { hard, careless } = Audition::of::<G>(daily).unwrap();
        assert_eq!(Some(hard), daily.par::<G>(None), "{day}: see docs/simulator.md#the-daily");
        let must_lose = if daily.twist() == Some(Twist::Chase) { 1 } else { careless.len() };
        assert!(careless[..must_lose].iter().all(|score| !score.is_win()), "{day}");
        assert!(careless.iter().all(|score| score.against(hard).is_lt()), "{day}");
    }
}

#[test]
fn the_hard_bot_makes_the_crawls_par_and_careless_play_does_not() {
    hard_makes_par_and_careless_play_loses::<Crawl>(21);
}

#[test]
fn the_races_bot_makes_par_and_trying_every_door_or_none_loses() {
    hard_makes_par_and_careless_play_loses::<Race>(70);
}

#[test]
fn each_day_of_the_crawls_week_has_its_own_rules() {
    let week = days(day("2027-01-04"), 7).map(|day| Daily::chosen::<Crawl>(day).unwrap());
    let week: Vec<Crawl> = week.map(|daily| Crawl::lay_daily(daily).unwrap()).collect();
    let plain = HouseRules::default();
    let alone = |solo| HouseRules { solo: Some(solo), ..plain };
    let table = |game: &Crawl| {
        (
            game.seat_count(),
            game.house_rules(),
            game.setup().fixed.options.ambush,
            game.map().size(),
        )
    };
    assert_eq!(
        week.iter().map(table).collect::<Vec<_>>(),
        [
            (4, plain, false, Size::Quick),
            (1, alone(Solo::Clock), false, Size::Quick),
            (1, alone(Solo::Chase), false, Size::Quick),
            (4, plain, true, Size::Quick),
            (4, HouseRules { move_by_die: true, ..plain }, false, Size::Quick),
            (4, plain, false, Size::Standard),
            (4, HouseRules { no_race_home: true, ..plain }, false, Size::Quick),
        ]
    );
    assert_eq!(week[0].setup().fixed.classes, [Class::Thief; 4]);
}

/// Retuned targets or another clock would change days that have been played, and their par.
#[test]
fn a_seed_keeps_its_table_and_its_targets() {
    fn digest<G: DailyGame>() -> u32 {
        let table = |(index, day): (u32, Day)| {
            let draw = Some(Draw { seed: G::SEEDS + 10_000 * index, par: 9 });
            let setup = G::lay_daily(Daily { day, draw }).unwrap().setup();
            serde_json::to_vec(&(setup.fixed, setup.terms)).unwrap()
        };
        let bytes = (0..).zip(days(Daily::first_chosen(), 28)).flat_map(table);
        bytes.fold(0, |digest, byte| digest.wrapping_mul(31).wrapping_add(byte.into()))
    }
    assert_eq!([digest::<Crawl>(), digest::<Race>()], [1_764_536_958, 844_967_618]);
}

#[test]
fn ten_mondays_bring_all_ten_classes() {
    let mondays = days(day("2027-01-04"), 70).step_by(7);
    let classes: Vec<_> =
        mondays.map(|it| Daily::chosen::<Crawl>(it).unwrap().class_of_week()).collect();
    assert!(Class::ALL.iter().all(|class| classes.contains(class)));
}

#[test]
fn each_day_of_the_races_week_has_its_own_board() {
    let table = |day| {
        let game = Race::lay_daily(Daily::chosen::<Race>(day).unwrap()).unwrap();
        let (board, behind) = (game.board(), game.start().space(Seat(1)));
        (game.seat_count(), board.size(), board.pit_faces(), board.open_faces(), behind)
    };
    use race::Size::{Long, Short, Standard};
    assert_eq!(
        days(day("2027-01-04"), 7).map(table).collect::<Vec<_>>(),
        [
            (4, Short, 3, 3, 0),
            (2, Standard, 3, 3, 0),
            (4, Standard, 4, 3, 0),
            (4, Standard, 3, 3, 0),
            (4, Standard, 3, 5, 0),
            (4, Long, 3, 3, 0),
            (4, Standard, 3, 3, 6),
        ]
    );
}

#[test]
fn any_date_has_a_game_with_its_weekdays_twist() {
    let twist = |date| Daily::usual::<Crawl>(day(date), day(date)).twist();
    let dates = ["0000-01-01", "2026-12-30", "2026-12-31", "2031-05-17", "9999-12-31"];
    assert_eq!(
        dates.map(twist),
        [None, None, Some(Twist::Ambush), Some(Twist::Deep), Some(Twist::Dice)]
    );
}

#[test]
fn a_saved_daily_keeps_its_own_draw_and_par() {
    let daily = chosen::<Crawl>("2027-01-05");
    let save = daily.begin_for_par::<Crawl>().unwrap().to_json();
    assert_eq!(Daily::of(&Record::<Crawl>::from_json(save.as_bytes()).unwrap()), Some(daily));
}

#[test]
fn a_day_that_was_played_with_an_earlier_release_is_still_that_game_with_that_result() {
    fn check<G: DailyGame>(backup: &Backup) -> Vec<(String, Option<Score>)> {
        let saves =
            backup.entries.values().filter_map(|it| Record::<G>::from_json(it.as_bytes()).ok());
        let check = |record: Record<G>| {
            let daily = Daily::of(&record).unwrap();
            assert_eq!(daily, Daily::usual::<G>(daily.day, day("2027-01-01")));
            let again = daily.begin_for_par::<G>().unwrap();
            assert!(
                again.seed() == record.seed()
                    && again.game().setup().fixed == record.game().setup().fixed
            );
            let is_over = record.game().winner(record.position()).is_some();
            (daily.day.to_string(), is_over.then(|| daily.score(&record)))
        };
        let mut days: Vec<_> = saves.map(check).collect();
        days.sort_by_key(|it| it.0.clone());
        days
    }
    let backup = include_bytes!("../../../tests/fixtures/dailies-format-2.json");
    let backup = Backup::from_json(backup).unwrap();
    let score = |place, turns, progress| Some(Score { place, turns, progress });
    assert_eq!(
        check::<Crawl>(&backup),
        [("2026-12-30".into(), score(4, 20, 15)), ("2026-12-31".into(), None)]
    );
    assert_eq!(check::<Race>(&backup), [("2026-12-30".into(), score(3, 20, 53))]);
    // That day had a Cleric, and so another par before a miss with Hold was made safe.
    let saved =
        Record::<Crawl>::from_json(backup.entries["game:cb4b419851814ad5"].as_bytes()).unwrap();
    let par = |table| Daily::by_date(day("2026-12-30")).par::<Crawl>(table);
    assert_eq!([par(Some(saved.game())), par(None)], [score(3, 0, 30), score(1, 13, 100)]);
}

#[test]
fn the_last_square_is_green_for_the_winner_and_for_nobody_else() {
    let mut richer_losers = 0;
    for day in days(day("2027-01-04"), 14) {
        let daily = Daily::chosen::<Crawl>(day).unwrap();
        for skill in [Skill::Easy, Skill::Normal, Skill::Hard] {
            let record = finished::<Crawl>(daily, skill);
            let Scorecard { score, squares, .. } = daily.scorecard(&record);
            assert_eq!(squares[9] == Square::Green, score.is_win(), "{day}");
            let progress = |seat| record.game().progress(record.position(), seat);
            let is_richest = record.game().seats().all(|seat| progress(seat) <= progress(SEAT));
            richer_losers += u32::from(score.is_win() && !is_richest);
        }
    }
    assert!(richer_losers > 0);
}

#[test]
fn a_square_is_green_in_the_lead_red_in_last_place_and_yellow_between() {
    let mut seen = Vec::new();
    for day in days(day("2027-01-07"), 70).step_by(7) {
        let daily = Daily::chosen::<Race>(day).unwrap();
        let record = finished::<Race>(daily, Skill::Normal);
        for (tenth, square) in (1..).zip(daily.scorecard(&record).squares) {
            let position = record.position_after(tenth * record.steps().len() / 10);
            let by_place = [Square::Green, Square::Yellow, Square::Yellow, Square::Red];
            assert_eq!(square, by_place[usize::from(record.game().place(&position, SEAT) - 1)]);
            seen.push(square);
        }
    }
    assert!([Square::Green, Square::Yellow, Square::Red].iter().all(|it| seen.contains(it)));
}

#[test]
fn a_daily_stays_as_set_under_any_names_but_not_with_other_players() {
    let player = |bot| Player { name: "Rex".into(), bot, token: 0 };
    let (person, normal, easy) = (None, Some(Skill::Normal), Some(Skill::Easy));
    let duel = chosen::<Race>("2027-01-05");
    let tried = [(0, person), (1, normal), (0, normal), (1, person), (1, easy), (2, normal)];
    assert_eq!(
        tried.map(|(seat, bot)| duel.is_as_set(Seat(seat), &player(bot))),
        [true, true, false, false, false, false]
    );
}

fn card() -> Scorecard {
    let daily = Daily { day: day("2027-01-04"), draw: Draw::parse("100040003.11") };
    Scorecard {
        game: 0x0123_4567_89ab_cdef,
        daily,
        name: "<b>Zoë</b>".into(),
        score: Score::won_in(10),
        hints: 2,
        is_late: true,
        squares: std::array::from_fn(|index| {
            [Square::Green, Square::Yellow, Square::Red][index % 3]
        }),
        waypoints: vec![1, 2, 300, 9, 0],
    }
}

#[test]
fn a_link_that_was_sent_keeps_its_meaning() {
    const SENT: &str = "crawl/daily/2/782riWdFIwGYmNUJAcP62S8LCzxiPlpvw6s8L2I-AQpkAgEAAQIAAQIAAQIABQECrAIJAA/5f44cc87";
    assert_eq!(card().to_link("crawl"), SENT);
    assert_eq!(Scorecard::from_link("crawl", SENT), Ok(card()));
}

#[test]
fn a_link_fits_a_chat_on_any_day() {
    for day in days(day("2027-01-04"), 7) {
        let daily = Daily::chosen::<Crawl>(day).unwrap();
        let link = daily.scorecard(&finished::<Crawl>(daily, Skill::Easy)).to_link("crawl");
        assert!(link.len() < 220, "{link}");
    }
}

#[test]
fn a_damaged_link_is_refused_with_its_cause() {
    let (link, read) = (card().to_link("crawl"), |link: &str| Scorecard::from_link("crawl", link));
    for end in 0..link.len() {
        assert_eq!(read(&link[..end]), Err(ReadError::CutShort));
    }
    let altered = ReadError::Damaged { path: Vec::new(), cause: Cause::LinkAltered };
    assert_eq!(read(&[&link[..20], &link[21..]].concat()), Err(altered));
    assert_eq!(read(&link.replace("/2/", "/9/")), Err(ReadError::Newer(9)));
    assert_eq!(read(&link.repeat(400)), Err(ReadError::TooLong));

    let untidy: Name = serde_json::from_str(r#""a\tb\nc""#).unwrap();
    for (card, cause) in [
        (Scorecard { name: untidy, ..card() }, Cause::UntidyName),
        (Scorecard { name: "".into(), ..card() }, Cause::UntidyName),
        (Scorecard { score: Score { place: 5, ..card().score }, ..card() }, Cause::ImpossibleScore),
        (Scorecard { waypoints: vec![0; 101], ..card() }, Cause::ImpossibleScore),
    ] {
        assert_eq!(read(&card.to_link("crawl")), Err(ReadError::Impossible(cause)));
    }
}
