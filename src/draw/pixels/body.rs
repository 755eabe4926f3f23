//! A snake's body, as a mark for each cell.

use super::body_map::BodyMaps;
use super::body_shader::{Hide, Outline};
use super::geometry::smooth;
use super::mark::{Marks, Shape, Shared};
use super::paint::Rgb;
use super::pose::Pose;
use crate::draw::Colour;
use crate::draw::skin::Skin;
use crate::world::Marking;

/// A pattern slides with its snake, which costs repainting. A snake of up to this length wears it to the tip.
const FULLY_PATTERNED: f32 = 56.0;
/// On a longer one it draws back, to no fewer cells than this. Behind it lie stripes in colours that the head
/// laid down, neither of which changes as it slides.
const LEAST_PATTERNED: f32 = 15.0;
/// The cells over which the pattern fades out, and again over which the stripes fade in.
const FADING: f32 = 3.0;
/// The cells from one of those colours to the next.
const COLOUR_RUN: u32 = 28;
/// Cell sizes in pixels below this get a plain skin.
const SMALLEST_FOR_PATTERNS: f32 = 9.0;

pub struct Body<'a> {
    pub pose: &'a Pose<'a>,
    pub skin: Skin,
    /// For a long snake to go through.
    pub colours: &'a [Colour],
}

impl Body<'_> {
    pub fn draw(&self, marks: &mut Marks, maps: &mut BodyMaps) {
        let Pose { snake, layout, front, back, .. } = *self.pose;
        let rings = rings_of(self.skin);
        for (link, cell) in snake.links.iter().enumerate().take(back as usize + 1).skip(front as usize) {
            let (start, cell) = (link as f32, layout.cell_rect(cell.at));
            let (radius, widest) = self.radius_from(start);
            if widest * layout.cell > 0.1 {
                let (map, corner) = (Shared(maps.get(self.pose.passage(link), cell)), (cell.left, cell.top));
                // Far from an end, its exact place must not make the mark differ.
                let span = [(front - 0.15 - start).max(-1.0), (back - start).min(2.5)];
                let outline = Outline { map, corner, radius, widest, span };
                marks.add(outline.bounds(), Shape::Body(outline, self.hide(link, rings)));
            }
        }
    }

    /// The cubic that has the radius's value and slope at both edges of a cell, and about its greatest value.
    fn radius_from(&self, start: f32) -> ([f32; 4], f32) {
        const NEAR: f32 = 0.125;
        let [(first, leaving), (last, arriving)] = [start, start + 1.0].map(|edge| {
            let [before, after] = [edge - NEAR, edge + NEAR].map(|distance| self.pose.radius(distance));
            ((before + after) / 2.0, (after - before) / (2.0 * NEAR))
        });
        let rise = last - first;
        let cubic = [first, leaving, 3.0 * rise - 2.0 * leaving - arriving, leaving + arriving - 2.0 * rise];
        (cubic, first.max(last) + 0.15 * (leaving.max(0.0) - arriving.min(0.0)))
    }

    fn hide(&self, link: usize, rings: [Rgb; 3]) -> Hide {
        let Pose { front, back, layout, .. } = *self.pose;
        let (from_head, pattern) = (link as f32 - front, self.skin.pattern);
        let patterned = (2.0 * FULLY_PATTERNED - (back - front) + FADING).max(LEAST_PATTERNED);
        let colours =
            [0, 1].map(|edge| match smooth((from_head + edge as f32 - patterned) / (2.0 * FADING) + 0.5) {
                0.0 => self.skin.colour,
                far => self.skin.colour.mix(self.laid_colour(link as u32 + edge), far),
            });
        let ground = [colours[0].into(), Rgb::from(colours[1]) - colours[0].into()];
        let line = |at_start: f32, slope: f32| match layout.cell {
            ..SMALLEST_FOR_PATTERNS => [0.0; 2],
            _ if at_start.min(at_start + slope) > 1.5 => [1.0, 0.0],
            _ => [at_start, slope],
        };
        // The cell in which the one gives way to the other shows neither.
        if from_head + 0.5 > patterned {
            let stripes = Skin::new(colours[0].mix(colours[1], 0.5), Marking::Stripes, 0);
            let strength = line((from_head - patterned - 0.5) / FADING, 1.0 / FADING);
            return Hide { pattern: stripes.pattern, slide: 0.0, strength, ground, rings: rings_of(stripes) };
        }
        let strength = match from_head {
            ..2.0 => line((from_head - 0.55) * 4.0, 4.0),
            _ => line((patterned - 0.5 - from_head) / FADING, -1.0 / FADING),
        };
        // The first blotch lies just behind the neck.
        Hide { pattern, slide: from_head - 0.7 - pattern.period / 2.0, strength, ground, rings }
    }

    /// At the front edge of a link.
    fn laid_colour(&self, link: u32) -> Colour {
        let laid = self.pose.snake.moves.wrapping_sub(link);
        let colour = |run: u32| self.colours[run as usize % self.colours.len()];
        colour(laid / COLOUR_RUN)
            .mix(colour(laid / COLOUR_RUN + 1), (laid % COLOUR_RUN) as f32 / COLOUR_RUN as f32)
    }
}

fn rings_of(skin: Skin) -> [Rgb; 3] {
    let mut around = Rgb::from(skin.colour);
    skin.pattern.rings.map(|(_, tone)| {
        let tone = Rgb::from(skin.tone(tone));
        tone - std::mem::replace(&mut around, tone)
    })
}
