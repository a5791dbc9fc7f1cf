//! Small FBX files, as text and as binary. The fuzzer starts from them too.

const TICKS_A_SECOND: f64 = 46_186_158_000.0;

#[derive(Clone)]
pub enum Value {
    Whole(i64),
    Number(f64),
    Text(String),
    /// An object's class and name, which the two forms spell differently.
    Name(&'static str, String),
    Wholes(Vec<i64>),
    Numbers(Vec<f64>),
    Bytes(Vec<u8>),
}
use Value::*;

#[derive(Clone)]
pub struct Record {
    name: &'static str,
    values: Vec<Value>,
    children: Vec<Record>,
}

fn record(name: &'static str, values: impl Into<Vec<Value>>, children: impl Into<Vec<Record>>) -> Record {
    Record { name, values: values.into(), children: children.into() }
}

fn leaf(name: &'static str, value: Value) -> Record {
    record(name, [value], [])
}

fn text(text: &str) -> Value {
    Text(text.to_owned())
}

fn property(name: &str, kind: &str, values: impl IntoIterator<Item = Value>) -> Record {
    record("P", Vec::from_iter([text(name), text(kind), text(""), text("A")].into_iter().chain(values)), [])
}

pub fn triple(name: &str, numbers: [f64; 3]) -> Record {
    property(name, "Vector3D", numbers.map(Number))
}

pub fn whole(name: &str, number: i64) -> Record {
    property(name, "int", [Whole(number)])
}

/// A value of `InheritType`.
pub const IGNORE_PARENT_SCALE: i64 = 2;

/// The flags of a key.
pub const STEP: i64 = 0x2;
pub const LINEAR: i64 = 0x4;
pub const SMOOTH: i64 = 0x108;

/// In metres with Y up, unless the settings are changed. The root's id is 0.
pub struct Fbx {
    pub settings: Vec<Record>,
    objects: Vec<Record>,
    connections: Vec<Record>,
}

impl Fbx {
    pub fn new() -> Self {
        Self::in_space(100.0, [1, 2, 0], [1, 1, 1])
    }

    /// As 3ds Max writes it.
    pub fn in_inches_with_z_up() -> Self {
        Self::in_space(2.54, [2, 1, 0], [1, -1, 1])
    }

    /// The axes and their signs are up, front and right.
    pub fn in_space(centimetres: f64, axes: [i64; 3], signs: [i64; 3]) -> Self {
        let mut settings = vec![property("UnitScaleFactor", "double", [Number(centimetres)])];
        for (place, name) in ["UpAxis", "FrontAxis", "CoordAxis"].into_iter().enumerate() {
            settings.extend([whole(name, axes[place]), whole(&format!("{name}Sign"), signs[place])]);
        }
        Self { settings, objects: Vec::new(), connections: Vec::new() }
    }

