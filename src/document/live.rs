//! A document that shows a running game. Its frames replace the scene, and its edits go to the game.

use super::{
    Action, Document, Notice, Origin,
    edit::Editor,
    history::{Change, History},
};
use crate::{
    diagnose::{Reported, has_shear},
    game::{Address, Attachment, Control, HARMLESS_DRIFT, Silence, Transform},
    scene::{Local, Node, NodeId, Parts, Rotation, Scene},
    tr,
};

/// A rotation that is only spelled another way differs by no more than this, in degrees.
const SAME_ROTATION: f64 = 1e-6;

impl Document {
    /// Nothing is sent before the first [`Self::follow_game`]. `wake` is called whenever another is needed.
    pub fn attach(address: Address, wake: fn()) -> Self {
        let origin = Origin::Game(address.short());
        Self { game: Some(Attachment::new(address, wake).into()), ..Self::new(Scene::default(), origin) }
    }

    pub fn game(&self) -> Option<&Attachment> {
        self.game.as_deref()
    }

    /// Shows whatever the game has sent, and asks for more. It never waits.
    pub fn follow_game(&mut self) -> Option<Notice> {
        let selected = self.selected();
        let game = self.game.as_mut()?;
        let lineage = selected.into_iter().flat_map(|index| self.scene.lineage(index));
        game.advance(lineage.map(|index| self.scene.node(index).id));
        let refusal = game.take_refusal();
        self.show_fresh_frame();
        refusal.map(Notice::Refusal)
    }

    /// Waits for the game's first frame.
    #[cfg(not(target_arch = "wasm32"))]
    pub(crate) fn wait_for_game(&mut self) -> Result<(), Silence> {
        if let Some(game) = &mut self.game {
            game.wait_for_frame()?;
        }
        self.show_fresh_frame();
        Ok(())
    }

    fn show_fresh_frame(&mut self) {
        let Some(game) = &mut self.game else { return };
        let Some(reported) = game.take_fresh() else { return };
        let is_first = self.reported.is_none();
        // An id that the game's recording has let go may soon stand for another entity.
        self.selection.take_if(|node| !game.knows(*node));
        self.hidden.retain(|&node| game.knows(node));
        self.take_scene_of(&reported);
        self.reported = Some(reported);
        if is_first {
            self.selection = self.scene.nodes().first().map(|node| node.id);
        }
        self.count_as_opened();
    }

    /// A tree that keeps its shape keeps its stamp too, and so do the rows and whatever else follows that.
    fn take_scene_of(&mut self, reported: &Reported) {
        let fresh = reported.scene();
        let mut locals = Vec::with_capacity(fresh.len());
        for node in fresh.nodes() {
            locals.push(match self.scene.index_of(node.id).map(|index| self.scene.node(index).local) {
                Some(shown) if self.game().is_some_and(|game| game.is_being_moved(node.id)) => shown,
                Some(shown) => in_form_of(&shown, node.local),
                None => node.local,
            });
        }
        let is_same =
            |(a, b): (&Node, &Node)| a.id == b.id && a.parent == b.parent && a.name == b.name && a.key == b.key;
        if self.scene.len() != fresh.len() || !self.scene.nodes().iter().zip(fresh.nodes()).all(is_same) {
            self.scene = fresh.clone();
        }
        for (index, local) in locals.into_iter().enumerate() {
            if self.scene.node(index).local != local {
                self.scene.set_local(index, local);
            }
        }
    }

    /// What the game holds is not work of ours, so nobody is asked to save it.
    fn count_as_opened(&mut self) {
        self.history = History::afresh();
        self.saved_state = self.history.state();
        self.opened.state = self.history.state();
        self.opened.scene.catch_up(&self.scene);
    }

