//! The ranking in the browser's storage, in the format of `scores.json`.

use std::cell::RefCell;

use super::page::{
    Blocked, {self},
};
use crate::Error;
use crate::app::ScoreKeeper;
use crate::game::score_format::{Found, parse, to_text};
use crate::game::{Entry, Ranking};

const KEY: &str = "blackmamba.scores";
/// In milliseconds. Tabs share no lock, so another that saves within this time may not have seen our entry.
const RACE: f64 = 5000.0;

thread_local! {
    /// With the time at which it was saved.
    static LAST_SAVED: RefCell<Option<(Entry, f64)>> = RefCell::default();
}

#[derive(Default)]
pub struct Storage {
    /// These last until the page is closed.
    unsaved: Vec<Entry>,
}

impl From<Blocked> for Error {
    fn from(_: Blocked) -> Self {
        Error::system("this browser's storage is blocked or full", "Scores last until the page is closed.")
    }
}

/// Returns a notice too, if a damaged entry was set aside.
fn read() -> Result<(Ranking, Option<Error>), Error> {
    let Some(text) = page::load(KEY)? else { return Ok((Ranking::default(), None)) };
    match parse(&text) {
        Found::Sound(ranking) => Ok((ranking, None)),
        Found::Newer(version) => Err(Error::system(
            format!("the scores have the newer format {version}"),
            "Use a newer copy of this page.",
        )),
        Found::Damaged => {
            let mut keys = (1..).map(|number| format!("{KEY}.damaged-{number}"));
            let aside = keys.find(|key| !matches!(page::load(key), Ok(Some(_)))).unwrap_or_default();
            page::save(&aside, &text)?;
            page::save(KEY, &to_text(&Ranking::default()))?;
            Ok((
                Ranking::default(),
                Some(Error::system(
                    "the stored scores were damaged, and are set aside",
                    "A new ranking starts.",
                )),
            ))
        }
    }
}

fn write(entry: Entry) -> Result<(Ranking, Option<usize>, Option<Error>), Error> {
    let (mut ranking, notice) = read()?;
    let place = ranking.add(entry);
    page::save(KEY, &to_text(&ranking))?;
    Ok((ranking, place, notice))
}

/// Another tab has saved. If that has overwritten our entry, it is put back.
#[unsafe(no_mangle)]
extern "C" fn scores_changed() {
    let is_lost = |(entry, saved): &mut (Entry, f64)| {
        page::now() - *saved < RACE && read().is_ok_and(|stored| !stored.0.scores.contains(entry))
    };
    if let Some((entry, _)) = LAST_SAVED.with_borrow_mut(|last| last.take_if(is_lost)) {
        let _ = write(entry);
    }
}

impl ScoreKeeper for Storage {
    fn today(&self) -> String {
        super::wall_time().date().to_string()
    }

    fn load(&mut self, ranking: &mut Ranking) -> Option<Error> {
        let notice = read().map(|(stored, notice)| {
            *ranking = stored;
            for entry in &self.unsaved {
                ranking.add(entry.clone());
            }
            notice
        });
        notice.unwrap_or_else(Some).map(|trouble| trouble.within("Scores"))
    }

    fn add(&mut self, ranking: &mut Ranking, entry: Entry) -> (Option<usize>, Option<Error>) {
        match write(entry.clone()) {
            Ok((stored, place, notice)) => {
                *ranking = stored;
                LAST_SAVED.set(place.map(|_| (entry, page::now())));
                (place, notice)
            }
            Err(cause) => {
                self.unsaved.push(entry.clone());
                (ranking.add(entry), Some(cause.within("Not saved")))
            }
        }
    }
}
