//! The bar, the buttons and the panels, as text.

use std::ops::Range;

use unicode_width::UnicodeWidthChar;

use super::{Emphasis, Style, TextGrid};
use crate::Direction;
use crate::app::Action;
use crate::app::scene::{Bar, Button, Item, Panel, Row, Scene, Table};
use crate::look::{Colour, Theme};

/// The bar is no wider than this, so that it stays near the board.
const WIDEST_BAR: i32 = 76;
const CHART_ROWS: usize = 7;

/// A run of text, and what a click on it does.
struct Span(String, Style, Option<Action>);

fn span(text: impl Into<String>, emphasis: Emphasis) -> Span {
    Span(text.into(), Style::emphasised(emphasis), None)
}

/// In columns, a character at a time, as terminals count.
fn text_width(text: &str) -> usize {
    text.chars().filter_map(UnicodeWidthChar::width).sum()
}

fn width(spans: &[Span]) -> i32 {
    spans.iter().map(|span| text_width(&span.0) as i32).sum()
}

fn button(button: &Button) -> Span {
    let hint = if button.hint.is_empty() { String::new() } else { format!(" ({})", button.hint) };
    let emphasis = if button.chosen { Emphasis::Inverse } else { Emphasis::Plain };
    Span(format!("[{}{hint}]", button.label), Style::emphasised(emphasis), Some(button.action))
}

/// The one that is `focused` has arrows in place of its brackets.
fn buttons<'a>(buttons: impl IntoIterator<Item = &'a Button>, focused: Option<Action>) -> Vec<Span> {
    let mut spans = Vec::new();
    for each in buttons {
        spans.push(span(" ", Emphasis::Plain));
        let dots = each.swatch.iter().flat_map(|&(_, dots)| dots);
        spans.extend(dots.map(|dot| Span("●".into(), Style::coloured(dot), Some(each.action))));
        let Span(text, style, action) = button(each);
        spans.push(match action == focused {
            true if each.chosen => Span(format!("►{}◄", &text[1..text.len() - 1]), style, action),
            true => {
                Span(format!("►{}◄", &text[1..text.len() - 1]), Style::emphasised(Emphasis::Bold), action)
            }
            false => Span(text, style, action),
        });
    }
    spans.into_iter().skip(1).collect()
}

fn items(items: &[Item], theme: &Theme) -> Vec<Span> {
    let spans = |item: &Item| match item {
        Item::Button(each) => vec![span("  ", Emphasis::Plain), button(each)],
        Item::Count(before, value, after) => vec![
            span(format!("  {}", format!("{before} ").trim_start()), Emphasis::Quiet),
            span(value, Emphasis::Bold),
            span(format!(" {after}").trim_end(), Emphasis::Quiet),
        ],
        Item::Dots(ids) => {
            let dots =
                ids.iter().take(12).map(|&id| Span("●".into(), Style::coloured(theme.snake(id)), None));
            [span(" ", Emphasis::Plain)].into_iter().chain(dots).collect()
        }
    };
    items.iter().flat_map(spans).collect()
}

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

fn lines_of(row: &Row, focused: Option<Action>) -> Vec<Vec<Span>> {
    match row {
        Row::Text(text) => vec![vec![span(text, Emphasis::Plain)]],
        Row::Note(text) => vec![vec![span(text, Emphasis::Quiet)]],
        Row::Hint { keys, .. } => vec![vec![span(*keys, Emphasis::Quiet)]],
        Row::Field { text, .. } => vec![vec![span(format!("> {text}_"), Emphasis::Bold)]],
        Row::Buttons(row) => vec![buttons(row, focused), Vec::new()],
        Row::Choice(choice, words, note) => {
            vec![
                buttons([choice], focused)
                    .into_iter()
                    .chain([span(format!("  {note}").trim_end(), Emphasis::Quiet)])
                    .collect(),
                vec![span(*words, Emphasis::Quiet)],
                Vec::new(),
            ]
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
        Row::Legend(entries) => {
            let entry = |(colour, words): &(Colour, String)| {
                [Span(" ● ".into(), Style::coloured(*colour), None), span(words, Emphasis::Plain)]
            };
            vec![entries.iter().flat_map(entry).collect()]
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
    fn line(&mut self, mut column: i32, row: i32, spans: &[Span]) {
        for Span(text, style, action) in spans {
            let start = column;
            column = self.write(column, row, text, *style);
            self.targets.extend(action.map(|action| (start..column, row, action)));
        }
    }

    fn centred(&mut self, row: i32, spans: &[Span]) {
        self.line(((self.columns - width(spans)) / 2).max(0), row, spans);
    }

    fn clear(&mut self, columns: Range<i32>, row: i32) {
        for column in columns {
            self.put(column, row, ' ', Style::default());
        }
    }

    pub(super) fn bar(&mut self, bar: &Bar, theme: &Theme, row: i32) {
        let left = items(&bar.left, theme);
        let right = items(&bar.right, theme);
        let start = (self.columns - WIDEST_BAR).max(0) / 2;
        let end = self.columns - start;
        self.clear(0..self.columns, row);
        // Each item comes with a gap before it.
        self.line(start - 2, row, &left);
        if start - 2 + width(&left) + width(&right) <= end {
            self.line(end - width(&right), row, &right);
        }
    }

    pub(super) fn pad(&mut self, [pause, edges]: &[Button; 2], row: i32) {
        use Direction::{Down, Left, Right, Up};
        let arrows = [(" ← ", Left), (" ↑ ", Up), (" ↓ ", Down), (" → ", Right)];
        let arrows = arrows.map(|(label, way)| Button::new(label, "", Action::Steer(way)));
        self.clear(0..self.columns, row);
        self.centred(row, &buttons([pause].into_iter().chain(&arrows).chain([edges]), None));
    }

    pub(super) fn notices(&mut self, scene: &Scene<'_>, board: Range<i32>) {
        if let Some(words) = &scene.toast {
            let characters: Vec<_> = words.chars().collect();
            for (row, line) in (board.start..).zip(characters.chunks((self.columns - 2).max(1) as usize)) {
                self.centred(row, &[span(format!(" {} ", String::from_iter(line)), Emphasis::Inverse)]);
            }
        }
        if let Some(digit) = scene.countdown {
            self.centred(
                board.start + board.len() as i32 * scene.countdown_quarter() / 4,
                &[span(format!("  {digit}  "), Emphasis::Inverse)],
            );
        }
    }

    pub(super) fn panel(&mut self, panel: &Panel, focused: Option<Action>) {
        let mut lines = vec![vec![span(&panel.title, Emphasis::Bold)], Vec::new()];
        lines.extend(panel.rows.iter().flat_map(|row| lines_of(row, focused)));
        lines.pop_if(|line| line.is_empty());
        if lines.len() as i32 + 2 > self.rows {
            lines.retain(|line| !line.is_empty());
        }
        let wide = lines.iter().map(|line| width(line)).max().unwrap_or(0) + 6;
        let high = lines.len() as i32 + 2;
        let left = (self.columns - wide) / 2;
        let top = ((self.rows - high) / 2).max(-1);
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
