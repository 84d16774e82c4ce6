"""Tries the ways in which work could get lost in the workbench."""

import json
import os
import time

from harness import longmaze, shown
from selenium.webdriver import Keys
from workbench import FIELD, WorkbenchBase

SWAMP = "S.~~....\n..~~....\n.......G\n"


class TabsTest(WorkbenchBase):
    def second_tab(self) -> None:
        self.browser.switch_to.new_window("tab")
        self.use_screen(1366, 657)
        self.load()

    def turn_to(self, tab: int) -> None:
        self.browser.switch_to.window(self.browser.window_handles[tab])

    def test_a_second_tab_catches_up_and_erases_nothing(self) -> None:
        self.open("field.txt")
        self.second_tab()
        self.turn_to(0)
        self.drag((0, 1), (3, 1))
        self.shows("detail", "4 walls")
        self.saved()
        self.turn_to(1)
        self.click("export")
        self.press(Keys.ESCAPE)
        self.shows("detail", "4 walls")
        self.drag((0, 5))
        self.turn_to(0)
        self.shows("detail", "5 walls")
        self.assertEqual(self.saved()["grid"][0], "SW...W..")

    def test_of_two_tabs_that_edit_at_once_both_mazes_are_kept(self) -> None:
        self.open("field.txt")
        self.second_tab()
        self.stop_server()
        self.drag((0, 5))
        self.turn_to(0)
        self.drag((0, 1), (1, 1))
        self.serve("field.txt", port=self.port)
        self.shows("saved", "Saved in")
        self.wait(lambda: list(self.folder.glob("replaced/*.json")))
        files = [self.folder / "field.txt.workbench.json", *self.folder.glob("replaced/*.json")]
        self.assertEqual(sorted(json.loads(file.read_text())["grid"][0] for file in files), ["S....W..", "SW......"])

    def test_a_tab_from_an_earlier_server_leaves_another_map_alone(self) -> None:
        self.write("other.txt", "S..\n..G\n")
        self.open("field.txt")
        self.stop_server()
        self.serve("other.txt", port=self.port)
        self.drag((0, 1), (3, 1))
        self.shows("unsaved", "Not saved: this address now serves")
        self.click("search")
        self.shows("job-error", "other.txt")
        self.assertEqual(list(self.folder.rglob("*.json")), [])
        self.assertTrue(self.browser.execute_script(
            "return !dispatchEvent(new Event('beforeunload', { cancelable: true }))"))
        self.stop_server()
        self.serve("field.txt", port=self.port)
        self.shows("detail", "4 walls")
        self.assertEqual(self.saved()["grid"][3], ".W......")


