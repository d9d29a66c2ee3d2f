"""Runs Ludolog beside each peer on the same work, checks the answers, and prints the ratios.

The peers that Debian does not have are given by path, and left out otherwise. The solvers of Net and Mahjong are no
programs of their own: each reads one puzzle a line from its standard input, and prints one word for it.
"""

import argparse
import json
import os
import random
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
LUDOLOG = str(ROOT / "build/bin/ludolog")
SQLITE = str(ROOT / "build/tests/ludolog-sqlite-peer")
ENGINE = str(ROOT / "build/tests/ludolog-puzzlescript-peer")
PUBLIC_GAMES = ROOT.parent / "shared/data/puzzlescript"
NET = "/usr/games/sgt-net"
BOARDS = "floodpipe --seed 1 --set width=15 --set height=15 --set walls=0 --set unique=true"
ROUNDS = 5
# The Mahjong solver's weights were tuned on other deals, and only on the turtle. Never tune them on these.
DEAL_SEED = 1
LAYOUTS = {"turtle": "6-turtle.json", "harbour": "5-harbour.json"}
CORES = sorted(os.sched_getaffinity(0))


@dataclass
class Run:
    cpu: float
    wall: float
    out: str


def run(program: str, words: str, stdin: str = os.devnull, cores: int = 1, status: int = 0) -> Run:
    with open(stdin) as source, tempfile.TemporaryFile("w+") as out:
        start = time.perf_counter()
        child = subprocess.Popen([program, *words.split()], stdin=source, stdout=out, stderr=subprocess.DEVNULL,
                                 preexec_fn=lambda: os.sched_setaffinity(0, CORES[:cores]))
        _, ended, usage = os.wait4(child.pid, 0)
        wall = time.perf_counter() - start
        child.returncode = os.waitstatus_to_exitcode(ended)
        require(child.returncode == status, f"{program} {words} exited with {child.returncode}")
        out.seek(0)
        return Run(usage.ru_utime + usage.ru_stime, wall, out.read())


def require(holds: bool, otherwise: str) -> None:
    if not holds:
        sys.exit(f"Wrong answer: {otherwise}")


def verdicts(path: str) -> list[dict]:
    done = subprocess.run([LUDOLOG, "validate", "--json", path], capture_output=True, text=True)
    return [json.loads(line) for line in done.stdout.splitlines()]


def compare(work: str, target: float, ours: Callable[[], float], theirs: Callable[[], float],
            rounds: int = ROUNDS) -> None:
    """By turns, so that a slow spell of the machine hits both."""
    pairs = [(ours(), theirs()) for _ in range(rounds)]
    own, other = (statistics.median(side) for side in zip(*pairs))
    ratios = [peer / ludolog for ludolog, peer in pairs]
    print(f"| {work} | {own:.3g} s | {other:.3g} s | {other / own:.1f} | {min(ratios):.1f} to {max(ratios):.1f} | "
          f"{target:g} |", flush=True)


def prove(ids: str) -> None:
    def net() -> float:
        done = run(options.net_solver, "", ids)
        require(done.out.split() == ["unique"] * 10000, "Net's solver has not proved every board unique")
        return done.cpu

    if not options.net_solver:
        return notes.append("Net's solver is left out: give --net-solver.")
    compare("Prove Net's 10,000 unique", 5, lambda: run(LUDOLOG, f"validate --strict {ids}").cpu, net)


def generate() -> None:
    def net() -> float:
        done = run(NET, "--generate 10000 15x15#1")
        Path("ids.net").write_text(done.out)
        return done.cpu

    compare("Generate 10,000 unique 15×15 boards", 10,
            lambda: run(LUDOLOG, f"new {BOARDS} --count 10000 -o boards.jsonl").cpu, net)
    prove("ids.net")
    run(LUDOLOG, "convert boards.jsonl boards.net")
    for name, path in (("Ludolog", "boards.net"), ("Net", "ids.net")):
        facts = [each["facts"] for each in verdicts(path)]
        require([each["solutions"] for each in facts] == [1] * 10000, f"a board of {name} is not unique")
        boards = [line.split(":")[1] for line in Path(path).read_text().split()]
        kinds = Counter("".join(boards))
        shares = [sum(kinds[digit] for digit in kind) / 22500 for kind in ("1248", "5a", "369c", "7bde")]
        # Propagation alone decides each of the 420 edges once, which is a difficulty of 8.7.
        hard = sum(each["difficulty"] > 8.7 for each in facts) / 100
        work = statistics.mean(2 ** each["difficulty"] for each in facts)
        notes.append(f"{name}: {len(set(boards))} different boards; {hard:.1f}% need looking ahead; the solver "
                     f"decides {work:.0f} edges on average; ends, straights, curves and T-pieces "
                     + ", ".join(f"{share:.0f}%" for share in shares))


