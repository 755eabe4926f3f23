//! Plants and eggs as characters, where a cell has a row of its own.

use super::board::Placement;
use super::{Emphasis, Glyph, Style, TextGrid};
use crate::app::scene::Scene;
use crate::look::land::{BUSH, GRASS};
use crate::show::habitat::PlantKind;

impl TextGrid {
    /// They go only where nothing else has been drawn. Without colours, leaves would be taken for snakes, and are left out.
    pub(super) fn habitat(&mut self, placement: &Placement, scene: &Scene<'_>) {
        let Some(habitat) = scene.habitat else { return };
        let mut put = |(column, row): (i32, i32), character: char, style: Style| {
            if let Some(glyph) = self.slot(column, row).filter(|glyph| **glyph == Glyph::BLANK) {
                *glyph = Glyph::new(character, style);
            }
        };
        for egg in habitat.eggs.iter().filter(|egg| egg.hatches_in > 0) {
            put(placement.middle(egg.at), '0', Style::emphasised(Emphasis::Bold));
        }
        for plant in habitat.plants.iter().filter(|_| placement.scale > 1) {
            let (column, row) = placement.middle(plant.at);
            let kind = plant.kind as usize;
            if plant.is_ripe() {
                let style = placement.style(plant.kind.fruit_colour(scene.theme), Emphasis::Bold);
                put((column, row), ['∴', '•', '●'][kind], style);
            }
            let green = if plant.kind == PlantKind::Grass { GRASS.colour } else { BUSH.colour };
            let leaves = [
                &[(0, '"')][..],
                &[(0, '♣'), (1, '♣'), (-1, '♣')],
                &[(0, '§'), (1, '~'), (-1, '~'), (2, '♠'), (-2, '♠')],
            ][kind];
            let grown = (leaves.len() as f32 * plant.growth * (1.0 - plant.withering)).ceil() as usize;
            for &(aside, leaf) in leaves.iter().take(grown).filter(|_| placement.colour) {
                put((column + aside, row), leaf, placement.style(scene.theme.muted(green), Emphasis::Plain));
            }
        }
    }
}
