//! Handles follow the pointer under turned, scaled and mirrored parents.

use egui::{Key, Modifiers, Pos2};
use fastrand::Rng;
use transform_lab::{
    document::Action,
    math::{Affine, Axis, Convention, Mat3, Vec3},
    scene::{Local, NodeId, grip::Grip, pipeline::world_from_local, turn::Space},
    ui::{Tab, view::Lens},
};

use crate::{harness::Window, support::*};

fn child() -> Local {
    trs([0.4, 0.3, -0.2], [20.0, -35.0, 10.0], [1.0, 1.5, 1.0])
}

/// Turned; turned and mirrored; and turned, mirrored and unevenly scaled.
fn parents() -> [Local; 3] {
    [[1.0, 1.0, 1.0], [-2.0, 2.0, 2.0], [1.6, -0.8, 1.1]].map(|scale| trs([1.0, 0.5, 0.0], [25.0, 40.0, -15.0], scale))
}

struct Handled {
    window: Window,
    lens: Lens,
    world_from_handle: Affine,
}

impl Handled {
    fn new(parent: Local, space: Space, tool: Key) -> Self {
        let mut document = document(chain([parent, child()]));
        document.apply(Action::Select(Some(NodeId(1))));
        let mut window = Window::new(document, Tab::Hierarchy);
        window.press(Modifiers::NONE, Key::F);
        window.press(Modifiers::NONE, tool);
        window.click("Self ▾");
        window.click(["Self", "Parent", "World"][space as usize]);
        let grip = Grip::new(window.lab().document.scene(), 1, space, Convention::Bevy).unwrap();
        Self { lens: window.lab().picture().lens.unwrap(), world_from_handle: grip.world_from_handle(false), window }
    }

    fn world(&self) -> Affine {
        world_from_local(self.window.lab().document.scene(), Some(1))
    }

    /// The length of an arrow, in the world.
    fn size(&self) -> f64 {
        1.1 * self.lens.arrow_length() * self.lens.units_per_point(self.world_from_handle.translation)
    }

    fn screen(&self, world: Vec3) -> Pos2 {
        self.lens.project(world).unwrap()
    }

    /// Drags from one point of the world to another, and gives where the grabbed point has gone with the node.
    fn drag(&mut self, from: Vec3, to: Vec3) -> Vec3 {
        let on_node = self.world().inverse().unwrap().point(from);
        self.window.drag(self.screen(from), self.screen(to));
        self.world().point(on_node)
    }
}

#[test]
fn a_moved_or_scaled_point_stays_under_the_pointer() {
    for (parent, space, tool) in
        parents().into_iter().flat_map(|p| Space::ALL.into_iter().flat_map(move |s| [(p, s, Key::W), (p, s, Key::R)]))
    {
        let mut handled = Handled::new(parent, space, tool);
        let Affine { linear, translation: origin } = handled.world_from_handle;
        let arm = linear.x.normalized().unwrap() * handled.size();
        let landed = handled.drag(origin + arm * 0.8, origin + arm * 1.4);
        assert_close(landed, origin + arm * 1.4, 1e-3 * handled.size());
        assert_eq!(handled.lens, handled.window.lab().picture().lens.unwrap(), "the camera must stay");

        handled.window.click("Undo");
        assert_eq!(handled.window.lab().document.scene().node(1).local, child());
    }
}

#[test]
fn a_turned_point_stays_under_the_pointer() {
    for (level, space) in (0..3).flat_map(|level| Space::ALL.map(|space| (level, space))) {
        // Under uneven scale, no local rotation is a rigid turn in the world.
        if (level, space) == (2, Space::World) {
            continue;
        }
        let mut handled = Handled::new(parents()[level], space, Key::E);
        let frame = handled.world_from_handle;
        let facing =
            |axis: Axis| frame.linear.cofactors()[axis].normalized().unwrap().dot(handled.lens.eye.axes.z).abs();
        let axis = Axis::ALL.into_iter().max_by(|&a, &b| facing(a).total_cmp(&facing(b))).unwrap();
        let radius = handled.size() / frame.linear[axis.next()].length().max(frame.linear[axis.next().next()].length());
        let on_ring = |degrees| frame.point(Mat3::from_turn(axis, degrees) * axis.next().unit() * radius);
        assert_close(handled.drag(on_ring(45.0), on_ring(95.0)), on_ring(95.0), 1e-3 * handled.size());
    }
}

#[test]
fn escape_cancels_a_drag_and_leaves_no_undo_step() {
    let mut handled = Handled::new(parents()[0], Space::World, Key::W);
    let centre = handled.screen(handled.world_from_handle.translation);
    handled.window.0.hover_at(centre);
    handled.window.0.drag_at(centre);
    handled.window.0.hover_at(centre + egui::vec2(40.0, 0.0));
    handled.window.frames(3);
    assert_ne!(handled.window.lab().document.scene().node(1).local, child());
    handled.window.press(Modifiers::NONE, Key::Escape);
    handled.window.0.drop_at(centre);
    handled.window.frames(3);
    assert_eq!(handled.window.lab().document.scene().node(1).local, child());
    assert!(!handled.window.lab().document.has_unsaved_work());
}

#[test]
fn snapping_goes_in_round_steps() {
    let mut handled = Handled::new(parents()[1], Space::World, Key::E);
    handled.window.click("Snap");
    let (before, origin, size) = (handled.world(), handled.world_from_handle.translation, handled.size());
    let on_ring = |degrees| origin + Mat3::from_turn(Axis::Z, degrees) * Vec3::X * size;
    handled.drag(on_ring(45.0), on_ring(79.0));
    assert_close(
        Affine::from(handled.world().linear),
        Affine::from(Mat3::from_turn(Axis::Z, 30.0) * before.linear),
        1e-9,
    );
}

#[test]
fn a_world_grip_moves_and_stretches_along_each_conventions_axes() {
    let mut rng = Rng::with_seed(3);
    for convention in Convention::ALL.repeat(20) {
        let mut scene = chain([random_parts(&mut rng).into(), random_parts(&mut rng).into()]);
        let Some(grip) = Grip::new(&scene, 1, Space::World, convention) else { continue };
        let (before, offset) =
            (convention.export().affine(&world_from_local(&scene, Some(1))), random_vector(&mut rng, 3.0));
        let mut after = |local| {
            scene.set_local(1, local);
            convention.export().affine(&world_from_local(&scene, Some(1)))
        };
        assert_close(after(grip.moved(offset)), Affine::from_translation(offset) * before, 1e-8);
        let factors = Vec3::new(1.0, 1.0, 2.5);
        assert_close(
            after(grip.stretched(factors)),
            Affine { linear: Mat3::from_scale(factors) * before.linear, ..before },
            1e-8,
        );
    }
}
