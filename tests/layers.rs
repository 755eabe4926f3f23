//! Imports point down the list of layers, never up.

use std::path::{Path, PathBuf};

/// From the top. Those on one line may not import each other.
const LAYERS: &[&str] = &[
    "main",
    "internal",
    "cli web",
    "switches",
    "live",
    "record",
    "display files",
    "system",
    "frame_loop",
    "draw",
    "app",
    "options",
    "show game",
    "look",
    "chance failure",
    "brain",
    "world",
];

/// The same within `draw::pixels`, below its own `mod.rs`.
const PIXEL_LAYERS: &[&str] =
    &["board strip", "snake ui", "samples scenery", "marks", "layout shaders", "raster"];

fn sources(folder: &Path) -> Vec<PathBuf> {
    let entries = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    entries.flat_map(|path| if path.is_dir() { sources(&path) } else { vec![path] }).collect()
}

/// The first names of what follows a `::`, which may be a list in braces.
fn first_names(rest: &str) -> Vec<&str> {
    let name_at =
        |text: &'_ str| text.find(|letter: char| !letter.is_alphanumeric() && letter != '_').unwrap_or(0);
    let Some(list) = rest.strip_prefix('{') else { return vec![&rest[..name_at(rest)]] };
    let items = list[..list.find(';').unwrap()].split(',').map(str::trim_start);
    items.map(|item| &item[..name_at(item)]).collect()
}

/// Each import that points up, among the modules in the `parent` module.
fn faults(parent: &[&str], layers: &[&str]) -> Vec<String> {
    let level = |name: &str| layers.iter().position(|line| line.split(' ').any(|layer| layer == name));
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(parent.join("/"));
    let mut faults = Vec::new();
    for file in sources(&root) {
        let path = file.strip_prefix(&root).unwrap().with_extension("");
        let parts: Vec<_> =
            path.iter().map(|part| part.to_str().unwrap()).filter(|&part| part != "mod").collect();
        if parts.is_empty()
            || parts == ["lib"]
            || parts.contains(&"tests")
            || file.extension() != Some("rs".as_ref())
        {
            continue;
        }
        let own = level(parts[0]).unwrap_or_else(|| panic!("`{}` is in no layer", parts[0]));
        let text = std::fs::read_to_string(&file).unwrap();
        let code = text.split("#[test]").next().unwrap();
        let absolute: String = ["crate"].iter().chain(parent).map(|name| format!("{name}::")).collect();
        for start in [absolute, format!(" {}", "super::".repeat(parts.len()))] {
            for name in code.split(&start).skip(1).flat_map(first_names) {
                if name != parts[0] && level(name).is_some_and(|other| other <= own) {
                    faults.push(format!("{} imports {name}", file.display()));
                }
            }
        }
    }
    faults
}

#[test]
fn imports_point_down() {
    assert_eq!(faults(&[], LAYERS), [""; 0]);
    assert_eq!(faults(&["draw", "pixels"], PIXEL_LAYERS), [""; 0]);
}

#[test]
fn the_check_finds_a_layer_out_of_place() {
    let upside_down: Vec<_> = LAYERS.iter().rev().copied().collect();
    assert!(faults(&[], &upside_down).iter().any(|fault| fault.ends_with("compose.rs imports look")));
}
