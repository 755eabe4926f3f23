//! A scene as pixels. Each frame is described afresh as a list of marks; only those that differ are painted.

mod board;
mod layout;
mod marks;
mod raster;
pub mod samples;
mod scenery;
mod shaders;
mod snake;
#[cfg(any(windows, target_arch = "wasm32", test))]
mod strip;
// The web page has HTML controls instead.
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
use scenery::habitat::HabitatArt;
use scenery::sand::Sand;
use shaders::sand::SandColours;
#[cfg(any(windows, target_arch = "wasm32"))]
pub use strip::{Piece, Strip};

use crate::Point;
use crate::app::scene::Scene;
use crate::app::{Action, MouseButton};
use crate::look::{Ground, Theme};
use crate::world::BoardSize;

/// All that the backdrop depends on, beside the theme.
#[derive(PartialEq)]
struct BackdropKey {
    layout: Layout,
    bare: bool,
    /// The scene's ground, and the last world's ground while that is fading out.
    grounds: (Shape, Option<Shape>),
    /// The world's seed. Together with `size` and `walls`, it determines where the walls stand.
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
    /// The sand under this frame's board, and under one whose ground is fading.
    sands: Vec<Sand>,
    /// The plants, rocks and nests of this frame's board, and of one whose ground is fading.
    habitats: Vec<HabitatArt>,
    #[cfg(feature = "app")]
    typesetter: shaders::text::Typesetter,
    targets: Vec<(Rect, Action)>,
    is_stepwise: bool,
    shows_only_ground: bool,
}

impl Painter {
    /// Has the next frame painted whole, for a display that has lost the last one.
    #[cfg_attr(any(target_arch = "wasm32", target_os = "macos"), expect(dead_code))]
    pub fn forget(&mut self) {
        self.compositor.all_stale = true;
    }

    /// Sets whether frames show only the ground and its walls, for a wallpaper that rests under windows which may be
    /// translucent. Returns whether a frame is needed: false once the ground has been painted, since it stays the same.
    #[cfg(all(unix, not(target_os = "macos"), feature = "app"))]
    pub fn leave_out_snakes(&mut self, only_ground: bool) -> bool {
        self.compositor.all_stale |= self.shows_only_ground != only_ground;
        self.shows_only_ground = only_ground;
        !only_ground || self.compositor.all_stale
    }

    /// Whether the last frame showed anything that moves between ticks.
    pub fn glides(&self) -> bool {
        !self.is_stepwise
    }

    pub fn button_at(&self, x: i32, y: i32) -> Option<Action> {
        self.targets.iter().find(|(rect, _)| rect.contains(x, y)).map(|&(_, action)| action)
    }

    pub fn cell_at(&self, x: i32, y: i32) -> Option<Point> {
        self.backdrop_key.as_ref().and_then(|key| key.layout.cell_at(x, y, key.size))
    }

    /// The pixels of a cell and its neighbours, in the last frame.
    #[cfg(target_arch = "wasm32")]
    pub fn surroundings_of(&self, cell: Point) -> Option<Rect> {
        self.backdrop_key.as_ref().map(|key| key.layout.surroundings_of(cell))
    }

    /// What a click does: on a button, or else on the board.
    pub fn click_at(&self, x: i32, y: i32, button: MouseButton) -> Option<Action> {
        button.action(self.button_at(x, y), self.cell_at(x, y))
    }

    /// Paints a patch for each part of the picture that differs from the last frame.
    pub fn paint(&mut self, scene: &Scene<'_>, size: PixelSize, target: &mut dyn raster::canvas::Target) {
        let layout = Layout::new(size, scene);
        let mut damage = Vec::new();
        let mut spare = std::mem::take(&mut self.sands);
        let mut ground =
            |scene: &Scene<'_>, opacity| self.ground(scene, size, opacity, &mut spare, &mut damage);
        let veil = scene.veil.zip(scene.leaving.last());
        let veil = veil.map(|(veil, old)| ground(old, veil.opacity() as f32 / 256.0));
        let grounds = (ground(scene, 1.0), veil);
        self.renew_backdrop(scene, layout, grounds);
        self.renew_habitats(scene, size);
        self.is_stepwise = !layout.is_detailed(scene);
        if !self.shows_only_ground {
            for leaving in &scene.leaving {
                self.board.draw(&mut self.marks, leaving, &Layout::new(size, leaving));
            }
            self.board.draw(&mut self.marks, scene, &layout);
        }
        self.compositor.all_stale |= self.board.end_frame();
        self.targets.clear();
        #[cfg(feature = "app")]
        if layout.unit > 0 {
            self.draw_controls(scene, &layout);
        }
        self.compositor.set_filter(scene.filter);
        self.compositor.show(&damage, &self.board.layers(), &mut self.marks.list, target);
    }

