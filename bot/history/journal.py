"""A campaign as a Markdown journal."""

from collections.abc import Iterator, Mapping
from datetime import UTC, datetime

from bot.chat.words import dotted, markdown, plain
from bot.history.cards import roll_line
from bot.rolls.faces import FACES
from core.engine.events import Line
from core.objects.points import worded
from core.objects.records import Object
from core.rolls.events import AboutARoll
from core.rolls.records import Roll


def title(name: str) -> str:
    return f"# {plain(name)}\n\nThe GM's journal. It includes secrets. Times are UTC.\n\n## Objects\n"


def profile(obj: Object) -> str:
    marks = dotted(_person(obj.controller), "" if obj.alive else obj.state, "hidden" if obj.hidden else "")
    lines = [
        dotted(marks, worded("karma", obj.karma), worded("fortune", obj.fortune)),
        *map(plain, obj.descriptions),
        *(dotted(f"{plain(stat.name)} {stat.value}", plain(stat.magnificent)) for stat in obj.stats),
        *(f"Damage: {plain(note.text)}" for note in obj.damage),
    ]
    return f"\n### {plain(obj.name)}\n\n" + "".join(f"- {line}\n" for line in lines)


class Diary:
    """Words history in order, with a heading for each day."""

    def __init__(self) -> None:
        self._day = ""

    def entries(self, lines: list[Line], rolls: Mapping[int, Roll]) -> Iterator[str]:
        for line in lines:
            day, time = datetime.fromtimestamp(line.at, UTC).isoformat(timespec="minutes")[:16].split("T")
            if day != self._day:
                self._day = day
                yield f"\n## {day}\n\n"
            roll = rolls.get(line.event.roll) if isinstance(line.event, AboutARoll) else None
            text = _told(roll) if roll and line.event.kind == "rolled" else markdown(line.event.sentence())
            marks = " (void)" * line.undone + " (secret)" * bool(line.event.audience)
            yield f"- {time} {text}{marks}\n"


def _told(roll: Roll) -> str:
    stake = {True: roll.stakes.success, False: roll.stakes.failure, None: ""}[roll.result.success]
    story = [line.removeprefix("> ") for line in FACES[roll.result.system].story(roll.result)]
    return dotted(roll_line(roll), plain(stake), *story)


def _person(person: int | None) -> str:
    return f"player {person}" if person else "the GM"
