//! Wayland's layer shell: a screensaver over every output, or a wallpaper behind all windows.

mod buffers;
mod keymap;
mod layer;
mod seat;
mod sway;

use std::any::Any;
use std::cell::RefCell;
use std::fs::{File, TryLockError};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::time::{Duration, Instant};

use layer::{LayerSurface, WindowRole};
use seat::Seat;
use sway::SwayIpc;
use wayland_client::globals::{Global, GlobalList, GlobalListContents, registry_queue_init};
use wayland_client::protocol::wl_compositor::WlCompositor;
use wayland_client::protocol::wl_output::WlOutput;
use wayland_client::protocol::wl_region::WlRegion;
use wayland_client::protocol::wl_registry::{self, WlRegistry};
use wayland_client::protocol::wl_seat::WlSeat;
use wayland_client::protocol::wl_shm::WlShm;
use wayland_client::protocol::wl_shm_pool::WlShmPool;
use wayland_client::protocol::wl_surface::WlSurface;
use wayland_client::{Connection, Dispatch, EventQueue, Proxy, QueueHandle, delegate_noop};
use wayland_protocols::wp::viewporter::client::wp_viewport::WpViewport;
use wayland_protocols::wp::viewporter::client::wp_viewporter::WpViewporter;
use wayland_protocols_wlr::layer_shell::v1::client::zwlr_layer_shell_v1::ZwlrLayerShellV1;

use super::succession::{Register, Succession};
use crate::app::scene::Scene;
use crate::app::{Action, Input, Room};
use crate::display::{Destination, Display, Displays, Request};
use crate::draw::pixels::{Painter, room};
use crate::failure::Failure;
use crate::show::Desktop;

/// The layers are not opened afresh before they are this old. A compositor that closes each new one at once would
/// otherwise set us spinning.
const SHORTEST_LIFE: Duration = Duration::from_millis(400);

/// A compositor with this protocol, such as sway before 1.8, shows its screen locker as a layer like ours.
const INPUT_INHIBITOR: &str = "zwlr_input_inhibit_manager_v1";

/// What the compositor's events change.
#[derive(Default)]
struct State {
    layers: Vec<LayerSurface>,
    seat: Seat,
    inputs: Vec<Input>,
    is_outdated: bool,
}

pub struct Client {
    globals: GlobalList,
    queue: EventQueue<State>,
    state: State,
    /// Sway's own socket, which only a wallpaper asks for the windows' places.
    sway: Option<SwayIpc>,
    opened: Instant,
    is_gone: bool,
}

impl Client {
    /// `None` if this is no Wayland desktop.
    pub fn connect() -> Option<Self> {
        let connection = super::is_set("WAYLAND_DISPLAY").then(Connection::connect_to_env)?.ok()?;
        let (globals, queue) = registry_queue_init(&connection).ok()?;
        Some(Self {
            globals,
            queue,
            state: State::default(),
            sway: None,
            opened: Instant::now(),
            is_gone: false,
        })
    }

    /// The globals of this kind that the compositor offers.
    fn all<P: Proxy>(&self) -> Vec<Global> {
        let globals = self.globals.contents().clone_list().into_iter();
        globals.filter(|global| global.interface == P::interface().name).collect()
    }

    pub fn has_layers(&self) -> bool {
        !self.all::<ZwlrLayerShellV1>().is_empty()
    }

    pub fn open(mut self, request: &Request) -> Result<Displays, Failure> {
        let is_wallpaper = request.destination == Destination::Wallpaper;
        let handle = self.queue.handle();
        let registry = self.globals.registry();
        let has_inhibitor =
            |globals: &[Global]| globals.iter().any(|global| global.interface == INPUT_INHIBITOR);
        self.state.seat.has_layer_lockers = self.globals.contents().with_list(has_inhibitor);
        let shell = layer::Shell::bind(&self.globals, &handle)?;
        let outputs = request.among(&self.all::<WlOutput>(), |_| "in the compositor's order".into())?;
        for (place, Global { name, version, .. }) in outputs.into_iter().enumerate() {
            let output = registry.bind(name, version.min(4), &handle, place);
            let role = match place {
                _ if is_wallpaper => WindowRole::Wallpaper { is_see_through: request.is_see_through },
                // Where lockers are layers, only the first output's surface takes keys. The focus moving between two of
                // our surfaces would look like a locker taking it.
                1.. if self.state.seat.has_layer_lockers => WindowRole::Cover { takes_keys: false },
                _ => WindowRole::Cover { takes_keys: true },
            };
            self.state.layers.push(LayerSurface::new(&shell, &output, place, role, &handle));
        }
        for Global { name, version, .. } in self.all::<WlSeat>().into_iter().take(usize::from(!is_wallpaper))
        {
            registry.bind::<WlSeat, _, _>(name, version.min(5), &handle, ());
        }
        // The first round trip brings the outputs' modes and the seat's devices, and the second the layers' sizes.
        self.queue.roundtrip(&mut self.state)?;
        self.queue.roundtrip(&mut self.state)?;
        // With no output at all there is still one display, which waits for an output to come.
        let count = self.state.layers.len().max(1);
        self.sway = is_wallpaper.then(SwayIpc::connect);
        let client = Rc::new(RefCell::new(self));
        let register = beside_socket("wallpaper").ok().filter(|_| is_wallpaper);
        let mut succession = register.map(|register| Succession::new(register, request));
        let view = |place| {
            let succession = succession.take();
            Box::new(LayerView { client: client.clone(), place, painter: Painter::default(), succession })
                as _
        };
        Ok((0..count).map(view).collect())
    }

