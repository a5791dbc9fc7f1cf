//! Meshes, as glTF's. A node's geometric transform goes into its vertices, since glTF has no place for it.

use std::collections::HashMap;

use serde_json::{Value, json};
use ufbx::{ElementType, Mesh, Node, SkinningMethod};

use super::{
    affine,
    materials::{Materials, Surface},
    morphs, narrowed,
    nodes::Tree,
    skins::Skin,
    vector,
};
use crate::{
    formats::fbx::{
        budget::Budget,
        document::Document,
        package::{Description, Detail, Fault, Omission},
    },
    math::{Affine, Vec3},
};

/// What a corner of a triangle takes, with the table that finds its twins.
const CORNER_BYTES: usize = 48;
/// What the JSON of a primitive, or of a morph target in it, takes before it is text.
const ENTRY_BYTES: usize = 2048;

/// Gives each node its mesh and its skin, and gives the document that holds them.
pub fn dress(tree: &Tree, description: &mut Description, detail: Detail, budget: &mut Budget) -> Document {
    let mut meshes = Meshes {
        document: Document::default(),
        materials: Materials::default(),
        written: HashMap::new(),
        skins: HashMap::new(),
        budget,
    };
    for (place, (node, entry)) in tree.nodes.iter().zip(&mut description.nodes).enumerate() {
        let mut omit = |omission| description.omissions.push((omission, node.element.name.to_string()));
        if matches!(node.attrib_type, ElementType::NurbsSurface | ElementType::NurbsTrimSurface) {
            omit(Omission::Nurbs);
        }
        let Some(mesh) = &node.mesh else { continue };
        if detail != Detail::Everything {
            entry.mesh = Some(mesh.element.typed_id as usize);
            entry.skin = mesh.skin_deformers.first().map(|skin| skin.element.typed_id as usize);
            continue;
        }
        match meshes.worn_by(tree, place, mesh) {
            Ok(Some(worn)) => {
                entry.mesh = Some(worn.mesh);
                entry.skin = worn.skin;
            }
            Ok(None) => {}
            Err(fault) => omit(Omission::Mesh(fault)),
        }
        if mesh.skin_deformers.iter().any(|skin| {
            skin.skinning_method == SkinningMethod::DualQuaternion
                || skin.num_dq_weights > 0 && skin.skinning_method == SkinningMethod::BlendedDqLinear
        }) {
            omit(Omission::DualQuaternions);
        }
        if Skin::loses_joints(mesh) {
            omit(Omission::WeakJoints);
        }
        if !mesh.cache_deformers.is_empty() {
            omit(Omission::VertexCache);
        }
    }
    meshes.document
}

/// Nodes share a mesh only if they also share its materials and their geometric transform.
#[derive(PartialEq, Eq, Hash)]
struct Variant {
    mesh: u32,
    materials: Vec<u32>,
    geometric: [u64; 16],
    /// The node that carries the vertices which no joint does.
    carrier: Option<usize>,
}

#[derive(Clone, Copy)]
struct Worn {
    mesh: usize,
    skin: Option<usize>,
}

struct Meshes<'a> {
    document: Document,
    materials: Materials,
    written: HashMap<Variant, Result<Option<Worn>, Fault>>,
    /// Whether a skinned mesh has vertices that no joint moves, by ufbx's number for the mesh.
    skins: HashMap<u32, bool>,
    budget: &'a mut Budget,
}

/// One corner of a polygon. The numbers are `f32`'s bits, so that twins can be found by hashing.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Corner {
    vertex: u32,
    normal: [u32; 3],
    uv: [u32; 2],
    color: [u32; 3],
}

