#!/usr/bin/env python3
"""Measures the coach against docs/coach.md and docs/story.md, through the program's own commands.

    scripts/check-coach.py PROGRAM games FILE...  # games in RON, or one 2048Verse replay a line
    scripts/check-coach.py PROGRAM peers          # ten games by each peer
    scripts/check-coach.py PROGRAM casual         # 24 games by the casual player below
    scripts/check-coach.py PROGRAM habits         # a careful player with one bad habit each
"""

import argparse
import json
import random
import re
import subprocess
import tempfile
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from coach_rules import (
    EDGES,
    Board,
    Policy,
    held,
    is_true,
    keeps,
    losing,
    made,
    merged,
    pairs,
    play,
    read,
    slide,
    slides,
    spawns,
    turns,
    with_new_tile,
    write,
)

Json = dict[str, Any]

PEERS = [f"peer-{2**exponent}" for exponent in range(9, 14)]
PLAY_OUTS = 300
PROMISE_PLAY_OUTS = 200

# With no more chance than this, a board is lost.
HOPELESS = 0.02

# The costliest move is sought among the moments and so many of the costliest by `analyse`.
SUSPECTS = 8


@dataclass
class Program:
    path: str
    folder: Path
    analysers: dict[tuple[str, ...], subprocess.Popen[str]] = field(default_factory=dict)
    shares: dict[tuple[str, Board, str], float] = field(default_factory=dict)

    def command(self, *arguments: str) -> list[str]:
        return [self.path, "--data-dir", str(self.folder), "--json", *arguments]

    def ask(self, *arguments: str) -> Json:
        answer: Json = json.loads(subprocess.run(self.command(*arguments), check=True, capture_output=True).stdout)
        return answer

    def analyse(self, boards: list[Board], *flags: str) -> list[Json]:
        """One process answers all questions with these flags, a pipeful at a time."""
        if flags not in self.analysers:
            pipe = subprocess.PIPE
            self.analysers[flags] = subprocess.Popen(self.command("analyse", *flags), stdin=pipe, stdout=pipe, text=True)
        analyser, answers = self.analysers[flags], []
        assert analyser.stdin and analyser.stdout
        for batch in (boards[start : start + 200] for start in range(0, len(boards), 200)):
            print(*map(write, batch), sep="\n", file=analyser.stdin, flush=True)
            answers += [json.loads(analyser.stdout.readline()) for _ in batch]
        return answers

    def replays(self, file: Path) -> list[str]:
        if file.suffix == ".ron":
            self.ask("convert", str(file), str(file := self.folder / "converted.txt"))
        return file.read_text(encoding="utf-8").split()

    def review(self, replay: str, judge: str) -> Json:
        file = self.folder / "game.txt"
        file.write_text(replay, encoding="utf-8")
        return self.ask("review", str(file), "--judge", judge)

    def share_made(self, peer: str, board: Board, direction: str) -> float:
        if (peer, board, direction) not in self.shares:
            tile = peer.removeprefix("peer-")
            flags = ["--position", write(board), "--first-move", direction, "--until", tile]
            games = self.ask("autoplay", "--agent", peer, "--games", str(PLAY_OUTS), *flags)["games"]
            self.shares[peer, board, direction] = sum(game["biggest_tile"] >= int(tile) for game in games) / PLAY_OUTS
        return self.shares[peer, board, direction]

    def share_kept(self, peer: str, board: Board, told: Json) -> float:
        """Of play-outs that make a line's first slide, and follow the hints for two moves more than it has."""
        dice, exponent, kept = random.Random(write(board)), told["promise"]["tile"].bit_length() - 1, 0
        boards, hints = [board] * PROMISE_PLAY_OUTS, {board: told["line"][0]["direction"]}
        for _ in range(len(told["line"]) + 2):
            new = list(set(boards) - hints.keys())
            hints |= zip(new, (answer["best"] for answer in self.analyse(new, "--agent", peer, "--no-hint")))
            alive = [board for board in boards if hints[board]]
            short = [board for board in alive if exponent not in merged(board, hints[board])]
            kept += len(alive) - len(short)
            boards = [with_new_tile(slide(board, hints[board]), dice) for board in short]
        return kept / PROMISE_PLAY_OUTS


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


