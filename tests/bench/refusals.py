"""Prints what it costs `ludolog validate` to refuse each file that is past a limit."""

import base64
import json
import os
import subprocess
import sys
import tempfile
import zlib
from collections.abc import Iterator
from pathlib import Path

LUDOLOG = Path(__file__).resolve().parents[2] / "build/bin/ludolog"
WIDE = 2_000_000_000
LARGE = 120_000_000


def tmx(content: str, width: int = 3) -> str:
    return f'<map width="{width}" height="2" tilewidth="8" tileheight="8">{content}</map>'


def layer(data: bytes, compression: str) -> str:
    return (f'<layer><data encoding="base64" compression="{compression}">'
            f'{base64.b64encode(data).decode()}</data></layer>')


def level(game: str, members: str) -> str:
    return f'{{"ludolog": 1, "game": "{game}", {members}}}'


def files() -> Iterator[tuple[str, str]]:
    yield "brackets.json", level("floodpipe", '"rows": ' + "[" * 2_000_000)
    yield "wide.json", level("treasure", f'"width": {WIDE}, "height": 2, "treasures": []')
    yield "wide.net", f"{WIDE}x2:1\n"
    yield "wide.tmx", tmx("", WIDE)
    yield "wide.tmj", json.dumps({"width": WIDE, "height": 2, "tilewidth": 8, "tileheight": 8, "layers": []})
    yield "wide.layout", f"kmahjongg-layout-v1.1\nw{WIDE}\nh2\nd1\n12\n43\n"
    yield "wide.map", f'<mahjongg><map name="a"><row left="0" right="{WIDE}" y="0" z="0"/></map></mahjongg>'
    yield "wide.mah", json.dumps({"mah": "1.0", "boards": [{"name": "a", "map": [[0, [[0, [[0, WIDE]]]]]]}]})
    yield "swelling.tmx", tmx(layer(zlib.compress(bytes(1 << 30)), "zlib"))
    Path("loop.tsx").write_text('<tileset source="loop.tsx"/>')
    yield "loop.tmx", tmx('<tileset firstgid="1" source="loop.tsx"/>')
    yield "large-numbers.json", level("mahjong", '"tiles": [' + "0," * (LARGE // 2) + "0]")
    yield "large-row.json", level("magnets", '"rows": ["' + "." * LARGE + '"]')
    yield "large-blank.json", "\r\n" * (LARGE // 2)
    yield "large-tags.tmx", tmx("<a/>" * (LARGE // 4))
    yield "large-layer.tmx", tmx(layer(bytes(LARGE // 4 * 3), ""))


def refuse(name: str) -> str:
    done = subprocess.run(["/usr/bin/time", "-q", "-f", "%U %S %M", LUDOLOG, "validate", "--json", name],
                          capture_output=True, text=True)
    if done.returncode not in (1, 2):
        sys.exit(f"{name} is not refused: the status is {done.returncode}")
    user, system, peak = map(float, done.stderr.split()[-3:])
    codes = {each["code"] for line in done.stdout.splitlines() for each in json.loads(line)["diagnostics"]}
    return f"| {name} | {', '.join(sorted(codes))} | {user + system:.2f} s | {peak / 1000:.0f} MB |"


if __name__ == "__main__":
    print("| File | Codes | CPU time | Peak memory |\n|---|---|--:|--:|")
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        for file, text in files():
            Path(file).write_text(text)
            print(refuse(file), flush=True)
            Path(file).unlink()
