#!/usr/bin/env python3
"""Measures how a step's cost and the memory grow with the world, and a sweep's gain from a second core.

Writes the plot docs/images/growth.svg. Needs GNU time.
"""

import math
import statistics
import subprocess
import time

from common import PROGRAM, ROOT, build, ratio, sim_command, steps_per_second

CROWDS = [1000, 4000, 16_000, 64_000, 250_000, 1_000_000]
ROUNDS = 11


def case(snakes: int) -> tuple[int, int, int, int]:
    """As dense as 1,000 snakes on 256 x 256. Enough ticks that the first, which spawns them all, counts little."""
    return round(256 * math.sqrt(snakes / 1000)), snakes, snakes // 4, max(400, 15_000_000 // snakes)


def peak_bytes(command: list[str]) -> int:
    return 1024 * int(subprocess.run(["time", "-f", "%M", *command], capture_output=True, check=True).stderr)


def sweep_seconds(jobs: int) -> float:
    start = time.monotonic()
    subprocess.check_output([PROGRAM, "sim", "--seed", "1", "--ticks", "300000", "--runs", "100", "--jobs", str(jobs)])
    return time.monotonic() - start


def plot(costs: list[float]) -> str:
    points = [
        (60 + 160 * math.log10(snakes / 1000), 240 - 190 * cost / max(costs))
        for snakes, cost in zip(CROWDS, costs, strict=True)
    ]
    line = " ".join(f"{x:.0f},{y:.0f}" for x, y in points)
    marks = "".join(
        f'<circle cx="{x:.0f}" cy="{y:.0f}" r="4" fill="#0072b2"/><text x="{x:.0f}" y="{y - 10:.0f}">{cost:.1f}</text>'
        f'<text x="{x:.0f}" y="258">{snakes:,}</text>\n'
        for (x, y), snakes, cost in zip(points, CROWDS, costs, strict=True)
    )
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" width="600" height="290" font-family="sans-serif" font-size="13"'
        ' text-anchor="middle">\n<rect width="600" height="290" fill="#fff"/><path d="M30 240H570" stroke="#888"/>\n'
        f'<polyline points="{line}" fill="none" stroke="#0072b2" stroke-width="2"/>\n{marks}'
        '<text x="300" y="20">Nanoseconds a step (the axis is at 0)</text>'
        '<text x="300" y="280">Snakes, at the same density</text>\n</svg>\n'
    )


def main() -> None:
    build()
    rounds = [[1e9 / steps_per_second(*case(snakes)) for snakes in CROWDS] for _ in range(ROUNDS)]
    costs = [statistics.median(column) for column in zip(*rounds, strict=True)]
    (ROOT / "docs" / "images" / "growth.svg").write_text(plot(costs))
    print("ns a step:", ", ".join(f"{cost:.1f} with {snakes:,}" for snakes, cost in zip(CROWDS, costs, strict=True)))
    print(f"growth: {ratio([row[-1] / row[0] for row in rounds])}")
    bare = peak_bytes(sim_command(25, 4, 3, 1))
    for side, snakes in [(4096, 100_000), (8095, 1_000_000)]:
        used, allowed = peak_bytes(sim_command(side, snakes, snakes // 4, 100)) - bare, 1.25 * side**2 + 48 * snakes
        print(f"memory, {side} a side, {snakes:,} snakes: {used / 2**20:.1f} MiB, {used / allowed:.0%} of the budget")
    print(f"two jobs against one: {ratio([sweep_seconds(1) / sweep_seconds(2) for _ in range(ROUNDS)])}")


if __name__ == "__main__":
    main()
