//! Whether the machine runs on a battery, or has been told to save power.

#[cfg(unix)]
pub fn is_scarce() -> bool {
    is_scarce_by("/sys".as_ref())
}

/// Reads what Linux tells under `sys`. Other systems have no such folder, and so never save power.
#[cfg(unix)]
fn is_scarce_by(sys: &std::path::Path) -> bool {
    let says = |file: std::path::PathBuf, word: &str| {
        std::fs::read_to_string(file).is_ok_and(|text| text.trim() == word)
    };
    // A mouse's battery has the scope `Device`. Asking one that sleeps for its status can take seconds.
    let is_draining = |supply: std::path::PathBuf| {
        !says(supply.join("scope"), "Device") && says(supply.join("status"), "Discharging")
    };
    let mut supplies = std::fs::read_dir(sys.join("class/power_supply")).into_iter().flatten().flatten();
    ["low-power", "quiet"].iter().any(|profile| says(sys.join("firmware/acpi/platform_profile"), profile))
        || supplies.any(|supply| is_draining(supply.path()))
}

#[cfg(windows)]
pub fn is_scarce() -> bool {
    use windows_sys::Win32::System::Power::{GetSystemPowerStatus, SYSTEM_POWER_STATUS};
    let mut status = SYSTEM_POWER_STATUS::default();
    // SAFETY: the pointer is to a value of the type that the call fills in.
    let is_known = unsafe { GetSystemPowerStatus(&mut status) } != 0;
    is_known && (status.ACLineStatus == 0 || status.SystemStatusFlag == 1)
}

#[cfg(all(test, unix))]
mod tests {
    #[test]
    fn only_the_machines_own_battery_or_a_saving_profile_counts() {
        let sys = tempfile::tempdir().unwrap();
        for (file, text, expected) in [
            ("class/power_supply/mouse/scope", "Device", false),
            ("class/power_supply/mouse/status", "Discharging", false),
            ("class/power_supply/BAT0/status", "Discharging", true),
            ("class/power_supply/BAT0/status", "Not charging", false),
            ("firmware/acpi/platform_profile", "low-power", true),
            ("firmware/acpi/platform_profile", "balanced", false),
            ("firmware/acpi/platform_profile", "quiet", true),
        ] {
            let path = sys.path().join(file);
            std::fs::create_dir_all(path.with_file_name("")).unwrap();
            std::fs::write(path, format!("{text}\n")).unwrap();
            assert_eq!(super::is_scarce_by(sys.path()), expected, "{file}: {text}");
        }
    }

    #[test]
    fn a_mouse_is_never_asked_for_its_status() {
        let sys = tempfile::tempdir().unwrap();
        let mouse = sys.path().join("class/power_supply/mouse");
        std::fs::create_dir_all(&mouse).unwrap();
        std::fs::write(mouse.join("scope"), "Device\n").unwrap();
        // Reading a pipe that nobody writes to never ends.
        assert!(std::process::Command::new("mkfifo").arg(mouse.join("status")).status().unwrap().success());
        let (answer, answers) = std::sync::mpsc::channel();
        std::thread::spawn(move || answer.send(super::is_scarce_by(sys.path())));
        assert_eq!(answers.recv_timeout(std::time::Duration::from_secs(20)), Ok(false));
    }
}
