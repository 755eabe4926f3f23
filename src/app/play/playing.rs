//! A game's course: its start screen, play, pauses and its ending.

use std::time::Duration;

use super::scores::Scores;
use crate::app::animation::cues::Cues;
use crate::app::input::{DOUBLE_CLICK_TIME, direction_of, shortcut};
use crate::app::{Action, AnimatedWorld, GameAction, Key, Page};
use crate::chance::next_seed;
use crate::game::{Edges, MAX_NAME, Outcome, Round, Variant, check_name};
use crate::{Direction, Error};

/// How long each digit of the 3, 2, 1 is shown.
const DIGIT_TIME: Duration = Duration::from_millis(700);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Phase {
    Start,
    /// The 3, 2, 1 before play starts or resumes, with the time that remains.
    Countdown(Duration),
    Running,
    Paused,
    /// The game is over, with this outcome and this place in the ranking.
    Ended(Outcome, Option<usize>),
}

const COUNTDOWN: Phase = Phase::Countdown(DIGIT_TIME.saturating_mul(3));

pub struct Playing {
    pub animated: AnimatedWorld,
    pub cues: Cues,
    pub round: Round,
    pub phase: Phase,
    /// The time since the start screen or the ending came up.
    panel_age: Duration,
    /// The nickname as it is being typed. It replaces the remembered one only when the game starts.
    pub typed_name: Option<String>,
    /// Whether the last letter typed was dropped because the nickname is full.
    pub is_name_cut: bool,
}

impl Playing {
    pub fn new(variant: Variant, seed: u64) -> Result<Self, Error> {
        Ok(Self {
            animated: AnimatedWorld::new(variant.world(seed)?, variant.level.tick),
            cues: Cues { rested: Some(Duration::ZERO), ..Cues::default() },
            round: Round::new(variant),
            phase: Phase::Start,
            panel_age: Duration::ZERO,
            typed_name: None,
            is_name_cut: false,
        })
    }

    pub fn is_typing(&self) -> bool {
        self.phase == Phase::Start && self.round.variant.game.asks_name
    }

    pub fn is_under_way(&self) -> bool {
        !matches!(self.phase, Phase::Start | Phase::Ended(..))
    }

    pub fn countdown(&self) -> Option<u32> {
        let Phase::Countdown(left) = self.phase else { return None };
        Some(left.as_nanos().div_ceil(DIGIT_TIME.as_nanos()) as u32)
    }

    /// Whether the panel has only just come up, so that a click or a touch was probably meant for the screen before it.
    pub fn is_too_soon_to_press(&self) -> bool {
        !self.is_under_way() && self.panel_age < DOUBLE_CLICK_TIME
    }

    pub fn advance(&mut self, mut time: Duration, scores: &mut Scores) {
        self.panel_age += time;
        if let Phase::Countdown(left) = self.phase {
            self.phase = if time < left { Phase::Countdown(left - time) } else { Phase::Running };
            // During the countdown only a snake at rest is animated. One that was paused between two cells waits there.
            if self.cues.rested.is_some() {
                self.animated.advance(time.min(left), |_, _| false);
            }
            time = time.saturating_sub(left);
        }
        if self.phase == Phase::Paused {
            return;
        }
        let mut ending = None;
        self.animated.advance(time, |world, now| {
            let ticks = self.phase == Phase::Running && self.round.moving && ending.is_none();
            if ticks {
                ending = self.round.tick(world).map(|outcome| (outcome, now));
                self.cues.rested = None;
            }
            ticks
        });
        if let Some((outcome, when)) = ending {
            self.end_at(when, outcome, scores);
        }
    }

    /// Ends a game that is under way, and counts its score.
    pub fn leave(&mut self, scores: &mut Scores) {
        if self.is_under_way() {
            self.end_at(self.animated.timeline.now(), Outcome::Left, scores);
        }
    }

    fn end_at(&mut self, when: Duration, outcome: Outcome, scores: &mut Scores) {
        let place = scores.record(&self.round);
        self.phase = Phase::Ended(outcome, place);
        self.panel_age = Duration::ZERO;
        self.cues.rested.get_or_insert(when);
        self.cues.crashed = (!outcome.is_win() && outcome != Outcome::Left).then_some(when);
        self.cues.celebrated = (outcome.is_win() || place == Some(0)).then_some(when);
    }

    fn pause(&mut self) {
        if matches!(self.phase, Phase::Running | Phase::Countdown(_)) {
            self.phase = Phase::Paused;
        }
    }

