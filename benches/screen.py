#!/usr/bin/env python3
"""Measures what Black Mamba costs while it is shown, beside XScreenSaver's pacman and cmatrix. Linux only.

Give some of `window`, `grounds`, `show`, `wayland`, `desktop`, `terminal`, `waiting`, `whole_round` and `soak`; the default
is all but the last two, which take 20 minutes each. With OTHER set to another build, such as the last release's, `show`
and `whole_round` run that too. Needs Xvfb, xdotool, tmux, cmatrix, sway, weston, xscreensaver-data-extra, xsnow, xfwm4,
xfdesktop4, chromium and dbus-x11.
"""

import itertools
import mmap
import os
import pty
import shlex
import statistics
import subprocess
import sys
import tempfile
import termios
import threading
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

from common import PLAIN, PROGRAM, build, cpu_seconds, ratio, resident_mebibytes, running, sway, x_server

OURS = [PROGRAM, *PLAIN, "--size", "fit", "--snakes", "12"]
SAVER = [*OURS, "--screensaver"]
SHOW = [PROGRAM, *PLAIN, "--screensaver", "--seed", "1"]
OTHER = os.environ.get("OTHER")
FULL_HD = "1920x1080"
PACMAN = ["/usr/libexec/xscreensaver/pacman", "--geometry", f"{FULL_HD}+0+0"]
BROWSER = ["chromium", "--no-sandbox", "--no-first-run", "--disable-background-networking", "--start-maximized"]
# Any photograph that fills the screen can be given instead.
PICTURE = os.environ.get("PICTURE", str(Path(__file__).parent.parent / "docs/images/carpet.png"))
ROUNDS, SECONDS = 7, 6
# Long enough for all twelve snakes to come on.
SETTLING = 10
# In seconds. It varies a little, since some acts end with their story.
ROUND_OF_ALL = 1040
BATTERY = "/sys/class/power_supply/BAT0"
# Shows a command, and nothing else, a battery that is draining.
DRAINING = f'mount -t tmpfs none /sys/class && mkdir -p {BATTERY} && echo Discharging > {BATTERY}/status && exec "$@"'
ON_BATTERY = ["unshare", "--map-root-user", "--mount", "sh", "-c", DRAINING, "sh"]


def load(*pids: int, seconds: float = SECONDS) -> list[float]:
    """Percent of one core, for each process."""
    before, start = [cpu_seconds(pid) for pid in pids], time.monotonic()
    time.sleep(seconds)
    return [
        100 * (cpu_seconds(pid) - then) / (time.monotonic() - start) for pid, then in zip(pids, before, strict=True)
    ]


def peak_mebibytes(pid: int) -> float:
    return int(Path(f"/proc/{pid}/status").read_text().split("VmHWM:")[1].split()[0]) / 1024


def on_screen(command: list[str], settling: float = SETTLING, seconds: float = SECONDS) -> list[float]:
    with x_server(FULL_HD) as (server, environment), running(command, env=environment) as program:
        time.sleep(settling)
        return [*load(program.pid, server, seconds=seconds), peak_mebibytes(program.pid)]


def on_wayland(command: list[str], covered: bool = False) -> float:
    """The program's own CPU."""
    with sway(FULL_HD) as (_, environment), running(command, env=environment) as program:
        cover = ["weston-terminal"] if covered else ["true"]
        with running(cover, env=environment, stderr=subprocess.DEVNULL):
            time.sleep(1)
            subprocess.run(["swaymsg", "--quiet", "fullscreen"], env=environment, check=covered)
            time.sleep(SETTLING)
            return load(program.pid)[0]


def frames_a_second(command: list[str], size: str) -> float:
    """Counts the bursts in which the X server's own pixels change."""
    with (
        tempfile.TemporaryDirectory() as folder,
        x_server(size, "-fbdir", folder) as (_, environment),
        Path(folder, "Xvfb_screen0").open("rb") as file,
        mmap.mmap(file.fileno(), 0, prot=mmap.PROT_READ) as pixels,
        running(command, env=environment),
    ):
        time.sleep(SETTLING)
        end, before, changes = time.monotonic() + SECONDS, b"", []
        while (now := time.monotonic()) < end:
            if (sample := pixels[1::4004]) != before:
                before = sample
                changes.append(now)
            time.sleep(0.001)
        return sum(later - earlier > 0.006 for earlier, later in itertools.pairwise(changes)) / SECONDS


def drain(terminal: int) -> None:
    try:
        while os.read(terminal, 1 << 16):
            pass
    except OSError:
        os.close(terminal)


