//! Our own lit material: ambient, diffuse and specular, under as many as four lights.

use smallworlds::prelude::*;
use smallworlds::render::{DUSK_GLSL, MaterialShader};
use std::rc::Rc;
use three_d::{Material, Program, RenderStates, Texture2D};

// ANCHOR: light
/// Colours here are linear amounts of light, and may be more than 1.
#[derive(Clone, Copy)]
pub struct Light {
    place: Vec4,
    colour: Vec3,
}

impl Light {
    pub fn directional(towards: Vec3, colour: Vec3) -> Self {
        Self { place: towards.normalize_or(Vec3::Y).extend(0.0), colour }
    }

    /// `colour` is what arrives at a distance of 1.
    pub fn point(at: Vec3, colour: Vec3) -> Self {
        Self { place: at.extend(1.0), colour }
    }
}
// ANCHOR_END: light

const OFF: Light = Light { place: Vec4::Y, colour: Vec3::ZERO };

#[derive(Clone)]
pub struct Lit {
    pub lights: Vec<Light>,
    pub ambient: Vec3,
    pub diffuse: f32,
    pub specular: f32,
    pub shininess: f32,
    pub textured: bool,
    /// Shows the surface's own colour, in place of the light that it reflects.
    pub replace: bool,
    texture: Rc<Texture2D>,
    shader: MaterialShader,
}

impl Lit {
    pub fn new(gpu: &Gpu, texture: Texture2D) -> Result<Self> {
        Ok(Self {
            lights: Vec::new(),
            ambient: Vec3::ZERO,
            diffuse: 1.0,
            specular: 0.0,
            shininess: 1.0,
            textured: false,
            replace: false,
            texture: Rc::new(texture),
            shader: gpu.material(shader!("lit.frag", DUSK_GLSL))?,
        })
    }

    /// A copy with something changed.
    pub fn with(&self, change: impl FnOnce(&mut Self)) -> Self {
        let mut copy = self.clone();
        change(&mut copy);
        copy
    }

    pub fn material(&self) -> impl Material {
        self.shader.with(RenderStates::default(), |program| self.use_in(program))
    }

    fn use_in(&self, program: &Program) {
        let lights = [0, 1, 2, 3].map(|i| *self.lights.get(i).unwrap_or(&OFF));
        program.use_uniform_array_if_required(
            "places",
            &lights.map(|l| l.place.to_three_d()),
        );
        program.use_uniform_array_if_required(
            "colours",
            &lights.map(|l| l.colour.to_three_d()),
        );
        program.use_uniform_if_required("ambient", self.ambient.to_three_d());
        program.use_uniform_if_required("diffuse", self.diffuse);
        program.use_uniform_if_required("specular", self.specular);
        program.use_uniform_if_required("shininess", self.shininess);
        program.use_uniform_if_required("textured", i32::from(self.textured));
        program.use_uniform_if_required("replace", i32::from(self.replace));
        program.use_texture_if_required("image", &self.texture);
    }
}
