//! `explain`: every step of one node's calculation.

use std::io::{self, Write};

use serde::Serialize;

use super::{
    Failure, rectangle, report,
    world::{self, Computed, NodeReport},
};
use crate::{
    document::FileError,
    math::{Affine, Convention},
    scene::{
        Factor, Node, Product, Rotation, Scene,
        fbx::{Role, Term},
        pipeline,
    },
    text::{self, number},
    tr,
};

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    input: world::Arguments,
    #[arg(help = tr!("usage-node"))]
    node: String,
}

#[derive(Serialize)]
struct Explanation<'a> {
    convention: &'a str,
    #[serde(flatten)]
    node: NodeReport<'a>,
    /// From the root down to the parent.
    ancestors: Vec<NodeReport<'a>>,
    steps: Vec<Step>,
    /// These act on the mesh alone, before the steps.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    geometric: Vec<Step>,
    inverse: Option<[f64; 16]>,
}

#[derive(Serialize)]
struct Step {
    factor: String,
    matrix: [f64; 16],
}

pub fn run(arguments: Arguments, out: &mut impl Write) -> Result<(), Failure> {
    let computed = Computed::new(&arguments.input)?;
    let index = find(&computed.scene, &arguments.node).map_err(|cause| FileError::new(&arguments.input.file, cause))?;
    Ok(if arguments.input.json { write_json(&computed, index, out) } else { write_text(&computed, index, out) }?)
}

/// By id, then by name, then by the name that reports show, in any letter case.
pub fn find(scene: &Scene, wanted: &str) -> Result<usize, String> {
    let all = |fits: &dyn Fn(&Node) -> bool| (0..scene.len()).filter(|&i| fits(scene.node(i))).collect::<Vec<_>>();
    let mut found = scene.index_of_key(wanted).map_or_else(|| all(&|node| node.name == wanted), |index| vec![index]);
    if found.is_empty() {
        found = all(&|node| node.label().trim().to_lowercase() == wanted.trim().to_lowercase());
    }
    match found[..] {
        [index] => Ok(index),
        [] => {
            Err(tr!("error-no-such-node", node = wanted, known = text::list(scene.nodes().iter().map(|n| n.label()))))
        }
        _ => {
            Err(tr!("error-ambiguous-node", node = wanted, ids = text::list(found.iter().map(|&i| &scene.node(i).key))))
        }
    }
}

/// One line of the working.
struct Working {
    factor: Factor,
    /// For a factor that only an FBX chain has.
    role: Option<Role>,
}

impl Working {
    fn symbol(&self) -> String {
        self.role.map_or_else(|| self.factor.symbol(), |role| role.symbol().to_owned())
    }

    fn to_step(&self) -> Step {
        Step { factor: self.symbol(), matrix: self.factor.to_matrix().to_array() }
    }

    fn inverse_symbol(&self) -> String {
        match (self.role, self.factor) {
            (Some(role), _) => role.inverse_symbol(),
            (None, Factor::Rotate(_)) => "Rᵀ".to_owned(),
            (None, factor) => format!("{}⁻¹", factor.symbol()),
        }
    }

    fn write(&self, convention: Convention, out: &mut impl Write) -> io::Result<()> {
        let what = match (self.role, self.factor) {
            (Some(_), Factor::Rotate(Rotation::Euler(euler))) => {
                let turns = euler.turns().into_iter().rev().filter(|&(_, degrees)| degrees != 0.0);
                text::list(turns.map(|(axis, degrees)| describe(&Factor::Turn(axis, degrees), convention)))
            }
            _ => describe(&self.factor, convention),
        };
        let title = match self.role {
            Some(role) => tr!(
                "fbx-explain-term",
                symbol = role.symbol(),
                title = role.title(),
                what = what,
                purpose = role.purpose()
            ),
            None => format!("{}: {what}", self.symbol()),
        };
        report::matrix(out, &title, &self.factor.to_matrix(), convention)
    }
}

fn of_terms(terms: Vec<Term>, convention: Convention) -> Vec<Working> {
    let working = |term: Term| Working {
        factor: term.factor.converted(convention.export()),
        role: if term.role.is_usual() { None } else { Some(term.role) },
    };
    terms.into_iter().map(working).collect()
}

/// The factors of the node's local matrix in the output's convention, from left to right.
fn factors(node: &Node, convention: Convention) -> Vec<Working> {
    if let Some(chain) = &node.chain {
        return of_terms(chain.terms(), convention);
    }
    let product = Product::new(None, &node.local.converted(convention.export()));
    product.factors().map(|&factor| Working { factor, role: None }).collect()
}

/// The same for FBX's geometric transform. Most nodes have none.
fn geometric_factors(node: &Node, convention: Convention) -> Vec<Working> {
    of_terms(node.chain.as_ref().map_or(Vec::new(), |chain| chain.geometric_terms()), convention)
}

/// The factors in the order that they act, with each Euler turn of R before their product.
fn steps(factors: &[Working]) -> Vec<Working> {
    let mut steps = Vec::new();
    for &Working { factor, role } in factors.iter().rev() {
        if let (Factor::Rotate(Rotation::Euler(euler)), None) = (factor, role) {
            let turns = euler.turns().into_iter().rev();
            steps.extend(turns.map(|(axis, degrees)| Working { factor: Factor::Turn(axis, degrees), role }));
        }
        steps.push(Working { factor, role });
    }
    steps
}

