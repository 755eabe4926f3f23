//! Monitors that are off. No X server that runs without a real one can switch it, so a relay stands in.

use std::io::{self, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::os::unix::net::UnixStream;
use std::thread::spawn;

use x11rb::protocol::xproto::ConnectionExt;

use crate::screen::{ALL, Screen};
use crate::support::{PROGRAM, Running, have, pause, until};

const FIRST_PORT: u16 = 6000;
const QUERY_EXTENSION: u8 = 98;
const GET_POINTER_CONTROL: u8 = 106;
const DPMS_INFO: u8 = 7;

/// Has the server answer for DPMS with the mouse's acceleration, whose reply has its two numbers in the same
/// places: the level of power, and whether that counts.
fn relay_requests(mut client: TcpStream, mut server: UnixStream, stand_in: u8) -> io::Result<()> {
    let mut greeting = [0; 12];
    client.read_exact(&mut greeting)?;
    server.write_all(&greeting)?;
    loop {
        let mut request = vec![0; 4];
        client.read_exact(&mut request)?;
        request.resize(4 * usize::from(u16::from_ne_bytes([request[2], request[3]])), 0);
        client.read_exact(&mut request[4..])?;
        if request[0] == QUERY_EXTENSION && request.ends_with(b"DPMS") {
            request[8..].copy_from_slice(b"SYNC");
        } else if request[..2] == [stand_in, DPMS_INFO] {
            request[0] = GET_POINTER_CONTROL;
        }
        server.write_all(&request)?;
    }
}

#[test]
fn nothing_is_drawn_while_the_monitors_are_off() {
    if !have("Xvfb xset") {
        return;
    }
    let screen = Screen::new();
    let stand_in = screen.connection.query_extension(b"SYNC").unwrap().reply().unwrap().major_opcode;
    let real = screen.display.replace(':', "/tmp/.X11-unix/X");
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let relayed = format!("127.0.0.1:{}", listener.local_addr().unwrap().port() - FIRST_PORT);
    spawn(move || {
        for client in listener.incoming().flatten() {
            let server = UnixStream::connect(&real).unwrap();
            let mut replies = server.try_clone().unwrap();
            let mut asker = client.try_clone().unwrap();
            spawn(move || io::copy(&mut replies, &mut asker));
            spawn(move || relay_requests(client, server, stand_in));
        }
    });
    let [on, off] = ["m 0/1", "m 3/1"];
    screen.run("xset", on);
    let mut program = Running::start(screen.command(PROGRAM, "--root --snakes 9").env("DISPLAY", &relayed));
    screen.await_moving_snakes(ALL);
    screen.run("xset", off);
    until("a still picture", || {
        let before = screen.pixels(ALL);
        pause(1000);
        before == screen.pixels(ALL)
    });
    screen.run("xset", on);
    screen.await_moving_snakes(ALL);
    assert!(program.is_alive());
}
