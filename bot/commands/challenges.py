"""/challenge and /effect."""

from typing import Annotated, Literal

from bot.cards import news
from bot.cards.card import Reply
from bot.cards.challenges import challenge_card, effect_list
from bot.commands import suggest
from bot.commands.declare import Opt, command, group
from bot.commands.games.tasc import Ct, Needs, St
from bot.commands.options import OwnObject
from core import limits, text
from core.draft import Draft
from core.effects import Does, Effect
from core.moves import challenges
from core.records import Plan
from core.views import names

challenge_ = group("challenge", "TASC mini-games: race progress against trouble")
effect = group("effect", "What TASC points can buy")

Name = Annotated[str, Opt("Its name", high=limits.NAME)]


@command(challenge_)
def create(
    draft: Draft,
    name: Name,
    situation: Annotated[str | None, Opt("What the players face", high=limits.SENTENCE)] = None,
    goal: Annotated[int, Opt("The progress that wins it; 6 if left out", 1, 30)] = 6,
    limit: Annotated[int, Opt("The trouble that loses it; 6 if left out", 1, 30)] = 6,
    auto_trouble: Annotated[bool, Opt("Turn CP into trouble without asking you")] = False,
) -> Reply:
    """GM: write a challenge here, then add its approaches"""
    plan = Plan.typed(name=text.name(name), situation=text.maybe(situation, "situation"), goal=goal, limit=limit)
    return challenge_card(draft, challenges.start(draft, plan.but(auto_trouble=auto_trouble)))


@command(challenge_)
def approach(
    draft: Draft,
    name: Annotated[str, Opt("Its name", high=limits.NAME, suggest=suggest.APPROACH)],
    skill: Annotated[str | None, Opt("The stat that it uses; a new approach needs one", high=limits.NAME)] = None,
    description: Annotated[str | None, Opt("One sentence about it", high=limits.SENTENCE)] = None,
    dice: Annotated[int | None, Opt("How many dice", 1, 20)] = None,
    st: St = None,
    ct: Ct = None,
    needs: Needs = None,
    progress: Annotated[int | None, Opt("The progress that success brings; 1 for a new approach", 0, 10)] = None,
    tries: Annotated[int | None, Opt("How often it can be taken in all; 0 is no limit", 0, 99)] = None,
) -> Reply:
    """GM: add a way to tackle the challenge, or change one"""
    terms = {"dice": dice, "st": st, "ct": ct, "needs": needs, "progress": progress, "tries": tries}
    return challenge_card(draft, challenges.set_approach(draft, name, skill=skill, description=description, **terms))


@command(challenge_, "try")
def try_(
    draft: Draft, approach: Annotated[str, Opt("Which approach", suggest=suggest.APPROACH)], object: OwnObject = None
) -> Reply:
    """Take an approach with a chosen object; the GM can for an absent player"""
    running = challenges.running(draft)
    places = ((each.name, place) for place, each in enumerate(running.plan.approaches))
    place = names.pick("approach called", approach, places, "See /challenge show.")
    return news.played(draft, challenges.take(draft, running.id, place, object))


@command(challenge_)
def show(draft: Draft) -> Reply:
    """Post the challenge's card again"""
    return challenge_card(draft, challenges.running(draft))


@command(challenge_)
def end(draft: Draft) -> Reply:
    """GM: stop the challenge where it stands"""
    challenges.end(draft)
    return news.aftermath(draft)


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
    way: Annotated[str | None, Opt("Only for this way or approach", high=limits.NAME, suggest=suggest.APPROACH)] = None,
    situation: Annotated[str | None, Opt("Only in this situation or challenge", high=limits.NAME)] = None,
) -> Reply:
    """GM: add something that SP or CP can buy"""
    draft.require_gm("add effects")
    reach = challenges.reach(draft, skill=skill, way=way, situation=situation)
    new = Effect.typed(name=text.name(name), points=points.lower(), cost=cost, repeatable=repeatable, **reach)
    aimed = does.endswith("_dice") or (does == "damage" and new.points == "sp")
    challenges.add_effect(draft, new.retyped(does=does, amount=amount, aimed=aimed))
    return news.news(draft)


@command(effect)
def remove(draft: Draft, name: Annotated[str, Opt("Which effect", suggest=suggest.EFFECT)]) -> Reply:
    """GM: take an effect off the list"""
    challenges.remove_effect(draft, name)
    return news.news(draft)


@command(effect, "list")
def list_(draft: Draft) -> Reply:
    """See what SP and CP can buy"""
    return effect_list(draft)
