//! The socket to the X server.

use std::io::{self, IoSlice};
use std::os::fd::{AsFd, BorrowedFd};
use std::sync::atomic::{AtomicBool, Ordering};

use x11rb::errors::{ConnectError, DisplayParsingError};
use x11rb::reexports::x11rb_protocol::parse_display::parse_display;
use x11rb::reexports::x11rb_protocol::xauth::get_auth;
use x11rb::rust_connection::{DefaultStream, PollMode, RustConnection, Stream};
use x11rb::utils::RawFdContainer;

/// A socket that is polled for room only after a write has found it full. x11rb's own is polled before each request,
/// even one that is only buffered, and that costs a tenth of a frame's work.
pub struct Socket {
    stream: DefaultStream,
    is_full: AtomicBool,
}

/// Connects to the display of this name. Returns the connection, and the number of its default screen.
pub fn connect(name: &str) -> Result<(RustConnection<Socket>, usize), ConnectError> {
    // Xlib takes `unix:0` for `:0`, where x11rb would take it for a path.
    let display =
        parse_display(Some(name.strip_prefix("unix").filter(|rest| rest.starts_with(':')).unwrap_or(name)))?;
    let mut failure = DisplayParsingError::Unknown.into();
    for address in display.connect_instruction() {
        match DefaultStream::connect(&address) {
            Ok((stream, (family, peer))) => {
                let (method, key) =
                    get_auth(family, &peer, display.display).ok().flatten().unwrap_or_default();
                let socket = Socket { stream, is_full: false.into() };
                let screen = display.screen.into();
                let connection =
                    RustConnection::connect_to_stream_with_auth_info(socket, screen, method, key)?;
                return Ok((connection, screen));
            }
            Err(cause) => failure = cause.into(),
        }
    }
    Err(failure)
}

impl Stream for Socket {
    fn poll(&self, mode: PollMode) -> io::Result<()> {
        if mode.writable() && !self.is_full.load(Ordering::Relaxed) { Ok(()) } else { self.stream.poll(mode) }
    }

    fn read(&self, bytes: &mut [u8], files: &mut Vec<RawFdContainer>) -> io::Result<usize> {
        self.stream.read(bytes, files)
    }

    fn write(&self, bytes: &[u8], files: &mut Vec<RawFdContainer>) -> io::Result<usize> {
        self.write_vectored(&[IoSlice::new(bytes)], files)
    }

    fn write_vectored(&self, parts: &[IoSlice<'_>], files: &mut Vec<RawFdContainer>) -> io::Result<usize> {
        let written = self.stream.write_vectored(parts, files);
        self.is_full.store(written.is_err(), Ordering::Relaxed);
        written
    }
}

impl AsFd for Socket {
    fn as_fd(&self) -> BorrowedFd<'_> {
        self.stream.as_fd()
    }
}
