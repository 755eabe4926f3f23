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

/// Reads `snakes=1,4,10..12,20..100..10`. An error says what to give instead.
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
        match range(item)? {
            Some(numbers) => {
                values.extend(numbers.take(MOST_COMBINATIONS + 1).map(|number| number.to_string()))
            }
            // A comma separates the values, so brains that share a world are joined by a plus.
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

/// The numbers of `FIRST..LAST` or `FIRST..LAST..STEP`. `None` for any other text, such as a map's path.
fn range(item: &str) -> Result<Option<impl Iterator<Item = u64>>, String> {
    let numbers: Option<Vec<u64>> = item.split("..").map(|number| number.trim().parse().ok()).collect();
    let (first, last, step) = match numbers.as_deref() {
        Some(&[first, last]) => (first, last, 1),
        Some(&[first, last, step]) => (first, last, step),
        _ => return Ok(None),
    };
    if first > last {
        return Err(format!("give {last}..{first} for {first}..{last}"));
    }
    // A step that is too large is refused: `10..10..100`, meant as FIRST..STEP..LAST, would give only 10.
    if step == 0 || step > (last - first).max(1) {
        return Err(format!("give FIRST..LAST..STEP for {item}, such as 10..100..10"));
    }
    Ok(Some((first..=last).step_by(step.try_into().unwrap_or(usize::MAX))))
}

/// One value of each varied option.
#[derive(Clone)]
pub struct Combination {
    pub values: Vec<String>,
    /// The other flags, and these values.
    pub flags: Layer,
}

/// Every combination, in which the last option changes fastest. With nothing varied there is one.
pub fn combinations(flags: &Layer, varied: &[Varied]) -> Result<Vec<Combination>, Error> {
    let count = varied.iter().fold(1_usize, |count, each| count.saturating_mul(each.values.len()));
    if count > MOST_COMBINATIONS {
        let cause = format!("--vary gives {count} combinations");
        return Err(Error::usage(cause, format!("give at most {MOST_COMBINATIONS}")));
    }
    let mut all = vec![Combination { values: Vec::new(), flags: flags.clone() }];
    for (place, Varied { option, values }) in varied.iter().enumerate() {
        if flags.words(*option).is_some() || varied[..place].iter().any(|earlier| earlier.option == *option) {
            let name = option.name();
            let fix = format!("put all its values in one --vary {name}=...");
            return Err(Error::usage(format!("`{name}` is given twice"), fix));
        }
        let with_value = |earlier: &Combination, value: &String| {
            let mut combination = earlier.clone();
            combination.values.push(value.clone());
            combination.flags.put(*option, value, Source::Given);
            combination
        };
        let extended =
            all.iter().flat_map(|earlier| values.iter().map(move |value| with_value(earlier, value)));
        all = extended.collect();
    }
    Ok(all)
}
