//! Undo and redo. A step holds only what changed, never a copy of the scene.

use std::mem;

use crate::scene::{Local, Model, Node, NodeId, Scene, Stamp, anchors::RectTransform, asset::Remedy, fbx::FbxChain};

/// The smallest edits. Steps replay in strict order, so a node index means the same each time.
pub enum Change {
    Local(usize, Local),
    Rect(usize, Local, RectTransform),
    /// A local transform that replaces any FBX chain.
    Unchained(usize, Local),
    Chain(usize, Box<FbxChain>),
    Name {
        index: usize,
        name: String,
        key: String,
    },
    Model(usize, Option<Model>),
    Remedies(usize, Vec<Remedy>),
    Insert(usize, Vec<Node>),
    Remove(usize),
    Scene(Box<Scene>),
}

impl Change {
    /// Makes the change, and gives the one that undoes it.
    pub fn apply(self, scene: &mut Scene) -> Self {
        match self {
            Self::Local(index, local) => {
                let undoing = Self::restoring_pose(scene, index);
                scene.set_local(index, local);
                undoing
            }
            Self::Rect(index, local, rect) => {
                let undoing = Self::restoring_pose(scene, index);
                scene.set_rect(index, local, rect);
                undoing
            }
            Self::Unchained(index, local) => {
                let undoing = Self::restoring_pose(scene, index);
                scene.set_without_chain(index, local);
                undoing
            }
            Self::Chain(index, chain) => {
                let undoing = Self::pose_like(index, scene.node(index).local, scene.node(index).chain.clone());
                scene.set_chain(index, *chain);
                undoing
            }
            Self::Name { index, name, key } => {
                let node = scene.node(index);
                let undoing = Self::Name { index, name: node.name.clone(), key: node.key.clone() };
                scene.set_name(index, name, key);
                undoing
            }
            Self::Model(index, model) => {
                let undoing = Self::Model(index, scene.node(index).model);
                scene.set_model(index, model);
                undoing
            }
            Self::Remedies(index, remedies) => Self::Remedies(index, scene.replace_remedies(index, remedies)),
            Self::Insert(index, branch) => {
                scene.insert_branch(index, branch);
                Self::Remove(index)
            }
            Self::Remove(index) => Self::Insert(index, scene.remove_branch(index)),
            Self::Scene(other) => Self::Scene(Box::new(mem::replace(scene, *other))),
        }
    }

    /// The node whose own values this changes. A change of the tree has none.
    fn edited_index(&self) -> Option<usize> {
        match self {
            Self::Unchained(index, _) | Self::Chain(index, _) => Some(*index),
            Self::Local(index, _) | Self::Rect(index, ..) | Self::Name { index, .. } => Some(*index),
            Self::Model(index, _) | Self::Remedies(index, _) => Some(*index),
            Self::Insert(..) | Self::Remove(_) | Self::Scene(_) => None,
        }
    }

    fn is_idle(&self, scene: &Scene) -> bool {
        match self {
            Self::Local(index, local) => scene.node(*index).local == *local,
            Self::Rect(index, local, rect) => {
                let node = scene.node(*index);
                node.local == *local && node.rect.as_deref() == Some(rect)
            }
            Self::Chain(index, chain) => scene.node(*index).chain.as_ref() == Some(chain),
            _ => false,
        }
    }

    /// Gives a node exactly this transform and this chain, or none.
    pub fn pose_like(index: usize, local: Local, chain: Option<Box<FbxChain>>) -> Self {
        chain.map_or(Self::Unchained(index, local), |chain| Self::Chain(index, chain))
    }

    /// A rectangle or a chain gets its own values back, since deriving them from its position would round them.
    fn restoring_pose(scene: &Scene, index: usize) -> Self {
        let node = scene.node(index);
        if let Some(chain) = &node.chain {
            return Self::Chain(index, chain.clone());
        }
        node.rect.as_deref().map_or(Self::Local(index, node.local), |rect| Self::Rect(index, node.local, *rect))
    }
}

/// The way to another state of the document: its changes, applied from last to first.
struct Step {
    changes: Vec<Change>,
    selection: Option<NodeId>,
    state: Stamp,
}

