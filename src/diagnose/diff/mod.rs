//! Where two scenes differ. Both are in Bevy's convention, whatever their files were in.
//!
//! A prefix on many names (`prefix`) and a change to every node (`whole`) are found and taken out first. Nodes are then
//! paired (`matching`) by their names, subtrees and poses (`side`), and each pair is compared (`report`, `contents`).
//! Between models, so are their `meshes`, `skins` and `clips`.

mod applied;
mod clips;
mod contents;
mod difference;
mod fbx;
mod matching;
mod meshes;
mod motion;
mod paired;
mod prefix;
mod report;
mod scope;
mod side;
mod skins;
mod tolerance;
mod weights;
mod whole;

pub use difference::{Difference, DifferenceKind};
pub(crate) use prefix::Names;

use super::scope::Content;
use crate::{math::Convention, scene::Scene, tr};
use clips::ClipOf;
use matching::Matching;
use paired::Paired;
use report::Report;
use scope::DiffScope;
use side::Side;
use tolerance::Tolerance;

/// One of the two files.
#[derive(Clone, Copy)]
pub struct Compared<'a> {
    pub scene: &'a Scene,
    /// Whether it is a model file. Only then does a scene without meshes mean that the file has none.
    pub is_model: bool,
}

impl Compared<'_> {
    fn tells_its_contents(&self) -> bool {
        let models = self.scene.models();
        self.is_model || (!models.is_empty() && models.iter().all(|model| !model.parts.is_empty()))
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Diff {
    pub differences: Vec<Difference>,
    pub scope: DiffScope,
    /// Each clip of the first file that the second has too, and that partner.
    pub clips: Vec<[ClipOf; 2]>,
}

/// The messages use the axes of `convention`. Meshes, skins and clips count only if both scenes have models.
pub fn diff(a: &Scene, b: &Scene, convention: Convention) -> Vec<Difference> {
    let [a, b] = [a, b].map(|scene| Compared { scene, is_model: false });
    diff_files(a, b, convention).differences
}

/// [`diff`], with what was examined.
pub fn diff_files(a: Compared, b: Compared, convention: Convention) -> Diff {
    let tolerance = Tolerance::of(a.scene);
    let names = Names::of(a.scene, b.scene);
    let first = Side::new(a.scene, &names.stems[0], tolerance, None);
    let is_only_applied = applied::is_only_applied(a.scene, b.scene, tolerance);
    let change = if is_only_applied { None } else { whole::find(&first, b.scene, &names.stems[1], tolerance) };
    let axes_and_unit = change.map(whole::WholeChange::axes_and_unit);
    let second = Side::new(b.scene, &names.stems[1], tolerance, axes_and_unit);
    let matching = Matching::of(&first, &second);

    let mut report = Report::new(&first, &second, &matching, tolerance, convention);
    if let Some(change) = change {
        report.whole_scene(change.cause(convention));
    }
    report.prefix(&names);
    if is_only_applied {
        report.differences.push(Difference::new(
            DifferenceKind::WholeScene,
            Some(0),
            Some(0),
            tr!("diff-only-applied"),
        ));
    } else {
        let settled_roots = report.roots();
        report.nodes(&settled_roots);
        report.lone_branches();
    }
    fbx::explain(&mut report.differences, [a.scene, b.scene], &matching);

    let has_contents = a.tells_its_contents() && b.tells_its_contents();
    let scope = DiffScope::of([a.scene, b.scene], matching.pairs().count(), has_contents);
    let mut diff = Diff { differences: Vec::new(), scope, clips: Vec::new() };
    if has_contents {
        diff.differences = contents::differences(a.scene, b.scene, &matching);
    }
    diff.differences.extend(report.differences);
    if has_contents {
        let paired = Paired::new([a.scene, b.scene], &matching, axes_and_unit, tolerance, convention);
        diff.differences.extend(meshes::differences(&paired));
        if diff.scope.looked_into.contains(&Content::Clips) {
            let (differences, clips) = clips::differences(&paired);
            diff.differences.extend(differences);
            diff.clips = clips;
        }
    }
    diff
}
