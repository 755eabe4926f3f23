//! Where along its track a snake is at this moment, and how thick.
//!
//! Distance along the track is counted in cells, backwards from the front edge of the head's cell. The head is
//! drawn a little behind its cell, so that it already knows how to round the corner that it is in.

use std::ops::Range;
use std::time::Duration;

use crate::app::animation::dive::Dive;
use crate::app::animation::snake::{AnimatedSnake, Meal};
use crate::app::animation::sway::{Passage, passage_of};
use crate::app::scene::Scene;
use crate::draw::pixels::layout::Layout;
use crate::draw::pixels::raster::geometry::{Vector, smooth, swell, vector};
use crate::draw::pixels::shaders::body::BODY;
use crate::draw::pixels::shaders::head::{NECK, NOSE};
use crate::show::Role;
use crate::show::steering::animal::Gesture;

/// The radius of the tail's tip, in cells, as are the three radii below.
const TIP: f32 = 0.035;
const STOUT: f32 = 0.45;
const WOVEN: f32 = 0.47;
const BULGE: f32 = 0.11;
/// The least and the greatest length of the tail's tapering part, in cells.
const TAPER: (f32, f32) = (1.4, 4.0);
/// A weaver's head is this much larger than usual, or it would be lost among the bodies.
pub const WOVEN_HEAD: f32 = 1.35;
/// A diving body's radius in the middle of its hole, as a share of its usual radius.
const IN_THE_HOLE: f32 = 0.8;
/// How far a player at rest comes forward, which brings its nose to the edge of its cell.
const LEAD: f32 = 1.0 - NOSE;

/// The world grows a snake at once, but its tail is drawn longer only when the meal gets there. The drawn tail falls
/// short by at most this many cells, because those cells look free and yet block other snakes.
const MOST_UNDIGESTED: f32 = 2.0;
/// The ticks in which the tail grows, once a meal has reached it.
pub const GROWING: f32 = 4.0;

pub struct Pose<'a> {
    pub snake: &'a AnimatedSnake,
    pub layout: &'a Layout,
    /// The distance along the track of the head's centre.
    pub front: f32,
    /// The distance along the track of the tail's tip.
    pub back: f32,
    pub is_alive: bool,
    size: f32,
    /// How far a dissolving snake has melted, from 0 to 1.
    melted: f32,
    is_diving: bool,
}

impl<'a> Pose<'a> {
    pub fn alive(snake: &'a AnimatedSnake, scene: &Scene<'_>, layout: &'a Layout) -> Self {
        let timeline = &scene.animated.timeline;
        let (to_go, tail_to_go) = snake.lag(timeline.phase());
        let front = 1.0 + to_go - if snake.is_player { players_lead(scene, to_go) } else { 0.0 };
        let stretch =
            snake.posture.and_then(|posture| posture.progress(Gesture::Stretching, timeline.phase()));
        let front = front - LEAD * stretch.map_or(0.0, swell);
        let back = (snake.length as f32 + tail_to_go).max(front + 0.9);
        let meals = snake.meals.iter().filter(|_| !snake.is_directed);
        let undigested: f32 = meals.map(|meal| undigested(meal, timeline.phase())).sum();
        let back = (back - undigested.min(MOST_UNDIGESTED)).max(back.min(front + 2.0));
        // A writing or weaving snake circles with one free cell behind its tail. The tail is drawn on into that gap.
        let back = back + if snake.look().role == Role::Free { 0.0 } else { 0.95 };
        let emerged = snake.emerged(timeline.now());
        let (front, back) = if emerged < 1.0 {
            let start = snake.way_travelled() as f32;
            let held_back = snake.held_back(timeline.now());
            // Cancels the glide between ticks, which must not move a head that is still in the burrow.
            let held_back = held_back - (1.0 - emerged).powi(2) * to_go;
            (front + held_back, (back + held_back).min(start.max(front + held_back + 0.9)))
        } else {
            (front, back)
        };
        let size = smooth(emerged * (4.0 + 20.0 * snake.delay.as_secs_f32()));
        Self { snake, layout, front, back, is_alive: true, size, melted: 0.0, is_diving: false }
    }

    pub fn melting(snake: &'a AnimatedSnake, melted: f32, layout: &'a Layout) -> Self {
        let back = (snake.length as f32).max(1.9);
        Self { snake, layout, front: 1.0, back, is_alive: false, size: 1.0, melted, is_diving: false }
    }

    /// A diver's nose comes up against what is in its way. Then all of it slides into a hole in its head's cell.
    pub fn diving(dive: &'a Dive, now: Duration, layout: &'a Layout) -> Self {
        let under = dive.cells_under(now);
        let front = 1.0 - LEAD * smooth(8.0 * dive.looked(now)) - under;
        let back = (dive.snake.length as f32).max(2.0) - under;
        Self { front, back, is_diving: true, ..Self::melting(&dive.snake, 0.0, layout) }
    }