def in_tmux(command: list[str]) -> list[float]:
    """With a client attached, so that tmux draws too."""
    ours, theirs = pty.openpty()
    termios.tcsetwinsize(theirs, (51, 200))
    threading.Thread(target=drain, args=[ours], daemon=True).start()
    environment = {**os.environ, "TERM": "xterm-256color", "COLORTERM": "truecolor"}
    with tempfile.TemporaryDirectory() as folder:
        tmux = ["tmux", "-u", "-f", os.devnull, "-S", f"{folder}/socket"]
        start = [*tmux, "new-session", f"exec {shlex.join(command)}"]
        with running(start, stdin=theirs, stdout=theirs, env=environment, start_new_session=True):
            time.sleep(SETTLING)
            program, server = map(int, subprocess.check_output([*tmux, "display", "-p", "#{pane_pid} #{pid}"]).split())
            before = written(program)
            figures = [*load(program, server), (written(program) - before) / SECONDS]
            subprocess.run([*tmux, "kill-server"], check=True)
    os.close(theirs)
    return figures


def written(pid: int) -> int:
    return int(Path(f"/proc/{pid}/io").read_text().split("wchar:")[1].split()[0])


def at_once(measure: Callable[[list[str]], list[float]], *commands: list[str]) -> list[list[float]]:
    """A shared machine's speed changes from minute to minute, and this way it is the same for each command."""
    with ThreadPoolExecutor(len(commands)) as pool:
        return list(pool.map(measure, commands))


def compare(peer: str, unit: str, rounds: list[list[list[float]]]) -> None:
    for name, runs in zip(["Black Mamba", peer], zip(*rounds, strict=True), strict=True):
        program, host, amount = map(statistics.median, zip(*runs, strict=True))
        print(f"  {name:<12} CPU {program:.1f} + {host:.1f} %, {amount:,.0f} {unit}")
    print(f"  CPU against {peer}: {ratio([sum(ours[:2]) / sum(theirs[:2]) for ours, theirs in rounds])}")


def soak() -> None:
    """The plain simulation and the show in windows, where keys are pressed too, and the show as Wayland's wallpaper."""
    show = [PROGRAM, *PLAIN, "--show", "all", "--say", "BACK AT 3", "--theme", "all", "--every", "20"]
    keys = ["xdotool", "mousemove", "900", "500", "click", "1", "key", "space", "minus", "t", "question", "r"]
    with (
        x_server(FULL_HD) as (first, for_plain),
        x_server(FULL_HD) as (second, for_show),
        sway(FULL_HD) as (compositor, wayland),
        running([*OURS, "--brain", "wander,wary,hunter"], env=for_plain) as plain,
        running(show, env=for_show) as shown,
        running([*show, "--wallpaper"], env=wayland) as wallpaper,
    ):
        pairs = {"plain": (plain.pid, first), "show": (shown.pid, second), "wallpaper": (wallpaper.pid, compositor)}
        print("MiB, of the program + its server")
        for minute in range(1, 21):
            time.sleep(60)
            sizes = [
                f"{name} {resident_mebibytes(own):.1f} + {resident_mebibytes(server):.1f}"
                for name, (own, server) in pairs.items()
            ]
            print(f"  minute {minute:2}: {', '.join(sizes)}", flush=True)
            for environment in [for_plain, for_show]:
                subprocess.run(keys, env=environment, check=True)
        if any(program.poll() is not None for program in [plain, shown, wallpaper]):
            sys.exit("One of the programs has ended.")


def window() -> None:
    print("12 snakes at 1920 x 1080 (program + X server)")
    compare("pacman", "MiB", [at_once(on_screen, SAVER, PACMAN) for _ in range(ROUNDS)])
    print("A nearly full board")
    # With a gem on every cell, it grows by one in each tick.
    full = [*SAVER, "--brain", "perfect", "--snakes", "1", "--gems", "1100"]
    compare("pacman", "MiB", [at_once(partial(on_screen, settling=95), full, PACMAN)])
    print(f"At 3840 x 2160: {frames_a_second(SAVER, '3840x2160'):.1f} frames a second")


def grounds() -> None:
    sand = [*SAVER, "--seed", "1"]
    rounds = [
        at_once(on_screen, sand, [*sand, "--ground", "plain"], [*SHOW, "--show", "terrarium"]) for _ in range(ROUNDS)
    ]
    print("12 snakes on sand (program + X server)")
    compare("plain", "MiB", [[on_sand, plain] for on_sand, plain, _ in rounds])
    print("The terrarium")
    compare("12 on sand", "MiB", [[terrarium, on_sand] for on_sand, _, terrarium in rounds])


def beside_pacman(commands: dict[str, list[str]], settling: float, seconds: float) -> None:
    if OTHER:
        commands |= {f"{name}, other": [OTHER, *rest] for name, (first, *rest) in commands.items() if first == PROGRAM}
    theirs, *runs = at_once(partial(on_screen, settling=settling, seconds=seconds), PACMAN, *commands.values())
    for name, (program, server, memory) in zip(commands, runs, strict=True):
        times = (program + server) / sum(theirs[:2])
        print(f"  {name:<24} CPU {program:.1f} + {server:.1f} %, {memory:.0f} MiB, {times:.2f} x pacman", flush=True)


