//! A material that asks the shadow map before it adds the sun.

use crate::Params;
use crate::sun::{DEEP, ShadowMap};
use smallworlds::prelude::*;
use smallworlds::render::MaterialShader;
use three_d::{Material, RenderStates};

/// The bias that `too_much_bias` sets, in centimetres.
const FAR_TOO_MUCH: f32 = 90.0;

/// The bias and the lift, in metres.
fn margins(p: &Params) -> (f32, f32) {
    if p.acne {
        return (0.0, 0.0);
    }
    let centimetres = if p.too_much_bias { FAR_TOO_MUCH } else { p.bias };
    // ANCHOR: lift
    let texel = p.span / p.texels as f32;
    let lift = if p.lift { texel * (0.75 + p.softness as f32) } else { 0.0 };
    // ANCHOR_END: lift
    (centimetres / 100.0, lift)
}

pub fn sunlit<'a>(
    shader: &'a MaterialShader,
    map: &'a ShadowMap,
    sun: &View,
    p: &'a Params,
) -> impl Material {
    let ((bias, lift), to_sun_clip) = (margins(p), sun.view_projection());
    shader.with(RenderStates::default(), move |program| {
        program.use_depth_texture_if_required("map", &map.depths);
        program.use_uniform_if_required("to_sun_clip", to_sun_clip.to_three_d());
        program.use_uniform_if_required("to_sun", p.to_sun().to_three_d());
        program.use_uniform_if_required("bias", bias / DEEP);
        program.use_uniform_if_required("lift", lift);
        program.use_uniform_if_required("softness", p.softness as i32);
        program.use_uniform_if_required("shadows", i32::from(p.shadows));
    })
}
