"""Completion, hover, definition, colours and actions. In a text, ‸ is the cursor."""

import random
import re
import unittest
from pathlib import Path

from editor import URI, Editor, units

MAP = "[map]\n..n...AB...\n.S.amméAB.G\nXXXXXXXXXXX\n"
LEGEND = "[legend]\nA = door\nB = door\nm = lift to=n\nn = point\né = present + water\n"
LEVEL = MAP + LEGEND + "a = plate weight=2 opens=A,B\n"
QUESTIONS = ["completion", "hover", "definition", "codeAction", "semanticTokens/full"]


def index(text, position):
    lines = text.split("\n")
    before = lines[position["line"]].encode("utf-16-le")[:2 * position["character"]]
    return sum(len(line) + 1 for line in lines[:position["line"]]) + len(before.decode("utf-16-le"))


def edited(text, edits):
    for edit in reversed(edits):
        start, end = (index(text, edit["range"][side]) for side in ("start", "end"))
        text = text[:start] + edit["newText"] + text[end:]
    return text


class Asking(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.editor = Editor()
        cls.capabilities = cls.editor.start()

    @classmethod
    def tearDownClass(cls):
        assert cls.editor.stop() == 0

    def ask(self, question, text, **more):
        before = text.partition("‸")[0].split("\n")
        at = {"line": len(before) - 1, "character": units(before[-1])}
        self.editor.change(text.replace("‸", ""))
        return self.editor.request(f"textDocument/{question}", textDocument={"uri": URI},
                                   position=at, range={"start": at, "end": at}, **more)["result"]

    def labels(self, text, **more):
        return [item["label"] for item in self.ask("completion", text, **more)]


class Completion(Asking):
    def test_a_choice_is_typed_with_what_must_follow_it(self):
        for typed, label, result in [
                ("sno‸", "snowman", "snowman = "),
                ("[level]\n  Th‸m : x", "theme", "[level]\n  theme : x"),
                ("theme = ‸", "dusk", "theme = dusk"),
                ('top: "w‸" ; shut', "wall", 'top: "wall" ; shut'),
                ("[rules]\nsize2.j‸", "size2.jump-height", "[rules]\nsize2.jump-height = "),
                ("[ru‸", "rules", "[rules]"),
                ("[‸]", "rules", "[rules]"),
                ("[level]\n‸", "[rules]", "[level]\n[rules]"),
                ("hint = 🎁 {ju‸", "jump", "hint = 🎁 {jump}")]:
            items = {item["label"]: item for item in self.ask("completion", f"{typed}\n{MAP}")}
            text = typed.replace("‸", "")
            self.assertEqual(edited(text, [items[label]["textEdit"]]), result)

    def test_the_same_in_the_legend(self):
        for typed, label, result in [
                ("‸", "a", "a = "),
                ("a = ‸", "plate", "a = plate"),
                ("a = p‸", "plate", "a = plate"),
                ("a = Plate ‸", "weight", "a = Plate weight="),
                ("a = plate we‸=2", "weight", "a = plate weight=2"),
                ("a = plate exact, weight=2 l‸ ;", "latch", "a = plate exact, weight=2 latch ;"),
                ("a = plate opens=‸ exact", "A", "a = plate opens=A exact"),
                ("a = plate opens=A,‸", "B", "a = plate opens=A,B"),
                ("a = present + w‸", "wind", "a = present + wind"),
                ("a = # + wind dir=‸", "left", "a = # + wind dir=left"),
                ('a = sign text="{‸} é"', "tuck", 'a = sign text="{tuck} é"')]:
            items = {item["label"]: item for item in self.ask("completion", MAP + LEGEND + typed)}
            text = MAP + LEGEND + typed.replace("‸", "")
            self.assertEqual(edited(text, [items[label]["textEdit"]]), MAP + LEGEND + result)

    def test_only_what_fits_is_offered(self):
        for typed, labels in [("a = plate opens=‸", ["A", "B"]), ("a = plate runs=‸", ["m"]),
                              ("a = crawler dir=‸", ["left", "right"]),
                              ("a = beam ‸", ["surface"]), ("a = rock ‸", []), ("; a = ‸", []),
                              ("a = beam ; ‸", []), ("a = beam # ‸", []),
                              ('a = sign text="a + ‸"', []), ("[level]\ntitle = {‸", [])]:
            self.assertEqual(self.labels(MAP + LEGEND + typed), labels, typed)

    def test_the_map_offers_every_mark_but_not_for_a_typed_sign(self):
        text = LEVEL.replace("XXX", "X=‸", 1)
        self.assertEqual(set(self.labels(text)), set(".#X=-/\\1234^*~SCG$ABmnéa"))
        self.assertEqual(self.labels(text, context={"triggerKind": 2}), [])

    def test_the_reader_knows_every_word_that_is_offered(self):
        keys = self.labels("[level]\nx‸")
        kinds = self.labels("[legend]\nq = ‸")
        texts = [f"[level]\n{key} = 1" for key in keys]
        texts += [f"[rules]\n{key} = 1" for key in self.labels("[rules]\nx‸")]
        texts += [f"[legend]\nq = {kind} {setting}" for kind in kinds
                  for setting in ["", *self.labels(f"[legend]\nq = {kind} ‸")]]
        self.assertGreater(len(texts), 100)
        for text in texts:
            for message in self.editor.change(text):
                self.assertNotRegex(message["message"], "^unknown (key|kind|rule)|has no setting")


class Hover(Asking):
    def hover(self, text):
        found = self.ask("hover", text)
        return found and found["contents"]["value"]

    def test_a_key_or_its_value_has_a_meaning_a_range_and_a_default(self):
        for text in "[rules]\nGrav‸ity = 30", "[rules]\ngravity = ‸30":
            self.assertEqual(self.hover(text), "gravity: Tiles a second, each second\n"
                                               "Value: a number from 1 to 500; default 50")
        self.assertIn("morning, noon, dusk, lamplight, night or dawn; default morning",
                      self.hover("‸theme = dusk"))

    def test_a_setting_has_those_of_its_own_kind(self):
        self.assertIn("1 to 20; default 2", self.hover("[legend]\nk = crate w‸eight=3"))
        self.assertIn("1 to 1024; default 3", self.hover("[legend]\nk = brittle w‸eight=3"))

    def test_a_mark_shows_its_entry_its_parts_and_its_cell(self):
        plate = self.hover(LEVEL.replace(".amm", ".‸amm"))
        self.assertRegex(plate, "^a = plate weight=2 opens=A,B\n\nplate: ")
        self.assertRegex(plate, r"weight: The .*\(a whole number from 1 to 1024; default 1\)")
        self.assertIn("It needs opens or closes or runs", plate)
        self.assertTrue(plate.endswith("x 3, y 1"))
        both = self.hover(LEVEL.replace("méA", "m‸éA"))
        self.assertEqual(set(re.findall(r"^(\w+): ", both, re.M)), {"present", "water"})
        self.assertIn("igloo: ", self.hover("‸S.G\n###"))
        self.assertIn("size 3", self.hover("S‸3G\n###"))

    def test_there_is_none_for_what_has_no_meaning(self):
        for text in "; ‸title", "[level]\ntit‸el = a", "S‸?G", "S.G‸", "‸":
            self.assertIsNone(self.hover(text), text)


class Definition(Asking):
    def test_a_mark_leads_to_its_line_from_the_map_and_from_the_legend(self):
        text = LEVEL + "k = é\noops\n"
        for before, mark in [("amm", "é"), ("amméA", "B"), ("opens=", "A"), ("opens=A,", "B"),
                             ("to=", "n"), ("k = ", "é")]:
            found = self.ask("definition", text.replace(before + mark, f"{before}‸{mark}"))
            self.assertEqual((found["uri"], index(text, found["range"]["start"])),
                             (URI, text.index(f"\n{mark} = ") + 1))

    def test_a_built_in_mark_leads_nowhere(self):
        self.assertIsNone(self.ask("definition", "‸S.G\n###"))


class Colours(Asking):
    def colours(self, text):
        """For each coloured character, the token types that it has, and how often it has one."""
        types = self.capabilities["semanticTokensProvider"]["legend"]["tokenTypes"]
        data = self.ask("semanticTokens/full", text)["data"]
        line, start, found = 0, 0, {}
        for lines, step, length, kind, _ in zip(*[iter(data)] * 5):
            self.assertGreaterEqual(min(lines, step), 0)
            line, start = line + lines, step + (0 if lines else start)
            first, last = (index(text, {"line": line, "character": start + n}) for n in (0, length))
            for mark in text[first:last]:
                found.setdefault(mark, []).append(types[kind])
        return found

    def test_each_mark_has_one_of_its_own_wherever_it_stands(self):
        found = self.colours(LEGEND + MAP + "[legend]\na = plate opens=A,B\n")
        self.assertEqual({mark: len(types) for mark, types in found.items()},
                         {"A": 4, "B": 4, "m": 3, "n": 3, "é": 2, "a": 2, "S": 1, "G": 1, "X": 11})
        self.assertTrue(all(len(set(types)) == 1 for types in found.values()))
        self.assertEqual(len({found[mark][0] for mark in "ABmnéaSX"}), 8)

    def test_every_built_in_mark_but_air_has_one(self):
        marks = self.labels("[map]\nS‸")
        self.assertEqual(set(self.colours("[map]\n" + "".join(marks))), set(marks) - {"."})


class Actions(Asking):
    def results(self, text, **more):
        return {action["title"].split()[0]: edited(text.replace("‸", ""),
                                                   action["edit"]["changes"][URI])
                for action in self.ask("codeAction", text, **more)}

    def test_each_changes_the_rows_and_nothing_else(self):
        def level(*rows):
            return "title = S.G\n[map]\n%s\n; note\n%s ; end\n%s\n%s\n[legend]\né = rock\n" % rows
        self.assertEqual(self.results(level("é", "é.$", "Sé‸.G", "##X#")), {
            "Insert": level("é", "é..$", "Sé..G", "##.X#"),
            "Repeat": level("é", "é.$$", "Sé..G", "##XX#"),
            "Delete": level("é", "é.", "SéG", "###"),
            "Pad": level("é...", "é.$.", "Sé.G", "##X#")})

    def test_a_title_names_the_column(self):
        self.assertEqual([action["title"] for action in self.ask("codeAction", "S…‸G\n#")],
                         ["Insert a column of air at x 4", "Repeat the column at x 4",
                          "Delete the column at x 4", "Pad the rows to one width"])

    def test_cells_are_counted_as_the_reader_counts_them(self):
        results = self.results("S…G\n#\u200b#‸#X#")
        self.assertEqual(results, {"Insert": "S.…G\n#\u200b#.#X#", "Repeat": "S.…G\n#\u200b###X#",
                                   "Delete": "S..G\n#\u200b#X#"})

    def test_a_row_outlives_its_last_mark(self):
        self.assertEqual(self.results("‸.S.G\nX ; a\nXXXX")["Delete"], "S.G\n. ; a\nXXX")

    def test_a_column_can_be_added_at_the_right_but_not_past_the_limit(self):
        self.assertEqual(self.results("S.G‸\n###"), {"Insert": "S.G.\n###."})
        self.assertEqual(list(self.results("‸" + "X" * 2048)), ["Delete"])

    def test_a_legend_that_has_lost_its_header_is_not_cut_up(self):
        for header in "", "[legend", "[legend]x":
            self.assertEqual(self.results(f"[map]\nS‸AG\n###\n{header}\nA = door\n"), {}, header)
        self.assertIn("Insert", self.results("[map]\nS‸.G\nX = ab\n"))

    def test_there_are_none_outside_the_map_or_on_saving(self):
        self.assertEqual(self.results("ti‸tle = a\n" + MAP), {})
        self.assertEqual(self.results("‸S.G\n#", context={"only": ["source.fixAll"]}), {})


class AnyQuestion(Asking):
    def test_faulty_params_are_refused(self):
        self.editor.change(LEVEL)
        for params in [{}, {"textDocument": {"uri": "file:///b"}}, {"textDocument": {"uri": URI}},
                       {"textDocument": {"uri": URI}, "position": {"line": -1, "character": 0}}]:
            response = self.editor.request("textDocument/hover", **params)
            self.assertEqual(response["error"]["code"], -32602)

    def test_a_position_past_the_end_is_at_the_end(self):
        self.editor.change("[rules]\ngravity")
        for at in {"line": 1, "character": 1e30}, {"line": 2 ** 40, "character": 0}:
            found = self.editor.request("textDocument/hover", textDocument={"uri": URI},
                                        position=at)
            self.assertIn("gravity", found["result"]["contents"]["value"])

    def test_it_is_answered_anywhere_in_a_damaged_level(self):
        chance = random.Random(2)
        whole = Path("tests/view/everything.level").read_text() + LEVEL[len(MAP):]
        for _ in range(250):
            text = list(whole)
            at = len(text) - 1 - min(chance.randrange(len(text)) for _ in range(2))
            for _ in range(chance.randrange(6)):
                text[at - chance.randrange(min(at + 1, 12))] = chance.choice('🎁\n=[]{" ;#+,…\ufeff')
            text = "".join(text[:at] + ["‸"] + (text[at:] if chance.random() < 0.7 else []))
            answers = {question: self.ask(question, text) for question in QUESTIONS}
            for item in answers["completion"][:1]:
                start, end = (index(text, item["textEdit"]["range"][side])
                              for side in ("start", "end"))
                self.assertLessEqual(start, at + 1, text)
                self.assertLessEqual(at, end, text)


if __name__ == "__main__":
    unittest.main()