    fn add(&mut self, [kind, class, variety]: [&'static str; 3], name: &str, content: impl Into<Vec<Record>>) -> i64 {
        let id = 1000 + self.objects.len() as i64;
        self.objects.push(record(kind, [Whole(id), Name(class, name.to_owned()), text(variety)], content));
        id
    }

    pub fn connect(&mut self, child: i64, parent: i64) {
        self.connections.push(record("C", [text("OO"), Whole(child), Whole(parent)], []));
    }

    fn connect_to(&mut self, child: i64, parent: i64, property: &str) {
        self.connections.push(record("C", [text("OP"), Whole(child), Whole(parent), text(property)], []));
    }

    pub fn node(&mut self, name: &str, parent: i64, properties: impl Into<Vec<Record>>) -> i64 {
        let id = self.add(["Model", "Model", "Mesh"], name, [record("Properties70", [], properties)]);
        self.connect(id, parent);
        id
    }

    /// `kind` is "Camera" or "Light".
    pub fn device(&mut self, node: i64, kind: &'static str, properties: impl Into<Vec<Record>>) {
        let id = self.add(["NodeAttribute", "NodeAttribute", kind], "", [record("Properties70", [], properties)]);
        self.connect(id, node);
    }

    /// A lopsided pyramid on a four-sided base. Its tip is the last of five vertices.
    pub fn pyramid(&mut self, node: i64) -> i64 {
        let vertices = [0., 0., 0., 2., 0., 0., 2., 0., 1., 0., 0., 1., 0.5, 3., 0.25];
        self.mesh(node, &vertices, &[0, 1, 2, !3, 1, 0, !4, 2, 1, !4, 3, 2, !4, 0, 3, !4])
    }

    /// The last index of each polygon is written with its bits flipped.
    pub fn mesh(&mut self, node: i64, vertices: &[f64], polygons: &[i64]) -> i64 {
        let uvs = vertices.chunks(3).flat_map(|vertex| [vertex[0] / 2.0, vertex[1] / 3.0]).collect();
        let mapping =
            [leaf("MappingInformationType", text("ByVertice")), leaf("ReferenceInformationType", text("Direct"))];
        let uvs = record("LayerElementUV", [Whole(0)], [&mapping[..], &[leaf("UV", Numbers(uvs))]].concat());
        let content =
            [leaf("Vertices", Numbers(vertices.into())), leaf("PolygonVertexIndex", Wholes(polygons.into())), uvs];
        let id = self.add(["Geometry", "Geometry", "Mesh"], "", content);
        self.connect(id, node);
        id
    }

    pub fn material(&mut self, node: i64, color: [f64; 3]) -> i64 {
        let content =
            [leaf("ShadingModel", text("lambert")), record("Properties70", [], [triple("DiffuseColor", color)])];
        let id = self.add(["Material", "Material", ""], "Paint", content);
        self.connect(id, node);
        id
    }

    pub fn texture(&mut self, material: i64, path: &str, embedded: Option<&[u8]>) {
        let names = [leaf("FileName", text(path)), leaf("RelativeFilename", text(path))];
        let texture = self.add(["Texture", "Texture", ""], "Pattern", names.clone());
        self.connect_to(texture, material, "DiffuseColor");
        if let Some(bytes) = embedded {
            let video = self.add(
                ["Video", "Video", "Clip"],
                "Pattern",
                [&names[..], &[leaf("Content", Bytes(bytes.into()))]].concat(),
            );
            self.connect(video, texture);
        }
    }

    pub fn skin(&mut self, mesh: i64) -> i64 {
        let id = self.add(["Deformer", "Deformer", "Skin"], "", []);
        self.connect(id, mesh);
        id
    }

    /// The bone was at this height, and not turned, when the mesh was bound.
    pub fn cluster(&mut self, skin: i64, bone: i64, height: f64, weights: &[(i64, f64)]) {
        let lifted = |by: f64| Numbers(vec![1., 0., 0., 0., 0., 1., 0., 0., 0., 0., 1., 0., 0., by, 0., 1.]);
        let content = [
            leaf("Indexes", Wholes(weights.iter().map(|pair| pair.0).collect())),
            leaf("Weights", Numbers(weights.iter().map(|pair| pair.1).collect())),
            leaf("Transform", lifted(-height)),
            leaf("TransformLink", lifted(height)),
        ];
        let id = self.add(["Deformer", "SubDeformer", "Cluster"], "", content);
        self.connect(id, skin);
        self.connect(bone, id);
    }

    /// A channel that passes through one shape for each offset of the vertex, evenly.
    pub fn morph(&mut self, mesh: i64, vertex: i64, offsets: &[[f64; 3]], percent: f64) -> i64 {
        let deformer = self.add(["Deformer", "Deformer", "BlendShape"], "", []);
        self.connect(deformer, mesh);
        let stops = (1..=offsets.len()).map(|stop| 100.0 * stop as f64 / offsets.len() as f64).collect();
        let weight = record("Properties70", [], [property("DeformPercent", "Number", [Number(percent)])]);
        let channel = self.add(
            ["Deformer", "SubDeformer", "BlendShapeChannel"],
            "Lean",
            [weight, leaf("FullWeights", Numbers(stops))],
        );
        self.connect(channel, deformer);
        for offset in offsets {
            let content = [leaf("Indexes", Wholes(vec![vertex])), leaf("Vertices", Numbers(offset.into()))];
            let shape = self.add(["Geometry", "Geometry", "Shape"], "Leaning", content);
            self.connect(shape, channel);
        }
        channel
    }

    /// Gives the clip's one layer.
    pub fn clip(&mut self, name: &str, start: f64, end: f64) -> i64 {
        let time = |name, seconds: f64| property(name, "KTime", [Whole((seconds * TICKS_A_SECOND) as i64)]);
        let times = record("Properties70", [], [time("LocalStart", start), time("LocalStop", end)]);
        let stack = self.add(["AnimationStack", "AnimStack", ""], name, [times]);
        let layer = self.add(["AnimationLayer", "AnimLayer", ""], "Base", []);
        self.connect(layer, stack);
        layer
    }

    /// `keys` are times with the property's three numbers, or with its one.
    pub fn animate<const N: usize>(
        &mut self,
        layer: i64,
        target: i64,
        name: &str,
        flags: i64,
        keys: &[(f64, [f64; N])],
    ) {
        let group = self.add(["AnimationCurveNode", "AnimCurveNode", ""], "", []);
        self.connect(group, layer);
        self.connect_to(group, target, name);
        for part in 0..N {
            let content = [
                leaf("KeyTime", Wholes(keys.iter().map(|key| (key.0 * TICKS_A_SECOND) as i64).collect())),
                leaf("KeyValueFloat", Numbers(keys.iter().map(|key| key.1[part]).collect())),
                leaf("KeyAttrFlags", Wholes(vec![flags])),
                leaf("KeyAttrDataFloat", Numbers(vec![0.0; 4])),
                leaf("KeyAttrRefCount", Wholes(vec![keys.len() as i64])),
            ];
            let curve = self.add(["AnimationCurve", "AnimCurve", ""], "", content);
            self.connect_to(curve, group, &format!("d|{}", if N == 1 { name } else { ["X", "Y", "Z"][part] }));
        }
    }

    fn sections(&self) -> [Record; 4] {
        [
            record("FBXHeaderExtension", [], [leaf("FBXVersion", Whole(7400))]),
            record("GlobalSettings", [], [record("Properties70", [], self.settings.clone())]),
            record("Objects", [], self.objects.clone()),
            record("Connections", [], self.connections.clone()),
        ]
    }

    pub fn text(&self) -> String {
        let mut text = "; FBX 7.4.0 project file\n".to_owned();
        for section in self.sections() {
            section.write_text(&mut text);
        }
        text
    }

    pub fn binary(&self) -> Vec<u8> {
        let mut bytes = [&b"Kaydara FBX Binary  \0\x1a\0"[..], &7400_u32.to_le_bytes()].concat();
        for section in self.sections() {
            section.write_binary(&mut bytes);
        }
        bytes.extend([0; 13]);
        bytes.extend(b"\xf8\x5a\x8c\x6a\xde\xf5\xd9\x7e\xec\xe9\x0c\xe3\x75\x8f\x29\x0b");
        bytes
    }
}

impl Record {
    fn write_text(&self, out: &mut String) {
        fn list<T: ToString>(items: &[T]) -> String {
            format!("*{} {{\na: {}\n}}", items.len(), Vec::from_iter(items.iter().map(T::to_string)).join(","))
        }
        let values = self.values.iter().map(|value| match value {
            Whole(number) => number.to_string(),
            Number(number) => number.to_string(),
            Text(text) => format!("\"{text}\""),
            Name(class, name) => format!("\"{class}::{name}\""),
            Wholes(numbers) => list(numbers),
            Numbers(numbers) => list(numbers),
            Bytes(bytes) => format!(", \"{}\"", base64::Engine::encode(&base64::prelude::BASE64_STANDARD, bytes)),
        });
        *out += &format!("{}: {}", self.name, Vec::from_iter(values).join(", "));
        if !self.children.is_empty() || self.values.is_empty() {
            *out += " {\n";
            for child in &self.children {
                child.write_text(out);
            }
            *out += "}";
        }
        *out += "\n";
    }

