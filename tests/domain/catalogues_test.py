"""Runs catalogues.py on a small source tree of its own."""

import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

TOOL = Path(__file__).resolve().parents[2] / "domain/languages/catalogues.py"
SOURCE = 'tr("{card} wins.", card); trc("result", "Draw"); trn("{count} pipe", "{count} pipes", count);\n'
CATALOGUE = r"""msgid ""
msgstr ""
"Content-Type: text/plain; charset=UTF-8\n"
"X-Language-Name: Polski\n"
"Plural-Forms: nplurals=3; plural=(n==1 ? 0 : n<5 ? 1 : 2);\n"

msgid "{card} wins."
msgstr "Wygrywa {card}."

msgctxt "result"
msgid "Draw"
msgstr "Remis"

msgid "{count} pipe"
msgid_plural "{count} pipes"
msgstr[0] "jedna rura"
msgstr[1] "{count} rury"
msgstr[2] "{count} rur"
"""


class Catalogues(unittest.TestCase):
    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory())) / "domain/languages"
        self.folder.mkdir(parents=True)
        shutil.copy(TOOL, self.folder)
        self.write(SOURCE, CATALOGUE)

    def write(self, source: str, catalogue: str) -> None:
        (self.folder / "source.cpp").write_text(source)
        (self.folder / "pl.po").write_text(catalogue)

    def run_tool(self, *arguments: str) -> subprocess.CompletedProcess[str]:
        return subprocess.run([sys.executable, TOOL.name, *arguments], cwd=self.folder, capture_output=True, text=True)

    def expect_fault(self, words: str) -> None:
        run = self.run_tool("check")
        self.assertEqual(run.returncode, 1)
        self.assertIn(words, run.stderr)

    def test_a_whole_catalogue_passes(self) -> None:
        run = self.run_tool("check")
        self.assertEqual(run.returncode, 0, run.stderr)

    def test_each_fault_of_a_catalogue_fails(self) -> None:
        for right, wrong, words in [
            ('"Remis"', '""', "'Draw' is not translated"),
            ('msgctxt "result"', '#, fuzzy\nmsgctxt "result"', "'Draw' is not translated"),
            ("Wygrywa {card}", "Wygrywa {karta}", "must have the places {card}"),
            ("Wygrywa {card}", "Wygrywa", "must have the places {card}"),
            ("{count} rury", "rury", "must have the places {count}"),
            ("Remis", "Remis {", "must have no braces"),
            ('msgstr[2] "{count} rur"', "", "needs 3 plural forms"),
            ('"{count} rur"', '""', "'{count} pipe' is not translated"),
        ]:
            with self.subTest(wrong):
                self.write(SOURCE, CATALOGUE.replace(right, wrong))
                self.expect_fault(words)

    def test_a_new_message_fails_until_it_is_translated(self) -> None:
        self.write(SOURCE + 'tr_later("Undo");', CATALOGUE)
        self.expect_fault("'Undo' is not translated")
        self.run_tool("update")
        self.expect_fault("'Undo' is not translated")
        updated = (self.folder / "pl.po").read_text()
        (self.folder / "pl.po").write_text(updated.replace('"Undo"\nmsgstr ""', '"Undo"\nmsgstr "Cofnij"'))
        self.assertEqual(self.run_tool("check").returncode, 0)

    def test_an_unused_message_fails_until_an_update(self) -> None:
        self.write(SOURCE.replace('trc("result", "Draw");', ""), CATALOGUE)
        self.expect_fault("'Draw' is no longer used")
        self.run_tool("update")
        self.assertEqual(self.run_tool("check").returncode, 0)

    def test_a_faulty_translation_is_not_compiled(self) -> None:
        self.write(SOURCE, CATALOGUE.replace("Wygrywa {card}", "Wygrywa {karta}"))
        self.run_tool("compile", "out.txt")
        compiled = (self.folder / "out.txt").read_text()
        self.assertIn("Remis", compiled)
        self.assertNotIn("Wygrywa", compiled)


if __name__ == "__main__":
    unittest.main()
