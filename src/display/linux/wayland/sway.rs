//! The places of sway's windows, from its own socket. Wayland itself tells a client nothing of them.

use std::io::{Read, Write};
use std::ops::Range;
use std::os::unix::net::UnixStream;
use std::time::{Duration, Instant};

use serde::Deserialize;

use crate::display::linux::coverage::{Area, Coverage};
use crate::draw::pixels::{PixelSize, Rect};
use crate::failure::Failure;

const BETWEEN_LOOKS: Duration = Duration::from_millis(500);
const PATIENCE: Duration = Duration::from_millis(200);
const MAGIC: &[u8] = b"i3-ipc";
const GET_TREE: u32 = 4;

/// A window or a container in sway's tree. Titles, and all else in sway's answer, are passed over.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Node {
    id: u64,
    layout: String,
    rect: Area,
    /// The title bar, which lies above the `rect`.
    deco_rect: Area,
    /// Whether the window is shown. `None` if the node is not a window.
    visible: Option<bool>,
    /// The ids of its children, starting with the one that had the focus most recently.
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

pub struct SwayIpc {
    /// The connection to sway. `None` under any other compositor.
    socket: Option<UnixStream>,
    outputs: Vec<Output>,
    last_look: Option<Instant>,
}

impl SwayIpc {
    pub fn connect() -> Self {
        let socket = std::env::var_os("SWAYSOCK").and_then(|path| UnixStream::connect(path).ok());
        Self { socket, outputs: Vec::new(), last_look: None }
    }

    /// Asks for the windows, at most twice a second. Returns whether it was time to ask.
    pub fn look(&mut self) -> bool {
        if self.last_look.is_some_and(|look| look.elapsed() < BETWEEN_LOOKS) {
            return false;
        }
        self.last_look = Some(Instant::now());
        match self.socket.as_mut().map(ask_for_outputs) {
            Some(Ok(outputs)) => self.outputs = outputs,
            // After a failure we reconnect, since a late answer would be taken for the answer to the next question.
            Some(Err(_)) => self.socket = Self::connect().socket,
            None => {}
        }
        true
    }

    /// What windows cover of a layer that fills the room between an output's panels. The layer's size is given both in
    /// sway's units and in pixels.
    pub fn coverage(&self, output: &str, (width, height): (u32, u32), pixels: PixelSize) -> Option<Coverage> {
        let output = &self.outputs.iter().find(|known| known.name == output)?.node;
        let workspace = output.nodes.iter().find(|workspace| output.focus.first() == Some(&workspace.id))?;
        let (outer, inner) = (output.rect.rect(), workspace.rect.rect());
        let left = layer_start(outer.left..outer.right, inner.left..inner.right, width as i32);
        let top = layer_start(outer.top..outer.bottom, inner.top..inner.bottom, height as i32);
        let scaled = |units: i32| (units as f32 * pixels.width as f32 / width as f32) as i32;
        let in_pixels = |cover: Rect| {
            let Rect { left, top, right, bottom } = cover.moved((-left, -top));
            Rect { left: scaled(left), top: scaled(top), right: scaled(right), bottom: scaled(bottom) }
        };
        Some(Coverage::new(pixels.rect(), covered_by(workspace).into_iter().map(in_pixels)))
    }
}

/// Estimates where a layer of this length starts along one axis, since sway does not tell. The layer lies within the
/// output and contains the workspace. With equal gaps round the workspace, or with no panel, the result is exact.
/// Otherwise it is off by at most half of the panels' thickness.
fn layer_start(output: Range<i32>, workspace: Range<i32>, length: i32) -> i32 {
    let earliest = output.start.max(workspace.end - length);
    let latest = workspace.start.min(output.end - length);
    let with_equal_gaps = (workspace.start + workspace.end - length) / 2;
    if (earliest..=latest).contains(&with_equal_gaps) { with_equal_gaps } else { (earliest + latest) / 2 }
}

fn covered_by(node: &Node) -> Vec<Rect> {
    let mut covers: Vec<_> = node.nodes.iter().flat_map(covered_by).collect();
    // The title bars of a stack's hidden windows show too, and only the stack's own rectangle has them all.
    let is_shown_stack = matches!(&*node.layout, "stacked" | "tabbed") && !covers.is_empty();
    if is_shown_stack || node.visible == Some(true) {
        covers.push(Rect { top: node.rect.y - node.deco_rect.height, ..node.rect.rect() });
    }
    covers.extend(node.floating_nodes.iter().flat_map(covered_by));
    covers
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
