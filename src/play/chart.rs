//! A chart of each player's progress through a game.

use std::fmt::Write;

use dungeon_art::token;
use dungeon_engine::{Game, Party, Record};

pub const WIDTH: usize = 600;
pub const HEIGHT: u32 = 130;
const MOST_SAMPLES: usize = 150;

/// Each seat's progress at evenly spaced points of the known history, from its start to its end.
pub fn sample<G: Game>(record: &Record<G>) -> Vec<Vec<u32>> {
    let (game, steps) = (record.game(), record.steps());
    let gaps = steps.len().clamp(1, MOST_SAMPLES);
    let (mut position, mut played) = (record.position_after(0), 0);
    let mut series = vec![Vec::new(); game.seat_count().into()];
    for gap in 0..=gaps {
        let until = gap * steps.len() / gaps;
        steps[played..until].iter().for_each(|&step| record.replay(&mut position, step, &mut ()));
        played = until;
        for seat in game.seats() {
            series[seat.index()].push(game.progress(&position, seat));
        }
    }
    series
}

/// A line for each seat, ending in its token, under a dashed line at the goal.
pub fn markup(series: &[Vec<u32>], party: &Party) -> String {
    const GOAL: u32 = 1000;
    let top = series.iter().flatten().copied().fold(GOAL, u32::max);
    let y = |progress: u32| HEIGHT - progress * HEIGHT / top;
    let mut markup = format!(
        "<path class='goal' d='M0 {0}H{WIDTH}'/><text y='{0}' dy='24'>Progress to the goal</text>",
        y(GOAL)
    );
    for (points, player) in series.iter().zip(&party.players) {
        let _ = write!(markup, "<polyline stroke='{}' points='", token::colour(player.token));
        for (index, &progress) in points.iter().enumerate() {
            let _ = write!(markup, "{},{} ", index * WIDTH / (points.len() - 1), y(progress));
        }
        let end = y(points.last().copied().unwrap_or_default());
        let piece = token::picture(player.token);
        let _ = write!(markup, "'/><g transform='matrix(.36 0 0 .36 {WIDTH} {end})'>{piece}</g>");
    }
    markup
}
