//! Windows starts a screensaver itself. The switch gives it a copy of the program, and remembers what was set before.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::ptr::null_mut;
use std::time::Duration;

use etcetera::base_strategy::{BaseStrategy, Windows};
use serde::{Deserialize, Serialize};
use windows_sys::Win32::System::Registry::{
    HKEY_CURRENT_USER, REG_SZ, RRF_RT_REG_SZ, RegDeleteKeyValueW, RegGetValueW, RegSetKeyValueW,
};
use windows_sys::Win32::UI::WindowsAndMessaging::{
    SPI_GETSCREENSAVEACTIVE, SPI_GETSCREENSAVESECURE, SPI_GETSCREENSAVETIMEOUT, SPI_SETSCREENSAVEACTIVE,
    SPI_SETSCREENSAVETIMEOUT, SPIF_UPDATEINIFILE, SystemParametersInfoW,
};
use windows_sys::core::{PCWSTR, w};

use super::{default_after, program};
use crate::Error;
use crate::failure::Failure;
use crate::options::ModeTable;
use crate::options::switches::{SwitchState, Switches, in_words};
use crate::system::draft;

const DESKTOP_KEY: PCWSTR = w!(r"Control Panel\Desktop");
const SAVER_VALUE: PCWSTR = w!("SCRNSAVE.EXE");

/// The user's choices in Windows' own dialog.
#[derive(Serialize, Deserialize)]
struct Choice {
    /// The screensaver's path, which is empty for none.
    saver: String,
    seconds: u32,
    is_active: bool,
}

impl Choice {
    fn current() -> Self {
        let mut path = [0_u16; 1024];
        let mut size = size_of_val(&path) as u32;
        let buffer = path.as_mut_ptr().cast();
        // SAFETY: the names end in a zero, and the call is told how much room there is.
        unsafe {
            RegGetValueW(
                HKEY_CURRENT_USER,
                DESKTOP_KEY,
                SAVER_VALUE,
                RRF_RT_REG_SZ,
                null_mut(),
                buffer,
                &mut size,
            )
        };
        Self {
            saver: String::from_utf16_lossy(&path).split('\0').take(1).collect(),
            seconds: parameter(SPI_GETSCREENSAVETIMEOUT),
            is_active: parameter(SPI_GETSCREENSAVEACTIVE) != 0,
        }
    }

    fn apply(&self) -> Result<(), Error> {
        let path: Vec<u16> = self.saver.encode_utf16().chain([0]).collect();
        let size = size_of_val(&path[..]) as u32;
        // SAFETY: the texts end in a zero, the size is the path's, and these two actions read no pointer.
        let is_set = unsafe {
            let is_named = if self.saver.is_empty() {
                RegDeleteKeyValueW(HKEY_CURRENT_USER, DESKTOP_KEY, SAVER_VALUE);
                true
            } else {
                RegSetKeyValueW(
                    HKEY_CURRENT_USER,
                    DESKTOP_KEY,
                    SAVER_VALUE,
                    REG_SZ,
                    path.as_ptr().cast(),
                    size,
                ) == 0
            };
            let set =
                |action, value| SystemParametersInfoW(action, value, null_mut(), SPIF_UPDATEINIFILE) != 0;
            is_named
                && set(SPI_SETSCREENSAVETIMEOUT, self.seconds)
                && set(SPI_SETSCREENSAVEACTIVE, self.is_active.into())
        };
        let refusal = || format!("Windows refused to change the screensaver: {}", io::Error::last_os_error());
        if is_set { Ok(()) } else { Err(Error::system(refusal(), "ask whoever manages this computer")) }
    }

    fn names(&self, saver: &Path) -> bool {
        same_file::is_same_file(&self.saver, saver).unwrap_or(false) || Path::new(&self.saver) == saver
    }

    /// The idle time after which Windows locks: the screensaver's own, if "On resume, display logon screen" is ticked.
    fn locking_time(&self) -> Option<Duration> {
        let locks = self.is_active && self.seconds > 0 && parameter(SPI_GETSCREENSAVESECURE) != 0;
        locks.then(|| Duration::from_secs(self.seconds.into()))
    }
}

fn parameter(action: u32) -> u32 {
    let mut value = 0_u32;
    // SAFETY: each of the actions that this is given fills in 32 bits.
    unsafe { SystemParametersInfoW(action, 0, (&raw mut value).cast(), 0) };
    value
}

