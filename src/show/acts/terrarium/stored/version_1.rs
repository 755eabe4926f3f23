//! Reads format version 1, which release 0.4.0 wrote. Its ticks were half as long, its snakes had no names or places,
//! and its families had a look from the theme in place of a skin.

use serde::Deserialize;

use super::chronicle::{Census, Chronicle, Family, Record, numbers};
use super::{Life, MOST_OF_YOURS, Saved, Wild};
use crate::chance::scatter;
use crate::look::SkinGenes;
use crate::show::Morph;
use crate::show::terrarium::garden::Food;
use crate::show::terrarium::genes::Genes;

#[derive(Deserialize)]
struct OldFile {
    epoch: u32,
    ticks: u64,
    families: Vec<OldFamily>,
    herds: Vec<OldHerd>,
    history: Vec<Census>,
    records: OldRecords,
    news: Option<String>,
}

#[derive(Deserialize)]
struct OldFamily {
    id: u64,
    name: String,
    look: u32,
    is_yours: bool,
}

#[derive(Deserialize)]
struct OldHerd {
    snakes: Vec<OldSnake>,
}

#[derive(Deserialize)]
struct OldSnake {
    family: u64,
    food: Food,
    generation: u32,
    genes: Genes,
    morph: Morph,
}

#[derive(Deserialize)]
struct OldRecords {
    generations: u32,
    longest: OldRecord,
    largest_family: OldRecord,
    births: u64,
    rare_births: u64,
}

#[derive(Deserialize)]
struct OldRecord {
    value: u32,
    family: String,
}

/// An id below 2^53 that is the same whichever copy of the program reads the file.
fn made_up_id(family: u64, place: usize) -> u64 {
    scatter(family, place as u64) >> 11
}

/// The id of the family with this name. An old record may name a family that was dropped, which is then added again.
fn id_of(name: &str, families: &mut Vec<Family>) -> u64 {
    if let Some(family) = families.iter().rfind(|family| family.name == name) {
        return family.id;
    }
    let id = made_up_id(0, families.len());
    families.push(Family { id, name: name.into(), line: Vec::new() });
    id
}

impl OldFile {
    fn chronicle(&self) -> Chronicle {
        let family = |old: &OldFamily| Family {
            id: old.id,
            name: old.name.clone(),
            line: vec![(self.ticks / 2, SkinGenes::from_version_1(old.look))],
        };
        let mut families = self.families.iter().map(family).collect();
        let mut record =
            |old: &OldRecord| Record { value: old.value, family: id_of(&old.family, &mut families) };
        let longest = record(&self.records.longest);
        let largest_family = record(&self.records.largest_family);
        let news =
            self.news.as_ref().and_then(|news| news.strip_prefix("The ")?.rsplit_once(" family has had "));
        let last_rarity = news.and_then(|(name, words)| {
            let morph = Morph::RARE.into_iter().find(|morph| morph.in_words() == words)?;
            Some((id_of(name, &mut families), morph))
        });
        let history =
            self.history.iter().map(|census| Census { tick: census.tick / 2, ..census.clone() }).collect();
        let OldRecords { generations, births, rare_births, .. } = self.records;
        Chronicle {
            families,
            history,
            generations,
            births,
            rare_births,
            longest,
            largest_family,
            last_rarity,
        }
    }
}

impl Saved {
    /// Reads the text of a file in format version 1. `None` if the text is damaged.
    pub fn from_version_1(text: &str) -> Option<Self> {
        let old: OldFile = serde_json::from_str(text).ok()?;
        let family = |id: u64| old.families.iter().find(|family| family.id == id);
        let mut wild = Wild {
            epoch: old.epoch,
            ticks: old.ticks / 2,
            seed: old.families.first().map_or(0, |family| family.id as u32),
            first_genes: vec![Genes::FOUNDER; Food::ALL.len()],
            chronicle: old.chronicle(),
            ..Wild::default()
        };
        for (place, snake) in old.herds.iter().flat_map(|herd| &herd.snakes).enumerate() {
            let skin = SkinGenes::from_version_1(family(snake.family).map_or(0, |family| family.look));
            let founder =
                Life::founder(made_up_id(snake.family, place), snake.food, snake.genes.within_limits(), skin);
            let OldSnake { family, generation, morph, .. } = *snake;
            // Snakes of one age would all die together.
            let age = founder.id % 900;
            let name = wild.name_a_snake();
            wild.snakes.push(Life { name, family, generation, morph, age, ..founder });
        }
        let living = numbers(wild.snakes.iter()).into_iter().filter_map(|(id, _)| family(id));
        let mut saved = Self { yours: Vec::new(), wild };
        for family in living.filter(|family| family.is_yours).take(MOST_OF_YOURS) {
            let first = saved.wild.snakes.iter().position(|snake| snake.family == family.id)?;
            let snake = saved.wild.snakes.remove(first);
            saved.apply(&super::Edit::Keep(Life { id: family.id, name: family.name.clone(), ..snake }));
        }
        Some(saved)
    }
}
