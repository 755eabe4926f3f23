//! Replacing a file without ever spoiling it.

use std::fs::{
    File, {self},
};
use std::io;
use std::path::{Path, PathBuf};

use crate::Error;
use crate::failure::Failure;

/// As many as Linux follows.
const MOST_LINKS: usize = 40;

/// Writes a new file beside `path`, which takes its place only once it is whole and on the disk. Every failure has
/// its own fix.
pub fn replace(path: &Path, write: impl FnOnce(&mut File) -> Result<(), Failure>) -> Result<(), Error> {
    try_to_replace(path, write).map_err(with_fix)
}

/// Gives a failure of the disk the advice that mends it.
pub fn with_fix(failure: Failure) -> Error {
    use io::ErrorKind::*;
    let causes =
        std::iter::successors(Some(&*failure as &(dyn std::error::Error + 'static)), |cause| cause.source());
    let fix = match causes.filter_map(|cause| cause.downcast_ref::<io::Error>()).map(io::Error::kind).next() {
        Some(PermissionDenied | ReadOnlyFilesystem) => "use a folder that you can write to",
        Some(NotFound | NotADirectory | AlreadyExists) => "check the names of the folders on the way",
        Some(InvalidFilename) => "give a shorter or plainer name",
        Some(FileTooLarge) => "raise the limit on a file's size, or write less",
        _ => "make room on the disk, or use another",
    };
    crate::failure::explained(failure, fix)
}

fn try_to_replace(path: &Path, write: impl FnOnce(&mut File) -> Result<(), Failure>) -> Result<(), Failure> {
    let path = end_of_links(std::path::absolute(path)?)?;
    let existing = fs::metadata(&path).ok();
    let folder = path.parent().unwrap_or(&path);
    match &existing {
        Some(found) if !found.is_file() => Err(Error::system("it is not an ordinary file", "move it away")),
        Some(found) if found.permissions().readonly() => {
            Err(Error::system("it is read-only", "make it writable, or move it away"))
        }
        None if !folder.try_exists()? => {
            Err(Error::system(format!("there is no such folder as {}", folder.display()), "make it first"))
        }
        _ => Ok(()),
    }?;
    // Without the draft's name, which would only puzzle.
    let draft =
        tempfile::Builder::new().prefix(".blackmamba-").make_in(folder, |name| File::create_new(name));
    let mut draft = draft.map_err(|cause| match cause.kind() {
        // The folder is there, so it is one such as /proc, in which no file can be made.
        io::ErrorKind::NotFound => io::Error::from(io::ErrorKind::PermissionDenied),
        kind => kind.into(),
    })?;
    #[cfg(unix)]
    super::deadline::set_draft(draft.path());
    if let Some(existing) = existing {
        draft.as_file().set_permissions(existing.permissions())?;
    }
    write(draft.as_file_mut())?;
    draft.as_file().sync_all()?;
    draft.persist(&path).map_err(|failed| failed.error)?;
    Ok(())
}

/// A link stays, and the file that it points at is written, whether or not that exists yet.
fn end_of_links(path: PathBuf) -> Result<PathBuf, Error> {
    let chain = std::iter::successors(Some(path), |link| {
        Some(link.with_file_name("").join(fs::read_link(link).ok()?))
    });
    let end = chain.take(MOST_LINKS).find(|path| !path.is_symlink());
    end.ok_or_else(|| Error::system("it is a link that leads round in a circle", "remove it"))
}
