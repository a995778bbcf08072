// Where a skinned vertex is, for the shaders that have to be quick in software.

#define_import_path sightline::skin

#ifdef SKINNED
#import bevy_pbr::skinning

// A joint at a time, since most vertices follow only one and each is dear to read.
fn skinned_placing(all_joints: vec4<u32>, all_weights: vec4<f32>, instance: u32) -> mat4x4<f32> {
    var placing = mat4x4<f32>();
    var joints = all_joints;
    var weights = all_weights;
    loop {
        placing += skinning::skin_model(vec4(joints.x), vec4(weights.x, 0.0, 0.0, 0.0), instance);
        joints = joints.yzwx;
        weights = vec4(weights.yzw, 0.0);
        if all(weights == vec4(0.0)) {
            break;
        }
    }
    return placing;
}
#endif
