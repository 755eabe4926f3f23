//! Many computer-driven snakes on one board: the engine of the Black Mamba screensaver.
//!
//! ```
//! use blackmamba::World;
//!
//! let mut world = World::builder().snakes(10).seed(42).build()?;
//! for _ in 0..1000 {
//!     world.tick();
//! }
//! for snake in world.snakes() {
//!     println!("snake {} is {} long, at {:?}", snake.id(), snake.length(), snake.head());
//! }
//! assert!(world.stats().gems_eaten > 0);
//! # Ok::<(), blackmamba::Error>(())
//! ```
//!
//! A seed gives the same [`World`] on every platform and in every release. Implement [`Brain`] to steer
//! snakes yourself. The default feature `app` adds `watch`, which shows a world in a window, and `record`;
//! without it the library is the engine alone.

// The engine alone has no callers for the parts that only the show and the games use.
#![cfg_attr(not(any(feature = "app", feature = "web")), allow(dead_code, unused_imports))]

mod brain;
mod world;

// No clock, file, environment variable or device.
#[cfg(feature = "draw")]
mod app;
#[cfg(feature = "draw")]
mod chance;
#[cfg(feature = "draw")]
mod draw;
#[cfg(feature = "draw")]
mod failure;
#[cfg(feature = "draw")]
mod frame_loop;
#[cfg(feature = "draw")]
mod game;
#[cfg(feature = "draw")]
mod look;
#[cfg(feature = "draw")]
mod options;
#[cfg(feature = "draw")]
mod show;

#[cfg(feature = "app")]
mod cli;
#[cfg(feature = "app")]
mod display;
#[cfg(feature = "app")]
mod files;
#[cfg(feature = "app")]
#[doc(hidden)]
pub mod internal;
#[cfg(feature = "app")]
mod live;
#[cfg(feature = "app")]
mod record;
#[cfg(feature = "app")]
mod switches;
#[cfg(feature = "app")]
mod system;
#[cfg(any(feature = "web", all(test, feature = "draw")))]
mod web;

pub use brain::brain_names;
#[cfg(feature = "app")]
pub use live::watch;
#[cfg(feature = "app")]
pub use record::record;
pub use world::{
    Brain, Builder, Cell, Dice, Direction, Error, Event, Lives, Point, Rules, Snake, Spawn, Stats, View,
    World,
};
