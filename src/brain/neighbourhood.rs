//! The cells around a snake's head, as bitmaps.

use super::bitmap::{CENTRE, Rows, SIDE, Stored};
use crate::{Point, View};

/// The cells around the head, as a bitmap for each of the five bits of [`View::read_row`]. Off the board is wall.
#[inline(always)]
pub fn read_window<R: Rows>(view: &View<'_>, bytes: &mut [[u8; SIDE]; SIDE]) -> [Stored; 5] {
    let width = view.board_size().columns as i32;
    let height = view.board_size().rows as i32;
    let centre = view.me().head();
    let left = centre.x as i32 - CENTRE as i32;
    let top = centre.y as i32 - CENTRE as i32;
    let on_board = (-left).max(0) as usize..SIDE.min((width - left) as usize);
    let off_board = if view.wraps() { 0 } else { !((1_u64 << on_board.end) - (1 << on_board.start)) as u32 };
    let rows = if view.wraps() { 0..SIDE } else { (-top).max(0) as usize..SIDE.min((height - top) as usize) };

    let window = &mut bytes[rows.clone()];
    let first = top + rows.start as i32;
    if view.wraps() {
        for (row, y) in window.iter_mut().zip(first..) {
            read_wrapped(view, (left, y), row);
        }
    } else if view.read_rows_unclipped(left, first, window).is_none() {
        for (row, y) in window.iter_mut().zip(first as u32..) {
            view.read_row(Point::new(left.max(0) as u32, y), &mut row[on_board.clone()]);
        }
    }
    let mut planes = [Stored::FULL, Stored::FULL, Stored::default(), Stored::default(), Stored::default()];
    for row in rows {
        let bits = R::planes(bytes[row]);
        for plane in 0..5 {
            *planes[plane].row(row) = bits[plane] | if plane < 2 { off_board } else { 0 };
        }
    }
    planes
}

fn read_wrapped(view: &View<'_>, (left, y): (i32, i32), bytes: &mut [u8; SIDE]) {
    let width = view.board_size().columns as i32;
    let height = view.board_size().rows as i32;
    let mut done = 0;
    while done < SIDE {
        let x = (left + done as i32).rem_euclid(width);
        let end = SIDE.min(done + (width - x) as usize);
        view.read_row(Point::new(x as u32, y.rem_euclid(height) as u32), &mut bytes[done..end]);
        done = end;
    }
}
