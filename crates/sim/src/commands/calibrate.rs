//! `calibrate`: whether those who are given a 70% chance win 70% of the time.

use clap::{Args, value_parser};
use dungeon_engine::crawl::{Class, Crawl, MAX_SEATS, Prompt, Roll};
use dungeon_engine::{Random, Skill};
use serde_json::{Value, json};

use crate::games::{Simulated, play_out};
use crate::report::{Fallible, Report, percent, table};
use crate::runs::RunFlags;
use crate::tables::{DeckFlag, SEATS, TableFlags, Which, random_class};

const BANDS: usize = 10;
/// One position of the Race in so many is judged. Those that follow each other would add little.
const SAMPLE: u32 = 16;

#[derive(Args)]
pub struct Arguments {
    /// Which game to play [default: both]
    #[arg(long, value_enum)]
    game: Option<Which>,
    /// How many seats play [default: 4, or 1 with --solo]
    #[arg(long, value_parser = value_parser!(u8).range(1..=MAX_SEATS as i64))]
    seats: Option<u8>,
    /// Play each Crawl in another generated dungeon
    #[arg(long, conflicts_with = "board")]
    boards: bool,
    /// Give each seat of the Crawl a class made at random
    #[arg(long)]
    made: bool,
    #[command(flatten)]
    run: RunFlags,
    #[command(flatten)]
    table: TableFlags,
    #[command(flatten)]
    cards: DeckFlag,
}

/// The forecasts that fell in one tenth of the range.
#[derive(Clone, Copy, Default)]
struct Band {
    count: f64,
    forecast: f64,
    won: f64,
    squared_error: f64,
}

/// How one game's forecasts fared.
#[derive(Default)]
struct Marks {
    bands: [Band; BANDS],
    /// The squared changes from each forecast to the next, and so to the result.
    travelled: f64,
    /// The squared difference between the first forecast and the result.
    needed: f64,
}

impl Marks {
    fn of(forecasts: &[Vec<f32>], result: &[f32]) -> Self {
        let apart = |one: &[f32], other: &[f32]| -> f64 {
            one.iter().zip(other).map(|(one, other)| f64::from(one - other).powi(2)).sum()
        };
        let needed = forecasts.first().map_or(0., |first| apart(first, result));
        let mut marks = Self { needed, ..Self::default() };
        for (number, chances) in forecasts.iter().enumerate() {
            marks.travelled += apart(chances, forecasts.get(number + 1).map_or(result, |it| it));
            for (&chance, &won) in chances.iter().zip(result) {
                let (chance, won) = (f64::from(chance), f64::from(won));
                let band = &mut marks.bands[((chance * BANDS as f64) as usize).min(BANDS - 1)];
                band.count += 1.;
                band.forecast += chance;
                band.won += won;
                band.squared_error += (chance - won).powi(2);
            }
        }
        marks
    }
}

/// Has normal bots play a game, with a forecast in each position that `is_judged`.
fn judge<G: Simulated>(
    game: &G,
    random: &mut Random,
    mut is_judged: impl FnMut(&G::Position) -> bool,
) -> Fallible<Marks> {
    let mut forecasts = Vec::new();
    let played = play_out(game, &[Skill::Normal; MAX_SEATS], random, |position| {
        if is_judged(position) {
            forecasts.push(game.win_chances(position));
        }
    })?;
    let result: Vec<_> =
        game.seats().map(|seat| f32::from(played.won && seat == played.winner)).collect();
    Ok(Marks::of(&forecasts, &result))
}

