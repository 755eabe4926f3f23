//! Any other system, such as macOS: minifb by itself.

use std::any::Any;

use super::window::{Handle, Polled, USUAL_SCREEN};
use super::{Destination, Displays, Request};
use crate::Error;
use crate::failure::Failure;

pub fn has_display_server() -> bool {
    true
}

pub fn open(request: &Request) -> Result<Displays, Failure> {
    if request.destination != Destination::Any {
        return Err(Error::system(
            "--root, --window-id and --wallpaper need X11 or Wayland",
            "use --screensaver",
        )
        .into());
    }
    Ok(vec![Box::new(Polled::new(Handle::open(USUAL_SCREEN, request)?))])
}

pub fn claim() -> Option<Box<dyn Any>> {
    Some(Box::new(()))
}
