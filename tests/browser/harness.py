"""Runs the built program, and drives its pages in one shared browser: Chromium or Firefox."""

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
from urllib.parse import urlsplit

from selenium import webdriver
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.common.by import By
from selenium.webdriver.firefox.service import Service as GeckoService

Place = tuple[int, int]  # row and column
PATIENCE = float(os.environ.get("PATIENCE", 60))  # seconds, for a slow and busy machine
IS_FIREFOX = os.environ.get("LONGMAZE_BROWSER") == "firefox"
chromium_only = unittest.skipIf(IS_FIREFOX, "only Chromium can play a phone, or be told where to download")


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


@functools.cache
def firefox() -> Any:
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr") or shutil.which("firefox") or ""
    options.add_argument("--headless")
    driver = GeckoService(shutil.which("geckodriver") or "geckodriver", log_path=os.devnull)
    browser = webdriver.Firefox(service=driver, options=options)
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
        self.state = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def start(self, *words: str) -> subprocess.Popen[str]:
        """Starts the program in the test's folder. It is stopped when the test ends."""
        process = self.enterContext(subprocess.Popen([os.environ["LONGMAZE"], *words, "--json"], text=True,
                                                     cwd=self.folder, stdout=subprocess.PIPE,
                                                     stderr=subprocess.DEVNULL,
                                                     env={**os.environ, "XDG_STATE_HOME": str(self.state)}))
        self.addCleanup(process.terminate)
        return process

    def serve(self, *words: str, port: int = 0) -> None:
        self.server = self.start("serve", *words, "--port", str(port), "--threads", "1")
        assert self.server.stdout
        self.url = json.loads(self.server.stdout.readline())["url"]
        self.port = urlsplit(self.url).port or 0

    def stop_server(self) -> None:
        self.server.terminate()
        self.server.wait(PATIENCE)

    def wait(self, condition: Callable[[], object]) -> None:
        deadline = time.monotonic() + PATIENCE
        while not condition():
            self.assertLess(time.monotonic(), deadline, "the condition never came true")
            time.sleep(0.03)


class BrowserTest(ProgramTest):
    grid = "square"  # on thin walls, cells are those of the doubled grid

    def setUp(self) -> None:
        super().setUp()
        self.browser = firefox() if IS_FIREFOX else chromium()
        self.use_screen(1366, 657)

    def tearDown(self) -> None:
        for tab in self.browser.window_handles[1:]:
            self.browser.switch_to.window(tab)
            self.browser.close()
        self.browser.switch_to.window(self.browser.window_handles[0])
        self.browser.get("about:blank")
        if IS_FIREFOX:
            return
        # A refused request is logged too, but only a script's error is a fault.
        self.assertEqual([line for line in self.browser.get_log("browser") if line["source"] != "network"], [])

    def use_screen(self, width: int, height: int, phone: bool = False) -> None:
        if IS_FIREFOX:
            self.browser.set_window_size(width, height + 90)
            return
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
        middles = {"square": lambda row, column: (column + 0.5, row + 0.5),
                   "hex": lambda row, column: (column + 0.5 + row % 2 / 2, (1 + 1.5 * row) / 3 ** 0.5),
                   "thin": lambda row, column: (0.1 + column / 2, 0.1 + row / 2)}
        return [{"x": left + x * side, "y": top + y * side} for x, y in (middles[self.grid](*cell) for cell in cells)]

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
        self.browser.execute_script("document.getElementById('board').scrollIntoView({block: 'nearest'})")
        first, *rest = [{"type": "pointerMove", "duration": 0, "x": round(point["x"]), "y": round(point["y"])}
                        for point in self.points(*cells)]
        steps = [first, {"type": "pointerDown", "button": 0}, *rest, {"type": "pointerUp", "button": 0}]
        self.browser.execute("actions", {"actions": [{"type": "pointer", "id": "mouse", "actions": steps}]})

    def fingers(self, kind: str, *points: dict[str, float]) -> None:
        touches = [{"x": point["x"], "y": point["y"], "id": index} for index, point in enumerate(points)]
        self.browser.execute_cdp_cmd("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})

    def touch(self, *cells: Place) -> None:
        first, *rest = self.points(*cells)
        self.fingers("touchStart", first)
        for point in rest:
            self.fingers("touchMove", point)
        self.fingers("touchEnd")

    def pinch(self, one: Place, other: Place) -> None:
        """As fingers do, the first lands and slips a little before the second."""
        first, second = self.points(one, other)
        self.fingers("touchStart", first)
        self.fingers("touchMove", {**first, "x": first["x"] - 20})
        for spread in range(20, 80, 20):
            self.fingers("touchStart" if spread == 20 else "touchMove", {**first, "x": first["x"] - spread},
                         {**second, "x": second["x"] + spread})
        self.fingers("touchEnd")

    def button(self, group: str, name: str) -> None:
        path = f"//*[@id='{group}']/button[contains(normalize-space(), '{name}')]"
        self.wait(lambda: self.browser.find_elements(By.XPATH, path))
        self.browser.find_element(By.XPATH, path).click()

    def shows(self, name: str, text: str) -> None:
        self.wait(lambda: text in self.text(name))

    def is_in_sight(self, name: str) -> bool:
        return self.browser.execute_script("""
            const { left, top, right, bottom, width } = arguments[0].getBoundingClientRect();
            return width > 0 && left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
            """, self.find(name))

    def expect_no_sideways_scroll(self) -> None:
        self.assertEqual(self.browser.execute_script("return document.documentElement.scrollWidth"), 390)
