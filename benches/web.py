#!/usr/bin/env python3
"""Measures the page's script time a frame, at 1920 x 1080 with 12 snakes. Needs Chromium."""

import json
import statistics
import subprocess
import tempfile
import time
from typing import Any

from common import ROOT, TARGET, running

# Its sandbox refuses to start as root.
CHROMIUM = (
    '[ "$(id -u)" = 0 ] && set -- --no-sandbox;'
    ' exec chromium "$@" --headless --disable-gpu --disable-background-networking'
    ' --user-data-dir="$0" --remote-debugging-pipe 3<&0 4>&1 < /dev/null > /dev/null 2>&1'
)
# Times each callback of the page's own.
STOPWATCH = """times = [];
{ const ask = requestAnimationFrame;
  requestAnimationFrame = (frame) => ask(() => { const start = performance.now(); frame(); times.push(performance.now() - start); }); }"""


def call(browser: "subprocess.Popen[bytes]", method: str, session: str | None = None, **parameters: Any) -> Any:
    assert browser.stdin and browser.stdout
    message = {"id": 1, "method": method, "params": parameters} | ({"sessionId": session} if session else {})
    browser.stdin.write(json.dumps(message).encode() + b"\0")
    browser.stdin.flush()
    output = browser.stdout
    while "id" not in (reply := json.loads(b"".join(iter(lambda: output.read(1) or b"\0", b"\0")))):
        pass
    return reply["result"]


def main() -> None:
    subprocess.run([ROOT / "packaging" / "build-web"], check=True)
    page = f"{(TARGET / 'dist' / 'blackmamba.html').resolve().as_uri()}?screensaver&snakes=12&seed=1"
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with (
        tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile,
        running(["sh", "-c", CHROMIUM, profile], **pipes) as browser,
    ):
        target = call(browser, "Target.createTarget", url="about:blank")["targetId"]
        tab = call(browser, "Target.attachToTarget", targetId=target, flatten=True)["sessionId"]
        call(browser, "Page.enable", tab)
        call(
            browser,
            "Emulation.setDeviceMetricsOverride",
            tab,
            width=1920,
            height=1080,
            deviceScaleFactor=1,
            mobile=False,
        )
        call(browser, "Page.addScriptToEvaluateOnNewDocument", tab, source=STOPWATCH)
        call(browser, "Page.navigate", tab, url=page)
        time.sleep(15)
        call(browser, "Runtime.evaluate", tab, expression="times = []")
        time.sleep(10)
        times = call(browser, "Runtime.evaluate", tab, expression="times", returnByValue=True)["result"]["value"]
    print(
        f"{statistics.mean(times):.2f} ms a frame (median {statistics.median(times):.2f}), {len(times) / 10:.0f} frames a second"
    )


if __name__ == "__main__":
    main()
