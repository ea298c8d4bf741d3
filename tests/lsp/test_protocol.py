"""The language server's conversation, sound and unsound, and the messages that it sends."""

import json
import random
import subprocess
import tempfile
import unittest
from pathlib import Path

from editor import PROGRAM, URI, Editor, encoded, framed, units

SOUND = "[map]\n.S......G.\nXXXXXXXXXX\n"
PARSE_ERROR, INVALID_REQUEST, NO_METHOD, INVALID_PARAMS = -32700, -32600, -32601, -32602
NOT_INITIALIZED = -32002


def place(diagnostic):
    start, end = diagnostic["range"]["start"], diagnostic["range"]["end"]
    return start["line"], start["character"], end["character"]


class Served(unittest.TestCase):
    def setUp(self):
        self.editor = Editor()
        self.editor.start()

    def tearDown(self):
        self.assertEqual(self.editor.stop(), 0)


class Lifetime(unittest.TestCase):
    def test_requests_wait_for_initialize_and_end_at_shutdown(self):
        editor = Editor()
        self.assertEqual(editor.request("shutdown")["error"]["code"], NOT_INITIALIZED)
        self.assertEqual(editor.start()["positionEncoding"], "utf-16")
        self.assertEqual(editor.request("initialize")["error"]["code"], INVALID_REQUEST)
        self.assertIsNone(editor.request("shutdown")["result"])
        self.assertEqual(editor.request("textDocument/hover")["error"]["code"], INVALID_REQUEST)
        self.assertEqual(editor.stop(), 0)

    def test_it_ends_when_the_editor_goes_away(self):
        for last_words in (b"", b"Content-Len", b"Content-Length: 9\r\n\r\n{",
                           encoded(method="exit")):
            ended = subprocess.run([PROGRAM, "lsp", "--stdio"], input=last_words, timeout=60,
                                   capture_output=True)
            self.assertEqual((ended.returncode, ended.stdout, ended.stderr), (1, b"", b""))


class BadInput(Served):
    def assert_refused(self, data, code, answer_to=None):
        self.editor.send(data)
        response = self.editor.receive()
        self.assertEqual((response["id"], response["error"]["code"]), (answer_to, code), data[:80])
        self.assertEqual(self.editor.open(SOUND), [])

    def test_what_is_not_json(self):
        for body in b"", b"{", b"{} {}", b"\xff\xfe", b"[" * 100_000, b'"\\ud800"':
            self.assert_refused(framed(body), PARSE_ERROR)

    def test_json_that_is_no_request(self):
        for body in b"[]", b"7", b"{}", b'{"id": {}, "method": "shutdown"}', b"{}\0":
            self.assert_refused(framed(body), INVALID_REQUEST)
        self.assert_refused(encoded(id="a", method=7), INVALID_REQUEST, "a")
        self.assert_refused(encoded(id=5, method="a\0b"), INVALID_REQUEST, 5)
        self.assert_refused(encoded(id=6, method="a\\u0000"), NO_METHOD, 6)

    def test_a_header_with_no_usable_length(self):
        for header in b"Content-Type: a", b"Content-Length: -1", b"Content-Length: x", b"x" * 9999:
            self.assert_refused(header + b'\r\n\r\n{\n\n"id": 1}', PARSE_ERROR)

    def test_a_length_that_is_too_short(self):
        self.assert_refused(b'Content-Length: 3\r\n\r\n{"id": 1, "method": "a"}', PARSE_ERROR)

    def test_a_message_that_is_too_large_whether_or_not_it_comes(self):
        self.assert_refused(b"Content-Length: " + b"9" * 30 + b"\r\n\r\n", INVALID_REQUEST)
        self.assert_refused(framed(b'"Content-Length: 2\\r\\n' + b"x" * (32 << 20) + b'"'),
                            INVALID_REQUEST)

    def test_headers_as_other_editors_write_them(self):
        body = b'{"id": 1, "method": "none"}'
        for header in (b"content-length:%d\n\n", b"Content-Type: a\r\nContent-Length: %d\r\n\r\n",
                       b"\r\nContent-Length: %d\r\nContent-Type: a; charset=utf-8\r\n\r\n"):
            self.assert_refused(header % len(body) + body, NO_METHOD, 1)

    def test_a_faulty_notification_is_shown_and_an_unknown_one_ignored(self):
        self.editor.notify("$/cancelRequest", id=1)
        for changes in None, [], [{"range": {}, "text": "a"}]:
            self.editor.notify("textDocument/didChange", textDocument={"uri": URI},
                               contentChanges=changes)
            self.assertEqual(self.editor.receive()["method"], "window/showMessage")

    def test_a_level_that_is_too_large_gets_the_games_message(self):
        [error] = self.editor.open(";" * (5 << 20))
        self.assertIn("larger than the limit of 4 MiB", error["message"])


