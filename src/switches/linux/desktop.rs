//! The user's desktop: when it blanks, whether it runs autostart entries, and whether a host starts its screensavers.

use std::path::Path;
use std::process::Command;
use std::time::Duration;

use super::entry::quoted;
use super::services::Services;
use super::x11;
use crate::display::linux::{is_desktop, is_set};
use crate::options::switches::Recipe;

/// The desktops that run autostart entries, as `XDG_CURRENT_DESKTOP` names them.
const RUN_AUTOSTART: [&str; 12] = [
    "gnome",
    "kde",
    "xfce",
    "mate",
    "x-cinnamon",
    "lxqt",
    "lxde",
    "budgie",
    "pantheon",
    "unity",
    "cosmic",
    "deepin",
];

/// A program whose job it is to start screensavers.
#[derive(Clone, Copy)]
pub enum Host {
    XScreenSaver,
    Swayidle,
    Hypridle,
}

/// The program that starts screensavers here, if any. On Wayland only GNOME and Plasma let us do that ourselves.
pub fn host() -> Option<Host> {
    if !is_set("WAYLAND_DISPLAY") {
        return x11::has_xscreensaver(&x11::session_server().ok()??).ok()?.then_some(Host::XScreenSaver);
    }
    (!is_desktop("gnome") && !is_desktop("kde")).then_some(if is_desktop("hyprland") {
        Host::Hypridle
    } else {
        Host::Swayidle
    })
}

impl Host {
    pub fn name(self) -> &'static str {
        match self {
            Self::XScreenSaver => "XScreenSaver",
            Self::Swayidle => "swayidle",
            Self::Hypridle => "hypridle",
        }
    }

    pub fn recipe(self, program: &Path, after: Duration) -> Recipe {
        let program = quoted(&program.to_string_lossy());
        let seconds = after.as_secs();
        let (place, text) = match self {
            Self::XScreenSaver => {
                ("below `programs:` in ~/.xscreensaver", format!("\"Black Mamba\" {program} --root \\n\\"))
            }
            // The `&` lets swayidle go on to lock, and `pgrep` keeps snakes off the lock screen.
            Self::Swayidle => {
                let program = program.replace('\'', r"'\''");
                (
                    "to its arguments",
                    format!("timeout {seconds} 'pgrep -x swaylock || {program} --screensaver &'"),
                )
            }
            Self::Hypridle => {
                let command = format!("pidof hyprlock || {program} --screensaver");
                (
                    "to hypridle.conf",
                    format!("listener {{\n    timeout = {seconds}\n    on-timeout = {command}\n}}"),
                )
            }
        };
        Recipe { advice: format!("{} starts screensavers here. Add this {place}:", self.name()), text }
    }
}

/// The line that starts the program at login, on a desktop that may run no autostart entries.
pub fn login_recipe(program: &Path, arguments: &str) -> Option<Recipe> {
    let command = format!("{} {arguments}", quoted(&program.to_string_lossy()));
    let (place, text) = match () {
        _ if RUN_AUTOSTART.into_iter().any(is_desktop) || is_set("SESSION_MANAGER") => return None,
        _ if is_desktop("hyprland") => ("hyprland.conf", format!("exec-once = {command}")),
        _ if is_desktop("sway") || is_desktop("i3") => ("its config", format!("exec {command}")),
        _ => ("its startup script", format!("{command} &")),
    };
    Some(Recipe { advice: format!("If this desktop runs no autostart entries, add this to {place}:"), text })
}

/// The idle time after which the desktop first blanks or locks the screen, if it does and that can be learnt.
pub fn blanking_time() -> Option<Duration> {
    let idle_delay =
        |schema| ask("gsettings", &format!("get {schema} idle-delay"))?.rsplit(' ').next()?.parse().ok();
    let in_seconds = |minutes: u64| minutes.saturating_mul(60);
    let seconds = match () {
        _ if is_desktop("x-cinnamon") => idle_delay("org.cinnamon.desktop.session"),
        _ if is_desktop("gnome") => idle_delay("org.gnome.desktop.session"),
        _ if is_desktop("mate") => idle_delay("org.mate.session").map(in_seconds),
        _ if is_desktop("kde") => plasma_lock_minutes().map(in_seconds),
        _ => Services::connect().xfce_saver_minutes().map(in_seconds),
    };
    let desktops = seconds.filter(|&seconds| seconds > 0).map(Duration::from_secs);
    let servers = x11::session_server().ok().flatten().and_then(|server| x11::blanking_time(&server));
    desktops.into_iter().chain(servers).min()
}

fn plasma_lock_minutes() -> Option<u64> {
    let setting = |key, default| {
        let arguments = format!("--file kscreenlockerrc --group Daemon --key {key} --default {default}");
        ask("kreadconfig6", &arguments).or_else(|| ask("kreadconfig5", &arguments))
    };
    setting("Timeout", "5")
        .filter(|_| setting("Autolock", "true").is_some_and(|locks| locks == "true"))?
        .parse()
        .ok()
}

/// What one of the desktop's own tools prints.
fn ask(tool: &str, arguments: &str) -> Option<String> {
    let answer = Command::new(tool).args(arguments.split(' ')).output().ok()?;
    answer.status.success().then(|| String::from_utf8_lossy(&answer.stdout).trim().into())
}
