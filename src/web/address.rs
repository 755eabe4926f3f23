//! The options in a page's address.

use std::io;
use std::path::Path;

use crate::Error;
use crate::game::printable;
use crate::look::Theme;
use crate::options::values::{
    nearest, {self},
};
use crate::options::{Declaration, Files, Form, Group, Launch, Options, Purpose, SettingsFile};

/// What other sites add to a link.
const TRACKERS: [&str; 5] = ["utm_", "fbclid", "gclid", "mc_", "ref"];
const GROUPS: &[Group] = &[Group::Show, Group::Look, Group::World, Group::Screensaver, Group::Game];

struct NoFiles;

impl Files for NoFiles {
    fn read_map(&self, _: &Path) -> io::Result<String> {
        Err(io::Error::new(io::ErrorKind::NotFound, "a page can read no file"))
    }

    fn read_scheme(&self, _: &str, _: &Path) -> Option<Result<Theme, Error>> {
        None
    }
}

/// `usual` holds what the browser wishes for.
pub fn launch(pairs: &[(String, String)], usual: Options, drawn_seed: u64) -> Result<Launch, Error> {
    let mut options = Options::default();
    let mut purpose = Purpose::Watching;
    for (key, value) in pairs {
        let key = key.to_lowercase();
        let bad = |fix| Error::usage(format!("`{value}` is no value for `{key}`"), fix);
        match Declaration::of(GROUPS).find(|option| option.name == key) {
            Some(option) if option.form == Form::Switch && value.is_empty() => {
                option.set(&mut options, "true").map_err(bad)?
            }
            Some(option) => option.set(&mut options, value).map_err(bad)?,
            None if key == "play" && value.is_empty() => purpose = Purpose::Playing(None),
            None if key == "play" => purpose = Purpose::Playing(Some(values::game(value).map_err(bad)?)),
            None if key.is_empty() || TRACKERS.iter().any(|start| key.starts_with(start)) => {}
            None => return Err(unknown(&key)),
        }
    }
    if options.screensaver == Some(true) {
        if matches!(purpose, Purpose::Playing(_)) {
            return Err(Error::usage("`play` does not go with `screensaver`", "leave one out"));
        }
        purpose = Purpose::Screensaver;
    }
    let file = SettingsFile { options: usual, ..SettingsFile::default() };
    Launch::new(purpose, &options, &file, drawn_seed, &NoFiles)
}

fn unknown(key: &str) -> Error {
    let names = Declaration::of(GROUPS).map(|option| &*option.name).chain(["play"]);
    let fix = nearest(key, names).map_or("leave it out".into(), |name| format!("the nearest is `{name}`"));
    Error::usage(format!("`{key}` is not known here"), fix)
}

/// In the address's own terms.
pub fn line_for(error: Error) -> String {
    let line = error.with_flags().to_string().replace("--", "");
    format!("In the address: {}", printable(&line).chars().take(400).collect::<String>())
}
