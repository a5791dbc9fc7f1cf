// egui's triangles. Their colours and the font's are premultiplied, in sRGB.

@group(1) @binding(0) var font: texture_2d<f32>;
@group(1) @binding(1) var font_sampler: sampler;

struct Corner {
    @builtin(position) clip: vec4<f32>,
    @location(0) color: vec4<f32>,
    @location(1) uv: vec2<f32>,
}

fn clip_from_points(point: vec2<f32>) -> vec4<f32> {
    return vec4((2.0 * point / view.window.xy - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
}

fn linear(color: vec4<f32>) -> vec4<f32> {
    let curved = pow((color.rgb + 0.055) / 1.055, vec3(2.4));
    return vec4(select(curved, color.rgb / 12.92, color.rgb < vec3(0.04045)), color.a);
}

@vertex
fn vertex(@location(0) point: vec2<f32>, @location(1) uv: vec2<f32>, @location(2) color: vec4<f32>) -> Corner {
    return Corner(clip_from_points(point), color, uv);
}

@fragment
fn fragment(corner: Corner) -> @location(0) vec4<f32> {
    return linear(corner.color * textureSample(font, font_sampler, corner.uv));
}

struct PlainCorner {
    @builtin(position) clip: vec4<f32>,
    @location(0) color: vec4<f32>,
}

// One opaque colour needs no texture, no curve for each pixel, and no blending.
@vertex
fn plain_vertex(@location(0) point: vec2<f32>, @location(2) color: vec4<f32>) -> PlainCorner {
    return PlainCorner(clip_from_points(point), linear(color));
}

@fragment
fn plain_fragment(corner: PlainCorner) -> @location(0) vec4<f32> {
    return corner.color;
}
