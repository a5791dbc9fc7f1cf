//! What the pages have in common.

use egui::{Align, Color32, Layout, Pos2, Rect, Stroke, Ui, vec2};

use super::pose::{Pose, moved, placed, turned, yaw_pitch_roll};
use crate::{
    diagnose::Comparison,
    document::Notice,
    math::{Affine, Convention, Euler, EulerOrder, Quat, Vec3, VectorKind},
    scene::{Branches, Local, Model, Node, NodeId, Rotation, Scene},
    text::number::{self, Style},
    tr,
    ui::{
        Output,
        theme::Colors,
        view::{AngleArc, Canvas, Lens, NodeDrawing},
        widgets::{
            Card, Player, card_row, converted_fields, dropdown, euler_sliders, heading, labelled_row, order_choices,
            order_label,
        },
    },
};

/// The tip of the aircraft, whose path shows a turn best.
pub const NOSE: Vec3 = Vec3::new(0.0, 0.0, -1.75);
/// The aircraft turns about the origin, so the grid lies below it.
const FLOOR: f64 = -2.8;

pub trait Page: Send + Sync {
    fn title(&self) -> String;

    /// The nodes that both pipelines compute. `progress` is the scrubber's.
    fn scene(&self, pose: &Pose, progress: f64) -> Scene;

    /// The centre and radius of what the view has to show. A page without one shows its [`Self::diagram`].
    fn extent(&self, _: &Pose) -> Option<(Vec3, f64)> {
        Some((Vec3::ZERO, 2.2))
    }

    /// Where the scrubber stands when the page opens.
    fn opening_progress(&self) -> f64 {
        1.0
    }

    /// Whether the extent has jumped, so that the camera should follow.
    fn take_reframing(&mut self) -> bool {
        false
    }

    /// How many views stand side by side.
    fn panes(&self) -> usize {
        1
    }

    /// `is_crowded` while a handle or an arc is drawn over the node.
    fn draw(&self, _: &mut Canvas, _: &Stage, _is_crowded: bool) {}

    fn diagram(&mut self, _: &mut Ui, _: &Stage) {}

    fn click(&mut self, _: &Lens, _pointer: Pos2, _: &Stage) {}

    /// The node whose local matrix Ctrl+C copies.
    fn subject(&self) -> usize {
        0
    }

    /// The node that has handles.
    fn handled(&self) -> Option<usize> {
        None
    }

    fn set_handled(&mut self, _: Local, _: &mut Pose) {}

    fn controls(&mut self, ui: &mut Ui, stage: &mut Stage);

    fn strip_height(&self) -> f32 {
        Card::HEIGHT + 22.0
    }

    fn strip(&mut self, ui: &mut Ui, stage: &mut Stage);
}

/// One frame of a page. Vectors, angles and matrices go in and out in Bevy's axes, and are shown in the convention's.
pub struct Stage<'a> {
    pub scene: &'a Scene,
    pub comparison: &'a Comparison,
    pub convention: Convention,
    pub pose: &'a mut Pose,
    pub player: &'a mut Player,
    pub arc: Option<AngleArc>,
    pub output: &'a mut Output,
}

