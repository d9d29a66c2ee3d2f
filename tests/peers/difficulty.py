"""Compares Ludolog's difficulty with how often people fail at Sokoban levels, and fits its three weights again.

    python3 difficulty.py PEOPLE.jsonl

Each line has a level's `rows`, and how often it was `played` and `solved`.
"""

import json
import math
import statistics
import subprocess
import sys
from bisect import bisect_left, bisect_right
from pathlib import Path

LUDOLOG = Path(__file__).resolve().parents[2] / "build/bin/ludolog"
FOLDS = 10


def ranks(values: list[float]) -> list[float]:
    ordered = sorted(values)
    return [(bisect_left(ordered, value) + bisect_right(ordered, value)) / 2 for value in values]


def spearman(first: list[float], second: list[float]) -> float:
    return statistics.correlation(ranks(first), ranks(second))


def terms_of(challenge: dict) -> list[float]:
    """Those of Challenge::difficulty, and a constant."""
    return [math.log2(1 + max(challenge["tries"], challenge["decisions"])), math.log2(max(1, challenge["detour"])),
            -math.log2(max(0.01, 1 - challenge["dead_ends"])), 1]


def least_squares(rows: list[list[float]], targets: list[float]) -> list[float]:
    size = len(rows[0])
    whole = [[*row, target] for row, target in zip(rows, targets)]
    system = [[sum(row[i] * row[j] for row in whole) for j in range(size + 1)] for i in range(size)]
    for i in range(size):
        pivot = [value / system[i][i] for value in system[i]]
        system = [pivot if k == i else [a - row[i] * b for a, b in zip(row, pivot)] for k, row in enumerate(system)]
    return [row[size] for row in system]


def predicted_by_other_folds(rows: list[list[float]], targets: list[float]) -> list[float]:
    def outside(fold: int, items: list) -> list:
        return [item for index, item in enumerate(items) if index % FOLDS != fold]

    fits = [least_squares(outside(fold, rows), outside(fold, targets)) for fold in range(FOLDS)]
    return [sum(a * b for a, b in zip(row, fits[index % FOLDS])) for index, row in enumerate(rows)]


def main() -> None:
    people = [json.loads(line) for line in Path(sys.argv[1]).read_text().splitlines()]
    collection = "\n\n".join("\n".join(level["rows"]) for level in people)
    done = subprocess.run([LUDOLOG, "validate", "--json", "-"], input=collection, capture_output=True, text=True)
    facts = [json.loads(line)["facts"] for line in done.stdout.splitlines()]
    if len(facts) != len(people) or any("challenge" not in each for each in facts):
        sys.exit("A level has not been solved.")
    failures = [1 - level["solved"] / level["played"] for level in people]
    rows = [terms_of(each["challenge"]) for each in facts]
    weights = least_squares(rows, ranks(failures))
    print(f"As released: {spearman([each['difficulty'] for each in facts], failures):.3f}")
    predicted = predicted_by_other_folds(rows, ranks(failures))
    print(f"Fitted without each tenth in turn: {spearman(predicted, failures):.3f}")
    print(f"The solution's length alone: {spearman([each['moves'] for each in facts], failures):.3f}")
    print("Weights of tries, detour and dead ends:", *(f"{each / weights[0] / 2:.2f}" for each in weights[:3]))


if __name__ == "__main__":
    main()
