//! A display in one window, to which only the changed rectangles are sent.

use std::ptr::null_mut;
use std::time::Duration;

use windows_sys::Win32::Foundation::{HWND, RECT};
use windows_sys::Win32::Graphics::Dwm::{DWMWA_CLOAKED, DwmGetWindowAttribute};
use windows_sys::Win32::Graphics::Gdi::*;
use windows_sys::Win32::System::Power::{
    ES_DISPLAY_REQUIRED, ES_SYSTEM_REQUIRED, HPOWERNOTIFY, RegisterPowerSettingNotification,
    SetThreadExecutionState, UnregisterPowerSettingNotification,
};
use windows_sys::Win32::System::SystemServices::GUID_SESSION_DISPLAY_STATUS;
use windows_sys::Win32::UI::WindowsAndMessaging::*;

use super::messages::{Note, take_notes};
use crate::app::scene::{DisplayOn, Scene};
use crate::app::{Action, Input, Room};
use crate::display::Display;
use crate::display::window::Handle;
use crate::draw::pixels::{Painter, Piece, PixelSize, Strip, room};
use crate::failure::Failure;

/// The longest sleep between two polls. Sleeping is more exact than waiting for a message, and loses no message.
const LONGEST_SLEEP: Duration = Duration::from_millis(17);

pub enum WindowRole {
    Window(Handle),
    Screensaver,
    /// The small preview, drawn inside this window of Windows' screensaver dialog.
    Preview(HWND),
}

pub struct View {
    window: HWND,
    role: WindowRole,
    painter: Painter,
    strip: Strip,
    /// The window's inner size or, while it is minimised, the last size that it had.
    size: PixelSize,
    title: String,
    /// Where the window lay before it filled the screen.
    windowed: Option<RECT>,
    is_outdated: bool,
    are_monitors_on: bool,
    power_news: HPOWERNOTIFY,
}

/// The size of a window without its frame. `None` if there is no such window.
pub fn inner_size(window: HWND) -> Option<PixelSize> {
    let mut inside = RECT::default();
    // SAFETY: a handle that is no window's only makes it fail.
    (unsafe { GetClientRect(window, &mut inside) } != 0).then_some(super::rect(inside).size())
}

impl View {
    pub fn new(window: HWND, role: WindowRole) -> Self {
        let painter = Painter::default();
        let size = inner_size(window).unwrap_or(PixelSize::new(1, 1));
        Self {
            window,
            role,
            painter,
            strip: Strip::new(),
            size,
            title: String::new(),
            windowed: None,
            is_outdated: false,
            are_monitors_on: true,
            // SAFETY: the name of the setting is static.
            power_news: unsafe {
                RegisterPowerSettingNotification(
                    window,
                    &GUID_SESSION_DISPLAY_STATUS,
                    DEVICE_NOTIFY_WINDOW_HANDLE,
                )
            },
        }
    }

    fn is_minimised(&self) -> bool {
        // SAFETY: a handle that is no window's only makes it fail.
        unsafe { IsIconic(self.window) != 0 }
    }

    fn is_on_another_desktop(&self) -> bool {
        let mut cloaked = 0_u32;
        // SAFETY: the answer has the 4 bytes that it is said to have. A failure leaves it at 0.
        unsafe { DwmGetWindowAttribute(self.window, DWMWA_CLOAKED as _, (&raw mut cloaked).cast(), 4) };
        cloaked != 0
    }
}

impl Display for View {
    fn room(&self) -> Room {
        room(self.size)
    }

    fn wait(&mut self, time: Duration) -> Result<(), Failure> {
        std::thread::sleep(time.min(LONGEST_SLEEP));
        Ok(())
    }

    fn poll(&mut self, inputs: &mut Vec<Input>) -> Result<(), Failure> {
        if let WindowRole::Window(handle) = &mut self.role {
            handle.minifb.update();
        }
        for note in take_notes(self.window) {
            match (note, &self.role) {
                (Note::Exposed, _) => self.painter.forget(),
                (Note::MonitorsOn(are_on), _) => self.are_monitors_on = are_on,
                (Note::Input(quit @ Input::Do(Action::Quit)), _) => inputs.push(quit),
                (_, WindowRole::Preview(_)) => {}
                (Note::Input(input), _) => inputs.push(input),
                (Note::Moved(x, y), _) => inputs.push(Input::Pointer {
                    x,
                    y,
                    over: self.painter.button_at(x, y),
                    cell: self.painter.cell_at(x, y),
                }),
                (Note::Pressed(x, y, button), _) => {
                    inputs.push(Input::Press(self.painter.click_at(x, y, button)))
                }
                (Note::MonitorsChanged, _) => self.is_outdated = true,
            }
        }
        let size = inner_size(self.window);
        match &self.role {
            WindowRole::Window(handle) => {
                if inputs.contains(&Input::FocusLost) {
                    handle.forget_held_keys();
                }
                inputs.extend(handle.inputs());
            }
            WindowRole::Preview(parent) if size.and(inner_size(*parent)).is_none() => {
                inputs.push(Input::Do(Action::Quit))
            }
            _ => {}
        }
        self.size = size.filter(|_| !self.is_minimised()).unwrap_or(self.size);
        Ok(())
    }

