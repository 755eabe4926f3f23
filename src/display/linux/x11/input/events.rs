//! What the X server reports, as inputs and as the state of a surface.

use x11rb::protocol::Event;
use x11rb::protocol::xproto::{NotifyDetail, NotifyMode, Visibility};

use crate::app::{Action, Input, MouseButton};
use crate::display::linux::pointer_at;
use crate::display::linux::x11::Surface;
use crate::display::linux::x11::outlook::WindowRole;
use crate::draw::pixels::{Painter, Rect};

impl Surface {
    /// Turns the events that have come into inputs. Returns whether minifb has to be updated too, for a key or a new
    /// size.
    pub fn poll(&mut self, painter: &Painter, inputs: &mut Vec<Input>) -> bool {
        let mut news = self.held_keys.forget_released(&self.server);
        inputs.extend(self.first_pointer.take().map(|(x, y)| pointer_at(x, y)));
        let mut have_windows_changed = false;
        while let Some(event) = self.early_event.take().or_else(|| self.next_event()) {
            inputs.extend(self.raw_input.as_mut().and_then(|raw| raw.input_of(&event, &self.server)));
            let is_of_another = self.is_of_another_window(&event);
            have_windows_changed |= is_of_another || matches!(event, Event::FocusOut(_));
            match event {
                _ if is_of_another => {}
                Event::MotionNotify(motion) => {
                    // The place is measured on the screen, so that moving the window does not look like moving the
                    // pointer.
                    let over = painter.button_at(motion.event_x.into(), motion.event_y.into());
                    let cell = painter.cell_at(motion.event_x.into(), motion.event_y.into());
                    let x = motion.root_x.into();
                    let y = motion.root_y.into();
                    inputs.push(Input::Pointer { x, y, over, cell });
                }
                Event::LeaveNotify(left) if left.mode == NotifyMode::NORMAL => {
                    inputs.push(pointer_at(left.root_x.into(), left.root_y.into()));
                }
                Event::ButtonPress(press) => {
                    let button = match press.detail {
                        1 => MouseButton::Left,
                        3 => MouseButton::Right,
                        _ => MouseButton::Other,
                    };
                    let click = painter.click_at(press.event_x.into(), press.event_y.into(), button);
                    inputs.push(Input::Press(click));
                }
                Event::ButtonRelease(_) => inputs.push(Input::Release),
                Event::KeyPress(_) => news = true,
                Event::FocusOut(focus) if focus.detail != NotifyDetail::INFERIOR => {
                    inputs.push(Input::FocusLost)
                }
                _ => news |= self.note_window_state(event),
            }
        }
        let has_moved = inputs.iter().any(|input| matches!(input, Input::Pointer { .. }));
        self.outlook.look(&self.server, self.window, has_moved || have_windows_changed);
        inputs.extend(self.gone.then_some(Input::Do(Action::Quit)));
        news
    }

    /// Whether the event concerns a window other than ours. A screensaver or a wallpaper gets events for all the root
    /// window's children, and a wallpaper also when the window manager restacks, hides or shows them.
    fn is_of_another_window(&self, event: &Event) -> bool {
        let atoms = &self.server.atoms;
        let arrangement = [
            atoms._NET_ACTIVE_WINDOW,
            atoms._NET_CLIENT_LIST_STACKING,
            atoms._NET_CURRENT_DESKTOP,
            atoms._NET_SHOWING_DESKTOP,
        ];
        let window = match event {
            Event::ConfigureNotify(event) => event.window,
            Event::MapNotify(event) => event.window,
            Event::UnmapNotify(event) => event.window,
            Event::DestroyNotify(event) => event.window,
            Event::PropertyNotify(event) if arrangement.contains(&event.atom) => event.window,
            _ => self.window,
        };
        window != self.window
    }

    /// Notes what an event says of the window itself. Returns whether the window was moved or resized.
    fn note_window_state(&mut self, event: Event) -> bool {
        match event {
            Event::Expose(_) => self.exposed = true,
            Event::ConfigureNotify(now) if self.whole => {
                self.area = Rect::new(0, 0, now.width.into(), now.height.into())
            }
            Event::MapNotify(_) => self.unmapped = false,
            Event::UnmapNotify(_) => self.unmapped = true,
            Event::VisibilityNotify(now) => self.obscured = now.state == Visibility::FULLY_OBSCURED,
            Event::PropertyNotify(change) if change.atom == self.server.atoms._NET_WM_STATE => {
                let states = self.server.property(self.window, change.atom);
                self.minimised = states.contains(&self.server.atoms._NET_WM_STATE_HIDDEN);
            }
            Event::PropertyNotify(change) if change.atom == self.server.atoms._XROOTPMAP_ID => {
                if let Some(cutout) = &mut self.cutout {
                    cutout.is_picture_stale = true;
                }
            }
            // A wallpaper's window is destroyed with the desktop window that is its parent. A new one is then opened.
            Event::DestroyNotify(_) if matches!(self.outlook.role, WindowRole::Wallpaper(_)) => {
                self.outlook.is_outdated = true
            }
            Event::DestroyNotify(_) => self.gone = true,
            _ => {}
        }
        matches!(event, Event::ConfigureNotify(_))
    }
}
