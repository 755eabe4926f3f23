//! A snake's body, as a mark for each cell.

use std::array::from_fn;
use std::cell::LazyCell;
use std::ops::Range;

use super::pose::Pose;
use crate::draw::dyeing::Dyeing;
use crate::draw::pixels::marks::mark::{Marks, Shape};
use crate::draw::pixels::raster::fixed::{Cubic, Fixed, Line, fixed};
use crate::draw::pixels::raster::geometry::smooth;
use crate::draw::pixels::raster::shared::Shared;
use crate::draw::pixels::shaders::body::{CellSkin, Outline};
use crate::draw::pixels::shaders::body_map::BodyMaps;
use crate::draw::pixels::shaders::light::{SHADOW_SPREAD, shadow_offset};
use crate::look::skin::{MOST_RINGS, PINSTRIPE, PLAIN, STITCHES, Skin};
use crate::look::{Colour, Dye, Theme};
use crate::show::Role;

/// A pattern slides with its snake, which costs repainting. It slides all the way to the tip on a snake of up to 56
/// cells, or of up to 12% of the board's cells if that is less.
const FULLY_SLIDING: (f32, f32) = (56.0, 0.12);
/// On a longer snake the pattern slides only near the head, but over at least this many cells. Further back it lies
/// still, in colours that the head laid down.
const LEAST_SLIDING: f32 = 18.0;
/// The cells over which the sliding pattern fades out, and again over which the still one fades in.
const FADING: f32 = 2.0;
/// The cells over which a long snake's own colour blends into the colours that its head laid down.
const COLOUR_FADING: f32 = 10.0;
/// An inherited skin has its tail's colour from this many cells behind the head, or at the tip of a shorter snake.
const TAIL_COLOUR_FROM: f32 = 18.0;
/// The cells from one colour that a long snake's head lays down to the next.
const COLOUR_RUN: u32 = 28;
/// Cell sizes in pixels below this get a plain skin.
const SMALLEST_FOR_PATTERNS: f32 = 9.0;

/// On cells of fewer pixels than this, a carpet has no stitches. Stitches are faint, so that they do not muddle its
/// pattern.
const SMALLEST_FOR_STITCHES: f32 = 12.0;
const STITCH_STRENGTH: f32 = 0.45;

pub struct BodyArt<'a> {
    pub pose: &'a Pose<'a>,
    pub skin: Skin,
    pub theme: &'a Theme,
    /// The colours that a long snake goes through.
    pub colours: &'a [Colour],
    /// `None` unless the snake is a weaver.
    pub dyeing: Option<&'a Dyeing<'a>>,
    pub casts_shadow: bool,
    /// In a celebration, how far a wave of light has run down the snake, from 0 to 1.
    pub shine: Option<f32>,
}

