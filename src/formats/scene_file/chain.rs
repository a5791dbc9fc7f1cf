//! The key `fbx`, which holds what an FBX chain has beside T, R and S, in both directions.
//!
//! Its numbers are those of the FBX file in every convention, since FBX fixes the axes and the order of its angles.

use super::{
    fields::Fields,
    toml_text::{braces, list, quoted},
};
use crate::{
    formats::ReadError,
    math::Vec3,
    scene::{
        Local,
        fbx::{FbxChain, Inherit},
    },
};

fn triples(chain: &mut FbxChain) -> [(&'static str, &mut Vec3); 9] {
    [
        ("rotation_offset", &mut chain.rotation_offset),
        ("rotation_pivot", &mut chain.rotation_pivot),
        ("pre_rotation", &mut chain.pre_rotation),
        ("post_rotation", &mut chain.post_rotation),
        ("scaling_offset", &mut chain.scaling_offset),
        ("scaling_pivot", &mut chain.scaling_pivot),
        ("geometric_translation", &mut chain.geometric_translation),
        ("geometric_rotation", &mut chain.geometric_rotation),
        ("geometric_scaling", &mut chain.geometric_scaling),
    ]
}

/// `own` is what the node's other keys give, in Bevy's convention.
pub fn read_chain(node: &Fields, own: &Local) -> Result<Option<FbxChain>, ReadError> {
    let Some(fields) = node.table("fbx", "{ rotation_pivot = [0, 1, 0] }")? else { return Ok(None) };
    node.only_one_of(&[&["matrix", "rect"], &["fbx"]])?;
    let mut chain = FbxChain::plain(own.to_parts());
    let mut keys = Vec::from(triples(&mut chain).map(|(key, _)| key));
    keys.push("inherit");
    fields.allow_only(&keys)?;
    for (key, value) in triples(&mut chain) {
        *value = fields.numbers(key)?.map_or(*value, Vec3::from);
    }
    let inherit = fields.choice("inherit", Inherit::from_name, Inherit::ALL.map(Inherit::name))?;
    chain.inherit = inherit.unwrap_or(Inherit::Matrix);
    Ok(if chain.is_plain() { None } else { Some(chain) })
}

/// Values at their defaults are left out, unless `is_typed` says that the file has their key.
pub fn write_chain(mut chain: FbxChain, is_typed: impl Fn(&str) -> bool) -> String {
    let mut defaults = FbxChain::plain(chain.own);
    let mut entries = Vec::new();
    for ((key, value), (_, default)) in triples(&mut chain).into_iter().zip(triples(&mut defaults)) {
        if value != default || is_typed(key) {
            entries.push((key, list(&value.to_array())));
        }
    }
    if chain.inherit != defaults.inherit || is_typed("inherit") {
        entries.push(("inherit", quoted(chain.inherit.name())));
    }
    braces(entries)
}