    /// Takes in the events that have come.
    fn listen(&mut self) {
        if let Some(reading) = self.queue.prepare_read() {
            self.is_gone |= reading.read().is_err_and(|error| !would_block(&error));
        }
        self.is_gone |= self.queue.dispatch_pending(&mut self.state).is_err();
    }
}

fn would_block(error: &wayland_client::backend::WaylandError) -> bool {
    matches!(error, wayland_client::backend::WaylandError::Io(cause) if cause.kind() == std::io::ErrorKind::WouldBlock)
}

struct LayerView {
    client: Rc<RefCell<Client>>,
    place: usize,
    painter: Painter,
    /// The watch for a newer wallpaper. `None` except on a wallpaper's first output.
    succession: Option<Succession>,
}

impl Display for LayerView {
    fn room(&self) -> Room {
        let size = self.client.borrow().state.layers.get(self.place).and_then(LayerSurface::pixels);
        room(size.unwrap_or(crate::display::window::USUAL_SCREEN))
    }

    /// No event is worth waking for: most are buffers that come back, and input can wait for the next frame.
    fn wait(&mut self, time: Duration) -> Result<(), Failure> {
        // A socket that is only full is flushed again next time, and one that is broken fails to be read.
        let _ = self.client.borrow().queue.flush();
        std::thread::sleep(time);
        Ok(())
    }

    fn poll(&mut self, inputs: &mut Vec<Input>) -> Result<(), Failure> {
        inputs.extend(self.succession.as_mut().and_then(Succession::poll));
        let client = &mut *self.client.borrow_mut();
        client.listen();
        if let Some(sway) = &mut client.sway
            && sway.look()
        {
            for layer in &mut client.state.layers {
                layer.note_windows(sway);
            }
        }
        inputs.append(&mut client.state.inputs);
        let must_quit = client.is_gone || client.state.seat.has_lost_keyboard();
        inputs.extend(must_quit.then_some(Input::Do(Action::Quit)));
        Ok(())
    }

    fn present(&mut self, scene: &Scene<'_>) -> Result<(), Failure> {
        if let Some(succession) = &mut self.succession {
            succession.note_frame();
        }
        let Client { state, queue, .. } = &mut *self.client.borrow_mut();
        let Some(layer) = state.layers.get_mut(self.place) else { return Ok(()) };
        layer.show(&mut self.painter, scene, &queue.handle())
    }

    fn glides(&self) -> bool {
        self.painter.glides()
    }

    fn is_seen(&self) -> bool {
        self.client.borrow().state.layers.get(self.place).is_some_and(LayerSurface::is_seen)
    }

    fn desktop(&self) -> Option<Desktop> {
        self.client.borrow().state.layers.get(self.place)?.coverage.desktop.clone()
    }

    fn is_outdated(&self) -> bool {
        let client = self.client.borrow();
        client.state.is_outdated && client.opened.elapsed() >= SHORTEST_LIFE
    }
}

impl Dispatch<WlRegistry, GlobalListContents> for State {
    /// Notices a new output. One that is unplugged closes its layer, and the layer's own handler notices that.
    fn event(
        state: &mut Self,
        _: &WlRegistry,
        event: wl_registry::Event,
        _: &GlobalListContents,
        _: &Connection,
        _: &QueueHandle<Self>,
    ) {
        state.is_outdated |= matches!(event, wl_registry::Event::Global { interface, .. } if interface == WlOutput::interface().name);
    }
}

delegate_noop!(State: WlCompositor);
delegate_noop!(State: WlRegion);
delegate_noop!(State: WlShmPool);
delegate_noop!(State: WpViewport);
delegate_noop!(State: WpViewporter);
delegate_noop!(State: ZwlrLayerShellV1);
delegate_noop!(State: ignore WlShm);
delegate_noop!(State: ignore WlSurface);

/// The path of our file with this ending, in the folder of the Wayland display's socket.
fn beside_socket(ending: &str) -> Result<PathBuf, Failure> {
    let socket = Path::new(&std::env::var_os("XDG_RUNTIME_DIR").unwrap_or_default())
        .join(std::env::var("WAYLAND_DISPLAY")?);
    if !socket.exists() || socket.is_dir() {
        return Err("no Wayland display".into());
    }
    // The name must not start with the socket's, since scripts find the socket by its first letters.
    let name = format!("blackmamba-{}.{ending}", socket.file_name().unwrap_or_default().display());
    Ok(socket.with_file_name(name))
}

impl Register for PathBuf {
    fn write(&self, token: u32) -> Result<(), Failure> {
        Ok(File::options().append(true).create(true).open(self)?.write_all(&token.to_le_bytes())?)
    }

    fn read(&self) -> Vec<u32> {
        let bytes = std::fs::read(self).unwrap_or_default();
        bytes.as_chunks().0.iter().rev().map(|&token| u32::from_le_bytes(token)).collect()
    }
}

/// Claims the display for this screensaver, until the result is dropped. `None` if another screensaver has it.
pub fn claim() -> Result<Option<Box<dyn Any>>, Failure> {
    let file = File::create(beside_socket("lock")?)?;
    match file.try_lock() {
        Err(TryLockError::WouldBlock) => Ok(None),
        _ => Ok(Some(Box::new(file))),
    }
}
