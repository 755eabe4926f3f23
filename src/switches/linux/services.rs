//! What desktop services tell over D-Bus. Every desktop's services are asked, and a missing one counts as a no.

use std::io::ErrorKind;
use std::time::Duration;

use crate::system::bus::Argument::{self, Number, Text};
use crate::system::bus::{Bus, Call};

const fn call(
    service: &'static str,
    path: &'static str,
    method: &'static str,
    arguments: &'static [Argument<'static>],
) -> Call<'static> {
    Call { service, path, method, arguments }
}

/// The calls that answer true while the screen is locked, or shows the desktop's own screensaver.
#[rustfmt::skip]
const LOCKS: &[Call<'_>] = &[
    // Since GNOME 40, `org.gnome.ScreenSaver` is only a go-between for the shell, and may not be running.
    call("org.gnome.Shell.ScreenShield", "/org/gnome/ScreenSaver", "org.gnome.ScreenSaver.GetActive", &[]),
    call("org.gnome.ScreenSaver", "/org/gnome/ScreenSaver", "org.gnome.ScreenSaver.GetActive", &[]),
    // Plasma, and light-locker.
    call("org.freedesktop.ScreenSaver", "/org/freedesktop/ScreenSaver", "org.freedesktop.ScreenSaver.GetActive", &[]),
    call("org.xfce.ScreenSaver", "/org/xfce/ScreenSaver", "org.xfce.ScreenSaver.GetActive", &[]),
    call("org.mate.ScreenSaver", "/org/mate/ScreenSaver", "org.mate.ScreenSaver.GetActive", &[]),
    call("org.cinnamon.ScreenSaver", "/org/cinnamon/ScreenSaver", "org.cinnamon.ScreenSaver.GetActive", &[]),
];

/// The calls that answer true, or a list that is not empty, while a program keeps the screen from blanking.
#[rustfmt::skip]
const INHIBITORS: &[Call<'_>] = &[
    // GNOME, MATE and Cinnamon. 8 is the flag for idleness.
    call("org.gnome.SessionManager", "/org/gnome/SessionManager", "org.gnome.SessionManager.IsInhibited", &[Number(8)]),
    // Plasma. 4 is the flag for the screen.
    call("org.kde.Solid.PowerManagement.PolicyAgent", "/org/kde/Solid/PowerManagement/PolicyAgent",
         "org.kde.Solid.PowerManagement.PolicyAgent.HasInhibition", &[Number(4)]),
    // Xfce's power manager, and Plasma's.
    call("org.freedesktop.PowerManagement", "/org/freedesktop/PowerManagement/Inhibit",
         "org.freedesktop.PowerManagement.Inhibit.HasInhibit", &[]),
    call("org.xfce.Xfconf", "/org/xfce/Xfconf", "org.xfce.Xfconf.GetProperty",
         &[Text("xfce4-power-manager"), Text("/xfce4-power-manager/presentation-mode")]),
    call("org.xfce.ScreenSaver", "/org/xfce/ScreenSaver", "org.xfce.ScreenSaver.GetInhibitors", &[]),
    call("org.mate.ScreenSaver", "/org/mate/ScreenSaver", "org.mate.ScreenSaver.GetInhibitors", &[]),
];

const GNOME_IDLE_TIME: Call<'_> = call(
    "org.gnome.Mutter.IdleMonitor",
    "/org/gnome/Mutter/IdleMonitor/Core",
    "org.gnome.Mutter.IdleMonitor.GetIdletime",
    &[],
);

/// The connection to the session's D-Bus. It holds `None` where there is no bus, as under a bare window manager.
pub struct Services(Option<Bus>);

impl Services {
    pub fn connect() -> Self {
        Self(Bus::connect().ok())
    }

    pub fn is_locked(&mut self) -> bool {
        LOCKS.iter().any(|question| self.says_yes(question))
    }

    pub fn is_inhibited(&mut self) -> bool {
        INHIBITORS.iter().any(|question| self.says_yes(question))
    }

    pub fn gnome_idle_time(&mut self) -> Option<Duration> {
        self.0.as_mut()?.call(&GNOME_IDLE_TIME).ok()?.map(Duration::from_millis)
    }

    /// The idle minutes after which Xfce's own screensaver starts. `None` unless it is running and enabled.
    pub fn xfce_saver_minutes(&mut self) -> Option<u64> {
        let bus = self.0.as_mut()?;
        let has_owner = "org.freedesktop.DBus.NameHasOwner";
        let is_running =
            bus.call(&call("org.freedesktop.DBus", "/", has_owner, &[Text("org.xfce.ScreenSaver")]));
        let mut setting = |name| {
            let arguments = &[Text("xfce4-screensaver"), Text(name)];
            let method = "org.xfce.Xfconf.GetProperty";
            bus.call(&Call { service: "org.xfce.Xfconf", path: "/org/xfce/Xfconf", method, arguments })
                .ok()?
        };
        let is_set_to = ["/saver/enabled", "/saver/idle-activation/enabled"].map(&mut setting);
        let starts = is_running.ok()? == Some(1) && !is_set_to.contains(&Some(0));
        starts.then(|| setting("/saver/idle-activation/delay").unwrap_or(5))
    }

    /// Whether a service answers yes. A timeout counts as yes, since a busy service may be locking the screen.
    fn says_yes(&mut self, question: &Call<'_>) -> bool {
        self.0.as_mut().is_some_and(|bus| match bus.call(question) {
            Ok(answer) => answer.is_some_and(|number| number != 0),
            Err(cause) => cause.kind() == ErrorKind::WouldBlock,
        })
    }
}
