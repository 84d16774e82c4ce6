"""Plays the exported page in Chromium, and holds its scores against those of `longmaze score`."""

import json
import os
import random
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

from selenium import webdriver
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.common.by import By

BOX = "S......\n.......\n..#....\n.......\n"
ROUTE = "S..#...\n._...1.\n..W....\n2.....G\n"


def start_chromium():
    options = webdriver.ChromeOptions()
    options.binary_location = shutil.which("chromium") or shutil.which("google-chrome") or ""
    for flag in ("headless", "disable-gpu", "disable-quic", "no-first-run", "disable-background-networking",
                 "disable-component-update", "disable-sync", "disable-dev-shm-usage", "window-size=1000,900"):
        options.add_argument("--" + flag)
    if os.geteuid() == 0:
        options.add_argument("--no-sandbox")
    options.set_capability("goog:loggingPrefs", {"browser": "SEVERE"})
    return webdriver.Chrome(service=Service(shutil.which("chromedriver") or "chromedriver"), options=options)


def longmaze(*words, text):
    done = subprocess.run([os.environ["LONGMAZE"], *words, "--json"], input=text, text=True,
                          capture_output=True)
    assert done.returncode in (0, 1), done.stderr
    return json.loads(done.stdout)


class PageTest(unittest.TestCase):
    browser: webdriver.Chrome

    @classmethod
    def setUpClass(cls):
        cls.browser = start_chromium()
        cls.addClassCleanup(cls.browser.quit)

    def tearDown(self):
        self.assertEqual(self.browser.get_log("browser"), [])

    def open(self, maze, *rules, title="Test"):
        self.rules = rules
        folder = self.enterContext(tempfile.TemporaryDirectory())
        page = Path(folder, "page.html")
        longmaze("export", "-", "--out", str(page), "--title", title, *rules, text=maze)
        self.browser.get(page.as_uri())

    def find(self, name):
        return self.browser.find_element(By.ID, name)

    def layout(self):
        return self.find("text").get_property("value")

    def points(self, cells):
        """The middle of each (row, column) in the window."""
        box = self.browser.execute_script("return arguments[0].getBoundingClientRect()", self.find("board"))
        side = box["height"] / self.layout().count("\n")
        return [{"x": box["x"] + (column + 0.5) * side, "y": box["y"] + (row + 0.5) * side}
                for row, column in cells]

    def drag(self, *cells):
        """Presses the mouse on the first cell and lets go on the last. One cell is a click."""
        points = self.points(cells)
        events = [("mousePressed", points[0]), *(("mouseMoved", point) for point in points[1:]),
                  ("mouseReleased", points[-1])]
        for kind, point in events:
            self.browser.execute_cdp_cmd("Input.dispatchMouseEvent",
                                         {"type": kind, "button": "left", "clickCount": 1, **point})

    def touch(self, *cells):
        first, *rest = self.points(cells)
        events = [("touchStart", [first]), *(("touchMove", [point]) for point in rest), ("touchEnd", [])]
        for kind, points in events:
            self.browser.execute_cdp_cmd("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    def expect_true_score(self):
        score = longmaze("score", "-", *self.rules, text=self.layout())["score"]
        self.assertEqual(self.find("score").text, "none" if score is None else str(score), self.layout())

    def expect(self, *rows):
        self.assertEqual(self.layout().split(), list(rows))
        self.expect_true_score()

    def test_a_click_places_a_wall_and_another_removes_one(self):
        self.open(BOX)
        self.drag((0, 1))
        self.drag((2, 2))
        self.expect("S#.....", ".......", ".......", ".......")

    def test_a_drag_is_one_step_of_the_history(self):
        self.open(BOX)
        self.drag((1, 0), (1, 5))
        self.expect("S......", "######.", "..#....", ".......")
        self.assertEqual(self.find("score").text, "16")
        self.find("undo").click()
        self.expect(*BOX.split())
        self.find("redo").click()
        self.assertEqual(self.find("score").text, "16")

    def test_the_start_can_be_dragged_but_not_onto_a_wall(self):
        self.open(BOX)
        self.drag((0, 0), (2, 0), (2, 2))
        self.expect(".......", ".......", ".S#....", ".......")

    def test_touch_draws_walls_and_moves_the_start(self):
        self.open(BOX)
        self.touch((0, 4), (2, 4))
        self.touch((0, 0), (3, 0))
        self.expect("....#..", "....#..", "..#.#..", "S......")

    def test_the_keyboard_does_it_all(self):
        self.open(BOX)
        keys = (Keys.TAB, Keys.RIGHT, Keys.SPACE, Keys.DOWN, Keys.DOWN, "s", Keys.DOWN, Keys.ENTER, "z")
        ActionChains(self.browser).send_keys(*keys).perform()
        self.expect(".#.....", ".......", ".S#....", ".......")

    def test_fixed_cells_and_the_budget_stop_a_drag(self):
        self.open(ROUTE, "--walls", "4")
        self.drag((1, 0), (1, 6))
        self.expect("S..#...", "W_WW.1.", "..W....", "2.....G")
        self.assertIn("No walls are left", self.find("message").text)

    def test_a_blocked_route_has_no_score(self):
        self.open(ROUTE)
        self.drag((1, 0), (0, 1))
        self.expect_true_score()
        self.assertIn("waypoint 1 is blocked", self.find("detail").text)

    def test_random_maps_score_as_the_program_does_under_every_rule(self):
        chance = random.Random(4)
        for rules in ((), ("--moves", "8"), ("--moves", "8", "--no-corner-cutting")):
            for marks in ("S", "SSG", "SS1122GG", "S1112GG"):
                cells = [*marks, *chance.choices(".#W_", (16, 1, 3, 1), k=63 - len(marks))]
                chance.shuffle(cells)
                self.open("".join("".join(cells[at:at + 9]) + "\n" for at in range(0, 63, 9)), *rules)
                self.expect_true_score()
                self.drag(*((chance.randrange(7), chance.randrange(9)) for _ in range(2)))
                self.expect_true_score()

    def test_the_layout_is_copied_as_text(self):
        self.open(BOX)
        self.find("copy").click()
        self.browser.execute_script("document.body.prepend(document.createElement('textarea'))")
        target = self.browser.find_element(By.TAG_NAME, "textarea")
        target.send_keys(Keys.CONTROL, "v")
        self.assertEqual(target.get_property("value"), BOX)

    def test_a_title_stays_text(self):
        title = "</title></script><img src=x> & {{body}}"
        self.open(BOX, title=title)
        self.assertEqual(self.browser.find_element(By.TAG_NAME, "h1").text, title)
        self.assertEqual(self.browser.find_elements(By.TAG_NAME, "img"), [])

    def test_a_pathery_map_is_shown_with_its_solution(self):
        self.open("5.3.2.Tiny...:,s1.3,f1.", "--solution", ".0,1.1,1.:")
        self.assertEqual(self.find("score").text, "Score 8")
        self.assertEqual(self.find("solution").text, ".0,1.1,1.:")
        self.assertTrue(self.browser.find_element(By.TAG_NAME, "svg").is_displayed())


if __name__ == "__main__":
    unittest.main()
