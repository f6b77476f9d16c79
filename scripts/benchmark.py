#!/usr/bin/env python3
"""Measures the release build's window under Xvfb, beside Debian's gnome-2048.

    cargo build --release && scripts/benchmark.py [RUNS [OTHER]]

OTHER is another build of twenty48, such as the last release, to measure in the same run.
Needs the packages xvfb, xdotool, dbus and gnome-2048, and an otherwise idle machine.
"""

import contextlib
import itertools
import json
import os
import re
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

Process = subprocess.Popen[bytes]

GAME = str(Path(__file__).resolve().parent.parent / "target/release/twenty48")
PEER = "/usr/games/gnome-2048"
RUNS = int(sys.argv[1]) if len(sys.argv) > 1 else 9
OTHERS = sys.argv[2:]
IDLE_SECONDS = 5
TIMED_MOVES = 100


def output_of(*command: str) -> str:
    return subprocess.run(command, capture_output=True, text=True).stdout.strip()


@contextlib.contextmanager
def window_of(*command: str) -> Iterator[tuple[Process, float]]:
    """Yields the process, and the milliseconds until its window was on the screen."""
    started = time.monotonic()
    process = subprocess.Popen(command, stderr=subprocess.DEVNULL)
    try:
        while not (window := output_of("xdotool", "search", "--onlyvisible", "--name", "2048")):
            if process.poll() is not None:
                sys.exit(f"{command[0]} ended without a window")
        millis = (time.monotonic() - started) * 1000
        output_of("xdotool", "windowfocus", window.split()[0])
        yield process, millis
    finally:
        process.kill()
        process.wait()
        time.sleep(0.1)


def pss_mib(process: Process) -> float:
    lines = Path(f"/proc/{process.pid}/smaps_rollup").read_text().splitlines()
    return next(int(line.split()[1]) for line in lines if line.startswith("Pss:")) / 1024


def cpu_millis(process: Process, thread: int | str = "*") -> float:
    tasks = Path(f"/proc/{process.pid}/task").glob(f"{thread}/schedstat")
    return sum(int(task.read_text().split()[0]) for task in tasks) / 1e6


def recorded_game(folder: str, size: int, moves: int) -> str:
    """The text of an ordinary game that the engine played."""
    output_of(GAME, "autoplay", "--size", str(size), "--games", "1", "--max-moves", str(moves), "--record", folder)
    return Path(folder, "1.ron").read_text().replace("Assisted", "Ordinary").replace("Practice", "Classic")


def compare_launches(folder: str) -> None:
    full = Path(folder, "full")
    (full / "history").mkdir(parents=True)
    game = recorded_game(folder, 4, 1000)
    for number in range(10_000):
        (full / "history" / f"{number:016x}.ron").write_text(re.sub(r"\bid: \d+", f"id: {number}", game))
    programs = {
        "twenty48": [GAME, "--data-dir", f"{folder}/empty"],
        "twenty48, 10,000 past games": [GAME, "--data-dir", str(full)],
        **{other: [other, "--data-dir", f"{folder}/other-{number}"] for number, other in enumerate(OTHERS)},
        "gnome-2048": [PEER],
    }
    times: dict[str, list[float]] = {name: [] for name in programs}
    # In turn, so that a busy moment hits all alike. The first round only warms the caches.
    for _ in range(RUNS + 1):
        for name, command in programs.items():
            with window_of(*command) as (_, millis):
                times[name].append(millis)
    for name, command in programs.items():
        with window_of(*command) as (process, _):
            time.sleep(2)
            before = cpu_millis(process)
            time.sleep(IDLE_SECONDS)
            median = statistics.median(times[name][1:])
            print(f"{name}: window after {median:.0f} ms ({median / statistics.median(times['gnome-2048'][1:]):.2f} of "
                  f"gnome-2048's, median of {RUNS}), PSS {pss_mib(process):.1f} MiB, "
                  f"{cpu_millis(process) - before:.1f} ms of CPU in {IDLE_SECONDS} idle seconds")


