//! What Debug keeps.

use serde::{Deserialize, Serialize};

use super::{Debugger, Filter, Tool, diff::PrivateSecond, focus::KeptFocus, solve::KeptWanted, why::KeptWhy};
use crate::{
    document::Document,
    kept::{id_of, key_of},
    ui::{
        Keeping, Output,
        appearance::{Appearance, KeptAppearance},
        hierarchy::PrivateTree,
        view::Orbit,
    },
};

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct KeptDebug {
    tool: Tool,
    filter: Filter,
    camera: Option<Orbit>,
    focus: KeptFocus,
    /// The id of the node that Blame has muted.
    muted: Option<String>,
    wanted: Option<KeptWanted>,
    why: KeptWhy,
    /// The name of the example that Diff compares with.
    second_example: Option<String>,
    #[serde(skip_serializing_if = "KeptAppearance::is_default")]
    appearance: KeptAppearance,
}

#[derive(Serialize, Deserialize)]
pub struct PrivateDebug {
    tree: PrivateTree,
    /// With any folders that the pasted texts name.
    why: KeptWhy,
    second: Option<PrivateSecond>,
}

impl Keeping for Debugger {
    type Kept = KeptDebug;
    type Private = PrivateDebug;

    fn keep(&self, document: &Document) -> KeptDebug {
        let scene = document.scene();
        KeptDebug {
            tool: self.tool,
            filter: self.filter,
            camera: self.viewport.placed_orbit(self.shows_pasted_values()),
            focus: self.focus.keep(scene),
            muted: key_of(scene, self.blame.muted),
            wanted: self.solve.keep(scene),
            why: self.why.keep(),
            second_example: self.diff.example_name(),
            appearance: self.appearance.keep(scene),
        }
    }

    fn restore(&mut self, document: &Document, kept: KeptDebug) {
        let scene = document.scene();
        *self = Self { tool: kept.tool, filter: kept.filter, ..Self::default() };
        self.focus.restore(scene, kept.focus);
        self.blame.muted = id_of(scene, kept.muted.as_deref());
        self.solve.restore(scene, kept.wanted);
        self.why.restore(kept.why);
        self.appearance = Appearance::restored(scene, kept.appearance);
        self.diff.restore_example(kept.second_example.as_deref());
        if let Some(camera) = kept.camera {
            self.viewport.set_orbit(camera, self.shows_pasted_values());
        }
    }

    fn keep_private(&self, document: &Document) -> PrivateDebug {
        PrivateDebug {
            tree: self.tree.keep_private(document.scene()),
            why: self.why.keep_whole(),
            second: self.diff.keep_private(),
        }
    }

    fn restore_private(&mut self, document: &Document, private: PrivateDebug, output: &mut Output) {
        self.tree.restore_private(document, private.tree);
        self.why.restore(private.why);
        if let Some(second) = private.second {
            self.diff.restore_private(second, output);
        }
    }
}
