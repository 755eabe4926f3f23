//! Keeps one wallpaper to a monitor. A new one adds a token to a shared list, and the old one sees it and quits.

use std::time::{Duration, Instant, SystemTime};

use crate::app::{Action, Input};
use crate::display::Request;
use crate::failure::Failure;

/// How often a wallpaper checks for a newer one. A new one shows for this long before it announces itself.
const BETWEEN_LOOKS: Duration = Duration::from_millis(500);

/// A list that all programs on the display can read and add to. It is a list, and not one value, since several
/// wallpapers may start between two looks at it.
pub trait Register {
    fn write(&self, token: u32) -> Result<(), Failure>;
    /// The tokens of the wallpapers that have started, the newest first.
    fn read(&self) -> Vec<u32>;
}

/// A wallpaper's watch for a newer one on its monitor.
pub struct Succession {
    register: Box<dyn Register>,
    /// The monitor's number, or 0 for all. It is the lowest byte of the token.
    monitor: u8,
    /// This wallpaper's token, once it has been written.
    token: Option<u32>,
    /// When the register was last checked or, before that, when the first frame came. `None` until that frame.
    last_look: Option<Instant>,
}

impl Succession {
    pub fn new(register: impl Register + 'static, request: &Request) -> Self {
        let monitor = request.monitor.map_or(0, |monitor| monitor.number as u8);
        Self { register: Box::new(register), monitor, token: None, last_look: None }
    }

    pub fn note_frame(&mut self) {
        self.last_look.get_or_insert_with(Instant::now);
    }

    /// `Quit`, once a newer wallpaper has signed the register.
    pub fn poll(&mut self) -> Option<Input> {
        self.is_replaced().then_some(Input::Do(Action::Quit))
    }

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
        let mut newer = self.register.read().into_iter().take_while(|&token| token != ours);
        newer.any(|token| shares_a_monitor(token as u8))
    }
}
