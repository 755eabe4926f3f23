//! Stands in for the `x11` module on Windows and macOS, with types that have no values.

use std::time::Duration;

use super::{Display, Failure};
use crate::app::Input;
use crate::app::scene::Scene;
use crate::draw::Theme;
use crate::draw::pixels::Painter;

pub const POSSIBLE: bool = false;

pub fn open_hosted(_: Option<u32>, _: &[Theme]) -> Result<Vec<Box<dyn Display>>, Failure> {
    Err("--root and --window-id need X11; use --screensaver".into())
}

pub fn fill_monitors(surface: &mut Surface, _: &[Theme]) -> Result<Vec<Box<dyn Display>>, Failure> {
    match *surface {}
}

pub enum Server {}

impl Server {
    pub fn for_minifb() -> Result<Option<Self>, Failure> {
        Ok(None)
    }

    pub fn main_monitor_size(&self) -> (u32, u32) {
        match *self {}
    }
}

pub enum Surface {}

#[rustfmt::skip]
impl Surface {
    pub fn adopt(server: Server, _: u32) -> Result<Self, Failure> { match server {} }
    pub fn size(&self) -> (u32, u32) { match *self {} }
    pub fn is_gone(&self) -> bool { match *self {} }
    pub fn is_visible(&self) -> bool { match *self {} }
    pub fn keys_count(&self) -> bool { match *self {} }
    pub fn take_exposure(&mut self) -> bool { match *self {} }
    pub fn set_title(&mut self, _: &str) { match *self {} }
    pub fn wait(&mut self, _: Duration) { match *self {} }
    pub fn poll(&mut self, _: &Painter, _: &mut Vec<Input>) -> bool { match *self {} }
    pub fn show(&mut self, _: &mut Painter, _: &Scene<'_>) { match *self {} }
}
