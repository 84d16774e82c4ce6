"""Runs the Python examples of the manual, each page's in their order."""
import contextlib
import pathlib
import re
import tempfile
import unittest

ROOT = pathlib.Path(__file__).resolve().parents[2]


class Examples(unittest.TestCase):
    def test_they_run(self) -> None:
        for page in ("docs/python.md", "README.md"):
            examples = re.findall(r"```python\n(.*?)```", (ROOT / page).read_text(), re.DOTALL)
            self.assertTrue(examples, page)
            names: dict[str, object] = {}
            with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
                for example in examples:
                    exec(compile(example, page, "exec"), names)


if __name__ == "__main__":
    unittest.main()
