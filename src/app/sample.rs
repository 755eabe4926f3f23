//! A short run of an act, for its small picture in the menu.

use std::path::Path;
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use super::store::Memory;
use super::{App, Outside, Room};
use crate::options::{Choices, Files, OptionId, Purpose, Source};
use crate::show::WallTime;
use crate::show::weaving::picture::{Picture, Pictures};
use crate::world::BoardSize;
use crate::{Error, World};

/// A stand-in for the user's photos: every picture that it opens is a sun over hills.
pub struct Sunset;

impl Files for Sunset {
    fn open_pictures(&self, _: &str, _: &Path, _: u64) -> Result<Arc<dyn Pictures>, Error> {
        let size = BoardSize::new(80, 50);
        let pixel = |x: f32, y: f32| match (x - 52.0).hypot(y - 22.0) {
            _ if y > 35.0 + 5.0 * (x / 9.0).sin() => [30, 150 - y as u8, 70, 255],
            ..10.0 => [255, 220, 90, 255],
            _ => [60 + 5 * y as u8, 120, 230 - 4 * y as u8, 255],
        };
        let bytes: Vec<_> = size.cells().flat_map(|at| pixel(at.x as f32, at.y as f32)).collect();
        let picture = Picture::from_rgba(size.columns, size.rows, &bytes).expect("the sunset is not blank");
        Ok(Arc::new(Arc::new(picture)))
    }
}

impl App {
    /// An app that has already played some seconds of the named act, or of the plain simulation for `none`.
    pub fn sample(act: &str, room: Room) -> Result<Self, Error> {
        use OptionId::{Every, Picture, Say, Show, Size, Snakes, Timer};
        // Few and large snakes can still be made out in a small picture.
        let (seconds, options): (u64, &[_]) = match act {
            "none" => (9, &[(Size, "19x12"), (Snakes, "5")]),
            "wander" | "quiet" | "hunt" => (8, &[(Size, "22x14")]),
            "maze" | "terrarium" | "swarm" => (9, &[(Size, "33x21")]),
            "fill" => (9, &[(Size, "16x10"), (Every, "20")]),
            "carpet" => (6, &[(Every, "10")]),
            "picture" => (6, &[(Picture, "sunset"), (Size, "48x30"), (Every, "10")]),
            "say" => (13, &[(Say, "Hi ♥")]),
            "timer" => (2, &[(Timer, "25m")]),
            _ => (13, &[]),
        };
        let mut choices = Choices {
            purpose: Purpose::Hosted,
            files: Arc::new(Sunset),
            ..Choices::new(World::builder().seed(3))
        };
        for &(option, words) in options.iter().chain(&[(Show, act)]) {
            choices.given.put(option, words, Source::Given);
        }
        let morning = WallTime::default() + Duration::from_secs(60 * (10 * 60 + 25));
        let mut app =
            Self::new(choices.resolve()?, Outside::at_start(room, morning), Rc::new(Memory::default()))?;
        app.advance(Duration::from_secs(seconds));
        Ok(app)
    }
}
