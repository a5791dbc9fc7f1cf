//! One primitive of a mesh: its indices, and the vertices that they use.

use std::sync::Arc;

use serde_json::Value;

use super::{
    accessor::Accessors,
    json::{list, whole},
    material::Surface,
};
use crate::{
    scene::asset::{Influences, Material, Morph, Primitive, Topology},
    tr,
};

/// What a vertex takes again on the GPU.
const DRAWN_VERTEX_BYTES: usize = 48;

pub fn read(entry: &Value, surface: &Surface, accessors: &mut Accessors) -> Result<Primitive, String> {
    let attributes = &entry["attributes"];
    let has_data = |index| accessors.buffers.content.accessors[index].get("bufferView").is_some();
    if entry["extensions"].get("KHR_draco_mesh_compression").is_some()
        && !whole(&attributes["POSITION"]).is_some_and(has_data)
    {
        return Err(tr!("model-compressed", method = "Draco"));
    }
    let count = accessors.numbers(&attributes["POSITION"], &[3])?.count();
    let listed = match &entry["indices"] {
        Value::Null => accessors.buffers.allowance.keep(count, 4).map(|()| (0..count as u32).collect())?,
        index => accessors.indices(index)?,
    };
    let mode = whole(&entry["mode"]).unwrap_or(4);
    // The GPU has the indices too, and strips and fans have up to three times as many once they are lists.
    accessors.buffers.allowance.keep(listed.len(), if matches!(mode, 0 | 1 | 4) { 4 } else { 20 })?;
    let (topology, mut indices) = assemble(mode, listed)?;
    let used = renumber(&mut indices, count)?;
    accessors.buffers.allowance.keep(used.len(), DRAWN_VERTEX_BYTES)?;

    let mut vertices = Vertices { accessors, used, count };
    let normals = vertices.gather(&attributes["NORMAL"], &[3])?;
    let uvs = vertices.gather(&attributes[format!("TEXCOORD_{}", surface.mapping.set)], &[2])?;
    let mut morph = |target: &Value| {
        // Even an empty target is looked at for each vertex.
        vertices.accessors.buffers.allowance.spend(vertices.used.len(), 1)?;
        let positions = vertices.gather(&target["POSITION"], &[3])?;
        Ok(Morph { positions, normals: vertices.gather(&target["NORMAL"], &[3])? })
    };
    let morphs = list(&entry["targets"]).iter().map(&mut morph).collect::<Result<_, String>>()?;
    let material = match topology {
        Topology::Triangles => surface.material.clone(),
        // Points and lines have no back to cull, and no surface to take a normal from.
        _ => {
            let is_unlit = surface.material.is_unlit || normals.is_empty();
            Arc::new(Material { is_unlit, is_double_sided: true, ..Material::clone(&surface.material) })
        }
    };
    let primitive = Primitive {
        topology,
        indices,
        positions: vertices.gather(&attributes["POSITION"], &[3])?,
        normals,
        uvs: uvs.into_iter().map(|uv| surface.mapping.apply(uv)).collect(),
        colors: vertices.gather(&attributes["COLOR_0"], &[3, 4])?,
        influences: vertices.influences(attributes)?,
        morphs,
        material,
        outposts: Vec::new(),
        chunks: Vec::new(),
    };
    Ok(primitive.measured())
}

/// Strips, loops and fans become plain lists.
fn assemble(mode: usize, mut listed: Vec<u32>) -> Result<(Topology, Vec<u32>), String> {
    let first = listed.first().copied();
    Ok(match mode {
        0 => (Topology::Points, listed),
        1 => (Topology::Lines, listed.as_chunks::<2>().0.as_flattened().to_vec()),
        2 | 3 => {
            listed.extend(first.filter(|_| mode == 2));
            (Topology::Lines, listed.windows(2).flatten().copied().collect())
        }
        4 => (Topology::Triangles, listed.as_chunks::<3>().0.as_flattened().to_vec()),
        // Every other triangle of a strip runs the other way round.
        5 => {
            let triangles = listed.windows(3).enumerate().flat_map(|(n, v)| [v[0], v[1 + n % 2], v[2 - n % 2]]);
            (Topology::Triangles, triangles.collect())
        }
        6 => (Topology::Triangles, listed.windows(3).flat_map(|v| [v[1], v[2], listed[0]]).collect()),
        _ => return Err(tr!("model-wrong-type")),
    })
}

/// Many primitives may each use a few vertices of one long list. This gives those that are used, in their order.
fn renumber(indices: &mut [u32], count: usize) -> Result<Vec<usize>, String> {
    let mut used = indices.to_vec();
    used.sort_unstable();
    used.dedup();
    if used.last().is_some_and(|&highest| highest as usize >= count) {
        return Err(tr!("model-out-of-bounds"));
    }
    if used.len() < count {
        indices.iter_mut().for_each(|index| *index = used.partition_point(|other| other < index) as u32);
    }
    Ok(used.into_iter().map(|vertex| vertex as usize).collect())
}

struct Vertices<'a, 'b> {
    accessors: &'a mut Accessors<'b>,
    used: Vec<usize>,
    count: usize,
}

impl Vertices<'_, '_> {
    /// Empty, for an attribute that is not there.
    fn gather<const N: usize>(&mut self, accessor: &Value, widths: &[usize]) -> Result<Vec<[f32; N]>, String> {
        if accessor.is_null() {
            return Ok(Vec::new());
        }
        let numbers = self.accessors.numbers(accessor, widths)?;
        if numbers.count() < self.count {
            return Err(tr!("model-counts-differ"));
        }
        self.accessors.buffers.allowance.keep(self.used.len(), 4 * N)?;
        Ok(self.used.iter().map(|&vertex| numbers.element(vertex)).collect())
    }

    fn influences(&mut self, attributes: &Value) -> Result<Vec<Vec<Influences>>, String> {
        let mut sets = Vec::new();
        loop {
            let joints = self.gather::<4>(&attributes[format!("JOINTS_{}", sets.len())], &[4])?;
            let weights = self.gather::<4>(&attributes[format!("WEIGHTS_{}", sets.len())], &[4])?;
            if joints.is_empty() || weights.is_empty() {
                return Ok(sets);
            }
            let pair = |(joints, weights): ([f32; 4], [f32; 4])| [0, 1, 2, 3].map(|n| (joints[n] as u16, weights[n]));
            sets.push(joints.into_iter().zip(weights).map(pair).collect());
        }
    }
}
