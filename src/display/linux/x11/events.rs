//! What the X server reports, as inputs and as the state of a surface.

use x11rb::protocol::Event;
use x11rb::protocol::xproto::{ConnectionExt as _, NotifyDetail, NotifyMode, Visibility};

use super::Surface;
use crate::Direction;
use crate::app::{Action, Input, Key, MouseButton};
use crate::draw::pixels::{Painter, Rect};

/// The keys in the places of W, D, S and A.
const STEERING_KEYS: [u8; 4] = [25, 40, 39, 38];

impl Surface {
    /// Returns whether minifb has news too, of a key or a new size.
    pub fn poll(&mut self, painter: &Painter, inputs: &mut Vec<Input>) -> bool {
        let mut news = self.forget_released_launch_keys();
        inputs.extend(self.first_pointer.take().map(|(x, y)| Input::Pointer { x, y, over: None }));
        while let Some(event) = self.early_event.take().or_else(|| self.next_event()) {
            inputs.extend(self.raw_input.as_mut().and_then(|raw| raw.input_of(&event, &self.server)));
            match event {
                Event::MotionNotify(motion) => {
                    // Its place on the screen, so that a window that is moved does not seem a moved pointer.
                    let over = painter.button_at(motion.event_x.into(), motion.event_y.into());
                    inputs.push(Input::Pointer { x: motion.root_x.into(), y: motion.root_y.into(), over });
                }
                Event::LeaveNotify(left) if left.mode == NotifyMode::NORMAL => {
                    inputs.push(Input::Pointer { x: left.root_x.into(), y: left.root_y.into(), over: None });
                }
                Event::ButtonPress(press) => {
                    let button = match press.detail {
                        1 => MouseButton::Left,
                        3 => MouseButton::Right,
                        _ => MouseButton::Other,
                    };
                    inputs.push(Input::Press(painter.click_at(
                        press.event_x.into(),
                        press.event_y.into(),
                        button,
                    )));
                }
                Event::ButtonRelease(_) => inputs.push(Input::Release),
                Event::KeyPress(press) => {
                    news = true;
                    if let Some(way) = STEERING_KEYS.iter().position(|&key| key == press.detail) {
                        let layout = usize::from(u16::from(press.state) >> 13 & 1);
                        // A keysym of Latin-1 is its own character.
                        let keysym = self.server.keysyms(press.detail).get(2 * layout).copied();
                        self.steering_letters[way] =
                            keysym.and_then(|keysym| u8::try_from(keysym).ok()).map(char::from);
                    }
                }
                Event::FocusOut(focus) if focus.detail != NotifyDetail::INFERIOR => {
                    inputs.push(Input::FocusLost)
                }
                _ => news |= self.follow(event),
            }
        }
        self.outlook.look(&self.server);
        inputs.extend(self.gone.then_some(Input::Do(Action::Quit)));
        news
    }

    /// Keeps up with the window's state. Returns whether it was moved or resized.
    fn follow(&mut self, event: Event) -> bool {
        match event {
            Event::Expose(_) => self.exposed = true,
            Event::ConfigureNotify(now) if self.whole => {
                self.area = Rect::new(0, 0, now.width.into(), now.height.into())
            }
            Event::MapNotify(_) => self.unmapped = false,
            Event::UnmapNotify(_) => self.unmapped = true,
            Event::VisibilityNotify(now) => self.obscured = now.state == Visibility::FULLY_OBSCURED,
            Event::PropertyNotify(change) if change.atom == self.server.atoms._NET_WM_STATE => {
                self.minimised = self
                    .server
                    .property(self.window, change.atom)
                    .contains(&self.server.atoms._NET_WM_STATE_HIDDEN);
            }
            Event::DestroyNotify(_) => self.gone = true,
            _ => {}
        }
        matches!(event, Event::ConfigureNotify(_))
    }

    /// Adds its place to a letter that minifb reports.
    pub fn placed(&self, input: Input) -> Input {
        let Input::Key(Key::Char(typed)) = input else { return input };
        let way = self.steering_letters.iter().position(|&letter| letter == Some(typed.to_ascii_lowercase()));
        way.map_or(input, |way| Input::Key(Key::Placed(typed, Direction::ALL[way])))
    }

    /// False while a key that was down at the start still repeats.
    pub fn keys_count(&self) -> bool {
        !self.launching
    }

    pub(super) fn keys_down(&self) -> [u8; 32] {
        self.server
            .connection
            .query_keymap()
            .ok()
            .and_then(|cookie| cookie.reply().ok())
            .map_or([0; 32], |reply| reply.keys)
    }

    /// Returns whether any was still down, so that its last repeats are fetched and dropped.
    fn forget_released_launch_keys(&mut self) -> bool {
        self.launching = self.launch_keys != [0; 32];
        if self.launching {
            let down = self.keys_down();
            self.launch_keys.iter_mut().zip(down).for_each(|(held, down)| *held &= down);
        }
        self.launching
    }
}
