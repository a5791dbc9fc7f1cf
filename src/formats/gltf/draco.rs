//! Primitives that are packed with Draco. Their accessors have no buffer view, and take their numbers from one stream.

use std::{collections::HashMap, ops::Range, rc::Rc};

use super::{
    accessor::width,
    buffers::Buffers,
    content::{Content, DracoStream, Primitive},
    tolerant::Whole,
};
use crate::formats::decoders::{self, DracoAttribute, Failure, Job};

/// The numbers of a stream that stand for one accessor.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Channel {
    Indices,
    /// By its id in the stream.
    Attribute(usize),
}

pub struct Unpacked {
    bytes: Vec<u8>,
    ranges: HashMap<Channel, Range<usize>>,
}

impl Unpacked {
    /// Indices are `u32`, and all else is `f32`.
    pub fn bytes(&self, channel: Channel) -> Result<&[u8], String> {
        let bytes = self.ranges.get(&channel).and_then(|range| self.bytes.get(range.clone()));
        bytes.ok_or_else(|| Failure::Damaged.explain("Draco"))
    }
}

#[derive(Clone, Copy)]
pub struct Source<'a> {
    pub primitive: &'a Primitive,
    pub channel: Channel,
}

pub struct Streams<'a> {
    content: &'a Content,
    /// By the accessor's index.
    sources: HashMap<usize, Source<'a>>,
    /// By the index of the buffer view.
    unpacked: HashMap<Option<usize>, Result<Rc<Unpacked>, String>>,
}

/// A primitive's stream, unless the file has its vertices in plain form too.
pub fn stream_of<'a>(primitive: &'a Primitive, content: &Content) -> Option<&'a DracoStream> {
    let stream = primitive.extensions.draco.as_deref()?;
    let positions = content.accessors.at(primitive.attribute("POSITION"))?;
    if positions.buffer_view == Whole::Absent { Some(stream) } else { None }
}

impl<'a> Streams<'a> {
    pub fn new(content: &'a Content) -> Self {
        let mut streams = Self { content, sources: HashMap::new(), unpacked: HashMap::new() };
        for mesh in content.meshes.entries().flatten() {
            for primitive in mesh.primitives.entries().flatten() {
                streams.bind(primitive);
            }
        }
        streams
    }

    /// Lets the accessors of a primitive stand for its stream, and lists them.
    pub fn bind(&mut self, primitive: &'a Primitive) -> Vec<usize> {
        let Some(stream) = stream_of(primitive, self.content) else { return Vec::new() };
        let mut channels = vec![(primitive.indices, Channel::Indices)];
        for (name, id) in stream.attributes.iter() {
            channels.push((primitive.attribute(name), Channel::Attribute(id.or(usize::MAX))));
        }
        let mut bound = Vec::new();
        for (accessor, channel) in channels {
            if let Some(index) = accessor.get() {
                self.sources.insert(index, Source { primitive, channel });
                bound.push(index);
            }
        }
        bound
    }

    pub fn source(&self, accessor: usize) -> Option<Source<'a>> {
        self.sources.get(&accessor).copied()
    }

    pub fn unpacked(&mut self, primitive: &Primitive, buffers: &mut Buffers) -> Result<Rc<Unpacked>, String> {
        let stream = stream_of(primitive, self.content).ok_or_else(|| Failure::Damaged.explain("Draco"))?;
        let known = self.unpacked.entry(stream.buffer_view.get());
        known.or_insert_with(|| unpack(primitive, stream, buffers).map(Rc::new)).clone()
    }
}

/// The counts are the stream's own. Draco may split or merge vertices, and not every exporter corrects its accessors.
fn unpack(primitive: &Primitive, stream: &DracoStream, buffers: &mut Buffers) -> Result<Unpacked, String> {
    let mut attributes = Vec::new();
    for (name, id) in stream.attributes.iter() {
        if let Some(accessor) = buffers.content.accessors.at(primitive.attribute(name))
            && let Some(element) = *accessor.element
            && let Some(id) = id.get()
        {
            attributes.push(DracoAttribute { id, width: width(element) });
        }
    }
    let packed = buffers.in_view(stream.buffer_view, None)?;
    let (most_bytes, past_the_limit) = buffers.allowance.room();
    let bytes = match decoders::decode(&Job::Draco { attributes: attributes.clone(), most_bytes }, &packed) {
        Ok(bytes) => bytes,
        Err(Failure::TooLarge) => return Err(past_the_limit),
        Err(failure) => return Err(failure.explain("Draco")),
    };
    buffers.allowance.keep(bytes.len(), 1)?;

    let (words, _) = bytes.as_chunks::<4>();
    let [points, triangles] = [words[0], words[1]].map(|word| u32::from_le_bytes(word) as usize);
    let mut end = 8 + 12 * triangles;
    let mut ranges = HashMap::from([(Channel::Indices, 8..end)]);
    for attribute in attributes {
        let start = end;
        end += 4 * attribute.width * points;
        ranges.insert(Channel::Attribute(attribute.id), start..end);
    }
    Ok(Unpacked { bytes, ranges })
}
