//! The font. Each of its pixels is a block of 2 x 2 cells, so that a snake can go along a stroke and back.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

pub const MOST_CHARACTERS: usize = 80;
/// In cells.
pub const GLYPH_HEIGHT: u32 = 10;
pub const WIDEST_GLYPH: u32 = 10;
const SPACE_WIDTH: u32 = 3;

/// Each glyph's five rows, from the top. Pixels that touch only at a corner belong to different snakes.
pub const GLYPHS: &[(char, &str)] = &[
    ('0', "### #.# #.# #.# ###"),
    ('1', "##. .#. .#. .#. ###"),
    ('2', "### ..# ### #.. ###"),
    ('3', "### ..# ### ..# ###"),
    ('4', "#.# #.# ### ..# ..#"),
    ('5', "### #.. ### ..# ###"),
    ('6', "### #.. ### #.# ###"),
    ('7', "### ..# ..# ..# ..#"),
    ('8', "### #.# ### #.# ###"),
    ('9', "### #.# ### ..# ###"),
    ('A', "#### #..# #### #..# #..#"),
    ('B', "###. #.#. #### #..# ####"),
    ('C', "### #.. #.. #.. ###"),
    ('D', "####. #..## #...# #..## ####."),
    ('E', "### #.. ### #.. ###"),
    ('F', "### #.. ### #.. #.."),
    ('G', "#### #... #.## #..# ####"),
    ('H', "#..# #..# #### #..# #..#"),
    ('I', "### .#. .#. .#. ###"),
    ('J', "..# ..# ..# #.# ###"),
    ('K', "#..# #.## ###. #.## #..#"),
    ('L', "#.. #.. #.. #.. ###"),
    ('M', "##### #.#.# #.#.# #...# #...#"),
    ('N', "###.# #.#.# #.#.# #.#.# #.###"),
    ('O', "#### #..# #..# #..# ####"),
    ('P', "#### #..# #### #... #..."),
    ('Q', "####. #..#. #..#. #..#. #####"),
    ('R', "#### #..# #### #.#. #.##"),
    ('S', "#### #... #### ...# ####"),
    ('T', "##### ..#.. ..#.. ..#.. ..#.."),
    ('U', "#..# #..# #..# #..# ####"),
    ('V', "#...# #...# ##.## .###. ..#.."),
    ('W', "#...# #...# #.#.# #.#.# #####"),
    ('X', "#...# ##.## .###. ##.## #...#"),
    ('Y', "#...# #...# ##### ..#.. ..#.."),
    ('Z', "##### ...#. .###. .#... #####"),
    ('.', ". . . . #"),
    (',', ".. .. .. .# ##"),
    (':', ". # . # ."),
    (';', ".. .# .. .# ##"),
    ('!', "# # # . #"),
    ('?', "### ..# .## ... .#."),
    ('\'', "# # . . ."),
    ('"', "#.# #.# ... ... ..."),
    ('-', "... ... ### ... ..."),
    ('_', "... ... ... ... ###"),
    ('+', "... .#. ### .#. ..."),
    ('=', "... ### ... ### ..."),
    ('*', "#.# .#. #.# ... ..."),
    ('/', "..# .## .#. ##. #.."),
    ('(', "## #. #. #. ##"),
    (')', "## .# .# .# ##"),
    ('<', "..## .##. ##.. .##. ..##"),
    ('>', "##.. .##. ..## .##. ##.."),
    ('#', ".#.#. ##### .#.#. ##### .#.#."),
    ('%', "#..## ..##. ..#.. .##.. ##..#"),
    ('&', "###.. #.#.. ###.# #.### ###.#"),
    ('@', "##### #...# #.### #.... #####"),
    ('$', "##### #.#.. ##### ..#.# #####"),
];

/// What is written for characters that do not come apart into a letter and its accents.
const STAND_INS: [(&str, &str); 13] = [
    ("Æ", "AE"),
    ("Œ", "OE"),
    ("Þ", "TH"),
    ("ẞ", "SS"),
    ("Ø", "O"),
    ("Ł", "L"),
    ("ÐĐ", "D"),
    ("Ħ", "H"),
    ("‘’`´", "'"),
    ("“”„«»", "\""),
    ("‐–—", "-"),
    ("[{", "("),
    ("]}", ")"),
];

fn rows_of(character: char) -> Option<&'static str> {
    GLYPHS.iter().find(|glyph| glyph.0 == character).map(|glyph| glyph.1)
}

/// In cells.
pub fn width_of(character: char) -> u32 {
    rows_of(character).and_then(|rows| rows.find(' ')).map_or(SPACE_WIDTH, |pixels| 2 * pixels as u32)
}

pub fn has_pixel(character: char, x: u32, y: u32) -> bool {
    let row = rows_of(character).and_then(|rows| rows.split(' ').nth(y as usize));
    row.and_then(|row| row.as_bytes().get(x as usize)) == Some(&b'#')
}

/// The text in the font's own characters, with single spaces. An error says what to give instead.
pub fn spell(text: &str) -> Result<String, String> {
    if text.trim().nfc().count() > MOST_CHARACTERS {
        return Err(format!("give at most {MOST_CHARACTERS} characters"));
    }
    let mut spelt = String::new();
    for typed in text.nfc() {
        let stand_in = |character| STAND_INS.iter().find(|row| row.0.contains(character)).map(|row| row.1);
        let parts = stand_in(typed).map_or(typed.into(), String::from);
        for part in parts.nfkd().filter(|&part| !is_combining_mark(part)).flat_map(char::to_uppercase) {
            match stand_in(part) {
                Some(letters) => spelt.push_str(letters),
                None if part.is_whitespace() || rows_of(part).is_some() => spelt.push(part),
                None => {
                    return Err(format!(
                        "leave out {typed:?}: snakes write Latin letters, digits and common punctuation"
                    ));
                }
            }
        }
    }
    let words: Vec<_> = spelt.split_whitespace().collect();
    if words.is_empty() { Err("give a text to write".into()) } else { Ok(words.join(" ")) }
}
