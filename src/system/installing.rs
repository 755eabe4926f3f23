//! How to have the user's desktop start the screensaver or the wallpaper. `docs/screensaver.md` has the full recipes.

use crate::options::ModeTable;

pub fn advice(mode: ModeTable) -> &'static [&'static str] {
    let desktops = std::env::var("XDG_CURRENT_DESKTOP").unwrap_or_default().to_lowercase();
    let is = |name| desktops.contains(name);
    let is_wayland = std::env::var_os("WAYLAND_DISPLAY").is_some();
    match mode {
        ModeTable::Screensaver if cfg!(windows) => {
            &["To install it, right-click blackmamba.scr and choose Install."]
        }
        ModeTable::Screensaver if cfg!(target_os = "macos") => &["To start it, run blackmamba --screensaver"],
        ModeTable::Screensaver if is("xfce") || is("mate") => &[
            "To use it, install the package, and choose Black Mamba",
            "in the desktop's screensaver settings.",
        ],
        ModeTable::Screensaver if is("kde") => &[
            "To use it, give this in the power settings as the script",
            "for inactivity: blackmamba --screensaver",
        ],
        ModeTable::Screensaver if is("gnome") => &[
            "GNOME starts no screensavers. Give this a shortcut",
            "in its settings: blackmamba --screensaver",
        ],
        ModeTable::Screensaver if is("hyprland") => {
            &["To use it, add a listener to hypridle.conf, with", "on-timeout = blackmamba --screensaver"]
        }
        ModeTable::Screensaver if is_wayland => {
            &["To use it, give swayidle this rule:", "timeout 300 'blackmamba --screensaver &'"]
        }
        ModeTable::Screensaver => &[
            "For XScreenSaver, add this to the programs in ~/.xscreensaver:",
            "\"Black Mamba\" blackmamba --root \\n\\",
        ],
        ModeTable::Wallpaper if is("gnome") && is_wayland => {
            &["GNOME's Wayland has no place for a live wallpaper."]
        }
        ModeTable::Wallpaper if is("hyprland") => {
            &["To use it, add this to hyprland.conf:", "exec-once = blackmamba --wallpaper"]
        }
        ModeTable::Wallpaper if is("sway") || is("i3") => {
            &["To use it, add this to the window manager's config:", "exec blackmamba --wallpaper"]
        }
        ModeTable::Wallpaper | ModeTable::Window => {
            &["To use it, add this to the programs that start at login:", "blackmamba --wallpaper"]
        }
    }
}
