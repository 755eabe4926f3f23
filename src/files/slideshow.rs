//! The pictures in a folder and its subfolders, in a shuffled order.

use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::thread::JoinHandle;

use walkdir::{DirEntry, WalkDir};

use super::picture;
use crate::Error;
use crate::show::weaving::picture::{Picture, Pictures};

/// A walk through the folder looks at no more entries than this.
pub const MOST_ENTRIES: usize = 1_000_000;
/// The most pictures that one walk through the folder queues up.
const BATCH: usize = 2048;
/// Where systems and file servers keep deleted files, old versions and thumbnails.
const SYSTEMS_FOLDERS: [&str; 11] = [
    "$RECYCLE.BIN",
    "RECYCLER",
    "System Volume Information",
    "@eaDir",
    "#recycle",
    "#snapshot",
    "@Recycle",
    "@Recently-Snapshot",
    "@__thumb",
    "__MACOSX",
    "lost+found",
];

/// Opens a picture, or a folder as a slideshow. With `may_wait`, asking for the next picture blocks until it is read.
pub fn open(path: &Path, seed: u64, may_wait: bool) -> Result<Arc<dyn Pictures>, Error> {
    if !path.is_dir() {
        return Ok(Arc::new(Arc::new(picture::read(path)?)));
    }
    let mut order =
        Order { folder: path.into(), round: seed, last: None, coming: BTreeMap::new(), unreadable: 0 };
    let Some(first) = order.next_picture() else {
        let cause = format!("there is no picture that can be shown in {}", path.display());
        let fix =
            "give --picture a folder with JPEG, PNG, WebP or GIF files; `heif-convert` makes those from HEIC";
        return Err(Error::usage(cause, fix));
    };
    Ok(Arc::new(Slideshow {
        may_wait,
        unreadable: order.unreadable,
        state: Mutex::new(State { picture: first.into(), order: Some(order), reading: None }),
    }))
}

/// The shuffled order of a folder's pictures. Each round goes through them by a hash of their names, so no full list is
/// kept, files may come and go meanwhile, and none is shown twice in a round.
struct Order {
    folder: PathBuf,
    round: u64,
    /// The hash of the last file that this round has tried.
    last: Option<u64>,
    coming: BTreeMap<u64, PathBuf>,
    /// How many photos the last walk passed over because their format cannot be read.
    unreadable: usize,
}

/// False for hidden files, and for the folders that systems keep for themselves.
pub fn is_the_users(entry: &DirEntry) -> bool {
    let name = entry.file_name();
    let is_a_systems = SYSTEMS_FOLDERS.iter().any(|known| name.eq_ignore_ascii_case(known));
    #[cfg(windows)]
    {
        use std::os::windows::fs::MetadataExt;
        /// The attributes of a file that is hidden, offline, or downloaded when it is opened or read.
        const UNWANTED: u32 = 0x2 | 0x1000 | 0x4_0000 | 0x40_0000;
        if entry.metadata().is_ok_and(|found| found.file_attributes() & UNWANTED != 0) {
            return false;
        }
    }
    !is_a_systems && !name.as_encoded_bytes().starts_with(b".")
}

impl Order {
    /// Reads the next picture, starting a new round if need be. `None` if a whole round has no readable picture.
    fn next_picture(&mut self) -> Option<Picture> {
        self.rest_of_round().or_else(|| {
            self.round = self.round.wrapping_add(1);
            self.last = None;
            self.rest_of_round()
        })
    }

    fn rest_of_round(&mut self) -> Option<Picture> {
        loop {
            if self.coming.is_empty() {
                self.walk();
            }
            let (hash, path) = self.coming.pop_first()?;
            self.last = Some(hash);
            if let Ok(picture) = picture::read(&path) {
                return Some(picture);
            }
        }
    }

    fn walk(&mut self) {
        self.unreadable = 0;
        let entries = WalkDir::new(&self.folder)
            .follow_links(true)
            .into_iter()
            .filter_entry(|entry| entry.depth() == 0 || is_the_users(entry));
        for path in entries.take(MOST_ENTRIES).flatten().map(DirEntry::into_path) {
            self.unreadable += usize::from(picture::has_unreadable_photos_name(&path));
            let mut hasher = DefaultHasher::new();
            (self.round, path.strip_prefix(&self.folder).unwrap_or(&path)).hash(&mut hasher);
            if picture::has_pictures_name(&path) && Some(hasher.finish()) > self.last {
                self.coming.insert(hasher.finish(), path);
            }
            if self.coming.len() > BATCH {
                self.coming.pop_last();
            }
        }
    }
}

struct Slideshow {
    may_wait: bool,
    /// How many photos cannot be read, as the first walk through the folder counted them.
    unreadable: usize,
    state: Mutex<State>,
}

struct State {
    /// The next picture or, while that is being read, the last one. It is shown again if the folder has no other.
    picture: Arc<Picture>,
    /// The order of the pictures to come. `None` while the thread that reads the next picture has it.
    order: Option<Order>,
    reading: Option<JoinHandle<(Order, Option<Picture>)>>,
}

impl Pictures for Slideshow {
    fn peek(&self) -> Option<Arc<Picture>> {
        let mut state = self.state.lock().ok()?;
        if !self.may_wait && state.reading.as_ref().is_some_and(|reading| !reading.is_finished()) {
            return None;
        }
        if let Some(Ok((order, next))) = state.reading.take().map(JoinHandle::join) {
            state.order = Some(order);
            state.picture = next.map_or(state.picture.clone(), Arc::new);
        }
        Some(state.picture.clone())
    }

    fn is_slideshow(&self) -> bool {
        true
    }

    fn notice(&self) -> Option<String> {
        let photos = if self.unreadable == 1 { "photo is" } else { "photos are" };
        let words = format!(
            "{} {photos} left out, in HEIC or another format that cannot be read; convert to JPEG",
            self.unreadable
        );
        (self.unreadable > 0).then_some(words)
    }

    fn go_on(&self) {
        let Ok(mut state) = self.state.lock() else { return };
        let Some(mut order) = state.order.take() else { return };
        let read = move || {
            let next = order.next_picture();
            (order, next)
        };
        state.reading = std::thread::Builder::new().spawn(read).ok();
    }
}