class KeepingTest(WorkbenchBase):
    def test_a_replaced_maze_is_found_under_open_after_a_reload(self) -> None:
        self.open("field.txt")
        self.drag((0, 1), (3, 1))
        self.button("tools", "Rock")
        self.drag((4, 4))
        self.click("open")
        self.button("games", "two-lanes")
        self.shows("detail", "lanes")
        self.saved()
        self.load()
        self.click("open")
        self.button("replaced", "8x5, 4 towers")
        self.shows("detail", "4 walls")
        self.assertEqual(self.saved()["grid"][3:], [".W......", "....#..G"])

    def test_a_search_from_scratch_leaves_a_copy_of_my_maze(self) -> None:
        self.open("field.txt", "--walls", "3")
        self.drag((0, 6))
        self.search("scratch")
        (copy,) = self.folder.glob("replaced/*.json")
        self.assertEqual(json.loads(copy.read_text())["grid"][0], "S.....W.")
        self.click("undo")
        self.shows("detail", "1 of 3")

    def test_a_paste_only_offers_its_text(self) -> None:
        self.open("field.txt")
        self.browser.execute_script("""
            const clipboardData = { getData: () => '1' };
            document.body.dispatchEvent(Object.assign(new Event('paste', { bubbles: true }), { clipboardData }));""")
        self.wait(self.find("pasted").is_displayed)
        self.assertEqual(self.value("pasted"), "1")
        self.press(Keys.ESCAPE)
        self.assertIn("8x5", self.text("problem"))

    def test_edits_that_make_no_problem_outlast_the_tab_and_the_server(self) -> None:
        self.open("field.txt")
        self.button("tools", "Goal")
        self.drag((4, 7))
        self.button("tools", "Waypoint")
        self.drag((2, 0))
        self.button("entries", "Wall")
        self.drag((0, 1), (1, 1))
        self.shows("detail", "2 walls")
        self.shows("saved", "Saved in")
        self.stop_server()
        self.open("field.txt")
        self.shows("failure", "needs both a start")
        self.shows("detail", "2 walls")

    def test_costly_ground_keeps_its_price_and_its_place_under_towers(self) -> None:
        self.write("swamp.txt", SWAMP)
        self.open("swamp.txt", "--cost", "~=3")
        self.button("tools", "Costly")
        self.drag((2, 2))
        self.button("entries", "Wall")
        self.drag((0, 2), (0, 3))
        self.click("rules-panel")
        for detail in ("0 walls", "2 walls"):
            self.click("rule-keep")
            self.shows("detail", detail)
            self.saved()
            self.load()
            self.click("rules-panel")
        problem = self.saved()["problem"]
        self.assertEqual((problem["cost"], problem["terrain"]), (["~=3"], ["S.~~....", "..~~....", "..~....G"]))

    def test_new_flags_and_edits_of_the_map_reach_the_saved_work(self) -> None:
        self.open("field.txt")
        self.drag((0, 1), (1, 1))
        self.button("tools", "Rock")
        self.drag((4, 0))
        self.wait(lambda: self.saved()["grid"][4][0] == "#")
        self.stop_server()
        self.open("field.txt", "--walls", "5")
        self.shows("detail", "2 of 5 walls")
        self.stop_server()
        self.write("field.txt", FIELD.replace("S.......", "S#....#."))
        self.open("field.txt", "--walls", "5")
        self.shows("detail", "1 of 5 walls")
        self.assertEqual(self.saved()["grid"], ["S#....#.", ".W......", "...#....", "........", "#......G"])
        self.assertEqual(len(list(self.folder.glob("replaced/*.json"))), 2)

    def test_a_work_file_of_release_1_2_opens_and_takes_later_edits_of_its_map(self) -> None:
        rows = FIELD.split()
        self.write("field.txt.workbench.json", json.dumps({
            "format": "longmaze-maze", "version": 1, "score": 11, "grid": ["SW......", *rows[1:]],
            "problem": {"name": "", "width": 8, "height": 5, "moves": 4, "corner_cutting": True,
                        "wall_budget": 7, "terrain": rows}}))
        os.utime(self.folder / "field.txt.workbench.json", (time.time() - 60,) * 2)
        self.write("field.txt", FIELD.replace("S.......", "S.....#."))
        self.open("field.txt")
        self.shows("detail", "1 of 7 walls")
        self.assertEqual(self.saved()["grid"][0], "SW....#.")

    def test_a_drawn_box_is_the_problem_that_prove_reads(self) -> None:
        self.write("box.txt", "....\n.##.\n....\n#...\n")
        self.open("box.txt")
        self.assertEqual(self.text("detail"), "0 walls")
        self.click("prove")
        self.shows("bound", "proven")
        self.scores(longmaze("prove", "box.txt", folder=self.folder)["score"])
        self.assertEqual(self.saved()["problem"]["terrain"], ["....", ".##.", "....", "#..."])

    def test_the_copied_solution_scores_the_same_on_the_bare_pathery_map(self) -> None:
        code = "9.5.8.Bare...:,s1.43,f1."
        self.open(code)
        self.drag((0, 1), (3, 1))
        self.click("rules-panel")
        self.click("rule-keep")
        self.shows("detail", "0 of")
        self.drag((1, 3), (4, 3))
        self.shows("detail", "4 of")
        score = self.text("score")
        self.click("order")
        self.fill("per-round", "1")
        self.shows("detail", "1 of")
        self.click("export")
        self.wait(lambda: self.value("solution"))
        self.assertEqual(shown(longmaze("score", code, "--solution", self.value("solution"))["score"]), score)
