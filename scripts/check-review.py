#!/usr/bin/env python3
"""Measures how honest the review's grades are. docs/review.md has the results.

    cargo build --release && scripts/check-review.py [exact] [ranking] [playouts]
"""

import json
import math
import random
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

GAME = str(Path(__file__).resolve().parent.parent / "target/release/twenty48")
FOLDER = tempfile.TemporaryDirectory()
WITHOUT_TABLE, WITH_TABLE = f"{FOLDER.name}/plain", f"{FOLDER.name}/solved"


def run(*arguments, data=WITHOUT_TABLE):
    command = [GAME, "--json", "--data-dir", data, *map(str, arguments)]
    return json.loads(subprocess.run(command, capture_output=True, check=True).stdout)


def games(agent, size, count, *more):
    folder = Path(FOLDER.name, f"{agent}-{size}")
    run("autoplay", "--agent", agent, "--size", size, "--games", count, "--record", folder, *more)
    return [folder / f"{seed}.ron" for seed in range(1, count + 1)]


def exact():
    run("solve", data=WITH_TABLE)
    found, confirmed = [], []
    for game in games("random", 3, 100) + games("heuristic", 3, 100):
        estimate, truth = ({error["move"]: error["grade"] for error in run("review", game, data=data)["errors"]}
                           for data in (WITHOUT_TABLE, WITH_TABLE))
        for tally, judge, other in ((found, truth, estimate), (confirmed, estimate, truth)):
            tally += [other.get(move) in ("mistake", "blunder") for move, grade in judge.items() if grade == "blunder"]
    print(f"3x3: of {len(found)} true blunders the estimate calls {statistics.mean(found):.1%} a mistake or worse")
    print(f"3x3: of its {len(confirmed)} blunders {statistics.mean(confirmed):.1%} are truly a mistake or worse")


def ranking():
    rows = [(4, "random", 10), (4, "heuristic", 10), (4, "expectimax", 2), (4, "engine", 2),
            (5, "random", 5), (5, "engine", 2), (6, "random", 2), (6, "engine", 2)]
    for size, agent, count in rows:
        cut = ["--max-moves", 2000] if agent == "engine" else []
        reviews = [run("review", game) for game in games(agent, size, count, *cut)]
        accuracies = [review["accuracy"] for review in reviews]
        grades = [error["grade"] for review in reviews for error in review["errors"]]
        per_game = ", ".join(f"{grades.count(grade) / count:.1f} {grade}" for grade in ("inaccuracy", "mistake", "blunder"))
        print(f"{size}x{size} {agent}, {count} games: accuracy {statistics.mean(accuracies):.0f} "
              f"({min(accuracies):.0f} to {max(accuracies):.0f}); per game {per_game}")


def playouts(sample=12, tries=40):
    """The engine plays on from both sides of each blunder, so the review's own figures have no say."""
    blunders = [error for game in games("heuristic", 4, 10) for error in run("review", game)["errors"]
                if error["grade"] == "blunder"]
    losses = []
    for error in random.Random(1).sample(blunders, sample):
        played, best = (run("autoplay", "--position", error["position"], "--first-move", error[move], "--depth", 1,
                            "--games", tries)["mean_score"] for move in ("played", "best"))
        losses.append((error["loss"], 1 - played / best))
    claimed, measured = zip(*losses)
    print(f"4x4: {sample} blunders, {tries} play-outs a side: the review claims a mean loss of "
          f"{statistics.mean(claimed):.0%}; play-outs lose {statistics.mean(measured):.0%} "
          f"± {statistics.stdev(measured) / math.sqrt(sample):.0%}, and lose in {sum(loss > 0 for loss in measured)} cases")


for check in (exact, ranking, playouts):
    if check.__name__ in sys.argv or len(sys.argv) == 1:
        check()
