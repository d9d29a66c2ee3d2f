"""For each age, how often random play wins a generated Mahjong board, and how long one takes to generate."""

import argparse
import itertools
import json
import random
import resource
import statistics
import subprocess
from pathlib import Path

Tile = tuple[int, int, int, str]


class Board:
    """Has the rules once more, so that the generator is not its own judge. A set of tiles is a mask."""

    def __init__(self, tiles: list[Tile]) -> None:
        def holders(x: int, y: int, layer: int) -> tuple[int, int, int]:
            near = [(1 << index, a - x, c - layer) for index, (a, b, c, _) in enumerate(tiles) if abs(b - y) < 2]
            return (sum(bit for bit, dx, dz in near if abs(dx) < 2 and dz > 0),
                    sum(bit for bit, dx, dz in near if (dx, dz) == (-2, 0)),
                    sum(bit for bit, dx, dz in near if (dx, dz) == (2, 0)))

        self.tiles = [(1 << index, face, *holders(x, y, layer)) for index, (x, y, layer, face) in enumerate(tiles)]

    def is_won_at_random(self, chance: random.Random) -> bool:
        rest = (1 << len(self.tiles)) - 1
        while rest:
            free: dict[str, list[int]] = {}
            for bit, face, above, left, right in self.tiles:
                if rest & bit and not rest & above and not (rest & left and rest & right):
                    free.setdefault(face, []).append(bit)
            moves = [a | b for bits in free.values() for a, b in itertools.combinations(bits, 2)]
            if not moves:
                return False
            rest ^= chance.choice(moves)
        return True


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--program", default=Path(__file__).resolve().parents[2] / "build/bin/ludolog")
    parser.add_argument("--seed", type=int, default=900_000)
    parser.add_argument("--boards", type=int, default=100)
    parser.add_argument("--games", type=int, default=100)
    options = parser.parse_args()
    chance = random.Random(options.seed)
    for age in range(3, 21):
        before = resource.getrusage(resource.RUSAGE_CHILDREN).ru_utime
        pack = subprocess.check_output([options.program, "new", "mahjong", f"--set=age={age}", "--jobs=1",
                                        f"--seed={options.seed + age}", f"--count={options.boards}"])
        milliseconds = 1000 * (resource.getrusage(resource.RUSAGE_CHILDREN).ru_utime - before) / options.boards
        subprocess.run([options.program, "validate", "--strict", "-"], input=pack, check=True, capture_output=True)
        boards = [Board(json.loads(line)["tiles"]) for line in pack.splitlines()]
        rates = [100 * statistics.mean(board.is_won_at_random(chance) for _ in range(options.games))
                 for board in boards]
        print(f"age {age}: {statistics.mean(rates):.1f}% won, deviation {statistics.stdev(rates):.1f} between boards, "
              f"{milliseconds:.1f} ms a board", flush=True)


if __name__ == "__main__":
    main()
