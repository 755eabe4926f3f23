//! Block art and ASCII art, as pixels.

use std::ops::RangeInclusive;

use unicode_width::UnicodeWidthChar;

use super::{LONGEST_SIDE, Pixel};
use crate::show::PerCell;
use crate::show::weaving::loops::join_corners;
use crate::world::BoardSize;

/// The shapes of thin characters in ASCII art, each as four rows of two pixels. Strokes reach the sides, to join up.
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

/// The shapes of characters in block art, each as two rows of one pixel. Double lines are shadows there, and left out.
const BLOCKS: [(&str, &str); 3] = [(" ░═║╔╗╚╝", ". ."), ("▀", "# ."), ("▄", ". #")];

const BRAILLE: RangeInclusive<char> = '\u{2800}'..='\u{28ff}';
/// The bit of a Braille character's number that stands for each of its dots.
const BRAILLE_BITS: [[u32; 2]; 4] = [[0, 3], [1, 4], [2, 5], [6, 7]];
/// The characters of an art that is made of solid areas, and not of lines.
const SOLID: &str = "█▀▄#";
const DOTS: &str = ".·";
const TAB_STOPS: usize = 8;

/// Draws the art in white. Whatever lies beyond `LONGEST_SIDE` pixels is left out.
pub fn draw(text: &str) -> PerCell<Pixel> {
    let mut lines: Vec<_> = text.lines().map(|line| in_columns(&without_colours(line))).collect();
    drop_signature(&mut lines);
    let count = |is_such: &dyn Fn(char) -> bool| {
        lines.iter().flatten().filter(|&&character| is_such(character)).count()
    };
    let dots = count(&|character| DOTS.contains(character));
    let blanks = count(&|character| character == ' ');
    let marks = count(&|_| true) - dots - blanks;
    let has_dotted_ground = dots > blanks && 3 * dots > marks && marks > 0;
    let is_solid = count(&|character| BRAILLE.contains(&character)) == 0
        && 4 * count(&|character| SOLID.contains(character)) > marks;
    let (glyphs, glyph) = match is_solid {
        true => (&BLOCKS[..], BoardSize::new(1, 2)),
        false => (&STROKES[..], BoardSize::new(2, 4)),
    };
    let widest = lines.iter().map(Vec::len).max().unwrap_or(0) as u32;
    let columns = (widest * glyph.columns).min(LONGEST_SIDE);
    let rows = (lines.len() as u32 * glyph.rows).min(LONGEST_SIDE);
    let size = BoardSize::new(columns, rows);
    let mut inked = PerCell::from_fn(size, |at| {
        let character =
            *lines[(at.y / glyph.rows) as usize].get((at.x / glyph.columns) as usize).unwrap_or(&' ');
        let (column, row) = ((at.x % glyph.columns) as usize, (at.y % glyph.rows) as usize);
        match glyphs.iter().find(|(characters, _)| characters.contains(character)) {
            _ if has_dotted_ground && DOTS.contains(character) => false,
            _ if BRAILLE.contains(&character) => character as u32 >> BRAILLE_BITS[row][column] & 1 == 1,
            Some((_, rows)) => rows.as_bytes()[row * (glyph.columns as usize + 1) + column] == b'#',
            None => true,
        }
    });
    join_corners(&mut inked);
    inked.map(|is_inked| if is_inked { [255; 4] } else { [0; 4] })
}

/// The character in each of a terminal's columns. Every kind of space becomes the plain one.
fn in_columns(line: &str) -> Vec<char> {
    let mut columns = Vec::new();
    for character in line.chars() {
        let to_tab_stop = TAB_STOPS - columns.len() % TAB_STOPS;
        let width = if character == '\t' { to_tab_stop } else { character.width().unwrap_or(0) };
        let is_blank = character.is_whitespace() || character == *BRAILLE.start();
        columns.extend(std::iter::repeat_n(if is_blank { ' ' } else { character }, width));
    }
    columns
}

/// Drops a last line of words that is set apart below an art that has few letters.
fn drop_signature(lines: &mut Vec<Vec<char>>) {
    let is_blank = |line: &Vec<char>| line.iter().all(|&character| character == ' ');
    let is_wordy = |lines: &[Vec<char>]| {
        let marks = lines.iter().flatten().filter(|&&character| character != ' ');
        2 * marks.clone().filter(|character| character.is_alphabetic()).count() > marks.count()
    };
    let Some(last) = lines.iter().rposition(|line| !is_blank(line)) else { return };
    let (art, signature) = lines.split_at(last);
    if art.last().is_some_and(is_blank) && !art.iter().all(is_blank) && is_wordy(signature) && !is_wordy(art)
    {
        lines.truncate(last);
    }
}

/// Strips colour codes: terminal escape sequences, fastfetch's `$1`, and neofetch's `${c1}`.
fn without_colours(line: &str) -> String {
    let mut parts = line.split('\x1b');
    let first = parts.next().unwrap_or_default();
    let rest =
        parts.map(|part| part.split_once(|letter: char| letter.is_ascii_alphabetic()).unwrap_or_default().1);
    let line: String = std::iter::once(first).chain(rest).collect();
    (1..=9).fold(line, |line, colour| {
        line.replace(&format!("${colour}"), "").replace(&format!("${{c{colour}}}"), "")
    })
}

#[test]
fn art_as_people_save_it_gives_the_shape_that_they_see() {
    let shape = |text: &str| super::logo::trimmed(&draw(text)).unwrap();
    for (art, plain) in [
        ("⣿⣿⠀⠀⣿\n⣿⣿⠀⠀⣿", "@@  @\n@@  @"),
        ("⡇", "|"),
        ("...#...\n..###..\n.#####.", "   #\n  ###\n #####"),
        ("#\u{a0}#\u{3000}#", "# #  #"),
        ("$1####\n####\n${c2}####", "####\n####\n####"),
        ("  /\\\n /  \\\n/____\\\n\n# a tent\n", "  /\\\n /  \\\n/____\\"),
        ("###\t#\n#\t#", "###     #\n#       #"),
    ] {
        assert!(shape(art) == shape(plain), "{art}");
    }
    assert!(shape("/\\  /\\\n\\/  \\#").size().rows == 8);
}
