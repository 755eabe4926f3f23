//! How an animal is to be drawn during one tick. A `phase` is how far that tick has got, from 0 to 1.

/// The share by which the eyes close or open in one tick.
const LIDS: f32 = 0.25;

/// What an animal does while it pauses.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gesture {
    /// It lifts its head, looks about and flicks its tongue.
    Tasting,
    /// It yawns and reaches forward, after a sleep.
    Stretching,
}

impl Gesture {
    pub(super) fn ticks(self) -> u32 {
        match self {
            Self::Tasting => 13,
            Self::Stretching => 12,
        }
    }
}

/// How an animal is drawn during one tick. Each pair holds a value at the start of the tick, and at its end.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Posture {
    /// The cells by which the drawn head lags behind the world's. It is less than 2.
    behind: [f32; 2],
    /// How the speed changes in this tick: from -1, slowing to a stop, to 1, starting from rest.
    surge: f32,
    /// From 0 with open eyes to 1 with shut ones.
    sleep: [f32; 2],
    /// Its gesture, and the ticks that this has taken before the present one.
    gesture: Option<(Gesture, u32)>,
}

impl Posture {
    /// The posture for the next tick, in which the world's head `steps` or stays.
    pub(super) fn next(
        self,
        steps: bool,
        [before, after]: [f32; 2],
        is_asleep: bool,
        gesture: Option<(Gesture, u32)>,
    ) -> Self {
        let behind = self.behind() + f32::from(steps);
        let sleep = self.sleep[1];
        Self {
            behind: [behind, (behind - (before + after) / 2.0).max(0.0)],
            surge: (after - before) / (after + before).max(f32::EPSILON),
            sleep: [sleep, (sleep + if is_asleep { LIDS } else { -LIDS }).clamp(0.0, 1.0)],
            gesture,
        }
    }

    /// The cells by which the drawn head lags behind the world's at the end of the tick.
    pub(super) fn behind(self) -> f32 {
        self.behind[1]
    }

    /// The cells that it glides in this tick.
    pub fn glide(self) -> f32 {
        self.behind[0] - self.behind[1]
    }

    pub fn behind_at(self, phase: f32) -> f32 {
        self.behind[0] - self.glide() * phase * (1.0 + self.surge * (phase - 1.0))
    }

    pub fn sleep_at(self, phase: f32) -> f32 {
        self.sleep[0] + (self.sleep[1] - self.sleep[0]) * phase
    }

    /// Whether its eyes are shut throughout the tick, so that nothing of it changes.
    pub fn is_fast_asleep(self) -> bool {
        self.sleep == [1.0; 2]
    }

    /// How far it has got with this gesture, from 0 to 1, if that is what it is doing.
    pub fn progress(self, wanted: Gesture, phase: f32) -> Option<f32> {
        let (_, ticks) = self.gesture.filter(|&(gesture, _)| gesture == wanted)?;
        Some((ticks as f32 + phase) / wanted.ticks() as f32)
    }
}
