//! What a watcher's actions do.

use std::time::Duration;

use super::Watching;
use crate::Error;
use crate::app::{Action, AppSettings, Outside};
use crate::brain::BRAINS;
use crate::chance::next_seed;
use crate::show::Stopwatch;
use crate::world::BrainMaker;

/// Milliseconds a tick, for `[` and `]` to step through.
const SPEEDS: [u64; 20] =
    [1, 2, 3, 5, 8, 12, 18, 25, 35, 50, 70, 100, 140, 200, 280, 400, 560, 800, 1200, 2000];
/// With this many waiting, it is worth saying that there is another way on.
const LONG_QUEUE: usize = 4;

impl Watching {
    /// Returns a few words about what changed, if it is not plain to see.
    pub fn obey(
        &mut self,
        action: Action,
        settings: &AppSettings,
        outside: &Outside,
    ) -> Result<Option<String>, Error> {
        match (action, self.playback.act()) {
            (Action::AddSnake, _) => return Ok(self.add_snake()),
            (Action::PlaceSnake(at), _) => {
                let had_room = self.playback.add_snake(Some(at));
                return Ok((!had_room).then(|| "No room for a snake there".into()));
            }
            (Action::LayGem(at), _) => self.playback.lay_gem(at),
            (Action::RemoveSnake, _) => self.playback.remove_snake(),
            (Action::Pause, _) => self.paused = !self.paused,
            (Action::Step, _) if self.paused => {
                self.advance(self.playback.animated.timeline.tick(), settings, outside)?;
                self.paused = true;
            }
            (Action::Slower | Action::Faster, _) => {
                return Ok(Some(self.change_speed(action == Action::Faster)));
            }
            (Action::NextAct, present) => {
                let act = self.playlist.skip(present, &outside.other_acts);
                self.go_on_to(act, settings, outside.room)?;
            }
            (Action::Plain, Some(_)) => self.play_plain(settings, outside.room)?,
            (Action::StartOver, Some(act)) => {
                self.restart_timer(outside);
                self.play_act(act, settings, outside.room)?;
            }
            (Action::StartOver, None) => {
                self.plain.size = settings.board(outside.room);
                self.reseed_plain()?;
                return Ok(Some(format!("Seed {}", self.plain.seed)));
            }
            (Action::NextBrain, Some(_)) => return Ok(Some("Each act has its own brains".into())),
            (Action::NextBrain, None) => return self.next_brain(&settings.world.brain_makers).map(Some),
            _ => {}
        }
        Ok(None)
    }

    /// Shows the effect of an option that has just changed in the `settings`.
    pub fn follow(&mut self, option: &str, settings: &AppSettings, outside: &Outside) -> Result<(), Error> {
        let old_speed = self.playlist.settings.speed;
        self.playlist.change(settings.show.clone());
        match (option, self.playback.act()) {
            ("speed", _) => {
                let timeline = &mut self.playback.animated.timeline;
                let tick = timeline.tick() * old_speed / settings.show.speed;
                timeline.set_tick(tick.max(Duration::from_millis(1)));
                Ok(())
            }
            ("calm" | "hours", Some(act)) if act.writes => self.play_act(act, settings, outside.room),
            ("calm" | "hours" | "dim" | "theme", _) => Ok(()),
            (_, None) if !settings.starts_with_show => Ok(()),
            _ if !settings.starts_with_show => self.play_plain(settings, outside.room),
            (_, present) => {
                if option == "timer" {
                    self.restart_timer(outside);
                }
                let act = self.playlist.skip_to_start(present, &outside.other_acts);
                self.play_act(act, settings, outside.room)
            }
        }
    }

    fn restart_timer(&mut self, outside: &Outside) {
        self.stopwatch = Stopwatch::new(outside.time);
        self.paused_since = None;
    }

    fn add_snake(&mut self) -> Option<String> {
        if !self.playback.add_snake(None) {
            return Some("No room for a snake".into());
        }
        let is_queued = self.playback.animated.world().waiting().len() >= LONG_QUEUE;
        is_queued.then(|| "Click the board to skip the queue".into())
    }

    fn change_speed(&mut self, faster: bool) -> String {
        let timeline = &mut self.playback.animated.timeline;
        let now = timeline.tick();
        let mut speeds = SPEEDS.map(Duration::from_millis).into_iter();
        let next = if faster { speeds.rfind(|&tick| tick < now) } else { speeds.find(|&tick| tick > now) };
        timeline.set_tick(next.unwrap_or(now));
        format!("{} ms a tick", timeline.tick().as_millis())
    }

    pub(super) fn reseed_plain(&mut self) -> Result<(), Error> {
        self.plain.seed = next_seed(self.plain.seed);
        self.paused = false;
        self.replace_plain(&self.plain.clone())
    }

    /// Goes round the built-in brains, and the mix that was `given`.
    fn next_brain(&mut self, given: &[BrainMaker]) -> Result<String, Error> {
        let mut sets: Vec<_> = BRAINS.iter().map(|brain| vec![brain.maker()]).collect();
        if !given.is_empty() && sets.iter().all(|set| names(set) != names(given)) {
            sets.push(given.to_vec());
        }
        let place = sets.iter().position(|set| names(set) == names(&self.plain.brain_makers)).unwrap_or(0);
        let next = sets.remove((place + 1) % sets.len());
        self.playback.animated.edit(|world| world.set_brain_makers(&next))?;
        self.plain.brain_makers = next;
        Ok(format!("Brain: {}", names(&self.plain.brain_makers)))
    }
}

fn names(brain_makers: &[BrainMaker]) -> String {
    brain_makers.iter().map(|maker| maker.name).collect::<Vec<_>>().join(", ")
}
