"""Checks the sentences that hints and a review's cards share, by other rules than the program's."""

import re
from collections.abc import Callable
from itertools import product
from typing import Any

from claim_sentences import STEP, WAY, Claim, face
from coach_rules import CORNERS, EDGES, LINES, Board, held, losing, pairs, slide, slides, spawns

Json = dict[str, Any]
Checks = dict[str, Callable[..., Any]]

PULLS = r"Sliding \w+ pulls|You slid"


def after(board: Board, ways: list[str]) -> Board | None:
    """The board after some slides with no new tiles, if all are legal."""
    for way in ways:
        if way not in slides(board):
            return None
        board = slide(board, way)
    return board


def is_expelled(board: Board, corner: int) -> bool:
    return all(slid[corner] < board[corner] for slid in slides(board).values())


class Text:
    """Some sentences about a board. A tile is an exponent, and a group of a sentence's pattern is its face value."""

    def __init__(self, board: Board, text: str, claim: Json | None) -> None:
        self.board, self.top, self.slid = board, max(board), slides(board)
        self.sentences = re.split(r"\.(?: |$)", text)[:-1]
        self.held = [corner for corner in CORNERS if board[corner] == self.top]
        self.claim = Claim(board, **claim) if claim else self.claim_in_words()

    def claim_in_words(self) -> Claim | None:
        ways = [match[1] for match in map(STEP.fullmatch, self.sentences) if match]
        end = after(self.board, ways) if ways else None
        claims = (Claim(self.board, ways, face(tile), square) for square, tile in enumerate(end or ()) if tile)
        return next((claim for claim in claims if claim.true_sentences(self.sentences)), None)

    def way_in(self, start: str) -> str:
        """The first direction in the first sentence that starts so."""
        way: str = re.findall(WAY, next(text for text in self.sentences if re.match(start, text)))[0]
        return way

    def is_top(self, value: str) -> bool:
        return int(value) == face(self.top)

    def pulls(self, way: str, value: str) -> bool:
        return self.is_top(value) and any(self.slid[way][corner] < self.top for corner in self.held)

    def home_squares(self) -> list[int]:
        return [square for edge in EDGES if set(edge) & set(self.held) for square in edge]

    def pulled_lines(self) -> list[list[int]]:
        """The lines that hold the tile which a slide is said to pull."""
        told = next(text for text in self.sentences if re.match(PULLS, text))
        lines = ([self.board[square] for square in line] for line in LINES[self.way_in(told)])
        return [line for line in lines if int(re.findall(r"\d+", told)[0]) in map(face, line)]

    def is_along(self, kind: str) -> bool:
        return (self.way_in(PULLS) in ("left", "right")) == (kind == "row")

    def is_locked(self, way: str, value: str, kind: str) -> bool:
        lines = (line for line in LINES[way] if any(face(self.board[square]) == int(value) for square in line))
        stays = any(all(self.board[square] == self.slid[way][square] != 0 for square in line) for line in lines)
        return stays and (kind == "row") == (way in ("left", "right"))

    def rivals(self, way: str) -> list[Board]:
        """The ends of all routes that start with a slide, and are no longer than the claim."""
        assert self.claim
        routes = ([way, *rest] for length in range(len(self.claim.slides)) for rest in product(LINES, repeat=length))
        return [end for route in routes if (end := after(self.board, route))]

    def cannot_make(self, way: str, value: str) -> bool:
        def large(board: Board) -> int:
            return sum(face(tile) for tile in board if face(tile) >= int(value))

        return all(large(end) == large(self.board) for end in self.rivals(way))

    def traps(self, way: str) -> list[Board]:
        """The boards that a new tile can leave after a slide, with just the slides that the warning names."""
        warning = next(text for text in self.sentences if "leaves you no slide but" in text)
        named = set(re.findall(WAY, warning.split(" but ")[1]))
        return [board for board, _ in spawns(self.slid[way]) if slides(board).keys() == named]

    def expelling(self, way: str) -> float:
        """The chance that the new tile leaves no slide that keeps the corner."""
        corners = [corner for corner in CORNERS if self.slid[way][corner] == max(self.slid[way])]
        return sum(chance for board, chance in spawns(self.slid[way]) if corners and all(is_expelled(board, one) for one in corners))

    def is_freer(self, way: str) -> bool:
        """Whether the new tile less often leaves only slides that lose the corner, or the one away from the home row."""

        def stuck(first: str, corner: int, away: str) -> float:
            left = ((board, chance, slides(board)) for board, chance in spawns(self.slid[first]))
            return sum(chance for board, chance, ends in left if all(ends[to][corner] < board[corner] for to in ends.keys() - {away}))

        homes = ((line[-1], away) for away, lines in LINES.items() for line in lines if line[-1] in CORNERS)
        return any(stuck(way, *home) < stuck(self.way_in("After sliding"), *home) for home in homes)

    def checks(self) -> Checks:
        claim, slid = self.claim, self.slid
        return {
            rf"Sliding {WAY} can't make (\d+) as soon": self.cannot_make,
            rf"Sliding {WAY} can't get (\d+) onto that square as soon": lambda way, value: (
                claim and all(face(end[claim.square]) < int(value) for end in self.rivals(way))
            ),
            rf"Sliding {WAY} pulls the (\d+) out of its corner": self.pulls,
            rf"Sliding {WAY} pulls the (\d+) out of its place": lambda way, value: any(
                face(self.board[square]) == int(value) > face(slid[way][square])
                for square in ([claim.square] if claim else self.home_squares())
            ),
            "It can move because its (row|column) has a gap": lambda kind: (
                self.is_along(kind) and any(0 in line for line in self.pulled_lines())
            ),
            r"It can move because the two (\d+)s in its (row|column) merge": lambda value, kind: self.is_along(kind) and any(
                face(line[at]) == face(line[at + 1]) == int(value) for line in self.pulled_lines() for at in range(3)
            ),
            r"That does bring your two (\d+)s together, but outside the corner, where they split the board": lambda value: (
                self.is_top(value) and self.top in pairs(end := slid[self.way_in(PULLS)]) and not held(end)
            ),
            rf"After sliding {WAY}, the edge with your biggest tile is full, so {WAY} can no longer move that tile": lambda way, then: (
                Text(slid[way], "", None).is_locked(then, str(face(max(slid[way]))), "row" if then in ("left", "right") else "column")
            ),
            rf"After sliding {WAY}, you can slide {WAY} next, wherever the new tile lands": lambda way, then: all(
                then in slides(board) for board, _ in spawns(slid[way])
            ),
            rf"Sliding {WAY} is safe: the (\d+) can't move, as its (row|column) is full and nothing in it merges": self.is_locked,
            rf"After sliding {WAY}, a new (\d+) in the last gap would end the game": lambda way, value: any(
                not slides(board) and sum(map(face, board)) - sum(map(face, slid[way])) == int(value) for board, _ in spawns(slid[way])
            ),
            rf"Sliding {WAY} leaves two (\d+)s that touch, so you can move again": lambda way, value: (
                int(value) in map(face, pairs(slid[way]))
            ),
            rf"Sliding {WAY} leaves more than one gap": lambda way: slid[way].count(0) > 1,
            rf"After sliding {WAY}, the gap touches a 2 and a 4, so either new tile can merge": lambda way: (
                slid[way].count(0) == 1 and all(pairs(board) for board, _ in spawns(slid[way]))
            ),
            rf"Sliding {WAY} makes that less likely": lambda way: losing(slid[way]) < losing(slid[self.way_in("After sliding")]),
            rf"After sliding {WAY}, you are less likely to run out of safe slides": self.is_freer,
            rf"After sliding {WAY}, one unlucky new tile leaves you no slide but .*": self.traps,
            r"That pulls the (\d+) out of its corner": lambda value: any(
                face(board[corner]) == int(value) and is_expelled(board, corner)
                for board in self.traps(self.way_in("After sliding"))
                for corner in CORNERS
            ),
            "That shifts tiles in your home row": lambda: any(
                all(any(end[square] != board[square] for square in edges) for end in slides(board).values())
                for edges in [[square for edge in EDGES if set(edge) & set(self.held) for square in edge] or range(16)]
                for board in self.traps(self.way_in("After sliding"))
            ),
            rf"After sliding {WAY}, you still have a safe slide wherever the new tile lands": lambda way: self.expelling(way) == 0,
        }

    def untrue_sentences(self) -> list[str]:
        """A sentence of no known form counts as untrue."""
        checks, told = self.checks(), self.claim.true_sentences(self.sentences) if self.claim else []

        def is_true(sentence: str) -> bool:
            found = ((re.fullmatch(pattern, sentence), check) for pattern, check in checks.items())
            return sentence in told or any(check(*match.groups()) for match, check in found if match)

        return [sentence for sentence in self.sentences if not is_true(sentence)]
