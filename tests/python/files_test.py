"""Binary files, written by other code than that which reads them."""
import io
import struct
import unittest
import warnings
import zipfile
import zlib
from typing import Any

import numpy as np

from longmaze import Puzzle

ROCKS = np.array([[0, 1, 0], [0, 0, 1]], bool)


def npy(array: Any) -> bytes:
    file = io.BytesIO()
    np.save(file, array)
    return file.getvalue()


def png(pixels: Any, size: tuple[int, int] | None = None) -> bytes:
    def chunk(name: bytes, data: bytes) -> bytes:
        return struct.pack(">I", len(data)) + name + data + struct.pack(">I", zlib.crc32(name + data))

    header = struct.pack(">IIBBBBB", *(size or pixels.shape[1::-1]), 8, {1: 0, 3: 2, 4: 6}[pixels.shape[2]], 0, 0, 0)
    rows = b"".join(b"\0" + row.astype(np.uint8).tobytes() for row in pixels)
    return b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", header) + chunk(b"IDAT", zlib.compress(rows)) + chunk(b"IEND", b"")


def archive(files: dict[str, str]) -> bytes:
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as packed:
        for name, text in files.items():
            packed.writestr(name, text)
    return file.getvalue()


def xlsx(*sheets: str) -> bytes:
    numbers = range(len(sheets))
    return archive({
        "xl/workbook.xml": '<workbook xmlns:r="r"><sheets>' +
        "".join(f'<sheet name="Plan {n}" r:id="r{n}"/>' for n in numbers) + "</sheets></workbook>",
        "xl/_rels/workbook.xml.rels": "<all>" +
        "".join(f'<link Id="r{n}" Target="{n}.xml"/>' for n in numbers) + "</all>",
        "xl/sharedStrings.xml": "<sst><si><t>S</t></si><si><r><t>#</t></r></si></sst>",
        "xl/styles.xml": '<s><fills><fill/><fill><patternFill patternType="solid"><fgColor rgb="FF0000FF"/>'
        '</patternFill></fill></fills><cellXfs><xf fillId="0"/><xf fillId="1"/></cellXfs></s>',
        **{f"xl/{n}.xml": f"<worksheet>{sheets[n]}</worksheet>" for n in numbers}})


class Files(unittest.TestCase):
    def setUp(self) -> None:
        warnings.simplefilter("ignore")

    def assert_rocks(self, data: bytes, legend: str = "") -> None:
        np.testing.assert_equal(Puzzle.parse(data, legend=legend).rocks, ROCKS, repr(data))

    def assert_refused(self, data: bytes, cause: str) -> None:
        self.assertRaisesRegex(ValueError, cause, Puzzle.parse, data)

    def test_arrays(self) -> None:
        for array in (ROCKS, ROCKS.astype(">i4"), np.asfortranarray(ROCKS, np.float32), ROCKS[None],
                      np.where(ROCKS, "#", ".")):
            self.assert_rocks(npy(array))
        self.assert_rocks(npy(-ROCKS.astype(np.int8)), "-1=rock")
        self.assert_refused(npy(ROCKS)[:-1], "cut short")
        self.assert_refused(npy([ROCKS, ROCKS]), "--part")
        self.assertEqual(Puzzle.parse(npy([~ROCKS, ROCKS]), part=2).rocks.tolist(), ROCKS.tolist())
        self.assertEqual(Puzzle.parse("SX\n\nSXG\n...", lines=(3, 4), legend={"X": "rock"}).grid, ["S#G", "..."])
        self.assert_refused(npy(ROCKS.astype(object)), "dtype")
        self.assert_refused(npy(ROCKS / 2), "0.5")

    def test_pictures(self) -> None:
        grey = np.where(ROCKS, 10, 250)[..., None]
        for data in (png(grey), png(grey.repeat(5, 0).repeat(5, 1).repeat(3, 2)), b"P1\n# mine\n3 2\n0 1 0\n0 0 1\n",
                     b"P1 3 2\n010\n001\n", b"P4\n3 2\n\x40\x20", b"P2\n3 2\n255\n255 0 255\n255 255 0\n",
                     b"P5\n3 2\n255\n" + grey.astype(np.uint8).tobytes(), b"P2\n3 2\n1\n1 0 1\n1 1 0\n",
                     b"P2\r\n3 2\r\n100\r\n100 0 100\r\n100 100 0",
                     b"P5 3 2 65535\n" + np.where(ROCKS, 0, 65535).astype(">u2").tobytes()):
            self.assert_rocks(data)
        self.assert_rocks(png(ROCKS[..., None] * [0, 0, 0, 255]), "transparent=open")
        colours = grey.repeat(3, 2)
        colours[0, 0], colours[0, 2] = (200, 0, 0), (0, 160, 0)
        self.assert_refused(png(colours), "#c80000=goal,#00a000=start")
        self.assert_refused(png(grey, (60000, 60000)), "limit")
        self.assert_refused(b"P4\n60000 60000\n", "limit")
        for cut in (png(grey)[:50], b"P5\n3 2\n255\n\xff\0\xff", b"P1\n3 2\n010\n0\n"):
            self.assert_refused(cut, "cut short")

    def test_workbooks(self) -> None:
        sheet = ('<sheetData><row r="1"><c r="A1" t="s"><v>0</v></c><c r="B1" t="s"><v>1</v></c></row>'
                 '<row r="2"><c r="C2" s="1"/></row></sheetData>')
        self.assert_rocks(xlsx("", sheet), "#0000ff=rock")
        self.assert_refused(xlsx(sheet), "#0000ff")
        self.assert_refused(xlsx(sheet, sheet), "2 'Plan 1'")
        merged = Puzzle.parse(xlsx(sheet + '<mergeCells><mergeCell ref="B1:C1"/></mergeCells>'), legend="#0000ff=goal")
        self.assertEqual(merged.grid, ["S##", "..G"])
        self.assert_refused(xlsx(sheet.replace("C2", "XFD2")), "limit")
        self.assert_refused(xlsx(" " * (65 << 20)), "64 MB")
        self.assert_rocks(archive({"content.xml": """<o:d><o:body><o:spreadsheet><t:table t:name="One">
            <t:table-row><t:table-cell><x:p>S</x:p></t:table-cell><t:table-cell><x:p>#</x:p></t:table-cell>
              <t:table-cell t:number-columns-repeated="16000"/></t:table-row>
            <t:table-row><t:table-cell t:number-columns-repeated="2"/><t:table-cell><x:p>#</x:p></t:table-cell>
              </t:table-row>
            <t:table-row t:number-rows-repeated="1000000"><t:table-cell/></t:table-row>
            </t:table></o:spreadsheet></o:body></o:d>"""}))


if __name__ == "__main__":
    unittest.main()