@dataclass
class Checks:
    """Each figure is the mean of what was noted under its name."""

    program: Program
    hint_every: int
    promise_every: int
    noted: dict[str, list[float]] = field(default_factory=dict)
    promises: int = 0

    def note(self, name: str, figure: float) -> None:
        self.noted.setdefault(name, []).append(figure)

    def report(self) -> None:
        for name, figures in self.noted.items():
            print(f"{name}: {sum(figures):.4g} of {len(figures)}, {100 * sum(figures) / len(figures):.1f}%")

    def game(self, replay: str) -> None:
        review, moves = self.program.review(replay, "peer"), list(turns(replay))
        if not (peer := review["peer"]):
            return self.note("games beyond the peers, left out", True)
        moments = review["moments"]
        self.note("games with 1 to 5 moments and a takeaway", 1 <= len(moments) <= 5 and review["takeaway"] is not None)
        self.note("games with a good move", review["good_move"] is not None)
        if not slides(read(review["final_position"])):
            self.lost_game(peer, moves, review)
        lost = corner_lost_by_choice(replay)
        if lost:
            self.lost_corner(peer, *moves[lost - 1], any(m["move"] == lost and m["reason"] == "left_corner" for m in moments))
        for moment in moments:
            self.moment(peer, moment, is_corner=moment["move"] == lost)
        boards = [board for board, _ in moves[:: self.hint_every]]
        for board, answer in zip(boards, self.program.analyse(boards, "--agent", peer)):
            self.hint(peer, board, answer)

    def lost_game(self, peer: str, moves: list[tuple[Board, str]], review: Json) -> None:
        point, costs = review["turning_point"], {}
        self.note("lost games with a turning point", point is not None)
        self.note("... that is a move", bool(point) and point["cause"] == "move")
        answers = self.program.analyse([board for board, _ in moves], "--agent", peer, "--no-hint")
        for number, ((_, played), answer) in enumerate(zip(moves, answers), 1):
            best, own = (answer["moves"][way]["chance"] for way in (answer["best"], played))
            costs[number] = best - own if best > HOPELESS else 0.0
        suspects = sorted(costs, key=lambda number: -costs[number])[:SUSPECTS]
        betters = {number: answers[number - 1]["best"] for number in suspects}
        betters |= {moment["move"]: moment["better"] for moment in review["moments"]}

        def played_out(number: int) -> float:
            board, played = moves[number - 1]
            return self.program.share_made(peer, board, betters[number]) - self.program.share_made(peer, board, played)

        for way, costliest in (("analyse", suspects[0]), ("play-outs", max(betters, key=played_out))):
            is_within = any(0 <= costliest - moment["move"] < len(moment["line"]) for moment in review["moments"])
            is_shown = is_within or (bool(point) and point["move"] == costliest)
            self.note(f"lost games whose costliest move by {way} is shown", is_shown)

    def lost_corner(self, peer: str, board: Board, played: str, is_told: bool) -> None:
        kept = max(self.program.share_made(peer, board, way) for way, after in slides(board).items() if keeps(board, after))
        kind = "needlessly" if kept > self.program.share_made(peer, board, played) else "at no cost"
        self.note(f"corners lost for good {kind}, with a moment that says so", is_told)

    def moment(self, peer: str, moment: Json, is_corner: bool) -> None:
        before = read(moment["position"])
        played, better = (slide(before, moment[key]) for key in ("played", "better"))
        shares = {key: self.program.share_made(peer, before, moment[key]) for key in ("played", "better")}
        error = sum(abs(share - moment[f"chance_{key}"]) for key, share in shares.items()) / 2
        self.note("error of a moment's chances", error)
        self.note(f"... by {peer}", error)
        self.note("moments that are better in the play-outs", shares["better"] > shares["played"])
        self.note("moments under 3 points apart", moment["chance_better"] - moment["chance_played"] < 0.03 and not is_corner)
        self.note("moments that give up a kept corner", keeps(before, played) and not keeps(before, better))
        self.note("moments with a named reason", moment["reason"] != "other")
        if moment["reason"] != "other":
            self.note("... that is true of the boards", is_true(moment["reason"], before, played, better))
        self.line(peer, before, moment["better"], moment)

    def hint(self, peer: str, board: Board, answer: Json) -> None:
        hint = answer["hint"]
        tiles = {2**tile for tile in board + read(hint["line"][-1]["position"]) if tile}
        named = {int(number) for number in re.findall(r"(\d+)(?!\d| move)", hint["text"])}
        self.note("hints that name a tile", bool(named & tiles))
        self.line(peer, board, answer["best"], hint)

    def line(self, peer: str, board: Board, first: str, told: Json) -> None:
        boards = [board, *(read(step["position"]) for step in told["line"])]
        steps = zip(boards, told["line"], boards[1:])
        is_legal = all(after in dict(spawns(slides(before)[step["direction"]])) for before, step, after in steps)
        self.note("lines that follow the rules", is_legal and told["line"][0]["direction"] == first)
        self.note("lines that promise a tile", told["promise"] is not None)
        # A slide that makes the tile itself needs no play-outs.
        if told["promise"] and len(told["line"]) > 1:
            self.promises += 1
            if self.promises % self.promise_every == 0:
                kind, bar = ("usual", 0.6) if told["promise"]["usually"] else ("sure", 0.9)
                share = self.program.share_kept(peer, board, told)
                self.note(f"{kind} promises that are kept in {bar:.0%}", share >= bar)
                self.note(f"play-outs that keep a {kind} promise", share)


