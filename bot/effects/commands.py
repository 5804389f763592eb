"""/effect."""

from typing import Annotated, Literal

from bot.chat.card import Reply
from bot.chat.commands import Opt, command, group
from bot.chat.options import Name
from bot.chat.showing import news
from bot.effects.cards import effects_card
from bot.effects.suggestions import EFFECT, WAY
from core.basics import limits, text
from core.effects.finding import meant_skill, meant_tag
from core.effects.moves import add_effect, remove_effect
from core.effects.views import effects_on_offer
from core.engine.draft import Draft
from core.games.effects import Does, Effect, is_aimed

effect = group("effect", "What TASC points can buy")


@command(effect)
def add(
    draft: Draft,
    name: Name,
    points: Annotated[Literal["SP", "CP"], Opt("Which points buy it")],
    cost: Annotated[int, Opt("How many; 1 if left out", 1, 20)] = 1,
    repeatable: Annotated[bool, Opt("It can be bought again in the same roll")] = False,
    does: Annotated[Does, Opt("What the bot carries out; narrate is nothing")] = "narrate",
    amount: Annotated[int, Opt("How much progress or trouble, or how many dice", 1, 3)] = 1,
    skill: Annotated[str | None, Opt("Only for rolls with this skill", high=limits.NAME)] = None,
    way: Annotated[str | None, Opt("Only for this way or approach", high=limits.NAME, suggest=WAY)] = None,
    situation: Annotated[str | None, Opt("Only in this situation or challenge", high=limits.NAME)] = None,
) -> Reply:
    """GM: add something that SP or CP can buy"""
    draft.require_gm()
    new = Effect.typed(
        name=text.name(name),
        points=points.lower(),
        cost=cost,
        repeatable=repeatable,
        does=does,
        amount=amount,
        aimed=is_aimed(does, "sp" if points == "SP" else "cp"),
        skill=meant_skill(draft, skill),
        way=meant_tag(draft, "way", way),
        situation=meant_tag(draft, "situation", situation),
    )
    add_effect(draft, new)
    return news(draft)


@command(effect)
def remove(draft: Draft, name: Annotated[str, Opt("Which effect", suggest=EFFECT)]) -> Reply:
    """GM: take an effect off the list"""
    remove_effect(draft, name)
    return news(draft)


@command(effect, "list")
def list_(draft: Draft) -> Reply:
    """See what SP and CP can buy"""
    return effects_card(effects_on_offer(draft))