impl Step {
    /// Goes to the step's state, selects what that changed, and gives the way back.
    fn take(self, scene: &mut Scene, selection: &mut Option<NodeId>, state: &mut Stamp) -> Self {
        let way_back: Vec<Change> = self.changes.into_iter().rev().map(|change| change.apply(scene)).collect();
        let selected = selection_after(&way_back, scene, self.selection);
        Self { changes: way_back, selection: mem::replace(selection, selected), state: mem::replace(state, self.state) }
    }
}

/// The node that shows what a step has changed. The `remembered` selection is preferred, if it shows that too.
fn selection_after(way_back: &[Change], scene: &Scene, remembered: Option<NodeId>) -> Option<NodeId> {
    let remembered_index = remembered.and_then(|id| scene.index_of(id));
    // Only the last change's index is sure to hold, since a change of the tree moves the nodes.
    match way_back.last() {
        None | Some(Change::Scene(_)) => remembered,
        // A branch has come back.
        Some(&Change::Remove(root)) => {
            let is_in_branch = remembered_index.is_some_and(|index| scene.branch(root).contains(&index));
            if is_in_branch { remembered } else { Some(scene.node(root).id) }
        }
        // A branch has gone, so a sibling or its parent shows where it was.
        Some(Change::Insert(_, branch)) => {
            let parent = branch.first().and_then(|root| root.parent);
            let is_sibling = remembered_index.is_some_and(|index| scene.node(index).parent == parent);
            if is_sibling { remembered } else { parent.or(remembered) }
        }
        Some(last) => {
            let mut edited = way_back.iter().filter_map(Change::edited_index);
            let shown = edited.find(|&index| Some(index) == remembered_index).or(last.edited_index());
            shown.map(|index| scene.node(index).id)
        }
    }
}

#[derive(Default)]
pub struct History {
    undo: Vec<Step>,
    redo: Vec<Step>,
    state: Stamp,
    gesture: Option<NodeId>,
}

impl History {
    /// No steps, and a content that no earlier stamp stands for.
    pub fn afresh() -> Self {
        Self { state: Stamp::fresh(), ..Self::default() }
    }

    /// A stamp for the scene's present content. Undoing back to an earlier content gives its stamp again.
    pub fn state(&self) -> Stamp {
        self.state
    }

    pub fn can_undo(&self) -> bool {
        !self.undo.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.redo.is_empty()
    }

    pub fn is_mid_gesture(&self) -> bool {
        self.gesture.is_some()
    }

    /// The node's transform before the gesture that is changing it.
    pub fn pose_before_gesture(&self, node: NodeId) -> Option<Local> {
        if self.gesture != Some(node) {
            return None;
        }
        match self.undo.last()?.changes.first()? {
            Change::Local(_, local) => Some(*local),
            Change::Chain(_, chain) => Some(chain.own.into()),
            _ => None,
        }
    }

    pub fn end_gesture(&mut self) {
        self.gesture = None;
    }

    /// Notes an edit that has been made and led to `state`. `selection` is the one from before it.
    pub fn record(&mut self, undoing: Vec<Change>, selection: Option<NodeId>, gesture: Option<NodeId>, state: Stamp) {
        // Within a gesture, the first edit's undoing already restores the pose.
        if gesture.is_none() || gesture != self.gesture {
            self.undo.push(Step { changes: undoing, selection, state: self.state });
        }
        self.gesture = gesture;
        self.state = state;
        self.redo.clear();
    }

    /// A drag that was cancelled, or that came back to where it began, leaves no step.
    pub fn forget_idle_gesture(&mut self, scene: &Scene) {
        let is_idle =
            |step: &mut Step| self.gesture.is_some() && step.changes.iter().all(|change| change.is_idle(scene));
        if let Some(step) = self.undo.pop_if(is_idle) {
            self.state = step.state;
        }
    }

    pub fn undo(&mut self, scene: &mut Scene, selection: &mut Option<NodeId>) {
        self.end_gesture();
        if let Some(step) = self.undo.pop() {
            self.redo.push(step.take(scene, selection, &mut self.state));
        }
    }

    pub fn redo(&mut self, scene: &mut Scene, selection: &mut Option<NodeId>) {
        self.end_gesture();
        if let Some(step) = self.redo.pop() {
            self.undo.push(step.take(scene, selection, &mut self.state));
        }
    }
}
