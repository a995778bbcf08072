// The diorama on Low, lit at each vertex. Its faces are flat, so this looks the same as lighting each
// pixel, and in software it is far quicker.

#import bevy_pbr::{forward_io::Vertex, mesh_view_bindings::view}
#import sightline::light::{material, daylight, tone}
#import sightline::placing::world_from_local

struct Shaded {
    @builtin(position) position: vec4<f32>,
    @location(0) colour: vec4<f32>,
}

@vertex
fn vertex(in: Vertex) -> Shaded {
    let placing = world_from_local(in);
    var colour = material.tint;
#ifdef VERTEX_COLORS
    colour *= in.color;
#endif
#ifdef LIT
    let normal = normalize((placing * vec4(in.normal, 0.0)).xyz);
    colour = vec4(tone(colour.rgb * daylight(normal, 1.0)), colour.a);
#endif
    return Shaded(view.clip_from_world * (placing * vec4(in.position, 1.0)), colour);
}

@fragment
fn fragment(in: Shaded) -> @location(0) vec4<f32> {
    return in.colour;
}
