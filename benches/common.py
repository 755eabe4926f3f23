"""What the benchmark scripts share."""

import contextlib
import json
import os
import statistics
import subprocess
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
TARGET = Path(os.environ.get("CARGO_TARGET_DIR", ROOT / "target"))
PROGRAM = str(TARGET / "release" / "blackmamba")
# The user's own settings must not change what is measured.
PLAIN = ["--config", os.devnull]
NOBODY = 65534


def build() -> None:
    subprocess.run(["cargo", "build", "--release", "--quiet"], cwd=ROOT, check=True)


def sim_command(side: int, snakes: int, gems: int, ticks: int) -> list[str]:
    spawn = "corner" if side == 25 else "anywhere"
    flags = f"--size {side} --snakes {snakes} --gems {gems} --ticks {ticks} --spawn {spawn}"
    return [PROGRAM, "sim", "--json", "--seed", "1", *flags.split()]


def steps_per_second(side: int, snakes: int, gems: int, ticks: int) -> float:
    report = json.loads(subprocess.check_output(sim_command(side, snakes, gems, ticks)))
    return float(report["steps_per_second"])


def ratio(rounds: list[float]) -> str:
    """The median, and the range."""
    return f"{statistics.median(rounds):.2f} x ({min(rounds):.2f} to {max(rounds):.2f})"


def cpu_seconds(pid: int) -> float:
    return sum(int(stat.read_text().split()[0]) for stat in Path(f"/proc/{pid}/task").glob("*/schedstat")) / 1e9


def resident_mebibytes(pid: int) -> float:
    pages = int(Path(f"/proc/{pid}/statm").read_text().split()[1])
    return pages * os.sysconf("SC_PAGE_SIZE") / 2**20


@contextlib.contextmanager
def running(command: list[str], **options: Any) -> Iterator["subprocess.Popen[bytes]"]:
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextlib.contextmanager
def x_server(size: str, *options: str) -> Iterator[tuple[int, dict[str, str]]]:
    """Yields the id of an Xvfb of our own, and the environment for its clients."""
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", f"{size}x24", "-noreset", *options]
    with running(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        assert server.stdout
        yield server.pid, {**os.environ, "DISPLAY": f":{int(server.stdout.readline())}"}


@contextlib.contextmanager
def sway(size: str) -> Iterator[tuple[int, dict[str, str]]]:
    """Yields the id of a headless sway of our own, and the environment for its clients."""
    with tempfile.TemporaryDirectory() as folder:
        home = Path(folder)
        home.chmod(0o777)
        (home / "config").write_text(f"xwayland disable\nswaybg_command -\noutput * resolution {size}\n")
        environment = {"PATH": os.environ["PATH"], "XDG_RUNTIME_DIR": folder}
        backend = {"WLR_BACKENDS": "headless", "WLR_RENDERER": "pixman", "WLR_LIBINPUT_NO_DEVICES": "1"}
        # It refuses to run as root.
        user: dict[str, Any] = {"user": NOBODY, "group": NOBODY} if os.getuid() == 0 else {}
        command = ["sway", "--config", str(home / "config")]
        with running(command, env=environment | backend, stderr=subprocess.DEVNULL, **user) as server:
            time.sleep(2)
            sockets = {"WAYLAND_DISPLAY": "wayland-?", "SWAYSOCK": "sway-ipc*"}
            yield server.pid, environment | {name: str(next(home.glob(file))) for name, file in sockets.items()}
