"""Uses the real workbench as a blind designer would: by keyboard alone, and listening through AT-SPI.

Usage: with-display screen_reader_test.py WORKBENCH [unittest's arguments]
"""

import json
import os
import subprocess
import sys
import tempfile
import time
import unittest
from pathlib import Path

import gi

gi.require_version("Atspi", "2.0")
from gi.repository import Atspi, GLib  # noqa: E402

SAMPLES = Path(__file__).resolve().parents[2] / "samples"
# It only keeps a failure from hanging.
PATIENCE = 90


def descendants(node):
    """Those that are on the screen, parents first."""
    for index in range(node.get_child_count()):
        child = node.get_child_at_index(index)
        if child is not None and child.get_state_set().contains(Atspi.StateType.SHOWING):
            yield child
            yield from descendants(child)


def is_nameless(control):
    role = control.get_role()
    # A row of a list is read whole, and its icon says what its text says.
    if role == Atspi.Role.TABLE_CELL or not control.get_state_set().contains(Atspi.StateType.FOCUSABLE):
        return False
    return not control.get_name().strip() or role in (Atspi.Role.UNKNOWN, Atspi.Role.PANEL)


def xdotool(*arguments):
    subprocess.run(["xdotool", *arguments], check=True, timeout=PATIENCE)


