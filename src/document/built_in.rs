//! The models that ship with the app.

use std::path::Path;

/// Such a path is never resolved or looked for on a disk, because it starts as one on another machine does.
const MODELS: [(&str, &[u8]); 1] =
    [("//examples/broken-robot.glb", include_bytes!("../../assets/models/broken-robot.glb"))];

pub fn built_in(path: &Path) -> Option<&'static [u8]> {
    MODELS.into_iter().find(|(name, _)| path.as_os_str() == *name).map(|(_, bytes)| bytes)
}

pub fn is_built_in(path: &Path) -> bool {
    built_in(path).is_some()
}
