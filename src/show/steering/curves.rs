//! Curves in plain arithmetic. Unlike the real sine and arc tangent, they are the same on every platform.

/// Close to a sine with a period of 1.
pub fn wave(at: f32) -> f32 {
    let turn = at - at.floor() - 0.5;
    turn * (8.0 - 16.0 * turn.abs())
}

/// The distance to the nearest multiple of `period`.
pub fn fold(at: f32, period: f32) -> f32 {
    (at - period * (at / period + 0.5).floor()).abs()
}

pub fn length(x: f32, y: f32) -> f32 {
    (x * x + y * y).sqrt()
}

/// Close to the angle of a point, in turns from 0 to 1.
pub fn bearing(x: f32, y: f32) -> f32 {
    let quarter = y.abs() / (x.abs() + y.abs()).max(1e-6) / 4.0;
    let half = if x < 0.0 { 0.5 - quarter } else { quarter };
    if y < 0.0 { 1.0 - half } else { half }
}