impl BodyArt<'_> {
    /// Draws those of the `links` that show.
    pub fn draw(&self, marks: &mut Marks, maps: &mut BodyMaps, links: Range<usize>) {
        let Pose { snake, layout, front, back, .. } = *self.pose;
        let links = links.start.max(front as usize)..links.end.min(back as usize + 1).min(snake.links.len());
        if links.is_empty() {
            return;
        }
        let rings = LazyCell::new(|| rings_of(self.skin, self.theme));
        let mut at_edge = self.radius_at(links.start as f32);
        for link in links {
            let start = link as f32;
            let cell = layout.cell_rect(snake.links[link].at);
            let ends = [at_edge, self.radius_at(start + 1.0)];
            at_edge = ends[1];
            let widest = ends[0].0.max(ends[1].0) + 0.15 * (ends[0].1.max(0.0) - ends[1].1.min(0.0));
            if widest * layout.cell > 0.1 {
                let point = match (start - front + 0.15, back - start) {
                    (from_head @ ..0.3, to_tip) if to_tip > 1.4 => Line::new(2.0 * from_head, 2.0),
                    // The distance to the tip is capped, so that marks far from it stay equal between frames.
                    (_, to_tip) => Line::new(0.55 * to_tip.min(2.5), -0.55),
                };
                let passage = self.pose.passage(link);
                let outline = Outline {
                    map: Shared(maps.get(passage, cell, widest)),
                    corner: (cell.left, cell.top),
                    radius: Cubic::through(ends),
                    widest,
                    narrowness: Cubic::through(ends.map(narrowness)),
                    point,
                };
                if self.casts_shadow {
                    let (dx, dy) = shadow_offset(layout.cell);
                    let map = Shared(maps.get(passage, cell, widest + SHADOW_SPREAD));
                    let shadow = Outline { map, corner: (cell.left + dx, cell.top + dy), ..outline };
                    marks.add_shadow(shadow.bounds(), Shape::BodyShadow(shadow));
                }
                let skin = match self.dyeing {
                    Some(dyeing) => self.dyed_skin(link, dyeing),
                    None => self.sliding_skin(link, || *rings),
                };
                marks.add(outline.bounds(), Shape::Body(outline, skin));
            }
        }
    }

    pub fn head_colour(&self) -> Colour {
        let Some(dyeing) = self.dyeing else { return self.skin.colour };
        let links = &self.pose.snake.links;
        // The head goes over from one cell's colour to the next between their middles.
        let behind = (self.pose.front - 0.5).max(0.0);
        let [front, back] = [0, 1].map(|step| {
            let cell = links[(behind as usize + step).min(links.len() - 1)].at;
            dyeing.head_colour(cell).or(dyeing.head_colour(links[0].at)).unwrap_or(self.skin.colour)
        });
        front.mix(back, behind.fract())
    }

    /// The colours at the two edges of a link, each of which it shares with the next.
    fn dyed_edges(&self, link: usize, dyeing: &Dyeing<'_>) -> [Colour; 2] {
        let links = &self.pose.snake.links;
        let cell = links[link].at;
        let own = dyeing.colour(cell).or(dyeing.colour(links[0].at)).unwrap_or(self.skin.colour);
        let neighbours = [links[link.saturating_sub(1)].at, cell.step(links[link].entered.opposite())];
        neighbours.map(|next| dyeing.lit(own.mix(dyeing.colour(next).unwrap_or(own), 0.5), cell))
    }

    /// The skin of one cell of a weaving snake. Its colour and pattern belong to the board, and so do not slide.
    fn dyed_skin(&self, link: usize, dyeing: &Dyeing<'_>) -> CellSkin {
        let colours = self.dyed_edges(link, dyeing);
        let pattern = match dyeing.dyes.at(self.pose.snake.links[link].at) {
            Some(Dye::Themed(shade)) if self.pose.layout.cell >= SMALLEST_FOR_STITCHES => {
                STITCHES[shade as usize]
            }
            _ => PLAIN,
        };
        let rings =
            rings_of(Skin { colour: colours[0].mix(colours[1], 0.5), pattern, ..self.skin }, self.theme);
        let strength = Line::new(if pattern.rings().is_empty() { 0.0 } else { STITCH_STRENGTH }, 0.0);
        CellSkin { pattern, slide: 0.0, strength, ground: ground_between(colours), rings }
    }

    /// The radius at this distance along the body, and its slope there.
    fn radius_at(&self, distance: f32) -> (f32, f32) {
        const NEAR: f32 = 0.125;
        let [before, after] = [distance - NEAR, distance + NEAR].map(|distance| self.pose.radius(distance));
        ((before + after) / 2.0, (after - before) / (2.0 * NEAR))
    }

    fn sliding_skin(&self, link: usize, rings: impl Fn() -> [[Fixed<0>; 3]; MOST_RINGS]) -> CellSkin {
        let Pose { front, back, layout, .. } = *self.pose;
        let from_head = link as f32 - front;
        let pattern = self.skin.pattern;
        let limit = self.pose.snake.look().patterned;
        let board_cells = layout.board.count() as f32 / (layout.cell * layout.cell);
        let fully_sliding = FULLY_SLIDING.0.min(FULLY_SLIDING.1 * board_cells);
        let patterned =
            limit.map_or((2.0 * fully_sliding - (back - front) + FADING).max(LEAST_SLIDING), f32::from);
        let keeps_its_colour = limit.is_some() || self.pose.snake.look().genes.is_some();
        let colours = [0, 1].map(|edge| {
            let behind = from_head + edge as f32;
            let far = smooth((behind - patterned) / COLOUR_FADING + 0.5);
            let colour = if self.skin.tail.is_some() {
                self.skin.ground_at(behind / (back - front).min(TAIL_COLOUR_FROM))
            } else if far == 0.0 || keeps_its_colour {
                self.skin.colour
            } else {
                self.skin.colour.mix(self.laid_colour(link as u32 + edge), far)
            };
            colour.mix(Colour::WHITE, self.shine_at(behind))
        });
        let ground = ground_between(colours);
        let line = |at_start: f32, slope: f32| match layout.cell {
            ..SMALLEST_FOR_PATTERNS => Line::new(0.0, 0.0),
            _ if at_start.min(at_start + slope) > 1.5 => Line::new(1.0, 0.0),
            _ => Line::new(at_start, slope),
        };
        // The cell in which the sliding pattern gives way to the still one shows neither.
        if from_head + 0.5 > patterned {
            // A writing snake gets stripes, which look the same still or sliding. Blotches would be seen to stand.
            let pattern = if self.pose.snake.look().role == Role::Free { pattern } else { PINSTRIPE };
            let still = Skin { colour: colours[0].mix(colours[1], 0.5), pattern, ..self.skin };
            let laid = self.pose.snake.moves.wrapping_sub(link as u32);
            let slide = if pattern.is_lengthwise() { 0.0 } else { (!laid % 4096) as f32 };
            let strength = line((from_head - patterned - 0.5) / FADING, 1.0 / FADING);
            return CellSkin { pattern, slide, strength, ground, rings: rings_of(still, self.theme) };
        }
        let strength = match from_head {
            ..2.0 => line((from_head - 0.5) * 3.0, 3.0),
            _ => line((patterned - 0.5 - from_head) / FADING, -1.0 / FADING),
        };
        // The first blotch lies just behind the neck.
        let slide = if pattern.is_lengthwise() { 0.0 } else { from_head - 0.7 - pattern.period / 2.0 };
        CellSkin { pattern, slide, strength, ground, rings: rings() }
    }

    fn shine_at(&self, from_head: f32) -> f32 {
        let Some(progress) = self.shine else { return 0.0 };
        let length = self.pose.back - self.pose.front;
        let width = 4.0 + length / 8.0;
        let crest = progress * (length + 2.0 * width) - width;
        0.85 * smooth(1.0 - (from_head - crest).abs() / width)
    }

    /// The colour that the head laid down at the front edge of a link.
    fn laid_colour(&self, link: u32) -> Colour {
        let laid = self.pose.snake.moves.wrapping_sub(link);
        let colour = |run: u32| self.colours[run as usize % self.colours.len()];
        colour(laid / COLOUR_RUN)
            .mix(colour(laid / COLOUR_RUN + 1), (laid % COLOUR_RUN) as f32 / COLOUR_RUN as f32)
    }
}

