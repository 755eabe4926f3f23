//! A surface that covers one output.

use std::time::{Duration, Instant};

use wayland_client::globals::GlobalList;
use wayland_client::protocol::wl_callback::{self, WlCallback};
use wayland_client::protocol::wl_compositor::WlCompositor;
use wayland_client::protocol::wl_output::{self, WlOutput};
use wayland_client::protocol::wl_shm::{Format, WlShm};
use wayland_client::protocol::wl_surface::WlSurface;
use wayland_client::{Connection, Dispatch, QueueHandle, WEnum};
use wayland_protocols::wp::viewporter::client::wp_viewport::WpViewport;
use wayland_protocols::wp::viewporter::client::wp_viewporter::WpViewporter;
use wayland_protocols_wlr::layer_shell::v1::client::zwlr_layer_shell_v1::{Layer, ZwlrLayerShellV1};
use wayland_protocols_wlr::layer_shell::v1::client::zwlr_layer_surface_v1::{
    self, Anchor, KeyboardInteractivity, ZwlrLayerSurfaceV1,
};

use super::State;
use super::buffers::Buffers;
use super::sway::SwayIpc;
use crate::app::scene::Scene;
use crate::display::linux::coverage::Coverage;
use crate::draw::pixels::{Painter, PixelSize};
use crate::failure::Failure;

/// How often a frame callback is asked for, and how long the compositor gets to answer. It answers only while the
/// surface is seen.
const BETWEEN_CALLBACKS: Duration = Duration::from_millis(250);
/// More damaged rectangles than this would fill the socket, so they are sent as one.
const MOST_RECTS: usize = 1000;

/// A size in the compositor's own units, which differ from pixels on a scaled output.
#[derive(Clone, Copy, PartialEq)]
struct LogicalSize {
    width: u32,
    height: u32,
}

#[derive(Clone, Copy, PartialEq)]
pub enum WindowRole {
    Wallpaper { is_see_through: bool },
    Cover { takes_keys: bool },
}

pub struct Shell {
    compositor: WlCompositor,
    memory: WlShm,
    layers: ZwlrLayerShellV1,
    viewporter: Option<WpViewporter>,
}

impl Shell {
    pub(super) fn bind(globals: &GlobalList, handle: &QueueHandle<State>) -> Result<Self, Failure> {
        Ok(Self {
            compositor: globals.bind(handle, 4..=4, ())?,
            memory: globals.bind(handle, 1..=1, ())?,
            layers: globals.bind(handle, 1..=4, ())?,
            viewporter: globals.bind(handle, 1..=1, ()).ok(),
        })
    }
}

pub struct LayerSurface {
    place: usize,
    pub surface: WlSurface,
    viewport: Option<WpViewport>,
    memory: WlShm,
    format: Format,
    output_name: String,
    /// What windows cover. It is known only for a wallpaper under sway, which goes on asking for frames while tiled
    /// windows hide it.
    pub coverage: Coverage,
    buffers: Option<Buffers>,
    /// The surface's size. `None` until the compositor has told it.
    size: Option<LogicalSize>,
    /// The output's size in pixels, before any rotation.
    mode: Option<PixelSize>,
    is_turned: bool,
    scale: u32,
    /// Whether the compositor waits for a frame to go with a new size.
    is_reshaped: bool,
    asked: Instant,
    is_answered: bool,
}

impl LayerSurface {
    pub(super) fn new(
        shell: &Shell,
        output: &WlOutput,
        place: usize,
        role: WindowRole,
        handle: &QueueHandle<State>,
    ) -> Self {
        let surface = shell.compositor.create_surface(handle, ());
        let region = shell.compositor.create_region(handle, ());
        let is_wallpaper = matches!(role, WindowRole::Wallpaper { .. });
        let is_see_through = role == WindowRole::Wallpaper { is_see_through: true };
        // By any other name, KWin would hide a wallpaper with the windows at Show Desktop.
        let namespace = if is_wallpaper { "desktop" } else { "blackmamba" };
        // Other wallpapers and desktops are in the background layer, and the order within a layer is not defined.
        let level = if is_wallpaper { Layer::Bottom } else { Layer::Overlay };
        let layer =
            shell.layers.get_layer_surface(&surface, Some(output), level, namespace.into(), handle, place);
        layer.set_anchor(Anchor::all());
        if is_wallpaper {
            // The wallpaper keeps clear of panels, which may be in its own layer.
            surface.set_input_region(Some(&region));
        } else {
            // Panels do not push the screensaver aside.
            layer.set_exclusive_zone(-1);
        }
        if role == (WindowRole::Cover { takes_keys: true }) {
            layer.set_keyboard_interactivity(KeyboardInteractivity::Exclusive);
        }
        if !is_see_through {
            region.add(0, 0, i32::MAX, i32::MAX);
            surface.set_opaque_region(Some(&region));
        }
        surface.commit();
        let viewport =
            shell.viewporter.as_ref().map(|viewporter| viewporter.get_viewport(&surface, handle, ()));
        Self {
            place,
            viewport,
            surface,
            memory: shell.memory.clone(),
            format: if is_see_through { Format::Argb8888 } else { Format::Xrgb8888 },
            output_name: String::new(),
            coverage: Coverage::default(),
            buffers: None,
            size: None,
            mode: None,
            is_turned: false,
            scale: 1,
            is_reshaped: false,
            asked: Instant::now(),
            is_answered: true,
        }
    }

