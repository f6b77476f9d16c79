#!/usr/bin/env python3
"""Measures the hints against docs/coach.md, through the program's own commands and by a second copy of the rules.

    scripts/check-coach.py PROGRAM hints FILE...   # checks each sentence of the hint at every move of these games
    scripts/check-coach.py PROGRAM follow          # follows every hint from the start
    scripts/check-coach.py PROGRAM follow FILE...  # or from where these games have a 256 or less out of the corners

A FILE is a game in RON, or has one 2048Verse replay a line.
"""

import argparse
import json
import random
import re
import subprocess
import sys
import tempfile
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import product
from pathlib import Path
from typing import Any

from coach_rules import CORNERS, LINES, Board, losing, read, slide, slides, spawns, turns, with_new_tile, write

Json = dict[str, Any]

GOAL = 11
WAY = "(up|down|left|right)"
OPPOSITES = {"up": "down", "down": "up", "left": "right", "right": "left"}
HEADINGS = {
    "risked_losing": "Rule 1 · Stay alive",
    "left_corner": "Rule 2 · Keep the corner",
    "home_row": "Rule 3 · Build the home row",
    "forced_out": "Rule 4 · Keep a safe slide",
    "feed_chain": "Rule 5 · Feed the chain",
    "line_up": "Rule 6 · Line up a merge",
    "free": "A free move",
    "regain": "First, get a corner",
    "exception": "An exception to the rules",
}


class Program:
    def __init__(self, path: str, folder: Path, agent: str) -> None:
        self.command, self.folder, pipe = [path, "--data-dir", str(folder), "--json"], folder, subprocess.PIPE
        self.analyser = subprocess.Popen([*self.command, "analyse", "--agent", agent], stdin=pipe, stdout=pipe, text=True)

    def analyse(self, boards: list[Board]) -> Iterator[Json]:
        """One process answers all questions, a pipeful at a time."""
        assert self.analyser.stdin and self.analyser.stdout
        for batch in (boards[start : start + 200] for start in range(0, len(boards), 200)):
            print(*map(write, batch), sep="\n", file=self.analyser.stdin, flush=True)
            yield from [json.loads(self.analyser.stdout.readline()) for _ in batch]

    def boards(self, files: list[Path]) -> Iterator[Board]:
        for file in files:
            if file.suffix == ".ron":
                converted = self.folder / "converted.txt"
                subprocess.run([*self.command, "convert", str(file), str(converted)], check=True, capture_output=True)
                file = converted
            for replay in file.read_text(encoding="utf-8").split():
                yield from (board for board, _ in turns(replay))


def after(board: Board, ways: list[str]) -> Board | None:
    """The board after some slides with no new tiles, if all are legal."""
    for way in ways:
        if way not in slides(board):
            return None
        board = slide(board, way)
    return board