fn summarize(name: &str, games: &[Marks]) -> (String, Value) {
    let (mut rows, mut bands) = (Vec::new(), Vec::new());
    let (mut all, mut gap, mut widest, mut squared_error) = (0., 0., 0f64, 0.);
    for tenth in 0..BANDS {
        let sum = |figure: &dyn Fn(Band) -> f64| {
            games.iter().map(|game| figure(game.bands[tenth])).sum::<f64>()
        };
        let count = sum(&|band| band.count);
        if count == 0. {
            continue;
        }
        let (forecast, won) = (sum(&|band| band.forecast) / count, sum(&|band| band.won) / count);
        // One game's forecasts stand or fall together, so the margin is reckoned game by game.
        let margin = 1.96 * sum(&|band| (band.won - won * band.count).powi(2)).sqrt() / count;
        all += count;
        gap += count * (forecast - won).abs();
        widest = widest.max((forecast - won).abs());
        squared_error += sum(&|band| band.squared_error);
        let range = format!("{}% to {}%", 10 * tenth, 10 * tenth + 10);
        rows.push([
            range,
            count.to_string(),
            percent(forecast),
            percent(won),
            format!("±{}", percent(margin)),
        ]);
        bands.push(json!({"forecasts": count, "forecast": forecast, "won": won, "margin": margin}));
    }
    let (gap, brier) = (gap / f64::max(all, 1.), squared_error / f64::max(all, 1.));
    let text = format!(
        "{}Mean gap {}, and widest {}; Brier score {brier:.4} a seat",
        table([name, "Forecasts", "Said", "Won", "95% margin"], 1, rows),
        percent(gap),
        percent(widest),
    );
    let json = json!({
        "games": games.len(), "bands": bands, "mean_gap": gap, "widest_gap": widest, "brier": brier,
    });
    (text, json)
}

impl Arguments {
    fn seats(&self) -> usize {
        self.seats.map_or(if self.table.solo.is_some() { 1 } else { SEATS }, usize::from)
    }

    fn races(&self) -> Fallible<(String, Value)> {
        if self.boards || self.made {
            return Err("--boards and --made are options of the Crawl, not the Race".into());
        }
        let race = self.cards.race(self.table, self.seats())?;
        let games = self.run.each("Races", |_, random| {
            let mut sampler = Random::new(random.seed());
            judge(&race, random, |_| sampler.below(SAMPLE) == 0)
        })?;
        Ok(summarize("The Race", &games))
    }

    fn crawl(&self, random: &mut Random) -> Fallible<Crawl> {
        let board = if self.boards { Some(random.seed()) } else { self.table.board };
        let dungeon = self.cards.dungeon(TableFlags { board, ..self.table });
        let mut classes = Class::ALL;
        random.shuffle(&mut classes);
        let classes = classes[..self.seats()].iter().map(|&class| match self.made {
            true => random_class(dungeon.map.size(), random),
            false => class.into(),
        });
        dungeon.lay(classes.collect())
    }

    /// The Crawl is judged as each turn begins.
    fn crawls(&self) -> Fallible<(String, Value)> {
        let games = self.run.each("Crawls", |_, random| {
            let mut last = None;
            judge(&self.crawl(random)?, random, |position| {
                let turn = (position.round(), position.turn_seat());
                position.prompt() != Prompt::Roll(Roll::Opening) && last.replace(turn) != Some(turn)
            })
        })?;
        let sum = |figure: fn(&Marks) -> f64| games.iter().map(figure).sum::<f64>();
        let swing = sum(|game| game.travelled) / sum(|game| game.needed).max(f64::MIN_POSITIVE);
        let (text, mut json) = summarize("The Crawl", &games);
        json["swing"] = swing.into();
        Ok((format!("{text}; swing {swing:.3}, where true chances give 1"), json))
    }
}

pub fn run(arguments: &Arguments) -> Fallible {
    let mut report = Report { text: String::new(), json: json!({}) };
    let mut add = |key: &str, (text, json): (String, Value)| {
        report.text += &format!("{text}\n\n");
        report.json[key] = json;
    };
    if arguments.game != Some(Which::Crawl) {
        add("race", arguments.races()?);
    }
    if arguments.game != Some(Which::Race) {
        add("crawl", arguments.crawls()?);
    }
    Ok(report)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_forecast_that_goes_back_and_forth_travels_farther_than_it_needs_to() {
        let marks = Marks::of(&[vec![0.5, 0.5], vec![0., 1.], vec![0.5, 0.5]], &[1., 0.]);
        assert_eq!((marks.travelled, marks.needed), (1.5, 0.5));
    }
}
