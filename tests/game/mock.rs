//! A stand-in for a game, on a free port of this machine. Its answers have the shapes that Bevy 0.18 gives, and its
//! matrices come from Bevy's own types.

use std::{
    io::{BufRead, BufReader, Read, Write},
    net::{TcpListener, TcpStream},
    sync::{Arc, Mutex, MutexGuard},
    thread,
    time::{Duration, Instant},
};

use bevy::prelude::{GlobalTransform, Quat, Transform, Vec3};
use serde_json::{Value, json};
use transform_lab::{
    diagnose::check_reported,
    document::Document,
    game::{Address, Status},
    math::Convention,
    scene::NodeId,
};

pub const TRANSFORM: &str = "bevy_transform::components::transform::Transform";
pub const GLOBAL: &str = "bevy_transform::components::global_transform::GlobalTransform";

#[derive(Clone)]
pub struct Thing {
    pub name: String,
    /// By place in the list, which has parents first.
    pub parent: Option<usize>,
    pub transform: Option<Transform>,
    pub global: GlobalTransform,
    pub is_spawned: bool,
}

pub fn thing(name: &str, parent: Option<usize>, transform: Transform) -> Thing {
    Thing { name: name.into(), parent, transform: Some(transform), global: GlobalTransform::IDENTITY, is_spawned: true }
}

type System = Box<dyn FnMut(&mut Vec<Thing>, f32) + Send>;

/// Each request is answered at the end of a frame of its own.
#[derive(Default)]
pub struct World {
    pub things: Vec<Thing>,
    /// Before propagation and after it. They are given the frame's number.
    pub update: Option<System>,
    pub last: Option<System>,
    pub is_0_16: bool,
    /// The whole response, in place of a game's. An empty one hangs up.
    pub raw: Option<String>,
    pub methods: Vec<String>,
}

impl World {
    /// Its generation is too large for an `f64` to carry.
    fn bits(&self, place: usize) -> u64 {
        let index = if self.is_0_16 { place as u32 } else { !(place as u32) };
        (0x7fff_ffff << 32) | u64::from(index)
    }

    fn run_frame(&mut self) {
        let frame = self.methods.len() as f32;
        if let Some(update) = &mut self.update {
            update(&mut self.things, frame);
        }
        let mut reached = Vec::new();
        for place in 0..self.things.len() {
            let Thing { parent, transform, .. } = self.things[place];
            reached.push(transform.is_some() && parent.is_none_or(|parent| reached[parent]));
            if let Some(transform) = transform.filter(|_| reached[place]) {
                let above = parent.map_or(GlobalTransform::IDENTITY, |parent| self.things[parent].global);
                self.things[place].global = above * transform;
            }
        }
        if let Some(last) = &mut self.last {
            last(&mut self.things, frame);
        }
    }

    fn components(&self, place: usize) -> Value {
        let thing = &self.things[place];
        let mut components = json!({"bevy_ecs::name::Name": thing.name});
        if let Some(Transform { translation, rotation, scale }) = thing.transform {
            components[TRANSFORM] = json!({"translation": translation.to_array(), "rotation": rotation.to_array(), "scale": scale.to_array()});
            components[GLOBAL] = json!(thing.global.affine().to_cols_array());
        }
        if let Some(parent) = thing.parent {
            components["bevy_ecs::hierarchy::ChildOf"] = json!(self.bits(parent));
        }
        components
    }

    fn answer(&mut self, request: &Value) -> Value {
        if let Some(batch) = request.as_array() {
            return batch.iter().map(|request| self.answer(request)).collect();
        }
        let method = request["method"].as_str().unwrap();
        self.methods.push(method.to_owned());
        self.run_frame();
        let params = &request["params"];
        let spawned = (0..self.things.len()).filter(|&place| self.things[place].is_spawned);
        let place = spawned.clone().find(|&place| params["entity"] == self.bits(place));
        let result = match (self.is_0_16, method, place) {
            (true, "bevy/query", _) | (false, "world.query", _) if params["strict"] == true => json!([]),
            (true, "bevy/query", _) | (false, "world.query", _) => spawned
                .rev()
                .map(|place| json!({"entity": self.bits(place), "components": self.components(place)}))
                .collect(),
            (true, "bevy/get", Some(place)) | (false, "world.get_components", Some(place)) => {
                json!({"components": self.components(place), "errors": {}})
            }
            (true, "bevy/insert", Some(place)) | (false, "world.insert_components", Some(place)) => {
                let field = |name: &str| -> Vec<f32> {
                    serde_json::from_value(params["components"][TRANSFORM][name].clone()).unwrap()
                };
                self.things[place].transform = Some(Transform {
                    translation: Vec3::from_slice(&field("translation")),
                    rotation: Quat::from_slice(&field("rotation")),
                    scale: Vec3::from_slice(&field("scale")),
                });
                Value::Null
            }
            _ if params["entity"].is_u64() => {
                return json!({"id": 1, "error": {"code": -23401, "message": "Entity not found"}});
            }
            _ => return json!({"id": 1, "error": {"code": -32601, "message": "Method not found"}}),
        };
        json!({"jsonrpc": "2.0", "id": 1, "result": result})
    }
}

