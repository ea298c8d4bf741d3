"""The Linux tarball, in a root that holds only glibc and X11's libraries."""
import os
import re
import shutil
import subprocess
import unittest
from pathlib import Path

from download import FOLDER, DownloadTests, archive_of, unpack
from window import PATIENCE, Desktop, Game

OLDEST_GLIBC = (2, 34)  # as the README promises
GLIBC = {"libc.so.6", "libm.so.6"}
X11 = {"libX11.so.6", "libXext.so.6"}
X11_LOCALES = Path("/usr/share/X11/locale")  # without which libX11 sets no window's title


def output(*command):
    return subprocess.check_output(command, text=True)


def copy_libraries(names, root):
    """With all that they need in turn."""
    for name in names:
        library = os.path.normpath(output("gcc", f"-print-file-name={name}").strip())
        for path in [library, *re.findall(r"(/\S+) \(0x", output("ldd", library))]:
            copy = root / Path(path).relative_to("/")
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(path, copy)


class LinuxTest(DownloadTests, unittest.TestCase):
    target = "linux"

    @classmethod
    def setUpClass(cls):
        cls.desktop = cls.enterClassContext(Desktop())
        root = cls.desktop.home / "root"
        copy_libraries(GLIBC | X11, root)
        shutil.copytree(X11_LOCALES, root / X11_LOCALES.relative_to("/"))
        cls.archive = archive_of(cls.target, ".tar.gz")
        cls.folder = unpack(cls.archive, root / FOLDER)
        cls.saves = root / "home/.local/share/snowstack"
        inside = "/" / cls.folder.relative_to(root)
        # All that the game reads of /proc, which it would take more rights to mount.
        (root / "proc/self").mkdir(parents=True)
        (root / "proc/self/exe").symlink_to(inside / "snowstack")
        as_root = [] if os.geteuid() == 0 else ["--map-root-user"]
        cls.program = ["unshare", *as_root, f"--root={root}", f"--wd={inside}", "./snowstack"]
        cls.env = {"HOME": "/home", "XDG_DATA_HOME": ""}
        del cls.desktop.env["SDL_VIDEODRIVER"]

    def command(self, *arguments):
        return subprocess.run([*self.program, *arguments], capture_output=True, check=False,
                              timeout=PATIENCE)

    def start(self, *arguments):
        return Game(self.desktop, [*self.program, *arguments], self.saves, self.env)

    def test_it_needs_only_glibc(self):
        headers = output("objdump", "-p", self.folder / "snowstack")
        self.assertEqual(set(re.findall(r"NEEDED +(lib\S+)", headers)), GLIBC)
        versions = re.findall(r"GLIBC_(\d+)\.(\d+)", headers)
        self.assertLessEqual(max((int(a), int(b)) for a, b in versions), OLDEST_GLIBC)

    def test_it_can_load_each_desktops_display_and_sound(self):
        program = (self.folder / "snowstack").read_bytes()
        for library in ("libwayland-client", "libdecor-0", "libpulse", "libasound", "libudev"):
            self.assertTrue(library.encode() in program, library)


if __name__ == "__main__":
    unittest.main()
