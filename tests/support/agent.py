"""An agent that chooses as `heuristic` does, until it does what its argument says at move 5 of game 1."""

import json
import os
import subprocess
import sys
import time
from pathlib import Path

sys.dont_write_bytecode = True
sys.path.insert(0, str(Path(__file__).resolve().parents[2] / "examples"))
from rules import Board, board_of, new_tiles, points, slides  # noqa: E402


def choose(board: Board) -> str:
    def value(slid: Board) -> float:
        snake = [tile for y, row in enumerate(slid) for tile in (row[::-1] if y % 2 else row)]
        weighted = sum(tile << power for power, tile in enumerate(reversed(snake)))
        return weighted + snake.count(0) * 2 ** (len(snake) - 1) / 16

    after = slides(board)
    return max(after, key=lambda move: value(after[move]))


def hang() -> None:
    # The child shares our standard error, so whoever reads that to its end knows that both are gone.
    subprocess.Popen([sys.executable, "-c", "import time; time.sleep(600)"])
    print("hanging", file=sys.stderr, flush=True)
    time.sleep(600)


def misbehave(fault: str) -> None:
    if fault == "crash":
        sys.exit(3)
    if fault in ("flood", "blank"):
        while True:
            os.write(1, b"x" * 999 if fault == "flood" else b"\n" * 999)
    os.write(1, {"chatter": b"thinking...\n" * 99, "index": b"2\n", "unfinished": b"left", "hang": b""}[fault])
    hang()


fault = sys.argv[1] if len(sys.argv) > 1 else ""
# The games that go wrong may follow the fault, parted by commas.
faulty_games = sys.argv[2].split(",") if len(sys.argv) > 2 else ["1"]
if fault == "slow":
    time.sleep(5)
slid: Board = ()
score = 0
for line in sys.stdin:
    turn = json.loads(line)
    board = board_of(turn["board"])
    # The examples' rules must be the game's.
    assert turn["legal"] == list(slides(board))
    if turn["move"] and not fault:
        assert turn["score"] == score and board in [after for _, after in new_tiles(slid)]
        assert abs(sum(chance for chance, _ in new_tiles(slid)) - 1) < 1e-9
    slid = slides(board)[choose(board)]
    score = turn["score"] + points(board, slid)
    is_due = str(turn["game"]) in faulty_games and turn["move"] >= 5
    if is_due and fault == "blocked":
        print(min({"up", "right", "down", "left"} - set(turn["legal"]), default=choose(board)), flush=True)
    elif is_due and fault == "unflushed":
        unflushed = open(1, "w", closefd=False)
        print(choose(board), file=unflushed)
    elif is_due and fault not in ("", "stay", "slow"):
        misbehave(fault)
    else:
        os.write(1, f" {choose(board).title()}\t\r\n\n".encode())
print("quitting", file=sys.stderr, flush=True)
if fault == "stay":
    hang()