    fn write_binary(&self, out: &mut Vec<u8>) {
        let word = |number: usize| (number as u32).to_le_bytes();
        let sized = |code: u8, bytes: &[u8]| [&[code][..], &word(bytes.len()), bytes].concat();
        let list = |code: u8, items: Vec<[u8; 8]>| {
            [&[code][..], &word(items.len()), &word(0), &word(8 * items.len()), items.as_flattened()].concat()
        };
        let values = self.values.iter().flat_map(|value| match value {
            Whole(number) => [&b"L"[..], &number.to_le_bytes()].concat(),
            Number(number) => [&b"D"[..], &number.to_le_bytes()].concat(),
            Text(text) => sized(b'S', text.as_bytes()),
            Name(class, name) => sized(b'S', format!("{name}\0\x01{class}").as_bytes()),
            Wholes(numbers) => list(b'l', numbers.iter().map(|number| number.to_le_bytes()).collect()),
            Numbers(numbers) => list(b'd', numbers.iter().map(|number| number.to_le_bytes()).collect()),
            Bytes(bytes) => sized(b'R', bytes),
        });
        let values = Vec::from_iter(values);
        let start = out.len();
        out.extend([word(0), word(self.values.len()), word(values.len())].as_flattened());
        out.extend([&[self.name.len() as u8], self.name.as_bytes(), &values].concat());
        for child in &self.children {
            child.write_binary(out);
        }
        if !self.children.is_empty() {
            out.extend([0; 13]);
        }
        let end = word(out.len());
        out[start..start + 4].copy_from_slice(&end);
    }
}

/// A door that hangs on a pivot at x = 1, with a handle on it. "Open" swings it by 90° about y in 2 s.
pub fn door() -> Fbx {
    let mut file = Fbx::new();
    let door = file.node(
        "Door",
        0,
        [
            triple("Lcl Translation", [0., 0., 5.]),
            triple("Lcl Rotation", [0., 90., 0.]),
            triple("RotationPivot", [1., 0., 0.]),
        ],
    );
    file.pyramid(door);
    file.node("Handle", door, [triple("Lcl Translation", [3., 0., 0.])]);
    let layer = file.clip("Open", 1.0, 3.0);
    file.animate(layer, door, "Lcl Rotation", LINEAR, &[(1.0, [0.; 3]), (3.0, [0., 90., 0.])]);
    file
}

/// A turned forearm that ignores the scale of its upper arm, which is stretched along x.
pub fn compensated_arm() -> Fbx {
    let mut file = Fbx::new();
    let upper = file.node("Upper", 0, [triple("Lcl Scaling", [2., 1., 1.])]);
    let properties = [
        triple("Lcl Translation", [1., 0., 0.]),
        triple("PreRotation", [0., 0., 30.]),
        whole("InheritType", IGNORE_PARENT_SCALE),
    ];
    let fore = file.node("Fore", upper, properties);
    file.pyramid(fore);
    file
}

/// A pyramid with a skin, a blend shape and a geometric transform. "Bow" animates them.
pub fn bowing_figure() -> Fbx {
    let mut file = Fbx::in_inches_with_z_up();
    let body =
        file.node("Body", 0, [triple("GeometricTranslation", [0., 0., 1.]), triple("Lcl Translation", [4., 0., 0.])]);
    let mesh = file.pyramid(body);
    let skin = file.skin(mesh);
    let mut bones = vec![0];
    // The tip has four joints, whose weights do not add up to 1. The first vertex has none.
    for height in 0..5 {
        let bone = file.node(&format!("Bone{height}"), bones[height], [triple("Lcl Translation", [0., 1., 0.])]);
        file.cluster(skin, bone, 1.0 + height as f64, &[(1 + height as i64 % 3, 1.0), (4, 0.1 * height as f64)]);
        bones.push(bone);
    }
    let channel = file.morph(mesh, 4, &[[1., 0., 0.], [0., 0., 2.]], 25.0);
    let layer = file.clip("Bow", 0.0, 1.0);
    file.animate(layer, bones[3], "Lcl Rotation", SMOOTH, &[(0.0, [0.; 3]), (1.0, [80., 0., 20.])]);
    file.animate(layer, body, "Lcl Translation", LINEAR, &[(0.0, [0.; 3]), (1.0, [0., 0., 3.])]);
    file.animate(layer, channel, "DeformPercent", LINEAR, &[(0.0, [0.0]), (1.0, [100.0])]);
    file
}
