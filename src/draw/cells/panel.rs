//! A page of the menu, or a game's start, pause or ending, as text in a box.

use super::hud::{Span, buttons, padded_button, span, text_width, width};
use super::portrait::{portrait, portraits};
use super::{Emphasis, Style, TextGrid};
use crate::app::Action;
use crate::app::scene::{CHART_COLUMNS, Panel, Row, Scene, TILES_A_ROW, Table};
use crate::look::{Colour, Theme};

const MENU_WIDTH: i32 = 72;
const CHART_ROWS: usize = 7;

impl Table {
    /// Its lines, in columns that line up in a terminal.
    pub fn aligned(&self) -> Vec<String> {
        let widest =
            |column: usize| self.lines.iter().map(|line| text_width(&line[column])).max().unwrap_or(0);
        let cell = |(column, text): (usize, &String)| {
            let padding = " ".repeat(widest(column) - text_width(text));
            if self.columns[column].right_aligned { padding + text } else { format!("{text}{padding}") }
        };
        self.lines
            .iter()
            .map(|line| line.iter().enumerate().map(cell).collect::<Vec<_>>().join("  "))
            .collect()
    }
}

/// How the rows of one panel line up.
#[derive(Clone, Copy)]
struct Alignment {
    /// What a row of buttons fills. With 0 they are as wide as their labels.
    columns: usize,
    /// The width of the settings' labels, and of the choices' buttons.
    first_column: usize,
    focused: Option<Action>,
}

fn padded(text: &str, columns: usize, emphasis: Emphasis) -> Span {
    span(format!("{text}{}", " ".repeat(columns.saturating_sub(text_width(text)))), emphasis)
}

fn lines_of(
    row: &Row,
    Alignment { columns, first_column, focused }: Alignment,
    theme: &Theme,
) -> Vec<Vec<Span>> {
    let rest = columns.saturating_sub(first_column);
    match row {
        Row::Text(text) => vec![vec![span(text, Emphasis::Plain)]],
        Row::Note(text) => vec![vec![span(text, Emphasis::Quiet)]],
        Row::Hint { keys, .. } => vec![vec![span(*keys, Emphasis::Quiet)]],
        Row::Field { text, .. } => {
            vec![vec![padded(&format!("> {text}_"), columns, Emphasis::Bold)], Vec::new()]
        }
        Row::Buttons(row) => vec![buttons(row, columns, focused), Vec::new()],
        Row::Tiles(row) => {
            let mut line = buttons(row, ((columns + 1) * row.len() / TILES_A_ROW).saturating_sub(1), focused);
            line.push(padded("", columns.saturating_sub(width(&line) as usize), Emphasis::Plain));
            let each = ((columns + 1) / TILES_A_ROW).max(6);
            let snakes = row
                .iter()
                .filter_map(|tile| tile.portrait)
                .map(|look| portrait(look, theme, each - 3, 1).remove(0));
            let mut above: Vec<_> = snakes
                .flat_map(|snake| {
                    [padded("", 1, Emphasis::Plain)].into_iter().chain(snake).chain([padded(
                        "",
                        2,
                        Emphasis::Plain,
                    )])
                })
                .collect();
            if above.is_empty() {
                return vec![line, Vec::new()];
            }
            above.push(padded("", columns.saturating_sub(width(&above) as usize), Emphasis::Plain));
            vec![above, line, Vec::new()]
        }
        Row::Setting(label, row) => {
            let label = padded(label, first_column, Emphasis::Plain);
            vec![[label].into_iter().chain(buttons(row, rest, focused)).collect(), Vec::new()]
        }
        Row::Choice(choice, words, note) => {
            let mut line = padded_button(choice, first_column - 1, focused);
            let words =
                padded(&format!(" {words} "), rest.saturating_sub(text_width(note)) + 1, Emphasis::Quiet);
            line.extend([words, span(note, Emphasis::Plain)]);
            vec![line, Vec::new()]
        }
        Row::Chart(columns) => {
            let columns: Vec<Vec<_>> =
                columns.iter().map(|column| bands_at(column, 2 * CHART_ROWS as u32).collect()).collect();
            let half_blocks = |column: &[Option<Colour>]| {
                let [ink, ground] = [column[0], column[1]].map(|band| band.map(Colour::rgb));
                Span(
                    if ink.is_some() { "▀" } else { " " }.into(),
                    Style { ink, ground, ..Style::default() },
                    None,
                )
            };
            (0..CHART_ROWS)
                .map(|row| columns.iter().map(|column| half_blocks(&column[2 * row..])).collect())
                .collect()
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
            let lines = table
                .aligned()
                .into_iter()
                .enumerate()
                .map(|(place, line)| vec![span(line, emphasis(place))]);
            lines.chain([Vec::new()]).collect()
        }
    }
}

impl TextGrid {
    /// `avoided` is the row of a cell that must not be hidden.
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
        lines.extend(
            panel
                .rows
                .iter()
                .flat_map(|row| lines_of(row, Alignment { columns, first_column, focused }, scene.theme)),
        );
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

/// For each of `rows` places in a chart's column, from the top down, the colour of the band there.
fn bands_at(column: &[(Colour, u32)], rows: u32) -> impl Iterator<Item = Option<Colour>> {
    let all: u32 = column.iter().map(|band| band.1).sum();
    (0..rows).rev().map(move |row| {
        let mut below = (2 * row + 1) * all / (2 * rows);
        column
            .iter()
            .find(|band| below.checked_sub(band.1).map(|rest| below = rest).is_none())
            .map(|band| band.0)
    })
}
