//! `enable`, `disable` and `status`.

use std::io::{self, Write};
use std::time::Duration;

use crate::cli::usage;
use crate::failure::Failure;
use crate::game::printable;
use crate::options::switches::{Switches, in_words};
use crate::options::{ModeTable, values};
use crate::switches::{MODES, SHORTEST_AFTER, SystemSwitches};

const LONGEST_AFTER: Duration = Duration::from_secs(86_400);

pub fn mode(text: &str) -> Result<ModeTable, String> {
    values::choose(text, MODES.into_iter().map(|mode| (mode.name(), mode)))
}

/// Parses the value of `--after`. A plain number means minutes, and parts of a second are dropped.
pub fn after(text: &str) -> Result<Duration, String> {
    let time = values::timer(text).ok().map(|time| Duration::from_secs(time.as_secs()));
    time.filter(|time| (SHORTEST_AFTER..=LONGEST_AFTER).contains(time))
        .ok_or_else(|| "give a time from 5s to 24h, such as 2m".into())
}

pub fn enable(mode: ModeTable, after: Option<Duration>) -> Result<(), Failure> {
    if mode == ModeTable::Wallpaper && after.is_some() {
        return usage("the wallpaper does not wait", "leave out --after");
    }
    let before = SystemSwitches.state(mode)?;
    if before.has_host {
        report(mode)?;
    }
    SystemSwitches.switch_on(mode, after.unwrap_or(before.after))?;
    report(mode)
}

pub fn disable(mode: ModeTable) -> Result<(), Failure> {
    SystemSwitches.switch_off(mode)?;
    report(mode)
}

pub fn status() -> Result<(), Failure> {
    MODES.into_iter().try_for_each(report)
}

fn report(mode: ModeTable) -> Result<(), Failure> {
    let mut out = io::stdout().lock();
    let name = mode.name();
    let state = match SystemSwitches.state(mode) {
        Ok(state) => state,
        Err(error) => return Ok(writeln!(out, "{name}: off\n  {}", printable(&error.to_string()))?),
    };
    match mode {
        _ if state.has_host => writeln!(out, "{name}: up to another program")?,
        _ if !state.is_on => writeln!(out, "{name}: off")?,
        ModeTable::Screensaver => writeln!(out, "{name}: on, after {}", in_words(state.after))?,
        _ => writeln!(out, "{name}: on")?,
    }
    for sentence in state.obstacles.iter().chain(state.recipe.iter().map(|recipe| &recipe.advice)) {
        writeln!(out, "  {}", printable(sentence))?;
    }
    for line in state.recipe.iter().flat_map(|recipe| recipe.text.lines()) {
        writeln!(out, "    {}", printable(line))?;
    }
    Ok(())
}
