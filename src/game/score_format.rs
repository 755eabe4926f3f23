//! The ranking as it is stored, in a file or in a browser.

use serde::{Deserialize, Serialize};

use super::Ranking;

const VERSION: u64 = 1;

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    version: u64,
    #[serde(flatten)]
    content: T,
}

pub enum Found {
    Sound(Ranking),
    Newer(u64),
    Damaged,
}

pub fn parse(text: &str) -> Found {
    #[derive(Deserialize)]
    struct Anything {}
    match (
        serde_json::from_str::<Versioned<Anything>>(text),
        serde_json::from_str::<Versioned<Ranking>>(text),
    ) {
        (Ok(Versioned { version, .. }), _) if version > VERSION => Found::Newer(version),
        (_, Ok(Versioned { version: VERSION, content })) => Found::Sound(content),
        _ => Found::Damaged,
    }
}

pub fn to_text(ranking: &Ranking) -> String {
    serde_json::to_string_pretty(&Versioned { version: VERSION, content: ranking })
        .expect("a ranking is plain data")
        + "\n"
}
