"""Runs the real program, without a display, in a scratch folder."""

import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

PROGRAM = os.path.abspath(os.environ["SNOWSTACK"])


class ProgramTest(unittest.TestCase):
    def setUp(self):
        scratch = tempfile.TemporaryDirectory(prefix="snow stack é ")
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)

    def write(self, name, content):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    def call(self, *arguments, status=0, **options):
        streams = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        result = subprocess.run([PROGRAM, *arguments], cwd=self.folder, encoding="utf-8",
                                timeout=120, **{**streams, **options})
        self.assertEqual(result.returncode, status, result.stderr or result.stdout)
        return result

    def json_lines(self, *arguments, status=0):
        lines = self.call(*arguments, status=status).stdout.splitlines()
        return [json.loads(line) for line in lines]
