//! A card over the board: a page of the menu, or a game's start, pause or ending.

use super::rows::height_of;
use super::widgets::{TYPE, Widgets};
use crate::app::scene::{Panel, Row};
use crate::draw::pixels::layout::Layout;
use crate::draw::pixels::raster::geometry::Rect;

// All sizes are in hundredths of `Widgets::unit`, the height of a line of controls.
const MARGIN: i32 = 44;
const TITLE: i32 = 56;
const TITLE_ROW: i32 = 92;
/// The space above the title, and below the last row.
const PADDING: i32 = 28;
/// The gap above the last row, which holds the buttons that go on or back.
const FOOTER_GAP: i32 = 22;
/// The menu is at least this wide, so that it keeps its width from page to page.
const MENU_WIDTH: i32 = 1120;

/// The parts of the screen above, below, left and right of `avoided`.
fn rooms_round(avoided: Rect, screen: Rect) -> [Rect; 4] {
    [
        Rect { bottom: avoided.top, ..screen },
        Rect { top: avoided.bottom, ..screen },
        Rect { right: avoided.left, ..screen },
        Rect { left: avoided.right, ..screen },
    ]
}

impl Widgets<'_> {
    pub fn panel(&mut self, panel: &Panel, layout: &Layout) {
        let hundredths = panel.rows.iter().map(height_of).sum::<i32>() + TITLE_ROW + FOOTER_GAP + 2 * PADDING;
        let (usual_unit, usual_width) = (self.unit, self.panel_width(panel));
        let unit_in = |room: &Rect| {
            (room.height() * 96 / hundredths).min(usual_unit * room.width() * 19 / 20 / usual_width)
        };
        let rooms = panel.avoids.map(|cell| rooms_round(layout.surroundings_of(cell), layout.screen));
        let room = rooms.into_iter().flatten().max_by_key(unit_in).unwrap_or(layout.screen);
        self.unit = unit_in(&room).clamp(1, usual_unit);
        // Small type shrinks less than the unit does, so the panel may still be too wide.
        while self.unit > 1 && self.panel_width(panel) > room.width() {
            self.unit -= 1;
        }
        let card = room.centred(self.panel_width(panel), self.size(hundredths));
        self.card(card);
        let mut top = PADDING;
        let inner = card.grown(-self.size(MARGIN));
        let mut next_line = |widgets: &Self, height: i32| {
            let line =
                Rect::new(inner.left, card.top + widgets.size(top), inner.width(), widgets.size(height));
            top += height;
            line
        };
        self.write_centred(&panel.title, TITLE, next_line(self, TITLE_ROW), self.theme.text);
        let label_width = self.label_width(panel);
        for (place, row) in panel.rows.iter().enumerate() {
            if place + 1 == panel.rows.len() {
                next_line(self, FOOTER_GAP);
            }
            self.row(row, next_line(self, height_of(row)), label_width);
        }
    }

    pub fn is_menu(&self) -> bool {
        self.scene.focused.is_some()
    }

    fn card(&mut self, card: Rect) {
        // The menu is more translucent, so that the effect of each choice shows through it.
        let opacity = if self.is_menu() { 0.86 } else { 0.97 };
        let radius = self.size(36) as f32;
        self.marks.rounded(card.grown(1), radius + 1.0, self.theme.text.faded(0.16));
        self.marks.rounded(card, radius, self.theme.page.mix(self.theme.text, 0.02).faded(opacity));
        // A click on the card must not reach a button behind it.
        self.targets.retain(|(rect, _)| !rect.overlaps(card));
    }

    fn panel_width(&mut self, panel: &Panel) -> i32 {
        let least =
            self.measure(&panel.title, TITLE).max(if self.is_menu() { self.size(MENU_WIDTH) } else { 0 });
        let label_width = self.label_width(panel);
        panel.rows.iter().map(|row| self.row_width(row, label_width)).fold(least, i32::max)
            + 2 * self.size(MARGIN)
    }

    /// The width of the column in which the panel's settings have their labels.
    fn label_width(&mut self, panel: &Panel) -> i32 {
        let width = |row: &Row| match row {
            Row::Setting(label, _) => self.measure(label, TYPE) + self.size(30),
            _ => 0,
        };
        panel.rows.iter().map(width).max().unwrap_or(0)
    }
}
