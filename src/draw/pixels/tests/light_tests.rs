//! How bright the picture is by night and by day, and what can be seen through it.

use crate::World;
use crate::app::App;
use crate::app::tests::{act_name, app_given, wait};
use crate::draw::pixels::{Framebuffer, Painter, PixelSize};
use crate::look::Colour;

fn picture_of(app: &App) -> Vec<u32> {
    let mut picture = Framebuffer::default();
    Painter::default().paint_into(&mut picture, &app.scene(), PixelSize::new(960, 540));
    picture.pixels().to_vec()
}

fn mean_level(app: &App) -> f32 {
    let pixels = picture_of(app);
    255.0 * pixels.iter().step_by(7).map(|&pixel| Colour(pixel).lightness()).sum::<f32>()
        / (pixels.len() / 7) as f32
}

fn app(flags: &str) -> App {
    app_given(World::builder().seed(2), &format!("screensaver {flags}"))
}

#[test]
fn at_night_the_mean_level_never_passes_15_whatever_plays() {
    let crowd = "show=none size=48x27 snakes=300 spawn=anywhere theme=paper";
    for flags in [
        "show=all every=10 theme=all",
        "show=carpet",
        "show=fill,swarm speed=2000",
        "show=maze theme=desert",
        crowd,
    ] {
        let mut app = app(&format!("night=22:00-07:00 at=23:59:30 {flags}"));
        let levels: Vec<_> = (0..30).map(|_| (wait(&mut app, 2500), mean_level(&app)).1).collect();
        assert!(
            levels.iter().all(|&level| level <= 15.0) && levels.iter().any(|&level| level > 0.5),
            "{flags}: {levels:?}"
        );
    }
}

#[test]
fn night_falls_and_lifts_gradually_and_rich_acts_sit_it_out() {
    let mut app = app("night=10pm-22:20 at=21:59 show=all every=10");
    let mut acts = Vec::new();
    let mut filters = Vec::new();
    for _ in 0..30 * 60 {
        wait(&mut app, 1000);
        acts.push(act_name(&app));
        filters.push(app.scene().filter);
    }
    let is_rich = |act: &&str| ["fill", "swarm", "carpet"].contains(act);
    assert!(!acts[120..21 * 60].iter().any(is_rich) && acts[22 * 60..].iter().any(is_rich));
    let [red, green, blue] = filters[600].rgb();
    assert!(red < 150 && green < red && blue < green && [filters[0], filters[22 * 60]] == [Colour::WHITE; 2]);
    assert!(filters[..70].windows(2).all(|pair| (pair[0].lightness() - pair[1].lightness()).abs() < 0.1));
}

#[test]
fn by_day_a_bright_act_arrives_gradually() {
    let mut app = app("show=clock,carpet,swarm,wander every=10 theme=night,paper,night,desert");
    let levels: Vec<_> = (0..100).map(|_| (wait(&mut app, 1000), mean_level(&app)).1).collect();
    assert!(levels.iter().any(|&level| level > 150.0));
    assert!(levels.windows(2).all(|pair| pair[1] - pair[0] < 45.0), "{levels:?}");
}

#[test]
fn no_carpet_looks_the_same_after_20_seconds() {
    for seed in 0..8 {
        let mut app = app_given(World::builder().seed(seed), "screensaver show=carpet");
        wait(&mut app, 25_000);
        for _ in 0..3 {
            let before = picture_of(&app);
            wait(&mut app, 20_000);
            let is_other = |&(&old, new): &(&u32, u32)| Colour(old).difference(Colour(new)) > 60 * 60;
            let changed = before.iter().zip(picture_of(&app)).filter(is_other).count();
            assert!(10 * changed > before.len(), "seed {seed}: {changed}");
        }
    }
}

#[test]
fn with_no_ground_most_is_clear_and_dimming_changes_no_opacity() {
    for flags in ["show=wander", "show=clock", "show=none size=400x225 snakes=300 spawn=anywhere"] {
        let [bright, dim] = ["", "dim=50 night=0-7"].map(|dimming| {
            let mut app = app(&format!("ground=none calm {flags} {dimming}"));
            wait(&mut app, 15_000);
            picture_of(&app)
        });
        let count = |opacity| bright.iter().filter(|&&pixel| Colour(pixel).opacity() == opacity).count();
        assert!(2 * count(0) > bright.len() && count(256) > 1000, "{flags}");
        assert!(bright.iter().zip(&dim).all(|(bright, dim)| bright >> 24 == dim >> 24) && bright != dim);
        // A compositor adds a pixel to what shows through it, so no channel may pass its opacity.
        assert!(
            bright
                .iter()
                .all(|&pixel| Colour(pixel).rgb().iter().all(|&part| u32::from(part) <= pixel >> 24))
        );
    }
}
