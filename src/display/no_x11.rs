//! Stands in for the `x11` module on Windows and macOS, with a server that never exists.

use super::window::Handle;
use super::{Display, Failure, Request};
use crate::draw::Theme;

pub const POSSIBLE: bool = false;

pub fn open_hosted(_: Option<u32>, _: &[Theme]) -> Result<Vec<Box<dyn Display>>, Failure> {
    Err(crate::Error::system("--root and --window-id need X11", "use --screensaver").into())
}

pub fn adopt(server: Server, _: Handle, _: &Request<'_>) -> Result<Vec<Box<dyn Display>>, Failure> {
    match server {}
}

pub enum Server {}

impl Server {
    pub fn for_minifb() -> Result<Option<Self>, Failure> {
        Ok(None)
    }

    pub fn steering_minifb<T>(&self, _: impl FnOnce() -> Result<T, Failure>) -> Result<T, Failure> {
        match *self {}
    }

    pub fn has(&self, _: &Handle) -> bool {
        match *self {}
    }

    pub fn main_monitor_size(&self) -> (u32, u32) {
        match *self {}
    }
}
