//! A model that hangs from another node: snapping it there, and copying the code that attaches it.

use egui::{Button, Ui};

use crate::{
    document::{Action, Document, Notice},
    formats::code::Attachment,
    scene::snap::Snap,
    tr,
    ui::Output,
};

pub fn show(ui: &mut Ui, document: &Document, output: &mut Output) {
    let scene = document.scene();
    let Some(index) = document.selected() else { return };
    if let Some(snap) = Snap::of(scene, index) {
        let node = scene.node(index);
        let target = scene.node(snap.target).label();
        let button = ui.add(Button::new(tr!("snap", node = node.label(), target = &*target)).truncate());
        if button.on_hover_text(tr!("snap-tip", node = node.label(), target = target)).clicked() {
            output.actions.push(Action::Snap(node.id));
        }
    }
    if let Some(attachment) = Attachment::of(scene, index) {
        let [model, bone] = [attachment.carrier, attachment.bone].map(|index| scene.node(index).label());
        let button = ui.add(Button::new(tr!("attach-copy")).truncate());
        if button.on_hover_text(tr!("attach-copy-tip", model = &*model, bone = &*bone)).clicked() {
            ui.ctx().copy_text(bevy_code(document, &attachment));
            output.notice = Some(Notice::Note(tr!("attach-copied", model = model, bone = bone)));
        }
    }
}

pub fn bevy_code(document: &Document, attachment: &Attachment) -> String {
    let rig = document.scene().node(attachment.bone).link.as_ref().map(|link| &link.file);
    let opened = document.opened_model().filter(|(model, _)| Some(*model) == rig);
    attachment.bevy_code(opened.map(|(_, scene)| scene))
}
