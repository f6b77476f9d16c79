"""A second copy of the 4×4 rules, so that check-coach.py checks the coach by other code than made its words."""

import random
from collections.abc import Callable, Iterator
from functools import cache

Board = tuple[int, ...]
Policy = Callable[[Board], str]

ROWS = [[4 * row + column for column in range(4)] for row in range(4)]
COLUMNS = [[4 * row + column for row in range(4)] for column in range(4)]
LINES = {"left": ROWS, "right": [row[::-1] for row in ROWS], "up": COLUMNS, "down": [line[::-1] for line in COLUMNS]}
NEIGHBOURS = [(line[place], line[place + 1]) for line in ROWS + COLUMNS for place in range(3)]
CORNERS = (0, 3, 12, 15)
EDGES = (ROWS[0], ROWS[3], COLUMNS[0], COLUMNS[3])


@cache
def slide_line(line: Board) -> tuple[Board, Board]:
    """The line after a slide toward its start, and the tiles that this made."""
    tiles, after, merged = [tile for tile in line if tile], [], []
    while tiles:
        merges = tiles[1:2] == tiles[:1]
        after.append(tiles[0] + merges)
        merged += after[-1:] if merges else []
        tiles = tiles[1 + merges :]
    return (*after, *[0] * (4 - len(after))), tuple(merged)


def slide(board: Board, direction: str) -> Board:
    after = [0] * 16
    for a, b, c, d in LINES[direction]:
        after[a], after[b], after[c], after[d] = slide_line((board[a], board[b], board[c], board[d]))[0]
    return tuple(after)


def merged(board: Board, direction: str) -> set[int]:
    return {tile for line in LINES[direction] for tile in slide_line(tuple(board[square] for square in line))[1]}


def with_new_tile(board: Board, dice: random.Random) -> Board:
    square = dice.choice([square for square in range(16) if not board[square]])
    return (*board[:square], 1 + (dice.random() < 0.1), *board[square + 1 :])


def read(position: str) -> Board:
    return tuple(int(digit, 36) for digit in position)


def write(board: Board) -> str:
    return "".join(f"{tile:x}" for tile in board)


def slides(board: Board) -> dict[str, Board]:
    return {direction: after for direction in LINES if (after := slide(board, direction)) != board}


def spawns(board: Board) -> Iterator[tuple[Board, float]]:
    for square in (square for square in range(16) if not board[square]):
        for exponent, chance in ((1, 0.9), (2, 0.1)):
            yield (*board[:square], exponent, *board[square + 1 :]), chance / board.count(0)


def held(board: Board) -> bool:
    return any(board[corner] == max(board) for corner in CORNERS)


def steps_from_a_corner(board: Board) -> int:
    inner = (1, 2)
    return min((square // 4 in inner) + (square % 4 in inner) for square in range(16) if board[square] == max(board))


def keeps(before: Board, after: Board) -> bool:
    return any(before[corner] == max(before) <= after[corner] for corner in CORNERS)


def made(before: Board, after: Board) -> int:
    """The exponent of the largest tile that a slide made, or 0."""
    return max((tile for tile in after if tile and after.count(tile) > before.count(tile)), default=0)


def pairs(board: Board) -> set[int]:
    return {board[one] for one, other in NEIGHBOURS if board[one] == board[other] != 0}


def losing(after: Board) -> float:
    return sum(chance for board, chance in spawns(after) if not slides(board))


DIGITS = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ" + "".join(map(chr, range(0xC0, 0x100))) + "¤¾"
VERSE_DIRECTIONS = ("up", "down", "left", "right")


def play(policy: Policy, dice: random.Random) -> str:
    """A game to its end, or to 2048, as a 2048Verse replay."""
    board: Board = (0,) * 16
    replay = "4x4-1_"
    while (is_opening := len(replay) < 12) or (slides(board) and max(board) < 11):
        direction = "up" if is_opening else policy(board)
        board = board if is_opening else slide(board, direction)
        square, four = dice.choice([square for square in range(16) if not board[square]]), dice.random() < 0.1
        board = (*board[:square], 1 + four, *board[square + 1 :])
        record = VERSE_DIRECTIONS.index(direction) | four << 2 | square % 4 << 4 | square // 4 << 7
        replay += "0" + DIGITS[record >> 7] + DIGITS[record & 127]
    return replay


def turns(replay: str) -> Iterator[tuple[Board, str]]:
    """Each move with the board before it."""
    board: Board = (0,) * 16
    body = replay.strip().split("_", 1)[1]
    for number in range(len(body) // 3):
        record = DIGITS.index(body[3 * number + 1]) << 7 | DIGITS.index(body[3 * number + 2])
        if number >= 2:
            yield board, VERSE_DIRECTIONS[record & 3]
            board = slide(board, VERSE_DIRECTIONS[record & 3])
        square = (record >> 7 & 7) * 4 + (record >> 4 & 7)
        board = (*board[:square], 1 + (record >> 2 & 1), *board[square + 1 :])
