#!/usr/bin/env python3
"""Measures the stage solver against docs/solver.md's tables, through the program's own commands.

    scripts/check-solver.py PROGRAM stages DIR    # DIR has the games of `autoplay --effort deep --record DIR`
    scripts/check-solver.py PROGRAM starts DIR    # play-outs of their stages before 32768
    scripts/check-solver.py PROGRAM table         # tests/data/solved.tsv, and play-outs from its slides
    scripts/check-solver.py PROGRAM played        # the usual chances against tests/data/played-out.tsv
    scripts/check-solver.py PROGRAM fresh         # the usual chances and grades of 60 new slides against play-outs
    scripts/check-solver.py PROGRAM own           # what a review charges the deep engine for its own moves
    scripts/check-solver.py PROGRAM six           # the chance at the start of the stage before 65536
"""

import argparse
import json
import math
import random
import re
import subprocess
import tempfile
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count, groupby, islice
from pathlib import Path
from statistics import mean, stdev
from typing import Any

from coach_rules import Board, read, slide, write

Json = dict[str, Any]

DIRECTIONS = {name[0]: name for name in ("up", "right", "down", "left")}
TABLE = Path(__file__).resolve().parent.parent / "tests/data/solved.tsv"
BLIND_SPOTS = [
    ("1334157839ab3cde", "down"),
    ("2211356739ab4cde", "down"),
    ("0110244679ab8cde", "up"),
    ("12240129dea11cb1", "down"),
]
# By the number of large tiles in the stage before a milestone: a position some stages earlier, and a block.
SOURCES = {
    3: ("000000001000000c", "10001000000a00bc"),
    4: ("00000000100000cd", "1000100000ab00cd"),
    5: ("00000000100000de", "100010000abc00de"),
    6: ("0000000010000def", "100010000abc0def"),
}
FRESH_TILES = (4, 5, 3, 6, 4)
STARTS = 20


@dataclass
class Move:
    before: Board
    word: str


@dataclass
class Program:
    path: str
    folder: str

    def run(self, *arguments: str) -> Json:
        command = [self.path, "--data-dir", self.folder, "--json", *arguments]
        answer: Json = json.loads(subprocess.run(command, capture_output=True, check=True, text=True).stdout)
        return answer

    def play(self, position: str, games: int, *more: str, tile: int = 32768) -> float:
        """The share of deep games that make the tile."""
        options = ["--position", position, "--games", str(games), "--until", str(tile), *more]
        return float(self.run("autoplay", "--effort", "deep", *options)["reached"].get(str(tile), 0))

    def chances(self, position: str, effort: str) -> tuple[dict[str, float], bool]:
        answer = self.run("analyse", "--effort", effort, position)
        return chances_in(answer), bool(answer["settled"])

    def searched(self, position: str) -> dict[str, float]:
        """The network's chances, with no solve."""
        return chances_in(self.run("analyse", "--depth", "2", position))

    def record(self, position: str, *more: str) -> list[Path]:
        folder = tempfile.mkdtemp(dir=self.folder)
        self.run("autoplay", "--position", position, "--record", folder, *more)
        return sorted(Path(folder).glob("*.ron"), key=lambda file: int(file.stem))


def chances_in(answer: Json) -> dict[str, float]:
    return {way: move["chance"] for way, move in answer["moves"].items() if move}


def field(text: str, name: str) -> str:
    values: list[str] = re.findall(rf'\b{name}: (?:\w+\()?"?([^"\n,]*)', text)
    return values[0]


def with_tile(board: Board, word: str) -> Board:
    square = int(word[1], 36)
    return (*board[:square], 2 if word[0].isupper() else 1, *board[square + 1 :])


def stage_of(board: Board) -> int:
    """How many 1024s its large tiles stand for."""
    large = sum({1 << exponent for exponent in board}) >> 10
    return max(large, (sum(1 << exponent for exponent in board if exponent) >> 10) - 1)


