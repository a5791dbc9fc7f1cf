//! Lists of numbers out of buffers: strided, normalised or sparse.

use std::{collections::HashMap, sync::Arc};

use serde_json::Value;

use super::{
    buffers::Buffers,
    json::{item, whole},
};
use crate::tr;

#[derive(Clone)]
pub struct Numbers {
    /// All finite.
    pub values: Arc<[f32]>,
    /// How many of them make one element.
    pub width: usize,
}

impl Numbers {
    pub fn count(&self) -> usize {
        self.values.len() / self.width
    }

    /// A component that the element lacks is 1, as the alpha of an RGB colour is.
    pub fn element<const N: usize>(&self, index: usize) -> [f32; N] {
        std::array::from_fn(|part| if part < self.width { self.values[index * self.width + part] } else { 1.0 })
    }
}

pub struct Accessors<'a> {
    pub buffers: Buffers<'a>,
    /// Channels share their times, and primitives their vertices.
    known: HashMap<usize, Numbers>,
}

type Decode = fn(&[u8]) -> f64;

#[derive(Clone, Copy)]
struct Layout {
    size: usize,
    decode: Decode,
    /// What stands for 1, if the numbers are normalised.
    unit: Option<f64>,
    width: usize,
}

impl Layout {
    fn of(entry: &Value, width: usize) -> Result<Self, String> {
        let (size, unit, decode): (usize, f64, Decode) = match whole(&entry["componentType"]) {
            Some(5120) => (1, 127.0, |b| i8::from_le_bytes([b[0]]).into()),
            Some(5121) => (1, 255.0, |b| b[0].into()),
            Some(5122) => (2, 32767.0, |b| i16::from_le_bytes([b[0], b[1]]).into()),
            Some(5123) => (2, 65535.0, |b| u16::from_le_bytes([b[0], b[1]]).into()),
            Some(5125) => (4, u32::MAX.into(), |b| u32::from_le_bytes([b[0], b[1], b[2], b[3]]).into()),
            Some(5126) => (4, 0.0, |b| f32::from_le_bytes([b[0], b[1], b[2], b[3]]).into()),
            _ => return Err(tr!("model-wrong-type")),
        };
        Ok(Self { size, decode, unit: (entry["normalized"] == true && unit > 0.0).then_some(unit), width })
    }

    fn number(&self, bytes: &[u8]) -> f64 {
        let number = (self.decode)(bytes);
        self.unit.map_or(number, |unit| (number / unit).max(-1.0))
    }
}

impl<'a> Accessors<'a> {
    pub fn new(buffers: Buffers<'a>) -> Self {
        Self { buffers, known: HashMap::new() }
    }

    /// `widths` are the sizes of element that make sense to the caller.
    pub fn numbers(&mut self, index: &Value, widths: &[usize]) -> Result<Numbers, String> {
        let (index, accessor) = item(&self.buffers.content.accessors, "accessors", index)?;
        let width = width(accessor).filter(|width| widths.contains(width)).ok_or_else(|| tr!("model-wrong-type"))?;
        if let Some(known) = self.known.get(&index) {
            return Ok(known.clone());
        }
        let numbers = Numbers { values: self.read(accessor, width, |number| number as f32)?.into(), width };
        if !numbers.values.iter().all(|number| number.is_finite()) {
            return Err(tr!("model-not-finite"));
        }
        self.known.insert(index, numbers.clone());
        Ok(numbers)
    }

    pub fn indices(&mut self, index: &Value) -> Result<Vec<u32>, String> {
        let (_, accessor) = item(&self.buffers.content.accessors, "accessors", index)?;
        self.read(accessor, 1, |number| number as u32)
    }

    fn read<T: Copy>(&mut self, accessor: &Value, width: usize, convert: fn(f64) -> T) -> Result<Vec<T>, String> {
        let (layout, count) = (Layout::of(accessor, width)?, whole(&accessor["count"]).unwrap_or(0));
        let mut values = match accessor["bufferView"].is_null() {
            true => self.buffers.allowance.keep(count, 4 * width).map(|()| vec![convert(0.0); count * width])?,
            false => self.elements(accessor, layout, count, convert)?,
        };
        let sparse = &accessor["sparse"];
        if let Some(changed) = whole(&sparse["count"]) {
            let places =
                self.elements(&sparse["indices"], Layout::of(&sparse["indices"], 1)?, changed, |n| n as u32)?;
            let replacements = self.elements(&sparse["values"], layout, changed, convert)?;
            for (&place, replacement) in places.iter().zip(replacements.chunks_exact(width)) {
                let element = values.chunks_exact_mut(width).nth(place as usize);
                element.ok_or_else(|| tr!("model-out-of-bounds"))?.copy_from_slice(replacement);
            }
        }
        Ok(values)
    }

    /// `place` names a buffer view and an offset into it.
    fn elements<T>(
        &mut self,
        place: &Value,
        layout: Layout,
        count: usize,
        convert: fn(f64) -> T,
    ) -> Result<Vec<T>, String> {
        let Some(last) = count.checked_sub(1) else { return Ok(Vec::new()) };
        let (_, view) = item(&self.buffers.content.buffer_views, "bufferViews", &place["bufferView"])?;
        let size = layout.size * layout.width;
        let stride = whole(&view["byteStride"]).unwrap_or(0).max(size);
        let start = whole(&place["byteOffset"]).unwrap_or(0);
        let end = last.checked_mul(stride).and_then(|offset| offset.checked_add(size)?.checked_add(start));
        let bytes = self.buffers.in_view(&place["bufferView"], Some(start..end.unwrap_or(usize::MAX)))?;
        self.buffers.allowance.keep(count, 4 * layout.width)?;
        let mut values = Vec::with_capacity(count * layout.width);
        for element in bytes.chunks(stride).filter_map(|element| element.get(..size)) {
            values.extend(element.chunks_exact(layout.size).map(|bytes| convert(layout.number(bytes))));
        }
        Ok(values)
    }
}

fn width(accessor: &Value) -> Option<usize> {
    let kinds = [("SCALAR", 1), ("VEC2", 2), ("VEC3", 3), ("VEC4", 4), ("MAT4", 16)];
    kinds.into_iter().find(|(name, _)| accessor["type"] == *name).map(|(_, width)| width)
}
