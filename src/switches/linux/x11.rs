//! What an X server tells of films, lockers and its own blanking.

use std::time::Duration;

use x11rb::protocol::dpms::ConnectionExt as _;
use x11rb::protocol::res::ConnectionExt as _;
use x11rb::protocol::xproto::{Atom, ConnectionExt as _, MapState, Window};

use crate::display::linux::{ALL_WORKSPACES, Server, is_set, reply_to};
use crate::failure::Failure;

/// Connects to the session's X server. `None` under Wayland, whose XWayland sees little of the input and windows.
pub fn session_server() -> Result<Option<Server>, Failure> {
    (!is_set("WAYLAND_DISPLAY")).then(Server::connect).transpose()
}

fn atom(server: &Server, name: &str) -> Result<Atom, Failure> {
    Ok(server.connection.intern_atom(false, name.as_bytes())?.reply()?.atom)
}

/// Whether a program has called `XScreenSaverSuspend`, as players and browsers do. No request asks that, but the server
/// lists the suspension among the program's resources.
pub fn is_suspended(server: &Server) -> Result<bool, Failure> {
    let connection = &server.connection;
    let suspension = atom(server, "SaverSuspend")?;
    let clients = connection.res_query_clients()?.reply()?.clients;
    let questions = clients.iter().map(|client| connection.res_query_client_resources(client.resource_base));
    let questions = questions.collect::<Result<Vec<_>, _>>()?;
    let mut resources =
        questions.into_iter().flat_map(|question| question.reply()).flat_map(|reply| reply.types);
    Ok(resources.any(|kind| kind.resource_type == suspension))
}

/// Whether a full-screen window shows on any monitor. One on another workspace, or minimised, does not count.
pub fn has_full_screen_window(server: &Server) -> bool {
    let atoms = server.atoms;
    let current = server.property(server.screen.root, atoms._NET_CURRENT_DESKTOP);
    let shows = |window: Window| {
        let attributes = reply_to(server.connection.get_window_attributes(window));
        let workspace = server.property(window, atoms._NET_WM_DESKTOP);
        attributes.is_some_and(|attributes| attributes.map_state == MapState::VIEWABLE)
            && workspace.iter().all(|number| *number == ALL_WORKSPACES || current.contains(number))
    };
    server.property(server.screen.root, atoms._NET_CLIENT_LIST).into_iter().any(|window| {
        let states = server.property(window, atoms._NET_WM_STATE);
        states.contains(&atoms._NET_WM_STATE_FULLSCREEN)
            && !states.contains(&atoms._NET_WM_STATE_HIDDEN)
            && shows(window)
    })
}

/// Whether a locker's window covers the first monitor. This finds lockers that are not on D-Bus, such as i3lock.
pub fn has_locker(server: &Server) -> Result<bool, Failure> {
    Ok(server.running_locker(server.monitors()[0])?.is_some())
}

/// Whether XScreenSaver is running. Like `xscreensaver-command`, this looks for a window with its version on it.
pub fn has_xscreensaver(server: &Server) -> Result<bool, Failure> {
    let version = atom(server, "_SCREENSAVER_VERSION")?;
    let windows = server.connection.query_tree(server.screen.root)?.reply()?.children;
    let questions = windows.into_iter().map(|window| server.connection.list_properties(window));
    let questions = questions.collect::<Result<Vec<_>, _>>()?;
    Ok(questions
        .into_iter()
        .flat_map(|question| question.reply())
        .any(|reply| reply.atoms.contains(&version)))
}

/// The idle time after which the server blanks the screen or switches the monitors off, if it does.
pub fn blanking_time(server: &Server) -> Option<Duration> {
    let connection = &server.connection;
    let power_times = || {
        let times = reply_to(connection.dpms_get_timeouts())?;
        let is_enabled = reply_to(connection.dpms_info())?.state;
        is_enabled.then_some([times.standby_timeout, times.suspend_timeout, times.off_timeout])
    };
    let saver_time = reply_to(connection.get_screen_saver())?.timeout;
    let times = power_times().into_iter().flatten().chain([saver_time]);
    times.filter(|&seconds| seconds > 0).min().map(|seconds| Duration::from_secs(seconds.into()))
}
