//! Mirrors that look things up: a sphere map, a cube map, and the Fresnel effect.

mod diagrams;
mod mixed;
mod square;

use mixed::Mixed;
use smallworlds::prelude::*;
use smallworlds::render::{Falloff, Fog, Mirror, Sky, Surroundings, sphere_map};
use smallworlds::stage::Plot;
use std::rc::Rc;
use three_d::{Geometry, Material, Mesh, Texture2D};

/// Where the sphere map is photographed from.
const PHOTOGRAPHER: Orbit = Orbit::degrees(38.0, 6.0, 4.1);

choices!(Show {
    Three = "three_balls",
    Bounce = "bounce",
    Fan = "fan",
    LookUp = "look_up",
    Knot = "knot",
    Compare = "compare",
    One = "one_ball",
    Fresnel = "fresnel",
});
choices!(Metal { Silver = "silver", Brass = "brass", Copper = "copper" });

params! {
    show: Show = choice(Show::Three),
    eye: Vec2 = point(-1.25, 0.9).within(vec2(-1.7, 0.45), vec2(1.7, 1.05)),
    tilt: f32 = slider(-14.0..=14.0, 0.0).unit("°"),
    /// How far up the ball the ray lands.
    height: f32 = slider(-1.0..=1.0, 0.5).step(0.01),
    direction: Vec2 = point(-1.15, 1.3).within(Vec2::splat(-1.7), Vec2::splat(1.7)),
    /// Carries the camera round the ball.
    walk: f32 = slider(-180.0..=180.0, 0.0).unit("°").label("walk round"),
    metal: Metal = choice(Metal::Silver),
    /// The share of light that the glaze reflects head-on.
    head_on: f32 = slider(0.0..=1.0, 0.04).step(0.01).label("head-on"),
    /// Fog on the mirrors alone.
    haze: f32 = slider(0.0..=1.0, 0.0).unit(" /m"),
    /// Reflects a ray in world space off a normal in view space.
    mixed_spaces: bool = break_it().label("mix the spaces"),
}

struct Mirrors {
    sky: Rc<Sky>,
    square: Mesh,
    stand: Mesh,
    ball: Mesh,
    knot: Mesh,
    pond: Mesh,
    matte: Matte,
    photograph: Rc<Texture2D>,
    sphere_mapped: Mirror,
    cube_mapped: Mirror,
    /// Reflects the sky without the square.
    under_open_sky: Mirror,
    mixed: Mixed,
    studio: Backdrop,
    disc: Backdrop,
    lines: Lines,
}

impl Demo for Mirrors {
    type Params = Params;

    fn presets() -> Vec<Preset<Params>> {
        let outdoors = |name, camera: Orbit| {
            let limits = Limits { pitch: (-0.1, 1.4), distance: (2.0, 5.0) };
            Preset::<Params>::new(name).camera(camera).limits(limits)
        };
        let close = Orbit { distance: 2.4, ..PHOTOGRAPHER };
        let diagram = |name| Preset::<Params>::new(name).size(800, 400);
        vec![
            outdoors("balls", PHOTOGRAPHER.around(Vec3::Y * -0.14))
                .size(752, 423)
                .show("metal head_on"),
            Preset::<Params>::new("bounce")
                .set(|p| p.show = Show::Bounce)
                .show("tilt")
                .read("d·n"),
            diagram("fan").set(|p| p.show = Show::Fan).show("height").read("degrees"),
            diagram("look_up").set(|p| p.show = Show::LookUp).read("v"),
            Preset::<Params>::new("knot")
                .orbit(PHOTOGRAPHER)
                .animated()
                .set(|p| p.show = Show::Knot)
                .show("metal"),
            outdoors("compare", close)
                .size(800, 400)
                .set(|p| (p.show, p.walk) = (Show::Compare, 172.0))
                .show("walk"),
            outdoors("spaces", Orbit::degrees(0.0, 0.0, 2.2))
                .set(|p| (p.show, p.walk) = (Show::One, 55.0))
                .show("mixed_spaces walk"),
            outdoors("fresnel", Orbit::degrees(38.0, 9.0, 3.4).around(Vec3::Y * -0.35))
                .size(800, 400)
                .set(|p| p.show = Show::Fresnel)
                .show("head_on")
                .panel(12),
        ]
    }

