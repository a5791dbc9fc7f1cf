//! The 3D view. Workspaces draw on a [`Canvas`], which fills a [`Picture`] for the renderer.

mod batches;
mod canvas;
mod compass;
mod devices;
mod ground;
mod lens;
mod markers;
mod meshes;
mod models;
mod nodes;
mod orbit;
mod picture;
mod rectangles;
mod scenery;
mod shading;
mod shape;
mod shape_mesh;
mod sight;
mod whole;

pub(crate) use batches::Batches;
pub use canvas::Canvas;
pub use compass::Side;
pub(crate) use lens::Eye;
pub use lens::{Lens, Ray};
pub(crate) use markers::AngleArc;
pub(crate) use models::shape_of;
pub use nodes::NodeDrawing;
pub(crate) use nodes::extent_points;
pub use orbit::Orbit;
pub(crate) use picture::{FAULTY_WEIGHTS, Haze, Piece, Run, Solid, Vertex, WEIGHT_RAMP};
pub use picture::{Look, Picture};
pub use scenery::Scenery;
pub use shading::Shading;
pub use shape::Shape;
pub(crate) use shape::{Face, ShapeBuilder};
pub use whole::Dress;
