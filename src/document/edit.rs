//! Turning an action into the changes that it stands for.

mod models;
mod repairs;
mod roots;

use super::{Action, Notice, Playback, history::Change, names::Names};
use crate::{
    diagnose::{Mistake, exposing_pose},
    formats::ReadError,
    math::{Vec2, Vec3},
    scene::{
        Local, MOST_LEVELS, MOST_NODES, Model, Node, NodeId, Scene, TreeError,
        anchors::{AnchoredRect, DEFAULT_SCREEN, RectTransform},
        fbx::FbxChain,
        reparent::{self, Keep},
        turn,
        whole_model::WholeModel,
    },
    tr,
};

/// An edit ends with an optional notice, or is refused with a reason before it has changed anything.
type Outcome = Result<Option<Notice>, String>;

pub struct Editor<'a> {
    scene: &'a mut Scene,
    playback: &'a Playback,
    selection: Option<NodeId>,
    undoing: Vec<Change>,
}

impl<'a> Editor<'a> {
    pub fn new(scene: &'a mut Scene, playback: &'a Playback, selection: Option<NodeId>) -> Self {
        Self { scene, playback, selection, undoing: Vec::new() }
    }

    /// The changes that undo the edit, and the selection after it.
    pub fn finish(self) -> (Vec<Change>, Option<NodeId>) {
        (self.undoing, self.selection)
    }

    pub fn apply(&mut self, action: Action) -> Outcome {
        self.apply_if_nodes_exist(action).unwrap_or(Ok(None))
    }

    fn apply_if_nodes_exist(&mut self, action: Action) -> Option<Outcome> {
        let find = |id: NodeId| self.scene.index_of(id);
        let find_optional = |id: Option<NodeId>| id.map_or(Some(None), |id| find(id).map(Some));
        Some(match action {
            Action::SetLocal(node, local) => self.set_local(find(node)?, local),
            Action::SetTyped(node, typed) => self.set_typed(find(node)?, typed),
            Action::SetRect(node, local, rect) => self.set_rect(find(node)?, local, rect),
            Action::SetRects(rectangles) => self.set_rects(rectangles),
            Action::Turn { node, space, turn } => {
                let index = find(node)?;
                let turned = turn::turned(self.scene, index, space, turn);
                let node = self.scene.node(index);
                let pivot = node.chain.as_deref().map_or(Vec3::ZERO, FbxChain::turning_point);
                self.set_local(index, turned.pinned_like(&node.local, pivot))
            }
            Action::Rename(node, name) => self.rename(find(node)?, name.trim()),
            Action::SetModel(node, model) => {
                let index = find(node).filter(|&index| self.scene.node(index).model != model)?;
                self.change(Change::Model(index, model));
                Ok(None)
            }
            Action::Add { parent } => match find_optional(parent)? {
                Some(parent) if self.scene.node(parent).rect.is_some() => self.add_rect(Some(parent)),
                parent => self.add(parent).map(|_| None),
            },
            Action::AddRect { parent } => self.add_rect(find_optional(parent)?),
            Action::AddModel { parent, model, scene } => self.add_model(find_optional(parent)?, model, &scene),
            Action::TransformRoots(change) => self.transform_roots(change, |_, _| true),
            Action::TransformModel(node, change) => {
                self.transform_model(WholeModel::around(self.scene, Some(find(node)?))?, change)
            }
            Action::Duplicate(node) => self.duplicate(find(node)?),
            Action::Delete(node) => self.delete(find(node)?),
            Action::Reparent { node, parent, before, keep } => {
                self.reparent(find(node)?, find_optional(parent)?, find_optional(before)?, keep)
            }
            Action::Expose(mistake) => self.expose(mistake),
            Action::SetVisibility(_) => return None,
            Action::Repair(mends) => self.repair(mends),
            Action::Select(_) | Action::EndGesture | Action::Undo | Action::Redo | Action::Reset => return None,
            Action::Snap(_) | Action::Animate(_) | Action::Game(_) => return None,
        })
    }

    fn change(&mut self, change: Change) {
        self.undoing.push(change.apply(self.scene));
    }

    fn set_local(&mut self, index: usize, local: Local) -> Outcome {
        local.check()?;
        if let Some(layout) = self.scene.layout(index) {
            return self.set_rect(index, local, layout.with_local_position(Vec2::from_xy(local.position())).rect);
        }
        let had_chain = self.scene.node(index).chain.is_some();
        if local != self.scene.node(index).local {
            self.change(Change::Local(index, local));
        }
        let node = self.scene.node(index);
        if had_chain && node.chain.is_none() {
            return Ok(Some(Notice::Note(tr!("fbx-chain-lost", node = node.label()))));
        }
        Ok(None)
    }