def stages(file: Path) -> list[tuple[int, list[Move]]]:
    text, moves = file.read_text(), []
    board: Board = (0,) * 16
    if 'start: Position("' in text:
        board = read(field(text, "start"))
    else:
        for word in field(text, "start").split():
            board = with_tile(board, word)
    for word in field(text, "moves").split():
        moves.append(Move(board, word))
        board = with_tile(slide(board, DIRECTIONS[word[0].lower()]), word)
    return [(stage, list(part)) for stage, part in groupby(moves, lambda move: stage_of(move.before))]


def games_in(folder: Path) -> Iterator[list[tuple[int, list[Move]]]]:
    return map(stages, sorted(folder.glob("*.ron"), key=lambda file: int(file.stem)))


def share(made: float, tries: int) -> str:
    return f"{made / tries:.1%} ± {math.sqrt(made * (tries - made) / tries**3):.1%} of {tries}"


def check_stages(folder: Path) -> None:
    met, lost = Counter[int](), Counter[int]()
    for game in games_in(folder):
        met.update(stage.bit_count() for stage, _ in game)
        lost[game[-1][0].bit_count()] += 1
    for tiles in sorted(met):
        print(f"{tiles} large tiles, survived in the games: {share(met[tiles] - lost[tiles], met[tiles])}")


def check_starts(program: Program, folder: Path) -> None:
    starts = (moves[0].before for game in games_in(folder) for stage, moves in game if stage == 31)
    made = [
        50 * program.play(write(start), 50, "--seed", str(1000 * number))
        for number, start in enumerate(islice(starts, STARTS), 1)
    ]
    print(f"Play-outs from {len(made)} starts of the stage before 32768: {share(sum(made), 50 * len(made))}")


def check_table(program: Program) -> None:
    rows = [line.split("\t") for line in TABLE.read_text().splitlines()[1:]]
    ours: dict[tuple[str, str], float] = {}
    for position in dict.fromkeys([row[0] for row in rows] + [position for position, _ in BLIND_SPOTS]):
        (chances, is_settled), own = program.chances(position, "deep"), [row for row in rows if row[0] == position]
        ours |= {(position, way): chance for way, chance in chances.items()}
        lead = max(chances.values()) - max((float(row[2]) for row in own), default=math.nan)
        # The table is rounded to three places.
        below = [f"{way} {chances[way]:.3f} < {proven}" for _, way, _, proven in own if chances[way] < float(proven) - 5e-4]
        print(f"{position}: settled {is_settled}, best {lead:+.1%} beside the table, below its proof: {below}", flush=True)
    doubtful = [slide for slide, chance in ours.items() if 0.2 <= chance <= 0.8 and slide not in BLIND_SPOTS]
    for name, slides in (("Blind spots", BLIND_SPOTS), ("From 20 to 80%", doubtful[:20])):
        errors = []
        for position, way in slides:
            made = program.play(position, 300, "--first-move", way)
            errors.append(ours[position, way] - made)
            print(f"{position} {way}: {ours[position, way]:.1%}, made {share(300 * made, 300)}", flush=True)
        summarise(name, errors)


def summarise(name: str, errors: list[float]) -> None:
    size, bias, worst = mean(map(abs, errors)), mean(errors), max(errors, key=abs)
    spread = stdev(map(abs, errors)) / math.sqrt(len(errors))
    print(f"{name}: {len(errors)} slides, off by {size:.1%} ± {spread:.1%}, too high by {bias:+.1%}, at worst {worst:+.1%}")


def check_played(program: Program) -> None:
    rows, errors = [line.split("\t") for line in TABLE.with_name("played-out.tsv").read_text().splitlines()[1:]], []
    for position, own in groupby(rows, lambda row: row[0]):
        chances, _ = program.chances(position, "usual")
        for _, way, made, games in own:
            errors.append(chances[way] - float(made))
            print(f"{position} {way}: {chances[way]:.1%}, made {share(float(made) * int(games), int(games))}", flush=True)
    summarise("Played out", errors)


