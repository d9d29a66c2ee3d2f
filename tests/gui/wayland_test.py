#!/usr/bin/python3
"""Looks at where the projector's picture goes on Wayland, with Weston's displays side by side on an Xvfb.

Usage: wayland_test.py FOLDER-OF-THE-PROGRAMS
"""
import os
import struct
import subprocess
import sys
import tempfile
import time
import unittest
from collections.abc import Callable
from pathlib import Path
from typing import Any

PROGRAMS = Path(sys.argv.pop(1))
LEVEL = Path(__file__).resolve().parents[2] / "samples/magnets/01-mind-the-gap.json"
WIDTH, HEIGHT = 1440, 960
# Blue first.
CHEVRON = (0, 0, 255)
BUTTON = (255, 255, 255)


class Projector(unittest.TestCase):
    def start(self, *command: str | Path, **options: Any) -> subprocess.Popen[bytes]:
        process = subprocess.Popen(command, env=self.environment, stderr=subprocess.DEVNULL, **options)
        self.addCleanup(process.communicate)
        self.addCleanup(process.terminate)
        return process

    def xdotool(self, *words: str | int) -> list[str]:
        return subprocess.run(["xdotool", *map(str, words)], env=self.environment, capture_output=True, text=True,
                              check=False).stdout.split()

    def wait_until(self, holds: Callable[[], bool]) -> None:
        deadline = time.monotonic() + 90
        while not holds():
            self.assertLess(time.monotonic(), deadline)
            time.sleep(0.2)

    def open_play(self, displays: int, workbench_on: int, settings: str = "") -> None:
        self.home = Path(self.enterContext(tempfile.TemporaryDirectory(ignore_cleanup_errors=True)))
        self.environment = {"PATH": os.environ["PATH"], "HOME": str(self.home), "XDG_RUNTIME_DIR": str(self.home),
                            "LANGUAGE": "en", "NO_AT_BRIDGE": "1", "GSETTINGS_BACKEND": "memory",
                            "ASAN_OPTIONS": "detect_leaks=0"}
        server = self.start("Xvfb", "-displayfd", "1", "-screen", "0", f"{displays * WIDTH}x{HEIGHT}x24", "-nolisten",
                            "tcp", "-noreset", "-fbdir", self.home, stdout=subprocess.PIPE)
        assert server.stdout
        self.environment["DISPLAY"] = f":{int(server.stdout.readline())}"
        self.start("weston", "--backend=x11-backend.so", "--use-pixman", "--no-config", "--socket=room",
                   f"--output-count={displays}", f"--width={WIDTH}", f"--height={HEIGHT}")
        outputs = ("search", "--class", "weston")
        self.wait_until(lambda: (self.home / "room").exists() and len(self.xdotool(*outputs)) == displays)
        for index, window in enumerate(sorted(map(int, self.xdotool(*outputs)))):
            self.xdotool("windowmove", window, index * WIDTH, 0)
        # Weston opens a window on the display that has the pointer.
        self.xdotool("mousemove", "--sync", workbench_on * WIDTH + 20, HEIGHT - 20)

        (self.home / ".config/ludolog").mkdir(parents=True)
        (self.home / ".config/ludolog/workbench.ini").write_text(f"[camera]\nsource={self.home}/none.avi\n{settings}")
        play = self.home / "play.ludolog"
        subprocess.run([PROGRAMS / "ludolog", "play", LEVEL, "--journal", play], env=self.environment, input=b"",
                       capture_output=True, check=False)
        self.environment |= {"WAYLAND_DISPLAY": "room", "GDK_BACKEND": "wayland"}
        self.start(PROGRAMS / "ludolog-workbench", play)

    def count(self, colour: tuple[int, int, int], display: int) -> int:
        """The pixels of a colour, in every eighth row and column."""
        dump = (self.home / "Xvfb_screen0").read_bytes()
        header = struct.unpack(">25I", dump[:100])
        first, stride = header[0] + 12 * header[19] + 4 * display * WIDTH, header[12]
        places = (first + y * stride + 4 * x for y in range(0, HEIGHT, 8) for x in range(0, WIDTH, 8))
        return sum(dump[at:at + 3] == bytes(colour) for at in places)

    def is_filled(self, display: int) -> bool:
        return self.count(CHEVRON, display) > 400

    def shows_the_steps(self, display: int) -> bool:
        return self.count(BUTTON, display) > 50 and self.count(CHEVRON, display) == 0

    def test_fills_the_display_that_the_workbench_is_not_on(self) -> None:
        for own in (0, 1):
            self.open_play(2, own)
            self.wait_until(lambda: self.is_filled(1 - own) and self.shows_the_steps(own))
            self.doCleanups()

    def test_fills_the_chosen_display_even_if_the_workbench_is_there(self) -> None:
        self.open_play(2, 0, "display=0")
        self.wait_until(lambda: self.is_filled(0))

    def test_leaves_the_steps_free_on_a_single_display(self) -> None:
        self.open_play(1, 0)
        self.wait_until(lambda: self.count(BUTTON, 0) > 50)
        self.assertTrue(self.shows_the_steps(0))


if __name__ == "__main__":
    unittest.main()
