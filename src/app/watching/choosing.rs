//! Applies changed settings to the world that is being watched.

use super::{Watching, Words};
use crate::app::Outside;
use crate::options::{OptionId, Restart, Settings};
use crate::world::{BrainMaker, Walls};
use crate::{Builder, Error};

impl Watching {
    /// Sets an option to the value in `words`, and applies it at once. Empty `words` unset the option.
    pub fn choose(&mut self, option: OptionId, words: &str, outside: &Outside) -> Result<Words, Error> {
        self.apply_settings(self.settings.with_choice(option, words)?, option.row().about.restarts, outside)
    }

    /// Switches to new settings, and restarts only what `restart` names. Returns their first new notice, if any.
    pub fn apply_settings(
        &mut self,
        settings: Settings,
        restart: Restart,
        outside: &Outside,
    ) -> Result<Words, Error> {
        let old = std::mem::replace(&mut self.settings, settings);
        let was_paused = self.paused;
        let present = self.playback.act;
        self.playlist.change(self.settings.show.clone());
        if let Err(error) = self.restart(restart, outside) {
            self.playlist.change(old.show.clone());
            self.settings = old;
            return Err(error);
        }
        self.playback.apply_speed(&self.settings.show);
        self.themes.change(&self.settings.themes);
        match restart {
            Restart::Countdown => self.restart_timer(outside.time),
            Restart::Nothing | Restart::Board => self.paused = was_paused && self.playback.act == present,
            Restart::Writing | Restart::Show if was_paused && self.playback.act == present => {
                self.pause_when_written(outside.time)
            }
            Restart::Writing | Restart::Show | Restart::World => {}
        }
        let known = old.notices();
        Ok(self.settings.notices().into_iter().find(|line| !known.contains(line)))
    }

    fn restart(&mut self, restart: Restart, outside: &Outside) -> Result<(), Error> {
        let room = outside.room;
        let present = self.playback.act;
        if !self.settings.plays_show {
            return match restart {
                _ if present.is_some() => self.play_plain(room),
                Restart::World => self.restart_plain(room),
                // A map's walls fit no other size of board.
                Restart::Board if matches!(self.plain.walls, Walls::Map(_)) => self.restart_plain(room),
                Restart::Board => {
                    self.adjust_plain().and_then(|()| self.resize_plain(room.board(&self.settings)))
                }
                _ => self.adjust_plain(),
            };
        }
        match (restart, present) {
            (Restart::Writing, Some(act)) if act.writes => self.play_act(act, room),
            (Restart::Writing | Restart::Nothing, Some(_)) => Ok(()),
            _ => {
                let act = self.playlist.next_unlike(present, &outside.other_acts);
                self.play_act(act, room)
            }
        }
    }

    /// Applies the settings that need no restart of the plain simulation: brains, snakes, gems and spawn.
    fn adjust_plain(&mut self) -> Result<(), Error> {
        let wanted = &self.settings.world;
        let names = |makers: &[BrainMaker]| makers.iter().map(|maker| maker.name).collect::<Vec<_>>();
        if names(&wanted.brain_makers) != names(&self.plain.brain_makers) {
            self.playback.animated.edit(|world| world.set_brain_makers(&wanted.brain_makers))?;
            self.plain.brain_makers.clone_from(&wanted.brain_makers);
        }
        self.playback.set_population(wanted.snakes);
        self.playback.animated.edit(|world| {
            world.set_spawn(wanted.spawn);
            world.refill_to(wanted.gem_count());
        });
        self.plain =
            Builder { snakes: wanted.snakes, spawn: wanted.spawn, gems: wanted.gems, ..self.plain.clone() };
        Ok(())
    }
}
