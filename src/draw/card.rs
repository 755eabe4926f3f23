//! A card: an image or a film that shows one whole message or picture, and is shaped to fit it.

use super::pixels::PixelSize;
use crate::Error;
use crate::options::{Choices, FILM_PIXELS, Layer, OptionId, Purpose, Settings, Source};
use crate::show::writing::fitting::card_for;
use crate::show::{DisplaySize, Filming};

/// The settings for a still card of what is being watched: in its theme, undimmed, and with no bar.
pub fn card_settings(watched: &Settings) -> Result<Settings, Error> {
    let theme = watched.options.theme.as_deref().unwrap_or_default();
    let mut chosen = Layer::of(OptionId::Theme, theme, Source::Chosen);
    for (option, words) in [(OptionId::NoHud, "true"), (OptionId::Dim, "0"), (OptionId::Night, "none")] {
        chosen.put(option, words, Source::Chosen);
    }
    let purpose = Purpose::Filming { is_gif: false };
    Choices { purpose, chosen, subject: Some(watched.subject.clone()), ..watched.choices.clone() }.resolve()
}

/// The size of a recording. Unless the options set one, it is shaped like the woven picture or the card's text.
pub fn film_size(settings: &Settings, is_still: bool) -> PixelSize {
    let Settings { show, filming, options, .. } = settings;
    let picture = show.pictures.as_ref().filter(|_| *filming == Filming::BeingMade);
    let woven = picture.and_then(|pictures| pictures.peek()).map(|picture| {
        let shorter = match (is_still, show.is_card) {
            (true, _) => 1260.0,
            (false, true) => 648.0,
            (false, false) => 540.0,
        };
        // A card has its caption under the picture.
        let shape = picture.shape().clamp(0.4, 2.5);
        let shape = if show.is_card { shape / (1.0 + 0.25 * shape.min(1.3)) } else { shape };
        DisplaySize::new((shorter * shape.max(1.0)) as u32, (shorter / shape.min(1.0)) as u32)
    });
    let text = show.text.as_ref().filter(|_| show.is_card);
    let written = text.map(|text| card_for(text, show.conventions, if is_still { 1600 } else { 840 }));
    let DisplaySize { width, height } = options.pixels.or(woven).or(written).unwrap_or(FILM_PIXELS);
    PixelSize { width, height }
}
