#!/usr/bin/env python3
"""Kills the real window at random moments, and checks the books after each kill.

    scripts/kill-test.py [--kills N] [--seed N] [--program PATH]

No game may be lost, doubled or miscounted, and no record may fall. Every third kill is by SIGTERM, which must
also close the window cleanly. The files are read here, not by the program, apart from the records, which come from
`status`. Needs the packages xvfb and xdotool.
"""

import argparse
import contextlib
import json
import os
import random
import re
import shutil
import subprocess
import sys
import tempfile
import time
import zlib
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VERSION_1 = ROOT / "tests/data/formats/v1/played"
SCENES = ["play", "new game", "game over", "autoplay", "migration"]
RECORDS = ["best_score", "biggest_tile", "games", "goals"]
PATIENCE_SECONDS = 180
# The smallest window and the quickest player, so that a kill costs little.
SETTINGS = """(format: "twenty48 settings", version: 2, contents: (
    animation: Off, agent: Heuristic, pace: FlatOut, window: (width: 340, height: 420)))"""


class WrongBooks(Exception):
    pass


def expect(holds: bool, fault: str) -> None:
    if not holds:
        raise WrongBooks(fault)


@dataclass
class Game:
    id: str
    seed: str
    slot: tuple[str, str]
    kind: str
    counted: bool
    moves: list[str]
    is_false_start: bool = False

    def continues(self, earlier: "Game") -> bool:
        return self.moves[: len(earlier.moves)] == earlier.moves


def value_of(name: str, text: str) -> str:
    found = re.search(rf'\b{name}: ?(?:Some\()?(?:"([^"]*)"|(\w+))', text)
    return (found[1] or found[2] or "") if found else ""


def journal_lines(save: Path) -> list[str]:
    """The whole lines of a save's journal after its header, unless the save has taken it in."""
    journal = save.with_suffix(".journal")
    data = journal.read_bytes() if journal.exists() else b""
    replaces = re.search(r"replaces: \[([^\]]*)", save.read_text())
    if replaces and str(zlib.crc32(data)) in re.findall(r"\d+", replaces[1]):
        return []
    lines = [line.split(" ", 1) for line in data.decode().split("\n")[:-1]]
    expect(all(int(crc, 16) == zlib.crc32(text.encode()) for crc, text in lines), f"{journal.name} is damaged")
    return [text for _, text in lines[1:]]


def read_game(path: Path) -> Game | None:
    """The game of a save with its journal, or of a file in the history, in any version."""
    text, *changes = journal_lines(path) or [path.read_text()]
    start = re.search(r"\bid: ?\d", text)
    if not start:
        return None
    last = text = text[start.start() :]
    side = value_of("size", text)
    slot = (value_of("shape", text) or f"{side}x{side}", value_of("mode", text).lower() or "classic")
    moves = value_of("moves", text).split()
    for last in changes:
        moves[int(value_of("after", last)) :] = value_of("moves", last).split()
    counted = value_of("counted", last) == "true"
    return Game(value_of("id", text), value_of("seed", text), slot, value_of("kind", last), counted, moves)


