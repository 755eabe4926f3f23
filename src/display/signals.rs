//! Signals, as flags that the frame loop looks at.

use std::ffi::c_int;
use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use signal_hook::consts::signal::*;

use crate::app::Action;

pub struct Flag(Arc<AtomicBool>);

impl Flag {
    pub fn on(signals: &[c_int]) -> io::Result<Self> {
        let flag = Arc::new(AtomicBool::new(false));
        for &signal in signals {
            signal_hook::flag::register(signal, flag.clone())?;
        }
        Ok(Self(flag))
    }

    /// Whether one of the signals has come since the last call.
    pub fn take(&self) -> bool {
        self.0.swap(false, Ordering::Relaxed)
    }
}

#[cfg(unix)]
const MEANINGS: [(&[c_int], Action); 2] = [
    (&[SIGTERM, SIGINT, SIGHUP], Action::Quit),
    // xsecurelock sends it, and by default it would kill.
    (&[SIGUSR1], Action::StartOver),
];
#[cfg(not(unix))]
const MEANINGS: [(&[c_int], Action); 1] = [(&[SIGTERM, SIGINT], Action::Quit)];

pub struct Signals(Vec<(Flag, Action)>);

impl Signals {
    pub fn catch() -> io::Result<Self> {
        MEANINGS
            .iter()
            .map(|&(signals, action)| Ok((Flag::on(signals)?, action)))
            .collect::<Result<_, _>>()
            .map(Self)
    }

    pub fn take(&self) -> Option<Action> {
        self.0.iter().find(|(flag, _)| flag.take()).map(|&(_, action)| action)
    }
}