    fn set_typed(&mut self, index: usize, typed: Local) -> Outcome {
        let (Some(chain), Local::Parts(own)) = (self.scene.node(index).chain.as_deref(), typed) else {
            return self.set_local(index, typed);
        };
        typed.check()?;
        if own != chain.own {
            self.change(Change::Chain(index, Box::new(FbxChain { own, ..*chain })));
        }
        Ok(None)
    }

    fn set_rect(&mut self, index: usize, local: Local, rect: RectTransform) -> Outcome {
        local.check().and(check_valid_rect(&rect))?;
        let Some(before) = self.scene.placement(index) else { return Ok(None) };
        let local = local.with_position(Vec3 { z: local.position().z, ..before.local.position() });
        if local != before.local || rect != before.layout.rect {
            self.change(Change::Rect(index, local, rect));
        }
        Ok(None)
    }

    /// One rectangle that is refused stops them all.
    fn set_rects(&mut self, rectangles: Vec<(NodeId, Local, RectTransform)>) -> Outcome {
        for (_, local, rect) in &rectangles {
            local.check().and(check_valid_rect(rect))?;
        }
        for (node, local, rect) in rectangles {
            if let Some(index) = self.scene.index_of(node) {
                self.set_rect(index, local, rect)?;
            }
        }
        Ok(None)
    }

    fn rename(&mut self, index: usize, name: &str) -> Outcome {
        let node = self.scene.node(index);
        if !name.is_empty() && name != node.name {
            // An id that is the same as the name changes with it, unless another node has that id.
            let follows = node.key == node.name && self.scene.index_of_key(name).is_none();
            let key = if follows { name } else { &node.key }.to_owned();
            self.change(Change::Name { index, name: name.to_owned(), key });
        }
        Ok(None)
    }

    fn add(&mut self, parent: Option<usize>) -> Result<usize, String> {
        self.check_room(1, parent, 1)?;
        let mut node = Node::new(self.scene.next_id(), &Names::of(self.scene).free(&tr!("new-node")));
        node.model = Some(Model::Flag);
        node.parent = parent.map(|parent| self.scene.node(parent).id);
        // Beside its parent and its siblings, so that it can be seen.
        let siblings = self.scene.nodes().iter().filter(|other| other.parent == node.parent).count();
        let offset = siblings + usize::from(parent.is_some());
        node.local = node.local.with_position(Vec3::X * offset.min(8) as f64);
        Ok(self.append(parent, node))
    }

    /// A third of its parent's size, or a whole screen if that has none.
    fn add_rect(&mut self, parent: Option<usize>) -> Outcome {
        self.check_room(1, parent, 1)?;
        let (name, size_delta) = match self.scene.area(parent).size {
            Vec2::ZERO => (tr!("new-canvas"), DEFAULT_SCREEN),
            size => (
                tr!("new-rectangle"),
                size.map(|side| if side.abs() > 6.0 { (side / 3.0).round() } else { side / 4.0 }),
            ),
        };
        let mut node = Node::new(self.scene.next_id(), &Names::of(self.scene).free(&name));
        node.parent = parent.map(|parent| self.scene.node(parent).id);
        node.rect = Some(Box::new(RectTransform { size_delta, ..RectTransform::default() }));
        self.append(parent, node);
        Ok(None)
    }

    fn append(&mut self, parent: Option<usize>, node: Node) -> usize {
        let index = self.end_of(parent);
        self.selection = Some(node.id);
        self.change(Change::Insert(index, vec![node]));
        index
    }

    fn duplicate(&mut self, index: usize) -> Outcome {
        let range = self.scene.branch(index);
        self.check_room(range.len(), None, 1)?;
        let mut names = Names::of(self.scene);
        let copy_of = |original: usize| NodeId(self.scene.next_id().0 + (original - index) as u32);
        let mut copies = self.scene.nodes()[range.clone()].to_vec();
        for (original, copy) in range.clone().zip(&mut copies) {
            copy.id = copy_of(original);
            copy.key = names.free(&copy.label());
            if original == index {
                copy.name = copy.key.clone();
            } else {
                copy.parent = self.scene.parent(original).map(copy_of);
            }
        }
        self.separate_copies(index, &mut copies);
        self.selection = Some(copies[0].id);
        self.change(Change::Insert(range.end, copies));
        Ok(None)
    }

