"""Works in the workbench as a person would, and holds what it shows against the commands."""


import shlex

from harness import chromium_only, longmaze
from selenium.webdriver import Keys
from selenium.webdriver.common.by import By
from selenium.webdriver.support.select import Select
from workbench import FIELD, WorkbenchBase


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
        self.stop_server()
        self.open("field.txt")
        self.scores(19)
        self.assertEqual((self.folder / "field.txt").read_text(), FIELD)

    def test_edits_outlast_a_server_that_has_gone(self) -> None:
        self.open("field.txt")
        self.stop_server()
        self.drag((0, 1), (3, 1))
        self.shows("unsaved", "Not saved: the program does not answer")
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
        self.shows("failure", "“Diagonal cost”")
        self.shows("rule-diagonal-cost-fault", "is no cost")
        self.fill("rule-diagonal-cost", "sqrt2")
        self.scores(8.66)
        self.fill("rule-tower", "2x2")
        self.fill("rule-walls", "1")
        self.shows("rule-words", "Walls 1 · Tower 2x2")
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
        self.assertEqual(self.browser.find_elements(By.CSS_SELECTOR, "img[src=x]"), [])
        self.drag((0, 1))
        self.scores(6)
        self.drop('{"grid": 5')
        self.wait(lambda: self.text("open-error"))
        self.scores(6)
        self.drop(FIELD)
        self.scores(11)
        self.click("undo")
        self.scores(6)

    def test_the_keyboard_builds_and_paints(self) -> None:
        self.open("field.txt")
        self.tab_to("board")
        self.press(Keys.RIGHT, Keys.SPACE, Keys.RIGHT, "2", Keys.ENTER)
        self.shows("place", "Row 0, column 2: rock")
        self.assertEqual(self.saved()["grid"][0], "SW#.....")

    @chromium_only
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
        walk = self.find("walk")
        self.assertEqual(self.browser.execute_script("arguments[0].click(); return arguments[0].ariaPressed", walk),
                         "true")
        self.wait(lambda: walk.get_attribute("aria-pressed") == "false")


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

    def test_the_exported_values_are_not_grey_under_a_spent_budget(self) -> None:
        longmaze("export", "field.txt", "--walls", "0", "--values", "--out", "spent.svg", folder=self.folder)
        longmaze("export", "field.txt", "--values", "--out", "free.svg", folder=self.folder)
        spent, free = ((self.folder / name).read_text().split("<g ")[1].split("</g>")[0]
                       for name in ("spent.svg", "free.svg"))
        self.assertEqual(spent, free)

    def test_the_build_order_is_stepped_through(self) -> None:
        rounds = longmaze("order", "maze.txt", "--per-round", "1", folder=self.folder)["rounds"]
        self.click("order")
        self.fill("per-round", "1")
        self.shows("round-name", "Round 1 of 4")
        for number in (2, 3, 4):
            self.find("round").send_keys(Keys.RIGHT)
            self.shows("detail", f"{number} wall")
            self.scores(rounds[number - 1]["score"])
        self.fill("per-round", Keys.BACKSPACE)
        self.shows("round-name", "Round 1 of 4")
        self.fill("per-round", "many")
        self.shows("study-note", "many")
        self.fill("per-round", "1,3")
        self.shows("round-name", "Round 1 of 2")
        self.click("order")
        self.shows("detail", "4 walls")

    @chromium_only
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
