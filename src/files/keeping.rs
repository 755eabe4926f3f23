//! Writing what has been chosen into `config.toml`, and leaving the rest of it as it is.

use std::io::{self, Write};
use std::path::Path;

use encoding_rs::{Encoding, UTF_8};
use toml_edit::{Array, DocumentMut, Item, TableLike, Value};

use super::settings::{self, MODE_TABLES, option_named};
use crate::Error;
use crate::options::{Change, DECLARED, Layer, OptionId};
use crate::system::draft;

/// Writes the settings file as `change` has it, and returns the keys that changed.
pub fn rewrite(path: Option<&Path>, change: Change<'_>) -> Result<Vec<OptionId>, Error> {
    let no_home = || Error::system("there is no home folder", "give --config a file");
    let path = path.ok_or_else(no_home)?;
    let named = |error: Error| error.within(path.display());
    let (_, keys) = edited(path, change)?;
    if !keys.is_empty() {
        draft::make_private_folder(&path.with_file_name("")).map_err(named)?;
        // Another copy may have written the file since, so it is read again under the lock.
        draft::replace(path, |file| Ok(file.write_all(&edited(path, change)?.0)?)).map_err(named)?;
    }
    Ok(keys)
}

/// The file's new bytes, in its own encoding and line ends, and the keys that differ.
fn edited(path: &Path, change: Change<'_>) -> Result<(Vec<u8>, Vec<OptionId>), Error> {
    let bytes = match super::read_own_file(path) {
        Err(cause) if cause.kind() == io::ErrorKind::NotFound => Vec::new(),
        read => {
            read.map_err(|cause| Error::system(format!("{}: {cause}", path.display()), "move it away"))?
        }
    };
    let (_, encoding, is_malformed) = UTF_8.decode(&bytes);
    if is_malformed {
        return Err(Error::usage(format!("{} is not UTF-8", path.display()), "save it as that"));
    }
    let mut text = super::decode(&bytes);
    let stored = settings::parse(&text, path)?;
    let after = change(&stored)?;
    // A new table goes after all comments too, since they may be general keys that are switched off.
    for (mode, _) in &after.tables[stored.tables.len()..] {
        let gap = if text.is_empty() {
            ""
        } else if text.ends_with('\n') {
            "\n"
        } else {
            "\n\n"
        };
        text += &format!("{gap}[{MODE_TABLES}.{}]\n", mode.name());
    }
    let before = settings::parse(&text, path)?;
    let mut document: DocumentMut = text.parse().expect("it has just been parsed");
    let mut edit = Edit::default();
    edit.change(document.as_table_mut(), &before.general, &after.general);
    for (mode, after) in &after.tables {
        let (_, before) = before.tables.iter().find(|table| table.0 == *mode).expect("each has been added");
        let table =
            inner(document.as_table_mut(), MODE_TABLES).flat_map(|tables| inner(tables, mode.name())).next();
        edit.change(table.expect("it has just been read"), before, after);
    }
    let end = format!("{}{}", edit.stray_comments, document.trailing().as_str().unwrap_or(""));
    document.set_trailing(end);
    let mark = if Encoding::for_bom(&bytes).is_some() { "\u{feff}" } else { "" };
    let text = format!("{mark}{document}").replace('\n', if bytes.contains(&b'\r') { "\r\n" } else { "\n" });
    let bytes = match encoding.name() {
        "UTF-16LE" => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        "UTF-16BE" => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        _ => text.into_bytes(),
    };
    Ok((bytes, edit.keys))
}

/// The tables of this name within a table. In different letter cases there may be several.
fn inner<'a>(table: &'a mut dyn TableLike, name: &'a str) -> impl Iterator<Item = &'a mut dyn TableLike> {
    let named = table.iter_mut().filter(|(key, _)| key.get().trim().eq_ignore_ascii_case(name));
    named.filter_map(|(_, item)| item.as_table_like_mut())
}

#[derive(Default)]
struct Edit {
    keys: Vec<OptionId>,
    /// The comments of removed keys that had no key after them. They go to the end of the file.
    stray_comments: String,
}

impl Edit {
    fn change(&mut self, table: &mut dyn TableLike, before: &Layer, after: &Layer) {
        let options = DECLARED.iter().map(|option| option.id);
        for option in options.filter(|&option| before.words(option) != after.words(option)) {
            // Of two spellings of one key, the last counts.
            let spellings =
                table.iter().map(|(key, _)| key.to_owned()).filter(|key| option_named(key) == Ok(option));
            let spellings: Vec<_> = spellings.collect();
            let key = spellings.last().map_or(option.name(), String::as_str);
            match (after.words(option), table.get_mut(key).and_then(Item::as_value_mut)) {
                (Some(words), Some(old)) => {
                    let comment = old.decor().clone();
                    *old = if old.is_array() { listed(option, words) } else { typed(option, words) };
                    *old.decor_mut() = comment;
                }
                (Some(words), None) => _ = table.insert(key, Item::Value(typed(option, words))),
                (None, _) => {
                    for key in &spellings {
                        self.remove(table, key);
                    }
                }
            }
            self.keys.push(option);
        }
    }

    /// The comments above the key and beside it stay where it was.
    fn remove(&mut self, table: &mut dyn TableLike, key: &str) {
        let text_of =
            |raw: Option<&toml_edit::RawString>| raw.and_then(|raw| raw.as_str()).unwrap_or("").to_owned();
        let above = text_of(table.key(key).and_then(|key| key.leaf_decor().prefix()));
        let beside =
            text_of(table.get(key).and_then(Item::as_value).and_then(|value| value.decor().suffix()));
        let comments = if beside.contains('#') { format!("{above}{}\n", beside.trim()) } else { above };
        let later = table.iter().skip_while(|&(other, _)| other != key).skip(1);
        let next = later.filter(|(_, item)| item.is_value()).map(|(next, _)| next.to_owned()).next();
        table.remove(key);
        match next.and_then(|next| table.key_mut(&next)) {
            Some(mut next) => {
                let own = text_of(next.leaf_decor().prefix());
                next.leaf_decor_mut().set_prefix(comments + &own);
            }
            None => self.stray_comments += &comments,
        }
    }
}

/// The words as a list, for a key that the user wrote as one.
fn listed(option: OptionId, words: &str) -> Value {
    if option.row().about.names.is_empty() { words.into() } else { Array::from_iter(words.split(',')).into() }
}

fn typed(option: OptionId, words: &str) -> Value {
    let is_text = matches!(option, OptionId::Say | OptionId::Theme);
    let plain = words.parse::<i64>().map(Value::from).or(words.parse::<bool>().map(Value::from));
    plain.ok().filter(|_| !is_text).unwrap_or(words.into())
}
