"""Sends the workbench's server the requests that it must refuse."""

import http.client
import json

import socket
import tempfile
from concurrent.futures import ThreadPoolExecutor, as_completed
from pathlib import Path
from typing import Any
from urllib.parse import quote, urlsplit

from harness import PATIENCE, ProgramTest


class ServerTest(ProgramTest):
    def setUp(self) -> None:
        super().setUp()
        self.serve("--size", "4x3")
        self.setup = self.ask("setup", b"{}")[1]
        self.draft = self.setup["draft"]

    def connect(self) -> http.client.HTTPConnection:
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE)
        self.addCleanup(connection.close)
        return connection

    def send(self, action: str, body: Any, **headers: str) -> http.client.HTTPConnection:
        connection = self.connect()
        named = {name.replace("_", "-"): value for name, value in headers.items()}
        known = {} if isinstance(body, bytes) else {"work": self.setup["work"], "revision": self.setup["revision"]}
        connection.request("POST", f"{urlsplit(self.url).path}api/{action}",
                           body if isinstance(body, bytes) else json.dumps({**known, "replaced": [], **body}),
                           {"Content-Type": "application/json", **named})
        return connection

    def ask(self, action: str, body: Any, **headers: str) -> tuple[int, Any]:
        response = self.send(action, body, **headers).getresponse()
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
            self.expect_refusal(400, "folder", "copy", {"file": name, "draft": self.draft})
        self.expect_refusal(400, "folder", "open", {"game": "../auto"})
        self.expect_refusal(400, "folder", "search", {"from": "scratch", "time": "1s"})
        self.assertEqual(self.ask("files", {})[1]["files"], [])
        self.assertEqual([path.name for path in outside.iterdir()], ["other.txt"])

    def test_it_limits_what_it_accepts(self) -> None:
        self.expect_refusal(413, "16 MB", "open", b"." * (17 << 20))
        self.expect_refusal(411, "packed", "open", b"", Content_Encoding="gzip")
        self.expect_refusal(400, "512x512", "open", {"size": "600x4"})
        self.expect_refusal(400, "512x512", "open?request=" + quote(json.dumps({"work": self.setup["work"]})),
                            b"S" + b"." * 600)
        self.expect_refusal(400, "64 deep", "judge", b"[" * 1000)

    def test_a_bad_draft_is_named_and_leaves_the_saved_work(self) -> None:
        good = {**self.draft, "towers": [{"cells": [5]}]}
        self.assertEqual(self.ask("sync", {"draft": good})[0], 200)
        faults: list[tuple[str, Any, str]] = [
            ("towers", [{"cells": [12]}], "towers"), ("towers", [{"cells": []}], "towers"), ("towers", [5], "towers"),
            ("width", 0, "width"), ("width", 5, "whole rows"), ("map", "", "map"), ("start", 12, "start"),
            ("rules", [], "rules")]
        for key, value, cause in faults:
            self.expect_refusal(400, cause, "sync", {"draft": {**good, key: value}})
        self.expect_refusal(400, "no action", "launch", {})
        self.assertEqual(self.ask("setup", {})[1]["draft"], good)

    def test_it_answers_nobody_without_the_secret_which_outlasts_a_restart(self) -> None:
        secret = urlsplit(self.url).path
        self.assertRegex(secret, "^/[0-9a-f]{32}/$")
        for method, path in (("GET", "/"), ("GET", "/workbench.js"), ("POST", "/api/setup"), ("GET", secret[:-2]),
                             ("POST", f"/{'0' * 32}/api/files")):
            connection = self.connect()
            connection.request(method, path, "" if method == "POST" else None, {"Content-Type": "application/json"})
            self.assertEqual(connection.getresponse().status, 403)
        self.assertEqual((self.state / "longmaze/secret").stat().st_mode & 0o077, 0)
        address = self.url
        self.stop_server()
        self.serve("--size", "4x3", port=self.port)
        self.assertEqual(self.url, address)

    def test_a_range_gets_the_whole_file(self) -> None:
        for wanted in ("bytes=99999999-", "bytes=5-99999999", "bytes=0-1,4-5"):
            connection = self.connect()
            connection.request("GET", urlsplit(self.url).path, headers={"Range": wanted})
            response = connection.getresponse()
            self.assertEqual(response.status, 200)
            self.assertRegex(response.read().decode(), "(?s)^<!DOCTYPE.*</html>")

    def test_without_the_usual_port_it_takes_another(self) -> None:
        ports = set()
        for size in ("5x3", "6x3"):
            server = self.start("serve", "--size", size)
            assert server.stdout
            ports.add(urlsplit(json.loads(server.stdout.readline())["url"]).port)
        self.assertEqual(len(ports), 2)

    def test_studies_and_idle_connections_hold_up_neither_saving_nor_a_signal(self) -> None:
        rows = ["#" * 511 + "." if row % 4 == 1 else "." + "#" * 511 if row % 4 == 3 else "." * 512
                for row in range(512)]
        large = {**self.draft, "width": 512, "map": "".join(rows).replace("#", "~"), "rules": {"cost": ["~=900"]}}
        studies = [self.send("values", {"draft": large}) for _ in range(10)]
        for _ in range(12):
            self.enterContext(socket.create_connection(("127.0.0.1", self.port))).sendall(b"GET /")
        self.assertTrue(self.ask("sync", {"draft": {**self.draft, "towers": [{"cells": [5]}]}})[1]["saved"])
        readers = ThreadPoolExecutor(len(studies))
        answers = [readers.submit(study.getresponse().read) for study in studies]
        self.assertIn(b"abandoned", next(as_completed(answers, PATIENCE)).result())
        self.stop_server()
        self.assertEqual(self.server.returncode, 143)
