//! The program as a web page. The parts that need no browser are also built and tested natively.

mod address;
#[cfg(target_arch = "wasm32")]
mod browser;
mod card;
#[cfg(test)]
mod tests;
mod unknown;
mod wording;
