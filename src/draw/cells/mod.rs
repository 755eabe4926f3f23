//! A scene as terminal cells. A cell is about twice as high as wide, so it holds two square half-block pixels.

mod board;
mod dive;
mod habitat;
mod hud;
mod panel;
mod portrait;
mod snake;
#[cfg(test)]
mod tests;

use std::ops::Range;

use unicode_width::UnicodeWidthChar;

use crate::Point;
use crate::app::scene::{BarPlace, Scene};
use crate::app::{Action, MouseButton, Room};
use crate::look::Colour;
use crate::show::DisplaySize;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Style {
    /// The foreground colour. `None` is the terminal's default.
    pub ink: Option<[u8; 3]>,
    pub ground: Option<[u8; 3]>,
    pub emphasis: Emphasis,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Emphasis {
    #[default]
    Plain,
    Quiet,
    Bold,
    Inverse,
}

impl Style {
    fn coloured(colour: Colour) -> Self {
        // The terminal's background is unknown, so a colour near black or white gives way to the terminal's own ink.
        Self { ink: (0.24..0.95).contains(&colour.lightness()).then(|| colour.rgb()), ..Self::default() }
    }

    /// The style under a dimming `filter`. The terminal's own colour cannot be filtered, so it is made faint.
    fn dimmed(self, filter: Colour) -> Self {
        let dim = |colour: [u8; 3]| Colour(filter.filter(Colour::from_rgb(colour).0)).rgb();
        let is_faint = self.ink.is_none() && self.emphasis != Emphasis::Inverse;
        Self {
            ink: self.ink.map(dim),
            ground: self.ground.map(dim),
            emphasis: if is_faint { Emphasis::Quiet } else { self.emphasis },
        }
    }

    fn emphasised(emphasis: Emphasis) -> Self {
        Self { emphasis, ..Self::default() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Glyph {
    pub character: char,
    /// Accents and vowel signs that join the character, or NUL.
    pub combining: [char; 2],
    pub style: Style,
}

impl Glyph {
    pub const BLANK: Self = Self::new(' ', Style { ink: None, ground: None, emphasis: Emphasis::Plain });
    /// The second column of a wide character.
    pub const COVERED: char = '\0';

    const fn new(character: char, style: Style) -> Self {
        Self { character, combining: ['\0'; 2], style }
    }
}

#[derive(Default)]
pub struct TextGrid {
    pub columns: i32,
    pub rows: i32,
    pub glyphs: Vec<Glyph>,
    /// The columns and the row of each button.
    targets: Vec<(Range<i32>, i32, Action)>,
    /// For x and then y: the columns or half rows that the board covers, and the number of its cells along that axis.
    board: [(Range<i32>, u32); 2],
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TextSize {
    pub columns: u32,
    pub rows: u32,
}

pub fn room(TextSize { columns, rows }: TextSize) -> Room {
    let all = DisplaySize::new(columns, 2 * rows);
    let with_bar = DisplaySize::new(columns, 2 * rows.saturating_sub(1));
    Room { bare: all, framed: all, with_bar, coarse: true }
}

impl TextGrid {
    /// Draws the scene into the grid. If `colour` is false, only characters and emphasis tell things apart.
    pub fn draw(&mut self, scene: &Scene<'_>, TextSize { columns, rows }: TextSize, colour: bool) {
        self.columns = columns as i32;
        self.rows = rows as i32;
        self.glyphs.clear();
        self.glyphs.resize((columns * rows) as usize, Glyph::BLANK);
        self.targets.clear();
        let place = scene.bar.as_ref().map(|bar| bar.place).filter(|_| rows >= 4);
        let above = i32::from(place == Some(BarPlace::Above));
        let below = i32::from(place == Some(BarPlace::Below) || place.is_some() && scene.pad.is_some());
        let room = above..self.rows - below;
        for leaving in &scene.leaving {
            self.board(leaving, room.clone(), colour, false);
        }
        let shown = self.board(scene, room, colour, true);
        if let Some((bar, place)) = scene.bar.as_ref().zip(place) {
            let row = match place {
                BarPlace::Above => shown.start - 1,
                BarPlace::Below => shown.end,
                BarPlace::Floating => self.rows - 1,
            };
            self.bar(bar, scene.theme, row);
            if let Some(buttons) = &scene.pad {
                self.pad(buttons, shown.end);
            }
        }
        if let Some(panel) = &scene.panel {
            let (half_rows, cells) = &self.board[1];
            let row_of =
                |cell: Point| (half_rows.start + (cell.y * half_rows.len() as u32 / cells) as i32) / 2;
            self.panel(panel, scene, panel.avoids.map(row_of));
        }
        self.notices(scene, shown);
        if !colour {
            for glyph in &mut self.glyphs {
                glyph.style = Style::emphasised(glyph.style.emphasis);
            }
        }
        if scene.filter != Colour::WHITE {
            for glyph in self.glyphs.iter_mut().filter(|glyph| **glyph != Glyph::BLANK) {
                glyph.style = glyph.style.dimmed(scene.filter);
            }
        }
    }

    pub fn button_at(&self, column: i32, row: i32) -> Option<Action> {
        let target = self.targets.iter().rfind(|target| target.0.contains(&column) && target.1 == row)?;
        Some(target.2)
    }

    pub fn cell_at(&self, column: i32, row: i32) -> Option<Point> {
        let cell = |(span, cells): &(Range<i32>, u32), place: i32| {
            span.contains(&place).then(|| (place - span.start) as u32 * cells / span.len() as u32)
        };
        Some(Point::new(cell(&self.board[0], column)?, cell(&self.board[1], 2 * row)?))
    }

    /// What a click does: on a button, or else on the board.
    pub fn click_at(&self, column: i32, row: i32, button: MouseButton) -> Option<Action> {
        button.action(self.button_at(column, row), self.cell_at(column, row))
    }

    fn slot(&mut self, column: i32, row: i32) -> Option<&mut Glyph> {
        let inside = (0..self.columns).contains(&column) && (0..self.rows).contains(&row);
        inside.then(|| &mut self.glyphs[(row * self.columns + column) as usize])
    }

    fn put(&mut self, column: i32, row: i32, character: char, style: Style) {
        if let Some(slot) = self.slot(column, row) {
            *slot = Glyph::new(character, style);
        }
    }

    fn put_if_blank(&mut self, (column, row): (i32, i32), character: char, style: Style) {
        if let Some(slot) = self.slot(column, row).filter(|glyph| **glyph == Glyph::BLANK) {
            *slot = Glyph::new(character, style);
        }
    }

    /// Writes the text, and returns the column after it.
    fn write(&mut self, mut column: i32, row: i32, text: &str, style: Style) -> i32 {
        let mut last = None;
        for character in text.chars() {
            let Some(width) = character.width().map(|width| width as i32) else { continue };
            if width == 0 {
                let base = last.and_then(|column| self.slot(column, row));
                let mut marks = base.into_iter().flat_map(|glyph| &mut glyph.combining);
                if let Some(free) = marks.find(|mark| **mark == '\0') {
                    *free = character;
                }
                continue;
            }
            if column >= 0 && column + width <= self.columns {
                self.put(column, row, character, style);
                for covered in column + 1..column + width {
                    self.put(covered, row, Glyph::COVERED, style);
                }
            }
            last = Some(column);
            column += width;
        }
        column
    }

    fn outline(&mut self, columns: Range<i32>, rows: Range<i32>, [across, down]: [char; 2]) {
        let quiet = Style::emphasised(Emphasis::Quiet);
        let right = columns.end - 1;
        let bottom = rows.end - 1;
        for (row, corners) in [(rows.start, ['╭', '╮']), (bottom, ['╰', '╯'])] {
            for column in columns.clone() {
                self.put(column, row, across, quiet);
            }
            self.put(columns.start, row, corners[0], quiet);
            self.put(right, row, corners[1], quiet);
        }
        for row in rows.start + 1..bottom {
            self.put(columns.start, row, down, quiet);
            self.put(right, row, down, quiet);
        }
    }
}
