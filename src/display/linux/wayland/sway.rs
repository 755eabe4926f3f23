//! The places of sway's windows, from its own socket. Wayland itself tells a client nothing of them.

use std::io::{Read, Write};
use std::os::unix::net::UnixStream;
use std::time::{Duration, Instant};

use serde::Deserialize;

use crate::draw::pixels::PixelSize;
use crate::failure::Failure;
use crate::show::Desktop;

const BETWEEN_LOOKS: Duration = Duration::from_millis(500);
const PATIENCE: Duration = Duration::from_millis(200);
const MAGIC: &[u8] = b"i3-ipc";
const GET_TREE: u32 = 4;

/// A window or a container in sway's tree. Titles, and all else in sway's answer, are passed over.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Node {
    id: u64,
    rect: Area,
    /// The title bar, which lies above the `rect`.
    deco_rect: Area,
    /// `None` for anything but a window.
    visible: Option<bool>,
    /// Its children's ids, the one that had the focus last first.
    focus: Vec<u64>,
    nodes: Vec<Node>,
    floating_nodes: Vec<Node>,
}

#[derive(Deserialize)]
struct Tree {
    nodes: Vec<Output>,
}

#[derive(Deserialize)]
struct Output {
    name: String,
    #[serde(flatten)]
    node: Node,
}

/// A rectangle, in the compositor's own units.
#[derive(Clone, Copy, Default, Deserialize)]
struct Area {
    x: i32,
    y: i32,
    width: i32,
    height: i32,
}

pub struct SwayIpc {
    /// `None` once it has failed, after which an answer could be taken for that to another question.
    socket: Option<UnixStream>,
    outputs: Vec<Output>,
    last_look: Option<Instant>,
}

impl SwayIpc {
    /// Under any other compositor it knows of no windows.
    pub fn connect() -> Self {
        let socket = std::env::var_os("SWAYSOCK").and_then(|path| UnixStream::connect(path).ok());
        Self { socket, outputs: Vec::new(), last_look: None }
    }

    pub fn look(&mut self) {
        if self.last_look.is_some_and(|look| look.elapsed() < BETWEEN_LOOKS) {
            return;
        }
        self.last_look = Some(Instant::now());
        match self.socket.as_mut().map(ask_for_outputs) {
            Some(Ok(outputs)) => self.outputs = outputs,
            Some(Err(_)) => *self = Self { last_look: self.last_look, ..Self::connect() },
            None => {}
        }
    }

    /// For a layer of these sizes, which takes up what the panels leave of an output.
    pub fn desktop(&self, output: &str, (width, height): (u32, u32), pixels: PixelSize) -> Option<Desktop> {
        let output = &self.outputs.iter().find(|known| known.name == output)?.node;
        let workspace = output.nodes.iter().find(|workspace| output.focus.first() == Some(&workspace.id))?;
        // Gaps make a workspace smaller than the layer, on all sides.
        let left = workspace.rect.x - (width as i32 - workspace.rect.width) / 2;
        let top = workspace.rect.y - (height as i32 - workspace.rect.height) / 2;
        let scaled = |units: i32| (units as f32 * pixels.width as f32 / width as f32) as i32;
        let cover = |window: &Node| {
            let Area { x, y, width, height } = window.rect;
            [
                scaled(x - left)..scaled(x + width - left),
                scaled(y - window.deco_rect.height - top)..scaled(y + height - top),
            ]
        };
        Some(Desktop { covers: windows_in(workspace).into_iter().map(cover).collect(), pointer: None })
    }
}

fn windows_in(node: &Node) -> Vec<&Node> {
    let children = node.nodes.iter().chain(&node.floating_nodes).flat_map(windows_in);
    children.chain((node.visible == Some(true)).then_some(node)).collect()
}

fn ask_for_outputs(socket: &mut UnixStream) -> Result<Vec<Output>, Failure> {
    socket.set_read_timeout(Some(PATIENCE))?;
    socket.write_all(&[MAGIC, &0_u32.to_ne_bytes(), &GET_TREE.to_ne_bytes()].concat())?;
    let mut header = [0; MAGIC.len() + 8];
    socket.read_exact(&mut header)?;
    let length = u32::from_ne_bytes(header[MAGIC.len()..][..4].try_into()?);
    let mut answer = Vec::new();
    socket.take(length.into()).read_to_end(&mut answer)?;
    // A title may be any bytes.
    Ok(serde_json::from_str::<Tree>(&String::from_utf8_lossy(&answer))?.nodes)
}
