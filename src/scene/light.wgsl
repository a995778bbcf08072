// The diorama's material, and the light of its mood.

#define_import_path sightline::light

struct Glows {
    places: array<vec4<f32>, 8>,
    colours: array<vec4<f32>, 8>,
}

struct Diorama {
    tint: vec4<f32>,
    to_sun: vec3<f32>,
    cutoff: f32,
    uv_transform: mat3x3<f32>,
    to_axial: vec4<f32>,
    mask_origin: vec2<i32>,
    sun: vec3<f32>,
    ambient: vec3<f32>,
    mist: vec4<f32>,
    glows: Glows,
}

@group(#{MATERIAL_BIND_GROUP}) @binding(0) var<uniform> material: Diorama;

// Tone mapping leaves colours alone up to here, so that the palette shows true.
const SHOULDER = 0.6;

// `sunshine` is 0 in a shadow.
fn daylight(normal: vec3<f32>, sunshine: f32) -> vec3<f32> {
    let sun = max(dot(normal, material.to_sun), 0.0) * sunshine;
    return material.sun * sun + material.ambient * (0.85 + 0.15 * normal.y);
}

fn tone(colour: vec3<f32>) -> vec3<f32> {
    let over = max(colour - SHOULDER, vec3(0.0));
    return colour - over + over / (1.0 + over / (1.0 - SHOULDER));
}
