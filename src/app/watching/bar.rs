//! The bar below a world that is being watched. Its buttons and counts depend on the act.

use super::{Playback, Watching};
use crate::app::scene::{Bar, BarPlace, Button, Item};
use crate::app::{Action, Room, WatchAction};
use crate::options::Purpose;
use crate::show::Material;

const MOST_DOTS: usize = 32;

fn button(label: &str, hint: &'static str, action: impl Into<Action>) -> Item {
    Item::Button(Button::new(label, hint, action))
}

impl Watching {
    pub fn bar(&self, place: BarPlace, room: Room) -> Bar {
        let playback = &self.playback;
        if place == BarPlace::Floating {
            return Bar { place, left: counts(playback), right: Vec::new() };
        }
        let act = playback.act;
        let is_in_turns = self.settings.acts().len() > 1;
        let offer = self.offer(room);
        let mut left = Vec::new();
        let mut right = Vec::new();
        if act.is_none_or(|act| !act.writes && act.needs.is_none()) {
            left.push(button(self.label_for_adding(), "space", WatchAction::AddSnake));
        }
        if playback.roams() {
            left.extend(counts(playback));
        }
        if let Some(act) = act.filter(|_| is_in_turns) {
            right.push(Item::Count("", act.title.into(), ""));
        }
        if act.is_some_and(|act| act.needs == Some(Material::Timer)) {
            right.push(button(if self.paused { "Resume" } else { "Pause" }, "P", WatchAction::Pause));
            right.extend((!is_in_turns).then(|| button("Start again", "R", WatchAction::StartOver)));
        }
        let longest = || Item::Count("longest", playback.animated.world().stats().longest.to_string(), "");
        right.extend(offer.map(Item::Button).or_else(|| act.is_none().then(longest)));
        right.extend(is_in_turns.then(|| button("Next", "S", WatchAction::NextAct)));
        // Neither a terminal nor a recording can fill the screen.
        if !room.coarse && !matches!(self.settings.choices.purpose, Purpose::Filming { .. }) {
            right.push(button("Full screen", "", Action::FullScreen));
        }
        right.push(button("Menu", "M", Action::ToggleMenu));
        Bar { place, left, right }
    }
}

/// The bar's counts of snakes. The total includes the queue, so that even a narrow bar shows each added snake.
fn counts(playback: &Playback) -> Vec<Item> {
    let world = playback.animated.world();
    let waiting = world.waiting().len();
    let all = playback.population();
    let mut items = vec![Item::Count("", all.to_string(), if all == 1 { "snake" } else { "snakes" })];
    if waiting > 0 {
        items.push(Item::Count("", waiting.to_string(), "waiting"));
        items.push(Item::Dots(world.waiting().take(MOST_DOTS).map(|id| playback.look(id).number).collect()));
    }
    items
}
