//! The 3D view. Workspaces draw on a [`Canvas`], which fills a [`Picture`] for the renderer.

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
mod shape;

pub use canvas::Canvas;
pub use compass::Side;
pub(crate) use lens::Eye;
pub use lens::{Lens, Ray};
pub(crate) use markers::AngleArc;
pub(crate) use models::shape_of;
pub use nodes::NodeDrawing;
pub(crate) use nodes::extent_points;
pub use orbit::Orbit;
pub(crate) use picture::{Haze, Piece, Solid, Vertex};
pub use picture::{Look, Picture};
pub use shape::Shape;
pub(crate) use shape::{Face, ShapeBuilder};
