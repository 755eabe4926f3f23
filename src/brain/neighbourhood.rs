//! The cells around a snake's head, as bitmaps.

use super::bitmap::{Rows, SIDE, Stored};
use crate::world::code;
use crate::{Point, View};

/// Where the head lies, along both sides.
pub const CENTRE: usize = SIDE / 2;

/// The five bits of [`View::read_row`], for the cells around the head. Off the board is wall.
#[inline(always)]
pub fn read_window<R: Rows>(view: &View<'_>) -> [Stored; 5] {
    let width = view.board_size().columns as i32;
    let height = view.board_size().rows as i32;
    let centre = view.me().head();
    let left = centre.x as i32 - CENTRE as i32;
    let top = centre.y as i32 - CENTRE as i32;
    let on_board = (-left).max(0) as usize..SIDE.min((width - left) as usize);
    let off_board = if view.wraps() { 0 } else { !((1_u64 << on_board.end) - (1 << on_board.start)) as u32 };
    let mut planes = [Stored::default(); 5];
    for (row, y) in (top..).take(SIDE).enumerate() {
        let mut bytes = [code::WALL; SIDE];
        if view.wraps() {
            read_wrapped(view, (left, y), &mut bytes);
        } else if (0..height).contains(&y) {
            match view.read_row_unclipped(left, y) {
                Some(unclipped) => bytes = unclipped,
                None => view.read_row(Point::new(left.max(0) as u32, y as u32), &mut bytes[on_board.clone()]),
            }
        }
        let bits = R::planes(bytes);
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
