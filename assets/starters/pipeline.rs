//! Your own transform pipeline. Fill in the maths, and check it:
//!
//!     rustc pipeline.rs
//!     transform-lab verify -- ./pipeline
//!     transform-lab verify --flight -- ./pipeline
//!
//! The notes below are for Bevy's convention, which is the default: right-handed, Y up, column vectors.
//! Standard output is for the answer, so debug with `eprintln!`.

// Remove this once the maths is filled in.
#![allow(dead_code, unused_variables)]

use std::{collections::HashMap, io, iter::Peekable, str::Chars};

/// x, y, z.
type Vector = [f64; 3];
/// `matrix[row][column]`, with the translation in the last column.
type Matrix = [[f64; 4]; 4];

const IDENTITY: Matrix = [[1.0, 0.0, 0.0, 0.0], [0.0, 1.0, 0.0, 0.0], [0.0, 0.0, 1.0, 0.0], [0.0, 0.0, 0.0, 1.0]];

struct Node {
    position: Vector,
    /// Degrees about x, y and z.
    euler: Vector,
    /// "YXZ" is Ry * Rx * Rz.
    order: String,
    scale: Vector,
}

#[derive(Clone, Copy)]
struct Craft {
    right: Vector,
    up: Vector,
    look: Vector,
}

// ---- Your maths starts here. ----

/// Scales first, then rotates, then moves.
fn local_matrix(node: &Node) -> Matrix {
    // TODO: Start with the translation. verify then tells you what comes next.
    IDENTITY
}

/// A root's `parent_world` is the identity.
fn world_matrix(parent_world: Matrix, local: Matrix) -> Matrix {
    // TODO
    local
}

/// One step, for `--flight`: yaw, roll and pitch, and then make the vectors unit and square again.
/// The angles are in degrees. Positive is nose right, right wing down and nose up.
fn fly(craft: Craft, yaw: f64, roll: f64, pitch: f64) -> Craft {
    // TODO
    craft
}

// ---- Your maths ends here. The rest reads and prints. ----

/// As much of JSON as verify writes. A number or a null is kept as its text.
#[derive(Default)]
struct Json {
    text: String,
    items: Vec<Json>,
    fields: HashMap<String, Json>,
}

impl Json {
    fn read(input: &mut Peekable<Chars>) -> Self {
        let mut value = Self::default();
        let first = next_character(input);
        input.next();
        match first {
            '{' | '[' => {
                while !matches!(next_character(input), '}' | ']') {
                    let item = Self::read(input);
                    if first == '{' {
                        value.fields.insert(item.text, Self::read(input));
                    } else {
                        value.items.push(item);
                    }
                }
                input.next();
            }
            '"' => value.text = input.take_while(|&letter| letter != '"').collect(),
            _ => {
                value.text.push(first);
                while let Some(letter) = input.next_if(|&letter| letter.is_alphanumeric() || "+-.".contains(letter)) {
                    value.text.push(letter);
                }
            }
        }
        value
    }

    fn number(&self) -> f64 {
        self.text.parse().expect("the input should have a number here")
    }

    fn vector(&self, name: &str) -> Vector {
        [0, 1, 2].map(|place| self.fields[name].items[place].number())
    }
}

/// The next character that is neither a space nor a separator. It is left in the input.
fn next_character(input: &mut Peekable<Chars>) -> char {
    while input.next_if(|&letter| letter.is_whitespace() || letter == ',' || letter == ':').is_some() {}
    *input.peek().expect("the input should be whole JSON")
}

fn answer_scene(scene: &Json) {
    let mut worlds: HashMap<&str, Matrix> = HashMap::new();
    let mut nodes = Vec::new();
    for entry in &scene.fields["nodes"].items {
        let node = Node {
            position: entry.vector("position"),
            euler: entry.vector("euler"),
            order: entry.fields["order"].text.clone(),
            scale: entry.vector("scale"),
        };
        let parent = entry.fields["parent"].text.as_str();
        let parent_world = if parent == "null" { IDENTITY } else { worlds[parent] };
        let world = world_matrix(parent_world, local_matrix(&node));

        let id = &entry.fields["id"].text;
        let numbers: Vec<f64> = (0..16).map(|place| world[place % 4][place / 4]).collect();
        nodes.push(format!(r#"{{"id": {id:?}, "world": {numbers:?}}}"#));
        worlds.insert(id, world);
    }
    println!(r#"{{"nodes": [{}]}}"#, nodes.join(", "));
}

fn answer_flight(flight: &Json) {
    let mut craft = Craft { right: flight.vector("right"), up: flight.vector("up"), look: flight.vector("look") };
    for keys in &flight.fields["keys"].items {
        let angle = |name: &str, positive: char, negative: char| {
            let balance = i8::from(keys.text.contains(positive)) - i8::from(keys.text.contains(negative));
            flight.fields["degrees"].fields[name].number() * f64::from(balance)
        };
        craft = fly(craft, angle("yaw", 'E', 'Q'), angle("roll", 'D', 'A'), angle("pitch", 'S', 'W'));
    }
    println!(r#"{{"right": {:?}, "up": {:?}, "look": {:?}}}"#, craft.right, craft.up, craft.look);
}

fn main() {
    let input = io::read_to_string(io::stdin()).expect("the input should be text");
    let question = Json::read(&mut input.chars().peekable());
    if question.fields.contains_key("keys") {
        answer_flight(&question);
    } else {
        answer_scene(&question);
    }
}
