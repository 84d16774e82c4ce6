"""Searches and proves in the workbench, and follows runs."""

import json
import shlex
import time

from harness import PATIENCE, longmaze, shown
from selenium.webdriver import ActionChains, Keys
from workbench import WorkbenchBase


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
        self.stop_server()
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
        self.shows("key", "yours")
        self.ends()
        self.assertEqual([row[6] for row in self.saved()["grid"][:2]], ["W", "W"])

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
        self.shows("progress", "Live in another process")
        self.assertFalse(self.find("continue").is_enabled())
        self.assertIsNone(search.poll())
        self.open("long.json")
        self.shows("progress", "long.json")
        search.terminate()
        score = json.loads(search.communicate()[0])["score"]
        self.scores(score)
        self.shows("progress", "Not running")
        self.assertEqual(self.saved()["score"], score)

    def test_keeping_my_towers_adds_as_many_more_again_and_again(self) -> None:
        self.open("--size", "16x12", "--start", "0,0", "--goal", "11,15")
        self.drag((0, 3), (9, 3))
        self.drag((2, 7), (11, 7))
        self.shows("detail", "20 walls")
        mine = self.saved()["grid"]
        self.choose("from", "keep")
        self.fill("more", "10")
        for _ in range(3):
            self.search("keep")
            run = json.loads(max(self.runs(), key=lambda run: run.stat().st_mtime).read_text())
            self.assertEqual((run["problem"]["terrain"], run["problem"]["wall_budget"]), (mine, 10))
            self.shows("detail", "of 30 walls")
            self.assertGreater("".join(self.saved()["grid"]).count("W"), 20)
            self.load()
        self.drag((0, 3))
        self.wait(lambda: self.saved()["grid"][0][3] == ".")
        self.assertNotIn("keep", self.saved()["problem"])

    def test_keeping_towers_that_use_up_the_budget_proves_nothing(self) -> None:
        self.open("field.txt", "--walls", "1")
        self.drag((0, 1))
        self.choose("from", "keep")
        self.click("search")
        self.shows("job-error", "nothing to build")
        self.assertTrue(self.is_in_sight("job-error"))
        self.assertEqual(self.runs(), [])

    def test_a_proof_holds_only_for_its_own_problem(self) -> None:
        self.open("field.txt", "--walls", "2")
        self.click("prove")
        self.shows("bound", "proven")
        self.click("rules-panel")
        self.fill("rule-walls", "3")
        self.wait(lambda: not self.text("bound"))
        self.click("undo")
        self.shows("bound", "proven")
        self.drop("S..\n..G\n")
        self.wait(lambda: not self.text("bound"))

    def test_continue_does_not_bring_another_game_back(self) -> None:
        self.open("gem-td")
        self.search("scratch")
        self.assertTrue(self.find("continue").is_enabled())
        self.click("open")
        self.button("games", "two-lanes")
        self.wait(lambda: not self.find("continue").is_enabled())

    def test_the_board_follows_a_search_through_export_and_a_reload(self) -> None:
        self.open("--size", "60x60", "--start", "0,0", "--goal", "59,59", "--walls", "600")
        self.fill("time", "10m")
        ActionChains(self.browser).double_click(self.find("search")).perform()
        self.wait(self.find("stop").is_enabled)
        self.click("export")
        self.press(Keys.ESCAPE)
        self.load()
        self.wait(self.find("stop").is_enabled)
        self.assertFalse(self.find("watch").is_displayed())
        self.click("stop")
        self.shows("progress", "Not running")
        (run,) = self.runs()
        self.scores(json.loads(run.read_text())["score"])

    def test_a_continued_run_is_read_again_when_a_command_takes_it_further(self) -> None:
        self.open("gem-td")
        self.search("scratch", "0.1s")
        self.click("continue")
        self.wait(lambda: json.loads(self.runs()[0].read_text())["seconds"] > 0.15)
        self.shows("progress", "Not running")
        seen = self.text("progress")
        further = longmaze("resume", str(self.runs()[0]), "--time", "3s", "--threads", "1")
        self.wait(lambda: self.text("progress") != seen)
        self.scores(further["score"])

    def test_a_checkpoint_that_fails_is_reported(self) -> None:
        self.open("gem-td")
        self.fill("time", "10m")
        for second in range(int(PATIENCE)):  # a folder lies where each such run would first be written
            name = time.strftime(".workbench-%Y%m%d-%H%M%S.json.tmp", time.localtime(time.time() + second))
            (self.folder / "runs" / name).mkdir(parents=True, exist_ok=True)
        self.click("search")
        self.shows("job-warning", "cannot be written")
        self.assertTrue(self.find("stop").is_enabled())
