//! How seven tools write the same picture down.

use std::array;

use super::{Affine, Axis, Euler, EulerOrder, Mat3, Quat, Vec3};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Convention {
    #[default]
    Bevy,
    Gltf,
    Three,
    Godot,
    Unity,
    Direct3d,
    Blender,
}

impl Convention {
    pub const ALL: [Self; 7] =
        [Self::Bevy, Self::Gltf, Self::Three, Self::Godot, Self::Unity, Self::Direct3d, Self::Blender];

    /// The name in files and on the command line.
    pub fn name(self) -> &'static str {
        ["bevy", "gltf", "three", "godot", "unity", "direct3d", "blender"][self as usize]
    }

    /// The tool's own name.
    pub fn title(self) -> &'static str {
        ["Bevy", "glTF", "three.js", "Godot", "Unity", "Direct3D", "Blender"][self as usize]
    }

    pub fn from_name(name: &str) -> Option<Self> {
        let is_named = |spelling: &str| spelling.eq_ignore_ascii_case(name.trim());
        Self::ALL.into_iter().find(|convention| is_named(convention.name()) || is_named(convention.title()))
    }

    pub fn is_left_handed(self) -> bool {
        matches!(self, Self::Unity | Self::Direct3d)
    }

    pub fn up(self) -> Axis {
        if self == Self::Blender { Axis::Z } else { Axis::Y }
    }

    /// Whether vectors are rows, which transposes every printed matrix and reverses every product.
    pub fn has_row_vectors(self) -> bool {
        self == Self::Direct3d
    }

    /// Writes a product of column-vector matrices the way round that this convention multiplies them.
    pub fn product<T: AsRef<str>>(self, left_to_right: impl IntoIterator<Item = T>) -> String {
        let mut factors: Vec<String> = left_to_right.into_iter().map(|factor| factor.as_ref().to_owned()).collect();
        if self.has_row_vectors() {
            factors.reverse();
        }
        factors.join("·")
    }

    /// An order as a product, such as `Ry·Rx·Rz`.
    pub fn order_product(self, order: EulerOrder) -> String {
        self.product(order.axes().map(|axis| format!("R{}", axis.small_letter())))
    }

    pub fn default_order(self) -> EulerOrder {
        match self {
            Self::Three => EulerOrder::XYZ,
            Self::Blender => EulerOrder::ZYX,
            _ => EulerOrder::YXZ,
        }
    }

    /// Whether an order's name lists the turns as they are applied, which is the product backwards.
    pub fn names_order_applied(self) -> bool {
        matches!(self, Self::Unity | Self::Direct3d | Self::Blender)
    }

    pub fn order_name(self, order: EulerOrder) -> String {
        if self.names_order_applied() { order.reversed() } else { order }.letters()
    }

    pub fn order_from_name(self, name: &str) -> Option<EulerOrder> {
        EulerOrder::ALL.into_iter().find(|&order| self.order_name(order).eq_ignore_ascii_case(name.trim()))
    }

    /// The factor that each of three listed angles belongs to. Angles are listed as x, y, z, or by the
    /// letters of the order's name where it repeats an axis.
    pub fn listed_slots(self, order: EulerOrder) -> [usize; 3] {
        match (order.repeats_an_axis(), self.names_order_applied()) {
            (true, true) => [2, 1, 0],
            (true, false) => [0, 1, 2],
            (false, _) => Axis::ALL.map(|axis| order.axes().iter().take_while(|&&other| other != axis).count()),
        }
    }

    pub fn list_angles(self, euler: &Euler) -> [f64; 3] {
        self.listed_slots(euler.order).map(|slot| euler.degrees[slot])
    }

    pub fn euler_from_list(self, order: EulerOrder, listed: [f64; 3]) -> Euler {
        let mut euler = Euler::zero(order);
        for (slot, degrees) in self.listed_slots(order).into_iter().zip(listed) {
            euler.degrees[slot] = degrees;
        }
        euler
    }

    /// The places in x, y, z, w of a quaternion's components, in the order that this convention lists them.
    pub fn quaternion_slots(self) -> [usize; 4] {
        if self == Self::Blender { [3, 0, 1, 2] } else { [0, 1, 2, 3] }
    }

    /// Rewrites this convention's numbers as Bevy's.
    pub fn import(self) -> AxisMap {
        use Axis::{X, Y, Z};
        AxisMap(match self {
            Self::Unity | Self::Direct3d => [(X, 1.0), (Y, 1.0), (Z, -1.0)],
            Self::Blender => [(X, 1.0), (Z, -1.0), (Y, 1.0)],
            _ => [(X, 1.0), (Y, 1.0), (Z, 1.0)],
        })
    }

    /// Rewrites Bevy's numbers as this convention's.
    pub fn export(self) -> AxisMap {
        self.import().inverse()
    }
}

/// The matrix `C` of `M' = C·M·C⁻¹`: the new name and sign of each axis. It only moves and negates numbers, so
/// converting there and back is exact.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct AxisMap([(Axis, f64); 3]);

impl AxisMap {
    /// Takes a mirror in z to one in x.
    pub const HALF_TURN_ABOUT_Y: Self = Self([(Axis::X, -1.0), (Axis::Y, 1.0), (Axis::Z, -1.0)]);

    pub fn axis(self, axis: Axis) -> (Axis, f64) {
        self.0[axis as usize]
    }

    pub fn inverse(self) -> Self {
        let mut inverse = self;
        for (from, (to, sign)) in Axis::ALL.into_iter().zip(self.0) {
            inverse.0[to as usize] = (from, sign);
        }
        inverse
    }

    pub fn to_matrix(self) -> Mat3 {
        Mat3::from_fn(|axis| self.vector(axis.unit()))
    }

    pub fn vector(self, v: Vec3) -> Vec3 {
        let [(_, x), (_, y), (_, z)] = self.0;
        self.scale(v.times(Vec3::new(x, y, z))) + Vec3::ZERO // Adding zero turns −0 into 0.
    }

    /// A scale factor follows its axis, but not that axis's sign.
    pub fn scale(self, scale: Vec3) -> Vec3 {
        let mut moved = [0.0; 3];
        self.0.into_iter().zip(scale.to_array()).for_each(|((to, _), factor)| moved[to as usize] = factor);
        moved.into()
    }

    /// A change of hand reverses every angle.
    pub fn angle(self, degrees: f64) -> f64 {
        degrees * self.to_matrix().determinant() + 0.0
    }

    pub fn quat(self, q: Quat) -> Quat {
        Quat::from_parts(self.vector(q.vector()).map(|value| self.angle(value)), q.w)
    }

    pub fn euler(self, euler: &Euler) -> Euler {
        let turns = euler.turns();
        let degrees = array::from_fn(|slot| self.angle(turns[slot].1 * self.axis(turns[slot].0).1));
        Euler { order: euler.order.renamed(|axis| self.axis(axis).0), degrees }
    }

    pub fn affine(self, matrix: &Affine) -> Affine {
        let mut moved = Affine::from_translation(self.vector(matrix.translation));
        for ((to, sign), column) in self.0.into_iter().zip(matrix.linear.columns()) {
            moved.linear[to] = self.vector(column * sign);
        }
        moved
    }
}
