//! The picture cut into tiles that line up with the board's cells, so that few marks straddle two.

use crate::draw::pixels::raster::geometry::Rect;

/// The most pixels along a patch's side, so that it fits any display's buffers.
pub const LARGEST_PATCH: usize = 251;
/// One pixel less than `LARGEST_PATCH`, since rounding can make a tile a pixel larger than the others.
const LARGEST_TILE: f32 = LARGEST_PATCH as f32 - 1.0;
const SMALLEST_TILE: f32 = 24.0;

#[derive(Default)]
struct Axis {
    /// Where each tile starts, and where the last ends.
    edges: Vec<i32>,
    /// The tile of each pixel.
    tiles: Vec<u32>,
}

impl Axis {
    fn new(length: i32, origin: i32, pitch: f32) -> Self {
        let first = -(origin as f32 / pitch) as i32;
        let inner =
            (first..).map(|tile| origin + (tile as f32 * pitch).floor() as i32).filter(|&edge| edge > 0);
        let edges: Vec<_> =
            [0].into_iter().chain(inner.take_while(|&edge| edge < length)).chain([length]).collect();
        let tiles =
            (0..).zip(edges.windows(2)).flat_map(|(tile, ends)| (ends[0]..ends[1]).map(move |_| tile));
        Self { tiles: tiles.collect(), edges }
    }

    fn under(&self, start: i32, end: i32) -> std::ops::Range<u32> {
        self.tiles[start as usize]..self.tiles[end as usize - 1] + 1
    }
}

#[derive(Default)]
pub struct Tiles {
    columns: Axis,
    rows: Axis,
}

impl Tiles {
    /// Cuts the `screen` into tiles that line up with the cells of the `board`, which are `cell` pixels wide.
    pub fn new(screen: Rect, board: Rect, cell: f32) -> Self {
        let pitch = cell * (SMALLEST_TILE / cell).ceil() / (cell / LARGEST_TILE).ceil();
        Self {
            columns: Axis::new(screen.right, board.left, pitch),
            rows: Axis::new(screen.bottom, board.top, pitch),
        }
    }

    /// The numbers of the tiles that `rect` touches, each `row << 16 | column`. `rect` must lie in the picture.
    pub fn under(&self, rect: Rect) -> impl Iterator<Item = u32> {
        let columns = self.columns.under(rect.left, rect.right);
        let rows = self.rows.under(rect.top, rect.bottom);
        rows.flat_map(move |row| columns.clone().map(move |column| row << 16 | column))
    }

    /// Each tile under `rect`, with the part of `rect` that lies in it.
    pub fn parts_of(&self, rect: Rect) -> impl Iterator<Item = (u32, Rect)> {
        self.under(rect).map(move |tile| (tile, rect.clipped(self.rect(tile))))
    }

    pub fn rect(&self, tile: u32) -> Rect {
        let columns = &self.columns.edges[tile as usize & 0xffff..];
        let rows = &self.rows.edges[tile as usize >> 16..];
        Rect { left: columns[0], top: rows[0], right: columns[1], bottom: rows[1] }
    }
}
