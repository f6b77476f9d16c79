# A 2048 agent that looks ahead, on any board. Put your own ideas into `heuristic`, and see whether they help:
#     twenty48 match --agent heuristic --program "python3 expectimax.py"
# An argument says how many new tiles to look past: 1 at first. Each more is some thirty times slower.
# It needs rules.py beside it.

import json
import sys
from functools import lru_cache
from itertools import pairwise

from rules import Board, Row, board_of, new_tiles, slides, transposed

LOST = -1e9


def heuristic(board: Board) -> float:
    """How good a board is. This one likes empty squares, and rows and columns whose tiles are in order."""
    return sum(line_value(line) for line in board + transposed(board))


@lru_cache(maxsize=1 << 18)
def line_value(line: Row) -> float:
    steps = [after.bit_length() ** 2 - before.bit_length() ** 2 for before, after in pairwise(line)]
    rises, falls = sum(step for step in steps if step > 0), -sum(step for step in steps if step < 0)
    return 10 * line.count(0) - min(rises, falls)


def expected_value(slid: Board, depth: int) -> float:
    """The mean over every new tile that can come, each answered by the best move."""
    if depth == 0:
        return heuristic(slid)
    return sum(
        chance * max((expected_value(after, depth - 1) for after in slides(board).values()), default=LOST)
        for chance, board in new_tiles(slid)
    )


def best_move(board: Board, depth: int) -> str:
    values = {move: expected_value(slid, depth) for move, slid in slides(board).items()}
    return max(values, key=lambda move: values[move])


if __name__ == "__main__":
    depth = int(sys.argv[1]) if len(sys.argv) > 1 else 1
    for line in sys.stdin:
        print(best_move(board_of(json.loads(line)["board"]), depth), flush=True)
