use blackmamba::{Brain, Dice, Direction, View, World};
use tempfile::TempDir;

use crate::support::{PROGRAM, have, isolated, pause, signal, text, until};

/// A tmux server of the test's own, with a shell in an 80 x 24 pane.
pub struct Tmux(pub TempDir);

impl Tmux {
    pub fn new() -> Option<Self> {
        let tmux = have("tmux").then(|| Self(tempfile::tempdir().unwrap()))?;
        tmux.run(&["new-session", "-d", "-x80", "-y24", &format!("P={PROGRAM} PS1='ready ' bash --norc")]);
        tmux.sees("ready");
        Some(tmux)
    }

    fn run(&self, arguments: &[&str]) -> String {
        text(
            isolated("tmux", self.0.path())
                .args(["-u", "-f", "/dev/null", "-S", "socket"])
                .args(arguments)
                .output()
                .unwrap(),
        )
    }

    pub fn keys(&self, keys: &str) {
        self.run(&["send-keys"].into_iter().chain(keys.split(' ')).collect::<Vec<_>>());
    }

    pub fn enter(&self, line: &str) {
        self.run(&["send-keys", line, "Enter"]);
    }

    /// Its process id.
    pub fn server(&self) -> String {
        self.run(&["display", "-p", "#{pid}"])
    }

    pub fn screen(&self) -> String {
        self.run(&["capture-pane", "-p"])
    }

    #[track_caller]
    pub fn sees(&self, words: &str) {
        until(&format!("`{words}` on the screen"), || self.screen().contains(words));
    }

    /// Starts the program, and returns its process id. The seed is fixed, since the colours on the screen depend on
    /// where the gems fall: two that share a character need a background colour.
    pub fn start(&self, flags: &str) -> String {
        self.enter(&format!("clear; stty -g > before; sh -c 'echo $$ > id; exec $0 --seed 1 {flags}' $P"));
        self.sees("[Menu");
        std::fs::read_to_string(self.0.path().join("id")).unwrap().trim().into()
    }

    #[track_caller]
    pub fn assert_restored(&self) {
        let modes = ["display", "-p", "#{alternate_on}#{cursor_flag}#{mouse_any_flag}#{wrap_flag}"];
        until("the terminal's modes", || self.run(&modes) == "0101");
        self.sees("ready");
        self.enter("clear; stty -g | cmp - before && echo same-$((1+1))");
        self.sees("same-2");
    }
}

impl Drop for Tmux {
    fn drop(&mut self) {
        self.run(&["kill-server"]);
    }
}

#[test]
fn without_a_display_it_takes_the_terminal_and_always_gives_it_back() {
    let Some(tmux) = Tmux::new() else { return };
    for key in ["q", "C-c"] {
        tmux.start("");
        tmux.keys(key);
        tmux.assert_restored();
    }
    let program = tmux.start("--tty");
    tmux.keys("C-z");
    tmux.assert_restored();
    tmux.enter("fg");
    tmux.sees(" snakes  ");
    signal("TERM", program);
    tmux.assert_restored();
}

#[derive(Clone)]
struct Panicky;

impl Brain for Panicky {
    fn steer(&mut self, _: &View<'_>, _: &mut Dice) -> Direction {
        panic!("on purpose")
    }
}

#[test]
fn a_panic_gives_the_terminal_back_and_can_be_read() {
    // The test runs itself inside tmux, as the program that panics.
    if std::env::var_os("PANIC_NOW").is_some() {
        return blackmamba::watch(World::builder().brain(Panicky)).unwrap();
    }
    let Some(tmux) = Tmux::new() else { return };
    tmux.enter(&format!(
        "stty -g > before; PANIC_NOW=1 {} -q --nocapture a_panic_gives",
        std::env::current_exe().unwrap().display()
    ));
    tmux.sees("on purpose");
    tmux.sees("test result");
    tmux.assert_restored();
}

#[test]
fn resizing_leaves_no_debris() {
    let Some(tmux) = Tmux::new() else { return };
    tmux.start("--tty --tick 20");
    tmux.sees("4 snakes");
    tmux.keys("p Space");
    tmux.sees("waiting");
    let paused = tmux.screen();
    for (columns, rows) in [("1", "1"), ("200", "50"), ("7", "30"), ("80", "24")] {
        tmux.run(&["resize-window", "-x", columns, "-y", rows]);
        pause(400);
    }
    until("the same screen", || tmux.screen() == paused);
}

