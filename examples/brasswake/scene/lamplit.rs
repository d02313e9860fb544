//! The game's one material, lit by the hour, the lamps and the beam.

use crate::rules::MOST_DREDGERS;
use smallworlds::render::IfRequired;
use smallworlds::render::{Fog, MaterialShader};
use three_d::{Material, RenderStates, Texture2D};

pub const MOST_LAMPS: usize = 5;
/// Each dredger has two wheels.
pub const MOST_VEILED: usize = 2 * MOST_DREDGERS;

#[derive(Clone, Copy)]
pub struct Lamplit<'a> {
    pub shader: &'a MaterialShader,
    pub states: RenderStates,
    pub texture: &'a Texture2D,
    pub fog: Fog,
    /// In the order that `lamplit.frag` gives. One array is one call to the driver.
    pub lights: &'a [three_d::Vec4; 4 + 2 * MOST_LAMPS],
    /// How much of each instance the mist leaves to be seen.
    pub seen: &'a [f32; MOST_VEILED],
}

impl Lamplit<'_> {
    pub fn material(self) -> impl Material {
        self.shader.with(self.states, move |program| {
            self.fog.use_in(program);
            program.use_uniform_array_if_required("lights", self.lights);
            program.use_uniform_array_if_required("seen", self.seen);
            program.use_texture_if_required("image", self.texture);
        })
    }
}
