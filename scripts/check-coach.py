#!/usr/bin/env python3
"""Measures the coach against docs/review.md's tables, through the program's own commands.

    scripts/check-coach.py PROGRAM games FILE   # one 2048Verse replay a line
    scripts/check-coach.py PROGRAM casual       # 24 games by the casual player below
    scripts/check-coach.py PROGRAM habits       # a careful player with one bad habit each

It has its own copy of the rules, so that the coach's reasons are checked by other code than made them.
"""

import json
import random
import subprocess
import sys
import tempfile
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

Board = tuple[int, ...]
Json = dict[str, Any]
Policy = Callable[[Board], str]

ROWS = [[4 * row + column for column in range(4)] for row in range(4)]
COLUMNS = [[4 * row + column for row in range(4)] for column in range(4)]
LINES = {"left": ROWS, "right": [row[::-1] for row in ROWS], "up": COLUMNS, "down": [line[::-1] for line in COLUMNS]}
NEIGHBOURS = [(line[place], line[place + 1]) for line in ROWS + COLUMNS for place in range(3)]
CORNERS = (0, 3, 12, 15)
EDGES = (ROWS[0], ROWS[3], COLUMNS[0], COLUMNS[3])
PLAY_OUTS = 300


def slide(board: Board, direction: str) -> Board:
    after = [0] * 16
    for line in LINES[direction]:
        tiles = [board[square] for square in line if board[square]]
        for square in line:
            if tiles:
                merges = tiles[1:2] == tiles[:1]
                after[square], tiles = tiles[0] + merges, tiles[1 + merges :]
    return tuple(after)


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


def is_true(reason: str, before: Board, played: Board, better: Board) -> bool:
    """Whether the boards show what a reason says of the played move, and not of the better one."""

    def forced(after: Board) -> float:
        legal = ((board, chance, slides(board).values()) for board, chance in spawns(after))
        return sum(chance for board, chance, ways in legal if ways and not any(keeps(board, way) for way in ways))

    def gaps(after: Board, edge: list[int]) -> int:
        return sum(not after[square] for square in edge)

    def buried(after: Board) -> set[tuple[int, int]]:
        beside = NEIGHBOURS + [(other, one) for one, other in NEIGHBOURS]
        free = {one for one, other in beside if after[other] in (0, after[one])}
        return {(one, two) for one, two in beside if one not in free and 0 < after[one] < after[two] - 1}

    def chains(after: Board) -> list[int]:
        sums = []
        for lines in (*LINES.values(), *(lines[::-1] for lines in LINES.values())):
            path = [after[square] for number, line in enumerate(lines) for square in line[:: -1 if number % 2 else 1]]
            ends = (step for step in range(1, 16) if not 3 <= path[step] <= path[step - 1])
            sums.append(sum(2**tile for tile in path[: next(ends, 16)]) if path[0] == max(after) else 0)
        return sums

    home_edges = [edge for edge in EDGES if max(played) in (played[edge[0]], played[edge[3]])]
    checks: dict[str, Callable[[], bool]] = {
        "left_corner": lambda: held(before) and not keeps(before, played) and held(better),
        "stayed_out": lambda: steps_from_a_corner(played) > steps_from_a_corner(better),
        "forced_out": lambda: forced(played) > forced(better),
        "opened_edge": lambda: any(gaps(played, edge) > gaps(better, edge) for edge in home_edges),
        "broke_chain": lambda: any(short < long for short, long in zip(chains(played), chains(better))),
        "buried_tile": lambda: bool(buried(played) - buried(better)),
        "scattered_copies": lambda: any(played.count(tile) > 1 for tile in pairs(better) - pairs(played)),
        "greedy_merge": lambda: made(before, played) > made(before, better),
        "missed_merge": lambda: made(before, better) > made(before, played),
        "crowded": lambda: played.count(0) < better.count(0),
        "risked_losing": lambda: losing(played) > losing(better),
    }
    return reason in checks and checks[reason]()


@dataclass
class Program:
    path: str
    folder: Path

    def ask(self, *arguments: str) -> Json:
        command = [self.path, "--data-dir", str(self.folder), "--json", *arguments]
        answer: Json = json.loads(subprocess.run(command, check=True, capture_output=True).stdout)
        return answer

    def review(self, replay: str, *flags: str) -> Json:
        file = self.folder / "game.txt"
        file.write_text(replay, encoding="utf-8")
        return self.ask("review", str(file), *flags)

    def share_made(self, moment: Json, direction: str) -> float:
        tile = moment["milestone"]
        flags = ["--position", moment["position"], "--first-move", direction, "--until", str(tile)]
        games = self.ask("autoplay", "--agent", "steady", "--games", str(PLAY_OUTS), *flags)["games"]
        return float(sum(game["biggest_tile"] >= tile for game in games) / PLAY_OUTS)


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


def casual_player(dice: random.Random) -> Policy:
    """Rocks between down and right, likes empty squares and pairs, watches the corner only mostly, and mistypes."""

    def choose(board: Board) -> str:
        options, watching = slides(board), dice.random() < 0.93

        def appeal(direction: str) -> float:
            after, liking = options[direction], {"down": 2.0, "right": 2.0, "left": 0.5, "up": -4.0}[direction]
            corner = 6.0 * (watching and after[15] == max(after))
            return liking + corner + 0.8 * after.count(0) + 0.35 * sum(pairs(after)) + dice.random()

        return dice.choice(list(options)) if dice.random() < 0.01 else max(options, key=appeal)

    return choose


