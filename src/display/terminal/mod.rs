//! The terminal, through crossterm.

mod reader;
mod session;
mod writer;

use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use reader::Reader;
use session::Session;
use writer::{ColourDepth, Writer};

use super::{Display, Request};
use crate::app::scene::Scene;
use crate::app::{self, Action, Input, Key, Room};
use crate::draw::cells::{TextGrid, TextSize, room};
use crate::failure::Failure;
use crate::{Direction, Error};

/// The rough size of a character in pixels, so that the pointer's movements can be measured as in a window.
const CELL_PIXELS: (i32, i32) = (8, 12);
/// More columns or rows than this are left blank.
const LARGEST_SIDE: u16 = 2048;

/// A terminal does not tell that a key is held. Two presses within this time count as a repeat, since no finger is so
/// fast.
const KEY_REPEAT: Duration = Duration::from_millis(100);

pub struct Terminal {
    /// The thread that reads input. It is dropped first, while the terminal is still raw, so that no bytes of the key
    /// that ended the screensaver reach the shell.
    reader: Reader,
    session: Session,
    /// Catches SIGWINCH. Dropping it restores the old handler, which crossterm replaces and never restores.
    #[cfg(unix)]
    resized: crate::system::signals::Caught,
    screensaver: bool,
    size: TextSize,
    screen: TextGrid,
    writer: Writer,
    last_space: Option<Instant>,
    gone: bool,
}

impl Terminal {
    pub fn open(request: &Request) -> Result<Self, Failure> {
        if !io::stdout().is_terminal() {
            let fix = "run it in a terminal, or use `blackmamba sim`";
            return Err(Error::system("--tty needs a terminal, and the output is not one", fix).into());
        }
        if std::env::var_os("TERM").is_some_and(|kind| kind == "dumb") {
            let fix = "run it in a terminal that can, or use `blackmamba sim`";
            return Err(Error::system("TERM is `dumb`, so this terminal cannot move its cursor", fix).into());
        }
        let session = Session::start().map_err(|cause| {
            Error::system(format!("cannot take over the terminal ({cause})"), "run it in an interactive one")
        })?;
        Ok(Self {
            #[cfg(unix)]
            resized: crate::system::signals::Caught::new(libc::SIGWINCH),
            reader: Reader::start(session.has_terminal()),
            session,
            screensaver: request.screensaver,
            size: size()?,
            screen: TextGrid::default(),
            writer: Writer::new(),
            last_space: None,
            gone: false,
        })
    }

    fn key(&mut self, key: KeyEvent) -> Option<Input> {
        let control = key.modifiers == KeyModifiers::CONTROL;
        Some(Input::Key(match key.code {
            _ if key.kind == KeyEventKind::Release => return None,
            KeyCode::Char('c') if control => return Some(Input::Do(Action::Quit)),
            KeyCode::Char('z') if control && !self.screensaver => {
                self.session.ask_to_suspend();
                return None;
            }
            KeyCode::Char('h') if control => Key::Backspace,
            KeyCode::Char(' ') => {
                let before = self.last_space.replace(Instant::now());
                if before.is_some_and(|before| before.elapsed() < KEY_REPEAT) {
                    Key::HeldSpace
                } else {
                    Key::Char(' ')
                }
            }
            KeyCode::Tab => Key::Tab,
            KeyCode::Char(typed) if !control => Key::Char(typed),
            KeyCode::Up => Key::Arrow(Direction::Up),
            KeyCode::Right => Key::Arrow(Direction::Right),
            KeyCode::Down => Key::Arrow(Direction::Down),
            KeyCode::Left => Key::Arrow(Direction::Left),
            KeyCode::Enter => Key::Enter,
            KeyCode::Esc => Key::Escape,
            KeyCode::Backspace => Key::Backspace,
            _ => Key::Other,
        }))
    }

    fn mouse(&self, mouse: MouseEvent) -> Input {
        let column = mouse.column.into();
        let row = mouse.row.into();
        let over = self.screen.button_at(column, row);
        let click = |button| Input::Press(self.screen.click_at(column, row, button));
        match mouse.kind {
            MouseEventKind::Down(MouseButton::Left) => click(app::MouseButton::Left),
            MouseEventKind::Down(MouseButton::Right) => click(app::MouseButton::Right),
            MouseEventKind::Up(_) => Input::Release,
            MouseEventKind::Moved | MouseEventKind::Drag(_) => Input::Pointer {
                x: column * CELL_PIXELS.0,
                y: row * CELL_PIXELS.1,
                over,
                cell: self.screen.cell_at(column, row),
            },
            _ => Input::Press(None),
        }
    }
}

fn size() -> io::Result<TextSize> {
    // `size` falls back on running `tput`, which would hide that the terminal has gone.
    #[cfg(unix)]
    let (columns, rows) = crossterm::terminal::window_size().map(|size| (size.columns, size.rows))?;
    #[cfg(not(unix))]
    let (columns, rows) = crossterm::terminal::size()?;
    // A serial line has no size.
    Ok(if columns == 0 || rows == 0 {
        TextSize { columns: 80, rows: 24 }
    } else {
        TextSize { columns: columns.min(LARGEST_SIDE).into(), rows: rows.min(LARGEST_SIDE).into() }
    })
}

impl Display for Terminal {
    fn room(&self) -> Room {
        room(self.size)
    }

    fn wait(&mut self, time: Duration) -> Result<(), Failure> {
        self.gone |= !self.reader.wait(time);
        Ok(())
    }

    fn poll(&mut self, inputs: &mut Vec<Input>) -> Result<(), Failure> {
        while let Some(event) = self.reader.next() {
            match event {
                Event::Key(key) => inputs.extend(self.key(key)),
                Event::Mouse(mouse) => inputs.push(self.mouse(mouse)),
                Event::FocusLost => inputs.push(Input::FocusLost),
                // Redraw everything: even if the terminal is back at its old size, it has cut or rewrapped its lines.
                Event::Resize(..) => self.writer.forget(),
                _ => {}
            }
        }
        #[cfg(unix)]
        if self.resized.take() {
            self.writer.forget();
        }
        if self.session.is_asked_to_suspend() {
            // A read from the background would stop the program again.
            self.reader.stop();
            self.session.suspend()?;
            self.reader = Reader::start(self.session.has_terminal());
            self.writer.forget();
            inputs.push(Input::FocusLost);
        }
        match size() {
            Ok(size) if !self.gone && self.session.has_terminal() => self.size = size,
            _ => inputs.push(Input::Do(Action::Quit)),
        }
        Ok(())
    }

    fn present(&mut self, scene: &Scene<'_>) -> Result<(), Failure> {
        self.screen.draw(scene, self.size, self.writer.depth != ColourDepth::None);
        let changes = self.writer.changes(&self.screen, scene.theme.ansi);
        let mut out = io::stdout().lock();
        self.gone |= out.write_all(changes.as_bytes()).and_then(|()| out.flush()).is_err();
        Ok(())
    }

    fn glides(&self) -> bool {
        false
    }
}
