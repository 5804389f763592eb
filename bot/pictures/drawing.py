"""Dice that can be read at 22 pixels, on a light background or a dark one. Lengths are hundredths of the picture.

Colour never speaks alone: a dropped die is hollow and struck out, SP wears a star, and CP a triangle that points down.
"""

import math
from collections.abc import Sequence
from io import BytesIO
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFont

from bot.chat.dice import Die, Mark

Point = tuple[float, float]

SIZE, FINER = 128, 3  # Pillow doesn't smooth edges, so a die is drawn larger and then reduced
UNIT = SIZE * FINER / 100
DARK, GREY, CLEAR = "#23252b", "#868a94", "#868a9400"


class Paint(NamedTuple):
    face: str
    sides: str
    edge: str
    ink: str


class Shape(NamedTuple):
    outline: Sequence[Point]
    face: Sequence[Point]  # the one that is turned towards us
    middle: float  # of the number, from the top
    type_size: float


def _ring(corners: int, radius: float, x: float = 50, y: float = 50) -> list[Point]:
    """A regular polygon with a corner at the top."""
    angles = (math.tau * corner / corners for corner in range(corners))
    return [(x + radius * math.sin(angle), y - radius * math.cos(angle)) for angle in angles]


PAINTS: dict[Mark, Paint] = {
    "plain": Paint("#fffdf7", "#ddd6c6", DARK, DARK),
    "dropped": Paint(CLEAR, CLEAR, GREY, GREY),
    "sp": Paint("#7ee8a2", "#43c274", DARK, DARK),
    "cp": Paint("#d6362f", "#a82420", DARK, "#ffffff"),
    "both": Paint("#ffd75e", "#eaa92a", DARK, DARK),
}
TRIANGLE, DIAMOND = [(50, 5), (97, 93), (3, 93)], _ring(4, 47)
SHAPES = {
    4: Shape(TRIANGLE, TRIANGLE, 64, 56),
    8: Shape(DIAMOND, [(50, 3), (88, 59), (50, 80), (12, 59)], 50, 62),
    10: Shape(
        [(50, 3), (96, 38), (96, 64), (50, 97), (4, 64), (4, 38)], [(50, 3), (87, 64), (50, 86), (13, 64)], 51, 62
    ),
    12: Shape(_ring(5, 49.5, y=54), _ring(5, 39, y=54), 54, 60),
    20: Shape(_ring(6, 48), [(50, 2), (91.5, 74), (8.5, 74)], 50, 60),
}
PIPS = {1: "4", 2: "26", 3: "246", 4: "0268", 5: "02468", 6: "023568"}  # places in a grid of three by three
STAR = [point for pair in zip(_ring(5, 21, 78, 22), _ring(10, 10, 78, 22)[1::2], strict=True) for point in pair]
WARNING = [(3, 69), (37, 69), (20, 97)]


def drawn(dice: Sequence[Die]) -> dict[Die, bytes]:
    return {die: _png(picture_of(die)) for die in dice}


def picture_of(die: Die) -> Image.Image:
    picture = Image.new("RGBA", (SIZE * FINER, SIZE * FINER), CLEAR)
    pen, paint = ImageDraw.Draw(picture), PAINTS[die.mark]
    if die.sides == 6:
        _cube(pen, die.face, paint)
    else:
        _solid(pen, SHAPES[die.sides], die.face, paint)
    if die.mark == "dropped":
        _strike(pen)
    if die.mark in ("sp", "both"):
        _polygon(pen, STAR, "#fff275", DARK, 3.5)
    if die.mark in ("cp", "both"):
        _polygon(pen, WARNING, "#ffffff", DARK, 3.5)
    return picture.reduce(FINER)


def _cube(pen: ImageDraw.ImageDraw, face: int, paint: Paint) -> None:
    pen.rounded_rectangle(_scaled([(4, 4), (96, 96)]), 20 * UNIT, paint.face, paint.edge, round(5 * UNIT))
    for place in PIPS[face]:
        row, column = divmod(int(place), 3)
        radius = 13 if face == 1 else 9.5
        pen.circle(((28 + 22 * column) * UNIT, (27 + 23 * row) * UNIT), radius * UNIT, paint.ink)


def _solid(pen: ImageDraw.ImageDraw, shape: Shape, face: int, paint: Paint) -> None:
    pen.polygon(_scaled(shape.outline), paint.sides)
    pen.polygon(_scaled(shape.face), paint.face)
    _polygon(pen, shape.outline, None, paint.edge, 5)
    font = ImageFont.load_default(shape.type_size * UNIT * (0.88 if face >= 10 else 1))
    bold = round(1.7 * UNIT)
    left, top, right, bottom = pen.textbbox((0, 0), str(face), font)
    corner = (50 * UNIT - (left + right) / 2, shape.middle * UNIT - (top + bottom) / 2)
    pen.text(corner, str(face), paint.ink, font, stroke_width=bold, stroke_fill=paint.ink)


def _strike(pen: ImageDraw.ImageDraw) -> None:
    """The stroke leaves a gap, so that the face can still be read."""
    for stroke in ([(4, 4), (24, 24)], [(76, 76), (96, 96)]):
        pen.line(_scaled(stroke), GREY, round(7 * UNIT))


def _polygon(pen: ImageDraw.ImageDraw, corners: Sequence[Point], fill: str | None, edge: str, width: float) -> None:
    if fill:
        pen.polygon(_scaled(corners), fill)
    pen.line(_scaled([*corners, *corners[:2]]), edge, round(width * UNIT), joint="curve")


def _scaled(points: Sequence[Point]) -> list[Point]:
    return [(x * UNIT, y * UNIT) for x, y in points]


def _png(picture: Image.Image) -> bytes:
    file = BytesIO()
    picture.save(file, "PNG", compress_level=1)
    return file.getvalue()
