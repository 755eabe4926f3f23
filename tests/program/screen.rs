//! An X server of the test's own.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use tempfile::TempDir;
use x11rb::connection::Connection;
use x11rb::protocol::xproto::{ConnectionExt, ImageFormat};
use x11rb::rust_connection::RustConnection;

use crate::support::{PROGRAM, Running, await_moving_snakes, isolated, text, until};

pub type Area = (i16, i16, u16, u16);
pub const ALL: Area = (0, 0, 1000, 600);

pub struct Screen {
    pub connection: RustConnection,
    pub server: Running,
    pub display: String,
    pub home: TempDir,
}

impl Screen {
    pub fn new() -> Self {
        Self::with("1000x600x24")
    }

    /// The screen's shape, and any further options.
    pub fn with(options: &str) -> Self {
        Self::of(Command::new("Xvfb").args(["-screen", "0"]).args(options.split(' ')))
    }

    /// Starts this X server.
    pub fn of(command: &mut Command) -> Self {
        command.args(["-displayfd", "1", "-noreset"]);
        let mut server = Running::start(command.stdout(Stdio::piped()).stderr(Stdio::null()));
        let mut number = String::new();
        BufReader::new(server.0.stdout.as_mut().unwrap()).read_line(&mut number).unwrap();
        let display = format!(":{}", number.trim());
        Self {
            connection: x11rb::connect(Some(&display)).unwrap().0,
            server,
            display,
            home: tempfile::tempdir().unwrap(),
        }
    }

    pub fn command(&self, program: &str, arguments: &str) -> Command {
        let mut command = isolated(program, self.home.path());
        command.env("DISPLAY", &self.display).args(arguments.split_whitespace());
        command
    }

    pub fn run(&self, program: &str, arguments: &str) -> String {
        text(self.command(program, arguments).output().unwrap())
    }

    pub fn xdotool(&self, arguments: &str) -> String {
        self.run("xdotool", arguments)
    }

    pub fn root(&self) -> u32 {
        self.connection.setup().roots[0].root
    }

    /// Starts a window manager.
    pub fn manage(&self) -> Running {
        // Openbox announces itself before it is ready, and leaves an event from that time unread until the next one
        // comes. It runs its startup command only when it is ready.
        let mut openbox = self.command("openbox", "--startup");
        let manager =
            Running::start(openbox.arg("touch managed").stdout(Stdio::null()).stderr(Stdio::null()));
        until("a window manager", || std::fs::remove_file(self.home.path().join("managed")).is_ok());
        manager
    }

    /// Starts a session bus, where programs look for one by themselves.
    pub fn start_bus(&self) -> Running {
        let socket = self.home.path().join("bus");
        let bus = self.start("dbus-daemon", &format!("--session --address=unix:path={}", socket.display()));
        until("a session bus", || socket.exists());
        bus
    }

    pub fn has_compositor(&self) -> bool {
        let selection = self.connection.intern_atom(false, b"_NET_WM_CM_S0").unwrap().reply().unwrap().atom;
        self.connection.get_selection_owner(selection).unwrap().reply().unwrap().owner != x11rb::NONE
    }

    pub fn await_compositor(&self) {
        until("a compositor", || self.has_compositor());
    }

    pub fn area_of(&self, window: u32) -> Area {
        let size = self.connection.get_geometry(window).unwrap().reply().unwrap();
        let corner =
            self.connection.translate_coordinates(window, self.root(), 0, 0).unwrap().reply().unwrap();
        (corner.dst_x, corner.dst_y, size.width, size.height)
    }

    /// Whatever it prints is dropped.
    pub fn start(&self, program: &str, arguments: &str) -> Running {
        Running::start(self.command(program, arguments).stdout(Stdio::null()).stderr(Stdio::null()))
    }

    /// The share of the screen that has exactly this colour.
    pub fn share_of(&self, colour: u32) -> f32 {
        let pixels = self.pixels(ALL);
        pixels.iter().filter(|&&pixel| pixel == colour).count() as f32 / pixels.len() as f32
    }

    pub fn open(&self, arguments: &str) -> (Running, String) {
        self.open_with(&mut self.command(PROGRAM, arguments))
    }

    /// Returns the program, and the id of its window, which has the focus.
    pub fn open_with(&self, command: &mut Command) -> (Running, String) {
        let program = Running::start(command);
        // A search can miss the window while a window manager takes it on, so the first find is kept.
        let mut window = String::new();
        until("a window", || {
            window = self.xdotool("search --name ^Black.Mamba").lines().next().unwrap_or_default().into();
            !window.is_empty()
        });
        self.xdotool(&format!("windowfocus {window}"));
        (program, window)
    }

    #[track_caller]
    pub fn await_title(&self, window: &str, words: &str) {
        until(&format!("`{words}` in the title"), || {
            self.xdotool(&format!("getwindowname {window}")).contains(words)
        });
    }

    pub fn pixels(&self, (x, y, width, height): Area) -> Vec<u32> {
        let image = self
            .connection
            .get_image(ImageFormat::Z_PIXMAP, self.root(), x, y, width, height, !0)
            .unwrap()
            .reply()
            .unwrap();
        image.data.as_chunks().0.iter().map(|&bytes| u32::from_le_bytes(bytes) & 0xff_ffff).collect()
    }

    #[track_caller]
    pub fn await_moving_snakes(&self, area: Area) {
        await_moving_snakes(|| self.pixels(area));
    }
}