    /// Pauses and stores the score so far, since a browser may end a hidden tab without warning.
    pub fn pause_and_save(&mut self, scores: &mut Scores) {
        self.pause();
        if self.phase == Phase::Paused {
            scores.record_so_far(&self.round);
        }
    }

    /// Handles a key: types it into the nickname, or returns the key's action.
    pub fn key(&mut self, key: Key, remembered_name: &str) -> Option<Action> {
        match key {
            Key::Enter => Some(GameAction::Confirm.into()),
            Key::Escape if self.is_under_way() => Some(GameAction::Leave.into()),
            Key::Escape => Some(Action::Open(Page::Games)),
            Key::F11 => Some(Action::FullScreen),
            Key::Backspace if self.is_typing() => {
                self.typed_name.get_or_insert_with(|| remembered_name.into()).pop();
                self.is_name_cut = false;
                None
            }
            Key::Char(typed) | Key::Pasted(typed) if self.is_typing() => {
                let name = self.typed_name.get_or_insert_default();
                self.is_name_cut = name.chars().count() >= MAX_NAME;
                if check_name(&format!("{name}{typed}")).is_ok() {
                    name.push(typed);
                }
                None
            }
            Key::Char(typed) if direction_of(key).is_none() => match (shortcut(typed), self.phase) {
                (' ', Phase::Start) => Some(GameAction::Confirm.into()),
                (' ' | 'p', _) => Some(GameAction::Pause.into()),
                ('e', _) => Some(GameAction::Wrap(!self.round.variant.wrap).into()),
                ('f', _) => Some(Action::FullScreen),
                ('t', _) => Some(Action::NextTheme),
                ('m', Phase::Start | Phase::Ended(..)) => Some(Action::Open(Page::Games)),
                ('q', Phase::Start | Phase::Ended(..)) => Some(Action::Quit),
                // One stray letter must not end a game.
                ('q', Phase::Paused) => Some(GameAction::Leave.into()),
                ('q', _) => Some(GameAction::Pause.into()),
                _ => None,
            },
            _ => direction_of(key).map(|way| GameAction::Steer(way).into()),
        }
    }

    pub fn obey(&mut self, action: GameAction, scores: &mut Scores) -> Result<(), Error> {
        let variant = self.round.variant;
        match action {
            GameAction::Confirm => self.confirm(scores)?,
            GameAction::Leave => self.leave(scores),
            GameAction::Pause if self.phase == Phase::Paused => self.phase = COUNTDOWN,
            GameAction::Pause => self.pause(),
            GameAction::Level(place) => self.choose_level(place)?,
            GameAction::Wrap(wrap) => {
                let may_switch =
                    variant.game.edges == Edges::Choice && !matches!(self.phase, Phase::Ended(..));
                if may_switch && wrap != variant.wrap {
                    self.animated.edit(|world| self.round.switch_edges(world));
                }
            }
            GameAction::Steer(way) => match self.phase {
                Phase::Start if matches!(way, Direction::Left | Direction::Right) => {
                    let place = variant.game.levels.iter().position(|level| level.name == variant.level.name);
                    self.choose_level(place.unwrap_or(0).wrapping_add_signed(way.offset().0 as isize))?;
                }
                Phase::Countdown(_) => self.round.steering.replace_turns(way, self.animated.world().player()),
                Phase::Running => self.round.steer(way, self.animated.world()),
                Phase::Start | Phase::Paused | Phase::Ended(..) => {}
            },
        }
        Ok(())
    }

    fn confirm(&mut self, scores: &mut Scores) -> Result<(), Error> {
        match self.phase {
            Phase::Start if self.is_typing() => {
                let name = self.typed_name.as_ref().unwrap_or(&scores.name);
                check_name(name)
                    .map_err(|_| Error::usage("Type a nickname first", "it is for the ranking"))?;
                scores.name = name.clone();
                self.begin();
            }
            Phase::Start => self.begin(),
            Phase::Paused => self.phase = COUNTDOWN,
            Phase::Ended(..) => {
                *self = Self::new(self.round.variant, next_seed(self.animated.world().seed()))?;
                self.begin();
            }
            Phase::Countdown(_) | Phase::Running => {}
        }
        Ok(())
    }

    fn choose_level(&mut self, place: usize) -> Result<(), Error> {
        if let Some(level) = self.round.variant.game.levels.get(place).filter(|_| self.phase == Phase::Start)
        {
            *self = Self::new(Variant { level, ..self.round.variant }, self.animated.world().seed())?;
            self.panel_age = DOUBLE_CLICK_TIME;
        }
        Ok(())
    }

    fn begin(&mut self) {
        self.phase = if self.round.moving { COUNTDOWN } else { Phase::Running };
    }
}
