//! Carrying out the repairs that findings offer.

use super::{Change, Editor, Outcome};
use crate::{diagnose::Mend, scene::NodeId};

impl Editor<'_> {
    /// A node only notes that it accepts a remedy. The document then links it to a repaired copy of its model.
    pub(super) fn repair(&mut self, mends: Vec<(NodeId, Mend)>) -> Outcome {
        for (node, mend) in mends {
            let Some(index) = self.scene.index_of(node) else { continue };
            match (mend, &self.scene.node(index).link) {
                (Mend::Local(local), _) => _ = self.set_local(index, local)?,
                (Mend::Model(remedy), Some(link)) if !link.remedies.contains(&remedy) => {
                    let mut remedies = link.remedies.clone();
                    remedies.push(remedy);
                    self.change(Change::Remedies(index, remedies));
                }
                (Mend::Model(_), _) => {}
            }
        }
        Ok(None)
    }
}
