//! Replacing a file without ever spoiling it.

use std::fs::{self, File, Metadata, TryLockError};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::io;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use same_file::Handle;

use crate::Error;
use crate::failure::Failure;

/// The most symbolic links that are followed, which is as many as Linux follows.
const MOST_LINKS: usize = 40;
/// How long to wait while another copy of the program writes the same file. That takes only a moment, unless the other
/// copy is recording or has been suspended.
const PATIENCE: Duration = Duration::from_secs(5);
/// On Windows, access that is denied for longer than this is really forbidden, and not just waiting for a file to
/// close.
const LONGEST_DENIAL: Duration = Duration::from_secs(2);

/// Replaces the file at `path` with a draft that `write` fills, once the draft is whole and on the disk. While `write`
/// runs, no other copy of the program replaces the same file, so `write` can safely read the old one. Each error comes
/// with advice that fits its cause.
pub fn replace(path: &Path, write: impl FnOnce(&mut File) -> Result<(), Failure>) -> Result<(), Error> {
    try_to_replace(path, write).map_err(with_fix)
}

/// Turns a failure of the disk into an error that says how to fix it.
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
    // A file's draft always has the same name, so it serves as the lock, and the next write removes a stale one.
    let hash = BuildHasherDefault::<DefaultHasher>::default().hash_one(path.file_name());
    let draft_path = folder.join(format!(".blackmamba-{hash:016x}"));
    let mut draft = claim(&draft_path)?;
    #[cfg(unix)]
    super::deadline::set_draft(Some(&draft_path));
    let finish = || -> Result<(), Failure> {
        copy_owner(&draft, existing.as_ref().unwrap_or(&folder.metadata()?));
        if let Some(existing) = &existing {
            draft.set_permissions(existing.permissions())?;
        }
        write(&mut draft)?;
        draft.sync_all()?;
        Ok(retry_while_denied(|| fs::rename(&draft_path, &path))?)
    };
    let outcome = { finish }().inspect_err(|_| _ = fs::remove_file(&draft_path));
    #[cfg(unix)]
    super::deadline::set_draft(None);
    outcome
}

/// Makes a new file at `path`, and locks it. An existing file is waited for while it is locked, and else removed.
fn claim(path: &Path) -> Result<File, Failure> {
    let start = Instant::now();
    while start.elapsed() < PATIENCE {
        let (opened, is_new) = match retry_while_denied(|| File::create_new(path)) {
            Err(cause) if cause.kind() == io::ErrorKind::AlreadyExists => {
                (File::options().read(true).write(true).open(path).ok(), false)
            }
            // The folder is there, so it is one such as /proc, in which no file can be made.
            Err(cause) if cause.kind() == io::ErrorKind::NotFound => {
                return Err(io::Error::from(io::ErrorKind::PermissionDenied).into());
            }
            made => (Some(made?), true),
        };
        // A file system with no locks gives another error, and has to do without.
        let held = opened.filter(|file| !matches!(file.try_lock(), Err(TryLockError::WouldBlock)));
        match held.filter(|file| is_still_at(file, path)) {
            Some(file) if is_new => return Ok(file),
            Some(_stale) => retry_while_denied(|| fs::remove_file(path))?,
            None => std::thread::sleep(Duration::from_millis(5)),
        }
    }
    Err(Error::system("another copy of the program is writing it", "let that finish, or end it").into())
}

/// Retries an operation that Windows denies, as it does for as long as another process has the file open.
fn retry_while_denied<T>(operation: impl Fn() -> io::Result<T>) -> io::Result<T> {
    let start = Instant::now();
    loop {
        let outcome = operation();
        let is_denied = outcome.as_ref().is_err_and(|cause| cause.kind() == io::ErrorKind::PermissionDenied);
        if !(cfg!(windows) && is_denied && start.elapsed() < LONGEST_DENIAL) {
            return outcome;
        }
        std::thread::sleep(Duration::from_millis(2));
    }
}

/// Whether the path still leads to this file. The lock's last holder may have renamed or removed it.
fn is_still_at(file: &File, path: &Path) -> bool {
    let own = file.try_clone().and_then(Handle::from_file);
    own.is_ok_and(|own| Handle::from_path(path).is_ok_and(|named| named == own))
}

/// Gives a file the owner of another, since what root writes for a user has to stay the user's. For anyone but root
/// this fails, or changes only the group.
fn copy_owner(_file: &File, _like: &Metadata) {
    #[cfg(unix)]
    {
        use std::os::unix::fs::{MetadataExt, fchown};
        let _ = fchown(_file, Some(_like.uid()), Some(_like.gid()));
    }
}

/// Makes a folder, with any that are missing above it. Each belongs to the owner of the folder that it is made in.
pub fn make_private_folder(folder: &Path) -> Result<(), Error> {
    let make = || -> io::Result<()> {
        let folder = std::path::absolute(folder.join("."))?;
        let missing: Vec<_> = folder.ancestors().take_while(|folder| !folder.exists()).collect();
        let mut builder = fs::DirBuilder::new();
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
        builder.recursive(true).create(&folder)?;
        for made in missing.into_iter().rev().filter(|_| cfg!(unix)) {
            copy_owner(&File::open(made)?, &made.join("..").metadata()?);
        }
        Ok(())
    };
    make().map_err(|cause| with_fix(cause.into()))
}

/// The path that a chain of links ends in, whether or not a file is there yet. Writing to it leaves the links as they
/// are.
fn end_of_links(path: PathBuf) -> Result<PathBuf, Error> {
    let chain = std::iter::successors(Some(path), |link| {
        Some(link.with_file_name("").join(fs::read_link(link).ok()?))
    });
    let end = chain.take(MOST_LINKS).find(|path| !path.is_symlink());
    end.ok_or_else(|| Error::system("it is a link that leads round in a circle", "remove it"))
}
