"""Files that an earlier release wrote still open whole. Those in tests/formats/ are never remade."""

import json
import shutil
from pathlib import Path

from driver import CommandTest

STORED = Path(__file__).resolve().parents[1] / "formats"


class VersionOne(CommandTest):
    def setUp(self) -> None:
        super().setUp()
        shutil.copytree(STORED, self.folder, dirs_exist_ok=True)

    def test_bytecode_and_a_recording_give_the_run_that_was_recorded(self) -> None:
        self.assertEqual((STORED / "tour-1.abc").read_bytes()[8:12], b"\1\0\0\0")
        for jit in ("off", "always"):
            words = ["tour-1.abc", "--headless", "--jit", jit, "--replay", "tour-1.replay"]
            self.assertEqual(self.call(*words)[0], (STORED / "tour.txt").read_text())

    def test_a_timeline_loses_nothing(self) -> None:
        self.write("a.bas", 'TARGET hero = CIRCLE(10)\nSAVE TIMELINE("tour-1.json"), "again.json"')
        self.call("a.bas", "--headless")
        stored, again = (
            json.loads((self.folder / name).read_text()) for name in ("tour-1.json", "again.json")
        )
        self.assertEqual(stored["version"], 1)
        self.assertEqual(again["steps"], stored["steps"])

    def test_a_newer_version_is_refused_by_name(self) -> None:
        old = (STORED / "tour-1.abc").read_bytes()
        self.write("new.abc", old[:8] + b"\x63" + old[9:])
        self.assertIn("version 99", self.refusal("new.abc"))
        self.write("new.replay", "antbasic-replay 99\n")
        self.assertIn("99", self.refusal("tour-1.abc", "--replay", "new.replay"))
        self.write("new.json", '{"format": "antbasic-timeline", "version": 99, "steps": []}')
        self.write("a.bas", 'tl = TIMELINE("new.json")')
        self.assertIn("99", self.call("a.bas", status=1)[1])
