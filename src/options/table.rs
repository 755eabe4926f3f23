//! Every option, once: its help, name, values, limits and default, what the menu offers for it, and what a change
//! restarts. rustfmt does not reach into the macro.

use std::time::Duration;

use super::declaration::{Row, declare_options};
use super::values::{self, ShowChoice, Size};
use super::{
    Buttons, DEFAULT_FPS, Declaration, FILM_FPS, FILM_PIXELS, FILM_TICKS, Group, Restart, USUAL_TICK,
};
use crate::game::GAMES;
use crate::look::{Ground, Theme};
use crate::show::writing::spelling::{Text, spell};
use crate::show::{ACTS, DateForm, DisplaySize, Material, NightHours, ShowSettings, Timer};
use crate::world::rules::{MAX_GEMS, MAX_SIDE, MAX_SNAKES, MAX_TRIES, TRIES, WALK};
use crate::{Rules, Spawn, World, brain_names};

const MESSAGES: Buttons =
    &[("Back soon", "Back soon"), ("Time and date", "{time}\\n{date}"), ("No message", "")];
const TIMERS: Buttons =
    &[("1 min", "1m"), ("5 min", "5m"), ("10 min", "10m"), ("25 min", "25m"), ("1 hour", "1h")];
const WALLS: Buttons =
    &[("None", ""), ("Maze", "maze"), ("Arena", "arena"), ("Pillars", "pillars"), ("Rooms", "rooms")];

