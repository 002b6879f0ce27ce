//! `fit`: the weights of the Crawl's estimator, learnt from games between normal bots.

mod careers;
mod tables;

use std::num::NonZeroUsize;
use std::path::PathBuf;

use clap::{Args, value_parser};
use dungeon_engine::Random;
use dungeon_engine::crawl::estimator::{MARKS, WIDTHS};
use ndarray::{Array2, ArrayView1, Axis, Ix2};
use rustyml::neural_network::Shape;
use rustyml::neural_network::layers::{Activation, Dense};
use rustyml::neural_network::losses::BinaryCrossEntropy;
use rustyml::neural_network::optimizers::AdamW;
use rustyml::neural_network::sequential::{Sequential, SequentialBuilder};
use serde_json::json;

use crate::report::{Fallible, Report};
use crate::runs::RunFlags;
use careers::Career;

/// The careers whose targets are worked out together, and the examples in one step of learning.
const CAREERS_AT_ONCE: usize = 1_000;
const BATCH: usize = 512;
const FIRST_RATE: f32 = 0.004;
const WEIGHT_DECAY: f32 = 0.003;

#[derive(Args)]
pub struct Arguments {
    /// Where to write the weights
    file: PathBuf,
    /// How many tables to lay. Each plays 32 seats' worth of games
    #[arg(long, default_value_t = 2_500, value_parser = value_parser!(u32).range(1..=20_000))]
    tables: u32,
    /// How often to go through all the games
    #[arg(long, default_value_t = 12, value_parser = value_parser!(u32).range(1..))]
    passes: u32,
    /// The same seed gives the same games
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// How many threads play the games [default: one for each core]
    #[arg(long)]
    threads: Option<NonZeroUsize>,
}

pub fn run(&Arguments { ref file, tables, passes, seed, threads }: &Arguments) -> Fallible {
    let unwritable = |cause| format!("cannot write {}: {cause}", file.display());
    // Before the minutes of work, and without emptying it.
    std::fs::File::options().append(true).create(true).open(file).map_err(unwritable)?;
    let run = RunFlags { games: tables, seed, threads };
    let played =
        run.each("Sets", |_, random| careers::play(&tables::any_table(random)?, random))?;
    let mut careers: Vec<_> = played.into_iter().flatten().collect();
    let (network, loss) = learn(&mut careers, passes, seed)?;
    std::fs::write(file, packed(&network)?).map_err(unwritable)?;
    let examples: usize = careers.iter().map(|career| career.rounds.len() - 1).sum();
    let text = format!("Wrote {}, from {examples} examples; log loss {loss:.4}.", file.display());
    Ok(Report { text, json: json!({"examples": examples, "loss": loss}) })
}

/// The network, and its mean loss over the last pass.
fn learn(careers: &mut [Career], passes: u32, seed: u64) -> Fallible<(Sequential, f32)> {
    let (mut builder, mut random) = (SequentialBuilder::new_with_seed(seed), Random::new(seed));
    for (&width, activation) in
        WIDTHS[1..].iter().zip([Activation::ReLU, Activation::ReLU, Activation::Sigmoid])
    {
        builder = builder.add(Dense::new(width, activation)?.with_random_state(random.seed()));
    }
    let mut network = builder.build(&Shape::known(&[BATCH, WIDTHS[0]]))?;
    network.compile(
        AdamW::new(FIRST_RATE, 0.9, 0.999, 1e-8, WEIGHT_DECAY)?,
        BinaryCrossEntropy::new(),
    );
    let (groups, mut loss) = (careers.len().div_ceil(CAREERS_AT_ONCE) as f32, 0.);
    for pass in 0..passes {
        random.shuffle(careers);
        loss = 0.;
        for (number, group) in careers.chunks(CAREERS_AT_ONCE).enumerate() {
            let done = (pass as f32 + number as f32 / groups) / passes as f32;
            network.set_learning_rate(FIRST_RATE * (1. - done));
            let (inputs, targets) = examples(&network, group)?;
            let batch = BATCH.min(inputs.nrows());
            let history =
                network.fit_with_batches(&inputs.into_dyn(), &targets.into_dyn(), 1, batch)?;
            loss += history.loss()[0] / groups;
        }
    }
    Ok((network, loss))
}

/// Each round's inputs, and what the network should have said to them.
fn examples(network: &Sequential, careers: &[Career]) -> Fallible<(Array2<f32>, Array2<f32>)> {
    let rounds = careers.iter().flat_map(|career| &career.rounds);
    let all = Array2::from(rounds.map(|round| round.1).collect::<Vec<_>>());
    let said = network.predict(&all.into_dyn())?;
    let mut said =
        said.as_slice().ok_or("the outputs are out of order")?.as_chunks::<{ MARKS.len() }>().0;
    let (mut inputs, mut targets) = (Vec::new(), Vec::new());
    for career in careers {
        let own;
        (own, said) = said.split_at(career.rounds.len());
        for (round, target) in career.examples(own) {
            inputs.push(*round);
            targets.push(target);
        }
    }
    Ok((inputs.into(), targets.into()))
}

/// The weights as the engine reads them: each row as a scale, and the signed bytes that it scales.
fn packed(network: &Sequential) -> Fallible<Vec<u8>> {
    let mut bytes = Vec::new();
    let mut pack = |row: ArrayView1<f32>| {
        let scale = row.fold(f32::MIN_POSITIVE, |most, weight| most.max(weight.abs())) / 127.;
        bytes.extend(scale.to_le_bytes());
        bytes.extend(row.iter().map(|weight| (weight / scale).round() as i8 as u8));
    };
    for path in network.weight_paths() {
        let weights = network.weight(&path).ok_or("a layer has no weights")?;
        weights.into_dimensionality::<Ix2>()?.axis_iter(Axis(0)).for_each(&mut pack);
    }
    Ok(bytes)
}
