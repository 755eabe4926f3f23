//! The environment variables that minifb reads while it opens a window. It has no option for either.

use std::env;

use x11rb::protocol::xproto::ConnectionExt as _;

use crate::display::linux::x11::Server;
use crate::display::window::no_window;
use crate::failure::Failure;

/// The values that minifb gets to see. It crashes if XMODIFIERS names an input method that is not running. And it
/// prefers Wayland, where it has no full screen, loses short clicks and sends whole frames.
const OVERRIDES: [(&str, &str); 2] = [("XMODIFIERS", "@im=none"), ("WAYLAND_DISPLAY", "/dev/null")];

impl Server {
    /// Calls `open` with the variables overridden, and then puts them back. Setting them is unsound in a process with
    /// other threads, so there the input method is only checked.
    pub fn with_minifb_variables<T>(&self, open: impl FnOnce() -> Result<T, Failure>) -> Result<T, Failure> {
        let is_alone = || num_threads::is_single_threaded() == Some(true);
        if !is_alone() {
            return self.check_input_method().and_then(|()| open());
        }
        let before = OVERRIDES.map(|(name, _)| (name, env::var_os(name)));
        for (name, value) in OVERRIDES {
            // SAFETY: the process has no other thread, which could be reading the environment.
            unsafe { env::set_var(name, value) };
        }
        let opened = open();
        if !is_alone() {
            return opened;
        }
        for (name, value) in before {
            // SAFETY: as above.
            unsafe { value.map_or_else(|| env::remove_var(name), |value| env::set_var(name, value)) };
        }
        opened
    }

    fn check_input_method(&self) -> Result<(), Failure> {
        let modifiers = env::var("XMODIFIERS").unwrap_or_default();
        let name = modifiers.split('@').find_map(|modifier| modifier.strip_prefix("im="));
        let Some(name) = name.filter(|name| !["", "none", "local"].contains(name)) else { return Ok(()) };
        let selection =
            self.connection.intern_atom(false, format!("@server={name}").as_bytes())?.reply()?.atom;
        if self.connection.get_selection_owner(selection)?.reply()?.owner == x11rb::NONE {
            let cause = format!("XMODIFIERS names the input method {name:?}, which is not running");
            return Err(no_window(cause, "start it, or set XMODIFIERS=@im=none").into());
        }
        Ok(())
    }
}
