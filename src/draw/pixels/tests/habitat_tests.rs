//! Plants, rocks, eggs, lands and portraits.

use super::*;
use crate::Point;
use crate::app::Action;
use crate::app::scene::{Button, Panel, Row};
use crate::draw::pixels::samples::portrait;
use crate::look::SkinGenes;
use crate::look::land::LANDS;
use crate::show::habitat::{Egg, Habitat, Plant, PlantKind, Rock};
use crate::show::{Look, Morph};

/// Each kind of plant from sprouting to withering, each kind of rock, and eggs from laying to hatching. `later` moves
/// them all on, from 0 to 1.
fn every_stage(later: f32) -> Habitat {
    let stages = [
        (0.1, 0.0, 0.0),
        (0.5, 0.0, 0.0),
        (1.0, 0.0, 0.2),
        (1.0, 0.0, 0.6),
        (1.0, 0.0, 1.0),
        (1.0, 0.5, 0.0),
    ];
    let mut habitat = Habitat::default();
    for (column, (growth, withering, ripeness)) in (0..).zip(stages) {
        let x = 2 + 4 * column;
        for (kind, y) in [(PlantKind::Grass, 1), (PlantKind::Bush, 4), (PlantKind::Vine, 8)] {
            let [growth, withering, ripeness] = [growth, withering, ripeness].map(|share: f32| share + later);
            habitat.plants.push(Plant { at: Point::new(x, y), kind, growth, withering, ripeness });
        }
        habitat.rocks.push(Rock { at: Point::new(x - 1, 11), side: 1 + column % 3, is_flat: column >= 3 });
        let look = Look::inherited(SkinGenes::from_version_1(column));
        let hatches_in = [50, 50, 4, -1, -5, -24][column as usize] - (20.0 * later) as i32;
        let eggs = if column == 1 { 3 } else { 1 };
        habitat.eggs.extend([Egg { at: Point::new(x, 15), look, age: 20, hatches_in }].repeat(eggs));
    }
    habitat
}

#[test]
fn a_habitat_that_stands_costs_no_painting_and_one_that_changes_is_painted_right() {
    let app = show("screensaver size=25x17 snakes=0 gems=0");
    let mut easel = painter();
    for step in 0..=10 {
        let habitat = every_stage(step as f32 / 10.0);
        let scene = Scene { habitat: Some(&habitat), ..app.scene() };
        let size = if step < 7 { (500, 340) } else { (230, 170) };
        easel.paint(&scene, size);
        assert!(!easel.damage().is_empty());
        let mut fresh = painter();
        fresh.paint(&scene, size);
        assert!(easel.canvas().pixels() == fresh.canvas().pixels(), "step {step}");
        easel.paint(&scene, size);
        assert_eq!(easel.damage(), []);
    }
}

#[test]
fn the_terrarium_with_a_snake_of_yours_looks_like_its_reference() {
    let mut app = show("show=terrarium size=20");
    press(&mut app, " ");
    wait(&mut app, 12_000);
    assert_looks_like("terrarium", &app);
}

#[test]
fn each_showing_has_another_land_unless_a_theme_was_chosen() {
    let lands_of = |flags: &str| {
        let mut app = show(flags);
        let mut next = || {
            press(&mut app, "s");
            app.scene().theme.land.map(|land| land.sand[1].0)
        };
        (0..LANDS.len()).map(|_| next()).collect::<std::collections::BTreeSet<_>>()
    };
    assert_eq!(lands_of("show=quiet,hunt"), LANDS.iter().map(|land| Some(land.sand[1].0)).collect());
    for flags in ["show=quiet,hunt theme=night", "show=quiet,hunt theme=desert"] {
        assert_eq!(lands_of(flags), [None].into(), "{flags}");
    }
    assert!(show("show=terrarium").scene().theme.land.is_none());
}

