//! Every option, once: its words, name, values, limits and default.

use std::path::PathBuf;
use std::time::Duration;

use super::declaration::{Values, declare_options};
use super::values::{
    Brains, ShowChoice, Size, {self},
};
use super::{Declaration, Group};
use crate::app::USUAL_TICK;
use crate::draw::pixels::PixelSize;
use crate::frame_loop::{DEFAULT_FPS, FILM_FPS, FILM_PIXELS, FILM_TICKS};
use crate::game::GAMES;
use crate::look::Theme;
use crate::show::writing::spelling::{Text, spell};
use crate::show::{ACTS, DateOrder, ShowSettings};
use crate::world::rules::{MAX_GEMS, MAX_SIDE, MAX_SNAKES};
use crate::{Rules, Spawn, World, brain_names};

declare_options! {
    Show {
        /// What to play: all, none, or some of
        show: ShowChoice = Values::word("ACT,...", values::show).among(ACTS.iter().map(|act| act.name)),
        /// Have snakes write this; {time} and {date} are live, and \n breaks a line
        say: Text = Values::word("TEXT", spell).text(),
        /// Have snakes weave this picture, or those in this folder
        picture: PathBuf = Values::word("FILE|FOLDER", values::path),
        /// Count this time down, such as 25m, 90s or 1h30m
        timer: Duration = Values::word("TIME", values::timer),
        /// Count down to this time of day
        until: Duration = Values::word("HH:MM", values::time_of_day),
        /// How long an act lasts
        every: Duration = Values::word("SECONDS", values::act_length).or(ShowSettings::default().every.as_secs()),
        /// The clock's hours
        hours: u32 = Values::word("12|24", values::hours).or("the system's"),
        /// How {date} is written:
        date_order: DateOrder = Values::one_of("ORDER", vec![("dmy", DateOrder::DayMonthYear), ("mdy", DateOrder::MonthDayYear), ("ymd", DateOrder::YearMonthDay)]).or("the system's"),
        /// Start the clock at this time
        at: Duration = Values::word("HH:MM[:SS]", values::time_of_day).or("now"),
    }
    Look {
        /// The colours: a scheme's file, all, or some of
        theme: String = Values::word("NAME,...", values::any).among(Theme::built_in().iter().map(|theme| &theme.name)),
        /// Faster or slower than the tick
        speed: u32 = Values::word("PERCENT", values::percent(10, 1000)).or(ShowSettings::default().speed),
        /// Darken everything by this much
        dim: u32 = Values::word("PERCENT", values::percent(0, 95)).or(0),
        /// Leave out the sparks, and the strays round a text
        calm: bool = Values::switch(),
        /// Leave out the button and the counts
        no_hud: bool = Values::switch(),
        /// Milliseconds a tick
        tick: Duration = Values::word("MS", values::tick).or(USUAL_TICK.as_millis()),
        /// Frames a second
        fps: u32 = Values::number(1, 1000).or(format!("{DEFAULT_FPS}, or {FILM_FPS} in a GIF")),
    }
    World {
        /// The board: N, WxH, or fit to fill the window
        size: Size = Values::word("SIZE", values::size).or(World::builder().size.columns),
        /// Snakes at the start
        snakes: u32 = Values::number(0, MAX_SNAKES).or(World::builder().snakes),
        /// Gems on the board
        gems: u32 = Values::number(0, MAX_GEMS).or(World::builder().gem_count()),
        /// The length of a new snake
        length: u32 = Values::number(1, MAX_SIDE).or(World::builder().length),
        /// The same seed gives the same world
        seed: u64 = Values::number(0, u64::MAX).or("drawn"),
        /// How snakes turn:
        rules: Rules = Values::one_of("RULES", vec![("standard", Rules::Standard), ("original", Rules::Original)]),
        /// Where snakes come on:
        spawn: Spawn = Values::one_of("WHERE", vec![("corner", Spawn::Corner), ("anywhere", Spawn::Anywhere)]),
        /// Join the edges
        wrap: bool = Values::switch(),
        /// Handed out in turn:
        brain: Brains = Values::word("NAME,...", values::brains).among(brain_names()),
        /// Walls: a text file, or one of
        map: PathBuf = Values::word("NAME|FILE", values::path).among(super::maps::names()),
    }
    Display {
        /// Open the menu, over what the screensaver would play
menu: bool = Values::switch(),
/// Start the window in full screen
        fullscreen: bool = Values::switch(),
        /// Use only this monitor, counting from 1
        monitor: usize = Values::number(1, 64),
        /// Draw in the terminal
        tty: bool = Values::switch(),
    }
    Screensaver {
        /// Fill the screen, and quit when the user is back
        screensaver: bool = Values::switch(),
    }
    Game {
        /// For classic:
        level: &'static str = Values::one_of("LEVEL", levels()),
        /// Your nickname in the ranking
        name: String = Values::word("NAME", values::nickname).or("the last one"),
    }
    Film {
        /// Ticks to record
        ticks: u32 = Values::number(0, 1_000_000_000).or(FILM_TICKS),
        /// Ticks to run first
        skip: u32 = Values::number(0, 1_000_000_000),
        /// The picture's size
        pixels: PixelSize = Values::word("WxH", values::pixels).or(format!("{}x{}", FILM_PIXELS.width, FILM_PIXELS.height)),
    }
}

fn levels() -> Vec<(&'static str, &'static str)> {
    GAMES.iter().flat_map(|game| game.levels).filter_map(|level| level.name.zip(level.name)).collect()
}