/// The [`Outline::narrowness`] of a body with this radius and slope. It levels off towards the tip, where a cubic could
/// not match it.
fn narrowness((radius, slope): (f32, f32)) -> (f32, f32) {
    let (radius, slope) = if radius > 0.0 { (radius, slope) } else { (0.0, 0.0) };
    let blunt = (radius * radius + 0.008).sqrt();
    (1.04 / 8.0 / blunt, -1.04 / 8.0 * radius * slope / (blunt * blunt * blunt))
}

fn ground_between(colours: [Colour; 2]) -> [(Fixed<6>, Fixed<6>); 3] {
    let [first, last] = colours.map(Colour::channels);
    from_fn(|part| (fixed((first[part] + last[part]) / 2.0), fixed(last[part] - first[part])))
}

fn rings_of(skin: Skin, theme: &Theme) -> [[Fixed<0>; 3]; MOST_RINGS] {
    let mut rings = [[Fixed(0); 3]; MOST_RINGS];
    let mut around = skin.colour;
    for (adds, &(_, tone)) in rings.iter_mut().zip(skin.pattern.rings()) {
        let before = std::mem::replace(&mut around, skin.tone(tone, theme)).channels();
        *adds = from_fn(|part| fixed(around.channels()[part] - before[part]));
    }
    rings
}
