"""The editor's forms. A box has the name of its field in a challenge file."""

from collections.abc import Iterable
from typing import get_args

from bot.chat.card import MENU_SIZE, Field, Form, Pick
from bot.editor import controls
from bot.effects.forms import effect_form
from core.basics import limits
from core.basics.frozen import Frozen
from core.basics.text import fold
from core.basics.words import Words, listed, msg
from core.challenges.plans import Approach, Plan
from core.editor.boxes import LOCKED
from core.editor.finding import keys
from core.editor.views import Page
from core.games.effects import AnyDoes, Does, Effect
from core.games.ways import several

USUAL_TRACK = 6
SKILLS_HINTED = 8
LONGEST_NUMBER = 10


def challenge_form(id: int = 0, plan: Plan | None = None) -> Form:
    spenders = [
        Pick("no", msg("I spend them"), msg("On trouble, or on any other effect")),
        Pick("yes", msg("Each becomes 1 trouble"), msg("You are never asked, so it can be played without you")),
    ]
    return Form(
        msg("The challenge"),
        controls.WriteChallenge(id),
        [
            Field("name", msg("Name"), plan.name if plan else "", msg("The Flood"), limits.NAME),
            _sentence("situation", msg("What the players face"), plan.situation if plan else ""),
            _number(Plan, "goal", plan.goal if plan else USUAL_TRACK, msg("1 to 30"))._replace(required=True),
            _number(Plan, "limit", plan.limit if plan else USUAL_TRACK, msg("1 to 30"))._replace(required=True),
            Field(
                "auto_trouble", msg("What becomes of CP"), "yes" if plan and plan.auto_trouble else "no", picks=spenders
            ),
        ],
    )


def endings_form(page: Page) -> Form:
    plan, notes = page.found.plan, page.found.prep.piece.notes
    return Form(
        msg("Endings and more"),
        controls.WriteEndings(page.spot.id),
        [
            _sentence("won", msg("Closing words if it is won"), plan.won),
            _sentence("lost", msg("Closing words if it is lost"), plan.lost),
            _number(Plan, "die", plan.die, _usual(page.rules.tasc_die)),
            Field("notes", msg("Notes for your eyes alone"), notes, "", limits.PREP_NOTES, required=False, lines=True),
        ],
    )


def approach_form(page: Page) -> Form:
    plan, old = page.found.plan, page.found.approach
    known = keys(plan.approaches)
    others = [Pick(key, each.name) for key, each in zip(known, plan.approaches, strict=True) if each is not old]
    waits = [known[place] for place in map(plan.place_of, old.requires if old else ()) if place is not None]
    skills = listed(page.skills[:SKILLS_HINTED])
    return Form(
        msg("An approach"),
        controls.WriteApproach(page.spot.id, page.spot.approach),
        [
            Field("name", msg("Name"), old.name if old else "", msg("Stack sandbags"), limits.NAME),
            Field(
                "skill",
                msg("The skill that it uses"),
                old.skill if old else "",
                msg("One, or several with commas between"),
                limits.NAME,
                note=msg("The party has: {skills}", skills=skills) if page.skills else "",
            ),
            _sentence("description", msg("A line for the card"), old.description if old else ""),
            _number(Approach, "progress", old.progress if old else 1, msg("0 to 10")),
            Field(
                "waits",
                msg("What it waits for"),
                ",".join([*waits, *([LOCKED] if old and old.locked else [])]),
                required=False,
                picks=[*others, Pick(LOCKED, msg("🔒 An effect that unlocks it"))],
                note=msg("It opens once all that you pick is accomplished. With nothing, it is open from the start."),
                most=len(others) + 1,
            ),
        ],
    )


def numbers_form(page: Page) -> Form:
    old, rules = page.found.plan.approaches[page.found.place or 0], page.rules
    return Form(
        msg("Dice and tries"),
        controls.WriteNumbers(page.spot.id, page.spot.approach),
        [
            _number(Approach, "dice", old.dice, _usual(rules.tasc_dice)),
            _number(Approach, "st", old.st, _usual(rules.tasc_st)),
            _number(Approach, "ct", old.ct, _usual(rules.tasc_ct)),
            _number(Approach, "needs", old.needs, _usual(rules.tasc_needs)),
            _number(Approach, "tries", old.tries, msg("No limit")),
        ],
    )


def any_effect_form(page: Page) -> Form:
    plan, old = page.found.plan, page.found.effect
    approaches = [each.name for each in plan.approaches]
    if old and (place := plan.place_of(old.approach)) is not None:
        old = old.but(approach=approaches[place])  # a file may spell it in another case
    does = get_args(AnyDoes if approaches else Does)
    title = msg("An effect of this approach") if page.found.approach else msg("An effect for every approach")
    return effect_form(title, controls.WriteEffect(*page.spot), old, does, approaches)


def reach_form(page: Page, effect: Effect) -> Form:
    plan = page.found.plan
    held = [each.name for place in range(len(plan.approaches)) for each in plan.situations_at(place)]
    situations = [*held, *(entry.situation.name for entry in page.situations)]
    skills = [skill for each in plan.approaches for skill in several(each.skill)]
    fields = [
        _number(Effect, "cost", effect.cost, msg("1 to 20")),
        _tag("skill", msg("Only with this skill"), effect.skill, skills),
        _tag("way", msg("Only on this approach"), effect.way, (each.name for each in plan.approaches)),
        _tag("situation", msg("Only in this situation"), effect.situation, situations),
    ]
    return Form(msg("Cost and reach"), controls.WriteReach(*page.spot), fields)


def file_form() -> Form:
    note = msg("A TOML file. It may be unfinished.")
    return Form(msg("A challenge from a file"), controls.ReadFile(), [Field("file", msg("File"), note=note, file=True)])


def _tag(key: str, label: Words, now: str, known: Iterable[str]) -> Field:
    """With nothing to pick from, it is typed."""
    names: dict[str, str] = {}
    for name in filter(None, [now, *known]):
        names.setdefault(fold(name), name)
    picks = [Pick(name, name) for name in names.values()][:MENU_SIZE]
    return Field(key, label, now, longest=limits.NAME, required=False, picks=picks)


def _sentence(key: str, label: Words, now: str) -> Field:
    return Field(key, label, now, longest=limits.SENTENCE, required=False, lines=True)


def _number(model: type[Frozen], key: str, now: int | None, hint: Words) -> Field:
    return Field(key, model.BOXES[key], "" if now is None else str(now), hint, LONGEST_NUMBER, required=False)


def _usual(value: int) -> Words:
    return msg("Left empty, the campaign's: now {value}", value=value)
