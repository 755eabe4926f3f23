//! Plants and eggs as characters, where a cell has a row of its own.

use super::board::Placement;
use super::{Emphasis, Style, TextGrid};
use crate::app::scene::Scene;
use crate::look::land::{BUSH, GRASS};
use crate::show::habitat::PlantKind;

impl TextGrid {
    /// Plants and eggs go only where nothing else has been drawn. Without colours, leaves would be taken for snakes,
    /// and are left out.
    pub(super) fn habitat(&mut self, placement: &Placement, scene: &Scene<'_>) {
        let Some(habitat) = scene.habitat else { return };
        for egg in habitat.eggs.iter().filter(|egg| egg.hatches_in > 0) {
            self.put_if_blank(placement.middle(egg.at), '0', Style::emphasised(Emphasis::Bold));
        }
        for plant in habitat.plants.iter().filter(|_| placement.scale > 1) {
            let (column, row) = placement.middle(plant.at);
            let kind = plant.kind as usize;
            if plant.is_ripe() {
                let style = placement.style(plant.kind.fruit_colour(scene.theme), Emphasis::Bold);
                self.put_if_blank((column, row), ['∴', '•', '●'][kind], style);
            }
            let green = if plant.kind == PlantKind::Grass { GRASS.colour } else { BUSH.colour };
            let leaves = [
                &[(0, '"')][..],
                &[(0, '♣'), (1, '♣'), (-1, '♣')],
                &[(0, '§'), (1, '~'), (-1, '~'), (2, '♠'), (-2, '♠')],
            ][kind];
            let grown = (leaves.len() as f32 * plant.growth * (1.0 - plant.withering)).ceil() as usize;
            let style = placement.style(scene.theme.muted(green), Emphasis::Plain);
            for &(aside, leaf) in leaves.iter().take(grown).filter(|_| placement.has_colour) {
                self.put_if_blank((column + aside, row), leaf, style);
            }
        }
    }
}

#[test]
fn a_terminal_shows_leaves_ripe_fruit_rocks_and_eggs() {
    use crate::Point;
    use crate::show::habitat::{Egg, Habitat, Plant, Rock};
    let plant =
        |x, kind, ripeness| Plant { at: Point::new(x, 0), kind, growth: 1.0, withering: 0.0, ripeness };
    let habitat = Habitat {
        plants: vec![
            plant(0, PlantKind::Grass, 1.0),
            plant(1, PlantKind::Grass, 0.2),
            plant(3, PlantKind::Bush, 1.0),
            plant(6, PlantKind::Vine, 1.0),
        ],
        rocks: vec![Rock { at: Point::new(8, 0), side: 1, is_flat: false }],
        eggs: vec![Egg { at: Point::new(9, 0), look: crate::show::Look::of(0), age: 9, hatches_in: 9 }],
    };
    let app = crate::app::tests::show("screensaver size=10x1 length=1 snakes=0 gems=0");
    for (colour, expected) in [(true, "∴ \"  ♣•♣  ♠~●~♠ ██0 "), (false, "∴     •     ●   ░░0 ")]
    {
        let mut grid = TextGrid::default();
        grid.draw(
            &Scene { habitat: Some(&habitat), ..app.scene() },
            super::TextSize { columns: 20, rows: 1 },
            colour,
        );
        assert_eq!(grid.glyphs.iter().map(|glyph| glyph.character).collect::<String>(), expected);
    }
}
