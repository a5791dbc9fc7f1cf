//! New weights for the vertices whose own are not sound.

use crate::scene::asset::{Influences, Primitive, Topology, VertexWeights, WeightFault};

/// The search for a vertex's nearest sound neighbour ends after this many, so that no mesh can make it slow.
const MOST_NEIGHBOURS: usize = 2048;
/// How many triangles deep weights spread into a patch that has none.
const MOST_RINGS: usize = 16;

/// The primitive's sets of weights, if any had to change. Weights are scaled to add up to 1, and a vertex that has
/// none left takes a neighbour's.
pub(crate) fn mended_weights(primitive: &Primitive, joint_count: usize) -> Option<Vec<Vec<Influences>>> {
    if primitive.influences.is_empty() {
        return None;
    }
    let mut sets = primitive.influences.clone();
    let mut has_changed = false;
    // The vertex that each takes its weights from.
    let mut sources: Vec<Option<usize>> = Vec::new();
    for vertex in 0..primitive.positions.len() {
        let is_sound = match (VertexWeights { primitive, vertex, joint_count }).fault() {
            None => true,
            Some(WeightFault::NotANumber) => false,
            Some(_) => {
                let is_mended = normalise(&mut sets, vertex, joint_count);
                has_changed |= is_mended;
                is_mended
            }
        };
        sources.push(if is_sound { Some(vertex) } else { None });
    }
    if sources.contains(&None) {
        find_sources(primitive, &mut sources);
    }
    for (vertex, source) in sources.into_iter().enumerate() {
        if let Some(source) = source.filter(|&source| source != vertex) {
            has_changed = true;
            for set in &mut sets {
                set[vertex] = set[source];
            }
        }
    }
    if has_changed { Some(sets) } else { None }
}

/// Drops the weights that cannot count, and scales the rest. It fails if none are left.
fn normalise(sets: &mut [Vec<Influences>], vertex: usize, joints: usize) -> bool {
    let counts = |&(joint, weight): &(u16, f32)| weight > 0.0 && usize::from(joint) < joints;
    let sum: f32 = sets.iter().flat_map(|set| set[vertex]).filter(counts).map(|(_, weight)| weight).sum();
    if !sum.is_normal() {
        return false;
    }
    for influence in sets.iter_mut().flat_map(|set| &mut set[vertex]) {
        *influence = if counts(influence) { (influence.0, influence.1 / sum) } else { (0, 0.0) };
    }
    true
}

/// The best source is a twin in the same place, as along a texture's seam. Next is a vertex along the surface, since
/// the nearest one of all may belong to the other leg.
fn find_sources(primitive: &Primitive, sources: &mut [Option<usize>]) {
    let positions = &primitive.positions;
    let mut sound: Vec<usize> = sources.iter().flatten().copied().collect();
    sound.sort_by(|&a, &b| sweep(positions[a]).total_cmp(&sweep(positions[b])));
    let mut nearest_of_all = Vec::new();
    for (vertex, source) in sources.iter_mut().enumerate().filter(|(_, source)| source.is_none()) {
        let Some(nearest) = nearest(positions, &sound, positions[vertex]) else { return };
        if positions[nearest] == positions[vertex] {
            *source = Some(nearest);
        }
        nearest_of_all.push((vertex, nearest));
    }
    for _ in 0..MOST_RINGS {
        if primitive.topology != Topology::Triangles || !spread_one_ring(primitive, sources) {
            break;
        }
    }
    for (vertex, nearest) in nearest_of_all {
        sources[vertex].get_or_insert(nearest);
    }
}

/// Tells whether any vertex found a source.
fn spread_one_ring(primitive: &Primitive, sources: &mut [Option<usize>]) -> bool {
    let known = sources.to_vec();
    for triangle in primitive.indices.chunks_exact(3) {
        for vertex in triangle.iter().map(|&vertex| vertex as usize).filter(|&vertex| known[vertex].is_none()) {
            let away = |&other: &usize| distance(primitive.positions[other], primitive.positions[vertex]);
            let offered = triangle.iter().filter_map(|&corner| known[corner as usize]);
            sources[vertex] = offered.chain(sources[vertex]).min_by(|a, b| away(a).total_cmp(&away(b)));
        }
    }
    sources != known
}

fn distance(a: [f32; 3], b: [f32; 3]) -> f32 {
    (0..3).map(|axis| (a[axis] - b[axis]).powi(2)).sum::<f32>().sqrt()
}

/// How far a point lies along a unit direction that no flat mesh is likely to be square to.
fn sweep([x, y, z]: [f32; 3]) -> f32 {
    0.48 * x + 0.8 * y + 0.36 * z
}

/// `sorted` rises by [`sweep`], so the search goes outwards from the point and stops once nothing can be nearer.
fn nearest(positions: &[[f32; 3]], sorted: &[usize], point: [f32; 3]) -> Option<usize> {
    let (before, after) = sorted.split_at(sorted.partition_point(|&vertex| sweep(positions[vertex]) < sweep(point)));
    let mut best = None;
    let mut least = f32::INFINITY;
    let mut search = |outwards: &mut dyn Iterator<Item = &usize>| {
        for &vertex in outwards.take(MOST_NEIGHBOURS) {
            if (sweep(positions[vertex]) - sweep(point)).abs() > least {
                break;
            } else if distance(positions[vertex], point) < least {
                least = distance(positions[vertex], point);
                best = Some(vertex);
            }
        }
    };
    search(&mut after.iter());
    search(&mut before.iter().rev());
    best
}
