//! How the user's system writes the time and the date.

use crate::show::{Conventions, DateOrder};

pub fn conventions() -> Conventions {
    let usual = formats().map(conventions_of).unwrap_or_default();
    Conventions { twelve_hours: gnome_has_twelve_hours().unwrap_or(usual.twelve_hours), ..usual }
}

/// GNOME keeps its own setting, whatever the locale.
fn gnome_has_twelve_hours() -> Option<bool> {
    std::env::var("XDG_CURRENT_DESKTOP")
        .ok()
        .filter(|desktops| desktops.split(':').any(|desktop| desktop == "GNOME"))?;
    let question = ["get", "org.gnome.desktop.interface", "clock-format"];
    let answer = std::process::Command::new("gsettings").args(question).output().ok()?;
    answer.status.success().then(|| answer.stdout.trim_ascii() == b"'12h'")
}

/// The letters of a format that stand for a part of the time, without those that are only words, as in `kl. %H.%M`.
fn fields_of(format: &str) -> String {
    if cfg!(windows) {
        return format.split('\'').step_by(2).collect();
    }
    format
        .split('%')
        .skip(1)
        .filter_map(|field| {
            field.chars().find(|letter| letter.is_ascii_alphabetic() && !"EO".contains(*letter))
        })
        .collect()
}

fn conventions_of(formats: [String; 2]) -> Conventions {
    let [time, date] = formats.map(|format| fields_of(&format));
    let (twelve, orders) =
        if cfg!(windows) { ("h", ["d", "M", "y"]) } else { ("rIl", ["de", "mbBD", "yYF"]) };
    let first = date.chars().find_map(|letter| orders.iter().position(|letters| letters.contains(letter)));
    Conventions {
        twelve_hours: time.contains(|letter| twelve.contains(letter)),
        date_order: [DateOrder::DayMonthYear, DateOrder::MonthDayYear, DateOrder::YearMonthDay]
            [first.unwrap_or(2)],
    }
}

/// For the time and for the date, as `strftime` takes them. `None` if no locale is set, or it is not installed.
#[cfg(unix)]
fn formats() -> Option<[String; 2]> {
    // SAFETY: the locale is this thread's alone, and its texts are copied before it is freed.
    let formats = unsafe {
        let locale = libc::newlocale(libc::LC_TIME_MASK, c"".as_ptr(), std::ptr::null_mut());
        if locale.is_null() {
            return None;
        }
        let before = libc::uselocale(locale);
        let formats = [libc::T_FMT, libc::D_FMT]
            .map(|item| std::ffi::CStr::from_ptr(libc::nl_langinfo(item)).to_string_lossy().into_owned());
        libc::uselocale(before);
        libc::freelocale(locale);
        formats
    };
    (formats != ["%H:%M:%S", "%m/%d/%y"]).then_some(formats)
}

#[cfg(windows)]
fn formats() -> Option<[String; 2]> {
    use windows_sys::Win32::Globalization::{GetLocaleInfoEx, LOCALE_SSHORTDATE, LOCALE_SSHORTTIME};
    Some([LOCALE_SSHORTTIME, LOCALE_SSHORTDATE].map(|item| {
        let mut text = [0; 80];
        // SAFETY: it is told how much room there is.
        unsafe { GetLocaleInfoEx(std::ptr::null(), item, text.as_mut_ptr(), text.len() as i32) };
        String::from_utf16_lossy(&text)
    }))
}

#[cfg(unix)]
#[test]
fn only_a_formats_fields_count_and_not_its_words() {
    for (time, date, twelve_hours, date_order) in [
        ("kl. %H.%M %z", "%d. %b %Y", false, DateOrder::DayMonthYear),
        ("%r", "%m/%d/%Y", true, DateOrder::MonthDayYear),
        ("%OI:%OM:%OS %p", "den %Ey-%-m-%-d", true, DateOrder::YearMonthDay),
        ("%p %H:%M", "%B %e, %Y", false, DateOrder::MonthDayYear),
    ] {
        assert_eq!(
            conventions_of([time.into(), date.into()]),
            Conventions { twelve_hours, date_order },
            "{time}"
        );
    }
}