def time_moves(folder: str, moves: int, build: str = GAME) -> None:
    data = Path(tempfile.mkdtemp(dir=folder))
    game = recorded_game(folder, 6, moves).split("contents:", 1)[1].rstrip().removesuffix(")")
    for name, kind, contents in [("6x6", "save", f"(records: (), game: Some({game}))"),
                                 ("settings", "settings", "(shape: \"6x6\", animation: Off)")]:
        (data / f"{name}.ron").write_text(f'(format: "twenty48 {kind}", version: 2, contents: {contents})')
    with window_of(build, "--data-dir", str(data)) as (process, _):
        time.sleep(2)
        # The main thread's id is the process's.
        before = cpu_millis(process, process.pid)
        output_of("xdotool", "key", "--delay", "120", *["Left", "Down", "Right", "Down"] * (TIMED_MOVES // 4))
        time.sleep(0.5)
        cost = (cpu_millis(process, process.pid) - before) / TIMED_MOVES
    end = json.loads(output_of(GAME, "status", "--json", "--data-dir", str(data)))["sizes"]["6"]["game"]["moves"]
    if end <= moves:
        sys.exit(f"the game ended at move {end:,}, so move {moves:,} was not measured")
    print(f"{Path(build).name}, from move {moves:,} to {end:,}: {cost:.2f} ms of the UI thread's CPU for each key, drawing included")


def time_tree(folder: str, moves: int) -> None:
    """Steps on and back in an analysis of so many moves."""
    words = re.findall(r"([urdlURDL])([0-9a-f]) ?", re.findall(r'moves: "(.*)"', game := recorded_game(folder, 4, moves))[0])
    start = ["0"] * 16
    for way, square in re.findall(r'Tiles\("(.*)"', game)[0].split():
        start[int(square, 16)] = "2" if way.isupper() else "1"
    names = {name[0]: name for name in ("up", "right", "down", "left")}
    line = (f"{names[way.lower()]} {4 if way.isupper() else 2}{'abcd'[int(square, 16) % 4]}{int(square, 16) // 4 + 1}"
            for way, square in words)
    file = Path(folder, "analysis.txt")
    file.write_text(f"twenty48 analysis 1\n{''.join(start)}\n{' '.join(line)}\n")
    with window_of(GAME, "--data-dir", f"{folder}/tree-{moves}", str(file)) as (process, _):
        time.sleep(2)
        before = cpu_millis(process, process.pid)
        output_of("xdotool", "key", "--delay", "120", *["ctrl+y", "ctrl+y", *["ctrl+z"] * 4] * (TIMED_MOVES // 6))
        time.sleep(0.5)
        cost = (cpu_millis(process, process.pid) - before) / (TIMED_MOVES // 6 * 6)
    print(f"an analysis of {len(words):,} moves: {cost:.2f} ms of the UI thread's CPU for each key, drawing included")


def with_frame_log(folder: str, *arguments: str) -> list[str]:
    """The game under Mesa's overlay, which writes a line to frametime* in the folder for each frame."""
    overlay = ["GALLIUM_HUD=frametime", "GALLIUM_HUD_PERIOD=0", "GALLIUM_HUD_VISIBLE=false", f"GALLIUM_HUD_DUMP_DIR={folder}"]
    return ["env", *overlay, GAME, *arguments]


def count_sprint_frames(folder: str) -> None:
    with window_of(*with_frame_log(folder, "--data-dir", f"{folder}/sprint", "--mode", "sprint")):
        time.sleep(2)
        output_of("xdotool", "key", "Left", "Down")
        time.sleep(2)
        log = next(Path(folder).glob("frametime*"))
        before = len(log.read_text().splitlines())
        time.sleep(IDLE_SECONDS)
        frames = len(log.read_text().splitlines()) - before
    print(f"a running Sprint: {frames} frames in {IDLE_SECONDS} seconds")


def time_history(folder: str) -> None:
    """Opens the history of 10,000 games and scrolls through it, and notes the UI thread's CPU time at each frame."""
    with window_of(*with_frame_log(folder, "--data-dir", f"{folder}/full")) as (process, _):
        time.sleep(2)
        log = next(Path(folder).glob("frametime*"))
        marks = {log.stat().st_size: cpu_millis(process, process.pid)}
        scrolling = ["key", "--delay", "300", *["Next"] * 10, "End", *["Prior"] * 10, "Home"]
        keys = subprocess.Popen(["xdotool", "key", "ctrl+3", "sleep", "10", *scrolling])
        while keys.poll() is None:
            marks.setdefault(log.stat().st_size, cpu_millis(process, process.pid))
            time.sleep(0.002)
    frames = [later - earlier for earlier, later in itertools.pairwise(marks.values())]
    print(f"the history of 10,000 games: {len(frames)} frames, of which the longest took {max(frames):.0f} ms of CPU")


def main() -> None:
    if "BENCHMARK_BUS" not in os.environ:
        os.execvp("dbus-run-session", ["dbus-run-session", "--", "env", "BENCHMARK_BUS=1", *sys.argv])
    server = subprocess.Popen(["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", "1280x900x24"],
                              stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
    try:
        with tempfile.TemporaryDirectory() as folder:
            assert server.stdout
            os.environ.update(DISPLAY=f":{server.stdout.readline().strip()}", XDG_DATA_HOME=folder,
                              GSETTINGS_BACKEND="memory")
            os.environ.pop("WAYLAND_DISPLAY", None)
            compare_launches(folder)
            count_sprint_frames(folder)
            time_history(folder)
            for build in [GAME, *OTHERS] * 3:
                time_moves(folder, 100, build)
            time_moves(folder, 100_000)
            for moves in (10, 10_000):
                time_tree(folder, moves)
    finally:
        server.terminate()


main()
