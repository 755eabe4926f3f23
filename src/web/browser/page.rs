//! The calls that the program makes to the page's script, which is `packaging/web/shell.js`.

use std::cell::RefCell;

use crate::draw::pixels::{Framebuffer, Piece, Strip};

mod script {
    #[link(wasm_import_module = "page")]
    // SAFETY: the script only reads what these pointers lead to, and only during the call.
    unsafe extern "C" {
        pub safe fn now() -> f64;
        /// The current time, in milliseconds since 1970.
        pub safe fn utc() -> f64;
        /// How many milliseconds local time is ahead of UTC at the moment `utc`.
        pub safe fn zone_offset(utc: f64) -> f64;
        pub safe fn switch_full_screen() -> bool;
        pub safe fn complain(text: *const u8, length: usize);
        pub safe fn describe(json: *const u8, length: usize);
        pub safe fn set_address(json: *const u8, length: usize);
        pub safe fn picture(name: *const u8, length: usize, longest_side: u32) -> u32;
        pub safe fn save_picture(pixels: *const u32, width: u32, height: u32);
        pub safe fn save_terrarium(name: *const u8, name_length: usize, json: *const u8, length: usize);
        pub safe fn resize(width: u32, height: u32);
        pub safe fn take_strip(pixels: *const u32, columns: usize, rows: usize);
        pub safe fn place(from_x: i32, from_y: i32, x: i32, y: i32, width: i32, height: i32);
        pub safe fn load(key: *const u8, length: usize) -> i32;
        pub safe fn save(key: *const u8, key_length: usize, text: *const u8, length: usize) -> bool;
    }
}

pub use script::{now, resize, switch_full_screen, utc, zone_offset};

thread_local! {
    static TEXT: RefCell<Vec<u8>> = RefCell::default();
}

/// Allocates the text buffer, into which the script writes a text or a picture, and returns its address.
#[unsafe(no_mangle)]
extern "C" fn text_buffer(length: usize) -> *mut u8 {
    TEXT.set(vec![0; length]);
    TEXT.with_borrow_mut(|text| text.as_mut_ptr())
}

/// The text that the script wrote last.
pub fn take_text() -> String {
    String::from_utf8(TEXT.take()).unwrap_or_default()
}

pub fn complain(line: &str) {
    script::complain(line.as_ptr(), line.len());
}

pub fn set_address(json: &str) {
    script::set_address(json.as_ptr(), json.len());
}

/// The width and the RGBA pixels of an emoji or, with no name, of the user's picture.
pub fn picture(name: &str, longest_side: u32) -> (u32, Vec<u8>) {
    let width = script::picture(name.as_ptr(), name.len(), longest_side);
    (width, TEXT.take())
}

pub fn save_picture(picture: &Framebuffer) {
    let size = picture.bounds().size();
    script::save_picture(picture.pixels().as_ptr(), size.width, size.height);
}

pub fn save_terrarium(name: &str, json: &str) {
    script::save_terrarium(name.as_ptr(), name.len(), json.as_ptr(), json.len());
}

pub fn describe(json: &str) {
    script::describe(json.as_ptr(), json.len());
}

/// Draws the `pieces` of `strip` on the canvas. The pixels are sent once, since in WebKit each transfer is slow.
pub fn draw(strip: &[u32], pieces: &[Piece]) {
    script::take_strip(strip.as_ptr(), Strip::WIDTH, strip.len() / Strip::WIDTH);
    for &Piece { source: (x, y), area } in pieces {
        script::place(x, y, area.left, area.top, area.width(), area.height());
    }
}

pub struct Blocked;

pub fn load(key: &str) -> Result<Option<String>, Blocked> {
    match script::load(key.as_ptr(), key.len()) {
        ..0 => Err(Blocked),
        found => Ok((found == 1).then(take_text)),
    }
}

pub fn save(key: &str, text: &str) -> Result<(), Blocked> {
    script::save(key.as_ptr(), key.len(), text.as_ptr(), text.len()).then_some(()).ok_or(Blocked)
}
