//! The `[themes.NAME]` tables of `config.toml`.

use std::borrow::Cow;

use toml::de::DeTable;

use super::toml_text::{Mistake, Value, in_file_order};
use crate::Error;
use crate::game::check_name;
use crate::look::skin::SKIN_NAMES;
use crate::look::{Colour, Theme};
use crate::options::values::{choose, theme_place};

const MAX_THEMES: usize = 300;
const MAX_LISTED: usize = 256;
/// A table with the name of one of these changes that theme. With the name of a later built-in one, it starts from
/// the default as it always did.
const FIRST_THEMES: usize = 5;

#[derive(Clone, Copy)]
enum Field {
    Base,
    Skins,
    Colours(fn(&mut Theme) -> &mut Cow<'static, [Colour]>),
    Colour(fn(&mut Theme) -> &mut Colour),
}

const FIELDS: [(&str, Field); 11] = [
    ("base", Field::Base),
    ("page", Field::Colour(|theme| &mut theme.page)),
    ("board", Field::Colour(|theme| &mut theme.board)),
    ("checker", Field::Colour(|theme| &mut theme.checker)),
    ("dots", Field::Colour(|theme| &mut theme.dots)),
    ("wall", Field::Colour(|theme| &mut theme.wall)),
    ("text", Field::Colour(|theme| &mut theme.text)),
    ("gem", Field::Colours(|theme| &mut theme.gems)),
    ("player", Field::Colour(|theme| &mut theme.player)),
    ("snakes", Field::Colours(|theme| &mut theme.snakes)),
    ("skins", Field::Skins),
];

/// A theme with the name of an earlier one replaces it.
pub fn read(tables: &Value<'_>, themes: &mut Vec<Theme>) -> Result<(), Mistake> {
    let built_in = Theme::built_in();
    for (key, fields) in in_file_order(table(tables)?) {
        let name = key.get_ref();
        let bad = |cause, fix| Mistake::at(key, Error::usage(cause, fix));
        check_name(name).map_err(|fix| bad("bad name for a theme", fix))?;
        let earlier = theme_place(Some(name), themes).ok();
        let is_base = |&place: &usize| place < FIRST_THEMES || built_in.get(place) != themes.get(place);
        let theme = Theme {
            name: name.to_string().into(),
            ..read_one(table(fields)?, earlier.filter(is_base).unwrap_or(0), themes)?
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
    let mut theme = themes[base].clone();
    let base = &themes[base];
    for (field, value) in fields {
        match field {
            Field::Base => {}
            Field::Colour(slot) => *slot(&mut theme) = colour(value)?,
            Field::Colours(slot) => *slot(&mut theme) = list(value, colour)?.into(),
            Field::Skins => theme.skins = list(value, skin)?.into(),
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

fn skin(value: &Value<'_>) -> Result<&'static str, Mistake> {
    choose(value.get_ref().as_str().unwrap_or_default(), SKIN_NAMES.into_iter().zip(SKIN_NAMES))
        .map_err(|fix| Mistake::at(value, Error::usage("unknown skin", fix)))
}

/// One item, or a list of them.
fn list<T>(value: &Value<'_>, item: fn(&Value<'_>) -> Result<T, Mistake>) -> Result<Vec<T>, Mistake> {
    match value.get_ref().as_array() {
        Some(items) if (1..=MAX_LISTED).contains(&items.len()) => items.iter().map(item).collect(),
        Some(_) => Err(Mistake::at(value, Error::usage("bad list", format!("give 1 to {MAX_LISTED} items")))),
        None => Ok(vec![item(value)?]),
    }
}
