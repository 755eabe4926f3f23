//! Any failure: one of ours, or one that a library reported.

use crate::Error;

pub type Failure = Box<dyn std::error::Error + Send + Sync>;

/// Gives a library's failure the `fix` that it lacks.
#[cfg_attr(target_arch = "wasm32", expect(dead_code))]
pub fn explained(failure: Failure, fix: &str) -> Error {
    failure.downcast().map_or_else(|cause| Error::system(cause.to_string(), fix), |error| *error)
}
