// Vertex colour under the sun and the ambient fill of a mood.

#import bevy_pbr::{
    forward_io::VertexOutput,
    mesh_view_bindings::{globals, view},
}
#import sightline::light::{material, daylight, tone}
#ifdef SHADOWED
#import bevy_pbr::shadows::fetch_directional_shadow
#endif

@group(#{MATERIAL_BIND_GROUP}) @binding(1) var picture: texture_2d<f32>;
@group(#{MATERIAL_BIND_GROUP}) @binding(2) var picture_sampler: sampler;
@group(#{MATERIAL_BIND_GROUP}) @binding(3) var mask: texture_2d<f32>;

// What is out of sight keeps a little of its colour, in a cold light.
const GLOOM = vec3(0.20, 0.24, 0.33);

// 1 on a hex that is in sight, and otherwise 0.
fn brightness(point: vec2<f32>) -> f32 {
    let axial = material.to_axial.xy * point.x + material.to_axial.zw * point.y;
    let cube = vec3(axial, -axial.x - axial.y);
    var hex = round(cube);
    let error = abs(hex - cube);
    if error.x > error.y && error.x > error.z {
        hex.x = -hex.y - hex.z;
    } else if error.y > error.z {
        hex.y = -hex.x - hex.z;
    }
    let last = vec2<i32>(textureDimensions(mask)) - 1;
    return textureLoad(mask, clamp(vec2<i32>(hex.xy) - material.mask_origin, vec2(0), last), 0).r;
}

fn glow(point: vec3<f32>, normal: vec3<f32>) -> vec3<f32> {
    var sum = vec3(0.0);
    for (var index = 0; index < 8 && material.glows.places[index].w > 0.0; index++) {
        let place = material.glows.places[index];
        let way = place.xyz - point;
        let near = max(1.0 - length(way) / place.w, 0.0);
        let facing = 0.4 + 0.6 * max(dot(normal, normalize(way)), 0.0);
        sum += material.glows.colours[index].rgb * (3.0 * near * near * facing);
    }
    return sum;
}

@fragment
fn fragment(in: VertexOutput, @builtin(front_facing) is_front: bool) -> @location(0) vec4<f32> {
    var colour = material.tint;
#ifdef VERTEX_COLORS
    colour *= in.color;
#endif

#ifdef TEXTURED
    var uv = vec2(0.0);
#ifdef VERTEX_UVS_A
    uv = in.uv;
#endif
#ifdef SECOND_UVS
#ifdef VERTEX_UVS_B
    uv = in.uv_b;
#endif
#endif
    colour *= textureSample(picture, picture_sampler, (material.uv_transform * vec3(uv, 1.0)).xy);
#endif
#ifdef CUT_OUT
    if colour.a < material.cutoff {
        discard;
    }
#endif
#ifdef RIPPLING
    let at = in.world_position.xz;
    let swell = sin(at.x * 2.3 + at.y * 1.1 + globals.time * 0.9);
    let ripple = sin(at.y * 6.0 - at.x * 1.7 + swell * 1.6 - globals.time * 1.3);
    colour += vec4(vec3(0.05, 0.08, 0.08) * (smoothstep(0.75, 0.95, ripple * swell) + 0.15 * swell), 0.0);
#endif

#ifdef LIT
    var normal = normalize(in.world_normal);
#ifdef DOUBLE_SIDED
    normal = select(-normal, normal, is_front);
#endif
    var sunshine = 1.0;
#ifdef SHADOWED
    let view_z = (view.view_from_world * in.world_position).z;
    sunshine = fetch_directional_shadow(0u, in.world_position, normal, view_z, in.position.xy);
#endif
    var light = daylight(normal, sunshine);
#ifdef RICH
    light += glow(in.world_position.xyz, normal);
    let mist = material.mist.a * saturate(0.7 - 0.5 * in.world_position.y);
    colour = vec4(tone(mix(colour.rgb * light, material.mist.rgb, mist)), colour.a);
#else
    colour = vec4(tone(colour.rgb * light), colour.a);
#endif
#endif
#ifdef VEILED
    // A cliff lies on the border of two hexes, and belongs to the one behind it.
    let bright = brightness(in.world_position.xz - in.world_normal.xz * 0.02);
    let drab = mix(vec3(dot(colour.rgb, vec3(0.3, 0.6, 0.1))), colour.rgb, 0.5);
    colour = vec4(mix(drab * GLOOM, colour.rgb, bright), colour.a);
#endif
    return colour;
}
