//! meshopt's three codecs and four filters, through meshoptimizer-rs.
//!
//! Its own function for buffer views refuses what `KHR_meshopt_compression` added, so the steps are taken one by one.

use meshoptimizer_rs::{Error, Limits, Workspace, codec};

use crate::formats::decoders::Failure;

pub fn decode(bytes: &[u8], mode: &str, filter: &str, count: usize, stride: usize) -> Result<Vec<u8>, Failure> {
    // The caller has already accepted the size of the result.
    let workspace = &mut Workspace::new(Limits { max_bytes: usize::MAX, max_work: u64::MAX });
    let decoded = match mode {
        "ATTRIBUTES" => codec::decode_vertex_buffer(count, stride, bytes, workspace),
        "TRIANGLES" => codec::decode_index_buffer(count, stride, bytes, workspace),
        "INDICES" => codec::decode_index_sequence(count, stride, bytes, workspace),
        _ => return Err(Failure::Unsupported),
    };
    let mut result = decoded.map_err(failure)?;
    let filtered = match filter {
        "NONE" => Ok(()),
        "OCTAHEDRAL" => codec::decode_filter_oct(&mut result, count, stride, workspace),
        "QUATERNION" => codec::decode_filter_quat(&mut result, count, stride, workspace),
        "EXPONENTIAL" => codec::decode_filter_exp(&mut result, count, stride, workspace),
        "COLOR" => codec::decode_filter_color(&mut result, count, stride, workspace),
        _ => return Err(Failure::Unsupported),
    };
    filtered.map_err(failure)?;
    Ok(result)
}

fn failure(error: Error) -> Failure {
    match error {
        Error::UnsupportedVersion => Failure::Unsupported,
        Error::AllocationFailed => Failure::TooLarge,
        _ => Failure::Damaged,
    }
}
