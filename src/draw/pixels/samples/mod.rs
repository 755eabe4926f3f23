//! The small pictures in panels: snakes' portraits, and the acts in the menu. An act's picture is painted from a run of
//! the act, once, when it is first wanted.

mod portrait;

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

pub use portrait::portrait;

use super::layout::room;
use super::{Framebuffer, Painter, PixelSize};
use crate::app::App;
use crate::look::Colour;

/// Samples are painted this large, so that their snakes are shaded, and then shrunk.
pub const SAMPLE_SIZE: PixelSize = PixelSize::new(528, 336);

/// An act's picture as it was painted, and as it was last shrunk.
type Sample = (Rc<Framebuffer>, Rc<Framebuffer>);

thread_local! {
    static SAMPLES: RefCell<HashMap<String, Sample>> = RefCell::default();
}

/// The picture of the act of this name, or for the plain simulation if that is `none`.
pub fn sample(act: &str, size: PixelSize) -> Rc<Framebuffer> {
    SAMPLES.with_borrow_mut(|samples| {
        let (painted, shrunk) =
            samples.entry(act.into()).or_insert_with(|| (paint(act).into(), Rc::default()));
        if shrunk.bounds().size() != size {
            *shrunk = shrink(painted, size).into();
        }
        shrunk.clone()
    })
}

fn paint(act: &str) -> Framebuffer {
    let app = App::sample(act, room(SAMPLE_SIZE)).expect("a sample's options are the program's own");
    let mut picture = Framebuffer::default();
    Painter::default().paint_into(&mut picture, &app.scene(), SAMPLE_SIZE);
    picture
}

/// Each pixel is the mean of those that it covers.
fn shrink(picture: &Framebuffer, size: PixelSize) -> Framebuffer {
    let mut small = Framebuffer::new(size);
    let span = |at: u32, small: u32, large: u32| {
        at * large / small..(at * large / small + 1).max((at + 1) * large / small)
    };
    let pixels = small.canvas().pixels;
    for (place, pixel) in (0..size.width * size.height).zip(pixels) {
        let columns = span(place % size.width, size.width, SAMPLE_SIZE.width);
        let rows = span(place / size.width, size.height, SAMPLE_SIZE.height);
        let covered = rows.flat_map(|y| columns.clone().map(move |x| (y * SAMPLE_SIZE.width + x) as usize));
        let mut sum = [0; 3];
        for place in covered.clone() {
            let parts = Colour(picture.pixels()[place]).rgb();
            sum = std::array::from_fn(|part| sum[part] + usize::from(parts[part]));
        }
        let count = covered.count();
        *pixel = Colour::from_rgb(sum.map(|part| (part / count) as u8)).0;
    }
    small
}

#[test]
fn each_act_has_a_picture_of_its_own() {
    let names = crate::show::ACTS.iter().map(|act| act.name).chain(["none"]);
    let pictures: Vec<_> = names.map(|name| sample(name, PixelSize::new(33, 21)).pixels().to_vec()).collect();
    for (place, picture) in pictures.iter().enumerate() {
        let lit = picture.iter().filter(|&&pixel| Colour(pixel).lightness() > 0.25).count();
        assert!(lit > 10 && !pictures[..place].contains(picture), "act {place}: {lit}");
    }
}