def fresh_position(program: Program, number: int) -> tuple[str, str]:
    """The most doubtful of three boards where the network sees a plausible error, and that slide."""
    tiles, is_late, source, dice = FRESH_TILES[number % 5], number % 2 == 0, number % 3, random.Random(number)
    options = ["--depth", "2" if source else "1", "--games", "20", "--until", str(1024 << tiles), "--max-moves", "4000"]
    found: list[tuple[float, str, str]] = []
    for seed in count(1000 * number, 20):
        games = [dict(stages(file)) for file in program.record(SOURCES[tiles][source == 2], *options, "--seed", str(seed))]
        boards = [move.before for game in games for move in game.get((1 << tiles) - 1, [])]
        half = [board for board in boards if (sum(1 << tile for tile in board if tile) % 1024 >= 512) == is_late]
        for position in map(write, dice.sample(half, min(len(half), 12))):
            chances = program.searched(position)
            best = max(chances.values())
            errors = {way: chance for way, chance in chances.items() if 0.5 * best < chance < 0.98 * best}
            if errors and best > 0.01:
                found.append((abs(best - 0.5), position, max(errors, key=errors.__getitem__)))
            if len(found) == 3:
                return min(found)[1:]
    raise AssertionError


def check_fresh(program: Program) -> None:
    errors: dict[int, list[float]] = {tiles: [] for tiles in SOURCES}
    graded, false = 0, 0
    for number in range(30):
        (position, slip), tiles = fresh_position(program, number), FRESH_TILES[number % 5]
        chances, _ = program.chances(position, "usual")
        other = max(chances.keys() - {slip}, key=lambda way: (chances[way], way))
        made = {way: program.play(position, 300, "--first-move", way, tile=1024 << tiles) for way in (other, slip)}
        errors[tiles] += [chances[way] - made[way] for way in made]
        [game] = program.record(position, "--agent", "random", "--games", "1", "--first-move", slip, "--max-moves", "1")
        grades = [error["grade"] for error in program.run("review", "--judge", "engine", str(game))["errors"]]
        graded, false = graded + len(grades), false + len(grades) * (made[slip] >= made[other])
        slides = (f"{way} {chances[way]:.1%}, made {share(300 * made[way], 300)}" for way in made)
        print(f"{position}, {tiles} large tiles: {'; '.join(slides)} {grades}", flush=True)
    for tiles, own in errors.items():
        summarise(f"{tiles} large tiles", own)
    summarise("All", [error for own in errors.values() for error in own])
    print(f"Of 30 second slides {graded} are graded, and {false} of those made the tile as often as the other")


def check_own(program: Program) -> None:
    for game in program.record(SOURCES[4][1], "--effort", "deep", "--games", "10", "--until", "16384"):
        review = program.run("review", "--judge", "engine", str(game))
        cost = sum(stage["cost"] for stage in review["stages"])
        print(f"Game {game.stem} ends on {review['final_position']}, and its moves cost {cost:.2%}", flush=True)


def check_six(program: Program) -> None:
    games = program.record("00010000b000cdef", "--effort", "deep", "--games", "20", "--max-moves", "520")
    starts = [write(moves[0].before) for game in games for stage, moves in stages(game) if stage == 63]
    chances = [max(program.chances(start, "deep")[0].values()) for start in starts]
    print(f"{len(chances)} starts: {mean(chances):.1%} ± {stdev(chances) / math.sqrt(len(chances)):.1%}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("program")
    alone = {"table": check_table, "played": check_played, "fresh": check_fresh, "own": check_own, "six": check_six}
    parser.add_argument("check", choices=["stages", "starts", *alone])
    parser.add_argument("games", nargs="?", type=Path, default=Path())
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        program = Program(arguments.program, folder)
        if arguments.check in alone:
            alone[arguments.check](program)
        elif arguments.check == "stages":
            check_stages(arguments.games)
        else:
            check_starts(program, arguments.games)


if __name__ == "__main__":
    main()
