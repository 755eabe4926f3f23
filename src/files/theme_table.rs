//! The `[themes.NAME]` tables of `config.toml`.

use std::borrow::Cow;

use toml_edit::{Item, Key, TableLike, Value};

use super::toml_text::{Mistake, entries};

use crate::game::check_name;
use crate::look::skin::SKIN_NAMES;
use crate::look::{Colour, Ground, Theme};
use crate::options::values::{choose, theme_place};

const MAX_THEMES: usize = 300;
const MAX_LISTED: usize = 256;

#[derive(Clone, Copy)]
enum Field {
    Base,
    Ground,
    Skins,
    Colours(fn(&mut Theme) -> &mut Cow<'static, [Colour]>),
    Colour(fn(&mut Theme) -> &mut Colour),
}

const FIELDS: [(&str, Field); 12] = [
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
    ("ground", Field::Ground),
];

/// Reads the theme tables into `themes`. A table named after an earlier theme, built in or not, changes that theme.
pub fn read(key: &Key, tables: &Item, themes: &mut Vec<Theme>) -> Result<(), Mistake> {
    for (key, fields) in entries(table(key, tables)?) {
        let name = key.get();
        let bad = |cause, fix| Mistake::usage(key.span(), cause, fix);
        check_name(name).map_err(|fix| bad("bad name for a theme", fix))?;
        let earlier = theme_place(name, themes).ok();
        let theme = read_one(table(key, fields)?, earlier.unwrap_or(0), themes)?;
        let theme = Theme { name: name.to_string().into(), ..theme };
        match earlier {
            Some(place) => themes[place] = theme,
            None if themes.len() < MAX_THEMES => themes.push(theme),
            None => return Err(bad("too many themes", format!("keep to {MAX_THEMES} in all"))),
        }
    }
    Ok(())
}

fn table<'a>(key: &Key, item: &'a Item) -> Result<&'a dyn TableLike, Mistake> {
    let fix = "define one under `[themes.NAME]`, and choose one with `theme = \"NAME\"`";
    item.as_table_like().ok_or_else(|| Mistake::usage(key.span(), "this is not a theme", fix))
}

fn read_one(table: &dyn TableLike, base: usize, themes: &[Theme]) -> Result<Theme, Mistake> {
    let mut fields = Vec::new();
    for (key, item) in entries(table) {
        let bad = |cause, fix| Mistake::usage(key.span(), cause, fix);
        let field = choose(key.get(), FIELDS.into_iter());
        let field = field.map_err(|fix| bad(format!("unknown key `{}` in a theme", key.get()), fix))?;
        let value =
            item.as_value().ok_or_else(|| bad("this is a table".into(), "write `key = value`".into()))?;
        fields.push((field, value));
    }
    let base = match fields.iter().find(|(field, _)| matches!(field, Field::Base)) {
        Some((_, name)) => theme_place(name.as_str().unwrap_or(""), themes)
            .map_err(|error| Mistake::at(name.span(), error))?,
        None => base,
    };
    let mut theme = themes[base].clone();
    // The default theme's sandy ground is not inherited: a table that starts from that theme has to ask for sand.
    if base == 0 {
        theme.ground = Ground::Plain;
    }
    let base = &themes[base];
    for (field, value) in fields {
        match field {
            Field::Base => {}
            Field::Ground => {
                let ground = choose(value.as_str().unwrap_or_default(), Ground::NAMES.into_iter());
                theme.ground = ground.map_err(|fix| Mistake::usage(value.span(), "unknown ground", fix))?;
            }
            Field::Colour(slot) => *slot(&mut theme) = colour(value)?,
            Field::Colours(slot) => *slot(&mut theme) = list(value, colour)?.into(),
            Field::Skins => theme.skins = list(value, skin)?.into(),
        }
    }
    theme.sand.take_if(|_| theme.board != base.board);
    // A base theme hides its checker or its dots by giving them the board's colour. They have to stay hidden when the
    // board gets a new colour.
    for (pattern, before) in [(&mut theme.checker, base.checker), (&mut theme.dots, base.dots)] {
        if *pattern == before && before == base.board {
            *pattern = theme.board;
        }
    }
    Ok(theme)
}

fn colour(value: &Value) -> Result<Colour, Mistake> {
    let colour = value.as_str().and_then(Colour::parse);
    colour.ok_or_else(|| Mistake::usage(value.span(), "bad colour", "give one such as \"#ff66b2\""))
}

fn skin(value: &Value) -> Result<&'static str, Mistake> {
    choose(value.as_str().unwrap_or_default(), SKIN_NAMES.into_iter().zip(SKIN_NAMES))
        .map_err(|fix| Mistake::usage(value.span(), "unknown skin", fix))
}

/// One item, or a list of them.
fn list<T>(value: &Value, item: fn(&Value) -> Result<T, Mistake>) -> Result<Vec<T>, Mistake> {
    match value.as_array() {
        Some(items) if (1..=MAX_LISTED).contains(&items.len()) => items.iter().map(item).collect(),
        Some(_) => Err(Mistake::usage(value.span(), "bad list", format!("give 1 to {MAX_LISTED} items"))),
        None => Ok(vec![item(value)?]),
    }
}
