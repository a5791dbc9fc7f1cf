// Comes before each of the other shaders. The eye is the origin of their world, so `f32` is enough.

struct View {
    clip_from_eye: mat4x4<f32>,
    // The haze's colour, and one over its distance.
    haze: vec4<f32>,
    // Where the eye is in the world, as the nearest `f32` and what that leaves over.
    eye: vec4<f32>,
    eye_rest: vec4<f32>,
    // Its width and height in points.
    window: vec4<f32>,
}

@group(0) @binding(0) var<uniform> view: View;

// The columns of an instance's matrix.
struct Placement {
    @location(4) x: vec3<f32>,
    @location(5) y: vec3<f32>,
    @location(6) z: vec3<f32>,
    // In two parts, like the eye. So instances stay on the GPU while the eye moves.
    @location(7) origin: vec3<f32>,
    @location(8) origin_rest: vec3<f32>,
    // Where its pose starts, if it bends.
    @location(9) pose: u32,
}

fn placed(placement: Placement, position: vec3<f32>) -> vec3<f32> {
    // The large parts must cancel before anything small is added. `max` keeps a compiler from reordering the sum.
    let coarse = max(placement.origin - view.eye.xyz, vec3(-3e38));
    let origin = coarse + (placement.origin_rest - view.eye_rest.xyz);
    return mat3x3(placement.x, placement.y, placement.z) * position + origin;
}
