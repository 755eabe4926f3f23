//! The program's messages, reworded for someone who has only followed a link, and knows of no flags.

use crate::Error;
use crate::game::printable;

/// The most characters shown of an error's cause, which may quote a link's text of any length.
const LONGEST_CAUSE: usize = 160;

/// The message with quotation marks for backticks, and with options named without their dashes.
pub fn plain(message: &str) -> String {
    let marks = ['“', '”'].into_iter().cycle();
    let mut parts = message.split('`');
    let first = parts.next().unwrap_or_default().to_owned();
    let quoted = parts.zip(marks).fold(first, |text, (part, mark)| format!("{text}{mark}{part}"));
    quoted.replace(" --", " ")
}

pub fn mistake_in_link(error: Error) -> String {
    let Error { cause, fix, .. } = error.with_flags();
    let advice = match fix.split_once("the nearest is ") {
        Some((_, nearest)) if nearest.len() <= LONGEST_CAUSE => format!(" Did you mean {nearest}?"),
        Some(_) => String::new(),
        None => {
            let (first, rest) = fix.split_at(fix.ceil_char_boundary(1));
            format!(" {}{rest}.", first.to_uppercase())
        }
    };
    let cause: String = cause.trim_start_matches("--").chars().take(LONGEST_CAUSE).collect();
    plain(&printable(&format!("In this link, {cause}.{advice}")))
}