    #[cfg(feature = "app")]
    fn draw_controls(&mut self, scene: &Scene<'_>, layout: &Layout) {
        self.marks.clip = layout.screen;
        let Self { marks, typesetter, targets, .. } = self;
        let mut widgets =
            ui::widgets::Widgets { marks, typesetter, targets, scene, theme: scene.theme, unit: layout.unit };
        widgets.hud(layout);
        if let Some(panel) = &scene.panel {
            widgets.panel(panel, layout);
        }
        if let Some(words) = &scene.toast {
            widgets.unit = layout.unit;
            widgets.toast(words, layout);
        }
    }

    /// Paints a frame into `picture`, which must be the same each time, and be painted by nothing else.
    pub fn paint_into(&mut self, picture: &mut Framebuffer, scene: &Scene<'_>, size: PixelSize) {
        picture.start_frame(size);
        self.paint(scene, size, picture);
    }

    /// The shape that covers the picture with the scene's ground. It reuses a `Sand` from `spare`, which holds the last
    /// frame's, if one suits the scene.
    fn ground(
        &mut self,
        scene: &Scene<'_>,
        size: PixelSize,
        opacity: f32,
        spare: &mut Vec<Sand>,
        damage: &mut Vec<Rect>,
    ) -> Shape {
        let layout = Layout::new(size, scene);
        if scene.ground == Ground::None {
            return Shape::Clear;
        }
        if scene.ground != Ground::Sand || !layout.is_detailed(scene) {
            return Shape::Block(scene.theme.page.faded(opacity));
        }
        let kept = spare.extract_if(.., |sand| sand.suits(scene, &layout)).next();
        let mut sand = kept.unwrap_or_else(|| Sand::new(scene, layout));
        let shadows = if self.shows_only_ground { Vec::new() } else { snake::shadow::casts(scene, &layout) };
        sand.update(scene, &shadows, damage);
        let shape = Shape::Sand(sand.picture.clone(), SandColours::new(scene.theme, opacity));
        self.sands.push(sand);
        shape
    }

    /// Updates the plants, rocks and nests, which fade in and out with their ground.
    fn renew_habitats(&mut self, scene: &Scene<'_>, size: PixelSize) {
        let veil = scene.veil.map_or(0.0, |veil| veil.opacity() as f32 / 256.0);
        let leaving = scene.leaving.last().map(|old| (old, veil));
        let mut spare = std::mem::take(&mut self.habitats);
        for (scene, opacity) in leaving.into_iter().chain([(scene, 1.0 - veil)]) {
            let layout = Layout::new(size, scene);
            if opacity > 0.0 && layout.is_detailed(scene) {
                let kept = spare.extract_if(.., |habitat| habitat.suits(scene, &layout)).next();
                let mut habitat = kept.unwrap_or_else(|| HabitatArt::new(scene, layout));
                habitat.update(scene, opacity);
                self.habitats.push(habitat);
            }
        }
        self.compositor.keep(self.habitats.iter().flat_map(|habitat| &habitat.marks));
    }

    fn renew_backdrop(&mut self, scene: &Scene<'_>, layout: Layout, grounds: (Shape, Option<Shape>)) {
        let world = scene.animated.world();
        let key = BackdropKey {
            layout,
            bare: scene.bare,
            grounds,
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
        let (ground, veil) = key.grounds.clone();
        let mut backdrop = backdrop(scene, &layout, ground);
        if let Some(veil) = veil {
            backdrop.add(layout.screen, veil);
        }
        let tiles = marks::tiles::Tiles::new(layout.screen, layout.board, layout.cell);
        self.compositor.set_backdrop(layout.screen, tiles, backdrop.list);
        self.backdrop_key = Some(key);
        self.backdrop_theme = Some(scene.theme.clone());
    }
}
