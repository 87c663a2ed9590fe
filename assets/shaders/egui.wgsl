// Draws egui's triangles. egui premultiplies alpha in sRGB, but the target blends in linear light,
// so the alpha is divided out before the conversion. Without that, every soft edge has a dark fringe.

struct Viewport {
    scale: vec2<f32>,
    offset: vec2<f32>,
}

struct Fragment {
    @builtin(position) clip: vec4<f32>,
    @location(0) tint: vec4<f32>,
    @location(1) uv: vec2<f32>,
}

@group(0) @binding(0) var<uniform> viewport: Viewport;
@group(1) @binding(0) var picture: texture_2d<f32>;
@group(1) @binding(1) var picture_sampler: sampler;

fn to_linear(srgb: vec3<f32>) -> vec3<f32> {
    let curve = pow((srgb + 0.055) / 1.055, vec3(2.4));
    return select(curve, srgb / 12.92, srgb < vec3(0.04045));
}

fn to_srgb(light: vec3<f32>) -> vec3<f32> {
    let curve = 1.055 * pow(light, vec3(1.0 / 2.4)) - 0.055;
    return select(curve, light * 12.92, light < vec3(0.0031308));
}

@vertex
fn vs_main(
    @location(0) point: vec2<f32>,
    @location(1) uv: vec2<f32>,
    @location(2) tint: vec4<f32>,
) -> Fragment {
    return Fragment(vec4(point * viewport.scale + viewport.offset, 0.0, 1.0), tint, uv);
}

@fragment
fn fs_main(fragment: Fragment) -> @location(0) vec4<f32> {
    let texel = textureSample(picture, picture_sampler, fragment.uv);
    let paint = vec4(to_srgb(texel.rgb), texel.a) * fragment.tint;
    let colour = to_linear(min(paint.rgb / max(paint.a, 0.002), vec3(1.0)));
    // In linear light, partly covered dark pixels look too faint and light ones too strong.
    // Bending the coverage gives text and shadows the weight that they have in sRGB.
    let lightness = sqrt(dot(colour, vec3(0.3, 0.6, 0.1)));
    let cover = mix(paint.a * (2.0 - paint.a), paint.a * sqrt(paint.a), lightness);
    return vec4(colour * cover, cover);
}
