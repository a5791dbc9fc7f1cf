//! Carrying vertices into their nodes' new spaces: positions, normals, tangents and morph targets.

use std::collections::{BTreeMap, HashMap};

use serde_json::Value;

use crate::{
    formats::gltf::{
        accessor::Numbers,
        content,
        tolerant::Whole,
        write::{
            json::{copy_of, list, list_mut, push, set, set_at, whole},
            nodes::name_of,
            plain::{Unpacked, drop_stream, make_unit},
            rewriting::Rewriting,
        },
    },
    math::{Mat3, Vec3},
    tr,
};

/// Nodes that share a mesh but differ in scale each need their own copy of it.
const MOST_COPIES: usize = 256;
const INSTANCES: &str = "/extensions/EXT_mesh_gpu_instancing/attributes";
const VOLUME: &str = "/extensions/KHR_materials_volume";

/// The nodes that wear a mesh and change it in the same way.
struct Use {
    change: Mat3,
    nodes: Vec<usize>,
}

/// `changes` has the change of each node's vertices.
pub fn apply(file: &mut Rewriting, changes: &[Mat3]) -> Result<(), String> {
    let mut carrier = Carrier { file, written: HashMap::new(), material_sizes: BTreeMap::new() };
    for (mesh, uses) in uses_by_mesh(&carrier.file.json, changes)? {
        let original = copy_of(&carrier.file.json, "meshes", Some(mesh));
        for (place, Use { change, nodes }) in uses.into_iter().enumerate() {
            let carried = carrier.carried_mesh(mesh, original.clone(), &change)?;
            let root = &mut carrier.file.json;
            if place == 0 {
                list_mut(root, "meshes")[mesh] = carried;
            } else {
                let copy = push(root, "meshes", carried);
                for &node in &nodes {
                    set(&mut list_mut(root, "nodes")[node], "mesh", copy);
                }
            }
            for node in nodes {
                carrier.carry_instances(node, &change)?;
            }
        }
    }
    carrier.carry_thickness()
}

fn is_same(first: &Mat3, second: &Mat3) -> bool {
    (*first - *second).largest() <= 1e-5 * first.largest()
}

fn uses_by_mesh(root: &Value, changes: &[Mat3]) -> Result<BTreeMap<usize, Vec<Use>>, String> {
    let mut by_mesh: BTreeMap<usize, Vec<Use>> = BTreeMap::new();
    for (node, (entry, change)) in list(root, "nodes").iter().zip(changes).enumerate() {
        let Some(mesh) = whole(&entry["mesh"]).filter(|&mesh| mesh < list(root, "meshes").len()) else { continue };
        let uses = by_mesh.entry(mesh).or_default();
        match uses.iter().position(|known| is_same(&known.change, change)) {
            Some(place) => uses[place].nodes.push(node),
            None if uses.len() == MOST_COPIES => {
                return Err(tr!("apply-too-many-copies", node = name_of(root, node), most = MOST_COPIES));
            }
            None => uses.push(Use { change: *change, nodes: vec![node] }),
        }
    }
    Ok(by_mesh)
}

