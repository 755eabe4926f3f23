//! What a watcher can do in the terrarium, and what the rest of the app asks about it.

mod guests;
mod keeper;
mod pages;
#[cfg(test)]
mod tests;
mod words;

use std::time::Duration;

pub use guests::Guests;
pub use keeper::Keeper;

use super::{Watching, Words};
use crate::app::Page;
use crate::game::check_name;
use crate::show::terrarium::stored::chronicle::numbers;
use crate::show::terrarium::stored::{Edit, Life, MOST_OF_YOURS, Saved};
use crate::show::terrarium::{Creature, Terrarium};
use crate::{Error, Point, Snake};

/// A click picks the nearest snake within this many cells. On a phone that is about a thumb's width.
const REACH: u32 = 4;
/// The ticks (five seconds) for which the user's snakes are ringed after the terrarium opens.
const FINDING: u64 = 25;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TerrariumPage {
    Story,
    /// The details of the snake in [`Picked`].
    Card,
    Family,
    Renaming,
    Freeing,
    StartingOver,
}

impl TerrariumPage {
    /// Whether the page asks the user to confirm a loss. If so, the focus starts on Back, so that Enter declines.
    pub fn is_a_question(self) -> bool {
        matches!(self, Self::Freeing | Self::StartingOver)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TerrariumAction {
    /// Picks a snake by its id in the stored terrarium, not its id in the world.
    PickSnake(u64),
    PickFamily(u64),
    /// Picks the snake this many places after the picked one, or before it if the number is negative.
    StepSnake(i32),
    StepFamily(i32),
    Feed,
    Keep,
    Rename,
    SetFree,
    StartOver,
}

/// Where the menu goes after a [`TerrariumAction`].
pub enum Onward {
    Stay,
    Open(TerrariumPage),
    Back,
    Close,
}

/// The snake and the family that the user last selected in the terrarium.
#[derive(Default)]
pub struct Picked {
    /// The picked snake's latest known state. It is kept after the snake dies.
    snake: Option<Life>,
    family: u64,
    /// The cell of the picked snake's head at the time of picking. The menu's panel avoids covering it.
    cell: Option<Point>,
}

impl Watching {
    pub fn is_terrarium(&self) -> bool {
        self.keeper.showing().is_some()
    }

    /// Called once another world has taken over the screen.
    pub(super) fn note_new_world(&mut self) {
        self.keeper.switch_showing();
        let has_input = self.settings.has_bar;
        let greeting = self.keeper.showing().map(|showing| match self.keeper.why_not_kept() {
            Some(why) => has_input.then(|| why.into()),
            None => words::greeting(&showing, has_input),
        });
        self.news = greeting.flatten().filter(|_| self.settings.is_watched());
        if self.is_terrarium() {
            self.playback.dress_all();
        }
    }

    /// Keeps the terrarium saved, and the picked snake and the guests up to date. It is called in a pause too.
    pub fn tend_terrarium(&mut self, time: Duration) -> Result<(), Error> {
        self.keeper.pass(time);
        if let Some(act) = self.playback.act.filter(|_| self.keeper.is_outdated()) {
            self.play_act(act, self.room)?;
        }
        self.picked.snake = self.picked.snake.take().map(|life| self.latest(life));
        if self.is_terrarium() || self.playback.seat_guests(self.keeper.yours()) {
            self.playback.dress_all();
        }
        Ok(())
    }

    fn latest(&self, life: Life) -> Life {
        let shown =
            self.keeper.showing().and_then(|showing| showing.living().find(|new| new.id == life.id).cloned());
        shown.or_else(|| self.keeper.yours().iter().find(|new| new.id == life.id).cloned()).unwrap_or(life)
    }

    /// The snakes to put a ring round, by their ids in the world, while this page is open.
    pub fn marked(&self, page: Option<Page>) -> Vec<u32> {
        let Some(showing) = self.keeper.showing() else {
            return Vec::from_iter(self.playback.newest_guest().map(|(id, _)| id));
        };
        let is_marked = |creature: &&Creature| match page {
            Some(Page::STORY) => creature.is_yours,
            Some(Page::Terrarium(TerrariumPage::Family)) => creature.life.family == self.picked.family,
            Some(Page::CARD) => self.picked.snake.as_ref().is_some_and(|life| life.id == creature.life.id),
            _ => creature.is_yours && showing.ticks() < showing.opened_at() + FINDING,
        };
        showing.creatures().iter().filter(is_marked).filter_map(|creature| creature.body).collect()
    }

    /// Picks the snake that is nearest to this cell. Returns false if none is near.
    pub fn pick_near(&mut self, cell: Point) -> bool {
        let distance = |snake: &Snake<'_>| snake.cells_from_tail().map(|own| own.distance(cell)).min();
        let nearest = self.playback.animated.world().snakes().min_by_key(distance);
        let body = nearest.filter(|snake| distance(snake) <= Some(REACH)).map(|snake| snake.id());
        let id = self.keeper.showing().and_then(|showing| Some(showing.with_body(body?)?.life.id));
        id.inspect(|&id| self.pick_snake(id)).is_some()
    }

    fn pick_snake(&mut self, id: u64) {
        let Some(showing) = self.keeper.showing() else { return };
        if let Some(creature) = showing.with_id(id) {
            let life = creature.life.clone();
            self.picked = Picked { family: life.family, snake: Some(life), cell: Some(creature.head) };
        }
    }

    fn pick_family(&mut self, id: u64) {
        let Some(showing) = self.keeper.showing() else { return };
        self.picked.family = id;
        let member = showing.creatures().iter().find(|creature| creature.life.family == id);
        self.picked.cell = member.map(|creature| creature.head).or(self.picked.cell);
    }

    /// The id that is `by` places on from the `present` one in this list, or else the list's first.
    fn step(&self, present: Option<u64>, by: i32, list: fn(&Terrarium) -> Vec<u64>) -> Option<u64> {
        let ids = list(&*self.keeper.showing()?);
        let place = ids.iter().position(|&id| Some(id) == present).map_or(0, |place| place as i32 + by);
        ids.get(place.rem_euclid(ids.len().max(1) as i32) as usize).copied()
    }

    /// The label of the bar's button that adds a snake, as Space does.
    pub(super) fn label_for_adding(&self) -> &'static str {
        match self.is_terrarium() {
            false => "+ Add snake",
            true if self.keeper.yours().len() < MOST_OF_YOURS => "+ Start a family",
            true => "+ Hatch an egg",
        }
    }

    /// The help text for `key` in the terrarium. `None` outside the terrarium, or if the usual text applies.
    pub(super) fn meaning_here(&self, key: &str) -> Option<&'static str> {
        let meanings = [
            ("Space or +", "Start a family, with a snake of your own"),
            ("-", "Nothing, in the terrarium"),
            ("E", "The families, and each snake's card"),
            ("R", "Open the terrarium again"),
            ("Click", "Pin the nearest snake's card"),
        ];
        meanings.into_iter().find(|meaning| meaning.0 == key && self.is_terrarium()).map(|meaning| meaning.1)
    }

