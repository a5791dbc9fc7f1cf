//! The JSON-RPC messages of Bevy's Remote Protocol, from Bevy 0.16 to 0.20.

use serde::{Deserialize, de::IgnoredAny};
use serde_json::{Value, json};

use super::{
    Address,
    frame::{Entity, Frame, Row, Transform},
};
use crate::{
    math::{Affine, Vec3},
    text::printable,
    tr,
};

const TRANSFORM: &str = "bevy_transform::components::transform::Transform";
const GLOBAL_TRANSFORM: &str = "bevy_transform::components::global_transform::GlobalTransform";
const NAME: &str = "bevy_ecs::name::Name";
const CHILD_OF: &str = "bevy_ecs::hierarchy::ChildOf";

const METHOD_NOT_FOUND: i64 = -32601;
const COMPONENT_ERROR: i64 = -23402;

/// An entity takes about 650 bytes. A page reads answers on its only thread, so it takes less.
pub const MOST_BYTES: u32 = if cfg!(target_arch = "wasm32") { 32 << 20 } else { 128 << 20 };
/// Only so much of what another program wrote is quoted.
const MOST_QUOTED: usize = 160;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Dialect {
    #[default]
    Since0_17,
    Of0_16,
}

impl Dialect {
    /// Since 0.17, the bits of an entity's index are inverted.
    fn index_mask(self) -> u32 {
        if self == Self::Since0_17 { u32::MAX } else { 0 }
    }

    fn entity(self, bits: u64) -> Entity {
        Entity { index: bits as u32 ^ self.index_mask(), generation: (bits >> 32) as u32 }
    }

    fn bits(self, entity: Entity) -> u64 {
        u64::from(entity.generation) << 32 | u64::from(entity.index ^ self.index_mask())
    }
}

#[derive(Clone, Debug)]
pub enum Request {
    /// A query that matches nothing. It fails if the dialect is wrong, or if a type is not registered.
    Greeting,
    /// Every entity, from one frame.
    Whole,
    /// A few entities. The game answers for each in another frame.
    Some(Vec<Entity>),
    /// It inserts, because `mutate_components` panics the game if the entity has just been despawned.
    Write(Entity, Transform),
}

pub enum Answer {
    Greeted,
    Whole(Frame),
    Some(Vec<Row>),
    Written,
    /// The game is there, and would not take a write.
    Refused(String),
}

/// Why a request brought nothing.
#[derive(Clone, Debug, PartialEq)]
pub enum Silence {
    NoAnswer,
    TooSlow,
    TooLarge,
    UnknownMethod,
    /// With the game's own words.
    Unregistered(String),
    Strange(String),
}

impl Silence {
    pub fn describe(&self) -> String {
        match self {
            Self::NoAnswer => tr!("game-no-answer"),
            Self::TooSlow => tr!("game-too-slow"),
            Self::TooLarge => tr!("game-too-large", megabytes = MOST_BYTES >> 20),
            Self::UnknownMethod => tr!("game-unknown-method"),
            Self::Unregistered(message) => tr!("game-unregistered", message = quoted(message)),
            Self::Strange(cause) => tr!("game-strange", cause = quoted(cause)),
        }
    }
}

fn quoted(text: &str) -> String {
    printable(&text[..text.floor_char_boundary(MOST_QUOTED)]).into_owned()
}

/// What a game needs in order to answer at `address`, and to a page at `origin`.
pub fn setup_lines(address: &Address, origin: Option<&str>) -> String {
    let mut http = "RemoteHttpPlugin::default()".to_owned();
    if let Some(port) = address.port_if_unusual() {
        http += &format!(".with_port({port})");
    }
    if let Some(origin) = origin {
        http += &format!("\n    .with_header(\"Access-Control-Allow-Origin\", {origin:?})");
    }
    let lines = [
        "// cargo add bevy --features bevy_remote",
        "use bevy::remote::{RemotePlugin, http::RemoteHttpPlugin};",
        &format!("let http = {http};"),
        "#[cfg(debug_assertions)]",
        "app.add_plugins((RemotePlugin::default(), http));",
    ];
    lines.join("\n")
}

impl Request {
    /// An unoptimised game takes seconds over a large tree.
    pub fn patience_seconds(&self) -> f64 {
        if matches!(self, Self::Whole) { 30.0 } else { 5.0 }
    }

