//! How the user's system writes the time and the date.

use crate::show::{Conventions, DateForm};

pub fn conventions() -> Conventions {
    let usual = formats().map(conventions_of).unwrap_or_default();
    Conventions { twelve_hours: gnome_has_twelve_hours().unwrap_or(usual.twelve_hours), ..usual }
}

/// Whether GNOME's own setting, which overrides the locale, asks for a 12-hour clock. `None` on other desktops.
fn gnome_has_twelve_hours() -> Option<bool> {
    let desktops = std::env::var("XDG_CURRENT_DESKTOP").ok()?;
    desktops.split(':').find(|&desktop| desktop == "GNOME")?;
    let question = ["get", "org.gnome.desktop.interface", "clock-format"];
    let answer = std::process::Command::new("gsettings").args(question).output().ok()?;
    answer.status.success().then(|| answer.stdout.trim_ascii() == b"'12h'")
}

/// The letters of a format that stand for a part of the time, each with the text that follows it. The letters of words,
/// as in `kl. %H.%M`, do not count.
fn fields_of(format: &str) -> Vec<(char, String)> {
    if cfg!(windows) {
        let unquoted: String = format.split('\'').step_by(2).collect();
        let field = |(at, letter): (usize, char)| (letter, unquoted[at..].trim_start_matches(letter).into());
        return unquoted.char_indices().map(field).collect();
    }
    let field = |text: &str| {
        let mut rest = text.trim_start_matches(['E', 'O', '-', '_', '0', '^']).chars();
        Some((rest.next()?, rest.collect()))
    };
    let spelt_out = format.replace("%D", "%m/%d/%y").replace("%F", "%Y-%m-%d");
    spelt_out.split('%').skip(1).filter_map(field).collect()
}

fn conventions_of([time, date]: [String; 2]) -> Conventions {
    let (twelve, orders) = if cfg!(windows) { ("h", ["d", "M", "y"]) } else { ("rIl", ["de", "mbB", "yYC"]) };
    let first_part = fields_of(&date).into_iter().find_map(|(letter, following)| {
        Some((orders.iter().position(|letters| letters.contains(letter))?, following))
    });
    let date_form = first_part.map(|(order, following)| {
        let usual = DateForm::NAMES[order].1;
        let separator = following.chars().next().filter(|next| DateForm::SEPARATORS.contains(next));
        DateForm { separator: separator.unwrap_or(usual.separator), ..usual }
    });
    Conventions {
        twelve_hours: fields_of(&time).iter().any(|(letter, _)| twelve.contains(*letter)),
        date_form: date_form.unwrap_or_default(),
    }
}

/// The time and date formats, as `strftime` takes them. `None` if no locale is set, or it is not installed.
#[cfg(unix)]
fn formats() -> Option<[String; 2]> {
    formats_in(c"").filter(|formats| *formats != ["%H:%M:%S", "%m/%d/%y"])
}

#[cfg(unix)]
fn formats_in(name: &std::ffi::CStr) -> Option<[String; 2]> {
    // SAFETY: the locale is this thread's alone, and its texts are copied before it is freed.
    let [time, date, time_with_half] = unsafe {
        let locale = libc::newlocale(libc::LC_TIME_MASK, name.as_ptr(), std::ptr::null_mut());
        if locale.is_null() {
            return None;
        }
        let before = libc::uselocale(locale);
        let formats = [libc::T_FMT, libc::D_FMT, libc::T_FMT_AMPM]
            .map(|item| std::ffi::CStr::from_ptr(libc::nl_langinfo(item)).to_string_lossy().into_owned());
        libc::uselocale(before);
        libc::freelocale(locale);
        formats
    };
    // `%r` stands for the locale's own form with AM and PM, which in some has 24 hours after all.
    Some([if time_with_half.is_empty() { time } else { time.replace("%r", &time_with_half) }, date])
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

/// CI has all the locales that glibc ships. What `date` prints in each shows its hours, its order and its separator.
#[cfg(target_os = "linux")]
#[test]
fn every_installed_locale_is_read_as_the_system_writes_it() {
    use std::process::Command;

    let names = Command::new("locale").arg("-a").output().unwrap().stdout;
    let names = String::from_utf8_lossy(&names);
    assert!(names.lines().count() > 300 || std::env::var_os("CI").is_none(), "locales-all is missing");
    let mut misread = Vec::new();
    for name in names.lines() {
        // Locales have their own digits, years and encodings, so each part is found by the bytes that change with it.
        let written = |moment, format| {
            let mut date = Command::new("date");
            let bytes = date.env("LC_ALL", name).args(["-u", "-d", moment, format]).output().unwrap().stdout;
            bytes.trim_ascii_end().iter().map(|&byte| char::from(byte)).collect::<String>()
        };
        let date = written("2033-11-22", "+%x");
        let start_of = |other| date.chars().zip(written(other, "+%x").chars()).position(|(a, b)| a != b);
        // All four dates are Tuesdays.
        let starts = ["2033-11-15", "2033-02-22", "2044-11-22"].map(start_of);
        let first = (0..3).min_by_key(|&part| starts[part]).unwrap();
        let without_half = |time| {
            let halves = ["+%p", "+%P"].map(|format| written(time, format));
            halves.iter().fold(written(time, "+%X"), |time, half| time.replace(half, ""))
        };
        let read = conventions_of(formats_in(&std::ffi::CString::new(name).unwrap()).unwrap());
        let separator = date.trim_start_matches(|digit: char| digit.is_ascii_digit()).chars().next().unwrap();
        let is_right = read.twelve_hours == (without_half("15:44") == without_half("03:44"))
            && read.date_form.order as usize == first
            && (read.date_form.separator == separator || !DateForm::SEPARATORS.contains(&separator));
        if !is_right {
            misread.push(format!("{name}: {date} {read:?}"));
        }
    }
    assert_eq!(misread, [""; 0]);
}
