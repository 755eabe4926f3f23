//! A card in the middle of the screen: the help, a menu, or a game's start or ending.

use super::widgets::{TYPE, Widgets};
use crate::app::scene::{Button, Panel, Row, Table};
use crate::draw::pixels::marks::mark::Shape;
use crate::draw::pixels::raster::geometry::{Rect, vector};
use crate::look::Colour;

const MARGIN: i32 = 50;
const TITLE: i32 = 64;
const TITLE_ROW: i32 = 100;
const LINE: i32 = 52;
const BUTTON_GAP: i32 = 16;
const CHART_WIDTH: i32 = 960;
const LEGEND_GAP: i32 = 60;
const COLUMN_GAP: i32 = 44;

/// In hundredths of the unit.
fn height_of(row: &Row) -> i32 {
    match row {
        Row::Text(_) | Row::Note(_) | Row::Hint { .. } | Row::Legend(_) => 56,
        Row::Chart(_) => 330,
        Row::Field { .. } | Row::Buttons(_) => 100,
        Row::Choice(..) => 132,
        Row::Table(table) => LINE * table.lines.len() as i32 + 24,
    }
}

impl Widgets<'_> {
    pub fn panel(&mut self, panel: &Panel, screen: Rect) {
        let hundredths = panel.rows.iter().map(height_of).sum::<i32>() + TITLE_ROW + 70;
        self.unit = self.unit.min(screen.height() * 96 / hundredths).max(1);
        if let needed = self.panel_width(panel)
            && needed > screen.width()
        {
            self.unit = (self.unit * screen.width() * 9 / 10 / needed).max(1);
        }
        // What is chosen in the menu shows through it.
        let opacity = if self.scene.focused.is_some() { 0.84 } else { 0.97 };
        let width = self.panel_width(panel);
        let height = self.size(hundredths);
        let card = Rect::new((screen.width() - width) / 2, (screen.height() - height) / 2, width, height);
        self.marks.rounded(card.grown(1), self.size(36) as f32 + 1.0, self.theme.text.faded(0.16));
        self.marks.rounded(
            card,
            self.size(36) as f32,
            self.theme.page.mix(self.theme.text, 0.02).faded(opacity),
        );
        // A click on the card must not reach a button behind it.
        self.targets.retain(|(rect, _)| rect.clipped(card).is_empty());
        let left = card.left + self.size(MARGIN);
        let inner = width - 2 * self.size(MARGIN);
        let mut top = 35;
        let mut next_line = |widgets: &Self, height: i32| {
            top += height;
            Rect::new(left, card.top + widgets.size(top - height), inner, widgets.size(height))
        };
        self.write_centred(&panel.title, TITLE, next_line(self, TITLE_ROW), self.theme.text);
        for row in panel.rows.iter() {
            self.row(row, next_line(self, height_of(row)));
        }
    }

    fn panel_width(&mut self, panel: &Panel) -> i32 {
        let title = self.measure(&panel.title, TITLE);
        panel.rows.iter().map(|row| self.row_width(row)).fold(title, i32::max) + 2 * self.size(MARGIN)
    }

    fn row_width(&mut self, row: &Row) -> i32 {
        match row {
            Row::Text(text) | Row::Note(text) => self.measure(text, TYPE),
            Row::Hint { keys, .. } => self.measure(keys, TYPE),
            Row::Field { text, .. } => self.size(600).max(self.measure(text, TYPE) + self.size(60)),
            Row::Buttons(buttons) => {
                buttons.iter().map(|button| self.button_width(button) + self.size(BUTTON_GAP)).sum::<i32>()
                    - self.size(BUTTON_GAP)
            }
            Row::Choice(_, words, _) => self.measure(words, TYPE) + self.size(60),
            Row::Chart(_) => self.size(CHART_WIDTH),
            Row::Legend(entries) => {
                entries.iter().map(|(_, words)| self.measure(words, TYPE) + self.size(LEGEND_GAP)).sum()
            }
            Row::Table(table) => {
                self.column_widths(table).iter().map(|width| width + self.size(COLUMN_GAP)).sum()
            }
        }
    }

    fn row(&mut self, row: &Row, rect: Rect) {
        let theme = self.theme;
        let middle = rect.top + rect.height() / 2;
        let width = self.row_width(row);
        let left = rect.left + (rect.width() - width) / 2;
        match row {
            Row::Text(text) => self.write_centred(text, TYPE, rect, theme.text),
            Row::Note(text) => self.write_centred(text, TYPE, rect, theme.quiet_text()),
            Row::Hint { keys, .. } => self.write_centred(keys, TYPE, rect, theme.quiet_text()),
            Row::Field { text, .. } => {
                let field = Rect::new(left, middle - self.size(38), width, self.size(76));
                self.marks.rounded(field, self.size(16) as f32, theme.quiet_text());
                self.marks.rounded(field.grown(-1), self.size(16) as f32 - 1.0, theme.board);
                let end = self.write(text, TYPE, left + self.size(26), middle, theme.text);
                self.marks.rounded(
                    Rect::new(end + 1, middle - self.size(20), self.size(4).max(1), self.size(40)),
                    1.0,
                    theme.gem(),
                );
            }
            Row::Buttons(buttons) => {
                buttons.iter().fold(left, |left, button| {
                    self.button(button, left, middle + self.size(6)) + self.size(BUTTON_GAP)
                });
            }
            Row::Chart(columns) => self.chart(
                columns,
                Rect { top: rect.top + self.size(15), bottom: rect.bottom - self.size(15), ..rect },
            ),
            Row::Legend(entries) => {
                let gap = self.size(LEGEND_GAP);
                entries.iter().fold(left, |left, (colour, words)| {
                    self.marks.disc(
                        vector((left + gap / 2) as f32, middle as f32),
                        self.size(12) as f32,
                        *colour,
                    );
                    self.write(words, TYPE, left + gap * 9 / 10, middle, theme.text) + gap / 10
                });
            }
            Row::Choice(button, words, note) => self.choice(button, words, note, rect),
            Row::Table(table) => {
                self.table(table, Rect::new(left, rect.top + self.size(12), width, self.size(LINE)))
            }
        }
    }

    fn chart(&mut self, columns: &[Vec<(Colour, u32)>], rect: Rect) {
        self.marks.add(rect, Shape::Block(self.theme.text.faded(0.08)));
        let edge = |place: usize| rect.left + rect.width() * place as i32 / columns.len() as i32;
        for (place, bands) in columns.iter().enumerate() {
            let all = bands.iter().map(|band| band.1 as i32).sum::<i32>().max(1);
            let mut below = 0;
            for &(colour, size) in bands {
                let [bottom, top] =
                    [below, below + size as i32].map(|size| rect.bottom - rect.height() * size / all);
                self.marks.add(
                    Rect { left: edge(place), top, right: edge(place + 1), bottom },
                    Shape::Block(colour),
                );
                below += size as i32;
            }
        }
    }

    fn choice(&mut self, button: &Button, words: &str, note: &str, rect: Rect) {
        let cap = Rect { top: rect.top + self.size(7), bottom: rect.bottom - self.size(7), ..rect };
        let (label, hint) = self.key_cap(cap, self.size(24), button.action, button.chosen);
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
                let colour = if column.quiet && !marked || table.has_headings && place == 0 {
                    self.theme.quiet_text()
                } else {
                    self.theme.text
                };
                self.write(text, TYPE, left + slack, top + first_line.height() / 2, colour);
                left += width + gap;
            }
        }
    }
}
