//! The button that the bar suggests, such as "Save as a card" for a message or "Larger board" for a crowd.

use super::Watching;
use crate::Error;
use crate::app::scene::Button;
use crate::app::{Action, Outside, Page, Room, WatchAction};
use crate::options::OptionId;
use crate::options::values::FITTED_CELLS;
use crate::show::Material;
use crate::world::Walls;

/// With this many snakes waiting, the bar offers to let them all in.
const LONG_QUEUE: usize = 5;
/// The most snakes that are ever on a board when they enter at its corner. Any more have to queue.
const MOST_FROM_THE_CORNER: u32 = 13;
/// A board counts as full when its snakes, at their starting length, would cover this share of it.
const FULL_SHARE: f32 = 0.42;
/// The smallest cell, in pixels, that a larger board may have. In smaller cells snakes have no eyes.
const SMALLEST_CELL: u32 = 8;
/// The bar offers "Fill the screen" once the display's and the board's aspect ratios differ by over this factor.
const MISFIT_RATIO: f32 = 1.3;
/// An enlarged board has at least one gem for this many cells.
const CELLS_A_GEM: u32 = 180;

impl Watching {
    pub fn offer(&self, room: Room) -> Option<Button> {
        let settings = &self.settings;
        let playback = &self.playback;
        let world = playback.animated.world();
        if self.is_terrarium() {
            return Some(Button::new("Families", "E", Action::Open(Page::STORY)));
        }
        let is_slideshow = settings.show.pictures.as_ref().is_some_and(|pictures| pictures.is_slideshow());
        let material = settings.only_act().and_then(|act| act.needs);
        if matches!(material, Some(Material::Text | Material::Picture)) && !is_slideshow {
            // On a web page the script handles this button itself, so the button has no key.
            let hint = if settings.choices.platform.has_files { "E" } else { "" };
            return Some(Button::new("Save as a card", hint, Action::Share));
        }
        if settings.plays_show || !settings.has_bar {
            return None;
        }
        let is_queued = world.waiting().len() >= LONG_QUEUE || playback.population() > MOST_FROM_THE_CORNER;
        let is_full =
            playback.population() as f32 * settings.world.length as f32 > FULL_SHARE * world.area() as f32;
        let may_resize = !matches!(settings.world.walls, Walls::Map(_));
        let area = room.with_bar;
        let board = world.board_size();
        let shapes = area.width as f32 / area.height as f32 / (board.columns as f32 / board.rows as f32);
        let is_misfit =
            shapes.max(1.0 / shapes) > MISFIT_RATIO && settings.layer.words(OptionId::Size).is_none();
        let (label, action) = if world.strip().is_some() && is_queued {
            ("Let them all in", WatchAction::Set(OptionId::Spawn, "anywhere"))
        } else if world.strip().is_none() && is_full && may_resize && self.larger_board(room).is_some() {
            ("Larger board", WatchAction::Enlarge)
        } else if is_misfit && may_resize {
            ("Fill the screen", WatchAction::Set(OptionId::Size, "fit"))
        } else {
            return None;
        };
        Some(Button::new(label, "E", action).chosen(action != WatchAction::Set(OptionId::Size, "fit")))
    }

    /// The shorter side, in cells, of the board enlarged 1.5 times. `None` if its cells would be too small.
    fn larger_board(&self, room: Room) -> Option<u32> {
        let present = self.playback.animated.world().board_size();
        let cells = (present.shorter_side() * 3 / 2).max(FITTED_CELLS);
        let board = room.fitted(&self.settings, cells);
        let smallest = if room.coarse { 1 } else { SMALLEST_CELL };
        let fits =
            board.columns * smallest <= room.with_bar.width && board.rows * smallest <= room.with_bar.height;
        (fits && board.area() > present.area()).then_some(cells)
    }

    /// Makes the board's sides 1.5 times as long, and adds gems to match unless it had none. The new size is a `fit:N`,
    /// so that the board still fills a phone's screen after the phone is rotated.
    pub(super) fn enlarge(&mut self, outside: &Outside) -> Result<(), Error> {
        let Some(cells) = self.larger_board(outside.room) else { return Ok(()) };
        self.choose(OptionId::Size, &format!("fit:{cells}"), outside)?;
        let board = outside.room.board(&self.settings);
        let gems = self.settings.world.gem_count();
        if gems > 0 {
            self.choose(OptionId::Gems, &gems.max(board.area() / CELLS_A_GEM).to_string(), outside)?;
        }
        Ok(())
    }
}
