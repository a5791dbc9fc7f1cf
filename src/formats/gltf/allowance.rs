//! What reading one model may cost. Each cost is charged before it is spent, since a file's counts may be false.

use std::{collections::HashMap, path::PathBuf};

use crate::{
    formats::limits::{GEOMETRY_BYTES, GROWTH, TEXTURE_BYTES, UNPROVEN_BYTES},
    tr,
};

#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Store {
    BinaryChunk,
    DataUri(usize),
    File(PathBuf),
}

#[derive(Default)]
pub struct Allowance {
    /// How far each store has been seen to reach, and the sum of that.
    lengths: HashMap<Store, u64>,
    proven: u64,
    /// Bytes that have been read, gone through or kept.
    work: u64,
    geometry: u64,
    textures: u64,
}

fn product(count: usize, bytes_each: usize) -> u64 {
    (count as u64).saturating_mul(bytes_each as u64)
}

impl Allowance {
    pub fn is_proven(&self, store: &Store, length: u64) -> bool {
        self.lengths.get(store).copied().unwrap_or(0) >= length
    }

    /// The store really holds this many bytes.
    pub fn prove(&mut self, store: Store, length: u64) {
        let known = self.lengths.entry(store).or_default();
        self.proven += length.saturating_sub(*known);
        *known = length.max(*known);
    }

    /// For bytes that are only passed through. A small file could name the same ones a million times.
    pub fn spend(&mut self, count: usize, bytes_each: usize) -> Result<(), String> {
        let work = self.work.saturating_add(product(count, bytes_each));
        if work > self.most_work() {
            return Err(overclaimed());
        }
        self.work = work;
        Ok(())
    }

    pub fn keep(&mut self, count: usize, bytes_each: usize) -> Result<(), String> {
        self.spend(count, bytes_each)?;
        let geometry = self.geometry + product(count, bytes_each);
        within(geometry, GEOMETRY_BYTES)?;
        self.geometry = geometry;
        Ok(())
    }

    fn most_work(&self) -> u64 {
        UNPROVEN_BYTES + GROWTH * self.proven
    }

    /// How much may still be kept, and what to say about more. It is for a decoder that finds out the size as it goes.
    pub fn room(&self) -> (u64, String) {
        let for_work = self.most_work() - self.work;
        let for_geometry = GEOMETRY_BYTES - self.geometry;
        if for_work < for_geometry { (for_work, overclaimed()) } else { (for_geometry, too_large(GEOMETRY_BYTES)) }
    }

    /// A plain colour packs to almost nothing, so textures need no proof. Once one is refused, all later ones are.
    pub fn keep_texture(&mut self, bytes: usize) -> Result<(), String> {
        self.textures += bytes as u64;
        within(self.textures, TEXTURE_BYTES)
    }
}

pub fn within(bytes: u64, most: u64) -> Result<(), String> {
    if bytes <= most { Ok(()) } else { Err(too_large(most)) }
}

fn too_large(most: u64) -> String {
    tr!("model-too-large", megabytes = most >> 20)
}

fn overclaimed() -> String {
    tr!("model-overclaimed", megabytes = UNPROVEN_BYTES >> 20, times = GROWTH)
}
