"""A draft as its GM sees it, and the table that it would be played at."""

from collections.abc import Mapping
from contextlib import suppress
from typing import NamedTuple

from core.basics.refusal import Refusal
from core.basics.text import fold
from core.basics.words import Words
from core.challenges import checks
from core.challenges.plans import Plan
from core.challenges.terms import playable, pool_of
from core.editor.finding import Found, Spot, find
from core.editor.solver.game import Game
from core.effects.finding import campaign_effects, party_skills
from core.engine.draft import Draft
from core.games.effects import Effect
from core.games.house_rules import HouseRules
from core.games.sheet import Sheet
from core.games.tasc.hand import SKILL
from core.games.tasc.pool import Pool
from core.games.ways import several
from core.objects.players import party
from core.rolls.scenes import sheet_of
from core.situations.book import Entry, book

TYPICAL_SKILL = 2


class Page(NamedTuple):
    spot: Spot
    found: Found
    rules: HouseRules
    terms: list[tuple[Pool, int] | None]  # each approach's pool and the SP that it needs, if it can be rolled
    faults: list[Words]  # what stops it being played
    situations: list[Entry]  # that could be added
    skills: list[str]  # on the party's sheets
    skipped: int  # situations before the first that its menu shows


class Best(NamedTuple):
    """The party's best at a skill. With no name, it is on nobody's sheet."""

    skill: str
    value: int
    name: str = ""


class Setting(NamedTuple):
    """All that the solver needs, in a form that can be sent to another process."""

    plan: Plan  # with one skill for each approach
    party: tuple[Best, ...]
    typical: bool  # no player's sheet has a skill yet, so a typical character stands in
    rules: HouseRules
    effects: Mapping[str, Effect]

    def game(self) -> Game:
        return Game(self.plan, {each.skill: each.value for each in self.party}, self.rules, self.effects)


def page(draft: Draft, spot: Spot, skipped: int = 0) -> Page:
    found = find(draft, spot)
    plan = found.plan
    terms = [_terms(draft.rules, plan, place) for place in range(len(plan.approaches))]
    others = [entry for entry in book(draft) if entry.situation not in found.holder.situations]
    skills = list(dict.fromkeys(party_skills(draft)))
    return Page(spot, found, draft.rules, terms, _faults(draft, plan), others, skills, skipped)


def setting(draft: Draft, id: int) -> Setting:
    """Refused for the same reasons as playing it would be."""
    plan = playable(draft, checks.require_sound(find(draft, Spot(id)).plan))
    sheets = [sheet for hero in party(draft) if SKILL.stats(sheet := sheet_of(draft, hero))]
    best = [_best(each.skill, sheets) for each in plan.approaches]
    approaches = tuple(each.but(skill=own.skill) for each, own in zip(plan.approaches, best, strict=True))
    skills = tuple({fold(each.skill): each for each in best}.values())
    return Setting(plan.but(approaches=approaches), skills, not sheets, draft.rules, campaign_effects(draft))


def _best(written: str, sheets: list[Sheet]) -> Best:
    """Of the skills that an approach allows. One that is written as a number is that for anyone."""
    if fixed := SKILL.find(written, Sheet()):
        return Best(written, fixed.value)
    skills = several(written) or [written]
    stats = ((sheet, SKILL.find(skill, sheet)) for sheet in sheets for skill in (written, *skills))
    having = (Best(stat.name, stat.value, sheet.name) for sheet, stat in stats if stat and stat.name)
    return max(having, key=lambda each: each.value, default=Best(skills[0], 0 if sheets else TYPICAL_SKILL))


def _terms(rules: HouseRules, plan: Plan, place: int) -> tuple[Pool, int] | None:
    with suppress(Refusal):
        return pool_of(plan, place, rules)
    return None


def _faults(draft: Draft, plan: Plan) -> list[Words]:
    found: list[Words] = [*checks.faults(plan)[: checks.MOST_TOLD]]
    try:
        playable(draft, plan)
    except Refusal as refusal:
        found.append(refusal.message)
    return found
