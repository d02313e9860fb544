//! Everything solid: where each thing is in this frame, and the draws that show it.

use super::lamplit::{Lamplit, MOST_VEILED};
use super::{Swell, models};
use crate::rules::Game;
use crate::rules::body::{BOOM, ahead};
use crate::rules::dredger::{Dredger, Kind, Life, SPIN_DOWN_TICKS, SURFACING_TICKS};
use smallworlds::prelude::*;
use smallworlds::render::{Batch, TugModel};
use smallworlds::sim::Ease;
use std::f32::consts::TAU;
use three_d::{Blend, Geometry, Texture2D};

const BOOM_LENGTHS: u32 = 40;

/// A batch whose instances the mist hides, each by its own amount.
struct Veiled {
    batch: Batch,
    seen: [f32; MOST_VEILED],
}

impl Veiled {
    fn new(gpu: &Gpu, shape: Shape) -> Result<Self> {
        Ok(Self { batch: Batch::new(gpu, &shape)?, seen: [0.0; MOST_VEILED] })
    }

    fn fill<'a>(&mut self, parts: impl Iterator<Item = (Mat4, &'a Dredger)>) {
        self.batch.fill(parts.zip(&mut self.seen).map(|((matrix, dredger), seen)| {
            *seen = Ease::Out.apply(1.3 * dredger.seen);
            let struck = dredger.life.state == Life::SpinningDown;
            let flash = if struck { 1.0 - dredger.life.share(20) } else { 0.0 };
            (matrix, Vec3::splat(1.0 + flash))
        }));
    }
}

pub struct Afloat {
    /// Where each of the tug's joints is.
    pub joints: Vec<Mat4>,
    tug: TugModel,
    livery: Texture2D,
    villages: Batch,
    buoy: Batch,
    boom: Batch,
    crates: Batch,
    frames: [Veiled; 3],
    wheels: Veiled,
    keys: Veiled,
}

impl Afloat {
    pub fn new(gpu: &Gpu) -> Result<Self> {
        let mut villages = Batch::new(gpu, &shapes::props::village())?;
        villages.fill(models::villages());
        let [a, b, c] = Kind::ALL.map(|kind| Veiled::new(gpu, models::frame(kind)));
        Ok(Self {
            joints: Vec::new(),
            tug: TugModel::new(gpu),
            livery: gpu.texture(shapes::tug::Livery::default().paint()),
            villages,
            buoy: Batch::new(gpu, &models::buoy())?,
            boom: Batch::new(
                gpu,
                &models::boom(TAU * BOOM.radius / BOOM_LENGTHS as f32),
            )?,
            crates: Batch::new(gpu, &models::cargo())?,
            frames: [a?, b?, c?],
            wheels: Veiled::new(gpu, models::wheel())?,
            keys: Veiled::new(gpu, models::key())?,
        })
    }

    pub fn arrange(&mut self, game: &Game, swell: &Swell, blend: f32) {
        let plain = |matrix| (matrix, Vec3::ONE);
        // ANCHOR: tug
        let afloat = swell.float(game.tug.body.pose(blend), vec2(2.0, 2.8));
        self.joints = game.tug.motion.pose().to_world(afloat);
        // ANCHOR_END: tug
        self.buoy.fill([plain(swell.float((Vec2::ZERO, 0.4), Vec2::splat(6.0)))]);
        self.crates.fill(
            game.crates.iter().map(|it| plain(swell.float(it.pose(blend), Vec2::ONE))),
        );
        self.boom.fill((0..BOOM_LENGTHS).map(|length| {
            let heading = TAU * length as f32 / BOOM_LENGTHS as f32;
            let at = swell.surface(ahead(heading) * (BOOM.radius + 0.25));
            plain(Mat4::from_rotation_translation(Quat::from_rotation_y(heading), at))
        }));

        let in_sight = game.dredgers.iter().filter(|it| it.seen > 0.0);
        let dredgers: Vec<_> = in_sight.map(|it| (place(it, swell, blend), it)).collect();
        for (kind, frames) in Kind::ALL.into_iter().zip(&mut self.frames) {
            frames.fill(dredgers.iter().copied().filter(|(_, it)| it.kind == kind));
        }
        let joint = |turn, at| Mat4::from_rotation_translation(turn, at);
        self.wheels.fill(dredgers.iter().flat_map(|&(frame, it)| {
            let roll = Quat::from_rotation_x(-2.5 * it.run / it.body.radius);
            [-1.0, 1.0].map(|side| {
                (frame * joint(roll, models::AXLE * vec3(side, 1.0, 1.0)), it)
            })
        }));
        self.keys.fill(dredgers.iter().map(|&(frame, it)| {
            // The key screws itself out of the drum as the spring runs down.
            let at = models::KEYHOLE + Vec3::Y * (0.012 * it.run).min(0.25);
            (frame * joint(Quat::from_rotation_y(3.0 * it.run), at), it)
        }));
    }

    /// A hidden dredger must not show in the water, so dredgers are left out.
    pub fn draw_reflected(&mut self, view: &View, paint: Lamplit) {
        self.draw_solid(view, paint);
        self.buoy.render_with_material(&paint.material(), view, &[]);
    }

    pub fn draw_solid(&mut self, view: &View, paint: Lamplit) {
        self.tug.draw(
            &self.joints,
            &Lamplit { texture: &self.livery, ..paint }.material(),
            view,
        );
        for batch in [&self.crates, &self.boom, &self.villages] {
            batch.render_with_material(&paint.material(), view, &[]);
        }
    }

    /// The dredgers fade into the mist, and the buoy fades when it is in our way.
    pub fn draw_veiled(&self, view: &View, mut paint: Lamplit) {
        paint.states.blend = Blend::TRANSPARENCY;
        for Veiled { batch, seen } in self.frames.iter().chain([&self.wheels, &self.keys])
        {
            if batch.count() > 0 {
                batch.render_with_material(
                    &Lamplit { seen, ..paint }.material(),
                    view,
                    &[],
                );
            }
        }
        let seen = &[presence(view.eye()); MOST_VEILED];
        self.buoy.render_with_material(&Lamplit { seen, ..paint }.material(), view, &[]);
    }
}

/// How much of the buoy is drawn: none, once the eye is right beside its lamp.
pub fn presence(eye: Vec3) -> f32 {
    Ease::InOut.apply((eye.distance(Vec3::Y * models::LAMP_HEIGHT) - 4.0) / 3.5)
}

/// A dredger's model matrix. It comes up nose first, and goes down stern first.
fn place(dredger: &Dredger, swell: &Swell, blend: f32) -> Mat4 {
    let Dredger { body, life, hits_left, .. } = dredger;
    let sunk = match life.state {
        Life::Surfacing => 1.0 - Ease::Overshoot.apply(life.share(SURFACING_TICKS)),
        Life::SpinningDown if *hits_left == 0 => life.share(SPIN_DOWN_TICKS).powi(3),
        _ => 0.0,
    };
    let (scale, tilt) = (Vec3::splat(body.radius), Quat::from_rotation_x(0.7 * sunk));
    let dive = Mat4::from_scale_rotation_translation(
        scale,
        tilt,
        Vec3::NEG_Y * 2.2 * sunk * scale,
    );
    swell.float(body.pose(blend), Vec2::splat(2.0 * body.radius)) * dive
}
