"""Works in the workbench as a person would, and holds what it shows against the commands."""

import json
import shlex
from typing import Any

from harness import BrowserTest, longmaze, shown
from selenium.webdriver import Keys
from selenium.webdriver.common.by import By
from selenium.webdriver.support.select import Select

FIELD = "S.......\n........\n...#....\n........\n.......G\n"


class WorkbenchBase(BrowserTest):
    def open(self, *words: str) -> None:
        (self.folder / "field.txt").write_text(FIELD)
        self.serve(*words)
        self.browser.get(self.url)
        self.wait(lambda: self.text("score"))

    def button(self, group: str, name: str) -> None:
        path = f"//*[@id='{group}']/button[normalize-space()='{name}']"
        self.wait(lambda: self.browser.find_elements(By.XPATH, path))
        self.browser.find_element(By.XPATH, path).click()

    def fill(self, name: str, text: str, end: str = Keys.TAB) -> None:
        self.find(name).send_keys(Keys.CONTROL, "a", Keys.NULL, text, end)

    def choose(self, name: str, value: str) -> None:
        self.browser.execute_script("arguments[0].scrollIntoView({block: 'nearest'})", self.find(name))
        choices = Select(self.find(name))
        choices.select_by_index([option.get_property("value") for option in choices.options].index(value))

    def shows(self, name: str, text: str) -> None:
        self.wait(lambda: text in self.text(name))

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


class EditingTest(WorkbenchBase):
    def test_each_edit_is_scored_and_survives_a_reload_and_a_restart(self) -> None:
        self.open("field.txt")
        self.drag((0, 1), (3, 1))
        self.drag((4, 5), (1, 5))
        self.scores(19)
        self.assertEqual(self.saved()["grid"], ["SW......", ".W...W..", ".W.#.W..", ".W...W..", ".....W.G"])
        self.click("undo")
        self.scores(11)
        self.click("redo")
        self.scores(19)
        self.saved()
        self.browser.refresh()
        self.scores(19)
        self.server.terminate()
        self.server.wait()
        self.open("field.txt")
        self.scores(19)
        self.assertEqual((self.folder / "field.txt").read_text(), FIELD)

    def test_edits_outlast_a_server_that_has_gone(self) -> None:
        self.open("field.txt")
        self.server.terminate()
        self.server.wait()
        self.drag((0, 1), (3, 1))
        self.shows("failure", "does not answer")
        self.serve("field.txt", port=self.port)
        self.browser.refresh()
        self.shows("detail", "4 walls")
        self.assertEqual(self.saved()["grid"][3], ".W......")

    def test_terrain_is_painted_through_states_that_make_no_problem(self) -> None:
        self.open("--size", "6x3")
        self.button("tools", "Waypoint")
        self.drag((2, 0))
        self.shows("failure", "needs both a start")
        self.browser.refresh()
        self.shows("failure", "needs both a start")
        for tool, cell in (("Start", (0, 0)), ("Goal", (0, 5)), ("Rock", (1, 0)), ("No build", (1, 2)),
                           ("Costly", (0, 1)), ("Gun", (2, 2))):
            self.button("tools", tool)
            self.drag(cell)
        self.shows("key", "gun")
        problem = self.saved()["problem"]
        self.assertEqual(problem["terrain"], ["S~...G", "#._...", "1....."])
        self.assertEqual((problem["cost"], problem["fire"]), (["~=2"], ["2,2,3"]))
        self.shows("legs", "waypoint 1 to goal")
        self.button("tools", "No build")
        self.drag((0, 1))
        self.wait(lambda: "cost" not in self.saved()["problem"])

    def test_rules_are_set_in_the_form_and_a_bad_value_is_named(self) -> None:
        self.open("field.txt")
        self.click("rules-panel")
        self.choose("rule-moves", "8")
        self.scores(7)
        self.fill("rule-diagonal-cost", "-1")
        self.shows("failure", "--diagonal-cost")
        self.fill("rule-diagonal-cost", "sqrt2")
        self.scores(8.66)
        self.fill("rule-tower", "2x2")
        self.fill("rule-walls", "1")
        self.shows("rule-words", "--walls 1 --tower 2x2")
        self.drag((0, 2))
        self.drag((0, 5))
        self.shows("message", "No towers are left")
        self.assertEqual(self.saved()["towers"], [[[0, 2], [0, 3], [1, 2], [1, 3]]])
        self.click("rule-keep")
        self.shows("detail", "0 of 1 tower")
        self.click("rule-keep")
        self.shows("detail", "1 of 1 tower")

    def test_it_opens_games_boxes_codes_and_files_and_a_bad_one_loses_nothing(self) -> None:
        self.open()
        self.click("open")
        self.button("games", "two-lanes")
        self.shows("detail", "lanes")
        self.click("open")
        self.fill("size", "9x4", Keys.ENTER)
        self.scores(11)
        self.click("open")
        self.fill("pasted", "5.3.2.<img src=x>...:,s1.3,f1.")
        self.click("open-pasted")
        self.shows("problem", "<img src=x>")
        self.assertEqual(self.browser.find_elements(By.TAG_NAME, "img"), [])
        self.drag((0, 1))
        self.scores(6)
        self.drop('{"grid": 5')
        self.wait(lambda: self.text("message"))
        self.scores(6)
        self.drop(FIELD)
        self.scores(11)
        self.click("undo")
        self.scores(6)

    def drop(self, text: str) -> None:
        self.browser.execute_script("""
            const dataTransfer = new DataTransfer();
            dataTransfer.items.add(new File([arguments[0]], 'dropped'));
            document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));""", text)

    def test_the_keyboard_builds_and_paints(self) -> None:
        self.open("field.txt")
        self.tab_to("board")
        self.press(Keys.RIGHT, Keys.SPACE, Keys.RIGHT, "2", Keys.ENTER)
        self.shows("place", "Row 0, column 2: rock")
        self.assertEqual(self.saved()["grid"][0], "SW#.....")

    def test_a_phone_fits_the_page_and_its_dialogs(self) -> None:
        self.use_phone()
        self.open("field.txt")
        self.touch((0, 1))
        self.touch((1, 0))
        self.shows("failure", "row 0, column 0")
        self.assertTrue(self.is_in_sight("failure") and self.is_in_sight("walk"))
        self.click("export")
        self.assertTrue(self.is_in_sight("download"))
        self.expect_no_sideways_scroll()

    def test_a_walker_runs_the_route_to_its_end(self) -> None:
        self.open("field.txt")
        self.browser.execute_script("""
            const walk = document.getElementById('walk');
            window.states = [];
            new MutationObserver(() => states.push(walk.ariaPressed)).observe(walk, { attributes: true });""")
        self.click("walk")
        self.wait(lambda: self.browser.execute_script("return states") == ["true", "false"])


