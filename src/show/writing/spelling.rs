//! From a text as it was typed to what snakes can write of it.

use std::ops::RangeInclusive;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;
use unicode_width::UnicodeWidthChar;

use super::font::Hand;

const MOST_CHARACTERS: usize = 200;
pub const TIME: &str = "{time}";
pub const DATE: &str = "{date}";

/// What is written for characters that have many forms, or none in a font.
const STAND_INS: [(&str, char); 12] = [
    ("❤♡❣💕💖💗💓💞💘💝💙💚💛💜🧡🖤🤍🤎🩷😍🥰", '♥'),
    ("⭐☆✨🌟💫", '★'),
    ("☻🙂😊😀😃😄😁😉🥳", '☺'),
    ("🍰🧁", '🎂'),
    ("🎊🎆🎇", '🎉'),
    ("🎀", '🎁'),
    ("🌲", '🎄'),
    ("🌹🌸🌺🌻🌼💐", '🌷'),
    ("‘’`´", '\''),
    ("“”„«»", '"'),
    ("‐‑–—", '-'),
    ("Ð", 'Đ'),
];

/// Scripts that run from right to left, or whose letters change their shapes or places, and would be garbled.
const UNWRITTEN: [(RangeInclusive<char>, &str); 22] = [
    ('\u{590}'..='\u{5ff}', "Hebrew"),
    ('\u{600}'..='\u{6ff}', "Arabic"),
    ('\u{700}'..='\u{74f}', "Syriac"),
    ('\u{750}'..='\u{77f}', "Arabic"),
    ('\u{780}'..='\u{7bf}', "Thaana"),
    ('\u{7c0}'..='\u{8ff}', "N'Ko and other right-to-left scripts"),
    ('\u{900}'..='\u{97f}', "Devanagari"),
    ('\u{980}'..='\u{9ff}', "Bengali"),
    ('\u{a00}'..='\u{a7f}', "Gurmukhi"),
    ('\u{a80}'..='\u{aff}', "Gujarati"),
    ('\u{b00}'..='\u{b7f}', "Odia"),
    ('\u{b80}'..='\u{bff}', "Tamil"),
    ('\u{c00}'..='\u{c7f}', "Telugu"),
    ('\u{c80}'..='\u{cff}', "Kannada"),
    ('\u{d00}'..='\u{d7f}', "Malayalam"),
    ('\u{d80}'..='\u{dff}', "Sinhala"),
    ('\u{e00}'..='\u{e7f}', "Thai"),
    ('\u{e80}'..='\u{eff}', "Lao"),
    ('\u{f00}'..='\u{fff}', "Tibetan"),
    ('\u{1000}'..='\u{109f}', "Burmese"),
    ('\u{1780}'..='\u{17ff}', "Khmer"),
    ('\u{1800}'..='\u{18af}', "Mongolian"),
];

#[derive(Clone, Debug, PartialEq)]
pub struct Text {
    /// The text in the characters of its font, with single spaces, line breaks, [`TIME`] and [`DATE`].
    pub spelt: String,
    /// The text in the letter case that was typed, for a screen reader.
    pub plain: String,
    /// The font: `Bold` if that has every character of the text, and otherwise `Fine`.
    pub hand: Hand,
    /// A one-line message for the user about any characters that could not be written.
    pub left_out: Option<String>,
}

