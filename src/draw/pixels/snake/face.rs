//! A snake's head, with its eyes and its tongue.

use std::f32::consts::TAU;

use super::pose::{Pose, WOVEN_HEAD};
use crate::app::scene::Scene;
use crate::draw::pixels::marks::mark::{Marks, Shape};
use crate::draw::pixels::raster::geometry::{Rect, Vector, smooth, swell, vector};
use crate::draw::pixels::scenery::effects::occasion;
use crate::draw::pixels::shaders::head::{Eye, Head, NOSE, PUPIL};
use crate::draw::pixels::shaders::light::shadow_offset;
use crate::look::Colour;
use crate::show::Role;

/// Cell sizes in pixels, below which a detail is left out.
const SMALLEST_FOR_EYES: f32 = 8.0;
const SMALLEST_FOR_TONGUE: f32 = 14.0;
const SMALLEST_FOR_NOSTRILS: f32 = 24.0;
/// Seconds for which a crashed player sees stars.
const DAZED: f32 = 2.5;

const TONGUE: Colour = Colour::hex(0xf0485e);
const STAR: Colour = Colour::hex(0xffd84d);

pub struct Face<'a> {
    pub pose: &'a Pose<'a>,
    pub scene: &'a Scene<'a>,
    pub colour: Colour,
    pub casts_shadow: bool,
}

impl Face<'_> {
    pub fn draw(&self, marks: &mut Marks) {
        let layout = self.pose.layout;
        let (centre, forward) = self.pose.head();
        let scale = layout.cell
            * self.pose.size(self.pose.front)
            * if self.pose.snake.look().role == Role::Weaver { WOVEN_HEAD } else { 1.0 };
        let shake = self.crashed().map_or(0.0, |age| 0.35 * (age * 22.0).sin() * (1.0 - smooth(age / 0.9)));
        let head = Head { centre, forward: (forward + forward.across() * shake).normalised(), scale };
        // Near an edge that joins, a part of it shows at the other.
        let copies: &[_] = if self.scene.animated.world().wraps() {
            &[(0, 0), (-1, 0), (1, 0), (0, -1), (0, 1)]
        } else {
            &[(0, 0)]
        };
        for (dx, dy) in copies {
            let centre =
                centre + vector((dx * layout.board.width()) as f32, (dy * layout.board.height()) as f32);
            if scale > 1.0 && !Rect::around(centre, 1.3 * scale).clipped(marks.clip).is_empty() {
                self.draw_at(marks, Head { centre, ..head });
            }
        }
    }

    /// Seconds since the crash.
    fn crashed(&self) -> Option<f32> {
        let moment = self.scene.cues.crashed.filter(|_| self.pose.snake.is_player)?;
        Some(self.scene.animated.timeline.age(moment))
    }

    fn draw_at(&self, marks: &mut Marks, head: Head) {
        if head.scale >= SMALLEST_FOR_TONGUE && self.crashed().is_none() {
            self.tongue(marks, head);
        }
        if self.casts_shadow {
            let (dx, dy) = shadow_offset(self.pose.layout.cell);
            let shadow = Head { centre: head.centre + vector(dx as f32, dy as f32), ..head };
            marks.add_shadow(shadow.bounds(0.04), Shape::HeadShadow(shadow));
        }
        marks.add(head.bounds(0.0), Shape::Head(head, self.colour));
        for side in [-1.0, 1.0] {
            if self.pose.layout.cell >= SMALLEST_FOR_EYES {
                self.eye(marks, head, side);
            }
            if head.scale >= SMALLEST_FOR_NOSTRILS {
                marks.disc(on(head, 0.46, 0.075 * side), 0.022 * head.scale, PUPIL.faded(0.6));
            }
        }
        if let Some(age) = self.crashed().filter(|_| !self.scene.calm) {
            for star in 0..3 {
                let (sine, cosine) = ((age * 0.9 + star as f32 / 3.0) * TAU).sin_cos();
                let at = head.centre + vector(cosine, sine) * (0.72 * head.scale);
                let size = 0.2 * head.scale * smooth(age * 6.0) * smooth((DAZED - age) * 2.0);
                marks.sparkle(at, size, 0.32, STAR);
            }
        }
    }

    fn tongue(&self, marks: &mut Marks, head: Head) {
        let subject = u64::from(self.pose.snake.id) * 2;
        let Some(progress) = occasion(self.scene.animated.timeline.now(), subject, 3700, 420) else { return };
        let out = swell(progress);
        let reach = NOSE - 0.08 + 0.36 * out;
        let flick = 0.05 * (progress * 2.0 * TAU).sin();
        marks.stroke(on(head, NOSE - 0.1, 0.0), on(head, reach, flick), 0.028 * head.scale, TONGUE);
        for side in [-1.0, 1.0] {
            let tip = on(head, reach + 0.15 * out, 1.6 * flick + 0.085 * side * out);
            marks.stroke(on(head, reach, flick), tip, 0.02 * head.scale, TONGUE);
        }
    }

    fn eye(&self, marks: &mut Marks, head: Head, side: f32) {
        let snake = self.pose.snake;
        let timeline = &self.scene.animated.timeline;
        let centre = on(head, 0.1, 0.215 * side);
        let radius = 0.155 * head.scale;
        let [before, now] = snake.gaze.map(|gem| match gem {
            Some(gem) => {
                (self.pose.layout.centre(gem) - head.centre + head.forward * (0.5 * head.scale)).normalised()
            }
            None => head.forward * 0.6,
        });
        let pupil = centre + before.mix(now, smooth(timeline.phase())) * (0.3 * radius);
        let open = 1.0 - occasion(timeline.now(), u64::from(snake.id) * 2 + 1, 4600, 240).map_or(0.0, swell);
        let mut eye =
            Eye { centre, radius, lids: head.forward.across(), open, pupil, pupil_radius: 0.56 * radius };
        if self.crashed().is_some() {
            eye = Eye { radius: 1.25 * radius, open: 1.0, pupil_radius: -1.0, ..eye };
        }
        marks.add(Rect::around(centre, eye.radius), Shape::Eye(eye));
        if self.crashed().is_some() {
            for arm in [vector(0.5, 0.5), vector(0.5, -0.5)] {
                marks.stroke(centre - arm * radius, centre + arm * radius, 0.2 * radius, PUPIL);
            }
        }
    }
}

/// A point on the head, given in cells.
fn on(head: Head, ahead: f32, aside: f32) -> Vector {
    head.centre + (head.forward * ahead + head.forward.across() * aside) * head.scale
}
