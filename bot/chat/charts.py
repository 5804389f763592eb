"""Charts, sized and lettered for a phone. Pillow draws one in milliseconds, and is loaded only when one is wanted.

A phone shows a chart about 270 points wide, so these letters come out at 13 points or more. Each chart has its own
dark panel, and so reads the same on a light theme.
"""

from collections.abc import Mapping, Sequence
from functools import cache
from importlib.resources import files
from io import BytesIO
from math import ceil
from typing import TYPE_CHECKING, NamedTuple

from core.basics.words import Words

if TYPE_CHECKING:
    from PIL.ImageFont import FreeTypeFont

WIDTH, MARGIN, GAP, GUTTER = 720, 28, 16, 64
TOP, ROW = 132, 54  # where the headings end, and the height of each line below them
TITLE, LETTERS = 42, 38
MOST_ROWS = 10  # of bars; more stand in two columns, since Discord shrinks a tall picture
FAINTEST = 0.005  # the least chance that a grid gives a figure for
PAPER, TRACK, INK, FAINT, BAR, MARK, GOLD = "#23252b", "#33363e", "#ffffff", "#c4c9d0", "#5865f2", "#f0b232", "#94690a"


class Bar(NamedTuple):
    label: Words
    length: float
    figure: str
    level: float | None = None  # a second value, drawn as a line across the bar
    marked: bool = False


class Canvas:
    def __init__(self, title: Words, key: Words, rows: int) -> None:
        from PIL import Image, ImageDraw

        self._image = Image.new("RGB", (WIDTH, TOP + rows * ROW + GAP), PAPER)
        self.draw = ImageDraw.Draw(self._image)
        self._heading(48, str(title), INK, TITLE)
        self._heading(98, str(key), FAINT, LETTERS)

    def _heading(self, y: int, text: str, colour: str, size: int) -> None:
        """A translation that is too long for the line gets smaller letters."""
        while size > 1 and _font(size).getlength(text) > WIDTH - 2 * MARGIN:
            size -= 1
        self.draw.text((MARGIN, y), text, colour, _font(size), "lm")

    def text(self, x: float, y: float, words: Words, colour: str = INK, anchor: str = "mm") -> None:
        self.draw.text((round(x), round(y)), str(words), colour, _font(LETTERS), anchor)

    def png(self) -> bytes:
        file = BytesIO()
        self._image.save(file, "PNG", compress_level=1)
        return file.getvalue()


def bars(title: Words, key: Words, axis: Words, rows: Sequence[Bar], top: float = 1) -> bytes:
    """The bars lie flat, which leaves room for large figures. `top` is the length of a full one."""
    columns = 1 if len(rows) <= MOST_ROWS else 2
    deep, wide = ceil(len(rows) / columns), (WIDTH - 2 * MARGIN + GUTTER) / columns
    label_room = max(_width(bar.label) for bar in rows) + GAP
    figure_room = max(_width(bar.figure) for bar in rows) + GAP
    canvas = Canvas(title, key, deep + 1)
    canvas.text(MARGIN, _middle(0), axis, FAINT, "lm")
    if columns == 2:
        canvas.draw.line((WIDTH / 2, TOP + ROW, WIDTH / 2, TOP + (deep + 1) * ROW), FAINT, 2)
    for place, bar in enumerate(rows):
        column, row = divmod(place, deep)
        left, y = MARGIN + column * wide, _middle(row + 1)
        right = left + wide - GUTTER
        canvas.text(left + label_room - GAP, y, bar.label, MARK if bar.marked else FAINT, "rm")
        canvas.text(right, y, bar.figure, MARK if bar.marked else INK, "rm")
        _draw_bar(canvas, bar, left + label_room, right - figure_room, y, top)
        if bar.marked:
            canvas.draw.rounded_rectangle((left - 12, y - ROW / 2, right + 12, y + ROW / 2), 10, outline=MARK, width=3)
    return canvas.png()


def grid(
    title: Words, key: Words, axes: tuple[Words, Words], cells: Mapping[tuple[int, int], float], marked_from: int
) -> bytes:
    """Chances by column and row, brighter for likelier. Rows and columns too unlikely to show are left out."""
    likely = [cell for cell, chance in cells.items() if chance >= FAINTEST]
    columns, rows = (range(min(places), max(places) + 1) for places in zip(*likely, strict=True))
    left = MARGIN + max(_width(f"{row} {axes[1]}") for row in rows) + GAP
    wide, peak = (WIDTH - MARGIN - left) / len(columns), max(cells.values())
    canvas = Canvas(title, key, len(rows) + 1)
    canvas.text(left - GAP, _middle(0), axes[0], FAINT, "rm")
    for down, row in enumerate(rows, 1):
        canvas.text(left - GAP, _middle(down), f"{row} {axes[1]}", FAINT, "rm")
    for across, column in enumerate(columns):
        x, marked = left + (across + 0.5) * wide, column >= marked_from
        canvas.text(x, _middle(0), str(column), MARK if marked else FAINT)
        for down, row in enumerate(rows, 1):
            if chance := cells.get((column, row)):
                box = (x - wide / 2 + 2, _middle(down) - ROW / 2 + 2, x + wide / 2 - 2, _middle(down) + ROW / 2 - 2)
                canvas.draw.rounded_rectangle(box, 6, _blend(GOLD if marked else BAR, 0.2 + 0.8 * chance / peak))
                canvas.text(x, _middle(down), _whole_percent(chance), INK if chance >= FAINTEST else FAINT)
    if marked_from in columns[1:]:
        x = left + columns.index(marked_from) * wide
        canvas.draw.line((x, TOP + 6, x, TOP + (len(rows) + 1) * ROW), MARK, 4)
    return canvas.png()


def _draw_bar(canvas: Canvas, bar: Bar, start: float, end: float, y: float, top: float) -> None:
    scale = (end - start) / top
    canvas.draw.rectangle((start, y - 16, end, y + 16), TRACK)
    if bar.length:
        canvas.draw.rectangle((start, y - 16, start + bar.length * scale, y + 16), MARK if bar.marked else BAR)
    if bar.level:
        x = start + bar.level * scale
        canvas.draw.rectangle((x - 4, y - 22, x + 4, y + 22), INK, PAPER, 2)


def _middle(row: int) -> float:
    return TOP + (row + 0.5) * ROW


def _width(words: Words) -> float:
    return float(_font(LETTERS).getlength(str(words)))


def _whole_percent(chance: float) -> str:
    if chance < FAINTEST:
        return "<1"
    return ">99" if 1 - FAINTEST <= chance < 1 else f"{chance * 100:.0f}"


def _blend(colour: str, share: float) -> tuple[int, ...]:
    pairs = zip(bytes.fromhex(PAPER[1:]), bytes.fromhex(colour[1:]), strict=True)
    return tuple(round(paper + (ink - paper) * share) for paper, ink in pairs)


@cache
def _font(size: int) -> "FreeTypeFont":
    """Pillow's own has no accents."""
    from PIL import ImageFont

    file = files("font_source_sans_pro") / "files/SourceSansPro-Regular.ttf"
    return ImageFont.truetype(str(file), size, layout_engine=ImageFont.Layout.BASIC)
