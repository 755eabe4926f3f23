//! A snake's portrait for a panel: its whole body in a wave, and its face.

use std::cell::RefCell;
use std::rc::Rc;

use crate::draw::pixels::marks::mark::{Marks, Shape};
use crate::draw::pixels::raster::geometry::{PixelSize, Rect, Vector, smooth, vector};
use crate::draw::pixels::raster::paint::{LIGHT, Rgb, unit};
use crate::draw::pixels::shaders::body::BODY;
use crate::draw::pixels::shaders::body_map::Packed;
use crate::draw::pixels::shaders::head::{Head, NECK};
use crate::draw::pixels::shaders::sprite::Sprite;
use crate::look::Theme;
use crate::show::Look;

/// How far the body swings to each side, in cells.
const SWING: f32 = 0.36;
const WAVELENGTH: f32 = 3.2;
/// The most portraits that are cached. No panel shows more.
const MOST_KEPT: usize = 48;

/// All that a portrait depends on.
type Key = (Look, Theme, PixelSize);

thread_local! {
    static KEPT: RefCell<Vec<(Key, Rc<Sprite>)>> = RefCell::default();
}

/// A snake's portrait: the wider the `size`, the longer the snake. The same portrait is the same `Rc`, so that the
/// compositor does not paint it again.
pub fn portrait(look: Look, theme: &Theme, size: PixelSize) -> Rc<Sprite> {
    let key = (look, theme.clone(), size);
    KEPT.with_borrow_mut(|kept| {
        let found = kept.iter().position(|entry| entry.0 == key);
        let entry =
            found.map_or_else(|| (key, Rc::new(paint(look, theme, size))), |place| kept.remove(place));
        kept.truncate(MOST_KEPT - 1);
        kept.insert(0, entry);
        kept[0].1.clone()
    })
}

fn paint(look: Look, theme: &Theme, size: PixelSize) -> Sprite {
    let cell = (size.height as f32 / 2.0).min(size.width as f32 / 5.7).max(1.0);
    let mut sprite = Sprite::new(size, cell);
    let half_width = size.width as f32 / cell / 2.0;
    let head = half_width - 0.85;
    let length = head + half_width - 0.15;
    let skin = look.skin(theme);
    let girth = look.build.girth().max(0.88);
    let pace = std::f32::consts::TAU / WAVELENGTH;
    // The point of the spine at this `x`, and the way forward there.
    let spine = |x: f32| {
        let (sine, cosine) = ((x - head + 0.35) * pace).sin_cos();
        (vector(x, SWING * cosine), vector(1.0, -SWING * pace * sine).normalised())
    };
    // For a point: its distance behind the head and right of the spine, and the body's radius and direction there.
    let on_body = |at: Vector| {
        let nearer = |x: f32, _| x + 0.7 * (at - spine(x).0).dot(spine(x).1) * spine(x).1.x;
        let (point, forward) = spine((0..3).fold(at.x, nearer));
        let behind = head - point.x;
        let from_tip = ((length - behind) / (0.45 * length)).min(1.0);
        let radius =
            girth * (NECK + (BODY - NECK) * smooth((behind - 0.4) / 1.2)) * from_tip * (2.0 - from_tip);
        (1.1 * behind, (at - point).dot(forward.across()), radius.min(2.0 * behind + 0.2), forward)
    };
    sprite.shade(LIGHT * -0.16, half_width, |at| {
        let (_, aside, radius, _) = on_body(at);
        (Rgb::default(), 0.35 * smooth((radius - aside.abs()) / 0.2 + 0.4))
    });
    let rings = skin.pattern.rings().iter();
    let tones: Vec<_> = rings.map(|&(reach, tone)| (reach, Rgb::from(skin.tone(tone, theme)))).collect();
    let sharpness = cell / skin.pattern.steepness(BODY);
    sprite.shade(Vector::default(), half_width, |at| {
        let (behind, aside, radius, forward) = on_body(at);
        let side = (aside / radius.max(0.05)).clamp(-1.0, 1.0);
        let distance = skin.pattern.distance(behind - 0.7 - skin.pattern.period / 2.0, side);
        let strength = unit(3.0 * (behind - 0.5));
        let ring = |under: Rgb, &(reach, tone): &(f32, Rgb)| {
            under.mix(tone, strength * unit((reach - distance) * sharpness + 0.5))
        };
        let colour = tones.iter().fold(skin.ground_at(behind / length).into(), ring);
        let lit = colour.lit(side * forward.across().dot(LIGHT), (1.0 - 0.8 * side * side).sqrt(), 70.0);
        (lit, unit((radius - aside.abs()) * cell + 0.5) * unit(radius * cell))
    });
    let centre = size.rect().centre() + spine(head).0 * cell;
    let head = Head { centre, forward: vector(1.0, -0.2).normalised(), scale: 1.08 * girth * cell };
    let mut marks = Marks { clip: size.rect(), ..Marks::default() };
    marks.add(head.bounds(0.0), Shape::Head(head, skin.colour));
    for side in [-0.215, 0.215] {
        let radius = 0.165 * head.scale;
        let eye = head.open_eye(head.point(0.1, side), radius, head.forward * (0.2 * radius));
        marks.add(Rect::around(eye.centre, radius), Shape::Eye(eye));
    }
    if look.is_yours {
        marks.own_star(centre, cell, theme);
    }
    for mark in marks.list {
        mark.paint(&mut sprite.picture.canvas(), mark.bounds, &mut Packed::default());
    }
    sprite
}
