# mypy: disable-error-code="import-not-found"
"""Draws screenshots of 2048 programs that don't exist, to train and to check the reader of pictures."""

import colorsys
import io
import re
from dataclasses import dataclass
from pathlib import Path
from random import Random

from picture_fonts import Family
from PIL import Image, ImageDraw, ImageFilter, ImageFont, ImageOps

Colour = tuple[int, int, int]
Box = tuple[float, float, float, float]

WHITE, BLACK = (255, 255, 255), (0, 0, 0)
WORDS = ["Game over!", "You win!", "Try again", "New Game", "SCORE", "BEST", "Keep going", "Undo", "Menu", "Paused"]


@dataclass
class Looks:
    """The kinds of tile, page and palette that a drawing may take."""

    tiles: list[str]
    pages: list[str]
    palettes: list[str]


FOR_TRAINING = Looks(
    tiles=["flat"] * 6 + ["shaded", "shaded", "outlined", "lip", "lip", "round", "gloss", "ruled", "gapless", "shadowed"],
    pages=["plain"] * 4 + ["shaded"],
    palettes=["warm", "warm", "motley", "motley", "grey"],
)
FOR_CHECKING = Looks(
    tiles=["bevelled", "chamfered", "inset", "glowing", "neon", "leaf"],
    pages=["striped", "cloudy", "panelled"],
    palettes=["rainbow", "pastel", "night", "one hue"],
)


@dataclass
class Drawing:
    image: Image.Image
    tiles: list[Box]


def mix(first: Colour, second: Colour, share: float) -> Colour:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(first, second, strict=True))
    return red, green, blue


def hsl(hue: float, saturation: float, lightness: float) -> Colour:
    red, green, blue = (round(255 * part) for part in colorsys.hls_to_rgb(hue % 1, lightness, saturation))
    return red, green, blue


def brightness(colour: Colour) -> float:
    return 0.3 * colour[0] + 0.59 * colour[1] + 0.11 * colour[2]


def any_colour(rng: Random) -> Colour:
    return hsl(rng.random(), rng.random(), rng.uniform(0.05, 0.95))


def apart(rng: Random, colour: Colour, least: int, most: int) -> Colour:
    """A lighter or a darker shade."""
    step = rng.randint(least, most)
    if brightness(colour) + step > 250 or (brightness(colour) > step and rng.random() < 0.5):
        return mix(colour, BLACK, min(1, step / max(brightness(colour), 1)))
    return mix(colour, WHITE, step / (255 - brightness(colour)))


def any_font(rng: Random, families: list[Family]) -> Path:
    family = rng.choice(families)
    return rng.choices(family, [0.15 if re.search("Ital|Obli|ital", file.name) else 1 for file in family])[0]


def shading(size: tuple[int, int], first: Colour, second: Colour, turn: int = 0) -> Image.Image:
    ramp = Image.linear_gradient("L").rotate(turn).resize(size)
    return ImageOps.colorize(ramp, first, second)


def write(image: Image.Image, box: Box, text: str, font: Path, height: float, ink: Colour, stroke: int = 0) -> None:
    """Centres the text in the box, in smaller type if it would be too wide."""
    left, top, right, bottom = box
    face = ImageFont.truetype(font, max(height, 4))
    width = face.getlength(text) + 2 * stroke
    if width > right - left:
        face = ImageFont.truetype(font, max(height * (right - left) / width, 4))
    _, above, _, below = face.getbbox("8", anchor="ls")
    at = ((left + right) / 2, (top + bottom - above - below) / 2)
    ImageDraw.Draw(image).text(at, text, ink, face, anchor="ms", stroke_width=stroke, stroke_fill=ink)


