"""Times the playground, from a press of Run until a card can be clicked.

Run `nox -s playground` first. This needs Playwright, and Chromium on PATH or in $CHROMIUM.
"""

import functools
import http.server
import os
import shutil
import statistics
import threading
import time
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

MANUAL = Path(__file__).parents[1] / "docs" / "_build" / "html"
VISITS = 5


class QuietHandler(http.server.SimpleHTTPRequestHandler):
    def log_message(self, *_: object) -> None:
        pass


def seconds_until_playable(page: Page) -> float:
    began = time.perf_counter()
    page.click("#pg-run")
    page.frame_locator("#pg iframe").locator(".playable").first.wait_for(timeout=120_000)
    return time.perf_counter() - began


def main() -> None:
    handler = functools.partial(QuietHandler, directory=MANUAL)
    server = http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    times: dict[str, list[float]] = {"The first Run": [], "The second Run": []}
    with sync_playwright() as playwright:
        path = os.environ.get("CHROMIUM") or shutil.which("chromium")
        for _ in range(VISITS):
            with playwright.chromium.launch(executable_path=path) as browser:  # nothing is cached
                page = browser.new_page()
                page.goto(f"http://127.0.0.1:{server.server_port}/playground.html")
                for seconds in times.values():
                    seconds.append(seconds_until_playable(page))
    for name, seconds in times.items():
        spread = f"{min(seconds):.1f} to {max(seconds):.1f}"
        print(f"{name}: median {statistics.median(seconds):.1f} s ({spread})")


if __name__ == "__main__":
    main()
