//! What a player may be called, and how another person's text is made safe to show.

/// The most characters in a nickname.
pub const MAX_NAME: usize = 16;
/// The name for a player who has given no nickname. It is not remembered as one.
pub const ANONYMOUS: &str = "player";

/// Whether this is a control character, or one that reorders or breaks the text around it.
fn is_control(character: char) -> bool {
    character.is_control() || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

pub fn check_name(name: &str) -> Result<(), String> {
    if name.trim().is_empty() || name.chars().count() > MAX_NAME || name.chars().any(is_control) {
        return Err(format!("give 1 to {MAX_NAME} characters, and no control character"));
    }
    Ok(())
}

/// Untrusted text, made safe to show: each control character becomes U+FFFD.
pub fn printable(text: &str) -> String {
    text.chars().map(|character| if is_control(character) { '\u{fffd}' } else { character }).collect()
}
