//! The selected node's position, scale and rotation.

use egui::{Align, Button, Layout, Popup, PopupCloseBehavior, Ui};

use crate::{
    document::Action,
    math::{Affine, Axis, Convention, Euler, EulerOrder, SHEAR_NOISE, Vec3},
    scene::{Local, Parts, Rotation, asset::Property, pipeline},
    tr,
    ui::{
        Shown,
        theme::Colors,
        view::AngleArc,
        widgets::{
            axis_angle_fields, euler_sliders, heading, incomplete_note, named_heading, note, order_choices,
            order_label, position_row, quaternion_fields, segmented, vector_row,
        },
    },
};

#[derive(Default)]
pub struct Inspector {
    /// Whether choosing another Euler order keeps the pose, rather than the angles.
    order_keeps_pose: bool,
}

impl Inspector {
    /// Gives the arc of the angle that is in use.
    pub fn show(&mut self, ui: &mut Ui, shown: Shown, index: usize, actions: &mut Vec<Action>) -> Option<AngleArc> {
        // The fields follow a clip. Under the bind pose they go on showing the rest pose, which is what they edit.
        let scene =
            if shown.document.playback().shows_bind_pose() { shown.document.scene() } else { shown.document.posed() };
        let convention = shown.convention;
        let node = scene.node(index);
        named_heading(ui, &node.label(), |name| match node.parent {
            Some(_) => tr!("inspector-in-parent", node = name),
            None => tr!("inspector-in-world", node = name),
        });
        incomplete_note(ui, scene, index);
        if node.chain.is_some() {
            note(ui, tr!("fbx-inspector-note"));
        }
        let typed = node.typed_local();
        let driven = shown.document.driven_parts(index);
        let mut arc = None;
        let edited = ui.push_id(node.id, |ui| {
            let is_position_driven = driven.contains(&Property::Position);
            let position =
                if is_position_driven { without_noise(typed.position().to_array()).into() } else { typed.position() };
            let position =
                locked_if(ui, is_position_driven, |ui| position_row(ui, &tr!("position"), convention, position));
            // The position stays in metres here, since a change of unit and back may round its last digit.
            let edited = match typed.converted(convention.export().without_unit()) {
                Local::Matrix(matrix) if matrix.linear.shear() > SHEAR_NOISE => sheared_matrix(ui, matrix),
                local => {
                    let before = local.to_parts();
                    let mut parts = before;
                    locked_if(ui, driven.contains(&Property::Scale), |ui| {
                        parts.scale = vector_row(ui, &tr!("scale"), parts.scale, true).unwrap_or(parts.scale);
                    });
                    if driven.contains(&Property::Rotation) {
                        let mut rotation = match parts.rotation {
                            Rotation::Quaternion(q) => Rotation::Quaternion(without_noise(q.to_array()).into()),
                            rotation => rotation,
                        };
                        locked_if(ui, true, |ui| self.rotation(ui, convention, &mut rotation));
                    } else {
                        arc = self.rotation(ui, convention, &mut parts.rotation);
                    }
                    if parts == before { None } else { Some(Local::Parts(parts)) }
                }
            };
            let edited = edited.map(|local| local.converted(convention.import().without_unit()));
            match position {
                Some(position) => Some(edited.unwrap_or(typed).with_position(position)),
                None => edited,
            }
        });
        if let Some(sentence) = shown.document.override_note(index) {
            note(ui, tr!("clip-overrides-fields", note = sentence));
        }
        if let Some(local) = edited.inner {
            actions.push(Action::SetTyped(node.id, local));
        }

        let arc = arc?;
        let in_parent = match &node.chain {
            Some(chain) => chain.frame_of_rotation(),
            None => Affine::from_translation(node.local.position()),
        };
        let pivot = pipeline::world_from_local(scene, scene.parent(index)) * in_parent;
        Some(AngleArc { frame: pivot * convention.import().to_matrix().into() * arc.frame, ..arc })
    }

    /// The arc's frame is relative to the node's parent.
    fn rotation(&mut self, ui: &mut Ui, convention: Convention, rotation: &mut Rotation) -> Option<AngleArc> {
        let colors = Colors::of(ui);
        self.form_menu(ui, convention, rotation);
        let before = match rotation {
            Rotation::AxisAngle { axis, degrees } => {
                let unit_axis = axis.normalized().unwrap_or(Vec3::Y);
                let arc = AngleArc { frame: Affine::IDENTITY, unit_axis, degrees: Some(*degrees), color: colors.text };
                let is_in_use = axis_angle_fields(ui, axis, degrees);
                return if is_in_use { Some(arc) } else { None };
            }
            Rotation::Quaternion(q) => Euler::from_quat(q.unit(), convention.default_order()),
            Rotation::Euler(euler) => *euler,
        };
        // Moving a slider is typing angles, so a quaternion then becomes Euler angles.
        let mut euler = before;
        let slot = euler_sliders(ui, convention, &mut euler);
        if euler != before {
            *rotation = Rotation::Euler(euler);
        } else if let Rotation::Quaternion(q) = rotation {
            // Below the sliders, so that they stay under the pointer when this row goes.
            quaternion_fields(ui, convention, q);
        }
        slot.map(|slot| AngleArc::of_euler(&before, slot, colors).signed_by(convention, before.order.axes()[slot]))
    }

