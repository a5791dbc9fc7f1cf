//! The staged scenes. Each adds one thing to those before it, so the first that fails says what is wrong.
//!
//! No two numbers of a node are alike, and no angle is a multiple of 15°. A swap, a sign or a wrong order then always
//! shows, and gives a result that no other mistake gives.

use crate::{
    math::{Convention, EulerOrder, Vec3},
    scene::{Model, Node, NodeId, Parts, Rotation, Scene},
};

const STILL: [f64; 3] = [0.0; 3];
const UNSCALED: [f64; 3] = [1.0; 3];

/// A node in the numbers that the program reads, but with its position in metres.
struct Row {
    id: String,
    parent: Option<u32>,
    position: [f64; 3],
    euler: [f64; 3],
    /// The convention's usual one, if there is none.
    order: Option<EulerOrder>,
    scale: [f64; 3],
}

fn root(id: &str, position: [f64; 3], euler: [f64; 3], scale: [f64; 3]) -> Row {
    Row { id: id.to_owned(), parent: None, position, euler, order: None, scale }
}

/// `parent` is a place in the scene's list.
fn child(id: &str, parent: u32, position: [f64; 3], euler: [f64; 3], scale: [f64; 3]) -> Row {
    Row { parent: Some(parent), ..root(id, position, euler, scale) }
}

/// Each scene with the id of its stage.
pub fn staged(convention: Convention) -> Vec<(&'static str, Scene)> {
    let stages = [
        ("translation", vec![root("craft", [1.3, 2.1, -3.7], STILL, UNSCALED)]),
        ("scale", vec![root("craft", STILL, STILL, [1.7, 0.6, 1.2])]),
        ("turns", single_turns()),
        ("euler", vec![root("craft", STILL, [23.0, 52.0, -37.0], UNSCALED)]),
        ("trs", vec![root("craft", [2.3, 1.4, -1.9], [-28.0, 41.0, 17.0], [1.6, 0.7, 1.1])]),
        ("parent", family(2)),
        ("chain", family(4)),
        ("branches", family(7)),
        ("shear", under_scale([1.9, 0.7, 1.2])),
        ("mirror", under_scale([-1.1, 1.1, 1.1])),
        ("orders", every_order(convention)),
        ("tree", whole_tree()),
    ];
    stages.into_iter().map(|(id, rows)| (id, scene_of(rows, convention))).collect()
}

/// Each stands on the axis that it turns about, where the order of T and R cannot matter yet.
fn single_turns() -> Vec<Row> {
    vec![
        root("about-x", [4.3, 0.0, 0.0], [37.0, 0.0, 0.0], UNSCALED),
        root("about-y", [0.0, 2.9, 0.0], [0.0, 52.0, 0.0], UNSCALED),
        root("about-z", [0.0, 0.0, 3.8], [0.0, 0.0, 23.0], UNSCALED),
    ]
}

/// The first nodes of a tree whose scales are all even, so that nothing shears.
fn family(count: usize) -> Vec<Row> {
    let mut rows = vec![
        root("parent", [-1.8, 1.3, 0.7], [14.0, 49.0, -21.0], UNSCALED),
        child("child", 0, [3.9, 0.8, -1.4], [-33.0, 19.0, 41.0], [0.8; 3]),
        child("grandchild", 1, [1.2, -0.7, 4.4], [26.0, -58.0, 12.0], [0.7; 3]),
        child("great-grandchild", 2, [-4.1, 2.2, 0.9], [-17.0, 34.0, 67.0], [1.3; 3]),
        child("second-child", 0, [-3.6, 1.7, 2.3], [38.0, -24.0, -53.0], [0.6; 3]),
        root("second-root", [2.6, 0.9, -6.3], [-11.0, -64.0, 27.0], [0.9; 3]),
        child("cousin", 5, [0.8, 2.7, -3.2], [43.0, 16.0, -29.0], [0.7; 3]),
    ];
    rows.truncate(count);
    rows
}

fn under_scale(scale: [f64; 3]) -> Vec<Row> {
    vec![
        root("parent", [-2.2, 1.1, 0.6], [12.0, 31.0, -19.0], scale),
        child("child", 0, [2.9, 1.6, -2.3], [34.0, -47.0, 39.0], [0.9, 1.2, 0.7]),
    ]
}

fn every_order(convention: Convention) -> Vec<Row> {
    let mut rows = Vec::new();
    for order in EulerOrder::ALL.into_iter().filter(|order| !order.repeats_an_axis()) {
        let id = format!("order-{}", convention.order_name(order).to_lowercase());
        let along = (4 * rows.len()) as f64 - 10.0;
        rows.push(Row { order: Some(order), ..root(&id, [along, 1.4, 0.8], [32.0, -56.0, 71.0], UNSCALED) });
    }
    rows
}

fn whole_tree() -> Vec<Row> {
    vec![
        root("base", [0.7, 1.9, -1.2], [-16.0, 203.0, 22.0], [1.3, 0.8, -1.1]),
        Row {
            order: Some(EulerOrder::ZYX),
            ..child("arm", 0, [3.1, 1.2, -0.8], [112.0, -38.0, 29.0], [0.7, 1.2, 0.9])
        },
        child("hand", 1, [-1.4, 2.8, 2.1], [-47.0, 26.0, -161.0], [-0.8, 0.6, 1.1]),
        Row { order: Some(EulerOrder::XYZ), ..child("tool", 2, [2.4, -1.7, 3.3], [19.0, 98.0, 53.0], [1.2, 0.9, 0.6]) },
        child("mast", 0, [-2.7, 2.3, 1.6], [64.0, -412.0, 8.0], [0.6, -0.9, -0.7]),
        child("flag", 4, [1.1, -3.4, 1.8], [-71.0, 13.0, 127.0], [0.9, 0.7, 1.4]),
    ]
}

fn scene_of(rows: Vec<Row>, convention: Convention) -> Scene {
    let mut nodes = Vec::new();
    for (row, id) in rows.into_iter().zip(0..) {
        let euler = convention.euler_from_list(row.order.unwrap_or(convention.default_order()), row.euler);
        let import = convention.import().without_unit();
        let parts = Parts {
            position: import.position(row.position.into()),
            rotation: Rotation::Euler(import.euler(&euler)),
            scale: import.scale(Vec3::from(row.scale)),
        };
        nodes.push(Node {
            parent: row.parent.map(NodeId),
            local: parts.into(),
            model: Some(Model::Aircraft),
            ..Node::new(NodeId(id), &row.id)
        });
    }
    Scene::from_nodes(nodes).unwrap_or_default()
}
