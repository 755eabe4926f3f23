//! A map as text: our own pictures, and those of other programs where there is no doubt what they mean.

use crate::world::Error;
use crate::world::rules::MAX_SIDE;

const MAX_CELLS: usize = 4096 * 4096;
const MOST_TITLE_LINES: usize = 40;

struct Legend {
    walls: &'static str,
    /// The characters for starts, goals and food. They count as floor, like `.` and the space.
    marks: &'static str,
}

const USUAL: Legend = Legend { walls: "#%█", marks: "SGEABPFsgo*$·" };
/// The Moving AI Lab's benchmark maps. Out of bounds, trees and water are walls; ground and swamp are floor.
const MOVING_AI: Legend = Legend { walls: "@OTW", marks: "GS" };

/// The levels of the game nSnake, in which `@` marks the start.
const NSNAKE: Legend = Legend { walls: "#", marks: "@" };

impl Legend {
    fn knows(&self, mark: char) -> bool {
        matches!(mark, '.' | ' ') || self.walls.contains(mark) || self.marks.contains(mark)
    }
}

/// Whether each cell is a wall, in reading order, and the width. Short lines are free to the right.
pub(in crate::world) fn read(text: &str) -> Result<(Vec<bool>, usize), Error> {
    let mut lines: Vec<_> =
        text.trim_start_matches('\u{feff}').lines().take(4 * MAX_SIDE as usize + 1).collect();
    if lines.len() > 4 * MAX_SIDE as usize {
        return Err(Error::usage("the map has too many lines", format!("make it at most {MAX_SIDE} high")));
    }
    let place_of = |word: &str| lines.iter().position(|line| line.trim().eq_ignore_ascii_case(word));
    let level = place_of("start").zip(place_of("end")).filter(|(start, end)| start < end);
    let (legend, first) = match (level, moving_ai_header(&lines)) {
        (Some((start, _)), _) => (&NSNAKE, start + 1),
        (None, Some(length)) => (&MOVING_AI, length),
        (None, None) => (&USUAL, title(&lines)),
    };
    lines.truncate(level.map_or(lines.len(), |(_, end)| end));
    lines.drain(..first);
    check_marks(&lines, first, legend)?;
    let (rows, width) = picture(lines)?;
    if width > MAX_SIDE as usize || rows.len() > MAX_SIDE as usize || width * rows.len() > MAX_CELLS {
        let fix = format!("make it at most {MAX_SIDE} a side and {MAX_CELLS} cells in all");
        return Err(Error::usage(format!("the map is {width} x {}", rows.len()), fix));
    }
    let cells = rows.iter().flat_map(|row| row.chars().chain(std::iter::repeat(' ')).take(width));
    Ok((cells.map(|mark| legend.walls.contains(mark)).collect(), width))
}

/// How many lines the header of a Moving AI map takes, if this is such a map.
fn moving_ai_header(lines: &[&str]) -> Option<usize> {
    let lines: Vec<_> = lines.iter().take(MOST_TITLE_LINES).map(|line| line.trim().to_lowercase()).collect();
    lines.iter().find(|line| !line.is_empty()).filter(|line| line.starts_with("type "))?;
    Some(lines.iter().position(|line| line == "map")? + 1)
}

/// How many lines the map's title takes. A title is mostly letters, has a word in it, and has a picture below it.
fn title(lines: &[&str]) -> usize {
    let is_words = |line: &str| {
        let marks: Vec<_> = line.trim().chars().take(500).collect();
        let is_letter = |mark: &char| mark.is_alphabetic();
        marks.windows(2).any(|pair| pair[0] != pair[1] && pair.iter().all(is_letter))
            && 3 * marks.iter().filter(|&mark| is_letter(mark)).count()
                > marks.iter().filter(|&&mark| mark != ' ').count()
    };
    // A row such as "SG.." looks like a word too. So a title also needs a non-map character, or a blank line after it.
    let is_title = |&place: &usize| {
        is_words(lines[place])
            && (!lines[place].chars().all(|mark| USUAL.knows(mark)) || lines.get(place + 1) == Some(&""))
    };
    let filled = (0..lines.len().min(MOST_TITLE_LINES)).filter(|&place| !lines[place].trim().is_empty());
    let end = filled.take_while(is_title).last().map_or(0, |last| last + 1);
    if lines[end..].iter().all(|line| line.trim().is_empty()) { 0 } else { end }
}

/// Refuses any character that is not clearly a wall or clearly floor. In a map with no known wall character that
/// includes the legend's marks, since the walls may be drawn with one of them.
fn check_marks(lines: &[&str], skipped: usize, legend: &Legend) -> Result<(), Error> {
    let has_walls = lines.iter().any(|line| line.contains(|mark| legend.walls.contains(mark)));
    let is_clear = |mark| matches!(mark, '.' | ' ') || legend.knows(mark) && has_walls;
    for (line, row) in (skipped + 1..).zip(lines) {
        if let Some((column, stray)) = (1..).zip(row.chars()).find(|&(_, mark)| !is_clear(mark)) {
            let cause = format!("line {line}, column {column}: {stray:?} could be a wall or floor");
            let wall = legend.walls.as_bytes()[0] as char;
            return Err(Error::usage(
                cause,
                format!("replace it with '{wall}' for a wall, or with '.' for floor"),
            ));
        }
    }
    Ok(())
}

fn is_box(rows: &[&str]) -> bool {
    let rows: Vec<_> = rows.iter().map(|row| row.trim_end()).filter(|row| !row.is_empty()).collect();
    let is_wall = |mark| USUAL.walls.contains(mark);
    let is_closed = |row: &&str| {
        row.starts_with(is_wall) && row.ends_with(is_wall) && row.chars().count() == rows[0].chars().count()
    };
    rows.len() > 2
        && rows[0].len() > 2
        && [rows[0], rows[rows.len() - 1]].iter().all(|row| row.chars().all(is_wall))
        && rows.iter().all(is_closed)
}

/// The lines that belong to the picture, and its width.
fn picture(mut rows: Vec<&str>) -> Result<(Vec<&str>, usize), Error> {
    // In a map with dots for free cells, or with a closed box round it, spaces at the end of a line are not cells.
    if rows.iter().any(|row| row.contains('.')) || is_box(&rows) {
        for row in rows.iter_mut() {
            *row = row.trim_end();
        }
    }
    let width = rows.iter().filter(|row| !row.trim().is_empty()).map(|row| row.chars().count()).max();
    let width = width.ok_or_else(|| {
        Error::usage("the map is empty", "draw it with '#' for walls and '.' for free cells")
    })?;
    // Blank lines around the picture are not part of it, unless they are spaces from side to side.
    let is_row = |row: &&str| row.len() == width || !row.trim().is_empty();
    rows.truncate(rows.iter().rposition(is_row).map_or(0, |last| last + 1));
    rows.drain(..rows.iter().position(is_row).unwrap_or(0));
    Ok((rows, width))
}