def games_by_peers(program: Program, games: int = 10) -> Iterable[str]:
    for peer in PEERS:
        program.ask("autoplay", "--agent", peer, "--games", str(games), "--record", str(program.folder / peer))
        for file in sorted((program.folder / peer).iterdir()):
            yield from program.replays(file)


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
    temptations: dict[str, tuple[float, Callable[[Board, Board, Board], bool]]] = {
        "left_corner": (0.05, lambda before, after, advised: keeps(before, advised) and not keeps(before, after)),
        "opened_edge": (0.7, opens_home_edge),
        "greedy_merge": (1.0, lambda before, after, advised: made(before, after) > max(2, made(before, advised))),
        "missed_merge": (0.5, lambda before, after, advised: made(before, advised) > max(2, made(before, after))),
        "scattered_copies": (1.0, parts_a_pair),
    }

    def habitual(habit: str, dice: random.Random) -> Policy:
        share, tempts = temptations[habit]

        def choose(board: Board) -> str:
            advice: str = program.analyse([board], "--agent", "steady", "--depth", "2", "--no-hint")[0]["best"]
            options = slides(board)
            # Risking the game or giving up the corner would be a second habit.
            safe = (way for way in options if losing(options[way]) <= losing(options[advice]))
            allowed = (way for way in safe if habit == "left_corner" or held(options[way]) >= held(options[advice]))
            tempting = [way for way in allowed if tempts(board, options[way], options[advice])]
            return dice.choice(tempting) if tempting and max(board) >= 7 and dice.random() < share else advice

        return choose

    for habit in temptations:
        replays = [play(habitual(habit, dice), dice) for dice in map(random.Random, range(games))]
        for judge in ("peer", "steady"):
            takeaways = Counter((program.review(replay, judge)["takeaway"] or {}).get("reason") for replay in replays)
            print(f"{habit}, by {judge}: named in {takeaways[habit]} of {games} games; {dict(takeaways)}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("program")
    parser.add_argument("check", choices=["games", "peers", "casual", "habits"])
    parser.add_argument("files", nargs="*", type=Path)
    parser.add_argument("--hint-every", type=int, default=10, metavar="N", help="ask for a hint at every Nth position")
    parser.add_argument("--promise-every", type=int, default=1, metavar="N", help="play out every Nth promise")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        program = Program(arguments.program, Path(folder))
        if arguments.check == "habits":
            return check_habits(program)
        checks = Checks(program, arguments.hint_every, arguments.promise_every)
        replays: dict[str, Iterable[str]] = {
            "games": (replay for file in arguments.files for replay in program.replays(file)),
            "peers": games_by_peers(program),
            "casual": (play(casual_player(dice), dice) for dice in map(random.Random, range(24))),
        }
        for replay in replays[arguments.check]:
            checks.game(replay)
        checks.report()


if __name__ == "__main__":
    main()
