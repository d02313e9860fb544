//! Crowds in which everything moves on every frame.

use smallworlds::formats::Image;
use smallworlds::prelude::*;
use smallworlds::render::{Batch, Ensemble, Region, Sprite, Sprites, premultiply};
use smallworlds_bench::Mover;
use three_d::{Cull, Geometry, Mesh};

choices!(Kind { Instances = "instances", Sprites = "sprites", Ensemble = "ensemble", Meshes = "meshes" });

params! {
    kind: Kind = choice(Kind::Instances),
}

enum Painter {
    Instances(Box<Batch>),
    Sprites(Box<Sprites>, Vec<Sprite>),
    Ensemble(Box<Ensemble>),
    Meshes(Vec<Mesh>),
}

struct Crowd {
    movers: Vec<Mover>,
    matte: Matte,
    painter: Painter,
}

impl Demo for Crowd {
    type Params = Params;

    fn presets() -> Vec<Preset<Params>> {
        let camera = Orbit::degrees(25.0, 25.0, 42.0);
        let preset = |name| Preset::<Params>::new(name).camera(camera).animated();
        vec![
            preset("instances"),
            preset("sprites").set(|p| p.kind = Kind::Sprites),
            preset("ensemble").set(|p| p.kind = Kind::Ensemble),
            preset("meshes").set(|p| p.kind = Kind::Meshes),
        ]
    }

    fn new(Setup { gpu, params, .. }: Setup<Params>) -> Result<Self> {
        let movers = Mover::crowd(match params.kind {
            Kind::Instances => 10_000,
            Kind::Sprites => 2000,
            Kind::Ensemble | Kind::Meshes => 500,
        });
        let boxes = movers.iter().map(|mover| shapes::cuboid(mover.proportions));
        let painter = match params.kind {
            Kind::Instances => {
                let mut batch = Batch::new(gpu, &shapes::cuboid(Vec3::splat(0.2)))?;
                batch.fill(movers.iter().map(|mover| (Mat4::IDENTITY, mover.colour)));
                Painter::Instances(Box::new(batch))
            }
            Kind::Sprites => {
                let sprites = Sprites::new(gpu, gpu.texture(disc()))?;
                Painter::Sprites(Box::new(sprites), Vec::new())
            }
            Kind::Ensemble => {
                Painter::Ensemble(Box::new(Ensemble::new(gpu, &Vec::from_iter(boxes))?))
            }
            Kind::Meshes => {
                let painted = boxes.zip(&movers).map(|(it, m)| it.coloured(m.colour));
                Painter::Meshes(
                    painted.map(|shape| Mesh::new(gpu, &shape.to_three_d())).collect(),
                )
            }
        };
        let mut matte = Matte::new(gpu, Vec3::ONE)?;
        matte.render_states.cull = Cull::Back; // As three.js does unless it is told not to.
        Ok(Self { movers, matte, painter })
    }

    fn draw(&mut self, frame: &Frame, _: &Params) {
        let (view, time, matte) = (&frame.view, frame.time, &self.matte);
        let poses = self.movers.iter().map(|mover| (mover.matrix(time), mover.colour));
        frame.clear(palette::NIGHT);
        frame.draw("crowd", || match &mut self.painter {
            Painter::Instances(batch) => {
                batch.move_to(poses.map(|(matrix, _)| matrix));
                batch.render_with_material(matte, view, &[]);
            }
            Painter::Sprites(sprites, list) => {
                list.clear();
                list.extend(self.movers.iter().map(|mover| {
                    let sprite = Sprite::new(Region::WHOLE, mover.place(time), Vec2::ONE);
                    sprite.tint(mover.colour, 0.7)
                }));
                sprites.draw(list, view);
            }
            Painter::Ensemble(ensemble) => {
                ensemble.pose(poses);
                ensemble.render_with_material(matte, view, &[]);
            }
            Painter::Meshes(meshes) => {
                for (mesh, (matrix, _)) in meshes.iter_mut().zip(poses) {
                    mesh.set_transformation(matrix.to_three_d());
                    mesh.render_with_material(matte, view, &[]);
                }
            }
        });
    }
}

/// White, and fading at its edge.
fn disc() -> Image {
    Image::from_fn(64, 64, |x, y| {
        let from_centre = (vec2(x as f32, y as f32) - 31.5).length();
        let alpha = ((30.0 - from_centre) / 8.0).clamp(0.0, 1.0);
        premultiply([255, 255, 255, (255.0 * alpha) as u8])
    })
}

fn main() {
    stage::run::<Crowd>("crowds");
}
