//! A scene as pixels. Each frame is described afresh as a list of marks; only those that differ are painted.

mod backdrop;
mod board;
mod body;
mod body_map;
mod body_shader;
mod burrow;
mod canvas;
mod compositor;
mod curve;
mod effects;
mod face;
mod fixed;
mod framebuffer;
mod gem;
mod geometry;
mod head_shader;
mod hud;
mod layout;
mod mark;
mod paint;
mod panel;
mod pose;
mod simd;
#[cfg(any(windows, target_arch = "wasm32", test))]
mod strip;
// The reference images need the PNG library.
#[cfg(all(test, feature = "app"))]
mod tests;
mod text;
mod tiles;
mod wall_shader;
mod widgets;

#[cfg(all(unix, not(target_os = "macos")))]
pub use canvas::{Canvas, RUN, Target};
pub use framebuffer::Framebuffer;
pub use geometry::Rect;
use layout::Layout;
pub use layout::room;
#[cfg(any(windows, target_arch = "wasm32"))]
pub use strip::Strip;

use super::{Colour, Theme};
use crate::app::scene::Scene;
use crate::app::{Action, MouseButton};

/// Each step of a fade repaints the whole picture.
const VEIL_STEPS: f32 = 32.0;

/// All that the backdrop depends on.
#[derive(PartialEq)]
struct BackdropKey {
    layout: Layout,
    /// Its place, and whether it is bare.
    theme: (usize, bool),
    veil: Option<Colour>,
    /// With the size and the number of walls, this settles where they stand.
    seed: u64,
    size: (u32, u32),
    walls: u32,
    wrap: bool,
    strip: Option<u32>,
}

pub struct Painter {
    themes: Vec<Theme>,
    /// The one in use, which is bare in a screensaver.
    theme: Theme,
    backdrop_key: Option<BackdropKey>,
    compositor: compositor::Compositor,
    marks: mark::Marks,
    board: board::BoardArt,
    typesetter: text::Typesetter,
    targets: Vec<(Rect, Action)>,
    glides: bool,
}

impl Painter {
    /// There must be at least one theme.
    pub fn new(themes: &[Theme]) -> Self {
        Self {
            themes: themes.to_vec(),
            theme: themes[0].clone(),
            backdrop_key: None,
            compositor: Default::default(),
            marks: Default::default(),
            board: Default::default(),
            typesetter: Default::default(),
            targets: Vec::new(),
            glides: true,
        }
    }

    /// The next frame is painted whole, for a display that has lost the last one.
    #[cfg_attr(all(feature = "app", target_os = "macos"), expect(dead_code))]
    pub fn forget(&mut self) {
        self.compositor.all_stale = true;
    }

    /// Whether the last frame showed anything that moves between ticks.
    pub fn glides(&self) -> bool {
        self.glides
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
    pub fn paint(&mut self, scene: &Scene<'_>, (width, height): (u32, u32), target: &mut dyn canvas::Target) {
        let layout = Layout::new((width.max(1), height.max(1)), scene);
        self.set_up(scene, layout);
        self.glides = layout.is_detailed(scene);
        self.board.draw(&mut self.marks, scene, &layout, &self.theme);
        self.targets.clear();
        if layout.unit > 0 {
            self.marks.clip = layout.screen;
            let marks = &mut self.marks;
            let typesetter = &mut self.typesetter;
            let targets = &mut self.targets;
            let mut widgets =
                widgets::Widgets { marks, typesetter, targets, scene, theme: &self.theme, unit: layout.unit };
            widgets.hud(&layout);
            for panel in scene.panel.iter() {
                widgets.panel(panel, layout.screen);
            }
        }
        self.compositor.show(&mut self.marks.list, target);
    }

    fn set_up(&mut self, scene: &Scene<'_>, layout: Layout) {
        let world = scene.animated.world();
        let theme_of =
            |place: usize| if scene.bare { self.themes[place].bare() } else { self.themes[place].clone() };
        let veil = scene.veil.map(|(next, opacity)| {
            self.themes[next].bare().page.faded((opacity * VEIL_STEPS).ceil() / VEIL_STEPS)
        });
        let key = BackdropKey {
            layout,
            theme: (scene.theme, scene.bare),
            veil: veil.filter(|veil| !scene.bare || veil.rgb() != self.theme.page.rgb()),
            seed: world.seed(),
            size: world.size(),
            walls: if scene.animated.walls_in_motion().is_some() { 0 } else { world.wall_count() },
            wrap: world.wraps(),
            strip: scene.strip,
        };
        if self.backdrop_key.as_ref() == Some(&key) {
            return;
        }
        if self.backdrop_key.as_ref().is_none_or(|old| (old.layout, old.theme) != (layout, key.theme)) {
            self.theme = theme_of(scene.theme);
            self.board = Default::default();
        }
        self.board.forget_world();
        let mut backdrop = backdrop::backdrop(scene, &layout, &self.theme);
        for veil in key.veil {
            backdrop.add(layout.screen, mark::Shape::Veil(veil));
        }
        self.compositor.set_backdrop(&layout, backdrop.list);
        self.backdrop_key = Some(key);
    }
}
