"""/stats: the dice against what the odds expected."""

from functools import partial

from bot.chat import charts
from bot.chat.card import Block, Card, Divider, Picture, notice
from bot.chat.words import bold, dotted, markdown, say
from core.basics.words import Message, Words, listed, msg, plural
from core.games import outcome_name
from core.luck.statistics import Luck, standing
from core.luck.views import LuckView
from core.objects.tally import Count

STANDINGS: dict[str, Words] = {"usual": "", "high": msg("more than usual"), "low": msg("fewer than usual")}
USUAL, RARE = 0.05, 0.001  # how often fair dice fall so unevenly


def stats(view: LuckView) -> Card:
    title = bold(say("{name}'s luck", name=view.name) if view.name else say("The table's luck"))
    luck = view.luck
    if not luck.rolls:
        return notice(title, say("No rolls yet."))
    blocks: list[Block] = [title, f"## {markdown(_headline(luck))}", markdown(_verdict(luck)), Divider()]
    blocks += [_outcome(name, count) for name, count in luck.outcomes.items()]
    if luck.faces:
        blocks.append(_chart(max(luck.faces.values(), key=sum)))
        blocks.append("-# " + say("How often each face came up, counting from face 1:"))
    blocks += [_faces(counts) for counts in luck.faces.values()]
    return Card(blocks, private=view.secret)


def _headline(luck: Luck) -> Message:
    surprise = luck.surprise
    if surprise is None:
        return msg("Too early to say")
    if surprise >= USUAL:
        return msg("Ordinary dice")
    return msg("A little uneven") if surprise >= RARE else msg("Very uneven")


def _verdict(luck: Luck) -> Message:
    surprise = luck.surprise
    if surprise is None:
        return plural(
            "{count:,} roll proves nothing: fair dice often look this good or this bad over so few.",
            "{count:,} rolls prove nothing: fair dice often look this good or this bad over so few.",
            luck.rolls,
        )
    if surprise >= USUAL:
        return plural(
            "Over {count:,} roll, the faces are as even as fair dice usually are.",
            "Over {count:,} rolls, the faces are as even as fair dice usually are.",
            luck.rolls,
        )
    if surprise >= RARE:
        return plural(
            "Over {count:,} roll the faces are uneven, but fair dice do this for about 1 table in {tables}.",
            "Over {count:,} rolls the faces are uneven, but fair dice do this for about 1 table in {tables}.",
            luck.rolls,
            tables=round(1 / surprise),
        )
    return plural(
        "Over {count:,} roll, the faces are more uneven than fair dice are once in 1,000 times. "
        "`/fair show` can settle it.",
        "Over {count:,} rolls, the faces are more uneven than fair dice are once in 1,000 times. "
        "`/fair show` can settle it.",
        luck.rolls,
    )


def _outcome(name: str, count: Count) -> str:
    seen = say(
        "{outcome}: {seen} of {rolls}", outcome=outcome_name(name), seen=bold(str(count.seen)), rolls=count.rolls
    )
    expected = say("expected {expected:.1f}", expected=count.expected)
    return f"{seen}\n-# {dotted(expected, markdown(STANDINGS[standing(count)]))}"


def _faces(counts: list[int]) -> str:
    return "-# " + say(
        "d{sides}: {counts} · expected {expected:.1f} of each",
        sides=len(counts),
        counts=listed(counts),
        expected=sum(counts) / len(counts),
    )


def _chart(counts: list[int]) -> Picture:
    sides, throws = len(counts), sum(counts)
    columns = [charts.Bar(str(face), seen, str(seen), throws / sides) for face, seen in enumerate(counts, 1)]
    title = plural(
        "How the d{sides} fell, in {count:,} throw", "How the d{sides} fell, in {count:,} throws", throws, sides=sides
    )
    key, axis = msg("The white line is what was expected"), msg("Face")
    return Picture(partial(charts.bars, title, key, axis, columns, max(counts)), title)