class Style:
    """One imaginary program's way of drawing its board."""

    def __init__(self, rng: Random, looks: Looks, families: list[Family], pitch: int) -> None:
        self.rng = rng
        self.kind, self.palette = rng.choice(looks.tiles), rng.choice(looks.palettes)
        self.font = any_font(rng, families)
        self.gap = {"gapless": 0, "ruled": rng.randint(1, 2)}.get(self.kind, max(2, round(pitch * rng.uniform(0.03, 0.17))))
        self.height = pitch - self.gap
        self.width = round(self.height * rng.choice([1] * 7 + [rng.uniform(0.8, 1.4)]))
        self.radius = 0 if self.kind in ("ruled", "gapless") else self.height * rng.choice([0, 0.03, 0.06, 0.1, 0.2])
        self.hue = rng.random()
        is_dark = self.palette == "night" or rng.random() < 0.3
        self.page = hsl(self.hue, rng.random() * 0.5, rng.uniform(0, 0.2) if is_dark else rng.uniform(0.85, 1))
        has_frame = self.kind in ("ruled", "gapless") or rng.random() < 0.8
        self.frame = apart(rng, self.page, 14, 90) if has_frame else None
        self.empty = apart(rng, self.frame or self.page, 9, 40)
        self.empty_size = rng.choice([1] * 8 + [0.85]) if self.gap > 2 else 1
        if has_frame and self.gap > 2 and rng.random() < 0.08:
            self.empty_size = 0
        self.type_size = self.height * rng.choice([rng.uniform(0.35, 0.7)] * 4 + [rng.uniform(0.22, 0.35)])
        self.shrinking = rng.choice([1, 1, 0.92, 0.85])
        self.room = rng.uniform(0.62, 0.8) if self.kind in ("round", "inset", "bevelled", "neon") else rng.uniform(0.7, 0.96)
        wobble = 0.1 if self.kind == "gapless" else 0.035
        self.offset = (self.width * rng.uniform(-1, 1) * min(wobble, (1 - self.room) / 3), self.height * rng.uniform(-wobble, wobble))
        self.least_contrast = rng.choice([22, 50, 80, 80])
        self.colours: dict[str, tuple[Colour, Colour]] = {}

    def face_and_ink(self, label: str) -> tuple[Colour, Colour]:
        if label not in self.colours:
            rng, step = self.rng, self.rng.random()
            face = {
                "warm": hsl(0.02 + 0.12 * step, rng.uniform(0.3, 0.9), rng.uniform(0.55, 0.92)),
                "motley": any_colour(rng),
                "grey": apart(rng, self.empty, 6, 60),
                "rainbow": hsl(step, 0.9, 0.5),
                "pastel": hsl(step, 0.6, 0.82),
                "night": hsl(step, 0.5, 0.3),
                "one hue": hsl(self.hue, 0.6, 0.2 + 0.7 * step),
            }[self.palette]
            inks = [WHITE, WHITE, (245, 240, 230), BLACK, (110, 100, 95), (40, 40, 50), any_colour(rng)]
            ink = rng.choice([ink for ink in inks if abs(brightness(ink) - brightness(face)) > self.least_contrast])
            self.colours[label] = (face, ink) if self.kind != "neon" else (mix(face, BLACK, 0.85), mix(face, WHITE, 0.4))
        return self.colours[label]

    def outline(self, share: float = 1) -> Image.Image:
        """The shape of a tile, as a mask. It is drawn larger at first, to smooth its edge."""
        width, height = 3 * self.width, 3 * self.height
        mask = Image.new("L", (width, height))
        pen = ImageDraw.Draw(mask)
        x, y = width * (1 - share) / 2, height * (1 - share) / 2
        right, bottom, cut = width - x - 1, height - y - 1, height * share / 7
        if self.kind == "round":
            pen.ellipse((x, y, right, bottom), 255)
        elif self.kind == "chamfered":
            top_half = [(x, y + cut), (x + cut, y), (right - cut, y), (right, y + cut)]
            pen.polygon(top_half + [(width - 1 - a, height - 1 - b) for a, b in top_half], 255)
        elif self.kind == "leaf":
            pen.rounded_rectangle((x, y, right, bottom), 2 * cut, 255, corners=(True, False, True, False))
        else:
            pen.rounded_rectangle((x, y, right, bottom), 3 * self.radius * share, 255)
        return mask.reduce(3)

    def face(self, colour: Colour, ink: Colour) -> Image.Image:
        size = width, height = self.width, self.height
        light, dark = mix(colour, WHITE, 0.3), mix(colour, BLACK, 0.25)
        image = Image.new("RGB", size, colour)
        pen, edge = ImageDraw.Draw(image), max(1, round(height * (0.02 + 0.05 * self.hue)))
        if self.kind == "shaded":
            image = shading(size, light, mix(dark, hsl(self.hue, 1, 0.5), 0.1), 90 if self.hue < 0.2 else 0)
        elif self.kind == "glowing":
            image = ImageOps.colorize(Image.radial_gradient("L").resize(size), mix(colour, WHITE, 0.15), dark)
        elif self.kind in ("outlined", "neon"):
            pen.rounded_rectangle((0, 0, width - 1, height - 1), self.radius, None, dark if self.kind == "outlined" else ink, edge)
        elif self.kind == "inset":
            pen.rounded_rectangle((edge, edge, width - 1 - edge, height - 1 - edge), self.radius, None, light, 1 + edge // 3)
        elif self.kind == "lip":
            pen.rectangle((0, height - edge, width, height), dark)
        elif self.kind == "gloss":
            pen.rectangle((0, 0, width, height * 0.45), mix(colour, WHITE, 0.12))
        elif self.kind == "bevelled":
            pen.polygon([(0, 0), (width, 0), (0, height)], light)
            pen.polygon([(width, height), (width, 0), (0, height)], dark)
            pen.rectangle((edge, edge, width - 1 - edge, height - 1 - edge), colour)
        return image

    def tile(self, label: str) -> Image.Image:
        """A tile with its label. A label that starts with a space is a mark on an empty square."""
        colour, ink = self.face_and_ink(label)
        if label.startswith(" "):
            image, ink = Image.new("RGB", (self.width, self.height), self.empty), apart(Random(1), self.empty, 60, 120)
        else:
            image = self.face(colour, ink)
        text, margin, (x, y) = label.strip(), self.width * (1 - self.room) / 2, self.offset
        size = self.type_size * max(0.7, self.shrinking ** (len(text) - 1))
        if self.kind == "shadowed":
            shadow = (margin + x + 1, y + 2, self.width - margin + x + 1, self.height + y + 2)
            write(image, shadow, text, self.font, size, mix(colour, BLACK, 0.4))
        write(image, (margin + x, y, self.width - margin + x, self.height + y), text, self.font, size, ink)
        return image


def page(rng: Random, kind: str, size: tuple[int, int], colour: Colour) -> Image.Image:
    image, other = Image.new("RGB", size, colour), mix(colour, any_colour(rng), 0.25)
    if kind == "shaded":
        return shading(size, colour, other)
    if kind == "cloudy":
        return ImageOps.colorize(Image.frombytes("L", (4, 5), rng.randbytes(20)).resize(size), colour, other)
    if kind == "striped":
        step = rng.randint(14, 60)
        for x in range(-size[1], size[0], step):
            ImageDraw.Draw(image).line((x, 0, x + size[1], size[1]), mix(colour, other, 0.2), step // 2)
    if kind == "panelled":
        ImageDraw.Draw(image).rectangle((0, 0, size[0], size[1] * rng.uniform(0.02, 0.08)), other)
    return image


def surround(image: Image.Image, style: Style, board: Box) -> None:
    """Adds what must not be taken for tiles: a logo, scores, words and buttons."""
    rng, pen, (left, top, right, bottom) = style.rng, ImageDraw.Draw(image), board
    for is_above in (True, False):
        height = style.height * rng.uniform(0.35, 1.1)
        space = style.height * rng.uniform(0.15, 0.8)
        y, x = top - space - height if is_above else bottom + space, left
        while x < right - height and rng.random() < 0.85:
            width = min(height * rng.choice([1, rng.uniform(1.2, 3)]), right - x)
            text = rng.choice(["2048", str(4 * rng.randint(0, 16)), str(4 * rng.randint(0, 9999)), rng.choice(WORDS)])
            face, ink = style.face_and_ink(text)
            if rng.random() < 0.7:
                pen.rounded_rectangle((x, y, x + width, y + height), min(style.radius, height / 3), face)
            else:
                ink = apart(rng, style.page, 90, 120)
            write(image, (x + 3, y, x + width - 3, y + height), text, style.font, height / 2, ink)
            x += width + style.height * rng.uniform(0.1, 1)


def veil(image: Image.Image, style: Style, board: Box) -> None:
    """Fades the board and writes across it, as programs do when a game ends."""
    rng, (left, top, right, bottom) = style.rng, board
    colour, ink = rng.choice([((238, 230, 220), (115, 110, 100)), (WHITE, (60, 60, 60)), (BLACK, WHITE)])
    corners = (round(left), round(top), round(right), round(bottom))
    part = image.crop(corners)
    image.paste(Image.blend(part, Image.new("RGB", part.size, colour), rng.uniform(0.2, 0.55)), corners)
    middle, y = (left + right) / 2, (top + bottom) / 2 + style.height * rng.uniform(-0.3, 0.25)
    write(image, (left, y, right, y), rng.choice(WORDS[:3]), style.font, style.height * rng.uniform(0.3, 0.6), ink)
    y, half = y + style.height * rng.uniform(0.6, 0.9), style.height * rng.uniform(0.45, 0.7)
    button = (middle - half, y, middle + half, y + style.height * 0.37)
    if rng.random() < 0.7:
        ImageDraw.Draw(image).rounded_rectangle(button, 3, ink)
        ink = colour
    write(image, button, rng.choice(WORDS), style.font, style.height * 0.18, ink)


def draw_board(
    rng: Random, looks: Looks, families: list[Family], labels: list[list[str]], pitch: int, for_training: bool = False
) -> Drawing:
    """A whole screenshot. For training, the page is left out and each tile takes its own typeface."""
    style = Style(rng, looks, families, pitch)
    step_x, step_y = style.width + style.gap, style.height + style.gap
    border = style.gap if style.gap < 3 else round(style.gap * rng.choice([1, 1, 0.5, 1.5]))
    width, height = len(labels[0]) * step_x - style.gap + 2 * border, len(labels) * step_y - style.gap + 2 * border
    reach = 0 if for_training else pitch
    left, top = 2 + round(reach * rng.random() ** 2 * 2), 2 + round(reach * rng.uniform(0, 3))
    size = (left + width + 2 + round(reach * rng.random() ** 2 * 2), top + height + 2 + round(reach * rng.uniform(0, 2)))
    image = page(rng, rng.choice(looks.pages), size, style.page)
    board = (left, top, left + width - 1, top + height - 1)
    if not for_training:
        surround(image, style, board)
    if style.frame:
        ImageDraw.Draw(image).rounded_rectangle(board, style.radius, style.frame)
    mask, empty_mask = style.outline(), style.outline(style.empty_size or 1)
    tiles: list[Box] = []
    for row, line in enumerate(labels):
        for column, label in enumerate(line):
            x, y = left + border + column * step_x, top + border + row * step_y
            if for_training:
                style.font = any_font(rng, families)
            if label:
                image.paste(style.tile(label), (x, y), mask)
            elif style.empty_size:
                image.paste(style.empty, (x, y), empty_mask)
            tiles.append((x, y, x + style.width, y + style.height))
    if for_training and rng.random() < 0.2:
        veil(image, style, board)
    return Drawing(image, tiles)


def as_jpeg(image: Image.Image, quality: int) -> Image.Image:
    file = io.BytesIO()
    image.save(file, "JPEG", quality=quality)
    return Image.open(file).convert("RGB")


def worn(rng: Random, drawing: Drawing) -> Drawing:
    """The drawing after what happens to screenshots: scaling, blurring and compression."""
    image = drawing.image
    across = rng.choice([1, rng.uniform(0.55, 1.2)])
    down = across * rng.choice([1, 1, rng.uniform(0.8, 1.25)])
    size = (round(image.width * across), round(image.height * down))
    across, down = size[0] / image.width, size[1] / image.height
    image = image.resize(size, rng.choice([Image.Resampling.BILINEAR, Image.Resampling.BICUBIC, Image.Resampling.NEAREST]))
    if rng.random() < 0.1:
        image = image.filter(ImageFilter.GaussianBlur(rng.uniform(0.4, 0.9)))
    if rng.random() < 0.4:
        image = as_jpeg(image, rng.randint(35, 90))
    return Drawing(image, [(a * across, b * down, c * across, d * down) for a, b, c, d in drawing.tiles])
