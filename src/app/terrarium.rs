//! Asking about the terrarium: what one snake is, and the menu's page with the story of all.

use std::time::Duration;

use super::scene::{Button, Row};
use super::watching::Watching;
use super::{Action, App, Mode, Page};
use crate::game::{check_name, printable};
use crate::look::Colour;
use crate::look::skin::Skin;
use crate::show::terrarium::{Family, Saved, Terrarium, time_in_words};
use crate::{Error, Point};

/// A snake soon leaves the pointer behind, so it goes on being described for this long.
const FOLLOWING: Duration = Duration::from_secs(5);
/// The chart's columns.
const COLUMNS: usize = 48;
const NAMED_FAMILIES: usize = 3;

impl App {
    /// Returns whether a snake of the terrarium lies in this cell, or within `reach` steps of it.
    pub(super) fn follow_snake_at(&mut self, cell: Point, reach: u32) -> bool {
        let playback = &mut self.watching.playback;
        let Some(terrarium) = playback.director.terrarium_mut().filter(|_| matches!(self.mode, Mode::Watch))
        else {
            return false;
        };
        let distance = |snake: &crate::Snake<'_>| snake.cells_from_tail().map(|own| own.distance(cell)).min();
        let nearest = playback.animated.world().snakes().min_by_key(distance);
        let Some(snake) = nearest.filter(|snake| distance(snake) <= Some(reach)) else { return false };
        terrarium.favourite = terrarium.family_of(snake.id());
        self.followed = Some((snake.id(), self.now + FOLLOWING));
        self.toast = None;
        true
    }

    /// The snake that is being described, and the words.
    pub(super) fn description(&self) -> Option<(u32, String)> {
        let (id, _) = self.followed.filter(|&(_, until)| self.now < until && self.is_only_watching())?;
        Some((id, printable(&self.watching.terrarium()?.describe(id)?)))
    }
}

impl Watching {
    pub(super) fn terrarium(&self) -> Option<&Terrarium> {
        self.playback.director.terrarium()
    }

    pub(super) fn favourite_family(&self) -> Option<&Family> {
        let terrarium = self.terrarium()?;
        terrarium.family(terrarium.favourite?)
    }

    pub(super) fn rename_family(&mut self, name: &str) -> Result<(), Error> {
        check_name(name).map_err(|fix| Error::usage("That name cannot be used", fix))?;
        if let Some(terrarium) = self.playback.director.terrarium_mut() {
            terrarium.rename_favourite(name.trim());
        }
        self.save_terrarium();
        Ok(())
    }

    fn family_colour(&self, family: &Family) -> Colour {
        let themes = &self.themes;
        let theme = themes.get(themes.place(), false);
        // Families that share a colour differ in their skins, which a band cannot show.
        let round = family.look as usize / theme.snakes.len() % 3;
        let colour = Skin::of(family.look, 0, theme, &[]).colour;
        [colour, colour.mix(Colour::BLACK, 0.3), colour.mix(Colour::WHITE, 0.4)][round]
    }

    pub(super) fn story_rows(&self) -> Vec<Row> {
        let Some(terrarium) = self.terrarium() else {
            return vec![Row::Text("The show has gone on to another act.".into())];
        };
        let story = terrarium.story();
        let records = &story.records;
        let age = time_in_words(story.ticks);
        let mut rows = vec![
            Row::Text(format!("{age} old, {} generations, {} births", records.generations, records.births)),
            Row::Chart(self.chart(&story)),
        ];
        let living = terrarium.numbers();
        let living = living.iter().filter_map(|&(id, snakes)| Some((terrarium.family(id)?, snakes)));
        let named = living
            .enumerate()
            .filter(|(place, (family, _))| *place < NAMED_FAMILIES || Some(family.id) == terrarium.favourite);
        let entry = |(_, (family, snakes)): (usize, (&Family, u32))| {
            (self.family_colour(family), format!("{} {snakes}", printable(&family.name)))
        };
        rows.push(Row::Legend(named.map(entry).collect()));
        for (what, record, unit) in
            [("Largest family", &records.largest_family, "snakes"), ("Longest", &records.longest, "cells")]
        {
            if record.value > 0 {
                rows.push(Row::Note(format!(
                    "{what}: {}, {} {unit}",
                    printable(&record.family),
                    record.value
                )));
            }
        }
        rows.extend(story.news.as_deref().map(|news| Row::Note(printable(news))));
        let rename = self.favourite_family().map(|family| format!("Rename {}…", printable(&family.name)));
        let rename = rename.map(|label| Button::new(label, "", Action::Open(Page::Renaming)));
        let start_over = Button::new("Start over…", "", Action::Open(Page::StartingOver));
        rows.push(Row::Buttons(rename.into_iter().chain([start_over]).collect()));
        rows
    }

    /// The older a family, the lower its band.
    fn chart(&self, story: &Saved) -> Vec<Vec<(Colour, u32)>> {
        let column = |place: usize| {
            let census = story.history.get(place * story.history.len().saturating_sub(1) / (COLUMNS - 1))?;
            let count = |family: &Family| {
                census.families.iter().find(|count| count.0 == family.id).map(|count| count.1)
            };
            let bands = story
                .families
                .iter()
                .filter_map(|family| Some((self.family_colour(family), count(family)?.min(1000))));
            Some(bands.collect())
        };
        (0..COLUMNS).map(|place| column(place).unwrap_or_default()).collect()
    }
}
