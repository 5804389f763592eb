"""Charts, sized and lettered for a phone. Pillow draws one in milliseconds, and is loaded only when one is wanted."""

from collections.abc import Mapping, Sequence
from functools import cache
from io import BytesIO
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from PIL.ImageFont import FreeTypeFont, ImageFont

WIDTH, HEIGHT = 720, 440
LEFT, RIGHT, TOP, BOTTOM = 24, 696, 104, 356
PAPER, INK, FAINT, BAR, MARK, INNER = "#2b2d31", "#f2f3f5", "#b5bac1", "#5865f2", "#f0b232", "#ffffff"


class Bar(NamedTuple):
    label: str
    height: float
    figure: str
    level: float | None = None  # a second value, drawn as a line across the bar
    marked: bool = False


class Canvas:
    def __init__(self, title: str, key: str, axis: str) -> None:
        from PIL import Image, ImageDraw

        self._image = Image.new("RGB", (WIDTH, HEIGHT), PAPER)
        self.draw = ImageDraw.Draw(self._image)
        self.text(LEFT, 28, title, 28, anchor="lm")
        self.text(LEFT, 60, key, 21, FAINT, anchor="lm")
        self.text(WIDTH / 2, HEIGHT - 26, axis, 22, FAINT)

    def text(self, x: float, y: float, words: str, size: int, colour: str = INK, anchor: str = "mm") -> None:
        self.draw.text((round(x), round(y)), words, colour, _font(size), anchor)

    def png(self) -> bytes:
        file = BytesIO()
        self._image.save(file, "PNG", compress_level=1)
        return file.getvalue()


def bars(title: str, key: str, axis: str, columns: Sequence[Bar], top: float = 1) -> bytes:
    canvas, step = Canvas(title, key, axis), (RIGHT - LEFT) / len(columns)
    size = 22 if len(columns) <= 10 else 16
    for place, bar in enumerate(columns):
        left, right, middle = (LEFT + (place + share) * step for share in (0.1, 0.9, 0.5))
        y, level = (BOTTOM - (BOTTOM - TOP) * (value or 0) / top for value in (bar.height, bar.level))
        canvas.draw.rectangle((left, y, right, BOTTOM), MARK if bar.marked else BAR)
        if bar.level is not None:
            canvas.draw.line((left, level, right, level), INNER, 3)
        canvas.text(middle, min(y, level) - 15, bar.figure, size, MARK if bar.marked else INK)
        canvas.text(middle, BOTTOM + 22, bar.label, size + 2, MARK if bar.marked else INK)
        if bar.marked:
            canvas.draw.rounded_rectangle((left, BOTTOM + 5, right, BOTTOM + 39), 8, outline=MARK, width=2)
    return canvas.png()


def grid(title: str, key: str, axis: str, cells: Mapping[tuple[int, int], float], marked_from: int) -> bytes:
    """Chances by column and row, brighter for likelier. Rows and columns too unlikely to show are left out."""
    canvas, peak = Canvas(title, key, axis), max(cells.values())
    columns, rows = (
        range(min(shown), max(shown) + 1)
        for shown in ([cell[n] for cell, chance in cells.items() if chance >= 0.005] for n in (0, 1))
    )
    left, top = LEFT + 64, TOP - 20
    width, height = (RIGHT - left) / len(columns), (BOTTOM - top) / len(rows)
    size = int(min(22, height - 4, width / 2))
    for across, column in enumerate(columns):
        x = left + across * width
        canvas.text(x + width / 2, BOTTOM + 22, str(column), 22, MARK if column >= marked_from else INK)
        for up, row in enumerate(rows):
            chance, y = cells.get((column, row), 0), BOTTOM - (up + 1) * height
            if chance:
                colour = _blend("#9c6f08" if column >= marked_from else BAR, 0.15 + 0.85 * chance / peak)
                canvas.draw.rectangle((x + 1, y + 1, x + width - 1, y + height - 1), colour)
                canvas.text(x + width / 2, y + height / 2, _whole_percent(chance), size)
    for up, row in enumerate(rows):
        canvas.text(left - 8, BOTTOM - (up + 0.5) * height, f"{row} CP", min(size, 20), FAINT, anchor="rm")
    if marked_from in columns[1:]:
        x = left + columns.index(marked_from) * width
        canvas.draw.line((x, top, x, BOTTOM + 36), MARK, 3)
    return canvas.png()


def _whole_percent(chance: float) -> str:
    return "<1" if chance < 0.005 else ">99" if 0.995 <= chance < 1 else f"{chance * 100:.0f}"


def _blend(colour: str, share: float) -> tuple[int, ...]:
    pairs = zip(bytes.fromhex(PAPER[1:]), bytes.fromhex(colour[1:]), strict=True)
    return tuple(round(paper + (ink - paper) * share) for paper, ink in pairs)


@cache
def _font(size: int) -> "FreeTypeFont | ImageFont":
    from PIL import ImageFont

    return ImageFont.load_default(size)
