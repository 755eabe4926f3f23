#!/usr/bin/env python3
"""Measures what Black Mamba costs while it is shown, beside XScreenSaver's pacman and cmatrix. Linux only.

Needs Xvfb, xdotool, tmux, cmatrix and xscreensaver-data-extra. With `soak`, watches memory for 20 minutes instead.
"""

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
from pathlib import Path

from common import PLAIN, PROGRAM, build, cpu_seconds, resident_mebibytes, running, x_server

OURS = [PROGRAM, *PLAIN, "--size", "fit", "--snakes", "12"]
PACMAN = "/usr/libexec/xscreensaver/pacman"
ROUNDS, SECONDS = 3, 6
# Long enough for all twelve snakes to come on.
SETTLING = 10


def load(*pids: int) -> list[float]:
    """Percent of one core, for each process."""
    before, start = [cpu_seconds(pid) for pid in pids], time.monotonic()
    time.sleep(SECONDS)
    return [
        100 * (cpu_seconds(pid) - then) / (time.monotonic() - start) for pid, then in zip(pids, before, strict=True)
    ]


def on_screen(command: list[str], size: str) -> list[float]:
    with x_server(size) as (server, environment), running(command, env=environment) as program:
        time.sleep(SETTLING)
        return [*load(program.pid, server), resident_mebibytes(program.pid)]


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


def compare(peer: str, unit: str, rounds: list[tuple[list[float], list[float]]]) -> None:
    for name, runs in zip(["Black Mamba", peer], zip(*rounds, strict=True), strict=True):
        program, host, amount = map(statistics.median, zip(*runs, strict=True))
        print(f"  {name:<12} CPU {program:.1f} + {host:.1f} %, {amount:,.0f} {unit}")
    print(
        f"  CPU against {peer}: {statistics.median(sum(ours[:2]) / sum(theirs[:2]) for ours, theirs in rounds):.2f} x"
    )


def soak() -> None:
    command = [*OURS, "--brain", "wander,wary,hunter"]
    with x_server("1920x1080") as (server, environment), running(command, env=environment) as program:
        for minute in range(1, 21):
            time.sleep(60)
            print(
                f"minute {minute}: {resident_mebibytes(program.pid):.2f} MiB, X server {resident_mebibytes(server):.2f} MiB",
                flush=True,
            )
            subprocess.run(
                ["xdotool", "mousemove", "900", "500", "key", "space", "minus", "t", "question", "r"],
                env=environment,
                check=True,
            )


def main() -> None:
    build()
    if sys.argv[1:] == ["soak"]:
        return soak()
    ours, pacman, full_hd = [*OURS, "--screensaver"], [PACMAN, "--geometry", "1920x1080+0+0"], "1920x1080"
    print("At 1920 x 1080 (program + X server)")
    compare("pacman", "MiB", [(on_screen(ours, full_hd), on_screen(pacman, full_hd)) for _ in range(ROUNDS)])
    print("At 3840 x 2160: CPU {:.1f} + {:.1f} %, {:.0f} MiB".format(*on_screen(ours, "3840x2160")))
    print("In a 200 x 50 tmux pane (program + tmux)")
    compare("cmatrix", "bytes a second", [(in_tmux([*OURS, "--tty"]), in_tmux(["cmatrix"])) for _ in range(ROUNDS)])


if __name__ == "__main__":
    main()
