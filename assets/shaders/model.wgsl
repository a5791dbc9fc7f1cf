// A glTF surface under a soft studio light. It culls for itself, because a mirror reverses which side is the front.

struct Surface {
    color: vec4<f32>,
    emissive: vec4<f32>,
    // Metalness, roughness, the normal texture's scale, and the alpha below which nothing is drawn.
    finish: vec4<f32>,
    flags: u32,
}

const DOUBLE_SIDED = 1u;
const UNLIT = 2u;
const BLENDED = 4u;
const SEE_THROUGH = 8u;
const GHOST = 16u;
const COLOR_TEXTURE = 32u;
const EMISSIVE_TEXTURE = 64u;
const FINISH_TEXTURE = 128u;
const NORMAL_TEXTURE = 256u;

const SUN = vec3(-0.35, 0.85, 0.39);

@group(1) @binding(0) var<uniform> surface: Surface;
@group(1) @binding(1) var color_texture: texture_2d<f32>;
@group(1) @binding(2) var color_sampler: sampler;
@group(1) @binding(3) var emissive_texture: texture_2d<f32>;
@group(1) @binding(4) var emissive_sampler: sampler;
@group(1) @binding(5) var finish_texture: texture_2d<f32>;
@group(1) @binding(6) var finish_sampler: sampler;
@group(1) @binding(7) var normal_texture: texture_2d<f32>;
@group(1) @binding(8) var normal_sampler: sampler;

struct Corner {
    @builtin(position) clip: vec4<f32>,
    @location(0) from_eye: vec3<f32>,
    // Zero where the mesh has none. Its w is -1 under a mirror, and 0 where the mesh is flattened.
    @location(1) normal: vec4<f32>,
    @location(2) uv: vec2<f32>,
    @location(3) color: vec4<f32>,
}

fn has(flag: u32) -> bool {
    return (surface.flags & flag) != 0u;
}

fn largest(v: vec3<f32>) -> f32 {
    return max(max(abs(v.x), abs(v.y)), max(abs(v.z), 1e-37));
}

// Works at any size, and leaves zero as it is.
fn unit(v: vec3<f32>) -> vec3<f32> {
    let scaled = v / largest(v);
    return scaled / max(length(scaled), 1e-9);
}

@vertex
fn vertex(
    placement: Placement,
    @location(0) position: vec3<f32>,
    @location(1) normal: vec3<f32>,
    @location(2) uv: vec2<f32>,
    @location(3) color: vec4<f32>,
) -> Corner {
    let from_eye = placed(placement, position);
    let size = largest(vec3(largest(placement.x), largest(placement.y), largest(placement.z)));
    let x = placement.x / size;
    let y = placement.y / size;
    let z = placement.z / size;
    // The cofactors are the inverse transpose times the determinant, and exist at zero scale too.
    let cofactors = mat3x3(cross(y, z), cross(z, x), cross(x, y));
    let hand = sign(dot(x, cofactors[0]));
    var clip = view.clip_from_eye * vec4(from_eye, 1.0);
    // A ghost may lie exactly on its solid.
    clip.z *= select(1.0, 1.0005, has(GHOST));
    return Corner(clip, from_eye, vec4(unit(cofactors * normal) * hand, hand), uv, color);
}

// The tangents come from how the texture lies on screen.
fn bumped(normal: vec3<f32>, corner: Corner) -> vec3<f32> {
    let bump = textureSample(normal_texture, normal_sampler, corner.uv).xyz * 2.0 - 1.0;
    let across = cross(dpdy(corner.from_eye), normal);
    let down = cross(normal, dpdx(corner.from_eye));
    let side = sign(dot(dpdx(corner.from_eye), across));
    let tangent = unit(across * dpdx(corner.uv.x) + down * dpdy(corner.uv.x)) * side;
    // In glTF, v runs down the image and a bump's y runs up it.
    let bitangent = -unit(across * dpdx(corner.uv.y) + down * dpdy(corner.uv.y)) * side;
    return unit((tangent * bump.x + bitangent * bump.y) * surface.finish.z + normal * bump.z);
}

fn lit(color: vec3<f32>, normal: vec3<f32>, to_eye: vec3<f32>, metal: f32, rough: f32) -> vec3<f32> {
    let facing = saturate(dot(normal, to_eye));
    let sun = saturate(dot(normal, SUN));
    let diffuse = 0.17 + 0.05 * normal.y + 0.48 * sun + 0.36 * facing;
    // There is no scenery to reflect, so a mirror shows a bright sky over a dark floor.
    let sky = mix(0.12, 0.9, smoothstep(-0.5, 0.7, reflect(-to_eye, normal).y));
    let sharpness = 2.0 / max(rough * rough * rough * rough, 0.004);
    let glint = pow(saturate(dot(normal, unit(SUN + to_eye))), sharpness) * min(sharpness / 8.0, 8.0) * sun;
    let mirrored = mix(sky, diffuse, 0.2 + 0.8 * rough) + glint * (1.0 - rough);
    return mix(color * diffuse + 0.03 * mirrored * (1.0 - 0.7 * rough), color * mirrored, metal);
}

@fragment
fn fragment(corner: Corner, @builtin(front_facing) is_anticlockwise: bool) -> @location(0) vec4<f32> {
    let is_front = is_anticlockwise != (corner.normal.w < -0.5);
    let side = select(-1.0, 1.0, is_front);
    let to_eye = unit(-corner.from_eye);
    let flat_normal = unit(cross(unit(dpdy(corner.from_eye)), unit(dpdx(corner.from_eye))));
    let has_normal = dot(corner.normal.xyz, corner.normal.xyz) > 1e-6;
    var normal = select(flat_normal, unit(corner.normal.xyz) * side, has_normal);
    let rim = 1.0 - abs(dot(normal, to_eye));

    var color = surface.color * corner.color;
    var emissive = surface.emissive.rgb;
    var finish = surface.finish.xy;
    if has(COLOR_TEXTURE) {
        color *= textureSample(color_texture, color_sampler, corner.uv);
    }
    if has(EMISSIVE_TEXTURE) {
        emissive *= textureSample(emissive_texture, emissive_sampler, corner.uv).rgb;
    }
    if has(FINISH_TEXTURE) {
        finish *= textureSample(finish_texture, finish_sampler, corner.uv).bg;
    }
    if has(NORMAL_TEXTURE) {
        normal = bumped(normal * side, corner) * side;
    }
    let is_culled = !is_front && !has(DOUBLE_SIDED) && abs(corner.normal.w) > 0.5;
    if is_culled || color.a < surface.finish.w {
        discard;
    }

    if has(GHOST) {
        return vec4(surface.color.rgb, 1.0) * (0.07 + 0.5 * rim * rim * rim);
    }
    var shade = color.rgb;
    if !has(UNLIT) {
        shade = lit(color.rgb, normal, to_eye, saturate(finish.x), saturate(finish.y)) + emissive;
    }
    var alpha = select(1.0, saturate(color.a), has(BLENDED));
    if has(SEE_THROUGH) {
        shade = mix(shade, vec3(0.3), 0.45);
        alpha *= 0.1 + 0.3 * rim * rim;
    }
    return vec4(saturate(shade), 1.0) * alpha;
}
