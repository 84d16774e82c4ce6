"""Times edits in Chromium: from the press of the mouse until the score is there and the board is drawn."""

import statistics

from harness import Place, longmaze
from page_test import LARGE
from workbench import WorkbenchBase

# Reading a pixel makes the browser finish its drawing.
STOPWATCH = """
    window.times = [];
    let pressed = 0;
    addEventListener('pointerdown', (event) => (pressed = event.timeStamp), true);
    new MutationObserver(() => {
      const from = pressed;
      const scored = performance.now() - from;
      pressed = 0;
      if (from) requestAnimationFrame(() => {
        document.querySelector('#stage canvas').getContext('2d').getImageData(0, 0, 1, 1);
        times.push([scored, performance.now() - from]);
      });
    }).observe(document.getElementById('score'), { childList: true });
"""


class Benchmark(WorkbenchBase):
    def measure(self, name: str, cells: list[Place]) -> None:
        self.browser.execute_script(STOPWATCH)
        for done, cell in enumerate(cells):
            self.drag(cell)
            self.wait(lambda: self.browser.execute_script("return times.length") > done)
        for part, times in zip(("scored", "drawn"), zip(*self.browser.execute_script("return times"))):
            print(f"\n{name}, {part}: median {statistics.median(times):.1f} ms, at most {max(times):.1f} ms", end="")

    def test_the_exported_page(self) -> None:
        longmaze("export", "-", "--out", str(self.folder / "page.html"), text=LARGE)
        self.browser.get((self.folder / "page.html").as_uri())
        while self.view()[2] < 18:
            self.click("zoom-in")
        self.measure("100x100, zoomed to its numbers", [(45 + step % 10, 40 + step // 2) for step in range(40)])

    def test_the_workbench_during_a_search(self) -> None:
        self.open("gem-td")
        self.fill("time", "10m")
        self.click("search")
        self.wait(lambda: float(self.text("score")) > 400)
        self.click("clear")
        self.shows("detail", "0 of")
        self.measure("Gem TD during a search", [(10 + step % 8, 10 + step // 8) for step in range(40)])
