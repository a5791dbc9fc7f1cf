//! The GPU's copies of shared data, each kept for as long as its original lives.

use std::{
    collections::HashMap,
    hash::Hash,
    sync::{Arc, Weak},
};

pub struct Copies<Original, Variant, Made>(HashMap<(usize, Variant), (Weak<Original>, Made)>);

impl<Original, Variant, Made> Default for Copies<Original, Variant, Made> {
    fn default() -> Self {
        Self(HashMap::new())
    }
}

impl<Original, Variant: Eq + Hash, Made> Copies<Original, Variant, Made> {
    pub fn get(&mut self, original: &Arc<Original>, variant: Variant, make: impl FnOnce() -> Made) -> &Made {
        // The weak pointer keeps the address from being used again.
        let entry = self.0.entry((Arc::as_ptr(original).addr(), variant));
        &entry.or_insert_with(|| (Arc::downgrade(original), make())).1
    }

    pub fn drop_unused(&mut self) {
        self.0.retain(|_, (original, _)| original.strong_count() > 0);
    }
}
