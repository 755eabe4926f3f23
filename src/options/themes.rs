//! What `--theme` names: a theme, a scheme's file, a list of those, or `all`.

use super::layer::Conflict;
use super::values::{items, theme_place};
use super::{Choices, Layer, OptionId, Purpose, Source};
use crate::Error;
use crate::look::{Ground, Theme};

#[derive(Clone, PartialEq)]
pub struct ThemeList {
    /// The themes of the settings file, and then every scheme that any layer names. So no choice changes a place.
    pub all: Vec<NamedTheme>,
    /// The places of the themes that the show goes round. Not empty.
    pub round: Vec<usize>,
    /// Whether the show goes through the lands, as it does while the user has neither chosen a theme nor changed the default.
    pub has_lands: bool,
}

#[derive(Clone, PartialEq)]
pub struct NamedTheme {
    /// What names it in the settings file: its name, or its scheme's path.
    pub words: String,
    pub theme: Theme,
}

impl ThemeList {
    pub(super) fn first_alone(self) -> Self {
        Self { round: self.round[..1].to_vec(), ..self }
    }

    pub(super) fn words(&self) -> String {
        self.round.iter().map(|&place| &*self.all[place].words).collect::<Vec<_>>().join(",")
    }
}

impl Choices {
    pub(super) fn themes_from(&self, winner: &Layer) -> Result<ThemeList, Conflict> {
        let named = |theme: &Theme| NamedTheme { words: theme.name.to_string(), theme: theme.clone() };
        let mut all = self.file.themes.iter().map(named).collect();
        for layer in &self.sources() {
            // A mistake in a layer that another covers does no harm.
            let _ = self.find_themes(layer, &mut all);
        }
        let round = self.find_themes(winner, &mut all);
        let has_lands = winner.words(OptionId::Theme).is_none() && all[0].theme == Theme::built_in()[0];
        // Tracks would make a GIF several times as large.
        if matches!(self.purpose, Purpose::Filming { is_gif: true }) && all[0].theme == Theme::built_in()[0] {
            all[0].theme.ground = Ground::Plain;
        }
        if let Some(ground) = winner.options().ground {
            for named in &mut all {
                named.theme.ground = ground;
            }
        }
        Ok(ThemeList {
            round: round.map_err(|error| Conflict { option: OptionId::Theme, error })?,
            all,
            has_lands,
        })
    }

    /// The places among `all` of the themes that the layer names. Its schemes are added.
    fn find_themes(&self, layer: &Layer, all: &mut Vec<NamedTheme>) -> Result<Vec<usize>, Error> {
        let Some(given) = layer.words(OptionId::Theme) else { return Ok(vec![0]) };
        let source = layer.source(OptionId::Theme);
        let mut find = |name: &str| {
            theme_place(name, &self.file.themes).or_else(|unknown| {
                let name = name.trim();
                let theme = self.files.read_scheme(name, self.named_in(source)).unwrap_or(Err(unknown))?;
                let words =
                    if source == Some(Source::Given) { self.files.full_name(name) } else { name.into() };
                if all.iter().all(|known| known.words != words) {
                    all.push(NamedTheme { words: words.clone(), theme });
                }
                Ok(all.iter().position(|known| known.words == words).unwrap_or(0))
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
