//! How the user's system writes the time and the date.

use crate::show::{Conventions, DateOrder};

pub fn conventions() -> Conventions {
    let Some([time, date]) = formats() else { return Conventions::default() };
    let (twelve, orders) =
        if cfg!(windows) { ("h", ["d", "M", "y"]) } else { ("rIlp", ["de", "mbD", "yYF"]) };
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