class SearchingTest(WorkbenchBase):
    def test_a_search_is_watched_stopped_and_continued_also_after_a_restart(self) -> None:
        self.open("gem-td")
        first = float(self.text("score"))
        self.fill("time", "10m")
        self.click("search")
        self.wait(lambda: float(self.text("score")) > first)
        self.assertIn("V", self.find("curve-line").get_attribute("d"))
        self.click("stop")
        self.ends()
        best = self.saved()["score"]
        self.assertEqual(self.text("best"), self.text("score"))
        self.server.terminate()
        self.server.wait()
        self.open("gem-td")
        self.wait(self.find("continue").is_enabled)
        self.fill("time", "0.3s")
        (run,) = (self.folder / "runs").glob("workbench-*.json")
        evaluations = json.loads(run.read_text())["evaluations"]
        self.click("continue")
        self.wait(lambda: json.loads(run.read_text())["evaluations"] > evaluations)
        self.assertGreaterEqual(json.loads(run.read_text())["score"], best)

    def test_edits_go_on_while_a_search_runs(self) -> None:
        self.open("gem-td")
        self.fill("time", "10m")
        self.click("search")
        self.wait(lambda: not self.text("detail").startswith("0 of"))
        self.click("clear")
        self.drag((10, 10))
        self.wait(lambda: self.text("detail").startswith("1 of"))
        self.assertTrue(self.find("stop").is_enabled())
        self.click("watch")
        self.wait(lambda: not self.text("detail").startswith("1 of"))

    def test_a_search_keeps_what_was_built_and_the_command_names_the_rules(self) -> None:
        self.open("field.txt", "--walls", "5")
        self.drag((0, 6), (1, 6))
        self.shows("detail", "2 of 5")
        self.saved()
        self.choose("from", "keep")
        self.fill("time", "0.3s")
        self.click("export")
        self.wait(lambda: self.value("search-command"))
        self.assertIn("--walls 3 --keep", self.value("search-command"))
        found = longmaze(*shlex.split(self.value("search-command"))[1:], folder=self.folder)
        self.assertEqual([row[6] for row in found["grid"][:2]], ["W", "W"])
        self.press(Keys.ESCAPE)
        self.click("search")
        self.shows("key", "kept")
        self.ends()
        self.assertEqual([row[6] for row in self.saved()["problem"]["terrain"][:2]], ["W", "W"])

    def test_a_proof_ends_at_the_optimum(self) -> None:
        self.open("--size", "5x5")
        self.fill("time", "10m")
        self.click("prove")
        self.shows("bound", "proven")
        self.scores(16)

    def test_a_proof_of_a_budget_is_stopped_and_continued(self) -> None:
        self.open("--size", "24x24", "--start", "0,0", "--goal", "23,23", "--walls", "60")
        self.fill("time", "10m")
        self.click("prove")
        self.shows("bound", "at most")
        for _ in range(2):
            self.click("stop")
            self.shows("progress", "not done")
            self.ends()
            self.assertEqual(shown(self.saved()["score"]), self.text("best"))
            self.click("continue")
            self.wait(self.find("stop").is_enabled)

    def test_it_follows_a_run_that_another_process_writes(self) -> None:
        self.open()
        search = self.start("search", "gem-td", "--time", "10m", "--threads", "1", "--out", "long.json",
                            "--checkpoint-every", "0.2s")
        self.wait((self.folder / "long.json").exists)
        self.click("open")
        self.button("files", "long.json")
        self.shows("progress", "long.json")
        seen = self.text("progress")
        self.wait(lambda: self.text("progress") != seen)
        self.click("continue")
        self.shows("message", "in use")
        self.assertIsNone(search.poll())
        self.open("long.json")
        self.shows("progress", "long.json")
        search.terminate()
        self.scores(json.loads(search.communicate()[0])["score"])


