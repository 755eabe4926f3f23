//! The board as text: half blocks when it is small, and detailed snakes when each cell gets a terminal row or more.

use std::ops::Range;

use super::{Emphasis, Style, TextGrid};
use crate::app::scene::Scene;
use crate::draw::low_detail::scatter_cells;
use crate::look::Colour;
use crate::world::BoardSize;
use crate::{Cell, Direction, Point, Snake};

/// Where the board lies on the screen.
pub(super) struct Placement {
    pub left: i32,
    pub top: i32,
    /// The half-block pixels along the side of one of the board's cells.
    pub scale: i32,
    pub has_colour: bool,
    /// Whether the board shows a woven picture, whose colours must not be adjusted for the terminal's background.
    is_dyed: bool,
}

impl Placement {
    /// The column and the row that a snake's line runs through.
    pub fn middle(&self, cell: Point) -> (i32, i32) {
        let x = cell.x as i32 * self.scale;
        let y = cell.y as i32 * self.scale / 2;
        (self.left + x + self.arm(Direction::Left), self.top + y + self.arm(Direction::Up))
    }

    /// The characters from a cell's middle to its side.
    pub fn arm(&self, way: Direction) -> i32 {
        let rows = self.scale / 2;
        [(rows - 1) / 2, self.scale / 2, rows / 2, (self.scale - 1) / 2][way as usize]
    }

    pub fn style(&self, colour: Colour, emphasis: Emphasis) -> Style {
        // A thin line in a pale colour would be lost on a light background.
        let paleness = if colour.lightness() < 0.95 { 1.0 - 0.64 / colour.lightness() } else { 0.0 };
        let ink = Style::coloured(colour.mix(Colour::BLACK, paleness)).ink.filter(|_| self.has_colour);
        Style { ink, ground: None, emphasis }
    }
}

impl TextGrid {
    /// Draws the board within the terminal rows of `room`, and returns the rows that it used.
    pub(super) fn board(
        &mut self,
        scene: &Scene<'_>,
        room: Range<i32>,
        has_colour: bool,
        is_framed: bool,
    ) -> Range<i32> {
        let world = scene.animated.world();
        let theme = scene.theme;
        let (columns, rows) = world.size();
        let scale = (self.columns as f32 / columns as f32).min(2.0 * room.len() as f32 / rows as f32);
        let scale = if scale >= 2.0 { 2.0 * (scale / 2.0).floor() } else { scale.min(1.0) };
        let [width, height] = [columns, rows].map(|cells| ((cells as f32 * scale) as i32).max(1));
        let lines = (height + 1) / 2;
        let left = (self.columns - width) / 2;
        let top = room.start + (room.len() as i32 - lines) / 2;
        let is_dyed = scene.animated.dyes.is_some();
        let placement = Placement { left, top, scale: (scale as i32).max(1), has_colour, is_dyed };
        self.board = [(left..left + width, columns), (2 * top..2 * top + height, rows)];
        let has_rows_for_frame = !scene.bare && top > room.start;
        if !scene.bare && is_framed {
            let edges = if world.wraps() { ['┄', '┆'] } else { ['─', '│'] };
            let rows = if has_rows_for_frame { top - 1..top + lines + 1 } else { -1..self.rows + 1 };
            self.outline(left - 1..left + width + 1, rows, edges);
        }
        if placement.scale == 1 {
            scatter_cells(scene, BoardSize::new(width as u32, height as u32), |at, kind, shade| {
                self.tiny_cell(&placement, at, kind, shade)
            });
            if let Some(player) = world.snakes().find(Snake::is_player) {
                let x = player.head().x * width as u32 / columns;
                let y = player.head().y * height as u32 / rows;
                self.tiny_player(&placement, (x as i32, y as i32), width, theme.player);
            }
        } else {
            scatter_cells(scene, world.board_size(), |at, kind, shade| {
                if kind != Cell::Gem || !scene.is_habitat(at) {
                    self.scenery(&placement, at, kind, shade)
                }
            });
            self.snakes(&placement, scene);
        }
        if scale >= 1.0 {
            self.habitat(&placement, scene);
            self.dives(&placement, scene);
            self.snake_marks(&placement, scene);
        }
        top - i32::from(has_rows_for_frame)..top + lines + i32::from(has_rows_for_frame)
    }

    fn pixel(&mut self, placement: &Placement, x: i32, y: i32, colour: Colour) {
        if placement.is_dyed && !placement.has_colour && colour.lightness() < 0.5 {
            return;
        }
        let ink = if placement.is_dyed { Some(colour.rgb()) } else { Style::coloured(colour).ink };
        let ink = ink.filter(|_| placement.has_colour);
        let Some(glyph) = self.slot(placement.left + x, placement.top + y / 2) else { return };
        let (own, opposite) = if y % 2 == 0 { ('▀', '▄') } else { ('▄', '▀') };
        let other_half = match glyph.character {
            half if half == opposite || half == '█' => Some(glyph.style.ink),
            half if half == own => glyph.style.ground.map(Some),
            _ => None,
        };
        // Only the foreground can have the terminal's default text colour, so a half in that colour must be the ink.
        let (character, ink, ground) = match other_half {
            None => (own, ink, None),
            Some(other) if other == ink => ('█', ink, None),
            Some(None) => (opposite, None, ink),
            Some(other) => (own, ink, other),
        };
        glyph.character = character;
        glyph.style = Style { ink, ground, ..Style::default() };
    }

    /// Draws the player's head as `@`. Half blocks at the board's sides show which half of the row the head is in.
    fn tiny_player(&mut self, placement: &Placement, (x, y): (i32, i32), width: i32, colour: Colour) {
        let row = placement.top + y / 2;
        let style = placement.style(colour, Emphasis::Bold);
        self.put(placement.left + x, row, '@', style);
        for side in [-1, width] {
            self.put(placement.left + side, row, ['▀', '▄'][y as usize % 2], style);
        }
    }

    fn tiny_cell(&mut self, placement: &Placement, at: Point, kind: Cell, colour: Colour) {
        let x = at.x as i32;
        let y = at.y as i32;
        let character = match kind {
            Cell::Gem if !placement.has_colour => ['°', 'o'][y as usize % 2],
            Cell::Wall if !placement.has_colour => '░',
            _ => return self.pixel(placement, x, y, colour),
        };
        self.put(placement.left + x, placement.top + y / 2, character, Style::default());
    }

    fn scenery(&mut self, placement: &Placement, at: Point, kind: Cell, colour: Colour) {
        let scale = placement.scale as u32;
        let (column, row) = placement.middle(at);
        match kind {
            Cell::Wall => {
                for pixel in BoardSize::new(scale, scale).cells() {
                    let pixel = Point::new(at.x * scale + pixel.x, at.y * scale + pixel.y);
                    self.tiny_cell(placement, pixel, kind, colour);
                }
            }
            Cell::Gem => self.put(column, row, '◆', placement.style(colour, Emphasis::Plain)),
            _ => {}
        }
    }
}