class Messages(Served):
    def folder(self):
        scratch = tempfile.TemporaryDirectory(prefix="snow stack é%")
        self.addCleanup(scratch.cleanup)
        return Path(scratch.name)

    def test_they_follow_the_text_and_go_when_it_is_closed(self):
        [error] = self.editor.open("titel = Cave\n" + SOUND)
        self.assertEqual(error["message"], "unknown key 'titel'\nhelp: did you mean 'title'?")
        self.assertEqual((place(error), error["severity"]), ((0, 0, 5), 1))
        [warning] = self.editor.change(SOUND + "[legend]\ne = crawler\n")
        self.assertEqual((place(warning), warning["severity"]), ((4, 0, 1), 2))
        self.editor.notify("textDocument/didClose", textDocument={"uri": URI})
        self.assertEqual(self.editor.diagnostics(), [])

    def test_columns_count_utf16_whatever_stands_before(self):
        for words in "Zoë", "雪", "🎁⛄🎁", "a\ufeffb", "e\u0301\t":
            for ending in "\n", "\r\n", "\r", "\r\r\n":
                before = f'h = sign text="{words}"'
                text = f"\ufeff[map]\nShG\n###\n[legend]\n{before}🎁\n".replace("\n", ending)
                [error] = self.editor.change(text)
                self.assertEqual(place(error), (4, units(before), units(before) + 2))

    def test_they_are_those_of_check_for_any_damage(self):
        chance, folder = random.Random(1), self.folder()
        whole = Path("tests/view/everything.level").read_text()
        shown = []
        for i in range(60):
            text = list(whole)
            for _ in range(3):
                text[chance.randrange(len(text))] = chance.choice('é\n=[]" ;\tq9…\u200b')
            path = folder / f"{i}.level"
            path.write_text("".join(text))
            shown += [(path.name, *place(each)[:2], each["message"].split("\n")[0])
                      for each in self.editor.open("".join(text), path.as_uri())]
        printed = subprocess.run([PROGRAM, "check", "--json", folder], capture_output=True).stdout
        self.assertGreater(len(shown), 60)
        self.assertEqual(shown, [(Path(each["file"]).name, max(each["line"] - 1, 0),
                                  max(each["column"] - 1, 0), each["message"])
                                 for each in map(json.loads, printed.splitlines())])

    def test_a_replay_is_read_with_the_level_that_it_names(self):
        folder = self.folder()
        uri = (folder / "a.replay").as_uri()
        (folder / "a.level").write_text(SOUND)
        [error] = self.editor.open("[replay]\nlevel = a.level\n[inputs]\n20 Q\n", uri)
        self.assertEqual(place(error), (3, 3, 4))
        (folder / "a.level").write_text(SOUND + "\n\n\n\n?\n")
        [error] = self.editor.change("[replay]\nlevel = a.level\n[inputs]\n20 R\n", uri)
        self.assertEqual(place(error), (0, 0, 8))
        self.assertIn("a.level:8:1: '?'", error["message"])

    def test_an_unnamed_buffer_is_known_by_its_sections(self):
        self.assertEqual(self.editor.open(SOUND, "untitled:Untitled-1"), [])
        self.assertEqual(self.editor.open(SOUND + "[inputs]\n5 R\n", "untitled:Untitled-2"), [])

    def test_saving_plays_the_replay_beside_the_level(self):
        folder = self.folder()
        uri = (folder / "a.level").as_uri()
        (folder / "a.replay").write_text("[replay]\nlevel = a.level\n[inputs]\n200 R\n")
        self.assertEqual(self.editor.open(SOUND, uri), [])
        self.assertEqual(self.editor.change(SOUND.replace(".S...", ".S.X."), uri), [])
        self.editor.notify("textDocument/didSave", textDocument={"uri": uri})
        [warning] = self.editor.diagnostics()
        self.assertIn("a.replay no longer finishes", warning["message"])


if __name__ == "__main__":
    unittest.main()
