//! Light on surfaces: ambient, diffuse and specular, from the sun and from lamps.

mod lit;
mod models;
mod physical;
mod vectors;

use lit::{Light, Lit};
use smallworlds::formats::bmp;
use smallworlds::prelude::*;
use smallworlds::render::HARBOUR_GLSL;
use smallworlds::shapes::props;
use three_d::{Geometry, Mesh};

const CRATE: &[u8] = include_bytes!("../../assets/textures/crate.bmp");
const SKYLIGHT: Vec3 = vec3(0.5, 0.7, 1.0);
const SUNLIGHT: Vec3 = vec3(1.0, 0.88, 0.7);
const FLAME: Vec3 = vec3(1.0, 0.6, 0.25);

choices!(Scene {
    Island = "island",
    Terms = "terms",
    Diffuse = "diffuse",
    Specular = "specular",
    Street = "street",
    Facets = "facets",
    Crates = "crates",
    Stretch = "stretch",
    Physical = "physical",
});
choices!(Source { Point = "point", Directional = "directional" });

params! {
    scene: Scene = choice(Scene::Island),
    /// Where the sun stands. At 0 it shines from the front.
    bearing: f32 = slider(-180.0..=180.0, -50.0).unit("°").label("sun's bearing"),
    sunlight: f32 = slider(0.0..=1.5, 1.0),
    lamps: f32 = slider(0.0..=2.0, 1.0),
    ambient: f32 = slider(0.0..=0.6, 0.2),
    specular: f32 = slider(0.0..=2.0, 0.9),
    shininess: f32 = slider(2.0..=200.0, 40.0),
    sun: Vec2 = point(-1.25, 1.2).within(vec2(-1.7, 0.0), vec2(1.7, 1.8)),
    eye: Vec2 = point(1.55, 0.6).within(vec2(-1.7, 0.0), vec2(1.7, 1.8)),
    lamp: Vec2 = point(-1.3, 1.1).within(vec2(-3.2, 0.2), vec2(3.2, 2.6)),
    source: Source = choice(Source::Point),
    slices: u32 = count(4..=48, 12),
    normals: bool = switch(false).label("show normals"),
    height: f32 = slider(0.2..=1.4, 0.45),
    metallic: f32 = slider(0.0..=1.0, 0.7),
    stretch_normals: bool = break_it().label("scale normals like positions"),
}

struct Lighting {
    material: Lit,
    bell: Mesh,
    /// Each is the part that takes light, and the windows.
    island: [Mesh; 2],
    street: [Mesh; 2],
    harbour: Backdrop,
    studio: Backdrop,
    lines: Lines,
}

impl Demo for Lighting {
    type Params = Params;

    fn presets() -> Vec<Preset<Params>> {
        let new = Preset::<Params>::new;
        let side_on = Orbit::degrees(0.0, 14.0, 4.9).around(vec3(0.65, 0.7, 0.0));
        vec![
            new("evening")
                .camera(Orbit::degrees(10.0, 3.0, 12.0).around(vec3(-0.2, 1.9, 0.0)))
                .limits(Limits { pitch: (0.0, 1.2), distance: (7.0, 24.0) })
                .set(|p| (p.sunlight, p.ambient, p.bearing) = (0.55, 0.13, -70.0))
                .set(|p| p.specular = 0.2)
                .show("sunlight bearing lamps ambient"),
            new("terms")
                .set(|p| p.scene = Scene::Terms)
                .size(800, 300)
                .orbit(Orbit::degrees(0.0, -9.0, 5.1))
                .show("ambient bearing"),
            new("diffuse")
                .set(|p| (p.scene, p.specular, p.ambient) = (Scene::Diffuse, 0.0, 0.06))
                .camera(side_on)
                .read("angle facing"),
            new("specular")
                .set(|p| (p.scene, p.ambient) = (Scene::Specular, 0.1))
                .camera(side_on)
                .show("shininess specular")
                .read("glint"),
            new("lamp")
                .set(|p| (p.scene, p.ambient, p.specular) = (Scene::Street, 0.05, 0.2))
                .camera(Orbit::degrees(-12.0, 7.0, 8.4).around(vec3(0.0, 1.0, 0.0)))
                .show("source lamps"),
            new("facets")
                .set(|p| p.scene = Scene::Facets)
                .orbit(Orbit::degrees(0.0, 12.0, 4.4))
                .show("slices normals bearing"),
            new("crates")
                .set(|p| (p.scene, p.specular, p.ambient) = (Scene::Crates, 0.1, 0.1))
                .set(|p| (p.sunlight, p.bearing) = (1.4, -20.0))
                .orbit(Orbit::degrees(32.0, 20.0, 4.4))
                .show("bearing sunlight"),
            new("stretch")
                .set(|p| (p.scene, p.normals) = (Scene::Stretch, true))
                .orbit(Orbit::degrees(0.0, 16.0, 5.0))
                .show("stretch_normals height normals"),
            new("physical")
                .set(|p| p.scene = Scene::Physical)
                .size(800, 300)
                .orbit(Orbit::degrees(0.0, 13.0, 5.1))
                .show("metallic bearing"),
        ]
    }

