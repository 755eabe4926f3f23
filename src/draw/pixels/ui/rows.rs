//! Each kind of row that a panel can have: its size, and how it is drawn.

use super::widgets::{BUTTON_HEIGHT, TYPE, Widgets};
use crate::app::scene::{Button, Row, TILES_A_ROW, Table};
use crate::draw::pixels::marks::mark::Shape;
use crate::draw::pixels::raster::geometry::{Rect, vector};
use crate::draw::pixels::raster::shared::Shared;
use crate::draw::pixels::samples::{SAMPLE_SIZE, portrait, sample};
use crate::look::Colour;
use crate::show::Look;

// All sizes are in hundredths of `Widgets::unit`, the height of a line of controls.
const LINE: i32 = 52;
const BUTTON_GAP: i32 = 10;
const BUTTON_RADIUS: i32 = 18;
const TILE_WIDTH: i32 = 256;
const TILE_RIM: i32 = 9;
const TILE_PICTURE: i32 = (TILE_WIDTH - 2 * TILE_RIM) * SAMPLE_SIZE.height as i32 / SAMPLE_SIZE.width as i32;
const TILE_LABEL: i32 = 54;
const CHART_WIDTH: i32 = 960;
/// The heights of a small portrait and of a large one.
const PORTRAIT_HEIGHTS: [i32; 2] = [90, 230];
const CAPTION: i32 = 44;
const CAPTION_TYPE: i32 = 28;
const COLUMN_GAP: i32 = 44;

pub fn height_of(row: &Row) -> i32 {
    match row {
        Row::Text(_) | Row::Note(_) | Row::Hint { .. } | Row::Axis(_) => 54,
        Row::Chart(_) => 330,
        Row::Portraits(snakes) => {
            let has_captions = snakes.iter().any(|(_, caption)| !caption.is_empty());
            PORTRAIT_HEIGHTS[usize::from(snakes.len() == 1)] + if has_captions { CAPTION } else { 0 }
        }
        Row::Field { .. } => 104,
        Row::Buttons(_) | Row::Setting(..) => BUTTON_HEIGHT + 14,
        Row::Tiles(_) => TILE_PICTURE + TILE_LABEL + 24,
        Row::Choice(..) => 128,
        Row::Table(table) => LINE * table.lines.len() as i32 + 24,
    }
}

