//! From a key's number to its keysym, through libxkbcommon.

use std::ffi::CStr;
use std::fs::File;
use std::os::fd::OwnedFd;
use std::os::unix::fs::FileExt;
use std::ptr::NonNull;

use xkbcommon_dl::xkb_context_flags::XKB_CONTEXT_NO_DEFAULT_INCLUDES;
use xkbcommon_dl::xkb_keymap_compile_flags::XKB_KEYMAP_COMPILE_NO_FLAGS;
use xkbcommon_dl::xkb_keymap_format::XKB_KEYMAP_FORMAT_TEXT_V1;
use xkbcommon_dl::{XkbCommon, xkb_state, xkbcommon_option};

/// What XKB adds to the number that Wayland gives a key.
const FIRST_KEY: u32 = 8;

pub struct Keymap {
    library: &'static XkbCommon,
    state: NonNull<xkb_state>,
}

impl Keymap {
    pub fn read(file: OwnedFd, size: u32) -> Option<Self> {
        let library = xkbcommon_option()?;
        let mut bytes = vec![0; size as usize + 1];
        File::from(file).read_exact_at(&mut bytes[..size as usize], 0).ok()?;
        let text = CStr::from_bytes_until_nul(&bytes).ok()?;
        // SAFETY: the text ends in a NUL, and each object is checked before it is used. The state keeps the keymap
        // alive, and the keymap the context.
        unsafe {
            let context = NonNull::new((library.xkb_context_new)(XKB_CONTEXT_NO_DEFAULT_INCLUDES))?.as_ptr();
            let keymap = (library.xkb_keymap_new_from_string)(
                context,
                text.as_ptr(),
                XKB_KEYMAP_FORMAT_TEXT_V1,
                XKB_KEYMAP_COMPILE_NO_FLAGS,
            );
            (library.xkb_context_unref)(context);
            let state = (library.xkb_state_new)(NonNull::new(keymap)?.as_ptr());
            (library.xkb_keymap_unref)(keymap);
            Some(Self { library, state: NonNull::new(state)? })
        }
    }

    pub fn set_modifiers(&mut self, [held, latched, locked]: [u32; 3], layout: u32) {
        // SAFETY: the state lives until this is dropped.
        unsafe {
            (self.library.xkb_state_update_mask)(self.state.as_ptr(), held, latched, locked, 0, 0, layout)
        };
    }

    pub fn keysym(&self, key: u32) -> u32 {
        // SAFETY: as above.
        unsafe { (self.library.xkb_state_key_get_one_sym)(self.state.as_ptr(), key + FIRST_KEY) }
    }
}

impl Drop for Keymap {
    fn drop(&mut self) {
        // SAFETY: this is the one reference to the state.
        unsafe { (self.library.xkb_state_unref)(self.state.as_ptr()) }
    }
}
