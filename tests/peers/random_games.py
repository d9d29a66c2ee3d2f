"""Writes small PuzzleScript games with random rules, to try the corners of the language that real ones miss.

    python3 random_games.py SEED COUNT FOLDER
"""

import random
import sys
from pathlib import Path

HEAD = """OBJECTS

{objects}
LEGEND

. = Background
P = Player
X = A and C
Y = Player and D
Low = A or B
Also = Low
High = C or D
Mixed = A or C or E
Solid = Player or A or B
Pair = B and D
Same = E

SOUNDS

sfx0 1

COLLISIONLAYERS

Background
E
Player, A, B
C, D

RULES
"""
NAMES = "Player Player A A B C D E Low Also High Mixed Solid Pair Same".split()
MOTIONS = "> > > < ^ v up left down right action stationary moving parallel perpendicular horizontal vertical".split()
COMMANDS = [""] * 25 + ["again"] * 4 + ["cancel", "restart", "checkpoint", "again sfx0", "cancel sfx0"]


def cell(chance: random.Random, is_late: bool) -> list[str]:
    words = [""] * 6 + ["no"] * 3 + ([] if is_late else chance.sample(MOTIONS, 4))
    return [f"{chance.choice(words)} {name}" for name in chance.sample(NAMES, chance.choice([0, 1, 1, 1, 2]))]


def result(chance: random.Random, own: list[str], others: list[list[str]], is_late: bool) -> list[str]:
    roll = chance.random()
    if roll < 0.3:
        return own
    if roll < 0.5:
        return chance.choice(others)
    if roll < 0.7:
        words = ["", "randomdir"] + ([] if is_late else MOTIONS)
        return [term if "no" in term else f"{chance.choice(words)} {term.split()[-1]}" for term in own]
    if roll < 0.75:
        return [f"random {chance.choice(['Low', 'High', 'Mixed'])}"]
    return cell(chance, is_late)


def rule(chance: random.Random, may_join: bool) -> str:
    is_late = chance.random() < 0.25
    joins = may_join and chance.random() < 0.2
    words = ["+"] * joins + ["late"] * is_late
    words += ["rigid"] * (not is_late and chance.random() < 0.2) + ["random"] * (not joins and chance.random() < 0.1)
    words += chance.choice([[], [], [], ["up"], ["left"], ["horizontal"], ["down", "right"]])
    patterns = [[cell(chance, is_late) for _ in range(chance.choice([1, 2, 2, 3]))]
                for _ in range(chance.choice([1, 1, 1, 2]))]
    cells = [each for pattern in patterns for each in pattern]
    left = right = ""
    for pattern in patterns:
        for index, each in enumerate(pattern):
            gap = "[" if index == 0 else chance.choice(["|"] * 5 + ["| ... |"])
            left += f" {gap} {' '.join(each)}"
            right += f" {gap} {' '.join(result(chance, each, cells, is_late))}"
        left, right = left + " ]", right + " ]"
    return f"{' '.join(words)}{left} ->{right} {chance.choice(COMMANDS)}"


def game(chance: random.Random) -> str:
    settings = [word for word in ["run_rules_on_level_start", "require_player_movement"] if chance.random() < 0.2]
    objects = "".join(f"{name}\nred\n\n" for name in "Background Player A B C D E".split())
    rules = [rule(chance, index > 0) for index in range(chance.randint(1, 4))]
    if chance.random() < 0.2:
        rules = ["startloop", *rules, "endloop"]
    width = chance.randint(3, 14)
    rows = ["".join(chance.choices("......ABCDEXYP", k=width)) for _ in range(chance.randint(2, 7))]
    win = chance.choice(["", "no Low", "all E on High", "some Pair on E"])
    return "\n".join([*settings, HEAD.format(objects=objects), *rules, "WINCONDITIONS", win, "LEVELS", *rows, ""])


def main() -> None:
    chance = random.Random(int(sys.argv[1]))
    Path(sys.argv[3]).mkdir(exist_ok=True)
    for index in range(int(sys.argv[2])):
        (Path(sys.argv[3]) / f"{index}.txt").write_text(game(chance))


if __name__ == "__main__":
    main()
