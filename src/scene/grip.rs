//! What dragging a handle does to a node: a move, a turn or a stretch along the axes of a space.

use super::{
    Local, Parts, Scene,
    fbx::FbxChain,
    pipeline::{local_from_world, world_from_local},
    reparent::premultiplied,
    turn::{Space, parent_rotation},
};
use crate::math::{Affine, Axis, Convention, Mat3, Quat, Vec3};

/// A node as it was when a handle was grabbed. Each result is relative to that, so a drag gathers no error.
#[derive(Clone, Copy, Debug)]
pub struct Grip {
    start: Local,
    /// The points of the node's own space that it turns and scales about. Only an FBX chain has other than the origin.
    turning_point: Vec3,
    scaling_point: Vec3,
    space: Space,
    convention: Convention,
    world_from_parent: Affine,
    parent_from_world: Mat3,
    parent_rotation: Quat,
}

impl Grip {
    /// There is no grip under a parent with zero scale, since no motion of the node could follow the pointer.
    pub fn new(scene: &Scene, index: usize, space: Space, convention: Convention) -> Option<Self> {
        let chain = scene.node(index).chain.as_deref();
        Some(Self {
            turning_point: chain.map_or(Vec3::ZERO, FbxChain::turning_point),
            scaling_point: chain.map_or(Vec3::ZERO, |chain| chain.scaling_pivot),
            start: scene.node(index).local,
            space,
            convention,
            world_from_parent: world_from_local(scene, scene.parent(index)),
            parent_from_world: local_from_world(scene, scene.parent(index)).ok()?.linear,
            parent_rotation: parent_rotation(scene, index),
        })
    }

    /// The handle's axes in the parent's space.
    fn parent_from_handle(&self) -> Mat3 {
        let axes = match self.space {
            Space::Own => self.start.to_parts().unit_axes(),
            Space::Parent => Mat3::IDENTITY,
            Space::World => self.parent_from_world,
        };
        axes * self.convention.import().to_matrix()
    }

    /// Where the handle is in the world. Its axes carry the parent's scale and shear, as a motion along them does.
    pub fn world_from_handle(&self, is_scaling: bool) -> Affine {
        let translation =
            self.start.to_matrix().point(if is_scaling { self.scaling_point } else { self.turning_point });
        self.world_from_parent * Affine { linear: self.parent_from_handle(), translation }
    }

    pub fn convention(&self) -> Convention {
        self.convention
    }

    /// `offset` is along the handle's axes, in the convention's unit.
    pub fn moved(&self, offset: Vec3) -> Local {
        let offset = offset.map(|along| self.convention.import().length(along));
        self.start.with_position(self.start.position() + self.parent_from_handle() * offset)
    }

    /// The node's new local rotation.
    pub fn turned(&self, axis: Axis, degrees: f64) -> Quat {
        // An axis of the handle is the same vector in either space, but a mirror between them reverses the angle.
        let about = |axes: Mat3| Quat::from_axis_angle(axes[axis], degrees * axes.determinant().signum());
        match self.space {
            Space::World => Space::World.turned(
                self.parent_rotation,
                self.start.rotation(),
                about(self.convention.import().to_matrix()),
            ),
            _ => (about(self.parent_from_handle()) * self.start.rotation()).unit(),
        }
    }

    /// `turned` is the node with another rotation. It is moved so that it has turned about its pivot.
    pub fn about_pivot(&self, turned: Local) -> Local {
        turned.pinned_like(&self.start, self.turning_point)
    }

    /// `factors` are along the handle's axes. Stretching along axes that are not the node's own can shear it.
    pub fn stretched(&self, factors: Vec3) -> Local {
        let stretched = match (self.start, self.space) {
            (Local::Parts(parts), _) if self.space == Space::Own || factors == Vec3::splat(factors.x) => {
                Parts { scale: parts.scale.times(self.convention.import().scale(factors)), ..parts }.into()
            }
            _ => {
                let axes = self.parent_from_handle();
                let stretch = axes.scaled(factors) * axes.inverse().unwrap_or(Mat3::IDENTITY);
                premultiplied(stretch.into(), &self.start)
            }
        };
        stretched.pinned_like(&self.start, self.scaling_point)
    }
}
