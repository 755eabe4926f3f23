//! One wallpaper to a monitor. A new one signs a register once it shows, and the old one reads that and leaves.

use std::time::{Duration, Instant, SystemTime};

use crate::app::scene::Scene;
use crate::app::{Action, Input, Room};
use crate::display::{Display, Displays, Request};
use crate::failure::Failure;
use crate::show::Desktop;

/// How often a wallpaper looks for a newer one. By then the newer one has been drawn and shown.
const BETWEEN_LOOKS: Duration = Duration::from_millis(500);

/// A list that all programs on the display can read and add to. Several may sign it between two looks of another.
pub trait Register {
    fn write(&self, token: u32) -> Result<(), Failure>;
    /// The tokens of the wallpapers that have started, the newest first.
    fn read(&self) -> Vec<u32>;
}

struct Succeeding<R> {
    display: Box<dyn Display>,
    register: R,
    /// The monitor's number, or 0 for all. It is the lowest byte of the token.
    monitor: u8,
    /// This wallpaper's token, once it has been written.
    token: Option<u32>,
    /// `None` until the first frame.
    last_look: Option<Instant>,
}

pub fn with_succession(
    mut displays: Displays,
    register: impl Register + 'static,
    request: &Request,
) -> Displays {
    let display = displays.remove(0);
    displays.insert(
        0,
        Box::new(Succeeding {
            display,
            register,
            monitor: request.monitor.map_or(0, |monitor| monitor.number as u8),
            token: None,
            last_look: None,
        }),
    );
    displays
}

impl<R: Register> Succeeding<R> {
    fn is_replaced(&mut self) -> bool {
        if self.last_look.is_none_or(|look| look.elapsed() < BETWEEN_LOOKS) {
            return false;
        }
        self.last_look = Some(Instant::now());
        let Some(ours) = self.token else {
            let token = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().subsec_micros() << 8
                | u32::from(self.monitor);
            self.token = self.register.write(token).ok().map(|()| token);
            return false;
        };
        let shares_a_monitor = |theirs: u8| theirs == self.monitor || theirs == 0 || self.monitor == 0;
        self.register
            .read()
            .into_iter()
            .take_while(|&token| token != ours)
            .any(|token| shares_a_monitor(token as u8))
    }
}

impl<R: Register> Display for Succeeding<R> {
    fn poll(&mut self, inputs: &mut Vec<Input>) -> Result<(), Failure> {
        if self.is_replaced() {
            inputs.push(Input::Do(Action::Quit));
        }
        self.display.poll(inputs)
    }

    fn present(&mut self, scene: &Scene<'_>) -> Result<(), Failure> {
        self.last_look.get_or_insert_with(Instant::now);
        self.display.present(scene)
    }

    fn room(&self) -> Room {
        self.display.room()
    }

    fn wait(&mut self, time: Duration) -> Result<(), Failure> {
        self.display.wait(time)
    }

    fn glides(&self) -> bool {
        self.display.glides()
    }

    fn is_seen(&self) -> bool {
        self.display.is_seen()
    }

    fn desktop(&self) -> Option<Desktop> {
        self.display.desktop()
    }

    fn is_outdated(&self) -> bool {
        self.display.is_outdated()
    }
}
