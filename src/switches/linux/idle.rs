//! How long the user has been away.

use std::time::{Duration, Instant};

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use wayland_client::globals::{GlobalListContents, registry_queue_init};
use wayland_client::protocol::wl_registry::{self, WlRegistry};
use wayland_client::protocol::wl_seat::WlSeat;
use wayland_client::{Connection, Dispatch, EventQueue, QueueHandle, delegate_noop};
use wayland_protocols::ext::idle_notify::v1::client::ext_idle_notification_v1::{
    Event, ExtIdleNotificationV1,
};
use wayland_protocols::ext::idle_notify::v1::client::ext_idle_notifier_v1::ExtIdleNotifierV1;
use x11rb::connection::Connection as _;
use x11rb::protocol::screensaver::ConnectionExt as _;

use super::services::Services;
use super::x11;
use crate::Error;
use crate::display::linux::Server;
use crate::failure::Failure;

/// Counts down the time without input. A failure of any method means that the session has ended.
pub struct IdleClock {
    source: Source,
    after: Duration,
    /// When the count was last restarted. Idle time from before that does not count.
    restarted: Instant,
}

enum Source {
    X11(Box<Server>),
    /// Plasma, which tells by `ext-idle-notify` when the time is up. It stays silent while a program inhibits idling.
    Notifier(Wayland, Box<Notifier>),
    /// GNOME tells the idle time over D-Bus. The compositor's socket only shows when the session ends.
    Gnome(Wayland),
}

struct Wayland {
    queue: EventQueue<IsIdle>,
    is_idle: IsIdle,
}

struct IsIdle(bool);

struct Notifier {
    notifier: ExtIdleNotifierV1,
    seat: WlSeat,
    notification: Option<ExtIdleNotificationV1>,
}

impl IdleClock {
    pub fn start(after: Duration, services: &mut Services) -> Result<Self, Failure> {
        let source = match x11::session_server()? {
            Some(server) => Source::X11(server.into()),
            None => wayland_source(services)?,
        };
        let mut clock = Self { source, after, restarted: Instant::now() };
        clock.restart();
        clock.time_left(services)?;
        Ok(clock)
    }

    pub fn server(&self) -> Option<&Server> {
        if let Source::X11(server) = &self.source { Some(server) } else { None }
    }

    /// Starts the countdown again. The desktop's own idle time, by which it locks the screen, is not touched.
    pub fn restart(&mut self) {
        self.restarted = Instant::now();
        if let Source::Notifier(wayland, asked) = &mut self.source {
            asked.notification.take().inspect(|old| old.destroy());
            wayland.is_idle.0 = false;
            let milliseconds = self.after.as_millis() as u32;
            let handle = wayland.queue.handle();
            asked.notification =
                Some(asked.notifier.get_idle_notification(milliseconds, &asked.seat, &handle, ()));
        }
    }

    /// The time until the screensaver is due. `None` if it is not due yet, and the desktop does not tell how soon.
    pub fn time_left(&mut self, services: &mut Services) -> Result<Option<Duration>, Failure> {
        let idle = match &mut self.source {
            Source::X11(server) => {
                let info = server.connection.screensaver_query_info(server.screen.root)?.reply()?;
                Duration::from_millis(info.ms_since_user_input.into())
            }
            Source::Notifier(wayland, _) => {
                wayland.queue.roundtrip(&mut wayland.is_idle)?;
                return Ok(wayland.is_idle.0.then_some(Duration::ZERO));
            }
            Source::Gnome(wayland) => {
                wayland.queue.roundtrip(&mut wayland.is_idle)?;
                services.gnome_idle_time().unwrap_or_default()
            }
        };
        Ok(Some(self.after.saturating_sub(idle.min(self.restarted.elapsed()))))
    }

    /// Sleeps for this long, or until a signal comes, or the display has news or closes.
    pub fn sleep(&mut self, time: Duration) -> Result<(), Failure> {
        let socket = match &mut self.source {
            Source::X11(server) => {
                // Every client is told of a new keyboard layout. Unread, those events would pile up.
                while server.connection.poll_for_event()?.is_some() {}
                PollFd::new(server.connection.stream(), PollFlags::IN)
            }
            Source::Notifier(wayland, _) | Source::Gnome(wayland) => {
                wayland.queue.flush()?;
                PollFd::new(&wayland.queue, PollFlags::IN)
            }
        };
        let _ = poll(&mut [socket], Some(&Timespec::try_from(time)?));
        Ok(())
    }
}

fn wayland_source(services: &mut Services) -> Result<Source, Failure> {
    let unreachable =
        |_| Error::system("cannot reach the Wayland desktop", "set WAYLAND_DISPLAY to a running one");
    let (globals, queue) = registry_queue_init(&Connection::connect_to_env().map_err(unreachable)?)?;
    let handle = queue.handle();
    let wayland = Wayland { queue, is_idle: IsIdle(false) };
    if services.gnome_idle_time().is_some() {
        return Ok(Source::Gnome(wayland));
    }
    let silent = |_| Error::system("this desktop does not tell when you are away", "use its X11 session");
    let notifier = globals.bind(&handle, 1..=1, ()).map_err(silent)?;
    let seat = globals.bind(&handle, 1..=1, ())?;
    Ok(Source::Notifier(wayland, Notifier { notifier, seat, notification: None }.into()))
}

impl Dispatch<ExtIdleNotificationV1, ()> for IsIdle {
    fn event(
        state: &mut Self,
        _: &ExtIdleNotificationV1,
        event: Event,
        _: &(),
        _: &Connection,
        _: &QueueHandle<Self>,
    ) {
        state.0 = matches!(event, Event::Idled);
    }
}

impl Dispatch<WlRegistry, GlobalListContents> for IsIdle {
    fn event(
        _: &mut Self,
        _: &WlRegistry,
        _: wl_registry::Event,
        _: &GlobalListContents,
        _: &Connection,
        _: &QueueHandle<Self>,
    ) {
    }
}

delegate_noop!(IsIdle: ExtIdleNotifierV1);
delegate_noop!(IsIdle: ignore WlSeat);
