//! What surrounds the board: the bar, the direction pad, and a few words over it.

use super::widgets::{TYPE, Widgets};
use crate::Direction;
use crate::app::GameAction;
use crate::app::scene::{Bar, BarPlace, Button, Item};
use crate::draw::crowding::fitted_bar;
use crate::draw::pixels::layout::Layout;
use crate::draw::pixels::raster::geometry::{Rect, Vector, vector};
use crate::look::Theme;

const GAP: i32 = 34;
const WORD_GAP: i32 = 10;
const DOT_PITCH: i32 = 27;

impl Widgets<'_> {
    pub fn hud(&mut self, layout: &Layout) {
        let scene = self.scene;
        if let Some(bar) = &scene.bar {
            self.bar(bar, layout.bar);
        }
        if let Some(buttons) = &scene.pad {
            self.pad(buttons, layout.pad);
        }
        if let Some(digit) = scene.countdown {
            let down = layout.board.height() * (scene.countdown_quarter() - 2) / 4;
            let centre = layout.board.centre() + vector(0.0, down as f32);
            let Theme { page, text, .. } = *self.theme;
            self.marks.disc(centre, self.size(110) as f32, page.mix(text, 0.14).faded(0.85));
            self.write_centred(&digit.to_string(), 170, Rect::around(centre, self.unit as f32), text);
        }
    }

    pub fn toast(&mut self, words: &str, layout: &Layout) {
        let padding = self.size(30);
        let lines = self.wrap(words, layout.screen.width() - 3 * padding);
        let width = lines.iter().map(|line| self.measure(line, TYPE)).max().unwrap_or(0) + 2 * padding;
        let pitch = self.size(50);
        let height = self.size(70) + pitch * (lines.len() as i32 - 1);
        let card =
            Rect::new(layout.board.centre().x as i32 - width / 2, layout.board.top + padding, width, height);
        let ground = self.theme.page.mix(self.theme.text, 0.14).faded(0.94 * self.scene.toast_opacity);
        self.marks.rounded(card, self.size(36) as f32, ground);
        for (place, line) in (0..).zip(&lines) {
            let row = Rect::new(card.left, card.top + place * pitch, width, self.size(70));
            self.write_centred(line, TYPE, row, self.theme.text.faded(self.scene.toast_opacity));
        }
    }

    fn item_width(&mut self, item: &Item) -> i32 {
        match item {
            Item::Button(button) => self.button_width(button),
            Item::Count(before, value, after) => {
                let words = [*before, value, *after].into_iter().filter(|word| !word.is_empty());
                words.map(|word| self.measure(word, TYPE) + self.size(WORD_GAP)).sum::<i32>()
                    - self.size(WORD_GAP)
            }
            Item::Dots(ids) => ids.len() as i32 * self.size(DOT_PITCH),
        }
    }

    /// Draws an item of the bar, and returns the x at which it ends.
    fn item(&mut self, item: &Item, mut left: i32, middle: i32) -> i32 {
        let text = self.theme.text;
        let quiet = self.theme.quiet_text();
        match item {
            Item::Button(button) => return self.button(button, left, middle),
            Item::Count(before, value, after) => {
                for (word, colour) in [(*before, quiet), (value, text), (*after, quiet)] {
                    if !word.is_empty() {
                        left = self.write(word, TYPE, left, middle, colour) + self.size(WORD_GAP);
                    }
                }
            }
            Item::Dots(ids) => {
                for &id in ids {
                    let centre = vector(left as f32, middle as f32 + 0.5);
                    self.marks.disc(centre, self.unit as f32 * 0.1, self.theme.snake(id));
                    left += self.size(DOT_PITCH);
                }
            }
        }
        left - self.size(WORD_GAP)
    }

    fn bar(&mut self, bar: &Bar, mut rect: Rect) {
        let gap = self.size(GAP);
        let middle = rect.top + rect.height() / 2;
        let is_floating = bar.place == BarPlace::Floating;
        // The last item needs no gap, and a floating bar has one at each end.
        let room = rect.width() + if is_floating { -gap } else { gap };
        let bar = fitted_bar(bar, room, |item| self.item_width(item) + gap);
        if is_floating {
            let width = bar.left.iter().map(|item| self.item_width(item) + gap).sum::<i32>() + gap;
            rect = rect.centred(width, rect.height());
            self.marks.rounded(rect, self.unit as f32, self.theme.page.mix(self.theme.text, 0.1).faded(0.9));
            rect = rect.grown(-gap);
        }
        let mut right = rect.right;
        for item in bar.right.iter().rev() {
            let left = right - self.item_width(item);
            self.item(item, left, middle);
            right = left - gap / 2;
        }
        let mut left = rect.left;
        for item in &bar.left {
            left = self.item(item, left, middle) + gap;
        }
    }

    fn pad(&mut self, [left, right]: &[Button; 2], rect: Rect) {
        let centre = rect.centre();
        let side = rect.height() * 2 / 5;
        // The two buttons stand beside the top key, where a larger pad leaves room for them.
        let middle = centre.y as i32 - if side > self.unit { side / 2 } else { 0 };
        self.button(left, rect.left, middle);
        let width = self.button_width(right);
        self.button(right, rect.right - width, middle);
        for way in Direction::ALL {
            // The pad is laid out like the arrow keys.
            let offset = vector(way.offset().0 as f32, if way == Direction::Up { -0.5 } else { 0.5 });
            let middle = centre + offset * (1.1 * side as f32);
            let cap = Rect::new(middle.x as i32 - side / 2, middle.y as i32 - side / 2, side, side);
            let (colour, _) = self.key_cap(cap, self.size(18), GameAction::Steer(way).into(), false);
            let ahead = Vector::of(way) * (side as f32 * 0.17);
            let tip = cap.centre() + ahead;
            let base = cap.centre() - ahead * 0.8;
            self.marks.quad([tip, base + ahead.across() * 1.15, base - ahead.across() * 1.15, tip], colour);
        }
    }
}
