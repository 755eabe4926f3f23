//! What Save picture saves while a message or a photo is on.

use std::rc::Rc;
use std::time::Duration;

use crate::Error;
use crate::app::store::Memory;
use crate::app::{App, Outside};
use crate::draw::card::{card_settings, film_size};
use crate::draw::pixels::{Framebuffer, Painter, room};
use crate::options::values::ShowChoice;
use crate::show::{Material, WallTime};

/// Snakes that were laid whole take this long to stretch out.
const STRETCHING: Duration = Duration::from_secs(1);

/// A card of the message or the photo that is on the screen, however far that has come. `None` for anything else.
pub fn card_of(watched: &App, now: WallTime) -> Result<Option<Framebuffer>, Error> {
    let act = watched.act().filter(|act| matches!(act.needs, Some(Material::Text | Material::Picture)));
    let Some(act) = act.filter(|_| watched.playing().flatten().is_none()) else { return Ok(None) };
    let settings = card_settings(&watched.settings().with_acts(ShowChoice::listing([act]), &[])?)?;
    let size = film_size(&settings, true);
    let tick = settings.tick();
    let mut app = App::new(settings, Outside::at_start(room(size), now), Rc::new(Memory::default()))?;
    // An act that has ended must not be waited for again.
    while app.watching().playback.director.status().is_unfinished && app.watching().leaving.is_empty() {
        app.advance(tick);
    }
    app.advance(tick.max(STRETCHING));
    let mut card = Framebuffer::default();
    Painter::default().paint_into(&mut card, &app.scene(), size);
    Ok(Some(card))
}
