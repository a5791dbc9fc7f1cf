//! The factors that the strip shows for one node.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use crate::{
    diagnose::{Mistake, products_down_to},
    math::{Affine, Convention, Euler, SHEAR_NOISE, Vec3},
    scene::{
        Factor, Local, Product, Rotation,
        fbx::{FbxChain, Role},
        pipeline,
    },
    ui::Shown,
};

/// Further ancestors stay folded in one card.
const MOST_ANCESTORS: usize = 16;

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Unfolded {
    pub rotation: bool,
    pub parent: bool,
    /// Whether an FBX chain is shown as the one `T·R·S` that it comes to.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub is_baked: bool,
}

pub struct NodeFactor {
    pub factor: Factor,
    /// The node that it belongs to.
    pub node: usize,
    /// Fails with the node that flattens space.
    pub inverse: Result<Affine, usize>,
    /// For a factor that only an FBX chain has.
    pub role: Option<Role>,
}

pub struct Chain {
    /// From left to right, for column vectors.
    pub factors: Vec<NodeFactor>,
    /// Whether the node has an FBX chain, which is folded.
    pub is_baked: bool,
    node: usize,
    /// An FBX node in centimetres would be far out of view until its parent's step.
    plays_in_file_unit: bool,
}

impl Chain {
    pub fn new(shown: Shown, index: usize, unfolded: Unfolded) -> Self {
        let scene = shown.document.posed();
        let products = products_down_to(scene, index, shown.mistake);
        // A broken pipeline makes its mistake on the node's one T·R·S.
        let fbx = if shown.mistake.is_none() { scene.node(index).chain.as_deref() } else { None };
        let is_from_fbx = scene.node(index).link.as_ref().is_some_and(|link| link.file.is_fbx);
        let mut chain = Self {
            factors: Vec::new(),
            is_baked: fbx.is_some() && unfolded.is_baked,
            node: index,
            plays_in_file_unit: is_from_fbx && shown.mistake.is_none(),
        };
        let Some(((_, own), above)) = products.split_last() else { return chain };
        let fbx = if chain.is_baked { None } else { fbx };
        for &factor in own.factors() {
            match (factor, above.last()) {
                (Factor::Parent(_), _) if unfolded.parent => chain.factors.extend(ancestor_factors(shown, above)),
                (Factor::Parent(matrix), Some(&(parent, _))) => {
                    chain.factors.push(parent_factor(shown, parent, matrix))
                }
                _ if fbx.is_some() => {}
                _ => chain.add(index, None, own_factors(factor, unfolded, shown.convention)),
            }
        }
        if let Some(fbx) = fbx {
            chain.add_fbx(index, fbx, unfolded, shown.convention);
        }
        chain
    }

    fn add(&mut self, node: usize, role: Option<Role>, factors: Vec<Factor>) {
        for factor in factors {
            self.factors.push(NodeFactor { factor, node, inverse: factor.inverse().ok_or(node), role });
        }
    }

    fn add_fbx(&mut self, node: usize, fbx: &FbxChain, unfolded: Unfolded, convention: Convention) {
        for term in fbx.terms().into_iter().chain(fbx.geometric_terms()) {
            if term.role.is_usual() {
                self.add(node, None, own_factors(term.factor, unfolded, convention));
            } else {
                self.add(node, Some(term.role), vec![term.factor]);
            }
        }
    }

    /// The product of the factors at the right end that move only the node's mesh, if there are any.
    pub fn geometric(&self) -> Option<Affine> {
        let geometric = self.factors.iter().filter(|entry| entry.is_geometric());
        geometric.map(|entry| entry.factor.to_matrix()).reduce(|left, right| left * right)
    }

    pub fn inverse(&self) -> Result<Affine, usize> {
        self.factors.iter().rev().map(|entry| entry.inverse).product()
    }

