//! The terrarium in figures, for `sim` and for the story page.

use serde::Serialize;

use super::Terrarium;
use super::garden::Food;
use super::genes::Genes;
use super::stored::Life;
use super::stored::chronicle::Chronicle;

/// Counts of the births and deaths since the act opened.
#[derive(Default)]
pub struct Tally {
    /// The terrarium's age at the opening, in ticks.
    pub opened_at: u64,
    pub founders: u64,
    pub births: u64,
    /// The deaths, in the order of the causes in `Death`.
    pub deaths: [u64; 3],
    /// The ages of all that have died, added up.
    pub ticks_lived: u64,
}

/// The terrarium's statistics. The field names are those of `sim --json`.
#[derive(Clone, Debug, Serialize)]
pub struct Figures {
    pub generations: u32,
    pub founders: u64,
    pub births: u64,
    pub deaths: Deaths,
    /// The mean age at which snakes have died, in ticks. `None` until one has died.
    pub mean_age_at_death: Option<f64>,
    pub kinds: [Kind; 3],
}

#[derive(Clone, Debug, Serialize)]
pub struct Deaths {
    pub starved: u64,
    pub old: u64,
    pub stuck: u64,
}

#[derive(Clone, Debug, Serialize)]
pub struct Kind {
    pub food: Food,
    pub snakes: usize,
    /// The mean of each gene.
    pub genes: Genes,
}

impl Terrarium {
    /// All the snakes that have hatched, whether they are on the board or only stored.
    pub fn living(&self) -> impl Iterator<Item = &Life> {
        self.creatures.iter().map(|creature| &creature.life).chain(&self.wild.snakes)
    }

    /// A copy of the terrarium's history, with its records updated from the snakes that are alive now.
    pub fn chronicle(&self) -> Chronicle {
        let mut chronicle = self.wild.chronicle.clone();
        chronicle.note_records(&self.living().collect::<Vec<_>>());
        chronicle
    }

    pub(super) fn kind(&self, food: Food) -> Kind {
        let genes: Vec<_> = self.living().filter(|life| life.food == food).map(|life| life.genes).collect();
        Kind { food, snakes: genes.len(), genes: Genes::mean(&genes) }
    }

    pub fn figures(&self) -> Figures {
        let [starved, old, stuck] = self.tally.deaths;
        let deaths = starved + old + stuck;
        Figures {
            generations: self.chronicle().generations,
            founders: self.tally.founders,
            births: self.tally.births,
            deaths: Deaths { starved, old, stuck },
            mean_age_at_death: (deaths > 0).then(|| self.tally.ticks_lived as f64 / deaths as f64),
            kinds: Food::ALL.map(|food| self.kind(food)),
        }
    }

    /// For each kind that has changed plainly since the terrarium began, a sentence about its greatest change.
    pub fn what_has_evolved(&self) -> Vec<String> {
        let sentence = |(food, first): (Food, &Genes)| {
            let Kind { snakes, genes: now, .. } = self.kind(food);
            let first = first.within_limits();
            let ratio = |then: f32, now: f32| (now / then).max(then / now);
            let verb = if now.size > first.size { "grown" } else { "shrunk" };
            let size = format!("have {verb} from {:.0} cells to {:.0}", first.size, now.size);
            let sight = format!("see {} cells far, and saw {} at first", now.reach(), first.reach());
            let gait =
                if now.run > first.run { "go straighter than at first" } else { "wind more than at first" };
            // Each change is scaled so that 1 just shows: a sixth in size, two cells of sight, or twice the run.
            let changes = [
                ((ratio(first.size, now.size) - 1.0) * 6.0, size),
                (now.reach().abs_diff(first.reach()) as f32 / 2.0, sight),
                (ratio(first.run, now.run).sqrt() / 2f32.sqrt(), gait.into()),
            ];
            let (change, words) = changes.into_iter().max_by(|one, other| one.0.total_cmp(&other.0))?;
            (snakes > 0 && change >= 1.0).then(|| format!("{} {words}.", food.eaters()))
        };
        Food::ALL.into_iter().zip(&self.wild.first_genes).filter_map(sentence).collect()
    }
}
