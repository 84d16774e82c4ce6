"""What the tests of the workbench do on its page."""

import json
from pathlib import Path
from typing import Any

from harness import BrowserTest, longmaze, shown
from selenium.webdriver import Keys
from selenium.webdriver.support.select import Select

FIELD = "S.......\n........\n...#....\n........\n.......G\n"


class WorkbenchBase(BrowserTest):
    def setUp(self) -> None:
        super().setUp()
        self.write("field.txt", FIELD)

    def write(self, name: str, text: str) -> None:
        (self.folder / name).write_text(text)

    def open(self, *words: str) -> None:
        self.serve(*words)
        self.load()

    def load(self) -> None:
        self.browser.get(self.url)
        self.wait(lambda: self.text("score"))

    def drop(self, text: str) -> None:
        self.browser.execute_script("""
            const dataTransfer = new DataTransfer();
            dataTransfer.items.add(new File([arguments[0]], 'dropped'));
            document.body.dispatchEvent(Object.assign(new Event('drop', { bubbles: true }), { dataTransfer }));
            """, text)

    def runs(self) -> list[Path]:
        return sorted((self.folder / "runs").glob("workbench-*.json"))

    def search(self, start: str, time: str = "0.3s") -> None:
        """Searches, and waits until the result is on the board."""
        before = len(self.runs())
        self.choose("from", start)
        self.fill("time", time)
        self.click("search")
        self.wait(lambda: len(self.runs()) > before)
        self.shows("progress", "Not running")
        self.shows("progress", max(self.runs(), key=lambda run: run.stat().st_mtime).name)
        self.wait(lambda: self.text("best") == self.text("score"))

    def fill(self, name: str, text: str, end: str = Keys.TAB) -> None:
        self.find(name).send_keys(Keys.CONTROL, "a")
        self.find(name).send_keys(text, end)

    def choose(self, name: str, value: str) -> None:
        self.browser.execute_script("arguments[0].scrollIntoView({block: 'nearest'})", self.find(name))
        choices = Select(self.find(name))
        choices.select_by_index([option.get_property("value") for option in choices.options].index(value))

    def scores(self, score: float) -> None:
        self.wait(lambda: self.text("score") == shown(score))

    def saved(self) -> Any:
        """The work's file, once it holds what the page shows."""
        self.shows("saved", "Saved in")
        path = self.folder / self.text("saved").removeprefix("Saved in ")
        self.wait(lambda: shown(longmaze("score", str(path))["score"]) == self.text("score"))
        return json.loads(path.read_text())

    def ends(self) -> None:
        self.wait(lambda: self.find("job").is_displayed() and self.find("search").is_enabled())
