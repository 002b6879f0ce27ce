//! `balance`: who wins at tables of four normal bots, and how long it takes.

use clap::Args;
use dungeon_engine::crawl::{Class, MadeClass};
use serde_json::{Map, Value, json};

use crate::games::{Played, play_out};
use crate::report::{Fallible, Report, table};
use crate::runs::RunFlags;
use crate::statistics::{WinCount, spread};
use crate::tables::{
    DeckFlag, Dungeon, NORMAL_BOTS, SEATS, TableFlags, Which, draw_classes, made_class,
};

#[derive(Args)]
pub struct Arguments {
    /// Which game to play
    #[arg(long, value_enum, default_value = "crawl")]
    game: Which,
    /// Seat this class at every table, such as hero.moves-7.target-12000, and report it as Made
    #[arg(long, value_name = "CLASS", value_parser = made_class)]
    with: Option<MadeClass>,
    #[command(flatten)]
    run: RunFlags,
    #[command(flatten)]
    table: TableFlags,
    #[command(flatten)]
    cards: DeckFlag,
}

/// A figure for each class, in the order of [`Class::ALL`].
pub type ByClass<T> = [T; Class::ALL.len()];

pub fn targets(dungeon: &Dungeon) -> ByClass<u32> {
    Class::ALL.map(|class| dungeon.target(&class.into()))
}

/// What came of many tables.
pub struct Measure {
    pub tallies: ByClass<WinCount>,
    /// The guest's, if there was one.
    made: WinCount,
    games: Vec<Played>,
}

/// Plays tables of different classes drawn at random, for these targets. A `guest` takes one seat
/// at every table.
pub fn measure(
    run: RunFlags,
    dungeon: &Dungeon,
    targets: ByClass<u32>,
    guest: Option<&MadeClass>,
) -> Fallible<Measure> {
    let guest_seat = |number: usize| guest.map(|_| number % SEATS);
    let games = run.each("Random tables", |number, random| {
        let drawn = draw_classes(random);
        let seated = |(seat, &base): (usize, &Class)| match guest {
            Some(guest) if guest_seat(number as usize) == Some(seat) => guest.clone(),
            _ => {
                let mut class = MadeClass::from(base);
                class.target = Some(targets[base.index()]);
                class
            }
        };
        let game = dungeon.lay(drawn.iter().enumerate().map(seated).collect())?;
        Ok((drawn, play_out(&game, &NORMAL_BOTS, random, |_| {})?))
    })?;
    let (mut tallies, mut made) = (ByClass::<WinCount>::default(), WinCount::default());
    for (number, (classes, played)) in games.iter().enumerate() {
        for (seat, class) in classes.iter().enumerate() {
            let is_guest = guest_seat(number) == Some(seat);
            let tally = if is_guest { &mut made } else { &mut tallies[class.index()] };
            tally.add(seat == played.winner.index());
        }
    }
    Ok(Measure { tallies, made, games: games.into_iter().map(|(_, played)| played).collect() })
}

pub fn run(arguments: &Arguments) -> Fallible {
    match arguments.game {
        Which::Crawl => crawl(arguments),
        Which::Race if arguments.with.is_some() => {
            Err("--with is an option of the Crawl, not the Race".into())
        }
        Which::Race => race(arguments),
    }
}

fn crawl(arguments: &Arguments) -> Fallible {
    let dungeon = arguments.cards.dungeon(arguments.table);
    let targets = targets(&dungeon);
    let guest = arguments.with.as_ref();
    let Measure { tallies, made, games } = measure(arguments.run, &dungeon, targets, guest)?;
    let standard =
        Class::ALL.map(|class| (class.name(), tallies[class.index()], targets[class.index()]));
    let made = guest.map(|class| ("Made", made, dungeon.target(class)));
    let (mut rows, mut classes) = (Vec::new(), Map::new());
    for (class, tally, target) in standard.into_iter().chain(made) {
        let [name, games, wins, share, interval] = tally.row(class);
        rows.push([name, target.to_string(), games, wins, share, interval]);
        let mut entry = tally.json();
        entry["target"] = target.into();
        classes.insert(class.into(), entry);
    }
    let [class, played, wins, share, interval] = WinCount::headings("Class");
    let mut report =
        with_lengths(table([class, "Target", played, wins, share, interval], 1, rows), &games);
    let at_limit = games.iter().filter(|game| game.hit_limit).count();
    report.text += &format!("Ended by the round limit: {at_limit} of {}\n", games.len());
    let hopeless = dungeon.deck.hopeless(dungeon.map.size(), dungeon.options);
    let hopeless: Vec<_> = hopeless.into_iter().map(Class::name).collect();
    if !hopeless.is_empty() {
        let names = hopeless.join(", ");
        report.text += &format!("Cannot beat enough monsters to reach the target: {names}\n");
    }
    report.json["hopeless"] = hopeless.into();
    report.json["classes"] = classes.into();
    report.json["ended_by_limit"] = at_limit.into();
    Ok(report)
}

fn race(arguments: &Arguments) -> Fallible {
    let race = arguments.cards.race(arguments.table, SEATS)?;
    let games =
        arguments.run.each("Races", |_, random| play_out(&race, &NORMAL_BOTS, random, |_| {}))?;
    let mut tallies = [WinCount::default(); SEATS];
    for game in &games {
        for (order, tally) in tallies.iter_mut().enumerate() {
            tally.add((game.first.index() + order) % SEATS == game.winner.index());
        }
    }
    let rows = (1..).zip(tallies).map(|(order, tally): (u8, _)| tally.row(order));
    let mut report = with_lengths(table(WinCount::headings("Turn order"), 1, rows), &games);
    report.json["turn_order"] = Value::from_iter(tallies.map(WinCount::json));
    Ok(report)
}

fn with_lengths(mut text: String, games: &[Played]) -> Report {
    let rounds = spread(games.iter().map(|game| game.rounds));
    let turns = spread(games.iter().map(|game| game.turns));
    text.push('\n');
    for (name, [short, median, long]) in [("Rounds", rounds), ("Turns played", turns)] {
        text += &format!("{name}: median {median}, and {short} to {long} in eight games of ten\n");
    }
    let json = json!({
        "games": games.len(),
        "median_rounds": rounds[1],
        "usual_rounds": [rounds[0], rounds[2]],
        "median_turns": turns[1],
        "usual_turns": [turns[0], turns[2]],
    });
    Report { text, json }
}
