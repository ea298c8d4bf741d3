"""A level and a replay give the same hashes however they are typed and saved."""

import re
import unittest

from program import ProgramTest

SETTINGS = "[level]\ntitle = Crème brûlée\nballs = 3\npar = 12.5\n"
MAP = """[map]
......p.............
....................
................A...
..S.h..b.a......A.G.
####====######XXXXXX
"""
LEGEND = """[legend]
h = sign text="Déjà vu"
b = ball size=1 active
p = planet radius=0.75 surface=snow
a = plate weight=1 opens=A
A = door
"""
RULES = "[rules]\nsize1.growth-distance = 9.5\nmax-fall-speed = 20\n"
HEADING = "[replay]\nrules = 1\nlevel = a.level\n"
INPUTS = "[inputs]\n90 R\n1 F\n60\n30 R J\n40 L D\n"
LEVEL = SETTINGS + MAP + LEGEND + RULES


def replacing(pattern, replacement):
    """Everywhere but in the map."""
    return lambda text: MAP.join(re.sub(pattern, replacement, part, flags=re.M)
                                 for part in text.split(MAP))


def sections(text):
    return re.findall(r"^\[[^\[]*", text, flags=re.M)


TYPINGS = {
    "as it is": lambda text: text,
    "semicolon comments": lambda text: text.replace("\n", "\n  ; a = [map]\n"),
    "hash comments": replacing(r"\n", "\n# a note\n"),
    "blank lines": replacing(r"\n", "\n\n \t\n"),
    "trailing space": lambda text: text.replace("\n", " \t\n"),
    "no last newline": str.rstrip,
    "indented": replacing(r"^(?=.)", " \t"),
    "spaces for air": lambda text: text.replace(MAP, re.sub(r"\.(?!\n)", " ", MAP)),
    "short rows": lambda text: re.sub(r"(?<=[.AG])\.+\n", "\n", text),
    "upper case": replacing(r"(?<![.\w])(?!a\.level)[a-z][\w.-]{2,}", lambda word: word[0].upper()),
    "lower case buttons": replacing(r"^\d.*", lambda line: line[0].lower()),
    "spaced headers": lambda text: re.sub(r"\[(\w+)\]", r" [ \1 ] ", text),
    "underscores": replacing("-", "_"),
    "colons": replacing(" ?=", ":"),
    "tight": replacing(" = ", "="),
    "loose": replacing("=", " \t= "),
    "no-break spaces": replacing(" ", "\u00a0"),
    "quoted values": replacing(r'^([\w.-]+ = )([^"\n]*)$', r'\1"\2"'),
    "quoted settings": replacing(r"(\w)=(\w[\w.]*)", r"\1='\2'"),
    "curled quotes": replacing(r'"(.*)"', r"“\1”"),
    "decimal commas": replacing(r"(\d)\.(\d)", r"\1,\2"),
    "commas between buttons": replacing(r"^\d.*", lambda line: line[0].replace(" ", ",")),
    "sections backwards": lambda text: "".join(reversed(sections(text))),
    "no first header": lambda text: text.split("\n", 1)[1],
}

ENCODINGS = ["utf-8", "utf-8-sig", "cp1252", "utf-16-le", "utf-16-be"]
EVERY_SAVING = [(encoding, ending) for encoding in ENCODINGS for ending in ["\n", "\r\n", "\r"]]
COMMON_SAVINGS = [("utf-8", "\n"), ("cp1252", "\r\n")]


def saved(text, encoding, ending):
    mark = "\ufeff" if "16" in encoding else ""
    return (mark + text.replace("\n", ending)).encode(encoding)


class Spellings(ProgramTest):
    def test_every_way_of_typing_and_saving(self):
        self.write("clean/a.level", LEVEL)
        self.write("clean/a.replay", HEADING + INPUTS)
        clean = self.json_lines("verify", "--stamp", "--json", "clean", status=1)[0]
        inputs = (self.folder / "clean/a.replay").read_text().removeprefix(HEADING)

        names = []
        for typing, retype in TYPINGS.items():
            for saving in EVERY_SAVING if typing == "as it is" else COMMON_SAVINGS:
                name = f"all/{typing} {saving}"
                self.write(f"{name}/a.level", saved(retype(LEVEL), *saving))
                self.write(f"{name}/try.replay", saved(retype(HEADING + inputs), *saving))
                self.write(f"{name}/alone.replay", saved(retype(LEVEL + inputs), *saving))
                names += [f"{name}/try.replay", f"{name}/alone.replay"]

        self.assertEqual(self.call("check", "all", *names).stderr, "")
        lines = self.json_lines("verify", "--json", *names, status=1)
        for line in [clean, *lines]:
            del line["title"]  # which is kept as it is typed
        self.assertEqual(lines, [{**clean, "file": name} for name in names])


if __name__ == "__main__":
    unittest.main()
