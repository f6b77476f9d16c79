"""Checks each sentence of a review's cards against the boards, by other rules than the program's."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from itertools import product
from typing import Any

from coach_rules import CORNERS, LINES, NEIGHBOURS, Board, held, losing, slide, slides, spawns

Json = dict[str, Any]

WAY = "(up|down|left|right)"


def value(exponent: int) -> int:
    return 1 << exponent if exponent else 0


def after(board: Board, ways: list[str] | tuple[str, ...]) -> Board | None:
    """The board after some slides with no new tiles, if all are legal."""
    for way in ways:
        if (slid := slide(board, way)) == board:
            return None
        board = slid
    return board


def sources(board: Board, ways: list[str], target: int) -> list[int]:
    """The squares of the tiles that the slides bring to a square."""
    origins = [[square] if board[square] else [] for square in range(16)]
    for way in ways:
        moved: list[list[int]] = [[] for _ in range(16)]
        for line in LINES[way]:
            filled = [square for square in line if board[square]]
            for place in line:
                count = 2 if len(filled) > 1 and board[filled[0]] == board[filled[1]] else 1
                moved[place] = [origin for square in filled[:count] for origin in origins[square]]
                filled = filled[count:]
        board, origins = slide(board, way), moved
    return origins[target]


@dataclass
class Card:
    """`boards` are the game's, from the opening on. `index` is that of the card's board."""

    boards: list[Board]
    ways: list[str]
    index: int
    blocked: tuple[str, str] | None = None
    claim: tuple[list[str], int, int] | None = None

    @property
    def board(self) -> Board:
        return self.boards[self.index]

    def lost(self, later: str | None) -> bool:
        last = self.index + int(later or 0)
        return held(self.boards[last]) and not any(map(held, self.boards[last + 1 :]))

    def never(self) -> bool:
        return not any(held(board) for board in self.boards if max(board) >= 4)

    def claims(self, route: str, verb: str, tile: str, place: str, neighbour: str | None) -> bool:
        ways = route.split(", then ")
        if (end := after(self.board, ways)) is None:
            return False
        for square in (square for square in range(16) if value(end[square]) == int(tile)):
            origins = sources(self.board, ways, square)
            beside = [other for pair in NEIGHBOURS if square in pair for other in pair if other != square]
            is_verb = verb == ("keeps" if origins == [square] else "puts" if len(origins) == 1 else "makes")
            is_corner = square in CORNERS or place != "in the corner"
            is_beside = neighbour is None or any(value(end[other]) == int(neighbour) for other in beside)
            if is_verb and is_corner and is_beside and self.claim in (None, (ways, int(tile), square)):
                self.claim = ways, int(tile), square
                return True
        return False

    def slower(self, way: str) -> bool:
        assert self.claim is not None
        ways, tile, square = self.claim
        routes = ((way, *rest) for length in range(len(ways)) for rest in product(LINES, repeat=length))
        fewest = min(len(sources(self.board, ways, square)), 2)
        return all(value(end[square]) < tile or len(sources(self.board, list(route), square)) < fewest
                   for route in routes if (end := after(self.board, route)))

    def is_safe(self, way: str, tile: str, kind: str) -> bool:
        lines = (line for line in LINES[way] if line[-1] in CORNERS and value(self.board[line[-1]]) == int(tile))
        slid, is_row = slide(self.board, way), way in ("left", "right")
        return (kind == "row") == is_row and any(all(slid[at] == self.board[at] != 0 for at in line) for line in lines)

    def pulls(self, way: str, tile: str, place: str) -> bool:
        slid, squares = slide(self.board, way), CORNERS if place == "corner" else range(16)
        return any(value(self.board[square]) == int(tile) > value(slid[square]) for square in squares)

    def blocking(self, way: str) -> float:
        """The chance that the new tile leaves neither slide towards the corner, and no other that keeps it."""
        assert self.blocked is not None
        corner = next(square for square in CORNERS if all(square in (line[0] for line in LINES[to]) for to in self.blocked))
        legal = ((board, chance, slides(board)) for board, chance in spawns(slide(self.board, way)))
        away = {"up": "down", "down": "up", "left": "right", "right": "left"}[self.blocked[0]]
        return sum(chance for board, chance, ways in legal
                   if ways and all(end[corner] < board[corner] for to, end in ways.items() if to != away))

    def blocks(self, way: str, first: str, second: str) -> bool:
        self.blocked = first, second
        stuck = (board for board, _ in spawns(slide(self.board, way)) if not {first, second} & set(slides(board)))
        return any(slides(board) for board in stuck) and self.blocking(way) > 0

    def risk(self, way: str) -> float:
        return self.blocking(way) if self.blocked else losing(slide(self.board, way))


def untrue_sentences(card: Card, told: Json) -> list[str]:
    """A sentence that no pattern knows counts as untrue."""
    played = card.ways[card.index]
    worse = told.get("tempting", played)
    if claim := told.get("claim"):
        card.claim = claim["slides"], claim["tile"], claim["square"]
    checks: dict[str, Callable[..., bool]] = {
        r"(?:Here|(\d+) moves? later,) the corner was lost for good": card.lost,
        r"Your big tiles never had a corner|From 16 on, your biggest tile never stood in a corner": card.never,
        r"A costly slide": lambda: told.get("chance_better", told.get("chance_before")) > told.get("chance_played", told.get("chance_after")),
        r"Well played": lambda: worse != played,
        rf"You slid {WAY}, and your biggest tile never stood in a corner again": lambda way: way == played and card.lost(None),
        r"No slide would have had it in one here": lambda: not any(map(held, slides(card.board).values())),
        r"Sliding ([a-z, ]+?) (makes|puts|keeps) (?:the )?(\d+) (in the corner|on the marked square|next to your (\d+))": card.claims,
        rf"Sliding {WAY} can't do that as soon": lambda way: way == worse and card.slower(way),
        rf"Sliding {WAY} pulls the (\d+) out of its (corner|place)": lambda way, *rest: way == worse and card.pulls(way, *rest),
        rf"After sliding {WAY}, the new tile can end the game": lambda way: way == worse and card.risk(way) > 0,
        rf"After sliding {WAY}, one new tile could block both {WAY} and {WAY}, and force you away from your corner": card.blocks,
        rf"Sliding {WAY} is safe here: the (\d+) can't move, since its (row|column) is full": card.is_safe,
        rf"Sliding {WAY} avoids that": lambda way: card.risk(way) == 0,
        rf"Sliding {WAY} makes that less likely": lambda way: card.risk(way) < card.risk(worse),
    }

    def is_true(sentence: str) -> bool:
        found = ((re.fullmatch(pattern, sentence), check) for pattern, check in checks.items())
        return any(check(*match.groups()) for match, check in found if match)

    return [sentence for sentence in told["text"].rstrip(".").split(". ") if not is_true(sentence)]
