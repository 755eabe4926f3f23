//! The built program: headless, in a real window, under real hosts and in a real terminal.
#![cfg(target_os = "linux")]

mod headless;
mod hosts;
mod library;
mod saver;
mod screen;
mod signals;
mod support;
mod terminal;
mod wayland;
mod window;
