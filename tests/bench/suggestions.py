"""Measures how often and how fast `ludolog suggest` reaches each goal. Every suggestion is applied and checked.

A level is kept as an edit's journal, since some broken levels may not be saved. Times are the CPU time of `suggest`.
"""

import argparse
import json
import math
import os
import random
import resource
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import count, islice
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
DATA = ROOT.parent / "shared/data"
SECONDS = {"winnable": 2, "unique": 1, "harder": 5, "balanced": 60}
MOST_DRAWS_A_TRIAL = 200
Json = dict[str, Any]


@dataclass
class Level:
    path: Path
    index: int | None = None
    # Edits that are made first.
    edits: tuple[str, ...] = ()
    # For a generated level, how to make it again.
    recipe: str = ""

    def __str__(self) -> str:
        name = self.recipe or self.path.name + ("" if self.index is None else f" --level {self.index}")
        return "; ".join([name, *self.edits])

    def words(self) -> list[object]:
        return [self.path] if self.index is None else [self.path, "--level", self.index]


Levels = Iterator[Level]


def ludolog(*words: object, commands: list[str] | None = None) -> subprocess.CompletedProcess[str]:
    return subprocess.run([options.ludolog, *map(str, words)], capture_output=True, text=True,
                          input="".join(f"{command}\n" for command in commands or []))


def objects(*words: object) -> list[Json]:
    return [json.loads(line) for line in ludolog(*words, "--json").stdout.splitlines()]


def edited(level: Level, more: list[str] | None = None) -> Path | None:
    """The journal of its edits and some more, unless one is refused."""
    journal = Path("edit.ludolog")
    journal.unlink(missing_ok=True)
    done = ludolog("edit", *level.words(), "--journal", journal, "--json", commands=[*level.edits, *(more or [])])
    return journal if journal.exists() and all(json.loads(line)["ok"] for line in done.stdout.splitlines()) else None


def verdict(level: Level, more: list[str] | None = None, seconds: float = 10) -> Json | None:
    journal = edited(level, more)
    return objects("validate", journal, "--time-limit", seconds)[0] if journal else None


def content(level: Level) -> Json:
    Path("content.json").unlink(missing_ok=True)
    ludolog("convert", edited(level), "content.json")
    fields: Json = json.loads(Path("content.json").read_text())
    return fields


# One random edit of each game, as a designer might make it.

def any_cell(level: Json, chance: random.Random) -> str:
    return f"{chance.randrange(len(level['rows'][0]))} {chance.randrange(len(level['rows']))}"


def edit_floodpipe(level: Json, chance: random.Random) -> str:
    cell = any_cell(level, chance)
    setting = chance.choice([f"set overflow {str(not level['overflow']).lower()}",
                             f"set width {len(level['rows'][0]) - 1}", f"set height {len(level['rows']) - 1}"])
    return chance.choice([f"put {cell} {chance.choice('─│┌┐└┘├┤┬┴╴╵╶╷')}"] * 2 + [
        f"erase {cell}", f"barrier {cell} {chance.choice(['right', 'down'])}", setting])


def edit_mahjong(level: Json, chance: random.Random) -> str:
    tiles = level["tiles"]
    index = chance.randrange(len(tiles))
    spot = " ".join(map(str, tiles[index][:3]))
    near = chance.choice(tiles)
    target = [near[0] + chance.randint(-2, 2), near[1] + chance.randint(-2, 2), near[2] + chance.randint(0, 1)]
    shift = " ".join(str(to - start) for to, start in zip(target, tiles[index]))
    face = near[3] if len(near) > 3 else chance.choice(["none", "red"])
    return chance.choice([f"put {' '.join(map(str, target))} {chance.choice([face, 'none'])}", f"erase {spot}",
                          f"move {spot} by {shift}", f"set {index}.face {chance.choice([face, face, 'none'])}"])


def edit_onetouch(level: Json, chance: random.Random) -> str:
    first, second = chance.sample(range(len(level["points"])), 2)
    place = f"{chance.randrange(1001)} {chance.randrange(1001)}"
    return chance.choice([f"join {first} {second}", "cut {} {}".format(*chance.choice(level["edges"])),
                          f"remove {first}", "line {} {} {}".format(*level["points"][first], place)])


def edit_treasure(level: Json, chance: random.Random) -> str:
    cell = f"{chance.randrange(level['width'])} {chance.randrange(level['height'])}"
    return chance.choice([f"put {cell} {chance.randint(1, 3)}", f"set digs {chance.randrange(10)}"])


