//! Asks the server for a survey. The questions about all windows are sent before any answer is awaited.

use x11rb::protocol::shape::{ConnectionExt as _, GetRectanglesReply, SK};
use x11rb::protocol::xproto::{ConnectionExt as _, MapState, Rectangle, Window};

use super::{Kind, Survey, Surveyed};
use crate::display::linux::coverage::Area;
use crate::display::linux::x11::{Server, reply_to};
use crate::failure::Failure;

impl Survey {
    /// Surveys the windows on the display. Unmanaged windows count only if they lie above our window, `own`.
    pub fn take(server: &Server, own: Window) -> Result<Self, Failure> {
        let atoms = server.atoms;
        let root = server.screen.root;
        let [stacked, unordered, workspace, shows_desktop, work_areas] = [
            atoms._NET_CLIENT_LIST_STACKING,
            atoms._NET_CLIENT_LIST,
            atoms._NET_CURRENT_DESKTOP,
            atoms._NET_SHOWING_DESKTOP,
            atoms._GTK_WORKAREAS_D0,
        ]
        .map(|name| server.ask_for_property(root, name))
        .map(|answer| answer());
        let parent = |&window: &Window| Some(reply_to(server.connection.query_tree(window))?.parent);
        let ancestors = std::iter::successors(Some(own), parent).take_while(|&window| window != root);
        let own_frame = ancestors.last().unwrap_or(root);
        // dwm tells no order. A window manager that has ended leaves its lists behind.
        let mut ids = if stacked.is_empty() { unordered } else { stacked };
        let has_manager = server.has_window_manager();
        ids.retain(|_| has_manager);
        let above = server.stack()?.into_iter().skip_while(|other| other.window != own_frame).skip(1);
        ids.extend(above.filter(|other| other.is_unmanaged || !has_manager).map(|other| other.window));
        let answers: Vec<_> = ids.into_iter().filter_map(|id| ask_about(server, id)).collect();
        let work_area = |numbers: &[u32; 4]| {
            let [x, y, width, height] = numbers.map(|number| number as i32);
            Area { x, y, width, height }
        };
        Ok(Self {
            own_frame,
            workspace: workspace.first().copied(),
            shows_desktop: has_manager && shows_desktop == [1],
            work_areas: work_areas.as_chunks().0.iter().filter(|_| has_manager).map(work_area).collect(),
            windows: answers.into_iter().filter_map(|answer| answer()).collect(),
        })
    }
}

/// Sends the questions about one window, and returns a function that waits for the answers: `None` if it has closed.
fn ask_about(server: &Server, id: Window) -> Option<impl FnOnce() -> Option<Surveyed>> {
    let Server { connection, atoms, .. } = server;
    let attributes = connection.get_window_attributes(id).ok()?;
    let size = connection.get_geometry(id).ok()?;
    let corner = connection.translate_coordinates(id, server.screen.root, 0, 0).ok()?;
    let outline = connection.shape_get_rectangles(id, SK::BOUNDING).ok()?;
    let clickable = connection.shape_get_rectangles(id, SK::INPUT).ok()?;
    let properties = [
        atoms._NET_WM_WINDOW_TYPE,
        atoms._NET_WM_STATE,
        atoms._NET_WM_DESKTOP,
        atoms._NET_FRAME_EXTENTS,
        atoms._GTK_FRAME_EXTENTS,
    ]
    .map(|name| server.ask_for_property(id, name));
    Some(move || {
        let [types, states, workspace, frame, shadow] = properties.map(|answer| answer());
        let attributes = attributes.reply().ok()?;
        let size = size.reply().ok()?;
        let corner = corner.reply().ok()?;
        let kind = if types.contains(&atoms._NET_WM_WINDOW_TYPE_DESKTOP) {
            Kind::Desktop
        } else if types.contains(&atoms._NET_WM_WINDOW_TYPE_DOCK) || attributes.override_redirect {
            Kind::Fixture
        } else {
            Kind::Ordinary
        };
        let is_minimised = states.contains(&atoms._NET_WM_STATE_HIDDEN);
        Some(Surveyed {
            id,
            kind,
            is_shown: attributes.map_state == MapState::VIEWABLE && !is_minimised,
            workspace: workspace.first().copied(),
            area: area(Rectangle {
                x: corner.dst_x,
                y: corner.dst_y,
                width: size.width,
                height: size.height,
            }),
            frame: widths(&frame),
            shadow: widths(&shadow),
            outline: parts(outline.reply().ok()?),
            clickable: parts(clickable.reply().ok()?),
        })
    })
}

fn area(Rectangle { x, y, width, height }: Rectangle) -> Area {
    Area { x: x.into(), y: y.into(), width: width.into(), height: height.into() }
}

fn parts(shape: GetRectanglesReply) -> Vec<Area> {
    shape.rectangles.into_iter().map(area).collect()
}

/// The four border widths in a property. Any program can write any numbers there, so one beyond 16 bits counts as 0.
fn widths(property: &[u32]) -> [i32; 4] {
    let widths = property.first_chunk().copied().unwrap_or_default();
    widths.map(|width| i16::try_from(width).map_or(0, i32::from))
}
