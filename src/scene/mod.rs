//! A tree of nodes, and the pipeline that computes where each one is in the world.
//!
//! A scene holds its numbers in Bevy's convention. Readers, writers and panels convert at the edge, exactly.

pub mod aim;
pub mod anchors;
pub mod asset;
mod branches;
mod factor;
pub mod fbx;
pub mod flight;
pub mod grip;
mod local;
mod node;
pub mod pipeline;
pub mod placing;
pub mod reparent;
pub(crate) mod serialize;
pub(crate) mod snap;
pub mod threads;
mod tree;
pub mod turn;
pub mod turn_forms;
pub mod whole_model;

pub use branches::Branches;
pub use factor::{Factor, Product};
pub use local::{LARGEST_NUMBER, Local, Parts, Rotation};
pub use node::{Model, Node, NodeId};
pub use tree::{MOST_LEVELS, MOST_NODES, Pose, Scene, Stamp, TreeError};
pub(crate) use tree::{depth_first_places, find_loop};
