"""How long after a keystroke `snowstack lsp` has its messages ready, as an editor sees it."""

import statistics
import time
from pathlib import Path

from editor import Editor, encoded

KEYSTROKES = 21
WIDTH, HEIGHT = 2048, 512


def largest_map():
    """A floor on every fourth row, whose surface changes every 8 cells."""
    floor = ("#" * 8 + "X" * 8 + "=" * 8 + "." * 8) * (WIDTH // 32)
    rows = [floor if y % 4 == 3 else "." * WIDTH for y in range(HEIGHT)]
    rows[-2] = ".S.G".ljust(WIDTH, ".")
    return "[level]\n[map]\n" + "\n".join(rows) + "\n"


def keystrokes(editor, text, uri):
    """Types a wrong key and takes it back by turns. Returns the milliseconds for each."""
    editor.open(text, uri)
    times = []
    for i in range(KEYSTROKES):
        faulty = i % 2 == 0
        typed = text.replace("[level]\n", "[level]\nx\n") if faulty else text
        data = encoded(method="textDocument/didChange", params={
            "textDocument": {"uri": uri, "version": i}, "contentChanges": [{"text": typed}]})
        start = time.perf_counter()
        editor.send(data)
        messages = editor.diagnostics()
        times.append((time.perf_counter() - start) * 1000)
        assert bool(messages) == faulty, (uri, messages)
    return times


def report(name, times):
    print(f"{name}: median {statistics.median(times):.2f} ms, slowest {max(times):.2f} ms "
          f"of {len(times)} keystrokes")


def main():
    editor = Editor()
    editor.start()
    levels = sorted(Path("levels").resolve().rglob("*.level"))
    report(f"The campaign's {len(levels)} levels (goal: 50 ms)",
           [each for path in levels
            for each in keystrokes(editor, path.read_text(), path.as_uri())])
    report(f"A map of {WIDTH} x {HEIGHT}", keystrokes(editor, largest_map(), "untitled:largest"))
    editor.stop()


if __name__ == "__main__":
    main()
