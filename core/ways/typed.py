"""A way, from the boxes of its form."""

from core.basics import limits, text
from core.basics.refusal import Refusal
from core.basics.words import Words, msg
from core.effects.finding import meant_skill
from core.engine.draft import Draft
from core.games.effects import Effect
from core.games.ways import MOST_SHIFT, MOST_SKILLS, Shift, Way, several

STEPS = [sign * size for sign in (1, -1) for size in range(1, MOST_SHIFT + 1)]
CHANGES: dict[str, Words] = {f"{term}{by:+}": Shift(**{term: by}).label for term in Shift._fields for by in STEPS}


def changes_of(way: Way) -> str:
    """As the form's menu has them."""
    return ",".join(f"{term}{by:+}" for term, by in way.shift._asdict().items() if by)


def way_from(draft: Draft, name: str, skills: str, changes: str, old: Way | None = None) -> Way:
    named = {text.fold(skill): skill for skill in several(skills)}
    if len(named) > MOST_SKILLS:
        raise Refusal(msg("A way can name {most} skills. Leave the box empty for every skill.", most=MOST_SKILLS))
    kept = old.skills if old else ()
    meant = tuple(skill if skill in kept else meant_skill(draft, skill) for skill in named.values())
    if any(text.number(skill) is not None for skill in meant):
        raise Refusal(msg("A way's skills are the names of stats, such as Locks, and not numbers."))
    return Way.typed(name=text.name(name), skills=meant, effects=old.effects if old else (), **_terms(changes))


def first_effects(benefit: str, complication: str) -> tuple[Effect, ...]:
    """Each costs 1 point, and is left to the story."""
    typed = {"sp": text.maybe(benefit, limits.NAME), "cp": text.maybe(complication, limits.NAME)}
    return tuple(Effect.typed(name=name, points=points) for points, name in typed.items() if name)


def _terms(changes: str) -> dict[str, int]:
    terms: dict[str, int] = {}
    for change in filter(CHANGES.__contains__, changes.split(",")):
        term, by = change[:-2], int(change[-2:])
        if term in terms:
            first, second = Shift(**{term: terms[term]}).label, CHANGES[change]
            raise Refusal(msg("“{first}” and “{second}” change the same term. Pick one.", first=first, second=second))
        terms[term] = by
    return terms
