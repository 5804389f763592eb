"""/challenge."""

from typing import Annotated

import discord

from bot.challenges.showing import tracker
from bot.challenges.suggestions import APPROACH, CHALLENGE, OPEN_APPROACH
from bot.chat.call import Call
from bot.chat.card import Reply
from bot.chat.commands import Opt, command, group
from bot.chat.options import Name
from bot.games.tasc.commands import Ct, Needs, St
from bot.jobs import uploads
from bot.objects.options import OwnObject
from bot.tasks.showing import played
from core.basics import limits, text
from core.basics.refusal import Refusal
from core.basics.words import listed, msg
from core.challenges import files, moves, pieces
from core.challenges.plans import Plan
from core.engine.draft import Draft

challenge_ = group("challenge", "TASC mini-games: race progress against trouble")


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
    plan = Plan.typed(name=text.name(name), situation=text.maybe(situation), goal=goal, limit=limit)
    return tracker(draft, moves.start(draft, plan.but(auto_trouble=auto_trouble)).id)


@command(challenge_)
def approach(
    draft: Draft,
    name: Annotated[str, Opt("Its name", high=limits.NAME, suggest=APPROACH)],
    skill: Annotated[str | None, Opt("The stat that it uses; a new approach needs one", high=limits.NAME)] = None,
    description: Annotated[str | None, Opt("One sentence about it", high=limits.SENTENCE)] = None,
    dice: Annotated[int | None, Opt("How many dice", 1, 20)] = None,
    st: St = None,
    ct: Ct = None,
    needs: Needs = None,
    progress: Annotated[int | None, Opt("The progress that success brings; 1 for a new approach", 0, 10)] = None,
    tries: Annotated[int | None, Opt("How often it can be taken in all; 0 is no limit", 0, 99)] = None,
    open: Annotated[bool | None, Opt("True opens it now, whatever it waits for; False closes it")] = None,
) -> Reply:
    """GM: add a way to tackle the challenge, or change one"""
    given = moves.Details(skill, description, dice, st, ct, needs, progress, tries, open)
    return tracker(draft, moves.set_approach(draft, name, given).id)


@command(challenge_, "try")
def try_(
    draft: Draft, approach: Annotated[str, Opt("Which approach", suggest=OPEN_APPROACH)], object: OwnObject = None
) -> Reply:
    """Take an approach with a chosen object; the GM can for an absent player"""
    running = moves.running(draft)
    return played(draft, moves.take(draft, running.id, moves.place_of(running, approach), object))


@command(challenge_)
def show(draft: Draft) -> Reply:
    """Post the challenge's card again"""
    return tracker(draft, moves.running(draft).id)


@command(challenge_)
def end(draft: Draft) -> Reply:
    """GM: stop the challenge where it stands"""
    return tracker(draft, moves.end(draft).id)


@command(challenge_)
async def start(
    call: Call,
    challenge: Annotated[
        str | None, Opt("One from your prep, or one that comes with the bot", suggest=CHALLENGE)
    ] = None,
    file: Annotated[discord.Attachment | None, Opt("Your own, as a TOML file")] = None,
) -> Reply:
    """GM: start a prepared or ready-made challenge, or one from a file"""
    await call.play(lambda draft: draft.require_gm())
    if file and challenge is None:
        plan = await uploads.read_small(call, file, files.LARGEST_FILE, files.read)
    elif challenge is not None and file is None:
        plan = await call.play(lambda draft: pieces.ready(draft, challenge))
    else:
        raise Refusal(listed([msg("Give either a challenge or a file."), files.ways_to_start()], " "))
    return await call.play(lambda draft: tracker(draft, moves.start(draft, plan).id))
