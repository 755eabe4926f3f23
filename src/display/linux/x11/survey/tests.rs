//! Surveys that were recorded on real desktops.

use super::Survey;
use crate::display::linux::x11::Server;

/// Prints the display's survey as a line for `recorded.txt`. `OWN` is the id of the wallpaper's window.
#[test]
#[ignore = "a tool, for a real desktop"]
fn record() {
    let Ok(own) = std::env::var("OWN") else { return };
    let survey = Survey::take(&Server::connect().unwrap(), own.parse().unwrap()).unwrap();
    println!("{}", serde_json::to_string(&survey).unwrap());
}