/// An attribute's accessor, that of the vectors which it adds to if it is a morph target's, and the change.
type Job = (&'static str, usize, Option<usize>, [u64; 9]);

struct Carrier<'a, 'b> {
    file: &'a mut Rewriting<'b>,
    /// Primitives that shared their vertices go on sharing them.
    written: HashMap<Job, usize>,
    /// By how much the meshes of each material have grown.
    material_sizes: BTreeMap<usize, Vec<f64>>,
}

impl<'b> Carrier<'_, 'b> {
    fn carried_mesh(&mut self, mesh: usize, mut entry: Value, change: &Mat3) -> Result<Value, String> {
        let content: &'b content::Content = self.file.accessors.buffers.content;
        let (_, listed) = content.meshes.entry("meshes", Whole::Given(mesh))?;
        for (primitive, listed) in list_mut(&mut entry, "primitives").iter_mut().zip(listed.primitives.entries()) {
            if let Some(material) = whole(&primitive["material"]) {
                self.material_sizes.entry(material).or_default().push(change.determinant().cbrt());
            }
            if *change == Mat3::IDENTITY {
                continue;
            }
            let Some(listed) = listed else { continue };
            let unpacked = Unpacked::of(self.file, listed)?;
            if unpacked.is_some() {
                // Exporters let different streams share their accessors.
                self.written.clear();
            }
            self.carry_primitive(primitive, change)?;
            if let Some(unpacked) = unpacked {
                unpacked.write_rest(self.file, primitive)?;
            }
            drop_stream(primitive);
        }
        Ok(entry)
    }

    fn carry_primitive(&mut self, primitive: &mut Value, change: &Mat3) -> Result<(), String> {
        let keeps_directions = is_same(change, &(Mat3::IDENTITY * change.x.x));
        for name in ["POSITION", "NORMAL", "TANGENT"] {
            if keeps_directions && name != "POSITION" {
                continue;
            }
            let base = whole(&primitive["attributes"][name]);
            if let Some(base) = base {
                set_at(primitive, "/attributes", name, self.carried(name, base, None, change)?);
            }
            for target in list_mut(primitive, "targets") {
                if let Some(offsets) = whole(&target[name]) {
                    set(target, name, self.carried(name, offsets, base, change)?);
                }
            }
        }
        Ok(())
    }

    fn carried(&mut self, name: &'static str, old: usize, base: Option<usize>, change: &Mat3) -> Result<usize, String> {
        let numbers = change.columns().map(Vec3::to_array);
        let job = (name, old, base, std::array::from_fn(|at| numbers[at / 3][at % 3].to_bits()));
        if let Some(&new) = self.written.get(&job) {
            return Ok(new);
        }
        let Numbers { values, width, .. } = self.file.accessors.any_numbers(Whole::Given(old), &[3, 4])?;
        self.file.accessors.buffers.allowance.keep(values.len(), 4)?;
        // A normal goes by the inverse transpose. The cofactors are that, but for a factor which is divided out below.
        let matrix = if name == "NORMAL" { change.cofactors() } else { *change };
        let mut values = values.to_vec();
        for vector in values.chunks_exact_mut(width) {
            transform(&matrix, vector);
        }
        match base {
            _ if name == "POSITION" => {}
            None => values.chunks_exact_mut(width).for_each(make_unit),
            // An offset shrinks as much as the unit vector that it is added to.
            Some(base) => {
                let base = self.file.accessors.any_numbers(Whole::Given(base), &[3, 4])?;
                for (offset, vertex) in values.chunks_exact_mut(width).zip(0..base.count()) {
                    let length = (matrix * Vec3::from(base.element::<3>(vertex).map(f64::from))).length();
                    transform(&(Mat3::IDENTITY * if length > 0.0 { length.recip() } else { 1.0 }), offset);
                }
            }
        }
        let new = self.file.add_floats(Some(old), width, &values);
        self.written.insert(job, new);
        Ok(new)
    }

    /// A node with instances keeps its rotation, so only their positions change.
    fn carry_instances(&mut self, node: usize, change: &Mat3) -> Result<(), String> {
        let attributes = format!("/nodes/{node}{INSTANCES}");
        let old = self.file.json.pointer(&attributes).and_then(|attributes| whole(&attributes["TRANSLATION"]));
        if *change != Mat3::IDENTITY
            && let Some(old) = old
        {
            let new = self.carried("POSITION", old, None, change)?;
            set_at(&mut self.file.json, &attributes, "TRANSLATION", new);
        }
        Ok(())
    }

    /// Glass has its thickness in the mesh's space.
    fn carry_thickness(self) -> Result<(), String> {
        for (material, sizes) in self.material_sizes {
            let volume = format!("/materials/{material}{VOLUME}");
            let thickness = self.file.json.pointer(&volume).and_then(|volume| volume["thicknessFactor"].as_f64());
            let Some(thickness) = thickness.filter(|&thickness| thickness > 0.0) else { continue };
            if sizes.iter().any(|size| (size / sizes[0] - 1.0).abs() > 1e-3) {
                return Err(tr!("apply-thickness", material = material));
            }
            set_at(&mut self.file.json, &volume, "thicknessFactor", thickness * sizes[0]);
        }
        Ok(())
    }
}

/// Changes the first three numbers.
fn transform(matrix: &Mat3, numbers: &mut [f32]) {
    let vector = *matrix * Vec3::new(numbers[0].into(), numbers[1].into(), numbers[2].into());
    for (number, new) in numbers.iter_mut().zip(vector.to_array()) {
        *number = new as f32;
    }
}
