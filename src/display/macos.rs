//! macOS: minifb by itself, and the three things that it does not do right there.

use std::any::Any;
use std::ffi::{c_char, c_void};

use super::window::{Handle, Polled};
use super::{Destination, Displays, Request};
use crate::Error;
use crate::draw::pixels::PixelSize;
use crate::failure::Failure;

#[link(name = "CoreGraphics", kind = "framework")]
unsafe extern "C" {
    safe fn CGMainDisplayID() -> u32;
    safe fn CGDisplayPixelsWide(display: u32) -> usize;
    safe fn CGDisplayPixelsHigh(display: u32) -> usize;
    safe fn CGEventSourceFlagsState(source: i32) -> u64;
}

type Method = extern "C" fn(object: *mut c_void, selector: *const c_void, sender: *mut c_void);

#[link(name = "objc")]
unsafe extern "C" {
    fn objc_getClass(name: *const c_char) -> *mut c_void;
    fn sel_registerName(name: *const c_char) -> *const c_void;
    fn class_replaceMethod(
        class: *mut c_void,
        name: *const c_void,
        new: Method,
        types: *const c_char,
    ) -> Option<Method>;
}

pub fn has_display_server() -> bool {
    true
}

pub fn open(request: &Request) -> Result<Displays, Failure> {
    if request.destination != Destination::Any {
        let cause = "--root, --window-id and --wallpaper need X11 or Wayland";
        return Err(Error::system(cause, "use --screensaver").into());
    }
    // Despite their names, `CGDisplayPixelsWide` and `CGDisplayPixelsHigh` give points, which minifb takes too.
    let display = CGMainDisplayID();
    let screen = PixelSize::new(CGDisplayPixelsWide(display) as u32, CGDisplayPixelsHigh(display) as u32);
    let handle = Handle::open(screen, request)?;
    quit_by_signal();
    Ok(vec![Box::new(Polled::new(handle))])
}

/// Makes Cmd+Q and the Dock's Quit raise SIGTERM, so that the program can save first. By default they call
/// `terminate:`, which exits on the spot. SIGTERM still ends a process that is not catching it.
fn quit_by_signal() {
    extern "C" fn terminate(_: *mut c_void, _: *const c_void, _: *mut c_void) {
        // SAFETY: it takes a plain number.
        unsafe { libc::raise(libc::SIGTERM) };
    }
    // SAFETY: minifb links AppKit, so the class exists. The new method has the old one's arguments, as `v@:@` says.
    unsafe {
        let class = objc_getClass(c"NSApplication".as_ptr());
        class_replaceMethod(class, sel_registerName(c"terminate:".as_ptr()), terminate, c"v@:@".as_ptr());
    }
}

/// Whether Cmd or Ctrl is down now. minifb never tells that the focus was lost, as it is in the middle of Cmd+Tab.
pub fn is_command_down() -> bool {
    const WHOLE_SESSION: i32 = 0;
    const CONTROL: u64 = 1 << 18;
    const COMMAND: u64 = 1 << 20;
    CGEventSourceFlagsState(WHOLE_SESSION) & (CONTROL | COMMAND) != 0
}

pub fn claim() -> Option<Box<dyn Any>> {
    Some(Box::new(()))
}
