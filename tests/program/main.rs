//! The built program: headless, in a real window, under real hosts, in a real terminal, in a browser and under Wine.
#![cfg(target_os = "linux")]

mod browser;
mod chromium;
mod desktops;
mod firefox;
mod headless;
mod hosts;
mod library;
mod menu;
mod monitor_power;
mod pictures;
mod promises;
mod saver;
mod screen;
mod signals;
mod signs;
mod support;
mod sweeps;
mod switches;
mod terminal;
mod terrarium;
mod wallpaper;
mod wayland;
mod web;
mod web_games;
mod web_menu;
mod window;
mod wine;
mod working_day;