@dataclass
class Books:
    """A data folder, and what it held at the last check."""

    program: Path
    folder: Path
    games: dict[str, Game] = field(default_factory=dict)
    entries: dict[tuple[str, str], dict[str, int]] = field(default_factory=dict)

    def status(self) -> dict[tuple[str, str], dict[str, int]]:
        done = subprocess.run([self.program, "--data-dir", self.folder, "status", "--json"], capture_output=True)
        expect(done.returncode == 0 and not done.stderr, f"status says {done.stderr!r}")
        status = json.loads(done.stdout)
        classic = {f"{side}x{side}": entry for side, entry in status["sizes"].items()} | status["rectangles"]
        return {
            (shape, mode): entry | (entry["game"] or {"moves": 0, "over": False})
            for mode, shapes in (status["modes"] | {"classic": classic}).items()
            for shape, entry in shapes.items()
        }

    def check(self) -> None:
        entries = self.status()
        expect(not list(self.folder.glob("*.damaged-*")), "a file was found damaged")
        past = [game for path in self.folder.glob("history/*.ron") if (game := read_game(path))]
        saved = [game for path in self.folder.glob("?x?*.ron") if (game := read_game(path))]
        games = {game.id: game for game in past}
        expect(len(games) == len(past), "a game is in the history twice")
        for game in saved:
            expect(game.continues(games.get(game.id, game)), f"the history is ahead of the board in game {game.id}")
            expect(len(game.moves) == entries[game.slot]["moves"], f"status differs from the files of {game.slot}")
            # Exponents, so 5 is the 32 that makes a race worth keeping.
            game.is_false_start = game.slot[1] == "sprint" and max(str(entries[game.slot]["position"])) < "5"
            games[game.id] = game
        games = {id: game for id, game in games.items() if game.moves and game.kind != "Imported"}
        expect(len({game.seed for game in games.values()}) == len(games), "a game is there under two ids")
        for id, earlier in self.games.items():
            is_kept = games[id].continues(earlier) if id in games else earlier.is_false_start
            expect(is_kept, f"game {id} is lost, or some of its moves")
        counts = Counter(game.slot for game in games.values() if game.kind == "Ordinary" or game.counted)
        for slot, entry in entries.items():
            # False starts are counted, and not kept.
            is_right = entry["games"] >= counts[slot] if slot[1] == "sprint" else entry["games"] == counts[slot]
            expect(is_right, f"{slot} counts {entry['games']} games and has {counts[slot]}")
        for slot, before in self.entries.items():
            expect(all(entries[slot][name] >= before[name] for name in RECORDS), f"a record of {slot} has fallen")
        self.games, self.entries = games, entries


def wait_for(what: str, has_happened: Callable[[], object], pause: float, seconds: float = PATIENCE_SECONDS) -> bool:
    """Gives up after `seconds`; that is an error if there is a `what` to name."""
    deadline = time.monotonic() + seconds
    while not has_happened():
        if time.monotonic() > deadline:
            expect(not what, f"waited in vain for {what}")
            return False
        time.sleep(pause)
    return True


@contextlib.contextmanager
def running(*command: str | Path) -> Iterator["subprocess.Popen[bytes]"]:
    """Ends the process with SIGKILL."""
    process = subprocess.Popen(command, stderr=subprocess.DEVNULL)
    try:
        yield process
    finally:
        process.kill()
        process.wait()


def temporary_files(folder: Path) -> set[Path]:
    return {*folder.glob(".*.part"), *folder.glob("history/.*.part")}


def keys_for(scene: str, is_over: bool, dice: random.Random) -> list[str]:
    def slides(count: int) -> list[str]:
        return dice.choices(["Left", "Down", "Right", "Up"], k=count)

    restart = ["r", "Return"]
    keys = restart * is_over
    if scene == "autoplay":
        return keys + slides(dice.randrange(6)) + ["p", "Return"]
    between_restarts = {"new game": (0, 12), "game over": (60, 140)}.get(scene, (400, 401))
    while len(keys) < 400:
        keys += slides(dice.randrange(*between_restarts)) + restart * (scene in ["new game", "game over"])
    return keys