    /// How far things have come after the share `progress` of the factors have acted, from the right.
    pub fn part_way(&self, progress: f64) -> PartWay {
        let steps = progress * self.factors.len() as f64;
        let done = (steps as usize).min(self.factors.len() - 1);
        let acting = self.factors.len() - 1 - done;
        // Easing in and out gives each step a clear start and end.
        let share = steps - done as f64;
        let eased = share * share * (3.0 - 2.0 * share);
        let so_far = |place: usize, factor: Factor| match place.cmp(&acting) {
            Ordering::Less => Affine::IDENTITY,
            Ordering::Equal => factor.partly(eased),
            Ordering::Greater => factor.to_matrix(),
        };
        let mut product = Affine::IDENTITY;
        let mut ancestors = Affine::IDENTITY;
        let mut own = Affine::IDENTITY;
        let mut geometric = Affine::IDENTITY;
        // The even scale that has been taken out of the ancestors so far, to be there from the first step.
        let mut unit = 1.0;
        for (place, entry) in self.factors.iter().enumerate() {
            let matrix = so_far(place, entry.factor);
            product = product * matrix;
            if entry.is_geometric() {
                geometric = geometric * matrix;
            } else if entry.node == self.node || !self.plays_in_file_unit {
                own = own * matrix;
            } else {
                let whole = entry.factor.to_matrix();
                let size = whole.linear.column_lengths().largest().max(f64::MIN_POSITIVE);
                let unscaled = Affine { linear: whole.linear * size.recip(), translation: whole.translation * unit };
                ancestors = ancestors * so_far(place, Factor::Matrix(unscaled));
                unit *= size;
            }
        }
        let node = ancestors * Affine::from_scale(Vec3::splat(unit)) * own;
        // A model's vertices have had their geometric transform already, and go back to before it.
        let unbaking = self.geometric().and_then(|whole| whole.inverse());
        PartWay { acting, product, node, mesh: unbaking.map_or(node, |unbaking| node * geometric * unbaking) }
    }
}

pub struct PartWay {
    /// The place of the factor that is acting.
    pub acting: usize,
    pub product: Affine,
    /// Where the view shows the node's axes and children, and where its own mesh.
    pub node: Affine,
    pub mesh: Affine,
}

impl NodeFactor {
    fn is_geometric(&self) -> bool {
        self.role.is_some_and(Role::is_geometric)
    }
}

fn own_factors(factor: Factor, unfolded: Unfolded, convention: Convention) -> Vec<Factor> {
    match factor {
        Factor::Matrix(matrix) if matrix.linear.shear() <= SHEAR_NOISE => {
            let parts = Product::new(None, &Local::Matrix(matrix).to_parts().into());
            parts.factors().flat_map(|&part| own_factors(part, unfolded, convention)).collect()
        }
        Factor::Rotate(rotation) if unfolded.rotation => {
            let euler = match rotation {
                Rotation::Euler(euler) => euler,
                other => {
                    let q = convention.export().quat(other.to_quat());
                    convention.import().euler(&Euler::from_quat(q, convention.default_order()))
                }
            };
            euler.turns().map(|(axis, degrees)| Factor::Turn(axis, degrees)).to_vec()
        }
        _ => vec![factor],
    }
}

fn parent_factor(shown: Shown, parent: usize, matrix: Affine) -> NodeFactor {
    let inverse = match shown.mistake {
        None => pipeline::local_from_world(shown.document.posed(), Some(parent)),
        Some(_) => matrix.inverse().ok_or(parent),
    };
    NodeFactor { factor: Factor::Parent(matrix), node: parent, inverse, role: None }
}

/// The factors whose product is the parent's card. `above` runs from the root to the parent.
fn ancestor_factors(shown: Shown, above: &[(usize, Product)]) -> Vec<NodeFactor> {
    let (folded, listed) = above.split_at(above.len().saturating_sub(MOST_ANCESTORS));
    let mut factors = Vec::new();
    if let Some(&(node, _)) = folded.last()
        && let Some(&Factor::Parent(matrix)) = listed[0].1.factors().find(|factor| matches!(factor, Factor::Parent(_)))
    {
        factors.push(parent_factor(shown, node, matrix));
    }
    for (node, product) in listed {
        // Under lossy scale an ancestor's scale travels apart from its matrix.
        let local = product.without(|factor| match factor {
            Factor::Scale(_) => shown.mistake == Some(Mistake::LossyScale),
            other => matches!(other, Factor::Parent(_)),
        });
        factors.push(NodeFactor {
            factor: Factor::Matrix(local.to_matrix()),
            node: *node,
            inverse: local.inverse().ok_or(*node),
            role: None,
        });
    }
    if shown.mistake == Some(Mistake::ParentOrder) {
        factors.reverse();
    }
    factors
}
