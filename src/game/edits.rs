//! Undo and redo for a game. A step names entities, since the scene's own history counts on a tree that holds still.

use super::frame::{Entity, Transform};

#[derive(Clone)]
pub struct Move {
    pub entity: Entity,
    pub from: Transform,
    pub to: Transform,
}

#[derive(Default)]
pub struct Edits {
    undo: Vec<Vec<Move>>,
    redo: Vec<Vec<Move>>,
    /// The entity that is being dragged. Its moves are one step.
    gesture: Option<Entity>,
}

impl Edits {
    pub fn can_undo(&self) -> bool {
        !self.undo.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.redo.is_empty()
    }

    pub fn held(&self) -> Option<Entity> {
        self.gesture
    }

    pub fn end_gesture(&mut self) {
        self.gesture = None;
    }

    pub fn record(&mut self, moves: Vec<Move>, is_gesture: bool) {
        let gesture = if is_gesture { moves.first().map(|first| first.entity) } else { None };
        match self.undo.last_mut() {
            Some(step) if gesture.is_some() && gesture == self.gesture => step[0].to = moves[0].to,
            _ => self.undo.push(moves),
        }
        self.gesture = gesture;
        self.redo.clear();
    }

    /// Gives the writes that undo the last step.
    pub fn undo(&mut self) -> Vec<(Entity, Transform)> {
        self.end_gesture();
        let Some(step) = self.undo.pop() else { return Vec::new() };
        let writes = step.iter().rev().map(|moved| (moved.entity, moved.from)).collect();
        self.redo.push(step);
        writes
    }

    pub fn redo(&mut self) -> Vec<(Entity, Transform)> {
        self.end_gesture();
        let Some(step) = self.redo.pop() else { return Vec::new() };
        let writes = step.iter().map(|moved| (moved.entity, moved.to)).collect();
        self.undo.push(step);
        writes
    }
}