def kill(books: Books, scene: str, is_polite: bool, dice: random.Random) -> None:
    shapes = {"game over": ["3x3"], "autoplay": ["3x3", "4x4", "6x6"]}.get(scene, ["4x4", "5x5", "6x6"])
    modes = ["classic", "classic", "relaxed"] + ["sprint"] * (scene != "autoplay")
    shape, mode = dice.choice(shapes), "classic" if scene == "migration" else dice.choice(modes)
    is_over = bool(books.entries.get((shape, mode), {}).get("over"))
    name = shape if mode == "classic" else f"{shape}-{mode}"

    def stamp(path: Path) -> int:
        with contextlib.suppress(FileNotFoundError):
            return path.stat().st_mtime_ns
        return 0

    # The first move writes one of these. A board that was only dealt is dated back.
    started, written = time.time_ns(), [books.folder / f"{name}{end}" for end in [".journal", ".ron"]]
    with running(books.program, "--data-dir", books.folder, "--size", shape, "--mode", mode) as game:
        focus = ["xdotool", "search", "--all", "--onlyvisible", "--pid", str(game.pid), "--name", "2048", "windowfocus"]
        wait_for("the window", lambda: game.poll() or not subprocess.run(focus, capture_output=True).returncode, 0.2)
        expect(game.poll() is None, "the window didn't open")
        with running("xdotool", "key", "--delay", "4", *keys_for(scene, is_over, dice)):
            wait_for("a move to be saved", lambda: any(stamp(path) > started for path in written), 0.002)
            time.sleep(dice.uniform(0, 0.01 if scene == "migration" else 0.4))
            if dice.random() < 0.5:
                # Writes are so short that chance alone would seldom hit one.
                wait_for("", lambda: temporary_files(books.folder), 0.001, seconds=0.3)
            expect(game.poll() is None, "the window ended by itself")
            if is_polite:
                game.terminate()
                expect(game.wait() == 0, f"SIGTERM ended the window with {game.returncode}")
                expect(not written[0].exists() and not temporary_files(books.folder), "SIGTERM left work undone")
            game.kill()
    # A key that xdotool was holding when it ended would repeat into the next window.
    subprocess.run(["xdotool", "keyup", "--delay", "0", "Return", "r", "p", "Left", "Down", "Right", "Up"], check=True)


def kill_often(program: Path, kills: int, dice: random.Random, scratch: Path) -> None:
    played, old, tally = Books(program, scratch / "played"), Books(program, scratch / "old"), Counter[str]()
    for number in range(kills):
        scene = SCENES[number % len(SCENES)]
        books = old if scene == "migration" else played
        # A fresh start now and then keeps the check quick. Every other migration goes on from the one before.
        if number % 100 == 0 or (books is old and number % 10 < 5):
            tally["games"] += len(books.games) * (books is played)
            shutil.rmtree(books.folder, ignore_errors=True)
            shutil.copytree(VERSION_1, books.folder)
            (books.folder / "settings.ron").write_text(SETTINGS)
            books.games, books.entries = {}, {}
            books.check()
        kill(books, scene, number % 3 == 2, dice)
        leftovers = temporary_files(books.folder)
        tally["in a write"] += bool(leftovers)
        for path in leftovers:
            path.unlink()
        books.check()
        if (number + 1) % 25 == 0 or number + 1 == kills:
            games = tally["games"] + len(played.games)
            kinds = f"{(number + 1) // 3} by SIGTERM and {tally['in a write']} with a file half written"
            print(f"{number + 1} kills, {kinds}; {games} games", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--kills", type=int, default=10)
    parser.add_argument("--seed", type=int, default=1, help="for the keys and the moments")
    parser.add_argument("--program", type=Path, default=ROOT / "target/debug/twenty48")
    arguments = parser.parse_args()

    scratch = Path(tempfile.mkdtemp(prefix="twenty48-kills-"))
    xvfb = ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", "640x480x24"]
    with subprocess.Popen(xvfb, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            assert server.stdout
            os.environ.pop("WAYLAND_DISPLAY", None)
            os.environ.update(DISPLAY=f":{server.stdout.readline().strip()}", WINIT_X11_SCALE_FACTOR="1")
            kill_often(arguments.program.resolve(), arguments.kills, random.Random(arguments.seed), scratch)
        except WrongBooks as fault:
            sys.exit(f"{fault}; the data folders are in {scratch}")
        finally:
            server.terminate()
    shutil.rmtree(scratch)
    print("The books were right after every kill.")


if __name__ == "__main__":
    main()
