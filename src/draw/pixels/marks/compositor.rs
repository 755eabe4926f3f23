//! Repaints only where this frame's marks differ from the last frame's.
//!
//! The picture is cut into tiles, and each tile's marks are compared as a list. So code that moves or fades something
//! never has to report the change.

use super::cell_layer::CellLayer;
use super::mark::{Mark, Shape};
use super::tiles::Tiles;
use crate::draw::pixels::raster::canvas::Target;
use crate::draw::pixels::raster::geometry::Rect;
use crate::draw::pixels::shaders::body_map::Packed;
use crate::look::Colour;

/// Marks, with an entry for each tile that each of them touches.
#[derive(Default)]
struct TiledMarks {
    marks: Vec<Mark>,
    /// Sorted. Each entry has a tile's number in its high 32 bits, and an index into `marks` in its low 32 bits.
    entries: Vec<u64>,
}

impl TiledMarks {
    fn sort_into(&mut self, tiles: &Tiles) {
        self.entries.clear();
        for (place, mark) in (0..).zip(&self.marks) {
            self.entries.extend(tiles.under(mark.bounds).map(|tile| u64::from(tile) << 32 | place));
        }
        self.entries.sort_unstable();
    }

    fn mark(&self, entry: &u64) -> &Mark {
        &self.marks[*entry as u32 as usize]
    }

    fn marks_in(&self, tile: u32) -> impl Iterator<Item = &Mark> {
        let first = self.entries.partition_point(|entry| entry >> 32 < u64::from(tile));
        take_tile(&mut &self.entries[first..], tile).iter().map(|entry| self.mark(entry))
    }
}

/// Splits off the entries of `tile` from the front.
fn take_tile<'a>(entries: &mut &'a [u64], tile: u32) -> &'a [u64] {
    let count = entries.iter().take_while(|&entry| entry >> 32 == u64::from(tile)).count();
    entries.split_off(..count).unwrap_or_default()
}

#[derive(Default)]
pub struct Compositor {
    screen: Rect,
    tiles: Tiles,
    backdrop: TiledMarks,
    /// The marks that lie just above the backdrop and seldom change, such as plants.
    kept: TiledMarks,
    /// Each tile in which `kept` has changed since the last frame, with the changed rectangle.
    kept_changes: Vec<(u32, Rect)>,
    shown: TiledMarks,
    before: TiledMarks,
    /// Each tile that the last frame changed, with the changed rectangle.
    changes: Vec<(u32, Rect)>,
    /// Each tile that has to be painted in this frame, with the rectangle to paint.
    stale: Vec<(u32, Rect)>,
    /// Whether the next frame is to be painted whole.
    pub all_stale: bool,
    /// The colour that dimming makes of white. `None` if nothing is dimmed.
    filter: Option<Colour>,
    packed: Packed,
}

impl Compositor {
    /// Starts afresh with marks that lie under every frame and cover the picture.
    pub fn set_backdrop(&mut self, screen: Rect, tiles: Tiles, marks: Vec<Mark>) {
        self.screen = screen;
        self.tiles = tiles;
        self.backdrop.marks = marks;
        self.backdrop.sort_into(&self.tiles);
        self.kept = TiledMarks::default();
        self.all_stale = true;
    }

    pub fn set_filter(&mut self, filter: Colour) {
        let filter = (filter != Colour::WHITE).then_some(filter);
        self.all_stale |= self.filter != filter;
        self.filter = filter;
    }

    /// Paints a frame, in patches that do not overlap. It takes the `marks`, which lie over the `layers`, and leaves an
    /// empty list. `damage` is where the backdrop has changed in place.
    pub fn show(
        &mut self,
        damage: &[Rect],
        layers: &[&CellLayer],
        marks: &mut Vec<Mark>,
        target: &mut dyn Target,
    ) {
        std::mem::swap(&mut self.shown, &mut self.before);
        self.shown.marks.clear();
        std::mem::swap(&mut self.shown.marks, marks);
        self.shown.sort_into(&self.tiles);
        self.stale.clear();
        if target.missed_last_frame() && !self.all_stale {
            self.stale.append(&mut self.changes);
        }
        self.changes.clear();
        self.changes.append(&mut self.kept_changes);
        if self.all_stale {
            self.changes.extend(self.tiles.parts_of(self.screen));
        } else {
            find_changes(&self.before, &self.shown, &self.tiles, &mut self.changes);
        }
        for &rect in layers.iter().flat_map(|layer| &layer.changes).chain(damage) {
            self.changes.extend(self.tiles.parts_of(rect));
        }
        self.all_stale = false;
        self.stale.extend(&self.changes);
        self.stale.sort_by_key(|change| change.0);
        for parts in self.stale.chunk_by(|one, other| one.0 == other.0) {
            let tile = parts[0].0;
            let area = parts.iter().fold(parts[0].1, |area, part| area.joined(part.1));
            let mut patch = target.patch(area);
            let layered = layers.iter().flat_map(|layer| layer.marks_in(area));
            let standing = self.backdrop.marks_in(tile).chain(self.kept.marks_in(tile));
            for mark in standing.chain(layered).chain(self.shown.marks_in(tile)) {
                let part = mark.bounds.clipped(area);
                if !part.is_empty() {
                    mark.paint(&mut patch, part, &mut self.packed);
                }
            }
            if let Some(filter) = self.filter {
                Mark { bounds: area, shape: Shape::Filter(filter) }.paint(&mut patch, area, &mut self.packed);
            }
        }
    }

    /// Sets the marks that stand on the backdrop. Unlike a frame's marks, they cost nothing while they stay the same.
    pub fn keep<'a>(&mut self, marks: impl Iterator<Item = &'a Mark> + Clone) {
        if !self.kept.marks.iter().eq(marks.clone()) {
            let before = std::mem::take(&mut self.kept);
            self.kept.marks.extend(marks.cloned());
            self.kept.sort_into(&self.tiles);
            find_changes(&before, &self.kept, &self.tiles, &mut self.kept_changes);
        }
    }
}

/// Adds each tile whose marks differ to `changes`, with the rectangle in which they differ.
fn find_changes(before: &TiledMarks, now: &TiledMarks, tiles: &Tiles, changes: &mut Vec<(u32, Rect)>) {
    let mut old_entries = &before.entries[..];
    let mut new_entries = &now.entries[..];
    while let Some(first) = old_entries.first().into_iter().chain(new_entries.first()).min() {
        let tile = (first >> 32) as u32;
        let old = take_tile(&mut old_entries, tile);
        let new = take_tile(&mut new_entries, tile);
        let changed = difference(before, old, now, new);
        changes.extend(changed.map(|changed| (tile, changed.clipped(tiles.rect(tile)))));
    }
}

/// The bounds of the marks that lie between the two lists' common start and common end.
fn difference(before: &TiledMarks, old: &[u64], now: &TiledMarks, new: &[u64]) -> Option<Rect> {
    let same = |(old, new): &(&u64, &u64)| before.mark(old) == now.mark(new);
    let start = old.iter().zip(new).take_while(same).count();
    let old = &old[start..];
    let new = &new[start..];
    let end = old.iter().rev().zip(new.iter().rev()).take_while(same).count();
    let old = old[..old.len() - end].iter().map(|entry| before.mark(entry).bounds);
    old.chain(new[..new.len() - end].iter().map(|entry| now.mark(entry).bounds)).reduce(Rect::joined)
}
