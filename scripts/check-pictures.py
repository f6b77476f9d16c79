#!/usr/bin/env python3
# mypy: disable-error-code="import-not-found"
"""Checks the reader of pictures on drawings that training never met, or on a folder of real screenshots.

It needs `pip install pillow`, and for the drawings Debian or Ubuntu. They are kept in target/pictures.
"""

import argparse
import calendar
import csv
import json
import subprocess
from pathlib import Path
from random import Random

import picture_drawing
import picture_fonts
from picture_drawing import BLACK, FOR_CHECKING, WHITE, draw_board
from picture_fonts import ROOT, Family
from PIL import Image, ImageDraw

FOLDER = ROOT / "target/pictures"
SHAPES = [(2, 4), (3, 3), (3, 4), (4, 4), (5, 5), (6, 6)]

# Exponents row by row, or None for a picture with no board.
Truth = list[list[int]] | None


def save(rng: Random, image: Image.Image, name: str) -> Path:
    """A fifth of the pictures are 300 pixels wide, and another fifth are JPEGs of quality 60."""
    roll = rng.random()
    width = 300 if roll < 0.2 else round(image.width * rng.choice([1, rng.uniform(0.7, 1.3)]))
    image = image.resize((width, round(image.height * width / image.width)), Image.Resampling.LANCZOS)
    path = FOLDER / f"{name}.{'jpg' if roll > 0.8 else 'png'}"
    image.save(path, quality=60, compress_level=1)
    return path


def any_board(rng: Random) -> list[list[int]]:
    rows, columns = rng.choice(SHAPES)
    largest = rng.randint(3, min(17, rows * columns))
    tiles = [rng.randint(1, rng.choice([3, largest])) for _ in range(rng.randint(2, rows * columns))]
    squares = rng.sample(tiles + [0] * (rows * columns - len(tiles)), rows * columns)
    return [squares[row * columns :][:columns] for row in range(rows)]


def table(rng: Random, families: list[Family], cells: list[list[str]]) -> Image.Image:
    width, height, font = rng.randint(60, 130), rng.randint(28, 70), picture_drawing.any_font(rng, families)
    image = Image.new("RGB", (width * len(cells[0]) + 40, height * len(cells) + 40), WHITE)
    for row, line in enumerate(cells):
        for column, text in enumerate(line):
            box = (20 + column * width, 20 + row * height, 20 + (column + 1) * width, 20 + (row + 1) * height)
            ImageDraw.Draw(image).rectangle(box, (225, 230, 240) if row == 0 else None, (150, 150, 150))
            picture_drawing.write(image, box, text, font, height * 0.45, BLACK)
    return image


def no_board(rng: Random, families: list[Family], kind: int) -> Image.Image:
    """Grids that aren't 2048, drawn as tables or in a board's own style, and pictures with no grid."""

    def filled(rows: int, columns: int, texts: list[str]) -> list[list[str]]:
        return [rng.choices(texts, k=columns) for _ in range(rows)]

    month = [[str(day or "") for day in week] for week in calendar.monthcalendar(2026, rng.randint(1, 12))]
    fifteen = rng.sample([str(number or "") for number in range(16)], 16)
    grids = [
        month,
        [list("MTWTFSS"), *month],
        [[str(row * column) for column in range(1, 7)] for row in range(1, 7)],
        [["Item", "Size", "Cost", "Sold"], *filled(4, 4, [str(number) for number in range(1, 130)])],
        [fifteen[start : start + 4] for start in range(0, 16, 4)],
        [list("789/"), list("456x"), list("123-"), list("0.=+")],
        filled(9, 9, [""] * 14 + list("123456789")),
        filled(6, 5, ["", *"ABCDEGILNORSTZ"]),
        filled(4, 4, [""]),
    ]
    if kind >= len(grids):
        return Image.frombytes("RGB", (9, 9), rng.randbytes(243)).resize((640, 480), rng.choice([0, 3]))
    if rng.random() < 0.5:
        return table(rng, families, grids[kind])
    return draw_board(rng, FOR_CHECKING, families, grids[kind], rng.randint(50, 110)).image


def drawn(seed: int, boards: int) -> dict[Path, Truth]:
    rng, families = Random(seed), picture_fonts.families(picture_fonts.FOR_CHECKING)
    FOLDER.mkdir(parents=True, exist_ok=True)
    truths: dict[Path, Truth] = {}
    for number in range(boards):
        board = any_board(rng)
        labels = [[str(2**exponent) if exponent else "" for exponent in row] for row in board]
        image = draw_board(rng, FOR_CHECKING, families, labels, rng.randint(70, 140)).image
        truths[save(rng, image, f"board-{number}")] = board
    for number in range(50):
        truths[save(rng, no_board(rng, families, number % 10), f"none-{number}")] = None
    return truths


def listed(folder: Path) -> dict[Path, Truth]:
    """Reads the folder's expected.tsv, with the columns `file` and `board`, as in 2,4,0/0,0,8/0,0,0."""
    with (folder / "expected.tsv").open() as file:
        return {
            folder / row["file"]: [
                [max(int(tile).bit_length() - 1, 0) for tile in line.split(",")] for line in row["board"].split("/")
            ]
            for row in csv.DictReader(file, delimiter="\t")
        }


def verdict(truth: Truth, answer: str) -> str:
    if not answer.startswith("["):
        return "refused" if truth else "rightly refused" if answer == "NoBoard" else "taken for another shape"
    board, unsure = json.loads(answer)
    if board == truth:
        return "right, with marks" if unsure else "right"
    if truth is None or (len(board), len(board[0])) != (len(truth), len(truth[0])):
        return "WRONG AND UNMARKED"
    wrong = {at for at, pair in enumerate(zip(sum(board, []), sum(truth, []), strict=True)) if pair[0] != pair[1]}
    return "wrong, but marked" if wrong <= set(unsure) else "WRONG AND UNMARKED"


def report(truths: dict[Path, Truth]) -> None:
    command = ["cargo", "run", "--quiet", "--release", "--package", "twenty48-picture", "--example", "pictures", "--"]
    answers = subprocess.check_output([*command, *map(str, truths)], cwd=ROOT, text=True).splitlines()
    verdicts = [verdict(truth, answer) for truth, answer in zip(truths.values(), answers, strict=True)]
    for path, found, answer in zip(truths, verdicts, answers, strict=True):
        if not found.startswith("right"):
            print(f"{path.name}: {found}: {answer}, for {truths[path]}")
    print(", ".join(f"{verdicts.count(found)} {found}" for found in sorted(set(verdicts))))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, nargs="?", help="real screenshots, with an expected.tsv")
    parser.add_argument("--boards", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=2)
    arguments = parser.parse_args()
    report(listed(arguments.folder.resolve()) if arguments.folder else drawn(arguments.seed, arguments.boards))


if __name__ == "__main__":
    main()