    fn new(Setup { gpu, .. }: Setup<Params>) -> Result<Self> {
        let mesh = |shape: Shape| Mesh::new(gpu, &shape.to_three_d());
        let (square, matte) = (mesh(square::square()), Matte::new(gpu, Vec3::ONE)?);
        let sky = Rc::new(Sky::harbour(gpu, 768)?);
        // ANCHOR: maps
        let all_round = Sky::photograph(gpu, Vec3::ZERO, 256, |view| {
            square.render_with_material(&matte, view, &[]);
            sky.draw(view);
        })?;
        let photograph = sphere_map(gpu, &all_round, PHOTOGRAPHER.rotation(), 512)?;
        let photograph = Rc::new(photograph);
        let sphere_mapped =
            Mirror::new(gpu, Surroundings::SphereMap(photograph.clone()))?;
        let cube_mapped = Mirror::new(gpu, Surroundings::CubeMap(Rc::new(all_round)))?;
        // ANCHOR_END: maps
        Ok(Self {
            under_open_sky: Mirror::new(gpu, Surroundings::CubeMap(sky.clone()))?,
            sky,
            square,
            stand: mesh(square::stand()),
            ball: mesh(square::ball()),
            knot: mesh(square::knot()),
            pond: mesh(square::pond()),
            matte,
            photograph,
            sphere_mapped,
            mixed: Mixed::new(gpu, cube_mapped.clone())?,
            cube_mapped,
            studio: Backdrop::studio(gpu)?,
            disc: Backdrop::new(gpu, shader!("disc.frag"))?,
            lines: Lines::new(gpu)?,
        })
    }

    fn draw(&mut self, frame: &Frame, p: &Params) {
        let yaw = frame.camera.yaw + p.walk.to_radians();
        let view = View { view: Orbit { yaw, ..frame.camera }.view(), ..frame.view };
        let [sphere_mapped, cube_mapped] =
            [&self.sphere_mapped, &self.cube_mapped].map(|mirror| polished(mirror, p));
        let mut glazed = cube_mapped.clone();
        (glazed.head_on, glazed.paint) = (Vec3::splat(p.head_on), palette::hex(0x9c2f28));
        frame.clear(palette::NIGHT);
        match p.show {
            Show::Three => {
                let right = PHOTOGRAPHER.rotation() * Vec3::X * 1.25;
                self.draw_ball(frame, &view, -right, Some(&sphere_mapped));
                self.draw_ball(frame, &view, Vec3::ZERO, Some(&cube_mapped));
                self.draw_ball(frame, &view, right, Some(&glazed));
                self.draw_square(frame, &view);
                for (side, name) in
                    [(-1.0, "sphere map"), (0.0, "cube map"), (1.0, "glaze")]
                {
                    frame.label(&view, right * side + Vec3::Y * 0.68, name);
                }
            }
            Show::One => {
                let sound = (!p.mixed_spaces).then_some(&cube_mapped);
                self.draw_ball(frame, &view, Vec3::ZERO, sound);
                self.draw_square(frame, &view);
            }
            Show::Compare => {
                let pair = [(&sphere_mapped, "sphere map"), (&cube_mapped, "cube map")];
                self.draw_pair(frame, &view, pair, p);
            }
            Show::Fresnel => {
                let mut real = self.under_open_sky.clone();
                (real.head_on, real.paint) = (glazed.head_on, palette::TEAL * 1.3);
                let mut even = real.clone();
                even.fresnel = 0.0;
                self.draw_pair(frame, &view, [(&even, "even"), (&real, "Fresnel")], p);
                frame.plot(reflected_by_angle(p.head_on));
            }
            Show::Knot => {
                let pose = Mat4::from_rotation_y(0.9 + 0.4 * frame.time);
                self.knot.set_transformation(pose.to_three_d());
                frame.draw("backdrop", || self.studio.draw(&view, 0.0));
                frame.draw("knot", || {
                    self.knot.render_with_material(&sphere_mapped, &view, &[])
                });
            }
            Show::Bounce => {
                let flat = frame.view.flat(vec2(1.8, 1.11));
                let flat = View { view: Mat4::from_translation(Vec3::Y * -0.08), ..flat };
                let sketch = diagrams::bounce(frame, &flat, p);
                frame.draw("backdrop", || self.studio.draw(&view, 0.0));
                frame.draw("rays", || self.lines.draw_on_top(&sketch, &flat));
            }
            Show::Fan | Show::LookUp => self.draw_beside_photograph(frame, p),
        }
    }
}

