"""The delays that a person feels, measured in Chromium against `carte serve`."""

import re
import shutil
import statistics
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

TRIES = 15


@contextmanager
def previewed(root: Path, carte: str, path: str = "") -> Iterator[Page]:
    server = subprocess.Popen([carte, "serve", "--port", "0"], cwd=root, stdout=subprocess.PIPE, text=True)
    try:
        url = next(found[0] for line in server.stdout or [] if (found := re.search(r"http://\S+", line)))
        with sync_playwright() as playwright:
            browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
            page = browser.new_page(viewport={"width": 390, "height": 760}, has_touch=True)
            page.goto(url + path)
            yield page
    finally:
        server.terminate()
        server.wait()


def summary(milliseconds: list[float]) -> dict[str, int]:
    return {"medianMs": round(statistics.median(milliseconds)), "worstMs": round(max(milliseconds))}


def save_to_browser(root: Path, carte: str) -> dict[str, object]:
    """From writing a menu file until the browser has received the new home page, and until it has run its scripts."""
    menu = root / "content/menu/menu.json"
    original = menu.read_text()
    received, ready = [], []
    with previewed(root, carte) as page:
        for n in range(TRIES):
            page.wait_for_timeout(700)
            with page.expect_navigation():
                saved = time.time() * 1000
                menu.write_text(original.replace("Category 0", f"Edit {n}"))
            timing = page.evaluate(
                "({ origin: performance.timeOrigin, ...performance.getEntriesByType('navigation')[0].toJSON() })"
            )
            received.append(timing["origin"] + timing["responseEnd"] - saved)
            ready.append(timing["origin"] + timing["domContentLoadedEventEnd"] - saved)
    return {"received": summary(received), "ready": summary(ready)}


def tap_to_paint(root: Path, carte: str) -> dict[str, object]:
    """From a tap to the next paint, by the Event Timing API, with the CPU slowed fourfold."""
    taps: dict[str, list[float]] = {"openSheet": [], "choose": [], "add": []}
    with previewed(root, carte) as page:
        page.evaluate("""() => {
            window.delays = [];
            new PerformanceObserver((list) => delays.push(...list.getEntries().map(({ duration }) => duration)))
                .observe({ type: "event", durationThreshold: 16 });
        }""")
        page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": 4})

        def tap(name: str, selector: str) -> None:
            page.locator(selector).evaluate(
                "element => element.scrollIntoView({ block: 'center', behavior: 'instant' })"
            )
            page.wait_for_timeout(700)
            page.evaluate("delays.length = 0")
            box = page.locator(selector).bounding_box() or {}
            page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
            page.wait_for_timeout(700)
            taps[name].append(page.evaluate("Math.max(16, ...delays)"))

        for n in range(0, 300, 40):
            tap("openSheet", f'[data-card="i{n}"] [data-add]')
            for group in range(2):
                tap("choose", f"[data-group]:nth-child({group + 1}) [data-choice]:first-child")
            tap("add", '[data-sheet] [type="submit"]')
        if page.inner_text(".cart-bar [data-cart-count]") != str(len(taps["add"])):
            raise SystemExit("the taps did not fill the cart")
    return {name: summary(delays) for name, delays in taps.items()}
