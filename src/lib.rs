//! The engine.
mod world;
pub use world::{Brain, Builder, Cell, Dice, Direction, Error, Event, Map, Point, Rules, Snake, Spawn, Stats, View, World};
