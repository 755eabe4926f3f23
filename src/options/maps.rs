//! What `--map` names, if not a maze: a file, or else a map that is built in.

use std::path::Path;

use super::Files;
use super::values::list;
use crate::Error;
use crate::world::Map;

const BUILT_IN: [(&str, &str); 3] = [
    ("arena", include_str!("../../examples/maps/arena.txt")),
    ("pillars", include_str!("../../examples/maps/pillars.txt")),
    ("rooms", include_str!("../../examples/maps/rooms.txt")),
];

pub fn names() -> impl Iterator<Item = &'static str> {
    ["maze"].into_iter().chain(BUILT_IN.map(|(name, _)| name))
}

pub fn built_in(name: &Path) -> Option<&'static str> {
    BUILT_IN.iter().find(|map| name.as_os_str().eq_ignore_ascii_case(map.0)).map(|map| map.1)
}

pub fn load(path: &Path, files: &dyn Files) -> Result<Map, Error> {
    let text = match (built_in(path), files.read_map(path)) {
        (_, Ok(text)) => text,
        (Some(text), _) if !path.is_file() => text.into(),
        (_, Err(cause)) => {
            let fix = format!("give --map a text file, or one of {}", list(names()));
            return Err(Error::usage(format!("cannot read the map {}: {cause}", path.display()), fix));
        }
    };
    text.parse().map_err(|error: Error| error.within(path.display()))
}
