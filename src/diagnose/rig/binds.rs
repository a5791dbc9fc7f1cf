//! Inverse bind matrices that are wrong, and what was done to them.
//!
//! A bone that does not fit is no fault by itself, since a rest pose may move a joint. A mistake is named only where
//! undoing it makes bones fit exactly, or brings a joint back to the vertices that it moves.

mod one_joint;
mod whole_skin;

use std::collections::BTreeMap;

use super::{Cure, Fault, part_name, repairing::Edit, skeleton::Skeleton};
use crate::{
    diagnose::FindingCode,
    math::{Affine, Vec3},
    scene::asset::{Joint, ModelFile, Remedy},
    tr,
};

pub(super) const LAST_ROW: [f64; 4] = [0.0, 0.0, 0.0, 1.0];

pub(super) fn faults(model: &ModelFile) -> Vec<Fault> {
    let mut meshes_by_skin: BTreeMap<usize, Vec<usize>> = BTreeMap::new();
    for part in &model.parts {
        if let (Some(skin), Some(mesh)) = (part.skin, part.mesh)
            && skin < model.skins.len()
            && mesh < model.meshes.len()
        {
            meshes_by_skin.entry(skin).or_default().push(mesh);
        }
    }
    let mut faults = Vec::new();
    for (skin, mut meshes) in meshes_by_skin {
        meshes.sort_unstable();
        meshes.dedup();
        let joints = &model.skins[skin];
        let Some(skeleton) = Skeleton::of(model, joints, &meshes) else { continue };
        let binds = joints.iter().map(|joint| joint.joint_from_mesh).collect();
        let mut search = Search { model, skin, joints, skeleton: &skeleton, binds, faults: &mut faults };
        search.check_last_rows();
        if skeleton.size > 0.0 {
            search.check_whole_skin();
            search.check_each_joint();
        }
    }
    faults
}

struct Search<'a> {
    model: &'a ModelFile,
    skin: usize,
    joints: &'a [Joint],
    skeleton: &'a Skeleton,
    /// With the faults found so far put right, so that one fault does not hide the next.
    binds: Vec<Affine>,
    faults: &'a mut Vec<Fault>,
}

impl Search<'_> {
    fn name(&self, joint: usize) -> String {
        part_name(self.model, self.joints[joint].part)
    }

    /// Reports a fault at a joint, and goes on with the `right` matrices.
    fn report(&mut self, joint: usize, why: String, label: String, right: Vec<(usize, Affine)>) {
        for &(joint, matrix) in &right {
            self.binds[joint] = matrix;
        }
        let mut cure = None;
        if !right.is_empty() {
            cure = Some(Cure { label, remedy: Remedy::BindPose, edit: Edit::Binds { skin: self.skin, right } });
        }
        self.faults.push(Fault {
            part: self.joints[joint].part,
            code: FindingCode::BindPose,
            why,
            moment: None,
            travel: None,
            cure,
        });
    }

    /// A transposed matrix has its translation in the last row, and none in the last column.
    fn check_last_rows(&mut self) {
        let is_transposed = |joint: &Joint| {
            let [.., corner] = joint.last_row;
            !has_plain_last_row(joint) && is_about(corner, 1.0) && !has_translation(joint)
        };
        let transposed: Vec<usize> = (0..self.joints.len()).filter(|&at| is_transposed(&self.joints[at])).collect();
        // A matrix without translation does not show that it is transposed. It goes with the others.
        if transposed.len() > 1 && !self.joints.iter().any(has_translation) {
            let right = self.joints.iter().map(transpose).enumerate().collect();
            let why = tr!("bind-all-transposed", count = self.joints.len());
            return self.report(transposed[0], why, tr!("repair-transpose-all"), right);
        }
        for (place, joint) in self.joints.iter().enumerate() {
            if is_transposed(joint) {
                self.report(place, tr!("bind-transposed"), tr!("repair-transpose"), vec![(place, transpose(joint))]);
            } else if !has_plain_last_row(joint) && !joint.last_row[0].is_nan() {
                let right = vec![(place, joint.joint_from_mesh)];
                self.report(place, tr!("bind-last-row"), tr!("repair-last-row"), right);
            }
        }
        for (place, joint) in self.joints.iter().enumerate() {
            let why = if joint.last_row[0].is_nan() {
                tr!("bind-not-numbers")
            } else if self.binds[place].inverse().is_none() && self.skeleton.moved[place].is_some() {
                tr!("bind-flat")
            } else {
                continue;
            };
            let right = self.rebuilt(place).map(|matrix| (place, matrix));
            self.report(place, why, tr!("repair-rebuild-bind"), right.into_iter().collect());
        }
    }

    /// The matrix that binds a joint as it rests beside a neighbour.
    fn rebuilt(&self, joint: usize) -> Option<Affine> {
        for bone in self.skeleton.bones_at(joint) {
            let neighbour = if bone.child == joint { bone.parent } else { bone.child };
            let is_unmended = neighbour > joint && self.joints[neighbour].last_row[0].is_nan();
            let joint_from_neighbour = if bone.child == joint { bone.rest.inverse() } else { Some(bone.rest) };
            if let Some(joint_from_neighbour) = joint_from_neighbour
                && !is_unmended
                && self.binds[neighbour].inverse().is_some()
            {
                return Some(joint_from_neighbour * self.binds[neighbour]);
            }
        }
        None
    }
}

fn is_about(value: f64, wanted: f64) -> bool {
    (value - wanted).abs() <= 1e-5
}

fn has_plain_last_row(joint: &Joint) -> bool {
    joint.last_row.into_iter().zip(LAST_ROW).all(|(value, wanted)| is_about(value, wanted))
}

fn has_translation(joint: &Joint) -> bool {
    joint.joint_from_mesh.translation.largest() > 1e-7
}

fn transpose(joint: &Joint) -> Affine {
    let [x, y, z, _] = joint.last_row;
    let translation = if x.is_nan() { Vec3::ZERO } else { Vec3::new(x, y, z) };
    Affine { linear: joint.joint_from_mesh.linear.transposed(), translation }
}
