//! The `[themes.NAME]` tables of `config.toml`.

use toml::de::DeTable;

use super::toml_text::{Mistake, Value, in_file_order};
use crate::Error;
use crate::cli::flags::values::{choose, theme_place};
use crate::draw::{Colour, Theme};
use crate::game::check_name;

const MAX_THEMES: usize = 256;
const MAX_SNAKE_COLOURS: usize = 256;

#[derive(Clone, Copy)]
enum Field {
    Base,
    Snakes,
    Colour(fn(&mut Theme) -> &mut Colour),
}

const FIELDS: [(&str, Field); 10] = [
    ("base", Field::Base),
    ("page", Field::Colour(|theme| &mut theme.page)),
    ("board", Field::Colour(|theme| &mut theme.board)),
    ("checker", Field::Colour(|theme| &mut theme.checker)),
    ("dots", Field::Colour(|theme| &mut theme.dots)),
    ("wall", Field::Colour(|theme| &mut theme.wall)),
    ("text", Field::Colour(|theme| &mut theme.text)),
    ("gem", Field::Colour(|theme| &mut theme.gem)),
    ("player", Field::Colour(|theme| &mut theme.player)),
    ("snakes", Field::Snakes),
];

/// A theme with the name of an earlier one starts from it, and replaces it.
pub fn read(tables: &Value<'_>, themes: &mut Vec<Theme>) -> Result<(), Mistake> {
    for (key, fields) in in_file_order(table(tables)?) {
        let (name, bad) = (key.get_ref(), |cause, fix| Mistake::at(key, Error::usage(cause, fix)));
        check_name(name).map_err(|fix| bad("bad name for a theme", fix))?;
        let earlier = theme_place(Some(name), themes).ok();
        let theme = Theme {
            name: name.to_string().into(),
            ..read_one(table(fields)?, earlier.unwrap_or(0), themes)?
        };
        match earlier {
            Some(place) => themes[place] = theme,
            None if themes.len() < MAX_THEMES => themes.push(theme),
            None => return Err(bad("too many themes", format!("keep to {MAX_THEMES} in all"))),
        }
    }
    Ok(())
}

fn table<'a, 'i>(value: &'a Value<'i>) -> Result<&'a DeTable<'i>, Mistake> {
    let fix = "define one under `[themes.NAME]`, and choose one with `theme = \"NAME\"`";
    value.get_ref().as_table().ok_or_else(|| Mistake::at(value, Error::usage("this is not a theme", fix)))
}

fn read_one(table: &DeTable<'_>, base: usize, themes: &[Theme]) -> Result<Theme, Mistake> {
    let mut fields = Vec::new();
    for (key, value) in in_file_order(table) {
        let unknown =
            |fix| Mistake::at(key, Error::usage(format!("unknown key `{}` in a theme", key.get_ref()), fix));
        fields.push((choose(key.get_ref(), FIELDS.into_iter()).map_err(unknown)?, value));
    }
    let base = match fields.iter().find(|(field, _)| matches!(field, Field::Base)) {
        Some((_, name)) => theme_place(name.get_ref().as_str().or(Some("")), themes)
            .map_err(|error| Mistake::at(name, error))?,
        None => base,
    };
    let (base, mut theme) = (&themes[base], themes[base].clone());
    for (field, value) in fields {
        match field {
            Field::Base => {}
            Field::Colour(slot) => *slot(&mut theme) = colour(value)?,
            Field::Snakes => theme.snakes = snake_colours(value)?.into(),
        }
    }
    // A pattern that the base does not have stays away from a board of another colour too.
    for (pattern, before) in [(&mut theme.checker, base.checker), (&mut theme.dots, base.dots)] {
        if *pattern == before && before == base.board {
            *pattern = theme.board;
        }
    }
    Ok(theme)
}

fn colour(value: &Value<'_>) -> Result<Colour, Mistake> {
    value
        .get_ref()
        .as_str()
        .and_then(Colour::parse)
        .ok_or_else(|| Mistake::at(value, Error::usage("bad colour", "give one such as \"#ff66b2\"")))
}

fn snake_colours(value: &Value<'_>) -> Result<Vec<Colour>, Mistake> {
    match value.get_ref().as_array() {
        Some(items) if (1..=MAX_SNAKE_COLOURS).contains(&items.len()) => items.iter().map(colour).collect(),
        Some(_) => Err(Mistake::at(
            value,
            Error::usage("bad value for `snakes`", format!("give 1 to {MAX_SNAKE_COLOURS} colours")),
        )),
        None => Ok(vec![colour(value)?]),
    }
}
