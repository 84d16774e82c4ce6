"""Opens other people's files in the workbench."""

import json
import struct
import zipfile

from selenium.webdriver import Keys
from selenium.webdriver.common.by import By
from selenium.webdriver.support.select import Select
from workbench import WorkbenchBase

TILESET = {"type": "tileset", "name": "ground", "tilewidth": 8, "tileheight": 8, "tilecount": 4,
           "tiles": [{"id": index, "type": role} for index, role in enumerate(("open", "rock", "start", "goal"))]}


def tiled_map(tileset: str) -> str:
    layer = {"type": "tilelayer", "name": "Ground", "width": 3, "height": 2, "data": [3, 2, 4, 1, 1, 1]}
    return json.dumps({"type": "map", "orientation": "orthogonal", "width": 3, "height": 2, "tilewidth": 8,
                       "tileheight": 8, "tilesets": [{"firstgid": 1, "source": tileset}], "layers": [layer]})


def sheet(name: str, *rows: str) -> str:
    cells = ("".join(f"<table:table-cell><text:p>{cell}</text:p></table:table-cell>" for cell in row) for row in rows)
    lines = "".join(f"<table:table-row>{row}</table:table-row>" for row in cells)
    return f'<table:table table:name="{name}">{lines}</table:table>'


class OpeningTest(WorkbenchBase):
    def pick(self, file: str) -> None:
        self.click("open")
        self.button("files", file)

    def upload(self, *files: str) -> None:
        """They lie outside the workbench's folder."""
        self.click("open")
        self.find("upload").send_keys("\n".join(str(self.state / file) for file in files))

    def give_roles(self, *roles: str) -> None:
        self.wait(self.find("roles").is_displayed)
        for field, role in zip(self.find("roles").find_elements(By.TAG_NAME, "select"), roles, strict=True):
            Select(field).select_by_value(role)

    def accept(self) -> None:
        self.wait(lambda: self.find("reading-accept").is_enabled() and self.find("reading-preview").is_displayed())
        self.assertNotIn("--", self.text("reading-dialog"))
        self.click("reading-accept")

    def test_unknown_characters_are_asked_about_with_a_preview(self) -> None:
        self.open("field.txt")
        self.drop("S%.G\n.%..\n..&.\n")
        self.shows("reading-error", "Choose a role for")
        self.assertFalse(self.find("reading-accept").is_enabled())
        self.give_roles("rock", "floor")
        self.accept()
        self.scores(7)
        self.assertEqual(self.saved()["grid"], ["S#.G", ".#..", ".._."])

    def test_it_opens_the_text_that_it_saved_with_costly_ground(self) -> None:
        self.write("swamp.txt", "S~G\n")
        self.open("swamp.txt", "--cost", "~=3")
        self.click("export")
        self.fill("copy-name", "copy.txt", Keys.ENTER)
        self.shows("message", "copy.txt")
        self.pick("copy.txt")
        self.accept()
        self.assertEqual(self.saved()["score"], 4)

    def test_a_tiled_map_finds_its_tileset_but_only_inside_the_folder(self) -> None:
        self.write("ground.tsj", json.dumps(TILESET))
        (self.folder / "maps").mkdir()
        self.write("maps/level.tmj", tiled_map("../ground.tsj"))
        (self.state / "ground.tsj").write_text(json.dumps(TILESET))
        self.write("stray.tmj", tiled_map(str(self.state / "ground.tsj")))
        self.open("field.txt")
        self.pick("stray.tmj")
        self.shows("open-error", "folder")
        self.button("files", "maps/level.tmj")
        self.scores(4)
        self.assertEqual(self.saved()["grid"], ["S#G", "..."])

    def test_a_map_from_elsewhere_needs_its_tileset_with_it(self) -> None:
        (self.state / "ground.tsj").write_text(json.dumps(TILESET))
        (self.state / "level.tmj").write_text(tiled_map("ground.tsj"))
        self.open("field.txt")
        self.upload("level.tmj")
        self.shows("reading-note", "'ground.tsj' was not found")
        self.press(Keys.ESCAPE)
        self.wait(lambda: not self.value("upload"))
        self.find("upload").send_keys(f"{self.state / 'ground.tsj'}\n{self.state / 'level.tmj'}")
        self.scores(4)
        self.assertEqual(self.saved()["grid"], ["S#G", "..."])

    def test_a_picture_s_colours_get_roles(self) -> None:
        white, black, green, red = b"\xff\xff\xff", b"\0\0\0", b"\0\xa0\0", b"\xc8\0\0"
        (self.state / "level.ppm").write_bytes(b"P6 3 2 255\n" + green + black + red + white * 3)
        self.open("field.txt")
        self.upload("level.ppm")
        self.shows("roles", "#00a000")
        self.give_roles("start", "goal")
        self.accept()
        self.scores(4)

    def test_an_array_of_numpy_opens(self) -> None:
        header = b"{'descr': '|b1', 'fortran_order': False, 'shape': (2, 3), }".ljust(117) + b"\n"
        (self.folder / "walls.npy").write_bytes(b"\x93NUMPY\1\0" + struct.pack("<H", 118) + header + b"\0\1\0\0\0\0")
        self.open("field.txt")
        self.pick("walls.npy")
        self.accept()
        self.scores(4)

    def test_a_sheet_of_a_workbook_is_chosen(self) -> None:
        with zipfile.ZipFile(self.folder / "levels.ods", "w") as book:
            book.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
            sheets = sheet("Easy", "S.G", "...") + sheet("Hard", "S#G", "...")
            book.writestr("content.xml", "<office:document-content><office:body><office:spreadsheet>"
                                         f"{sheets}</office:spreadsheet></office:body></office:document-content>")
        self.open("field.txt")
        self.pick("levels.ods")
        self.shows("reading-error", "“Part”: 1 'Easy', 2 'Hard'")
        self.fill("reading-part", "Hard")
        self.accept()
        self.scores(4)

    def test_one_of_two_mazes_in_a_text_is_chosen_by_its_lines(self) -> None:
        self.open("field.txt")
        self.drop("```\nS.G\n```\n```\nS#G\n...\n```\n")
        self.shows("reading-error", "“Lines”")
        self.fill("reading-lines", "5-6")
        self.accept()
        self.scores(4)
