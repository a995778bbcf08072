//! A map of a path that forks: stops from left to right, joined by dotted lines.

use bevy::prelude::*;

use super::{Element, column, row, small, theme::*};
use crate::campaign::MapNode;

const STOP: f32 = 26.0;
const LANE_HEIGHT: f32 = 62.0;
/// How high a link rises to pass over the stops that it skips.
const ARCH: f32 = 24.0;

/// The most stops in a row whose names fit across a map of this width.
pub(crate) fn named_stops(width: f32) -> usize {
    (width / 66.0) as usize
}

pub(crate) struct Stop {
    pub(crate) node: MapNode,
    pub(crate) name: String,
    pub(crate) colour: Color,
    /// What is inside its ring.
    pub(crate) mark: Element,
}

/// `finish` may make a button of each stop's ring, or give it a tip. `is_lit` tells the links that
/// have been taken, or can be.
pub(crate) fn trail(
    stops: Vec<Stop>,
    most_named: usize,
    finish: impl Fn(usize, Element) -> Element,
    is_lit: impl Fn(usize, usize) -> bool,
) -> Element {
    let length = stops.iter().map(|stop| stop.node.depth + 1).max().unwrap_or(1);
    let lanes = stops.iter().map(|stop| stop.node.lane.1).max().unwrap_or(1);
    let skips = |from: &Stop, to: usize| stops[to].node.depth.abs_diff(from.node.depth) > 1;
    let has_arch = stops.iter().any(|stop| stop.node.next.iter().any(|&next| skips(stop, next)));
    let top = if has_arch { ARCH - STOP / 2.0 + 3.0 } else { 0.0 };
    let place = |node: &MapNode| {
        let lane = node.lane.0 as f32 + (lanes - node.lane.1) as f32 / 2.0;
        Vec2::new(
            100.0 * (node.depth as f32 + 0.5) / length as f32,
            top + lane * LANE_HEIGHT + STOP / 2.0,
        )
    };
    let at = |element: Element, point: Vec2| {
        element.floating().style(|node| (node.left, node.top) = (percent(point.x), px(point.y)))
    };
    let mut parts = Vec::new();
    for (index, stop) in stops.iter().enumerate() {
        for &next in &stop.node.next {
            let (from, to) = (place(&stop.node), place(&stops[next].node));
            let count = ((to.x - from.x).abs() * 0.9).clamp(4.0, 24.0) as u8;
            let dot = Element::default()
                .sized(4.0, 4.0)
                .rounded(2.0)
                .fill(if is_lit(index, next) { ACCENT } else { FAINT });
            let dot = dot.style(|node| node.margin = UiRect::all(px(-2)));
            parts.extend((1..count).map(|step| {
                let share = f32::from(step) / f32::from(count);
                let rise = if skips(stop, next) { 4.0 * ARCH * share * (1.0 - share) } else { 0.0 };
                at(dot.clone(), from.lerp(to, share) - Vec2::Y * rise)
            }));
        }
    }
    for (index, Stop { node, name, colour, mark }) in stops.into_iter().enumerate() {
        let ring = row(0.0, [mark])
            .centred()
            .sized(STOP, STOP)
            .fill(WELL)
            .edge(2.0, colour)
            .rounded(STOP / 2.0);
        let ring = ring.tip((length > most_named && !name.is_empty()).then_some(&name));
        let name =
            (length <= most_named).then(|| small(name).size(10.5).colour(colour).justified());
        let share = 100.0 / length as f32;
        let stop = column(1.0, [finish(index, ring)]).with(name).aligned(AlignItems::Center);
        parts.push(at(
            stop.style(|node| node.width = percent(share)),
            place(&node) - Vec2::new(share, STOP) / 2.0,
        ));
    }
    Element::default().with(parts).style(|node| {
        (node.height, node.flex_shrink) = (px(top + lanes as f32 * LANE_HEIGHT - 4.0), 0.0)
    })
}
