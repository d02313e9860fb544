//! The one material of the garden, and the textures that a map can choose from.

use super::patch::{PATCH_CELLS, Patch};
use super::{MIST_GLSL, Shot};
use crate::garden::CELL_METRES;
use glam::Vec3Swizzles;
use palette::hex;
use smallworlds::formats::maze::Maze;
use smallworlds::prelude::*;
use smallworlds::render::{Blending, MaterialShader, ShaderFile};
use std::cell::Cell;
use std::convert::Infallible;
use three_d::{
    Cull, Interpolation, Material, Mipmap, Program, RenderStates, Texture2D, Viewport,
    Wrapping, WriteMask,
};

const TEXELS: u32 = 512;

/// In the order of `pattern.frag`, where they are the patterns from 0.
pub const FLOORS: [&str; 5] = ["flags", "lawn", "cobbles", "brick", "tiles"];

/// Masonry, with leaves on it above a height. A hedge has only a kerb of masonry.
pub struct Wall {
    pub name: &'static str,
    /// Two patterns of `pattern.frag`.
    masonry: i32,
    leaves: i32,
    leaves_from_metres: f32,
    pub mist: Vec3,
}

#[rustfmt::skip]
pub const WALLS: [Wall; 5] = [
    Wall { name: "box", masonry: 5, leaves: 8, leaves_from_metres: 0.3, mist: hex(0xa895a8) },
    Wall { name: "roses", masonry: 5, leaves: 9, leaves_from_metres: 0.3, mist: hex(0xa3869a) },
    Wall { name: "brick", masonry: 6, leaves: 8, leaves_from_metres: 1.9, mist: hex(0x9a8c8c) },
    Wall { name: "chalk", masonry: 5, leaves: 10, leaves_from_metres: 1.75, mist: hex(0x6f8aa0) },
    Wall { name: "slate", masonry: 7, leaves: 11, leaves_from_metres: 1.2, mist: hex(0x4b6078) },
];

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Wall,
    Ground,
    Prop,
    /// A false wall.
    Veil,
    Pane,
}

pub struct Surfaces {
    /// One for each [`Kind`].
    shaders: Vec<MaterialShader>,
    painter: Backdrop,
    /// The floor, the masonry and the leaves, each with the pattern that it holds.
    textures: [(i32, Texture2D); 3],
}

impl Surfaces {
    pub fn new(gpu: &Gpu) -> Result<Self> {
        macro_rules! with {
            ($name:literal) => {
                shader!(
                    "surface.frag",
                    ShaderFile {
                        path: $name,
                        text: concat!("#define ", $name),
                        uses: &[]
                    },
                    MIST_GLSL
                )
            };
        }
        const FILES: [ShaderFile; 5] =
            [with!("WALL"), with!("GROUND"), with!("PROP"), with!("VEIL"), with!("PANE")];
        let (smooth, mipmap, wrap) =
            (Interpolation::Linear, Some(Mipmap::default()), Wrapping::Repeat);
        let blank = || {
            Texture2D::new_empty::<[u8; 4]>(
                gpu, TEXELS, TEXELS, smooth, smooth, mipmap, wrap, wrap,
            )
        };
        Ok(Self {
            shaders: FILES
                .into_iter()
                .map(|file| gpu.material(file))
                .collect::<Result<_, _>>()?,
            painter: Backdrop::new(gpu, shader!("pattern.frag"))?,
            textures: std::array::from_fn(|_| (-1, blank())),
        })
    }

    /// Paints any texture that this maze asks for and the last did not.
    pub fn prepare(&mut self, maze: &Maze) {
        let wall = &WALLS[maze.wall as usize % WALLS.len()];
        let wanted =
            [(maze.floor as usize % FLOORS.len()) as i32, wall.masonry, wall.leaves];
        let (view, projection, viewport) =
            (Mat4::IDENTITY, Mat4::IDENTITY, Viewport::new_at_origo(TEXELS, TEXELS));
        for ((held, texture), pattern) in self.textures.iter_mut().zip(wanted) {
            if std::mem::replace(held, pattern) != pattern {
                self.painter.program().use_uniform_if_required("pattern", pattern);
                let Ok(_) = texture.as_color_target(None).write(|| {
                    self.painter.draw(
                        &View { view, projection, viewport, pixel_ratio: 1.0 },
                        0.0,
                    );
                    Ok::<_, Infallible>(())
                });
            }
        }
    }

    pub fn of<'a>(
        &'a self,
        kind: Kind,
        shot: &'a Shot,
        patch: &'a Patch,
        time: f32,
    ) -> impl Material {
        // A program keeps its uniforms, so draws that follow one another send them once.
        let is_sent = Cell::new(false);
        self.shaders[kind as usize].with(kind.render_states(), move |program| {
            if !is_sent.replace(true) {
                self.use_in(program, shot, patch, time);
            }
        })
    }

    fn use_in(&self, program: &Program, shot: &Shot, patch: &Patch, time: f32) {
        use_mist(program, shot, patch);
        let [floor, masonry, leaves] =
            self.textures.each_ref().map(|(_, texture)| texture);
        for (name, texture) in [
            ("paving", floor),
            ("masonry", masonry),
            ("leaves", leaves),
            ("light_map", &patch.light_map),
        ] {
            program.use_texture_if_required(name, texture);
        }
        let area = patch.corner.extend(PATCH_CELLS).as_vec3() * CELL_METRES;
        let lantern = shot
            .lantern
            .map_or(Vec4::ZERO, |(place, brightness)| place.w_axis.with_w(brightness));
        let daylight = if shot.is_plan { 2.1 } else { 1.0 - 0.7 * shot.gloom };
        let wall = &WALLS[shot.garden.maze.wall as usize % WALLS.len()];
        program.use_uniform_if_required("lit_area", area.to_three_d());
        program.use_uniform_if_required("lantern", lantern.to_three_d());
        let numbers = [
            ("daylight", daylight),
            ("time", time),
            ("squash", shot.squash()),
            ("leaves_from", wall.leaves_from_metres),
        ];
        for (name, number) in numbers {
            program.use_uniform_if_required(name, number);
        }
    }
}

/// Sets the uniforms of `mist.glsl`.
pub fn use_mist(program: &Program, shot: &Shot, patch: &Patch) {
    shot.fog(shot.gloom).use_in(program);
    program.use_uniform_if_required("eye", shot.view.eye().to_three_d());
    program.use_uniform_if_required(
        "focus",
        shot.focus.xz().extend(patch.reach_metres()).to_three_d(),
    );
}

impl Kind {
    fn render_states(self) -> RenderStates {
        let over = Blending::Over.render_states();
        match self {
            Kind::Wall | Kind::Ground => {
                RenderStates { cull: Cull::Back, ..Default::default() }
            }
            Kind::Prop => RenderStates::default(),
            // It has to hide the flames behind it, or they would give it away.
            Kind::Veil => RenderStates {
                cull: Cull::Back,
                write_mask: WriteMask::COLOR_AND_DEPTH,
                ..over
            },
            Kind::Pane => RenderStates { cull: Cull::Back, ..over },
        }
    }
}
