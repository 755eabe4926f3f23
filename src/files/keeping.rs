//! Writing the user's choices into `config.toml`, and leaving its other keys and its comments as they are.

use std::io::{self, Write};
use std::path::Path;

use encoding_rs::{Encoding, UTF_8};
use toml_edit::{Array, DocumentMut, InlineTable, Item, RawString, TableLike, Value};

use super::settings::{self, MODE_TABLES, option_named};
use crate::Error;
use crate::options::{Change, DECLARED, Layer, ModeTable, OptionId};
use crate::system::draft;

/// Writes the settings file as `change` has it, and returns the keys that changed.
pub fn rewrite(path: Option<&Path>, change: Change<'_>) -> Result<Vec<OptionId>, Error> {
    let no_home = || Error::system("there is no home folder", "give --config a file");
    let path = path.ok_or_else(no_home)?;
    let named = |error: Error| error.within(path.display());
    let (_, keys) = edited(path, change)?;
    if !keys.is_empty() {
        draft::make_private_folder(&path.with_file_name("")).map_err(named)?;
        // Another running copy of the program may have changed the file, so it is read again under the lock.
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
    let text = super::decode(&bytes);
    let before = settings::parse(&text, path)?;
    let after = change(&before);
    let mut document: DocumentMut = text.parse().expect("it has just been parsed");
    let mut edit = Edit::default();
    edit.change(document.as_table_mut(), &before.general, &after.general);
    for (_, mode) in ModeTable::NAMES {
        let [before, after] = [&before, &after].map(|file| &file.tables[mode as usize]);
        if differences(before, after).next().is_some() {
            edit.change(mode_table(&mut document, mode), before, after);
        }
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

/// The options whose keys differ.
fn differences(before: &Layer, after: &Layer) -> impl Iterator<Item = OptionId> {
    DECLARED.iter().map(|row| row.id).filter(|&option| before.written(option) != after.written(option))
}

/// The tables of this name within a table. There may be several, since letter case is ignored.
fn inner<'a>(table: &'a mut dyn TableLike, name: &'a str) -> impl Iterator<Item = &'a mut dyn TableLike> {
    let named = table.iter_mut().filter(|(key, _)| key.get().trim().eq_ignore_ascii_case(name));
    named.filter_map(|(_, item)| item.as_table_like_mut())
}

/// This mode's table, which is added if the document lacks it.
fn mode_table(document: &mut DocumentMut, mode: ModeTable) -> &mut dyn TableLike {
    fn find(document: &mut DocumentMut, mode: ModeTable) -> Option<&mut dyn TableLike> {
        inner(document.as_table_mut(), MODE_TABLES).flat_map(|tables| inner(tables, mode.name())).last()
    }
    if find(document, mode).is_none() {
        match document.get_mut(MODE_TABLES).and_then(Item::as_inline_table_mut) {
            // TOML lets no header add to `for = { … }`.
            Some(tables) => _ = tables.insert(mode.name(), InlineTable::new().into()),
            // The new header goes after all comments, since they may be top-level keys that are commented out.
            None => {
                let text = document.to_string();
                let gap = if text.trim().is_empty() { "" } else { "\n\n" };
                let text = format!("{}{gap}[{MODE_TABLES}.{}]\n", text.trim_end(), mode.name());
                *document = text.parse().expect("the file had no table of that name");
            }
        }
    }
    find(document, mode).expect("it has just been added")
}

#[derive(Default)]
struct Edit {
    keys: Vec<OptionId>,
    /// The comments of removed keys that had no key after them. They go to the end of the file.
    stray_comments: String,
}

impl Edit {
    fn change(&mut self, table: &mut dyn TableLike, before: &Layer, after: &Layer) {
        for option in differences(before, after) {
            // Of two spellings of one key, the last counts.
            let spellings =
                table.iter().map(|(key, _)| key.to_owned()).filter(|key| option_named(key) == Ok(option));
            let spellings: Vec<_> = spellings.collect();
            let key = spellings.last().map_or(option.name(), String::as_str);
            match (after.written(option), table.get_mut(key).and_then(Item::as_value_mut)) {
                (Some(words), Some(old)) => {
                    let comment = old.decor().clone();
                    let list = old.as_array().filter(|_| !option.row().about.names.is_empty());
                    *old = list.map_or_else(|| typed(option, words), |list| relisted(list, words).into());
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

    /// Removes a key, but keeps the comments above it, beside it and within its list.
    fn remove(&mut self, table: &mut dyn TableLike, key: &str) {
        let above = text_of(table.key(key).and_then(|key| key.leaf_decor().prefix()));
        let value = table.get(key).and_then(Item::as_value);
        let within = value.and_then(Value::as_array).map(|list| text_of(Some(relisted(list, "").trailing())));
        let beside = text_of(value.and_then(|value| value.decor().suffix()));
        let own = format!("{}\n{beside}", within.unwrap_or_default());
        let own = own.lines().filter(|line| line.contains('#'));
        let comments = own.fold(above, |comments, line| format!("{comments}{}\n", line.trim()));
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

fn text_of(raw: Option<&RawString>) -> String {
    raw.and_then(RawString::as_str).unwrap_or_default().into()
}

/// Turns comma-separated words into a TOML list that replaces `old`. The comments within `old` keep their places.
fn relisted(old: &Array, words: &str) -> Array {
    let mut names = words.split(',').filter(|name| !name.is_empty()).peekable();
    if !old.to_string().trim().contains('\n') {
        return names.collect();
    }
    let mut list = Array::new();
    // The comments and the spaces since the last item that stayed.
    let mut between = String::new();
    for item in old {
        between += &text_of(item.decor().prefix());
        if names.next_if(|name| item.as_str().is_some_and(|own| own.eq_ignore_ascii_case(name))).is_some() {
            list.push_formatted(item.clone().decorated(std::mem::take(&mut between), ""));
        }
        between += &text_of(item.decor().suffix());
    }
    between += &text_of(Some(old.trailing()));
    for name in names {
        let before = std::mem::replace(&mut between, "\n".into());
        list.push_formatted(Value::from(name).decorated(before + "    ", ""));
    }
    list.set_trailing_comma(true);
    list.set_trailing(between);
    list
}

fn typed(option: OptionId, words: &str) -> Value {
    let is_text = matches!(option, OptionId::Say | OptionId::Theme);
    let plain = words.parse::<i64>().map(Value::from).or(words.parse::<bool>().map(Value::from));
    plain.ok().filter(|_| !is_text).unwrap_or(words.into())
}
