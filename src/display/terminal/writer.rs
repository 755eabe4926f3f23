//! The few bytes that turn the screen that the terminal shows into the next one.

use std::fmt::Write;

use crate::draw::cells::{Emphasis, Glyph, Style, TextGrid};
use crate::look::{ANSI_COLOURS, Colour};

#[derive(Clone, Copy, Default, PartialEq)]
pub enum ColourDepth {
    #[default]
    None,
    /// The 16 colours of the terminal's own scheme.
    Sixteen,
    Indexed,
    TrueColour,
}

impl ColourDepth {
    fn detect() -> Self {
        let variable = |name| std::env::var(name).unwrap_or_default();
        match variable("COLORTERM").as_str() {
            _ if !variable("NO_COLOR").is_empty() => Self::None,
            "truecolor" | "24bit" => Self::TrueColour,
            _ => Self::Indexed,
        }
    }

    /// Appends the escape parameters for a colour. `layer` is 3 for the foreground and 4 for the background.
    fn write(self, out: &mut String, layer: u8, colour: Option<[u8; 3]>) {
        // The nearest of the six levels of the 256-colour cube: 0, 95, 135, 175, 215 and 255.
        let level = |value: u8| if value < 115 { u8::from(value >= 48) } else { (value - 35) / 40 };
        let _ = match (self, colour) {
            (Self::TrueColour, Some([red, green, blue])) => write!(out, ";{layer}8;2;{red};{green};{blue}"),
            (Self::Sixteen, Some([red, green, blue])) => {
                let colour = Colour(u32::from_be_bytes([0, red, green, blue]));
                let nearest = ANSI_COLOURS.iter().min_by_key(|(_, other)| other.difference(colour));
                let number = nearest.map_or(7, |nearest| nearest.0);
                write!(out, ";{}", 10 * layer + number % 8 + 60 * (number / 8))
            }
            (Self::Indexed, Some([red, green, blue])) => {
                write!(out, ";{layer}8;5;{}", 16 + 36 * level(red) + 6 * level(green) + level(blue))
            }
            _ => Ok(()),
        };
    }
}

#[derive(Default)]
pub struct Writer {
    pub depth: ColourDepth,
    is_ascii: bool,
    shown: Vec<Glyph>,
    columns: i32,
    changed: Vec<(Style, i32)>,
    out: String,
}

impl Writer {
    pub fn new() -> Self {
        Self { depth: ColourDepth::detect(), is_ascii: is_locale_ascii(), ..Self::default() }
    }

    /// Forgets what the terminal shows, so that the next call of `changes` clears the screen and redraws it.
    pub fn forget(&mut self) {
        self.shown.clear();
    }

    /// The text that brings the terminal up to date with `screen`. It starts and ends in the plain style.
    pub fn changes(&mut self, screen: &TextGrid, ansi: bool) -> &str {
        let depth = if ansi && self.depth != ColourDepth::None { ColourDepth::Sixteen } else { self.depth };
        self.out.clear();
        if (self.columns, self.shown.len()) != (screen.columns, screen.glyphs.len()) {
            self.out.push_str("\x1b[2J");
            self.columns = screen.columns;
            self.shown = vec![Glyph::BLANK; screen.glyphs.len()];
        }
        let pairs =
            (0..).zip(self.shown.iter_mut().zip(&screen.glyphs)).filter(|(_, (old, new))| *old != *new);
        self.changed.clear();
        self.changed.extend(pairs.map(|(place, (old, new))| {
            *old = *new;
            (new.style, place)
        }));
        // Naming a colour costs more bytes than moving the cursor, so each style is set once.
        self.changed.sort_unstable();
        let mut style = Style::default();
        let mut cursor = None;
        for &(wanted, place) in &self.changed {
            let glyph = self.shown[place as usize];
            if glyph.character == Glyph::COVERED && !self.is_ascii {
                continue;
            }
            if wanted != style {
                style = wanted;
                write_style(&mut self.out, depth, style);
            }
            let row = place / self.columns;
            let column = place % self.columns;
            if cursor != Some((row, column)) {
                let _ = write!(self.out, "\x1b[{};{}H", row + 1, column + 1);
            }
            if self.is_ascii {
                self.out.push(in_ascii(glyph.character));
            } else {
                let characters = [glyph.character].into_iter().chain(glyph.combining);
                self.out.extend(characters.filter(|&character| character != '\0'));
            }
            // After a wide character this is its second column, where nothing is written, so the cursor is set anew.
            cursor = Some((row, column + 1));
        }
        if style != Style::default() {
            self.out.push_str("\x1b[m");
        }
        &self.out
    }
}

/// Whether the locale names an encoding other than UTF-8. With no locale, as in most containers, UTF-8 is assumed.
fn is_locale_ascii() -> bool {
    let mut locales = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().filter_map(|name| std::env::var(name).ok());
    locales
        .find(|locale| !locale.is_empty())
        .is_some_and(|locale| !locale.to_lowercase().replace('-', "").contains("utf8"))
}

fn in_ascii(character: char) -> char {
    const STAND_INS: [(&str, char); 15] = [
        ("─╌┄╶╴", '-'),
        ("│╎┆╵╷", '|'),
        ("╭╮", '.'),
        ("╰╯", '\''),
        ("▲↑", '^'),
        ("►→", '>'),
        ("▼↓", 'v'),
        ("◄←", '<'),
        ("▀▝▘", '"'),
        ("▄▗▖", ','),
        ("█■", '#'),
        ("░", ':'),
        ("◆°", '*'),
        ("●•", 'o'),
        ("▪…", '.'),
    ];
    let stand_in = || STAND_INS.iter().find(|row| row.0.contains(character)).map_or('?', |row| row.1);
    if matches!(character, ' '..='~') { character } else { stand_in() }
}

fn write_style(out: &mut String, depth: ColourDepth, style: Style) {
    out.push_str(match style.emphasis {
        Emphasis::Plain => "\x1b[0",
        Emphasis::Bold => "\x1b[0;1",
        Emphasis::Quiet => "\x1b[0;2",
        Emphasis::Inverse => "\x1b[0;7",
    });
    depth.write(out, 3, style.ink);
    depth.write(out, 4, style.ground);
    out.push('m');
}