def neighbours(square: int) -> list[int]:
    return [other for other in range(16) if abs(other // 4 - square // 4) + abs(other % 4 - square % 4) == 1]


@dataclass
class Hint:
    """One answer of `analyse`. A tile is an exponent, and a group of a sentence's pattern is its face value."""

    board: Board
    answer: Json

    def __post_init__(self) -> None:
        told = self.answer["hint"]
        self.best, self.home, self.claim, self.rule = self.answer["best"], told["home"], told["claim"], told["rule"]
        self.sentences = re.split(r"\.(?: |$)", told["text"])[:-1]
        self.top, self.slid = max(self.board), slides(self.board)
        self.end = self.claim and after(self.board, self.claim["slides"])
        self.advised = re.findall(WAY, next(text for text in self.sentences if text.startswith("Slide ")))

    def is_top(self, face: str) -> bool:
        return int(face) == 2**self.top

    def keeps(self, way: str) -> bool:
        return self.board[self.home] == self.top <= self.slid[way][self.home]

    def chance(self, way: str) -> float:
        chance: float = self.answer["moves"][way]["chance"]
        return chance

    def is_sure(self, board: Board, ways: list[str]) -> bool:
        slid = after(board, ways[:1])
        if slid is None or len(ways) == 1:
            return slid is not None and 2 ** slid[self.claim["square"]] >= self.claim["tile"]
        return all(self.is_sure(spawned, ways[1:]) for spawned, _ in spawns(slid))

    def claims(self, ways: str | None, verb: str, face: str, place: str, beside: str | None) -> bool:
        if not self.end or re.findall(WAY, ways or " ".join(self.advised)) != self.claim["slides"]:
            return False
        square, tile = self.claim["square"], int(face).bit_length() - 1
        is_done = {
            "makes": sum(2**one for one in self.end if one >= tile) > sum(2**one for one in self.board if one >= tile),
            "puts the": tile in self.board,
            "keeps the": self.board[square] == tile,
        }[verb]
        is_beside = beside is None or any(2 ** self.end[one] == 2 ** self.board[one] == int(beside) for one in neighbours(square))
        is_placed = is_beside and (place != "in the corner" or square == self.home)
        return self.claim["slides"][0] == self.best and self.end[square] == tile and is_done and is_placed

    def is_slower(self, way: str) -> bool:
        later = (list(rest) for length in range(len(self.claim["slides"])) for rest in product(LINES, repeat=length))
        ends = (after(self.board, [way, *rest]) for rest in later)
        return all(2 ** end[self.claim["square"]] < self.claim["tile"] for end in ends if end)

    def forced(self, way: str, blocked: list[str]) -> float:
        """The chance that the new tile blocks the slides to the home row and the corner, and the row can't slide safely."""

        def is_forced(board: Board) -> bool:
            left = slides(board)
            along = left.get(OPPOSITES[blocked[1]])
            return bool(left) and not left.keys() & blocked and (not along or along[self.home] < board[self.home])

        return sum(chance for board, chance in spawns(self.slid[way]) if is_forced(board))

    def is_safer(self, way: str, is_safe: bool) -> bool:
        """Compares a slide with the one that the sentence before warns of."""
        rival, *blocked = re.findall(WAY, next(text for text in self.sentences if text.startswith("After sliding")))
        own, other = (self.forced(one, blocked) if blocked else losing(self.slid[one]) for one in (way, rival))
        return own == 0 if is_safe else own < other

    def is_locked(self, way: str, face: str, kind: str) -> bool:
        line = next(line for line in LINES[way] if self.home in line)
        stays = all(self.board[square] == self.slid[way][square] != 0 for square in line)
        return stays and self.keeps(way) and self.is_top(face) and (kind == "row") == (way in ("left", "right"))

    def checks(self) -> dict[str, Callable[..., Any]]:
        board, home, faces = self.board, self.home, [2**tile for tile in self.board]
        place = r"(in the corner|on the marked square|next to your (\d+))"
        is_out = board[home] != self.top
        return {
            re.escape(HEADINGS[self.rule]): lambda: True,
            rf"Slide {WAY}: it is the only move": lambda way: list(self.slid) == [way],
            rf"Slide {WAY}(?:, \w+)* or \w+": lambda way: way == self.best and set(self.advised) <= self.slid.keys(),
            rf"Slide {WAY}(?:, then \w+)*": lambda way: way == self.best and after(board, self.advised),
            rf"(?:That|Sliding ([a-z, ]+?)) (makes|puts the|keeps the) (\d+) {place}": self.claims,
            "It can then merge with its twin": lambda: any(2 ** self.end[one] == self.claim["tile"] for one in neighbours(self.claim["square"])),
            "A new tile may get in the way": lambda: not self.is_sure(board, self.claim["slides"]),
            rf"Sliding {WAY} can't do that as soon": self.is_slower,
            rf"Sliding {WAY} pulls the (\d+) out of its corner": lambda way, face: faces[home] == int(face) > 2 ** self.slid[way][home],
            rf"Sliding {WAY} pulls the (\d+) out of its place": lambda way, face: (
                faces[self.claim["square"]] == int(face) > 2 ** self.slid[way][self.claim["square"]]
            ),
            rf"After sliding {WAY}, the new tile can end the game": lambda way: losing(self.slid[way]) > 0,
            rf"After sliding {WAY}, one new tile could block both {WAY} and {WAY}, and force .*": lambda way, *blocked: self.forced(way, blocked),
            rf"Sliding {WAY} avoids that": lambda way: self.is_safer(way, True),
            rf"Sliding {WAY} makes that less likely": lambda way: self.is_safer(way, False),
            r"Your (\d+) is out of your home corner": lambda face: self.is_top(face) and is_out,
            r"Your (\d+) is out of the corner: the (\d+) sits there": lambda face, blocker: (
                self.is_top(face) and is_out and faces[home] == int(blocker)
            ),
            "You can't fix that yet, so .*": lambda: all(one[home] < self.top for one in self.slid.values()),
            r"Your (\d+) is in no corner": lambda face: self.is_top(face) and all(board[corner] < self.top for corner in CORNERS),
            r"Grow that to (\d+), and the two can merge": lambda face: (
                faces[home] == 2 ** self.end[home] == int(face) > self.claim["tile"] and self.claim["square"] in neighbours(home)
            ),
            "Make that corner your home": lambda: home in CORNERS and (self.end or board)[home] >= self.top,
            r"This moves the (\d+) out of its corner, so .*": lambda face: faces[home] == int(face) and not self.keeps(self.best),
            rf"Sliding {WAY} is safe here: the (\d+) can't move, since its (row|column) is full": self.is_locked,
            r"Each keeps your (\d+) in its corner": lambda face: self.is_top(face) and all(map(self.keeps, self.advised)),
            "The rules leave a choice here, and this slide works out best": lambda: len(self.slid) > 1,
            r"Next, build another (\d+) on the marked square": lambda face: int(face) in faces and 0 in board,
            r"Next, grow the (\d+) on the marked square to (\d+)": lambda small, face: int(small) in faces and int(small) < int(face),
            rf"The rules say {WAY}, but that works out worse here": lambda way: self.chance(way) < self.chance(self.best),
            rf"Sliding {WAY} leaves more empty squares: (\d+) against (\d+)": lambda way, more, fewer: (
                self.slid[way].count(0) == int(more) > int(fewer) and any(one.count(0) == int(fewer) for one in self.slid.values())
            ),
        }

    def faults(self) -> Iterator[str]:
        """Lists what is untrue. A sentence of no known form counts as untrue."""
        checks = self.checks()
        for sentence in self.sentences:
            found = ((re.fullmatch(pattern, sentence), check) for pattern, check in checks.items())
            if not any(check(*match.groups()) for match, check in found if match):
                yield sentence
        if self.claim and not (self.end and str(self.claim["tile"]) in re.findall(r"\d+", " ".join(self.sentences))):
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
    parser.add_argument("--agent", default="steady", help="the judge behind the hints")
    parser.add_argument("--games", type=int, default=100, help="how many games to follow")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        program, dice = Program(arguments.program, Path(folder), arguments.agent), random.Random(arguments.seed)
        boards = list(program.boards(arguments.files))
        if arguments.check == "hints":
            sys.exit(0 if check_hints(program, boards) else 1)
        lost = [board for board in boards if 6 <= max(board) <= 8 and all(board[corner] < max(board) for corner in CORNERS)]
        openings = [with_new_tile(with_new_tile((0,) * 16, dice), dice) for _ in range(arguments.games)]
        follow(program, dice.sample(lost, arguments.games) if arguments.files else openings, dice)


if __name__ == "__main__":
    main()