def write_deals(sample: str, count: int) -> None:
    """The same uniformly random deals, as a pack and as mjsolver spells them."""
    faces = [f"{suit}-{rank}" for suit in ("circle", "bamboo", "character") for rank in range(1, 10)]
    faces += "east south west north red green white flower-1 season-1".split()
    spots = [tile[:3] for tile in json.loads((ROOT / "samples/mahjong" / sample).read_text())["tiles"]]
    groups = [index // 4 for index in range(len(spots))]
    chance = random.Random(DEAL_SEED)
    with open("deals.jsonl", "w") as pack, open("deals.txt", "w") as lines:
        for _ in range(count):
            chance.shuffle(groups)
            tiles = [[*spot, faces[group]] for spot, group in zip(spots, groups)]
            print(json.dumps({"ludolog": 1, "game": "mahjong", "tiles": tiles}), file=pack)
            print(*(f"{y} {x} {layer} {group}" for (x, y, layer), group in zip(spots, groups)), file=lines)


def mahjong() -> None:
    def mjsolver() -> float:
        done = run(options.mjsolver, "", "deals.txt")
        require(done.out.split() == answers, "mjsolver decides a deal differently")
        return done.cpu

    if not options.mjsolver:
        return notes.append("Mahjong is left out: give --mjsolver.")
    for name, sample in LAYOUTS.items():
        write_deals(sample, 2000)
        answers = [each["solvable"] for each in verdicts("deals.jsonl")]
        compare(f"Decide 2,000 {name} deals", 10,
                lambda: run(LUDOLOG, "validate deals.jsonl", status=int("no" in answers)).cpu, mjsolver)
        notes.append(f"{answers.count('no')} of the {name} deals cannot be won")


def puzzlescript() -> None:
    if not options.puzzlescript:
        return notes.append("PuzzleScript is left out: give --puzzlescript.")
    reference = f"{ROOT}/tests/peers/puzzlescript_reference.js {options.puzzlescript}"
    suite = f"suite {PUBLIC_GAMES}/suite/recordings.json"
    compare("Compile and replay 470 PuzzleScript recordings", 30, lambda: run(ENGINE, suite).cpu,
            lambda: run("node", f"{reference} {suite}").cpu, 3)
    os.symlink(PUBLIC_GAMES / "games", "public")
    run(sys.executable, f"{ROOT}/tests/peers/random_games.py 1 1000 random")
    for name in ("public", "random"):
        games = " ".join(sorted(str(game) for game in Path(name).iterdir()))
        Path("plays.jsonl").write_text(run("node", f"{reference} plays 1 {games}").out)
        notes.append(f"Random plays of {name} games: {run(ENGINE, 'plays plays.jsonl').out.strip()}")


def solver() -> None:
    """Game by game and by turns. The peer's limit is on the clock, so leave the machine alone."""
    def ours(path: Path, seconds: float) -> list[dict]:
        done = subprocess.run([LUDOLOG, "validate", "--json", "--jobs=1", f"--time-limit={seconds}", path],
                              capture_output=True, text=True)
        return [json.loads(line) for line in done.stdout.splitlines()]

    def theirs(path: Path, seconds: float) -> int:
        limit = f"--timeout-ms {seconds * 1000:.0f} --jobs 1 --json --quiet --no-solutions"
        done = subprocess.run([options.solver, path.parent, "--game", path.name, *limit.split()],
                              capture_output=True, text=True)
        return [each["status"] for each in json.loads(done.stdout)["results"]].count("solved")

    def solved(levels: list[dict]) -> int:
        return [each["solvable"] for each in levels].count("yes")

    microban = ours(PUBLIC_GAMES.parent / "sokoban/microban.xsb", 10)
    notes.append(f"Microban: {solved(microban)} of {len(microban)} within 10 s each")
    counts: Counter[str] = Counter()
    for game in sorted((PUBLIC_GAMES / "solver").glob("*.txt")):
        for seconds in (0.25, 1):
            levels = ours(game, seconds)
            counts[f"Ludolog at {seconds} s"] += solved(levels)
            if options.solver:
                counts[f"the peer at {seconds} s"] += theirs(game, seconds)
        counts["in all"] += len(levels)
    notes.append("PuzzleScript levels solved: " + ", ".join(f"{count} {name}" for name, count in counts.items()))


def tiled() -> None:
    def export(path: str = "map.tmx") -> float:
        return run("tiled", f"--export-map json {path} theirs.tmj").cpu

    os.environ.update({"QT_QPA_PLATFORM": "offscreen", "HOME": os.getcwd(), "XDG_RUNTIME_DIR": os.getcwd()})
    shutil.copy(max((ROOT / "samples/magnets").glob("*.json")), "level.json")
    run(LUDOLOG, "convert level.json map.tmx")
    compare("Convert one Tiled map", 5, lambda: run(LUDOLOG, "convert map.tmx ours.tmj").cpu, export, 5 * ROUNDS)
    require(run(LUDOLOG, "diff ours.tmj theirs.tmj --exit-code").out == "", "the two maps differ")
    os.mkdir("maps")
    for companion in Path().glob("ludolog-magnets.*"):
        shutil.copy(companion, "maps")
    for index in range(1000):
        shutil.copy("map.tmx", f"maps/{index}.tmx")
    require("1000 ok" in run(LUDOLOG, "validate --no-solve maps").out, "a map has failed")
    compare("Validate 1,000 Tiled maps", 100, lambda: run(LUDOLOG, "validate --no-solve maps").cpu,
            lambda: sum(export(f"maps/{index}.tmx") for index in range(1000)), 3)


def write_turns(count: int) -> None:
    chance = random.Random(1)
    Path("turns").write_text("".join(f"rotate {chance.randrange(15)} {chance.randrange(15)} cw\n"
                                     for _ in range(count)))
    run(LUDOLOG, f"new {BOARDS} -o board.json")


def append_to_journal() -> float:
    Path("play.ludolog").unlink(missing_ok=True)
    return run(LUDOLOG, "play board.json --journal play.ludolog", "turns").cpu


def journal() -> None:
    def append_to_database() -> float:
        Path("play.db").unlink(missing_ok=True)
        return run(SQLITE, "append board.json play.db", "turns").cpu

    def check(count: int) -> None:
        state = json.loads(run(LUDOLOG, "replay --json play.ludolog").out)["state"]
        require(state["clicks"] == count and state == json.loads(run(SQLITE, "replay play.db").out), "states differ")

    write_turns(100_000)
    compare("Append 100,000 actions", 5, append_to_journal, append_to_database)
    check(100_000)
    write_turns(1_000_000)
    append_to_journal()
    append_to_database()
    compare("Open and replay a million events", 1.5, lambda: run(LUDOLOG, "replay --json play.ludolog").cpu,
            lambda: run(SQLITE, "replay play.db").cpu, 5 * ROUNDS)
    check(1_000_000)


def cores() -> None:
    """Also what the machine gives two separate processes, since its cores may share more than memory."""
    def two_apart(words: str) -> float:
        start = time.perf_counter()
        children = [subprocess.Popen([LUDOLOG, *words.split(), "--jobs=1"], stdout=subprocess.DEVNULL,
                                     stderr=subprocess.DEVNULL) for _ in range(2)]
        require([child.wait() for child in children] == [0, 0], f"{words} has failed")
        return time.perf_counter() - start

    run(LUDOLOG, f"new {BOARDS} --count 20000 -o many.jsonl")
    shutil.copy(min((ROOT / "samples/duel").iterdir()), "deck.json")
    for words in ("validate --json many.jsonl", f"new {BOARDS} --count 8000", "simulate deck.json --games 40000"):
        runs = [(run(LUDOLOG, words), run(LUDOLOG, words, cores=2), two_apart(words)) for _ in range(3 * ROUNDS)]
        require(all(one.out == two.out for one, two, _ in runs), f"{words} differs on two cores")
        gain = statistics.median(one.wall / two.wall for one, two, _ in runs)
        most = statistics.median(2 * one.wall / apart for one, _, apart in runs)
        notes.append(f"{words.split()[0]}: {gain:.2f} times as fast on two cores; two processes gain {most:.2f}")


def growth() -> None:
    def measure(words: str) -> str:
        cpu = min(run("/usr/bin/time", f"-o peak -f %M {LUDOLOG} {words}").cpu for _ in range(3))
        return f"{cpu:.3g} s, {int(Path('peak').read_text()) / 1000:.1f} MB"

    for count in (1000, 10_000, 100_000):
        notes.append(f"{count} levels: new {measure(f'new {BOARDS} --count {count} -o pack.jsonl')}; validate "
                     f"{measure('validate pack.jsonl')}; convert {measure('convert pack.jsonl pack.net')}")
    for side in (15, 47):
        run(LUDOLOG, f"new {BOARDS} --set width={side} --set height={side} --count 2000 -o pack.jsonl")
        notes.append(f"2000 boards of {side * side} cells: validate {measure('validate pack.jsonl')}")
    for count in (100_000, 1_000_000):
        write_turns(count)
        append_to_journal()
        notes.append(f"{count} steps: replay {measure('replay play.ludolog')}")


COMPARISONS = {each.__name__: each for each in (generate, mahjong, puzzlescript, solver, tiled, journal, cores, growth)}


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"{', '.join(COMPARISONS)} (default: all)")
    parser.add_argument("--net-solver", metavar="PATH", type=os.path.abspath,
                        help="reads Net's game IDs, and prints 'unique' for each that its solver settles")
    parser.add_argument("--mjsolver", metavar="PATH", type=os.path.abspath,
                        help="reads deals as row, column, layer and group for each tile, and prints 'yes' or 'no'")
    parser.add_argument("--puzzlescript", metavar="PATH", type=os.path.abspath,
                        help="the folder src of PuzzleScript's own repository")
    parser.add_argument("--solver", metavar="PATH", type=os.path.abspath,
                        help="puzzlescript_solver, from the folder native of that repository")
    parsed = parser.parse_args()
    if unknown := set(parsed.names) - set(COMPARISONS):
        parser.error(f"there is no comparison {min(unknown)}")
    return parsed


notes: list[str] = []

if __name__ == "__main__":
    options = parse_options()
    print("| Work | Ludolog | Peer | Times as fast | In single rounds | Target |\n|---|--:|--:|--:|--:|--:|")
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        for chosen in options.names or COMPARISONS:
            COMPARISONS[chosen]()
    print("", *notes, sep="\n")
