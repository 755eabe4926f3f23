//! `sim --vary`: the combinations of options that are to be run.

use crate::Error;
use crate::options::values::choose;
use crate::options::{Declaration, Group, Layer, OptionId, Source};

const MOST_COMBINATIONS: usize = 10_000;

/// One `--vary`.
#[derive(Clone)]
pub struct Varied {
    pub option: OptionId,
    /// In the words of the option's own flag.
    values: Vec<String>,
}

/// Reads `snakes=1,4,10..12`. An error says what to give instead.
pub fn varied(text: &str) -> Result<Varied, String> {
    let (name, list) =
        text.split_once('=').ok_or("give an option and its values, such as snakes=1,4,10 or snakes=1..20")?;
    let options = Declaration::of(&[Group::World]).map(|option| (&*option.name, option.id));
    let option = choose(name.trim_start_matches('-'), options)?;
    if option == OptionId::Seed {
        return Err("give --runs N for the seeds".into());
    }
    let mut values = Vec::new();
    for item in list.split(',').map(str::trim).filter(|item| !item.is_empty()) {
        let ends =
            item.split_once("..").and_then(|(first, last)| first.parse::<u64>().ok().zip(last.parse().ok()));
        match ends {
            Some((first, last)) if first > last => return Err(format!("give {last}..{first} for {item}")),
            Some((first, last)) => {
                values.extend((first..=last).take(MOST_COMBINATIONS + 1).map(|number| number.to_string()))
            }
            // The comma is taken, so brains that share a world are joined by a plus.
            None if option == OptionId::Brain => values.push(item.replace('+', ",")),
            None => values.push(item.into()),
        }
        if values.len() > MOST_COMBINATIONS {
            return Err(format!("give at most {MOST_COMBINATIONS} values"));
        }
    }
    for value in &values {
        Layer::default().set(option, value, Source::Given).map_err(|fix| format!("for `{value}`, {fix}"))?;
    }
    if values.is_empty() { Err("give its values after the =".into()) } else { Ok(Varied { option, values }) }
}

/// The `flags` with each combination, in which the last option changes fastest. With nothing varied there is one.
pub fn combinations(flags: &Layer, varied: &[Varied]) -> Result<Vec<Layer>, Error> {
    let count = varied.iter().fold(1_usize, |count, each| count.saturating_mul(each.values.len()));
    if count > MOST_COMBINATIONS {
        return Err(Error::usage(
            format!("--vary gives {count} combinations"),
            format!("give at most {MOST_COMBINATIONS}"),
        ));
    }
    let mut layers = vec![flags.clone()];
    for Varied { option, values } in varied {
        if layers[0].words(*option).is_some() {
            let name = option.name();
            return Err(Error::usage(
                format!("`{name}` is given twice"),
                format!("put all its values in one --vary {name}=..."),
            ));
        }
        let with_value = |layer: &Layer, value| {
            let mut layer = layer.clone();
            layer.put(*option, value, Source::Given);
            layer
        };
        layers = layers
            .iter()
            .flat_map(|layer| values.iter().map(move |value| with_value(layer, value)))
            .collect();
    }
    Ok(layers)
}
