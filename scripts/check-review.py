#!/usr/bin/env python3
"""Measures how honest the review's grades and cards are. docs/coach.md and docs/story.md have the results.

    cargo build --release && scripts/check-review.py [ranking] [playouts]
    scripts/check-review.py cards FILE...

The files hold 4×4 games in any format that the program reads. TWENTY48 names another build of the program.
"""

import json
import math
import os
import random
import resource
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

from coach_rules import Board, held, slides, turns
from story_claims import Card

Json = dict[str, Any]

GAME = Path(os.environ.get("CARGO_TARGET_DIR", Path(__file__).resolve().parent.parent / "target"), "release/twenty48")
GAME = Path(os.environ.get("TWENTY48", GAME))
FOLDER = tempfile.TemporaryDirectory()


def run(*arguments: object) -> Json:
    command = [str(GAME), "--json", "--data-dir", f"{FOLDER.name}/data", *map(str, arguments)]
    answer: Json = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)
    return answer


def games(agent: str, size: int, count: int, *more: object) -> list[Path]:
    folder = Path(FOLDER.name, f"{agent}-{size}")
    run("autoplay", "--agent", agent, "--size", size, "--games", count, "--record", folder, *more)
    return [folder / f"{seed}.ron" for seed in range(1, count + 1)]


def ranking() -> None:
    rows = [(4, "random", 10), (4, "heuristic", 10), (4, "expectimax", 4), (4, "engine", 4),
            (5, "random", 5), (5, "engine", 2), (6, "random", 2), (6, "engine", 2)]
    for size, agent, count in rows:
        files = games(agent, size, count, *(["--max-moves", 2000] if agent == "engine" or size == 6 else []))
        for judge in ("steady", "engine"):
            accuracies = [run("review", game, "--judge", judge)["accuracy"] for game in files]
            print(f"{size}x{size} {agent}, {count} games, {judge} judge: accuracy {statistics.mean(accuracies):.0f} "
                  f"({min(accuracies):.0f} to {max(accuracies):.0f})")


def playouts(sample: int = 20, tries: int = 100) -> None:
    """The engine plays on from both sides of each blunder, so the review's own figures have no say."""
    blunders = [error for game in games("heuristic", 4, 20)
                for error in run("review", game, "--judge", "engine")["errors"] if error["grade"] == "blunder"]
    losses = []
    for error in random.Random(1).sample(blunders, sample):
        start = ["--position", error["position"], "--games", tries, "--until", 2048]
        played, best = (sum(game["biggest_tile"] >= 2048
                            for game in run("autoplay", *start, "--first-move", error[move])["games"])
                        for move in ("played", "best"))
        losses.append((error["loss"], 1 - played / max(best, 1)))
    claimed, measured = zip(*losses)
    print(f"4x4: {sample} blunders, {tries} play-outs a side: the review claims a mean loss of "
          f"{statistics.mean(claimed):.0%}; play-outs lose {statistics.mean(measured):.0%} "
          f"± {statistics.stdev(measured) / math.sqrt(sample):.0%}, and lose in {sum(loss > 0 for loss in measured)} cases")


def replays(files: list[str]) -> list[Path]:
    """Each game as a 2048Verse replay of its own. A .txt file has one on each line."""
    found: list[Path] = []
    for file in map(Path, files):
        for line in file.read_text().split() if file.suffix == ".txt" else [""]:
            found.append(Path(FOLDER.name, f"{len(found)}.txt"))
            if line:
                found[-1].write_text(line)
            else:
                run("convert", file, found[-1])
    return found


def cards(files: list[str]) -> None:
    counts = dict.fromkeys(["games", "moves", "cards", "sentences", "untrue", "ended without a corner", "told so"], 0)
    seconds = 0.0
    for replay in replays(files):
        start = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
        review = run("review", replay)
        seconds += sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - start
        moves = list(turns(replay.read_text()))
        end: Board = tuple(int(digit, 36) for digit in review["final_position"])
        boards, ways = [board for board, _ in moves] + [end], [way for _, way in moves]
        told = {card["move"]: card for card in [review["turning_point"], review["good_move"], *review["moments"]] if card}
        for number, card in told.items():
            untrue = Card(boards[number - 1 :], ways[number - 1], card).untrue_sentences()
            counts["sentences"] += card["text"].count(".")
            counts["untrue"] += len(untrue)
            for sentence in untrue:
                print(f"Game {replay.stem}, move {number}: {sentence}")
        if not slides(end) and not held(end):
            lost = max((number for number, board in enumerate(boards, 1) if held(board)), default=0)
            is_told = any(abs(number - lost) <= 10 or "never had" in card["text"] for number, card in told.items())
            counts["ended without a corner"] += 1
            counts["told so"] += is_told
            if not is_told:
                print(f"Game {replay.stem} lost its corner at move {lost} of {len(moves)}, and no card is near")
        counts["games"] += 1
        counts["moves"] += len(moves)
        counts["cards"] += len(told)
    print(", ".join(f"{name}: {count}" for name, count in counts.items()))
    print(f"{1000 * seconds / counts['moves']:.2f} seconds of processor time for 1,000 moves, with each game's launch")


if sys.argv[1:2] == ["cards"]:
    cards(sys.argv[2:])
else:
    for check in (ranking, playouts):
        if check.__name__ in sys.argv or len(sys.argv) == 1:
            check()
