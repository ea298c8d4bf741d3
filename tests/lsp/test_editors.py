"""A real Neovim with the very lines of docs/editors.md, and the files in assets/editors/."""

import json
import os
import re
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

from editor import PROGRAM, URI, Editor

EDITORS = Path("assets/editors").resolve()
LEVEL = "[level]\n[map]\n.Sh..G\nXXXXXX\n[legend]\n"


def built_in_marks():
    editor = Editor()
    editor.start()
    editor.open("[map]\nS")
    items = editor.request("textDocument/completion", textDocument={"uri": URI},
                           position={"line": 1, "character": 1})["result"]
    editor.stop()
    return sorted(item["label"] for item in items)


def marks_in(character_classes):
    return sorted("".join(character_classes).replace("\\\\", "\\"))


class Files(unittest.TestCase):
    def test_vim_colours_just_the_built_in_marks(self):
        syntax = (EDITORS / "vim/syntax/snowstack.vim").read_text()
        self.assertEqual(marks_in(re.findall(r" /\[(.*)\]\\\+/ contained$", syntax, re.M)),
                         built_in_marks())

    def test_neovim_has_a_colour_for_each_token_type_but_snows(self):
        editor = Editor()
        types = editor.start()["semanticTokensProvider"]["legend"]["tokenTypes"]
        editor.stop()
        syntax = (EDITORS / "vim/syntax/snowstack.vim").read_text()
        self.assertEqual(["variable", *re.findall(r"\['(\w+)', \d+, ", syntax)], types)

    def test_vs_code_colours_just_the_built_in_marks(self):
        folder = EDITORS / "vscode"
        package = json.loads((folder / "package.json").read_text())
        json.loads((folder / package["contributes"]["languages"][0]["configuration"]).read_text())
        grammar = json.loads((folder / package["contributes"]["grammars"][0]["path"]).read_text())
        patterns = [each["match"] for each in grammar["repository"]["map"]["patterns"]]
        self.assertEqual(marks_in(each[1:-2] for each in patterns if each[0] == "["),
                         built_in_marks())


@unittest.skipUnless(shutil.which("nvim"), "Neovim is not installed")
class Neovim(unittest.TestCase):
    def setUp(self):
        scratch = tempfile.TemporaryDirectory(prefix="snow stack é ")
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)

    def edit(self, name, text, *arguments):
        """Returns what Neovim wrote to seen.json."""
        (self.folder / name).write_text(text)
        homes = {f"XDG_{kind}_HOME": str(self.folder)
                 for kind in ("CONFIG", "DATA", "STATE", "CACHE")}
        path = f"{Path(PROGRAM).parent}{os.pathsep}{os.environ['PATH']}"
        subprocess.run(["nvim", "--headless", "-n", "-i", "NONE", *arguments, name],
                       cwd=self.folder, env={**os.environ, **homes, "PATH": path},
                       stdin=subprocess.DEVNULL, capture_output=True, check=True, timeout=200)
        self.assertEqual((self.folder / name).read_text(), text)
        return json.loads((self.folder / "seen.json").read_text())

    def test_an_author_sees_an_error_completes_a_key_and_inserts_a_column(self):
        newer, older = re.findall(r"^```lua\n(.*?)^```", Path("docs/editors.md").read_text(),
                                  re.M | re.S)
        version = re.search(r"v(\d+)\.(\d+)", subprocess.check_output(["nvim", "-v"], text=True))
        is_newer = (int(version[1]), int(version[2])) >= (0, 11)
        (self.folder / "init.lua").write_text(newer if is_newer else older)
        shutil.copy(Path(__file__).with_name("neovim.lua"), self.folder)
        seen = self.edit("a.level", LEVEL, "-u", "init.lua", "-c", "luafile neovim.lua")
        self.assertEqual(seen, {"underlined": "1234", "lines": [
            "[level]", "snowman = 2", "[map]", ".S.h..G", "XX.XXXX", "[legend]",
            'h = sign text="Déjà vu 🎁"']})

    def with_vim_files(self, name, text, command, expression):
        return self.edit(name, text, "--cmd", f"let &runtimepath .= ',{EDITORS}/vim'",
                         "-c", command,
                         "-c", f"call writefile([json_encode({expression})], 'seen.json')",
                         "-c", "qall!")

    def test_the_syntax_file_tells_snow_from_a_comment(self):
        groups = {"# a note": "Comment", "title": "Key", "[Map]": "Header", "# X": "Snow",
                  "; row": "Remark", "q.": "Mark", "[legend]": "Header", "q =": "Entry",
                  "plate": "Kind", "weight": "Setting", "2 +": "Number", "ice": "Kind",
                  "# more": "Comment", "30": "Ticks", "J": "Input"}
        text = ("# a note\ntitle = a\n[Map]\n; row\nq.\n# X\n[legend]\nq = plate weight=2 + ice\n"
                "# more\n[inputs]\n30 J\n")
        places = [[text.count("\n", 0, at) + 1, at - text.rfind("\n", 0, at)]
                  for at in map(text.index, groups)]
        seen = self.with_vim_files(
            "a.replay", text, f"let places = {places}",
            "map(places, 'synIDattr(synID(v:val[0], v:val[1], 0), \"name\")')")
        self.assertEqual(seen, [f"snowstack{group}" for group in groups.values()])

    def test_make_fills_the_quickfix_list(self):
        seen = self.with_vim_files("a b.level", LEVEL, "silent make",
                                   "map(getqflist(), '[v:val.lnum, v:val.col, v:val.type]')")
        self.assertEqual(seen, [[3, 3, "e"]])


if __name__ == "__main__":
    unittest.main()
