//! The desktop entries: one for each switch that is on, which starts it at login, and one among the applications.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use etcetera::base_strategy::{BaseStrategy, Xdg};

use crate::Error;
use crate::files::{decode, read_own_file};
use crate::options::{ModeTable, values};
use crate::switches::MODES;
use crate::system::draft;

const APPLICATION: &str = include_str!("../../../packaging/blackmamba.desktop");
const ICON: &str = include_str!("../../../packaging/blackmamba.svg");
/// The line that marks an application entry as ours. An entry without it is the user's own, and is left alone.
const OURS: &str = "X-BlackMamba-Switch=true";
/// Desktops' own lists of startup programs switch an entry off with one of these lines.
const SWITCHED_OFF: [&str; 3] =
    ["Hidden=true", "X-GNOME-Autostart-enabled=false", "X-MATE-Autostart-enabled=false"];

/// An autostart entry that is in force.
pub struct Entry {
    pub program: PathBuf,
    pub after: Option<Duration>,
}

impl Entry {
    pub fn read(mode: ModeTable) -> Option<Self> {
        let text = read(&Places::find().ok()?.autostart(mode))?;
        let value = |key| text.lines().find_map(|line| line.strip_prefix(key));
        let after = value("Exec=")?.rsplit_once(" --after ").and_then(|(_, time)| values::timer(time).ok());
        let program = value("TryExec=")?.replace(r"\\", r"\").into();
        text.lines().all(|line| !SWITCHED_OFF.contains(&line.trim())).then_some(Self { program, after })
    }
}

struct Places {
    autostart: PathBuf,
    application: PathBuf,
    icon: PathBuf,
}

impl Places {
    fn find() -> Result<Self, Error> {
        let folders = Xdg::new().map_err(|_| Error::system("there is no home folder", "set HOME"))?;
        Ok(Self {
            autostart: folders.config_dir().join("autostart"),
            application: folders.data_dir().join("applications/blackmamba.desktop"),
            icon: folders.data_dir().join("blackmamba/icon.svg"),
        })
    }

    fn autostart(&self, mode: ModeTable) -> PathBuf {
        self.autostart.join(format!("blackmamba-{}.desktop", mode.name()))
    }

    fn has_users_own_application(&self) -> bool {
        read(&self.application).is_some_and(|text| !text.contains(OURS))
    }
}

/// Writes the icon, the application entry and the autostart entry. If one fails, the earlier files are put back.
pub fn write(mode: ModeTable, program: &Path, arguments: &str) -> Result<(), Error> {
    let places = Places::find()?;
    let program = plain_text(program)?;
    let icon = escaped(&places.icon.to_string_lossy());
    // With `TryExec`, a desktop passes over an entry whose program has gone.
    let launch = format!("Icon={icon}\nTryExec={}\nExec={}", escaped(program), escaped(&quoted(program)));
    let application = APPLICATION.replace("Exec=blackmamba\nIcon=blackmamba", &format!("{launch}\n{OURS}"));
    let name = mode.name();
    let autostart =
        format!("[Desktop Entry]\nType=Application\nName=Black Mamba {name}\n{launch} {arguments}\n");

    let mut files = vec![(places.icon.clone(), ICON)];
    files
        .extend((!places.has_users_own_application()).then_some((places.application.clone(), &*application)));
    files.push((places.autostart(mode), &autostart));
    let before: Vec<_> = files.iter().map(|(path, _)| (path, read(path))).collect();
    for (written, (path, text)) in files.iter().enumerate() {
        if let Err(error) = put(path, Some(text)) {
            for (path, text) in &before[..written] {
                let _ = put(path, text.as_deref());
            }
            return Err(error);
        }
    }
    Ok(())
}

/// Removes this mode's autostart entry and, if the other mode has none, our application entry and the icon too.
pub fn remove(mode: ModeTable) -> Result<(), Error> {
    let places = Places::find()?;
    put(&places.autostart(mode), None)?;
    if MODES.into_iter().any(|other| places.autostart(other).exists()) {
        return Ok(());
    }
    if !places.has_users_own_application() {
        put(&places.application, None)?;
    }
    put(&places.icon, None)
}

fn read(path: &Path) -> Option<String> {
    read_own_file(path).ok().map(|bytes| decode(&bytes))
}

/// Writes the file or, for `None`, removes it, and its folder too if that is then empty.
fn put(path: &Path, text: Option<&str>) -> Result<(), Error> {
    let folder = path.with_file_name("");
    let Some(text) = text else {
        return match fs::remove_file(path) {
            Ok(()) => {
                let _ = fs::remove_dir(folder);
                Ok(())
            }
            Err(cause) if matches!(cause.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory) => {
                Ok(())
            }
            Err(cause) => {
                Err(draft::with_fix(cause.into()).within(format!("cannot remove {}", path.display())))
            }
        };
    };
    draft::make_private_folder(&folder)
        .and_then(|()| draft::replace(path, |file| Ok(file.write_all(text.as_bytes())?)))
        .map_err(|error| error.within(format!("cannot write {}", path.display())))
}

/// The program's path as text. A `%` is refused, since GLib looks for the program before it unescapes `%%`.
fn plain_text(program: &Path) -> Result<&str, Error> {
    let text =
        program.to_str().filter(|text| !text.contains(|letter: char| letter.is_control() || letter == '%'));
    text.ok_or_else(|| {
        let cause = format!("a desktop cannot start {}", program.display());
        Error::system(cause, "move the program to a path of plain text, with no % in it")
    })
}

/// Quotes a word, if it needs that, for an `Exec` line or a shell's command.
pub fn quoted(word: &str) -> String {
    if word.chars().all(|letter| letter.is_alphanumeric() || "/._-".contains(letter)) {
        return word.into();
    }
    let escape = |text: String, special| text.replace(special, &format!("\\{special}"));
    format!("\"{}\"", ['\\', '"', '`', '$'].into_iter().fold(word.into(), escape))
}

/// Doubles the backslashes, as every value in a desktop entry requires.
fn escaped(value: &str) -> String {
    value.replace('\\', r"\\")
}
