#!/usr/bin/env python3
"""Runs our engine and PufferLib's snake in turn, and prints their speeds. Needs pip and a C compiler."""

import hashlib
import html
import os
import re
import statistics
import subprocess
import sys
import tarfile
import urllib.parse
import urllib.request
from pathlib import Path

from common import ROOT, TARGET, build, ratio, steps_per_second

ARCHIVE = "pufferlib-3.0.0.tar.gz"
SHA256 = "7df3a3e3f5f894d78d2a1f5374097890aec01473183e748abefe4f3faa10eaa9"
HEADER = "pufferlib-3.0.0/pufferlib/ocean/snake/snake.h"
# Side, snakes, gems, ticks.
CASES = [(25, 10, 3, 1_500_000), (256, 1000, 250, 15_000), (4096, 100_000, 25_000, 400)]
ROUNDS = 7


def index_address() -> str:
    """pip cannot download this package itself, but it knows where the index is."""
    usage = subprocess.check_output(
        [sys.executable, "-m", "pip", "download", "--help"], env={**os.environ, "COLUMNS": "999"}
    )
    found = re.search(r"--index-url.*?\(default\s+(\S+?)\)", usage.decode(), re.DOTALL)
    if not found:
        sys.exit("pip did not name its package index; set PIP_INDEX_URL")
    return found[1]


def download(archive: Path) -> None:
    page = (os.environ.get("PIP_INDEX_URL") or index_address()).rstrip("/") + "/pufferlib/"
    with urllib.request.urlopen(page) as reply:
        link = re.search(rf'href="([^"]*{re.escape(ARCHIVE)})', reply.read().decode())
    if not link:
        sys.exit(f"the package index does not list {ARCHIVE}; set PIP_INDEX_URL to one that does")
    urllib.request.urlretrieve(urllib.parse.urljoin(page, html.unescape(link[1])), archive)


def build_peer() -> Path:
    folder = TARGET / "peer"
    folder.mkdir(parents=True, exist_ok=True)
    archive, driver = folder / ARCHIVE, folder / "driver"
    if not archive.exists():
        download(archive)
    if hashlib.sha256(archive.read_bytes()).hexdigest() != SHA256:
        sys.exit(f"{archive} does not have the pinned checksum; delete it and try again")
    with tarfile.open(archive) as package:
        header = package.extractfile(HEADER)
        assert header
        # Its drawing code, which comes last, needs raylib.
        (folder / "snake.h").write_bytes(header.read().split(b"// Raylib client")[0])
    (folder / "raylib.h").touch()
    source = ROOT / "benches" / "peer" / "driver.c"
    subprocess.run(["cc", "-O3", "-march=native", "-I", str(folder), str(source), "-o", str(driver), "-lm"], check=True)
    return driver


def main() -> None:
    build()
    driver = build_peer()
    print(f"Nanoseconds a snake-step, and ours against the peer's speed: medians of {ROUNDS} rounds")
    for case in CASES:
        rounds = [
            (steps_per_second(*case), float(subprocess.check_output([str(driver), *map(str, case)])))
            for _ in range(ROUNDS)
        ]
        ours, theirs = (1e9 / statistics.median(speeds) for speeds in zip(*rounds, strict=True))
        print(
            f"{case[0]:>5} a side, {case[1]:>7} snakes: ours {ours:5.1f}, PufferLib {theirs:6.1f},"
            f" {ratio([our / their for our, their in rounds])}"
        )


if __name__ == "__main__":
    main()
