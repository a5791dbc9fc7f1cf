//! Keeping the local transform of each node from an FBX file in step with its chain, and with its ancestors' scales.

use super::Scene;
use crate::scene::{
    Local,
    fbx::{FbxChain, Inherit, ScalesAbove},
};

impl Scene {
    /// A chain that is no more than `T·R·S` leaves an ordinary node.
    pub fn set_chain(&mut self, index: usize, mut chain: FbxChain) {
        chain.above = self.scales_above(index, chain.inherit);
        if chain.is_plain() {
            self.set_without_chain(index, chain.own.into());
        } else {
            self.has_chains = true;
            self.nodes[index].chain = Some(Box::new(chain));
            self.store_local(index, chain.local());
            self.hand_down_scale(index);
        }
    }

    pub fn set_without_chain(&mut self, index: usize, local: Local) {
        self.nodes[index].chain = None;
        self.store_local(index, local);
        self.hand_down_scale(index);
    }

    /// A node keeps its pivots, unless they cannot give `local`.
    pub(super) fn set_through_chain(&mut self, index: usize, local: Local) {
        match self.nodes[index].chain.as_ref().and_then(|chain| chain.holding(&local)) {
            Some(chain) => self.set_chain(index, chain),
            None => self.set_without_chain(index, local),
        }
    }

    pub(super) fn derive_from_chains(&mut self) {
        for index in 0..self.len() {
            if let Some(chain) = &self.nodes[index].chain {
                self.derive(index, self.scales_above(index, chain.inherit));
            }
        }
    }

    /// Goes down as far as inherit modes carry a change of the node's scale.
    fn hand_down_scale(&mut self, index: usize) {
        if !self.has_chains {
            return;
        }
        let mut below = index + 1;
        while below < self.branch(index).end {
            if let Some(chain) = &self.nodes[below].chain
                && let above = self.scales_above(below, chain.inherit)
                && above != chain.above
            {
                self.derive(below, above);
                below += 1;
            } else {
                below = self.branch(below).end;
            }
        }
    }

    fn derive(&mut self, index: usize, above: ScalesAbove) {
        let Some(chain) = &mut self.nodes[index].chain else { return };
        let is_stale = chain.above != above;
        chain.above = above;
        let local = chain.local();
        if is_stale || local != self.nodes[index].local {
            self.store_local(index, local);
        }
    }

    fn scales_above(&self, index: usize, inherit: Inherit) -> ScalesAbove {
        ScalesAbove::under(inherit, self.parent(index).map(|parent| &self.nodes[parent]))
    }
}
