//! Pixels, and the arithmetic that fills them.

pub mod canvas;
pub mod fixed;
pub mod framebuffer;
pub mod geometry;
pub mod paint;
pub mod shared;
pub mod simd;