impl Stage<'_> {
    pub fn nodes(&self) -> NodeDrawing<'_> {
        NodeDrawing {
            scene: self.scene,
            comparison: self.comparison,
            selected: None,
            convention: self.convention,
            hidden: Branches::NONE,
        }
    }

    pub fn world(&self, index: usize) -> Affine {
        self.comparison.by_hand[index]
    }

    /// The grid, every node, the hint and the legend.
    pub fn draw_scene(&self, canvas: &mut Canvas, hint: &str) {
        floor(canvas);
        self.nodes().draw(canvas);
        canvas.hint(hint);
        canvas.comparison_legend(self.convention);
    }

    pub fn card(&self, title: String, matrix: &Affine) -> Card {
        Card::new(title, &self.convention.export().affine(matrix), Card::FULL, self.convention)
    }

    pub fn rotation_card(&self, title: String, q: Quat) -> Card {
        self.card(title, &q.to_matrix().into()).three_by_three()
    }

    /// `factors` are from left to right for column vectors.
    pub fn product_row(&mut self, ui: &mut Ui, mut factors: Vec<Card>, result: Card) {
        if self.convention.has_row_vectors() {
            factors.reverse();
        }
        let signs: Vec<&str> = std::iter::repeat_n("·", factors.len() - 1).chain(["="]).collect();
        factors.push(result.bordered(Colors::of(ui).amber));
        card_row(ui, &factors, &signs, self.output);
    }

    /// Whether a value passes its check. If not, the user is told why.
    pub fn accepts(&mut self, local: &Local) -> bool {
        let Err(cause) = local.check() else { return true };
        self.output.notice = Some(Notice::Refusal(cause));
        false
    }

    pub fn set_pose(&mut self, local: Local) {
        if self.accepts(&local) {
            _ = self.pose.set(local);
        }
    }

    pub fn set_rotation(&mut self, rotation: Rotation) {
        if self.accepts(&placed(Vec3::ZERO, rotation)) {
            _ = self.pose.set_rotation(rotation);
        }
    }

    /// Tells whether the vector changed.
    pub fn vector_row(&mut self, ui: &mut Ui, label: &str, kind: VectorKind, vector: &mut Vec3) -> bool {
        let edited = labelled_row(ui, label, |ui| converted_fields(ui, label, self.convention, kind, *vector));
        let Some(typed) = edited else { return false };
        if !self.accepts(&moved(typed)) {
            return false;
        }
        *vector = typed;
        true
    }

    /// A direction as text: `(0.87, 0.50, 0.00)`.
    pub fn write_vector(&self, vector: Vec3) -> String {
        let numbers = self.convention.export().direction(vector).to_array();
        format!("({})", numbers.map(|value| Style::suiting(numbers, 2).write(value)).join(", "))
    }

    /// A heading with the order's menu beside it. Gives the order that was chosen, in Bevy's axes.
    pub fn order_heading(&self, ui: &mut Ui, title: &str, order: EulerOrder) -> Option<EulerOrder> {
        let shown = self.convention.export().euler(&Euler::zero(order)).order;
        let mut chosen = None;
        if ui.cursor().top() > ui.max_rect().top() + 1.0 {
            ui.add_space(5.0);
        }
        ui.horizontal(|ui| {
            heading(ui, title);
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                dropdown(ui, order_label(self.convention, shown), |ui| {
                    chosen = order_choices(ui, self.convention, Some(shown))
                });
            });
        });
        chosen.map(|order| self.convention.import().euler(&Euler::zero(order)).order)
    }

    /// Three sliders. While one is in use its arc is drawn in `frame`, if there is one. Tells whether they changed.
    pub fn euler_sliders(&mut self, ui: &mut Ui, name: &str, euler: &mut Euler, frame: Option<Affine>) -> bool {
        let before = self.convention.export().euler(euler);
        let mut angles = before;
        let slot = ui.push_id(name, |ui| euler_sliders(ui, self.convention, &mut angles)).inner;
        if let Some((slot, frame)) = slot.zip(frame) {
            let arc =
                AngleArc::of_euler(&angles, slot, Colors::of(ui)).signed_by(self.convention, angles.order.axes()[slot]);
            self.arc = Some(AngleArc { frame: frame * self.convention.import().to_matrix().into() * arc.frame, ..arc });
        }
        let is_taken = angles != before && self.accepts(&turned(angles));
        if is_taken {
            *euler = self.convention.import().euler(&angles);
        }
        is_taken
    }

    /// The shared rotation as Euler angles. Another order keeps the pose.
    pub fn pose_sliders(&mut self, ui: &mut Ui, frame: Option<Affine>) {
        let mut euler = self.pose.euler();
        if let Some(order) = self.order_heading(ui, &tr!("form-euler"), euler.order) {
            self.pose.set_order(order, self.convention);
        } else if self.euler_sliders(ui, "pose", &mut euler, frame) {
            self.set_rotation(Rotation::Euler(euler));
        }
    }

    /// The same angles about the same axes, in another order.
    pub fn reordered(&self, euler: &Euler, order: EulerOrder) -> Euler {
        let import = self.convention.import();
        let export = self.convention.export();
        let listed = self.convention.list_angles(&export.euler(euler));
        import.euler(&self.convention.euler_from_list(export.euler(&Euler::zero(order)).order, listed))
    }
}

pub fn write_degrees(degrees: f64) -> String {
    format!("{}°", number::fixed(degrees, 1))
}

/// A quaternion in the convention's axes and order.
pub fn write_quat(q: Quat, convention: Convention) -> String {
    let parts = convention.export().quat(q).to_array();
    convention.quaternion_slots().map(|slot| format!("{:>6}", number::fixed(parts[slot], 3))).join(" ")
}

pub fn floor(canvas: &mut Canvas) {
    let eye = canvas.lens.eye;
    let reach = (eye.orthographic_at.unwrap_or(eye.position.length()) * 0.7).max(6.0);
    canvas.grid_at(Vec3::Y * FLOOR, reach);
}

/// A line through `centre` that is dashed behind it, with an arrow at its positive end.
pub fn axis_line(canvas: &mut Canvas, centre: Vec3, half: Vec3, label: &str, color: Color32) {
    canvas.dashed_line(centre - half, centre + half, Stroke::new(1.4, color));
    canvas.arrow(centre + half * 0.72, centre + half, Stroke::new(2.0, color));
    canvas.label(centre + half, label, color);
}

pub fn panes(view: Rect, count: usize) -> Vec<Rect> {
    let size = vec2(view.width() / count as f32, view.height());
    (0..count).map(|place| Rect::from_min_size(view.min + vec2(size.x * place as f32, 0.0), size)).collect()
}

/// Builds a page's scene. Nodes are added depth first, so each keeps the index that it is given.
#[derive(Default)]
pub struct Cast {
    nodes: Vec<Node>,
}

impl Cast {
    pub fn add(&mut self, parent: Option<usize>, name: &str, model: Option<Model>, local: Local) -> usize {
        let index = self.nodes.len();
        let parent = parent.map(|parent| NodeId(parent as u32));
        let mut node = Node::new(NodeId(index as u32), name);
        node.parent = parent;
        node.model = model;
        node.local = local;
        self.nodes.push(node);
        index
    }

    pub fn model(&mut self, parent: Option<usize>, model: Model, local: Local) -> usize {
        self.add(parent, &tr!(format!("model-{}", model.name())), Some(model), local)
    }

    /// Takes two indices: the aircraft's, and then its propeller's.
    pub fn aircraft(&mut self, parent: Option<usize>, local: Local) -> &mut Self {
        let aircraft = self.model(parent, Model::Aircraft, local);
        let hub = placed(Vec3::new(0.0, 0.0, -1.5), Rotation::Euler(yaw_pitch_roll(0.0, 0.0, 30.0)));
        self.model(Some(aircraft), Model::Propeller, hub);
        self
    }

    pub fn finish(&mut self) -> Scene {
        Scene::from_nodes(std::mem::take(&mut self.nodes)).unwrap_or_default()
    }
}
