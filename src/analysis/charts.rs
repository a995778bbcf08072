//! Draws a report's charts and heat maps as SVG.

use std::collections::BTreeMap;

use bevy::math::Vec2;

use super::{Report, page::escaped};
use crate::{
    locale::tr,
    record::Heat,
    rules::{Board, Position, Scenery, Team},
    words::fine_percent,
};

const WIDTH: f64 = 480.0;
const TEAM_COLOURS: [&str; 6] = ["#3d9be9", "#e0562f", "#a869d9", "#3fbf9b", "#e6c83c", "#e87fb4"];
const GREY: &str = "#727a88";
/// Few enough that a large board is a few long paths, and not an element for each hex.
const SHADES: f32 = 12.0;
const MOST_BARS: u16 = 40;

fn svg(label: &str, view: [f64; 4], body: &str) -> String {
    let (label, [left, top, width, height]) = (escaped(label), view);
    format!(
        r#"<svg role="img" aria-label="{label}" viewBox="{left:.1} {top:.1} {width:.1} {height:.1}">{body}</svg>"#
    )
}

fn text(x: f64, y: f64, anchor: &str, words: &str) -> String {
    format!(r#"<text x="{x:.1}" y="{y:.1}" text-anchor="{anchor}">{}</text>"#, escaped(words))
}

fn bar([x, y, width, height]: [f64; 4], colour: &str, tip: &str) -> String {
    format!(
        r#"<rect x="{x:.1}" y="{y:.1}" width="{width:.1}" height="{height:.1}" fill="{colour}"><title>{}</title></rect>"#,
        escaped(tip)
    )
}

impl Report {
    fn team_colour(&self, team: Option<Team>) -> String {
        let mut factions = self.level.spec.factions.iter();
        let stated = factions.find(|it| Some(it.team) == team).and_then(|it| it.colour);
        let place = self.teams().iter().position(|&other| Some(other) == team);
        let usual = place.map_or(GREY, |place| TEAM_COLOURS[place % TEAM_COLOURS.len()]);
        stated.map_or_else(|| usual.into(), String::from)
    }

    /// A bar for each share, with a whisker for its interval.
    pub(super) fn wins_chart(&self) -> String {
        let (shares, mut body) = (self.shares(), String::new());
        for (row, share) in shares.iter().enumerate() {
            let (top, rate) = (44.0 * row as f64, fine_percent(share.rate));
            body += &text(0.0, top + 13.0, "start", &share.name);
            body += &text(WIDTH, top + 13.0, "end", &rate);
            body += &bar([0.0, top + 19.0, WIDTH, 16.0], "#11151c", &rate);
            let colour = self.team_colour(share.team);
            body += &bar([0.0, top + 19.0, WIDTH * share.rate, 16.0], &colour, &rate);
            let (low, high, y) = (WIDTH * share.low, WIDTH * share.high, top + 22.0);
            body += &format!(
                r##"<path d="M{low:.1} {y}v10m0 -5H{high:.1}m0 -5v10" fill="none" stroke="#f1e9d8" stroke-width="1.5"/>"##
            );
        }
        svg(&tr!("report-chart-wins"), [-2.0, 0.0, WIDTH + 4.0, 44.0 * shares.len() as f64], &body)
    }

    /// How many battles ended in each round.
    pub(super) fn length_chart(&self) -> String {
        let last = self.rounds_by(1.0).max(1);
        let span = last.div_ceil(MOST_BARS);
        let mut bars = vec![0; last.div_ceil(span).into()];
        for (round, games) in &self.tally.lengths {
            bars[usize::from(round.saturating_sub(1) / span)] += games;
        }
        let (tallest, width) = (*bars.iter().max().unwrap_or(&1) as f64, WIDTH / bars.len() as f64);
        let mut body = text(WIDTH / 2.0, 176.0, "middle", &tr!("report-chart-last-round"));
        for (index, &games) in bars.iter().enumerate() {
            let (left, round) = (width * index as f64, (index + 1) * usize::from(span));
            let height = 140.0 * games as f64 / tallest.max(1.0);
            let tip = tr!("report-chart-round", round, games);
            body += &bar([left + 1.0, 140.0 - height, width - 2.0, height], "#e8b84a", &tip);
            if index % bars.len().div_ceil(16) == 0 {
                body += &text(left + width / 2.0, 157.0, "middle", &round.to_string());
            }
        }
        svg(&tr!("report-chart-lengths"), [-4.0, 0.0, WIDTH + 8.0, 182.0], &body)
    }

    /// The board in muted colours with the heat over it, and a dot where each unit starts.
    pub(super) fn heat_map(&self, heat: Heat, label: &str) -> String {
        let board = &*self.level.board;
        let mut grounds = BTreeMap::<_, String>::new();
        let (mut least, mut most) = (Vec2::MAX, Vec2::MIN);
        for at in board.positions().filter(|&at| board.has_hex(at)) {
            *grounds.entry(ground_colour(board.terrain(at).scenery)).or_default() +=
                &outline(board, at);
            (least, most) = (least.min(centre(board, at)), most.max(centre(board, at)));
        }
        let mut shades = BTreeMap::<_, String>::new();
        for (at, share) in self.heat(heat) {
            *shades.entry((share * SHADES).ceil() as u8).or_default() += &outline(board, at);
        }
        let mut body = String::new();
        for (colour, hexes) in grounds {
            body += &format!(r#"<path fill="{colour}" d="{hexes}"/>"#);
        }
        for (shade, hexes) in shades {
            let share = f32::from(shade) / SHADES;
            let (green, opacity) = ((90.0 + 140.0 * share) as u8, 0.05 + 0.95 * share);
            body += &format!(
                r#"<path fill="rgb(255,{green},70)" fill-opacity="{opacity:.2}" d="{hexes}"/>"#
            );
        }
        let spec = &self.level.spec;
        for (index, unit) in spec.units.iter().enumerate() {
            let Vec2 { x, y } = centre(board, unit.at);
            let colour = self.team_colour(spec.faction_of(unit).map(|faction| faction.team));
            body += &format!(
                r##"<circle cx="{x:.0}" cy="{y:.0}" r="4" fill="{colour}" stroke="#f1e9d8"><title>{}</title></circle>"##,
                escaped(&self.unit_name(index))
            );
        }
        let (corner, size) = (least - 11.0, most - least + 22.0);
        svg(label, [corner.x, corner.y, size.x, size.y].map(f64::from), &body)
    }
}

/// In units of a tenth of a hex, so that whole numbers are exact enough.
fn centre(board: &Board, at: Position) -> Vec2 {
    10.0 * board.layout().point(board.hex(at))
}

fn outline(board: &Board, at: Position) -> String {
    let Vec2 { x, y } = centre(board, at);
    match board.layout().in_rows() {
        true => format!("M{x:.1} {:.1}l8 4.7v9.4l-8 4.7-8-4.7v-9.4z", y - 9.4),
        false => format!("M{:.1} {y:.1}l4.7 8h9.4l4.7-8-4.7-8h-9.4z", x - 9.4),
    }
}

fn ground_colour(scenery: Scenery) -> &'static str {
    use Scenery::*;
    match scenery {
        Grass | Void => "#35433a",
        Road | Bridge | Sand | Ash | Rubble => "#4d4a40",
        Village | Castle | Snow => "#565b66",
        Forest | Swamp => "#223a2b",
        Shallows => "#2d4c60",
        Water => "#1d3557",
        Boulder | Wall | Mountain | Gate | Palisade | LowWall => "#0b0d12",
    }
}
