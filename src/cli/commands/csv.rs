//! `sim --csv`: the fields of a JSON line, as a row. The columns' names must not change between releases.

use std::path::Path;

use serde_json::Value;

use super::report::Report;
use super::terrarium;
use crate::options::map_names;

/// The columns after the world's options. `brains` holds JSON if the run had several brains. A show adds the
/// terrarium's columns after these.
const FIGURES: &str = "seed ticks steps moves turns resets gems_eaten mean_alive mean_waiting longest lives mean_life \
    median_life life_90 seconds steps_per_second digest version brains";

/// Each column's name, and its cell.
pub fn cells(line: &Value, report: &Report) -> Vec<(String, String)> {
    let mut cells = Vec::new();
    let mut add = |name: &str, text| cells.push((name.to_string(), text));
    for (name, value) in line["world"].as_object().into_iter().flatten() {
        match name.as_str() {
            // The pair gets two cells, since a spreadsheet would take `3-5` for a date.
            "size" | "walk" => {
                let names = if name == "size" { ["width", "height"] } else { ["walk_least", "walk_most"] };
                add(names[0], cell(&value[0]));
                add(names[1], cell(&value[1]));
            }
            "brain" | "show" => {
                let names = value.as_array().into_iter().flatten().filter_map(Value::as_str);
                add(name, names.collect::<Vec<_>>().join("+"));
            }
            "map" => add(name, cell(&value.as_str().map(as_path).into())),
            "say" => add(name, cell(&value.as_str().map(|text| format!("\"{text}\"")).into())),
            _ => add(name, cell(value)),
        }
    }
    cells.extend(FIGURES.split_whitespace().map(|name| (name.into(), cell(&line[name]))));
    if !line["world"]["show"].is_null() {
        cells.extend(terrarium::cells(report));
    }
    cells
}

/// A map's name as a path, which is always read as text. A bare `007`, `NA` or `=1+1` would be read as a number, a gap
/// or a formula.
fn as_path(map: &str) -> String {
    let is_safe =
        map_names().any(|built_in| built_in == map) || map.starts_with("./") || Path::new(map).is_absolute();
    if is_safe { map.into() } else { format!("./{map}") }
}

fn cell(value: &Value) -> String {
    let quoted = |text: &str| format!("\"{}\"", text.replace('"', "\"\""));
    match value {
        Value::Null => String::new(),
        Value::Bool(truth) => truth.to_string().to_uppercase(),
        Value::Number(number) => number.to_string(),
        Value::String(text) => quoted(text),
        Value::Array(_) | Value::Object(_) => quoted(&value.to_string()),
    }
}
