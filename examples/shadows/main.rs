//! Shadows from a depth map: first our own, and then three-d's.

mod built_in;
mod diagrams;
mod scenery;
mod sun;
mod sunlit;

use smallworlds::prelude::*;
use smallworlds::render::{DUSK_GLSL, MaterialShader, Pass, ShaderFile};
use std::f32::consts::FRAC_PI_2;
use sun::ShadowMap;
use sunlit::sunlit;
use three_d::{Geometry, Mesh, Viewport};

const SHADOW_GLSL: ShaderFile = shader!("shadow.glsl");

choices!(Place { Square = "square", Yard = "yard" });
choices!(Figure {
    Scene = "scene",
    Map = "map",
    Probe = "probe",
    Steps = "steps",
    Pair = "pair",
});

params! {
    figure: Figure = choice(Figure::Scene),
    place: Place = choice(Place::Square),
    shadows: bool = switch(true),
    bearing: f32 = slider(0.0..=180.0, 84.0).unit("°").label("sun's bearing"),
    height: f32 = slider(10.0..=85.0, 26.0).unit("°").label("sun's height"),
    /// The width and height of the map.
    texels: u32 = count(32..=2048, 1024),
    /// The width and height of the box that the sun sees.
    span: f32 = slider(3.0..=40.0, 12.0).unit(" m"),
    /// How much deeper than the map a point must be, to count as shadowed.
    bias: f32 = slider(0.0..=20.0, 0.0).unit(" cm"),
    /// Looks up a point a little way out from the surface.
    lift: bool = switch(true).label("normal offset"),
    /// How many texels to each side have a say.
    softness: u32 = count(0..=3, 2),
    probe: Vec2 = point(-0.75, -0.2).within(vec2(-2.5, -1.6), vec2(2.5, 1.6)),
    built_in: bool = switch(false).label("three-d's shadows"),
    /// Compares the two depths with no margin at all.
    acne: bool = break_it().label("compare exactly"),
    /// Sets the bias to 90 cm.
    too_much_bias: bool = break_it(),
}

impl Params {
    fn to_sun(&self) -> Vec3 {
        sun::direction(self.bearing, self.height)
    }
}

struct Shadows {
    harbour: Backdrop,
    studio: Backdrop,
    lines: Lines,
    shader: MaterialShader,
    map: ShadowMap,
    show_map: Pass,
    shafts: Pass,
    /// The scenery of the place last drawn.
    built: Option<(Place, Shape, Mesh)>,
}

impl Demo for Shadows {
    type Params = Params;

    fn presets() -> Vec<Preset<Params>> {
        let steered = |name, camera: Orbit| {
            let limits = Limits { pitch: (0.05, 1.5), ..Limits::around(&camera) };
            let lens = Lens { field_of_view: 52_f32.to_radians(), ..Lens::default() };
            Preset::<Params>::new(name).camera(camera).limits(limits).lens(lens)
        };
        let square = Orbit::degrees(-19.0, 17.0, 8.0).around(vec3(-0.8, 1.0, 0.3));
        let yard = |name, yaw, pitch, distance, target| {
            steered(name, Orbit::degrees(yaw, pitch, distance).around(target))
                .set(|p| (p.place, p.span, p.softness) = (Place::Yard, 8.0, 0))
                .set(|p| (p.bearing, p.height) = (62.0, 35.0))
        };
        vec![
            steered("square", square).show("shadows bearing height"),
            steered("map", Orbit::degrees(20.0, 20.0, 19.5).around(vec3(-0.8, 0.5, 0.0)))
                .size(800, 360)
                .set(|p| p.span = 11.0)
                .set(|p| (p.figure, p.height, p.bearing) = (Figure::Map, 32.0, 55.0))
                .show("bearing height"),
            yard("probe", 0.0, 28.0, 4.4, vec3(-0.05, 0.3, 0.45))
                .set(|p| p.figure = Figure::Probe)
                .show("probe height")
                .read("probe_depth map_depth verdict"),
            // With these, the flagstones' corners land on sixteenths of a texel. GPUs round
            // corners differently, and would otherwise disagree about the stripes.
            yard("acne", -2.0, 21.0, 5.0, vec3(0.0, 0.45, 0.3))
                .set(|p| (p.bearing, p.height, p.texels) = (90.0, 30.0, 52))
                .set(|p| p.acne = true)
                .show("acne texels"),
            Preset::<Params>::new("steps")
                .size(800, 360)
                .set(|p| (p.figure, p.height) = (Figure::Steps, 35.0))
                .set(|p| (p.span, p.texels) = (8.0, 64))
                .show("bias height")
                .read("bias_needed_in_cm"),
            yard("bias", 38.0, 19.0, 2.2, vec3(-1.35, 0.42, 0.65))
                .set(|p| (p.texels, p.bias, p.lift) = (512, 3.0, false))
                .show("too_much_bias bias height lift"),
            yard("soft", 42.0, 36.0, 2.35, vec3(1.68, 0.22, 1.15))
                .set(|p| (p.figure, p.texels, p.softness) = (Figure::Pair, 128, 2))
                .show("softness texels span"),
            steered(
                "built_in",
                Orbit::degrees(-4.0, 18.0, 8.6).around(vec3(-0.4, 1.1, 0.3)),
            )
            .set(|p| (p.built_in, p.height, p.bearing) = (true, 30.0, 72.0))
            .show("built_in height texels"),
        ]
    }

