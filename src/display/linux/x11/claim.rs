//! One screensaver to a display.

use std::any::Any;

use x11rb::CURRENT_TIME;
use x11rb::protocol::xproto::{ConnectionExt as _, CreateWindowAux};

use super::Server;
use crate::draw::pixels::Rect;
use crate::failure::Failure;

/// Claims the display for this screensaver, until the result is dropped. `None` if another screensaver has it.
pub fn claim() -> Result<Option<Box<dyn Any>>, Failure> {
    let server = Server::connect()?;
    let connection = &server.connection;
    let name = server.atoms._BLACKMAMBA_SCREENSAVER;
    let owner = server.create_window(Rect::new(0, 0, 1, 1), CreateWindowAux::new())?;
    // Two screensavers that start together must not both find the claim free.
    connection.grab_server()?;
    if connection.get_selection_owner(name)?.reply()?.owner != x11rb::NONE {
        return Ok(None);
    }
    connection.set_selection_owner(owner, name, CURRENT_TIME)?;
    connection.ungrab_server()?.check()?;
    Ok(Some(Box::new(server)))
}
