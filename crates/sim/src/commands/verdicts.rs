//! `verdicts`: whether the choices that the review blames really lose games.

use clap::{Args, value_parser};
use dungeon_engine::review::{Doubt, Hearing, Verdict};
use dungeon_engine::{Actor, Advisor, Random, Skill};
use serde_json::json;

use crate::games::{Simulated, play_from, play_out};
use crate::report::{Fallible, Report, percent, table};
use crate::runs::RunFlags;
use crate::tables::{NORMAL_BOTS, SEATS, TableFlags, draw_classes};

/// A smaller doubt is seldom confirmed.
const LEAST_DOUBT: f32 = 0.03;
/// Below this, a verdict is near enough to its error for the error to matter.
const CLOSE_CALL: f64 = 0.08;

#[derive(Args)]
pub struct Arguments {
    /// How many games to play on from each choice, and from the better one
    #[arg(long, default_value_t = 100, value_parser = value_parser!(u32).range(2..=100_000))]
    playouts: u32,
    #[command(flatten)]
    run: RunFlags,
    #[command(flatten)]
    table: TableFlags,
}

/// One verdict beside what its choice cost in play.
struct Tried {
    said: f64,
    allowed: f64,
    lost: f64,
    /// The variance that the playouts' own luck gives `lost`.
    noise: f64,
}

fn mean(values: impl ExactSizeIterator<Item = f64>) -> f64 {
    let count = values.len().max(1) as f64;
    values.sum::<f64>() / count
}

/// The variance of the values' mean.
fn variance_of_mean(values: &[f64]) -> f64 {
    let middle = mean(values.iter().copied());
    mean(values.iter().map(|it| (it - middle).powi(2))) / (values.len().max(2) - 1) as f64
}

/// Plays whole games on from both steps, on dice that had no part in the verdict.
fn try_out<G: Simulated>(
    game: &G,
    doubt: Doubt<G::Position, G::Step>,
    verdict: Verdict,
    playouts: u32,
    random: &mut Random,
) -> Fallible<Tried> {
    let wins = |step, seed| -> Fallible<f64> {
        let mut after = doubt.view;
        game.apply(&mut after, step, &mut ())?;
        let played = play_from(game, after, &NORMAL_BOTS, &mut Random::new(seed), |_| {})?;
        Ok(f64::from(played.won && played.winner == doubt.seat))
    };
    let gaps = (0..playouts).map(|_| random.seed());
    let gaps = gaps.map(|seed| Ok(wins(doubt.better, seed)? - wins(doubt.played, seed)?));
    let gaps = gaps.collect::<Fallible<Vec<f64>>>()?;
    Ok(Tried {
        said: verdict.loss.into(),
        allowed: verdict.error.into(),
        lost: mean(gaps.iter().copied()),
        noise: variance_of_mean(&gaps),
    })
}

/// Weighs what an easy bot would do at each choice of one game, and gives one doubtful choice the
/// review's hearing. If that finds a mistake, it is tried out.
fn one_verdict<G: Simulated>(
    game: &G,
    playouts: u32,
    random: &mut Random,
) -> Fallible<Option<Tried>> {
    let (mut poor, mut whims) = (Vec::new(), Random::new(random.seed()));
    play_out(game, &NORMAL_BOTS, random, |position| {
        if let Actor::Seat(_) = game.actor(position) {
            let step = Advisor::advise(game, position, Skill::Easy, whims.seed()).step;
            poor.extend(game.weigh(position, step).filter(|it| it.loss >= LEAST_DOUBT));
        }
    })?;
    let Some(doubt) = random.pick(&poor) else { return Ok(None) };
    let mut hearing = Hearing::new(doubt, random.seed());
    while hearing.goes_on(game) {}
    hearing.verdict().map(|verdict| try_out(game, doubt, verdict, playouts, random)).transpose()
}

/// The mean loss said and in play, the margin of the latter, and the error found and allowed.
fn figures(tried: &[Tried]) -> [f64; 5] {
    let average = |figure: fn(&Tried) -> f64| mean(tried.iter().map(figure));
    let losses: Vec<f64> = tried.iter().map(|it| it.lost).collect();
    let margin = 1.96 * variance_of_mean(&losses).sqrt();
    let error = average(|it| (it.said - it.lost).powi(2) - it.noise).max(0.).sqrt();
    [average(|it| it.said), average(|it| it.lost), margin, error, average(|it| it.allowed)]
}

pub fn run(&Arguments { playouts, run, table: options }: &Arguments) -> Fallible {
    let (dungeon, seats) = (options.dungeon(), if options.solo.is_some() { 1 } else { SEATS });
    let tried = run.each("Crawls", |_, random| {
        one_verdict(&dungeon.seat(&draw_classes(random)[..seats])?, playouts, random)
    })?;
    let (close, clear): (Vec<_>, Vec<_>) =
        tried.into_iter().flatten().partition(|it| it.said < CLOSE_CALL);
    let bands =
        [("close", close), ("clear", clear)].map(|(name, it)| (name, it.len(), figures(&it)));
    let rows = bands.map(|(name, count, figures)| {
        let [said, lost, margin, error, allowed] = figures.map(percent);
        [name.to_owned(), count.to_string(), said, lost, margin, error, allowed]
    });
    let entries = bands.map(|(name, count, [said, lost, margin, error, allowed])| {
        let entry = json!({
            "verdicts": count, "said": said, "lost": lost, "margin": margin,
            "error": error, "allowed": allowed,
        });
        (name.to_owned(), entry)
    });
    let headings = ["Band", "Verdicts", "Said", "Lost in play", "95% margin", "Error", "Allowed"];
    Ok(Report { text: table(headings, 1, rows), json: entries.into_iter().collect() })
}
