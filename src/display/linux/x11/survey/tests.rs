//! Surveys that were recorded on real desktops.

use super::Survey;
use crate::display::linux::coverage::Coverage;
use crate::draw::pixels::Rect;

fn recorded(case: &str) -> Coverage {
    let mut lines = include_str!("../../../../../tests/surveys.txt").lines();
    let survey: Survey =
        serde_json::from_str(lines.find_map(|line| line.strip_prefix(case)).unwrap()).unwrap();
    survey.coverage(Rect::new(0, 0, 1000, 600))
}

#[test]
fn a_maximised_browser_hides_the_desktop_only_while_it_is_drawn() {
    for case in ["xfwm4-maximised", "kwin-maximised", "mutter-maximised"] {
        assert!(recorded(case).is_hidden, "{case}");
    }
    for case in ["kwin-other-workspace", "kwin-show-desktop", "mutter-other-workspace", "mutter-show-desktop"]
    {
        let coverage = recorded(case);
        assert!(!coverage.is_hidden && coverage.desktop.unwrap().covers.is_empty(), "{case}");
    }
}

#[test]
fn a_windows_own_shadow_covers_nothing() {
    assert_eq!(recorded("xfwm4-gtk-shadow").desktop.unwrap().covers, [[200..800, 78..515]]);
}
