"""A roll's card."""

from bot.chat import words
from bot.chat.card import Block, Button, Card, Row, Tone, action, anywhere, pings
from bot.chat.words import dotted, markdown, mention, plain
from bot.rolls.choices import choice_rows, prompt
from bot.rolls.faces import FACES
from bot.rolls.packing import pack
from core.basics.hooks import Gather
from core.engine.draft import Draft
from core.games.shape import Choice
from core.rolls import moves as rolls
from core.rolls.records import Roll
from core.rolls.scenes import roll_scene
from core.rolls.waiting import choice_of, chooser

SETTERS = {"gm": "terms set by the GM", "player": "terms set by the player", "context": "terms set beforehand"}
EXTRAS = Gather[[Draft, Roll], str | Button]()  # from what the roll is part of


def roll_card(draft: Draft, roll: Roll) -> Card:
    """Private while the roll is secret. The caller must be allowed to see it."""
    face, result = FACES[roll.result.system], roll.result
    verdict, tone = face.verdict(result)
    if roll.called_off:
        return Card([heading(roll), "### Called off", "Play moved on before it was finished."], private=roll.secret)
    if roll.void:
        return Card([heading(roll), "### Void", f"Undone by the GM. It was: {summary(roll)}"], private=roll.secret)
    blocks: list[Block] = [
        heading(roll),
        f"### {verdict}",
        *face.working(result, (roll.name, roll.rival_name), bool(roll.task)),
    ]
    if stake := {True: roll.stakes.success, False: roll.stakes.failure, None: ""}[result.success]:
        blocks.append(plain(stake))
    blocks += face.story(result, (roll.name, roll.rival_name))
    blocks += [markdown(draft.told(event)) for event in roll.events]
    if roll.withheld and roll.secret:
        blocks.append("What it earns or inflicts waits until it is revealed.")
    if roll.unseen[0]:
        blocks.append(_unseen(draft, roll))
    extras = list(EXTRAS(draft, roll)) if roll.context else []
    blocks += [each for each in extras if isinstance(each, str)]
    choice, up = choice_of(draft, roll), []
    if choice:
        person = chooser(draft, roll, choice)
        blocks.append(f"{mention(draft, person)}: {prompt(choice)}")
        # Brisk play has moved on to its next turn, and that is the ping that matters.
        up = [] if choice.optional and roll_scene(draft, roll).brisk else [person]
    blocks += [_footer(draft, roll), *(rows_for(draft, roll, choice) if choice else ())]
    if buttons := _buttons(draft, roll) + [each for each in extras if isinstance(each, Button)]:
        blocks.append(buttons)
    return Card(blocks, tone, private=roll.secret, ping=pings(draft, *up, audience=roll.audience))


def blind_card(draft: Draft, roll: Roll) -> Card:
    """All that the table learns of a blind roll. It is the same whatever the dice did."""
    gm = draft.campaign.gm
    buttons = [
        Button("Peek", action(draft, "open", "roll", roll.id)),
        Button("Reveal", action(draft, "reveal", roll.id)),
    ]
    lines = [heading(roll), "### Rolled blind", f"Only {mention(draft, gm)} can see how it went."]
    return Card([*lines, buttons], Tone.WAITING, ping=pings(draft, gm))


def rows_for(draft: Draft, roll: Roll, choice: Choice) -> list[Row]:
    if draft.in_campaign:
        return choice_rows(choice, action(draft, "choose", roll.id, roll.version))
    faces = ".".join(str(face) for _, face in roll.dice)
    return choice_rows(choice, anywhere("alone", draft.account(draft.me), pack(roll.terms), faces))


def heading(roll: Roll) -> str:
    """With no object, only what the roll is for is bold: `packing.what_of` reads it back."""
    words_in_bold = dotted(plain(roll.name), markdown(roll.what))
    return f"**{words_in_bold}**" if words_in_bold else roll.terms.TITLE


def summary(roll: Roll) -> str:
    """On one line, for history."""
    face = FACES[roll.result.system]
    working = "; ".join(
        line.removeprefix("-# ") for line in face.working(roll.result, (roll.name, roll.rival_name), bool(roll.task))
    )
    return f"{face.verdict(roll.result)[0]}: {working}"


def _unseen(draft: Draft, roll: Roll) -> str:
    """So that nobody can roll in secret until they like the dice, and show only those."""
    others, undone = roll.unseen
    line = f"Other secret rolls by {mention(draft, roll.person)} that the table hasn't seen: **{others}**"
    return f"{line} ({undone} undone)" if undone else line


def _footer(draft: Draft, roll: Roll) -> str:
    by = f"rolled by {mention(draft, roll.person)}" if roll.object is None else ""
    if not draft.in_campaign:
        return "-# " + dotted("No campaign here, so nothing is stored", by)
    secrecy = "hidden from the table" if roll.secret else ""
    setter = SETTERS[roll.set_by] if roll.object else ""
    proxy = "the GM acted for the player" if roll.by_gm else ""
    return "-# " + dotted(words.numbered("Roll", roll.id), by, setter, proxy, secrecy)


def _buttons(draft: Draft, roll: Roll) -> list[Button]:
    buttons = []
    if roll.secret and draft.in_campaign:
        buttons.append(Button("Reveal", action(draft, "reveal", roll.id)))
    if rolls.may_hurt(draft, roll):
        buttons.append(Button("Add damage", action(draft, "hurt", roll.id)))
    if roll.object is None and roll.result.decided and (packed := pack(roll.terms)):
        buttons.append(Button("Roll again", anywhere("again", packed, int(roll.secret))))
    return buttons
