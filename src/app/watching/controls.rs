//! What a watcher's actions do to the world, and how the world follows a change of the settings.

use super::Watching;
use crate::app::{Action, Outside};
use crate::options::{Restart, Settings};
use crate::show::Stopwatch;
use crate::world::BrainMaker;
use crate::{Builder, Error};

impl Watching {
    /// Obeys the actions that change no option. Returns a few words about what happened, if it is not plain to see.
    pub fn obey(
        &mut self,
        action: Action,
        settings: &Settings,
        outside: &Outside,
    ) -> Result<Option<String>, Error> {
        match (action, self.playback.act) {
            // A screensaver has no bar to show its queue in.
            (Action::AddSnake, _) => {
                let is_added =
                    !settings.screensaver && self.playback.queue_snake() || self.playback.add_snake(None);
                return Ok((!is_added).then(|| "No room for a snake".into()));
            }
            (Action::PlaceSnake(at), _) => {
                let had_room = self.playback.add_snake(Some(at));
                return Ok((!had_room).then(|| "No room for a snake there".into()));
            }
            (Action::LayTreat(at), _) => self.playback.lay_treat(at),
            (Action::RemoveSnake, _) => self.playback.remove_snake(),
            (Action::Pause, _) => self.paused = !self.paused,
            (Action::Step, _) if self.paused => {
                self.advance(self.playback.animated.timeline.tick(), settings, outside)?;
                self.paused = true;
            }
            (Action::NextAct, present) => {
                let act = self.playlist.next_unlike(present, &outside.other_acts);
                self.go_on_to(act, settings, outside.room)?;
            }
            (Action::StartOver, Some(act)) => {
                self.restart_timer(outside);
                self.play_act(act, settings, outside.room)?;
            }
            _ => {}
        }
        Ok(None)
    }

    /// Shows new settings. All but what they `restart` carries on.
    pub fn follow(&mut self, restart: Restart, settings: &Settings, outside: &Outside) -> Result<(), Error> {
        let was_paused = self.paused;
        let present = self.playback.act;
        self.playlist.change(settings.show.clone());
        match (restart, present) {
            (_, Some(_)) if !settings.plays_show => self.play_plain(settings, outside.room)?,
            (Restart::World, None) => self.restart_plain(settings, outside.room)?,
            (Restart::Board, None) => {
                self.adjust_plain(settings)?;
                self.resize_plain(outside.room.board(settings))?;
            }
            _ if !settings.plays_show => self.adjust_plain(settings)?,
            (Restart::Show | Restart::Countdown | Restart::Board | Restart::World, _) | (_, None) => {
                let act = self.playlist.next_unlike(present, &outside.other_acts);
                self.play_act(act, settings, outside.room)?;
            }
            (Restart::Writing, Some(act)) if act.writes => self.play_act(act, settings, outside.room)?,
            (Restart::Writing | Restart::Nothing, Some(_)) => {}
        }
        match restart {
            Restart::Countdown => self.restart_timer(outside),
            Restart::World => {}
            _ => self.paused = was_paused && self.playback.act == present,
        }
        self.playback.apply_speed(&settings.show);
        self.themes.change(&settings.themes);
        Ok(())
    }

    /// The brains, the numbers of snakes and gems, and where snakes come on, all change while the world runs.
    fn adjust_plain(&mut self, Settings { world: wanted, .. }: &Settings) -> Result<(), Error> {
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

    fn restart_timer(&mut self, outside: &Outside) {
        self.stopwatch = Stopwatch::new(outside.time);
        self.paused_since = None;
    }
}
