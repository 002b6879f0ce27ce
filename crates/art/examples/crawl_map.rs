//! Writes a Crawl map as SVG: `crawl_map > map.svg`, or `crawl_map standard|quick SEED > map.svg`.
//! `crawl_map measure` reports what maps cost to make, draw and store.

use std::hint::black_box;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use dungeon_art::crawl::{self, extent};
use dungeon_engine::crawl::map::{Map, Size};

fn picture(map: &Map) -> String {
    crawl::picture(map, &|space| map.name(space).unwrap_or("Start").to_owned())
}

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    if arguments == ["measure"] {
        measure(Size::Standard);
        measure(Size::Quick);
        return ExitCode::SUCCESS;
    }
    let Some(map) = chosen_map(&arguments) else {
        eprintln!("Give no arguments, `measure`, or `standard` or `quick` and a whole number.");
        return ExitCode::FAILURE;
    };
    let (width, height) = extent(&map);
    println!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}">"#);
    println!(r##"<rect width="{width}" height="{height}" fill="#17110d"/>"##);
    println!("{}</svg>", picture(&map));
    ExitCode::SUCCESS
}

fn chosen_map(arguments: &[String]) -> Option<Map> {
    match arguments {
        [] => Some(Map::standard()),
        [size, seed] if size == "standard" => {
            Some(Map::generate(Size::Standard, seed.parse().ok()?))
        }
        [size, seed] if size == "quick" => Some(Map::generate(Size::Quick, seed.parse().ok()?)),
        _ => None,
    }
}

fn measure(size: Size) {
    let mut columns: [Vec<usize>; 4] = Default::default();
    for seed in 0..1000 {
        let map = Map::generate(size, seed);
        let svg = picture(&map);
        let figures = [
            microseconds(|| Map::generate(size, seed)),
            microseconds(|| picture(&map)),
            map.as_bytes().len(),
            svg.matches('<').count() - svg.matches("</").count(),
        ];
        for (column, figure) in columns.iter_mut().zip(figures) {
            column.push(figure);
        }
    }
    let names = ["µs to generate", "µs to draw", "packed bytes", "SVG elements"];
    for (name, mut column) in names.into_iter().zip(columns) {
        column.sort_unstable();
        println!("{size:?}, {name}: median {}, most {}", column[500], column[999]);
    }
}

/// The best of three runs, so that a busy machine does not decide the worst case.
fn microseconds<T>(work: impl Fn() -> T) -> usize {
    let mut best = Duration::MAX;
    for _ in 0..3 {
        let start = Instant::now();
        black_box(work());
        best = best.min(start.elapsed());
    }
    best.as_micros() as usize
}
