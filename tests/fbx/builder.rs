//! Opening the files of `records`, and random ones.

use std::path::PathBuf;

use fastrand::Rng;
use transform_lab::document::Document;

pub use super::records::*;
use crate::support::*;

impl Fbx {
    pub fn save(&self, folder: &Folder) -> PathBuf {
        folder.write("model.fbx", self.text())
    }

    pub fn open(&self) -> Document {
        Document::open(&self.save(&Folder::new())).unwrap().0
    }
}

/// Any axes and unit, and a tree in which every property of the chain may be given, and animated.
pub fn random_file(rng: &mut Rng) -> Fbx {
    let mut axes = [0, 1, 2];
    rng.shuffle(&mut axes);
    let signs = [(); 3].map(|()| if rng.bool() { 1 } else { -1 });
    let mut file = Fbx::in_space([1.0, 2.54, 100.0][rng.usize(..3)], axes, signs);
    let layer = file.clip("Wander", 0.5, 2.0);
    let mut nodes = vec![0];
    for index in 0..7 {
        let numbers = |rng: &mut Rng, name: &str| match name {
            _ if name.ends_with("Rotation") => random_vector(rng, 170.0).to_array(),
            _ if name.ends_with("Scaling") && rng.bool() => [0.5 + rng.f64(); 3],
            _ if name.ends_with("Scaling") => [(); 3].map(|()| 0.5 + rng.f64()),
            _ => random_vector(rng, 3.0).to_array(),
        };
        let mut properties = vec![
            whole("InheritType", rng.i64(0..3)),
            whole("RotationOrder", rng.i64(0..6)),
            whole("RotationActive", i64::from(rng.u8(..5) > 0)),
        ];
        let names = "Lcl Translation,Lcl Rotation,Lcl Scaling,RotationOffset,RotationPivot,PreRotation,PostRotation,\
            ScalingOffset,ScalingPivot,GeometricTranslation,GeometricRotation,GeometricScaling";
        for name in names.split(',') {
            if name.starts_with("Lcl") || rng.bool() {
                let mirror = if name.ends_with("Scaling") && rng.u8(..6) == 0 { -1.0 } else { 1.0 };
                properties.push(triple(name, numbers(rng, name).map(|number| number * mirror)));
            }
        }
        let node = file.node(&format!("n{index}"), nodes[rng.usize(nodes.len() / 2..nodes.len())], properties);
        file.pyramid(node);
        for name in names.split(',').take(5) {
            if rng.u8(..3) == 0 {
                let keys = [0.25, 1.0, 1.5, 2.0].map(|time| (time, numbers(rng, name)));
                file.animate(layer, node, name, [STEP, LINEAR, SMOOTH][rng.usize(..3)], &keys);
            }
        }
        nodes.push(node);
    }
    file.animate(layer, nodes[1], "ScalingPivot", LINEAR, &[(0.5, [0.; 3]), (2.0, [1., 2., 0.])]);
    file
}
