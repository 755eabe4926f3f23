//! A snake's head, with its eyes and its tongue.

use std::f32::consts::TAU;

use super::pose::{Pose, WOVEN_HEAD};
use crate::app::scene::Scene;
use crate::draw::pixels::marks::mark::{Marks, Shape};
use crate::draw::pixels::raster::geometry::{Rect, smooth, swell, vector};
use crate::draw::pixels::scenery::effects::occasion;
use crate::draw::pixels::shaders::head::{Eye, Head, NOSE, PUPIL};
use crate::draw::pixels::shaders::light::shadow_offset;
use crate::look::Colour;
use crate::show::Role;
use crate::show::steering::animal::Gesture;

/// Cell sizes in pixels, below which a detail is left out.
const SMALLEST_FOR_EYES: f32 = 8.0;
const SMALLEST_FOR_TONGUE: f32 = 14.0;
const SMALLEST_FOR_NOSTRILS: f32 = 24.0;
/// The flicks of the tongue with which a snake tastes the air.
const FLICKS: f32 = 4.0;
/// Seconds for which a crashed player sees stars.
const DAZED: f32 = 2.5;

const TONGUE: Colour = Colour::hex(0xf0485e);
const MOUTH: Colour = Colour::hex(0xd81c48);
const STAR: Colour = Colour::hex(0xffd84d);

pub struct Face<'a> {
    pub pose: &'a Pose<'a>,
    pub scene: &'a Scene<'a>,
    pub colour: Colour,
    pub casts_shadow: bool,
    /// For a snake that is stuck: how far it has got with looking about, from 0 to 1.
    pub looked: Option<f32>,
}