class StudyingTest(WorkbenchBase):
    def setUp(self) -> None:
        super().setUp()
        (self.folder / "maze.txt").write_text("SW....\n.W.W..\n...W.G\n")
        self.open("maze.txt")

    def test_values_are_those_of_the_command(self) -> None:
        self.click("values")
        self.tab_to("board")
        self.press(Keys.RIGHT)
        values = longmaze("score", "maze.txt", "--values", folder=self.folder)["values"]
        self.shows("place", f"a flip is worth {values[0][1]}")

    def test_the_build_order_is_stepped_through(self) -> None:
        rounds = longmaze("order", "maze.txt", "--per-round", "1", folder=self.folder)["rounds"]
        self.click("order")
        self.fill("per-round", "1")
        self.shows("round-name", "Round 4 of 4")
        for number in (3, 2, 1):
            self.find("round").send_keys(Keys.LEFT)
            self.shows("detail", f"{number} wall")
            self.scores(rounds[number - 1]["score"])
        self.click("order")
        self.shows("detail", "4 walls")

    def test_every_download_is_what_its_command_writes(self) -> None:
        downloads = self.folder / "downloads"
        self.browser.execute_cdp_cmd("Browser.setDownloadBehavior",
                                     {"behavior": "allow", "downloadPath": str(downloads)})
        self.click("export")
        for option in Select(self.find("format")).options:
            ending = option.text
            self.choose("format", ending)
            self.wait(lambda: ending in self.value("export-command"))
            self.click("download")
            self.saved()
            for name in longmaze(*shlex.split(self.value("export-command"))[1:], folder=self.folder)["files"]:
                written = (self.folder / name).read_bytes()
                length = 8 if ending == ".pdf" else None  # a PDF holds the time of its making
                self.wait(lambda: (downloads / name).exists() and
                          (downloads / name).read_bytes()[:length] == written[:length])

    def test_a_copy_is_saved_but_replaces_nothing(self) -> None:
        self.click("export")
        self.fill("copy-name", "field.txt", Keys.ENTER)
        self.shows("export-error", "exists already")
        self.fill("copy-name", "mine.json", Keys.ENTER)
        self.shows("message", "mine.json")
        self.assertEqual(longmaze("score", "mine.json", folder=self.folder)["score"], 11)