/// The path at which the screensaver's copy of the program is kept, in the user's local application data.
fn saver_path(mode: ModeTable) -> Result<PathBuf, Error> {
    if mode == ModeTable::Wallpaper {
        return Err(Error::system("Windows has no place for this wallpaper", "give the web page to Lively"));
    }
    let folders = Windows::new().map_err(|_| Error::system("there is no home folder", "set USERPROFILE"))?;
    Ok(folders.cache_dir().join("blackmamba").join("blackmamba.scr"))
}

fn path_of_earlier_choice(saver: &Path) -> PathBuf {
    saver.with_file_name("earlier-screensaver.json")
}

fn earlier_choice(saver: &Path) -> Option<Choice> {
    serde_json::from_slice(&fs::read(path_of_earlier_choice(saver)).ok()?).ok()
}

impl Switches for super::SystemSwitches {
    fn state(&self, mode: ModeTable) -> Result<SwitchState, Error> {
        let saver = saver_path(mode)?;
        let choice = Choice::current();
        let is_on = choice.is_active && choice.names(&saver);
        let after = if is_on {
            Duration::from_secs(choice.seconds.into())
        } else {
            default_after(choice.locking_time())
        };
        let gone = (is_on && !saver.exists()).then(|| "Its program has gone. Switch it on again.".into());
        let locks = choice
            .locking_time()
            .filter(|_| is_on)
            .map(|_| "Windows asks for your password after it.".into());
        Ok(SwitchState {
            is_on,
            after,
            obstacles: gone.into_iter().chain(locks).collect(),
            ..SwitchState::default()
        })
    }

    fn switch_on(&self, mode: ModeTable, after: Duration) -> Result<(), Error> {
        let saver = saver_path(mode)?;
        let current = Choice::current();
        let is_ours = current.names(&saver);
        let earlier = earlier_choice(&saver).filter(|_| is_ours);
        let users_own = earlier.as_ref().unwrap_or(&current);
        if let Some(locks) =
            users_own.locking_time().max(current.locking_time()).filter(|&locks| locks < after)
        {
            let cause = format!(
                "Windows locks with the screensaver, after {}, and this would delay that",
                in_words(locks)
            );
            return Err(Error::system(cause, "give a shorter time"));
        }
        let ours = Choice {
            saver: saver.to_string_lossy().into(),
            seconds: after.as_secs() as u32,
            is_active: true,
        };
        let outcome = install(&saver, (!is_ours).then_some(&current)).and_then(|()| ours.apply());
        if outcome.is_err() {
            let _ = current.apply();
            if !is_ours {
                uninstall(&saver);
            }
        }
        outcome
    }

    fn switch_off(&self, mode: ModeTable) -> Result<(), Error> {
        let Ok(saver) = saver_path(mode) else { return Ok(()) };
        let current = Choice::current();
        if current.names(&saver) {
            let mut earlier =
                earlier_choice(&saver).unwrap_or(Choice { saver: String::new(), ..Choice::current() });
            // If the user has since switched the lock on, the screensaver stays active, so that Windows locks.
            earlier.is_active |= current.locking_time().is_some();
            earlier.apply()?;
        }
        uninstall(&saver);
        Ok(())
    }
}

fn install(saver: &Path, earlier: Option<&Choice>) -> Result<(), Error> {
    let program = program()?;
    let copy = |file: &mut fs::File| -> Result<(), Failure> {
        // The screensaver is this program, marked as one that needs no console. That mark lies 92 bytes into the
        // header, whose own place is given at 0x3c.
        let mut bytes = fs::read(&program)?;
        let header = usize::from(u16::from_le_bytes([bytes[0x3c], bytes[0x3d]]));
        bytes[header + 92] = 2;
        Ok(file.write_all(&bytes)?)
    };
    let write = || {
        draft::make_private_folder(&saver.with_file_name(""))?;
        if let Some(earlier) = earlier {
            draft::replace(&path_of_earlier_choice(saver), |file| Ok(serde_json::to_writer(file, earlier)?))?;
        }
        // The Settings button runs the copy itself, and a program that is running cannot be replaced.
        if same_file::is_same_file(&program, saver).unwrap_or(false) {
            Ok(())
        } else {
            draft::replace(saver, copy)
        }
    };
    write().map_err(|error| error.within(format!("cannot write {}", saver.display())))
}

/// Removes the copy of the program and the saved choice. A running copy stays, but Windows no longer starts it.
fn uninstall(saver: &Path) {
    let _ = fs::remove_file(path_of_earlier_choice(saver));
    let _ = fs::remove_file(saver);
    let _ = fs::remove_dir(saver.with_file_name(""));
}
