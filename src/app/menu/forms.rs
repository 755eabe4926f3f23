//! The pages of the menu that have a field to type in.

use super::Menu;
use super::rows::{end_of, in_rows, link, offer_of};
use crate::app::scene::{Button, Row};
use crate::app::{Action, Browse, MenuAction, Page};
use crate::options::{Buttons, OptionId, Settings};

/// The most characters that a field shows. A longer text shows its end, unless the platform scrolls the field.
const WIDEST_FIELD: usize = 44;
/// The question and the buttons of the picture's form on a web page, which has no folders to browse.
const EMOJI: (&str, Buttons) = (
    "Type an emoji, or choose, drop or paste a picture.",
    &[("🎂", "🎂"), ("🐍", "🐍"), ("🌻", "🌻"), ("No picture", "")],
);
/// The most folders and pictures that are listed at once.
pub const MOST_LISTED: usize = 12;
const CAPTIONS: [(&str, &str); 3] = [("None", ""), ("Break", "Break"), ("Back in", "Back in")];

impl Menu {
    pub(super) fn field_rows(&self, label: &'static str, question: &str, settings: &Settings) -> Vec<Row> {
        let widest = if settings.choices.platform.scrolls_fields { usize::MAX } else { WIDEST_FIELD };
        let text = end_of(&self.shown.field, widest);
        vec![Row::Note(question.into()), Row::Field { label, text, is_selected: self.shown.is_selected }]
    }

    pub(super) fn form_rows(&self, option: OptionId, settings: &Settings) -> Vec<Row> {
        let offer = offer_of(option);
        let takes_emoji = option == OptionId::Picture && !self.is_browsing(settings);
        let (question, buttons) =
            if takes_emoji { EMOJI } else { (offer.field.unwrap_or_default().0, offer.buttons) };
        let mut rows = self.field_rows(offer.title, question, settings);
        if self.is_browsing(settings) {
            rows.extend(self.browsing_rows());
        }
        // Only a message, a timer and a picture have their buttons in the form; other options have them on the page
        // before. "No message" and "No picture" are left out while acts are being picked, since unticking the act does
        // that.
        let is_offered =
            |words: &str| option.gives().is_some() && !(words.is_empty() && self.is_picking_acts());
        let offered = buttons.iter().filter(|&&(_, words)| is_offered(words));
        let offered = offered.map(|&(label, words)| Button::new(label, "", MenuAction::Set(option, words)));
        if option == OptionId::Timer {
            rows.push(self.caption_row());
            rows.push(Row::Setting("Or start", offered.collect()));
        } else {
            rows.extend(in_rows(offered, buttons.len(), Row::Buttons));
        }
        rows
    }

    fn caption_row(&self) -> Row {
        let button =
            |(label, words)| Button::new(label, "", MenuAction::Caption(words)).chosen(self.caption == words);
        let mut buttons = CAPTIONS.map(button).to_vec();
        buttons.push(match buttons.iter().any(|button| button.chosen) {
            true => link("Other", Page::Caption),
            false => Button::new(end_of(&self.caption, 12), "", Action::Open(Page::Caption)).chosen(true),
        });
        Row::Setting("Caption", buttons)
    }

    fn browsing_rows(&self) -> Vec<Row> {
        let entry = |(place, path): (usize, &String)| {
            let name_start = path.trim_end_matches('/').rfind('/').map_or(0, |slash| slash + 1);
            Button::new(end_of(&path[name_start..], 18), "", MenuAction::Browse(Browse::Entry(place)))
        };
        let listed = self.completions.iter().enumerate().skip(self.first_listed).take(MOST_LISTED);
        let mut rows = in_rows(listed.map(entry), 3, Row::Buttons);
        if rows.is_empty() {
            rows.push(Row::Note("No folders or photos begin like that.".into()));
        }
        let more = format!("More of these {}", self.completions.len());
        let more = (self.completions.len() > MOST_LISTED)
            .then(|| Button::new(more, "", MenuAction::Browse(Browse::More)));
        let up = Button::new("One folder up", "", MenuAction::Browse(Browse::Up));
        rows.push(Row::Buttons([up].into_iter().chain(more).collect()));
        rows
    }

    /// Whether this form was opened from a page of acts to tick. If so, its act is added to the ticked ones.
    pub(super) fn is_picking_acts(&self) -> bool {
        self.earlier.iter().any(|visit| matches!(visit.page, Page::Acts | Page::Mode(_)))
    }
}
