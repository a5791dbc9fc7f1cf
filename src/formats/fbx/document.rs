//! A glTF document that is being written: its JSON, and its one buffer.

use serde_json::{Map, Value, json};

// OpenGL's codes, which glTF uses.
const UNSIGNED_SHORT: u32 = 5123;
const UNSIGNED_INT: u32 = 5125;
const FLOAT: u32 = 5126;
const ARRAY_BUFFER: u32 = 34962;
const ELEMENT_ARRAY_BUFFER: u32 = 34963;

#[derive(Default)]
pub struct Document {
    pub json: Map<String, Value>,
    pub buffer: Vec<u8>,
}

impl Document {
    /// Adds an entry to one of glTF's lists, and gives its index.
    pub fn add(&mut self, list: &str, entry: Value) -> usize {
        let Value::Array(entries) = self.json.entry(list).or_insert_with(|| json!([])) else { return 0 };
        entries.push(entry);
        entries.len() - 1
    }

    pub fn view(&mut self, bytes: impl IntoIterator<Item = u8>, target: Option<u32>) -> usize {
        let start = self.buffer.len();
        self.buffer.extend(bytes);
        let mut view = json!({ "buffer": 0, "byteOffset": start, "byteLength": self.buffer.len() - start });
        if let Some(target) = target {
            view["target"] = target.into();
        }
        self.buffer.resize(self.buffer.len().next_multiple_of(4), 0);
        self.add("bufferViews", view)
    }

    /// Keys or matrices, with `width` numbers in an element.
    pub fn numbers(&mut self, numbers: &[f32], width: usize) -> usize {
        self.floats(numbers, width, None, false)
    }

    pub fn times(&mut self, times: &[f32]) -> usize {
        self.floats(times, 1, None, true)
    }

    pub fn attribute<const N: usize>(&mut self, vertices: &[[f32; N]]) -> usize {
        self.floats(vertices.as_flattened(), N, Some(ARRAY_BUFFER), false)
    }

    pub fn positions(&mut self, vertices: &[[f32; 3]]) -> usize {
        self.floats(vertices.as_flattened(), 3, Some(ARRAY_BUFFER), true)
    }

    pub fn joints(&mut self, vertices: &[[u16; 4]]) -> usize {
        let view = self.view(vertices.as_flattened().iter().flat_map(|joint| joint.to_le_bytes()), Some(ARRAY_BUFFER));
        self.add("accessors", accessor(view, UNSIGNED_SHORT, vertices.len(), 4))
    }

    pub fn indices(&mut self, indices: &[u32]) -> usize {
        let view = self.view(indices.iter().flat_map(|index| index.to_le_bytes()), Some(ELEMENT_ARRAY_BUFFER));
        self.add("accessors", accessor(view, UNSIGNED_INT, indices.len(), 1))
    }

    fn floats(&mut self, numbers: &[f32], width: usize, target: Option<u32>, has_bounds: bool) -> usize {
        let view = self.view(numbers.iter().flat_map(|number| number.to_le_bytes()), target);
        let mut entry = accessor(view, FLOAT, numbers.len() / width, width);
        if has_bounds {
            let bound = |pick: fn(f32, f32) -> f32| -> Value {
                (0..width).map(|part| numbers.iter().copied().skip(part).step_by(width).reduce(pick)).collect()
            };
            entry["min"] = bound(f32::min);
            entry["max"] = bound(f32::max);
        }
        self.add("accessors", entry)
    }

    /// The JSON as text, with the buffer at this address. A `.glb` file's own buffer has none.
    pub fn finish(&mut self, uri: Option<&str>) -> Vec<u8> {
        self.json.insert("asset".into(), json!({ "version": "2.0", "generator": "Transform Lab" }));
        self.json.remove("buffers");
        if !self.buffer.is_empty() {
            let mut buffer = json!({ "byteLength": self.buffer.len() });
            if let Some(uri) = uri {
                buffer["uri"] = uri.into();
            }
            self.add("buffers", buffer);
        }
        serde_json::to_vec(&self.json).unwrap_or_default()
    }
}

fn accessor(view: usize, component_type: u32, count: usize, width: usize) -> Value {
    let element = match width {
        1 => "SCALAR".to_owned(),
        16 => "MAT4".to_owned(),
        _ => format!("VEC{width}"),
    };
    json!({ "bufferView": view, "componentType": component_type, "count": count, "type": element })
}
