//! The program as a web page. What needs no browser is tested natively too.

mod address;
#[cfg(target_arch = "wasm32")]
mod browser;
mod card;
#[cfg(test)]
mod tests;
mod unknown;
mod wording;
