//! Each seat's chance of winning as a band, of which all together fill a chart's height.

use dungeon_art::token;
use dungeon_engine::Party;
use dungeon_engine::review::ChartPoint;
use leptos::prelude::*;

pub const WIDTH: f32 = 600.0;

/// How far across a chart so many steps are.
pub fn across(chart: &[ChartPoint], steps: usize) -> f32 {
    WIDTH * steps as f32 / chart.last().map_or(1, |point| point.steps.max(1)) as f32
}

/// The outline of a seat's band: along its upper edge, and back along its lower. The bands hang
/// from the top, but a lone one rises from the foot.
fn outline(chart: &[ChartPoint], seat: usize, height: f32) -> String {
    let corner = |point: &ChartPoint, seats: usize| {
        let above: f32 = point.chances[..seats].iter().sum();
        let down = if point.chances.len() == 1 { 1.0 - above } else { above };
        format!("{:.1},{:.1} ", across(chart, point.steps), height * down)
    };
    let upper = chart.iter().map(|point| corner(point, seat));
    upper.chain(chart.iter().rev().map(|point| corner(point, seat + 1))).collect()
}

pub fn bands(party: &Party, chart: &[ChartPoint], height: f32) -> impl IntoView + use<> {
    let bands = party.players.iter().enumerate().map(|(seat, player)| {
        let points = outline(chart, seat, height);
        view! { <polygon class="band" fill=token::colour(player.token) points=points></polygon> }
    });
    bands.collect_view()
}
