"""Lays out the folder that a static host serves."""
import argparse
import gzip
import hashlib
import html
import json
import shutil
from pathlib import Path
from string import Template

PAGE = Path(__file__).resolve().parent / "page"


def compress(data: bytes) -> bytes:
    """A host may compress nothing, so the page does its own inflating."""
    return gzip.compress(data, mtime=0)


def bundle(top: Path, files: list[Path]) -> bytes:
    """A line of JSON with each file's name and size, then the files."""
    index = [[file.relative_to(top).as_posix(), file.stat().st_size] for file in files]
    parts = [json.dumps(index).encode(), b"\n", *(file.read_bytes() for file in files)]
    return compress(b"".join(parts))


def game_files(engine: Path, installed: Path) -> dict[str, bytes]:
    def within(*folders: str) -> set[Path]:
        return {path for folder in folders for path in (installed / folder).rglob("*")
                if path.is_file()}

    sounds, music = within("assets/sounds"), within("assets/music")
    start = within("assets", "fonts", "levels") - sounds - music
    plain = [engine, *PAGE.glob("*.js"), installed / "assets/package/snowstack.svg"]
    return {**{file.name: file.read_bytes() for file in plain},
            **{f"music/{file.name}": file.read_bytes() for file in music},
            "engine.data": compress(engine.with_suffix(".wasm").read_bytes()),
            "start.data": bundle(installed, sorted(start)),
            "sounds.data": bundle(installed, sorted(sounds))}


def licences_page(licences: Path) -> str:
    items = "".join(f'<li><a href="{name}">{name}</a>\n'
                    for name in sorted(html.escape(file.name) for file in licences.iterdir()))
    return ('<!doctype html>\n<html lang="en">\n<meta charset="utf-8">\n'
            f"<title>Snowstack's licences</title>\n<ul>\n{items}</ul>\n")


def assemble(engine: Path, installed: Path, output: Path) -> None:
    files = game_files(engine, installed)
    # Named after what it holds, so that a browser's cache never mixes two versions.
    digest = hashlib.sha256(b"".join(files[name] for name in sorted(files))).hexdigest()
    folder = f"game-{digest[:10]}"
    shutil.rmtree(output, ignore_errors=True)
    for name, contents in files.items():
        (output / folder / name).parent.mkdir(parents=True, exist_ok=True)
        (output / folder / name).write_bytes(contents)

    shutil.copytree(installed / "licences", output / "licences")
    (output / "licences/index.html").write_text(licences_page(installed / "licences"))
    page = Template((PAGE / "index.html").read_text(encoding="utf-8")).substitute(
        folder=folder, bytes=len(files["engine.data"]) + len(files["start.data"]))
    (output / "index.html").write_text(page, encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("engine", type=Path, help="engine.js, with engine.wasm beside it")
    parser.add_argument("installed", type=Path, help="the game's data, fonts and licences")
    parser.add_argument("output", type=Path)
    assemble(**vars(parser.parse_args()))


if __name__ == "__main__":
    main()
