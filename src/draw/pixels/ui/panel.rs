//! A card over the board: a page of the menu, or a game's start, pause or ending.

use super::rows::height_of;
use super::widgets::{TYPE, Widgets};
use crate::app::scene::{Panel, Row};
use crate::draw::pixels::layout::Layout;
use crate::draw::pixels::raster::geometry::Rect;

// All sizes are in hundredths of the unit.
const MARGIN: i32 = 44;
const TITLE: i32 = 56;
const TITLE_ROW: i32 = 92;
/// Above the title, and below the last row.
const PADDING: i32 = 28;
/// Sets the last row, which holds the ways on and back, apart from the others.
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
        // Small type does not shrink in step with the unit.
        while self.unit > 1 && self.panel_width(panel) > room.width() {
            self.unit -= 1;
        }
        let (width, height) = (self.panel_width(panel), self.size(hundredths));
        let card = Rect::new(
            room.left + (room.width() - width) / 2,
            room.top + (room.height() - height) / 2,
            width,
            height,
        );
        self.card(card);
        let mut top = PADDING;
        let mut next_line = |widgets: &Self, height: i32| {
            top += height;
            let line =
                Rect::new(card.left, card.top + widgets.size(top - height), width, widgets.size(height));
            Rect { left: line.left + widgets.size(MARGIN), right: line.right - widgets.size(MARGIN), ..line }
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
        // What is chosen in the menu shows through it.
        let opacity = if self.is_menu() { 0.86 } else { 0.97 };
        let radius = self.size(36) as f32;
        self.marks.rounded(card.grown(1), radius + 1.0, self.theme.text.faded(0.16));
        self.marks.rounded(card, radius, self.theme.page.mix(self.theme.text, 0.02).faded(opacity));
        // A click on the card must not reach a button behind it.
        self.targets.retain(|(rect, _)| rect.clipped(card).is_empty());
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
        let labels = panel
            .rows
            .iter()
            .filter_map(|row| if let Row::Setting(label, _) = row { Some(label) } else { None });
        labels.map(|label| self.measure(label, TYPE) + self.size(30)).max().unwrap_or(0)
    }
}
