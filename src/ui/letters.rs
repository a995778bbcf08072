//! Draws each letter pixel for pixel.

use bevy::{image::ImageSampler, prelude::*, text::FontAtlasSet};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Last, sharpen);
}

/// Smoothing blurs a letter that starts between two pixels. It is also slow in software, where a
/// panel's fill pays for it too, since Bevy draws that in one batch with the text before it.
fn sharpen(atlases: Res<FontAtlasSet>, mut images: ResMut<Assets<Image>>) {
    for atlas in atlases.values().flatten() {
        if let Some(mut image) = images.get_mut(&atlas.texture)
            && image.sampler == ImageSampler::Default
        {
            image.sampler = ImageSampler::nearest();
        }
    }
}
