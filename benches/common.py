"""What the benchmark scripts share."""

import contextlib
import json
import os
import statistics
import subprocess
from collections.abc import Iterator
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
TARGET = Path(os.environ.get("CARGO_TARGET_DIR", ROOT / "target"))
PROGRAM = str(TARGET / "release" / "blackmamba")
# The user's own settings must not change what is measured.
PLAIN = ["--config", os.devnull]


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
def x_server(size: str) -> Iterator[tuple[int, dict[str, str]]]:
    """Yields the id of an Xvfb of our own, and the environment for its clients."""
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", f"{size}x24", "-noreset"]
    with running(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        assert server.stdout
        yield server.pid, {**os.environ, "DISPLAY": f":{int(server.stdout.readline())}"}
