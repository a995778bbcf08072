//! Shows the hovered element's tip beside the pointer.

use bevy::prelude::*;

use super::{
    element::{Element, column, nothing, text},
    interaction::Pointed,
    layer::Layer,
    mount::show,
    scale::Room,
    theme,
    widgets::small,
};
use crate::frame::Frame;

const WIDTH: f32 = 310.0;
const CLEARANCE: f32 = 18.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, tooltip.pipe(show(Layer::Tooltip)).in_set(Frame::Panels));
}

fn tooltip(pointed: Res<Pointed>, room: Room) -> Element {
    let place = pointed.anchor.or(room.pointer());
    let (Some(((heading, _), lines)), Some(at)) = (pointed.tip.split_first(), place) else {
        return nothing();
    };
    let (size, clearance) =
        (room.size(), if pointed.anchor.is_some() { 2.0 * CLEARANCE } else { CLEARANCE });
    let line = |(line, colour): &(String, Color)| small(line).colour(*colour);
    let tip =
        column(1.0, [text(heading).bold().colour(theme::ACCENT)]).with(lines.iter().map(line));
    // It opens toward the middle of the window, so that it never runs off an edge.
    tip.fill(theme::WELL)
        .edge(1.0, theme::FAINT)
        .rounded(theme::ROUNDING)
        .padded(10.0, 6.0)
        .floating()
        .style(|node| {
            node.max_width = px(WIDTH);
            match at.x < size.x / 2.0 {
                true => node.left = px(at.x),
                false => node.right = px(size.x - at.x),
            }
            match at.y < size.y / 2.0 {
                true => node.top = px(at.y + clearance),
                false => node.bottom = px(size.y - at.y + clearance),
            }
        })
}
