//! What `--theme` names: a theme, a scheme's file, a list of those, or `all`.

use super::layer::Conflict;
use super::values::{items, theme_place};
use super::{Choices, Layer, OptionId, Purpose, Source};
use crate::Error;
use crate::look::{Ground, Theme};

#[derive(Clone, PartialEq)]
pub struct ThemeList {
    /// The built-in themes, then the settings file's, then every colour scheme that any layer names. Schemes that are
    /// overridden are listed too, so that a theme keeps its index whatever is chosen.
    pub all: Vec<NamedTheme>,
    /// The places in `all` of the themes that the show uses in turn. Never empty.
    pub rotation: Vec<usize>,
    /// Whether each act gets another land (a variant of the sand). True only with the default theme, unchanged.
    pub has_lands: bool,
}

#[derive(Clone, PartialEq)]
pub struct NamedTheme {
    /// The value of `theme` that selects this theme: its name, or its colour scheme's path.
    pub words: String,
    pub theme: Theme,
}

impl ThemeList {
    pub(super) fn words(&self) -> String {
        self.rotation.iter().map(|&place| &*self.all[place].words).collect::<Vec<_>>().join(",")
    }
}

impl Choices {
    pub(super) fn themes_from(&self, winner: &Layer) -> Result<ThemeList, Conflict> {
        let named = |theme: &Theme| NamedTheme { words: theme.name.to_string(), theme: theme.clone() };
        let mut all: Vec<_> = self.file.themes.iter().map(named).collect();
        for layer in &self.sources() {
            // This only collects the layer's schemes. A mistake matters only in the layer that wins, which is checked
            // below.
            let _ = self.find_themes(layer, &mut all);
        }
        let rotation = self.find_themes(winner, &mut all);
        let is_default_unchanged = all[0].theme == Theme::built_in()[0];
        let has_lands = winner.words(OptionId::Theme).is_none() && is_default_unchanged;
        // The snakes' tracks in sand would make a GIF several times as large.
        if matches!(self.purpose, Purpose::Filming { is_gif: true }) && is_default_unchanged {
            all[0].theme.ground = Ground::Plain;
        }
        if let Some(ground) = winner.options().ground {
            for named in &mut all {
                named.theme.ground = ground;
            }
        }
        let rotation = rotation.map_err(|error| Conflict { option: OptionId::Theme, error })?;
        Ok(ThemeList { all, rotation, has_lands })
    }

    /// The places in `all` of the themes that the layer names. A scheme's file is read, and added to `all` if it is
    /// new.
    fn find_themes(&self, layer: &Layer, all: &mut Vec<NamedTheme>) -> Result<Vec<usize>, Error> {
        let Some(given) = layer.words(OptionId::Theme) else { return Ok(vec![0]) };
        let source = layer.source(OptionId::Theme);
        let mut find = |name: &str| {
            theme_place(name, &self.file.themes).or_else(|unknown| {
                let name = name.trim();
                let theme = self.files.read_scheme(name, self.named_in(source)).unwrap_or(Err(unknown))?;
                let words =
                    if source == Some(Source::Given) { self.files.full_name(name) } else { name.into() };
                let known = all.iter().position(|known| known.words == words);
                if known.is_none() {
                    all.push(NamedTheme { words, theme });
                }
                Ok(known.unwrap_or(all.len() - 1))
            })
        };
        // A theme's name, or a file's, may be `all` or have a comma in it.
        if let Ok(place) = find(given) {
            return Ok(vec![place]);
        }
        if given.trim().eq_ignore_ascii_case("all") {
            return Ok((0..self.file.themes.len()).collect());
        }
        let names = items(given, "themes").map_err(|fix| Error::usage("too many themes are listed", fix))?;
        names.into_iter().map(find).collect()
    }
}
