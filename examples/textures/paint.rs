//! A material that shows a texture, with the switches that the figures need.

use smallworlds::prelude::*;
use smallworlds::render::{DUSK_GLSL, MaterialShader};
use std::rc::Rc;
use three_d::{Material, Program, RenderStates, Texture2D};

// ANCHOR: share
#[derive(Clone)]
pub struct Paint {
    /// A clone of the material shares this, and copies no texels.
    pub texture: Rc<Texture2D>,
    pub lit: bool,
    pub raw_srgb: bool,
    pub tint_levels: bool,
    /// The most samples that one pixel may take.
    pub anisotropy: u32,
    pub only_level: Option<u32>,
    shader: MaterialShader,
}
// ANCHOR_END: share

impl Paint {
    pub fn new(gpu: &Gpu, texture: Texture2D) -> Result<Self> {
        Ok(Self {
            texture: Rc::new(texture),
            lit: true,
            raw_srgb: false,
            tint_levels: false,
            anisotropy: 1,
            only_level: None,
            shader: gpu.material(shader!("paint.frag", DUSK_GLSL))?,
        })
    }

    /// The texture's own colours, with no light on them.
    pub fn unlit(&self) -> Self {
        Self { lit: false, ..self.clone() }
    }

    pub fn material(&self) -> impl Material {
        self.shader.with(RenderStates::default(), |program| self.use_in(program))
    }

    fn use_in(&self, program: &Program) {
        // ANCHOR: bind
        program.use_texture_if_required("image", &self.texture);
        // ANCHOR_END: bind
        program.use_uniform_if_required("lit", i32::from(self.lit));
        program.use_uniform_if_required("raw_srgb", i32::from(self.raw_srgb));
        program.use_uniform_if_required("tint_levels", i32::from(self.tint_levels));
        program.use_uniform_if_required("anisotropy", self.anisotropy as f32);
        program.use_uniform_if_required(
            "only_level",
            self.only_level.map_or(-1.0, |n| n as f32),
        );
    }
}
