//! What each of a watcher's actions does.

use super::Watching;
use crate::app::{Outside, WatchAction};
use crate::options::{OptionId, Restart, Subject};
use crate::show::ACTS;
use crate::{Error, brain_names};

/// The speeds, in percent, for `[` and `]` to step through.
const SPEEDS: [u32; 20] =
    [5, 8, 12, 18, 25, 35, 50, 70, 100, 150, 200, 300, 400, 550, 800, 1250, 2000, 3300, 5000, 10_000];

/// The text of a toast that tells the user what an action did. `None` if the effect is obvious.
pub type Words = Option<String>;

impl Watching {
    pub fn obey(&mut self, action: WatchAction, outside: &Outside) -> Result<Words, Error> {
        let mut words = None;
        match action {
            WatchAction::AddSnake if self.is_terrarium() => words = self.found_snake(),
            WatchAction::RemoveSnake if self.is_terrarium() => {
                words = Some("These snakes live out their lives".into())
            }
            WatchAction::AddSnake => {
                // A screensaver has no bar to show its queue in.
                let is_queued = !self.settings.screensaver && self.playback.queue_snake();
                if !is_queued && !self.playback.add_snake(None) {
                    words = Some("No room for a snake".into());
                }
            }
            WatchAction::PlaceSnake(at) => {
                if !self.playback.add_snake(Some(at)) {
                    words = Some("No room for a snake there".into());
                }
            }
            WatchAction::LayTreat(at) => self.playback.lay_treat(at),
            WatchAction::RemoveSnake => self.playback.remove_snake(),
            WatchAction::Pause => self.paused = !self.paused,
            WatchAction::Step if !self.paused => {}
            WatchAction::Step => {
                self.advance(self.playback.animated.timeline.tick(), outside)?;
                self.paused = true;
            }
            WatchAction::Enlarge => self.enlarge(outside)?,
            WatchAction::Slower => words = self.step_speed(false, outside)?,
            WatchAction::Faster => words = self.step_speed(true, outside)?,
            WatchAction::StartOver => words = self.start_over(outside)?,
            WatchAction::NextBrain => words = self.next_brain(outside)?,
            WatchAction::NextAct => words = self.next_act(outside)?,
            WatchAction::ToggleBar => {
                words = self.choose(OptionId::NoHud, &self.settings.has_bar.to_string(), outside)?
            }
            WatchAction::Set(option, value) => words = self.choose(option, value, outside)?,
        }
        let population = self.playback.population();
        if !self.settings.plays_show && population != self.settings.world.snakes {
            self.choose(OptionId::Snakes, &population.to_string(), outside)?;
        }
        Ok(words)
    }

    pub fn next_theme(&mut self, outside: &Outside) -> Result<Words, Error> {
        let all = &self.settings.themes.all;
        let words = all[(self.themes.place() + 1) % all.len()].words.clone();
        self.choose(OptionId::Theme, &words, outside)?;
        Ok(Some(format!("Theme: {}", self.themes.present(false).name)))
    }

    fn step_speed(&mut self, faster: bool, outside: &Outside) -> Result<Words, Error> {
        let now = self.settings.show.speed;
        let mut speeds = SPEEDS.into_iter();
        let next =
            if faster { speeds.find(|&speed| speed > now) } else { speeds.rfind(|&speed| speed < now) };
        self.choose(OptionId::Speed, &next.unwrap_or(now).to_string(), outside)?;
        Ok(Some(format!("{} ms a tick", self.playback.animated.timeline.tick().as_millis())))
    }

    /// Plays the act again, or the plain simulation with another seed.
    fn start_over(&mut self, outside: &Outside) -> Result<Words, Error> {
        if let Some(act) = self.playback.act {
            self.restart_timer(outside.time);
            return self.play_act(act, outside.room).map(|()| None);
        }
        self.apply_settings(self.settings.with_next_seed()?, Restart::World, outside)?;
        Ok(Some(format!("Seed {}", self.settings.world.seed)))
    }

    /// Switches to the next of the built-in brains. After the last comes the mix that the program started with, if any.
    fn next_brain(&mut self, outside: &Outside) -> Result<Words, Error> {
        if self.settings.plays_show {
            return Ok(Some("Each act has its own brains".into()));
        }
        let choices = &self.settings.choices;
        let at_start = choices.at_start();
        // A library's caller may supply brains that `--brain` cannot name. Unsetting the option brings them back.
        let own = (!choices.world.brain_makers.is_empty()).then_some("");
        let mix = at_start.words(OptionId::Brain).filter(|words| words.contains(',')).or(own);
        let brains: Vec<_> = brain_names().map(|name| -> &str { name }).chain(mix).collect();
        let present = self.settings.layer.words(OptionId::Brain).or(own).unwrap_or(brains[0]);
        let place = brains.iter().position(|words| words.eq_ignore_ascii_case(present)).unwrap_or(0);
        self.choose(OptionId::Brain, brains[(place + 1) % brains.len()], outside)?;
        let names: Vec<_> = self.settings.world.brain_makers.iter().map(|maker| maker.name).collect();
        Ok(Some(format!("Brain: {}", names.join(", "))))
    }

    fn next_act(&mut self, outside: &Outside) -> Result<Words, Error> {
        match self.settings.acts()[..] {
            [] => self.start_show(outside),
            [only] => {
                let mut later = ACTS.iter().cycle().skip_while(|&act| act != only).skip(1);
                let next = later.find(|act| act.needs.is_none()).expect("some act needs nothing");
                self.choose(OptionId::Show, next.name, outside)
            }
            _ => {
                let act = self.playlist.next_unlike(self.playback.act, &outside.other_acts);
                self.go_on_to(act, outside.room).map(|()| None)
            }
        }
    }

    /// Starts the show with the acts that the flags or the settings file list, or with all if they list fewer than two.
    fn start_show(&mut self, outside: &Outside) -> Result<Words, Error> {
        let at_start = Some(self.settings.choices.subject_at_start())
            .filter(|subject| matches!(subject, Subject::Show(..)));
        let listed = at_start.and_then(|subject| self.settings.with_subject(subject).ok());
        match listed.filter(|settings| settings.acts().len() > 1) {
            Some(settings) => self.apply_settings(settings, Restart::Show, outside),
            None => self.choose(OptionId::Show, "all", outside),
        }
    }
}