    pub fn to_json(&self, dialect: Dialect) -> String {
        let [query, get, insert] = match dialect {
            Dialect::Since0_17 => ["world.query", "world.get_components", "world.insert_components"],
            Dialect::Of0_16 => ["bevy/query", "bevy/get", "bevy/insert"],
        };
        let call = |method: &str, params: Value| json!({"jsonrpc": "2.0", "id": 1, "method": method, "params": params});
        let message = match self {
            // Any other query leaves an unregistered type out in silence, and every child would look like a root.
            Self::Greeting => {
                let filter = json!({"with": [TRANSFORM], "without": [TRANSFORM]});
                call(
                    query,
                    json!({"strict": true, "data": {"components": [GLOBAL_TRANSFORM, CHILD_OF]}, "filter": filter}),
                )
            }
            Self::Whole => call(query, json!({"data": {"option": [TRANSFORM, GLOBAL_TRANSFORM, NAME, CHILD_OF]}})),
            Self::Some(entities) => {
                let params =
                    |&entity| json!({"entity": dialect.bits(entity), "components": [TRANSFORM, GLOBAL_TRANSFORM]});
                entities.iter().map(|entity| call(get, params(entity))).collect()
            }
            Self::Write(entity, Transform { translation, rotation, scale }) => {
                let fields = json!({
                    "translation": translation.to_array(),
                    "rotation": rotation.to_array(),
                    "scale": scale.to_array(),
                });
                call(insert, json!({"entity": dialect.bits(*entity), "components": {TRANSFORM: fields}}))
            }
        };
        message.to_string()
    }

    pub fn read_answer(&self, dialect: Dialect, bytes: &[u8]) -> Result<Answer, Silence> {
        match self {
            Self::Greeting => parse::<Reply<Vec<IgnoredAny>>>(bytes)?.into_result().map(|_| Answer::Greeted),
            Self::Whole => {
                let listed = parse::<Reply<Vec<Listed>>>(bytes)?.into_result()?;
                let row = |listed: Listed| listed.components.into_row(dialect.entity(listed.entity), dialect);
                let frame = Frame::from_rows(listed.into_iter().map(row).collect());
                frame.map(Answer::Whole).map_err(Silence::Strange)
            }
            Self::Some(entities) => {
                let mut rows = Vec::new();
                for (&entity, reply) in entities.iter().zip(parse::<Vec<Reply<Got>>>(bytes)?) {
                    // An entity that has been despawned gives an error.
                    rows.extend(reply.result.map(|got| got.components.into_row(entity, dialect)));
                }
                Ok(Answer::Some(rows))
            }
            Self::Write(..) => Ok(match parse::<Reply<IgnoredAny>>(bytes)?.error {
                Some(error) => Answer::Refused(quoted(&error.message)),
                None => Answer::Written,
            }),
        }
    }
}

fn parse<'a, T: Deserialize<'a>>(bytes: &'a [u8]) -> Result<T, Silence> {
    serde_json::from_slice(bytes).map_err(|error| Silence::Strange(error.to_string()))
}

#[derive(Deserialize)]
struct Reply<T> {
    result: Option<T>,
    error: Option<RemoteError>,
}

#[derive(Deserialize)]
struct RemoteError {
    code: i64,
    message: String,
}

impl<T> Reply<T> {
    fn into_result(self) -> Result<T, Silence> {
        match self.error {
            Some(RemoteError { code: METHOD_NOT_FOUND, .. }) => Err(Silence::UnknownMethod),
            Some(RemoteError { code: COMPONENT_ERROR, message }) => Err(Silence::Unregistered(message)),
            Some(error) => Err(Silence::Strange(error.message)),
            None => self.result.ok_or_else(|| Silence::Strange(tr!("game-no-result"))),
        }
    }
}

#[derive(Deserialize)]
struct Listed {
    entity: u64,
    components: Components,
}

#[derive(Deserialize)]
struct Got {
    components: Components,
}

/// JSON has no NaN or infinity, so Bevy sends `null` for them.
type Number = Option<f32>;

fn widened<const N: usize>(numbers: [Number; N]) -> [f64; N] {
    numbers.map(|number| number.map_or(f64::NAN, f64::from))
}

#[derive(Deserialize)]
struct Components {
    #[serde(rename = "bevy_transform::components::transform::Transform")]
    transform: Option<TransformFields>,
    #[serde(rename = "bevy_transform::components::global_transform::GlobalTransform")]
    global: Option<[Number; 12]>,
    #[serde(rename = "bevy_ecs::name::Name")]
    name: Option<String>,
    #[serde(rename = "bevy_ecs::hierarchy::ChildOf")]
    child_of: Option<u64>,
}

#[derive(Deserialize)]
struct TransformFields {
    translation: [Number; 3],
    rotation: [Number; 4],
    scale: [Number; 3],
}

impl Components {
    fn into_row(self, entity: Entity, dialect: Dialect) -> Row {
        let transform = self.transform.map(|fields| Transform {
            translation: widened(fields.translation).into(),
            rotation: widened(fields.rotation).into(),
            scale: widened(fields.scale).into(),
        });
        let global = self.global.map(widened).map(|numbers| {
            Affine::from_columns([0, 3, 6, 9].map(|at| Vec3::new(numbers[at], numbers[at + 1], numbers[at + 2])))
        });
        Row { entity, name: self.name, child_of: self.child_of.map(|bits| dialect.entity(bits)), transform, global }
    }
}
