"""Plays seeded random maps on the exported page, and holds each score against that of `longmaze score`."""

import random

from page_test import PageBase
from selenium.webdriver.common.by import By

ARMS = ("--tower 1x1 --tower 1x1:3,price=3,range=2.5,damage=1.5 --tower XX/X.,price=2,range=2,slow=1.5 "
        "--tower 2x1,range=1.5,slow=3,damage=1 --gold 25")
GAMES = [
    ("S", ""), ("", "--moves 8"), ("SSG", "--moves 8 --corners both"), ("SS1122GG", "--moves 8 --corners one"),
    ("G", "--wrap x"), ("S~~~~~~~~", "--cost ~=2.5 --wrap xy --moves 8 --diagonal-cost sqrt2"),
    ("S12G~~~~~~", "--cost ~=0.5 --fire 3,3,2.5 --fire 5,6,2 --moves 8 --diagonal-cost 1.5"),
    ("SGAB", "--lane SG --lane AB --combine min"), ("SGabcde", "--lane S{abc}{de}G --fire 4,4,3"),
    ("Sabcd", "--lane S{abcd} --grid hex"), ("S1G", "--tower tetromino:4"), ("S1G", ARMS),
    ("SGAB", ARMS + " --grid hex --wrap xy --lane SG --lane BA"), ("S1G", "--tower 1x1,range=1.5,slow=2"),
    ("SGWWWWWW", "--keep --sell 2 --walls 6"), ("S", "--grid thin"),
    ("S1G", "--grid thin --wrap xy --tower 1x1 --tower 1x1,range=1.5,damage=2"),
]


class PlayingTest(PageBase):
    def play(self, chance: random.Random, rows: int, columns: int) -> None:
        """A stroke that blocks is taken back, so that most scores are numbers."""
        self.expect_true_score()
        entries = self.find("entries").find_elements(By.TAG_NAME, "button")
        for turn in range(5):
            if len(entries) > 1:
                entries[(turn + 1) % len(entries)].click()
            row, column = chance.randrange(rows), chance.randrange(columns)
            self.drag((row, column), (min(row + chance.randrange(3), rows - 1), column))
            self.expect_true_score()
            if self.text("failure"):
                self.click("undo")

    def test_every_board_and_rule(self) -> None:
        chance = random.Random(4)
        for marks, rules in GAMES:
            with self.subTest(rules):
                self.grid = next((grid for grid in ("hex", "thin") if grid in rules), "square")
                cells = [*marks, *chance.choices(".#_", (20, 1, 1), k=72 - len(marks))]
                chance.shuffle(cells)
                self.open("".join("".join(cells[at:at + 9]) + "\n" for at in range(0, 72, 9)), *rules.split())
                self.play(chance, *((17, 19) if self.grid == "thin" else (8, 9)))

    def test_pathery_with_ice_teleports_and_two_walkers(self) -> None:
        chance = random.Random(5)
        for _ in range(4):
            tiles = ["s1", "s1", "s2", "f1", "f1", "c1", "c2", "t1", "u1", "t2", "u2", "r1", "x1", "x2", *["z5"] * 6]
            places = sorted(zip(chance.sample(range(72), len(tiles)), tiles))
            gaps = (cell - last - 1 for (cell, _), (last, _) in zip(places, [(-1, ""), *places]))
            self.open("9.8.20.Test...:" + "".join(f"{gap or ''},{tile}." for gap, (_, tile) in zip(gaps, places)))
            self.play(chance, 8, 9)

    def test_one_entrance(self) -> None:
        self.open("WSWW\nW..W\nW..W\nWWWW\n", "--entrance", "border")
        self.assertEqual(self.text("score"), "3")
        self.drag((3, 1))
        self.assertIn("edge is open at row 3, column 1", self.text("failure"))
        self.expect_true_score()
