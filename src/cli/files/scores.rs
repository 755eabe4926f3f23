//! `scores.json`.

use std::cell::RefCell;
use std::fs::{
    File, TryLockError, {self},
};
use std::io::{
    Write, {self},
};
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::time::{Duration, Instant};

use crate::Error;
use crate::app::ScoreKeeper;
use crate::cli::{files, warn};
use crate::failure::Failure;
use crate::game::score_format::{Found, parse, to_text};
use crate::game::{Entry, Ranking};
use crate::system::draft::{
    with_fix, {self},
};
use crate::system::local_time::LocalTime;

/// Another game holds the lock for a moment only, unless it has been stopped.
const LOCK_PATIENCE: Duration = Duration::from_secs(5);

/// What went wrong during a run, for stderr once the display has closed.
#[derive(Default)]
struct Troubles(RefCell<Vec<Error>>);

impl Drop for Troubles {
    fn drop(&mut self) {
        self.0.get_mut().dedup();
        for trouble in self.0.get_mut().iter() {
            warn(&trouble.to_string());
        }
    }
}

#[derive(Clone)]
pub struct ScoreFile {
    /// `None` if the user has no home folder.
    folder: Option<PathBuf>,
    troubles: Rc<Troubles>,
}

impl ScoreFile {
    pub fn new(folder: Option<PathBuf>) -> Self {
        Self { folder, troubles: Rc::default() }
    }

    pub fn in_data_folder() -> Self {
        Self::new(files::data_folder())
    }

    /// The stored ranking. That a damaged file was set aside counts as a failure too.
    pub fn sound_ranking(&self) -> Result<Ranking, Failure> {
        match self.read(false).map_err(|cause| self.with_folder(with_fix(cause)))? {
            (_, Some(notice)) => Err(self.with_folder(notice).into()),
            (ranking, None) => Ok(ranking),
        }
    }

    fn path(&self) -> Result<PathBuf, Failure> {
        Ok(self
            .folder
            .as_ref()
            .ok_or_else(|| Error::system("there is no home folder", "set HOME to one"))?
            .join("scores.json"))
    }

    /// Returns a notice too, if a damaged file was set aside. That takes the lock, unless it is `held` already.
    fn read(&self, held: bool) -> Result<(Ranking, Option<Error>), Failure> {
        let path = self.path()?;
        let found = match files::read_own_file(&path) {
            Ok(bytes) => parse(&files::decode(&bytes)),
            Err(cause) if cause.kind() == io::ErrorKind::NotFound => Found::Sound(Ranking::default()),
            Err(cause) => {
                return Err(Error::system(
                    format!("scores.json cannot be read: {cause}"),
                    "mend it or move it away",
                )
                .into());
            }
        };
        match found {
            Found::Sound(ranking) => Ok((ranking, None)),
            Found::Newer(version) => Err(Error::system(
                format!("scores.json has the newer format {version}"),
                "update Black Mamba",
            )
            .into()),
            Found::Damaged if held => {
                let name = (1..)
                    .map(|number| format!("scores.damaged-{number}.json"))
                    .find(|name| path.with_file_name(name).symlink_metadata().is_err())
                    .unwrap_or_default();
                fs::rename(&path, path.with_file_name(&name))?;
                Ok((
                    Ranking::default(),
                    Some(Error::system(
                        format!("scores.json was damaged, and is kept as {name}"),
                        "a new ranking starts",
                    )),
                ))
            }
            // Another game may have dealt with it by the time the lock is ours, so it is read again.
            Found::Damaged => lock(&path).and_then(|_lock| self.read(true)),
        }
    }

    fn write(&self, entry: Entry) -> Result<(Ranking, Option<usize>, Option<Error>), Failure> {
        let path = self.path()?;
        let _lock = lock(&path)?;
        let (mut ranking, notice) = self.read(true)?;
        let place = ranking.add(entry);

        draft::replace(&path, |file| Ok(file.write_all(to_text(&ranking).as_bytes())?))?;
        Ok((ranking, place, notice))
    }

    fn with_folder(&self, trouble: Error) -> Error {
        self.folder.iter().fold(trouble, |trouble, folder| trouble.within(format!("in {}", folder.display())))
    }

    fn note(&self, trouble: Option<Error>) -> Option<Error> {
        self.troubles.0.borrow_mut().extend(trouble.clone().map(|trouble| self.with_folder(trouble)));
        trouble
    }
}

/// The lock is on a file of its own, since the scores are replaced rather than rewritten.
fn lock(scores: &Path) -> Result<File, Failure> {
    files::make_private_folder(&scores.with_file_name(""))?;
    // Windows will not lock a file that is open only for appending.
    let file =
        File::options().create(true).write(true).truncate(false).open(scores.with_extension("lock"))?;
    let start = Instant::now();
    loop {
        match file.try_lock() {
            Ok(()) => return Ok(file),
            Err(TryLockError::WouldBlock) if start.elapsed() < LOCK_PATIENCE => {
                std::thread::sleep(Duration::from_millis(5))
            }
            Err(TryLockError::WouldBlock) => {
                return Err(Error::system("another game is holding the lock", "end that game").into());
            }
            Err(TryLockError::Error(cause)) => return Err(cause.into()),
        }
    }
}

impl ScoreKeeper for ScoreFile {
    fn today(&self) -> String {
        LocalTime::new().now().date().to_string()
    }

    fn load(&mut self, ranking: &mut Ranking) -> Option<Error> {
        let read = self.read(false).map(|(stored, notice)| {
            *ranking = stored;
            notice
        });
        self.note(read.unwrap_or_else(|cause| Some(with_fix(cause))))
    }

    fn add(&mut self, ranking: &mut Ranking, entry: Entry) -> (Option<usize>, Option<Error>) {
        match self.write(entry.clone()) {
            Ok((stored, place, notice)) => {
                *ranking = stored;
                (place, self.note(notice))
            }
            Err(_) if entry.score == 0 => (None, None),
            Err(cause) => {
                (ranking.add(entry), self.note(Some(with_fix(cause).within("The score was not saved"))))
            }
        }
    }
}