impl Face<'_> {
    pub fn draw(&self, marks: &mut Marks) {
        let layout = self.pose.layout;
        let (centre, forward) = self.pose.head();
        let look = self.pose.snake.look();
        let girth = if look.role == Role::Weaver { WOVEN_HEAD } else { look.build.girth().max(0.84) };
        let scale = layout.cell * self.pose.size(self.pose.front) * girth;
        let shake = self.crashed().map_or(0.0, |age| 0.35 * (age * 22.0).sin() * (1.0 - smooth(age / 0.9)));
        // The head is larger while it gapes, and while it is lifted to look to each side.
        let looked = self.looked.or(self.progress(Gesture::Tasting)).unwrap_or(0.0);
        let lifted = smooth(5.0 * looked) * smooth(5.0 - 5.0 * looked);
        let gaping = 0.55 * self.gape() * (1.0 - 0.5 * self.scene.animated.crowding());
        let scale = scale * (1.0 + gaping + 0.14 * lifted);
        let forward = (forward + forward.across() * shake).normalised();
        let head = turned(Head { centre, forward, scale }, 0.8 * lifted * (looked * TAU).sin());
        // Near an edge that wraps round, a part of the head shows at the opposite edge.
        let copies = if self.scene.animated.world().wraps() { 5 } else { 1 };
        for (dx, dy) in [(0, 0), (-1, 0), (1, 0), (0, -1), (0, 1)].into_iter().take(copies) {
            let centre =
                centre + vector((dx * layout.board.width()) as f32, (dy * layout.board.height()) as f32);
            if scale > 1.0 && Rect::around(centre, 1.3 * scale).overlaps(marks.clip) {
                self.draw_at(marks, Head { centre, ..head });
            }
        }
    }

    /// Eases between a value before the last tick and the value after it. For a snake that is stuck it is 0.
    fn eased(&self, [before, now]: [f32; 2]) -> f32 {
        if self.looked.is_some() { 0.0 } else { before + (now - before) * self.phase() }
    }

    fn phase(&self) -> f32 {
        self.scene.animated.timeline.phase()
    }

    fn gape(&self) -> f32 {
        let yawn = self.progress(Gesture::Stretching).map_or(0.0, |progress| swell(1.7 * progress - 0.4));
        smooth(self.eased(self.pose.snake.gape)).max(0.7 * yawn)
    }

    fn progress(&self, gesture: Gesture) -> Option<f32> {
        self.pose.snake.posture?.progress(gesture, self.phase())
    }

    /// How sleepy the snake is, from 0 when awake to 1 with its eyes shut.
    fn sleep(&self) -> f32 {
        self.pose.snake.posture.map_or(0.0, |posture| smooth(posture.sleep_at(self.phase())))
    }

    /// Draws the jaws opening sideways, since jaws that opened upwards could not be seen from above.
    fn open_jaws(&self, marks: &mut Marks, head: Head, gape: f32) {
        let [left, right] = [-1.0, 1.0].map(|side| jaw(head, side, gape));
        let [left_tip, right_tip] = [left, right].map(|jaw| jaw.point(0.55, 0.0));
        marks.quad([head.point(-0.3, 0.0), left_tip, head.point(0.46, 0.0), right_tip], MOUTH);
        for (jaw, side) in [(left, -1.0), (right, 1.0)] {
            let fang = [jaw.point(0.3, 0.0), jaw.point(0.55, 0.0), jaw.point(0.46, -0.55 * side * gape)];
            let [first, second] = if side < 0.0 { [fang[0], fang[1]] } else { [fang[1], fang[0]] };
            marks.quad([first, second, fang[2], fang[2]], Colour::WHITE);
        }
        for jaw in [left, right] {
            marks.add(jaw.bounds(0.0), Shape::Head(jaw, self.colour));
        }
    }

    /// Seconds since the crash.
    fn crashed(&self) -> Option<f32> {
        let moment = self.scene.cues.crashed.filter(|_| self.pose.snake.is_player)?;
        Some(self.scene.animated.timeline.age(moment))
    }

    fn draw_at(&self, marks: &mut Marks, head: Head) {
        let gape = self.gape();
        if head.scale >= SMALLEST_FOR_TONGUE && self.crashed().is_none() && gape + self.sleep() == 0.0 {
            self.tongue(marks, head);
        }
        if self.casts_shadow {
            let (dx, dy) = shadow_offset(self.pose.layout.cell);
            let shadow = Head { centre: head.centre + vector(dx as f32, dy as f32), ..head };
            marks.add_shadow(shadow.bounds(0.04), Shape::HeadShadow(shadow));
        }
        if gape == 0.0 {
            marks.add(head.bounds(0.0), Shape::Head(head, self.colour));
        } else {
            self.open_jaws(marks, head, gape);
        }
        for side in [-1.0, 1.0] {
            let head = jaw(head, side, gape);
            if self.pose.layout.cell >= SMALLEST_FOR_EYES {
                self.eye(marks, head, side * (1.0 - 0.55 * gape));
            }
            if head.scale >= SMALLEST_FOR_NOSTRILS && gape == 0.0 {
                marks.disc(head.point(0.46, 0.075 * side), 0.022 * head.scale, PUPIL.faded(0.6));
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
        let now = self.scene.animated.timeline.now();
        let is_tickled = self.pose.snake.is_tickled && self.looked.is_none();
        let tickled = is_tickled.then(|| (now.as_millis() % 300) as f32 / 300.0);
        let tasting = self.progress(Gesture::Tasting).map(|progress| (FLICKS * progress).fract());
        let Some(progress) = tickled.or(tasting).or_else(|| occasion(now, subject, 3700, 420)) else {
            return;
        };
        let out = match tasting {
            _ if is_tickled => 1.1 + 0.9 * swell(progress),
            Some(_) => 1.4 * swell(progress),
            None => swell(progress),
        };
        let thickness = head.scale * out.max(1.0);
        let reach = NOSE - 0.08 + 0.36 * out;
        let flick = 0.05 * (progress * 2.0 * TAU).sin();
        marks.stroke(head.point(NOSE - 0.1, 0.0), head.point(reach, flick), 0.028 * thickness, TONGUE);
        for side in [-1.0, 1.0] {
            let tip = head.point(reach + 0.15 * out, 1.6 * flick + 0.085 * side * out);
            marks.stroke(head.point(reach, flick), tip, 0.02 * thickness, TONGUE);
        }
    }

    fn eye(&self, marks: &mut Marks, head: Head, side: f32) {
        let snake = self.pose.snake;
        let timeline = &self.scene.animated.timeline;
        let centre = head.point(0.1, 0.215 * side);
        if snake.is_fast_asleep() {
            return shut_eye(marks, head, side);
        }
        let alarm = self.looked.map_or(0.0, |looked| smooth(8.0 * looked));
        let radius = 0.155 * head.scale * (1.0 + 0.38 * self.eased(snake.interest).max(alarm));
        let [before, now] = snake.gaze.map(|gem| match gem {
            Some(gem) => {
                (self.pose.layout.centre(gem) - head.centre + head.forward * (0.5 * head.scale)).normalised()
            }
            None => head.forward * 0.6,
        });
        let look =
            if self.looked.is_some() { head.forward } else { before.mix(now, smooth(timeline.phase())) };
        let open = 1.0 - occasion(timeline.now(), u64::from(snake.id) * 2 + 1, 4600, 240).map_or(0.0, swell);
        let open = open * (1.0 - self.sleep());
        let mut eye = Eye { open, ..head.open_eye(centre, radius, look * (0.3 * radius)) };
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

/// A sleeper's eye: a curved line, which bulges towards the side of the head.
fn shut_eye(marks: &mut Marks, head: Head, side: f32) {
    let line = [(0.25, 0.17), (0.16, 0.235), (0.04, 0.25), (-0.06, 0.21)];
    for pair in line.map(|(ahead, aside)| head.point(ahead, aside * side)).windows(2) {
        marks.stroke(pair[0], pair[1], 0.032 * head.scale, PUPIL);
    }
}

/// The head, turned to the right about its neck, by an `angle` in radians.
fn turned(head: Head, angle: f32) -> Head {
    if angle == 0.0 {
        return head;
    }
    let (sine, cosine) = angle.sin_cos();
    let forward = head.forward * cosine + head.forward.across() * sine;
    Head { centre: head.point(-0.3, 0.0) + forward * (0.3 * head.scale), forward, ..head }
}

/// The half of a gaping head on this `side`.
fn jaw(head: Head, side: f32, gape: f32) -> Head {
    let apart = Head {
        centre: head.point(0.1 * gape, 0.17 * side * gape),
        scale: head.scale * (1.0 - 0.36 * gape),
        ..head
    };
    turned(apart, 0.66 * side * gape)
}
