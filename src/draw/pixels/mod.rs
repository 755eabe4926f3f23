//! A scene as pixels. Each frame is described afresh as a list of marks; only those that differ are painted.

mod board;
mod layout;
mod marks;
mod raster;
mod scenery;
mod shaders;
mod snake;
#[cfg(any(windows, target_arch = "wasm32", test))]
mod strip;
// A page makes its controls of HTML.
#[cfg(feature = "app")]
mod ui;
// The reference images need the PNG library.
#[cfg(all(test, feature = "app"))]
mod tests;

use layout::Layout;
pub use layout::room;
use marks::compositor::Compositor;
use marks::mark::{Marks, Shape};
#[cfg(all(unix, not(target_os = "macos")))]
pub use raster::canvas::{Canvas, RUN, Target};
pub use raster::framebuffer::Framebuffer;
pub use raster::geometry::{PixelSize, Rect};
use scenery::backdrop::backdrop;
#[cfg(any(windows, target_arch = "wasm32"))]
pub use strip::{Piece, Strip};

use crate::app::scene::Scene;
use crate::app::{Action, MouseButton};
use crate::look::{Colour, Theme};
use crate::world::BoardSize;

/// All that the backdrop depends on, beside the theme.
#[derive(PartialEq)]
struct BackdropKey {
    layout: Layout,
    bare: bool,
    veil: Option<Colour>,
    /// With the size and the number of walls, this settles where they stand.
    seed: u64,
    size: BoardSize,
    walls: u32,
    wrap: bool,
    strip: Option<u32>,
}

#[derive(Default)]
pub struct Painter {
    backdrop_key: Option<BackdropKey>,
    backdrop_theme: Option<Theme>,
    compositor: Compositor,
    marks: Marks,
    board: board::BoardArt,
    #[cfg(feature = "app")]
    typesetter: shaders::text::Typesetter,
    targets: Vec<(Rect, Action)>,
    is_stepwise: bool,
}

impl Painter {
    /// The next frame is painted whole, for a display that has lost the last one.
    #[cfg_attr(all(feature = "app", target_os = "macos"), expect(dead_code))]
    pub fn forget(&mut self) {
        self.compositor.all_stale = true;
    }

    /// Whether the last frame showed anything that moves between ticks.
    pub fn glides(&self) -> bool {
        !self.is_stepwise
    }

    pub fn button_at(&self, x: i32, y: i32) -> Option<Action> {
        self.targets.iter().find(|(rect, _)| rect.contains(x, y)).map(|&(_, action)| action)
    }

    /// What a click does: on a button, or else on the board.
    pub fn click_at(&self, x: i32, y: i32, button: MouseButton) -> Option<Action> {
        let cell = self.backdrop_key.as_ref().and_then(|key| key.layout.cell_at(x, y, key.size));
        button.action(self.button_at(x, y), cell)
    }

    /// Paints a patch for each part of the picture that differs from the last frame.
    pub fn paint(&mut self, scene: &Scene<'_>, size: PixelSize, target: &mut dyn raster::canvas::Target) {
        let layout = Layout::new(size, scene);
        self.renew_backdrop(scene, layout);
        self.is_stepwise = !layout.is_detailed(scene);
        for leaving in &scene.leaving {
            self.board.draw(&mut self.marks, leaving, &Layout::new(size, leaving));
        }
        self.board.draw(&mut self.marks, scene, &layout);
        self.compositor.all_stale |= self.board.end_frame();
        self.targets.clear();
        #[cfg(feature = "app")]
        if layout.unit > 0 {
            self.draw_controls(scene, &layout);
        }
        self.compositor.set_dimming(scene.dimming);
        self.compositor.show(&self.board.layers(), &mut self.marks.list, target);
    }

    #[cfg(feature = "app")]
    fn draw_controls(&mut self, scene: &Scene<'_>, layout: &Layout) {
        self.marks.clip = layout.screen;
        let Self { marks, typesetter, targets, .. } = self;
        let mut widgets =
            ui::widgets::Widgets { marks, typesetter, targets, scene, theme: scene.theme, unit: layout.unit };
        widgets.hud(layout);
        if let Some(panel) = &scene.panel {
            widgets.panel(panel, layout.screen);
        }
        if let Some(words) = &scene.toast {
            widgets.unit = layout.unit;
            widgets.toast(words, layout);
        }
    }

    /// `picture` must be the same each time, and be painted by nothing else.
    pub fn paint_into(&mut self, picture: &mut Framebuffer, scene: &Scene<'_>, size: PixelSize) {
        picture.start_frame(size);
        self.paint(scene, size, picture);
    }

    fn renew_backdrop(&mut self, scene: &Scene<'_>, layout: Layout) {
        let world = scene.animated.world();
        let key = BackdropKey {
            layout,
            bare: scene.bare,
            veil: scene.veil,
            seed: world.seed(),
            size: world.board_size(),
            walls: if scene.animated.walls_in_motion().is_some() { 0 } else { world.wall_count() },
            wrap: world.wraps(),
            strip: scene.strip,
        };
        if self.backdrop_key.as_ref() == Some(&key) && self.backdrop_theme.as_ref() == Some(scene.theme) {
            return;
        }
        self.board.forget_world();
        let mut backdrop = backdrop(scene, &layout, scene.theme);
        if let Some(veil) = key.veil {
            backdrop.add(layout.screen, Shape::Block(veil));
        }
        let tiles = marks::tiles::Tiles::new(layout.screen, layout.board, layout.cell);
        self.compositor.set_backdrop(layout.screen, tiles, backdrop.list);
        self.backdrop_key = Some(key);
        self.backdrop_theme = Some(scene.theme.clone());
    }
}
