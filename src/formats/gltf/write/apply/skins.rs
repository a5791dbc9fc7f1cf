//! Carrying inverse bind matrices into the joints' new spaces.

use super::spaces::{Similarity, Space};
use crate::{
    formats::gltf::write::{
        json::{list, wholes},
        nodes::name_of,
        repairs::{read_binds, write_binds},
        rewriting::Rewriting,
    },
    math::{Affine, Mat3},
    tr,
};

/// How many joints are asked how the mesh lies in the world.
const MOST_CANDIDATES: usize = 16;

/// Gives, for each skin, the change `G` that its meshes' vertices must make. A matrix becomes `C · B⁻¹ · G⁻¹`.
pub fn apply(file: &mut Rewriting, spaces: &[Option<Space>]) -> Result<Vec<Mat3>, String> {
    let mut changes = Vec::new();
    for skin in 0..list(&file.json, "skins").len() {
        let joints = wholes(&file.json["skins"][skin], "joints");
        let spaces: Vec<Option<Space>> = joints.iter().map(|&joint| spaces.get(joint).copied().flatten()).collect();
        if spaces.iter().flatten().all(Space::changes_nothing) {
            changes.push(Mat3::IDENTITY);
            continue;
        }
        let Some(binds) = read_binds(file, skin, joints.len())? else {
            return Err(tr!("apply-broken-binds", node = name_of(&file.json, joints[0])));
        };
        let change = mesh_change(&spaces, &binds);
        let undoing = Affine::from(change.inverse().unwrap_or(Mat3::IDENTITY));
        let carried = |(bind, space): (&Affine, &Option<Space>)| {
            (Affine::from(space.map_or(Mat3::IDENTITY, |space| space.own)) * *bind * undoing).to_array()
        };
        write_binds(file, skin, binds.iter().zip(&spaces).map(carried));
        changes.push(change);
    }
    Ok(changes)
}

/// Any `G` looks the same. With the `J·B⁻¹` that most joints share, the vertices are stored as they stand in the world,
/// which is what an engine takes for the mesh's box.
fn mesh_change(spaces: &[Option<Space>], binds: &[Affine]) -> Mat3 {
    let placed =
        spaces.iter().zip(binds).filter_map(|(space, bind)| Some(space.as_ref()?.old_world.linear * bind.linear));
    let placements: Vec<Mat3> = placed.collect();
    let mut best = Mat3::IDENTITY;
    let mut most = 0;
    for candidate in placements.iter().take(MOST_CANDIDATES) {
        let agrees = |other: &&Mat3| (**other - *candidate).largest() <= 1e-3 * candidate.largest();
        let agreeing = placements.iter().filter(agrees).count();
        if agreeing > most
            && let Some(similarity) = Similarity::of(candidate)
        {
            best = similarity.to_matrix();
            most = agreeing;
        }
    }
    best
}
