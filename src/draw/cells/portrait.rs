//! Snakes' portraits as text, in half blocks.

use super::hud::{Span, gap, span, text_width};
use super::{Emphasis, Style};
use crate::look::{Colour, Theme};
use crate::show::Look;

/// A snake that faces right, `columns` long and two half blocks wide for each of its `rows`.
pub fn portrait(look: Look, theme: &Theme, columns: usize, rows: usize) -> Vec<Vec<Span>> {
    let skin = look.skin(theme);
    let head = 2 * rows;
    // A cell of the board is half as long again as a snake is wide.
    let cell = 3.0 * rows as f32 + 1.0;
    let pixel = |column: usize, half_row: usize| {
        let from_nose = columns - 1 - column;
        let side = (2 * half_row + 1) as f32 / (2 * rows) as f32 - 1.0;
        let radius = (0.3 + column as f32 / cell).min(0.6 + 0.25 * from_nose as f32).min(1.0);
        let colour = match from_nose.checked_sub(head) {
            None => skin.colour,
            Some(behind) => {
                skin.colour_at(behind as f32 / cell + skin.pattern.period / 2.0, 0.8 * side / radius, theme)
            }
        };
        (side.abs() <= radius.max(0.5 / rows as f32)).then_some(colour.rgb())
    };
    let character = |column: usize, row: usize| {
        let is_eye = column + rows + 1 == columns && (row == 0 || row == rows - 1);
        let (text, ink, ground) = match [pixel(column, 2 * row), pixel(column, 2 * row + 1)] {
            [ground @ Some(_), _] if is_eye => {
                let eye = Colour::BLACK.standing_out(skin.colour, 4.0);
                (if rows == 1 { ":" } else { "•" }, Some(eye.rgb()), ground)
            }
            [None, None] => (" ", None, None),
            [None, lower] => ("▄", lower, None),
            [upper, lower] => ("▀", upper, lower),
        };
        Span(text.into(), Style { ink, ground, ..Style::default() }, None)
    };
    (0..rows).map(|row| (0..columns).map(|column| character(column, row)).collect()).collect()
}

/// The lines of a panel's row of portraits, at most `columns` wide. A single portrait is drawn larger.
pub fn portraits(snakes: &[(Look, String)], theme: &Theme, columns: usize) -> Vec<Vec<Span>> {
    let (rows, longest) = if snakes.len() == 1 { (3, 44) } else { (1, 14) };
    let each = (columns / snakes.len().max(1)).saturating_sub(2).clamp(4, longest);
    let mut lines: Vec<Vec<Span>> = (0..=rows).map(|_| Vec::new()).collect();
    for (look, caption) in snakes {
        let mut caption = caption.clone();
        while text_width(&caption) > each {
            caption.pop();
        }
        let padding = " ".repeat(each - text_width(&caption));
        let (before, after) = padding.split_at(padding.len() / 2);
        let caption = vec![span(format!("{before}{caption}{after}"), Emphasis::Quiet)];
        let parts = portrait(*look, theme, each, rows).into_iter().chain([caption]);
        for (line, part) in lines.iter_mut().zip(parts) {
            line.push(gap(1));
            line.extend(part);
            line.push(gap(1));
        }
    }
    lines
}

#[test]
fn a_row_of_portraits_keeps_to_its_columns_and_shows_each_skin() {
    let theme = &Theme::built_in()[0];
    let snake = |look| {
        (Look::inherited(crate::look::SkinGenes::from_version_1(look)), "뱀".repeat(look as usize * 3))
    };
    for count in 1..=6 {
        let snakes: Vec<_> = (0..count).map(snake).collect();
        let lines = portraits(&snakes, theme, 72);
        assert!(
            lines
                .iter()
                .map(|line| super::hud::width(line))
                .all(|width| width == super::hud::width(&lines[0]) && width <= 72)
        );
        let shows = |colour: Colour| lines.iter().flatten().any(|span| span.1.ink == Some(colour.rgb()));
        assert!(snakes.iter().all(|(look, _)| shows(look.colour(theme))));
    }
}