pub struct Mock {
    pub address: String,
    world: Arc<Mutex<World>>,
}

impl Mock {
    pub fn of(things: Vec<Thing>) -> Self {
        Self::start(World { things, ..World::default() })
    }

    pub fn start(world: World) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let address = format!("http://{}", listener.local_addr().unwrap());
        let world = Arc::new(Mutex::new(world));
        let served = world.clone();
        thread::spawn(move || {
            for stream in listener.incoming().flatten() {
                _ = serve(stream, &served);
            }
        });
        Self { address, world }
    }

    pub fn world(&self) -> MutexGuard<'_, World> {
        self.world.lock().unwrap()
    }

    pub fn writes(&self) -> usize {
        self.world().methods.iter().filter(|method| method.contains("insert")).count()
    }
}

fn serve(mut stream: TcpStream, world: &Mutex<World>) -> Option<()> {
    let mut reader = BufReader::new(&stream);
    let mut length = 0;
    for line in reader.by_ref().lines().map_while(Result::ok).take_while(|line| !line.is_empty()) {
        if let Some(value) = line.to_lowercase().strip_prefix("content-length:") {
            length = value.trim().parse().ok()?;
        }
    }
    let mut body = vec![0; length];
    reader.read_exact(&mut body).ok()?;
    let mut world = world.lock().unwrap();
    let response = match world.raw.clone() {
        Some(raw) => raw,
        None => response(&world.answer(&serde_json::from_slice(&body).ok()?).to_string()),
    };
    stream.write_all(response.as_bytes()).ok()
}

pub fn response(body: &str) -> String {
    format!("HTTP/1.1 200 OK\r\nconnection: close\r\ncontent-length: {}\r\n\r\n{body}", body.len())
}

/// Tries until it succeeds. The limit is only there so that a failure ends.
#[track_caller]
pub fn eventually(what: &str, mut attempt: impl FnMut() -> bool) {
    let start = Instant::now();
    while !attempt() {
        assert!(start.elapsed() < Duration::from_secs(60), "gave up waiting until {what}");
        thread::sleep(Duration::from_millis(3));
    }
}

#[track_caller]
pub fn follow_until(document: &mut Document, what: &str, mut is_reached: impl FnMut(&Document) -> bool) {
    eventually(what, || {
        document.follow_game();
        is_reached(document)
    });
}

#[track_caller]
pub fn attached(address: &str) -> Document {
    let mut document = Document::attach(Address::typed(address).unwrap(), || {});
    follow_until(&mut document, "the game answers", is_live);
    document
}

pub fn is_live(document: &Document) -> bool {
    *document.game().unwrap().status() == Status::Live
}

#[track_caller]
pub fn follow_frames(document: &mut Document, count: usize) {
    for _ in 0..count {
        let stamp = document.reported().unwrap().stamp();
        follow_until(document, "another frame comes", |document| document.reported().unwrap().stamp() != stamp);
    }
}

pub fn index_named(document: &Document, name: &str) -> Option<usize> {
    document.scene().nodes().iter().position(|node| node.name == name)
}

pub fn id_named(document: &Document, name: &str) -> NodeId {
    document.scene().node(index_named(document, name).unwrap()).id
}

/// Where the game says that an entity is.
pub fn reported_position(document: &Document, name: &str) -> [f64; 3] {
    document.reported().unwrap().worlds()[index_named(document, name).unwrap()].translation.to_array()
}

/// Each warning as `name: cause`, in the order of the alphabet.
pub fn warnings(document: &Document) -> Vec<String> {
    let mut warnings = Vec::new();
    for finding in check_reported(document.scene(), document.reported(), Convention::Bevy) {
        let cause = finding.cause.map_or(finding.code.name().to_owned(), |cause| cause.codes.join(" "));
        if finding.code.is_warning() {
            warnings.push(format!("{}: {cause}", document.scene().node(finding.node).name));
        }
    }
    warnings.sort();
    warnings
}

pub fn ship() -> Vec<Thing> {
    vec![
        thing("Ship", None, Transform::from_xyz(1.0, 0.0, 0.0).with_scale(Vec3::splat(2.0))),
        thing("Mast", Some(0), Transform::from_xyz(0.0, 3.0, 0.0)),
        thing("Flag", Some(1), Transform::from_xyz(0.0, 0.0, 0.5)),
    ]
}
