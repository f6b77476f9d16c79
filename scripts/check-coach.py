#!/usr/bin/env python3
"""Measures the hints against docs/coach.md, through the program's own commands and by a second copy of the rules.

    scripts/check-coach.py PROGRAM hints FILE...   # checks each sentence of the hint at every move of these games
    scripts/check-coach.py PROGRAM follow          # follows every hint from the start
    scripts/check-coach.py PROGRAM follow FILE...  # or from where these games have a 256 or less out of the corners

A FILE is one game that the program reads, or a .txt with one 2048Verse replay a line.
"""

import argparse
import json
import random
import re
import subprocess
import sys
import tempfile
from collections import Counter
from collections.abc import Iterator
from itertools import groupby, product
from pathlib import Path

from board_sentences import Checks, Json, Text, after, is_expelled
from claim_sentences import WAY, face
from coach_rules import CORNERS, LINES, NEIGHBOURS, Board, read, slide, slides, spawns, turns, with_new_tile, write

GOAL = 11
CORNER_NAMES = dict(zip(CORNERS, ("top left", "top right", "bottom left", "bottom right"), strict=True))
HEADINGS = {
    "risked_losing": "Rule 1 · Stay alive",
    "left_corner": "Rule 2 · Keep the corner",
    "home_row": "Rule 3 · Build the home row",
    "forced_out": "Rule 4 · Keep a safe slide",
    "feed_chain": "Rule 5 · Feed the chain",
    "line_up": "Rule 6 · Line up a merge",
    "free": "A free move",
    "regain": "Win the corner back|The corner has to wait",
    "exception": "An exception to the rules",
}


class Program:
    def __init__(self, path: str, folder: Path) -> None:
        self.command, self.folder = [path, "--data-dir", str(folder), "--json"], folder

    def analyse(self, boards: list[Board]) -> list[Json]:
        """Each board gets the judge that the window takes for a new player."""
        answers: dict[Board, Json] = {}
        for tile, group in groupby(sorted(set(boards), key=max), key=lambda board: max(512, 2 << max(board))):
            asked, command = list(group), [*self.command, "analyse", "--agent", f"peer-{tile}"]
            told = subprocess.run(command, input="\n".join(map(write, asked)), capture_output=True, text=True, check=True)
            answers.update(zip(asked, map(json.loads, told.stdout.splitlines()), strict=True))
        return [answers[board] for board in boards]

    def boards(self, files: list[Path]) -> Iterator[Board]:
        for file in files:
            if file.suffix == ".txt":
                yield from (board for replay in file.read_text(encoding="utf-8").split() for board, _ in turns(replay))
                continue
            log = self.folder / "log.csv"
            subprocess.run([*self.command, "convert", str(file), str(log)], check=True, capture_output=True)
            rows = (line.split(",")[:16] for line in log.read_text(encoding="utf-8").splitlines()[1:])
            yield from filter(slides, (tuple(max(int(tile).bit_length() - 1, 0) for tile in row) for row in rows))


