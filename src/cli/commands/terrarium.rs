//! The terrarium's figures, as `sim`'s summary, its table and its CSV have them.

use super::measures::{Measure, Method};
use super::report::Report;

/// A gene's mean value among the snakes of one kind. `None` if the run has no snake of that kind.
fn gene<const KIND: usize, const GENE: usize>(run: &Report) -> Option<f64> {
    let kind = &run.terrarium.as_ref()?.kinds[KIND];
    (kind.snakes > 0).then(|| kind.genes.values()[GENE].into())
}

fn snakes<const KIND: usize>(run: &Report) -> Option<f64> {
    Some(run.terrarium.as_ref()?.kinds[KIND].snakes as f64)
}

/// The terrarium's figures. Each label, with `_` in place of its spaces, is also the name of a CSV column.
pub const MEASURES: [Measure; 25] = [
    ("births", 0, Method::Mean(|run| Some(run.terrarium.as_ref()?.births as f64))),
    ("generations", 0, Method::Mean(|run| Some(run.terrarium.as_ref()?.generations.into()))),
    ("founders", 0, Method::Mean(|run| Some(run.terrarium.as_ref()?.founders as f64))),
    ("died starved", 0, Method::Mean(|run| Some(run.terrarium.as_ref()?.deaths.starved as f64))),
    ("died old", 0, Method::Mean(|run| Some(run.terrarium.as_ref()?.deaths.old as f64))),
    ("died stuck", 0, Method::Mean(|run| Some(run.terrarium.as_ref()?.deaths.stuck as f64))),
    ("mean age at death", 0, Method::Mean(|run| run.terrarium.as_ref()?.mean_age_at_death)),
    ("seeds snakes", 0, Method::Mean(snakes::<0>)),
    ("seeds run", 2, Method::Mean(gene::<0, 0>)),
    ("seeds side", 2, Method::Mean(gene::<0, 1>)),
    ("seeds sight", 2, Method::Mean(gene::<0, 2>)),
    ("seeds care", 2, Method::Mean(gene::<0, 3>)),
    ("seeds size", 2, Method::Mean(gene::<0, 4>)),
    ("berries snakes", 0, Method::Mean(snakes::<1>)),
    ("berries run", 2, Method::Mean(gene::<1, 0>)),
    ("berries side", 2, Method::Mean(gene::<1, 1>)),
    ("berries sight", 2, Method::Mean(gene::<1, 2>)),
    ("berries care", 2, Method::Mean(gene::<1, 3>)),
    ("berries size", 2, Method::Mean(gene::<1, 4>)),
    ("melons snakes", 0, Method::Mean(snakes::<2>)),
    ("melons run", 2, Method::Mean(gene::<2, 0>)),
    ("melons side", 2, Method::Mean(gene::<2, 1>)),
    ("melons sight", 2, Method::Mean(gene::<2, 2>)),
    ("melons care", 2, Method::Mean(gene::<2, 3>)),
    ("melons size", 2, Method::Mean(gene::<2, 4>)),
];

/// The measures that the `--vary` table has room for: births, generations, and each kind's run and size genes.
pub fn columns() -> impl Iterator<Item = Measure> {
    let is_shown =
        |label: &str| ["births", "generations", "run", "size"].iter().any(|end| label.ends_with(end));
    MEASURES.into_iter().filter(move |measure| is_shown(measure.0))
}

/// The names and the cells of the CSV's columns. They are empty where the terrarium has not played.
pub fn cells(run: &Report) -> impl Iterator<Item = (String, String)> {
    MEASURES.into_iter().map(|(label, _, method)| {
        let value = if let Method::Mean(value_in) = method { value_in(run) } else { None };
        let rounded = value.map(|value| ((value * 100.0).round() / 100.0).to_string());
        (label.replace(' ', "_"), rounded.unwrap_or_default())
    })
}