class ScreenReader(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.home = Path(folder.name)
        self.heard = []
        self.workbench = None
        listener = Atspi.EventListener.new(self.listen)
        for kind in ("object:announcement", "object:property-change:accessible-description"):
            listener.register(kind)
            self.addCleanup(listener.deregister, kind)

    def listen(self, event):
        self.heard.append(str(event.any_data))

    def wait_for(self, holds, what):
        limit = time.monotonic() + PATIENCE
        while time.monotonic() < limit:
            while GLib.MainContext.default().iteration(False):
                pass
            try:
                if found := holds():
                    return found
            except GLib.Error:
                pass  # A control went while it was being asked.
            time.sleep(0.05)
        self.fail(f"Gave up waiting for {what}. Heard since: {self.heard}")

    def hear(self, words):
        """Waits for them, and forgets all that was said up to there."""
        said = self.wait_for(lambda: [at for at, text in enumerate(self.heard) if words in text], repr(words))
        del self.heard[:said[0] + 1]

    def controls(self):
        desktop = Atspi.get_desktop(0)
        desktop.clear_cache()
        programs = (desktop.get_child_at_index(index) for index in range(desktop.get_child_count()))
        return [control for program in programs if program and program.get_process_id() == self.workbench.pid
                for control in descendants(program)]

    def find(self, role, name, state=Atspi.StateType.SHOWING):
        def matches():
            return [control for control in self.controls() if control.get_role() == role
                    and control.get_name() == name and control.get_state_set().contains(state)]
        return self.wait_for(matches, f"{name} to be {state.value_nick}")[0]

    def start(self, level):
        folder = str(self.home / level.stem)
        environment = {**os.environ, "XDG_STATE_HOME": folder, "XDG_CONFIG_HOME": folder}
        del environment["NO_AT_BRIDGE"]
        self.workbench = subprocess.Popen([WORKBENCH, level], env=environment)
        self.addCleanup(self.workbench.wait)
        self.addCleanup(self.workbench.kill)
        self.find(Atspi.Role.CANVAS, "Board")
        xdotool("search", "--sync", "--onlyvisible", "--class", "^Ludolog$", "windowfocus", "--sync")
        self.find(Atspi.Role.CANVAS, "Board", Atspi.StateType.FOCUSED)

    def nameless_controls(self):
        def nameless():
            return [f"{control.get_role_name()} {control.get_name()!r} in {control.get_parent().get_name()!r}"
                    for control in self.controls() if is_nameless(control)]
        return self.wait_for(lambda: [nameless()], "the controls")[0]

    def test_draws_hears_the_verdict_undoes_and_saves(self):
        level = self.home / "level.json"
        level.write_text(json.dumps({"ludolog": 1, "game": "floodpipe", "rows": ["╶╴##", "####"], "source": [0, 0]}))
        self.start(level)
        # The program learns of a listener a moment after it has appeared.
        self.wait_for(lambda: xdotool("key", "Right", "Left") or self.heard, "the board to speak")

        xdotool("key", "Right", "Down")
        self.hear("(1, 1)")
        xdotool("key", "d")
        self.hear("Walls do not turn")
        xdotool("key", "d")
        self.hear("Walls do not turn")

        xdotool("key", "shift+Up")
        self.hear("Step 1: Lay")
        xdotool("key", "Right", "shift+Right")
        self.hear("Step 2: Lay")
        self.hear("Verdict: Unwinnable.")
        xdotool("key", "ctrl+z")
        self.hear("Step 1: Lay")
        self.hear("Verdict: Winnable.")

        xdotool("key", "ctrl+s")
        self.hear("Saved")
        self.assertEqual(json.loads(level.read_text())["rows"], ["╶┐##", "#╵##"])

        xdotool("key", "2")
        self.find(Atspi.Role.RADIO_BUTTON, "Straight", Atspi.StateType.CHECKED)
        self.assertEqual(self.find(Atspi.Role.SLIDER, "Timeline").get_current_value(), 3)

    def test_every_control_that_takes_the_keyboard_has_a_name_and_a_role(self):
        for game in sorted(folder for folder in SAMPLES.iterdir() if folder.is_dir()):
            with self.subTest(game.name):
                level = self.home / f"{game.name}.json"
                sample = min(game.glob("*.json"), default=None) or min(game.glob("*.txt"))
                ludolog = Path(WORKBENCH).with_name("ludolog")
                subprocess.run([ludolog, "convert", sample, level, "--level", "0"], check=True)
                self.start(level)
                self.find(Atspi.Role.TEXT, "Title")
                self.assertEqual(self.nameless_controls(), [])
                xdotool("key", "F5")
                self.find(Atspi.Role.RADIO_BUTTON, "Play", Atspi.StateType.CHECKED)
                self.assertEqual(self.nameless_controls(), [])
            self.workbench.kill()
            self.workbench.wait()

    def test_so_has_each_of_the_other_pages_and_the_dialogs(self):
        level = self.home / "level.json"
        level.write_bytes(min((SAMPLES / "magnets").glob("*.json")).read_bytes())
        preferences = self.home / "level/ludolog/workbench.ini"
        preferences.parent.mkdir(parents=True)
        preferences.write_text(f"[camera]\nsource={self.home}/no-camera.avi\n")
        self.start(level)
        window = subprocess.check_output(["xdotool", "getwindowfocus"], text=True).strip()

        def check(keys, role, name):
            # There is no window manager to give the keyboard back after a dialog.
            xdotool("windowfocus", "--sync", window, "key", *keys.split())
            self.find(role, name)
            self.assertEqual(self.nameless_controls(), [], name)

        for keys, role, name in [("alt+e z", Atspi.Role.SPIN_BUTTON, "Rows"),
                                 ("ctrl+shift+p", Atspi.Role.TABLE, "Matching commands"),
                                 ("ctrl+slash", Atspi.Role.TABLE, "Keys")]:
            check(keys, role, name)
            xdotool("key", "Escape")
            self.wait_for(lambda: all(each.get_role() != Atspi.Role.DIALOG for each in self.controls()), "it to close")
        check("alt+Home", Atspi.Role.PUSH_BUTTON, "Play: Magnets")
        check("Tab Tab Tab Tab Tab Tab Return", Atspi.Role.PUSH_BUTTON, "Story")
        check("Return", Atspi.Role.PUSH_BUTTON, "Play with the mouse")
        check("F1", Atspi.Role.TABLE, "Contents")
        self.find(Atspi.Role.PAGE_TAB, "Home")


if __name__ == "__main__":
    if "LUDOLOG_OWN_BUS" not in os.environ:
        # On buses of its own, so that neither the desktop's screen reader nor another test is disturbed.
        with tempfile.TemporaryDirectory() as runtime:
            own = {**os.environ, "LUDOLOG_OWN_BUS": "1", "XDG_RUNTIME_DIR": runtime, "GIO_USE_VFS": "local"}
            own.pop("AT_SPI_BUS_ADDRESS", None)
            sys.exit(subprocess.run(["dbus-run-session", "--", sys.executable, *sys.argv], env=own).returncode)
    WORKBENCH = sys.argv.pop(1)
    Atspi.set_timeout(PATIENCE * 1000, PATIENCE * 1000)
    unittest.main()
