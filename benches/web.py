#!/usr/bin/env python3
"""Measures what the page costs at 1920 x 1080 with 12 snakes. Needs Xvfb, xdotool, Chromium and WebKitGTK's MiniBrowser.

Give the paths of built pages to compare those; the default is to build this one.
"""

import os
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from common import ROOT, TARGET, running, x_server

# Gives the options, times the page's own callbacks, and reports every ten seconds.
STOPWATCH = """<script>{
  blackmamba = "screensaver&snakes=12&seed=1";
  let [frames, time, puts] = [0, 0, 0];
  const ask = requestAnimationFrame;
  requestAnimationFrame = (frame) =>
    ask(() => { const start = performance.now(); frame(); time += performance.now() - start; frames++; });
  const put = CanvasRenderingContext2D.prototype.putImageData;
  CanvasRenderingContext2D.prototype.putImageData = function (...given) { puts++; put.apply(this, given); };
  setInterval(() => { console.log(`measured ${frames} ${time} ${puts} `); frames = time = puts = 0; }, 10000);
}</script>"""
WITHOUT_GPU = {"WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
REPORT = re.compile(r"measured (\S+) (\S+) (\S+) ")


def browsers(profile: str) -> dict[str, list[str]]:
    # Its sandbox refuses to start as root.
    sandbox = ["--no-sandbox"] if os.getuid() == 0 else []
    chromium = "--disable-gpu --disable-background-networking --no-first-run --enable-logging=stderr --kiosk"
    webkit = "--enable-write-console-messages-to-stdout=true --enable-2d-canvas-acceleration=false"
    return {
        "Chromium": ["chromium", *sandbox, *chromium.split(), "--window-size=1920,1080", f"--user-data-dir={profile}"],
        "WebKit": ["stdbuf", "-oL", str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"))), *webkit.split()],
    }


def cpu_of_session(session: int) -> float:
    """In seconds, for all of a browser's processes."""
    pids = subprocess.check_output(["ps", "--sid", str(session), "-o", "pid="], text=True).split()
    stats = [Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split() for pid in pids]
    return sum(int(stat[11]) + int(stat[12]) for stat in stats) / os.sysconf("SC_CLK_TCK")


def measure(command: list[str]) -> str:
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    with (
        x_server("1920x1080") as (_, environment),
        running(command, env=environment | WITHOUT_GPU, start_new_session=True, **pipes) as browser,
    ):
        assert browser.stdout
        resize = "xdotool sleep 3 search --onlyvisible --class MiniBrowser windowsize 1920 1080"
        subprocess.run(resize.split(), env=environment, check=False)
        reports = filter(None, (REPORT.search(line.decode()) for line in browser.stdout))
        # The snakes come on during the first.
        next(reports)
        before, start = cpu_of_session(browser.pid), time.monotonic()
        frames, script, puts = map(float, next(reports).groups())
        cpu = (cpu_of_session(browser.pid) - before) / (time.monotonic() - start)
    return (
        f"{frames / 10:.0f} frames a second, each {script / frames:.2f} ms of script and {puts / frames:.1f}"
        f" putImageData; {100 * cpu:.0f} % of a core in all"
    )


def main() -> None:
    if not sys.argv[1:]:
        subprocess.run([ROOT / "packaging" / "build-web"], check=True)
    for page in map(Path, sys.argv[1:] or [str(TARGET / "dist" / "blackmamba.html")]):
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
            timed = Path(folder, "timed.html")
            timed.write_text(page.read_text().replace("</head>", f"{STOPWATCH}</head>", 1))
            for name, command in browsers(f"{folder}/profile").items():
                print(f"{page.name} in {name}: {measure([*command, timed.as_uri()])}", flush=True)


if __name__ == "__main__":
    main()