    fn new(Setup { gpu, .. }: Setup<Params>) -> Result<Self> {
        let mesh = |shape: Shape| Mesh::new(gpu, &shape.to_three_d());
        Ok(Self {
            material: Lit::new(gpu, gpu.texture(bmp::decode(CRATE)?))?,
            bell: mesh(models::hanging_bell()),
            island: models::split_off_windows(props::island()).map(mesh),
            street: models::split_off_windows(models::street()).map(mesh),
            harbour: Backdrop::new(gpu, shader!("night.frag", HARBOUR_GLSL))?,
            studio: Backdrop::studio(gpu)?,
            lines: Lines::new(gpu)?,
        })
    }

    fn draw(&mut self, frame: &Frame, p: &Params) {
        let sun = match p.scene {
            Scene::Diffuse | Scene::Specular => vectors::towards(p.sun),
            _ => Quat::from_rotation_y(p.bearing.to_radians()) * vec3(0.0, 0.6, 0.8),
        };
        let lit = self.material.with(|lit| {
            lit.lights = vec![Light::directional(sun, SUNLIGHT * p.sunlight)];
            lit.ambient = SKYLIGHT * p.ambient;
            (lit.specular, lit.shininess) = (p.specular, p.shininess);
        });
        if matches!(p.scene, Scene::Island | Scene::Street) {
            self.outdoors(frame, p, lit);
        } else {
            match p.scene {
                Scene::Terms => self.backdrop(frame, 0.9),
                Scene::Diffuse | Scene::Specular | Scene::Physical => {
                    self.backdrop(frame, 0.5)
                }
                _ => frame.draw("backdrop", || self.studio.draw(&frame.view, 0.0)),
            }
            self.indoors(frame, p, &lit, sun);
        }
    }
}

impl Lighting {
    fn backdrop(&self, frame: &Frame, daylight: f32) {
        self.harbour.program().use_uniform_if_required("daylight", daylight);
        frame.draw("backdrop", || self.harbour.draw(&frame.view, 0.0));
    }

    fn outdoors(&mut self, frame: &Frame, p: &Params, mut lit: Lit) {
        let (view, flame) = (&frame.view, FLAME * p.lamps);
        let mut sketch = Sketch::default();
        let ([walls, windows], daylight) = if p.scene == Scene::Island {
            lit.lights.extend([
                Light::point(vec3(-1.55, 1.84, 2.85), flame * 2.0),
                Light::point(vec3(2.75, 1.84, 2.85), flame * 2.0),
                Light::point(vec3(-3.1, 4.4, -0.9), flame * 3.0),
            ]);
            (&self.island, (p.sunlight * 1.3).min(1.0))
        } else {
            let at = p.lamp.extend(0.3);
            lit.lights = vec![match p.source {
                Source::Point => Light::point(at, flame * 2.2),
                Source::Directional => Light::directional(at + Vec3::Z, flame),
            }];
            vectors::sun(&mut sketch, at);
            frame.handle(view, Mat4::from_translation(Vec3::Z * at.z), "lamp");
            (&self.street, 0.1)
        };
        self.backdrop(frame, daylight);
        paint(frame, view, walls, &lit);
        paint(frame, view, windows, &lit.with(|lit| lit.replace = true));
        frame.draw("lamp", || self.lines.draw_on_top(&sketch, view));
    }

