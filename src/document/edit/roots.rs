//! Multiplying a scene on the left, so that the change holds at rest and in every clip.

use super::{Change, Editor, Names, Outcome};
use crate::{
    formats::code::Nested,
    math::{Affine, SHEAR_NOISE},
    scene::{Local, Node, Scene, fbx::Inherit, reparent::premultiplied},
    tr,
};

/// A matrix that a file holds in `f32` has up to this much shear.
const STORED_SHEAR: f64 = 1e-6;

impl Editor<'_> {
    /// Transforms the roots that `is_chosen` picks by their index. A refusal leaves the scene as it was.
    pub(super) fn transform_roots(&mut self, change: Affine, is_chosen: impl Fn(&Scene, usize) -> bool) -> Outcome {
        Local::Matrix(change).check()?;
        for factor in factors_without_shear(change) {
            let mut roots = self.scene.roots();
            roots.retain(|&root| is_chosen(self.scene, root));
            if let Err(refusal) = self.multiply_roots(roots, factor) {
                while let Some(undoing) = self.undoing.pop() {
                    undoing.apply(self.scene);
                }
                return Err(refusal);
            }
        }
        Ok(None)
    }

    fn multiply_roots(&mut self, mut roots: Vec<usize>, change: Affine) -> Result<(), String> {
        // Bevy and three.js tell which side of a skin is its outside by its node's world matrix, and use that matrix
        // for nothing else. So a skin's node needs to hear of a mirror, and of no other change.
        if change.linear.determinant() >= 0.0 {
            roots.retain(|&root| !places_nothing(self.scene, root));
        }
        if roots.is_empty() || change == Affine::IDENTITY {
            return Ok(());
        }
        let products: Option<Vec<Local>> = roots.iter().map(|&root| self.product_for(root, change)).collect();
        let Some(products) = products else { return self.put_under_new_root(&roots, change) };
        for (root, product) in roots.into_iter().zip(products) {
            product.check()?;
            self.change(Change::Local(root, product));
        }
        Ok(())
    }

    /// `change · local`, if the root can hold that and no clip would overwrite it.
    fn product_for(&self, root: usize, change: Affine) -> Option<Local> {
        let node = self.scene.node(root);
        if node.is_skinned() || node.link.as_deref().is_some_and(|link| self.playback.may_move(link)) {
            return None;
        }
        // Under FBX's other inherit modes, a child does not simply follow its parent's scale.
        let inherits_otherwise =
            |below: &Node| below.chain.as_ref().is_some_and(|chain| chain.inherit != Inherit::Matrix);
        let branch = &self.scene.nodes()[self.scene.branch(root)];
        if branch.iter().any(|below| below.parent == Some(node.id) && inherits_otherwise(below)) {
            return None;
        }
        let product = premultiplied(change, &node.local);
        match (node.local, product) {
            (_, Local::Parts(_)) => Some(product),
            (Local::Matrix(_), Local::Matrix(matrix)) if matrix.linear.shear() <= STORED_SHEAR => Some(product),
            _ => None,
        }
    }

    fn put_under_new_root(&mut self, roots: &[usize], change: Affine) -> Result<(), String> {
        let scene = &*self.scene;
        let moved = roots.iter().flat_map(|&root| scene.branch(root));
        self.check_room(1, None, moved.map(|index| scene.depth(index) + 2).max().unwrap_or(1))?;
        let mut holder = Node::new(scene.next_id(), &Names::of(scene).free(&tr!("new-root")));
        holder.local = premultiplied(change, &Local::default());
        holder.local.check()?;

        let mut nodes = Vec::with_capacity(scene.len() + 1);
        let mut held = vec![holder];
        for root in scene.roots() {
            let branch = &scene.nodes()[scene.branch(root)];
            if roots.binary_search(&root).is_ok() {
                held.push(Node { parent: Some(held[0].id), ..branch[0].clone() });
                held.extend_from_slice(&branch[1..]);
            } else {
                nodes.extend_from_slice(branch);
            }
        }
        nodes.splice(roots[0]..roots[0], held);
        // Moving the roots one at a time would take a pass over the scene for each.
        let mut rebuilt = Scene::default();
        rebuilt.insert_branch(0, nodes);
        self.change(Change::Scene(rebuilt.into()));
        Ok(())
    }
}

/// Whether the node only wears a skin, which follows its joints and ignores the node's transform.
fn places_nothing(scene: &Scene, index: usize) -> bool {
    let node = scene.node(index);
    node.is_skinned() && !node.is_joint() && scene.branch(index).len() == 1
}

/// Transforms of the form `T·R·S` that make up `change`, in the order that they act. No engine's node holds shear.
fn factors_without_shear(change: Affine) -> Vec<Affine> {
    let shear = change.linear.shear();
    if shear < 1e-12 {
        return vec![change];
    }
    if shear <= SHEAR_NOISE {
        return vec![Local::Parts(Local::Matrix(change).to_parts()).to_matrix()];
    }
    let Nested { outer, inner } = Nested::of(&change);
    vec![inner.to_matrix().into(), Affine::from_trs(outer.translation, outer.rotation, outer.scale)]
}
