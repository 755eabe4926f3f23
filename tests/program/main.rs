//! The built program: headless, in a real window, under real hosts, in a real terminal, in a browser and under Wine.
#![cfg(target_os = "linux")]

mod browser;
mod desktops;
mod headless;
mod hosts;
mod library;
mod monitor_power;
mod promises;
mod saver;
mod screen;
mod signals;
mod support;
mod terminal;
mod wayland;
mod web;
mod window;
mod wine;
