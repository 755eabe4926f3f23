//! The program as a web page. What needs no browser is tested natively too.

mod address;
#[cfg(target_arch = "wasm32")]
mod browser;
#[cfg(test)]
mod tests;
mod wording;
