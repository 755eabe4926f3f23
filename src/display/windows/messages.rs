//! The window procedures, which only note what happens. Each window's display collects those notes later.

use std::cell::{Cell, RefCell};
use std::ptr::{null, null_mut};

use windows_sys::Win32::Foundation::{HWND, LPARAM, LRESULT, WPARAM};
use windows_sys::Win32::Graphics::Gdi::{SC_SCREENSAVE, ValidateRect};
use windows_sys::Win32::System::LibraryLoader::GetModuleHandleW;
use windows_sys::Win32::System::Power::POWERBROADCAST_SETTING;
use windows_sys::Win32::UI::Input::KeyboardAndMouse::{MAPVK_VK_TO_CHAR, MapVirtualKeyW, VK_F4, VK_SHIFT};
use windows_sys::Win32::UI::WindowsAndMessaging::*;

use crate::app::{Action, Input, Key, MouseButton};

pub enum Note {
    Input(Input),
    /// The pointer has moved to this place in the window.
    Moved(i32, i32),
    Pressed(i32, i32, MouseButton),
    Exposed,
    MonitorsChanged,
    MonitorsOn(bool),
}

thread_local! {
    static NOTES: RefCell<Vec<(HWND, Note)>> = RefCell::default();
    static MINIFBS_PROCEDURE: Cell<WNDPROC> = Cell::default();
}

/// Dispatches all waiting messages, and returns the notes that were made for this window.
pub fn take_notes(window: HWND) -> Vec<Note> {
    let mut message = MSG::default();
    // SAFETY: each message is passed on as it came.
    unsafe {
        while PeekMessageW(&mut message, null_mut(), 0, 0, PM_REMOVE) != 0 {
            TranslateMessage(&message);
            DispatchMessageW(&message);
        }
    }
    NOTES.with_borrow_mut(|notes| notes.extract_if(.., |note| note.0 == window).map(|note| note.1).collect())
}

/// Takes over the painting and the clicks of minifb's window, since minifb misses short clicks, and sets our icon.
pub fn listen_in(window: HWND) {
    // SAFETY: the window is this thread's, and what comes back is the procedure that it had.
    unsafe {
        let before = SetWindowLongPtrW(window, GWLP_WNDPROC, for_minifbs_window as *const () as _);
        MINIFBS_PROCEDURE.set(std::mem::transmute::<isize, WNDPROC>(before as _));
        let icon = LoadIconW(GetModuleHandleW(null()), std::ptr::without_provenance(1));
        SendMessageW(window, WM_SETICON, ICON_BIG as WPARAM, icon as LPARAM);
    }
}

/// Notes a mouse, focus, power or paint message. Returns whether the message needs no further handling.
fn note_for_any_window(window: HWND, message: u32, first: WPARAM, place: LPARAM) -> bool {
    let x = i32::from(place as i16);
    let y = i32::from((place >> 16) as i16);
    let noted = match message {
        WM_MOUSEMOVE => Note::Moved(x, y),
        WM_LBUTTONDOWN | WM_LBUTTONDBLCLK => Note::Pressed(x, y, MouseButton::Left),
        WM_RBUTTONDOWN | WM_RBUTTONDBLCLK => Note::Pressed(x, y, MouseButton::Right),
        WM_MBUTTONDOWN | WM_XBUTTONDOWN | WM_MOUSEWHEEL => Note::Pressed(x, y, MouseButton::Other),
        WM_LBUTTONUP | WM_RBUTTONUP => Note::Input(Input::Release),
        WM_KILLFOCUS => Note::Input(Input::FocusLost),
        WM_POWERBROADCAST if first == PBT_POWERSETTINGCHANGE as WPARAM && place != 0 => {
            // SAFETY: this message comes with a setting, and the display's status is the only one that we ask for.
            Note::MonitorsOn(unsafe { (*(place as *const POWERBROADCAST_SETTING)).Data[0] } != 0)
        }
        WM_PAINT => {
            // SAFETY: the window is the one that the message came for.
            unsafe { ValidateRect(window, null()) };
            Note::Exposed
        }
        _ => return message == WM_ERASEBKGND,
    };
    note(window, noted);
    message == WM_PAINT
}

fn note(window: HWND, note: Note) {
    // While the thread is ending, a window can still get messages after `NOTES` has been dropped.
    let _ = NOTES.try_with(|notes| notes.borrow_mut().push((window, note)));
}

unsafe extern "system" fn for_minifbs_window(
    window: HWND,
    message: u32,
    first: WPARAM,
    second: LPARAM,
) -> LRESULT {
    if note_for_any_window(window, message, first, second) {
        return 0;
    }
    // SAFETY: the message is passed on as it came.
    unsafe {
        match message {
            // Alt+F4 goes to the system, which closes the window. minifb would swallow it, like any key with Alt.
            WM_SYSKEYDOWN if first == usize::from(VK_F4) => DefWindowProcW(window, message, first, second),
            _ => CallWindowProcW(MINIFBS_PROCEDURE.get(), window, message, first, second),
        }
    }
}

pub unsafe extern "system" fn for_own_window(
    window: HWND,
    message: u32,
    first: WPARAM,
    second: LPARAM,
) -> LRESULT {
    let key = |key| note(window, Note::Input(Input::Key(key)));
    // SAFETY: these take plain numbers, and the message is passed on as it came.
    unsafe {
        match message {
            _ if note_for_any_window(window, message, first, second) => {}
            WM_SETCURSOR if GetParent(window).is_null() => _ = SetCursor(null_mut()),
            WM_CHAR => key(match char::from_u32(first as u32) {
                Some('\r') => Key::Enter,
                typed => typed.map_or(Key::Other, Key::Char),
            }),
            // A key that types something is judged by its character, since it may be a plus.
            WM_KEYDOWN
                if first == usize::from(VK_SHIFT)
                    || MapVirtualKeyW(first as u32, MAPVK_VK_TO_CHAR) as i32 > 0 => {}
            WM_KEYDOWN | WM_SYSKEYDOWN => key(Key::Other),
            // Losing the focus is reported as a click, which a screensaver ignores in its first moments.
            WM_ACTIVATEAPP if first == 0 => note(window, Note::Input(Input::Press(None))),
            WM_CLOSE | WM_DESTROY => note(window, Note::Input(Input::Do(Action::Quit))),
            WM_DISPLAYCHANGE => note(window, Note::MonitorsChanged),
            WM_SYSCOMMAND if first as u32 & 0xfff0 == SC_SCREENSAVE => {}
            _ => return DefWindowProcW(window, message, first, second),
        }
    }
    0
}
