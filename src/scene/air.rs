//! The colours of the light and the haze that a mood gives.

use bevy::prelude::*;

use crate::{
    level::{Country, Mood, TimeOfDay, Weather},
    ui::theme::rgb,
};

/// At midday: from the left of the opening view, and a little in front.
pub(crate) const TO_SUN: Vec3 = Vec3::new(-0.5, 0.76, 0.42);

#[derive(Clone, Copy)]
pub(super) struct Air {
    /// By day, the two together light level ground to about its own colour.
    pub(super) sun: Vec3,
    pub(super) ambient: Vec3,
    pub(super) to_sun: Vec3,
    /// What distant land fades into.
    pub(super) haze: Color,
    /// How much of the haze lies on the lowest ground of the board, from 0 to 1.
    pub(super) mist: f32,
}

impl Default for Air {
    fn default() -> Self {
        Self::of(Mood::default(), Country::Valley)
    }
}

impl Air {
    pub(super) fn of(mood: Mood, country: Country) -> Self {
        let (sun, ambient, to_sun, sky) = match mood.time {
            TimeOfDay::Dawn => {
                ([1.08, 0.82, 0.56], [0.38, 0.42, 0.58], Vec3::new(-0.7, 0.58, 0.4), rgb(0xD9C6D2))
            }
            TimeOfDay::Day => ([0.86, 0.74, 0.52], [0.38, 0.44, 0.56], TO_SUN, rgb(0xAFCBDA)),
            TimeOfDay::Dusk => {
                ([1.25, 0.66, 0.3], [0.3, 0.31, 0.52], Vec3::new(0.68, 0.54, 0.46), rgb(0x9A6B78))
            }
            TimeOfDay::Night => {
                ([0.24, 0.34, 0.6], [0.17, 0.21, 0.4], Vec3::new(0.45, 0.78, 0.4), rgb(0x1B2540))
            }
        };
        let (cloud, mist) = match mood.weather {
            Weather::Clear => (0.0, 0.0),
            Weather::Embers => (0.15, 0.05),
            Weather::Snow => (0.35, 0.1),
            Weather::Mist => (0.35, 0.3),
            Weather::Rain => (0.6, 0.06),
        };
        let (sun, ambient) = (Vec3::from(sun), Vec3::from(ambient));
        let overcast = Vec3::new(0.85, 0.95, 1.05) * sun.element_sum() / 3.0 * 0.55;
        let dust = match country {
            Country::Desert => Vec3::new(1.35, 1.0, 0.62),
            Country::Ashlands => Vec3::new(0.7, 0.5, 0.42),
            Country::Marsh | Country::Forest => Vec3::new(0.85, 0.95, 0.78),
            Country::Valley | Country::Highlands | Country::Coast => Vec3::ONE,
        };
        let sky = sky.to_linear().to_vec3() * dust;
        let grey = Vec3::new(0.9, 1.0, 1.1) * sky.element_sum() / 3.0 * (1.2 - cloud);
        Self {
            sun: sun.lerp(overcast, cloud),
            ambient: ambient * (1.0 + 0.15 * cloud),
            to_sun: to_sun.normalize(),
            haze: LinearRgba::from_vec3(sky.lerp(grey, cloud)).into(),
            mist,
        }
    }

    /// A colour on a face with this normal, as the diorama's shader would light it.
    pub(super) fn lit(&self, colour: Vec3, normal: Vec3) -> Vec3 {
        colour * (self.sun * normal.dot(self.to_sun).max(0.0) + self.ambient)
    }
}
