// A figure's shape in one flat colour, moved a little as the camera sees it.

#import bevy_pbr::{forward_io::Vertex, mesh_view_bindings::view}
#import sightline::placing::world_from_local

struct Tracing {
    colour: vec4<f32>,
    shift: vec3<f32>,
}

@group(#{MATERIAL_BIND_GROUP}) @binding(0) var<uniform> material: Tracing;

@vertex
fn vertex(in: Vertex) -> @builtin(position) vec4<f32> {
    let placing = world_from_local(in);
    let seen = (view.view_from_world * placing * vec4(in.position, 1.0)).xyz;
    // Along the ray to the eye, which changes its depth and not its place in the picture.
    let moved = seen + vec3(material.shift.xy, 0.0) - normalize(seen) * material.shift.z;
    return view.clip_from_view * vec4(moved, 1.0);
}

@fragment
fn fragment() -> @location(0) vec4<f32> {
    return material.colour;
}
