// Comes before each of the other shaders. The eye is the origin of their world, so `f32` is enough.

struct View {
    clip_from_eye: mat4x4<f32>,
    // The haze's colour, and one over its distance.
    haze: vec4<f32>,
    // Its width and height in points.
    window: vec4<f32>,
}

@group(0) @binding(0) var<uniform> view: View;

// The columns of an instance's matrix.
struct Placement {
    @location(4) x: vec3<f32>,
    @location(5) y: vec3<f32>,
    @location(6) z: vec3<f32>,
    @location(7) origin: vec3<f32>,
}

fn placed(placement: Placement, position: vec3<f32>) -> vec3<f32> {
    return mat3x3(placement.x, placement.y, placement.z) * position + placement.origin;
}
