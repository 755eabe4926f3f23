//! One cell of wall: a rounded ridge that runs on into its neighbours, in the same light as the snakes.

use crate::draw::pixels::raster::canvas::Canvas;
use crate::draw::pixels::raster::geometry::{Rect, vector};
use crate::draw::pixels::raster::paint::{LIGHT, Rgb, most, unit};
use crate::look::Colour;
use crate::{Cell, Point, World};

/// The gap between the ridge and the cell's sides, in cells.
const INSET: f32 = 0.09;
const SHOULDER: f32 = 0.27;
const GLOSS: f32 = 42.0;

#[derive(Clone, Copy, PartialEq)]
pub struct Wall {
    pub cell: Rect,
    /// Which cells are walls in the block of three by three round this one, row by row.
    pub around: [[bool; 3]; 3],
    pub colour: Colour,
    /// How far it has come up out of the ground, from 0 to 1.
    pub height: f32,
}

impl Wall {
    pub fn walls_around(world: &World, at: Point) -> [[bool; 3]; 3] {
        let (columns, rows) = world.size();
        let is_wall = |x: u32, y: u32| x < columns && y < rows && world.cell(Point::new(x, y)) == Cell::Wall;
        [-1, 0, 1].map(|dy| {
            [-1, 0, 1].map(|dx| is_wall(at.x.wrapping_add_signed(dx), at.y.wrapping_add_signed(dy)))
        })
    }

    /// Each quarter of the cell depends only on the three cells that touch its corner.
    #[inline(always)]
    pub fn paint(self, canvas: &mut Canvas<'_>, area: Rect) {
        let cell = self.cell;
        let colour = Rgb::from(self.colour);
        let size = self.cell.width() as f32;
        let centre = cell.centre();
        let scale = vector(1.0 / size, 1.0 / cell.height() as f32);
        let middle_x = centre.x as i32;
        let middle_y = centre.y as i32;
        let flat = 0.5 - INSET - SHOULDER;
        let sunk = (1.0 - self.height) * 0.2;
        for (column, left, right) in [(0, cell.left, middle_x), (2, middle_x, cell.right)] {
            for (row, top, bottom) in [(0, cell.top, middle_y), (2, middle_y, cell.bottom)] {
                let beside = self.around[1][column];
                let above = self.around[row][1];
                let sign = vector(column as f32 - 1.0, row as f32 - 1.0);
                let is_nook = beside && above;
                let open =
                    if is_nook { [!self.around[row][column]; 2] } else { [!beside, !above] }.map(f32::from);
                canvas.shade(
                    area.clipped(Rect { left, top, right, bottom }),
                    #[inline(always)]
                    |at| {
                        // How far the point lies beyond the flat top, outwards along each axis.
                        let beyond = |offset: f32, open: f32| most(offset - flat, 0.0) * open;
                        let x = (at.x - centre.x) * scale.x * sign.x;
                        let y = (at.y - centre.y) * scale.y * sign.y;
                        let x = beyond(x, open[0]);
                        let y = beyond(y, open[1]);
                        let outward = if is_nook {
                            vector(x * f32::from(x < y), y * f32::from(x >= y))
                        } else {
                            vector(x, y)
                        };
                        let slope = vector(outward.x * sign.x, outward.y * sign.y) * (self.height / SHOULDER);
                        let up = most(1.0 - slope.dot(slope), 0.0).sqrt();
                        let cover = unit((SHOULDER - sunk - outward.length()) * size + 0.5) * self.height;
                        (colour.lit(most(slope.dot(LIGHT), -0.7), up, GLOSS), cover)
                    },
                );
            }
        }
    }
}