    fn indoors(&mut self, frame: &Frame, p: &Params, lit: &Lit, sun: Vec3) {
        let mesh = |shape: &Shape| Mesh::new(frame.gpu, &shape.to_three_d());
        match p.scene {
            Scene::Terms => {
                let views =
                    panels(frame, ["ambient", "diffuse", "specular", "all three"]);
                for (term, view) in views.iter().enumerate() {
                    let on = |wanted| f32::from(term == wanted || term == 3);
                    let lit = lit.with(|lit| {
                        lit.ambient *= on(0);
                        lit.diffuse *= on(1);
                        lit.specular *= on(2);
                    });
                    paint(frame, view, &self.bell, &lit);
                }
            }
            Scene::Diffuse | Scene::Specular => {
                paint(frame, &frame.view, &mesh(&models::jetty()), lit);
                let (patch, sketch) = match p.scene {
                    Scene::Diffuse => vectors::diffuse(frame, p),
                    _ => vectors::specular(frame, p),
                };
                paint(
                    frame,
                    &frame.view,
                    &mesh(&patch),
                    &lit.with(|lit| lit.replace = true),
                );
                frame.draw("arrows", || self.lines.draw_on_top(&sketch, &frame.view));
            }
            Scene::Facets => {
                let smooth = models::bell(p.slices);
                let views = panels(frame, ["flat", "smooth"]);
                for (view, bell) in views.iter().zip([smooth.faceted(), smooth]) {
                    paint(frame, view, &mesh(&bell), lit);
                    self.normals(frame, view, p, &bell, 0.14);
                }
            }
            Scene::Crates => {
                let cube = mesh(&shapes::cuboid(Vec3::splat(1.35)));
                let views = panels(frame, ["replace", "multiply"]);
                for (view, replace) in views.iter().zip([true, false]) {
                    let lit =
                        lit.with(|lit| (lit.textured, lit.replace) = (true, replace));
                    paint(frame, view, &cube, &lit);
                }
            }
            Scene::Stretch => {
                let model = Mat4::from_scale(vec3(1.9, p.height, 1.3));
                let [fine, coarse] = [models::float(64, 96), models::float(16, 8)]
                    .map(|float| models::stretched(float, model, p.stretch_normals));
                paint(frame, &frame.view, &mesh(&fine), lit);
                self.normals(frame, &frame.view, p, &coarse, 0.32);
            }
            _ => {
                let views = panels(frame, ["0.2", "0.4", "0.6", "0.9"]);
                for (view, roughness) in views.iter().zip([0.2, 0.4, 0.6, 0.9]) {
                    physical::draw(frame, view, &self.bell, sun, [p.metallic, roughness]);
                }
            }
        }
    }

    fn normals(
        &mut self,
        frame: &Frame,
        view: &View,
        p: &Params,
        of: &Shape,
        length: f32,
    ) {
        if p.normals {
            frame
                .draw("normals", || self.lines.draw(&vectors::normals(of, length), view));
        }
    }
}

fn paint(frame: &Frame, view: &View, mesh: &Mesh, lit: &Lit) {
    frame.draw("surface", || mesh.render_with_material(&lit.material(), view, &[]));
}

/// Side-by-side views through the one camera, each with a name under it.
fn panels<const N: usize>(frame: &Frame, names: [&str; N]) -> [View; N] {
    let views = frame.view.columns::<N>();
    for (view, name) in views.iter().zip(names) {
        frame.label(&view.clip_space(), Vec3::Y * -0.86, name);
    }
    views.map(|view| view.through(frame.camera.view(), frame.lens))
}

fn main() {
    stage::run::<Lighting>("lighting");
}
