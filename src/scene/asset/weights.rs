//! A vertex's weights as the file lists them, and as they are drawn when they are not sound.

use super::{Primitive, skinning::Influence};

/// Four weights that are stored as bytes can miss 1 by nearly this much.
const SUM_TOLERANCE: f64 = 0.01;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum WeightFault {
    NotANumber,
    Negative,
    /// A weight is for a joint that the skin does not have.
    UnknownJoint,
    AllZero,
    WrongSum,
}

#[derive(Clone, Copy)]
pub struct VertexWeights<'a> {
    pub primitive: &'a Primitive,
    pub vertex: usize,
    /// How many joints the skin has. It has at least one.
    pub joint_count: usize,
}

impl VertexWeights<'_> {
    fn slots(self) -> impl Iterator<Item = Influence> {
        let slots = self.primitive.influences.iter().flat_map(move |set| set[self.vertex]);
        slots.map(|(joint, weight)| Influence { joint: joint.into(), weight: weight.into() })
    }

    /// Every weight that is not zero.
    pub fn listed(self) -> impl Iterator<Item = Influence> {
        self.slots().filter(|influence| influence.weight != 0.0)
    }

    pub fn sum(self) -> f64 {
        self.listed().fold(0.0, |sum, influence| sum + influence.weight)
    }

    pub fn is_usable(self, influence: &Influence) -> bool {
        influence.weight > 0.0 && influence.weight.is_finite() && influence.joint < self.joint_count
    }

    /// The usable weights, divided by their sum. A vertex that has none follows the first joint that it names.
    pub fn shares(self) -> impl Iterator<Item = Influence> {
        let usable = move || self.slots().filter(move |influence| self.is_usable(influence));
        let total: f64 = usable().map(|influence| influence.weight).sum();
        let mut stand_in = None;
        if total == 0.0 {
            let first = self.slots().find(|influence| influence.joint < self.joint_count);
            stand_in = Some(Influence { joint: first.map_or(0, |first| first.joint), weight: 1.0 });
        }
        usable().map(move |influence| Influence { weight: influence.weight / total, ..influence }).chain(stand_in)
    }

    pub fn fault(self) -> Option<WeightFault> {
        for influence in self.listed() {
            if !influence.weight.is_finite() {
                return Some(WeightFault::NotANumber);
            }
            if influence.weight < 0.0 {
                return Some(WeightFault::Negative);
            }
            if influence.joint >= self.joint_count {
                return Some(WeightFault::UnknownJoint);
            }
        }
        match self.sum() {
            0.0 => Some(WeightFault::AllZero),
            sum if (sum - 1.0).abs() > SUM_TOLERANCE => Some(WeightFault::WrongSum),
            _ => None,
        }
    }
}
