"""Effects and situations in a line or two, for any card."""

from collections.abc import Sequence

from bot.chat.words import bold, dotted, markdown, say
from core.basics.text import clip
from core.basics.words import listed, plural
from core.games.effects import Effect, price
from core.games.situations import Situation

NAME_SHOWN = 40


def in_force(situations: Sequence[Situation]) -> list[str]:
    """No line if there are none."""
    names = listed(clip(str(each.label), NAME_SHOWN) for each in situations)
    line = plural("Situation: {names}", "Situations: {names}", len(situations), names=names)
    return [f"-# {markdown(line)}"] if situations else []


def effect_entry(effect: Effect) -> str:
    reach = listed([effect.skill, effect.way, effect.situation])
    details = dotted(
        markdown(effect.summary()),
        say("repeatable") if effect.repeatable else "",
        say("only for {reach}", reach=reach) if reach.items else "",
    )
    name = f"{bold(price(effect.cost, effect.points))} {markdown(effect.label)}"
    return f"{name}\n-# {details}" if details else name