    fn present(&mut self, scene: &Scene<'_>) -> Result<(), Failure> {
        if self.title != scene.title {
            self.title.clone_from(&scene.title);
            // SAFETY: the text ends in a NUL.
            unsafe { SetWindowTextW(self.window, super::wide(&self.title).as_ptr()) };
        }
        if self.is_seen() {
            let wanted = scene.keeps_display_on;
            if wanted == DisplayOn::Always || wanted == DisplayOn::InFullScreen && self.windowed.is_some() {
                // SAFETY: it takes a plain number. Without `ES_CONTINUOUS` it only starts both idle times afresh.
                unsafe { SetThreadExecutionState(ES_DISPLAY_REQUIRED | ES_SYSTEM_REQUIRED) };
            }
            // SAFETY: a handle that is no window's only makes it fail.
            let context = unsafe { GetDC(self.window) };
            self.strip.show(&mut self.painter, scene, self.size, |pixels, pieces| {
                for piece in pieces {
                    send(context, pixels, piece);
                }
            });
            // SAFETY: the context came from this window.
            unsafe { ReleaseDC(self.window, context) };
        }
        Ok(())
    }

    fn glides(&self) -> bool {
        self.painter.glides()
    }

    fn is_seen(&self) -> bool {
        self.are_monitors_on && !self.is_minimised() && !self.is_on_another_desktop()
    }

    fn switch_full_screen(&mut self) -> bool {
        let mut now = RECT::default();
        let mut monitor = MONITORINFO { cbSize: size_of::<MONITORINFO>() as u32, ..Default::default() };
        // SAFETY: the window is this thread's, and both answers have room.
        unsafe {
            GetWindowRect(self.window, &mut now);
            GetMonitorInfoW(MonitorFromWindow(self.window, MONITOR_DEFAULTTONEAREST), &mut monitor);
            let frame = if self.windowed.is_some() { WS_OVERLAPPEDWINDOW } else { WS_POPUP };
            let to = super::rect(self.windowed.unwrap_or(monitor.rcMonitor));
            self.windowed = self.windowed.xor(Some(now));
            SetWindowLongW(self.window, GWL_STYLE, (frame | WS_VISIBLE) as i32);
            SetWindowPos(self.window, null_mut(), to.left, to.top, to.width(), to.height(), SWP_FRAMECHANGED)
                != 0
        }
    }

    fn is_outdated(&self) -> bool {
        self.is_outdated
    }
}

impl Drop for View {
    fn drop(&mut self) {
        // SAFETY: this is what registering gave, and one that failed only makes it fail.
        unsafe { UnregisterPowerSettingNotification(self.power_news) };
        if !matches!(self.role, WindowRole::Window(_)) {
            // SAFETY: the window is ours, or gone already.
            unsafe { DestroyWindow(self.window) };
            take_notes(self.window);
        }
    }
}

fn send(context: HDC, strip: &[u32], &Piece { source: (left, top), area }: &Piece) {
    let width = area.width() as u32;
    let height = area.height() as u32;
    let header = BITMAPINFOHEADER {
        biSize: size_of::<BITMAPINFOHEADER>() as u32,
        biWidth: Strip::WIDTH as i32,
        // A negative height puts the top row first.
        biHeight: -area.height(),
        biPlanes: 1,
        biBitCount: 32,
        ..Default::default()
    };
    let format = BITMAPINFO { bmiHeader: header, ..Default::default() };
    let rows = &strip[Strip::WIDTH * top as usize..][..Strip::WIDTH * height as usize];
    // SAFETY: there are as many pixels as the format says.
    unsafe {
        SetDIBitsToDevice(
            context,
            area.left,
            area.top,
            width,
            height,
            left,
            0,
            0,
            height,
            rows.as_ptr().cast(),
            &format,
            DIB_RGB_COLORS,
        )
    };
}

/// Wine never switches a monitor off, so the test sends the system's message.
#[test]
fn it_rests_while_the_monitors_are_off() {
    use windows_sys::Win32::System::Power::POWERBROADCAST_SETTING;

    use crate::display::Rect;

    let window = super::create(Rect::new(0, 0, 200, 200), WS_POPUP, 0, null_mut()).unwrap();
    let mut view = View::new(window, WindowRole::Screensaver);
    for is_on in [false, true] {
        let setting = POWERBROADCAST_SETTING {
            PowerSetting: GUID_SESSION_DISPLAY_STATUS,
            DataLength: 1,
            Data: [is_on.into()],
        };
        // SAFETY: the window is this thread's, and the setting outlives the call.
        unsafe {
            SendMessageW(window, WM_POWERBROADCAST, PBT_POWERSETTINGCHANGE as _, &raw const setting as _)
        };
        view.poll(&mut Vec::new()).unwrap();
        assert_eq!(view.is_seen(), is_on);
    }
}
