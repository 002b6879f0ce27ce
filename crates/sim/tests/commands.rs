//! The simulator, run as a user runs it.

use std::fs;
use std::path::PathBuf;
use std::process::{Command, Output, Stdio};

use dungeon_engine::crawl::{Class, Crawl};
use dungeon_engine::race::Race;
use dungeon_engine::{Player, Record, Skill};
use serde_json::{Value, json};

fn command(line: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_dungeon-sim"));
    command.args(line.split(' ')).current_dir(env!("CARGO_TARGET_TMPDIR"));
    command
}

fn run(line: &str) -> Output {
    command(line).output().unwrap()
}

#[track_caller]
fn text(line: &str) -> String {
    let output = run(line);
    assert!(output.status.success(), "{line}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

#[track_caller]
fn data(line: &str) -> Value {
    serde_json::from_str(&text(&format!("{line} --json"))).unwrap()
}

#[track_caller]
fn fails(line: &str, cause: &str) {
    let output = run(line);
    let message = String::from_utf8_lossy(&output.stderr);
    assert!(matches!(output.status.code(), Some(1 | 2)), "{line}: {:?}", output.status);
    assert!(message.contains(cause) && output.stdout.is_empty(), "{line}: {message}");
}

fn write(name: &str, contents: impl AsRef<[u8]>) {
    fs::write(PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join(name), contents).unwrap();
}

fn total<'a>(entries: impl Iterator<Item = &'a Value>, key: &str) -> u64 {
    entries.map(|entry| entry[key].as_u64().unwrap()).sum()
}

#[track_caller]
fn assert_near(found: &Value, expected: f64, margin: f64) {
    assert!((found.as_f64().unwrap() - expected).abs() <= margin, "{found} is not {expected}");
}

#[test]
fn rows_are_spelt_as_a_deck_or_refused_by_their_number() {
    write("rows.csv", "Our cards\nName;Hero\nogre;5\n");
    assert_eq!(data("deck rows.csv"), json!({ "deck": "ogre.hero-5", "ignored": ["Our cards"] }));
    write("short-row.csv", "\nOgre,5,4,8,6,9\n");
    fails("deck short-row.csv", "Row 2: “Ogre, 5, 4, 8, 6, 9” lacks a number");
}

#[test]
fn the_hard_bots_goal_is_among_the_plans_and_in_no_usual_place() {
    let found = data("plans --quick --games 10");
    assert!(found["covered"].as_f64().unwrap() >= 0.9);
    for share in found["places"].as_array().unwrap() {
        assert_near(share, 1. / 3., 0.17);
    }
    assert_eq!(["first", "safest", "richest"].map(|it| found[it]["games"].clone()), [10; 3]);
}

#[test]
fn odds_cover_every_class_and_monster() {
    let odds = data("odds");
    let odds = odds.as_array().unwrap();
    assert_eq!(odds.len(), 400);
    // A Hero needs 9 against an Ogre: 10 falls in 36.
    let ogre = odds.iter().find(|row| row["class"] == "Hero" && row["monster"] == "Ogre").unwrap();
    for (key, in_1296) in [("win", 360.), ("killed", 26.), ("drop", 728.), ("miss_turn", 468.)] {
        assert!((ogre[key].as_f64().unwrap() * 1296. - in_1296).abs() < 1e-9, "{key}: {ogre}");
    }
}

#[test]
fn balance_counts_four_seats_and_one_winner_a_game_on_any_number_of_threads() {
    let balance = data("balance --games 12 --even --threads 1");
    assert_eq!(balance, data("balance --games 12 --even --threads 3"));
    assert_ne!(balance, data("balance --games 12 --even --seed 2"));
    let classes = balance["classes"].as_object().unwrap();
    assert_eq!(
        (classes.len(), total(classes.values(), "games"), total(classes.values(), "wins")),
        (10, 48, 12)
    );
    assert_eq!(balance["ended_by_limit"], 0);
    assert!((10..60).contains(&balance["median_rounds"].as_u64().unwrap()));
}

#[test]
fn going_first_in_the_race_is_better_than_going_last() {
    let balance = data("balance --game race --games 20000");
    let orders = balance["turn_order"].as_array().unwrap();
    assert_eq!(total(orders.iter(), "wins"), 20_000);
    // The shares of 100,000 games. Those of 20,000 stray by 0.3 points.
    assert_near(&orders[0]["share"], 0.258, 0.006);
    assert_near(&orders[3]["share"], 0.240, 0.006);
}

#[test]
fn a_duel_tries_every_class() {
    let duel = data("duel normal easy --games 20 --quick");
    let classes = duel["classes"].as_object().unwrap();
    assert!(classes.values().all(|class| class["games"] == 2));
    assert_eq!(
        (&duel["games"], &duel["wins"]),
        (&json!(20), &json!(total(classes.values(), "wins")))
    );
}

#[test]
fn hard_beats_three_normal_bots_more_often_than_chance() {
    let duel = data("duel hard normal --games 240");
    assert!(duel["interval"][0].as_f64().unwrap() > 0.25, "{duel}");
}

#[test]
fn the_races_forecasts_are_calibrated() {
    let race = &data("calibrate --game race --games 500")["race"];
    assert!(race["mean_gap"].as_f64().unwrap() < 0.03, "{race}");
    assert!(race["brier"].as_f64().unwrap() < 0.17, "{race}");
}

#[test]
fn the_crawls_forecasts_are_sharp_and_steady_at_any_table() {
    for (table, even_guess) in
        [("--even", 0.1875), ("--seats 2 --made --boards --quick", 0.25), ("--solo clock", 0.25)]
    {
        let crawl = &data(&format!("calibrate --game crawl --games 100 {table}"))["crawl"];
        assert!(crawl["brier"].as_f64().unwrap() < 0.8 * even_guess, "{table}: {crawl}");
        assert!((0.8..1.25).contains(&crawl["swing"].as_f64().unwrap()), "{table}: {crawl}");
    }
    fails("calibrate --game crawl --seats 11", "1..=10");
    fails("calibrate --made", "options of the Crawl");
}

#[test]
fn tuning_raises_the_target_of_a_class_that_wins_too_often() {
    let tuned = &data("tune --games 60 --passes 1")["targets"];
    assert!(
        tuned["Monk"].as_u64().unwrap() > 10_000 && tuned["Bard"].as_u64().unwrap() < 20_000,
        "{tuned}"
    );
}

#[test]
fn a_deck_changes_the_odds_and_goes_into_the_save() {
    let odds = data("odds --deck ogre.hero-2.name-Shrek");
    let is_it = |row: &&Value| row["class"] == "Hero" && row["monster"] == "Shrek";
    assert_eq!(odds.as_array().unwrap().iter().find(is_it).unwrap()["win"], 1.0);
    let save = text("play crawl --quick --deck ogre.hero-2");
    let record = Record::<Crawl>::from_json(save.as_bytes()).unwrap();
    assert_eq!(record.game().deck().to_string(), "ogre.hero-2");
    fails("balance --deck orge.hero-5", "no card called “orge”");
    fails("play race --deck ogre.hero-5", "option of the Crawl");
    let brier = |deck| {
        data(&format!("calibrate --game crawl --quick --games 2{deck}"))["crawl"]["brier"].clone()
    };
    assert_ne!(brier(" --deck silver-cup.gold-20000,goblins.level1-20"), brier(""));
    fails("calibrate --deck ogre.hero-5", "option of the Crawl");
}

#[test]
fn richer_prizes_are_given_higher_targets_which_travel_with_the_deck() {
    let deck = "--deck silver-cup.gold-20000,silver-ring.gold-20000,gold-cup.gold-20000";
    let tune = |threads| data(&format!("tune {deck} --games 48 --passes 1 --threads {threads}"));
    let tuned = tune(1);
    assert_eq!(tuned, tune(3));
    assert!(tuned["targets"]["Hero"].as_u64().unwrap() > 30_000, "{tuned}");
    let played = data(&format!("balance --games 4 --deck {}", tuned["deck"].as_str().unwrap()));
    assert_eq!(played["classes"]["Hero"]["target"], tuned["targets"]["Hero"]);
    let fair = data(&format!("fair hero --games 16 --deck {}", tuned["deck"].as_str().unwrap()));
    assert!(fair["target"].as_u64().unwrap() > 20_000, "{fair}");
}

#[test]
fn a_stronger_class_is_given_a_higher_fair_target_on_any_number_of_threads() {
    let fair = |line: &str| data(&format!("fair {line} --quick --games 48"));
    let weak = fair("hero.moves-3.column-wizard --threads 1");
    assert_eq!(weak, fair("hero.moves-3.column-wizard --threads 3"));
    let strong = fair("hero.moves-8.column-superhero");
    assert!(strong["target"].as_u64().unwrap() > 2 * weak["target"].as_u64().unwrap());
    fails("fair hero.moves-9", "3 to 8");
}

#[test]
fn a_fair_target_holds_in_games_that_had_no_part_in_finding_it() {
    let found = data("fair hero.moves-8.column-superhero --quick --games 320");
    let class = found["class"].as_str().unwrap();
    let made = &data(&format!("balance --quick --even --with {class} --games 400 --seed 2"));
    let share = made["classes"]["Made"]["share"].as_f64().unwrap();
    assert!((0.18..0.32).contains(&share), "{class} wins {share}");
}

/// The margins are wide, as the games are few. With the published targets, three classes break them.
#[test]
fn even_targets_give_every_class_a_quarter_of_the_wins() {
    let classes = &data("balance --even --games 600")["classes"];
    let column = |key: &str| Class::ALL.map(|class| classes[class.name()][key].as_u64().unwrap());
    let (wins, games) = (column("wins"), column("games"));

    // So few games cannot show a class that is out by a few points, but they do show any change
    // to the rules, the targets, the map or the bot that the tuning was done with.
    assert_eq!(wins, [66, 50, 59, 64, 60, 57, 66, 55, 58, 65], "tune again: see docs/balance.md");

    // With a fair quarter each, chi-squared on nine degrees of freedom is below this 19 times in 20.
    let misfit = |(wins, games): (u64, u64)| {
        let expected = games as f64 / 4.;
        (wins as f64 - expected).powi(2) / (0.75 * expected)
    };
    let chi_squared: f64 = wins.into_iter().zip(games).map(misfit).sum();
    assert!(chi_squared < 16.92, "{chi_squared}: {classes}");
}

#[test]
fn a_made_class_sits_at_every_table() {
    let classes = &data("balance --with hero.moves-8.target-250 --games 12")["classes"];
    assert_eq!((&classes["Made"]["games"], &classes["Made"]["target"]), (&12.into(), &250.into()));
    assert!(classes["Made"]["wins"].as_u64().unwrap() >= 10);
    assert_eq!(total(classes.as_object().unwrap().values(), "games"), 48);
}

#[test]
fn a_normal_bot_beats_the_clock_in_about_half_its_games() {
    let solo = data("solo --solo clock --quick --games 30");
    let wins = total(solo["classes"].as_object().unwrap().values(), "wins");
    assert!((120..=180).contains(&wins), "{wins} of 300");
}

#[test]
fn a_game_of_made_classes_under_house_rules_opens_and_reruns() {
    let table = "--seats bard.moves-8.name-Lark --move-by-die --no-race-home --solo chase --quick";
    write("made", text(&format!("play crawl {table}")));
    assert!(text("check made --rerun").contains("Lark with"));
}

#[test]
fn bots_finish_on_a_sample_of_every_kind_of_board() {
    let kinds = data("boards --games 4");
    assert_eq!(total(kinds.as_array().unwrap().iter(), "boards"), 20);
    assert_eq!(total(kinds.as_array().unwrap().iter(), "ended_by_limit"), 0);
}

#[test]
fn the_chart_has_two_bars_for_each_class() {
    let svg = text("chart --games 4");
    assert!(svg.starts_with("<svg") && svg.contains(">Superhero<") && !svg.contains("NaN"));
    assert_eq!(svg.matches(r#"stroke-width="2""#).count(), 20);
}

#[test]
fn a_played_game_opens_and_reruns() {
    for (game, seats) in [("race", "bot,bot,bot"), ("crawl", "elf:easy,wizard:hard,bard,monk:hard")]
    {
        write(game, text(&format!("play {game} --seats {seats} --seed 7 --board 3")));
        let checked = data(&format!("check {game} --rerun"));
        assert_eq!(checked["game"], game);
        assert_eq!(checked["rerun_steps"], checked["steps"].as_u64().unwrap());
        assert!(checked["winner"].is_u64() && checked["players"][2]["place"].is_u64());
        assert!(text(&format!("check {game}")).contains("has won"));
    }
}

#[test]
fn a_rerun_names_the_first_step_that_differs_and_trusts_only_people() {
    let save = data("play crawl --seats wizard:hard,hero:hard --steps 200");
    let edited = |name: &str, edit: &dyn Fn(&mut Value)| {
        let mut save = save.clone();
        edit(&mut save);
        write(name, save.to_string());
    };
    edited("other-seed", &|save| save["seed"] = json!("2"));
    fails("check other-seed --rerun", "in the file, but die-");
    edited("no-seed", &|save| save["seed"] = Value::Null);
    fails("check no-seed --rerun", "without a seed");
    edited("other-bot", &|save| save["party"]["players"][0]["bot"] = json!("easy"));
    fails("check other-bot --rerun", "in the file, but");
    edited("person", &|save| save["party"]["players"][0]["bot"] = Value::Null);
    assert!(data("check person --rerun")["rerun_steps"].as_u64().unwrap() < 200);
}

#[test]
fn a_crawl_of_format_1_reruns_its_dice_and_cards() {
    let save = include_str!("../../engine/tests/fixtures/format-1/crawl-finished.json");
    write("released", save);
    assert!(text("check released --rerun").contains("dice and cards came out the same"));
    let mut reseeded: Value = serde_json::from_str(save).unwrap();
    reseeded["seed"] = json!("2");
    write("reseeded", reseeded.to_string());
    fails("check reseeded --rerun", "in the file, but die-");
}

#[test]
fn a_rerun_says_when_the_choice_that_differs_is_the_hard_bots() {
    let mut save = data("play crawl --seats wizard:easy,hero --steps 200");
    save["party"]["players"][0]["bot"] = json!("hard");
    write("older-bot", save.to_string());
    fails("check older-bot --rerun", "hard bot of another release");
}

#[test]
fn a_rerun_follows_changes_of_seat() {
    let save = text("play race --seats bot,bot --seed 7 --steps 10");
    let mut record = Record::<Race>::from_json(save.as_bytes()).unwrap();
    record.join(Player { name: "Max".into(), bot: Some(Skill::Normal), token: 3 }).unwrap();
    while let Some(step) = record.automatic_step(0) {
        record.play(step, &mut ()).unwrap();
    }
    write("joined", record.to_json());
    assert_eq!(data("check joined --rerun")["rerun_steps"], record.step_count());
}

#[test]
fn check_names_the_cause() {
    let save = text("play race --steps 20");
    write("empty", "");
    write("cut", &save[..save.len() / 2]);
    write("chess", save.replace("\"race\"", "\"chess\""));
    write("huge", vec![b' '; dungeon_engine::MAX_SAVE_BYTES + 1]);
    write("brisk", save.replace(r#""speed":"normal""#, r#""speed":"brisk""#));
    write("twins", save.replace(r#""token":1"#, r#""token":0"#));
    fails("check brisk", "it is damaged (party.speed: not a value that belongs there)");
    fails("check twins", "it holds an impossible game: a token is unknown or shared");
    fails("check empty", "it is empty");
    fails("check cut", "cut short");
    fails("check chess", "not a Dungeon Race game");
    fails("check huge", "larger than any saved game");
    fails("check missing", "cannot read missing");
    fails("check .", "cannot read .");
}

#[test]
fn wrong_arguments_are_named() {
    fails("balance --games 0", "--games");
    fails("balance --game race --even", "options of the Crawl");
    fails("duel hard genius", "easy, normal or hard");
    fails("play crawl --seats elf,ranger", "\"ranger\" is not a class");
    fails("play race --seats bot", "the Race has two to four seats");
}

#[test]
fn a_closed_pipe_is_no_error() {
    let mut child =
        command("odds --json").stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
}

#[test]
fn a_review_of_a_race_without_a_slip_puts_all_down_to_luck() {
    write("raced.json", include_str!("../../engine/tests/fixtures/format-1/race-finished.json"));
    let review = data("review raced.json");
    for (seat, luck) in [2. / 3., -1. / 3., -1. / 3.].into_iter().enumerate() {
        let account = &review["seats"][seat];
        for (part, expected) in [("start", 1. / 3.), ("choices", 0.), ("rivals", 0.)] {
            assert_near(&account[part], expected, 1e-5);
        }
        // Luck is summed roll by roll, so the forecast's own small error is left over.
        assert_near(&account["luck"], luck, 0.01);
        assert_near(&account["unexplained"], luck - account["luck"].as_f64().unwrap(), 1e-5);
    }
    // Mia rolls the 4 that wins, so her chance goes the rest of the way to 100%.
    let table = text("review raced.json");
    let last: Vec<_> = table.lines().last().unwrap().split_whitespace().collect();
    assert_eq!(last, ["good", "luck", "Mia", "die-4", "14", "63.8%", "+36.2"]);
}

#[test]
fn a_review_of_a_crawl_gives_the_hard_bot_what_the_easy_one_gave_up() {
    write("crawled.json", text("play crawl --seats elf:easy,thief:hard --quick"));
    let seats = &data("review crawled.json")["seats"];
    let [easy, hard] = [0, 1].map(|seat| move |part: &str| seats[seat][part].as_f64().unwrap());
    assert!(easy("mistakes") == 1. && hard("choices") == 0., "{seats}");
    for (part, expected) in
        [("start", 0.711), ("luck", -0.484), ("choices", -0.091), ("unexplained", -0.135)]
    {
        assert_near(&seats[0][part], expected, 0.001);
    }
    assert_near(&seats[1]["rivals"], -easy("choices"), 1e-4);
    assert_near(&seats[1]["luck"], -easy("luck"), 1e-3);
}

#[test]
fn only_a_finished_game_is_reviewed() {
    write("unfinished.json", text("play crawl --steps 50"));
    fails("review unfinished.json", "the game is not over");
    fails("review absent.json", "cannot read absent.json");
}

#[test]
fn choices_that_the_review_blames_lose_games() {
    let clear = &data("verdicts --quick --games 60 --playouts 20")["clear"];
    let [said, margin] = ["said", "margin"].map(|key| clear[key].as_f64().unwrap());
    assert!(clear["lost"].as_f64().unwrap() > margin && margin > 0., "{clear}");
    assert_near(&clear["lost"], said, margin);
}

#[test]
fn master_is_another_name_for_hard() {
    assert_eq!(
        text("duel master easy --games 2 --quick"),
        text("duel hard easy --games 2 --quick")
    );
    let [named, hard] = ["master", "hard"]
        .map(|level| text(&format!("play crawl --seats elf:{level},hero --steps 60")));
    assert_eq!(named, hard);
}

#[test]
fn daily_chooses_the_almanacs_own_days_again_and_keeps_the_rest() {
    text("daily --game race --from 2027-03-01 --days 10 --write almanac.txt");
    let written =
        fs::read_to_string(PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join("almanac.txt"));
    assert_eq!(written.unwrap(), <Race as dungeon_engine::daily::DailyGame>::ALMANAC);
    assert_eq!(
        data("daily --game race --days 1"),
        json!([{ "date": "2026-12-31", "twist": "Classic", "par": 22, "hard": 22, "careless": [null, null] }])
    );
    fails("daily --from 2026-12-30", "no day before 2026-12-31 was chosen");
    fails("daily --from 2040-01-01 --days 7 --write almanac.txt", "with no day left out");
}
