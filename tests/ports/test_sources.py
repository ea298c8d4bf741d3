"""A library's source is the pinned one, or the build stops and says why."""
import tempfile
import unittest
from pathlib import Path

from libraries import read_table
from sources import Failure, Sources

[XXHASH] = [row for row in read_table("linux") if row.source == "xxhash"]


class SourcesTest(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.sources = Sources(self.folder)
        self.into = self.folder / "unpacked"

    def test_a_damaged_tarball_is_refused_and_then_fetched_again(self):
        (self.folder / XXHASH.tarball).write_text("cut short")
        with self.assertRaisesRegex(Failure, f"has the checksum .* pins {XXHASH.sha256}"):
            self.sources.unpack(XXHASH.source, XXHASH.tarball, XXHASH.sha256, self.into)
        self.assertFalse(self.into.exists())
        self.sources.unpack(XXHASH.source, XXHASH.tarball, XXHASH.sha256, self.into)
        self.assertTrue((self.into / "xxhash.h").exists())

    def test_a_version_that_debian_has_replaced_is_named(self):
        with self.assertRaisesRegex(Failure, f"pins xxhash_0.1.* now has {XXHASH.tarball}"):
            self.sources.unpack(XXHASH.source, "xxhash_0.1.orig.tar.gz", XXHASH.sha256, self.into)


if __name__ == "__main__":
    unittest.main()
