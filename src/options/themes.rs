//! What `--theme` names: a theme, a scheme file, a list of those, or `all`.

use std::path::Path;

use super::Files;
use super::values::{items, theme_place};
use crate::Error;
use crate::look::Theme;

/// The chosen themes in order, and after them the other `known` ones; and how many were chosen. Scheme files lie
/// beside `named_in`, or in the current folder.
pub fn choose(
    given: Option<&str>,
    known: &[Theme],
    named_in: &Path,
    files: &dyn Files,
) -> Result<(Vec<Theme>, usize), Error> {
    let one = |name: &str| match theme_place(Some(name), known) {
        Ok(place) => Ok(known[place].clone()),
        Err(unknown) => files.read_scheme(name.trim(), named_in).unwrap_or(Err(unknown)),
    };
    // A theme's name, or a file's, may be `all` or have a comma in it.
    let mut themes = match given.map(|given| (given, one(given))) {
        None => vec![known[0].clone()],
        Some((_, Ok(theme))) => vec![theme],
        Some((given, _)) if given.trim().eq_ignore_ascii_case("all") => known.to_vec(),
        Some((given, _)) => {
            let names =
                items(given, "themes").map_err(|fix| Error::usage("too many themes are listed", fix))?;
            names.into_iter().map(one).collect::<Result<_, _>>()?
        }
    };
    let chosen = themes.len();
    let next = known.iter().position(|theme| *theme == themes[0]).unwrap_or(0);
    let others: Vec<_> =
        known[next..].iter().chain(&known[..next]).filter(|theme| !themes.contains(theme)).cloned().collect();
    themes.extend(others);
    Ok((themes, chosen))
}
