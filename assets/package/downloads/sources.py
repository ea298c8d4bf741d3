"""Fetches upstream tarballs from Debian's source packages, and holds them to their checksums."""
import hashlib
import shutil
import subprocess
import tempfile
from pathlib import Path


class Failure(Exception):
    """Something that whoever builds must put right. Its text says what."""


class Sources:
    """A folder of tarballs. It has apt lists of its own, so the machine's are left as they are."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.apt = folder / "apt"
        self.lists_are_fresh = False

    def unpack(self, package: str, tarball: str, sha256: str, into: Path) -> None:
        path = self.folder / tarball
        if not path.exists():
            self._download(package, path)
        found = hashlib.sha256(path.read_bytes()).hexdigest()
        if found != sha256:
            path.unlink()
            raise Failure(f"{tarball} has the checksum {found}, but libraries.toml pins {sha256}")
        into.mkdir(parents=True)
        subprocess.run(["tar", "-xf", path, "-C", into, "--strip-components=1", "--no-same-owner"],
                       check=True)

    def _download(self, package: str, path: Path) -> None:
        self._update_lists()
        with tempfile.TemporaryDirectory(dir=self.folder) as scratch:
            self._apt_get("source", "--download-only", "--tar-only", "--only-source", package,
                          cwd=Path(scratch))
            offered = sorted(file.name for file in Path(scratch).iterdir())
            if path.name not in offered:
                raise Failure(f"libraries.toml pins {path.name}, but Debian's {package} now has "
                              f"{', '.join(offered)}. Pin the new tarball and its checksum")
            Path(scratch, path.name).rename(path)

    def _update_lists(self) -> None:
        if self.lists_are_fresh:
            return
        if not shutil.which("apt-get"):
            raise Failure(f"there is no apt-get: put libraries.toml's tarballs in {self.folder}")
        lines = subprocess.check_output(
            ["apt-get", "indextargets", "--format", "deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)",
             "Origin: Debian", "Identifier: Packages"], text=True).splitlines()
        if not lines:
            raise Failure("apt knows no Debian archive: on Debian 12, run `apt-get update` first")
        (self.apt / "lists/partial").mkdir(parents=True, exist_ok=True)
        (self.apt / "sources.list").write_text("\n".join(sorted(set(lines))) + "\n")
        self._apt_get("update", cwd=self.apt)
        self.lists_are_fresh = True

    def _apt_get(self, *arguments: str, cwd: Path) -> None:
        settings = {"Etc::SourceList": self.apt / "sources.list", "Etc::SourceParts": "-",
                    "State::Lists": self.apt / "lists", "Cache": self.apt}
        options = [f"-oDir::{name}={value}" for name, value in settings.items()]
        result = subprocess.run(["apt-get", "-qq", *options, *arguments], cwd=cwd, check=False,
                                capture_output=True, text=True)
        if result.returncode:
            raise Failure(f"apt-get {' '.join(arguments)} failed:\n{result.stderr}")
