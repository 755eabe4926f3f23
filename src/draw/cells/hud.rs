//! The bar, the pad and the buttons, as text.

use std::ops::Range;

use unicode_width::UnicodeWidthChar;

use super::{Emphasis, Style, TextGrid};
use crate::Direction;
use crate::app::scene::{Bar, Button, Item, Scene};
use crate::app::{Action, GameAction};
use crate::draw::crowding::fitted_bar;
use crate::look::Theme;

/// The bar is no wider than this, so that it stays near the board.
const WIDEST_BAR: i32 = 78;
const MOST_DOTS_DRAWN: usize = 12;

/// A run of text, and what a click on it does.
pub struct Span(pub String, pub Style, pub Option<Action>);

pub fn span(text: impl Into<String>, emphasis: Emphasis) -> Span {
    Span(text.into(), Style::emphasised(emphasis), None)
}

pub fn gap(columns: usize) -> Span {
    span(" ".repeat(columns), Emphasis::Plain)
}

pub fn padded(text: &str, columns: usize) -> String {
    format!("{text}{}", " ".repeat(columns.saturating_sub(text_width(text))))
}

/// The columns that a text takes, counted a character at a time, as terminals count.
pub fn text_width(text: &str) -> usize {
    text.chars().filter_map(UnicodeWidthChar::width).sum()
}

pub fn width(spans: &[Span]) -> i32 {
    spans.iter().map(|span| text_width(&span.0) as i32).sum()
}

fn label_with_hint(button: &Button) -> String {
    if button.hint.is_empty() { button.label.clone() } else { format!("{} ({})", button.label, button.hint) }
}

/// A button, padded to this width. The one that is `focused` has arrows in place of its brackets.
pub fn padded_button(button: &Button, columns: usize, focused: Option<Action>) -> Vec<Span> {
    let tick = match (button.is_tick_box(), button.chosen) {
        (false, _) => "",
        (true, true) => "x ",
        (true, false) => "  ",
    };
    let action = Some(button.action);
    let label = format!("{tick}{}", label_with_hint(button));
    let dots = button.swatch.iter().flat_map(|&(_, dots)| dots);
    let mut spans: Vec<_> = dots.map(|dot| Span("●".into(), Style::coloured(dot), action)).collect();
    let label = padded(&label, columns.saturating_sub(spans.len() + 2));
    let (text, emphasis) = if action == focused {
        (format!("►{label}◄"), Emphasis::Bold)
    } else {
        (format!("[{label}]"), Emphasis::Plain)
    };
    spans.push(Span(
        text,
        Style::emphasised(if button.chosen { Emphasis::Inverse } else { emphasis }),
        action,
    ));
    spans
}

/// A row of buttons, which share this width equally, unless a label needs more.
pub fn buttons(buttons: &[Button], columns: usize, focused: Option<Action>) -> Vec<Span> {
    let edge = |place: usize| (columns + 1) * place / buttons.len();
    let spans = buttons.iter().enumerate().flat_map(|(place, each)| {
        let share = (edge(place + 1) - edge(place)).saturating_sub(1);
        [gap(1)].into_iter().chain(padded_button(each, share, focused))
    });
    spans.skip(1).collect()
}

fn items(items: &[Item], theme: &Theme) -> Vec<Span> {
    let spans = |item: &Item| match item {
        Item::Button(button) => {
            let emphasis = if button.chosen { Emphasis::Inverse } else { Emphasis::Plain };
            let text = format!("[{}]", label_with_hint(button));
            vec![gap(2), Span(text, Style::emphasised(emphasis), Some(button.action))]
        }
        Item::Count(before, value, after) => vec![
            span(format!("  {}", format!("{before} ").trim_start()), Emphasis::Quiet),
            span(value, Emphasis::Bold),
            span(format!(" {after}").trim_end(), Emphasis::Quiet),
        ],
        Item::Dots(ids) => {
            let dot = |&id: &u32| Span("●".into(), Style::coloured(theme.snake(id)), None);
            [gap(1)].into_iter().chain(ids.iter().take(MOST_DOTS_DRAWN).map(dot)).collect()
        }
    };
    items.iter().flat_map(spans).collect()
}

impl TextGrid {
    fn line(&mut self, mut column: i32, row: i32, spans: &[Span]) {
        for Span(text, style, action) in spans {
            let start = column;
            column = self.write(column, row, text, *style);
            self.targets.extend(action.map(|action| (start..column, row, action)));
        }
    }

    pub(super) fn centred(&mut self, row: i32, spans: &[Span]) {
        self.line(((self.columns - width(spans)) / 2).max(0), row, spans);
    }

    pub(super) fn clear(&mut self, columns: Range<i32>, row: i32) {
        for column in columns {
            self.put(column, row, ' ', Style::default());
        }
    }

    pub(super) fn bar(&mut self, bar: &Bar, theme: &Theme, row: i32) {
        let margin = (self.columns - WIDEST_BAR).max(0) / 2;
        // Each item starts with a gap of two columns. The first item's gap lies in the margin.
        let start = margin - 2;
        let end = self.columns - margin;
        let bar = fitted_bar(bar, end - start, |item| width(&items(std::slice::from_ref(item), theme)));
        let [left, right] = [&bar.left, &bar.right].map(|side| items(side, theme));
        self.clear(0..self.columns, row);
        self.line(start, row, &left);
        self.line(end - width(&right), row, &right);
    }

    pub(super) fn pad(&mut self, [pause, edges]: &[Button; 2], row: i32) {
        use Direction::{Down, Left, Right, Up};
        let arrows = [(" ← ", Left), (" ↑ ", Up), (" ↓ ", Down), (" → ", Right)];
        let arrows = arrows.map(|(label, way)| Button::new(label, "", GameAction::Steer(way)));
        let all = [std::slice::from_ref(pause), &arrows, std::slice::from_ref(edges)].concat();
        self.clear(0..self.columns, row);
        self.centred(row, &buttons(&all, 0, None));
    }

    pub(super) fn notices(&mut self, scene: &Scene<'_>, board: Range<i32>) {
        if let Some(words) = &scene.toast {
            let characters: Vec<_> = words.chars().collect();
            // While a panel is open, the toast goes in the top row, where it hides no button.
            let top = if scene.panel.is_some() { 0 } else { board.start };
            for (row, line) in (top..).zip(characters.chunks((self.columns - 2).max(1) as usize)) {
                self.centred(row, &[span(format!(" {} ", String::from_iter(line)), Emphasis::Inverse)]);
            }
        }
        if let Some(digit) = scene.countdown {
            let row = board.start + board.len() as i32 * scene.countdown_quarter() / 4;
            self.centred(row, &[span(format!("  {digit}  "), Emphasis::Inverse)]);
        }
    }
}
