//! The shape and colour of each effect. They follow from what an ability or a status does, so that
//! a mod's has a look without code.

use std::f32::consts::{GOLDEN_RATIO, TAU};

use bevy::prelude::*;

use crate::{
    rules::{Ability, Ruleset, Shift, Status},
    scene::Shapes,
    ui::theme::*,
};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum EffectShape {
    Sparks(Color),
    Flames,
    Quake,
    Crosses,
    Rays,
    Swirl,
    Bubbles,
    Web,
    Shields,
    Sweep,
    Stars,
}

impl EffectShape {
    /// `None` for one that only works on the ground or moves its user, which is show enough.
    pub(super) fn of_ability(rules: &Ruleset, ability: &Ability) -> Option<Self> {
        let is_blast = ability.area > 0 && ability.range.is_shot();
        Some(match (ability.damage, ability.statuses.first()) {
            _ if ability.heal.is_some() => Self::Crosses,
            _ if ability.ground.ignites => Self::Flames,
            (Some(_), _) if is_blast && !ability.telegraphed => Self::Flames,
            (Some(_), _) if ability.area > 0 || matches!(ability.shift, Some(Shift::Push(2..))) => {
                Self::Quake
            }
            (_, Some(&(status, _))) => Self::of_status(&rules.statuses[status]),
            (None, _) if ability.ground.is_any() || ability.leaps => return None,
            (None, _) => Self::Swirl,
            _ => Self::Sparks(TEXT),
        })
    }

    pub(super) fn of_status(status: &Status) -> Self {
        match status {
            Status { overwatch: true, .. } => Self::Sweep,
            Status { damage: 1.., .. } => Self::Bubbles,
            Status { accuracy: ..0, .. } => Self::Stars,
            Status { movement: ..0, .. } => Self::Web,
            Status { defense: 1.., .. } => Self::Shields,
            _ => Self::Rays,
        }
    }

    pub(super) fn colour(self) -> Color {
        match self {
            Self::Sparks(colour) => colour,
            Self::Flames => rgb(0xFF7A26),
            Self::Quake => rgb(0xA98456),
            Self::Crosses => GOOD,
            Self::Bubbles => rgb(0xA4E03C),
            Self::Swirl | Self::Shields => rgb(0xBFE8FF),
            Self::Web => Color::WHITE,
            Self::Rays | Self::Sweep | Self::Stars => ACCENT,
        }
    }

    /// Seconds that it lasts, how far it rises in that time, and the radians that it turns by.
    pub(super) fn motion(self) -> (f32, f32, f32) {
        match self {
            Self::Sparks(_) => (0.5, 0.0, 0.0),
            Self::Crosses | Self::Bubbles | Self::Rays => (0.9, 1.0, 0.5),
            Self::Swirl | Self::Sweep | Self::Stars => (0.9, 0.0, 6.0),
            Self::Flames => (0.8, 0.3, 0.3),
            Self::Quake | Self::Web | Self::Shields => (0.8, 0.0, 0.0),
        }
    }

    /// One unit in radius, round a point at a figure's waist. A larger one has more and finer parts.
    pub(super) fn shapes(self, radius: f32) -> Shapes {
        let (mut shapes, count, fine) =
            (Shapes::default(), (10.0 * radius) as u32 + 4, 1.0 / radius.sqrt());
        let out = |turn: f32| Vec2::from_angle(turn).extend(0.0).xzy();
        for index in 0..count {
            let share = (index as f32 + 0.5) / count as f32;
            // Scattered evenly over a disc, or in order round its rim.
            let (strewn, rim) = (out(index as f32 * TAU / GOLDEN_RATIO), out(share * TAU));
            let (next, up) = (out((share + 1.0 / count as f32) * TAU), Vec3::Y * fine);
            let (spot, colour) =
                (strewn * share.sqrt() * 0.85, self.colour().mix(&Color::WHITE, 0.4 * share));
            match self {
                Self::Sparks(_) => {
                    let way = (strewn + Vec3::Y * (share * 1.1 - 0.2)).normalize();
                    shapes.rod(way * 0.6, way, [0.0, 0.05 * fine], colour);
                }
                Self::Flames => shapes.rod(
                    spot - up * 0.4,
                    spot + up * (1.3 - share),
                    [0.26 * fine, 0.0],
                    rgb(0xFFE45C).mix(&self.colour(), share.sqrt()),
                ),
                Self::Quake => shapes.rod(
                    rim * 0.75 - up * 0.5,
                    rim + up * 0.12 * (index % 3) as f32,
                    [0.2 * fine, 0.0],
                    colour,
                ),
                Self::Crosses if index % 2 == 0 => {
                    for arm in [Vec3::X, Vec3::Y] {
                        let middle = spot + up * (index % 5) as f32 * 0.2;
                        shapes.rod(middle - arm * 0.2, middle + arm * 0.2, [0.07; 2], colour);
                    }
                }
                Self::Rays => shapes.rod(
                    rim - up * 0.4,
                    rim + up * (0.3 + 0.4 * (index % 2) as f32),
                    [0.0, 0.06 * fine],
                    colour,
                ),
                Self::Swirl => {
                    for turn in [1.0, -1.0] {
                        let (from, to) = (share, share + 1.0 / count as f32);
                        shapes.rod(
                            rim * turn * (0.4 + 0.6 * from) + up * from,
                            next * turn * (0.4 + 0.6 * to) + up * to,
                            [0.05; 2],
                            colour,
                        );
                    }
                }
                Self::Bubbles => shapes.gem(
                    spot + up * (index % 4) as f32 * 0.25,
                    0.07 + 0.04 * (index % 3) as f32,
                    colour,
                ),
                Self::Web => {
                    let (top, low) = (up * 1.1, up * -0.4);
                    shapes.rod(top, rim + low, [0.02; 2], colour);
                    [0.5, 0.8].into_iter().for_each(|down| {
                        shapes.rod(
                            top.lerp(rim + low, down),
                            top.lerp(next + low, down),
                            [0.02; 2],
                            colour,
                        )
                    });
                }
                Self::Shields if index % 2 == 0 => {
                    shapes.rod(rim * 0.85 - up * 0.4, rim * 0.85 + up * 0.3, [0.03, 0.22], colour)
                }
                Self::Sweep => shapes.rod(
                    rim,
                    if index % 4 == 0 { rim * 0.5 } else { next },
                    [0.045; 2],
                    colour,
                ),
                Self::Stars if index % 3 == 0 => shapes.gem(rim * 0.55 + up * 1.3, 0.14, colour),
                Self::Crosses | Self::Shields | Self::Stars => {}
            }
        }
        shapes
    }
}
