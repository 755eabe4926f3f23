//! The desktop session's D-Bus, as far as we need it: calls with plain arguments, which are answered with one number.
//! `docs/architecture.md` says why no D-Bus library is used.

use std::ffi::OsString;
use std::io::{self, Read, Write};
use std::os::unix::ffi::OsStringExt;
use std::os::unix::net::{SocketAddr, UnixStream};
use std::time::Duration;

/// How long a service gets to answer.
const PATIENCE: Duration = Duration::from_secs(2);

const CALL: u8 = 1;
const ERROR: u8 = 3;
/// The flag that keeps the bus from starting a service that is not running.
const NO_AUTO_START: u8 = 2;
/// The code of the header field that says which call a message answers.
const REPLY_SERIAL: u8 = 5;
/// The code of the header field that gives the types in a message's body.
const SIGNATURE: u8 = 8;
/// The bytes of a message before its header fields.
const FIXED_HEADER: usize = 16;

pub struct Call<'a> {
    pub service: &'a str,
    pub path: &'a str,
    /// The interface, a dot, and the method's own name.
    pub method: &'a str,
    pub arguments: &'a [Argument<'a>],
}

pub enum Argument<'a> {
    Text(&'a str),
    Number(u32),
    /// A truth value in a variant, as for setting a property.
    Property(bool),
}

pub struct Bus {
    socket: UnixStream,
    /// The number of the last call.
    serial: u32,
    /// The bytes that have been received, and do not yet make a whole message.
    unread: Vec<u8>,
}

impl Bus {
    pub fn connect() -> io::Result<Self> {
        let mut socket = UnixStream::connect_addr(&address().ok_or(io::ErrorKind::NotFound)?)?;
        socket.set_read_timeout(Some(PATIENCE))?;
        socket.set_write_timeout(Some(PATIENCE))?;
        let user = rustix::process::getuid().as_raw().to_string();
        let user: String = user.bytes().map(|digit| format!("{digit:x}")).collect();
        socket.write_all(format!("\0AUTH EXTERNAL {user}\r\n").as_bytes())?;
        // The bus answers "OK", a space, its id of 32 digits, and a line's end.
        socket.read_exact(&mut [0; 37])?;
        socket.write_all(b"BEGIN\r\n")?;
        let mut bus = Self { socket, serial: 0, unread: Vec::new() };
        let (service, path) = ("org.freedesktop.DBus", "/org/freedesktop/DBus");
        bus.call(&Call { service, path, method: "org.freedesktop.DBus.Hello", arguments: &[] })?;
        Ok(bus)
    }

    /// Makes a call, and returns its answer as a number: 1 for true, a list's size in bytes, or 0 for an empty answer.
    /// `None` if there is no such service or method, or it refused. An error means that no answer came.
    pub fn call(&mut self, call: &Call<'_>) -> io::Result<Option<u64>> {
        self.serial = self.serial.checked_add(1).unwrap_or(1);
        self.socket.write_all(&encode(call, self.serial))?;
        loop {
            let message = self.next_message()?;
            if field(&message, REPLY_SERIAL).and_then(number) == Some(self.serial) {
                return Ok((message[1] != ERROR).then(|| first_number(&message).unwrap_or(0)));
            }
        }
    }

    fn next_message(&mut self) -> io::Result<Vec<u8>> {
        loop {
            let length = || Some(body_start(&self.unread)? + number(&self.unread[4..])? as usize);
            if let Some(length) = length().filter(|&length| length <= self.unread.len()) {
                return Ok(self.unread.drain(..length).collect());
            }
            let mut bytes = [0; 1024];
            match self.socket.read(&mut bytes)? {
                0 => return Err(io::ErrorKind::UnexpectedEof.into()),
                count => self.unread.extend(&bytes[..count]),
            }
        }
    }
}