    fn form_menu(&mut self, ui: &mut Ui, convention: Convention, rotation: &mut Rotation) {
        let (title, order) = match rotation {
            Rotation::Euler(euler) => (tr!("form-euler"), Some(euler.order)),
            Rotation::Quaternion(_) => (tr!("form-quaternion"), None),
            Rotation::AxisAngle { .. } => (tr!("form-axis-angle"), None),
        };
        let label = order.map_or_else(|| tr!("form-change"), |order| order_label(convention, order));
        ui.add_space(5.0);
        let row = ui.horizontal(|ui| {
            heading(ui, &title);
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| ui.add(Button::new(label).right_text("▾"))).inner
        });
        Popup::menu(&row.inner).gap(4.0).close_behavior(PopupCloseBehavior::CloseOnClickOutside).show(|ui| {
            ui.spacing_mut().button_padding.x = 8.0;
            ui.spacing_mut().item_spacing.y = 1.0;
            ui.set_width(280.0);
            if let Some(chosen) = self.form_choices(ui, convention, rotation, order) {
                *rotation = chosen;
                ui.close();
            }
        });
    }

    fn form_choices(
        &mut self,
        ui: &mut Ui,
        convention: Convention,
        rotation: &Rotation,
        order: Option<EulerOrder>,
    ) -> Option<Rotation> {
        let q = rotation.to_quat();
        if order.is_some() {
            ui.horizontal(|ui| {
                ui.weak(tr!("order-keep"));
                segmented(
                    ui,
                    &mut self.order_keeps_pose,
                    [(false, tr!("order-keep-angles")), (true, tr!("order-keep-pose"))],
                );
            });
            ui.separator();
        }
        let mut chosen = order_choices(ui, convention, order).map(|order| match rotation {
            Rotation::Euler(euler) if order == euler.order => *rotation,
            Rotation::Euler(euler) if !self.order_keeps_pose => {
                Rotation::Euler(convention.euler_from_list(order, convention.list_angles(euler)))
            }
            _ => Rotation::Euler(Euler::from_quat(q, order)),
        });
        ui.separator();
        for (title, form) in [
            (tr!("form-quaternion"), Rotation::Quaternion(q)),
            (tr!("form-axis-angle"), Rotation::from_quat_as_axis_angle(q)),
        ] {
            let is_current = std::mem::discriminant(&form) == std::mem::discriminant(rotation);
            if ui.add(Button::selectable(is_current, title)).clicked() {
                chosen = Some(if is_current { *rotation } else { form });
            }
        }
        chosen
    }
}

/// A key's rounding would flicker through the fields as numbers such as 4.0e−7.
fn without_noise<const N: usize>(numbers: [f64; N]) -> [f64; N] {
    let largest = numbers.map(f64::abs).into_iter().fold(0.0, f64::max);
    numbers.map(|number| if number.abs() < 1e-5 * largest { 0.0 } else { number })
}

/// Fields that follow a clip cannot be edited. They are there to be read, so they fade only a little.
fn locked_if<R>(ui: &mut Ui, is_locked: bool, fields: impl FnOnce(&mut Ui) -> R) -> R {
    if !is_locked {
        return fields(ui);
    }
    let scope = ui.scope(|ui| {
        ui.visuals_mut().disabled_alpha = 0.8;
        ui.disable();
        fields(ui)
    });
    scope.inner
}

/// A matrix that no position, rotation and scale can hold is edited column by column.
fn sheared_matrix(ui: &mut Ui, before: Affine) -> Option<Local> {
    let mut matrix = before;
    for axis in Axis::ALL {
        let column = &mut matrix.linear[axis];
        *column = vector_row(ui, &tr!("inspector-axis", axis = axis.letter()), *column, true).unwrap_or(*column);
    }
    note(ui, tr!("inspector-sheared"));
    let unsheared: Parts = Local::Matrix(matrix).to_parts();
    if ui.button(tr!("inspector-drop-shear")).clicked() {
        return Some(unsheared.into());
    }
    if matrix == before { None } else { Some(Local::Matrix(matrix)) }
}
