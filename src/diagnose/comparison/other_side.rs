//! Where the second result comes from.

use crate::math::Affine;

/// Anything that has worked out a scene's world matrices by itself, at least as precisely as `f32` does. It is never
/// shown ours. Another program's report is not one, since its rounding is unknown and it cannot follow an edit.
pub trait OtherSide: Sync {
    /// Its world matrix for the node with this index, in Bevy's axes.
    fn world(&self, index: usize) -> Affine;

    /// Whether it can be given a local matrix with shear. If it cannot, a gap at such a node is no fault.
    fn holds_shear(&self) -> bool;
}