impl Meshes<'_> {
    fn worn_by(&mut self, tree: &Tree, place: usize, mesh: &Mesh) -> Result<Option<Worn>, Fault> {
        let node = tree.nodes[place];
        let id = mesh.element.typed_id;
        let has_loose = *self.skins.entry(id).or_insert_with(|| Skin::has_loose_vertices(mesh));
        let variant = Variant {
            mesh: id,
            materials: node.materials.iter().map(|material| material.element.typed_id).collect(),
            geometric: affine(&node.geometry_to_node).to_array().map(f64::to_bits),
            carrier: has_loose.then_some(place),
        };
        if let Some(&known) = self.written.get(&variant) {
            return known;
        }
        let worn = self.write(tree, place, mesh);
        self.written.insert(variant, worn);
        worn
    }

    fn write(&mut self, tree: &Tree, place: usize, mesh: &Mesh) -> Result<Option<Worn>, Fault> {
        let node = tree.nodes[place];
        self.budget.spend(mesh.num_triangles * 3 + mesh.num_vertices + mesh.num_faces, CORNER_BYTES)?;
        let skin = Skin::of(mesh, tree, place, self.budget)?;
        // A skin's bind matrices hold the geometric transform already.
        let geometric = if skin.is_some() { Affine::IDENTITY } else { affine(&node.geometry_to_node) };
        let positions: Vec<[f32; 3]> = mesh.vertices.iter().map(|&at| narrowed(geometric.point(vector(at)))).collect();
        let offsets = morphs::offsets(mesh, &geometric, self.budget)?;
        let mut numbers = positions.iter().chain(offsets.iter().flatten()).flatten();
        if !numbers.all(|number| number.is_finite()) {
            return Err(Fault::NotFinite);
        }

        let shape = Shape { mesh, geometric, positions, offsets, skin };
        let mut primitives = Vec::new();
        for part in mesh.material_parts.iter().filter(|part| part.num_triangles > 0) {
            self.budget.spend(1 + shape.offsets.len(), ENTRY_BYTES)?;
            let surface = self.surface(node, part.index as usize);
            primitives.extend(self.primitive(&shape, &part.face_indices, &surface)?);
        }
        if primitives.is_empty() {
            return Ok(None);
        }
        let name = if mesh.element.name.is_empty() { &node.element.name } else { &mesh.element.name };
        let mut entry = json!({ "name": &**name, "primitives": primitives });
        if !shape.offsets.is_empty() {
            entry["weights"] =
                morphs::weights(mesh, |channel| channel.weight).into_iter().map(finite_or_zero).collect();
            entry["extras"] = json!({ "targetNames": morphs::names(mesh) });
        }
        let skin = shape.skin.map(|skin| skin.write(&mut self.document));
        Ok(Some(Worn { mesh: self.document.add("meshes", entry), skin }))
    }

    fn surface(&mut self, node: &Node, slot: usize) -> Surface {
        match node.materials.get(slot) {
            Some(material) => self.materials.surface(material, &mut self.document),
            None => Surface::default(),
        }
    }

    fn primitive(&mut self, shape: &Shape, faces: &[u32], surface: &Surface) -> Result<Option<Value>, Fault> {
        let (indices, corners) = shape.triangles(faces, surface);
        if indices.is_empty() {
            return Ok(None);
        }
        self.budget.spend(corners.len() * shape.offsets.len(), 12)?;
        let document = &mut self.document;
        let gathered = |list: &[[f32; 3]]| Vec::from_iter(corners.iter().map(|corner| list[corner.vertex as usize]));
        let mut attributes = json!({ "POSITION": document.positions(&gathered(&shape.positions)) });
        if shape.mesh.vertex_normal.exists {
            attributes["NORMAL"] = document.attribute(&column(&corners, |corner| corner.normal)).into();
        }
        if shape.mesh.vertex_uv.exists || surface.is_textured {
            attributes["TEXCOORD_0"] = document.attribute(&column(&corners, |corner| corner.uv)).into();
        }
        if shape.shows_colors(surface) {
            attributes["COLOR_0"] = document.attribute(&column(&corners, |corner| corner.color)).into();
        }
        if let Some(skin) = &shape.skin {
            let vertices: Vec<usize> = corners.iter().map(|corner| corner.vertex as usize).collect();
            skin.write_influences(&vertices, &mut attributes, document, self.budget)?;
        }
        let mut entry = json!({ "attributes": attributes, "indices": document.indices(&indices) });
        if let Some(material) = surface.material {
            entry["material"] = material.into();
        }
        if !shape.offsets.is_empty() {
            let target = |offsets: &Vec<[f32; 3]>| json!({ "POSITION": document.positions(&gathered(offsets)) });
            entry["targets"] = shape.offsets.iter().map(target).collect();
        }
        Ok(Some(entry))
    }
}