fn write_json(computed: &Computed, index: usize, out: &mut impl Write) -> io::Result<()> {
    let above = computed.scene.path_above(index);
    let node = computed.scene.node(index);
    let listed = |factors: Vec<Working>| steps(&factors).iter().map(Working::to_step).collect();
    let inverse = pipeline::local_from_world(&computed.scene, Some(index)).ok();
    let explanation = Explanation {
        convention: computed.convention.name(),
        node: computed.node_report(index),
        ancestors: above.into_iter().map(|ancestor| computed.node_report(ancestor)).collect(),
        steps: listed(factors(node, computed.convention)),
        geometric: listed(geometric_factors(node, computed.convention)),
        inverse: inverse.map(|inverse| computed.convention.export().affine(&inverse).to_array()),
    };
    report::json(out, &explanation)
}

fn write_text(computed: &Computed, index: usize, out: &mut impl Write) -> io::Result<()> {
    let Computed { scene, comparison, convention, .. } = computed;
    let path = scene.path_to(index);
    writeln!(out, "{}", path.iter().map(|&index| scene.node(index).label()).collect::<Vec<_>>().join(" › "))?;
    computed.write_convention(out)?;
    if let Some(reason) = scene.why_incomplete(index) {
        writeln!(out, "\n{}", tr!("incomplete-because", reason = reason))?;
    }
    if let Some(layout) = scene.layout(index) {
        rectangle::write_formulas(out, &layout)?;
    }

    let factors = factors(scene.node(index), *convention);
    for step in steps(&factors) {
        step.write(*convention, out)?;
    }
    let mut show =
        |title: String, matrix: &Affine| report::matrix(out, &title, &convention.export().affine(matrix), *convention);
    if factors.len() > 1 {
        show(
            tr!("explain-local", product = convention.product(factors.iter().map(Working::symbol))),
            &scene.node(index).local.to_matrix(),
        )?;
    }
    let above = &path[..path.len() - 1];
    // A lone ancestor's local matrix is its world matrix, which follows.
    if above.len() > 1 {
        for &ancestor in above.iter().rev() {
            show(
                tr!("explain-ancestor", node = scene.node(ancestor).label()),
                &scene.node(ancestor).local.to_matrix(),
            )?;
        }
    }
    let mut product = tr!("word-local");
    if let Some(&parent) = above.last() {
        show(tr!("explain-parent", node = scene.node(parent).label()), &comparison.by_hand[parent])?;
        product = convention.product([tr!("word-parent"), product]);
    }
    show(tr!("explain-world", product = product), &comparison.by_hand[index])?;
    show(comparison.matrix_title(), &comparison.bevy[index])?;
    match pipeline::local_from_world(scene, Some(index)) {
        Ok(inverse) => {
            let mut inverses: Vec<String> = factors.iter().rev().map(Working::inverse_symbol).collect();
            if !above.is_empty() {
                inverses.push(format!("{}⁻¹", tr!("word-parent")));
            }
            show(tr!("explain-inverse", product = convention.product(inverses)), &inverse)?;
        }
        Err(flat) => writeln!(out, "\n{}", tr!("no-inverse", node = scene.node(flat).label()))?,
    }
    write_mesh(computed, index, out)?;
    let gap = report::gap(computed.gap(index));
    let agreement = comparison.describe_agreement(index);
    writeln!(out, "\n{}", tr!("explain-gap", gap = gap, agreement = agreement))?;
    computed.write_engine_note(path.into_iter(), out)
}

/// The geometric transform, and the matrix that it gives the node's mesh.
fn write_mesh(computed: &Computed, index: usize, out: &mut impl Write) -> io::Result<()> {
    let convention = computed.convention;
    let node = computed.scene.node(index);
    let factors = geometric_factors(node, convention);
    if factors.is_empty() {
        return Ok(());
    }
    for step in steps(&factors) {
        step.write(convention, out)?;
    }
    let product = convention.product([tr!("word-world")].into_iter().chain(factors.iter().map(Working::symbol)));
    let mesh = computed.comparison.by_hand[index] * node.chain_or_plain().geometric_matrix();
    report::matrix(out, &tr!("fbx-explain-mesh", product = product), &convention.export().affine(&mesh), convention)
}

fn describe(factor: &Factor, convention: Convention) -> String {
    let numbers = |values: &[f64]| text::list(values.iter().map(|&value| number::exact(value)));
    match factor {
        Factor::Translate(offset) => tr!("explain-translate", numbers = numbers(&offset.to_array())),
        Factor::Scale(scale) => tr!("explain-scale", numbers = numbers(&scale.to_array())),
        Factor::Turn(axis, degrees) if convention.angle_sign(*axis) < 0.0 => tr!(
            "explain-reversed-turn",
            degrees = number::exact(*degrees),
            axis = axis.letter(),
            tool = convention.title(),
            name = tr!(format!("word-{}", convention.turn_name(*axis))),
            own = number::exact(-degrees),
        ),
        Factor::Turn(axis, degrees) => tr!("explain-turn", degrees = number::exact(*degrees), axis = axis.letter()),
        Factor::Rotate(Rotation::Euler(euler)) => {
            tr!(
                "explain-euler",
                product = convention.order_product(euler.order),
                order = convention.order_name(euler.order)
            )
        }
        Factor::Rotate(Rotation::Quaternion(q)) => tr!("explain-quaternion", numbers = numbers(&q.to_array())),
        Factor::Rotate(Rotation::AxisAngle { axis, degrees }) => {
            tr!("explain-turn", degrees = number::exact(*degrees), axis = format!("({})", numbers(&axis.to_array())))
        }
        Factor::Parent(_) | Factor::Matrix(_) => tr!("explain-matrix"),
    }
}
