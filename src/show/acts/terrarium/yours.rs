//! The user's own snakes in the running terrarium. The saved file decides which snakes are the user's.

use super::Terrarium;
use super::garden::Food;
use super::names;
use super::place::Place;
use super::stored::Life;

/// When a snake is set free, its age is cut to at most this many ticks, or it could die of old age at once.
const OLDEST_WHEN_FREED: u64 = 750;
/// The ticks in which an egg that the user has asked for hatches.
const QUICK_HATCHING: i32 = 12;
/// On the usual board, the user can ask for eggs until there are this many snakes and eggs.
const MOST_ASKED_FOR: u32 = 52;

impl Terrarium {
    pub fn yours(&self) -> impl Iterator<Item = &Life> {
        self.creatures.iter().filter(|creature| creature.is_yours).map(|creature| &creature.life)
    }

    pub fn is_your_family(&self, family: u64) -> bool {
        self.yours().any(|life| life.id == family)
    }

    /// Makes exactly these snakes the user's, with these names. Any other turns wild, aged `OLDEST_WHEN_FREED` at most.
    pub fn set_your_snakes(&mut self, yours: &[Life]) {
        for creature in self.creatures.iter_mut().filter(|creature| creature.is_yours) {
            if yours.iter().all(|life| life.id != creature.life.id) {
                creature.is_yours = false;
                creature.life.age = creature.life.age.min(OLDEST_WHEN_FREED);
            }
        }
        self.garden.your_eaters = [0; 3];
        for life in yours.iter().map(|life| Life { family: life.id, ..life.clone() }.within_limits()) {
            self.garden.your_eaters[life.food as usize] += 1;
            self.wild.chronicle.name_family(&life, &life.name, self.wild.ticks);
            self.wild.snakes.retain(|sleeper| sleeper.id != life.id);
            self.eggs.retain(|egg| egg.life.id != life.id);
            let Some(creature) = self.creatures.iter_mut().find(|creature| creature.life.id == life.id)
            else {
                self.admit(life, true);
                continue;
            };
            creature.is_yours = true;
            creature.dying_of = None;
            creature.life.catch_up_with(&Life { length: creature.life.length, ..life.clone() });
            creature.life.family = life.id;
            creature.life.name = life.name;
        }
    }

    /// A new snake for the user, near the middle of the board. It is of the kind that they have fewest of, with the
    /// genes that this kind has evolved.
    pub fn draw_your_snake(&mut self) -> Life {
        let kinds = [Food::Berries, Food::Melons, Food::Seeds];
        let scarcest = kinds.into_iter().min_by_key(|&food| self.garden.your_eaters[food as usize]);
        let stranger = self.stranger(scarcest.unwrap_or(Food::Berries));
        let families = &self.wild.chronicle.families;
        let drawn = (0..20).map(|_| names::of_your_snake(&mut self.dice));
        let name =
            drawn.min_by_key(|name| families.iter().any(|family| family.name == *name)).unwrap_or_default();
        let place = Place::new(self.dice.within(0.35, 0.65), self.dice.within(0.35, 0.65));
        Life { name, place: Some(place), ..stranger }
    }

    /// Has the user's snake with the smallest family lay an egg that hatches soon. Returns that snake's name, or `None`
    /// if the board is full.
    pub fn lay_your_egg(&mut self) -> Option<String> {
        if self.awake_or_unborn().count() >= self.scaled(MOST_ASKED_FOR).max(3 * self.yours().count()) {
            return None;
        }
        let id = self.yours().map(|life| life.id).min_by_key(|&id| self.members(id))?;
        let parent = self.creatures.iter_mut().find(|creature| creature.life.id == id)?;
        parent.life.children = parent.life.children.saturating_add(1);
        let near = parent.head;
        let parent = parent.life.clone();
        let child = self.child_of(&parent);
        self.lay(child, near, QUICK_HATCHING);
        Some(parent.name)
    }
}