/// Converts a typed text to what snakes can write. An error tells the user what to give instead.
pub fn spell(typed: &str) -> Result<Text, String> {
    let typed = typed.replace("\\n", "\n").replace("\r\n", "\n");
    if typed.trim().nfc().filter(|&character| !is_invisible(character)).count() > MOST_CHARACTERS {
        return Err(format!("give at most {MOST_CHARACTERS} characters"));
    }
    let mut kept = String::new();
    let mut missing = Vec::new();
    let mut has_unwritten_script = false;
    for character in plain_forms(&typed).into_iter().filter(|&character| !is_invisible(character)) {
        let script = UNWRITTEN.iter().find(|(range, _)| range.contains(&character)).map(|&(_, name)| name);
        has_unwritten_script |= script.is_some();
        match script {
            None if character.is_whitespace() || can_be_written(character) => kept.push(character),
            None => missing.push(format!("{character:?}")),
            Some(name) => missing.push(name.into()),
        }
    }
    missing.sort();
    missing.dedup();
    missing.truncate(8);
    let missing = (!missing.is_empty()).then(|| format!("snakes cannot write {}", missing.join(", ")));
    let single_spaced = |line: &str| line.split_whitespace().collect::<Vec<_>>().join(" ");
    let lines = kept.split(['\n', '\r', '\u{2028}']).map(single_spaced);
    let kept = lines.filter(|line| !line.is_empty()).collect::<Vec<_>>().join("\n");
    if kept.is_empty() || has_unwritten_script && !kept.contains(char::is_alphabetic) {
        let advice = missing.map(|missing| format!("give other letters: {missing}"));
        return Err(advice.unwrap_or("give a text to write".into()));
    }
    let left_out = missing.map(|missing| format!("{missing}; the rest is written"));
    // In Turkish and Azerbaijani the capital of i is İ, since I is a different letter.
    let is_turkish = kept.contains(['İ', 'ı', 'ğ', 'Ğ']);
    let dotted = if is_turkish { kept.replace('i', "İ").replace("{tİme}", TIME) } else { kept.clone() };
    let capitals = dotted.to_uppercase().replace('ẞ', "SS");
    let is_bold =
        capitals.chars().all(|character| character.is_whitespace() || Hand::Bold.glyph(character).is_some());
    let (spelt, hand) = if is_bold { (capitals, Hand::Bold) } else { (kept.clone(), Hand::Fine) };
    let spelt = spelt.replace("{TIME}", TIME).replace("{DATE}", DATE);
    Ok(Text { spelt, plain: kept, hand, left_out })
}

/// Replaces fancy, wide and joined forms with ordinary letters. Lone Korean letters and raised or lowered digits are
/// kept, since they would merge with their neighbours. A fraction after a digit gets a space before it.
fn plain_forms(typed: &str) -> Vec<char> {
    let mut plain = Vec::new();
    for character in typed.nfc() {
        let is_lone_korean = ('\u{3131}'..='\u{318e}').contains(&character);
        let is_small_digit = matches!(character, '²' | '³' | '¹' | '⁰' | '⁴'..='⁹' | '₀'..='₉');
        match STAND_INS.iter().find(|(forms, _)| forms.contains(character)) {
            Some(&(_, stand_in)) => plain.push(stand_in),
            None if is_lone_korean || is_small_digit => plain.push(character),
            None if matches!(character, '¼'..='¾' | '⅐'..='⅞') => {
                plain.extend(plain.last().is_some_and(char::is_ascii_digit).then_some(' '));
                plain.extend(character.nfkc().map(|part| if part == '⁄' { '/' } else { part }));
            }
            None => plain.extend(std::iter::once(character).nfkc()),
        }
    }
    // Half-width kana have separate voicing marks, which this joins to their letters.
    plain.into_iter().nfc().collect()
}

/// Whether the character draws nothing: a control, a joiner, or a selector of an emoji's form.
fn is_invisible(character: char) -> bool {
    let is_selector = matches!(character, '\u{fe00}'..='\u{fe0f}' | '\u{20e3}' | '\u{1f3fb}'..='\u{1f3ff}' | '\u{e0000}'..='\u{e01ef}');
    let has_no_width = character.width().unwrap_or(0) == 0 && !is_combining_mark(character);
    !character.is_whitespace() && (is_selector || has_no_width || character == '\u{ad}')
}

fn can_be_written(character: char) -> bool {
    let is_private = ('\u{e000}'..='\u{f8ff}').contains(&character);
    !is_combining_mark(character) && !is_private && Hand::Fine.glyph(character).is_some()
}

#[test]
fn a_plainer_form_keeps_its_meaning() {
    for (typed, spelt) in [
        ("1½ hours", "1 1/2 HOURS"),
        ("10²", "10²"),
        ("ｶﾞﾝﾊﾞﾚ", "ガンバレ"),
        ("İyi ki doğdun", "İYİ Kİ DOĞDUN"),
    ] {
        let written = spell(typed).unwrap();
        assert!([spelt, typed].contains(&&*written.spelt) && written.left_out.is_none(), "{written:?}");
    }
}
