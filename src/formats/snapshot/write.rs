//! A scene and another program's world matrices, as a snapshot's text.

use serde_json::json;

use crate::{
    diagnose::{Precision, Reported, Reporter},
    math::Convention,
    scene::Scene,
};

/// One node a line. The matrices follow any edit, as they do on screen. A number that is not finite becomes `null`.
pub fn write(scene: &Scene, reported: &Reported, convention: Convention) -> String {
    let export = convention.export();
    let mut text = format!("{{\"convention\": {}, ", json!(convention.name()));
    if *reported.reporter() != Reporter::Snapshot {
        text += &format!("\"engine\": {}, ", json!(reported.reporter().title()));
    }
    if reported.precision() != Precision::F32 {
        let Precision { relative, axes, position } = reported.precision();
        text += &format!("\"rounding\": {}, ", json!([relative, axes, position]));
    }
    text += "\"nodes\": [";
    for (index, world) in reported.follow(scene).worlds.iter().enumerate() {
        let node = scene.node(index);
        text += if index == 0 { "\n" } else { ",\n" };
        text += &format!(
            "  {{\"id\": {}, \"name\": {}, \"parent\": {}, \"local\": {}, \"world\": {}}}",
            json!(node.key),
            json!(node.name),
            json!(scene.parent(index).map(|parent| &scene.node(parent).key)),
            json!(export.affine(&scene.local_matrix(index)).to_array()),
            json!(export.affine(world).to_array()),
        );
    }
    text + "\n]}\n"
}
