"""Runs the built program, and drives its pages in one shared Chromium."""

import atexit
import functools
import json
import os
import shutil
import subprocess
import tempfile
import time
import unittest
from pathlib import Path
from typing import Any, Callable

from selenium import webdriver
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.common.by import By

Place = tuple[int, int]  # row and column
PATIENCE = 60  # seconds, for a slow and busy machine


@functools.cache
def chromium() -> Any:
    options = webdriver.ChromeOptions()
    options.binary_location = shutil.which("chromium") or shutil.which("google-chrome") or ""
    for flag in ("headless", "disable-gpu", "disable-quic", "no-first-run", "disable-background-networking",
                 "disable-component-update", "disable-sync", "disable-dev-shm-usage"):
        options.add_argument("--" + flag)
    if os.geteuid() == 0:
        options.add_argument("--no-sandbox")
    options.set_capability("goog:loggingPrefs", {"browser": "SEVERE"})
    driver = Service(shutil.which("chromedriver") or "chromedriver")
    browser = webdriver.Chrome(service=driver, options=options)
    atexit.register(browser.quit)
    return browser


def longmaze(*words: str, text: str = "", folder: Path | None = None) -> Any:
    done = subprocess.run([os.environ["LONGMAZE"], *words, "--json"], input=text, text=True,
                          capture_output=True, cwd=folder)
    assert done.returncode in (0, 1), done.stderr
    return json.loads(done.stdout)


def shown(score: float | None) -> str:
    """A score as the pages write it."""
    return "none" if score is None else f"{score:.{0 if score == int(score) else 2}f}"


class ProgramTest(unittest.TestCase):
    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def start(self, *words: str) -> subprocess.Popen[str]:
        """Starts the program in the test's folder. It is stopped when the test ends."""
        process = self.enterContext(subprocess.Popen([os.environ["LONGMAZE"], *words, "--json"], text=True,
                                                     cwd=self.folder, stdout=subprocess.PIPE,
                                                     stderr=subprocess.DEVNULL))
        self.addCleanup(process.terminate)
        return process

    def serve(self, *words: str, port: int = 0) -> None:
        self.server = self.start("serve", *words, "--port", str(port), "--threads", "1")
        assert self.server.stdout
        self.url = json.loads(self.server.stdout.readline())["url"]
        self.port = int(self.url.rstrip("/").rsplit(":", 1)[1])

    def wait(self, condition: Callable[[], object]) -> None:
        deadline = time.monotonic() + PATIENCE
        while not condition():
            self.assertLess(time.monotonic(), deadline, "the condition never came true")
            time.sleep(0.03)


class BrowserTest(ProgramTest):
    def setUp(self) -> None:
        super().setUp()
        self.browser = chromium()
        self.use_screen(1366, 657)

    def tearDown(self) -> None:
        self.browser.get("about:blank")
        # A refused request is logged too, but only a script's error is a fault.
        self.assertEqual([line for line in self.browser.get_log("browser") if line["source"] != "network"], [])

    def use_screen(self, width: int, height: int, phone: bool = False) -> None:
        self.browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride",
                                     {"width": width, "height": height, "deviceScaleFactor": 1, "mobile": phone})
        self.browser.execute_cdp_cmd("Emulation.setTouchEmulationEnabled", {"enabled": phone})

    def use_phone(self) -> None:
        self.use_screen(390, 700, phone=True)

    def find(self, name: str) -> Any:
        return self.browser.find_element(By.ID, name)

    def text(self, name: str) -> str:
        return self.find(name).text

    def value(self, name: str) -> str:
        return self.find(name).get_property("value")

    def click(self, name: str) -> None:
        self.find(name).click()

    def press(self, *keys: str) -> None:
        ActionChains(self.browser).send_keys(*keys).perform()

    def tab_to(self, name: str) -> None:
        for _ in range(80):
            self.press(Keys.TAB)
            if self.browser.switch_to.active_element == self.find(name):
                return
        self.fail(f"Tab never reaches {name}")

    def view(self) -> list[float]:
        """The board's corner in the window and a cell's size, once all is drawn."""
        return self.browser.execute_async_script("""
            requestAnimationFrame(() => requestAnimationFrame(() => {
              const board = document.getElementById('board');
              const [left, top, side] = board.dataset.view.split(' ').map(Number);
              const { x, y } = board.getBoundingClientRect();
              arguments[0]([x + left, y + top, side]);
            }))""")

    def points(self, *cells: Place) -> list[dict[str, float]]:
        left, top, side = self.view()
        return [{"x": left + (column + 0.5) * side, "y": top + (row + 0.5) * side} for row, column in cells]

    def colour_near(self, cell: Place, right: float) -> list[int]:
        """What the board shows so many pixels to the right of a cell's middle."""
        return self.browser.execute_script("""
            const [{ x, y }, right] = arguments;
            const canvas = document.querySelector('#stage canvas');
            const box = canvas.getBoundingClientRect();
            return [...canvas.getContext('2d').getImageData(x - box.x + right, y - box.y, 1, 1).data].slice(0, 3);
            """, self.points(cell)[0], right)

    def drag(self, *cells: Place) -> None:
        """Presses the mouse on the first cell and lets go on the last. One cell is a click."""
        points = self.points(*cells)
        events = [("mousePressed", points[0]), *(("mouseMoved", point) for point in points[1:]),
                  ("mouseReleased", points[-1])]
        for kind, point in events:
            self.browser.execute_cdp_cmd("Input.dispatchMouseEvent",
                                         {"type": kind, "button": "left", "clickCount": 1, **point})

    def touch(self, *cells: Place) -> None:
        first, *rest = self.points(*cells)
        events = [("touchStart", [first]), *(("touchMove", [point]) for point in rest), ("touchEnd", [])]
        for kind, points in events:
            self.browser.execute_cdp_cmd("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    def is_in_sight(self, name: str) -> bool:
        return self.browser.execute_script("""
            const { left, top, right, bottom, width } = arguments[0].getBoundingClientRect();
            return width > 0 && left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
            """, self.find(name))

    def expect_no_sideways_scroll(self) -> None:
        self.assertEqual(self.browser.execute_script("return document.documentElement.scrollWidth"), 390)