    /// Handles Space: gives the user a new snake or, if they own the most allowed, has one of theirs lay an egg.
    pub(super) fn found_snake(&mut self) -> Words {
        if self.keeper.yours().len() >= MOST_OF_YOURS {
            let parent = self.keeper.change_showing(Terrarium::lay_your_egg)?;
            let laid = parent.map(|parent| format!("An egg of {}'s is hatching", words::name(&parent)));
            return laid.or(Some("There is no room for another egg yet".into()));
        }
        let life = self.keeper.change_showing(Terrarium::draw_your_snake)?;
        let line = format!("{} is yours for good: look for the star. Pick it to name or feed it", life.name);
        let id = life.id;
        self.keeper.edit(Edit::Keep(life));
        let lay_out = |world: &mut _| self.keeper.change_showing(|showing| showing.lay_out(world));
        self.playback.animated.edit(lay_out);
        self.playback.dress_all();
        let body = self.keeper.showing()?.with_id(id)?.body;
        if let Some(body) = body {
            self.playback.animated.welcome(body);
        }
        Some(line)
    }

    /// Carries out the action, and returns where the menu goes next and a toast. `field` is the page's typed text.
    pub fn obey_terrarium(&mut self, action: TerrariumAction, field: &str) -> Result<(Onward, Words), Error> {
        let picked = self.picked.snake.clone().map(|life| self.latest(life));
        let name = picked.as_ref().map_or(String::new(), |life| words::name(&life.name));
        let reply = match (action, picked) {
            (TerrariumAction::PickSnake(id), _) => {
                self.pick_snake(id);
                (Onward::Open(TerrariumPage::Card), None)
            }
            (TerrariumAction::PickFamily(id), _) => {
                self.pick_family(id);
                (Onward::Open(TerrariumPage::Family), None)
            }
            (TerrariumAction::StepSnake(by), picked) => {
                let Some(id) = self.step(picked.map(|life| life.id), by, snakes_in_order) else {
                    return Ok((Onward::Stay, None));
                };
                return self.obey_terrarium(TerrariumAction::PickSnake(id), field);
            }
            (TerrariumAction::StepFamily(by), _) => {
                let families =
                    |showing: &Terrarium| numbers(showing.living()).into_iter().map(|(id, _)| id).collect();
                let Some(id) = self.step(Some(self.picked.family), by, families) else {
                    return Ok((Onward::Stay, None));
                };
                return self.obey_terrarium(TerrariumAction::PickFamily(id), field);
            }
            (TerrariumAction::StartOver, _) => (Onward::Close, Some(self.replace_wild(&Saved::default())?)),
            (_, None) => (Onward::Stay, None),
            (TerrariumAction::Feed, Some(life)) => {
                if let Some(cell) =
                    self.keeper.change_showing(|showing| showing.call_to_a_treat(life.id)).flatten()
                {
                    self.playback.lay_treat(cell);
                }
                (Onward::Stay, Some(format!("A treat for {name}. A few each day make a snake grow")))
            }
            (TerrariumAction::Keep, _) if self.keeper.yours().len() >= MOST_OF_YOURS => {
                return Err(Error::usage(format!("You have {MOST_OF_YOURS} snakes"), "set one free first"));
            }
            (TerrariumAction::Keep, Some(life)) => {
                self.keeper.edit(Edit::Keep(life));
                (Onward::Stay, Some(format!("{name} is yours for good")))
            }
            (TerrariumAction::Rename, Some(life)) => {
                self.rename(life.id, field.trim())?;
                (Onward::Back, None)
            }
            (TerrariumAction::SetFree, Some(life)) => {
                self.keeper.edit(Edit::SetFree(life.id));
                (Onward::Back, Some(format!("{name} is wild now")))
            }
        };
        self.tend_terrarium(Duration::ZERO)?;
        Ok(reply)
    }

