//! Colours, type sizes and spacing.

use bevy::prelude::*;

pub(crate) const fn rgb(hex: u32) -> Color {
    Color::srgb_u8((hex >> 16) as u8, (hex >> 8) as u8, hex as u8)
}

/// Blending is linear, so this alpha looks about 90% opaque.
pub(crate) const PANEL: Color = Color::srgba(0.106, 0.125, 0.161, 0.98);
pub(crate) const INK: Color = rgb(0x1B2029);
pub(crate) const WELL: Color = rgb(0x11151C);
pub(crate) const EDGE: Color = rgb(0x39424F);
/// Round a dialog: the brass of the plinth.
pub(crate) const FRAME: Color = rgb(0x8A6D3B);
pub(crate) const BUTTON: Color = rgb(0x2C3542);
pub(crate) const VEIL: Color = Color::srgba(0.04, 0.05, 0.07, 0.7);
pub(crate) const TEXT: Color = rgb(0xF1E9D8);
pub(crate) const MUTED: Color = rgb(0xA7ADB8);
pub(crate) const FAINT: Color = rgb(0x727A88);
pub(crate) const ACCENT: Color = rgb(0xE8B84A);
pub(crate) const OWN: Color = rgb(0x3D9BE9);
pub(crate) const ALLY: Color = rgb(0x3FBF9B);
pub(crate) const ENEMY: Color = rgb(0xE0562F);
pub(crate) const NEUTRAL: Color = rgb(0xC9C2B0);
pub(crate) const GOOD: Color = rgb(0x8FD67A);
pub(crate) const BAD: Color = rgb(0xFF8F70);
pub(crate) const FIRE: Color = rgb(0xFF9A2E);
pub(crate) const UNSEEN: Color = rgb(0xC3A6FF);
/// The hexes of a telegraphed attack, whoever marked them.
pub(crate) const DOOM: Color = rgb(0xFF4F81);

pub(crate) const SMALL: f32 = 12.0;
pub(crate) const BODY: f32 = 14.0;
pub(crate) const HEADING: f32 = 17.0;
pub(crate) const LARGE: f32 = 24.0;

pub(crate) const TIGHT: f32 = 4.0;
pub(crate) const GAP: f32 = 8.0;
pub(crate) const WIDE: f32 = 16.0;
pub(crate) const ROUNDING: f32 = 7.0;

#[derive(Resource)]
pub(super) struct Typeface {
    pub(super) regular: Handle<Font>,
    pub(super) bold: Handle<Font>,
}

impl FromWorld for Typeface {
    fn from_world(world: &mut World) -> Self {
        let mut fonts = world.resource_mut::<Assets<Font>>();
        let mut add = |bytes: &[u8]| fonts.add(Font::from_bytes(bytes.to_vec()));
        Self { regular: add(notosans::REGULAR_TTF), bold: add(notosans::BOLD_TTF) }
    }
}
