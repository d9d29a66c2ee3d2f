// Drives PuzzleScript's reference implementation, which is given by the path of its `src` folder.
//
//   node puzzlescript_reference.js SRC suite RECORDINGS.json   compiles and replays each, and checks it
//   node puzzlescript_reference.js SRC plays SEED GAME...      prints random plays, for our side to check
//   node puzzlescript_reference.js SRC faulty GAME...          names the games that have errors

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { runInThisContext as evaluate } from "node:vm";

const [source, task, ...rest] = process.argv.slice(2);
const KEYS = { u: 0, l: 1, d: 2, r: 3, x: 4, t: -1 };
const MOST_AGAIN_TURNS = 1000;

/** It expects a page, of which it needs nothing here. */
function load() {
  const nothing = () => {};
  const hooks =
    "canvasResize redraw consolePrint consolePrintFromRule consoleError consoleCacheDump addToDebugTimeline " +
    "killAudioButton showAudioButton regenSpriteImages printLevel playSound storage_set storage_remove " +
    "storage_has storage_get";
  for (const name of hooks.split(" ")) globalThis[name] = nothing;
  Object.assign(globalThis, {
    window: globalThis,
    document: { body: { classList: { contains: nothing } }, getElementById: nothing },
    canvas: null,
    lastDownTarget: null,
    forceRegenImages: false,
    UnitTestingThrow(fault) {
      throw fault;
    },
  });
  const files =
    "bitvec level languageConstants globalVariables debug font rng codemirror/stringstream colorhelpers colors " +
    "engine parser compiler";
  const code = files.split(" ").map((name) => readFileSync(join(source, "js", `${name}.js`), "utf8"));
  evaluate(code.join(";\n"));
  evaluate(
    "unitTesting = true; lazyFunctionGeneration = false; clearInputHistory = updateFocusBorderColour = () => {}",
  );
  return evaluate(`({
    compile, processInput, DoUndo, DoRestart, convertLevelToString, loadLevelFromState,
    get state() { return state }, get level() { return level }, get errors() { return errorCount },
    takeAgain() { const was = againing; againing = false; return was },
    stopAtWins(onWin) { DoWin = () => { againing = false; winning = true; onWin() } },
    forget() { winning = restarting = false; resetParserErrorState() },
  })`);
}

const reference = load();

/** Says whether the game has come to rest. */
function settle() {
  for (let turns = 0; turns < MOST_AGAIN_TURNS; ++turns) {
    if (!reference.takeAgain()) return true;
    reference.processInput(-1);
  }
  return false;
}

function replaySuite(path) {
  const all = JSON.parse(readFileSync(path, "utf8"));
  const right = all.filter(({ source, level, seed, inputs, expected }) => {
    reference.compile(["loadLevel", level ?? 0], source, seed);
    settle();
    for (const input of inputs) {
      if (input === "undo") reference.DoUndo(false, true);
      else if (input === "restart") reference.DoRestart();
      else reference.processInput(input === "tick" ? -1 : input);
      settle();
    }
    return reference.convertLevelToString() === expected;
  });
  console.log(`${right.length} of ${all.length} agree.`);
  process.exitCode = right.length === all.length ? 0 : 1;
}

const CRC_TABLE = Array.from({ length: 256 }, (_, byte) => {
  for (let bit = 0; bit < 8; ++bit) byte = byte & 1 ? 0xedb88320 ^ (byte >>> 1) : byte >>> 1;
  return byte;
});

function checksumOfBoard() {
  const { level, state } = reference;
  const namesAt = (x, y) => {
    const cell = level.getCell(x * level.height + y);
    return state.idDict.filter((_, id) => cell.get(id)).sort();
  };
  const rows = Array.from({ length: level.height }, (_, y) =>
    Array.from({ length: level.width }, (_, x) => namesAt(x, y)).join(";"),
  );
  const sum = Buffer.from(rows.join("\n")).reduce(
    (crc, byte) => CRC_TABLE[(crc ^ byte) & 255] ^ (crc >>> 8),
    -1,
  );
  return (~sum >>> 0).toString(16).padStart(8, "0");
}

function isSound(act) {
  try {
    act();
    return settle() && reference.errors === 0;
  } catch {
    return false;
  }
}

/** As its editor would hand the text over. */
function compiles(file) {
  const text = readFileSync(file, "utf8")
    .replace(/^\uFEFF/, "")
    .replaceAll("\r\n", "\n");
  return isSound(() => reference.compile(["restart"], `${text}\n`));
}

/** A play ends before a move at which the reference reports an error, or fails. */
function printPlays(seed, files) {
  const below = (count) => (seed = (seed * 48271) % 2147483647) % count;
  let won = false;
  reference.stopAtWins(() => (won = true));
  for (const file of files) {
    if (!compiles(file)) continue;
    const boards = reference.state.levels.flatMap((level, index) =>
      level.message === undefined ? [index] : [],
    );
    for (let round = 0; round < 3; ++round) {
      const play = { file, level: below(boards.length), seed: below(1000), moves: "", won: false };
      reference.forget();
      won = false;
      if (!isSound(() => reference.loadLevelFromState(reference.state, boards[play.level], `${play.seed}`)))
        continue;
      const sums = [checksumOfBoard()];
      play.won = won;
      for (let key = "u"; play.moves.length < 80 && !won; play.won = won) {
        if (below(2) === 0) key = "uldruldrxt"[below(10)];
        if (!isSound(() => reference.processInput(KEYS[key]))) break;
        play.moves += key;
        sums.push(checksumOfBoard());
      }
      console.log(JSON.stringify({ ...play, boards: sums.join(" ") }));
    }
  }
}

if (task === "suite") replaySuite(rest[0]);
if (task === "plays") printPlays(Number(rest[0]), rest.slice(1));
if (task === "faulty") for (const file of rest) if (!compiles(file)) console.log(file);