def edit_magnets(level: Json, chance: random.Random) -> str:
    blocks = sorted(set("".join(level["rows"]) + "#^") - set(".ST"))
    cell = any_cell(level, chance)
    return chance.choice([f"put {cell} {chance.choice(blocks)}", f"erase {cell}"])


def edit_puzzlescript(level: Json, chance: random.Random) -> str:
    cell = any_cell(level, chance)
    return chance.choice([f"put {cell} {chance.choice(sorted(set(''.join(level['rows']))))}", f"erase {cell}"])


EDITS: dict[str, Callable[[Json, random.Random], str]] = {
    "floodpipe": edit_floodpipe, "mahjong": edit_mahjong, "onetouch": edit_onetouch, "treasure": edit_treasure,
    "magnets": edit_magnets, "puzzlescript": edit_puzzlescript}


# Where the levels come from.

def levels_in(path: Path, wanted: Callable[[Json], bool], *words: object) -> list[Level]:
    found = objects("validate", path, *words)
    return [Level(path, each["level"] if len(found) > 1 else None) for each in found if wanted(each)]


def is_winnable(found: Json) -> bool:
    return bool(found["ok"] and found["solvable"] == "yes")


def is_ambiguous(found: Json | None) -> bool:
    return found is not None and found["facts"].get("solutions") == 2


def samples(game: str) -> list[Level]:
    files = sorted(path for path in (ROOT / "samples" / game).iterdir() if path.is_file())
    if game == "duel":
        return [Level(path) for path in files]
    levels = [level for path in files for level in levels_in(path, is_winnable)]
    # Mahjong's samples are layouts, and a board can go wrong in more ways.
    return levels + [Level(level.path, edits=("deal",)) for level in levels if game == "mahjong"]


def generated(game: str, settings: str, chance: random.Random) -> Levels:
    while True:
        recipe = f"new {game} --seed {chance.randrange(10**9)} " + " ".join(f"--set {s}" for s in settings.split())
        ludolog(*recipe.split(), "-o", "generated.json")
        yield Level(Path("generated.json"), recipe=recipe)


def drawn_from(levels: list[Level], chance: random.Random) -> Levels:
    return (chance.choice(levels) for _ in count())


def shuffled(levels: list[Level], chance: random.Random) -> Levels:
    yield from chance.sample(levels, len(levels))


def broken(game: str, levels: Levels, chance: random.Random) -> Levels:
    """Those that one random edit has given an error."""
    for level in islice(levels, MOST_DRAWS_A_TRIAL * options.trials):
        edit = EDITS[game](content(level), chance)
        found = verdict(level, [edit], seconds=1)
        if found and not found["ok"]:
            yield Level(level.path, level.index, (*level.edits, edit), level.recipe)


def first_players_lead(level: Level, commands: list[str], games: int) -> float:
    """How far from even the seats are, on games of a seed that `suggest` is not given."""
    journal = edited(level, commands)
    if not journal:
        return math.nan
    report = objects("simulate", journal, "--games", games, "--seed", options.seed + 1_000_000)[0]
    return abs(float(report["first_player"]["rate"]) - 0.5)


def lopsided(decks: Levels, chance: random.Random) -> Levels:
    """Those that one seat wins over 60% of the time, once two creatures are made cheap and strong."""
    for deck in islice(decks, MOST_DRAWS_A_TRIAL * options.trials):
        fields = content(deck)
        cards = chance.sample(range(len(fields["spells"]) + len(fields["creatures"])), 2)
        edits = [f"set {card}.{change}" for card in cards
                 for change in ("mana_cost 1", f"damage_points {chance.randint(4, 8)}")]
        if first_players_lead(deck, edits, 1000) > 0.1:
            yield Level(deck.path, edits=tuple(edits))


def public_puzzlescript(chance: random.Random) -> Levels:
    """A fair draw of the levels that are solved in 250 ms, without solving them all."""
    games = sorted((options.data / "puzzlescript/solver").glob("*.txt"))
    for level in shuffled([each for game in games for each in levels_in(game, lambda _: True, "--no-solve")], chance):
        if (found := verdict(level, seconds=0.25)) and is_winnable(found):
            yield level