declare_options! {
    Show {
        /// What to play: all, none, or some of
        Show show: ShowChoice = Row::word("ACT,...", values::show)
            .among(ACTS.iter().map(|act| act.name))
            .restarts(Restart::Show),
        /// Have snakes write this; {time} and {date} are live, and \n breaks a line
        Say say: Text = Row::word("TEXT", spell)
            .text()
            .gives(Material::Text)
            .restarts(Restart::Show)
            .offers("Message", MESSAGES)
            .asks("What should the snakes write?", "Write it"),
        /// Count this time down, such as 25m, 90s or 1h30m
        Timer timer: Duration = Row::word("TIME", values::timer)
            .gives(Material::Timer)
            .restarts(Restart::Countdown)
            .offers("Timer", TIMERS)
            .asks("How long? For example 20, 90s or 1h30m.", "Start"),
        /// Count down to a time of day, or to a date such as 2027-01-01
        Until until: Timer = Row::word("WHEN", values::until)
            .gives(Material::Timer)
            .restarts(Restart::Countdown),
        /// Have snakes weave this picture, or those in this folder
        Picture picture: String = Row::word("FILE|FOLDER", values::path)
            .gives(Material::Picture)
            .restarts(Restart::Show)
            .offers("Photos", &[("No picture", "")])
            .asks("Choose a photo, or a folder of them. Tab completes a name.", "Weave it"),
        /// How long an act lasts
        Every every: Duration = Row::word("SECONDS", values::act_length)
            .usually(ShowSettings::default().every.as_secs()),
        /// The clock's hours
        Hours hours: u32 = Row::word("12|24", values::hours)
            .or(24)
            .usually("the system's")
            .restarts(Restart::Writing)
            .offers("Clock", &[("12 hours", "12"), ("24 hours", "24")]),
        /// How {date} is written: a form such as d/m/y, or one of
        DateOrder date_order: DateForm = Row::word("ORDER", values::date_form)
            .among(DateForm::NAMES.map(|(name, _)| name))
            .or("ymd")
            .usually("the system's")
            .restarts(Restart::Writing),
        /// Start the clock at this time
        At at: Duration = Row::word("HH:MM[:SS]", values::time_of_day).usually("now"),
    }
    Look {
        /// The colours: a scheme's file, all, or some of
        Theme theme: String = Row::word("NAME,...", values::any)
            .among(Theme::built_in().iter().map(|theme| &theme.name)),
        /// What the snakes crawl on:
        Ground ground: Ground = Row::one_of("GROUND", &Ground::NAMES)
            .usually("the theme's")
            .offers("Ground", &[("Sand", "sand"), ("Plain", "plain")]),
        /// Faster or slower than the tick
        Speed speed: u32 = Row::word("PERCENT", values::percent(5, 10_000))
            .or(ShowSettings::default().speed)
            .offers("Speed", &[("Slow", "50"), ("Usual", "100"), ("Brisk", "150"), ("Fast", "300")]),
        /// Darken everything by this much
        Dim dim: u32 = Row::word("PERCENT", values::percent(0, 95))
            .or(0)
            .offers("Dimming", &[("None", "0"), ("25%", "25"), ("50%", "50"), ("75%", "75")]),
        /// Be dim and warm within these hours, such as 22:00-07:00
        Night night: Option<NightHours> = Row::word("FROM-TO", values::night)
            .or("none")
            .offers("Dim at night", &[("Never", "none"), ("22 to 7", "22:00-07:00"), ("0 to 6", "00:00-06:00")])
            .asks("Between which hours? For example 23:00-06:30.", "Set"),
        /// Leave out the sparks, and the strays round a text
        Calm calm: bool = Row::switch()
            .restarts(Restart::Writing)
            .offers("Sparks", &[("Lively", "false"), ("Calm", "true")]),
        /// Leave out the buttons and the counts
        NoHud no_hud: bool = Row::switch(),
        /// Milliseconds a tick
        Tick tick: Duration = Row::word("MS", values::tick).usually(USUAL_TICK.as_millis()),
        /// Frames a second
        Fps fps: u32 = Row::number(1, 1000).usually(format!("up to {DEFAULT_FPS}, or {FILM_FPS} in a GIF")),
    }
    World {
        /// Snakes at the start
        Snakes snakes: u32 = Row::number(0, MAX_SNAKES)
            .usually(World::builder().snakes)
            .offers("Snakes", &[("1", "1"), ("4", "4"), ("12", "12"), ("40", "40")])
            .asks("How many snakes?", "Set"),
        /// Gems on the board
        Gems gems: u32 = Row::number(0, MAX_GEMS)
            .usually(World::builder().gem_count())
            .offers("Gems", &[("None", "0"), ("3", "3"), ("10", "10"), ("30", "30")])
            .asks("How many gems?", "Set"),
        /// The board: N, WxH, or fit to fill the window
        Size size: Size = Row::word("SIZE", values::size)
            .usually(World::builder().size.columns)
            .restarts(Restart::Board)
            .offers("Board", &[("15", "15"), ("25", "25"), ("50", "50"), ("Fit", "fit")])
            .asks("How many cells a side? For example 30, or 60x40.", "Set"),
        /// Where snakes come on:
        Spawn spawn: Spawn = Row::one_of("WHERE", &[("corner", Spawn::Corner), ("anywhere", Spawn::Anywhere)])
            .offers("Come on", &[("At the corner", "corner"), ("Anywhere", "anywhere")]),
        /// Handed out in turn:
        Brain brain: Vec<&'static str> = Row::word("NAME,...", values::brains)
            .among(brain_names())
            .offers("Brain", &[("Wanderer", "wander"), ("Wary", "wary"), ("Hunter", "hunter")]),
        /// Walls: a text file, or one of
        Map map: String = Row::word("NAME|FILE", values::path)
            .among(super::map_names())
            .restarts(Restart::World)
            .offers("Walls", WALLS),
        /// The cells of a wanderer's run, such as 8-10
        Walk walk: (u32, u32) = Row::word("A-B", values::walk)
            .usually(format!("{}-{}", WALK.0, WALK.1))
            .restarts(Restart::World)
            .offers("Cells to a turn", &[("1-2", "1-2"), ("3-5", "3-5"), ("8-10", "8-10"), ("15-25", "15-25")])
            .asks("How many cells does a snake walk before it turns? For example 6-9.", "Set"),
        /// The draws for a turn, after which a wanderer resets
        Tries tries: u32 = Row::number(1, MAX_TRIES)
            .usually(TRIES)
            .restarts(Restart::World)
            .offers("Tries to turn", &[("1", "1"), ("3", "3"), ("5", "5"), ("30", "30")])
            .asks("After how many failed turns does a snake give up?", "Set"),
        /// The length of a new snake
        Length length: u32 = Row::number(1, MAX_SIDE).usually(World::builder().length).restarts(Restart::World),
        /// The same seed gives the same world
        Seed seed: u64 = Row::number(0, u64::MAX).usually("drawn").restarts(Restart::World),
        /// How snakes turn:
        Rules rules: Rules = Row::one_of("RULES", &[("standard", Rules::Standard), ("original", Rules::Original)])
            .restarts(Restart::World),
        /// Join the edges
        Wrap wrap: bool = Row::switch().restarts(Restart::World),
    }
    Display {
        /// Open the menu, over what the screensaver would play
        Menu menu: bool = Row::switch(),
        /// Start the window in full screen
        Fullscreen fullscreen: bool = Row::switch(),
        /// Use only this monitor, counting from 1
        Monitor monitor: usize = Row::number(1, 64),
        /// Quit once the timer has ended
        QuitAtEnd quit_at_end: bool = Row::switch(),
        /// Draw in the terminal
        Tty tty: bool = Row::switch(),
    }
    Screensaver {
        /// Fill the screen, and quit when the user is back
        Screensaver screensaver: bool = Row::switch(),
    }
    Game {
        /// For classic:
        Level level: &'static str = Row::one_of("LEVEL", &levels()),
        /// Your nickname in the ranking
        Name name: String = Row::word("NAME", values::nickname).usually("the last one"),
    }
    Film {
        /// Ticks to record
        Ticks ticks: u32 = Row::number(0, 1_000_000_000).usually(FILM_TICKS),
        /// Ticks to run first
        Skip skip: u32 = Row::number(0, 1_000_000_000),
        /// The picture's size
        Pixels pixels: DisplaySize = Row::word("WxH", values::pixels)
            .usually(format!("{}x{}, or a card's own", FILM_PIXELS.width, FILM_PIXELS.height)),
    }
}

fn levels() -> Vec<(&'static str, &'static str)> {
    GAMES.iter().flat_map(|game| game.levels).filter_map(|level| level.name.zip(level.name)).collect()
}
