"""Plays the exported page in Chromium, and holds its scores against those of `longmaze score`."""


import shlex

from harness import IS_FIREFOX, BrowserTest, chromium_only, longmaze, shown
from selenium.webdriver import Keys
from selenium.webdriver.common.by import By

BOX = "S......\n.......\n..W....\n.......\n"
ROUTE = "S..#...\n._...1.\n..W....\n2.....G\n"
LARGE = "S" + "." * 99 + "\n" + ("." * 100 + "\n") * 99


class PageBase(BrowserTest):
    def open(self, maze: str, *rules: str, title: str = "Test") -> None:
        page = self.folder / f"page{len(list(self.folder.iterdir()))}.html"
        longmaze("export", "-", "--out", str(page), "--title", title, *rules, text=maze)
        self.browser.get(page.as_uri())

    def layout(self) -> str:
        return self.value("text")

    def expect_true_score(self) -> None:
        """The command that the page gives beside its text."""
        words = {"FILE": "-", "CODE": self.value("code"), "SOLUTION": self.layout()}
        command = [words.get(word, word) for word in shlex.split(self.text("command"))[1:]]
        score = longmaze(*command, text=self.layout())["score"]
        self.assertEqual(self.text("score"), shown(score), self.layout())

    def expect(self, *rows: str) -> None:
        self.assertEqual(self.layout().split(), list(rows))
        self.expect_true_score()


