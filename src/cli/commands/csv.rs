//! `sim --csv`: the fields of a JSON line, as a row. The columns' names are a promise.

use std::path::Path;

use serde_json::Value;

use super::report::Report;
use super::terrarium;
use crate::options::map_names;

/// The columns that follow the world's options. The last holds JSON, where a run has it. A show has more after them.
const FIGURES: &str = "seed ticks steps moves turns resets gems_eaten mean_alive mean_waiting longest lives mean_life \
    median_life life_90 seconds steps_per_second digest version brains";

/// Each column's name, and its cell.
pub fn cells(line: &Value, report: &Report) -> Vec<(String, String)> {
    let mut cells = Vec::new();
    for (name, value) in line["world"].as_object().into_iter().flatten() {
        match name.as_str() {
            // As one cell, a spreadsheet would take `3-5` for a date.
            "size" => cells.extend([("width".into(), cell(&value[0])), ("height".into(), cell(&value[1]))]),
            "walk" => {
                cells.extend([("walk_least".into(), cell(&value[0])), ("walk_most".into(), cell(&value[1]))])
            }
            "brain" | "show" => {
                let names: Vec<_> =
                    value.as_array().into_iter().flatten().filter_map(Value::as_str).collect();
                cells.push((name.clone(), names.join("+")));
            }
            "map" => cells.push((name.clone(), cell(&value.as_str().map(as_path).into()))),
            "say" => {
                cells.push((name.clone(), cell(&value.as_str().map(|text| format!("\"{text}\"")).into())))
            }
            _ => cells.push((name.clone(), cell(value))),
        }
    }
    cells.extend(FIGURES.split_whitespace().map(|name| (name.into(), cell(&line[name]))));
    if !line["world"]["show"].is_null() {
        cells.extend(terrarium::cells(report));
    }
    cells
}

/// A name such as `007`, `NA` or `=1+1` would be read as a number, a gap or a formula. A path is always text.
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