fn column<const N: usize>(corners: &[Corner], bits: fn(&Corner) -> [u32; N]) -> Vec<[f32; N]> {
    corners.iter().map(|corner| bits(corner).map(f32::from_bits)).collect()
}

fn finite_or_zero(number: f64) -> f32 {
    let narrow = number as f32;
    if narrow.is_finite() { narrow } else { 0.0 }
}

/// A mesh as one node wears it. Its lists have an entry for each of FBX's vertices.
struct Shape<'a> {
    mesh: &'a Mesh,
    geometric: Affine,
    positions: Vec<[f32; 3]>,
    /// One list for each morph target.
    offsets: Vec<Vec<[f32; 3]>>,
    skin: Option<Skin>,
}

impl Shape<'_> {
    /// Beside a texture, colours are most often masks for a shader, and would only darken it.
    fn shows_colors(&self, surface: &Surface) -> bool {
        self.mesh.vertex_color.exists && !surface.is_textured
    }

    /// The indices of the faces' triangles, and the different corners that they point to.
    fn triangles(&self, faces: &[u32], surface: &Surface) -> (Vec<u32>, Vec<Corner>) {
        let mesh = self.mesh;
        let named_set = mesh.uv_sets.iter().find(|set| *set.name == surface.uv_set);
        let uvs = named_set.map_or(&mesh.vertex_uv, |set| &set.vertex_uv);
        let is_mirrored = self.geometric.linear.determinant() < 0.0;
        let for_normals = self.geometric.linear.cofactors() * if is_mirrored { -1.0 } else { 1.0 };
        let corner_at = |index: usize| {
            let mut corner = Corner { vertex: mesh.vertex_indices[index], normal: [0; 3], uv: [0; 2], color: [0; 3] };
            if mesh.vertex_normal.exists {
                let normal = (for_normals * vector(mesh.vertex_normal[index])).normalized();
                corner.normal =
                    narrowed(normal.filter(|normal| normal.is_finite()).unwrap_or(Vec3::Y)).map(f32::to_bits);
            }
            if uvs.exists {
                // FBX's v counts up from the bottom of a texture, and glTF's down from the top.
                let uv = surface.texture_from_uv.point(Vec3::new(uvs[index].x, uvs[index].y, 0.0));
                corner.uv = [uv.x, 1.0 - uv.y].map(finite_or_zero).map(f32::to_bits);
            }
            if self.shows_colors(surface) {
                let color = mesh.vertex_color[index];
                corner.color = [color.x, color.y, color.z].map(|part| finite_or_zero(part).clamp(0.0, 1.0).to_bits());
            }
            corner
        };

        let mut indices = Vec::new();
        let mut corners = Vec::new();
        let mut places = HashMap::new();
        let mut of_face = Vec::new();
        for &face in faces {
            let count = ufbx::triangulate_face_vec(&mut of_face, mesh, mesh.faces[face as usize]) as usize;
            of_face.truncate(3 * count);
            // A mirror would turn the triangles inside out.
            if is_mirrored {
                of_face.reverse();
            }
            for &index in &of_face {
                let corner = corner_at(index as usize);
                indices.push(*places.entry(corner).or_insert_with(|| {
                    corners.push(corner);
                    corners.len() as u32 - 1
                }));
            }
        }
        (indices, corners)
    }
}
