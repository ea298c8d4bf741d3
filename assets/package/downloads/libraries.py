"""Builds the rows of libraries.toml for one target, each into a folder named after its recipe."""
import fcntl
import hashlib
import os
import re
import shutil
import subprocess
import sys
import tomllib
from dataclasses import dataclass, field, fields
from pathlib import Path
from typing import Any

from sources import Failure, Sources

HERE = Path(__file__).resolve().parent
TARGETS = sorted(path.parent.name for path in HERE.glob("*/toolchain.cmake"))
SHARED_OPTIONS = ["CMAKE_BUILD_TYPE=Release", "CMAKE_C_FLAGS_RELEASE=-O2 -DNDEBUG",
                  "BUILD_SHARED_LIBS=OFF", "CMAKE_INSTALL_LIBDIR=lib"]
LOG_LINES_SHOWN = 30


@dataclass
class Library:
    """A row of the table, as it is for one target."""

    name: str
    source: str
    tarball: str
    sha256: str
    licences: list[str] = field(default_factory=list)
    needs: list[str] = field(default_factory=list)
    folder: str = "."
    options: str = ""
    cflags: str = ""
    libs: str = ""
    source_variable: str = ""


def read_table(target: str) -> list[Library]:
    table: dict[str, dict[str, Any]] = tomllib.loads((HERE / "libraries.toml").read_text())
    libraries = []
    for name, row in table.items():
        if target not in row.pop("only", TARGETS):
            continue
        extras = {each: row.pop(each, {}) for each in TARGETS}
        for key, words in extras[target].items():
            row[key] = f"{row.get(key, '')} {words}"
        if unknown := row.keys() - {each.name for each in fields(Library)}:
            raise Failure(f"libraries.toml: [{name}] has the unknown key {min(unknown)}")
        libraries.append(Library(name, **row))
    return libraries


def cache_folder() -> Path:
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache", "snowstack")


def toolchain_file(target: str) -> Path:
    return HERE / target / "toolchain.cmake"


def own_build(library: Library) -> str:
    """The CMakeLists.txt that stands in for the tarball's, or nothing."""
    path = HERE / "builds" / f"{library.name}.cmake"
    return path.read_text() if path.exists() else ""


def search_options(prefixes: list[Path]) -> list[str]:
    folders = ";".join(map(str, prefixes))
    return [f"CMAKE_PREFIX_PATH={folders}", f"CMAKE_FIND_ROOT_PATH={folders}"]


def configure_command(target: str, source: Path, build: Path, options: list[str]) -> list[str]:
    return ["cmake", "-S", str(source), "-B", str(build), "-G", "Ninja", "--log-level=WARNING",
            "--toolchain", str(toolchain_file(target)), *(f"-D{option}" for option in options)]


def describe_toolchain(target: str) -> str:
    """Its settings, and the version of the compiler that they name."""
    settings = re.sub(r"(?m)^#.*\n", "", toolchain_file(target).read_text())
    compiler = re.search(r"set\(CMAKE_C_COMPILER (\S+)\)", settings)
    if not compiler:
        raise Failure(f"{toolchain_file(target)} does not set CMAKE_C_COMPILER")
    return settings + subprocess.check_output([compiler[1], "--version"], text=True)


def run_logged(commands: list[list[str]], log: Path) -> None:
    with log.open("w") as stream:
        for command in commands:
            if subprocess.run(command, stdout=stream, stderr=stream, check=False).returncode:
                ending = log.read_text(errors="replace").splitlines()[-LOG_LINES_SHOWN:]
                raise Failure("\n".join([f"a library failed to build. {log} ends:", *ending]))


def write_pkg_config(library: Library, prefix: Path) -> None:
    """Built static, most of these install no such file, or one that links something else."""
    version = re.split(r"_|\+|\.orig", library.tarball)[1]
    lines = ["prefix=${pcfiledir}/../..", f"Name: {library.name}", f"Description: {library.source}",
             f"Version: {version}", f"Requires: {' '.join(library.needs)}",
             f"Cflags: -I${{prefix}}/include {library.cflags}",
             f"Libs: -L${{prefix}}/lib {library.libs}"]
    path = prefix / "lib/pkgconfig" / f"{library.name}.pc"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("".join(" ".join(line.split()) + "\n" for line in lines))


def build_one(library: Library, target: str, prefix: Path, needed: list[Path],
              sources: Sources) -> None:
    print(f"Building {library.name} for {target}", file=sys.stderr)
    source, build = prefix / "source", prefix / "build"
    shutil.rmtree(prefix, ignore_errors=True)
    sources.unpack(library.source, library.tarball, library.sha256, source)
    if library.licences:
        (prefix / "licences").mkdir()
        (prefix / "licences" / f"{library.source}.txt").write_bytes(
            b"\n\n".join((source / name).read_bytes() for name in library.licences))
    if library.source_variable:
        return
    if own_build(library):
        (source / "CMakeLists.txt").write_text(own_build(library))
    options = [*SHARED_OPTIONS, *library.options.split(), *search_options(needed),
               f"CMAKE_INSTALL_PREFIX={prefix}"]
    run_logged([configure_command(target, source / library.folder, build, options),
                ["cmake", "--build", str(build), "--target", "install"]], prefix / "build.log")
    write_pkg_config(library, prefix)
    shutil.rmtree(build)
    shutil.rmtree(source)


def build_all(target: str) -> list[str]:
    """Builds what the cache lacks. Returns the CMake options with which the game finds it all."""
    cache = cache_folder()
    cache.mkdir(parents=True, exist_ok=True)
    sources = Sources(cache / "sources")
    toolchain = describe_toolchain(target)
    prefixes: dict[str, Path] = {}
    options = []
    for library in read_table(target):
        needed = [prefixes[name] for name in library.needs]
        recipe = repr((library, toolchain, SHARED_OPTIONS, [path.name for path in needed]))
        key = hashlib.sha256((recipe + own_build(library)).encode()).hexdigest()[:16]
        prefix = prefixes[library.name] = cache / target / f"{library.name}-{key}"
        with (cache / f"{target}.lock").open("w") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            if not (prefix / "finished").exists():
                build_one(library, target, prefix, needed, sources)
                (prefix / "finished").touch()
        if library.source_variable:
            options.append(f"{library.source_variable}={prefix / 'source'}")
    return options + search_options(list(prefixes.values()))
