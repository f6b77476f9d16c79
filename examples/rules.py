# The rules of 2048 on any board, for an agent that looks ahead. Keep this file beside yours, and import from it.
# A board is a tuple of rows, so it can be a key of a dict or a cache. An empty square is 0.

from collections.abc import Iterator
from functools import lru_cache

Row = tuple[int, ...]
Board = tuple[Row, ...]


def board_of(rows: list[list[int]]) -> Board:
    """Takes turn["board"]."""
    return tuple(map(tuple, rows))


def slides(board: Board) -> dict[str, Board]:
    """The board after each legal move, before its new tile. The game is over if there is none."""
    columns = transposed(board)
    after = {
        "up": transposed(tuple(slid_left(column) for column in columns)),
        "right": tuple(slid_left(row[::-1])[::-1] for row in board),
        "down": transposed(tuple(slid_left(column[::-1])[::-1] for column in columns)),
        "left": tuple(slid_left(row) for row in board),
    }
    return {move: slid for move, slid in after.items() if slid != board}


def new_tiles(slid: Board) -> Iterator[tuple[float, Board]]:
    """Each board that can follow a slide, with its chance."""
    empty = [(y, x) for y, row in enumerate(slid) for x, tile in enumerate(row) if not tile]
    for y, x in empty:
        for tile, chance in [(2, 0.9), (4, 0.1)]:
            yield chance / len(empty), (*slid[:y], (*slid[y][:x], tile, *slid[y][x + 1 :]), *slid[y + 1 :])


def points(board: Board, slid: Board) -> int:
    """What a slide adds to the score. A merge scores its new tile, and raises this sum by just as much."""
    before, after = (sum(tile * tile.bit_length() for row in rows for tile in row) for rows in (board, slid))
    return after - before


def transposed(board: Board) -> Board:
    return tuple(zip(*board))


@lru_cache(maxsize=1 << 18)
def slid_left(row: Row) -> Row:
    tiles, slid = [tile for tile in row if tile], []
    while tiles:
        tile = tiles.pop(0)
        slid.append(tile + tiles.pop(0) if tiles[:1] == [tile] else tile)
    return tuple(slid + [0] * (len(row) - len(slid)))