    /// The links that look the same until the tail comes to them. For most snakes there are none.
    pub fn still_links(&self) -> Range<usize> {
        let look = self.snake.look();
        // The still part begins behind the neck. A writer's begins later, since its stripes have to fade in.
        let first = if look.role == Role::Weaver { 5 } else { 7 };
        let is_stretched = self.front <= 2.0 && self.size == 1.0 && self.melted == 0.0;
        let end = (self.snake.length as usize).saturating_sub(2);
        if look.is_still() && is_stretched && first < end { first..end } else { 0..0 }
    }

    pub fn passage(&self, link: usize) -> Passage {
        // The head's next move is unknown, so link 0 stands in for the link ahead of it.
        passage_of(&self.snake.links[link], &self.snake.links[link.saturating_sub(1)])
    }

    /// The point at this distance along the track, in pixels, and the way forward there. `share` scales the
    /// side-to-side sway, from 0 for none to 1 for all of it.
    pub fn at(&self, distance: f32, share: f32) -> (Vector, Vector) {
        let link = (distance as usize).min(self.snake.links.len() - 1);
        let along = distance - link as f32;
        let passage = self.passage(link);
        let (point, forward) = passage.curve().at(along);
        let (level, _) = passage.levelled().curve().at(along);
        let offset = level.mix(point, share) - vector(0.5, 0.5);
        (self.layout.cell_rect(self.snake.links[link].at).centre() + offset * self.layout.cell, forward)
    }

    /// The head's centre, and the way that it points. It is wider than the body, so it swings less, and it turns about
    /// its neck.
    pub fn head(&self) -> (Vector, Vector) {
        let (centre, forward) = self.at(self.front.max(0.3), 0.65);
        let (_, behind) = self.at(self.front.max(0.3) + 0.45, 1.0);
        (centre, (forward * 1.01 + behind).normalised())
    }

    /// The share of its full thickness that the snake has here. It swells as it comes on, narrows into the hole of its
    /// dive, and melts from its head to its tail.
    pub fn size(&self, distance: f32) -> f32 {
        if self.is_diving {
            return IN_THE_HOLE * smooth(2.0 * distance + 0.2) + (1.0 - IN_THE_HOLE) * smooth(2.0 * distance);
        }
        if self.melted == 0.0 {
            return self.size;
        }
        let share = (distance - self.front) / (self.back - self.front).max(3.0);
        1.0 - smooth(2.0 * self.melted - share.clamp(0.0, 1.0))
    }

    /// The radius in cells. It is constant away from the ends, so that most of a long body never needs repainting.
    pub fn radius(&self, distance: f32) -> f32 {
        let build = self.snake.look().build.girth();
        // A writer is stout to the end, so that its stroke has no thin place.
        let (neck, body, taper) = match self.snake.look().role {
            Role::Free => (NECK * build, BODY * build, TAPER.1),
            Role::Writer => (NECK, STOUT, TAPER.0),
            Role::Weaver => (WOVEN_HEAD * NECK, WOVEN, TAPER.0),
        };
        let length = (0.48 * (self.back - self.front)).clamp(TAPER.0, taper);
        let from_tip = ((self.back - distance) / length).min(1.0);
        let girth = neck + (body - neck) * smooth((distance - self.front - 0.5) / 1.6);
        (TIP + (girth + BULGE * self.bulge(distance) - TIP) * from_tip * (2.0 - from_tip))
            * self.size(distance)
    }

    /// A meal stays where it was eaten, and the snake slides over it. It swells only behind the neck.
    fn bulge(&self, distance: f32) -> f32 {
        let nearby = (distance - 0.75) as usize..((distance + 1.75) as usize).min(self.snake.links.len());
        let meals = nearby.filter(|&link| self.snake.links[link].meal);
        let swelling = |link| self.room_to_swell(link) * swell((distance - link as f32 + 0.75) / 2.5);
        meals.map(swelling).sum::<f32>().min(1.0) * smooth((distance - self.front - 0.3) / 1.2)
    }

    /// The share of its full size that a meal's bulge has on this link. In a corner a full bulge would leave a notch.
    fn room_to_swell(&self, link: usize) -> f32 {
        let passage = self.passage(link);
        if passage.entry.way == passage.exit.way { 1.0 } else { 0.55 }
    }
}

/// How much of the one cell of growth from this meal the drawn tail still lacks, from 0 to 1.
fn undigested(meal: &Meal, phase: f32) -> f32 {
    let age = meal.age as f32 + phase;
    age.min(1.0) * smooth((meal.ticks as f32 - age) / GROWING)
}

/// The cells by which the player's head is drawn further forward. It comes forward when it is at rest, sets off from
/// there, and bounces back from a crash.
fn players_lead(scene: &Scene<'_>, to_go: f32) -> f32 {
    let since = |moment: Option<_>| moment.map_or(0.0, |moment| scene.animated.timeline.age(moment));
    if scene.animated.world().stats().ticks == 1 && to_go > 0.0 {
        return LEAD * to_go;
    }
    let crashed = since(scene.cues.crashed);
    LEAD * smooth(since(scene.cues.rested) / 0.08)
        - 0.3 * swell((crashed - 0.06) / 0.4)
        - 0.1 * smooth(crashed / 0.4)
}