def corner_lost_by_choice(replay: str) -> int | None:
    """The number of the move that took a biggest tile of 256 or more out of the corners for good, unforced."""
    moves = list(turns(replay))
    number, (board, direction) = max((entry for entry in enumerate(moves, 1) if held(entry[1][0])), default=(0, moves[0]))
    could_keep = any(keeps(board, after) for after in slides(board).values())
    return number if max(board) >= 8 and could_keep and not held(slide(board, direction)) else None


def check_games(program: Program, replays: list[str]) -> None:
    tally: Counter[str] = Counter()
    reasons: Counter[str] = Counter()
    error = 0.0
    for replay in replays:
        review = program.review(replay, "--judge", "steady")
        moments, lost = review["moments"], corner_lost_by_choice(replay)
        tally["games with 1 to 5 moments and a takeaway"] += 1 <= len(moments) <= 5 and review["takeaway"] is not None
        if lost:
            board, move = list(turns(replay))[lost - 1]
            start = {"position": "".join(f"{tile:x}" for tile in board), "milestone": 2 ** max(11, max(board) + 1)}
            kept = max(program.share_made(start, way) for way, after in slides(board).items() if keeps(board, after))
            kind = "needlessly" if kept > program.share_made(start, move) else "by choice, though no worse in play-outs"
            tally[f"games that lost the corner {kind}"] += 1
            says_so = (moment["move"] == lost and moment["reason"] == "left_corner" for moment in moments)
            tally[f"... {kind}, and a moment says so"] += any(says_so)
        for moment in moments:
            before = tuple(int(digit, 36) for digit in moment["position"])
            played, better = (slide(before, moment[key]) for key in ("played", "better"))
            shares = {key: program.share_made(moment, moment[key]) for key in ("played", "better")}
            error += sum(abs(share - moment[f"chance_{key}"]) for key, share in shares.items()) / 2
            reasons[moment["reason"]] += 1
            tally["moments"] += 1
            tally["... with a true reason"] += is_true(moment["reason"], before, played, better)
            tally["... that give up a kept corner"] += keeps(before, played) and not keeps(before, better)
            tally["... over 20 moves before the end"] += review["moves"] - moment["move"] > 20
            tally["... better in play-outs"] += shares["better"] > shares["played"]
    print(f"{len(replays)} games", *(f"{name}: {count}" for name, count in tally.items()), sep="\n")
    print(f"mean error of a chance: {100 * error / tally['moments']:.1f} points\n{dict(reasons.most_common())}")


def opens_home_edge(_before: Board, after: Board, advised: Board) -> bool:
    """Whether a slide leaves more gaps than the advised one on the edge of the cornered big tiles."""
    home = max(EDGES, key=lambda edge: sum(2 ** advised[square] for square in edge))
    gaps, fewer = (sum(not board[square] for square in home) for board in (after, advised))
    return held(advised) and gaps > fewer


def parts_a_pair(before: Board, after: Board, advised: Board) -> bool:
    """Whether a slide leaves two tiles of 8 or more apart, which the advised one has side by side, and does no more."""
    if opens_home_edge(before, after, advised) or max(2, made(before, after)) != max(2, made(before, advised)):
        return False
    return any(tile >= 3 and after.count(tile) > 1 for tile in pairs(advised) - pairs(after))


def check_habits(program: Program, games: int = 10) -> None:
    """The player follows the steady judge's advice, except that from 128 on it sometimes gives in to one temptation."""
    command = [program.path, "--json", "analyse", "--agent", "steady", "--depth", "2"]
    temptations: dict[str, tuple[float, Callable[[Board, Board, Board], bool]]] = {
        "left_corner": (0.05, lambda before, after, advised: keeps(before, advised) and not keeps(before, after)),
        "opened_edge": (0.7, opens_home_edge),
        "greedy_merge": (1.0, lambda before, after, advised: made(before, after) > max(2, made(before, advised))),
        "missed_merge": (0.5, lambda before, after, advised: made(before, advised) > max(2, made(before, after))),
        "scattered_copies": (1.0, parts_a_pair),
    }
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, bufsize=1) as judge:

        def habitual(habit: str, dice: random.Random) -> Policy:
            share, tempts = temptations[habit]

            def choose(board: Board) -> str:
                assert judge.stdin and judge.stdout
                print("".join(f"{tile:x}" for tile in board), file=judge.stdin)
                advice: str = json.loads(judge.stdout.readline())["best"]
                options = slides(board)
                # Risking the game or giving up the corner would be a second habit.
                safe = (way for way in options if losing(options[way]) <= losing(options[advice]))
                allowed = (way for way in safe if habit == "left_corner" or held(options[way]) >= held(options[advice]))
                tempting = [way for way in allowed if tempts(board, options[way], options[advice])]
                return dice.choice(tempting) if tempting and max(board) >= 7 and dice.random() < share else advice

            return choose

        for habit in temptations:
            replays = (play(habitual(habit, dice), dice) for dice in map(random.Random, range(games)))
            takeaways = Counter((program.review(replay)["takeaway"] or {}).get("reason") for replay in replays)
            print(f"{habit}: named in {takeaways[habit]} of {games} games; {dict(takeaways)}")


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        match sys.argv[1:]:
            case [path, "games", file]:
                check_games(Program(path, Path(folder)), Path(file).read_text(encoding="utf-8").split())
            case [path, "casual"]:
                replays = [play(casual_player(dice), dice) for dice in map(random.Random, range(24))]
                check_games(Program(path, Path(folder)), replays)
            case [path, "habits"]:
                check_habits(Program(path, Path(folder)))
            case _:
                sys.exit(__doc__)


if __name__ == "__main__":
    main()
