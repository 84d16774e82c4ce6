"""Sends the workbench's server the requests that it must refuse."""

import http.client
import json
import tempfile
from pathlib import Path
from typing import Any

from harness import ProgramTest


class ServerTest(ProgramTest):
    def setUp(self) -> None:
        super().setUp()
        self.serve("--size", "4x3")
        self.draft = self.ask("setup", {})[1]["draft"]

    def ask(self, action: str, body: Any, **headers: str) -> tuple[int, Any]:
        connection = http.client.HTTPConnection("127.0.0.1", self.port)
        self.addCleanup(connection.close)
        named = {name.replace("_", "-"): value for name, value in headers.items()}
        connection.request("POST", f"/api/{action}", body if isinstance(body, bytes) else json.dumps(body),
                           {"Content-Type": "application/json", **named})
        response = connection.getresponse()
        return response.status, json.loads(response.read())

    def expect_refusal(self, status: int, cause: str, action: str, body: Any, **headers: str) -> None:
        given, answer = self.ask(action, body, **headers)
        self.assertEqual(given, status, answer)
        self.assertIn(cause, answer["error"])

    def test_it_listens_on_loopback_alone_and_shares_no_port_or_file(self) -> None:
        sockets = [line.split() for line in Path("/proc/net/tcp").read_text().splitlines()[1:]]
        listening = [entry[1] for entry in sockets if entry[3] == "0A" and entry[1].endswith(f":{self.port:04X}")]
        self.assertEqual(listening, [f"0100007F:{self.port:04X}"])
        for words, cause in ((("--port", str(self.port)), "--port"), (("--size", "4x3", "--port", "0"), "in use")):
            second = self.start("serve", *words)
            self.assertIn(cause, json.loads(second.communicate()[0])["error"])
            self.assertEqual(second.returncode, 2)

    def test_it_answers_only_its_own_page(self) -> None:
        self.expect_refusal(403, "localhost", "setup", b"", Host=f"maze.invalid:{self.port}")
        for origin in ("http://maze.invalid", "null", f"http://127.0.0.1:{self.port + 1}"):
            self.expect_refusal(403, "own page", "setup", b"", Origin=origin)
        self.expect_refusal(415, "JSON", "setup", b"", Content_Type="text/plain")
        host = f"localhost:{self.port}"
        self.assertEqual(self.ask("setup", {}, Host=host, Origin=f"http://{host}")[0], 200)

    def test_it_reaches_no_file_outside_its_folder(self) -> None:
        outside = Path(self.enterContext(tempfile.TemporaryDirectory()))
        (outside / "other.txt").write_text("S.G\n")
        (self.folder / "link.txt").symlink_to(outside / "other.txt")
        (self.folder / "dangling.txt").symlink_to(outside / "new.txt")
        (self.folder / "runs").symlink_to(outside)
        for name in (f"../{outside.name}/other.txt", str(outside / "other.txt"), "link.txt", "dangling.txt",
                     "runs/other.txt", "runs/new.txt", ".hidden.txt"):
            self.expect_refusal(400, "folder", "open", {"file": name})
            self.expect_refusal(400, "folder", "save", {"file": name, "draft": self.draft})
        self.expect_refusal(400, "folder", "open", {"game": "../auto"})
        self.expect_refusal(400, "folder", "search", {"draft": self.draft, "from": "scratch", "time": "1s"})
        self.assertEqual(self.ask("files", {})[1]["files"], [])
        self.assertEqual([path.name for path in outside.iterdir()], ["other.txt"])

    def test_it_limits_what_it_accepts(self) -> None:
        self.expect_refusal(413, "16 MB", "read", b"." * (17 << 20))
        self.expect_refusal(411, "packed", "read", b"", Content_Encoding="gzip")
        self.expect_refusal(400, "512x512", "open", {"size": "600x4"})
        self.expect_refusal(400, "512x512", "read", b"S" + b"." * 600)
        self.expect_refusal(400, "64 deep", "judge", b"[" * 1000)

    def test_a_bad_draft_is_named_and_leaves_the_saved_work(self) -> None:
        good = {**self.draft, "towers": [[5]]}
        self.assertEqual(self.ask("save", {"draft": good})[0], 200)
        faults: list[tuple[str, Any, str]] = [
            ("towers", [[12]], "towers"), ("towers", [[]], "towers"), ("kept", [[-1]], "kept"),
            ("width", 0, "width"), ("width", 5, "row 2"), ("map", "", "towers"), ("start", 12, "start"),
            ("rules", {"wall": ["3"]}, "did you mean"), ("rules", [], "rules"),
            ("pathery", "5.3.2.Tiny...:,s1.3,f1.", "does not fit")]
        for key, value, cause in faults:
            self.expect_refusal(400, cause, "save", {"draft": {**good, key: value}})
        self.expect_refusal(400, "no action", "launch", {})
        self.assertEqual(self.ask("setup", {})[1]["draft"]["towers"], [[5]])