class PageTest(PageBase):
    def test_a_click_places_a_wall_and_another_removes_one(self) -> None:
        self.open(BOX)
        self.drag((0, 1))
        self.drag((2, 2))
        self.expect("SW.....", ".......", ".......", ".......")

    def test_a_drag_is_one_step_of_the_history(self) -> None:
        self.open(BOX)
        self.drag((1, 0), (1, 5))
        self.expect("S......", "WWWWWW.", "..W....", ".......")
        self.assertEqual(self.text("score"), "16")
        self.find("undo").click()
        self.expect(*BOX.split())
        self.find("redo").click()
        self.assertEqual(self.text("score"), "16")

    def test_the_start_can_be_dragged_but_not_onto_a_wall(self) -> None:
        self.open(BOX)
        self.drag((0, 0), (2, 0), (2, 2))
        self.expect(".......", ".......", ".SW....", ".......")

    def test_the_keyboard_does_it_all(self) -> None:
        self.open(BOX)
        keys = (Keys.RIGHT, Keys.SPACE, Keys.DOWN, Keys.DOWN, "s", Keys.DOWN, Keys.ENTER, "z")
        self.tab_to("board")
        self.press(*keys)
        self.expect(".W.....", ".......", ".SW....", ".......")

    def test_fixed_cells_and_the_budget_stop_a_drag(self) -> None:
        self.open(ROUTE, "--walls", "4")
        self.drag((1, 0), (1, 6))
        self.expect("S..#...", "W_WW.1.", "..W....", "2.....G")
        self.assertIn("No walls are left", self.text("message"))
        self.assertTrue(self.is_in_sight("message"))
        self.click("clear")
        self.assertEqual(self.text("message"), "")

    def test_a_blocked_route_has_no_score(self) -> None:
        self.open(ROUTE)
        self.drag((1, 0), (0, 1))
        self.expect_true_score()
        reason = longmaze("score", "-", text=self.layout())["reason"]
        self.assertIn("row 0, column 0", reason)
        self.assertEqual(reason.lower(), self.text("failure").lower())

    def test_the_layout_is_copied_as_text(self) -> None:
        self.open(BOX)
        self.find("copy").click()
        self.browser.execute_script("document.body.prepend(document.createElement('textarea'))")
        target = self.browser.find_element(By.TAG_NAME, "textarea")
        target.send_keys(Keys.CONTROL, "v")
        self.assertEqual(target.get_property("value"), BOX)

    def test_a_title_stays_text(self) -> None:
        title = "</title></script><img src=x> & {{body}}"
        self.open(BOX, title=title)
        self.assertEqual(self.browser.find_element(By.TAG_NAME, "h1").text, title)
        self.assertEqual(self.browser.find_elements(By.TAG_NAME, "img"), [])

    def test_a_route_keeps_its_start_and_a_rock_says_why_it_stays(self) -> None:
        self.open(ROUTE)
        self.drag((0, 0), (0, 2))
        self.assertIn("fixed", self.text("message"))
        self.expect(*ROUTE.split())
        self.press("s")
        self.assertEqual(self.layout().index("S"), 0)
        self.drag((0, 3))
        self.assertIn("rock", self.text("message"))

    def test_edits_survive_a_reload(self) -> None:
        self.open(BOX)
        self.drag((1, 0), (1, 2))
        self.browser.refresh()
        self.expect("S......", "WWW....", "..W....", ".......")
        self.click("reset")
        self.expect(*BOX.split())

    @chromium_only
    def test_zoom_keeps_the_place_and_the_controls(self) -> None:
        self.open(LARGE)
        before = self.points((50, 40))[0]
        self.browser.execute_cdp_cmd("Input.dispatchMouseEvent",
                                     {"type": "mouseWheel", "deltaX": 0, "deltaY": -700, **before})
        self.wait(lambda: self.view()[2] > 20)
        after = self.points((50, 40))[0]
        self.assertLess(abs(after["x"] - before["x"]) + abs(after["y"] - before["y"]), self.view()[2])
        self.assertTrue(self.is_in_sight("zoom-fit") and self.is_in_sight("score"))
        self.drag((50, 40))
        self.assertEqual(self.layout().split()[50].index("W"), 40)

    def test_the_start_and_the_farthest_cell_show_on_a_large_board(self) -> None:
        self.open(LARGE)
        self.assertEqual(self.colour_near((0, 0), 6), [0x00, 0x5a, 0x9c])
        self.assertEqual(self.colour_near((99, 99), -6), [0xb3, 0x30, 0x00])

    @chromium_only
    def test_a_finger_taps_and_pans_and_draws_only_when_asked(self) -> None:
        self.use_phone()
        self.open(LARGE)
        for _ in range(5):
            self.click("zoom-in")
        left = self.view()[0]
        self.touch((50, 50), (50, 49), (50, 46))
        self.wait(lambda: self.view()[0] < left)
        self.assertNotIn("W", self.layout())
        self.touch((50, 53))
        self.wait(lambda: self.layout().count("W") == 1)
        self.click("finger")
        self.touch((48, 52), (48, 55))
        self.wait(lambda: self.layout().count("W") == 5)

    @chromium_only
    def test_a_phone_shows_the_whole_reason(self) -> None:
        self.use_phone()
        self.open(ROUTE)
        self.touch((1, 0))
        self.touch((0, 1))
        self.wait(lambda: self.text("failure"))
        self.assertTrue(self.is_in_sight("failure"))
        self.expect_no_sideways_scroll()

    def test_a_drawn_box_keeps_its_rocks_as_every_command_does(self) -> None:
        self.open("S.#\n...\n")
        self.drag((0, 2))
        self.assertIn("rock", self.text("message"))
        self.expect("S.#", "...")

    def test_the_key_explains_colours_and_counts(self) -> None:
        self.open(BOX)
        self.assertIn("distance from the start", self.text("key"))
        self.open(ROUTE)
        self.assertIn("how often the route passes", self.text("key"))

    @chromium_only
    def test_a_pinch_paints_nothing(self) -> None:
        self.use_phone()
        self.open(LARGE)
        self.assertIn("Pinch", self.text("help"))
        self.assertNotIn("wheel", self.text("help"))
        self.click("finger")
        side = self.view()[2]
        self.pinch((50, 45), (50, 55))
        self.wait(lambda: self.view()[2] > side)
        self.assertNotIn("W", self.layout())
        self.assertFalse(self.find("undo").is_enabled())

    def test_a_pathery_map_is_played_and_its_solution_holds_kept_towers(self) -> None:
        code = "5.3.2.Tiny...:,s1.3,f1.5,t1.3,u1."
        self.open(code, "--solution", ".0,1.:", "--keep")
        self.assertIn("teleport", self.text("key"))
        self.drag((1, 1))
        self.assertEqual(self.layout(), ".0,1.1,1.:")
        self.assertEqual(self.text("score"), shown(longmaze("score", code, "--solution", self.layout())["score"]))

    def test_a_build_order_is_stepped_through(self) -> None:
        page = self.folder / "order.html"
        rounds = longmaze("order", "-", "--per-round", "1,3", "--out", str(page),
                          text="SW....\n.W.W..\n...W.G\n")["rounds"]
        if not IS_FIREFOX:
            self.use_phone()
        self.browser.get(page.as_uri())
        for number, found in enumerate(rounds, 1):
            self.assertEqual(self.text("round-name"), f"Round {number} of 2")
            self.assertEqual(self.text("score"), shown(found["score"]))
            self.assertTrue(self.is_in_sight("round") and self.is_in_sight("board"))
            row, column = found["towers"][0][0]
            self.assertIn([0xff, 0xb3, 0], [self.colour_near((row, column), self.view()[2] / 2 + by) for by in (-1, 0)])
            self.click("round-next")
        self.assertIn("this round", self.text("key"))
