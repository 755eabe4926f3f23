//! A page of the menu, or a game's start, pause or ending, as text in a box.

use super::hud::{Span, buttons, gap, padded, padded_button, span, text_width, width};
use super::portrait::{portrait, portraits};
use super::{Emphasis, Style, TextGrid};
use crate::app::Action;
use crate::app::scene::{CHART_COLUMNS, Panel, Row, Scene, TILES_A_ROW, Table};
use crate::look::{Colour, Theme};

const MENU_WIDTH: i32 = 72;
const CHART_ROWS: u32 = 7;

impl Table {
    /// Its lines, in columns that line up in a terminal.
    pub fn aligned(&self) -> Vec<String> {
        let widest =
            |column: usize| self.lines.iter().map(|line| text_width(&line[column])).max().unwrap_or(0);
        let cell = |(column, text): (usize, &String)| {
            let padding = " ".repeat(widest(column) - text_width(text));
            if self.columns[column].right_aligned { padding + text } else { format!("{text}{padding}") }
        };
        let line = |line: &Vec<String>| line.iter().enumerate().map(cell).collect::<Vec<_>>().join("  ");
        self.lines.iter().map(line).collect()
    }
}

/// How the rows of one panel line up.
#[derive(Clone, Copy)]
struct Alignment {
    /// The width that a row of buttons fills. With 0, buttons are as wide as their labels.
    columns: usize,
    /// The width of the settings' labels, and of the choices' buttons.
    first_column: usize,
    focused: Option<Action>,
}

fn lines_of(row: &Row, alignment: Alignment, theme: &Theme) -> Vec<Vec<Span>> {
    let Alignment { columns, first_column, focused } = alignment;
    let rest = columns.saturating_sub(first_column);
    match row {
        Row::Text(text) => vec![vec![span(text, Emphasis::Plain)]],
        Row::Note(text) => vec![vec![span(text, Emphasis::Quiet)]],
        Row::Hint { keys, .. } => vec![vec![span(*keys, Emphasis::Quiet)]],
        Row::Field { text, .. } => {
            vec![vec![span(padded(&format!("> {text}_"), columns), Emphasis::Bold)], Vec::new()]
        }
        Row::Buttons(row) => vec![buttons(row, columns, focused), Vec::new()],
        Row::Tiles(row) => {
            let mut above = Vec::new();
            let tile_width = ((columns + 1) / TILES_A_ROW).max(6);
            for look in row.iter().filter_map(|tile| tile.portrait) {
                above.push(gap(1));
                above.extend(portrait(look, theme, tile_width - 3, 1).remove(0));
                above.push(gap(2));
            }
            let tiles = buttons(row, ((columns + 1) * row.len() / TILES_A_ROW).saturating_sub(1), focused);
            let mut lines = if above.is_empty() { vec![tiles] } else { vec![above, tiles] };
            for line in &mut lines {
                line.push(gap(columns.saturating_sub(width(line) as usize)));
            }
            lines.push(Vec::new());
            lines
        }
        Row::Setting(label, row) => {
            let label = span(padded(label, first_column), Emphasis::Plain);
            vec![[label].into_iter().chain(buttons(row, rest, focused)).collect(), Vec::new()]
        }
        Row::Choice(choice, words, note) => {
            let mut line = padded_button(choice, first_column - 1, focused);
            let words = padded(&format!(" {words} "), rest.saturating_sub(text_width(note)) + 1);
            line.extend([span(words, Emphasis::Quiet), span(note, Emphasis::Plain)]);
            vec![line, Vec::new()]
        }
        Row::Chart(columns) => {
            let half_blocks = |bands: &[(Colour, u32)], row: u32| {
                let [ink, ground] = [0, 1].map(|half| band_at(bands, 2 * row + half).map(Colour::rgb));
                let text = if ink.is_some() { "▀" } else { " " };
                Span(text.into(), Style { ink, ground, ..Style::default() }, None)
            };
            let line = |row| columns.iter().map(|bands| half_blocks(bands, row)).collect();
            (0..CHART_ROWS).map(line).collect()
        }
        Row::Portraits(snakes) => portraits(snakes, theme, columns),
        Row::Axis([first, middle, last]) => {
            let third = CHART_COLUMNS / 3;
            vec![vec![span(format!("{first:<third$}{middle:^third$}{last:>third$}"), Emphasis::Quiet)]]
        }
        Row::Table(table) => {
            let emphasis = |place| match place {
                0 if table.has_headings => Emphasis::Quiet,
                _ if table.marked == Some(place) => Emphasis::Inverse,
                _ => Emphasis::Plain,
            };
            let lines = table.aligned().into_iter().enumerate();
            lines.map(|(place, line)| vec![span(line, emphasis(place))]).chain([Vec::new()]).collect()
        }
    }
}

impl TextGrid {
    /// Draws the panel in a box, above or below the terminal row `avoided` if there is one.
    pub(super) fn panel(&mut self, panel: &Panel, scene: &Scene<'_>, avoided: Option<i32>) {
        let focused = scene.focused;
        let first_column = |row: &Row| match row {
            Row::Setting(label, _) => text_width(label) + 2,
            Row::Choice(button, ..) => text_width(&button.label) + 3,
            _ => 0,
        };
        let first_column = panel.rows.iter().map(first_column).max().unwrap_or(0);
        let columns = if focused.is_some() { MENU_WIDTH.min(self.columns - 4).max(0) as usize } else { 0 };
        let mut lines = vec![vec![span(&panel.title, Emphasis::Bold)], Vec::new()];
        let alignment = Alignment { columns, first_column, focused };
        lines.extend(panel.rows.iter().flat_map(|row| lines_of(row, alignment, scene.theme)));
        lines.pop_if(|line| line.is_empty());
        let room = match avoided {
            Some(row) if 2 * row < self.rows => row + 2..self.rows,
            Some(row) => 0..row - 1,
            None => 0..self.rows,
        };
        if lines.len() + 2 > room.len() {
            lines.retain(|line| !line.is_empty());
        }
        let wide = lines.iter().map(|line| width(line)).max().unwrap_or(0) + 4;
        let high = lines.len() as i32 + 2;
        let left = (self.columns - wide) / 2;
        // A panel that is higher than the terminal scrolls, so that the button with the focus can be seen.
        let has_focus = |line: &Vec<Span>| focused.is_some() && line.iter().any(|span| span.2 == focused);
        let focused_line = lines.iter().position(has_focus).unwrap_or(0) as i32;
        let top = (room.start + (room.len() as i32 - high) / 2).min(self.rows + 1 - high).max(-1);
        let top = top.min(self.rows - 2 - focused_line);
        self.targets.retain(|target| !(top..top + high).contains(&target.1));
        for row in top..top + high {
            self.clear(left..left + wide, row);
        }
        self.outline(left..left + wide, top..top + high, ['─', '│']);
        for (row, line) in (top + 1..).zip(&lines) {
            self.centred(row, line);
        }
    }
}

/// The colour of the band that a chart's column has in this half row, counted from the top.
fn band_at(bands: &[(Colour, u32)], half_row: u32) -> Option<Colour> {
    let all: u32 = bands.iter().map(|band| band.1).sum();
    let height = (2 * (2 * CHART_ROWS - half_row) - 1) * all / (4 * CHART_ROWS);
    let mut top = 0;
    bands.iter().find_map(|&(colour, size)| {
        top += size;
        (height < top).then_some(colour)
    })
}
