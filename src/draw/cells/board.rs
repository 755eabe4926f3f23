//! The board in half blocks. The more of them a cell gets, the better the shapes.

use std::ops::Range;

use super::{Screen, Style};
use crate::app::scene::Scene;
use crate::draw::low_detail::scatter_cells;
use crate::draw::{Colour, Theme};
use crate::{Cell, Direction, Point, Snake};

/// Where the board lies on the screen.
struct Placement {
    left: i32,
    top: i32,
    /// Pixels along the side of a cell.
    scale: i32,
    colour: bool,
}

impl Screen {
    /// Returns the rows that it took, out of `room`.
    pub(super) fn board(
        &mut self,
        scene: &Scene<'_>,
        theme: &Theme,
        room: Range<i32>,
        colour: bool,
    ) -> Range<i32> {
        let world = scene.animated.world();
        let (columns, rows) = world.size();
        let scale = (self.columns as f32 / columns as f32).min(2.0 * room.len() as f32 / rows as f32);
        let scale = if scale >= 1.0 { scale.floor() } else { scale };
        let [width, height] = [columns, rows].map(|cells| ((cells as f32 * scale) as i32).max(1));
        let lines = (height + 1) / 2;
        let (left, top) = ((self.columns - width) / 2, room.start + (room.len() as i32 - lines) / 2);
        let placement = Placement { left, top, scale: (scale as i32).max(1), colour };
        self.board = [(left..left + width, columns), (2 * top..2 * top + height, rows)];
        let framed = !scene.bare && top > room.start;
        if !scene.bare {
            let edges = if world.wraps() { ['┄', '┆'] } else { ['─', '│'] };
            self.outline(
                left - 1..left + width + 1,
                if framed { top - 1..top + lines + 1 } else { -1..self.rows + 1 },
                edges,
            );
        }
        if placement.scale == 1 {
            scatter_cells(scene.animated, theme, (width as u32, height as u32), |at, kind, shade| {
                self.tiny_cell(&placement, at, kind, shade)
            });
        } else {
            scatter_cells(scene.animated, theme, (columns, rows), |at, kind, shade| {
                self.scenery(&placement, at, kind, shade)
            });
            scene.animated.coloured_snakes().for_each(|(snake, number)| {
                self.snake(&placement, snake, theme.colour_of(number, snake.is_player()))
            });
        }
        top - i32::from(framed)..top + lines + i32::from(framed)
    }

    fn pixel(&mut self, placement: &Placement, x: i32, y: i32, colour: Colour) {
        let ink = Style::coloured(colour).ink.filter(|_| placement.colour);
        let Some(glyph) = self.slot(placement.left + x, placement.top + y / 2) else { return };
        let (own, opposite) = if y % 2 == 0 { ('▀', '▄') } else { ('▄', '▀') };
        let other_half = match glyph.character {
            half if half == opposite || half == '█' => Some(glyph.style.ink),
            half if half == own => glyph.style.ground.map(Some),
            _ => None,
        };
        // Only the ink can be the terminal's own colour; as a ground it would be the background.
        let (character, ink, ground) = match other_half {
            None => (own, ink, None),
            Some(other) if other == ink => ('█', ink, None),
            Some(None) => (opposite, None, ink),
            Some(other) => (own, ink, other),
        };
        (glyph.character, glyph.style) = (character, Style { ink, ground, ..Style::default() });
    }

    /// Pixels from `from` to `to`, both included.
    fn block(&mut self, placement: &Placement, from: (i32, i32), to: (i32, i32), colour: Colour) {
        for y in from.1.min(to.1)..=from.1.max(to.1) {
            (from.0.min(to.0)..=from.0.max(to.0)).for_each(|x| self.pixel(placement, x, y, colour));
        }
    }

    fn tiny_cell(&mut self, placement: &Placement, at: Point, kind: Cell, colour: Colour) {
        let (x, y) = (at.x as i32, at.y as i32);
        match kind {
            Cell::Gem if !placement.colour => self.put(
                placement.left + x,
                placement.top + y / 2,
                ['°', 'o'][y as usize % 2],
                Style::default(),
            ),
            Cell::Wall if !placement.colour => {
                self.put(placement.left + x, placement.top + y / 2, '░', Style::default())
            }
            _ => self.pixel(placement, x, y, colour),
        }
    }

    fn scenery(&mut self, placement: &Placement, at: Point, kind: Cell, colour: Colour) {
        let (scale, x, y) = (placement.scale, at.x as i32 * placement.scale, at.y as i32 * placement.scale);
        match kind {
            Cell::Wall => {
                for at in (0..scale * scale)
                    .map(|pixel| Point::new((x + pixel % scale) as u32, (y + pixel / scale) as u32))
                {
                    self.tiny_cell(placement, at, kind, colour);
                }
            }
            Cell::Gem if scale < 4 => {
                self.put(placement.left + x, placement.top + (y + 1) / 2, '◆', Style::coloured(colour))
            }
            Cell::Gem => {
                // A rhombus, in the square that a snake's body would fill.
                let last = scale - 2;
                for row in 0..=last {
                    let indent = (2 * row - last).abs() / 2;
                    self.block(placement, (x + indent, y + row), (x + last - indent, y + row), colour);
                }
            }
            _ => {}
        }
    }

    fn snake(&mut self, placement: &Placement, snake: Snake<'_>, colour: Colour) {
        let (cells, scale) = (snake.body(), placement.scale);
        // A pixel's gap on two sides of each cell keeps neighbours apart; joints bridge it.
        let corner = |at: Point| (at.x as i32 * scale, at.y as i32 * scale);
        let thickness = scale - 1;
        for (place, &cell) in cells.iter().enumerate() {
            let (own, next) = (
                corner(cell),
                cells.get(place + 1).filter(|next| next.distance(cell) == 1).map(|&next| corner(next)),
            );
            let (from, to) = next.map_or((own, own), |next| (own.min(next), own.max(next)));
            self.block(placement, from, (to.0 + thickness - 1, to.1 + thickness - 1), colour);
        }
        let (x, y) = corner(snake.head());
        if scale == 2 {
            self.pixel(placement, x, y, colour.mix(Colour::WHITE, 0.5));
        }
        let eyes = match snake.heading() {
            _ if snake.is_player() => "@@",
            Direction::Up | Direction::Down => "••",
            Direction::Right => " :",
            Direction::Left => ": ",
        };
        if scale > 2 || snake.is_player() {
            let style = Style { emphasis: super::Emphasis::Inverse, ..Style::coloured(colour) };
            let (column, row) =
                (placement.left + x + (thickness - 2).max(0) / 2, placement.top + (y + thickness / 2) / 2);
            self.write(column, row, if scale > 2 { eyes } else { "@" }, style);
        }
    }
}
