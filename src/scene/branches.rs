//! Some whole branches of a scene.

use std::ops::Range;

use super::Scene;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Branches {
    /// They are in order, and none lies in another.
    ranges: Vec<Range<usize>>,
}

impl Branches {
    pub const NONE: &'static Self = &Self { ranges: Vec::new() };

    /// The nodes at these indices, with everything under them.
    pub fn under(scene: &Scene, tops: impl IntoIterator<Item = usize>) -> Self {
        let mut tops = Vec::from_iter(tops);
        tops.sort_unstable();
        let mut ranges: Vec<Range<usize>> = Vec::new();
        for top in tops {
            if ranges.last().is_none_or(|last| last.end <= top) {
                ranges.push(scene.branch(top));
            }
        }
        Self { ranges }
    }

    pub fn is_empty(&self) -> bool {
        self.ranges.is_empty()
    }

    pub fn contains(&self, index: usize) -> bool {
        let place = self.ranges.partition_point(|range| range.end <= index);
        self.ranges.get(place).is_some_and(|range| range.contains(&index))
    }

    /// The stretches of `nodes` that lie outside the branches.
    pub fn gaps(&self, nodes: Range<usize>) -> Vec<Range<usize>> {
        let mut gaps = Vec::new();
        let mut start = nodes.start;
        for range in &self.ranges {
            gaps.push(start..range.start.min(nodes.end));
            start = start.max(range.end);
        }
        gaps.push(start..nodes.end);
        gaps.retain(|gap| !gap.is_empty());
        gaps
    }
}