impl Mirrors {
    /// With no mirror, the ball is drawn by the faulty shader.
    fn draw_ball(
        &mut self,
        frame: &Frame,
        view: &View,
        at: Vec3,
        mirror: Option<&Mirror>,
    ) {
        let mixed = self.mixed.material(view);
        let material = mirror.map_or(&mixed as &dyn Material, |mirror| mirror);
        for (name, mesh, material) in
            [("ball", &mut self.ball, material), ("stand", &mut self.stand, &self.matte)]
        {
            mesh.set_transformation(Mat4::from_translation(at).to_three_d());
            frame.draw(name, || mesh.render_with_material(material, view, &[]));
        }
    }

    fn draw_square(&self, frame: &Frame, view: &View) {
        frame.draw("square", || self.square.render_with_material(&self.matte, view, &[]));
        frame.draw("sky", || self.sky.draw(view));
    }

    fn draw_pair(
        &mut self,
        frame: &Frame,
        view: &View,
        pair: [(&Mirror, &str); 2],
        p: &Params,
    ) {
        for (half, (mirror, name)) in view.columns::<2>().into_iter().zip(pair) {
            let half = half.through(view.view, frame.lens);
            self.draw_ball(frame, &half, Vec3::ZERO, Some(mirror));
            if p.show == Show::Fresnel {
                frame.draw("pond", || self.pond.render_with_material(mirror, &half, &[]));
                frame.draw("sky", || self.sky.draw(&half));
            } else {
                self.draw_square(frame, &half);
            }
            frame.label(&half.clip_space(), Vec3::Y * 0.86, name);
        }
        let mut divider = Sketch::default();
        divider.line(Vec3::Y, -Vec3::Y, palette::NIGHT, 4.0);
        frame.draw("divider", || self.lines.draw_on_top(&divider, &view.clip_space()));
    }

    fn draw_beside_photograph(&mut self, frame: &Frame, p: &Params) {
        let [side, front] = frame.view.columns();
        let reach = if p.show == Show::Fan { 2.25 } else { 1.85 };
        let (side, front) =
            (side.flat(Vec2::splat(reach)), front.flat(Vec2::splat(1.08)));
        let mut rays = Sketch::default();
        let explain = if p.show == Show::Fan { diagrams::fan } else { diagrams::look_up };
        let mark = diagrams::on_photograph(explain(frame, &side, &mut rays, p));
        frame.draw("backdrop", || self.studio.draw(&side, 0.0));
        frame.draw("rays", || self.lines.draw_on_top(&rays, &side));
        frame.draw("photograph", || {
            let program = self.disc.program();
            let scale = vec2(front.projection.x_axis.x, front.projection.y_axis.y);
            program.use_uniform_if_required("reach", scale.recip().to_three_d());
            program.use_texture_if_required("map", &self.photograph);
            self.disc.draw(&front, 0.0);
        });
        frame.draw("mark", || self.lines.draw_on_top(&mark, &front));
    }
}

fn polished(mirror: &Mirror, p: &Params) -> Mirror {
    let mut mirror = mirror.clone();
    // ANCHOR: metals
    mirror.head_on = match p.metal {
        Metal::Silver => Vec3::splat(0.9),
        Metal::Brass => vec3(0.91, 0.72, 0.3),
        Metal::Copper => vec3(0.95, 0.55, 0.42),
    };
    // ANCHOR_END: metals
    mirror.fog = Some(Fog::new(palette::MIST, Falloff::Exponential { density: p.haze }));
    mirror
}

fn reflected_by_angle(head_on: f32) -> Plot {
    let fresnel = |degrees: f32| {
        let glancing = (1.0 - libm::cosf(degrees.to_radians())).powi(5);
        head_on + (1.0 - head_on) * glancing
    };
    Plot::new(("degrees from the normal", 0.0..=90.0), ("share reflected", 0.0..=1.0))
        .curve("Fresnel", palette::CORAL, fresnel)
        .curve("even", palette::LAGOON, |_| head_on)
}

fn main() {
    stage::run::<Mirrors>("reflections");
}