    fn rename(&mut self, id: u64, name: &str) -> Result<(), Error> {
        check_name(name).map_err(|fix| Error::usage("That name cannot be used", fix))?;
        let is_in_use = |showing: &Terrarium| showing.living().any(|life| life.id != id && life.name == name);
        if self.keeper.showing().is_some_and(|showing| is_in_use(&showing)) {
            return Err(Error::usage("Another snake has that name", "choose another"));
        }
        self.keeper.edit(Edit::Rename(id, name.into()));
        Ok(())
    }

    /// Replaces the wild snakes with those of `other`. Returns a message that says where the old ones are backed up.
    fn replace_wild(&mut self, other: &Saved) -> Result<String, Error> {
        let aside = self.keeper.replace_wild(other)?;
        self.tend_terrarium(Duration::ZERO)?;
        Ok(aside.map_or("A new terrarium".into(), |aside| format!("The old terrarium is kept as {aside}")))
    }

    #[cfg(any(test, feature = "web"))]
    pub fn open_terrarium_file(&mut self, text: &str) -> Result<String, Error> {
        use crate::app::store::Document;
        let refusal = || Error::usage("That is no terrarium, or it is damaged", "choose a terrarium.json");
        let (other, _) =
            Saved::from_text(text.trim_start_matches('\u{feff}'), "That file")?.ok_or_else(refusal)?;
        let words = self.replace_wild(&other)?;
        Ok(format!(
            "Opened, with {} of yours. {words}",
            words::count(other.yours.len() as u64, "snake", "snakes")
        ))
    }

    /// The name of the picked snake, for the field in which it is changed.
    pub fn picked_name(&self) -> Option<&str> {
        self.picked.snake.as_ref().map(|life| &*life.name)
    }
}

/// The snakes' ids in the order of Previous and Next: the user's snakes first, then the others by family.
fn snakes_in_order(showing: &Terrarium) -> Vec<u64> {
    let mut creatures: Vec<_> = showing.creatures().iter().collect();
    creatures.sort_by_key(|creature| (!creature.is_yours, creature.life.family, creature.life.id));
    creatures.into_iter().map(|creature| creature.life.id).collect()
}