    /// The size to paint at. With a viewport that is in the output's own pixels, which stay sharp at a fractional scale
    /// too.
    pub fn pixels(&self) -> Option<PixelSize> {
        let LogicalSize { width, height } = self.size?;
        let (Some(mode), Some(_)) = (self.mode, &self.viewport) else {
            return Some(PixelSize::new(width * self.scale, height * self.scale));
        };
        let output = if self.is_turned { PixelSize::new(mode.height, mode.width) } else { mode };
        // A panel may have shortened one side of the surface, so the scale is taken from the other side.
        let scale = (output.width as f32 / width as f32).min(output.height as f32 / height as f32);
        let side = |logical: u32, whole: u32| match (logical as f32 * scale).round() as u32 {
            pixels if pixels + 2 >= whole => whole,
            pixels => pixels.max(1),
        };
        Some(PixelSize::new(side(width, output.width), side(height, output.height)))
    }

    /// False while windows hide the surface, or its output is off.
    pub fn is_seen(&self) -> bool {
        !self.coverage.is_hidden && self.is_wanted()
    }

    /// Whether the compositor has answered the last request for a frame callback, or may still do so.
    fn is_wanted(&self) -> bool {
        self.is_answered || self.asked.elapsed() < BETWEEN_CALLBACKS
    }

    pub(super) fn note_windows(&mut self, sway: &SwayIpc) {
        let Some((size, pixels)) = self.size.zip(self.pixels()) else { return };
        self.coverage =
            sway.coverage(&self.output_name, (size.width, size.height), pixels).unwrap_or_default();
    }

    pub(super) fn show(
        &mut self,
        painter: &mut Painter,
        scene: &Scene<'_>,
        handle: &QueueHandle<State>,
    ) -> Result<(), Failure> {
        let Some((LogicalSize { width, height }, pixels)) = self.size.zip(self.pixels()) else {
            return Ok(());
        };
        let has_news = painter.leave_out_snakes(self.coverage.is_hidden);
        if !(has_news && self.is_wanted() || self.is_reshaped) {
            return Ok(());
        }
        let buffers = match self.buffers.take().filter(|buffers| buffers.size == pixels) {
            Some(buffers) => self.buffers.insert(buffers),
            None => {
                painter.forget();
                self.buffers.insert(Buffers::new(&self.memory, self.format, pixels, handle)?)
            }
        };
        if self.is_reshaped {
            painter.forget();
        }
        let Some((buffer, damage)) = buffers.paint(painter, scene) else { return Ok(()) };
        let whole = [pixels.rect()];
        for rect in if damage.len() > MOST_RECTS { &whole } else { damage } {
            self.surface.damage_buffer(rect.left, rect.top, rect.width(), rect.height());
        }
        self.surface.attach(Some(buffer), 0, 0);
        let was_reshaped = std::mem::take(&mut self.is_reshaped);
        match &self.viewport {
            _ if !was_reshaped => {}
            Some(viewport) => viewport.set_destination(width as i32, height as i32),
            None => self.surface.set_buffer_scale(self.scale as i32),
        }
        if self.is_answered && self.asked.elapsed() >= BETWEEN_CALLBACKS {
            self.surface.frame(handle, self.place);
            self.asked = Instant::now();
            self.is_answered = false;
        }
        self.surface.commit();
        Ok(())
    }
}

impl Dispatch<ZwlrLayerSurfaceV1, usize> for State {
    fn event(
        state: &mut Self,
        layer: &ZwlrLayerSurfaceV1,
        event: zwlr_layer_surface_v1::Event,
        &place: &usize,
        _: &Connection,
        _: &QueueHandle<Self>,
    ) {
        let own = &mut state.layers[place];
        if let zwlr_layer_surface_v1::Event::Configure { serial, width, height } = event {
            layer.ack_configure(serial);
            let size = LogicalSize { width: width.max(1), height: height.max(1) };
            own.is_reshaped |= own.size != Some(size);
            // A resize shifts the pointer's coordinates on every output, so all layers are opened afresh.
            state.is_outdated |= own.size.replace(size).is_some_and(|before| before != size);
        } else {
            own.size = None;
            state.is_outdated = true;
        }
    }
}

impl Dispatch<WlOutput, usize> for State {
    fn event(
        state: &mut Self,
        _: &WlOutput,
        event: wl_output::Event,
        &place: &usize,
        _: &Connection,
        _: &QueueHandle<Self>,
    ) {
        let layer = &mut state.layers[place];
        match event {
            // The odd transforms are quarter turns.
            wl_output::Event::Geometry { transform, .. } => layer.is_turned = u32::from(transform) % 2 == 1,
            wl_output::Event::Mode { flags: WEnum::Value(flags), width, height, .. }
                if flags.contains(wl_output::Mode::Current) && width > 0 && height > 0 =>
            {
                layer.mode = Some(PixelSize::new(width as u32, height as u32))
            }
            wl_output::Event::Name { name } => layer.output_name = name,
            wl_output::Event::Scale { factor } => {
                layer.scale = factor.max(1) as u32;
                layer.is_reshaped = true;
            }
            _ => {}
        }
    }
}

impl Dispatch<WlCallback, usize> for State {
    fn event(
        state: &mut Self,
        _: &WlCallback,
        _: wl_callback::Event,
        &place: &usize,
        _: &Connection,
        _: &QueueHandle<Self>,
    ) {
        state.layers[place].is_answered = true;
    }
}