    /// [`Self::apply`], while a game is attached.
    pub(super) fn apply_to_game(&mut self, action: Action) -> Option<Notice> {
        let game = self.game.as_mut()?;
        let outcome = match action {
            Action::Select(_) | Action::SetVisibility(_) | Action::Animate(_) => return self.carry_out(action),
            Action::Game(Control::Detach) => {
                self.game = None;
                Ok(())
            }
            Action::Game(control) => {
                game.control(control);
                self.show_fresh_frame();
                Ok(())
            }
            Action::EndGesture => {
                game.end_gesture();
                Ok(())
            }
            Action::Undo if game.edits().can_undo() => self.step_game(true),
            Action::Redo if game.edits().can_redo() => self.step_game(false),
            Action::Undo | Action::Redo => Ok(()),
            Action::Reset => self.reset_game(),
            Action::SetLocal(..) | Action::SetTyped(..) | Action::Turn { .. } | Action::Repair(_) => {
                self.move_in_game(action)
            }
            _ => Err(tr!("game-refusal-only-transforms")),
        };
        outcome.err().map(Notice::Refusal)
    }

    fn reset_game(&mut self) -> Result<(), String> {
        while self.can_undo() {
            self.step_game(true)?;
        }
        Ok(())
    }

    fn step_game(&mut self, is_undo: bool) -> Result<(), String> {
        let Some(game) = &mut self.game else { return Ok(()) };
        for (node, local) in game.take_step(is_undo)? {
            if let Some(index) = self.scene.index_of(node) {
                self.scene.set_local(index, in_form_of(&self.scene.node(index).local, local));
                self.selection = Some(node);
            }
        }
        self.count_as_opened();
        Ok(())
    }

    /// The edit is made in the scene first, and taken back if the game is not to have it.
    fn move_in_game(&mut self, action: Action) -> Result<(), String> {
        let Some(game) = &mut self.game else { return Ok(()) };
        let is_gesture = action.gesture().is_some();
        let mut editor = Editor::new(&mut self.scene, &self.playback, self.selection);
        editor.apply(action)?;
        let (undoing, _) = editor.finish();

        let mut moved: Vec<(NodeId, Local)> = Vec::new();
        for change in &undoing {
            if let Change::Local(index, before) = change {
                let node = self.scene.node(*index);
                if !is_same_pose(before, &node.local) {
                    moved.push((node.id, node.local));
                }
            }
        }
        let outcome = if moved.is_empty() {
            Ok(())
        } else if moved
            .iter()
            .any(|(_, local)| matches!(local, Local::Matrix(matrix) if has_shear(&matrix.linear, 0.0)))
        {
            Err(tr!("game-refusal-shear"))
        } else {
            game.write(&moved, is_gesture)
        };
        if outcome.is_err() {
            for change in undoing.into_iter().rev() {
                change.apply(&mut self.scene);
            }
        }
        self.count_as_opened();
        outcome
    }
}

/// Whether an edit only chose another form for the rotation, which the game need not hear of.
fn is_same_pose(before: &Local, after: &Local) -> bool {
    let is_normalised = has_odd_length(before) && !has_odd_length(after);
    let [a, b] = [before, after].map(Transform::nearest_to);
    a.translation == b.translation
        && a.scale == b.scale
        && before.rotation().degrees_to(after.rotation()) <= SAME_ROTATION
        && !(is_normalised && matches!(after.to_parts().rotation, Rotation::Quaternion(_)))
}

fn has_odd_length(local: &Local) -> bool {
    matches!(local.to_parts().rotation, Rotation::Quaternion(q) if (q.length() - 1.0).abs() > HARMLESS_DRIFT)
}

/// The game's transform, with its rotation in the form that the user has chosen. Only a quaternion can show a wrong length.
fn in_form_of(shown: &Local, fresh: Local) -> Local {
    match shown {
        Local::Parts(Parts { rotation: form @ (Rotation::Euler(_) | Rotation::AxisAngle { .. }), .. })
            if !has_odd_length(&fresh) =>
        {
            Parts { rotation: form.follow(fresh.rotation()), ..fresh.to_parts() }.into()
        }
        _ => fresh,
    }
}
