//! A batch, compared with the same things merged into an ordinary mesh.

use crate::formats::Image;
use crate::prelude::*;
use crate::render::{Batch, Falloff, Fog, Foggy};
use crate::stage::{Offscreen, Session, Value};
use three_d::{Geometry, Mesh};

params! {
    instanced: bool = switch(false),
    moved: bool = switch(false),
    copies: u32 = count(0..=3, 3),
}

struct Eggs {
    batch: Batch,
    material: Foggy,
}

fn egg() -> Shape {
    shapes::sphere(16, 8).transformed(Mat4::from_translation(Vec3::X * 0.2))
}

impl Demo for Eggs {
    type Params = Params;

    fn presets() -> Vec<Preset<Params>> {
        vec![Preset::new("eggs")]
    }

    fn new(Setup { gpu, .. }: Setup<Params>) -> Result<Self> {
        let image = Image::from_fn(4, 4, |x, y| [x as u8 * 80, y as u8 * 80, 255, 255]);
        let matte = Matte::new(gpu, Vec3::ONE)?.with_texture(gpu.texture(image));
        let fog = Fog::new(palette::MIST, Falloff::Exponential { density: 0.03 });
        Ok(Self {
            batch: Batch::new(gpu, &egg())?,
            material: Foggy::new(gpu, matte, fog)?,
        })
    }

    fn draw(&mut self, frame: &Frame, p: &Params) {
        let turn = Quat::from_axis_angle(vec3(0.6, 0.0, 0.8), 0.9);
        let place = |scale, at| Mat4::from_scale_rotation_translation(scale, turn, at);
        let eggs = [
            (place(vec3(0.3, 0.9, 0.5), vec3(-0.6, 0.7, 0.0)), palette::CHALK),
            (place(vec3(-0.6, 0.3, 0.5), vec3(0.8, 0.0, 0.0)), palette::CORAL),
            (place(Vec3::ONE, vec3(-1.0, -1.5, -4.0)), palette::LAGOON),
        ];
        let first_two = [eggs[0].0, eggs[1].0];
        let eggs = eggs.into_iter().take(p.copies as usize);
        frame.clear(palette::NIGHT);
        frame.draw("eggs", || {
            if p.moved {
                // The first two start out of sight, and the third where it belongs.
                let start = |(i, (to, tint))| (if i < 2 { Mat4::ZERO } else { to }, tint);
                self.batch.fill(eggs.enumerate().map(start));
                self.batch.move_to(first_two);
                self.batch.render_with_material(&self.material, &frame.view, &[]);
            } else if p.instanced {
                self.batch.fill(eggs);
                self.batch.render_with_material(&self.material, &frame.view, &[]);
            } else if p.copies > 0 {
                let mut all = Shape::default();
                eggs.for_each(|(to, tint)| {
                    all.add(&egg().transformed(to).coloured(tint))
                });
                let mesh = Mesh::new(frame.gpu, &all.to_three_d());
                mesh.render_with_material(&self.material, &frame.view, &[]);
            }
        });
    }
}

pub fn instances_are_stretched_mirrored_textured_and_fogged_as_a_mesh_is(gl: &Offscreen) {
    let mut session = Session::new::<Eggs>(gl.gpu().unwrap(), "eggs", 0).unwrap();
    for copies in [3.0, 1.0, 0.0, 2.0] {
        session.set("copies", Value::Number(copies)).unwrap();
        let [mesh, batch] = [false, true].map(|instanced| {
            session.set("instanced", Value::Switch(instanced)).unwrap();
            gl.picture(&mut session, 96, 96).unwrap().pixels
        });
        let covered = mesh.iter().filter(|pixel| **pixel != mesh[0]).count();
        assert_eq!(covered > 150, copies > 0.0);
        let channels = mesh.as_flattened().iter().zip(batch.as_flattened());
        let unlike = channels.filter(|(a, b)| a.abs_diff(**b) > 2).count();
        assert!(unlike < 30, "with {copies} copies, {unlike} channels differ");

        session.set("moved", Value::Switch(true)).unwrap();
        let moved = gl.picture(&mut session, 96, 96).unwrap().pixels;
        assert!(moved == batch, "{copies} copies were moved to the wrong places");
        session.set("moved", Value::Switch(false)).unwrap();
    }
}
