//! A snake: body, markings, head, eyes and tongue.

use std::rc::Rc;

use super::body_shader::{Flesh, Form, KNOTS, Skin};
use super::effects::occasion;
use super::geometry::{Rect, Vector, smooth, swell, vector};
use super::mark::{Marks, Shape};
use super::spine::{BODY, HEAD, Spine};
use crate::app::AnimatedWorld;
use crate::draw::{Colour, Theme};
use crate::world::Marking;

/// Markings slide with the snake, which costs repainting, so they fade out this many cells behind the head.
const MARKED_CELLS: u32 = 22;
/// Cell sizes in pixels, below which a detail is left out.
const SMALLEST_FOR_EYES: f32 = 8.0;
const SMALLEST_FOR_MARKINGS: f32 = 10.0;

const PUPIL: Colour = Colour::hex(0x14141c);
const TONGUE: Colour = Colour::hex(0xf0485e);

pub struct Portrait<'a> {
    pub spine: Spine<'a>,
    pub animated: &'a AnimatedWorld,
    pub theme: &'a Theme,
    pub skin: &'a Rc<Skin>,
}

impl Portrait<'_> {
    fn flesh(&self, marks: &mut Marks, bounds: Rect, form: Form) {
        marks
            .add(bounds, Shape::Flesh(Flesh { skin: self.skin.clone(), cell: self.spine.layout.cell, form }));
    }

    fn limb(&self, marks: &mut Marks, from: Vector, to: Vector, radii: [f32; 2]) {
        if radii[0] > 0.1 {
            self.flesh(
                marks,
                Rect::around(from, radii[0]).joined(Rect::around(to, radii[1])),
                Form::Limb { from, to, radii },
            );
        }
    }

    /// Draws something that reaches `reach` pixels from `at`, and again beyond each joined edge that it crosses.
    fn through_edges(&self, at: Vector, reach: f32, mut draw: impl FnMut(Vector)) {
        let board = self.spine.layout.board;
        draw(at);
        if self.animated.world().wraps() {
            for (dx, dy) in [(-1, 0), (1, 0), (0, -1), (0, 1)] {
                let copy = at + vector((dx * board.width()) as f32, (dy * board.height()) as f32);
                if !Rect::around(copy, reach).clipped(board).is_empty() {
                    draw(copy);
                }
            }
        }
    }

    pub fn body(&self, marks: &mut Marks) {
        let (spine, layout) = (&self.spine, self.spine.layout);
        let links =
            spine.figure.links.iter().enumerate().take(spine.back as usize + 1).skip(spine.front as usize);
        for (place, link) in links {
            let span = [spine.front, spine.back].map(|end| (end - place as f32).clamp(0.0, 1.0));
            let radii: [_; KNOTS] =
                std::array::from_fn(|knot| spine.radius(place as f32 + knot as f32 / (KNOTS - 1) as f32));
            let widest = radii.into_iter().fold(0.0, f32::max);
            if span[0] < span[1] && widest > 0.1 {
                let (centre, (to_head, to_tail)) = (layout.centre(link.at), spine.edges(place));
                let ends =
                    span.map(|end| Rect::around(spine.at(place as f32 + end.min(0.999)).0, widest + 1.0));
                let bounds = ends[0].joined(ends[1]).clipped(layout.cell_rect(link.at));
                self.flesh(marks, bounds, Form::Tube { centre, to_head, to_tail, span, radii });
            }
        }
        let radius = spine.radius(spine.back);
        self.through_edges(spine.at(spine.back).0, radius, |tip| self.limb(marks, tip, tip, [radius; 2]));
    }

    /// For a piece that was bitten off.
    pub fn stump(&self, marks: &mut Marks) {
        let end = self.spine.at(self.spine.front).0;
        self.limb(marks, end, end, [self.spine.radius(self.spine.front); 2]);
    }

    pub fn head(&self, marks: &mut Marks) {
        let ((centre, forward), scale) =
            (self.spine.at(self.spine.front), self.spine.scale(self.spine.front));
        self.through_edges(centre, 1.2 * scale, |centre| {
            if scale >= SMALLEST_FOR_MARKINGS {
                self.tongue(marks, centre, forward, scale);
            }
            self.limb(marks, centre, centre + forward * (0.17 * scale), [HEAD * scale, 0.38 * scale]);
            if self.spine.layout.cell >= SMALLEST_FOR_EYES {
                self.eyes(marks, centre, forward, scale);
            }
        });
    }

    fn tongue(&self, marks: &mut Marks, centre: Vector, forward: Vector, scale: f32) {
        let Some(progress) =
            occasion(self.animated.clock.now(), u64::from(self.spine.figure.id) * 2, 3700, 420)
        else {
            return;
        };
        let out = swell(progress);
        let fork = centre + forward * ((0.45 + 0.36 * out) * scale);
        marks.stroke(centre + forward * (0.4 * scale), fork, 0.04 * scale, TONGUE);
        for side in [-1.0, 1.0] {
            let tip = fork + (forward * 0.16 + forward.across() * (0.1 * side)) * (out * scale);
            marks.stroke(fork, tip, 0.03 * scale, TONGUE);
        }
    }

    fn eyes(&self, marks: &mut Marks, centre: Vector, forward: Vector, scale: f32) {
        let figure = self.spine.figure;
        let shut =
            occasion(self.animated.clock.now(), u64::from(figure.id) * 2 + 1, 4600, 240).map_or(0.0, swell);
        let [before, now] = figure.gaze.map(|gem| {
            let towards =
                gem.map_or(forward, |gem| self.spine.layout.centre(gem) - centre + forward * scale * 0.5);
            towards * (if gem.is_some() { 1.0 } else { 0.6 } / towards.length().max(0.5))
        });
        let glance = (before + (now - before) * smooth(self.animated.clock.phase())) * (0.07 * scale);
        let pale = self.theme.colour_of(figure.id, figure.is_player).lightness() > 0.85;
        for side in [-1.0, 1.0] {
            let eye = centre + (forward * 0.16 + forward.across() * (0.2 * side)) * scale;
            // A closing eye narrows to a dark line.
            let (lid, open) = (forward.across() * (0.1 * shut * scale), 1.0 - 0.8 * shut);
            if pale {
                marks.stroke(eye - lid, eye + lid, 0.18 * scale * open, PUPIL);
            }
            marks.stroke(eye - lid, eye + lid, 0.155 * scale * open, Colour::WHITE);
            let pupil = eye + glance * (1.0 - shut);
            marks.stroke(pupil - lid, pupil + lid, (0.088 - 0.055 * shut) * scale, PUPIL);
        }
    }

    pub fn markings(&self, marks: &mut Marks) {
        let (spine, id) = (&self.spine, self.spine.figure.id);
        if spine.layout.cell < SMALLEST_FOR_MARKINGS {
            return;
        }
        let skin = self.theme.colour_of(id, spine.figure.is_player);
        let breeds = self.animated.world().breeds();
        let marking =
            (id as usize).checked_rem(breeds.len()).map_or(Marking::Saddles, |slot| breeds[slot].marking);
        let (dark, light) = (skin.mix(Colour::BLACK, 0.45), skin.mix(Colour::WHITE, 0.55));
        let (dark, light) =
            if skin.lightness() < 0.3 { (light, skin.mix(Colour::WHITE, 0.4)) } else { (dark, light) };
        let (marking, light) =
            if spine.figure.is_player { (Marking::Diamonds, self.theme.gem) } else { (marking, light) };
        for count in 1..=MARKED_CELLS.min((spine.back - spine.front) as u32) {
            let distance = spine.front + count as f32 - 0.05;
            let fading =
                smooth((MARKED_CELLS + 1 - count) as f32 / 8.0) * smooth((spine.back - distance - 0.2) / 0.8);
            let ((at, forward), size) = (spine.at(distance), spine.radius(distance) / BODY * fading);
            let (ahead, aside) = (forward * size, forward.across() * size);
            self.through_edges(at, 0.3 * size, |at| match marking {
                Marking::Saddles => marks.disc(at, 0.11 * size, light),
                Marking::Bands => marks.stroke(at - aside * 0.2, at + aside * 0.2, 0.06 * size, dark),
                Marking::Zigzag => {
                    let (tip, base) = (at + ahead * 0.2, at - ahead * 0.14);
                    marks.quad([tip, base + aside * 0.16, base - aside * 0.16, tip], dark);
                }
                Marking::Diamonds => marks.rhombus(at, ahead * 0.25, 0.6, light),
                Marking::Stripes => {}
            });
        }
    }
}
