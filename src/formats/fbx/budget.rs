//! What reading one FBX file may cost. A small file could wear one mesh a million times, or loop a curve for years.

use super::package::Fault;
use crate::formats::limits::{GEOMETRY_BYTES, GROWTH, UNPROVEN_BYTES};

pub struct Budget {
    bytes_left: u64,
}

impl Budget {
    /// The data exists twice for a while, so it gets half of the memory that a model may have.
    pub fn for_file(length: usize) -> Self {
        Self { bytes_left: (UNPROVEN_BYTES + GROWTH * length as u64).min(GEOMETRY_BYTES / 2) }
    }

    pub fn bytes_left(&self) -> u64 {
        self.bytes_left
    }

    pub fn spend(&mut self, count: usize, bytes_each: usize) -> Result<(), Fault> {
        let cost = (count as u64).saturating_mul(bytes_each as u64);
        self.bytes_left = self.bytes_left.checked_sub(cost).ok_or(Fault::TooLarge)?;
        Ok(())
    }
}