def cases(goal: str, game: str, chance: random.Random) -> Iterator[tuple[str, Levels]]:
    if goal == "winnable" and game in EDITS:
        yield "broken samples", broken(game, drawn_from(samples(game), chance), chance)
        large = {"floodpipe": ["width=30 height=30 unique=true", "width=100 height=100"], "mahjong": ["age=20"],
                 "onetouch": ["age=20"]}
        for settings in large.get(game, []):
            yield f"broken, {settings}", broken(game, generated(game, settings, chance), chance)
    elif goal == "unique" and game == "floodpipe":
        for settings in ("width=10 height=10", "width=10 height=10 overflow=true"):
            yield settings, (level for level in generated(game, settings, chance) if is_ambiguous(verdict(level)))
        if (ids := options.data / "pipes/net/ambiguous_allowed.net").exists():
            yield "Net's IDs", shuffled(levels_in(ids, is_ambiguous), chance)
    elif goal == "harder" and game in EDITS:
        yield "samples", shuffled(samples(game), chance)
        if game == "floodpipe":
            for settings in ("width=5 height=5 unique=true", "width=15 height=15 unique=true"):
                yield settings, generated(game, settings, chance)
        if game == "puzzlescript" and (options.data / game).exists():
            yield "public levels", public_puzzlescript(chance)
    elif goal == "balanced" and game == "duel":
        yield "lopsided samples", lopsided(drawn_from(samples(game), chance), chance)


# Measuring.

def reaches(goal: str, level: Level, commands: list[str]) -> bool:
    if goal == "balanced":
        return first_players_lead(level, commands, 4000) <= 0.05
    after = verdict(level, commands)
    if not after or not is_winnable(after):
        return False
    if goal == "harder":
        before = verdict(level)
        return before is not None and (after["facts"]["difficulty"] or 0) > (before["facts"]["difficulty"] or 0)
    return goal != "unique" or bool(after["facts"]["solutions"] == 1)


def cpu_of_children() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def measure(goal: str, game: str, name: str, levels: Levels) -> int:
    """Prints a row of the table, and gives the number of suggestions that did not hold."""
    limit = options.time_limit or SECONDS[goal]
    times: list[float] = []
    sizes: list[int] = []
    wrong = 0
    for level in islice(levels, options.trials):
        journal = edited(level)
        start = cpu_of_children()
        found = objects("suggest", journal, "--goal", goal, "--count", 1, "--time-limit", limit, "--seed", options.seed)
        times.append(cpu_of_children() - start)
        commands = found[0]["commands"] if found else []
        holds = bool(found) and reaches(goal, level, commands)
        if holds:
            sizes.append(len(commands))
        wrong += bool(found) and not holds
        if options.verbose or (found and not holds):
            outcome = "reached" if holds else "WRONG" if found else "none"
            print(f"{outcome} in {times[-1]:.2f} s: {level} -> {'; '.join(commands)[:200]}", file=sys.stderr)
    if times:
        print(f"| {goal} | {game}: {name} | {len(sizes)} of {len(times)} | {limit:g} s | "
              f"{statistics.median(times):.2f} s | {max(times):.2f} s | {statistics.mean(sizes or [0]):.1f} |",
              flush=True)
    return wrong


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--goal", nargs="+", choices=SECONDS, default=list(SECONDS))
    parser.add_argument("--games", nargs="+", choices=[*EDITS, "duel"], default=[*EDITS, "duel"])
    parser.add_argument("--trials", type=int, default=40, help="the most for each row (default: 40)")
    parser.add_argument("--rows", metavar="TEXT", default="", help="only those whose levels' name has this text")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--time-limit", type=float, metavar="SECONDS", help="in place of the goal's own")
    parser.add_argument("--verbose", action="store_true", help="tell of each trial")
    parser.add_argument("--data", type=lambda text: Path(text).resolve(), default=DATA, metavar="FOLDER",
                        help="has pipes/net and puzzlescript/solver; without it, their rows are left out")
    parser.add_argument("--ludolog", type=os.path.abspath, default=ROOT / "build/bin/ludolog", metavar="PATH")
    return parser.parse_args()


def main() -> int:
    print("| Goal | Levels | Reached | Limit | Median | Slowest | Commands |\n|---|---|--:|--:|--:|--:|--:|")
    wrong = 0
    for goal in options.goal:
        for game in options.games:
            chance = random.Random()
            for name, levels in cases(goal, game, chance):
                # Each row has the same levels, whichever others are measured.
                chance.seed(f"{options.seed} {goal} {game} {name}")
                wrong += measure(goal, game, name, levels) if options.rows in name else 0
    return 1 if wrong else 0


if __name__ == "__main__":
    options = parse_options()
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        os.environ["XDG_STATE_HOME"] = folder
        sys.exit(main())
