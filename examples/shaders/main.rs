//! A flag that one shader waves and another paints, and two materials of our own.

mod figures;
mod flag;
mod mistakes;
mod pipeline;
mod probe;
mod undercoat;

use figures::{Formula, Scene};
use flag::Flag;
use mistakes::Mistake;
use probe::{Probe, Quantity};
use smallworlds::prelude::*;
use smallworlds::shapes::props;
use three_d::{Geometry, Mesh};
use undercoat::Undercoat;

params! {
    scene: Scene = choice(Scene::Flag),
    wind: f32 = slider(0.0..=1.5, 0.9),
    /// How many squares of cloth lie between the pole and the far edge.
    columns: u32 = count(3..=60, 60).label("squares across"),
    /// The last stage of the pipeline to show.
    stage: pipeline::Stage = choice(pipeline::Stage::Paint).label("stop after"),
    formula: Formula = choice(Formula::Fract),
    k: f32 = slider(0.1..=1.0, 0.5),
    sun: Vec2 = point(1.15, 0.12).within(vec2(0.0, -1.0), vec2(3.0, 1.0)),
    radius: f32 = slider(0.1..=1.2, 0.56),
    /// How far the sun's edge fades to either side of its radius.
    blur: f32 = slider(0.01..=0.5, 0.01),
    sun_colour: Vec3 = colour(palette::CORAL),
    /// How high the paint has reached.
    level: f32 = slider(0.0..=5.3, 2.35).label("paint up to").unit(" m"),
    line_colour: Vec3 = colour(palette::hex(0xffc94d)),
    mistake: Mistake = choice(Mistake::WrongType),
    quantity: Quantity = choice(Quantity::Normal).label("show"),
    /// Shows the value as it is, without bringing it between 0 and 1.
    out_of_range: bool = break_it().label("values outside 0 to 1"),
}

struct Shaders {
    flag: Flag,
    pipeline: pipeline::Pipeline,
    trial: mistakes::Trial,
    undercoat: Undercoat,
    probe: Probe,
    matte: Matte,
    pole: Mesh,
    quayside: Mesh,
    island: Mesh,
    harbour: Backdrop,
    studio: Backdrop,
    lines: Lines,
}

impl Demo for Shaders {
    type Params = Params;

    fn presets() -> Vec<Preset<Params>> {
        figures::presets()
    }

    fn new(Setup { gpu, .. }: Setup<Params>) -> Result<Self> {
        Ok(Self {
            flag: Flag::new(gpu)?,
            pipeline: pipeline::Pipeline::new(gpu)?,
            trial: mistakes::Trial::new(gpu)?,
            undercoat: Undercoat::new(gpu)?,
            probe: Probe::new(gpu)?,
            matte: Matte::new(gpu, Vec3::ONE)?,
            pole: Mesh::new(gpu, &figures::pole().to_three_d()),
            quayside: Mesh::new(gpu, &figures::quayside().to_three_d()),
            island: Mesh::new(gpu, &props::island().to_three_d()),
            harbour: Backdrop::harbour(gpu)?,
            studio: Backdrop::studio(gpu)?,
            lines: Lines::new(gpu)?,
        })
    }

    fn draw(&mut self, frame: &Frame, p: &Params) {
        let view = &frame.view;
        let diagram = matches!(p.scene, Scene::Pipeline | Scene::Varyings | Scene::Probe);
        let backdrop = if diagram { &self.studio } else { &self.harbour };
        frame.draw("backdrop", || backdrop.draw(view, frame.time));

        let flag = &self.flag;
        let fly = |program, scenery: &Mesh| {
            frame.draw("pole", || scenery.render_with_material(&self.matte, view, &[]));
            frame.draw("flag", || flag::draw(program, frame, view, p));
        };
        match p.scene {
            Scene::Flag => fly(&flag.painted, &self.quayside),
            Scene::Design => {
                fly(&flag.painted, &self.pole);
                frame.handle(view, Mat4::IDENTITY, "sun");
            }
            Scene::Formula => {
                fly(&flag.formula, &self.pole);
                frame.plot(figures::graph(p));
            }
            Scene::Mistake => fly(self.trial.program(frame, p.mistake), &self.quayside),
            Scene::Pipeline => self.pipeline.draw(frame, p, flag, &mut self.lines),
            Scene::Varyings => pipeline::compare(frame, p, flag, &mut self.lines),
            Scene::Undercoat => {
                // ANCHOR: material
                let (island, material) = (&self.island, &mut self.undercoat);
                (material.level, material.line_colour) = (p.level, p.line_colour);
                frame.draw("island", || island.render_with_material(material, view, &[]));
                // ANCHOR_END: material
            }
            Scene::Probe => {
                let (island, material) =
                    (&self.island, &self.probe.showing(p.quantity, p.out_of_range));
                frame.draw("island", || island.render_with_material(material, view, &[]));
            }
        }
    }
}

fn main() {
    stage::run::<Shaders>("shaders");
}
