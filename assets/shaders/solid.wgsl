// Flat shading from the surface as it lands on screen, so mirrored, sheared and flattened models need no normals.

struct Corner {
    @builtin(position) clip: vec4<f32>,
    @location(0) from_eye: vec3<f32>,
    // Alpha is 0 where the face glows.
    @location(1) color: vec4<f32>,
}

@vertex
fn vertex(placement: Placement, @location(0) position: vec3<f32>, @location(1) color: vec4<f32>) -> Corner {
    let from_eye = placed(placement, position);
    return Corner(view.clip_from_eye * vec4(from_eye, 1.0), from_eye, color);
}

@fragment
fn fragment(corner: Corner) -> @location(0) vec4<f32> {
    let nearness = inverseSqrt(dot(corner.from_eye, corner.from_eye));
    // Scaled by the distance, so that the product neither overflows nor vanishes.
    let across = cross(dpdy(corner.from_eye) * nearness, dpdx(corner.from_eye) * nearness);
    let per_length = inverseSqrt(dot(across, across));
    let sun = max(dot(across, vec3(-0.35, 0.85, 0.39)) * per_length, 0.0);
    let headlamp = abs(dot(across, corner.from_eye)) * per_length * nearness;
    let distance = dot(corner.from_eye, corner.from_eye) * nearness;
    let light = mix(1.0, 0.2 + 0.62 * sun + 0.22 * headlamp, corner.color.a);
    return vec4(mix(view.haze.rgb, corner.color.rgb * light, exp(-distance * view.haze.a)), 1.0);
}
