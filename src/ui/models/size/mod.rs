//! A model's size and facing: measuring it, and putting it right.

mod drawing;
mod panel;

pub use drawing::{draw, frame_view};
pub use panel::show;

use egui::{Context, Id};

use crate::{
    document::Document,
    math::Vec3,
    scene::{
        NodeId, Stamp,
        asset::Bounds,
        pipeline,
        whole_model::{Bearings, WholeModel},
    },
    text::number,
    tr,
};

/// The height of the figure that stands beside the model, and the height that is first offered.
const PERSON_METRES: f64 = 1.8;
/// A larger scene is measured only while the section is open.
const MOST_NODES_FOLLOWED: usize = 5_000;

/// Every workspace shows the same section, so egui's memory holds it.
#[derive(Clone, Default)]
struct State {
    is_open: bool,
    typed_height: Option<f64>,
    measured_for: Option<(Stamp, WholeModel)>,
    measured: Option<Measured>,
    /// The view that was last fitted, and the box that it was fitted to.
    framed: Option<(&'static str, Bounds)>,
    /// The direction that the pointer is over in a menu.
    pointed_at: Option<Vec3>,
}

/// A model at rest, in the world.
#[derive(Clone, Copy)]
struct Measured {
    /// Any node of it.
    node: NodeId,
    bounds: Bounds,
    origin: Vec3,
    bearings: Bearings,
}

impl State {
    fn load(context: &Context) -> Self {
        context.data(|data| data.get_temp(Id::new("size"))).unwrap_or_default()
    }

    fn store(self, context: &Context) {
        context.data_mut(|data| data.insert_temp(Id::new("size"), self));
    }

    fn follow(&mut self, document: &Document, model: WholeModel) {
        let scene = document.scene();
        let key = Some((scene.stamp(), model));
        if !self.is_open && scene.len() > MOST_NODES_FOLLOWED {
            self.measured_for = None;
            self.measured = None;
        // Visiting every vertex would slow a drag down.
        } else if self.measured_for != key && !document.is_mid_gesture() {
            self.measured_for = key;
            self.measured = Measured::of(document, model);
        }
    }
}

impl Measured {
    fn of(document: &Document, model: WholeModel) -> Option<Self> {
        let scene = document.scene();
        let mut world = Vec::new();
        pipeline::run(scene, &mut world);
        Some(Self {
            node: scene.node(*model.nodes(scene).first()?).id,
            bounds: model.bounds(scene, &world)?,
            origin: model.origin(&world),
            bearings: model.bearings(scene, &world),
        })
    }
}

/// Three digits, or whole metres where there are more. A length that is only rounding beside `largest` is 0.
fn metres(length: f64, largest: f64) -> String {
    match length {
        _ if length <= 1e-6 * largest => "0".to_owned(),
        100.0..1e7 => number::short(length, 0),
        _ => number::significant(length, 3),
    }
}

fn with_unit(length: f64, largest: f64) -> String {
    tr!("size-metres", length = metres(length, largest))
}
