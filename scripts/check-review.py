#!/usr/bin/env python3
"""Measures how honest the review's grades are. docs/coach.md has the results.

    cargo build --release && scripts/check-review.py [ranking] [playouts]
"""

import json
import math
import os
import random
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

Json = dict[str, Any]

GAME = Path(os.environ.get("CARGO_TARGET_DIR", Path(__file__).resolve().parent.parent / "target"), "release/twenty48")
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


for check in (ranking, playouts):
    if check.__name__ in sys.argv or len(sys.argv) == 1:
        check()
