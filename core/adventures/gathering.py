"""A campaign's prep, as an adventure."""

from core.adventures import cast, checks
from core.adventures.format import Adventure, Template
from core.basics import limits
from core.basics.refusal import Refusal
from core.basics.text import fold
from core.basics.words import msg
from core.effects.records import HouseEffect
from core.engine.draft import Draft
from core.objects.finding import namesakes
from core.prep.finding import in_order
from core.prep.sheets import Creature, creature_of
from core.ways.records import HouseWay


def from_prep(draft: Draft) -> Adventure:
    """With the sheets of the GM's creatures that it names. Its other names are left for the next campaign."""
    draft.require_gm()
    campaign, pieces = draft.campaign, [prep.piece for prep in in_order(draft)]
    characters = tuple(each.character for each in cast.whole(draft))
    if not (pieces or characters):
        raise Refusal(msg("Your prep is empty. Add something in /prep first."))
    creatures: list[Creature] = []
    while pieces and isinstance(last := pieces[-1], Creature):  # any others keep their places in the list
        creatures.insert(0, last)
        pieces.pop()
    adventure = Adventure(
        name=campaign.name,
        game=campaign.system,
        rules=campaign.rules,
        template=Template.of(campaign.template or ()),
        ways=tuple(each.way for _, each in sorted(draft.all(HouseWay).items())),
        effects=tuple(each.effect for _, each in sorted(draft.all(HouseEffect).items())),
        characters=characters,
        creatures=tuple(creatures),
        prep=tuple(pieces),
    )
    borrowed = _in_play(draft, adventure)[: limits.PREP - len(adventure.pieces)]
    adventure = adventure.but(creatures=(*creatures, *borrowed))
    wanted = {fold(each.name): each.name for each in checks.loose_ends(adventure) if not each.optional}
    # A task's `who` can hold more than any name. The file's check points that out, so it mustn't stop the download.
    return adventure.retyped(expects=tuple(name for name in wanted.values() if len(name) <= limits.NAME))


def _in_play(draft: Draft, adventure: Adventure) -> list[Creature]:
    names = [each.name for each in checks.loose_ends(adventure) if each.to in ("creature", "sheet")]
    own = {fold(obj.name): obj for name in names for obj in namesakes(draft, name) if obj.alive and not obj.controller}
    return [creature_of(draft, obj) for obj in own.values()]