impl Widgets<'_> {
    /// The width of a row of equally wide buttons. In the menu they have less padding than in the bar.
    fn buttons_width(&mut self, buttons: &[Button]) -> i32 {
        let widest = buttons.iter().map(|button| self.button_width(button)).max().unwrap_or(0);
        let widest = widest - if self.is_menu() { self.size(26) } else { 0 };
        (widest + self.size(BUTTON_GAP)) * buttons.len() as i32
    }

    pub fn row_width(&mut self, row: &Row, label_width: i32) -> i32 {
        match row {
            Row::Text(text) | Row::Note(text) => self.measure(text, TYPE),
            Row::Hint { keys, .. } => self.measure(keys, TYPE),
            Row::Field { text, .. } => self.size(600).max(self.measure(text, TYPE) + self.size(60)),
            Row::Buttons(buttons) => self.buttons_width(buttons),
            Row::Setting(_, buttons) => label_width + self.buttons_width(buttons),
            Row::Tiles(_) => self.size(TILE_WIDTH + BUTTON_GAP) * TILES_A_ROW as i32,
            Row::Choice(_, words, _) => self.measure(words, TYPE) + self.size(60),
            Row::Chart(_) | Row::Axis(_) | Row::Portraits(_) => self.size(CHART_WIDTH),
            Row::Table(table) => {
                self.column_widths(table).iter().map(|width| width + self.size(COLUMN_GAP)).sum()
            }
        }
    }

    /// Splits `rect` into `count` equal columns with gaps between them, and returns the one with the index `place`.
    fn share(&self, rect: Rect, place: usize, count: usize) -> Rect {
        let gap = self.size(BUTTON_GAP);
        let edge = |place: usize| rect.left + (rect.width() + gap) * place as i32 / count as i32;
        Rect { left: edge(place), right: edge(place + 1) - gap, ..rect }
    }

    /// The rectangle with `by` hundredths of the unit cut off its top, and as much off its bottom.
    fn trimmed(&self, rect: Rect, by: i32) -> Rect {
        Rect { top: rect.top + self.size(by), bottom: rect.bottom - self.size(by), ..rect }
    }

    pub fn row(&mut self, row: &Row, rect: Rect, label_width: i32) {
        let theme = self.theme;
        let middle = rect.top + rect.height() / 2;
        let width = self.row_width(row, label_width);
        let left = rect.left + (rect.width() - width) / 2;
        match row {
            Row::Text(text) => self.write_centred(text, TYPE, rect, theme.text),
            Row::Note(text) => self.write_centred(text, TYPE, rect, theme.quiet_text()),
            Row::Hint { keys, .. } => self.write_centred(keys, TYPE, rect, theme.quiet_text()),
            Row::Field { text, is_selected, .. } => self.field(text, *is_selected, self.trimmed(rect, 14)),
            Row::Buttons(buttons) => self.buttons(buttons, rect),
            Row::Setting(label, buttons) => {
                self.write(label, TYPE, rect.left, middle, theme.text);
                self.buttons(buttons, Rect { left: rect.left + label_width, ..rect });
            }
            Row::Tiles(tiles) => {
                for (place, tile) in tiles.iter().enumerate() {
                    self.tile(tile, self.share(self.trimmed(rect, 7), place, TILES_A_ROW));
                }
            }
            Row::Portraits(snakes) => self.portraits(snakes, rect),
            Row::Chart(columns) => self.chart(columns, self.trimmed(rect, 15)),
            Row::Axis(labels) => {
                for (halves, label) in (0..).zip(labels) {
                    let left = rect.left + (rect.width() - self.measure(label, TYPE)) * halves / 2;
                    self.write(label, TYPE, left, middle - self.size(10), theme.quiet_text());
                }
            }
            Row::Choice(button, words, note) => self.choice(button, words, note, self.trimmed(rect, 6)),
            Row::Table(table) => {
                self.table(table, Rect::new(left, rect.top + self.size(12), width, self.size(LINE)))
            }
        }
    }

    fn buttons(&mut self, buttons: &[Button], rect: Rect) {
        for (place, button) in buttons.iter().enumerate() {
            let own = self.share(self.trimmed(rect, 7), place, buttons.len());
            self.button_in(button, own, self.size(BUTTON_RADIUS));
        }
    }

    fn field(&mut self, text: &str, is_selected: bool, rect: Rect) {
        let theme = self.theme;
        self.marks.rounded(rect, self.size(16) as f32, theme.quiet_text());
        self.marks.rounded(rect.grown(-1), self.size(16) as f32 - 1.0, theme.board);
        let left = rect.left + self.size(26);
        let written = Rect { left, right: left + self.measure(text, TYPE), ..self.trimmed(rect, 16) };
        if is_selected {
            self.marks.add(written, Shape::Block(theme.gem().faded(0.3)));
        }
        self.write(text, TYPE, left, rect.top + rect.height() / 2, theme.text);
        let caret = Rect::new(written.right + 1, written.top, self.size(4).max(1), written.height());
        self.marks.rounded(caret, 1.0, theme.gem());
    }

    fn tile(&mut self, tile: &Button, rect: Rect) {
        let (ink, _) = self.key_cap(rect, self.size(BUTTON_RADIUS), tile.action, tile.chosen);
        let label = Rect { top: rect.bottom - self.size(TILE_LABEL), ..rect };
        let picture = Rect { bottom: label.top, ..rect.grown(-self.size(TILE_RIM)) };
        self.write_centred(&tile.label, TYPE, label, ink);
        if let Some(act) = tile.sample.filter(|_| !picture.is_empty()) {
            self.marks.add(picture, Shape::Picture(Shared(sample(act, picture.size()))));
        }
        if let Some(look) = tile.portrait {
            self.marks.rounded(picture, self.size(BUTTON_RADIUS - TILE_RIM) as f32, self.theme.sand());
            self.portrait(look, picture);
        }
        if tile.is_tick_box() {
            let side = self.size(44);
            let tick_box = Rect::new(picture.left + side / 6, picture.top + side / 6, side, side);
            self.tick_box(tick_box, tile.chosen);
        }
    }

    fn portraits(&mut self, snakes: &[(Look, String)], rect: Rect) {
        let is_large = snakes.len() == 1;
        // A short row keeps to the middle, so that its snakes are no longer than those of a full one.
        let margin = if is_large { 0 } else { rect.width() * (5 - snakes.len() as i32).max(0) / 10 };
        let rect = Rect { left: rect.left + margin, right: rect.right - margin, ..rect };
        let bottom = rect.top + self.size(PORTRAIT_HEIGHTS[usize::from(is_large)]);
        let ground = Rect { bottom, ..rect };
        self.marks.rounded(self.trimmed(ground, 3), self.size(BUTTON_RADIUS) as f32, self.theme.sand());
        for (place, (look, caption)) in snakes.iter().enumerate() {
            let own = self.share(rect, place, snakes.len());
            self.portrait(*look, Rect { bottom, ..own });
            self.write_centred(caption, CAPTION_TYPE, Rect { top: bottom, ..own }, self.theme.quiet_text());
        }
    }

    fn portrait(&mut self, look: Look, rect: Rect) {
        if !rect.is_empty() {
            let sprite = Shared(portrait(look, self.theme, rect.size()));
            self.marks.add(rect, Shape::Sprite { sprite, corner: (rect.left, rect.top), opacity: 256 });
        }
    }

    fn tick_box(&mut self, rect: Rect, is_ticked: bool) {
        let theme = self.theme;
        let side = rect.width() as f32;
        self.marks.rounded(rect, 0.22 * side, theme.text);
        if !is_ticked {
            return self.marks.rounded(rect.grown(-self.size(4).max(1)), 0.15 * side, theme.page);
        }
        let [start, bend, end] =
            [(-0.24, 0.02), (-0.07, 0.19), (0.25, -0.18)].map(|(x, y)| rect.centre() + vector(x, y) * side);
        self.marks.stroke(start, bend, 0.07 * side, theme.page);
        self.marks.stroke(bend, end, 0.07 * side, theme.page);
    }

    fn chart(&mut self, columns: &[Vec<(Colour, u32)>], rect: Rect) {
        self.marks.add(rect, Shape::Block(self.theme.text.faded(0.08)));
        let edge = |place: usize| rect.left + rect.width() * place as i32 / columns.len() as i32;
        for (place, bands) in columns.iter().enumerate() {
            let all = bands.iter().map(|band| band.1 as i32).sum::<i32>().max(1);
            let mut below = 0;
            let y_of = |size: i32| rect.bottom - rect.height() * size / all;
            for &(colour, size) in bands {
                let bottom = y_of(below);
                below += size as i32;
                let band = Rect { left: edge(place), top: y_of(below), right: edge(place + 1), bottom };
                self.marks.add(band, Shape::Block(colour));
            }
        }
    }

    fn choice(&mut self, button: &Button, words: &str, note: &str, cap: Rect) {
        let (label, hint) = self.key_cap(cap, self.size(BUTTON_RADIUS), button.action, button.chosen);
        self.write(&button.label, 44, cap.left + self.size(30), cap.top + self.size(38), label);
        let left = cap.right - self.size(30) - self.measure(note, TYPE);
        self.write(note, TYPE, left, cap.top + self.size(40), hint);
        self.write(words, TYPE, cap.left + self.size(30), cap.top + self.size(83), hint);
    }

    fn column_widths(&mut self, table: &Table) -> Vec<i32> {
        let widest = |column: usize| {
            table.lines.iter().map(|line: &Vec<String>| self.measure(&line[column], TYPE)).max().unwrap_or(0)
        };
        (0..table.columns.len()).map(widest).collect()
    }

    fn table(&mut self, table: &Table, first_line: Rect) {
        let widths = self.column_widths(table);
        let gap = self.size(COLUMN_GAP);
        for (place, line) in table.lines.iter().enumerate() {
            let top = first_line.top + self.size(LINE * place as i32);
            let marked = table.marked == Some(place);
            if marked {
                let band = Rect::new(first_line.left, top, first_line.width(), first_line.height());
                self.marks.rounded(band, self.size(14) as f32, self.theme.gem().faded(0.22));
            }
            let mut left = first_line.left + gap / 2;
            for ((text, column), width) in line.iter().zip(table.columns).zip(&widths) {
                let slack = if column.right_aligned { width - self.measure(text, TYPE) } else { 0 };
                let is_quiet = column.quiet && !marked || table.has_headings && place == 0;
                let colour = if is_quiet { self.theme.quiet_text() } else { self.theme.text };
                self.write(text, TYPE, left + slack, top + first_line.height() / 2, colour);
                left += width + gap;
            }
        }
    }
}
