"""Checks the sentences that tell a claim, one for each of its slides, by other rules than the program's."""

import re
from dataclasses import dataclass

from coach_rules import CORNERS, LINES, NEIGHBOURS, Board, slide

WAY = "(up|down|left|right)"
STEP = re.compile(
    rf"(?:Sliding|Then) {WAY} (?:(merges two|lines up two|moves the|puts the|keeps the) (\d+)s?"
    r"(?: into (\d+)| over| (out of the way))?|prepares the next slide)"
    r"(?: (in the corner|on the marked square|to make room|next to your (\d+)))?"
)


def face(exponent: int) -> int:
    return 1 << exponent if exponent else 0


def origins(board: Board, way: str) -> list[list[int]]:
    """For each square, the squares of the tiles that a slide brings there."""
    found: list[list[int]] = [[] for _ in range(16)]
    for line in LINES[way]:
        filled = [square for square in line if board[square]]
        for place in line:
            count = 2 if len(filled) > 1 and board[filled[0]] == board[filled[1]] else 1
            found[place], filled = filled[:count], filled[count:]
    return found


@dataclass
class Claim:
    """These slides, made from the board with no new tiles, leave this face value on this square."""

    board: Board
    slides: list[str]
    tile: int
    square: int

    def __post_init__(self) -> None:
        self.boards = [self.board]
        for way in self.slides:
            self.boards.append(slide(self.boards[-1], way))
        # For each slide, the groups of squares whose tiles it brings together on their way into the claimed tile.
        self.groups: list[list[tuple[list[int], int]]] = []
        wanted = [self.square]
        for board, way in reversed(list(zip(self.boards, self.slides, strict=False))):
            self.groups.insert(0, [(origins(board, way)[square], square) for square in wanted])
            wanted = [origin for group, _ in self.groups[0] for origin in group]

    def holds(self) -> bool:
        are_legal = all(one != other for one, other in zip(self.boards, self.boards[1:], strict=False))
        return are_legal and face(self.boards[-1][self.square]) == self.tile

    def is_beside(self, value: int) -> bool:
        """Whether a tile of this value touches the claimed one, and has stood there from the start."""
        touching = (other for pair in NEIGHBOURS if self.square in pair for other in pair if other != self.square)
        return any(face(self.board[other]) == face(self.boards[-1][other]) == value for other in touching)

    def does(self, index: int, verb: str | None, value: int) -> bool:
        groups = [(group, to) for group, to in self.groups[index] if face(self.boards[index][group[0]]) == value]
        if verb == "merges two":
            return any(len(group) == 2 for group, _ in groups)
        if verb == "lines up two":
            return self.does(index + 1, "merges two", value)
        if verb is None:
            return all(group == [to] for group, to in self.groups[index])
        return any(len(group) == 1 and (group == [to]) == (verb == "keeps the") for group, to in groups)

    def is_step(self, index: int, sentence: str) -> bool:
        if not (match := STEP.fullmatch(sentence)) or sentence.startswith("Then") != (index > 0):
            return False
        way, verb, value, made, frees, place, neighbour = match.groups()
        if frees:
            before, after = (face(board[self.square]) for board in self.boards[index : index + 2])
            return way == self.slides[index] and (before, after) == (int(value), 0)
        if way != self.slides[index] or not self.does(index, verb, int(value or 0)) or (made and int(made) != 2 * int(value)):
            return False
        if index + 1 < len(self.slides):
            return place is None
        is_placed = self.is_beside(int(neighbour)) if neighbour else place != "in the corner" or self.square in CORNERS
        return place is not None and is_placed and int(made or value) == self.tile

    def true_sentences(self, sentences: list[str]) -> list[str]:
        """Finds those among some sentences, which have no full stops, that truly tell the whole claim and its use."""
        steps = [sentence for sentence in sentences if STEP.fullmatch(sentence)]
        if not self.holds() or len(steps) != len(self.slides) or not all(map(self.is_step, range(len(steps)), steps)):
            return []
        uses = [f"It can then merge with that {self.tile}"] if self.is_beside(self.tile) else []
        larger = (face(tile) for tile in self.board if face(tile) > self.tile and self.is_beside(face(tile)))
        return steps + uses + [f"Once that {self.tile} has grown to {value}, the two can merge" for value in larger]
