#!/usr/bin/python3
"""Keeps the gettext catalogues of this folder in step with the source, checks them, and compiles them."""

import argparse
import re
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Iterator

import polib

FOLDER = Path(__file__).resolve().parent
ROOT = FOLDER.parent.parent
KEYWORDS = ["tr", "trn:1,2", "trc:1c,2", "tr_later", "no_such"]


def catalogues() -> list[Path]:
    return sorted(FOLDER.glob("*.po"))


def all_sources() -> list[Path]:
    found = (path for layer in ("domain", "persistence", "cli", "workbench") for path in (ROOT / layer).rglob("*"))
    # The duel's console is a protocol as much as a dialogue, and stays English.
    return sorted(path for path in found
                  if path.suffix in (".cpp", ".hpp", ".js") and ROOT / "cli/duel" not in path.parents)


def extract(sources: list[Path]) -> polib.POFile:
    command = ["xgettext", "--from-code=UTF-8", "--add-location=file", "--add-comments=Translators:", "--no-wrap",
               "--force-po", "-k", *(f"-k{keyword}" for keyword in KEYWORDS), "-o", "-",
               *(str(path.resolve().relative_to(ROOT)) for path in sources)]
    found = subprocess.run(command, cwd=ROOT, check=True, stdout=subprocess.PIPE, encoding="utf-8")
    template = polib.pofile(found.stdout)
    for entry in template:
        # xgettext takes "50% of" for a printf format.
        entry.flags = []
    return template


def key_of(entry: polib.POEntry) -> str:
    return f"{entry.msgctxt}\4{entry.msgid}" if entry.msgctxt else str(entry.msgid)


def forms_of(entry: polib.POEntry) -> list[str]:
    return [form for _, form in sorted(entry.msgstr_plural.items())] if entry.msgid_plural else [entry.msgstr]


def plural_rule(catalogue: polib.POFile) -> tuple[int, str]:
    rule = re.fullmatch(r"nplurals=(\d); *plural=([-+*/%<>=!&|?:()n\d ]+);", catalogue.metadata["Plural-Forms"])
    if not rule:
        sys.exit(f"{catalogue.fpath}: Plural-Forms is not a rule.")
    return int(rule[1]), rule[2]


def places_of(text: str) -> set[str]:
    """A stray brace counts as one, since it would fail to be filled."""
    return set(re.findall(r"\{[^{}]*\}|[{}]", re.sub(r"\{\{|\}\}(?!\})", "", text)))


def fault_of(wanted: polib.POEntry, entry: polib.POEntry | None, form_count: int) -> str | None:
    if entry is None or not entry.translated() or entry.msgid_plural != wanted.msgid_plural:
        return "is not translated"
    forms = forms_of(entry)
    if entry.msgid_plural and len(forms) != form_count:
        return f"needs {form_count} plural forms"
    places = places_of(entry.msgid_plural or entry.msgid)
    for index, form in enumerate(forms):
        # "One pipe" may do without its number, and "these pipes" may have it.
        optional = {"{count}"} if entry.msgid_plural and (index == 0 or "{count}" not in places) else set()
        if index == 0:
            optional |= places - places_of(entry.msgid)
        if places_of(form) - optional != places - optional:
            return f"must have the places {' '.join(sorted(places))}" if places else "must have no braces"
        if (form[:1].isspace(), form[-1:].isspace()) != (entry.msgid[:1].isspace(), entry.msgid[-1:].isspace()):
            return "must start and end with white space where the English does"
    return None


def faults_of(catalogue: polib.POFile, template: polib.POFile) -> Iterator[str]:
    entries = {key_of(entry): entry for entry in catalogue if not entry.obsolete}
    for wanted in template:
        entry = entries.pop(key_of(wanted), None)
        if fault := fault_of(wanted, entry, plural_rule(catalogue)[0]):
            yield f"{catalogue.fpath}:{entry.linenum if entry else 1}: {wanted.msgid!r} {fault}."
    for entry in entries.values():
        yield f"{catalogue.fpath}:{entry.linenum}: {entry.msgid!r} is no longer used."


def check(paths: list[Path]) -> None:
    template = extract(all_sources())
    faults = [fault for path in paths for fault in faults_of(polib.pofile(str(path)), template)]
    if faults:
        sys.exit("\n".join([*faults, "Run domain/languages/catalogues.py update, and translate what it adds."]))


def update(paths: list[Path]) -> None:
    with tempfile.NamedTemporaryFile(suffix=".pot") as template:
        extract(all_sources()).save(template.name)
        for path in paths:
            merged = subprocess.run(["msgmerge", "--quiet", "--previous", path, template.name],
                                    check=True, stdout=subprocess.PIPE).stdout
            # Without a date in its header, a catalogue changes only when its messages do.
            merged = re.sub(rb'"POT-Creation-Date: .*\n', b"", merged, count=1)
            subprocess.run(["msgattrib", "--no-obsolete", "--no-wrap", "--add-location=file", "--sort-by-file",
                            "--force-po", "-o", path], input=merged, check=True)


def literal(text: str) -> str:
    spelt = "".join(f"\\{ord(each):03o}" if each < " " or each in '"\\?' else each for each in text)
    return f'{{"{spelt}", {len(text.encode())}}}'


def compile_to(out: Path, sources: list[Path]) -> None:
    """What `check` would refuse stays English, so that no translation can fail to be filled."""
    wanted = {key_of(entry) for entry in extract(sources)} if sources else None
    tables, languages = [], []
    for path in catalogues():
        catalogue = polib.pofile(str(path))
        form_count, rule = plural_rule(catalogue)
        entries = [entry for entry in catalogue
                   if not fault_of(entry, entry, form_count) and (wanted is None or key_of(entry) in wanted)]
        rows = "".join(f"{{{literal(key_of(entry))}, {literal(chr(0).join(forms_of(entry)))}}},\n"
                       for entry in sorted(entries, key=lambda entry: key_of(entry).encode()))
        tables.append(f"constexpr std::array<Translation, {len(entries)}> in_{path.stem}{{{{\n{rows}}}}};\n")
        languages.append(f'{{"{path.stem}", {literal(catalogue.metadata["X-Language-Name"])}, '
                         f"[]([[maybe_unused]] std::uint64_t n) {{ return static_cast<std::size_t>({rule}); }}, "
                         f"in_{path.stem}}},\n")
    out.write_text(
        '#include <array>\n#include "domain/languages/languages.hpp"\nnamespace ludolog {\n' + "".join(tables)
        + f"constexpr std::array<Language, {len(languages)}> compiled{{{{\n{''.join(languages)}}}}};\n"
        + "std::span<const Language> translated_languages() { return compiled; }\n}\n", encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    commands = parser.add_subparsers(dest="command", required=True)
    for name, summary in (("update", "add new messages to the catalogues, and drop old ones"),
                          ("check", "fail on a missing translation or a wrong place")):
        commands.add_parser(name, help=summary).add_argument("catalogues", nargs="*", type=Path, default=catalogues())
    compiling = commands.add_parser("compile", help="write the catalogues as C++")
    compiling.add_argument("out", type=Path)
    compiling.add_argument("sources", nargs="*", type=Path, help="keep only the messages of these files")
    arguments = parser.parse_args()
    if arguments.command == "compile":
        compile_to(arguments.out, arguments.sources)
    else:
        (update if arguments.command == "update" else check)(arguments.catalogues)


if __name__ == "__main__":
    main()
