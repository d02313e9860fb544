//! Many copies of one shape, drawn at once.

use crate::render::{DUSK_GLSL, Gpu, IfRequired, ShaderError, ToThreeD};
use crate::shader;
use crate::shapes::Shape;
use glam::{Mat4, Vec3};
use three_d::{
    Context, ElementBuffer, Geometry, GeometryId, InstanceBuffer, Program, RenderStates,
    VertexBuffer, Viewer,
};

/// One [`Shape`], with a matrix and a colour for each instance. It is a three-d `Geometry`,
/// so `render_with_material` draws it with a [`Matte`](crate::render::Matte), a
/// [`Foggy`](crate::render::Foggy) or any other material, always in one draw call.
///
/// Instances are drawn in the order that they were given, and none is culled.
///
/// ```
/// # use smallworlds::prelude::*;
/// use smallworlds::render::Batch;
/// use smallworlds::three_d::Geometry;
/// # fn draw(gpu: &Gpu, view: &View) -> Result<()> {
///
/// let paint = Matte::new(gpu, Vec3::ONE)?;
/// let mut cubes = Batch::new(gpu, &shapes::cuboid(Vec3::splat(0.5)))?;
/// let place = |x| Mat4::from_translation(Vec3::X * x as f32);
/// cubes.fill((0..100).map(|x| (place(x), palette::BRASS)));
/// cubes.render_with_material(&paint, view, &[]);
/// # Ok(()) }
/// ```
pub struct Batch {
    context: Context,
    shader: (GeometryId, String),
    triangles: ElementBuffer<u32>,
    positions: VertexBuffer<three_d::Vec3>,
    normals: VertexBuffer<three_d::Vec3>,
    colours: VertexBuffer<three_d::Vec3>,
    uvs: VertexBuffer<three_d::Vec2>,
    /// The top three rows of each instance's matrix, and then its colour.
    instances: [InstanceBuffer<[f32; 4]>; 4],
    /// The same on the CPU, kept so that a refill need not allocate.
    lists: [Vec<[f32; 4]>; 4],
}

impl Batch {
    /// How much [`Batch::fill`] sends to the GPU for each instance.
    pub const BYTES_PER_INSTANCE: usize = size_of::<[[f32; 4]; 4]>();

    /// Copies the shape to the GPU. There are no instances until [`Batch::fill`].
    pub fn new(gpu: &Gpu, shape: &Shape) -> Result<Self, ShaderError> {
        Ok(Self {
            context: Context::clone(gpu),
            shader: gpu.geometry(shader!("batch.vert", DUSK_GLSL))?,
            triangles: ElementBuffer::new_with_data(gpu, shape.triangles.as_flattened()),
            positions: VertexBuffer::new_with_data(gpu, &shape.positions.to_three_d()),
            normals: VertexBuffer::new_with_data(gpu, &shape.normals.to_three_d()),
            colours: VertexBuffer::new_with_data(gpu, &shape.colours.to_three_d()),
            uvs: VertexBuffer::new_with_data(gpu, &shape.uvs.to_three_d()),
            instances: std::array::from_fn(|_| InstanceBuffer::new(gpu)),
            lists: Default::default(),
        })
    }

    // ANCHOR: fill
    /// Replaces every instance. Each is a model matrix, and an sRGB colour that tints the
    /// shape's own. The shape stays on the GPU, so this is cheap enough for every frame.
    pub fn fill(&mut self, instances: impl IntoIterator<Item = (Mat4, Vec3)>) {
        self.lists.iter_mut().for_each(Vec::clear);
        let [row_x, row_y, row_z, tints] = &mut self.lists;
        for (matrix, colour) in instances {
            let Mat4 { x_axis, y_axis, z_axis, .. } = matrix.transpose();
            row_x.push(x_axis.into());
            row_y.push(y_axis.into());
            row_z.push(z_axis.into());
            tints.push(colour.extend(1.0).into());
        }
        for (buffer, list) in self.instances.iter_mut().zip(&self.lists) {
            buffer.fill(list);
        }
    }
    // ANCHOR_END: fill

    /// Gives each instance in turn a new matrix. The colours stay on the GPU, so this sends
    /// a quarter less than [`Batch::fill`]. Those beyond the end of the list stay where they are.
    pub fn move_to(&mut self, matrices: impl IntoIterator<Item = Mat4>) {
        let [row_x, row_y, row_z, _] = &mut self.lists;
        let rows = row_x.iter_mut().zip(row_y).zip(row_z);
        for (((x, y), z), matrix) in rows.zip(matrices) {
            let Mat4 { x_axis, y_axis, z_axis, .. } = matrix.transpose();
            [*x, *y, *z] = [x_axis.into(), y_axis.into(), z_axis.into()];
        }
        for (buffer, list) in self.instances.iter_mut().zip(&self.lists[..3]) {
            buffer.fill(list);
        }
    }

    /// How many instances there are.
    pub fn count(&self) -> u32 {
        self.instances[0].instance_count()
    }
}

impl Geometry for Batch {
    fn draw(&self, viewer: &dyn Viewer, program: &Program, states: RenderStates) {
        if self.count() == 0 || self.triangles.count() == 0 {
            return;
        }
        program.use_uniform_if_required(
            "view_projection",
            viewer.projection() * viewer.view(),
        );
        program.use_vertex_attribute_if_required("uv", &self.uvs);
        // ANCHOR: draw
        let vertices = [&self.positions, &self.normals, &self.colours];
        for (name, buffer) in ["position", "normal", "paint"].iter().zip(vertices) {
            program.use_vertex_attribute_if_required(name, buffer);
        }
        for (name, buffer) in
            ["row_x", "row_y", "row_z", "tint"].iter().zip(&self.instances)
        {
            program.use_instance_attribute_if_required(name, buffer);
        }
        let viewport = viewer.viewport();
        program.draw_elements_instanced(states, viewport, &self.triangles, self.count());
        // ANCHOR_END: draw
    }

    super::geometry::all_but_draw!();
}