fn address() -> Option<SocketAddr> {
    let Ok(addresses) = std::env::var("DBUS_SESSION_BUS_ADDRESS") else {
        let folder = std::path::PathBuf::from(std::env::var_os("XDG_RUNTIME_DIR")?);
        return SocketAddr::from_pathname(folder.join("bus")).ok();
    };
    let local = addresses.split(';').find_map(|address| address.strip_prefix("unix:"))?;
    local.split(',').find_map(|pair| {
        let (key, value) = pair.split_once('=')?;
        let name: Vec<u8> = percent_encoding::percent_decode_str(value).collect();
        match key {
            "path" => SocketAddr::from_pathname(OsString::from_vec(name)).ok(),
            #[cfg(target_os = "linux")]
            "abstract" => <SocketAddr as std::os::linux::net::SocketAddrExt>::from_abstract_name(name).ok(),
            _ => None,
        }
    })
}

fn encode(call: &Call<'_>, serial: u32) -> Vec<u8> {
    let mut body = Vec::new();
    let mut types = Vec::new();
    for argument in call.arguments {
        match *argument {
            Argument::Text(text) => {
                types.push(b's');
                put_text(&mut body, text);
            }
            Argument::Number(number) => {
                types.push(b'u');
                put_number(&mut body, number);
            }
            Argument::Property(truth) => {
                types.push(b'v');
                body.extend([1, b'b', 0]);
                put_number(&mut body, truth.into());
            }
        }
    }
    let (interface, member) = call.method.rsplit_once('.').unwrap_or_default();
    let mut fields = vec![SIGNATURE, 1, b'g', 0, types.len() as u8];
    fields.extend(types);
    fields.push(0);
    for (code, kind, text) in
        [(1, b'o', call.path), (2, b's', interface), (3, b's', member), (6, b's', call.service)]
    {
        pad(&mut fields, 8);
        fields.extend([code, 1, kind, 0]);
        put_text(&mut fields, text);
    }
    let byte_order = if cfg!(target_endian = "little") { b'l' } else { b'B' };
    let mut message = vec![byte_order, CALL, NO_AUTO_START, 1];
    for number in [body.len() as u32, serial, fields.len() as u32] {
        put_number(&mut message, number);
    }
    message.extend(fields);
    pad(&mut message, 8);
    message.extend(body);
    message
}

fn pad(bytes: &mut Vec<u8>, alignment: usize) {
    bytes.resize(bytes.len().next_multiple_of(alignment), 0);
}

fn put_number(bytes: &mut Vec<u8>, number: u32) {
    pad(bytes, 4);
    bytes.extend(number.to_ne_bytes());
}

fn put_text(bytes: &mut Vec<u8>, text: &str) {
    put_number(bytes, text.len() as u32);
    bytes.extend(text.bytes().chain([0]));
}

/// Reads a 32-bit number in this machine's byte order, which services use too, since they run here.
fn number(bytes: &[u8]) -> Option<u32> {
    bytes.first_chunk().copied().map(u32::from_ne_bytes)
}

fn body_start(message: &[u8]) -> Option<usize> {
    Some((FIXED_HEADER + number(message.get(12..)?)? as usize).next_multiple_of(8))
}

/// Finds the header field with the `wanted` code, and returns the header's bytes from that field's value onwards.
fn field(message: &[u8], wanted: u8) -> Option<&[u8]> {
    let mut fields = message.get(FIXED_HEADER..body_start(message)?)?;
    loop {
        let (&[code, _, kind, _], value) = fields.split_first_chunk()?;
        let size = match kind {
            _ if code == wanted => return Some(value),
            b'g' => 1 + usize::from(*value.first()?) + 1,
            b's' | b'o' => 4 + number(value)? as usize + 1,
            _ => 4,
        };
        fields = fields.get((4 + size).next_multiple_of(8)..)?;
    }
}

fn first_number(message: &[u8]) -> Option<u64> {
    let body = &message[body_start(message)?..];
    match field(message, SIGNATURE)?.get(1)? {
        b't' => body.first_chunk().copied().map(u64::from_ne_bytes),
        // A variant opens with its own type, which is padded to four bytes.
        b'v' => number(body.get(4..)?).map(u64::from),
        _ => number(body).map(u64::from),
    }
}
