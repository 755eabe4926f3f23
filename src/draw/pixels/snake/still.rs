//! The cells of snakes that look the same from frame to frame. A weave has thousands, so they are described once,
//! and each block of four is then a single mark.

use std::rc::Rc;

use super::looks::SnakeLooks;
use super::pose::{Pose, passage_of};
use crate::Point;
use crate::draw::pixels::layout::Layout;
use crate::draw::pixels::marks::mark::{Mark, Marks, Shape};
use crate::draw::pixels::raster::geometry::Rect;
use crate::draw::pixels::raster::shared::Shared;
use crate::draw::pixels::shaders::body_map::BodyMaps;
use crate::look::Theme;
use crate::show::Dyes;

/// All that a still cell's look depends on, on one board.
#[derive(Clone, Copy, PartialEq)]
struct Appearance {
    passage: u16,
    glow: u8,
    look: u32,
}

#[derive(Clone, Default)]
struct Block {
    cells: [Option<Appearance>; 4],
    mark: Option<Mark>,
}

/// A still cell of this frame: its snake's place among the poses, and its link.
#[derive(Clone, Copy)]
struct Found {
    appearance: Appearance,
    snake: u32,
    link: u32,
}

#[derive(Default)]
pub struct StillCells {
    /// What the blocks were described for.
    board: Option<(Layout, Theme, Option<Rc<Dyes>>)>,
    blocks: Vec<Block>,
    found: Vec<[Option<Found>; 4]>,
}

impl StillCells {
    pub fn draw(
        &mut self,
        marks: &mut Marks,
        poses: &[Pose<'_>],
        looks: &SnakeLooks<'_>,
        maps: &mut BodyMaps,
    ) {
        if poses.iter().all(|pose| pose.still_links().is_empty()) {
            *self = Self::default();
            return;
        }
        self.forget_another_board(looks);
        self.find(poses, looks);
        self.blocks.resize(self.found.len(), Block::default());
        for (block, found) in self.blocks.iter_mut().zip(&self.found) {
            let cells = found.map(|cell| cell.map(|cell| cell.appearance));
            if cells != block.cells {
                let mut parts = Marks { clip: marks.clip, ..Marks::default() };
                for &Found { snake, link, .. } in found.iter().flatten() {
                    looks.body(&poses[snake as usize]).draw(
                        &mut parts,
                        maps,
                        link as usize..link as usize + 1,
                    );
                }
                let bounds = parts.list.iter().map(|part| part.bounds).reduce(Rect::joined);
                parts.list.shrink_to_fit();
                let shape = Shape::Group(Shared(Rc::new(parts.list)));
                *block = Block { cells, mark: bounds.map(|bounds| Mark { bounds, shape }) };
            }
            marks.list.extend(block.mark.clone());
        }
    }

    fn forget_another_board(&mut self, SnakeLooks { scene, layout, .. }: &SnakeLooks<'_>) {
        let dyes = &scene.animated.dyes;
        let is_same = self.board.as_ref().is_some_and(|(old_layout, old_theme, old_dyes)| {
            old_layout == *layout
                && old_theme == scene.theme
                && old_dyes.as_ref().map(Rc::as_ptr) == dyes.as_ref().map(Rc::as_ptr)
        });
        if !is_same {
            self.board = Some((**layout, scene.theme.clone(), dyes.clone()));
            self.blocks.clear();
        }
    }

    fn find(&mut self, poses: &[Pose<'_>], looks: &SnakeLooks<'_>) {
        // With a ring of blocks all round, for a snake that is coming in or going out.
        let board = looks.scene.animated.world().board_size().grown(5);
        let columns = board.columns / 2;
        self.found.clear();
        self.found.resize((columns * (board.rows / 2)) as usize, [None; 4]);
        for (snake, pose) in (0..).zip(poses) {
            let look = pose.snake.look().number;
            let still = pose.still_links();
            let links = pose.snake.links.range(still.clone());
            let ahead = pose.snake.links.iter().skip(still.start.saturating_sub(1));
            for (link, (own, ahead)) in still.zip(links.zip(ahead)) {
                let cell = own.at;
                let at = Point::new(cell.x.wrapping_add(2), cell.y.wrapping_add(2));
                if at.x / 2 < columns && at.y / 2 < board.rows / 2 {
                    let glow = looks.dyeing.as_ref().map_or(0, |dyeing| dyeing.glow(cell));
                    let appearance = Appearance { passage: passage_of(own, ahead).number(), glow, look };
                    let found = Found { appearance, snake, link: link as u32 };
                    self.found[(at.y / 2 * columns + at.x / 2) as usize]
                        [(at.y % 2 * 2 + at.x % 2) as usize] = Some(found);
                }
            }
        }
    }
}
