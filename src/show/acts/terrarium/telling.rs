//! The terrarium in words and figures.

use serde::Serialize;

use super::creature::Death;
use super::food::Food;
use super::genes::Genes;
use super::saved::{Progress, Saved};
use super::{TICK, Terrarium};
use crate::show::Morph;

/// The field names are those of `sim --json`.
#[derive(Clone, Serialize)]
pub struct Figures {
    pub generations: u32,
    pub founders: u64,
    pub births: u64,
    pub deaths: Deaths,
    pub kinds: Vec<Kind>,
}

#[derive(Clone, Serialize)]
pub struct Deaths {
    pub starved: u64,
    pub old: u64,
    pub stuck: u64,
}

#[derive(Clone, Serialize)]
pub struct Kind {
    pub food: Food,
    pub snakes: usize,
    /// The mean of each gene.
    pub genes: Genes,
}

/// A time, in the largest unit of which it has two.
pub fn time_in_words(ticks: u64) -> String {
    let seconds = ticks / (1000 / TICK.as_millis() as u64);
    let units = [(86_400, "days"), (3600, "hours"), (60, "minutes")];
    let (length, unit) =
        units.into_iter().find(|&(length, _)| seconds >= 2 * length).unwrap_or((1, "seconds"));
    if seconds == 1 { "1 second".into() } else { format!("{} {unit}", seconds / length) }
}

impl Terrarium {
    pub fn figures(&self) -> Figures {
        let kind = |food| {
            let heritages = self.creatures.values().map(|creature| creature.heritage);
            let genes: Vec<_> =
                heritages.filter(|heritage| heritage.food == food).map(|heritage| heritage.genes).collect();
            Kind { food, snakes: genes.len(), genes: Genes::mean(&genes) }
        };
        let died = |death: Death| self.happenings.deaths[death as usize];
        Figures {
            generations: self.past.records.generations.max(self.new.records.generations),
            founders: self.happenings.founders,
            births: self.happenings.births,
            deaths: Deaths {
                starved: died(Death::Starved),
                old: died(Death::Old),
                stuck: died(Death::Stuck),
            },
            kinds: Food::ALL.map(kind).into(),
        }
    }

    /// The terrarium's whole story, up to this tick.
    pub fn story(&self) -> Saved {
        let mut story = self.past.clone();
        story.add(Progress { new: self.new.clone(), replaces: Vec::new(), renamed: Vec::new() });
        story
    }

    /// A line for when the terrarium opens. `None` for one that has only begun.
    pub fn news(&self) -> Option<String> {
        let &(leader, _) = self.numbers().first()?;
        let leading = || Some(format!("The {} family leads", self.family(leader)?.name));
        let news = self.past.news.clone().or_else(leading)?;
        Some(format!(
            "{news}. Generation {}, in the season of {}.",
            self.figures().generations,
            Food::in_season(self.ticks()).name()
        ))
    }

    pub fn family_of(&self, snake: u32) -> Option<u64> {
        Some(self.creatures.get(&snake)?.heritage.family)
    }

    pub fn describe(&self, snake: u32) -> Option<String> {
        let creature = self.creatures.get(&snake)?;
        let heritage = creature.heritage;
        let family = self.family(heritage.family)?;
        let whose = if family.is_yours { " (yours)" } else { "" };
        let morph = if heritage.morph == Morph::Usual {
            String::new()
        } else {
            format!(", {}", heritage.morph.in_words())
        };
        let descent = if heritage.generation == 0 {
            "founder".into()
        } else {
            format!("generation {}", heritage.generation)
        };
        let age = time_in_words(creature.age.into());
        let habits = heritage.genes.in_words();
        Some(format!(
            "{}{whose}{morph}, {descent}, {age} old. Eats {}, {habits}.",
            family.name,
            heritage.food.name()
        ))
    }
}
