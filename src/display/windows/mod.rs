//! Windows: minifb's window with our own painting and clicks, or a screensaver's windows, which are ours alone.

mod messages;
mod view;

use std::any::Any;
use std::ptr::{null, null_mut};

use view::View;
use windows_sys::Win32::Foundation::{ERROR_ALREADY_EXISTS, GetLastError, HWND, LPARAM, RECT};
use windows_sys::Win32::Graphics::Gdi::{EnumDisplayMonitors, HDC, HMONITOR};
use windows_sys::Win32::System::LibraryLoader::GetModuleHandleW;
use windows_sys::Win32::System::Threading::CreateMutexW;
use windows_sys::Win32::UI::HiDpi::{
    DPI_AWARENESS_CONTEXT_PER_MONITOR_AWARE_V2, SetProcessDpiAwarenessContext,
};
use windows_sys::Win32::UI::WindowsAndMessaging::*;
use windows_sys::core::BOOL;
use windows_sys::w;

use super::window::{Handle, no_window};
use super::{Destination, Displays, Request};
use crate::Error;
use crate::draw::pixels::Rect;
use crate::failure::Failure;

pub fn has_display_server() -> bool {
    true
}

pub fn open(request: &Request) -> Result<Displays, Failure> {
    let view = |window, role| Box::new(View::new(window, role)) as _;
    match request.destination {
        Destination::Hosted(Some(id)) => {
            // A window's handle has 32 bits, and its sign is extended.
            let parent = id as i32 as isize as HWND;
            let missing =
                || Error::system(format!("there is no window {id}"), "give the handle of one that exists");
            let size = view::inner_size(parent).ok_or_else(missing)?;
            let child = create(size.rect(), WS_CHILD, 0, parent)?;
            Ok(vec![view(child, view::WindowRole::Preview(parent))])
        }
        Destination::Any if request.screensaver => {
            // The first monitor's window takes the keyboard, so it is made last. Wine gives no tool window the focus.
            let cover = |(place, monitor)| {
                let kind = if place == 0 { 0 } else { WS_EX_TOOLWINDOW | WS_EX_NOACTIVATE };
                create(monitor, WS_POPUP, WS_EX_TOPMOST | kind, null_mut())
            };
            let mut covers =
                request.among_rects(&monitors())?.into_iter().enumerate().rev().map(cover).collect::<Result<
                    Vec<_>,
                    _,
                >>(
                )?;
            covers.reverse();
            let first =
                *covers.first().ok_or_else(|| no_window("there is no monitor", "run it on a desktop"))?;
            // SAFETY: the window is ours.
            unsafe { SetForegroundWindow(first) };
            Ok(covers.into_iter().map(|cover| view(cover, view::WindowRole::Screensaver)).collect())
        }
        Destination::Any => {
            let mut area = RECT::default();
            // SAFETY: this question is answered with a `RECT`.
            unsafe { SystemParametersInfoW(SPI_GETWORKAREA, 0, (&raw mut area).cast(), 0) };
            let area =
                if request.monitor.is_some() { request.among_rects(&monitors())?[0] } else { rect(area) };
            let mut handle = Handle::open(area.size(), request)?;
            // The place that Windows picks for a new window can be half off the screen.
            let (width, height) = handle.minifb.get_size();
            let x = area.left + (area.width() - width as i32) / 2;
            let y = area.top + (area.height() - height as i32) / 3;
            handle.minifb.set_position(x as isize, y as isize);
            let window = handle.minifb.get_window_handle();
            messages::listen_in(window);
            Ok(vec![view(window, view::WindowRole::Window(handle))])
        }
        _ => Err(Error::system("--root and --wallpaper need X11 or Wayland", "use --screensaver").into()),
    }
}

fn rect(RECT { left, top, right, bottom }: RECT) -> Rect {
    Rect { left, top, right, bottom }
}

fn monitors() -> Vec<Rect> {
    unsafe extern "system" fn add(_: HMONITOR, _: HDC, area: *mut RECT, list: LPARAM) -> BOOL {
        // SAFETY: the system gives a rectangle, and the list that is passed below.
        unsafe { (*(list as *mut Vec<Rect>)).push(rect(*area)) };
        1
    }
    let mut list = Vec::new();
    // SAFETY: the list outlives the call.
    unsafe { EnumDisplayMonitors(null_mut(), null(), Some(add), &raw mut list as LPARAM) };
    list
}

fn create(area: Rect, style: WINDOW_STYLE, extra: WINDOW_EX_STYLE, parent: HWND) -> Result<HWND, Failure> {
    // SAFETY: the names are static. Registering the class a second time fails, and does no harm.
    let window = unsafe {
        let program = GetModuleHandleW(null());
        let name = w!("blackmamba-screensaver");
        RegisterClassW(&WNDCLASSW {
            lpfnWndProc: Some(messages::for_own_window),
            hInstance: program,
            lpszClassName: name,
            ..Default::default()
        });
        let x = area.left;
        let y = area.top;
        let width = area.width();
        let height = area.height();
        CreateWindowExW(
            extra,
            name,
            w!("Black Mamba"),
            style | WS_VISIBLE,
            x,
            y,
            width,
            height,
            parent,
            null_mut(),
            program,
            null(),
        )
    };
    if window.is_null() {
        return Err(no_window(
            format!("cannot open a window ({})", std::io::Error::last_os_error()),
            "run it on a desktop",
        )
        .into());
    }
    Ok(window)
}

/// Claims the display for this screensaver until the process ends. `None` if another screensaver has it.
pub fn claim() -> Option<Box<dyn Any>> {
    // SAFETY: the name is static.
    let is_taken = unsafe {
        !CreateMutexW(null(), 0, w!("blackmamba-screensaver")).is_null()
            && GetLastError() == ERROR_ALREADY_EXISTS
    };
    (!is_taken).then(|| Box::new(()) as _)
}

/// Switches off Windows' scaling. Only a build with no manifest, such as `cargo install` makes, needs this.
pub fn use_real_pixels() {
    // SAFETY: it takes a constant.
    unsafe { SetProcessDpiAwarenessContext(DPI_AWARENESS_CONTEXT_PER_MONITOR_AWARE_V2) };
}

fn wide(text: &str) -> Vec<u16> {
    text.encode_utf16().chain([0]).collect()
}