    fn delete(&mut self, index: usize) -> Outcome {
        let selected = self.selection.and_then(|id| self.scene.index_of(id));
        if selected.is_some_and(|selected| self.scene.branch(index).contains(&selected)) {
            self.selection = self.scene.node(index).parent;
        }
        self.change(Change::Remove(index));
        Ok(None)
    }

    fn reparent(&mut self, index: usize, parent: Option<usize>, before: Option<usize>, keep: Keep) -> Outcome {
        let scene = &*self.scene;
        let range = scene.branch(index);
        if parent.is_some_and(|parent| range.contains(&parent)) {
            return Err(tr!("refusal-own-ancestor", node = scene.node(index).label()));
        }
        let levels = range.clone().map(|below| scene.depth(below) - scene.depth(index) + 1).max().unwrap_or(1);
        self.check_room(0, parent, levels)?;
        let place = before.filter(|&sibling| scene.parent(sibling) == parent).unwrap_or(self.end_of(parent));
        let place = if place >= range.end { place - range.len() } else { place };
        let stays_with_parent = parent == scene.parent(index);
        if stays_with_parent && place == index {
            return Ok(None);
        }

        let mut branch = scene.nodes()[range].to_vec();
        let node = &mut branch[0];
        node.parent = parent.map(|parent| scene.node(parent).id);
        let mut notice = None;
        if keep == Keep::World && !stays_with_parent {
            let flat = |flat: usize| tr!("refusal-flat-parent", node = scene.node(flat).label());
            let local = reparent::keeping_world_pose(scene, index, parent).map_err(flat)?;
            local.check()?;
            if let (Local::Parts(_), Local::Matrix(_)) = (node.local, local) {
                notice = Some(Notice::Note(tr!("note-became-matrix", node = node.label())));
            }
            node.local = local;
            if let Some(before) = scene.layout(index) {
                let moved = AnchoredRect { parent: scene.area(parent), ..before }.with_size(before.size());
                let rect = moved.with_local_position(Vec2::from_xy(local.position())).rect;
                check_valid_rect(&rect)?;
                node.rect = Some(Box::new(rect));
            }
        }
        self.selection = Some(node.id);
        let mut chained = Vec::new();
        if keep == Keep::World {
            chained.extend(
                (place..).zip(&branch).filter(|(_, node)| node.chain.is_some()).map(|(at, node)| (at, node.local)),
            );
        }
        self.change(Change::Remove(index));
        self.change(Change::Insert(place, branch));
        // The scene derives these from their FBX chains, which must be solved for the new ancestors.
        for (index, local) in chained {
            notice = self.set_local(index, local)?.or(notice);
        }
        Ok(notice)
    }

    fn expose(&mut self, mistake: Mistake) -> Outcome {
        let selected = self.selection.and_then(|id| self.scene.index_of(id));
        let has_parent = |index: &usize| self.scene.parent(*index).is_some();
        let child = match selected.into_iter().chain(0..self.scene.len()).find(has_parent) {
            Some(child) => child,
            None if self.scene.is_empty() => self.add(None).and_then(|root| self.add(Some(root)))?,
            None => self.add(selected.or(Some(0)))?,
        };
        for (index, local) in exposing_pose(mistake, self.scene, child).into_iter().filter(|(_, l)| l.is_valid()) {
            self.change(Change::Local(index, local));
        }
        self.selection = Some(self.scene.node(child).id);
        Ok(None)
    }

    /// Where a new last child goes.
    fn end_of(&self, parent: Option<usize>) -> usize {
        parent.map_or(self.scene.len(), |parent| self.scene.branch(parent).end)
    }

    /// Keeps the scene within the limits that it could be opened under again.
    fn check_room(&self, added: usize, parent: Option<usize>, levels: usize) -> Result<(), String> {
        if self.scene.len() + added > MOST_NODES {
            Err(ReadError::from(TreeError::TooManyNodes).cause)
        } else if parent.map_or(0, |parent| self.scene.depth(parent) + 1) + levels > MOST_LEVELS {
            Err(ReadError::from(TreeError::TooDeep).cause)
        } else {
            Ok(())
        }
    }
}

fn check_valid_rect(rect: &RectTransform) -> Result<(), String> {
    if rect.is_valid() { Ok(()) } else { Err(tr!("refusal-invalid")) }
}
