//! `chart`: the picture in `docs/balance.md`.

use clap::Args;
use dungeon_engine::crawl::Class;
use serde_json::json;

use super::balance::{ByClass, measure, targets};
use crate::report::{Fallible, Report};
use crate::runs::RunFlags;
use crate::statistics::WinCount;
use crate::tables::TableFlags;

const WIDTH: f64 = 720.;
const LEFT: f64 = 110.;
const PLOT_WIDTH: f64 = 560.;
const TOP: f64 = 84.;
const ROW: f64 = 40.;
const BAR: f64 = 14.;
const INK: &str = "#2b1d10";
/// They differ in lightness, so that they part in greyscale.
const SERIES: [(&str, &str); 2] = [("Published targets", "#b5651d"), ("Even targets", "#e9b949")];

#[derive(Args)]
pub struct Arguments {
    #[command(flatten)]
    run: RunFlags,
}

pub fn run(arguments: &Arguments) -> Fallible {
    let shares = |even| {
        let dungeon = TableFlags { even, ..TableFlags::default() }.dungeon();
        measure(arguments.run, &dungeon, targets(&dungeon), None).map(|measured| measured.tallies)
    };
    let tallies = [shares(false)?, shares(true)?];
    let [published, even] = tallies.map(|tallies| tallies.map(WinCount::json));
    let svg = draw(tallies, arguments.run.games);
    Ok(Report { json: json!({"svg": svg, "published": published, "even": even}), text: svg })
}

fn text(x: f64, y: f64, anchor: &str, words: &str) -> String {
    format!(r#"<text x="{x:.1}" y="{y}" text-anchor="{anchor}">{words}</text>"#)
}

fn bar(x: f64, y: f64, width: f64, colour: &str) -> String {
    format!(r#"<rect x="{x}" y="{y}" width="{width:.1}" height="{BAR}" fill="{colour}"/>"#)
}

fn draw(series: [ByClass<WinCount>; 2], games: u32) -> String {
    let highest = series.iter().flatten().map(|tally| tally.interval()[1]).fold(0.3, f64::max);
    let tenths = (highest * 10.).ceil() as u8;
    let x = |share: f64| LEFT + PLOT_WIDTH * share * 10. / f64::from(tenths);
    let bottom = TOP + ROW * Class::ALL.len() as f64;
    let title =
        format!("Share of wins at four-seat tables, with 95% intervals ({games} games each)");
    let mut lines = vec![
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {}" font-family="sans-serif" font-size="13" fill="{INK}" role="img">"#,
            bottom + 34.,
        ),
        format!("<title>{title}</title>"),
        r##"<rect width="100%" height="100%" rx="8" fill="#f3e6c8"/>"##.into(),
        format!(r#"<text x="{LEFT}" y="28" font-size="15" font-weight="bold">{title}</text>"#),
    ];
    for tenth in 0..=tenths {
        let at = x(f64::from(tenth) / 10.);
        lines.push(format!(r#"<path d="M{at:.1} {TOP}V{bottom}" stroke="{INK}" opacity=".15"/>"#));
        lines.push(text(at, bottom + 20., "middle", &format!("{}%", 10 * tenth)));
    }
    for (place, (tallies, (name, colour))) in [0., 1.].into_iter().zip(series.iter().zip(SERIES)) {
        lines.push(bar(LEFT + 170. * place, 40., BAR, colour));
        lines.push(text(LEFT + 170. * place + 20., 52., "start", name));
        for (row, tally) in (0u8..).zip(tallies) {
            let y = TOP + ROW * f64::from(row) + 5. + (BAR + 2.) * place;
            let [low, high] = tally.interval().map(x);
            lines.push(bar(LEFT, y, x(tally.share()) - LEFT, colour));
            lines.push(format!(
                r#"<path d="M{low:.1} {}H{high:.1}" stroke="{INK}" stroke-width="2"/>"#,
                y + BAR / 2.
            ));
            lines.push(text(WIDTH - 12., y + 12., "end", &format!("{:.0}%", 100. * tally.share())));
        }
    }
    for (row, class) in (0u8..).zip(Class::ALL) {
        lines.push(text(LEFT - 10., TOP + ROW * f64::from(row) + 25., "end", class.name()));
    }
    let fair = x(0.25);
    lines.push(format!(
        r#"<path d="M{fair:.1} {TOP}V{bottom}" stroke="{INK}" stroke-dasharray="4 3"/>"#
    ));
    lines.push(text(fair, TOP - 6., "middle", "a fair share"));
    lines.push("</svg>".into());
    lines.join("\n")
}