#[test]
fn colours_follow_the_environment_and_leave_the_background() {
    for (variable, ink) in
        [("COLORTERM=truecolor", Some("[38;2;")), ("COLORTERM=", Some("[38;5;")), ("NO_COLOR=1", None)]
    {
        let Some(tmux) = Tmux::new() else { return };
        tmux.enter(&format!("export {variable}"));
        tmux.start("--tty --snakes 0");
        let screen = tmux.run(&["capture-pane", "-p", "-e"]);
        assert_eq!(["[38;2;", "[38;5;"].into_iter().find(|code| screen.contains(code)), ink);
        assert!(screen.matches("[48;").count() == 0);
    }
}

#[test]
fn the_ansi_theme_keeps_to_the_terminals_own_colours_in_the_show_too() {
    let Some(tmux) = Tmux::new() else { return };
    tmux.enter("export COLORTERM=truecolor");
    tmux.start("--tty --theme ansi --show clock --tick 20");
    tmux.sees("◆");
    let screen = tmux.run(&["capture-pane", "-p", "-e"]);
    assert!(screen.contains("33m") && !screen.contains("[38;"), "{screen}");
}

#[test]
fn the_c_locale_gets_ascii_and_a_dumb_terminal_a_clear_line() {
    let Some(tmux) = Tmux::new() else { return };
    tmux.enter("TERM=dumb $P --tty; export LC_ALL=C");
    tmux.sees("TERM is `dumb`");
    for flags in ["--size 30x9 --map maze", "--size 60x40"] {
        tmux.start(flags);
        tmux.sees("4 snakes");
        pause(1500);
        assert!(tmux.screen().is_ascii(), "{}", tmux.screen());
        tmux.keys("q");
        tmux.assert_restored();
    }
}

#[test]
fn it_exits_when_its_terminal_goes_away() {
    let Some(tmux) = Tmux::new() else { return };
    let program = tmux.start("--tty");
    drop(tmux);
    crate::signals::await_end(&program);
}

#[test]
fn as_the_lock_command_it_keeps_the_waking_key_from_the_shell() {
    let (Some(outer), Some(inner)) = (Tmux::new(), Tmux::new()) else { return };
    inner.enter("echo inner-$((1+1))");
    outer.enter(&format!("TMUX= tmux -u -S {}/socket attach", inner.0.path().display()));
    outer.sees("inner-2");
    inner.run(&[
        "set",
        "-g",
        "lock-command",
        // An act draws its board by chance, and on a fine one a gem is half a block.
        &format!("{PROGRAM} --tty --screensaver --size 20x10"),
        ";",
        "lock-server",
    ]);
    outer.sees("◆");
    pause(800);
    outer.keys("+");
    outer.sees(" snakes  ");
    outer.keys("§§§");
    outer.sees("inner-2");
    outer.enter("echo back-$((1+1))");
    inner.sees("back-2");
    assert!(!inner.screen().contains('§'));
}

#[test]
fn a_game_is_played_to_its_ranking() {
    let Some(tmux) = Tmux::new() else { return };
    // With this seed the first gem lies straight above the snake.
    tmux.enter("$P play ranked --tty --seed 71");
    tmux.sees("Type a nickname");
    tmux.keys("q뱀 Enter");
    tmux.sees("Steer to start");
    tmux.keys("Up");
    tmux.sees("You ran into the wall. Score: 10.");
    tmux.sees("A new best score!");
    tmux.sees("1  q뱀      10");
    tmux.keys("q");
    tmux.sees("ready");
    tmux.enter("clear; $P play ranked --tty");
    tmux.sees("> q뱀_");
    tmux.keys("Escape");
    tmux.sees("Best: 10");
    assert_eq!(
        text(isolated("stat", tmux.0.path()).args(["-c", "%a", "blackmamba"]).output().unwrap()),
        "700"
    );
}

#[test]
fn under_timeout_in_a_script_it_says_why_it_draws_nothing() {
    let Some(tmux) = Tmux::new() else { return };
    tmux.enter(r#"sh -c 'timeout 2 $0 --tty; true' $P"#);
    tmux.sees("waiting for the terminal");
}
