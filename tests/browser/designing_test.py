"""Designs levels in the workbench: lanes, boards, and towers that shoot."""

import json

from harness import chromium_only, longmaze, shown
from selenium.webdriver import Keys
from workbench import WorkbenchBase

ARMS = ("--tower", "1x1", "--tower", "1x1,price=5,range=2,damage=3", "--tower", "2x2,price=4,range=3,slow=2",
        "--gold", "12")


class DesigningTest(WorkbenchBase):
    def test_a_second_lane_is_added_and_idle_marks_stay_in_sight(self) -> None:
        self.open("field.txt")
        self.button("tools", "Letter")
        self.drag((4, 0))
        self.fill("setting-value", "B")
        self.drag((0, 7))
        self.shows("key", "in no lane")
        self.scores(11)
        self.click("rules-panel")
        self.assertEqual(self.value("rule-lane"), "SG")
        self.fill("rule-lane", "AB")
        self.shows("legs", "A to B")
        self.assertEqual(self.colour_near((0, 0), 20), [0x66, 0x71, 0x7e])
        self.fill("rule-lane", "SG AB")
        self.shows("detail", "lanes 11, 11")

    def test_a_map_with_an_error_keeps_its_guns_its_ground_and_its_shapes(self) -> None:
        self.write("swamp.txt", "S.~~....\n........\n........\n.......G\n")
        self.open("swamp.txt", "--cost", "~=3", "--fire", "2,1,2")
        self.click("rules-panel")
        self.fill("rule-lane", "AB")
        self.shows("rule-lane-fault", "the map has no 'A'")
        self.assertNotIn("--", self.text("failure") + self.text("rules-panel"))
        for meaning in ("gun", "costs 3"):
            self.assertIn(meaning, self.text("key"))
        self.assertNotIn("waypoint", self.text("key"))
        self.fill("rule-tower", "2x2", "")
        self.drag((1, 4))
        self.shows("detail", "1 tower")
        self.fill("rule-lane", "SG")
        self.wait(lambda: not self.text("failure"))
        self.assertEqual(self.saved()["towers"], [[[1, 4], [1, 5], [2, 4], [2, 5]]])

    def test_a_message_goes_with_the_next_action(self) -> None:
        self.open("field.txt")
        self.drag((2, 3))
        self.shows("message", "rock")
        self.button("tools", "Rock")
        self.assertEqual(self.text("message"), "")

    def test_each_entry_has_a_tool_and_gold_runs_out(self) -> None:
        self.open("field.txt", *ARMS)
        for name, cell in (("Gun", (1, 1)), ("slowing", (0, 4)), ("Wall", (3, 1))):
            self.button("entries", name)
            self.drag(cell)
        self.shows("detail", "2 gold left")
        self.button("entries", "Gun")
        self.drag((3, 5))
        self.shows("message", "costs 5 gold, and 2 is left")
        self.assertEqual(sorted(self.saved()["tower_entries"]), [0, 1, 2])
        self.assertIn(f"gun at row 1, column 1\n{self.text('score')}", self.text("shares"))
        self.assertEqual(len({str(self.colour_near(cell, 22)) for cell in ((1, 1), (0, 5), (3, 1))}), 3)
        self.search("keep")
        self.assertEqual(self.saved()["problem"]["gold"], "12")
        self.assertLessEqual({1, 2}, set(self.saved()["tower_entries"]))

    def test_kept_towers_are_sold(self) -> None:
        self.write("old.txt", "S.W..\n..W..\n....G\n")
        self.open("old.txt", "--keep", "--sell", "1", "--walls", "4")
        self.drag((0, 2))
        self.shows("detail", "1 of 1 sold")
        self.assertEqual(self.saved()["sold"], [[[0, 2]]])
        self.search("improve")
        self.assertEqual(self.saved()["problem"]["terrain"][:2], ["S.W..", "..W.."])

    def test_it_builds_and_searches_on_every_board(self) -> None:
        self.open("field.txt", "--walls", "4")
        self.click("rules-panel")
        for self.grid, wrap, cell in (("hex", "", (1, 2)), ("square", "xy", (0, 7)), ("thin", "x", (1, 0))):
            self.click("clear")
            self.choose("rule-grid", self.grid)
            self.shows("rule-words", f"Grid {self.grid}")
            self.choose("rule-wrap", wrap)
            self.shows("rule-words", f"Wrap {wrap}" if wrap else "Grid")
            self.drag(cell)
            self.shows("detail", "1 of 4")
            self.assertEqual(self.saved()["grid"][cell[0]][cell[1]], "W")
            self.search("improve")
            self.assertEqual(shown(longmaze("score", str(self.folder / "field.txt.workbench.json"))["score"]),
                             self.text("best"))
        self.choose("rule-grid", "")
        self.wait(lambda: self.saved()["problem"]["width"] == 8)
        self.assertEqual(self.saved()["grid"][2], "...#....")


@chromium_only
class SmallScreenTest(WorkbenchBase):
    def test_a_tap_paints_one_cell_and_a_pinch_none(self) -> None:
        self.use_phone()
        self.open("--size", "12x8")
        self.click("finger")
        self.button("tools", "Waypoint")
        self.browser.execute_script("scrollTo(0, 0)")
        view = self.view()
        (point,) = self.points((3, 3))
        self.fingers("touchStart", point)
        self.fingers("touchMove", {**point, "x": point["x"] + 9})
        self.fingers("touchEnd")
        self.shows("failure", "needs both a start")
        self.assertEqual(self.view(), view)
        self.pinch((5, 5), (5, 7))
        self.wait(lambda: self.view()[2] > view[2])
        work = self.folder / "12x8.workbench.json"
        self.wait(lambda: work.exists() and json.loads(work.read_text())["workbench"]["draft"]["map"].count("1") == 1)

    def test_what_concerns_the_board_or_a_field_is_in_sight_of_it(self) -> None:
        self.use_phone()
        self.write("maze.txt", "SW....\n.W.W..\n...W.G\n")
        self.open("maze.txt")
        self.click("order")
        self.wait(lambda: self.is_in_sight("round") and self.is_in_sight("board"))
        self.click("rules-panel")
        self.fill("rule-walls", "many", Keys.ENTER)
        self.shows("rule-walls-fault", "many")
        self.browser.execute_script("arguments[0].scrollIntoView({block: 'center'})", self.find("rule-walls"))
        self.assertTrue(self.is_in_sight("rule-walls-fault"))
        self.stop_server()
        self.browser.execute_script("scrollTo(0, 0)")
        self.touch((0, 4))
        self.shows("unsaved", "Not saved")
        self.assertTrue(self.is_in_sight("unsaved") and self.is_in_sight("board"))

    def test_turn_shows_the_shape(self) -> None:
        self.use_phone()
        self.open("field.txt", "--tower", "3x1")
        before = self.find("shapes").get_property("innerHTML")
        self.click("turn")
        self.assertTrue(self.is_in_sight("shapes"))
        self.assertNotEqual(self.find("shapes").get_property("innerHTML"), before)

    def test_a_tablet_shows_the_whole_score(self) -> None:
        self.open("gem-td")
        for width in (768, 820, 850):
            self.use_screen(width, 1100, phone=True)
            self.assertTrue(self.browser.execute_script("""
                const box = (node) => node.getBoundingClientRect();
                const [score, line] = [box(arguments[0]), box(arguments[0].closest('p'))];
                return score.right <= line.right && document.documentElement.scrollWidth <= innerWidth;
                """, self.find("score")))
