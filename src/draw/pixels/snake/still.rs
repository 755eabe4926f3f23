//! The cells of snakes that look the same from frame to frame. A woven picture has thousands, so a cell's mark is
//! rebuilt only when the cell changes.

use std::rc::Rc;

use super::looks::SnakeLooks;
use super::pose::Pose;
use crate::app::animation::sway::passage_of;
use crate::draw::pixels::marks::cell_layer::CellLayer;
use crate::draw::pixels::marks::mark::Marks;
use crate::draw::pixels::shaders::body_map::BodyMaps;
use crate::look::Theme;
use crate::show::Dyes;

/// All that a still cell's look depends on, on one board.
#[derive(Clone, Copy, PartialEq)]
struct Appearance {
    passage: u16,
    glow: u8,
    dye_version: u32,
    look: u32,
}

pub struct StillCells {
    pub layer: CellLayer,
    theme: Theme,
    dyes: Option<Rc<Dyes>>,
    /// What each cell of the layer shows.
    shown: Vec<Option<Appearance>>,
    /// Whether this frame has found a still part of a snake on each cell of the layer.
    found: Vec<bool>,
}

impl StillCells {
    pub fn new(SnakeLooks { scene, layout, .. }: &SnakeLooks<'_>) -> Self {
        let layer = CellLayer::new(**layout, scene.animated.world().board_size());
        Self {
            shown: vec![None; layer.places()],
            found: vec![false; layer.places()],
            layer,
            theme: scene.theme.clone(),
            dyes: scene.animated.dyes.clone(),
        }
    }

    pub fn suits(&self, SnakeLooks { scene, layout, .. }: &SnakeLooks<'_>) -> bool {
        self.layer.layout == **layout
            && self.theme == *scene.theme
            && self.dyes.as_ref().map(Rc::as_ptr) == scene.animated.dyes.as_ref().map(Rc::as_ptr)
    }

    pub fn update(&mut self, poses: &[Pose<'_>], looks: &SnakeLooks<'_>, maps: &mut BodyMaps) {
        self.layer.changes.clear();
        self.found.fill(false);
        for pose in poses {
            self.update_snake(pose, looks, maps);
        }
        for (place, (shown, &is_found)) in self.shown.iter_mut().zip(&self.found).enumerate() {
            if shown.take_if(|_| !is_found).is_some() {
                self.layer.set(place, None);
            }
        }
    }

    fn update_snake(&mut self, pose: &Pose<'_>, looks: &SnakeLooks<'_>, maps: &mut BodyMaps) {
        let mut marks = Marks { clip: looks.layout.visible, ..Marks::default() };
        let look = pose.snake.look().number;
        let still = pose.still_links();
        let links = pose.snake.links.range(still.clone());
        let links_ahead = pose.snake.links.iter().skip(still.start.saturating_sub(1));
        for (link, (own, ahead)) in still.zip(links.zip(links_ahead)) {
            let Some(place) = self.layer.place_of(own.at) else { continue };
            let glow = looks.dyeing.as_ref().map_or(0, |dyeing| dyeing.glow(own.at));
            let dye_version = looks.dyeing.as_ref().map_or(0, |dyeing| dyeing.dyes.version(own.at));
            let appearance =
                Some(Appearance { passage: passage_of(own, ahead).number(), glow, dye_version, look });
            self.found[place] = true;
            if self.shown[place] != appearance {
                self.shown[place] = appearance;
                looks.body(pose).draw(&mut marks, maps, link..link + 1);
                self.layer.set(place, marks.list.pop());
            }
        }
    }
}
