//! The greeting card that "Save picture" saves while a message or a photo is on the screen.

use std::rc::Rc;
use std::time::Duration;

use crate::Error;
use crate::app::store::Memory;
use crate::app::{App, Outside};
use crate::draw::card::{card_settings, film_size};
use crate::draw::pixels::{Framebuffer, Painter, room};
use crate::options::values::ShowChoice;
use crate::show::{Material, WallTime};

/// The time that snakes placed on the board at full length take to stretch out.
const STRETCHING: Duration = Duration::from_secs(1);

/// A finished card of the message or photo on the screen, even if the snakes are still at work. Otherwise `None`.
pub fn card_of(watched: &App, now: WallTime) -> Result<Option<Framebuffer>, Error> {
    let act = watched.act().filter(|act| matches!(act.needs, Some(Material::Text | Material::Picture)));
    let Some(act) = act.filter(|_| watched.playing().flatten().is_none()) else { return Ok(None) };
    let settings = card_settings(&watched.settings().with_acts(ShowChoice::listing([act]), &[])?)?;
    let size = film_size(&settings, true);
    let tick = settings.tick();
    let mut app = App::new(settings, Outside::at_start(room(size), now), Rc::new(Memory::default()))?;
    // Run until the act's work is finished, or until the act ends, so that the loop does not wait for its next run.
    while app.watching().playback.director.status().is_unfinished && app.watching().leaving.is_empty() {
        app.advance(tick);
    }
    app.advance(tick.max(STRETCHING));
    let mut card = Framebuffer::default();
    Painter::default().paint_into(&mut card, &app.scene(), size);
    Ok(Some(card))
}
