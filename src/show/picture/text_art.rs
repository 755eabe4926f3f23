//! Block art and ASCII art, as pixels.

use super::{LONGEST_SIDE, Pixel};
use crate::show::PerCell;
use crate::show::loops::join_corners;
use crate::world::BoardSize;

/// Characters that do not fill their place, and their two columns of four rows. A stroke reaches the sides, so
/// that it meets its neighbour's.
const STROKES: [(&str, &str); 14] = [
    (" ░", ".. .. .. .."),
    ("_", ".. .. .. ##"),
    ("-=~─━═", ".. ## .. .."),
    ("|!│┃║", "#. #. #. #."),
    ("/", ".# .# #. #."),
    ("\\", "#. #. .# .#"),
    ("([{<", ".# #. #. .#"),
    (")]}>", "#. .# .# #."),
    ("'`\"^", "#. .. .. .."),
    (".,", ".. .. .. #."),
    ("┌╭╔", ".. ## #. #."),
    ("┐╮╗", ".. #. #. #."),
    ("└╰╚", "#. ## .. .."),
    ("┘╯╝", "#. #. .. .."),
];

/// The same for an art of blocks, whose characters are one column of two rows. Its lines are only shadows.
const BLOCKS: [(&str, &str); 3] = [(" ░═║╔╗╚╝", ". ."), ("▀", "# ."), ("▄", ". #")];

/// What would lie beyond the longest side is left out.
pub fn draw(text: &str) -> PerCell<Pixel> {
    let lines: Vec<Vec<char>> =
        text.lines().map(|line| without_colours(line).replace('\t', "        ").chars().collect()).collect();
    let (glyphs, glyph) = match text.contains(['█', '▀', '▄', '#']) {
        true => (&BLOCKS[..], BoardSize::new(1, 2)),
        false => (&STROKES[..], BoardSize::new(2, 4)),
    };
    let widest = lines.iter().map(Vec::len).max().unwrap_or(0) as u32;
    let size = BoardSize::new(
        (widest * glyph.columns).min(LONGEST_SIDE),
        (lines.len() as u32 * glyph.rows).min(LONGEST_SIDE),
    );
    let mut inked = PerCell::from_fn(size, |at| {
        let character =
            *lines[(at.y / glyph.rows) as usize].get((at.x / glyph.columns) as usize).unwrap_or(&' ');
        let place = (at.y % glyph.rows * (glyph.columns + 1) + at.x % glyph.columns) as usize;
        let rows = glyphs.iter().find(|(characters, _)| characters.contains(character));
        rows.is_none_or(|(_, rows)| rows.as_bytes()[place] == b'#')
    });
    join_corners(&mut inked);
    PerCell::from_fn(size, |at| if inked[at] { [255; 4] } else { [0; 4] })
}

/// A terminal's escape sequences end with a letter.
fn without_colours(line: &str) -> String {
    let mut parts = line.split('\x1b');
    let first = parts.next().unwrap_or_default();
    let rest =
        parts.map(|part| part.split_once(|letter: char| letter.is_ascii_alphabetic()).unwrap_or_default().1);
    std::iter::once(first).chain(rest).collect()
}