def show() -> None:
    """Each act from its start, for 100 seconds. A weave is measured while it grows too."""
    acts = {act: ["--show", act] for act in ["wander", "hunt", "maze", "terrarium", "fill", "swarm", "clock"]}
    acts |= {"plain": ["--snakes", "12"], "say": ["--say", "BACK AT 3"], "timer": ["--timer", "25m"]}
    weaves = {"carpet": ["--show", "carpet"], "picture": ["--picture", PICTURE]}
    cases = [(dict(part), 1, 100) for part in [list(acts.items())[at : at + 2] for at in range(0, len(acts), 2)]]
    cases += [({f"{name}, growing": flags for name, flags in weaves.items()}, 1, 15), (weaves, 25, 20)]
    for flags, settling, seconds in cases:
        beside_pacman({name: [*SHOW, *each] for name, each in flags.items()}, settling, seconds)


def whole_round() -> None:
    whole = [*SHOW, "--show", "all"]
    beside_pacman({"all": whole, "all, on a battery": [*ON_BATTERY, *whole]}, 1, ROUND_OF_ALL)


def on_xfce(command: list[str], covered: bool = False) -> list[float]:
    """The program's CPU, that of the X server and the compositor together, and the program's MiB."""
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with (
        tempfile.TemporaryDirectory() as home,
        x_server(FULL_HD) as (server, display),
        running(
            ["dbus-daemon", "--session", f"--address=unix:path={home}/bus"], env={**display, "HOME": home}, **quiet
        ),
    ):
        environment = {**display, "HOME": home, "DBUS_SESSION_BUS_ADDRESS": f"unix:path={home}/bus"}
        time.sleep(1)
        with running(["xfwm4"], env=environment, **quiet) as manager, running(["xfdesktop"], env=environment, **quiet):
            time.sleep(4)
            cover = [*BROWSER, f"--user-data-dir={home}/browser"] if covered else ["true"]
            with running(command, env=environment, **quiet) as program, running(cover, env=environment, **quiet):
                time.sleep(2 * SETTLING)
                own, *hosts = load(program.pid, server, manager.pid)
                return [own, sum(hosts), resident_mebibytes(program.pid)]


def desktop() -> None:
    print("The default wallpaper on Xfce at 1920 x 1080 (program + X server and compositor)")
    wallpaper = [PROGRAM, *PLAIN, "--wallpaper"]
    compare("xsnow", "MiB", [at_once(on_xfce, wallpaper, ["/usr/games/xsnow", "-nomenu"]) for _ in range(3)])
    own, hosts, _ = on_xfce(wallpaper, covered=True)
    print(f"  Under a maximised browser: CPU {own:.2f} + {hosts:.2f} %")
    if OTHER:
        compare("other", "MiB", [at_once(on_xfce, wallpaper, [OTHER, *wallpaper[1:]]) for _ in range(3)])


def waiting() -> None:
    """With 12 seconds to wait, it is always near enough to its time to ask all its questions."""
    for after in ["1h", "12s"]:
        with tempfile.TemporaryDirectory() as home, x_server(FULL_HD) as (_, display):
            address = f"unix:path={home}/bus"
            environment = {**display, "XDG_RUNTIME_DIR": home, "DBUS_SESSION_BUS_ADDRESS": address}
            user = ["xdotool", "key", "--repeat", "99", "--repeat-delay", "4000", "x"]
            with running(["dbus-daemon", "--session", f"--address={address}"]), running(user, env=environment):
                time.sleep(1)
                with running([PROGRAM, "wait", "--after", after], env=environment) as waiter:
                    time.sleep(1)
                    [share] = load(waiter.pid, seconds=60)
                    print(f"Waiting for {after}: CPU {share:.4f} %, {resident_mebibytes(waiter.pid):.1f} MiB")


def wayland() -> None:
    """The three run at once too, and on one seed."""
    saver, wallpaper = [*SAVER, "--seed", "1"], [*OURS, "--seed", "1", "--wallpaper"]
    rounds = []
    with ThreadPoolExecutor(3) as pool:
        for _ in range(ROUNDS):
            x11 = pool.submit(on_screen, saver, SETTLING + 3)
            rounds.append([share / x11.result()[0] for share in pool.map(on_wayland, [saver, wallpaper])])
    savers, wallpapers = zip(*rounds, strict=True)
    print(f"The program alone on Wayland, against X11: {ratio([*savers])}; as a wallpaper {ratio([*wallpapers])}")
    print(f"A covered wallpaper: {on_wayland([PROGRAM, *PLAIN, '--wallpaper'], covered=True):.2f} %")


def terminal() -> None:
    print("In a 200 x 50 tmux pane (program + tmux)")
    compare("cmatrix", "bytes a second", [at_once(in_tmux, [*OURS, "--tty"], ["cmatrix"]) for _ in range(ROUNDS)])


def main() -> None:
    every = [window, grounds, show, wayland, desktop, terminal, waiting, whole_round, soak]
    parts = {part.__name__: part for part in every}
    chosen = sys.argv[1:] or list(parts)[:-2]
    if not set(chosen) <= set(parts):
        sys.exit(__doc__)
    build()
    for name in chosen:
        parts[name]()


if __name__ == "__main__":
    main()
