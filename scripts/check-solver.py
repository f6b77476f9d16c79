#!/usr/bin/env python3
"""Measures the stage solver against docs/solver.md's tables, through the program's own commands.

    scripts/check-solver.py PROGRAM stages DIR    # DIR has the games of `autoplay --effort deep --record DIR`
    scripts/check-solver.py PROGRAM starts DIR    # play-outs of their stages before 32768 and 16384
    scripts/check-solver.py PROGRAM planted DIR   # one costly slide in each of their last stages before 32768
    scripts/check-solver.py PROGRAM table         # tests/data/solved.tsv, and play-outs from its slides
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
from itertools import groupby, islice
from pathlib import Path
from typing import Any

from coach_rules import Board, slide, write

Json = dict[str, Any]

DIRECTIONS = {name[0]: name for name in ("up", "right", "down", "left")}
TABLE = Path(__file__).resolve().parent.parent / "tests/data/solved.tsv"
BLIND_SPOTS = [
    ("1334157839ab3cde", "down"),
    ("2211356739ab4cde", "down"),
    ("0110244679ab8cde", "up"),
    ("12240129dea11cb1", "down"),
]
LAST_STAGE = 31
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
        return {way: move["chance"] for way, move in answer["moves"].items() if move}, bool(answer["settled"])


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
    for tile, games in ((32768, 50), (16384, 100)):
        starts = (moves[0].before for game in games_in(folder) for stage, moves in game if stage == tile // 1024 - 1)
        made = [
            games * program.play(write(start), games, "--seed", str(1000 * number), tile=tile)
            for number, start in enumerate(islice(starts, STARTS), 1)
        ]
        print(f"Play-outs from {len(made)} starts of the stage before {tile}: {share(sum(made), games * len(made))}", flush=True)


def points(board: Board) -> int:
    return sum((exponent - 1) << exponent for exponent in board if exponent)


def plant(program: Program, moves: list[Move], dice: random.Random) -> tuple[int, str] | None:
    """A move's index, and a slide there that costs 10 points or more and still leaves a chance."""

    def costly(position: str, effort: str) -> list[str]:
        chances, _ = program.chances(position, effort)
        return [way for way, chance in chances.items() if 0.1 <= max(chances.values()) - chance <= 0.4]

    for index in dice.sample(range(len(moves) // 2, len(moves)), min(len(moves) // 2, 30)):
        position = write(moves[index].before)
        if costly(position, "usual") and (ways := costly(position, "deep")):
            return index, dice.choice(ways)
    return None


def check_planted(program: Program, folder: Path) -> None:
    dice, found = random.Random(1), []
    for moves in (moves for game in games_in(folder) for stage, moves in game if stage == LAST_STAGE):
        if not (planted := plant(program, moves, dice)):
            continue
        (index, way), start = planted, moves[0].before
        program.play(write(moves[index].before), 1, "--first-move", way, "--record", program.folder)
        file, words = Path(program.folder, "1.ron"), [move.word for move in moves[:index]]
        text = file.read_text()
        score = points(moves[index].before) - points(start) - 4 * sum(word[0].isupper() for word in words)
        text = text.replace(f'Position("{field(text, "start")}")', f'Position("{write(start)}")')
        text = text.replace(f"score: {field(text, 'score')}", f"score: {int(field(text, 'score')) + score}")
        file.write_text(text.replace('moves: "', f'moves: "{" ".join(words)} '))
        moments = program.run("review", "--effort", "deep", str(file))["moments"]
        worst: Json = max(moments, key=lambda moment: moment["chance_better"] - moment["chance_played"], default={})
        found.append(worst.get("move") == index + 1)
        print(f"{write(moves[index].before)} {way} at move {index + 1}: the costliest is {worst.get('move')}", flush=True)
        if len(found) == STARTS:
            break
    print(f"The planted slide was the costliest in {sum(found)} of {len(found)}")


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
        size, bias = sum(map(abs, errors)) / len(errors), sum(errors) / len(errors)
        print(f"{name}: {len(errors)} slides, off by {size:.1%} on average, and too high by {bias:+.1%}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("program")
    parser.add_argument("check", choices=["stages", "starts", "planted", "table"])
    parser.add_argument("games", nargs="?", type=Path, default=Path())
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        program = Program(arguments.program, folder)
        if arguments.check == "table":
            check_table(program)
        elif arguments.check == "stages":
            check_stages(arguments.games)
        else:
            (check_starts if arguments.check == "starts" else check_planted)(program, arguments.games)


if __name__ == "__main__":
    main()
