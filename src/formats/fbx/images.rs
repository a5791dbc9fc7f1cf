//! The files that a package's glTF refers to: its own buffer, and the images beside the FBX file.

use std::{ops::Range, path::Path};

use super::package::Package;
use crate::{
    formats::{ReadError, Siblings},
    tr,
};

pub struct Around<'a> {
    pub buffer: &'a [u8],
    pub siblings: &'a mut dyn Siblings,
}

impl Siblings for Around<'_> {
    fn read(&mut self, path: Option<&Path>, range: Option<Range<u64>>) -> Result<Vec<u8>, ReadError> {
        match (path, range) {
            (Some(path), Some(range)) if path == Path::new(Package::BUFFER) => {
                let bytes = self.buffer.get(range.start as usize..range.end as usize);
                Ok(bytes.ok_or_else(|| tr!("model-out-of-bounds"))?.to_vec())
            }
            (Some(path), None) => read_image(self.siblings, path),
            _ => Err(tr!("error-not-found").into()),
        }
    }

    fn report(&mut self, share: f64) -> bool {
        self.siblings.report(share)
    }
}

/// A path in an FBX file seldom survives the way from its author, so an image may also lie right beside the file.
pub fn read_image(siblings: &mut dyn Siblings, path: &Path) -> Result<Vec<u8>, ReadError> {
    siblings.read(Some(path), None).or_else(|error| match path.file_name().map(Path::new) {
        Some(name) if name != path => siblings.read(Some(name), None).map_err(|_| error),
        _ => Err(error),
    })
}
