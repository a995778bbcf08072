// Where a vertex's mesh is, for the shaders that have to be quick in software.

#define_import_path sightline::placing

#import bevy_pbr::{forward_io::Vertex, mesh_functions}
#ifdef SKINNED
#import bevy_pbr::skinning
#endif

fn world_from_local(vertex: Vertex) -> mat4x4<f32> {
#ifdef SKINNED
    // A joint at a time, since most vertices follow only one and each is dear to read.
    var placing = mat4x4<f32>();
    var joints = vertex.joint_indices;
    var weights = vertex.joint_weights;
    loop {
        let weight = vec4(weights.x, 0.0, 0.0, 0.0);
        placing += skinning::skin_model(vec4(joints.x), weight, vertex.instance_index);
        joints = joints.yzwx;
        weights = vec4(weights.yzw, 0.0);
        if all(weights == vec4(0.0)) {
            break;
        }
    }
    return placing;
#else ifdef FIXED
    return mat4x4(
        1.0, 0.0, 0.0, 0.0,
        0.0, 1.0, 0.0, 0.0,
        0.0, 0.0, 1.0, 0.0,
        0.0, 0.0, 0.0, 1.0,
    );
#else
    return mesh_functions::get_world_from_local(vertex.instance_index);
#endif
}