    fn new(Setup { gpu, .. }: Setup<Params>) -> Result<Self> {
        Ok(Self {
            harbour: Backdrop::harbour(gpu)?,
            studio: Backdrop::studio(gpu)?,
            lines: Lines::new(gpu)?,
            shader: gpu.material(shader!("sunlit.frag", DUSK_GLSL, SHADOW_GLSL))?,
            map: ShadowMap::new(gpu)?,
            show_map: Pass::new(gpu, shader!("map.frag"))?,
            shafts: Pass::new(gpu, shader!("steps.frag"))?,
            built: None,
        })
    }

    fn draw(&mut self, frame: &Frame, p: &Params) {
        let sun = sun::camera(p.to_sun(), p.span, p.texels);
        match p.figure {
            Figure::Scene => {
                self.draw_scenery(frame, &frame.view, &sun, p);
            }
            Figure::Pair => self.draw_pair(frame, &sun, p),
            Figure::Map => self.draw_map(frame, &sun, p),
            Figure::Probe => {
                let view = &frame.view;
                let shape = self.draw_scenery(frame, view, &sun, p);
                let ray = diagrams::probe(frame, &sun, shape, p);
                frame.draw("ray", || self.lines.draw_on_top(&ray, view));
                frame.handle(view, Mat4::from_rotation_x(-FRAC_PI_2), "probe");
            }
            Figure::Steps => {
                let view = frame.view.flat(vec2(2.7, 1.2));
                let steps = diagrams::steps(frame, &view, &self.shafts, p);
                frame.draw("shafts", || self.shafts.draw(&view));
                frame.draw("steps", || self.lines.draw_on_top(&steps, &view));
            }
        }
    }
}

impl Shadows {
    /// Draws the place with its backdrop and its shadows, and returns its triangles.
    fn draw_scenery(
        &mut self,
        frame: &Frame,
        view: &View,
        sun: &View,
        p: &Params,
    ) -> &Shape {
        self.built.take_if(|(place, ..)| *place != p.place);
        let (_, shape, scenery) = &*self.built.get_or_insert_with(|| {
            let shape = match p.place {
                Place::Square => scenery::square(),
                Place::Yard => scenery::yard(),
            };
            let mesh = Mesh::new(frame.gpu, &shape.to_three_d());
            (p.place, shape, mesh)
        });
        if !p.built_in || p.figure == Figure::Map {
            self.map.draw(frame.gpu, sun, scenery);
        }
        let backdrop = if p.figure == Figure::Map { &self.studio } else { &self.harbour };
        frame.draw("backdrop", || backdrop.draw(view, 0.0));
        if p.built_in {
            built_in::draw(frame, view, scenery, p);
        } else {
            let sunlit = sunlit(&self.shader, &self.map, sun, p);
            frame.draw("scenery", || scenery.render_with_material(&sunlit, view, &[]));
        }
        shape
    }

    /// The same view twice, with hard edges and with soft ones.
    fn draw_pair(&mut self, frame: &Frame, sun: &View, p: &Params) {
        for (half, softness) in frame.view.columns::<2>().into_iter().zip([0, p.softness])
        {
            let half = half.through(frame.camera.view(), frame.lens);
            self.draw_scenery(frame, &half, sun, &Params { softness, ..p.clone() });
            frame.label(
                &half.clip_space(),
                Vec3::Y * -0.88,
                format!("softness {softness}"),
            );
        }
        let mut rule = Sketch::default();
        rule.line(Vec3::NEG_Y, Vec3::Y, palette::NIGHT, 4.0);
        frame.draw("rule", || self.lines.draw_on_top(&rule, &frame.view.clip_space()));
    }

    /// The sun's box from outside, and beside it the map.
    fn draw_map(&mut self, frame: &Frame, sun: &View, p: &Params) {
        let Viewport { width, height, .. } = frame.view.viewport;
        let side = height.min(width / 2).max(1);
        let (x, y) = ((width - side) as i32, (height - side) as i32 / 2);
        let right = Viewport { x, y, width: side, height: side };
        let left = Viewport::new_at_origo((width - side).max(1), height);
        let [left, right] = [left, right].map(|viewport| View { viewport, ..frame.view });
        let left = left.through(frame.camera.view(), frame.lens);

        frame.clear(palette::NIGHT);
        self.draw_scenery(frame, &left, sun, p);
        let mut guides = Sketch::default();
        guides.frustum(sun.view_projection(), palette::LAGOON, 2.5);
        for (x, y) in [(0.0, 0.0), (-0.4, 0.4), (0.4, 0.4), (0.4, -0.4), (-0.4, -0.4)] {
            let start = sun.view_projection().inverse().project_point3(vec3(x, y, -1.0));
            guides.arrow(start, start - p.to_sun() * 3.0, palette::APRICOT, 4.0);
        }
        guides.dot(sun.eye(), palette::APRICOT, 34.0);
        frame.draw("box", || self.lines.draw(&guides, &left));
        frame.draw("map", || {
            self.show_map.read_depth("map", &self.map.depths).draw(&right)
        });
        frame.label(&right.clip_space(), Vec3::Y * -0.88, "what the sun sees");
    }
}

fn main() {
    stage::run::<Shadows>("shadows");
}
