//! Programs that read and print as `verify` asks, and leave the maths to be filled in.

#[derive(Clone, Copy)]
pub struct Starter {
    pub language: &'static str,
    pub source: &'static str,
}

impl Starter {
    pub const ALL: [Self; 3] = [
        Self { language: "python", source: include_str!("../../assets/starters/pipeline.py") },
        Self { language: "cpp", source: include_str!("../../assets/starters/pipeline.cpp") },
        Self { language: "rust", source: include_str!("../../assets/starters/pipeline.rs") },
    ];

    pub fn named(language: &str) -> Option<Self> {
        let language = language.trim().to_ascii_lowercase().replace("++", "pp");
        Self::ALL.into_iter().find(|starter| starter.language == language)
    }
}