#[test]
fn every_land_is_dark_and_every_snake_stands_out_on_it() {
    let app = show("screensaver snakes=0 gems=0");
    for (number, land) in LANDS.iter().enumerate() {
        let theme = app.scene().theme.in_land(land);
        let mut easel = painter();
        easel.paint(&Scene { theme: &theme, ..app.scene() }, (640, 360));
        let lightness: f32 = easel.canvas().pixels().iter().map(|&pixel| Colour(pixel).lightness()).sum();
        assert!(lightness < 0.18 * 640.0 * 360.0, "land {number}");
        assert!(theme.snakes.iter().all(|snake| snake.contrast(theme.sand()) > 4.0), "land {number}");
        assert!(land.relief.lights.iter().sum::<f32>() <= 127.0 && !theme.has_own_palette());
    }
}

/// With `PICTURES` set to a folder, saves sheets there to be judged by eye.
#[test]
#[ignore = "it only makes pictures"]
fn sheets_of_skins_plants_and_lands() {
    let folder = PathBuf::from(std::env::var_os("PICTURES").expect("PICTURES names a folder"));
    let save = |name: &str, picture: &Framebuffer| {
        write_png(std::fs::File::create(folder.join(format!("{name}.png"))).unwrap(), picture).unwrap();
    };
    let paint = |name: &str, scene: &Scene<'_>, size| {
        let mut easel = painter();
        easel.paint(scene, size);
        save(name, easel.canvas());
    };
    let theme = &Theme::built_in()[0];
    let mut dice = dice(3);
    let mut sheet = Framebuffer::default();
    sheet.start_frame(PixelSize::new(1800, 1190));
    let mut canvas = super::super::raster::canvas::Target::patch(&mut sheet, Rect::default());
    canvas.pixels.fill(theme.sand().0);
    // Each row is one family's line, after so many generations.
    for row in 0..17 {
        let mut genes = SkinGenes::founder(&mut dice);
        for (column, generations) in (0..).zip([0, 1, 24, 75, 140, 500]) {
            genes = (0..generations).fold(genes, |genes, _| genes.child(&mut dice));
            let morph = if row == 16 {
                [Morph::Albino, Morph::BlackMamba][column as usize % 2]
            } else {
                Morph::Usual
            };
            let rect = Rect::new(300 * column, 70 * row, 300, 70);
            let sprite = portrait(Look { morph, ..Look::inherited(genes) }, theme, rect.size());
            sprite.paint(&mut canvas, rect, (rect.left, rect.top), 256);
        }
    }
    save("skins", &sheet);
    let habitat = every_stage(0.0);
    for (name, flags, size) in [
        ("large", "", (1750, 1190)),
        ("usual", "", (900, 612)),
        ("phone", "", (325, 221)),
        ("colorblind", "theme=colorblind", (900, 612)),
        ("desert", "theme=desert", (900, 612)),
    ] {
        let app = show(&format!("screensaver size=25x17 snakes=0 gems=0 {flags}"));
        paint(&format!("habitat-{name}"), &Scene { habitat: Some(&habitat), ..app.scene() }, size);
    }
    let mut app = show("screensaver size=40x22 snakes=7 length=9");
    wait(&mut app, 30_000);
    for (number, land) in LANDS.iter().enumerate() {
        paint(
            &format!("land-{number}"),
            &Scene { theme: &app.scene().theme.in_land(land), ..app.scene() },
            (1280, 704),
        );
    }
    let looks: Vec<_> = (0..6)
        .map(|look| (Look::inherited(SkinGenes::from_version_1(look)), format!("Day {look}")))
        .collect();
    let yours = Look { is_yours: true, ..looks[3].0 };
    let tile = |&(look, _): &(Look, String)| Button {
        portrait: Some(look),
        ..Button::new("Fern", "", Action::Quit)
    };
    let rows = vec![
        Row::Portraits(vec![(yours, String::new())]),
        Row::Portraits(looks.clone()),
        Row::Tiles(looks[..3].iter().map(tile).collect()),
    ];
    let scene = Scene {
        panel: Some(Panel { title: "Portraits".into(), rows, avoids: None }),
        focused: Some(Action::Quit),
        ..app.scene()
    };
    paint("portraits", &scene, (1280, 704));
}
