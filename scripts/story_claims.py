"""Checks the sentences of a review's cards that speak of the game, by other rules than the program's."""

import re

from board_sentences import Checks, Json, Text
from claim_sentences import WAY, face
from coach_rules import EDGES, Board, held, pairs, slides


class Card(Text):
    """`boards` are the game's, from the card's on, and `played` is the slide that was made from the first."""

    def __init__(self, boards: list[Board], played: str, told: Json) -> None:
        super().__init__(boards[0], told["text"], told.get("claim"))
        self.boards, self.played, self.told = boards, played, told

    def is_lost(self, later: int) -> bool:
        return held(self.boards[later]) and not any(map(held, self.boards[later + 1 :]))

    def came_true(self) -> bool:
        if any("end the game" in text for text in self.sentences):
            return not slides(self.boards[1])
        return self.boards[1] in self.traps(self.played)

    def says(self, words: str) -> bool:
        return any(words in text for text in self.sentences[1:])

    def checks(self) -> Checks:
        board, boards, played, told = self.board, self.boards, self.played, self.told
        return super().checks() | {
            r"Here the (\d+) lost its corner for good": lambda value: self.is_top(value) and self.is_lost(0),
            r"One move later, the (\d+) lost its corner for good": lambda value: int(value) == face(max(boards[1])) and self.is_lost(1),
            r"Here the (\d+) left its corner": lambda value: self.pulls(played, value),
            r"Here the (\d+) left its place": lambda value: self.says(f"Sliding {played} pulls the {value} "),
            "Here you could have taken the corner": lambda: any(map(held, self.slid.values())),
            "Here one new tile could (?:force a bad slide|end the game)": lambda: self.way_in("After sliding") == played,
            "Here you missed a chance to build": lambda: self.claim and self.claim.slides[0] != played,
            "Your big tiles never had a corner|From 16 on, your biggest tile never stood in a corner": lambda: not held(board),
            "Well played": lambda: told["tempting"] != played,
            "Here your biggest tile was made away from the corner": lambda: max(boards[1]) > self.top and self.is_lost(0),
            rf"You slid {WAY}, which made (\d+) away from the corner, and it never got into one": lambda way, value: (
                way == played and int(value) == face(max(boards[1])) and self.is_lost(0)
            ),
            rf"You slid {WAY}, which pulled the (\d+) out of its corner, and it never got back": lambda way, value: (
                way == played and self.pulls(way, value) and self.is_lost(0)
            ),
            "Your tiles were packed tight with nothing to merge, so you had no slide but (.*)": lambda ways: (
                set(re.findall(WAY, ways)) == self.slid.keys() and not pairs(board)
            ),
            rf"Sliding {WAY} would have kept it there": lambda way: any(self.slid[way][one] >= self.top for one in self.held),
            "Its edge had a gap|Fill that edge early: .*": lambda: any(
                set(edge) & set(self.held) and not all(board[square] for square in edge) for edge in EDGES
            ),
            "It happened in your game": self.came_true,
            "That didn't happen this time": lambda: not self.came_true(),
            "In your game, a smaller tile took the corner": lambda: any(0 < boards[1][one] < self.top for one in self.held),
            r"It took you (\d+) moves to get a corner back": lambda moves: list(map(held, boards[1:])).index(True) == int(moves),
        }