class Hint(Text):
    """One answer of `analyse`."""

    def __init__(self, board: Board, answer: Json) -> None:
        told = answer["hint"]
        super().__init__(board, told["text"], told["claim"])
        self.answer, self.best, self.home, self.rule = answer, answer["best"], told["home"], told["rule"]
        title = next(text for text in self.sentences if text.startswith("Slide "))
        self.advised = re.findall(WAY, title) * (2 if title.endswith("twice") else 1)
        self.routes = [[way] for way in self.advised] if " or " in title else [self.advised]

    def keeps(self, way: str) -> bool:
        return bool(self.board[self.home] == self.top <= self.slid[way][self.home])

    def is_sure(self, board: Board, ways: list[str]) -> bool:
        assert self.claim
        slid = after(board, ways[:1])
        if slid is None or len(ways) == 1:
            return slid is not None and face(slid[self.claim.square]) >= self.claim.tile
        return all(self.is_sure(spawned, ways[1:]) for spawned, _ in spawns(slid))

    def leaves_edge(self, way: str, value: str) -> bool:
        edge = [line[-1] for line in LINES[way]]
        return self.is_top(value) and any(self.board[square] == self.top > self.slid[way][square] for square in edge)

    def stays(self, value: str) -> bool:
        ends, squares = (after(self.board, route) for route in self.routes), (at for at in range(16) if self.board[at] == self.top)
        return self.is_top(value) and all(end and end[square] == self.top for end, square in product(ends, squares))

    def checks(self) -> Checks:
        board, home, claim, moves = self.board, self.home, self.claim, self.answer["moves"]
        corner, is_out = CORNER_NAMES[home], board[home] != self.top
        is_beside = any(home in pair and self.top in (board[pair[0]], board[pair[1]]) for pair in NEIGHBOURS)
        return super().checks() | {
            HEADINGS[self.rule]: lambda: True,
            "Win the corner back": lambda: is_expelled(board, home),
            rf"Slide {WAY}: it is the only move": lambda way: list(self.slid) == [way],
            rf"Slide {WAY}(?: twice|(?:, then \w+)*|(?:, \w+)* or \w+)": lambda way: (
                way == self.best and all(after(board, route) for route in self.routes)
            ),
            "A new tile could change that": lambda: claim and not self.is_sure(board, claim.slides),
            rf"Avoid sliding {WAY}, which pulls the (\d+) out of its corner": self.pulls,
            rf"Avoid sliding {WAY}, which pulls the (\d+) off its edge": self.leaves_edge,
            rf"Your (\d+) belongs in the {corner} corner": lambda value: self.is_top(value) and is_out,
            rf"Your (\d+) belongs in the {corner} corner, but the (\d+) there blocks it": lambda value, blocker: (
                self.is_top(value) and is_out and face(board[home]) == int(blocker)
            ),
            rf"Your (\d+) is too far from your {corner} corner, so .*": lambda value: self.is_top(value) and not is_beside,
            r"Your (\d+) is out of its corner, and no slide gets it back yet": lambda value: (
                self.is_top(value) and is_out and all(one[home] < self.top for one in self.slid.values())
            ),
            r"Your (\d+) stays where it is": self.stays,
            r"Your (\d+) is in no corner": lambda value: self.is_top(value) and not self.held,
            f"Build from the {corner} from now on": lambda: claim and claim.boards[-1][home] >= self.top,
            rf"Your (\d+) is in the {corner} corner now, so build from there": lambda value: self.is_top(value) and not is_out,
            r"Every slide moves the (\d+) out of its corner here, so .*": lambda value: all(self.pulls(way, value) for way in self.slid),
            r"This moves the (\d+) out of its corner, so .*": lambda value: self.pulls(self.best, value),
            r"(?:Each|That) keeps your (\d+) in its corner": lambda value: self.is_top(value) and all(map(self.keeps, self.advised)),
            r"Next, make another (\d+) beside the one that you have": lambda value: list(map(face, board)).count(int(value)) == 1,
            rf"The usual rules would slide {WAY}, but that loses more games from here": lambda way: (
                moves[way]["chance"] < moves[self.best]["chance"]
            ),
            "“Show me” plays both": lambda: self.rule == "exception",
            rf"Sliding {WAY} merges more tiles, and leaves (\d+) empty squares where {WAY} leaves (\d+)": lambda way, more, other, fewer: (
                self.slid[way].count(0) == int(more) > int(fewer) == self.slid[other].count(0)
            ),
        }

    def faults(self) -> Iterator[str]:
        yield from self.untrue_sentences()
        if self.claim and not (self.claim.holds() and self.claim.slides[0] == self.best):
            yield "its claim"
        board = self.board
        for step in self.answer["hint"]["line"]:
            before, board = board, read(step["position"])
            if board not in dict(spawns(slide(before, step["direction"]))):
                yield "its line"


def check_hints(program: Program, boards: list[Board]) -> bool:
    hints = [Hint(board, answer) for board, answer in zip(boards, program.analyse(boards), strict=True)]
    faults = [f"{write(hint.board)}: {fault}" for hint in hints for fault in hint.faults()]
    print(*faults[:20], f"{len(faults)} faults in {sum(len(hint.sentences) for hint in hints)} sentences of {len(hints)} hints", sep="\n")
    for rule, count in Counter(hint.rule for hint in hints).most_common():
        print(f"{rule}: {count / len(hints):.1%}")
    return not faults


def follow(program: Program, boards: list[Board], dice: random.Random) -> None:
    games, won = len(boards), 0
    while boards:
        slid = [slide(board, answer["best"]) for board, answer in zip(boards, program.analyse(boards), strict=True)]
        won += sum(max(board) >= GOAL for board in slid)
        boards = [board for board in (with_new_tile(board, dice) for board in slid if max(board) < GOAL) if slides(board)]
    print(f"{2**GOAL} in {won} of {games} games")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("program")
    parser.add_argument("check", choices=["hints", "follow"])
    parser.add_argument("files", nargs="*", type=Path)
    parser.add_argument("--games", type=int, default=100, help="how many games to follow")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        program, dice = Program(arguments.program, Path(folder)), random.Random(arguments.seed)
        boards = list(program.boards(arguments.files))
        if arguments.check == "hints":
            sys.exit(0 if check_hints(program, boards) else 1)
        lost = [board for board in boards if 6 <= max(board) <= 8 and all(board[corner] < max(board) for corner in CORNERS)]
        openings = [with_new_tile(with_new_tile((0,) * 16, dice), dice) for _ in range(arguments.games)]
        follow(program, dice.sample(lost, arguments.games) if arguments.files else openings, dice)


if __name__ == "__main__":
    main()
