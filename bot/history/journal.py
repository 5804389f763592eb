"""A campaign as a Markdown journal, for its GM."""

from collections.abc import Iterator, Mapping
from datetime import UTC, datetime

from bot.chat.words import dotted, markdown, plain, say
from bot.history.cards import marked
from bot.rolls.cards import aftermath, heading, in_line, number, worded
from core.basics.secrecy import TABLE
from core.basics.words import Person, listed, msg, plural
from core.engine.events import Event, Line
from core.objects.records import Object
from core.rolls.events import Rolled
from core.rolls.records import Roll
from core.rolls.views import outcome_of

STATES = {
    "dead": msg("dead"),
    "split": msg("split"),
    "merged": msg("merged"),
    "disbanded": msg("disbanded"),
    "dismissed": msg("left play"),
}


def title(name: str) -> str:
    about = say("The GM's journal. It includes secrets. Times are UTC.")
    return f"# {plain(name)}\n\n{about}\n\n## {say('Objects')}\n"


def profile(obj: Object) -> str:
    standing = [
        Person(obj.controller),
        STATES.get(obj.state),
        msg("hidden") if obj.hidden else None,
        msg("{amount:,} karma", amount=obj.karma),
        plural("{count:,} Fortune Token", "{count:,} Fortune Tokens", obj.fortune),
    ]
    lines = [
        markdown(listed(standing, " · ")),
        *map(plain, obj.descriptions),
        *(dotted(f"{plain(stat.name)} {stat.value}", plain(stat.magnificent)) for stat in obj.stats),
        *(say("Competence: {competence}", competence=each) for each in obj.competences),
        *(say("Gear: {gear}", gear=each) for each in obj.gear),
        *(say("Damage: {note}", note=note.text) for note in obj.damage),
        *(say("The GM's note: {note}", note=note) for note in obj.gm_notes),
    ]
    return f"\n### {plain(obj.label)}\n\n" + "".join(f"- {line}\n" for line in lines)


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
            yield f"- {time} {marked(_told(line.event, rolls), line.undone, line.event.audience != TABLE)}\n"


def _told(event: Event, rolls: Mapping[int, Roll]) -> str:
    if not isinstance(event, Rolled) or event.roll not in rolls:
        return markdown(event.sentence())
    outcome = outcome_of(rolls[event.roll])
    verdict, _, working, small_print = worded(outcome)
    name = dotted(markdown(number(event.roll)), heading(outcome.title))
    return in_line([name, verdict, *working, *small_print, *aftermath(outcome)])
