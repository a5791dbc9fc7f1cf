//! The page's second WebAssembly module. `src/formats/decoders/fetched.rs` is the other side.

#[cfg(target_arch = "wasm32")]
mod exports {
    use transform_lab::formats::decoders::{self, Failure};
    use wasm_bindgen::prelude::wasm_bindgen;

    /// The job is JSON, and so is the failure that it throws.
    #[wasm_bindgen]
    pub fn decode(job: &str, bytes: &[u8]) -> Result<Vec<u8>, String> {
        let result = match serde_json::from_str(job) {
            Ok(job) => decoders::decode(&job, bytes),
            Err(_) => Err(Failure::Unsupported),
        };
        result.map_err(|failure| serde_json::to_string(&failure).unwrap_or_default())
    }
}

fn main() {}
