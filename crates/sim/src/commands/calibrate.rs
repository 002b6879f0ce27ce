//! `calibrate`: whether those who are given a 70% chance win 70% of the time.

use clap::Args;
use dungeon_engine::{Random, Skill};
use serde_json::{Value, json};

use crate::games::{Simulated, play_out};
use crate::report::{Fallible, Report, percent, table};
use crate::runs::RunFlags;
use crate::tables::{SEATS, TableFlags, Which, draw_classes};

const BANDS: usize = 10;
/// One position in so many is judged. Those that follow each other would add little.
const SAMPLE: u32 = 16;

#[derive(Args)]
pub struct Arguments {
    /// Which game to play [default: both]
    #[arg(long, value_enum)]
    game: Option<Which>,
    #[command(flatten)]
    run: RunFlags,
    #[command(flatten)]
    table: TableFlags,
}

/// The forecasts that fell in one tenth of the range.
#[derive(Clone, Copy, Default)]
struct Band {
    count: f64,
    forecast: f64,
    won: f64,
    squared_error: f64,
}

type Bands = [Band; BANDS];

fn judge<G: Simulated>(game: &G, random: &mut Random) -> Fallible<Bands> {
    let (mut forecasts, mut sampler) = (Vec::new(), Random::new(random.seed()));
    let played = play_out(game, &[Skill::Normal; SEATS], random, |position| {
        if sampler.below(SAMPLE) == 0 {
            forecasts.extend(game.seats().zip(game.win_chances(position)));
        }
    })?;
    let mut bands = Bands::default();
    for (seat, chance) in forecasts {
        let (chance, won) = (f64::from(chance), f64::from(seat == played.winner));
        let band = &mut bands[((chance * BANDS as f64) as usize).min(BANDS - 1)];
        band.count += 1.;
        band.forecast += chance;
        band.won += won;
        band.squared_error += (chance - won).powi(2);
    }
    Ok(bands)
}

fn summarize(name: &str, games: &[Bands]) -> (String, Value) {
    let (mut rows, mut bands) = (Vec::new(), Vec::new());
    let (mut all, mut gap, mut squared_error) = (0., 0., 0.);
    for tenth in 0..BANDS {
        let sum = |figure: &dyn Fn(Band) -> f64| {
            games.iter().map(|game| figure(game[tenth])).sum::<f64>()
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
        "{}Mean gap {}; Brier score {brier:.4}, where an even guess scores 0.1875\n\n",
        table([name, "Forecasts", "Said", "Won", "95% margin"], 1, rows),
        percent(gap),
    );
    (text, json!({"games": games.len(), "bands": bands, "mean_gap": gap, "brier": brier}))
}

pub fn run(&Arguments { game, run, table }: &Arguments) -> Fallible {
    let mut report = Report { text: String::new(), json: json!({}) };
    let mut add = |key: &str, (text, json): (String, Value)| {
        report.text += &text;
        report.json[key] = json;
    };
    if game != Some(Which::Crawl) {
        let race = table.race(SEATS)?;
        add("race", summarize("The Race", &run.each("Races", |_, random| judge(&race, random))?));
    }
    if game != Some(Which::Race) {
        let dungeon = table.dungeon();
        let games =
            run.each("Crawls", |_, random| judge(&dungeon.seat(&draw_classes(random))?, random))?;
        add("crawl", summarize("The Crawl", &games));
    }
    Ok(report)
}
